/* The generic solves that keep their plans in the matrix. */
#include "entry/spsv.h"

#include "check/input.h"
#include "core/require.h"
#include "solve/generic.h"

/* The three routines number their stages alike. `iteration` is null for an exact solve. */
static rocsparse_status run_stage(sp_call *call, int stage, rocsparse_const_spmat_descr mat,
                                  const char *name, const sp_problem *problem, sp_equation equation,
                                  const sp_iteration *iteration, size_t *buffer_size,
                                  void *temp_buffer)
{
    if (stage == rocsparse_spsv_stage_buffer_size) {
        return SP_REPLY(call, buffer_size, sp_generic_buffer_size(problem, &equation));
    }
    TRY(sp_check_input(call, &mat->view, SP_SORTED));
    sp_plans *plans = problem->plans;
    if (stage == rocsparse_spsv_stage_preprocess) {
        TRY(sp_begin_turn(call, plans, SP_REPLACE_PLANS));
        return sp_end_turn(plans, sp_analyse(call, problem, rocsparse_analysis_policy_force));
    }
    TRY(sp_begin_turn(call, plans, SP_MARK_PLANS));
    return sp_end_turn(
        plans, iteration ? sp_iterate(call, problem, name, equation, *iteration, temp_buffer)
                         : sp_solve(call, problem, name, equation, temp_buffer));
}

static const sp_operand_names vector_names = {"mat", "x", "y"};

rocsparse_status sp_spsv(sp_call *call, rocsparse_operation trans, const void *alpha,
                         rocsparse_const_spmat_descr mat, rocsparse_const_dnvec_descr x,
                         rocsparse_dnvec_descr y, rocsparse_datatype compute_type,
                         rocsparse_spsv_alg alg, rocsparse_spsv_stage stage, size_t *buffer_size,
                         void *temp_buffer)
{
    REQUIRE_POINTER(call, alpha);
    sp_problem problem = {.operation = trans, .family = SP_PLAN_CSRSV};
    sp_equation equation = {.alpha = alpha, .alpha_type = compute_type};
    TRY(sp_take_generic_vectors(call, vector_names, compute_type, mat, x, y, &problem, &equation));
    problem.plans = sp_plans_of(mat);
    return run_stage(call, (int)stage, mat, "mat", &problem, equation, NULL, buffer_size,
                     temp_buffer);
}

rocsparse_status sp_spsm(sp_call *call, rocsparse_operation trans_A, rocsparse_operation trans_B,
                         const void *alpha, rocsparse_const_spmat_descr matA,
                         rocsparse_const_dnmat_descr matB, rocsparse_dnmat_descr matC,
                         rocsparse_datatype compute_type, rocsparse_spsm_alg alg,
                         rocsparse_spsm_stage stage, size_t *buffer_size, void *temp_buffer)
{
    REQUIRE_POINTER(call, alpha);
    const sp_operand_names names = {"matA", "matB", "matC"};
    sp_problem problem = {.operation = trans_A, .family = SP_PLAN_CSRSM};
    sp_equation equation = {.alpha = alpha, .alpha_type = compute_type};
    TRY(sp_take_generic_matrices(call, names, compute_type, matA, trans_B, matB, matC, &problem,
                                 &equation));
    problem.plans = sp_plans_of(matA);
    return run_stage(call, (int)stage, matA, "matA", &problem, equation, NULL, buffer_size,
                     temp_buffer);
}

rocsparse_status sp_spitsv(sp_call *call, rocsparse_int *host_nmaxiter, const void *host_tol,
                           void *host_history, rocsparse_operation trans, const void *alpha,
                           rocsparse_spmat_descr mat, rocsparse_dnvec_descr x,
                           rocsparse_dnvec_descr y, rocsparse_datatype compute_type,
                           rocsparse_spitsv_alg alg, rocsparse_spitsv_stage stage,
                           size_t *buffer_size, void *temp_buffer)
{
    REQUIRE_POINTER(call, host_nmaxiter);
    REQUIRE_POINTER(call, alpha);
    sp_problem problem = {.operation = trans, .family = SP_PLAN_CSRITSV};
    sp_equation equation = {.alpha = alpha, .alpha_type = compute_type};
    TRY(sp_take_generic_vectors(call, vector_names, compute_type, mat, x, y, &problem, &equation));
    problem.plans = sp_plans_of(mat);
    const sp_iteration iteration = {host_nmaxiter, 0, host_tol, host_history};
    return run_stage(call, (int)stage, mat, "mat", &problem, equation, &iteration, buffer_size,
                     temp_buffer);
}
