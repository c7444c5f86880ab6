/* The typed products with a dense vector. */
#include "check/input.h"
#include "core/hyb_mat.h"
#include "core/require.h"
#include "entry/bsrmv.h"
#include "entry/coomv.h"
#include "entry/csrmv.h"
#include "entry/ellmv.h"
#include "entry/hybmv.h"
#include "multiply/blocks.h"
#include "multiply/mv.h"

static rocsparse_status check_vectors(sp_call *call, rocsparse_operation trans, const void *alpha,
                                      const sp_matrix *A, const void *x, const void *beta,
                                      const void *y)
{
    REQUIRE_POINTER(call, alpha);
    REQUIRE_ARRAY(call, x, A->nnz);
    REQUIRE_POINTER(call, beta);
    REQUIRE_ARRAY(call, y, trans == rocsparse_operation_none ? A->rows : A->cols);
    return rocsparse_status_success;
}

/* The rest of a body, after the matrix. */
static rocsparse_status multiply(sp_call *call, rocsparse_operation trans, const void *alpha,
                                 const sp_matrix *A, const void *x, const void *beta, void *y,
                                 const sp_plan *plan)
{
    TRY(check_vectors(call, trans, alpha, A, x, beta, y));
    TRY(sp_check_input(call, A, SP_ANY_ORDER));
    return sp_multiply_vector(call, sp_mv_of(call, trans, A->value_type, alpha, A, x, beta, y),
                              plan);
}

static rocsparse_status take_csr(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                                 rocsparse_int n, rocsparse_int nnz, rocsparse_mat_descr descr,
                                 const void *csr_val, const rocsparse_int *csr_row_ptr,
                                 const rocsparse_int *csr_col_ind, sp_matrix *A)
{
    REQUIRE_SHAPE(call, m, n, nnz);
    REQUIRE_POINTER(call, descr);
    *A = sp_csr(type, m, n, m && n ? nnz : 0, descr->properties, csr_val, csr_row_ptr, csr_col_ind);
    TRY(sp_require_multipliable(call, A, "descr"));
    REQUIRE_CSR(call, A->nnz, A->nnz, csr_val, csr_row_ptr, csr_col_ind);
    return rocsparse_status_success;
}

rocsparse_status sp_csrmv_analysis(sp_call *call, rocsparse_datatype type,
                                   rocsparse_operation trans, rocsparse_int m, rocsparse_int n,
                                   rocsparse_int nnz, rocsparse_mat_descr descr,
                                   const void *csr_val, const rocsparse_int *csr_row_ptr,
                                   const rocsparse_int *csr_col_ind, rocsparse_mat_info info)
{
    sp_matrix A;
    TRY(take_csr(call, type, m, n, nnz, descr, csr_val, csr_row_ptr, csr_col_ind, &A));
    REQUIRE_POINTER(call, info);
    TRY(sp_check_input(call, &A, SP_ANY_ORDER));
    return sp_plan_mv(call, &A, &info->plans.of[SP_PLAN_CSR_PRODUCT]);
}

rocsparse_status sp_csrmv_clear(sp_call *call, rocsparse_mat_info info)
{
    REQUIRE_POINTER(call, info);
    return sp_clear_plan(call, &info->plans.of[SP_PLAN_CSR_PRODUCT]);
}

rocsparse_status sp_csrmv(sp_call *call, rocsparse_datatype type, rocsparse_operation trans,
                          rocsparse_int m, rocsparse_int n, rocsparse_int nnz, const void *alpha,
                          rocsparse_mat_descr descr, const void *csr_val,
                          const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                          rocsparse_mat_info info, const void *x, const void *beta, void *y)
{
    sp_matrix A;
    TRY(take_csr(call, type, m, n, nnz, descr, csr_val, csr_row_ptr, csr_col_ind, &A));
    const sp_plan *plan = info ? &info->plans.of[SP_PLAN_CSR_PRODUCT] : NULL;
    return multiply(call, trans, alpha, &A, x, beta, y, plan);
}

