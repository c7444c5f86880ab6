/* C = alpha * op(A) * op(B) + beta * D, for generic matrices. */
#include "api/generated/spgemm.h"

#include "api/support/alike.h"
#include "api/support/require.h"
#include "api/support/sound_input.h"
#include "convert/operand.h"
#include "convert/values.h"
#include "spgemm/product.h"
#include "validate/input.h"

typedef struct {
    const sp_matrix *matrix; /* null if there is no product */
    rocsparse_operation operation;
} factor;

static bool is_transposed(factor F)
{
    return F.operation != rocsparse_operation_none;
}

/* op(F) must be rows x cols. */
static rocsparse_status check_factor(sp_call *call, factor F, const char *name, int64_t rows,
                                     int64_t cols, bool needs_values)
{
    const bool turns = is_transposed(F);
    TRY(sp_require_shape(call, F.matrix, name, turns ? cols : rows, turns ? rows : cols));
    return sp_require_arrays(call, F.matrix, name, needs_values);
}

/* An absent term's matrices become empty ones like C, whatever they were. The factors are not yet
 * transposed. */
static rocsparse_status take_matrices(sp_call *call, factor A, factor B, const sp_matrix *D,
                                      const sp_matrix *C, rocsparse_datatype compute_type,
                                      bool needs_values, sp_product *P)
{
    sp_matrix model = *C;
    model.value_type = compute_type;
    model.nnz = 0;
    TRY(sp_require_like(call, C, "C", &model));
    REQUIRE(call, C, C->block_rows == C->block_cols, not_implemented, "its blocks must be square");
    *P = (sp_product){.A = model, .B = model, .D = model, .C = sp_by_rows(C)};
    if (A.matrix) {
        const int64_t inner = is_transposed(A) ? A.matrix->rows : A.matrix->cols;
        TRY(sp_require_like(call, A.matrix, "A", &model));
        TRY(sp_require_like(call, B.matrix, "B", &model));
        TRY(check_factor(call, A, "A", C->rows, inner, needs_values));
        TRY(check_factor(call, B, "B", inner, C->cols, needs_values));
        /* The arrays of CSC spell the transposes, and (A B)' = B' A'. */
        const bool swaps = C->format == rocsparse_format_csc;
        P->A = sp_by_rows(swaps ? B.matrix : A.matrix);
        P->B = sp_by_rows(swaps ? A.matrix : B.matrix);
    }
    if (D) {
        TRY(sp_require_like(call, D, "D", &model));
        TRY(sp_require_shape(call, D, "D", C->rows, C->cols));
        TRY(sp_require_arrays(call, D, "D", needs_values));
        P->D = sp_by_rows(D);
    }
    return rocsparse_status_success;
}

/* Puts a transposed copy in the factor's place, if it is transposed. A stage that `refuses` waits
 * to hear whether the matrix is broken. In the others, the copy of such a one is broken too. */
static rocsparse_status transpose_factor(sp_call *call, factor F, bool needs_values, bool refuses,
                                         sp_matrix *place)
{
    if (!is_transposed(F)) return rocsparse_status_success;
    if (refuses) TRY(sp_arm_alarm(call));
    const rocsparse_status status =
        sp_operand_by_rows(call, F.operation, F.matrix, needs_values, place);
    TRY(sp_conclude(call, status, F.matrix, SP_ANY_ORDER));
    if (!needs_values || F.operation == rocsparse_operation_transpose)
        return rocsparse_status_success;
    return sp_conjugate_values(call, sp_value_count(place), place->value_type, place->values);
}

