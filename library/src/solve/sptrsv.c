/* The generic solves that keep their settings and plans in a descriptor of their own. */
#include "check/input.h"
#include "core/require.h"
#include "debug/bench_line.h"
#include "entry/enumerations.h"
#include "entry/spsv.h"
#include "solve/generic.h"

#include <stdlib.h>

typedef struct {
    int algorithm;
    rocsparse_operation operation, dense_operation;
    rocsparse_datatype scalar_type, compute_type; /* 0 until they are set */
    const void *alpha;
    rocsparse_analysis_policy policy;
    sp_plans plans;
} settings;

struct _rocsparse_sptrsv_descr {
    settings set;
};

struct _rocsparse_sptrsm_descr {
    settings set;
};

static const settings defaults = {
    .operation = rocsparse_operation_none,
    .dense_operation = rocsparse_operation_none,
    .policy = rocsparse_analysis_policy_force,
};

/* Frees the descriptor that starts with these settings. */
static rocsparse_status destroy(sp_call *call, settings *set)
{
    const rocsparse_status status = sp_clear_plans(call, &set->plans);
    free(set);
    return status;
}

static rocsparse_status return_pivot(sp_call *call, const settings *set, void *data,
                                     size_t data_size_in_bytes)
{
    REQUIRE_POINTER(call, data);
    REQUIRE(call, data_size_in_bytes, data_size_in_bytes == sizeof(int64_t), invalid_size,
            "it must be sizeof(int64_t)");
    bool exists = false;
    return sp_return_pivot(call, &set->plans, NULL, false, sp_int64s(data), &exists);
}

/* One call's view of the settings. */
typedef struct {
    const char *name; /* of the descriptor's argument */
    rocsparse_datatype compute_type;
    rocsparse_analysis_policy policy;
    sp_problem problem;
    sp_equation equation;
} job;

static job job_of(settings *set, const char *name, sp_plan_kind family,
                  rocsparse_const_spmat_descr A)
{
    const rocsparse_datatype compute_type =
        set->compute_type || !A ? set->compute_type : A->view.value_type;
    return (job){
        .name = name,
        .compute_type = compute_type,
        .policy = set->policy,
        .problem = {.operation = set->operation, .plans = &set->plans, .family = family},
        .equation = {.alpha = set->alpha,
                     .alpha_type = set->scalar_type ? set->scalar_type : compute_type},
    };
}

static rocsparse_status take_vectors(sp_call *call, rocsparse_sptrsv_descr sptrsv_descr,
                                     const char *matrix_name, rocsparse_const_spmat_descr A,
                                     rocsparse_const_dnvec_descr x, rocsparse_const_dnvec_descr y,
                                     job *j)
{
    REQUIRE_POINTER(call, sptrsv_descr);
    *j = job_of(&sptrsv_descr->set, "sptrsv_descr", SP_PLAN_CSRSV, A);
    const sp_operand_names names = {matrix_name, "x", "y"};
    return sp_take_generic_vectors(call, names, j->compute_type, A, x, y, &j->problem,
                                   &j->equation);
}

static rocsparse_status take_matrices(sp_call *call, rocsparse_sptrsm_descr sptrsm_descr,
                                      rocsparse_const_spmat_descr A, rocsparse_const_dnmat_descr X,
                                      rocsparse_const_dnmat_descr Y, job *j)
{
    REQUIRE_POINTER(call, sptrsm_descr);
    *j = job_of(&sptrsm_descr->set, "sptrsm_descr", SP_PLAN_CSRSM, A);
    const sp_operand_names names = {"A", "X", "Y"};
    return sp_take_generic_matrices(call, names, j->compute_type, A,
                                    sptrsm_descr->set.dense_operation, X, Y, &j->problem,
                                    &j->equation);
}

static rocsparse_status run_stage(sp_call *call, const job *j, rocsparse_const_spmat_descr A,
                                  bool is_analysis, size_t buffer_size_in_bytes, void *buffer)
{
    REQUIRE_ARRAY(call, buffer, buffer_size_in_bytes);
    TRY(sp_check_input(call, &A->view, SP_SORTED));
    if (is_analysis) return sp_analyse(call, &j->problem, j->policy);

    const rocsparse_datatype type = j->equation.alpha_type;
    REQUIRE_NAMED(call, j->name, j->equation.alpha, invalid_pointer, "its alpha is not set");
    REQUIRE_NAMED(call, j->name,
                  sp_is_floating(type) && sp_is_complex(type) <= sp_is_complex(j->compute_type),
                  not_implemented, "an alpha of %s does not convert to the compute type, %s",
                  sp_type_name(type), sp_type_name(j->compute_type));
    sp_note_settings(call, j->problem.operation, type);
    const bool suffices = buffer_size_in_bytes >= sp_generic_buffer_size(&j->problem, &j->equation);
    return sp_solve(call, &j->problem, j->name, j->equation, suffices ? buffer : NULL);
}

rocsparse_status sp_create_sptrsv_descr(sp_call *call, rocsparse_sptrsv_descr *descr)
{
    return SP_NEW(call, descr, &defaults);
}

rocsparse_status sp_destroy_sptrsv_descr(sp_call *call, rocsparse_sptrsv_descr descr)
{
    return descr ? destroy(call, &descr->set) : rocsparse_status_success;
}

