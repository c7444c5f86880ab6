// Two ways to one result. Where the pattern is symmetric, the transpose has the same pattern, and
// each entry only fetches its mirror image's value. That is tried first. If it fails, a radix sort
// on the columns carries rows and values along. The device decides, so the host never waits.
#include "convert/transpose.h"

#include "convert/coo.h"
#include "convert/copy.h"
#include "convert/entries.hpp"
#include "convert/tuning.hpp"
#include "parallel/bisect.hpp"
#include "parallel/counts.h"
#include "parallel/digit_sort.h"
#include "parallel/narrow.hpp"
#include "parallel/visit_entries.hpp"

using namespace sp;

namespace {

// A square pattern.
struct Images {
    NarrowIndices offsets, columns;
    int32_t size, nnz;

    // The position of that entry, or -1. A row's distinct, ascending columns grow by at least one
    // a step, so one probe bounds the search.
    SP_DEVICE int32_t find(int32_t row, int32_t column, int32_t guess_from_end) const
    {
        const int32_t begin = offsets[row];
        const int32_t end = offsets[row + 1];
        if (begin < 0 || begin >= end || end > nnz) return -1;
        const int32_t guess = larger(end - 1 - guess_from_end, begin);
        const int32_t excess = columns[guess] - column;
        if (excess == 0) return guess;
        const int32_t farthest = smaller(larger(guess - excess, begin), end - 1);
        const int32_t entry = columns[farthest] == column
                                  ? farthest
                                  : first_at_least<int32_t>(columns, smaller(guess, farthest),
                                                            larger(guess, farthest), column);
        return columns[entry] == column ? entry : -1;
    }

    // The entry's mirror image, or -1 if it has none or does not follow a lower column.
    SP_DEVICE int32_t of(int32_t row, int32_t entry, int32_t column) const
    {
        const int32_t rank = entry - smaller(larger(offsets[row], 0), entry);
        const bool ascends = rank == 0 || columns[entry - 1] < column;
        return ascends && is_inside(column, size) ? find(column, row, rank) : -1;
    }
};

// Gives T the offsets of A. The first block also tries a sample of the rows, which mostly spares an
// unsymmetric pattern the mirror.
struct PrepareMirror : Kernel<> {
    static constexpr int rows_per_block = has_lanes ? 4 * threads : 4096;

    Images images;
    Indices result;
    int32_t *must_sort;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/) const
    {
        if (block.index == 0) return try_sample(block);
        const int64_t end = smaller<int64_t>(images.size + 1, block.index * rows_per_block);
        for (int64_t row = (block.index - 1) * rows_per_block + block.rank; row < end;
             row += block.size) {
            result.set(row, images.offsets[static_cast<int32_t>(row)]);
        }
    }

    SP_DEVICE void try_sample(Block block) const
    {
        const auto row = static_cast<int32_t>(int64_t{images.size} * block.rank / block.size);
        const int32_t entry = images.offsets[row];
        // The mirror leaves entries where they are, so they must start at the base.
        bool fails = row == 0 && entry != 0;
        if (is_inside(entry, images.nnz) && entry < images.offsets[row + 1])
            fails = fails || images.of(row, entry, images.columns[entry]) < 0;
        const int failures = block.sum(fails ? 1 : 0);
        if (block.rank == 0) *must_sort = failures;
    }
};

// Leaves the result's entries as the sort would.
template <class T>
struct Mirror {
    Images images;
    const T *values;
    EntryArrays<T> to;
    Indices sources;
    int32_t *must_sort;

    SP_DEVICE int32_t load(int64_t entry) const
    {
        return images.columns[static_cast<int32_t>(entry)];
    }

    SP_DEVICE void visit(int32_t row, int32_t entry, int32_t column) const
    {
        const int32_t image = images.of(row, entry, column);
        if (image < 0) {
            if (!load_relaxed(must_sort)) store_relaxed(must_sort, 1);
            return;
        }
        if (sources.data) sources.set(entry, image);
        to.set(entry, column, values ? values[image] : T{});
    }
};

