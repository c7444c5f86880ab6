/* y = alpha * A * x + beta * y, for a matrix A of blocks. */
#include "api/generated/bsrmv.h"

#include "api/support/require.h"
#include "spmv/mv.h"
#include "validate/input.h"

/* The caller checks the size of a block, which the routines name differently. */
static rocsparse_status take_matrix(sp_call *call, rocsparse_datatype type, rocsparse_direction dir,
                                    rocsparse_operation trans, rocsparse_int mb, rocsparse_int nb,
                                    rocsparse_int nnzb, rocsparse_mat_descr descr,
                                    const void *bsr_val, const rocsparse_int *bsr_row_ptr,
                                    const rocsparse_int *bsr_col_ind, rocsparse_int block_rows,
                                    rocsparse_int block_cols, sp_matrix *A)
{
    REQUIRE_SIZE(call, mb);
    REQUIRE_SIZE(call, nb);
    REQUIRE_SIZE(call, nnzb);
    REQUIRE_POINTER(call, descr);

    /* A matrix with no rows or no columns has no blocks, whatever its count says. */
    const rocsparse_int blocks = mb > 0 && nb > 0 ? nnzb : 0;
    REQUIRE_ARRAY(call, bsr_val, blocks);
    REQUIRE_ARRAY(call, bsr_row_ptr, blocks);
    REQUIRE_ARRAY(call, bsr_col_ind, blocks);
    REQUIRE_PLAIN(call, trans);

    *A = sp_csr(type, mb, nb, blocks, descr->properties, bsr_val, bsr_row_ptr, bsr_col_ind);
    *A = sp_with_blocks(*A, dir, block_rows, block_cols);
    return sp_require_properties(call, A->properties, "descr", SP_MUST_BE_GENERAL);
}

static rocsparse_status take_product(sp_call *call, const void *alpha, const sp_matrix *A,
                                     const void *x, const void *beta, void *y, sp_mv *product)
{
    REQUIRE_POINTER(call, alpha);
    REQUIRE_ARRAY(call, x, A->nnz);
    REQUIRE_POINTER(call, beta);
    REQUIRE_ARRAY(call, y, A->rows);
    *product = sp_mv_of(rocsparse_operation_none, sp_pointer_scalar(call, A->value_type, alpha), A,
                        x, sp_pointer_scalar(call, A->value_type, beta), y);
    return rocsparse_status_success;
}

rocsparse_status sp_bsrmv(sp_call *call, rocsparse_datatype type, rocsparse_direction dir,
                          rocsparse_operation trans, rocsparse_int mb, rocsparse_int nb,
                          rocsparse_int nnzb, const void *alpha, rocsparse_mat_descr descr,
                          const void *bsr_val, const rocsparse_int *bsr_row_ptr,
                          const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
                          rocsparse_mat_info info, const void *x, const void *beta, void *y)
{
    sp_matrix A;
    sp_mv product;
    REQUIRE_BLOCK_DIM(call, block_dim);
    TRY(take_matrix(call, type, dir, trans, mb, nb, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind,
                    block_dim, block_dim, &A));
    TRY(take_product(call, alpha, &A, x, beta, y, &product));
    TRY(sp_check_input(call, &A, SP_ANY_ORDER));
    return sp_multiply_vector(call, product, info ? &info->plans.of[SP_PLAN_BSR_PRODUCT] : NULL);
}

rocsparse_status sp_bsrmv_analysis(sp_call *call, rocsparse_datatype type, rocsparse_direction dir,
                                   rocsparse_operation trans, rocsparse_int mb, rocsparse_int nb,
                                   rocsparse_int nnzb, rocsparse_mat_descr descr,
                                   const void *bsr_val, const rocsparse_int *bsr_row_ptr,
                                   const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
                                   rocsparse_mat_info info)
{
    sp_matrix A;
    REQUIRE_BLOCK_DIM(call, block_dim);
    REQUIRE_POINTER(call, info);
    TRY(take_matrix(call, type, dir, trans, mb, nb, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind,
                    block_dim, block_dim, &A));
    TRY(sp_check_input(call, &A, SP_ANY_ORDER));
    return sp_plan_mv(call, &A, &info->plans.of[SP_PLAN_BSR_PRODUCT]);
}

