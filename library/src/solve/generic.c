#include "solve/generic.h"

#include "core/require.h"
#include "entry/enumerations.h"

static rocsparse_status check_present(sp_call *call, sp_operand_names names, const void *A,
                                      const void *B, const void *X)
{
    if (A && B && X) return rocsparse_status_success;
    const char *dense = B ? names.X : names.B;
    return sp_reject(call, rocsparse_status_invalid_pointer, A ? dense : names.A,
                     "it must not be null");
}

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
    return sp_require_complete(call, A, name);
}

static rocsparse_status check_types(sp_call *call, sp_operand_names names,
                                    rocsparse_datatype compute, rocsparse_datatype A,
                                    rocsparse_datatype B, rocsparse_datatype X)
{
    if (sp_is_floating(compute) && A == compute && B == compute && X == compute) {
        return rocsparse_status_success;
    }
    return sp_fail(call, rocsparse_status_not_implemented,
                   "the types are not supported together: %s %s, %s %s, %s %s, compute %s", names.A,
                   sp_type_name(A), names.B, sp_type_name(B), names.X, sp_type_name(X),
                   sp_type_name(compute));
}

static rocsparse_status check_vector(sp_call *call, const sp_problem *problem,
                                     const sp_dense_vector *v, const char *name)
{
    const long long unknowns = sp_unknowns(&problem->A);
    if (v->size >= unknowns) return rocsparse_status_success;
    return sp_reject(call, rocsparse_status_invalid_size, name,
                     "it has %lld elements, and the system has %lld unknowns", (long long)v->size,
                     unknowns);
}

rocsparse_status sp_take_generic_vectors(sp_call *call, sp_operand_names names,
                                         rocsparse_datatype compute_type,
                                         rocsparse_const_spmat_descr A,
                                         rocsparse_const_dnvec_descr b,
                                         rocsparse_const_dnvec_descr x, sp_problem *problem,
                                         sp_equation *equation)
{
    TRY(check_present(call, names, A, b, x));
    TRY(check_matrix(call, &A->view, names.A));
    TRY(check_types(call, names, compute_type, A->view.value_type, b->view.value_type,
                    x->view.value_type));
    problem->A = A->view;
    problem->right_sides = 1;
    TRY(check_vector(call, problem, &b->view, names.B));
    TRY(check_vector(call, problem, &x->view, names.X));
    equation->B = sp_one_side(b->view.values);
    equation->X = sp_one_side(x->view.values);
    return rocsparse_status_success;
}

static rocsparse_status take_dense(sp_call *call, const sp_problem *problem,
                                   const sp_dense_matrix *D, bool is_transposed, const char *name,
                                   sp_sides *sides)
{
    const long long rows = is_transposed ? problem->right_sides : sp_unknowns(&problem->A);
    const long long cols = is_transposed ? sp_unknowns(&problem->A) : problem->right_sides;
    REQUIRE_NAMED(call, name, D->rows == rows && D->cols == cols, invalid_size,
                  "it is %lld x %lld, and must be %lld x %lld", (long long)D->rows,
                  (long long)D->cols, rows, cols);
    REQUIRE_NAMED(call, name, D->batch_count <= 1, not_implemented, "it must not be a batch");
    *sides = (sp_sides){D->values, D->ld, (D->order == rocsparse_order_row) != is_transposed};
    return rocsparse_status_success;
}

rocsparse_status sp_take_generic_matrices(
    sp_call *call, sp_operand_names names, rocsparse_datatype compute_type,
    rocsparse_const_spmat_descr A, rocsparse_operation trans_B, rocsparse_const_dnmat_descr B,
    rocsparse_const_dnmat_descr X, sp_problem *problem, sp_equation *equation)
{
    TRY(check_present(call, names, A, B, X));
    TRY(check_matrix(call, &A->view, names.A));
    TRY(check_types(call, names, compute_type, A->view.value_type, B->view.value_type,
                    X->view.value_type));
    problem->A = A->view;
    problem->right_sides = X->view.cols;
    equation->conjugates_B = trans_B == rocsparse_operation_conjugate_transpose;
    TRY(take_dense(call, problem, &X->view, false, names.X, &equation->X));
    return take_dense(call, problem, &B->view, trans_B != rocsparse_operation_none, names.B,
                      &equation->B);
}
