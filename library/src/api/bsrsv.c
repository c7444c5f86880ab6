#include "api/generated/bsrsv.h"

#include "api/support/require.h"
#include "api/support/triangular.h"

static rocsparse_status take_bsrsv_problem(
    sp_call *call, rocsparse_datatype type, rocsparse_direction dir, rocsparse_operation trans,
    rocsparse_int mb, rocsparse_int nnzb, rocsparse_mat_descr descr, const void *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, sp_problem *problem)
{
    REQUIRE(call, trans, trans != rocsparse_operation_conjugate_transpose, not_implemented,
            "only a plain transpose is supported");
    return sp_take_bsr_problem(call, SP_PLAN_BSRSV, type, dir, trans, mb, nnzb, descr, bsr_val,
                               bsr_row_ptr, bsr_col_ind, block_dim, info, problem);
}

rocsparse_status sp_bsrsv_buffer_size(sp_call *call, rocsparse_datatype type,
                                      rocsparse_direction dir, rocsparse_operation trans,
                                      rocsparse_int mb, rocsparse_int nnzb,
                                      rocsparse_mat_descr descr, const void *bsr_val,
                                      const rocsparse_int *bsr_row_ptr,
                                      const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
                                      rocsparse_mat_info info, size_t *buffer_size)
{
    sp_problem problem;
    TRY(take_bsrsv_problem(call, type, dir, trans, mb, nnzb, descr, bsr_val, bsr_row_ptr,
                           bsr_col_ind, block_dim, info, &problem));
    return SP_REPLY(call, buffer_size, sp_vector_buffer_size(&problem.A));
}

rocsparse_status sp_bsrsv_analysis(sp_call *call, rocsparse_datatype type, rocsparse_direction dir,
                                   rocsparse_operation trans, rocsparse_int mb, rocsparse_int nnzb,
                                   rocsparse_mat_descr descr, const void *bsr_val,
                                   const rocsparse_int *bsr_row_ptr,
                                   const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
                                   rocsparse_mat_info info, rocsparse_analysis_policy analysis,
                                   rocsparse_solve_policy solve, void *temp_buffer)
{
    sp_problem problem;
    TRY(take_bsrsv_problem(call, type, dir, trans, mb, nnzb, descr, bsr_val, bsr_row_ptr,
                           bsr_col_ind, block_dim, info, &problem));
    return sp_check_and_analyse(call, &problem, analysis, temp_buffer);
}

rocsparse_status sp_bsrsv_solve(sp_call *call, rocsparse_datatype type, rocsparse_direction dir,
                                rocsparse_operation trans, rocsparse_int mb, rocsparse_int nnzb,
                                const void *alpha, rocsparse_mat_descr descr, const void *bsr_val,
                                const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind,
                                rocsparse_int block_dim, rocsparse_mat_info info, const void *x,
                                void *y, rocsparse_solve_policy policy, void *temp_buffer)
{
    sp_problem problem;
    TRY(take_bsrsv_problem(call, type, dir, trans, mb, nnzb, descr, bsr_val, bsr_row_ptr,
                           bsr_col_ind, block_dim, info, &problem));
    sp_equation equation;
    TRY(sp_take_vector_equation(call, &problem, alpha, x, y, &equation));
    TRY(sp_require_ready(call, &problem, temp_buffer));
    return sp_solve(call, &problem, equation, temp_buffer);
}

rocsparse_status sp_bsrsv_zero_pivot(sp_call *call, rocsparse_mat_info info,
                                     rocsparse_int *position)
{
    return sp_reply_zero_pivot(call, SP_PLAN_BSRSV, info, position);
}

rocsparse_status sp_bsrsv_clear(sp_call *call, rocsparse_mat_info info)
{
    REQUIRE_POINTER(call, info);
    return sp_clear_family(call, &info->plans, SP_PLAN_BSRSV);
}

static rocsparse_status take_bsrsm_problem(
    sp_call *call, rocsparse_datatype type, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_int mb, rocsparse_int nrhs, rocsparse_int nnzb, rocsparse_mat_descr descr,
    const void *bsr_val, const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind,
    rocsparse_int block_dim, rocsparse_mat_info info, sp_problem *problem)
{
    REQUIRE_SIZE(call, nrhs);
    TRY(sp_take_bsr_problem(call, SP_PLAN_BSRSM, type, dir, trans_A, mb, nnzb, descr, bsr_val,
                            bsr_row_ptr, bsr_col_ind, block_dim, info, problem));
    problem->right_sides = nrhs;
    return rocsparse_status_success;
}

