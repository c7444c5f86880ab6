/* The generic solves. spsv, spsm and spitsv keep their plans in the matrix, at which threads take
 * turns. sptrsv and sptrsm keep their plans and settings in a descriptor of their own. */
#include "api/generated/spsv.h"

#include "api/support/require.h"
#include "api/support/triangular.h"
#include "core/generated/enumerations.h"
#include "solve/pivots.h"
#include "trace/bench_line.h"
#include "validate/input.h"

#include <stdlib.h>

/* op(A) * X = alpha * op(B), once its operands are checked. */
typedef struct {
    sp_problem problem;
    sp_equation equation;
} solve_job;

/* What a routine calls those operands. */
typedef struct {
    const char *A, *B, *X;
} operand_names;

static rocsparse_status check_matrix(sp_call *call, const sp_matrix *A, const char *name)
{
    REQUIRE_NAMED(call, name,
                  sp_is_compressed(A) || sp_is_coo(A) || A->format == rocsparse_format_bsr,
                  not_implemented, "%s is not supported",
                  sp_enumerator_name(&sp_enum_format, (int)A->format));
    const rocsparse_matrix_type type = A->properties.type;
    REQUIRE_NAMED(call, name,
                  type == rocsparse_matrix_type_general || type == rocsparse_matrix_type_triangular,
                  not_implemented, "its matrix type must be general or triangular");
    TRY(sp_require_properties(call, A->properties, name, SP_MUST_BE_SORTED));
    REQUIRE_NAMED(call, name, A->rows == A->cols && A->block_rows == A->block_cols, invalid_size,
                  "it must be square, and so must any blocks");
    REQUIRE_NAMED(call, name, A->batch_count <= 1, not_implemented, "it must not be a batch");
    REQUIRE_NAMED(call, name, A->offsets || A->rows == 0 || sp_is_coo(A), invalid_pointer,
                  "it has rows, but no offsets");
    return sp_require_arrays(call, A, name, true);
}

static rocsparse_status check_types(sp_call *call, operand_names names, rocsparse_datatype A,
                                    rocsparse_datatype B, rocsparse_datatype X,
                                    rocsparse_datatype compute)
{
    ENSURE(call, sp_is_floating(compute) && A == compute && B == compute && X == compute,
           not_implemented, "the types are not supported together: %s %s, %s %s, %s %s, compute %s",
           names.A, sp_type_name(A), names.B, sp_type_name(B), names.X, sp_type_name(X),
           sp_type_name(compute));
    return rocsparse_status_success;
}

static rocsparse_status check_vector(sp_call *call, const sp_dense_vector *v, const char *name,
                                     long long unknowns)
{
    REQUIRE_NAMED(call, name, v->size >= unknowns, invalid_size,
                  "it has %lld elements, and the system has %lld unknowns", (long long)v->size,
                  unknowns);
    return rocsparse_status_success;
}

/* The job's plans are the matrix's, and its alpha has the compute type. */
static rocsparse_status take_vector_job(sp_call *call, sp_plan_kind family,
                                        rocsparse_operation trans, const void *alpha,
                                        rocsparse_const_spmat_descr A, const char *A_name,
                                        rocsparse_const_dnvec_descr x,
                                        rocsparse_const_dnvec_descr y,
                                        rocsparse_datatype compute_type, solve_job *job)
{
    const operand_names names = {A_name, "x", "y"};
    TRY(check_matrix(call, &A->view, names.A));
    TRY(check_types(call, names, A->view.value_type, x->view.value_type, y->view.value_type,
                    compute_type));
    TRY(check_vector(call, &x->view, names.B, sp_unknowns(&A->view)));
    TRY(check_vector(call, &y->view, names.X, sp_unknowns(&A->view)));
    job->problem = (sp_problem){
        .A = A->view,
        .operation = trans,
        .right_sides = 1,
        .plans = sp_plans_of(A),
        .family = family,
    };
    job->equation = (sp_equation){
        .alpha = alpha,
        .alpha_type = compute_type,
        .B = sp_one_side(x->view.values),
        .X = sp_one_side(y->view.values),
    };
    return rocsparse_status_success;
}

static rocsparse_status take_sides(sp_call *call, const sp_problem *problem,
                                   const sp_dense_matrix *D, rocsparse_operation operation,
                                   const char *name, sp_sides *sides)
{
    const bool is_transposed = operation != rocsparse_operation_none;
    const long long rows = is_transposed ? problem->right_sides : sp_unknowns(&problem->A);
    const long long cols = is_transposed ? sp_unknowns(&problem->A) : problem->right_sides;
    REQUIRE_NAMED(call, name, D->rows == rows && D->cols == cols, invalid_size,
                  "it is %lld x %lld, and must be %lld x %lld", (long long)D->rows,
                  (long long)D->cols, rows, cols);
    REQUIRE_NAMED(call, name, D->batch_count <= 1, not_implemented, "it must not be a batch");
    *sides = (sp_sides){D->values, D->ld, (D->order == rocsparse_order_row) != is_transposed, 0};
    return rocsparse_status_success;
}

