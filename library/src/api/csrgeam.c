/* C = alpha * A + beta * B, for CSR and BSR. The two formats meet in one function for each stage.
 */
#include "api/generated/csrgeam.h"

#include "api/support/operand.h"
#include "api/support/require.h"
#include "spgeam/sum.h"
#include "validate/input.h"

/* Sets *shape to a view with no arrays, of the shape that all three matrices have. */
static rocsparse_status take_csr_shape(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                                       rocsparse_int n, sp_matrix *shape)
{
    REQUIRE_SIZE(call, m);
    REQUIRE_SIZE(call, n);
    *shape = sp_csr(type, m, n, 0, (sp_properties){0}, NULL, NULL, NULL);
    return rocsparse_status_success;
}

static rocsparse_status take_bsr_shape(sp_call *call, rocsparse_datatype type,
                                       rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
                                       rocsparse_int block_dim, sp_matrix *shape)
{
    REQUIRE_SIZE(call, mb);
    REQUIRE_SIZE(call, nb);
    REQUIRE_BLOCK_DIM(call, block_dim);
    const sp_matrix blocks = sp_csr(type, mb, nb, 0, (sp_properties){0}, NULL, NULL, NULL);
    *shape = sp_with_blocks(blocks, dir, block_dim, block_dim);
    return rocsparse_status_success;
}

static rocsparse_status take_operands(sp_call *call, const sp_matrix *shape, const sp_operand *A,
                                      const sp_operand *B, const sp_operand *C, sp_operand_use use,
                                      sp_sum *S)
{
    TRY(sp_require_operand(call, A));
    TRY(sp_require_operand(call, B));
    TRY(sp_require_operand(call, C));
    *S = (sp_sum){.A = *shape, .B = *shape, .C = *shape};
    TRY(sp_take_input_operand(call, A, use, SP_MUST_BE_SORTED, &S->A));
    TRY(sp_take_input_operand(call, B, use, SP_MUST_BE_SORTED, &S->B));
    return sp_take_result_operand(call, C, SP_MUST_BE_SORTED, &S->C);
}

static rocsparse_status count_entries(sp_call *call, const sp_matrix *shape, const sp_operand *A,
                                      const sp_operand *B, const sp_operand *C,
                                      rocsparse_int *count)
{
    sp_sum S;
    TRY(take_operands(call, shape, A, B, C, SP_PATTERN_ALONE, &S));
    TRY(sp_check_input(call, &S.A, SP_ANY_ORDER));
    TRY(sp_check_input(call, &S.B, SP_ANY_ORDER));
    TRY(sp_sum_offsets(call, &S));
    const bool has_waited =
        S.A.nnz + S.B.nnz > sp_index_limit(S.C.offset_type) - (int)S.C.properties.base;
    return sp_return_result_count(call, (sp_inputs){{&S.A, &S.B}}, &S.C, count, has_waited);
}

static rocsparse_status compute_entries(sp_call *call, const sp_matrix *shape, const void *alpha,
                                        const sp_operand *A, const void *beta, const sp_operand *B,
                                        const sp_operand *C)
{
    sp_sum S;
    bool has_arrays = false;
    REQUIRE_POINTER(call, alpha);
    REQUIRE_POINTER(call, beta);
    TRY(take_operands(call, shape, A, B, C, SP_PATTERN_AND_VALUES, &S));
    TRY(sp_require_result_entries(call, C, SP_PATTERN_AND_VALUES, &S.C, &has_arrays));
    if (!has_arrays) return rocsparse_status_success;
    TRY(sp_check_input(call, &S.A, SP_ANY_ORDER));
    TRY(sp_check_input(call, &S.B, SP_ANY_ORDER));
    TRY(sp_check_input(call, &S.C, SP_RESULT_OFFSETS));

    S.alpha = sp_pointer_scalar(call, shape->value_type, alpha);
    S.beta = sp_pointer_scalar(call, shape->value_type, beta);
    return sp_sum_entries(call, &S);
}

rocsparse_status sp_csrgeam_nnz(sp_call *call, rocsparse_int m, rocsparse_int n,
                                rocsparse_mat_descr descr_A, rocsparse_int nnz_A,
                                const rocsparse_int *csr_row_ptr_A,
                                const rocsparse_int *csr_col_ind_A, rocsparse_mat_descr descr_B,
                                rocsparse_int nnz_B, const rocsparse_int *csr_row_ptr_B,
                                const rocsparse_int *csr_col_ind_B, rocsparse_mat_descr descr_C,
                                rocsparse_int *csr_row_ptr_C, rocsparse_int *nnz_C)
{
    sp_matrix shape;
    TRY(take_csr_shape(call, SP_NO_VALUES, m, n, &shape));
    REQUIRE_POINTER(call, nnz_C);
    const sp_operand A = SP_OPERAND(descr_A, nnz_A, NULL, csr_row_ptr_A, csr_col_ind_A);
    const sp_operand B = SP_OPERAND(descr_B, nnz_B, NULL, csr_row_ptr_B, csr_col_ind_B);
    const sp_operand C = SP_OPERAND(descr_C, 0, NULL, csr_row_ptr_C, NULL);
    return count_entries(call, &shape, &A, &B, &C, nnz_C);
}

