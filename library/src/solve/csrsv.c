#include "entry/csrsv.h"

#include "check/input.h"
#include "core/require.h"
#include "solve/typed.h"

rocsparse_status sp_csrsv_buffer_size(sp_call *call, rocsparse_datatype type,
                                      rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
                                      rocsparse_mat_descr descr, const void *csr_val,
                                      const rocsparse_int *csr_row_ptr,
                                      const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
                                      size_t *buffer_size)
{
    sp_problem problem;
    TRY(sp_take_csr_problem(call, SP_PLAN_CSRSV, type, trans, m, nnz, descr, csr_val, csr_row_ptr,
                            csr_col_ind, info, &problem));
    return SP_REPLY(call, buffer_size, sp_solve_buffer_size(&problem, true));
}

rocsparse_status sp_csrsv_analysis(sp_call *call, rocsparse_datatype type,
                                   rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
                                   rocsparse_mat_descr descr, const void *csr_val,
                                   const rocsparse_int *csr_row_ptr,
                                   const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
                                   rocsparse_analysis_policy analysis, rocsparse_solve_policy solve,
                                   void *temp_buffer)
{
    sp_problem problem;
    TRY(sp_take_csr_problem(call, SP_PLAN_CSRSV, type, trans, m, nnz, descr, csr_val, csr_row_ptr,
                            csr_col_ind, info, &problem));
    return sp_typed_analysis(call, &problem, analysis, temp_buffer);
}

rocsparse_status sp_csrsv_solve(sp_call *call, rocsparse_datatype type, rocsparse_operation trans,
                                rocsparse_int m, rocsparse_int nnz, const void *alpha,
                                rocsparse_mat_descr descr, const void *csr_val,
                                const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                                rocsparse_mat_info info, const void *x, void *y,
                                rocsparse_solve_policy policy, void *temp_buffer)
{
    sp_problem problem;
    TRY(sp_take_csr_problem(call, SP_PLAN_CSRSV, type, trans, m, nnz, descr, csr_val, csr_row_ptr,
                            csr_col_ind, info, &problem));
    sp_equation equation;
    TRY(sp_take_vectors(call, &problem, alpha, x, y, temp_buffer, &equation));
    return sp_solve(call, &problem, "info", equation, temp_buffer);
}

rocsparse_status sp_csrsv_zero_pivot(sp_call *call, rocsparse_mat_descr descr,
                                     rocsparse_mat_info info, rocsparse_int *position)
{
    return sp_typed_pivot(call, info, SP_PLAN_CSRSV, false, position);
}

rocsparse_status sp_csrsv_clear(sp_call *call, rocsparse_mat_descr descr, rocsparse_mat_info info)
{
    return sp_typed_clear_triangle(call, descr, info, SP_PLAN_CSRSV);
}

/* The stages before the solve read neither alpha nor B, and some programs analyse for one
 * right-hand side before they have any. */
static rocsparse_status check_early_sides(sp_call *call, rocsparse_int nrhs, const void *alpha,
                                          const void *B, rocsparse_int ldb, sp_problem *problem)
{
    REQUIRE_SIZE(call, nrhs);
    REQUIRE_POINTER(call, alpha);
    if (nrhs > 1) REQUIRE_ARRAY(call, B, problem->A.rows);
    REQUIRE_SIZE(call, ldb);
    problem->right_sides = nrhs;
    return rocsparse_status_success;
}

rocsparse_status sp_csrsm_buffer_size(sp_call *call, rocsparse_datatype type,
                                      rocsparse_operation trans_A, rocsparse_operation trans_B,
                                      rocsparse_int m, rocsparse_int nrhs, rocsparse_int nnz,
                                      const void *alpha, rocsparse_mat_descr descr,
                                      const void *csr_val, const rocsparse_int *csr_row_ptr,
                                      const rocsparse_int *csr_col_ind, const void *B,
                                      rocsparse_int ldb, rocsparse_mat_info info,
                                      rocsparse_solve_policy policy, size_t *buffer_size)
{
    sp_problem problem;
    TRY(sp_take_csr_problem(call, SP_PLAN_CSRSM, type, trans_A, m, nnz, descr, csr_val, csr_row_ptr,
                            csr_col_ind, info, &problem));
    TRY(check_early_sides(call, nrhs, alpha, B, ldb, &problem));
    return SP_REPLY(call, buffer_size,
                    sp_solve_buffer_size(&problem, trans_B != rocsparse_operation_none));
}

rocsparse_status sp_csrsm_analysis(sp_call *call, rocsparse_datatype type,
                                   rocsparse_operation trans_A, rocsparse_operation trans_B,
                                   rocsparse_int m, rocsparse_int nrhs, rocsparse_int nnz,
                                   const void *alpha, rocsparse_mat_descr descr,
                                   const void *csr_val, const rocsparse_int *csr_row_ptr,
                                   const rocsparse_int *csr_col_ind, const void *B,
                                   rocsparse_int ldb, rocsparse_mat_info info,
                                   rocsparse_analysis_policy analysis, rocsparse_solve_policy solve,
                                   void *temp_buffer)
{
    sp_problem problem;
    TRY(sp_take_csr_problem(call, SP_PLAN_CSRSM, type, trans_A, m, nnz, descr, csr_val, csr_row_ptr,
                            csr_col_ind, info, &problem));
    TRY(check_early_sides(call, nrhs, alpha, B, ldb, &problem));
    return sp_typed_analysis(call, &problem, analysis, temp_buffer);
}

rocsparse_status sp_csrsm_solve(sp_call *call, rocsparse_datatype type, rocsparse_operation trans_A,
                                rocsparse_operation trans_B, rocsparse_int m, rocsparse_int nrhs,
                                rocsparse_int nnz, const void *alpha, rocsparse_mat_descr descr,
                                const void *csr_val, const rocsparse_int *csr_row_ptr,
                                const rocsparse_int *csr_col_ind, void *B, rocsparse_int ldb,
                                rocsparse_mat_info info, rocsparse_solve_policy policy,
                                void *temp_buffer)
{
    sp_problem problem;
    TRY(sp_take_csr_problem(call, SP_PLAN_CSRSM, type, trans_A, m, nnz, descr, csr_val, csr_row_ptr,
                            csr_col_ind, info, &problem));
    TRY(check_early_sides(call, nrhs, alpha, B, ldb, &problem));
    sp_sides sides;
    TRY(sp_take_sides(call, &problem, trans_B, B, "B", ldb, "ldb", &sides));
    REQUIRE_ARRAY(call, temp_buffer, (int64_t)m * nrhs);
    TRY(sp_check_input(call, &problem.A, SP_SORTED));
    const sp_equation equation = {alpha, type, sides, sides,
                                  trans_B == rocsparse_operation_conjugate_transpose};
    return sp_solve(call, &problem, "info", equation, temp_buffer);
}

rocsparse_status sp_csrsm_zero_pivot(sp_call *call, rocsparse_mat_info info,
                                     rocsparse_int *position)
{
    return sp_typed_pivot(call, info, SP_PLAN_CSRSV, false, position);
}

rocsparse_status sp_csrsm_clear(sp_call *call, rocsparse_mat_info info)
{
    return sp_typed_clear(call, info, SP_PLAN_CSRSM);
}
