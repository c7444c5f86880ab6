/* The diagonal, the scaling and the orders of rocsparse-ext.h. */
#include "api/generated/ext.h"
#include "api/support/dense_vectors.h"
#include "api/support/require.h"
#include "api/support/sound_input.h"
#include "api/support/spmat_format.h"
#include "convert/formats.h"
#include "diagonal/diagonal.h"
#include "parallel/counts.h"
#include "parallel/sort.h"
#include "reorder/permute.h"
#include "reorder/rcm.h"

/* Sets *C to a sound copy of A in scratch, by rows. Blocks. */
static rocsparse_status copy_to_csr(sp_call *call, sp_matrix A, sp_matrix *C)
{
    TRY(sp_take_offsets(call, &A, SP_ANY_ORDER));
    const sp_matrix by_rows = sp_by_rows(&A);
    *C = sp_blank_csr(A.value_type, sp_scalar_rows(&by_rows), sp_scalar_cols(&by_rows));
    TRY(sp_arm_alarm(call));
    return sp_conclude(call, sp_to_csr(call, &by_rows, C), &A, SP_ANY_ORDER);
}

rocsparse_status sp_ext_diagonal(sp_call *call, rocsparse_const_spmat_descr A,
                                 rocsparse_dnvec_descr d)
{
    REQUIRE_POINTER(call, A);
    REQUIRE_POINTER(call, d);
    TRY(sp_require_no_batch(call));
    REQUIRE_COMPLETE(call, A);
    const sp_matrix *M = &A->view;
    const int64_t rows = sp_scalar_rows(M), cols = sp_scalar_cols(M);
    TRY(sp_require_floating(call, "A", M->value_type));
    TRY(sp_require_vector(call, "d", &d->view, M->value_type, rows < cols ? rows : cols));
    TRY(sp_check_input(call, M, SP_ANY_ORDER));
    sp_matrix C = sp_by_rows(M);
    if (!sp_is_compressed(M)) {
        REQUIRE(call, A, sp_may_wait(call), not_implemented, "only CSR and CSC can be captured");
        TRY(copy_to_csr(call, *M, &C));
    } else if (M->nnz > 0) {
        TRY(sp_listen_if_free(call, M));
    }
    return sp_conclude(call, sp_take_diagonal(call, &C, d->view.values), M, SP_OFFSETS_ONLY);
}

/* Whether one triangle of the scaled matrix still tells the other. */
static bool keeps_type(const sp_matrix *A, const void *left, const void *right)
{
    switch (A->properties.type) {
    case rocsparse_matrix_type_symmetric: return left == right;
    case rocsparse_matrix_type_hermitian:
        return left == right && !(left && sp_is_complex(A->value_type));
    default: return true;
    }
}

rocsparse_status sp_ext_scale(sp_call *call, rocsparse_const_dnvec_descr left,
                              rocsparse_spmat_descr A, rocsparse_const_dnvec_descr right)
{
    REQUIRE_POINTER(call, A);
    TRY(sp_require_no_batch(call));
    REQUIRE_COMPLETE(call, A);
    const sp_matrix *M = &A->view;
    TRY(sp_require_floating(call, "A", M->value_type));
    if (left) TRY(sp_require_vector(call, "left", &left->view, M->value_type, sp_scalar_rows(M)));
    if (right)
        TRY(sp_require_vector(call, "right", &right->view, M->value_type, sp_scalar_cols(M)));
    const void *of_rows = left ? left->view.values : NULL;
    const void *of_cols = right ? right->view.values : NULL;
    REQUIRE(call, A, keeps_type(M, of_rows, of_cols), not_implemented,
            "its matrix type must be general, since the result need not be symmetric or Hermitian");
    TRY(sp_check_input(call, M, SP_ANY_ORDER));
    /* The values are overwritten, so a refusal must come first. */
    sp_matrix spanned = *M;
    if (sp_waits_for_free(call)) TRY(sp_take_offsets(call, &spanned, SP_ANY_ORDER));
    sp_thaw(A);
    return sp_scale_sides(call, of_rows, &spanned, of_cols);
}

