/* C = alpha * A * B + beta * D, for CSR and BSR. The two formats meet in one function for each
 * stage. */
#include "api/generated/csrgemm.h"

#include "api/support/operand.h"
#include "api/support/require.h"
#include "spgemm/product.h"
#include "validate/input.h"

/* The terms that a call has. The arguments of one that it lacks may be anything. */
typedef struct {
    bool has_product, has_D;
} terms;

/* The size query's choice of terms, for the stages that get no scalars. */
enum {
    FACT_HAS_PRODUCT,
    FACT_HAS_D
};

static sp_plan *plan_of(rocsparse_mat_info info_C)
{
    return &info_C->plans.of[SP_PLAN_SPARSE_PRODUCT];
}

/* The interface leaves a term out by a null scalar. */
static terms terms_of_scalars(const void *alpha, const void *beta)
{
    return (terms){.has_product = alpha != NULL, .has_D = beta != NULL};
}

static bool is_given(const sp_operand *A)
{
    return A->descr || A->nnz != 0;
}

/* For the stages that get no scalars: the size query's choice, or else the matrices given. */
static terms terms_of_plan(const sp_plan *plan, const sp_operand *A, const sp_operand *B,
                           const sp_operand *D)
{
    if (!plan->exists)
        return (terms){.has_product = is_given(A) || is_given(B), .has_D = is_given(D)};
    return (terms){.has_product = plan->facts[FACT_HAS_PRODUCT] != 0,
                   .has_D = plan->facts[FACT_HAS_D] != 0};
}

/* Sets *P to empty matrices of the right shapes, given that of C and the columns of A. */
static rocsparse_status take_shapes(sp_call *call, rocsparse_operation trans_A,
                                    rocsparse_operation trans_B, sp_matrix C, int64_t depth,
                                    sp_product *P)
{
    const rocsparse_operation plain = rocsparse_operation_none;
    REQUIRE(call, trans_A, trans_A == plain, not_implemented, "A cannot be transposed");
    REQUIRE(call, trans_B, trans_B == plain, not_implemented, "B cannot be transposed");
    *P = (sp_product){.A = C, .B = C, .D = C, .C = C};
    P->A.cols = depth;
    P->B.rows = depth;
    return rocsparse_status_success;
}

static rocsparse_status take_csr_shapes(sp_call *call, rocsparse_datatype type,
                                        rocsparse_operation trans_A, rocsparse_operation trans_B,
                                        rocsparse_int m, rocsparse_int n, rocsparse_int k,
                                        sp_product *P)
{
    REQUIRE_SIZE(call, m);
    REQUIRE_SIZE(call, n);
    REQUIRE_SIZE(call, k);
    const sp_matrix C = sp_csr(type, m, n, 0, (sp_properties){0}, NULL, NULL, NULL);
    return take_shapes(call, trans_A, trans_B, C, k, P);
}

static rocsparse_status take_bsr_shapes(sp_call *call, rocsparse_datatype type,
                                        rocsparse_direction dir, rocsparse_operation trans_A,
                                        rocsparse_operation trans_B, rocsparse_int mb,
                                        rocsparse_int nb, rocsparse_int kb, rocsparse_int block_dim,
                                        sp_product *P)
{
    REQUIRE_SIZE(call, mb);
    REQUIRE_SIZE(call, nb);
    REQUIRE_SIZE(call, kb);
    REQUIRE_BLOCK_DIM(call, block_dim);
    const sp_matrix blocks = sp_csr(type, mb, nb, 0, (sp_properties){0}, NULL, NULL, NULL);
    const sp_matrix C = sp_with_blocks(blocks, dir, block_dim, block_dim);
    return take_shapes(call, trans_A, trans_B, C, kb, P);
}

/* All that can be checked without a look inside the descriptor. */
static rocsparse_status require_input(sp_call *call, const sp_operand *A, const sp_matrix *shape)
{
    const int64_t nnz = shape->rows > 0 && shape->cols > 0 ? A->nnz : 0;
    TRY(sp_require_operand(call, A));
    REQUIRE_NAMED_ARRAY(call, A->offsets_name, A->offsets, nnz);
    REQUIRE_NAMED_ARRAY(call, A->columns_name, A->columns, nnz);
    return rocsparse_status_success;
}

