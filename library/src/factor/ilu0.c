#include "entry/ilu0.h"

#include "check/input.h"
#include "factor/factor.h"
#include "solve/typed.h"

rocsparse_status sp_csrilu0_buffer_size(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                                        rocsparse_int nnz, rocsparse_mat_descr descr,
                                        const void *csr_val, const rocsparse_int *csr_row_ptr,
                                        const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
                                        size_t *buffer_size)
{
    sp_problem problem;
    TRY(sp_take_csr_problem(call, SP_PLAN_CSR_ILU, type, rocsparse_operation_none, m, nnz, descr,
                            csr_val, csr_row_ptr, csr_col_ind, info, &problem));
    return sp_typed_buffer_size(call, &problem, true, buffer_size);
}

rocsparse_status sp_csrilu0_analysis(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                                     rocsparse_int nnz, rocsparse_mat_descr descr,
                                     const void *csr_val, const rocsparse_int *csr_row_ptr,
                                     const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
                                     rocsparse_analysis_policy analysis,
                                     rocsparse_solve_policy solve, void *temp_buffer)
{
    sp_problem problem;
    TRY(sp_take_csr_problem(call, SP_PLAN_CSR_ILU, type, rocsparse_operation_none, m, nnz, descr,
                            csr_val, csr_row_ptr, csr_col_ind, info, &problem));
    return sp_typed_analysis(call, &problem, analysis, temp_buffer);
}

rocsparse_status sp_csrilu0(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                            rocsparse_int nnz, rocsparse_mat_descr descr, void *csr_val,
                            const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                            rocsparse_mat_info info, rocsparse_solve_policy policy,
                            void *temp_buffer)
{
    sp_problem problem;
    TRY(sp_take_csr_problem(call, SP_PLAN_CSR_ILU, type, rocsparse_operation_none, m, nnz, descr,
                            csr_val, csr_row_ptr, csr_col_ind, info, &problem));
    TRY(sp_check_input(call, &problem.A, SP_SORTED));
    return sp_factorise(call, &problem, sp_ilu0, info, temp_buffer);
}

rocsparse_status sp_csrilu0_zero_pivot(sp_call *call, rocsparse_mat_info info,
                                       rocsparse_int *position)
{
    return sp_factor_pivot(call, info, SP_PLAN_CSR_ILU, false, position);
}

rocsparse_status sp_csrilu0_singular_pivot(sp_call *call, rocsparse_mat_info info,
                                           rocsparse_int *position)
{
    return sp_factor_pivot(call, info, SP_PLAN_CSR_ILU, true, position);
}

rocsparse_status sp_csrilu0_set_tolerance(sp_call *call, rocsparse_mat_info info, double tolerance)
{
    return sp_set_singular_tolerance(call, info, tolerance);
}

rocsparse_status sp_csrilu0_get_tolerance(sp_call *call, rocsparse_mat_info info, double *tolerance)
{
    return sp_get_singular_tolerance(call, info, tolerance);
}

rocsparse_status sp_csrilu0_numeric_boost(sp_call *call, rocsparse_datatype type,
                                          rocsparse_mat_info info, int enable_boost,
                                          const void *boost_tol, const void *boost_val)
{
    return sp_set_boost(call, info, enable_boost, sp_real_part_type(type), boost_tol, type,
                        boost_val);
}

rocsparse_status sp_dscsrilu0_numeric_boost(sp_call *call, rocsparse_mat_info info,
                                            int enable_boost, const double *boost_tol,
                                            const float *boost_val)
{
    return sp_set_boost(call, info, enable_boost, rocsparse_datatype_f64_r, boost_tol,
                        rocsparse_datatype_f32_r, boost_val);
}

rocsparse_status sp_dccsrilu0_numeric_boost(sp_call *call, rocsparse_mat_info info,
                                            int enable_boost, const double *boost_tol,
                                            const rocsparse_float_complex *boost_val)
{
    return sp_set_boost(call, info, enable_boost, rocsparse_datatype_f64_r, boost_tol,
                        rocsparse_datatype_f32_c, boost_val);
}

