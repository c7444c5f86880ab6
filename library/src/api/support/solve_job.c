#include "api/support/solve_job.h"

#include "api/support/require.h"
#include "core/generated/enumerations.h"
#include "solve/frozen.h"
#include "validate/input.h"

static rocsparse_status check_matrix(sp_call *call, const sp_matrix *A, const char *name)
{
    REQUIRE_NAMED(call, name,
                  A->format != rocsparse_format_bell && A->format != rocsparse_format_sell,
                  not_implemented, "%s is not supported",
                  sp_enumerator_name(&sp_enum_format, (int)A->format));
    const rocsparse_matrix_type type = A->properties.type;
    REQUIRE_NAMED(call, name,
                  type == rocsparse_matrix_type_general || type == rocsparse_matrix_type_triangular,
                  not_implemented, "its matrix type must be general or triangular");
    REQUIRE_NAMED(call, name, A->rows == A->cols && A->block_rows == A->block_cols, invalid_size,
                  "it must be square, and so must any blocks");
    const bool needs_offsets = sp_is_compressed(A) || A->format == rocsparse_format_bsr;
    REQUIRE_NAMED(call, name, A->offsets || A->rows == 0 || !needs_offsets, invalid_pointer,
                  "it has rows, but no offsets");
    return sp_require_arrays(call, A, name, true);
}

static rocsparse_status check_types(sp_call *call, sp_operand_names names, rocsparse_datatype A,
                                    rocsparse_datatype B, rocsparse_datatype X,
                                    rocsparse_datatype compute)
{
    ENSURE(call, sp_is_floating(compute) && A == compute && B == compute && X == compute,
           not_implemented, "the types are not supported together: %s %s, %s %s, %s %s, compute %s",
           names.A, sp_type_name(A), names.B, sp_type_name(B), names.X, sp_type_name(X),
           sp_type_name(compute));
    return rocsparse_status_success;
}

/* An input has a member for each of the batch, or one for all. Sets *step to its stride or 0. */
static rocsparse_status take_input_batch(sp_call *call, const char *name, int64_t count,
                                         int64_t stride, int64_t members, int64_t *step)
{
    *step = count > 1 ? stride : 0;
    REQUIRE_NAMED(call, name, *step == 0 || count == members, not_implemented,
                  "it is a batch of %lld, but the result is one of %lld", (long long)count,
                  (long long)members);
    return rocsparse_status_success;
}