// Visits the entries until a visit finds that the matrix must be sorted.
template <class T>
struct TryMirror : VisitTile<Mirror<T>> {
    static constexpr int resident_blocks = tuning::transpose::resident_blocks;

    SP_DEVICE void operator()(TileBlock block, SlotRows &shared)
    {
        const int32_t seen = block.sum(block.rank == 0 ? load_relaxed(this->entries.must_sort) : 0);
        if (!seen) VisitTile<Mirror<T>>::operator()(block, shared);
    }
};

// With values of 4 bytes, the carried arrays alone take twice A's entries, which leaves the table
// little.
sp_digit_sort sort_for(int64_t rows, int64_t cols, const sp_extent &entries, size_t value_size)
{
    const int64_t room = value_size > 4 ? entries.room : 2 * rows;
    return sp_digit_sort_of(entries, cols,
                            larger<int64_t>(room, tuning::transpose::least_table_room), false);
}

// For a square, narrow CSR matrix. Calls off the sort if it succeeds.
rocsparse_status try_mirror(sp_call *call, const sp_matrix &A, const sp_matrix &T,
                            sp_indices sources, sp_digit_sort &sort)
{
    // The tiles are done with before the sort needs its spare keys.
    sp_tiles tiles;
    char *const buffer = call->buffer;
    const size_t buffer_bytes = call->buffer_bytes;
    sp_lend(call, sort.keys.spare, A.nnz * sort.keys.item_size);
    TRY(sp_find_tiles(call, &A, &tiles));
    sp_lend(call, buffer, buffer_bytes);

    auto *must_sort = scratch_for<int32_t>(call, 1);
    if (!must_sort) return rocsparse_status_memory_error;
    sort.only_if = must_sort;
    const Images images{sp_offsets(&A), sp_col_indices(&A), static_cast<int32_t>(A.rows),
                        static_cast<int32_t>(A.nnz)};
    TRY(launch(call, 1 + sp_divide_up(A.rows + 1, PrepareMirror::rows_per_block),
               PrepareMirror{{}, images, sp_offsets(&T), must_sort}));
    return with_value_size(A.value_type, [&](auto value) {
        using Value = decltype(value);
        const Mirror<Value> mirror{images, static_cast<const Value *>(A.values), T, sources,
                                   must_sort};
        return launch(call, tiles.count, TryMirror<Value>{{{}, tiles, mirror}});
    });
}

// Lets the sort carry indices that it makes up.
rocsparse_status carry_indices(sp_call *call, const sp_digit_sort &sort, sp_indices result,
                               sp_item_origin origin, sp_carried &array)
{
    TRY(sp_carry(call, &sort, result.data, sp_index_size(result.type), &array));
    array.origin = origin;
    array.base = result.base;
    return rocsparse_status_success;
}

// What the sort carries beside its keys.
rocsparse_status carry_entries(sp_call *call, const sp_matrix &A, const sp_matrix &T,
                               sp_indices sources, sp_digit_sort &sort)
{
    sp_carried &rows = sort.carried[0];
    sp_carried &payload = sort.carried[1];
    if (sources.data) TRY(carry_indices(call, sort, sources, SP_ITEM_POSITIONS, payload));
    if (A.values) {
        TRY(sp_carry(call, &sort, T.values, sp_value_size(A.value_type), &payload));
        payload.from = A.values;
    }
    sp_indices result = sp_col_indices(&T);
    if (A.offsets) return carry_indices(call, sort, result, SP_ITEM_LINES, rows);
    TRY(sp_carry(call, &sort, result.data, sp_index_size(result.type), &rows));
    result.data = rows.from;
    return sp_copy_indices_below(call, A.rows, A.nnz, sp_row_indices(&A), sp_index_stride(&A),
                                 result, 1);
}