rocsparse_status sp_sptrsv_set_input(sp_call *call, rocsparse_sptrsv_descr descr,
                                     rocsparse_sptrsv_input input, const void *data,
                                     size_t data_size_in_bytes)
{
    TRY(sp_require_every_pointer(call));
    settings *set = &descr->set;
    const sp_field fields[] = {
        [rocsparse_sptrsv_input_alg] = {&set->algorithm, &sp_enum_sptrsv_alg},
        [rocsparse_sptrsv_input_operation] = {&set->operation, &sp_enum_operation},
        [rocsparse_sptrsv_input_scalar_datatype] = {&set->scalar_type, &sp_enum_datatype},
        [rocsparse_sptrsv_input_compute_datatype] = {&set->compute_type, &sp_enum_datatype},
        [rocsparse_sptrsv_input_analysis_policy] = {&set->policy, &sp_enum_analysis_policy},
        [rocsparse_sptrsv_input_scalar_alpha] = {&set->alpha, NULL},
    };
    return SP_SET_FIELD(call, fields[input], data, data_size_in_bytes);
}

rocsparse_status sp_sptrsv_get_output(sp_call *call, rocsparse_sptrsv_descr descr,
                                      rocsparse_sptrsv_output output, void *data,
                                      size_t data_size_in_bytes)
{
    REQUIRE_POINTER(call, descr);
    return return_pivot(call, &descr->set, data, data_size_in_bytes);
}

rocsparse_status sp_sptrsv_buffer_size(sp_call *call, rocsparse_sptrsv_descr sptrsv_descr,
                                       rocsparse_const_spmat_descr spmat_descr,
                                       rocsparse_const_dnvec_descr x, rocsparse_const_dnvec_descr y,
                                       rocsparse_sptrsv_stage sptrsv_stage,
                                       size_t *buffer_size_in_bytes)
{
    job j;
    TRY(take_vectors(call, sptrsv_descr, "spmat_descr", spmat_descr, x, y, &j));
    return SP_REPLY(call, buffer_size_in_bytes, sp_generic_buffer_size(&j.problem, &j.equation));
}

rocsparse_status sp_sptrsv(sp_call *call, rocsparse_sptrsv_descr sptrsv_descr,
                           rocsparse_const_spmat_descr A, rocsparse_const_dnvec_descr x,
                           rocsparse_dnvec_descr y, rocsparse_sptrsv_stage sptrsv_stage,
                           size_t buffer_size_in_bytes, void *buffer)
{
    job j;
    TRY(take_vectors(call, sptrsv_descr, "A", A, x, y, &j));
    return run_stage(call, &j, A, sptrsv_stage == rocsparse_sptrsv_stage_analysis,
                     buffer_size_in_bytes, buffer);
}

rocsparse_status sp_create_sptrsm_descr(sp_call *call, rocsparse_sptrsm_descr *descr)
{
    return SP_NEW(call, descr, &defaults);
}

rocsparse_status sp_destroy_sptrsm_descr(sp_call *call, rocsparse_sptrsm_descr descr)
{
    return descr ? destroy(call, &descr->set) : rocsparse_status_success;
}

rocsparse_status sp_sptrsm_set_input(sp_call *call, rocsparse_sptrsm_descr descr,
                                     rocsparse_sptrsm_input input, const void *data,
                                     size_t data_size)
{
    TRY(sp_require_every_pointer(call));
    settings *set = &descr->set;
    const sp_field fields[] = {
        [rocsparse_sptrsm_input_alg] = {&set->algorithm, &sp_enum_sptrsm_alg},
        [rocsparse_sptrsm_input_operation_A] = {&set->operation, &sp_enum_operation},
        [rocsparse_sptrsm_input_operation_X] = {&set->dense_operation, &sp_enum_operation},
        [rocsparse_sptrsm_input_scalar_datatype] = {&set->scalar_type, &sp_enum_datatype},
        [rocsparse_sptrsm_input_compute_datatype] = {&set->compute_type, &sp_enum_datatype},
        [rocsparse_sptrsm_input_analysis_policy] = {&set->policy, &sp_enum_analysis_policy},
        [rocsparse_sptrsm_input_scalar_alpha] = {&set->alpha, NULL},
    };
    return SP_SET_FIELD(call, fields[input], data, data_size);
}

rocsparse_status sp_sptrsm_get_output(sp_call *call, rocsparse_sptrsm_descr descr,
                                      rocsparse_sptrsm_output output, void *data,
                                      size_t data_size_in_bytes)
{
    REQUIRE_POINTER(call, descr);
    return return_pivot(call, &descr->set, data, data_size_in_bytes);
}

rocsparse_status sp_sptrsm_buffer_size(sp_call *call, rocsparse_sptrsm_descr sptrsm_descr,
                                       rocsparse_const_spmat_descr A, rocsparse_const_dnmat_descr X,
                                       rocsparse_const_dnmat_descr Y,
                                       rocsparse_sptrsm_stage sptrsm_stage,
                                       size_t *buffer_size_in_bytes)
{
    job j;
    TRY(take_matrices(call, sptrsm_descr, A, X, Y, &j));
    return SP_REPLY(call, buffer_size_in_bytes, sp_generic_buffer_size(&j.problem, &j.equation));
}

rocsparse_status sp_sptrsm(sp_call *call, rocsparse_sptrsm_descr sptrsm_descr,
                           rocsparse_const_spmat_descr A, rocsparse_const_dnmat_descr X,
                           rocsparse_dnmat_descr Y, rocsparse_sptrsm_stage sptrsm_stage,
                           size_t buffer_size_in_bytes, void *buffer)
{
    job j;
    TRY(take_matrices(call, sptrsm_descr, A, X, Y, &j));
    return run_stage(call, &j, A, sptrsm_stage == rocsparse_sptrsm_stage_analysis,
                     buffer_size_in_bytes, buffer);
}