/* The matrices of an absent term stay empty. */
static rocsparse_status take_inputs(sp_call *call, terms present, const sp_operand *A,
                                    const sp_operand *B, const sp_operand *D, sp_operand_use use,
                                    sp_product *P)
{
    const bool has_D = present.has_D && D->nnz != 0;
    if (has_D) TRY(require_input(call, D, &P->D));
    if (present.has_product) {
        TRY(require_input(call, A, &P->A));
        TRY(require_input(call, B, &P->B));
        TRY(sp_take_input_operand(call, A, use, 0, &P->A));
        TRY(sp_take_input_operand(call, B, use, 0, &P->B));
    }
    if (has_D) TRY(sp_take_input_operand(call, D, use, 0, &P->D));
    return rocsparse_status_success;
}

static rocsparse_status take_buffer(sp_call *call, const sp_product *P, void *temp_buffer)
{
    const size_t size = sp_product_buffer_size(P);
    REQUIRE(call, temp_buffer, temp_buffer || size == 0, invalid_pointer,
            "it may be null only if its size is 0");
    sp_lend(call, temp_buffer, size);
    return rocsparse_status_success;
}

/* Blames the scalar of the term whose matrices are there. */
static rocsparse_status check_scalars(sp_call *call, const void *alpha, const sp_operand *A,
                                      const void *beta, const sp_operand *D)
{
    REQUIRE_NAMED(call, is_given(D) && !is_given(A) ? "beta" : "alpha", alpha || beta,
                  invalid_pointer, "alpha and beta must not both be null");
    return rocsparse_status_success;
}

static bool has_room(const sp_matrix *C)
{
    return C->rows > 0 && C->cols > 0;
}

static rocsparse_status check_inputs(sp_call *call, const sp_product *P)
{
    if (!has_room(&P->C)) return rocsparse_status_success; /* none is read */
    TRY(sp_check_input(call, &P->A, SP_ANY_ORDER));
    TRY(sp_check_input(call, &P->B, SP_ANY_ORDER));
    return sp_check_input(call, &P->D, SP_ANY_ORDER);
}

/* The stages. Each gets *P with only its shapes. */

static rocsparse_status query_size(sp_call *call, sp_product *P, const void *alpha,
                                   const sp_operand *A, const sp_operand *B, const void *beta,
                                   const sp_operand *D, rocsparse_mat_info info_C,
                                   size_t *buffer_size)
{
    REQUIRE_POINTER(call, info_C);
    REQUIRE_POINTER(call, buffer_size);
    TRY(check_scalars(call, alpha, A, beta, D));
    const terms present = terms_of_scalars(alpha, beta);
    TRY(take_inputs(call, present, A, B, D, SP_PATTERN_ALONE, P));

    *plan_of(info_C) = (sp_plan){
        .exists = true,
        .facts = {[FACT_HAS_PRODUCT] = present.has_product, [FACT_HAS_D] = present.has_D},
    };
    *buffer_size = sp_product_buffer_size(P);
    return rocsparse_status_success;
}

static rocsparse_status count_entries(sp_call *call, sp_product *P, const sp_operand *A,
                                      const sp_operand *B, const sp_operand *D, const sp_operand *C,
                                      rocsparse_int *count, rocsparse_mat_info info_C,
                                      void *temp_buffer)
{
    TRY(sp_require_operand(call, C));
    REQUIRE_POINTER(call, info_C);
    const sp_plan *plan = plan_of(info_C);
    TRY(take_inputs(call, terms_of_plan(plan, A, B, D), A, B, D, SP_PATTERN_ALONE, P));
    TRY(sp_take_result_operand(call, C, 0, &P->C));
    TRY(take_buffer(call, P, temp_buffer));
    REQUIRE(call, info_C, plan->exists, invalid_pointer, "it has not been through the size query");
    TRY(check_inputs(call, P));

    TRY(sp_product_offsets(call, P));
    const int64_t most = sp_index_limit(P->C.offset_type) - (int)P->C.properties.base;
    const bool has_waited = sp_product_bound(P) > most;
    return sp_return_result_count(call, sp_inputs_of_product(P), &P->C, count, has_waited);
}