rocsparse_status sp_csrilu0_clear(sp_call *call, rocsparse_mat_info info)
{
    return sp_typed_clear(call, info, SP_PLAN_CSR_ILU);
}

rocsparse_status sp_bsrilu0_buffer_size(sp_call *call, rocsparse_datatype type,
                                        rocsparse_direction dir, rocsparse_int mb,
                                        rocsparse_int nnzb, rocsparse_mat_descr descr,
                                        const void *bsr_val, const rocsparse_int *bsr_row_ptr,
                                        const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
                                        rocsparse_mat_info info, size_t *buffer_size)
{
    sp_problem problem;
    TRY(sp_take_bsr_problem(call, SP_PLAN_BSR_ILU, type, dir, rocsparse_operation_none, mb, nnzb,
                            descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, &problem));
    return sp_typed_buffer_size(call, &problem, true, buffer_size);
}

rocsparse_status sp_bsrilu0_analysis(sp_call *call, rocsparse_datatype type,
                                     rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
                                     rocsparse_mat_descr descr, const void *bsr_val,
                                     const rocsparse_int *bsr_row_ptr,
                                     const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
                                     rocsparse_mat_info info, rocsparse_analysis_policy analysis,
                                     rocsparse_solve_policy solve, void *temp_buffer)
{
    sp_problem problem;
    TRY(sp_take_bsr_problem(call, SP_PLAN_BSR_ILU, type, dir, rocsparse_operation_none, mb, nnzb,
                            descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, &problem));
    return sp_typed_analysis(call, &problem, analysis, temp_buffer);
}

rocsparse_status sp_bsrilu0(sp_call *call, rocsparse_datatype type, rocsparse_direction dir,
                            rocsparse_int mb, rocsparse_int nnzb, rocsparse_mat_descr descr,
                            void *bsr_val, const rocsparse_int *bsr_row_ptr,
                            const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
                            rocsparse_mat_info info, rocsparse_solve_policy policy,
                            void *temp_buffer)
{
    sp_problem problem;
    TRY(sp_take_bsr_problem(call, SP_PLAN_BSR_ILU, type, dir, rocsparse_operation_none, mb, nnzb,
                            descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, &problem));
    TRY(sp_check_input(call, &problem.A, SP_SORTED));
    return sp_factorise(call, &problem, sp_ilu0, info, temp_buffer);
}

rocsparse_status sp_bsrilu0_zero_pivot(sp_call *call, rocsparse_mat_info info,
                                       rocsparse_int *position)
{
    return sp_factor_pivot(call, info, SP_PLAN_BSR_ILU, false, position);
}

rocsparse_status sp_bsrilu0_numeric_boost(sp_call *call, rocsparse_datatype type,
                                          rocsparse_mat_info info, int enable_boost,
                                          const void *boost_tol, const void *boost_val)
{
    return sp_set_boost(call, info, enable_boost, sp_real_part_type(type), boost_tol, type,
                        boost_val);
}

rocsparse_status sp_dsbsrilu0_numeric_boost(sp_call *call, rocsparse_mat_info info,
                                            int enable_boost, const double *boost_tol,
                                            const float *boost_val)
{
    return sp_set_boost(call, info, enable_boost, rocsparse_datatype_f64_r, boost_tol,
                        rocsparse_datatype_f32_r, boost_val);
}

rocsparse_status sp_dcbsrilu0_numeric_boost(sp_call *call, rocsparse_mat_info info,
                                            int enable_boost, const double *boost_tol,
                                            const rocsparse_float_complex *boost_val)
{
    return sp_set_boost(call, info, enable_boost, rocsparse_datatype_f64_r, boost_tol,
                        rocsparse_datatype_f32_c, boost_val);
}

rocsparse_status sp_bsrilu0_clear(sp_call *call, rocsparse_mat_info info)
{
    return sp_typed_clear(call, info, SP_PLAN_BSR_ILU);
}