rocsparse_status sp_csrgeam(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                            rocsparse_int n, const void *alpha, rocsparse_mat_descr descr_A,
                            rocsparse_int nnz_A, const void *csr_val_A,
                            const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A,
                            const void *beta, rocsparse_mat_descr descr_B, rocsparse_int nnz_B,
                            const void *csr_val_B, const rocsparse_int *csr_row_ptr_B,
                            const rocsparse_int *csr_col_ind_B, rocsparse_mat_descr descr_C,
                            void *csr_val_C, const rocsparse_int *csr_row_ptr_C,
                            rocsparse_int *csr_col_ind_C)
{
    sp_matrix shape;
    TRY(take_csr_shape(call, type, m, n, &shape));
    const sp_operand A = SP_OPERAND(descr_A, nnz_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A);
    const sp_operand B = SP_OPERAND(descr_B, nnz_B, csr_val_B, csr_row_ptr_B, csr_col_ind_B);
    const sp_operand C = SP_OPERAND(descr_C, 0, csr_val_C, csr_row_ptr_C, csr_col_ind_C);
    return compute_entries(call, &shape, alpha, &A, beta, &B, &C);
}

rocsparse_status sp_bsrgeam_nnzb(sp_call *call, rocsparse_direction dir, rocsparse_int mb,
                                 rocsparse_int nb, rocsparse_int block_dim,
                                 rocsparse_mat_descr descr_A, rocsparse_int nnzb_A,
                                 const rocsparse_int *bsr_row_ptr_A,
                                 const rocsparse_int *bsr_col_ind_A, rocsparse_mat_descr descr_B,
                                 rocsparse_int nnzb_B, const rocsparse_int *bsr_row_ptr_B,
                                 const rocsparse_int *bsr_col_ind_B, rocsparse_mat_descr descr_C,
                                 rocsparse_int *bsr_row_ptr_C, rocsparse_int *nnzb_C)
{
    sp_matrix shape;
    TRY(take_bsr_shape(call, SP_NO_VALUES, dir, mb, nb, block_dim, &shape));
    REQUIRE_POINTER(call, nnzb_C);
    const sp_operand A = SP_OPERAND(descr_A, nnzb_A, NULL, bsr_row_ptr_A, bsr_col_ind_A);
    const sp_operand B = SP_OPERAND(descr_B, nnzb_B, NULL, bsr_row_ptr_B, bsr_col_ind_B);
    const sp_operand C = SP_OPERAND(descr_C, 0, NULL, bsr_row_ptr_C, NULL);
    return count_entries(call, &shape, &A, &B, &C, nnzb_C);
}

rocsparse_status sp_bsrgeam(sp_call *call, rocsparse_datatype type, rocsparse_direction dir,
                            rocsparse_int mb, rocsparse_int nb, rocsparse_int block_dim,
                            const void *alpha, rocsparse_mat_descr descr_A, rocsparse_int nnzb_A,
                            const void *bsr_val_A, const rocsparse_int *bsr_row_ptr_A,
                            const rocsparse_int *bsr_col_ind_A, const void *beta,
                            rocsparse_mat_descr descr_B, rocsparse_int nnzb_B,
                            const void *bsr_val_B, const rocsparse_int *bsr_row_ptr_B,
                            const rocsparse_int *bsr_col_ind_B, rocsparse_mat_descr descr_C,
                            void *bsr_val_C, const rocsparse_int *bsr_row_ptr_C,
                            rocsparse_int *bsr_col_ind_C)
{
    sp_matrix shape;
    TRY(take_bsr_shape(call, type, dir, mb, nb, block_dim, &shape));
    const sp_operand A = SP_OPERAND(descr_A, nnzb_A, bsr_val_A, bsr_row_ptr_A, bsr_col_ind_A);
    const sp_operand B = SP_OPERAND(descr_B, nnzb_B, bsr_val_B, bsr_row_ptr_B, bsr_col_ind_B);
    const sp_operand C = SP_OPERAND(descr_C, 0, bsr_val_C, bsr_row_ptr_C, bsr_col_ind_C);
    return compute_entries(call, &shape, alpha, &A, beta, &B, &C);
}