rocsparse_status sp_bsrsm_buffer_size(sp_call *call, rocsparse_datatype type,
                                      rocsparse_direction dir, rocsparse_operation trans_A,
                                      rocsparse_operation trans_X, rocsparse_int mb,
                                      rocsparse_int nrhs, rocsparse_int nnzb,
                                      rocsparse_mat_descr descr, const void *bsr_val,
                                      const rocsparse_int *bsr_row_ptr,
                                      const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
                                      rocsparse_mat_info info, size_t *buffer_size)
{
    sp_problem problem;
    TRY(take_bsrsm_problem(call, type, dir, trans_A, mb, nrhs, nnzb, descr, bsr_val, bsr_row_ptr,
                           bsr_col_ind, block_dim, info, &problem));
    const bool are_row_major = trans_X != rocsparse_operation_none;
    return SP_REPLY(call, buffer_size, sp_solve_buffer_size(&problem, are_row_major));
}

rocsparse_status sp_bsrsm_analysis(sp_call *call, rocsparse_datatype type, rocsparse_direction dir,
                                   rocsparse_operation trans_A, rocsparse_operation trans_X,
                                   rocsparse_int mb, rocsparse_int nrhs, rocsparse_int nnzb,
                                   rocsparse_mat_descr descr, const void *bsr_val,
                                   const rocsparse_int *bsr_row_ptr,
                                   const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
                                   rocsparse_mat_info info, rocsparse_analysis_policy analysis,
                                   rocsparse_solve_policy solve, void *temp_buffer)
{
    sp_problem problem;
    TRY(take_bsrsm_problem(call, type, dir, trans_A, mb, nrhs, nnzb, descr, bsr_val, bsr_row_ptr,
                           bsr_col_ind, block_dim, info, &problem));
    return sp_check_and_analyse(call, &problem, analysis, temp_buffer);
}

rocsparse_status sp_bsrsm_solve(sp_call *call, rocsparse_datatype type, rocsparse_direction dir,
                                rocsparse_operation trans_A, rocsparse_operation trans_X,
                                rocsparse_int mb, rocsparse_int nrhs, rocsparse_int nnzb,
                                const void *alpha, rocsparse_mat_descr descr, const void *bsr_val,
                                const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind,
                                rocsparse_int block_dim, rocsparse_mat_info info, const void *B,
                                rocsparse_int ldb, void *X, rocsparse_int ldx,
                                rocsparse_solve_policy policy, void *temp_buffer)
{
    sp_problem problem;
    TRY(take_bsrsm_problem(call, type, dir, trans_A, mb, nrhs, nnzb, descr, bsr_val, bsr_row_ptr,
                           bsr_col_ind, block_dim, info, &problem));
    REQUIRE_POINTER(call, alpha);
    const bool are_row_major = trans_X != rocsparse_operation_none;
    const sp_equation equation = {
        .alpha = alpha,
        .alpha_type = type,
        .B = {(void *)B, ldb, are_row_major, 0},
        .X = {X, ldx, are_row_major, 0},
        .conjugates_B = trans_X == rocsparse_operation_conjugate_transpose,
    };
    TRY(sp_require_sides(call, &problem, equation.B, "B", "ldb"));
    TRY(sp_require_sides(call, &problem, equation.X, "X", "ldx"));
    TRY(sp_require_ready(call, &problem, temp_buffer));
    return sp_solve(call, &problem, equation, temp_buffer);
}

rocsparse_status sp_bsrsm_zero_pivot(sp_call *call, rocsparse_mat_info info,
                                     rocsparse_int *position)
{
    return sp_reply_zero_pivot(call, SP_PLAN_BSRSM, info, position);
}

rocsparse_status sp_bsrsm_clear(sp_call *call, rocsparse_mat_info info)
{
    REQUIRE_POINTER(call, info);
    return sp_clear_family(call, &info->plans, SP_PLAN_BSRSM);
}
