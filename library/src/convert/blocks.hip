// All work is shared out by entry, so no row and no block is too large. Each block is found by its
// leader: the first of its entries in the order of CSR.
#include "convert/blocks.h"

#include "convert/entries.hpp"
#include "convert/tuning.hpp"
#include "parallel/counts.h"
#include "parallel/divisor.hpp"
#include "parallel/for_each_entry.hpp"
#include "parallel/narrow.hpp"
#include "parallel/visit_entries.hpp"
#include "sort/sort.h"

#include <cstring>

using namespace sp;

namespace {

struct BlockShape {
    Divisor rows, cols;
    bool is_by_row;

    BlockShape(const sp_matrix &B)
        : rows(B.block_rows), cols(B.block_cols),
          is_by_row(B.block_order == rocsparse_direction_row)
    {
    }

    SP_HOST_DEVICE int64_t area() const { return rows * cols; }
    SP_DEVICE int64_t position(int64_t block, int64_t i, int64_t j) const
    {
        return block * area() + (is_by_row ? i * cols + j : j * rows + i);
    }
};

// Counts the leaders of each block row; given room, also lists their block columns in any order.
template <class Array>
struct FindLeaders {
    using Index = typename Array::Index;

    Array offsets, columns, block_offsets, block_columns;
    BlockShape shape;
    int64_t *counts;

    SP_DEVICE Index load(int64_t entry) const { return columns[static_cast<Index>(entry)]; }

    // Rows of one block are often alike, so try the same rank before searching.
    SP_DEVICE bool row_meets_block(Index row, Index left, Index rank) const
    {
        const Index begin = offsets[row];
        const Index end = offsets[row + 1];
        const Index right = left + static_cast<Index>(shape.cols);
        const auto is_in_block = [&](Index entry) {
            return entry < end && columns[entry] >= left && columns[entry] < right;
        };
        return is_in_block(begin + rank) ||
               is_in_block(first_at_least<Index>(columns, begin, end, left));
    }

    SP_DEVICE void visit(Index row, Index entry, Index column) const
    {
        const Index block_column = shape.cols.divide(column);
        const Index left = block_column * static_cast<Index>(shape.cols);
        const Index rank = entry - offsets[row];
        if (rank > 0 && columns[entry - 1] >= left) return;
        const Index block_row = shape.rows.divide(row);
        for (Index above = row - 1; above >= block_row * static_cast<Index>(shape.rows); --above) {
            if (row_meets_block(above, left, rank)) return;
        }
        if (!block_columns.data) {
            atomic_add(counts + block_row, int64_t{1});
            return;
        }
        const int64_t block = block_offsets[block_row] + atomic_add(counts + block_row, int64_t{1});
        if (block < block_offsets[block_row + 1])
            block_columns.set(static_cast<Index>(block), block_column);
    }
};

template <class T, class Array>
struct PlaceInBlock {
    using Index = typename Array::Index;
    struct Item {
        Index column;
        T value;
    };

    Array offsets, columns, block_offsets, block_columns;
    const T *values;
    T *block_values;
    BlockShape shape;
    int64_t ell_width; // if the values go to blocked ELL

    SP_DEVICE Item load(int64_t entry) const
    {
        return {columns[static_cast<Index>(entry)], values[entry]};
    }
    SP_DEVICE void visit(Index row, Index entry, Item item) const
    {
        const Index block_row = shape.rows.divide(row);
        const Index block_column = shape.cols.divide(item.column);
        const Index first = block_offsets[block_row];
        const Index end = block_offsets[block_row + 1];
        // Even the fullest blocks cannot hold the row's earlier entries in fewer than this.
        Index block = first + shape.cols.divide(entry - offsets[row]);
        if (block < end && block_columns[block] != block_column) {
            block = first_at_least<Index>(block_columns, first, end, block_column);
        }
        if (block >= end) return;
        const Index i = row - block_row * static_cast<Index>(shape.rows);
        const Index j = item.column - block_column * static_cast<Index>(shape.cols);
        block_values[ell_width ? row * ell_width + (block - first) * shape.cols + j
                               : shape.position(block, i, j)] = item.value;
    }
};

template <class T>
struct Expand {
    Indices block_offsets;
    EntryArrays<T> blocks, csr;
    BlockShape shape;

    SP_DEVICE void operator()(int64_t block_row, int64_t entry, int64_t rank) const
    {
        const int64_t first = block_offsets[block_row];
        const int64_t length = (block_offsets[block_row + 1] - first) * shape.cols;
        const int64_t block = first + rank % length / shape.cols;
        const int64_t i = rank / length;
        const int64_t j = rank % length % shape.cols;
        csr.set(entry, blocks.columns[block] * shape.cols + j,
                blocks.value(shape.position(block, i, j)));
    }
};

// The lanes search the last block row together.
template <class T>
struct PadDiagonal {
    static constexpr int lanes = tuning::blocks::padding_lanes;

    Indices offsets;
    EntryArrays<T> blocks;
    BlockShape shape;
    int64_t last, first_inside;
    T value;

