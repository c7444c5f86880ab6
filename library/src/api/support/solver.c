#include "api/support/solver.h"

#include "api/support/require.h"
#include "solve/frozen.h"
#include "trace/bench_line.h"

sp_solver sp_default_solver(void)
{
    return (sp_solver){
        .operation = rocsparse_operation_none,
        .dense_operation = rocsparse_operation_none,
        .policy = rocsparse_analysis_policy_force,
    };
}

void sp_apply_solver(sp_solver *solver, sp_solve_job *job)
{
    job->problem.plans = &solver->plans;
    if (solver->scalar_type) job->equation.alpha_type = solver->scalar_type;
    if (solver->mode != rocsparse_solve_mode_diagonal) return;
    job->equation.is_diagonal = true;
    job->equation.is_absolute = solver->modifier == rocsparse_diagonal_modifier_absolute;
    /* An L with a unit diagonal stores D in its place. */
    job->problem.A.properties.diagonal = rocsparse_diag_type_non_unit;
}

static rocsparse_status run_stage(sp_call *call, const sp_solver *solver, const char *name,
                                  const sp_solve_job *job, bool is_analysis, size_t buffer_bytes,
                                  void *buffer)
{
    if (is_analysis) return sp_analyse(call, &job->problem, solver->policy);
    REQUIRE_NAMED(call, name, sp_is_empty_problem(&job->problem) || sp_has_analysis(&job->problem),
                  invalid_value, "it has not been through the analysis");
    const rocsparse_datatype type = job->equation.alpha_type;
    const rocsparse_datatype compute_type = job->problem.A.value_type;
    REQUIRE_NAMED(call, name, job->equation.alpha, invalid_pointer, "its alpha is not set");
    REQUIRE_NAMED(call, name,
                  sp_is_floating(type) && sp_is_complex(type) <= sp_is_complex(compute_type),
                  not_implemented, "an alpha of %s does not convert to the compute type, %s",
                  sp_type_name(type), sp_type_name(compute_type));
    sp_note_settings(call, job->problem.operation, type);
    return sp_solve_frozen(call, &job->problem, job->equation, job->diagonals,
                           buffer_bytes >= sp_job_buffer_size(job) ? buffer : NULL);
}

rocsparse_status sp_run_solver_stage(sp_call *call, const sp_solver *solver, const char *name,
                                     rocsparse_const_spmat_descr A, sp_solve_job *job,
                                     bool is_analysis, size_t buffer_bytes, void *buffer)
{
    TRY(sp_check_job_input(call, job));
    if (A->frozen.is_on) {
        TRY(sp_begin_turn(call, sp_plans_of(A), is_analysis ? SP_REPLACE_PLANS : SP_READ_PLANS));
        TRY(sp_end_turn(sp_plans_of(A), sp_use_frozen_copy(call, A, is_analysis, job)));
    }
    return run_stage(call, solver, name, job, is_analysis, buffer_bytes, buffer);
}

rocsparse_status sp_reply_solver_pivot(sp_call *call, const sp_solver *solver, void *data,
                                       size_t data_size_in_bytes)
{
    REQUIRE(call, data_size_in_bytes, data_size_in_bytes == sizeof(int64_t), invalid_size,
            "it must be sizeof(int64_t)");
    bool exists = false;
    TRY(sp_return_pivot(call, &solver->plans, NULL, false, sp_int64s(data), &exists));
    ENSURE(call, !exists, zero_pivot, "a diagonal entry is missing or zero");
    return rocsparse_status_success;
}
