#include "api/generated/sptrsm.h"

#include "api/support/require.h"
#include "api/support/solver.h"
#include "core/generated/enumerations.h"

#include <stdlib.h>

struct _rocsparse_sptrsm_descr {
    sp_solver solver;
};

rocsparse_status sp_create_sptrsm_descr(sp_call *call, rocsparse_sptrsm_descr *descr)
{
    const struct _rocsparse_sptrsm_descr fresh = {sp_default_solver()};
    return SP_NEW(call, descr, &fresh);
}

rocsparse_status sp_destroy_sptrsm_descr(sp_call *call, rocsparse_sptrsm_descr descr)
{
    if (!descr) return rocsparse_status_success;
    const rocsparse_status status = sp_clear_plans(call, &descr->solver.plans);
    free(descr);
    return status;
}

rocsparse_status sp_sptrsm_set_input(sp_call *call, rocsparse_sptrsm_descr descr,
                                     rocsparse_sptrsm_input input, const void *data,
                                     size_t data_size)
{
    REQUIRE_POINTER(call, descr);
    REQUIRE_POINTER(call, data);
    sp_solver *set = &descr->solver;
    const sp_field fields[] = {
        [rocsparse_sptrsm_input_alg] = {&set->algorithm, &sp_enum_sptrsm_alg},
        [rocsparse_sptrsm_input_operation_A] = {&set->operation, &sp_enum_operation},
        [rocsparse_sptrsm_input_operation_X] = {&set->dense_operation, &sp_enum_operation},
        [rocsparse_sptrsm_input_scalar_datatype] = {&set->scalar_type, &sp_enum_datatype},
        [rocsparse_sptrsm_input_compute_datatype] = {&set->compute_type, &sp_enum_datatype},
        [rocsparse_sptrsm_input_analysis_policy] = {&set->policy, &sp_enum_analysis_policy},
        [rocsparse_sptrsm_input_scalar_alpha] = {&set->alpha, NULL},
        [rocsparse_sptrsm_input_solve_mode] = {&set->mode, &sp_enum_solve_mode},
        [rocsparse_sptrsm_input_diagonal_modifier] = {&set->modifier, &sp_enum_diagonal_modifier},
    };
    return SP_SET_FIELD(call, fields[input], data, data_size);
}

rocsparse_status sp_sptrsm_get_output(sp_call *call, rocsparse_sptrsm_descr descr,
                                      rocsparse_sptrsm_output output, void *data,
                                      size_t data_size_in_bytes)
{
    REQUIRE_POINTER(call, descr);
    REQUIRE_POINTER(call, data);
    if (output == rocsparse_sptrsm_output_zero_pivot_position) {
        return sp_reply_solver_pivot(call, &descr->solver, data, data_size_in_bytes);
    }
    const bool is_kind = output == rocsparse_sptrsm_output_singularity;
    return sp_reply_singularity(call, &descr->solver.plans,
                                is_kind ? SP_SINGULARITY_KIND : SP_SINGULARITY_POSITION, data,
                                data_size_in_bytes, "data_size_in_bytes");
}

static rocsparse_status take_job(sp_call *call, sp_solver *solver, rocsparse_const_spmat_descr A,
                                 rocsparse_const_dnmat_descr X, rocsparse_const_dnmat_descr Y,
                                 sp_solve_job *job)
{
    const sp_operand_names names = {"A", "X", "Y"};
    TRY(sp_take_matrix_job(call, names, solver->operation, solver->dense_operation, solver->alpha,
                           A, X, Y, sp_solver_compute_type(solver, A), job));
    sp_apply_solver(solver, job);
    return rocsparse_status_success;
}

rocsparse_status sp_sptrsm_buffer_size(sp_call *call, rocsparse_sptrsm_descr sptrsm_descr,
                                       rocsparse_const_spmat_descr A, rocsparse_const_dnmat_descr X,
                                       rocsparse_const_dnmat_descr Y,
                                       rocsparse_sptrsm_stage sptrsm_stage,
                                       size_t *buffer_size_in_bytes)
{
    REQUIRE_POINTER(call, sptrsm_descr);
    REQUIRE_POINTER(call, A);
    REQUIRE_POINTER(call, X);
    REQUIRE_POINTER(call, Y);
    REQUIRE_POINTER(call, buffer_size_in_bytes);
    sp_solve_job job;
    TRY(take_job(call, &sptrsm_descr->solver, A, X, Y, &job));
    *buffer_size_in_bytes = sp_job_buffer_size(&job);
    return rocsparse_status_success;
}

rocsparse_status sp_sptrsm(sp_call *call, rocsparse_sptrsm_descr sptrsm_descr,
                           rocsparse_const_spmat_descr A, rocsparse_const_dnmat_descr X,
                           rocsparse_dnmat_descr Y, rocsparse_sptrsm_stage sptrsm_stage,
                           size_t buffer_size_in_bytes, void *buffer)
{
    REQUIRE_POINTER(call, sptrsm_descr);
    REQUIRE_POINTER(call, A);
    REQUIRE_POINTER(call, X);
    REQUIRE_POINTER(call, Y);
    REQUIRE_ARRAY(call, buffer, buffer_size_in_bytes);
    sp_solve_job job;
    TRY(take_job(call, &sptrsm_descr->solver, A, X, Y, &job));
    return sp_run_solver_stage(call, &sptrsm_descr->solver, "sptrsm_descr", A, &job,
                               sptrsm_stage == rocsparse_sptrsm_stage_analysis,
                               buffer_size_in_bytes, buffer);
}
