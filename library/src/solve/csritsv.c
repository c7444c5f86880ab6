#include "entry/csritsv.h"

#include "core/require.h"
#include "solve/typed.h"

rocsparse_status sp_csritsv_buffer_size(sp_call *call, rocsparse_datatype type,
                                        rocsparse_operation trans, rocsparse_int m,
                                        rocsparse_int nnz, rocsparse_mat_descr descr,
                                        const void *csr_val, const rocsparse_int *csr_row_ptr,
                                        const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
                                        size_t *buffer_size)
{
    sp_problem problem;
    TRY(sp_take_csr_problem(call, SP_PLAN_CSRITSV, type, trans, m, nnz, descr, csr_val, csr_row_ptr,
                            csr_col_ind, info, &problem));
    return SP_REPLY(call, buffer_size, sp_solve_buffer_size(&problem, true));
}

rocsparse_status sp_csritsv_analysis(sp_call *call, rocsparse_datatype type,
                                     rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
                                     rocsparse_mat_descr descr, const void *csr_val,
                                     const rocsparse_int *csr_row_ptr,
                                     const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
                                     rocsparse_analysis_policy analysis,
                                     rocsparse_solve_policy solve, void *temp_buffer)
{
    sp_problem problem;
    TRY(sp_take_csr_problem(call, SP_PLAN_CSRITSV, type, trans, m, nnz, descr, csr_val, csr_row_ptr,
                            csr_col_ind, info, &problem));
    return sp_typed_analysis(call, &problem, analysis, temp_buffer);
}

rocsparse_status sp_csritsv_solve_ex(sp_call *call, rocsparse_datatype type,
                                     rocsparse_int *host_nmaxiter, rocsparse_int host_nfreeiter,
                                     const void *host_tol, void *host_history,
                                     rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
                                     const void *alpha, rocsparse_mat_descr descr,
                                     const void *csr_val, const rocsparse_int *csr_row_ptr,
                                     const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
                                     const void *x, void *y, rocsparse_solve_policy policy,
                                     void *temp_buffer)
{
    REQUIRE_POINTER(call, host_nmaxiter);
    REQUIRE_SIZE(call, host_nfreeiter);
    sp_problem problem;
    TRY(sp_take_csr_problem(call, SP_PLAN_CSRITSV, type, trans, m, nnz, descr, csr_val, csr_row_ptr,
                            csr_col_ind, info, &problem));
    sp_equation equation;
    TRY(sp_take_vectors(call, &problem, alpha, x, y, temp_buffer, &equation));
    const sp_iteration iteration = {host_nmaxiter, host_nfreeiter, host_tol, host_history};
    return sp_iterate(call, &problem, "info", equation, iteration, temp_buffer);
}

rocsparse_status sp_csritsv_solve(sp_call *call, rocsparse_datatype type,
                                  rocsparse_int *host_nmaxiter, const void *host_tol,
                                  void *host_history, rocsparse_operation trans, rocsparse_int m,
                                  rocsparse_int nnz, const void *alpha, rocsparse_mat_descr descr,
                                  const void *csr_val, const rocsparse_int *csr_row_ptr,
                                  const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
                                  const void *x, void *y, rocsparse_solve_policy policy,
                                  void *temp_buffer)
{
    return sp_csritsv_solve_ex(call, type, host_nmaxiter, 0, host_tol, host_history, trans, m, nnz,
                               alpha, descr, csr_val, csr_row_ptr, csr_col_ind, info, x, y, policy,
                               temp_buffer);
}

rocsparse_status sp_csritsv_clear(sp_call *call, rocsparse_mat_descr descr, rocsparse_mat_info info)
{
    return sp_typed_clear_triangle(call, descr, info, SP_PLAN_CSRITSV);
}