static rocsparse_status find_columns(sp_call *call, sp_product *P, const sp_operand *A,
                                     const sp_operand *B, const sp_operand *D, const sp_operand *C,
                                     rocsparse_mat_info info_C, void *temp_buffer)
{
    bool has_arrays = false;
    TRY(sp_require_operand(call, C));
    REQUIRE_POINTER(call, info_C);
    const terms present = terms_of_plan(plan_of(info_C), A, B, D);
    TRY(take_inputs(call, present, A, B, D, SP_PATTERN_ALONE, P));
    TRY(sp_take_result_operand(call, C, 0, &P->C));
    TRY(take_buffer(call, P, temp_buffer));
    TRY(sp_require_result_entries(call, C, SP_PATTERN_ALONE, &P->C, &has_arrays));
    REQUIRE_NAMED(call, A->descr_name, present.has_product || present.has_D, invalid_pointer,
                  "neither term is given");
    if (!has_arrays) return rocsparse_status_success;
    TRY(check_inputs(call, P));
    TRY(sp_check_input(call, &P->C, SP_OFFSETS_ONLY));
    /* A D that is C has the columns, in the order of values that this stage does not see. */
    if (sp_is_in_place(P)) return rocsparse_status_success;
    return sp_product_columns(call, P);
}

/* The stage is compute, which writes C's columns with its values, or numeric, which reads them. */
static rocsparse_status compute(sp_call *call, rocsparse_spgemm_stage stage, sp_product *P,
                                const void *alpha, const sp_operand *A, const sp_operand *B,
                                const void *beta, const sp_operand *D, const sp_operand *C,
                                rocsparse_mat_info info_C, void *temp_buffer)
{
    const bool reads_columns = stage == rocsparse_spgemm_stage_numeric;
    bool has_arrays = false;
    TRY(sp_require_operand(call, C));
    REQUIRE_POINTER(call, info_C);
    TRY(take_inputs(call, terms_of_scalars(alpha, beta), A, B, D, SP_PATTERN_AND_VALUES, P));
    TRY(sp_take_result_operand(call, C, 0, &P->C));
    TRY(take_buffer(call, P, temp_buffer));
    TRY(sp_require_result_entries(call, C, SP_PATTERN_AND_VALUES, &P->C, &has_arrays));
    TRY(check_scalars(call, alpha, A, beta, D));
    if (!has_arrays) return rocsparse_status_success;
    TRY(check_inputs(call, P));
    TRY(sp_check_input(call, &P->C, reads_columns ? SP_ANY_ORDER : SP_RESULT_OFFSETS));
    if (!has_room(&P->C)) return rocsparse_status_success;

    P->alpha = alpha ? sp_pointer_scalar(call, P->C.value_type, alpha) : sp_constant(0);
    P->beta = beta ? sp_pointer_scalar(call, P->C.value_type, beta) : sp_constant(0);
    return reads_columns ? sp_product_values(call, P) : sp_product_entries(call, P);
}

rocsparse_status sp_csrgemm_buffer_size(
    sp_call *call, rocsparse_datatype type, rocsparse_operation trans_A,
    rocsparse_operation trans_B, rocsparse_int m, rocsparse_int n, rocsparse_int k,
    const void *alpha, rocsparse_mat_descr descr_A, rocsparse_int nnz_A,
    const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A,
    rocsparse_mat_descr descr_B, rocsparse_int nnz_B, const rocsparse_int *csr_row_ptr_B,
    const rocsparse_int *csr_col_ind_B, const void *beta, rocsparse_mat_descr descr_D,
    rocsparse_int nnz_D, const rocsparse_int *csr_row_ptr_D, const rocsparse_int *csr_col_ind_D,
    rocsparse_mat_info info_C, size_t *buffer_size)
{
    sp_product P;
    TRY(take_csr_shapes(call, type, trans_A, trans_B, m, n, k, &P));
    const sp_operand A = SP_OPERAND(descr_A, nnz_A, NULL, csr_row_ptr_A, csr_col_ind_A);
    const sp_operand B = SP_OPERAND(descr_B, nnz_B, NULL, csr_row_ptr_B, csr_col_ind_B);
    const sp_operand D = SP_OPERAND(descr_D, nnz_D, NULL, csr_row_ptr_D, csr_col_ind_D);
    return query_size(call, &P, alpha, &A, &B, beta, &D, info_C, buffer_size);
}

