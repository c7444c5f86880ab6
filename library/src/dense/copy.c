#include "dense/copy.h"

/* The address that follows the last element, of a matrix that has one. */
static uintptr_t end_of(const sp_strided *A)
{
    const int64_t last = (A->batch_count - 1) * A->batch_stride + (A->rows - 1) * A->row_stride +
                         (A->cols - 1) * A->col_stride;
    return (uintptr_t)A->values + (size_t)(last + 1) * sp_value_size(A->type);
}

/* If writing `to` could change A, replaces A by a copy. */
static rocsparse_status set_apart(sp_call *call, sp_strided *A, const sp_strided *to)
{
    const bool overlap = (uintptr_t)A->values < end_of(to) && (uintptr_t)to->values < end_of(A);
    if (!overlap) return rocsparse_status_success;
    const sp_strided original = *A;
    TRY(sp_padded_twin(call, &original, original.type, A));
    return sp_copy_apart(call, sp_constant(1), 0, original, *A);
}

static bool is_in_place(const sp_strided *from, const sp_strided *to)
{
    return from->values == to->values && from->batch_stride == to->batch_stride &&
           (from->row_stride == to->row_stride || to->rows == 1) &&
           (from->col_stride == to->col_stride || to->cols == 1);
}

static sp_strided member_of(sp_strided A, int64_t member)
{
    A.values = (char *)A.values + (size_t)(member * A.batch_stride) * sp_value_size(A.type);
    A.batch_count = 1;
    return A;
}

/* Host factors are read now, and a launch carries only one. */
static rocsparse_status copy_with_host_factors(sp_call *call, sp_strided factors, sp_strided from,
                                               sp_strided to)
{
    if (factors.batch_stride == 0)
        return sp_copy_apart(call, sp_host_scalar(factors.type, factors.values), 0, from, to);
    for (int64_t i = 0; i < to.batch_count; ++i) {
        const sp_scalar alpha = sp_host_scalar(factors.type, member_of(factors, i).values);
        TRY(sp_copy_apart(call, alpha, 0, member_of(from, i), member_of(to, i)));
    }
    return rocsparse_status_success;
}

rocsparse_status sp_copy_strided(sp_call *call, const sp_dense_vector *alpha, sp_strided from,
                                 sp_strided to)
{
    if (to.rows == 0 || to.cols == 0 || to.batch_count == 0) return rocsparse_status_success;
    if (!is_in_place(&from, &to)) TRY(set_apart(call, &from, &to));
    if (!alpha) return sp_copy_apart(call, sp_constant(1), 0, from, to);

    sp_strided factors = sp_strided_row(alpha->value_type, 1, alpha->values);
    factors.batch_count = alpha->batch_count;
    factors.batch_stride = alpha->batch_count > 1 ? alpha->batch_stride : 0;
    if (alpha->is_on_host) return copy_with_host_factors(call, factors, from, to);
    TRY(set_apart(call, &factors, &to));
    const sp_scalar first = {.device = factors.values, .type = factors.type};
    return sp_copy_apart(call, first, factors.batch_stride, from, to);
}

/* The blocks of BSR, as a batch of dense matrices. */
static sp_strided blocks_of(const sp_matrix *A)
{
    const bool by_row = A->block_order == rocsparse_direction_row;
    return (sp_strided){
        .values = A->values,
        .type = A->value_type,
        .rows = A->block_rows,
        .cols = A->block_cols,
        .batch_count = A->nnz,
        .row_stride = by_row ? A->block_cols : 1,
        .col_stride = by_row ? 1 : A->block_rows,
        .batch_stride = A->block_rows * A->block_cols,
    };
}

static sp_strided values_of(const sp_matrix *A)
{
    return sp_strided_row(A->value_type, sp_value_count(A), A->values);
}

rocsparse_status sp_copy_values(sp_call *call, const sp_dense_vector *alpha, const sp_matrix *from,
                                const sp_matrix *to)
{
    if (to->format == rocsparse_format_bsr && to->block_order != from->block_order)
        return sp_copy_strided(call, alpha, blocks_of(from), blocks_of(to));
    return sp_copy_strided(call, alpha, values_of(from), values_of(to));
}
