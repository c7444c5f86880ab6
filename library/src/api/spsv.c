/* The generic solves that keep their plans in the matrix, at which threads take turns. */
#include "api/generated/spsv.h"

#include "api/support/require.h"
#include "api/support/solve_job.h"

static const sp_operand_names vector_names = {"mat", "x", "y"};

static rocsparse_status analyse(sp_call *call, rocsparse_const_spmat_descr A, sp_solve_job *job)
{
    if (job->problem.family != SP_PLAN_CSRITSV) TRY(sp_use_frozen_copy(call, A, true, job));
    return sp_analyse(call, &job->problem, rocsparse_analysis_policy_force);
}

static rocsparse_status preprocess(sp_call *call, rocsparse_const_spmat_descr A, sp_solve_job *job)
{
    sp_plans *plans = job->problem.plans;
    TRY(sp_check_job_input(call, job));
    TRY(sp_begin_turn(call, plans, SP_REPLACE_PLANS));
    return sp_end_turn(plans, analyse(call, A, job));
}

static rocsparse_status solve(sp_call *call, rocsparse_const_spmat_descr A, sp_solve_job *job,
                              const char *A_name, void *buffer)
{
    TRY(sp_use_frozen_copy(call, A, false, job));
    return sp_solve_job_if_analysed(call, job, A_name, buffer);
}

static rocsparse_status compute(sp_call *call, rocsparse_const_spmat_descr A, sp_solve_job *job,
                                const char *A_name, void *buffer)
{
    sp_plans *plans = job->problem.plans;
    TRY(sp_check_job_input(call, job));
    TRY(sp_begin_turn(call, plans, SP_MARK_PLANS));
    return sp_end_turn(plans, solve(call, A, job, A_name, buffer));
}

rocsparse_status sp_spsv(sp_call *call, rocsparse_operation trans, const void *alpha,
                         rocsparse_const_spmat_descr mat, rocsparse_const_dnvec_descr x,
                         rocsparse_dnvec_descr y, rocsparse_datatype compute_type,
                         rocsparse_spsv_alg alg, rocsparse_spsv_stage stage, size_t *buffer_size,
                         void *temp_buffer)
{
    REQUIRE_POINTER(call, mat);
    REQUIRE_POINTER(call, x);
    REQUIRE_POINTER(call, y);
    REQUIRE_POINTER(call, alpha);
    if (stage == rocsparse_spsv_stage_buffer_size) REQUIRE_POINTER(call, buffer_size);
    sp_solve_job job;
    TRY(sp_take_vector_job(call, vector_names, SP_PLAN_CSRSV, trans, alpha, mat, x, y, compute_type,
                           &job));
    if (stage == rocsparse_spsv_stage_buffer_size) {
        return SP_REPLY(call, buffer_size, sp_job_buffer_size(&job));
    }
    if (stage == rocsparse_spsv_stage_preprocess) return preprocess(call, mat, &job);
    return compute(call, mat, &job, "mat", temp_buffer);
}

rocsparse_status sp_spsm(sp_call *call, rocsparse_operation trans_A, rocsparse_operation trans_B,
                         const void *alpha, rocsparse_const_spmat_descr matA,
                         rocsparse_const_dnmat_descr matB, rocsparse_dnmat_descr matC,
                         rocsparse_datatype compute_type, rocsparse_spsm_alg alg,
                         rocsparse_spsm_stage stage, size_t *buffer_size, void *temp_buffer)
{
    REQUIRE_POINTER(call, matA);
    REQUIRE_POINTER(call, matB);
    REQUIRE_POINTER(call, matC);
    REQUIRE_POINTER(call, alpha);
    if (stage == rocsparse_spsm_stage_buffer_size) REQUIRE_POINTER(call, buffer_size);
    const sp_operand_names names = {"matA", "matB", "matC"};
    sp_solve_job job;
    TRY(sp_take_matrix_job(call, names, trans_A, trans_B, alpha, matA, matB, matC, compute_type,
                           &job));
    if (stage == rocsparse_spsm_stage_buffer_size) {
        return SP_REPLY(call, buffer_size, sp_job_buffer_size(&job));
    }
    if (stage == rocsparse_spsm_stage_preprocess) return preprocess(call, matA, &job);
    return compute(call, matA, &job, "matA", temp_buffer);
}

static rocsparse_status iterate(sp_call *call, const sp_solve_job *job, sp_iteration iteration,
                                void *buffer)
{
    TRY(sp_require_analysis(call, &job->problem, "mat"));
    TRY(sp_require_iteration_count(call, iteration.iterations));
    return sp_iterate(call, &job->problem, job->equation, iteration, buffer);
}

rocsparse_status sp_spitsv(sp_call *call, rocsparse_int *host_nmaxiter, const void *host_tol,
                           void *host_history, rocsparse_operation trans, const void *alpha,
                           rocsparse_spmat_descr mat, rocsparse_dnvec_descr x,
                           rocsparse_dnvec_descr y, rocsparse_datatype compute_type,
                           rocsparse_spitsv_alg alg, rocsparse_spitsv_stage stage,
                           size_t *buffer_size, void *temp_buffer)
{
    REQUIRE_POINTER(call, host_nmaxiter);
    REQUIRE_POINTER(call, mat);
    REQUIRE_POINTER(call, x);
    REQUIRE_POINTER(call, y);
    REQUIRE_POINTER(call, alpha);
    if (stage == rocsparse_spitsv_stage_buffer_size) REQUIRE_POINTER(call, buffer_size);
    TRY(sp_require_no_batch(call));
    sp_solve_job job;
    TRY(sp_take_vector_job(call, vector_names, SP_PLAN_CSRITSV, trans, alpha, mat, x, y,
                           compute_type, &job));
    if (stage == rocsparse_spitsv_stage_buffer_size) {
        return SP_REPLY(call, buffer_size, sp_job_buffer_size(&job));
    }
    if (stage == rocsparse_spitsv_stage_preprocess) return preprocess(call, mat, &job);
    TRY(sp_check_job_input(call, &job));
    const sp_iteration iteration = {
        .iterations = host_nmaxiter,
        .tolerance = host_tol,
        .history = host_history,
    };
    TRY(sp_begin_turn(call, job.problem.plans, SP_MARK_PLANS));
    return sp_end_turn(job.problem.plans, iterate(call, &job, iteration, temp_buffer));
}