rocsparse_status sp_coomv(sp_call *call, rocsparse_datatype type, rocsparse_operation trans,
                          rocsparse_int m, rocsparse_int n, rocsparse_int nnz, const void *alpha,
                          rocsparse_mat_descr descr, const void *coo_val,
                          const rocsparse_int *coo_row_ind, const rocsparse_int *coo_col_ind,
                          const void *x, const void *beta, void *y)
{
    REQUIRE_SHAPE(call, m, n, nnz);
    REQUIRE_GENERAL(call, descr);
    const sp_matrix A =
        sp_coo(type, m, n, m && n ? nnz : 0, descr->properties, coo_val, coo_row_ind, coo_col_ind);
    REQUIRE_CSR(call, A.nnz, A.nnz, coo_val, coo_row_ind, coo_col_ind);
    return multiply(call, trans, alpha, &A, x, beta, y, NULL);
}

rocsparse_status sp_ellmv(sp_call *call, rocsparse_datatype type, rocsparse_operation trans,
                          rocsparse_int m, rocsparse_int n, const void *alpha,
                          rocsparse_mat_descr descr, const void *ell_val,
                          const rocsparse_int *ell_col_ind, rocsparse_int ell_width, const void *x,
                          const void *beta, void *y)
{
    REQUIRE_SHAPE(call, m, n, ell_width);
    REQUIRE_GENERAL_SORTED(call, descr);
    const sp_matrix A =
        sp_ell(type, m, n, n ? ell_width : 0, descr->properties, ell_val, ell_col_ind);
    REQUIRE_ARRAY(call, ell_val, A.nnz);
    REQUIRE_ARRAY(call, ell_col_ind, A.nnz);
    return multiply(call, trans, alpha, &A, x, beta, y, NULL);
}

rocsparse_status sp_hybmv(sp_call *call, rocsparse_datatype type, rocsparse_operation trans,
                          const void *alpha, rocsparse_mat_descr descr, rocsparse_hyb_mat hyb,
                          const void *x, const void *beta, void *y)
{
    REQUIRE_POINTER(call, alpha);
    REQUIRE_GENERAL_SORTED(call, descr);
    TRY(sp_require_hyb(call, hyb, type));
    REQUIRE_ARRAY(call, x, hyb->ell_nnz || hyb->coo_nnz);
    REQUIRE_POINTER(call, beta);
    REQUIRE_ARRAY(call, y, trans == rocsparse_operation_none ? hyb->m : hyb->n);

    TRY(sp_check_hyb_input(call, hyb, descr, SP_ANY_ORDER));
    const sp_matrix ell = sp_ell_part(hyb, type, descr->properties);
    sp_mv product = sp_mv_of(call, trans, type, alpha, &ell, x, beta, y);
    TRY(sp_multiply_vector(call, product, NULL));
    product.A = sp_coo_part(hyb, type, descr->properties);
    product.beta = sp_constant(1);
    return sp_multiply_vector(call, product, NULL);
}

static rocsparse_status check_square_blocks(sp_call *call, rocsparse_operation trans,
                                            rocsparse_int nb, rocsparse_int block_dim)
{
    REQUIRE_PLAIN(call, trans);
    REQUIRE_SIZE(call, nb);
    REQUIRE_POSITIVE(call, block_dim);
    return rocsparse_status_success;
}

rocsparse_status sp_bsrmv_analysis(sp_call *call, rocsparse_datatype type, rocsparse_direction dir,
                                   rocsparse_operation trans, rocsparse_int mb, rocsparse_int nb,
                                   rocsparse_int nnzb, rocsparse_mat_descr descr,
                                   const void *bsr_val, const rocsparse_int *bsr_row_ptr,
                                   const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
                                   rocsparse_mat_info info)
{
    sp_matrix A;
    TRY(check_square_blocks(call, trans, nb, block_dim));
    TRY(sp_take_blocks(call, type, dir, mb, nb, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind,
                       block_dim, block_dim, &A));
    REQUIRE_POINTER(call, info);
    TRY(sp_check_input(call, &A, SP_ANY_ORDER));
    return sp_plan_mv(call, &A, &info->plans.of[SP_PLAN_BSR_PRODUCT]);
}