/* As take_vector_job, with a right-hand side for each column of X. */
static rocsparse_status take_matrix_job(sp_call *call, operand_names names,
                                        rocsparse_operation trans_A, rocsparse_operation trans_B,
                                        const void *alpha, rocsparse_const_spmat_descr A,
                                        rocsparse_const_dnmat_descr B,
                                        rocsparse_const_dnmat_descr X,
                                        rocsparse_datatype compute_type, solve_job *job)
{
    TRY(check_matrix(call, &A->view, names.A));
    TRY(check_types(call, names, A->view.value_type, B->view.value_type, X->view.value_type,
                    compute_type));
    job->problem = (sp_problem){
        .A = A->view,
        .operation = trans_A,
        .right_sides = X->view.cols,
        .plans = sp_plans_of(A),
        .family = SP_PLAN_CSRSM,
    };
    job->equation = (sp_equation){
        .alpha = alpha,
        .alpha_type = compute_type,
        .conjugates_B = trans_B == rocsparse_operation_conjugate_transpose,
    };
    TRY(take_sides(call, &job->problem, &X->view, rocsparse_operation_none, names.X,
                   &job->equation.X));
    return take_sides(call, &job->problem, &B->view, trans_B, names.B, &job->equation.B);
}

static size_t buffer_size_for(const solve_job *job)
{
    const bool are_row_major = job->equation.B.is_row_major && job->equation.X.is_row_major;
    return sp_solve_buffer_size(&job->problem, are_row_major);
}

static rocsparse_status preprocess(sp_call *call, const solve_job *job)
{
    sp_plans *plans = job->problem.plans;
    TRY(sp_begin_turn(call, plans, SP_REPLACE_PLANS));
    return sp_end_turn(plans, sp_analyse(call, &job->problem, rocsparse_analysis_policy_force));
}

/* `holder` names the argument that holds the plans. The check reads them, so any turn is taken
 * before it. */
static rocsparse_status solve(sp_call *call, const solve_job *job, const char *holder, void *buffer)
{
    TRY(sp_require_analysis(call, &job->problem, holder));
    return sp_solve(call, &job->problem, job->equation, buffer);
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
    solve_job job;
    TRY(take_vector_job(call, SP_PLAN_CSRSV, trans, alpha, mat, "mat", x, y, compute_type, &job));
    if (stage == rocsparse_spsv_stage_buffer_size) {
        return SP_REPLY(call, buffer_size, buffer_size_for(&job));
    }
    TRY(sp_check_input(call, &mat->view, SP_ANY_ORDER));
    if (stage == rocsparse_spsv_stage_preprocess) return preprocess(call, &job);
    TRY(sp_begin_turn(call, job.problem.plans, SP_MARK_PLANS));
    return sp_end_turn(job.problem.plans, solve(call, &job, "mat", temp_buffer));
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
    const operand_names names = {"matA", "matB", "matC"};
    solve_job job;
    TRY(take_matrix_job(call, names, trans_A, trans_B, alpha, matA, matB, matC, compute_type,
                        &job));
    if (stage == rocsparse_spsm_stage_buffer_size) {
        return SP_REPLY(call, buffer_size, buffer_size_for(&job));
    }
    TRY(sp_check_input(call, &matA->view, SP_ANY_ORDER));
    if (stage == rocsparse_spsm_stage_preprocess) return preprocess(call, &job);
    TRY(sp_begin_turn(call, job.problem.plans, SP_MARK_PLANS));
    return sp_end_turn(job.problem.plans, solve(call, &job, "matA", temp_buffer));
}

static rocsparse_status iterate(sp_call *call, const solve_job *job, sp_iteration iteration,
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
    solve_job job;
    TRY(take_vector_job(call, SP_PLAN_CSRITSV, trans, alpha, mat, "mat", x, y, compute_type, &job));
    if (stage == rocsparse_spitsv_stage_buffer_size) {
        return SP_REPLY(call, buffer_size, buffer_size_for(&job));
    }
    TRY(sp_check_input(call, &mat->view, SP_ANY_ORDER));
    if (stage == rocsparse_spitsv_stage_preprocess) return preprocess(call, &job);
    const sp_iteration iteration = {
        .iterations = host_nmaxiter,
        .tolerance = host_tol,
        .history = host_history,
    };
    TRY(sp_begin_turn(call, job.problem.plans, SP_MARK_PLANS));
    return sp_end_turn(job.problem.plans, iterate(call, &job, iteration, temp_buffer));
}