rocsparse_status sp_csrgemm_nnz(sp_call *call, rocsparse_operation trans_A,
                                rocsparse_operation trans_B, rocsparse_int m, rocsparse_int n,
                                rocsparse_int k, rocsparse_mat_descr descr_A, rocsparse_int nnz_A,
                                const rocsparse_int *csr_row_ptr_A,
                                const rocsparse_int *csr_col_ind_A, rocsparse_mat_descr descr_B,
                                rocsparse_int nnz_B, const rocsparse_int *csr_row_ptr_B,
                                const rocsparse_int *csr_col_ind_B, rocsparse_mat_descr descr_D,
                                rocsparse_int nnz_D, const rocsparse_int *csr_row_ptr_D,
                                const rocsparse_int *csr_col_ind_D, rocsparse_mat_descr descr_C,
                                rocsparse_int *csr_row_ptr_C, rocsparse_int *nnz_C,
                                rocsparse_mat_info info_C, void *temp_buffer)
{
    sp_product P;
    TRY(take_csr_shapes(call, SP_NO_VALUES, trans_A, trans_B, m, n, k, &P));
    REQUIRE_POINTER(call, nnz_C);
    const sp_operand A = SP_OPERAND(descr_A, nnz_A, NULL, csr_row_ptr_A, csr_col_ind_A);
    const sp_operand B = SP_OPERAND(descr_B, nnz_B, NULL, csr_row_ptr_B, csr_col_ind_B);
    const sp_operand D = SP_OPERAND(descr_D, nnz_D, NULL, csr_row_ptr_D, csr_col_ind_D);
    const sp_operand C = SP_OPERAND(descr_C, 0, NULL, csr_row_ptr_C, NULL);
    return count_entries(call, &P, &A, &B, &D, &C, nnz_C, info_C, temp_buffer);
}

rocsparse_status sp_csrgemm(sp_call *call, rocsparse_datatype type, rocsparse_operation trans_A,
                            rocsparse_operation trans_B, rocsparse_int m, rocsparse_int n,
                            rocsparse_int k, const void *alpha, rocsparse_mat_descr descr_A,
                            rocsparse_int nnz_A, const void *csr_val_A,
                            const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A,
                            rocsparse_mat_descr descr_B, rocsparse_int nnz_B, const void *csr_val_B,
                            const rocsparse_int *csr_row_ptr_B, const rocsparse_int *csr_col_ind_B,
                            const void *beta, rocsparse_mat_descr descr_D, rocsparse_int nnz_D,
                            const void *csr_val_D, const rocsparse_int *csr_row_ptr_D,
                            const rocsparse_int *csr_col_ind_D, rocsparse_mat_descr descr_C,
                            void *csr_val_C, const rocsparse_int *csr_row_ptr_C,
                            rocsparse_int *csr_col_ind_C, rocsparse_mat_info info_C,
                            void *temp_buffer)
{
    sp_product P;
    TRY(take_csr_shapes(call, type, trans_A, trans_B, m, n, k, &P));
    const sp_operand A = SP_OPERAND(descr_A, nnz_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A);
    const sp_operand B = SP_OPERAND(descr_B, nnz_B, csr_val_B, csr_row_ptr_B, csr_col_ind_B);
    const sp_operand D = SP_OPERAND(descr_D, nnz_D, csr_val_D, csr_row_ptr_D, csr_col_ind_D);
    const sp_operand C = SP_OPERAND(descr_C, 0, csr_val_C, csr_row_ptr_C, csr_col_ind_C);
    return compute(call, rocsparse_spgemm_stage_compute, &P, alpha, &A, &B, beta, &D, &C, info_C,
                   temp_buffer);
}

