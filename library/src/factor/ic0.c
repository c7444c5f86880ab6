#include "entry/ic0.h"

#include "factor/factor.h"
#include "solve/typed.h"

rocsparse_status sp_csric0_analysis(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                                    rocsparse_int nnz, rocsparse_mat_descr descr,
                                    const void *csr_val, const rocsparse_int *csr_row_ptr,
                                    const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
                                    rocsparse_analysis_policy analysis,
                                    rocsparse_solve_policy solve, void *temp_buffer)
{
    sp_problem problem;
    TRY(sp_take_csr_problem(call, SP_PLAN_CSRIC0, type, rocsparse_operation_none, m, nnz, descr,
                            csr_val, csr_row_ptr, csr_col_ind, info, &problem));
    return sp_typed_analysis(call, &problem, analysis, temp_buffer);
}

rocsparse_status sp_csric0(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                           rocsparse_int nnz, rocsparse_mat_descr descr, void *csr_val,
                           const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                           rocsparse_mat_info info, rocsparse_solve_policy policy,
                           void *temp_buffer)
{
    sp_problem problem;
    TRY(sp_take_csr_problem(call, SP_PLAN_CSRIC0, type, rocsparse_operation_none, m, nnz, descr,
                            csr_val, csr_row_ptr, csr_col_ind, info, &problem));
    return sp_factorise(call, &problem, sp_ic0, info, temp_buffer);
}

rocsparse_status sp_csric0_zero_pivot(sp_call *call, rocsparse_mat_info info,
                                      rocsparse_int *position)
{
    return sp_typed_pivot(call, info, SP_PLAN_CSRIC0, false, position);
}

rocsparse_status sp_csric0_singular_pivot(sp_call *call, rocsparse_mat_info info,
                                          rocsparse_int *position)
{
    return sp_typed_pivot(call, info, SP_PLAN_CSRIC0, true, position);
}

rocsparse_status sp_csric0_clear(sp_call *call, rocsparse_mat_info info)
{
    return sp_typed_clear(call, info, SP_PLAN_CSRIC0);
}

rocsparse_status sp_bsric0_analysis(sp_call *call, rocsparse_datatype type, rocsparse_direction dir,
                                    rocsparse_int mb, rocsparse_int nnzb, rocsparse_mat_descr descr,
                                    const void *bsr_val, const rocsparse_int *bsr_row_ptr,
                                    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
                                    rocsparse_mat_info info, rocsparse_analysis_policy analysis,
                                    rocsparse_solve_policy solve, void *temp_buffer)
{
    sp_problem problem;
    TRY(sp_take_bsr_problem(call, SP_PLAN_BSRIC0, type, dir, rocsparse_operation_none, mb, nnzb,
                            descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, &problem));
    return sp_typed_analysis(call, &problem, analysis, temp_buffer);
}

rocsparse_status sp_bsric0(sp_call *call, rocsparse_datatype type, rocsparse_direction dir,
                           rocsparse_int mb, rocsparse_int nnzb, rocsparse_mat_descr descr,
                           void *bsr_val, const rocsparse_int *bsr_row_ptr,
                           const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
                           rocsparse_mat_info info, rocsparse_solve_policy policy,
                           void *temp_buffer)
{
    sp_problem problem;
    TRY(sp_take_bsr_problem(call, SP_PLAN_BSRIC0, type, dir, rocsparse_operation_none, mb, nnzb,
                            descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, &problem));
    return sp_factorise(call, &problem, sp_ic0, info, temp_buffer);
}

rocsparse_status sp_bsric0_zero_pivot(sp_call *call, rocsparse_mat_info info,
                                      rocsparse_int *position)
{
    return sp_typed_pivot(call, info, SP_PLAN_BSRIC0, false, position);
}

rocsparse_status sp_bsric0_clear(sp_call *call, rocsparse_mat_info info)
{
    return sp_typed_clear(call, info, SP_PLAN_BSRIC0);
}