/* What sptrsv and sptrsm are told through their descriptors, and the others by arguments. */
typedef struct {
    int algorithm;
    rocsparse_operation operation, dense_operation;
    rocsparse_datatype scalar_type, compute_type; /* 0 until they are set */
    const void *alpha;
    rocsparse_analysis_policy policy;
} solve_settings;

static const solve_settings default_settings = {
    .operation = rocsparse_operation_none,
    .dense_operation = rocsparse_operation_none,
    .policy = rocsparse_analysis_policy_force,
};

struct _rocsparse_sptrsv_descr {
    solve_settings settings;
    sp_plans plans;
};

struct _rocsparse_sptrsm_descr {
    solve_settings settings;
    sp_plans plans;
};

static rocsparse_datatype compute_type_of(const solve_settings *set, rocsparse_const_spmat_descr A)
{
    return set->compute_type ? set->compute_type : A->view.value_type;
}

static rocsparse_status reply_zero_pivot(sp_call *call, const sp_plans *plans, void *data,
                                         size_t data_size_in_bytes)
{
    REQUIRE(call, data_size_in_bytes, data_size_in_bytes == sizeof(int64_t), invalid_size,
            "it must be sizeof(int64_t)");
    bool exists = false;
    return sp_return_pivot(call, plans, NULL, false, sp_int64s(data), &exists);
}

/* Only this stage needs the descriptor's alpha. A buffer that is too small goes unused. */
static rocsparse_status solve_as_set(sp_call *call, const solve_job *job, const char *descr_name,
                                     size_t buffer_bytes, void *buffer)
{
    const rocsparse_datatype type = job->equation.alpha_type;
    const rocsparse_datatype compute_type = job->problem.A.value_type;
    REQUIRE_NAMED(call, descr_name, job->equation.alpha, invalid_pointer, "its alpha is not set");
    REQUIRE_NAMED(call, descr_name,
                  sp_is_floating(type) && sp_is_complex(type) <= sp_is_complex(compute_type),
                  not_implemented, "an alpha of %s does not convert to the compute type, %s",
                  sp_type_name(type), sp_type_name(compute_type));
    sp_note_settings(call, job->problem.operation, type);
    return solve(call, job, descr_name, buffer_bytes >= buffer_size_for(job) ? buffer : NULL);
}

rocsparse_status sp_create_sptrsv_descr(sp_call *call, rocsparse_sptrsv_descr *descr)
{
    const struct _rocsparse_sptrsv_descr fresh = {.settings = default_settings};
    return SP_NEW(call, descr, &fresh);
}

rocsparse_status sp_destroy_sptrsv_descr(sp_call *call, rocsparse_sptrsv_descr descr)
{
    if (!descr) return rocsparse_status_success;
    const rocsparse_status status = sp_clear_plans(call, &descr->plans);
    free(descr);
    return status;
}

rocsparse_status sp_sptrsv_set_input(sp_call *call, rocsparse_sptrsv_descr descr,
                                     rocsparse_sptrsv_input input, const void *data,
                                     size_t data_size_in_bytes)
{
    REQUIRE_POINTER(call, descr);
    REQUIRE_POINTER(call, data);
    solve_settings *set = &descr->settings;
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
    REQUIRE_POINTER(call, data);
    return reply_zero_pivot(call, &descr->plans, data, data_size_in_bytes);
}

static rocsparse_status take_sptrsv_job(sp_call *call, rocsparse_sptrsv_descr sptrsv_descr,
                                        rocsparse_const_spmat_descr A, const char *A_name,
                                        rocsparse_const_dnvec_descr x,
                                        rocsparse_const_dnvec_descr y, solve_job *job)
{
    REQUIRE_POINTER(call, sptrsv_descr);
    REQUIRE_NAMED(call, A_name, A, invalid_pointer, "it must not be null");
    REQUIRE_POINTER(call, x);
    REQUIRE_POINTER(call, y);
    const solve_settings *set = &sptrsv_descr->settings;
    TRY(take_vector_job(call, SP_PLAN_CSRSV, set->operation, set->alpha, A, A_name, x, y,
                        compute_type_of(set, A), job));
    job->problem.plans = &sptrsv_descr->plans;
    if (set->scalar_type) job->equation.alpha_type = set->scalar_type;
    return rocsparse_status_success;
}

rocsparse_status sp_sptrsv_buffer_size(sp_call *call, rocsparse_sptrsv_descr sptrsv_descr,
                                       rocsparse_const_spmat_descr spmat_descr,
                                       rocsparse_const_dnvec_descr x, rocsparse_const_dnvec_descr y,
                                       rocsparse_sptrsv_stage sptrsv_stage,
                                       size_t *buffer_size_in_bytes)
{
    solve_job job;
    TRY(take_sptrsv_job(call, sptrsv_descr, spmat_descr, "spmat_descr", x, y, &job));
    return SP_REPLY(call, buffer_size_in_bytes, buffer_size_for(&job));
}

