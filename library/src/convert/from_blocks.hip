// GEBSR to CSR, and the padding of its diagonal.
#include "convert/bits.hpp"
#include "convert/block_shape.hpp"
#include "convert/blocks.h"
#include "convert/entries.hpp"
#include "convert/tuning.hpp"
#include "parallel/counts.h"
#include "parallel/extent.hpp"
#include "parallel/for_each_entry.hpp"

#include <cstring>

using namespace sp;

namespace {

// A block outside the matrix gives spoilt entries in the column -1.
template <class T>
struct Expand {
    Indices block_offsets;
    EntryArrays<T> blocks, csr;
    BlockShape shape;
    int64_t cols; // of blocks
    Alarm alarm;

    SP_DEVICE void operator()(int64_t block_row, int64_t entry, int64_t rank) const
    {
        const int64_t first = block_offsets[block_row];
        const int64_t length = (block_offsets[block_row + 1] - first) * shape.cols;
        const int64_t block = first + rank % length / shape.cols;
        const int64_t i = rank / length;
        const int64_t j = rank % length % shape.cols;
        const int64_t column = blocks.columns[block];
        const T value = blocks.value(shape.position(block, i, j));
        if (is_inside(column, cols)) return csr.set(entry, column * shape.cols + j, value);
        csr.set(entry, -1, spoilt<T>());
        alarm.raise();
    }
};

// The lanes search the last block row together. If the block is stored more than once, the first
// gets the value and the others zeros, since they add up.
template <class T>
struct PadDiagonal : Kernel<tuning::blocks::padding_lanes> {
    Extent offsets;
    EntryArrays<T> blocks;
    BlockShape shape;
    int64_t last, first_inside;
    T value;
    Alarm alarm;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/) const
    {
        const EntryRange row = offsets.of(last);
        if (row.is_broken) alarm.raise();
        int64_t from_end = 0; // of the first such block
        for (int64_t slot = row.begin + block.rank; slot < row.end; slot += block.size) {
            if (blocks.columns[slot] == last) from_end = larger(from_end, row.end - slot);
            if (!is_inside(blocks.columns[slot], last + 1)) alarm.raise();
        }
        const int64_t first = row.end - block.reduce(from_end, Larger{});
        for (int64_t slot = first + block.rank; slot < row.end; slot += block.size) {
            if (blocks.columns[slot] != last) continue;
            for (int64_t i = first_inside; i < shape.rows; ++i) {
                blocks.values[shape.position(slot, i, i)] = slot == first ? value : T{};
            }
        }
    }
};

} // namespace

rocsparse_status sp_expand_offsets(sp_call *call, const sp_matrix *B, const sp_matrix *A)
{
    const BlockShape shape(*B);
    const RowsOfEntries blocks(sp_offsets(B), B->rows, shape.area(), sp_extent_of(B).room);
    const Indices offsets(sp_offsets(A));
    // Of the rows from `first` to `end` within a row of blocks.
    const auto set_offsets = [=] SP_LAMBDA(int64_t line, int64_t first, int64_t end) {
        const EntryRange own = blocks.offsets.of(line);
        const int64_t length = (own.end - own.begin) * shape.cols;
        for (int64_t i = first; i < end; ++i) {
            offsets.set(line * shape.rows + i,
                        own.is_broken ? -1 - offsets.base : own.begin * shape.area() + i * length);
        }
    };
    if constexpr (!has_lanes) {
        return for_each(call, B->rows + 1, [=] SP_LAMBDA(int64_t line) {
            set_offsets(line, 0, line < blocks.offsets.rows ? shape.rows.value : 1);
        });
    }
    return for_each(call, B->rows * shape.rows + 1, [=] SP_LAMBDA(int64_t row) {
        set_offsets(row / shape.rows, row % shape.rows, row % shape.rows + 1);
    });
}

rocsparse_status sp_expand_blocks(sp_call *call, const sp_matrix *B, const sp_matrix *A)
{
    const BlockShape shape(*B);
    const int64_t rows = B->rows * shape.rows;
    if (rows == 0 || B->cols == 0) return sp_fill_indices(call, rows + 1, sp_offsets(A), 0);
    const double guess = guess_entries(B->rows, B->cols) * static_cast<double>(shape.area());
    if constexpr (!has_lanes) return sp_expand_blocks_on_cpu(call, B, A, guess);
    const RowsOfEntries blocks(sp_offsets(B), B->rows, shape.area(), sp_extent_of(B).room);
    TRY(sp_expand_offsets(call, B, A));
    return with_value_size(B->value_type, [&](auto value) {
        return for_each_entry(call, blocks, guess,
                              Expand<decltype(value)>{sp_offsets(B), *B, *A, shape, B->cols, call});
    });
}

rocsparse_status sp_pad_diagonal(sp_call *call, const sp_matrix *B, int64_t first_row,
                                 const void *value)
{
    return with_floating_size(B->value_type, [&](auto typed) {
        const int64_t last = B->rows - 1;
        const int64_t first_inside = first_row - last * B->block_rows;
        std::memcpy(&typed, value, sizeof typed);
        return launch(call, 1,
                      PadDiagonal<decltype(typed)>{
                          {}, sp_extent_of(B), *B, *B, last, first_inside, typed, call});
    });
}