    SP_DEVICE void operator()(int64_t lane) const
    {
        for (int64_t block = offsets[last] + lane; block < offsets[last + 1]; block += lanes) {
            if (blocks.columns[block] != last) continue;
            for (int64_t i = first_inside; i < shape.rows; ++i) {
                blocks.values[shape.position(block, i, i)] = value;
            }
        }
    }
};

// Calls work(A's offsets), in the narrowest form that suits both matrices.
template <class Work>
rocsparse_status with_index_arrays(const sp_matrix &A, const sp_matrix &B, Work work)
{
    return is_narrow(A) && is_narrow(B) ? work(NarrowIndices(sp_offsets(&A)))
                                        : work(AnyIndices(sp_offsets(&A)));
}

rocsparse_status find_leaders(sp_call *call, const sp_matrix &A, const sp_matrix &B,
                              sp_tiles *tiles, int64_t **counts)
{
    *counts = scratch_for<int64_t>(call, B.rows);
    if (!*counts) return rocsparse_status_memory_error;
    TRY_HIP(call, hipMemsetAsync(*counts, 0, B.rows * sizeof(int64_t), call->stream));
    TRY(sp_find_tiles(call, &A, tiles));
    return with_index_arrays(A, B, [&](auto offsets) {
        return visit_entries(call, *tiles,
                             FindLeaders<decltype(offsets)>{offsets, sp_col_indices(&A),
                                                            sp_offsets(&B), sp_col_indices(&B), B,
                                                            *counts});
    });
}

rocsparse_status fill_ell_columns(sp_call *call, const sp_matrix &B, const sp_matrix &E)
{
    const sp_matrix pattern = sp_pattern_of_blocks(&E);
    const Indices offsets(sp_offsets(&B));
    const Indices from(sp_col_indices(&B));
    const Indices to(sp_col_indices(&E));
    const int64_t width = pattern.width;
    return for_each(call, pattern.nnz, [=] SP_LAMBDA(int64_t slot) {
        const int64_t block = offsets[slot / width] + slot % width;
        to.set(slot, block < offsets[slot / width + 1] ? from[block] : -1);
    });
}

} // namespace

rocsparse_status sp_count_blocks(sp_call *call, const sp_matrix *A, const sp_matrix *B)
{
    if (A->nnz == 0) return sp_fill_indices(call, B->rows + 1, sp_offsets(B), 0);
    sp_matrix counted = *B;
    counted.col_indices = nullptr;
    sp_tiles tiles;
    int64_t *counts = nullptr;
    TRY(find_leaders(call, *A, counted, &tiles, &counts));
    return sp_checked_prefix_sum(call, B->rows, sp_int64s(counts), sp_offsets(B), A->nnz);
}

rocsparse_status sp_fill_blocks(sp_call *call, const sp_matrix *A, const sp_matrix *B,
                                const sp_matrix *target)
{
    const bool is_ell = target->format == rocsparse_format_bell;
    const int64_t values = sp_value_count(target);
    const size_t value_size = sp_value_size(B->value_type);
    const size_t block_size = BlockShape(*B).area() * value_size;
    if (values > 0 && values != A->nnz)
        TRY_HIP(call, hipMemsetAsync(target->values, 0, values * value_size, call->stream));
    sp_tiles tiles;
    int64_t *counts = nullptr;
    if (B->nnz > 0 && A->nnz > 0) {
        TRY(find_leaders(call, *A, *B, &tiles, &counts));
        TRY(sp_sort_rows(call, B, sp_int32s(nullptr, 0),
                         smaller<size_t>((block_size + 1) / 2, tuning::blocks::most_sort_room)));
    }
    if (is_ell) TRY(fill_ell_columns(call, *B, *target));
    if (!counts) return rocsparse_status_success;
    return with_value_size(A->value_type, [&](auto value) {
        using T = decltype(value);
        return with_index_arrays(*A, *B, [&](auto offsets) {
            return visit_entries(call, tiles,
                                 PlaceInBlock<T, decltype(offsets)>{
                                     offsets, sp_col_indices(A), sp_offsets(B), sp_col_indices(B),
                                     static_cast<const T *>(A->values),
                                     static_cast<T *>(target->values), *B,
                                     is_ell ? target->width : 0});
        });
    });
}

rocsparse_status sp_expand_blocks(sp_call *call, const sp_matrix *B, const sp_matrix *A)
{
    const BlockShape shape(*B);
    const int64_t rows = B->rows * shape.rows;
    if (rows == 0 || B->cols == 0) return sp_fill_indices(call, rows + 1, sp_offsets(A), 0);
    const Indices block_offsets(sp_offsets(B));
    const Indices offsets(sp_offsets(A));
    TRY(for_each(call, rows + 1, [=] SP_LAMBDA(int64_t row) {
        const int64_t first = block_offsets[row / shape.rows];
        const int64_t blocks = row < rows ? block_offsets[row / shape.rows + 1] - first : 0;
        offsets.set(row, first * shape.area() + row % shape.rows * blocks * shape.cols);
    }));
    const double guess = guess_entries(B->rows, B->cols) * static_cast<double>(shape.area());
    return with_value_size(B->value_type, [&](auto value) {
        return for_each_entry(call, {sp_offsets(B), B->rows, shape.area()}, guess,
                              Expand<decltype(value)>{sp_offsets(B), *B, *A, shape});
    });
}

rocsparse_status sp_pad_diagonal(sp_call *call, const sp_matrix *B, int64_t first_row,
                                 const void *value)
{
    return with_floating_size(B->value_type, [&](auto typed) {
        using Pad = PadDiagonal<decltype(typed)>;
        const int64_t last = B->rows - 1;
        std::memcpy(&typed, value, sizeof typed);
        return for_each(call, Pad::lanes,
                        Pad{sp_offsets(B), *B, *B, last, first_row - last * B->block_rows, typed});
    });
}