rocsparse_status sp_sptrsv(sp_call *call, rocsparse_sptrsv_descr sptrsv_descr,
                           rocsparse_const_spmat_descr A, rocsparse_const_dnvec_descr x,
                           rocsparse_dnvec_descr y, rocsparse_sptrsv_stage sptrsv_stage,
                           size_t buffer_size_in_bytes, void *buffer)
{
    solve_job job;
    TRY(take_sptrsv_job(call, sptrsv_descr, A, "A", x, y, &job));
    REQUIRE_ARRAY(call, buffer, buffer_size_in_bytes);
    TRY(sp_check_input(call, &A->view, SP_ANY_ORDER));
    if (sptrsv_stage == rocsparse_sptrsv_stage_analysis) {
        return sp_analyse(call, &job.problem, sptrsv_descr->settings.policy);
    }
    return solve_as_set(call, &job, "sptrsv_descr", buffer_size_in_bytes, buffer);
}

rocsparse_status sp_create_sptrsm_descr(sp_call *call, rocsparse_sptrsm_descr *descr)
{
    const struct _rocsparse_sptrsm_descr fresh = {.settings = default_settings};
    return SP_NEW(call, descr, &fresh);
}

rocsparse_status sp_destroy_sptrsm_descr(sp_call *call, rocsparse_sptrsm_descr descr)
{
    if (!descr) return rocsparse_status_success;
    const rocsparse_status status = sp_clear_plans(call, &descr->plans);
    free(descr);
    return status;
}

rocsparse_status sp_sptrsm_set_input(sp_call *call, rocsparse_sptrsm_descr descr,
                                     rocsparse_sptrsm_input input, const void *data,
                                     size_t data_size)
{
    REQUIRE_POINTER(call, descr);
    REQUIRE_POINTER(call, data);
    solve_settings *set = &descr->settings;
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
    REQUIRE_POINTER(call, data);
    return reply_zero_pivot(call, &descr->plans, data, data_size_in_bytes);
}

static rocsparse_status take_sptrsm_job(sp_call *call, rocsparse_sptrsm_descr sptrsm_descr,
                                        rocsparse_const_spmat_descr A,
                                        rocsparse_const_dnmat_descr X,
                                        rocsparse_const_dnmat_descr Y, solve_job *job)
{
    REQUIRE_POINTER(call, sptrsm_descr);
    REQUIRE_POINTER(call, A);
    REQUIRE_POINTER(call, X);
    REQUIRE_POINTER(call, Y);
    const solve_settings *set = &sptrsm_descr->settings;
    const operand_names names = {"A", "X", "Y"};
    TRY(take_matrix_job(call, names, set->operation, set->dense_operation, set->alpha, A, X, Y,
                        compute_type_of(set, A), job));
    job->problem.plans = &sptrsm_descr->plans;
    if (set->scalar_type) job->equation.alpha_type = set->scalar_type;
    return rocsparse_status_success;
}

rocsparse_status sp_sptrsm_buffer_size(sp_call *call, rocsparse_sptrsm_descr sptrsm_descr,
                                       rocsparse_const_spmat_descr A, rocsparse_const_dnmat_descr X,
                                       rocsparse_const_dnmat_descr Y,
                                       rocsparse_sptrsm_stage sptrsm_stage,
                                       size_t *buffer_size_in_bytes)
{
    solve_job job;
    TRY(take_sptrsm_job(call, sptrsm_descr, A, X, Y, &job));
    return SP_REPLY(call, buffer_size_in_bytes, buffer_size_for(&job));
}

rocsparse_status sp_sptrsm(sp_call *call, rocsparse_sptrsm_descr sptrsm_descr,
                           rocsparse_const_spmat_descr A, rocsparse_const_dnmat_descr X,
                           rocsparse_dnmat_descr Y, rocsparse_sptrsm_stage sptrsm_stage,
                           size_t buffer_size_in_bytes, void *buffer)
{
    solve_job job;
    TRY(take_sptrsm_job(call, sptrsm_descr, A, X, Y, &job));
    REQUIRE_ARRAY(call, buffer, buffer_size_in_bytes);
    TRY(sp_check_input(call, &A->view, SP_ANY_ORDER));
    if (sptrsm_stage == rocsparse_sptrsm_stage_analysis) {
        return sp_analyse(call, &job.problem, sptrsm_descr->settings.policy);
    }
    return solve_as_set(call, &job, "sptrsm_descr", buffer_size_in_bytes, buffer);
}
