#include "entry/bsrmv.h"

#include "check/input.h"
#include "core/descriptors.h"
#include "core/require.h"
#include "multiply/blocks.h"
#include "multiply/mv.h"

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
    TRY(sp_require_vectors(call, trans, alpha, &A, x, beta, y));
    const sp_plan *plan = info ? &info->plans.of[SP_PLAN_BSR_PRODUCT] : NULL;
    TRY(sp_check_input(call, &A, SP_ANY_ORDER));
    return sp_multiply_vector(call, sp_mv_of(call, trans, type, alpha, &A, x, beta, y), plan);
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
    TRY(sp_require_vectors(call, trans, alpha, &A, x, beta, y));

    const sp_mv product = sp_mv_of(call, trans, type, alpha, &A, x, beta, y);
    if (mb == 0 || sp_changes_nothing(&product)) return rocsparse_status_success;
    const sp_block_rows chosen = {
        .count = bsr_mask_ptr ? size_of_mask : mb,
        .mask = sp_int32s(bsr_mask_ptr, (int)A.properties.base),
        .ends = sp_int32s(bsr_end_ptr, (int)A.properties.base),
    };
    if (call->handle->checks_inputs) {
        TRY(sp_refuse_broken_rows(call, &A, chosen.count, bsr_mask_ptr, bsr_end_ptr));
    }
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
    REQUIRE_POSITIVE(call, row_block_dim);
    REQUIRE_POSITIVE(call, col_block_dim);
    TRY(sp_take_blocks(call, type, dir, mb, nb, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind,
                       row_block_dim, col_block_dim, &A));
    REQUIRE_SORTED(call, descr);
    TRY(sp_require_vectors(call, trans, alpha, &A, x, beta, y));
    TRY(sp_check_input(call, &A, SP_ANY_ORDER));
    return sp_multiply_vector(call, sp_mv_of(call, trans, type, alpha, &A, x, beta, y), NULL);
}