/* Sets *renumbering for an order of A's, which may be null. Blocks. */
static rocsparse_status take_order(sp_call *call, const char *name, const sp_matrix *A,
                                   const void *order, int64_t length, sp_renumbering *renumbering)
{
    *renumbering = (sp_renumbering){
        .old_of_new = sp_indices_of(order, A->index_type, (int)A->properties.base)};
    if (!order) return rocsparse_status_success;
    int64_t missing = 0;
    TRY(sp_scratch_indices(call, length, sp_type_for(length), &renumbering->new_of_old));
    TRY(sp_invert_and_find_gap(call, length, renumbering->old_of_new, renumbering->new_of_old,
                               &missing));
    REQUIRE_NAMED(call, name, missing == length, invalid_value,
                  "it is no permutation, since it lacks the index %lld",
                  (long long)(missing + A->properties.base));
    return rocsparse_status_success;
}

static rocsparse_status check_permuted(sp_call *call, const sp_matrix *A, const sp_matrix *B)
{
    REQUIRE(call, A, sp_is_compressed(A), not_implemented, "its format must be CSR or CSC");
    REQUIRE(call, B, B->format == A->format, not_implemented, "it must have the format of A");
    TRY(sp_require_properties(call, A->properties, "A", SP_MUST_BE_GENERAL));
    REQUIRE(call, B, B->rows == A->rows && B->cols == A->cols && B->nnz == A->nnz, invalid_size,
            "it must be %lld x %lld with %lld entries, like A", (long long)A->rows,
            (long long)A->cols, (long long)A->nnz);
    REQUIRE(call, B, B->value_type == A->value_type, type_mismatch,
            "its type is %s, and that of A is %s", sp_type_name(B->value_type),
            sp_type_name(A->value_type));
    TRY(sp_require_arrays(call, A, "A", true));
    TRY(sp_require_arrays(call, B, "B", true));
    return sp_require_room(call, B, B->nnz);
}

rocsparse_status sp_ext_permute(sp_call *call, rocsparse_const_spmat_descr A, const void *rows,
                                const void *cols, rocsparse_spmat_descr B)
{
    REQUIRE_POINTER(call, A);
    REQUIRE_POINTER(call, B);
    TRY(sp_require_no_batch(call));
    TRY(check_permuted(call, &A->view, &B->view));
    ENSURE(call, sp_may_wait(call), not_implemented, "it cannot be captured in a graph");
    sp_matrix M = A->view;
    sp_renumbering of_rows, of_cols;
    TRY(take_order(call, "rows", &M, rows, M.rows, &of_rows));
    of_cols = of_rows;
    if (cols != rows || M.cols != M.rows) TRY(take_order(call, "cols", &M, cols, M.cols, &of_cols));

    sp_matrix from = sp_by_rows(&M);
    const sp_matrix to = sp_by_rows(&B->view);
    const bool shares_arrays = from.offsets == to.offsets || from.col_indices == to.col_indices ||
                               from.values == to.values;
    if (shares_arrays) {
        TRY(copy_to_csr(call, M, &from));
    } else {
        TRY(sp_take_offsets(call, &M, SP_ANY_ORDER));
        from = sp_by_rows(&M);
    }
    sp_note_new_pattern(B);
    const bool swaps = M.format == rocsparse_format_csc;
    TRY(sp_arm_alarm(call));
    const rocsparse_status status =
        sp_permute_matrix(call, &from, swaps ? of_cols : of_rows, swaps ? of_rows : of_cols, &to);
    return sp_conclude(call, status, &M, SP_ANY_ORDER);
}

rocsparse_status sp_ext_rcm(sp_call *call, rocsparse_const_spmat_descr A, void *order)
{
    REQUIRE_POINTER(call, A);
    TRY(sp_require_no_batch(call));
    TRY(sp_require_arrays(call, &A->view, "A", false));
    sp_matrix pattern = A->view;
    pattern.values = NULL;
    const int64_t rows = sp_scalar_rows(&pattern);
    REQUIRE(call, A, rows == sp_scalar_cols(&pattern), invalid_size, "it must be square");
    REQUIRE(call, A, rows <= sp_index_limit(pattern.index_type), invalid_size,
            "its %lld scalar rows must fit its type of index", (long long)rows);
    REQUIRE_ARRAY(call, order, rows);
    ENSURE(call, sp_may_wait(call), not_implemented, "it cannot be captured in a graph");
    if (rows == 0) return rocsparse_status_success;
    sp_matrix C;
    TRY(copy_to_csr(call, pattern, &C));
    return sp_reverse_cuthill_mckee(
        call, &C, sp_indices_of(order, pattern.index_type, (int)pattern.properties.base));
}
