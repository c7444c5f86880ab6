// Both indices go into one key, with only the bits that the shape needs.
#include "sort/sort.h"

#include "parallel/alarm.hpp"
#include "parallel/numbers.hpp"
#include "parallel/sort.h"
#include "sort/order.h"
#include "sort/permute.h"

using namespace sp;

namespace {

// The key of an entry outside the matrix. Others leave the highest bit free.
constexpr int64_t outside = -1;

int key_bits(const sp_matrix &A)
{
    return sp_bits_for(A.rows - 1) + sp_bits_for(A.cols - 1);
}

rocsparse_indextype key_type(const sp_matrix &A)
{
    return key_bits(A) > 31 ? rocsparse_indextype_i64 : rocsparse_indextype_i32;
}

// For a shape whose indices do not fit one key.
rocsparse_status sort_by_order(sp_call *call, const sp_matrix &A, const sp_matrix &B, void *payload)
{
    sp_ordering ordering;
    TRY(sp_begin_ordering(call, &A, 0, &ordering));
    TRY(sp_order_entries(call, &A, &ordering));
    TRY(sp_stop_at_alarm(call));
    const auto permute = [&](const void *from, void *to) {
        const sp_move move{from, to, sp_index_size(A.index_type), A.nnz, 1, 0, 0};
        return sp_permute(call, move, ordering.order);
    };
    TRY(permute(A.row_indices, B.row_indices));
    TRY(permute(A.col_indices, B.col_indices));
    return payload ? permute(payload, payload) : rocsparse_status_success;
}

rocsparse_status make_keys(sp_call *call, const sp_matrix &A, Indices keys)
{
    const Indices rows(sp_row_indices(&A));
    const Indices columns(sp_col_indices(&A));
    const int64_t row_count = A.rows;
    const int64_t column_count = A.cols;
    const int column_bits = sp_bits_for(A.cols - 1);
    const Alarm alarm(call);
    return for_each(call, A.nnz, [=] SP_LAMBDA(int64_t entry) {
        const int64_t row = rows[entry];
        const int64_t column = columns[entry];
        const bool is_sound = is_inside(row, row_count) && is_inside(column, column_count);
        keys.set(entry, is_sound ? row << column_bits | column : outside);
        if (!is_sound) alarm.raise();
    });
}

// Also fetches the payload from `sorted`, unless it is there.
rocsparse_status split_keys(sp_call *call, const sp_pairs &sorted, const sp_matrix &B,
                            Indices payload)
{
    const Indices keys(sorted.keys);
    const Indices carried(sorted.payload);
    const Indices rows(sp_row_indices(&B));
    const Indices columns(sp_col_indices(&B));
    const int column_bits = sp_bits_for(B.cols - 1);
    const bool payload_is_away = payload.data && carried.data != payload.data;
    return for_each(call, B.nnz, [=] SP_LAMBDA(int64_t entry) {
        const int64_t key = keys[entry];
        if (payload_is_away) payload.set(entry, carried[entry]);
        const int64_t column = key & ((int64_t{1} << column_bits) - 1);
        rows.set(entry, key == outside ? outside : key >> column_bits);
        columns.set(entry, key == outside ? outside : column);
    });
}

} // namespace

rocsparse_status sp_sort_coo_size(sp_call *call, const sp_matrix *A, size_t *bytes)
{
    *bytes = 2 * sp_scratch_size(A->nnz, sp_index_size(key_type(*A)));
    return sp_add_sort_size(call, A->nnz, smaller(key_bits(*A), 63), key_type(*A), bytes);
}

rocsparse_status sp_sort_coo(sp_call *call, const sp_matrix *A, const sp_matrix *B, void *payload)
{
    if (A->nnz == 0) return rocsparse_status_success;
    if (key_bits(*A) > 63) return sort_by_order(call, *A, *B, payload);

    // Once the keys are made, B's own arrays are free to hold payloads.
    const int held = call->allocation_count;
    sp_pairs pairs{{}, sp_indices_of(payload ? payload : B->row_indices, A->index_type, 0)};
    sp_pairs spare{{}, sp_indices_of(B->col_indices, A->index_type, 0)};
    TRY(sp_scratch_indices(call, A->nnz, key_type(*A), &pairs.keys));
    TRY(sp_scratch_indices(call, A->nnz, key_type(*A), &spare.keys));
    TRY(make_keys(call, *A, pairs.keys));
    TRY(sp_stop_at_alarm(call));
    TRY(sp_sort_pairs(call, A->nnz, key_bits(*A), &pairs, &spare));
    TRY(split_keys(call, pairs, *B, sp_indices_of(payload, A->index_type, 0)));
    return sp_release_since(call, held);
}
