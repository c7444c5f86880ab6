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

// Leaves the result's entries as the sort would.
template <class T>
struct Mirror {
    NarrowIndices offsets, columns;
    const T *values;
    EntryArrays<T> to;
    Indices sources;
    int32_t size, nnz, *must_sort;

    SP_DEVICE int32_t load(int64_t entry) const { return columns[static_cast<int32_t>(entry)]; }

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

    SP_DEVICE void visit(int32_t row, int32_t entry, int32_t column) const
    {
        const int32_t rank = entry - smaller(larger(offsets[row], 0), entry);
        const bool ascends = rank == 0 || columns[entry - 1] < column;
        const int32_t image = ascends && is_inside(column, size) ? find(column, row, rank) : -1;
        if (image < 0) {
            if (!load_relaxed(must_sort)) store_relaxed(must_sort, 1);
            return;
        }
        if (sources.data) sources.set(entry, image);
        to.set(entry, column, values ? values[image] : T{});
    }
};

// Visits the entries while a flag, which the visits themselves may set, has the wanted value.
template <class Entries>
struct VisitWhile : VisitTile<Entries> {
    static constexpr int resident_blocks = tuning::transpose::resident_blocks;

    const int32_t *flag;
    int32_t wanted;

    SP_DEVICE void operator()(TileBlock block, SlotRows &shared)
    {
        const int32_t seen = block.sum(block.rank == 0 ? load_relaxed(flag) : 0);
        if (seen == wanted) VisitTile<Entries>::operator()(block, shared);
    }
};

// The arrays that the sort carries.
enum {
    keys_array,
    rows_array,
    payload_array
};

// With values of 4 bytes, the carried arrays alone take twice A's entries, which leaves the table
// little.
sp_digit_sort sort_for(int64_t rows, int64_t cols, const sp_extent &entries, size_t value_size)
{
    const int64_t nnz = entries.room;
    return sp_digit_sort_of(
        entries, cols,
        larger<int64_t>(value_size > 4 ? nnz : 2 * rows, tuning::transpose::least_table_room));
}

// Gives T the offsets of A, and the sort the zeros that it needs if it is called off. The mirror
// leaves entries where they are, so it cannot serve if they do not start at the base.
rocsparse_status prepare_mirror(sp_call *call, const sp_matrix &A, const sp_matrix &T,
                                const sp_digit_sort &sort, int32_t *must_sort)
{
    const size_t table_bytes = sp_digit_table_length(&sort) * sp_index_size(sort.table.type);
    TRY_HIP(call, hipMemsetAsync(sort.table.data, 0, table_bytes, call->stream));
    const Indices from(sp_offsets(&A));
    const Indices to(sp_offsets(&T));
    return for_each(call, A.rows + 1, [=] SP_LAMBDA(int64_t row) {
        to.set(row, from[row]);
        if (row == 0) *must_sort = from[0] != 0 ? 1 : 0;
    });
}

// Tries the mirror on a square, narrow matrix. Unless that succeeds, readies the sort's rows and
// sources.
rocsparse_status start_from_csr(sp_call *call, const sp_matrix &A, const sp_matrix &T,
                                sp_indices sources, sp_indices rows, sp_digit_sort &sort)
{
    const sp_carried &keys = sort.carried[keys_array];
    // The tiles are done with before the sort needs its spare keys.
    sp_tiles tiles;
    char *const buffer = call->buffer;
    const size_t buffer_bytes = call->buffer_bytes;
    sp_lend(call, keys.spare, A.nnz * keys.item_size);
    TRY(sp_find_tiles(call, &A, &tiles));
    sp_lend(call, buffer, buffer_bytes);
    Label label{rows, sources};
    if (sources.data) label.sources.data = sort.carried[payload_array].from;
    if (A.rows != A.cols || !is_narrow(A)) return visit_entries(call, tiles, label);

    auto *must_sort = scratch_for<int32_t>(call, 1);
    if (!must_sort) return rocsparse_status_memory_error;
    sort.only_if = must_sort;
    TRY(prepare_mirror(call, A, T, sort, must_sort));
    TRY(with_value_size(A.value_type, [&](auto value) {
        using Value = decltype(value);
        const Mirror<Value> mirror{sp_offsets(&A),
                                   sp_col_indices(&A),
                                   static_cast<const Value *>(A.values),
                                   T,
                                   sources,
                                   static_cast<int32_t>(A.rows),
                                   static_cast<int32_t>(A.nnz),
                                   must_sort};
        using Visit = VisitWhile<Mirror<Value>>;
        return launch(call, tiles.count, Visit{{{}, tiles, mirror}, must_sort, 0});
    }));
    return launch(call, tiles.count, VisitWhile<Label>{{{}, tiles, label}, must_sort, 1});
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
    if constexpr (!has_lanes) {
        if (A.offsets && A.cols <= A.nnz) return sp_transpose_on_cpu(call, &A, &T, sources);
    }
    if (!T.values) A.values = nullptr;
    const size_t value_size = sp_value_size(A.value_type);
    sp_digit_sort sort = sort_for(A.rows, A.cols, sp_extent_of(&A), value_size);
    sp_carried &payload = sort.carried[payload_array];
    if (sources.data)
        TRY(sp_carry(call, &sort, sources.data, sp_index_size(sources.type), &payload));
    if (A.values) {
        TRY(sp_carry(call, &sort, T.values, value_size, &payload));
        payload.from = A.values;
    }
    sp_indices rows = sp_col_indices(&T);
    TRY(sp_carry(call, &sort, rows.data, sp_index_size(rows.type), &sort.carried[rows_array]));
    rows.data = sort.carried[rows_array].from;
    sp_carried &keys = sort.carried[keys_array];
    TRY(sp_scratch_indices(call, A.nnz, A.cols < INT32_MAX ? rocsparse_indextype_i32 : A.index_type,
                           &sort.keys));
    TRY(sp_carry(call, &sort, sort.keys.data, sp_index_size(sort.keys.type), &keys));
    TRY(sp_scratch_indices(call, sp_digit_table_length(&sort), sort.table.type, &sort.table));

    const int stride = sp_index_stride(&A);
    TRY(A.offsets
            ? start_from_csr(call, A, T, sources, rows, sort)
            : sp_copy_indices_below(call, A.rows, A.nnz, sp_row_indices(&A), stride, rows, 1));
    sort.keys.base = A.properties.base;
    const sp_indices sorted_keys = sort.keys;
    sort.keys.data = keys.from;
    if (sort.keys.type == A.index_type && stride == 1) {
        keys.from = A.col_indices;
    } else {
        TRY(copy_keys(call, A, sort.keys));
    }
    while (sort.passes > 0) {
        TRY(sp_sort_by_digit(call, &sort));
    }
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
    const sp_digit_sort sort = sort_for(rows, cols, sp_full_extent(nnz), sizeof(float));
    return 3 * sp_scratch_size(nnz, sizeof(int32_t)) + sp_scratch_size(nnz, sizeof(rocsparse_int)) +
           sp_scratch_size(1, sizeof(int32_t)) +
           sp_scratch_size(sp_digit_table_length(&sort), sizeof(int32_t));
}
