/* A single CSR matrix carries its values through the sort. Otherwise a permutation is carried, and
 * the values follow that. */
#include "sort/sort.h"

#include "parallel/counts.h"
#include "parallel/sort.h"
#include "sort/permute.h"

static bool carries_values(const sp_matrix *B)
{
    return !sp_is_coo(B) && B->batch_count == 1;
}

static rocsparse_indextype order_type(const sp_matrix *A)
{
    return sp_is_coo(A) ? A->index_type : sp_type_for(A->nnz);
}

static rocsparse_status copy_offsets(sp_call *call, const sp_matrix *A, const sp_matrix *B)
{
    if (!B->offsets) return rocsparse_status_success;
    const int64_t count = B->offsets_stride > 0 ? B->batch_count : 1;
    if (!A->offsets) {
        for (int64_t member = 0; member < count; ++member) {
            const sp_matrix one = sp_batch_member(B, member);
            TRY(sp_fill_indices(call, B->rows + 1, sp_offsets(&one), 0));
        }
        return rocsparse_status_success;
    }
    return sp_copy_items(call, (sp_move){A->offsets, B->offsets, sp_index_size(A->offset_type),
                                         A->rows + 1, count, A->offsets_stride, B->offsets_stride});
}

/* From the first matrix of the batch to the others. */
static rocsparse_status repeat_indices(sp_call *call, const sp_matrix *B)
{
    if (B->batch_count == 1) return rocsparse_status_success;
    const sp_matrix second = sp_batch_member(B, 1);
    sp_move move = {B->col_indices,   second.col_indices, sp_index_size(B->index_type),
                    B->nnz,           B->batch_count - 1, 0,
                    B->entries_stride};
    TRY(sp_copy_items(call, move));
    move.from = B->row_indices;
    move.to = second.row_indices;
    return sp_is_coo(B) ? sp_copy_items(call, move) : rocsparse_status_success;
}

rocsparse_status sp_sort_matrix_size(sp_call *call, const sp_matrix *A, const sp_matrix *B,
                                     size_t *bytes)
{
    const size_t value_size = sp_value_size(A->value_type);
    const size_t order_size = sp_index_size(order_type(A));
    if (sp_is_coo(A)) {
        TRY(sp_sort_coo_size(call, A, bytes));
    } else {
        *bytes = sp_sort_rows_size(A, carries_values(B) ? value_size : order_size);
    }
    if (carries_values(B)) return rocsparse_status_success;
    /* The values take their scratch when the sort is done with its own. */
    const size_t for_values = sp_scratch_size(A->nnz * B->batch_count, value_size);
    if (A->values == B->values && for_values > *bytes) *bytes = for_values;
    *bytes += sp_scratch_size(A->nnz, order_size);
    return rocsparse_status_success;
}

static rocsparse_status sort_with_order(sp_call *call, const sp_matrix *A, const sp_matrix *B)
{
    sp_indices order;
    ENSURE(call, A->nnz - 1 <= sp_index_limit(order_type(A)), invalid_size,
           "%lld entries of COO need 64-bit indices to be sorted", (long long)A->nnz);
    TRY(sp_scratch_indices(call, A->nnz, order_type(A), &order));
    TRY(sp_fill_identity(call, A->nnz, order));
    char *const buffer = call->buffer;
    const size_t buffer_bytes = call->buffer_bytes;
    const sp_payload positions = {order.data, order.data, sp_index_size(order.type)};
    TRY(sp_is_coo(A) ? sp_sort_coo(call, A, B, order.data)
                     : sp_sort_rows(call, A, B->col_indices, positions));
    sp_lend(call, buffer, buffer_bytes);
    TRY(repeat_indices(call, B));
    const sp_move values = {A->values,        B->values,      sp_value_size(A->value_type),
                            A->nnz,           B->batch_count, A->entries_stride,
                            B->entries_stride};
    return sp_permute(call, values, order);
}

rocsparse_status sp_sort_matrix(sp_call *call, const sp_matrix *A, const sp_matrix *B)
{
    TRY(copy_offsets(call, A, B));
    if (A->nnz == 0) return rocsparse_status_success;
    if (!carries_values(B)) return sort_with_order(call, A, B);
    const sp_payload values = {A->values, B->values, sp_value_size(A->value_type)};
    return sp_sort_rows(call, A, B->col_indices, values);
}
