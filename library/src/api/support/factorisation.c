#include "api/support/factorisation.h"

#include "api/support/require.h"
#include "factor/factor.h"
#include "validate/input.h"

void sp_use_lower_triangle(sp_problem *problem)
{
    problem->A.properties.fill = rocsparse_fill_mode_lower;
    problem->A.properties.diagonal = rocsparse_diag_type_non_unit;
}

rocsparse_status sp_take_csr_factorisation(sp_call *call, sp_plan_kind family,
                                           rocsparse_datatype type, rocsparse_int m,
                                           rocsparse_int nnz, rocsparse_mat_descr descr,
                                           const void *csr_val, const rocsparse_int *csr_row_ptr,
                                           const rocsparse_int *csr_col_ind,
                                           rocsparse_mat_info info, sp_problem *problem)
{
    TRY(sp_take_csr_problem(call, family, type, rocsparse_operation_none, m, nnz, descr, csr_val,
                            csr_row_ptr, csr_col_ind, info, problem));
    sp_use_lower_triangle(problem);
    return rocsparse_status_success;
}

rocsparse_status sp_take_bsr_factorisation(
    sp_call *call, sp_plan_kind family, rocsparse_datatype type, rocsparse_direction dir,
    rocsparse_int mb, rocsparse_int nnzb, rocsparse_mat_descr descr, const void *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, sp_problem *problem)
{
    TRY(sp_take_bsr_problem(call, family, type, dir, rocsparse_operation_none, mb, nnzb, descr,
                            bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, problem));
    sp_use_lower_triangle(problem);
    return rocsparse_status_success;
}

rocsparse_status sp_check_and_factorise(sp_call *call, const sp_problem *problem,
                                        const sp_pivot_rules *rules, void *temp_buffer)
{
    TRY(sp_check_input(call, &problem->A, SP_ANY_ORDER));
    REQUIRE_ARRAY(call, temp_buffer, problem->A.rows);
    TRY(sp_require_analysis(call, problem, "info"));
    const bool is_lu = problem->family == SP_PLAN_CSRILU0 || problem->family == SP_PLAN_BSRILU0;
    const sp_factor_settings settings = {
        .method = is_lu ? SP_LU : SP_CHOLESKY,
        .singular_tolerance = sp_constant(rules->singular_tolerance),
        .boosts = rules->boosts,
        .boost_tolerance = rules->boost_tolerance,
        .boost_value = rules->boost_value,
    };
    return sp_factorise(call, problem, &settings, temp_buffer, sp_factor_buffer_size(problem));
}

rocsparse_status sp_set_singular_tolerance(sp_call *call, rocsparse_mat_info info, double tolerance)
{
    REQUIRE_POINTER(call, info);
    REQUIRE(call, tolerance, tolerance >= 0, invalid_value, "it must be at least 0");
    info->pivot_rules.singular_tolerance = tolerance;
    return rocsparse_status_success;
}