/* The stages after the count, which write into the arrays that the caller has attached to C. */
static rocsparse_status fill_result(sp_call *call, rocsparse_spgemm_stage stage, sp_product *P,
                                    const void *alpha, const void *beta, rocsparse_spmat_descr C)
{
    const bool writes_values = stage != rocsparse_spgemm_stage_symbolic;
    const bool reads_columns = stage == rocsparse_spgemm_stage_numeric;
    if (!P->C.col_indices || (writes_values && !P->C.values)) {
        /* Only an empty result may lack them. */
        if (P->C.nnz == 0) TRY(sp_read_nnz(call, &P->C));
        return sp_require_arrays(call, &P->C, "C", writes_values);
    }
    TRY(sp_check_input(call, &C->view, reads_columns ? SP_UNKNOWN_NNZ : SP_RESULT_OFFSETS));
    if (!writes_values) {
        if (sp_is_in_place(P)) P->beta = sp_pointer_scalar(call, P->C.value_type, beta);
        return sp_product_columns(call, P);
    }
    if (P->C.rows == 0 || P->C.cols == 0) return rocsparse_status_success;

    P->alpha = alpha ? sp_pointer_scalar(call, P->C.value_type, alpha) : sp_constant(0);
    P->beta = beta ? sp_pointer_scalar(call, P->C.value_type, beta) : sp_constant(0);
    return reads_columns ? sp_product_values(call, P) : sp_product_entries(call, P);
}

/* The interface leaves a term out by a null scalar. */
rocsparse_status sp_spgemm(sp_call *call, rocsparse_operation trans_A, rocsparse_operation trans_B,
                           const void *alpha, rocsparse_const_spmat_descr A,
                           rocsparse_const_spmat_descr B, const void *beta,
                           rocsparse_const_spmat_descr D, rocsparse_spmat_descr C,
                           rocsparse_datatype compute_type, rocsparse_spgemm_alg alg,
                           rocsparse_spgemm_stage stage, size_t *buffer_size, void *temp_buffer)
{
    REQUIRE_POINTER(call, A);
    REQUIRE_POINTER(call, B);
    REQUIRE_POINTER(call, D);
    REQUIRE_POINTER(call, C);
    REQUIRE(call, alpha, alpha || beta, invalid_pointer, "alpha and beta must not both be null");
    if (stage == rocsparse_spgemm_stage_buffer_size) REQUIRE_POINTER(call, buffer_size);
    TRY(sp_require_no_batch(call));

    const bool writes_values =
        stage == rocsparse_spgemm_stage_compute || stage == rocsparse_spgemm_stage_numeric;
    /* A D that is C may have got its count from an earlier nnz stage, and no entries yet. */
    const bool has_D = beta && D->view.nnz > 0 && (D != C || sp_by_rows(&D->view).col_indices);
    const factor left = {alpha ? &A->view : NULL, trans_A}, right = {&B->view, trans_B};
    sp_product P;
    TRY(take_matrices(call, left, right, has_D ? &D->view : NULL, &C->view, compute_type,
                      writes_values, &P));
    if (stage == rocsparse_spgemm_stage_buffer_size) {
        *buffer_size = sp_product_buffer_size(&P);
        return rocsparse_status_success;
    }

    REQUIRE(call, C, P.C.offsets || P.C.rows == 0 || P.C.cols == 0, invalid_pointer,
            "its offsets must not be null");
    if (!P.C.offsets) return rocsparse_status_success;
    if (alpha && P.C.rows > 0 && P.C.cols > 0) {
        TRY(sp_check_input(call, &A->view, SP_ANY_ORDER));
        TRY(sp_check_input(call, &B->view, SP_ANY_ORDER));
    }
    if (has_D) TRY(sp_check_input(call, &D->view, SP_ANY_ORDER));
    const bool counts = stage == rocsparse_spgemm_stage_nnz;
    if (sp_multiplies(&P)) {
        const bool swaps = C->view.format == rocsparse_format_csc;
        TRY(transpose_factor(call, left, writes_values, counts, swaps ? &P.B : &P.A));
        TRY(transpose_factor(call, right, writes_values, counts, swaps ? &P.A : &P.B));
    }
    sp_thaw(C);
    sp_lend(call, temp_buffer, sp_product_buffer_size(&P));
    if (counts) {
        TRY(sp_product_offsets(call, &P));
        const bool multiplies = sp_multiplies(&P);
        const sp_inputs inputs = {
            {multiplies ? &A->view : NULL, multiplies ? &B->view : NULL, has_D ? &D->view : NULL}};
        return sp_read_count(call, inputs, sp_offsets(&P.C), P.C.rows, &C->view.nnz);
    }
    return fill_result(call, stage, &P, alpha, beta, C);
}