rocsparse_status sp_csrgemm_symbolic(
    sp_call *call, rocsparse_operation trans_A, rocsparse_operation trans_B, rocsparse_int m,
    rocsparse_int n, rocsparse_int k, rocsparse_mat_descr descr_A, rocsparse_int nnz_A,
    const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A,
    rocsparse_mat_descr descr_B, rocsparse_int nnz_B, const rocsparse_int *csr_row_ptr_B,
    const rocsparse_int *csr_col_ind_B, rocsparse_mat_descr descr_D, rocsparse_int nnz_D,
    const rocsparse_int *csr_row_ptr_D, const rocsparse_int *csr_col_ind_D,
    rocsparse_mat_descr descr_C, rocsparse_int nnz_C, const rocsparse_int *csr_row_ptr_C,
    rocsparse_int *csr_col_ind_C, rocsparse_mat_info info_C, void *temp_buffer)
{
    sp_product P;
    TRY(take_csr_shapes(call, SP_NO_VALUES, trans_A, trans_B, m, n, k, &P));
    const sp_operand A = SP_OPERAND(descr_A, nnz_A, NULL, csr_row_ptr_A, csr_col_ind_A);
    const sp_operand B = SP_OPERAND(descr_B, nnz_B, NULL, csr_row_ptr_B, csr_col_ind_B);
    const sp_operand D = SP_OPERAND(descr_D, nnz_D, NULL, csr_row_ptr_D, csr_col_ind_D);
    const sp_operand C = SP_OPERAND(descr_C, nnz_C, NULL, csr_row_ptr_C, csr_col_ind_C);
    return find_columns(call, &P, &A, &B, &D, &C, info_C, temp_buffer);
}

rocsparse_status sp_csrgemm_numeric(
    sp_call *call, rocsparse_datatype type, rocsparse_operation trans_A,
    rocsparse_operation trans_B, rocsparse_int m, rocsparse_int n, rocsparse_int k,
    const void *alpha, rocsparse_mat_descr descr_A, rocsparse_int nnz_A, const void *csr_val_A,
    const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A,
    rocsparse_mat_descr descr_B, rocsparse_int nnz_B, const void *csr_val_B,
    const rocsparse_int *csr_row_ptr_B, const rocsparse_int *csr_col_ind_B, const void *beta,
    rocsparse_mat_descr descr_D, rocsparse_int nnz_D, const void *csr_val_D,
    const rocsparse_int *csr_row_ptr_D, const rocsparse_int *csr_col_ind_D,
    rocsparse_mat_descr descr_C, rocsparse_int nnz_C, void *csr_val_C,
    const rocsparse_int *csr_row_ptr_C, const rocsparse_int *csr_col_ind_C,
    rocsparse_mat_info info_C, void *temp_buffer)
{
    sp_product P;
    TRY(take_csr_shapes(call, type, trans_A, trans_B, m, n, k, &P));
    const sp_operand A = SP_OPERAND(descr_A, nnz_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A);
    const sp_operand B = SP_OPERAND(descr_B, nnz_B, csr_val_B, csr_row_ptr_B, csr_col_ind_B);
    const sp_operand D = SP_OPERAND(descr_D, nnz_D, csr_val_D, csr_row_ptr_D, csr_col_ind_D);
    const sp_operand C = SP_OPERAND(descr_C, nnz_C, csr_val_C, csr_row_ptr_C, csr_col_ind_C);
    return compute(call, rocsparse_spgemm_stage_numeric, &P, alpha, &A, &B, beta, &D, &C, info_C,
                   temp_buffer);
}

rocsparse_status sp_bsrgemm_buffer_size(
    sp_call *call, rocsparse_datatype type, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int nb, rocsparse_int kb,
    rocsparse_int block_dim, const void *alpha, rocsparse_mat_descr descr_A, rocsparse_int nnzb_A,
    const rocsparse_int *bsr_row_ptr_A, const rocsparse_int *bsr_col_ind_A,
    rocsparse_mat_descr descr_B, rocsparse_int nnzb_B, const rocsparse_int *bsr_row_ptr_B,
    const rocsparse_int *bsr_col_ind_B, const void *beta, rocsparse_mat_descr descr_D,
    rocsparse_int nnzb_D, const rocsparse_int *bsr_row_ptr_D, const rocsparse_int *bsr_col_ind_D,
    rocsparse_mat_info info_C, size_t *buffer_size)
{
    sp_product P;
    TRY(take_bsr_shapes(call, type, dir, trans_A, trans_B, mb, nb, kb, block_dim, &P));
    const sp_operand A = SP_OPERAND(descr_A, nnzb_A, NULL, bsr_row_ptr_A, bsr_col_ind_A);
    const sp_operand B = SP_OPERAND(descr_B, nnzb_B, NULL, bsr_row_ptr_B, bsr_col_ind_B);
    const sp_operand D = SP_OPERAND(descr_D, nnzb_D, NULL, bsr_row_ptr_D, bsr_col_ind_D);
    return query_size(call, &P, alpha, &A, &B, beta, &D, info_C, buffer_size);
}