rocsparse_status sp_bsrmv_clear(sp_call *call, rocsparse_mat_info info)
{
    REQUIRE_POINTER(call, info);
    return sp_clear_plan(call, &info->plans.of[SP_PLAN_BSR_PRODUCT]);
}

rocsparse_status sp_bsrmv_ex(sp_call *call, rocsparse_datatype type, rocsparse_direction dir,
                             rocsparse_operation trans, rocsparse_int mb, rocsparse_int nb,
                             rocsparse_int nnzb, const void *alpha, rocsparse_mat_descr descr,
                             const void *bsr_val, const rocsparse_int *bsr_row_ptr,
                             const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
                             rocsparse_mat_info info, const void *x, const void *beta, void *y)
{
    return sp_bsrmv(call, type, dir, trans, mb, nb, nnzb, alpha, descr, bsr_val, bsr_row_ptr,
                    bsr_col_ind, block_dim, info, x, beta, y);
}

rocsparse_status sp_bsrmv_ex_analysis(sp_call *call, rocsparse_datatype type,
                                      rocsparse_direction dir, rocsparse_operation trans,
                                      rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
                                      rocsparse_mat_descr descr, const void *bsr_val,
                                      const rocsparse_int *bsr_row_ptr,
                                      const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
                                      rocsparse_mat_info info)
{
    return sp_bsrmv_analysis(call, type, dir, trans, mb, nb, nnzb, descr, bsr_val, bsr_row_ptr,
                             bsr_col_ind, block_dim, info);
}

rocsparse_status sp_bsrmv_ex_clear(sp_call *call, rocsparse_mat_info info)
{
    return sp_bsrmv_clear(call, info);
}

rocsparse_status sp_gebsrmv(sp_call *call, rocsparse_datatype type, rocsparse_direction dir,
                            rocsparse_operation trans, rocsparse_int mb, rocsparse_int nb,
                            rocsparse_int nnzb, const void *alpha, rocsparse_mat_descr descr,
                            const void *bsr_val, const rocsparse_int *bsr_row_ptr,
                            const rocsparse_int *bsr_col_ind, rocsparse_int row_block_dim,
                            rocsparse_int col_block_dim, const void *x, const void *beta, void *y)
{
    sp_matrix A;
    sp_mv product;
    REQUIRE_BLOCK_DIM(call, row_block_dim);
    REQUIRE_BLOCK_DIM(call, col_block_dim);
    TRY(take_matrix(call, type, dir, trans, mb, nb, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind,
                    row_block_dim, col_block_dim, &A));
    TRY(sp_require_properties(call, A.properties, "descr", SP_MUST_BE_SORTED));
    TRY(take_product(call, alpha, &A, x, beta, y, &product));
    TRY(sp_check_input(call, &A, SP_ANY_ORDER));
    return sp_multiply_vector(call, product, NULL);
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
    sp_mv product;
    REQUIRE_SIZE(call, size_of_mask);
    REQUIRE_BLOCK_DIM(call, block_dim);
    TRY(take_matrix(call, type, dir, trans, mb, nb, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind,
                    block_dim, block_dim, &A));
    TRY(sp_require_properties(call, A.properties, "descr", SP_MUST_BE_SORTED));
    REQUIRE(call, block_dim, block_dim > 1, not_implemented, "it must be at least 2");
    REQUIRE_ARRAY(call, bsr_mask_ptr, size_of_mask);
    REQUIRE_ARRAY(call, bsr_end_ptr, A.nnz);
    TRY(take_product(call, alpha, &A, x, beta, y, &product));
    if (mb == 0 || sp_changes_nothing(&product)) return rocsparse_status_success;

    /* No mask stands for all the rows. */
    const sp_block_rows chosen = {
        .count = bsr_mask_ptr ? size_of_mask : mb,
        .mask = sp_ints(bsr_mask_ptr, (int)A.properties.base),
        .ends = sp_ints(bsr_end_ptr, (int)A.properties.base),
    };
    TRY(sp_check_masked_input(call, &A, chosen.count, bsr_mask_ptr, bsr_end_ptr));
    return sp_bsr_mv(call, &product, &chosen);
}
