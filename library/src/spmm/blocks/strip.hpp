// A strip is some neighbouring rows of one row of blocks. With its blocks laid side by side, it is
// a dense matrix, each of whose columns meets one row of B. So no shape of block leaves gaps.
#pragma once

#include "parallel/divisor.hpp"
#include "parallel/pattern.hpp"
#include "spmm/blocks/dense_operands.hpp"

namespace sp::blocks {

struct Strip {
    int64_t first_row;
    const uint32_t *blocks; // their columns, which fit 32 bits: the low half of a wide one will do
    int64_t first_value;
    int height; // 0 beyond the matrix's last row
    int length; // its columns
    bool is_broken;
};

// A column of a strip as it was loaded. Nothing waits for it until it is used.
struct StripColumn {
    uint32_t based_block;
    int within;       // the block; or -1, beyond the strip's end
    int64_t position; // of its first value, from the strip's
};

// Of BSR or blocked ELL with fewer than 2^31 columns, and blocks of fewer values.
struct Strips {
    Pattern A;
    Divisor per_line, block_cols;
    int height;
    int64_t count;
    uint32_t row_step, col_step, block_step; // between values

    // Cuts each row of blocks into equal strips that are no higher than that.
    Strips(const sp_matrix &matrix, int most_rows)
        : A(matrix), per_line(sp_divide_up(A.height, most_rows)), block_cols(A.block_cols),
          height(static_cast<int>(sp_divide_up(A.height, per_line))), count(A.lines * per_line),
          row_step(A.format == rocsparse_format_bell ? A.row_values : A.row_step),
          col_step(A.col_step), block_step(A.block_step)
    {
    }

    // Also moves on to that matrix of the batch, so it is called once.
    SP_DEVICE Strip select(int64_t batch, int64_t index)
    {
        const int64_t first_value = batch > 0 ? A.select(batch) : 0;
        const int64_t line = per_line.divide(index);
        const int64_t within = (index - line * per_line) * height;
        const int64_t row = line * A.height + within;
        const auto rows = static_cast<int>(
            larger<int64_t>(0, smaller<int64_t>(height, smaller(A.height - within, A.rows - row))));
        const bool is_bsr = A.format == rocsparse_format_bsr;
        const EntryRange blocks =
            is_bsr ? A.offsets.of(line) : EntryRange{line * A.width, (line + 1) * A.width, false};
        return {row,
                static_cast<const uint32_t *>(A.col_indices.data) + (blocks.begin << wide_shift()),
                first_value + (is_bsr ? blocks.begin * A.area + within * row_step : row * row_step),
                rows,
                static_cast<int>((blocks.end - blocks.begin) * block_cols),
                blocks.is_broken};
    }

    SP_DEVICE int64_t rows_down(uint32_t rows) const { return int64_t{rows} * row_step; }

    // The strip has columns. Beyond its end, the position is that of its last.
    SP_DEVICE StripColumn column(const Strip &strip, uint32_t i) const
    {
        const auto last = static_cast<uint32_t>(strip.length - 1);
        const auto inside = static_cast<int32_t>(smaller(i, last));
        const uint32_t block = block_cols.divide(inside);
        const uint32_t within = inside - block * static_cast<uint32_t>(block_cols);
        return {strip.blocks[block << wide_shift()], i <= last ? static_cast<int>(within) : -1,
                int64_t{block} * block_step + int64_t{within} * col_step};
    }

    SP_DEVICE uint32_t row_of_b(const StripColumn &column) const
    {
        const uint32_t block = column.based_block - A.col_indices.base;
        const uint64_t row = uint64_t{block} * static_cast<uint32_t>(block_cols) +
                             static_cast<uint32_t>(column.within);
        const bool exists = column.within >= 0 && row < static_cast<uint64_t>(A.cols);
        return exists ? static_cast<uint32_t>(row) : no_row;
    }

private:
    SP_DEVICE int wide_shift() const { return A.col_indices.is_wide ? 1 : 0; }
};

} // namespace sp::blocks
