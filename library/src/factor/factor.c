#include "factor/factor.h"

#include "core/require.h"
#include "core/scratch.h"

rocsparse_status sp_factorise(sp_call *call, const sp_problem *problem, sp_factorisation *method,
                              rocsparse_mat_info info, void *temp_buffer)
{
    const sp_matrix *A = &problem->A;
    REQUIRE_ARRAY(call, temp_buffer, A->rows);
    if (A->rows == 0) return rocsparse_status_success;
    sp_system system;
    int64_t *words = NULL;
    TRY(sp_find_system(call, problem, "info", &system));
    sp_lend(call, temp_buffer, sp_vector_buffer_size(A));
    TRY(sp_begin_pass(call, &system, sp_signal_bytes(A), &words));
    return method(call, &system, &info->pivot_rules, words);
}

rocsparse_status sp_factor_pivot(sp_call *call, rocsparse_mat_info info, sp_plan_kind family,
                                 bool is_singular, rocsparse_int *position)
{
    REQUIRE_POINTER(call, info);
    REQUIRE_POINTER(call, position);
    bool exists = false;
    TRY(sp_return_pivot(call, &info->plans, &info->plans.of[family], is_singular,
                        sp_int32s(position, 0), &exists));
    return sp_pivot_status(call, exists && !is_singular);
}

rocsparse_status sp_set_singular_tolerance(sp_call *call, rocsparse_mat_info info, double tolerance)
{
    REQUIRE_POINTER(call, info);
    REQUIRE(call, tolerance, tolerance >= 0, invalid_value, "it must be at least 0");
    info->pivot_rules.singular_tolerance = tolerance;
    return rocsparse_status_success;
}

rocsparse_status sp_get_singular_tolerance(sp_call *call, rocsparse_mat_info info,
                                           double *tolerance)
{
    REQUIRE_POINTER(call, info);
    REQUIRE_POINTER(call, tolerance);
    *tolerance = info->pivot_rules.singular_tolerance;
    return rocsparse_status_success;
}

rocsparse_status sp_set_boost(sp_call *call, rocsparse_mat_info info, int enable_boost,
                              rocsparse_datatype tolerance_type, const void *boost_tol,
                              rocsparse_datatype value_type, const void *boost_val)
{
    REQUIRE_POINTER(call, info);
    sp_pivot_rules *rules = &info->pivot_rules;
    if (enable_boost) {
        REQUIRE_POINTER(call, boost_tol);
        REQUIRE_POINTER(call, boost_val);
        rules->boost_tolerance = sp_pointer_scalar(call, tolerance_type, boost_tol);
        rules->boost_value = sp_pointer_scalar(call, value_type, boost_val);
    }
    rules->boosts = enable_boost != 0;
    return rocsparse_status_success;
}