rocsparse_status sp_bsrgemm_nnzb(sp_call *call, rocsparse_direction dir,
                                 rocsparse_operation trans_A, rocsparse_operation trans_B,
                                 rocsparse_int mb, rocsparse_int nb, rocsparse_int kb,
                                 rocsparse_int block_dim, rocsparse_mat_descr descr_A,
                                 rocsparse_int nnzb_A, const rocsparse_int *bsr_row_ptr_A,
                                 const rocsparse_int *bsr_col_ind_A, rocsparse_mat_descr descr_B,
                                 rocsparse_int nnzb_B, const rocsparse_int *bsr_row_ptr_B,
                                 const rocsparse_int *bsr_col_ind_B, rocsparse_mat_descr descr_D,
                                 rocsparse_int nnzb_D, const rocsparse_int *bsr_row_ptr_D,
                                 const rocsparse_int *bsr_col_ind_D, rocsparse_mat_descr descr_C,
                                 rocsparse_int *bsr_row_ptr_C, rocsparse_int *nnzb_C,
                                 rocsparse_mat_info info_C, void *temp_buffer)
{
    sp_product P;
    TRY(take_bsr_shapes(call, SP_NO_VALUES, dir, trans_A, trans_B, mb, nb, kb, block_dim, &P));
    REQUIRE_POINTER(call, nnzb_C);
    const sp_operand A = SP_OPERAND(descr_A, nnzb_A, NULL, bsr_row_ptr_A, bsr_col_ind_A);
    const sp_operand B = SP_OPERAND(descr_B, nnzb_B, NULL, bsr_row_ptr_B, bsr_col_ind_B);
    const sp_operand D = SP_OPERAND(descr_D, nnzb_D, NULL, bsr_row_ptr_D, bsr_col_ind_D);
    const sp_operand C = SP_OPERAND(descr_C, 0, NULL, bsr_row_ptr_C, NULL);
    return count_entries(call, &P, &A, &B, &D, &C, nnzb_C, info_C, temp_buffer);
}

rocsparse_status sp_bsrgemm(
    sp_call *call, rocsparse_datatype type, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int nb, rocsparse_int kb,
    rocsparse_int block_dim, const void *alpha, rocsparse_mat_descr descr_A, rocsparse_int nnzb_A,
    const void *bsr_val_A, const rocsparse_int *bsr_row_ptr_A, const rocsparse_int *bsr_col_ind_A,
    rocsparse_mat_descr descr_B, rocsparse_int nnzb_B, const void *bsr_val_B,
    const rocsparse_int *bsr_row_ptr_B, const rocsparse_int *bsr_col_ind_B, const void *beta,
    rocsparse_mat_descr descr_D, rocsparse_int nnzb_D, const void *bsr_val_D,
    const rocsparse_int *bsr_row_ptr_D, const rocsparse_int *bsr_col_ind_D,
    rocsparse_mat_descr descr_C, void *bsr_val_C, const rocsparse_int *bsr_row_ptr_C,
    rocsparse_int *bsr_col_ind_C, rocsparse_mat_info info_C, void *temp_buffer)
{
    sp_product P;
    TRY(take_bsr_shapes(call, type, dir, trans_A, trans_B, mb, nb, kb, block_dim, &P));
    const sp_operand A = SP_OPERAND(descr_A, nnzb_A, bsr_val_A, bsr_row_ptr_A, bsr_col_ind_A);
    const sp_operand B = SP_OPERAND(descr_B, nnzb_B, bsr_val_B, bsr_row_ptr_B, bsr_col_ind_B);
    const sp_operand D = SP_OPERAND(descr_D, nnzb_D, bsr_val_D, bsr_row_ptr_D, bsr_col_ind_D);
    const sp_operand C = SP_OPERAND(descr_C, 0, bsr_val_C, bsr_row_ptr_C, bsr_col_ind_C);
    return compute(call, rocsparse_spgemm_stage_compute, &P, alpha, &A, &B, beta, &D, &C, info_C,
                   temp_buffer);
}
