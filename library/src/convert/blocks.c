/* Conversions to and from BSR and GEBSR, in arrays that the caller provides. */
#include "convert/blocks.h"

#include "convert/formats.h"
#include "parallel/counts.h"

/* A counter for each block row, and a few findings. */
size_t sp_to_bsr_size(const sp_matrix *A, int64_t block_rows)
{
    return sp_scratch_size(sp_divide_up(sp_scalar_rows(A), block_rows) + 3, sizeof(int64_t));
}

/* Sets *S to A if that is CSR. Blocks change their shape by way of their scalars, in scratch. */
static rocsparse_status as_scalars(sp_call *call, const sp_matrix *A, sp_matrix *S)
{
    if (A->format == rocsparse_format_csr) {
        *S = *A;
        return rocsparse_status_success;
    }
    *S = sp_blank_csr(A->value_type, sp_scalar_rows(A), sp_scalar_cols(A));
    return sp_to_csr(call, A, S);
}

rocsparse_status sp_to_bsr_count(sp_call *call, const sp_matrix *A, const sp_matrix *B,
                                 void *buffer, sp_indices total)
{
    sp_matrix S;
    TRY(as_scalars(call, A, &S));
    if (S.nnz == 0) return sp_return_empty(call, B->rows, sp_offsets(B), total);
    sp_lend(call, buffer, sp_to_bsr_size(A, B->block_rows));
    TRY(sp_count_blocks(call, &S, B));
    return sp_return_index(call, total, sp_offsets(B), B->rows);
}

rocsparse_status sp_to_bsr_fill(sp_call *call, const sp_matrix *A, const sp_matrix *B, void *buffer)
{
    sp_matrix S;
    TRY(as_scalars(call, A, &S));
    sp_lend(call, buffer, sp_to_bsr_size(A, B->block_rows));
    return sp_fill_blocks(call, &S, B, B);
}

rocsparse_status sp_checked_expand_blocks(sp_call *call, const sp_matrix *B, const sp_matrix *A)
{
    sp_matrix counted = *B;
    /* B's count is read only if the shape leaves room for doubt, and the stream allows it. */
    if (A->offset_type == rocsparse_indextype_i32 &&
        sp_capped_product(A->rows, A->cols) >= INT32_MAX && sp_may_wait(call)) {
        TRY(sp_read_nnz(call, &counted));
        TRY(sp_require_room(call, A, sp_value_count(&counted)));
    }
    return sp_expand_blocks(call, &counted, A);
}