/* Checks that batches fit together, and sets their strides. The job is complete but for those. */
static rocsparse_status take_batches(sp_call *call, sp_operand_names names, int64_t B_count,
                                     int64_t B_stride, int64_t X_stride, sp_solve_job *job)
{
    sp_problem *problem = &job->problem;
    const sp_matrix *A = &problem->A;
    sp_sides *B = &job->equation.B;
    sp_sides *X = &job->equation.X;
    const int64_t members = sp_batch_count(problem);
    TRY(take_input_batch(call, names.A, A->batch_count, A->entries_stride, members,
                         &problem->values_stride));
    TRY(take_input_batch(call, names.B, B_count, B_stride, members, &B->batch_stride));
    if (members == 1 || sp_is_empty_problem(problem)) return rocsparse_status_success;

    X->batch_stride = X_stride;
    REQUIRE_NAMED(call, names.X, X_stride != 0, not_implemented,
                  "it is a batch, so its stride must not be 0");
    REQUIRE_NAMED(call, names.X, X_stride >= sp_unknowns(A) * problem->right_sides, invalid_size,
                  "its stride is %lld, so the members of its batch overlap", (long long)X_stride);
    REQUIRE_NAMED(call, names.A,
                  problem->values_stride == 0 || problem->values_stride >= sp_value_count(A),
                  invalid_size, "its stride is %lld, but each matrix has %lld values",
                  (long long)problem->values_stride, (long long)sp_value_count(A));
    REQUIRE_NAMED(call, names.B, B->values != X->values || B->batch_stride == X_stride,
                  invalid_value, "the result overwrites it, so both must have one stride");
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

rocsparse_status sp_take_vector_job(sp_call *call, sp_operand_names names, sp_plan_kind family,
                                    rocsparse_operation trans, const void *alpha,
                                    rocsparse_const_spmat_descr A, rocsparse_const_dnvec_descr B,
                                    rocsparse_const_dnvec_descr X, rocsparse_datatype compute_type,
                                    sp_solve_job *job)
{
    const sp_dense_vector *b = &B->view;
    const sp_dense_vector *x = &X->view;
    TRY(check_matrix(call, &A->view, names.A));
    TRY(sp_require_device_vectors(call));
    TRY(check_types(call, names, A->view.value_type, b->value_type, x->value_type, compute_type));
    TRY(check_vector(call, b, names.B, sp_unknowns(&A->view)));
    TRY(check_vector(call, x, names.X, sp_unknowns(&A->view)));
    job->diagonals = NULL;
    job->problem = (sp_problem){
        .A = A->view,
        .operation = trans,
        .right_sides = 1,
        .plans = sp_plans_of(A),
        .family = family,
        .batch_count = x->batch_count,
    };
    job->equation = (sp_equation){
        .alpha = alpha,
        .alpha_type = compute_type,
        .B = sp_one_side(b->values),
        .X = sp_one_side(x->values),
    };
    return take_batches(call, names, b->batch_count, b->batch_stride, x->batch_stride, job);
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
    *sides = (sp_sides){D->values, D->ld, (D->order == rocsparse_order_row) != is_transposed, 0};
    return rocsparse_status_success;
}

rocsparse_status sp_take_matrix_job(sp_call *call, sp_operand_names names,
                                    rocsparse_operation trans_A, rocsparse_operation trans_B,
                                    const void *alpha, rocsparse_const_spmat_descr A,
                                    rocsparse_const_dnmat_descr B, rocsparse_const_dnmat_descr X,
                                    rocsparse_datatype compute_type, sp_solve_job *job)
{
    TRY(check_matrix(call, &A->view, names.A));
    TRY(check_types(call, names, A->view.value_type, B->view.value_type, X->view.value_type,
                    compute_type));
    job->diagonals = NULL;
    job->problem = (sp_problem){
        .A = A->view,
        .operation = trans_A,
        .right_sides = X->view.cols,
        .plans = sp_plans_of(A),
        .family = SP_PLAN_CSRSM,
        .batch_count = X->view.batch_count,
    };
    job->equation = (sp_equation){
        .alpha = alpha,
        .alpha_type = compute_type,
        .conjugates_B = trans_B == rocsparse_operation_conjugate_transpose,
    };
    TRY(take_sides(call, &job->problem, &X->view, rocsparse_operation_none, names.X,
                   &job->equation.X));
    TRY(take_sides(call, &job->problem, &B->view, trans_B, names.B, &job->equation.B));
    return take_batches(call, names, B->view.batch_count, B->view.batch_stride,
                        X->view.batch_stride, job);
}

size_t sp_job_buffer_size(const sp_solve_job *job)
{
    const bool are_row_major = job->equation.B.is_row_major && job->equation.X.is_row_major;
    return sp_solve_buffer_size(&job->problem, are_row_major);
}

rocsparse_status sp_check_job_input(sp_call *call, const sp_solve_job *job)
{
    const sp_matrix A = sp_first_matrix(&job->problem);
    return sp_check_input(call, &A, SP_ANY_ORDER);
}

rocsparse_status sp_solve_job_if_analysed(sp_call *call, const sp_solve_job *job,
                                          const char *holder, void *buffer)
{
    TRY(sp_require_analysis(call, &job->problem, holder));
    return sp_solve_frozen(call, &job->problem, job->equation, job->diagonals, buffer);
}

rocsparse_status sp_use_frozen_copy(sp_call *call, rocsparse_const_spmat_descr A, bool is_analysis,
                                    sp_solve_job *job)
{
    if (is_analysis) TRY(sp_copy_for_solve(call, sp_frozen_of(A), &job->problem));
    return sp_take_frozen_triangle(call, &A->frozen, &job->problem, &job->diagonals);
}
