#include "entry/bsrsv.h"

#include "check/input.h"
#include "core/require.h"
#include "solve/typed.h"

rocsparse_status sp_bsrsv_buffer_size(sp_call *call, rocsparse_datatype type,
                                      rocsparse_direction dir, rocsparse_operation trans,
                                      rocsparse_int mb, rocsparse_int nnzb,
                                      rocsparse_mat_descr descr, const void *bsr_val,
                                      const rocsparse_int *bsr_row_ptr,
                                      const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
                                      rocsparse_mat_info info, size_t *buffer_size)
{
    sp_problem problem;
    TRY(sp_take_bsr_problem(call, SP_PLAN_BSRSV, type, dir, trans, mb, nnzb, descr, bsr_val,
                            bsr_row_ptr, bsr_col_ind, block_dim, info, &problem));
    return SP_REPLY(call, buffer_size, sp_solve_buffer_size(&problem, true));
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
    TRY(sp_take_bsr_problem(call, SP_PLAN_BSRSV, type, dir, trans, mb, nnzb, descr, bsr_val,
                            bsr_row_ptr, bsr_col_ind, block_dim, info, &problem));
    return sp_typed_analysis(call, &problem, analysis, temp_buffer);
}

rocsparse_status sp_bsrsv_solve(sp_call *call, rocsparse_datatype type, rocsparse_direction dir,
                                rocsparse_operation trans, rocsparse_int mb, rocsparse_int nnzb,
                                const void *alpha, rocsparse_mat_descr descr, const void *bsr_val,
                                const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind,
                                rocsparse_int block_dim, rocsparse_mat_info info, const void *x,
                                void *y, rocsparse_solve_policy policy, void *temp_buffer)
{
    sp_problem problem;
    TRY(sp_take_bsr_problem(call, SP_PLAN_BSRSV, type, dir, trans, mb, nnzb, descr, bsr_val,
                            bsr_row_ptr, bsr_col_ind, block_dim, info, &problem));
    sp_equation equation;
    TRY(sp_take_vectors(call, &problem, alpha, x, y, temp_buffer, &equation));
    return sp_solve(call, &problem, "info", equation, temp_buffer);
}

rocsparse_status sp_bsrsv_clear(sp_call *call, rocsparse_mat_info info)
{
    return sp_typed_clear(call, info, SP_PLAN_BSRSV);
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
    TRY(sp_take_bsr_problem(call, SP_PLAN_BSRSM, type, dir, trans_A, mb, nnzb, descr, bsr_val,
                            bsr_row_ptr, bsr_col_ind, block_dim, info, &problem));
    REQUIRE_SIZE(call, nrhs);
    problem.right_sides = nrhs;
    return SP_REPLY(call, buffer_size,
                    sp_solve_buffer_size(&problem, trans_X != rocsparse_operation_none));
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
    TRY(sp_take_bsr_problem(call, SP_PLAN_BSRSM, type, dir, trans_A, mb, nnzb, descr, bsr_val,
                            bsr_row_ptr, bsr_col_ind, block_dim, info, &problem));
    REQUIRE_SIZE(call, nrhs);
    problem.right_sides = nrhs;
    return sp_typed_analysis(call, &problem, analysis, temp_buffer);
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
    TRY(sp_take_bsr_problem(call, SP_PLAN_BSRSM, type, dir, trans_A, mb, nnzb, descr, bsr_val,
                            bsr_row_ptr, bsr_col_ind, block_dim, info, &problem));
    REQUIRE_SIZE(call, nrhs);
    problem.right_sides = nrhs;
    REQUIRE_POINTER(call, alpha);
    sp_equation equation = {alpha, type,
                            .conjugates_B = trans_X == rocsparse_operation_conjugate_transpose};
    TRY(sp_take_sides(call, &problem, trans_X, B, "B", ldb, "ldb", &equation.B));
    TRY(sp_take_sides(call, &problem, trans_X, X, "X", ldx, "ldx", &equation.X));
    REQUIRE_ARRAY(call, temp_buffer, (int64_t)mb * nrhs);
    TRY(sp_check_input(call, &problem.A, SP_SORTED));
    return sp_solve(call, &problem, "info", equation, temp_buffer);
}

rocsparse_status sp_bsrsm_clear(sp_call *call, rocsparse_mat_info info)
{
    return sp_typed_clear(call, info, SP_PLAN_BSRSM);
}
