#include "api/generated/sptrsv.h"

#include "api/support/require.h"
#include "api/support/solver.h"
#include "core/generated/enumerations.h"

#include <stdlib.h>

struct _rocsparse_sptrsv_descr {
    sp_solver solver;
};

rocsparse_status sp_create_sptrsv_descr(sp_call *call, rocsparse_sptrsv_descr *descr)
{
    const struct _rocsparse_sptrsv_descr fresh = {sp_default_solver()};
    return SP_NEW(call, descr, &fresh);
}

rocsparse_status sp_destroy_sptrsv_descr(sp_call *call, rocsparse_sptrsv_descr descr)
{
    if (!descr) return rocsparse_status_success;
    const rocsparse_status status = sp_clear_plans(call, &descr->solver.plans);
    free(descr);
    return status;
}

rocsparse_status sp_sptrsv_descr_create(sp_call *call, rocsparse_sptrsv_descr *p_sptrsv_descr)
{
    const struct _rocsparse_sptrsv_descr fresh = {sp_default_solver()};
    return SP_NEW(call, p_sptrsv_descr, &fresh);
}

rocsparse_status sp_sptrsv_descr_destroy(sp_call *call, rocsparse_sptrsv_descr sptrsv_descr)
{
    /* The solves may have run on other streams than the handle's. */
    if (sptrsv_descr && sptrsv_descr->solver.plans.latest_pivots) {
        TRY_HIP(call, hipDeviceSynchronize());
    }
    return sp_destroy_sptrsv_descr(call, sptrsv_descr);
}

rocsparse_status sp_sptrsv_set_input(sp_call *call, rocsparse_sptrsv_descr descr,
                                     rocsparse_sptrsv_input input, const void *data,
                                     size_t data_size_in_bytes)
{
    REQUIRE_POINTER(call, descr);
    REQUIRE_POINTER(call, data);
    sp_solver *set = &descr->solver;
    const sp_field fields[] = {
        [rocsparse_sptrsv_input_alg] = {&set->algorithm, &sp_enum_sptrsv_alg},
        [rocsparse_sptrsv_input_operation] = {&set->operation, &sp_enum_operation},
        [rocsparse_sptrsv_input_scalar_datatype] = {&set->scalar_type, &sp_enum_datatype},
        [rocsparse_sptrsv_input_compute_datatype] = {&set->compute_type, &sp_enum_datatype},
        [rocsparse_sptrsv_input_analysis_policy] = {&set->policy, &sp_enum_analysis_policy},
        [rocsparse_sptrsv_input_scalar_alpha] = {&set->alpha, NULL},
        [rocsparse_sptrsv_input_solve_mode] = {&set->mode, &sp_enum_solve_mode},
        [rocsparse_sptrsv_input_diagonal_modifier] = {&set->modifier, &sp_enum_diagonal_modifier},
    };
    return SP_SET_FIELD(call, fields[input], data, data_size_in_bytes);
}

rocsparse_status sp_sptrsv_get_output(sp_call *call, rocsparse_sptrsv_descr descr,
                                      rocsparse_sptrsv_output output, void *data,
                                      size_t data_size_in_bytes)
{
    REQUIRE_POINTER(call, descr);
    REQUIRE_POINTER(call, data);
    if (output == rocsparse_sptrsv_output_zero_pivot_position) {
        return sp_reply_solver_pivot(call, &descr->solver, data, data_size_in_bytes);
    }
    const bool is_kind = output == rocsparse_sptrsv_output_singularity;
    return sp_reply_singularity(call, &descr->solver.plans,
                                is_kind ? SP_SINGULARITY_KIND : SP_SINGULARITY_POSITION, data,
                                data_size_in_bytes, "data_size_in_bytes");
}

static rocsparse_status take_job(sp_call *call, sp_solver *solver, rocsparse_const_spmat_descr A,
                                 const char *A_name, rocsparse_const_dnvec_descr x,
                                 rocsparse_const_dnvec_descr y, sp_solve_job *job)
{
    const sp_operand_names names = {A_name, "x", "y"};
    TRY(sp_take_vector_job(call, names, SP_PLAN_CSRSV, solver->operation, solver->alpha, A, x, y,
                           sp_solver_compute_type(solver, A), job));
    sp_apply_solver(solver, job);
    return rocsparse_status_success;
}

rocsparse_status sp_sptrsv_buffer_size(sp_call *call, rocsparse_sptrsv_descr sptrsv_descr,
                                       rocsparse_const_spmat_descr spmat_descr,
                                       rocsparse_const_dnvec_descr x, rocsparse_const_dnvec_descr y,
                                       rocsparse_sptrsv_stage sptrsv_stage,
                                       size_t *buffer_size_in_bytes)
{
    REQUIRE_POINTER(call, sptrsv_descr);
    REQUIRE_POINTER(call, spmat_descr);
    REQUIRE_POINTER(call, x);
    REQUIRE_POINTER(call, y);
    REQUIRE_POINTER(call, buffer_size_in_bytes);
    sp_solve_job job;
    TRY(take_job(call, &sptrsv_descr->solver, spmat_descr, "spmat_descr", x, y, &job));
    *buffer_size_in_bytes = sp_job_buffer_size(&job);
    return rocsparse_status_success;
}

rocsparse_status sp_sptrsv(sp_call *call, rocsparse_sptrsv_descr sptrsv_descr,
                           rocsparse_const_spmat_descr A, rocsparse_const_dnvec_descr x,
                           rocsparse_dnvec_descr y, rocsparse_sptrsv_stage sptrsv_stage,
                           size_t buffer_size_in_bytes, void *buffer)
{
    REQUIRE_POINTER(call, sptrsv_descr);
    REQUIRE_POINTER(call, A);
    REQUIRE_POINTER(call, x);
    REQUIRE_POINTER(call, y);
    REQUIRE_ARRAY(call, buffer, buffer_size_in_bytes);
    sp_solve_job job;
    TRY(take_job(call, &sptrsv_descr->solver, A, "A", x, y, &job));
    return sp_run_solver_stage(call, &sptrsv_descr->solver, "sptrsv_descr", A, &job,
                               sptrsv_stage == rocsparse_sptrsv_stage_analysis,
                               buffer_size_in_bytes, buffer);
}