// Narrowing must not bring a column from outside the matrix into it.
rocsparse_status copy_keys(sp_call *call, const sp_matrix &A, Indices keys)
{
    const Indices columns(sp_col_indices(&A));
    const int stride = sp_index_stride(&A);
    const int64_t cols = A.cols;
    return for_each(call, A.nnz, [=] SP_LAMBDA(int64_t entry) {
        const int64_t column = columns[entry * stride];
        keys.set(entry, is_inside(column, cols) ? column : -1);
    });
}

// Writes T's values or else `sources`, which only CSR has.
rocsparse_status transpose(sp_call *call, sp_matrix A, const sp_matrix &T, sp_indices sources)
{
    if (A.nnz == 0 || A.rows == 0 || A.cols == 0) {
        return sp_fill_indices(call, A.cols + 1, sp_offsets(&T), 0);
    }
    if constexpr (!has_lanes) return sp_transpose_on_cpu(call, &A, &T, sources);
    if (!T.values) A.values = nullptr;
    sp_digit_sort sort = sort_for(A.rows, A.cols, sp_extent_of(&A), sp_value_size(A.value_type));
    TRY(carry_entries(call, A, T, sources, sort));
    sp_indices sorted_keys;
    TRY(sp_scratch_indices(call, A.nnz, A.cols < INT32_MAX ? rocsparse_indextype_i32 : A.index_type,
                           &sorted_keys));
    sorted_keys.base = sort.key_base = A.properties.base;
    TRY(sp_carry(call, &sort, sorted_keys.data, sp_index_size(sorted_keys.type), &sort.keys));
    if (A.offsets && A.rows == A.cols && is_narrow(A)) TRY(try_mirror(call, A, T, sources, sort));

    const bool copies_keys = sorted_keys.type != A.index_type || sp_index_stride(&A) != 1;
    if (!copies_keys) sort.keys.from = A.col_indices;
    const sp_indices keys = sp_indices_of(sort.keys.from, sorted_keys.type, sorted_keys.base);
    if (copies_keys) TRY(copy_keys(call, A, keys));

    // The sort's blocks are too few to write more offsets than there are entries.
    if (A.cols <= A.nnz) sort.key_offsets = sp_offsets(&T);
    TRY(sp_count_digits(call, &sort, keys, 1));
    while (sort.passes > 0) {
        TRY(sp_sort_by_digit(call, &sort));
    }
    if (sort.key_offsets.data) return rocsparse_status_success;
    return sp_rows_to_offsets_or_alarm(call, A.cols, sort.items, sorted_keys, sp_offsets(&T),
                                       sort.only_if);
}

} // namespace

rocsparse_status sp_transpose(sp_call *call, const sp_matrix *A, const sp_matrix *T)
{
    return transpose(call, *A, *T, sp_int32s(nullptr, 0));
}

rocsparse_status sp_transpose_pattern(sp_call *call, const sp_matrix *A, sp_indices offsets,
                                      sp_indices indices, sp_indices sources)
{
    sp_matrix T = sp_row_structure(A->cols, A->nnz, offsets);
    T.col_indices = indices.data;
    T.index_type = indices.type;
    TRY(transpose(call, *A, T, sources));
    if (indices.base == offsets.base) return rocsparse_status_success;
    return sp_copy_indices(call, A->nnz, sp_col_indices(&T), 1, indices, 1);
}

// The size cannot depend on the type, so it counts values of 4 bytes; the workspace has more.
size_t sp_transpose_size(int64_t rows, int64_t cols, int64_t nnz)
{
    const sp_extent entries = {sp_int32s(nullptr, 0), rows, nnz};
    const sp_digit_sort sort = sort_for(rows, cols, entries, sizeof(float));
    return 3 * sp_scratch_size(nnz, sizeof(int32_t)) + sp_scratch_size(nnz, sizeof(rocsparse_int)) +
           sp_scratch_size(1, sizeof(int32_t)) + sp_digit_tally_size(&sort);
}
