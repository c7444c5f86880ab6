// Finding the entries of a matrix in any format but CSC. It serves kernels that do much for each
// entry, so format and types are uniform branches. A position counts along the array of values.
//
// The offsets decide which positions hold entries. Broken ones never lead outside the arrays.
#pragma once

#include "core/matrix.h"
#include "parallel/checked_offsets.hpp"
#include "parallel/values.hpp"

namespace sp {

// The slots of one row, or of one row of blocks, in the array of columns.
struct Span {
    int64_t first, step, count;
    int64_t first_value; // the position at which a row that goes through blocks starts
    bool is_broken;      // and therefore empty
};

struct Place {
    int64_t row, column, position;
};

struct Pattern {
    rocsparse_format format;
    Indices row_indices, col_indices;
    int64_t rows, cols, positions;
    int64_t height; // the rows of a line: a slice, a row of blocks, or a single row
    int64_t lines;
    CheckedOffsets offsets; // of the lines
    int64_t row_values;     // of ELL or blocked ELL
    int64_t width;          // the slots of such a row
    int64_t block_cols, area;
    int64_t row_step, col_step, block_step; // between the values of blocks
    int64_t offsets_stride, slots_stride;
    int index_stride;
    bool has_blocks;

    Pattern(const sp_matrix &A)
        : format(A.format), row_indices(sp_row_indices(&A)), col_indices(sp_col_indices(&A)),
          rows(sp_scalar_rows(&A)), cols(sp_scalar_cols(&A)), positions(sp_value_count(&A)),
          height(larger<int64_t>(1, A.block_rows + A.slice_height)),
          lines(sp_divide_up(rows, height)),
          offsets(sp_offsets(&A), lines, format == rocsparse_format_sell ? A.slots : A.nnz),
          row_values(A.width), width(A.width / larger<int64_t>(1, A.block_cols)),
          block_cols(A.block_cols), area(larger<int64_t>(1, A.block_rows * A.block_cols)),
          row_step(A.block_order == rocsparse_direction_row ? A.block_cols : 1),
          col_step(A.block_order == rocsparse_direction_row ? 1 : A.block_rows), block_step(area),
          offsets_stride(A.batch_count > 1 ? A.offsets_stride : 0),
          slots_stride(A.batch_count > 1 ? A.entries_stride : 0), index_stride(sp_index_stride(&A)),
          has_blocks(area > 1)
    {
        if (format != rocsparse_format_bell) return;
        // Its values are one row-major array, whatever its direction says.
        col_step = 1;
        block_step = block_cols;
    }

    // Moves on to that matrix of the batch, and returns the position at which its values start.
    SP_DEVICE int64_t select(int64_t batch)
    {
        advance(offsets, batch * offsets_stride);
        advance(row_indices, batch * slots_stride * index_stride);
        advance(col_indices, batch * slots_stride * index_stride);
        return batch * slots_stride * area;
    }

    SP_DEVICE bool holds(const Place &place) const
    {
        return is_inside(place.column, cols) && is_inside(place.row, rows);
    }

    // Whether the first or the last offset lies outside the arrays. No position is then held.
    SP_DEVICE bool is_broken() const { return offsets.data && offsets.of_all().is_broken; }

    // Whether a place that the matrix does not hold is neither padding nor spare room.
    SP_DEVICE bool is_fault(const Place &place) const
    {
        if (row_indices.data || is_broken()) return true;
        return offsets.data && format != rocsparse_format_sell && place.row < rows;
    }

    // By row, for all formats but COO.

    SP_DEVICE Span span(int64_t row) const
    {
        const int64_t line = height > 1 ? row / height : row;
        if (format == rocsparse_format_ell) return {line, lines, width, 0, false};
        if (format == rocsparse_format_bell)
            return {line * width, 1, width, row * row_values, false};
        const EntryRange range = offsets.of(line);
        const int64_t slots = range.end - range.begin;
        const int64_t within = row - line * height;
        if (format == rocsparse_format_sell)
            return {range.begin + within, height, slots / height, 0, range.is_broken};
        return {range.begin, 1, slots, range.begin * area + within * row_step, range.is_broken};
    }

    // Rows have fewer than 2^31 columns here.
    SP_DEVICE uint32_t length(const Span &span) const
    {
        return static_cast<uint32_t>(has_blocks ? span.count * block_cols : span.count);
    }

    // Entry i of the row, if the matrix has blocks.
    SP_DEVICE Place in_blocks(int64_t row, const Span &span, uint32_t i) const
    {
        const uint32_t block = i / static_cast<uint32_t>(block_cols);
        const uint32_t j = i % static_cast<uint32_t>(block_cols);
        return {row, col_indices[span.first + block] * block_cols + j,
                span.first_value + block * block_step + j * col_step};
    }

    // By position.

    // The line that has the position, if the format has offsets. The group searches together.
    SP_DEVICE int64_t line_at(Group<> group, int64_t position) const
    {
        if (!offsets.data) return 0;
        const int64_t slot = has_blocks ? position / area : position;
        int64_t line = 0;
        for (int64_t count = lines; count > 1;) {
            const int64_t step = (count + group.size) / (group.size + 1);
            const int64_t probe = (group.rank + 1) * step;
            const int64_t skipped =
                step * count_bits(group.ballot(probe < count && offsets[line + probe] <= slot));
            line += skipped;
            count = smaller(step, count - skipped);
        }
        return line;
    }

    // The position is in a line from `line` to `last`. One that the offsets leave out has the
    // column -1, as padding has.
    SP_DEVICE Place at(int64_t position, int64_t line, int64_t last) const
    {
        if (row_indices.data) {
            return {row_indices[position * index_stride], col_indices[position * index_stride],
                    position};
        }
        if (format == rocsparse_format_ell)
            return {position % lines, col_indices[position], position};
        if (format == rocsparse_format_bell) {
            const int64_t row = position / row_values;
            const int64_t i = position - row * row_values;
            if (i >= width * block_cols) return {row, -1, position};
            const int64_t block = col_indices[row / height * width + i / block_cols];
            return {row, block * block_cols + i % block_cols, position};
        }
        const int64_t slot = has_blocks ? position / area : position;
        const int64_t column = col_indices[slot];
        const EntryRange all = offsets.of_all();
        if (slot < all.begin || slot >= all.end) return {rows, -1, position};
        while (line < last) {
            const int64_t middle = last - (last - line) / 2;
            const bool is_before = offsets[middle] <= slot;
            line = is_before ? middle : line;
            last = is_before ? last : middle - 1;
        }
        if (format == rocsparse_format_sell) {
            return {line * height + (slot - smaller(offsets[line], slot)) % height, column,
                    position};
        }
        if (!has_blocks) return {line, column, position};
        const int64_t within = position - slot * area;
        return {line * height + within / row_step % height,
                column * block_cols + within / col_step % block_cols, position};
    }

    // Has the group call visit(i, place) for up to `most` positions, and returns their number.
    template <class Visit>
    SP_DEVICE int for_run(Group<> group, int64_t first, int most, Visit visit) const
    {
        if (first >= positions) return 0;
        const int count = static_cast<int>(smaller<int64_t>(most, positions - first));
        const int64_t line = line_at(group, first);
        const int64_t last_line = line_at(group, first + count - 1);
        for (int i = group.rank; i < count; i += group.size) {
            visit(i, at(first + i, line, last_line));
        }
        return count;
    }

private:
    static SP_DEVICE void advance(Indices &indices, int64_t count)
    {
        if (indices.data)
            indices.data = static_cast<char *>(indices.data) + count * (indices.is_wide ? 8 : 4);
    }
};

} // namespace sp