rocsparse_status sp_bsrmv_clear(sp_call *call, rocsparse_mat_info info)
{
    REQUIRE_POINTER(call, info);
    return sp_clear_plan(call, &info->plans.of[SP_PLAN_BSR_PRODUCT]);
}

rocsparse_status sp_bsrmv(sp_call *call, rocsparse_datatype type, rocsparse_direction dir,
                          rocsparse_operation trans, rocsparse_int mb, rocsparse_int nb,
                          rocsparse_int nnzb, const void *alpha, rocsparse_mat_descr descr,
                          const void *bsr_val, const rocsparse_int *bsr_row_ptr,
                          const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
                          rocsparse_mat_info info, const void *x, const void *beta, void *y)
{
    sp_matrix A;
    TRY(check_square_blocks(call, trans, nb, block_dim));
    TRY(sp_take_blocks(call, type, dir, mb, nb, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind,
                       block_dim, block_dim, &A));
    const sp_plan *plan = info ? &info->plans.of[SP_PLAN_BSR_PRODUCT] : NULL;
    return multiply(call, trans, alpha, &A, x, beta, y, plan);
}

rocsparse_status sp_bsrxmv(sp_call *call, rocsparse_datatype type, rocsparse_direction dir,
                           rocsparse_operation trans, rocsparse_int size_of_mask, rocsparse_int mb,
                           rocsparse_int nb, rocsparse_int nnzb, const void *alpha,
                           rocsparse_mat_descr descr, const void *bsr_val,
                           const rocsparse_int *bsr_mask_ptr, const rocsparse_int *bsr_row_ptr,
                           const rocsparse_int *bsr_end_ptr, const rocsparse_int *bsr_col_ind,
                           rocsparse_int block_dim, const void *x, const void *beta, void *y)
{
    sp_matrix A;
    TRY(check_square_blocks(call, trans, nb, block_dim));
    REQUIRE_SIZE(call, size_of_mask);
    TRY(sp_take_blocks(call, type, dir, mb, nb, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind,
                       block_dim, block_dim, &A));
    REQUIRE_SORTED(call, descr);
    REQUIRE(call, block_dim, block_dim > 1, not_implemented, "it must be at least 2");
    REQUIRE_ARRAY(call, bsr_mask_ptr, size_of_mask);
    REQUIRE_ARRAY(call, bsr_end_ptr, A.nnz);
    TRY(check_vectors(call, trans, alpha, &A, x, beta, y));

    const sp_mv product = sp_mv_of(call, trans, type, alpha, &A, x, beta, y);
    if (mb == 0 || sp_changes_nothing(&product)) return rocsparse_status_success;
    const sp_block_rows chosen = {
        .count = bsr_mask_ptr ? size_of_mask : mb,
        .mask = sp_int32s(bsr_mask_ptr, (int)A.properties.base),
        .ends = sp_int32s(bsr_end_ptr, (int)A.properties.base),
    };
    TRY(sp_check_masked_input(call, &A, chosen.count, bsr_mask_ptr, bsr_end_ptr));
    return sp_bsr_mv(call, &product, &chosen);
}

rocsparse_status sp_gebsrmv(sp_call *call, rocsparse_datatype type, rocsparse_direction dir,
                            rocsparse_operation trans, rocsparse_int mb, rocsparse_int nb,
                            rocsparse_int nnzb, const void *alpha, rocsparse_mat_descr descr,
                            const void *bsr_val, const rocsparse_int *bsr_row_ptr,
                            const rocsparse_int *bsr_col_ind, rocsparse_int row_block_dim,
                            rocsparse_int col_block_dim, const void *x, const void *beta, void *y)
{
    sp_matrix A;
    REQUIRE_PLAIN(call, trans);
    REQUIRE_SIZE(call, nb);
    REQUIRE_BLOCK(call, row_block_dim, col_block_dim);
    TRY(sp_take_blocks(call, type, dir, mb, nb, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind,
                       row_block_dim, col_block_dim, &A));
    REQUIRE_SORTED(call, descr);
    return multiply(call, trans, alpha, &A, x, beta, y, NULL);
}
