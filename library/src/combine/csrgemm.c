/* The typed products. */
#include "entry/csrgemm.h"

#include "check/input.h"
#include "combine/operands.h"
#include "combine/product.h"
#include "core/require.h"

typedef struct {
    rocsparse_operation trans_A, trans_B;
    sp_matrix shape; /* of C */
    int64_t inner;
    sp_operand A, B, D, C;
    rocsparse_mat_info info_C;
} arguments;

typedef struct {
    bool product, D;
} terms;

/* The size query's choice of terms, for the calls that get no scalars. */
enum {
    FACT_HAS_PRODUCT,
    FACT_HAS_D
};

static sp_plan *plan_of(rocsparse_mat_info info)
{
    return &info->plans.of[SP_PLAN_SPARSE_PRODUCT];
}

static bool is_given(const sp_operand *A)
{
    return A->descr || A->nnz != 0;
}

static terms terms_without_scalars(const arguments *given)
{
    const sp_plan *plan = given->info_C ? plan_of(given->info_C) : NULL;
    if (!plan || !plan->exists) {
        return (terms){is_given(&given->A) || is_given(&given->B), is_given(&given->D)};
    }
    return (terms){plan->facts[FACT_HAS_PRODUCT] != 0, plan->facts[FACT_HAS_D] != 0};
}

static rocsparse_status take_inputs(sp_call *call, const arguments *given, terms present,
                                    sp_product *P)
{
    REQUIRE(call, trans_A, given->trans_A == rocsparse_operation_none, not_implemented,
            "A cannot be transposed");
    REQUIRE(call, trans_B, given->trans_B == rocsparse_operation_none, not_implemented,
            "B cannot be transposed");
    *P = (sp_product){.A = given->shape, .B = given->shape, .D = given->shape, .C = given->shape};
    P->A.cols = P->B.rows = given->inner;
    if (present.product) {
        TRY(sp_take_input(call, &given->A, false, &P->A));
        TRY(sp_take_input(call, &given->B, false, &P->B));
    }
    if (present.D && given->D.nnz != 0) TRY(sp_take_input(call, &given->D, false, &P->D));
    REQUIRE(call, info_C, given->info_C, invalid_pointer, "it must not be null");
    return rocsparse_status_success;
}

static rocsparse_status take_all(sp_call *call, const arguments *given, terms present,
                                 void *temp_buffer, sp_product *P)
{
    TRY(take_inputs(call, given, present, P));
    TRY(sp_take_result(call, &given->C, false, &P->C));
    const size_t size = sp_product_buffer_size(P);
    REQUIRE(call, temp_buffer, temp_buffer || size == 0, invalid_pointer,
            "it may be null only if its size is 0");
    sp_lend(call, temp_buffer, size);
    return rocsparse_status_success;
}

static rocsparse_status require_a_scalar(sp_call *call, const void *alpha, const void *beta)
{
    REQUIRE(call, alpha, alpha || beta, invalid_pointer, "alpha and beta must not both be null");
    return rocsparse_status_success;
}

static rocsparse_status query_size(sp_call *call, const arguments *given, const void *alpha,
                                   const void *beta, size_t *buffer_size)
{
    sp_product P;
    TRY(take_inputs(call, given, (terms){alpha != NULL, beta != NULL}, &P));
    REQUIRE_POINTER(call, buffer_size);
    TRY(require_a_scalar(call, alpha, beta));
    *plan_of(given->info_C) = (sp_plan){
        .exists = true,
        .facts = {[FACT_HAS_PRODUCT] = alpha != NULL, [FACT_HAS_D] = beta != NULL},
    };
    *buffer_size = sp_product_buffer_size(&P);
    return rocsparse_status_success;
}

static rocsparse_status check_inputs(sp_call *call, const sp_product *P)
{
    if (P->C.rows == 0 || P->C.cols == 0) return rocsparse_status_success; /* none is read */
    TRY(sp_check_input(call, &P->A, SP_ANY_ORDER));
    TRY(sp_check_input(call, &P->B, SP_ANY_ORDER));
    return sp_check_input(call, &P->D, SP_ANY_ORDER);
}

static rocsparse_status count(sp_call *call, const arguments *given, rocsparse_int *total,
                              void *temp_buffer)
{
    sp_product P;
    TRY(take_all(call, given, terms_without_scalars(given), temp_buffer, &P));
    REQUIRE(call, info_C, plan_of(given->info_C)->exists, invalid_pointer,
            "it has not been through the size query");
    TRY(check_inputs(call, &P));
    TRY(sp_product_offsets(call, &P));
    return sp_return_total(call, &P.C, total);
}

static rocsparse_status multiply(sp_call *call, const arguments *given, const void *alpha,
                                 const void *beta, bool writes_columns, void *temp_buffer)
{
    sp_product P;
    bool is_writable = false;
    TRY(take_all(call, given, (terms){alpha != NULL, beta != NULL}, temp_buffer, &P));
    TRY(require_a_scalar(call, alpha, beta));
    TRY(sp_require_entries(call, &given->C, &P.C, &is_writable));
    if (!is_writable) return rocsparse_status_success;
    TRY(check_inputs(call, &P));
    TRY(sp_check_input(call, &P.C, writes_columns ? SP_RESULT_OFFSETS : SP_SORTED));
    return sp_multiply_sparse(call, P, alpha, beta, writes_columns);
}

/* These two set all of *given but the matrices. */
static rocsparse_status take_csr_shape(sp_call *call, rocsparse_datatype type,
                                       rocsparse_operation trans_A, rocsparse_operation trans_B,
                                       rocsparse_int m, rocsparse_int n, rocsparse_int k,
                                       rocsparse_mat_info info_C, arguments *given)
{
    REQUIRE_SHAPE(call, m, n, k);
    *given = (arguments){trans_A, trans_B, sp_csr_shape(type, m, n), k, .info_C = info_C};
    return rocsparse_status_success;
}

static rocsparse_status take_bsr_shape(sp_call *call, rocsparse_datatype type,
                                       rocsparse_direction dir, rocsparse_operation trans_A,
                                       rocsparse_operation trans_B, rocsparse_int mb,
                                       rocsparse_int nb, rocsparse_int kb, rocsparse_int block_dim,
                                       rocsparse_mat_info info_C, arguments *given)
{
    REQUIRE_SHAPE(call, mb, nb, kb);
    REQUIRE_POSITIVE(call, block_dim);
    *given = (arguments){trans_A, trans_B, sp_bsr_shape(type, dir, mb, nb, block_dim), kb,
                         .info_C = info_C};
    return rocsparse_status_success;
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
    arguments given;
    TRY(take_csr_shape(call, type, trans_A, trans_B, m, n, k, info_C, &given));
    given.A = SP_PATTERN(descr_A, nnz_A, csr_row_ptr_A, csr_col_ind_A);
    given.B = SP_PATTERN(descr_B, nnz_B, csr_row_ptr_B, csr_col_ind_B);
    given.D = SP_PATTERN(descr_D, nnz_D, csr_row_ptr_D, csr_col_ind_D);
    return query_size(call, &given, alpha, beta, buffer_size);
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
    arguments given;
    TRY(take_csr_shape(call, SP_NO_VALUES, trans_A, trans_B, m, n, k, info_C, &given));
    REQUIRE_POINTER(call, nnz_C);
    given.A = SP_PATTERN(descr_A, nnz_A, csr_row_ptr_A, csr_col_ind_A);
    given.B = SP_PATTERN(descr_B, nnz_B, csr_row_ptr_B, csr_col_ind_B);
    given.D = SP_PATTERN(descr_D, nnz_D, csr_row_ptr_D, csr_col_ind_D);
    given.C = SP_PATTERN(descr_C, 0, csr_row_ptr_C, NULL);
    return count(call, &given, nnz_C, temp_buffer);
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
    arguments given;
    TRY(take_csr_shape(call, type, trans_A, trans_B, m, n, k, info_C, &given));
    given.A = SP_OPERAND(descr_A, nnz_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A);
    given.B = SP_OPERAND(descr_B, nnz_B, csr_val_B, csr_row_ptr_B, csr_col_ind_B);
    given.D = SP_OPERAND(descr_D, nnz_D, csr_val_D, csr_row_ptr_D, csr_col_ind_D);
    given.C = SP_OPERAND(descr_C, 0, csr_val_C, csr_row_ptr_C, csr_col_ind_C);
    return multiply(call, &given, alpha, beta, true, temp_buffer);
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
    arguments given;
    TRY(take_csr_shape(call, SP_NO_VALUES, trans_A, trans_B, m, n, k, info_C, &given));
    given.A = SP_PATTERN(descr_A, nnz_A, csr_row_ptr_A, csr_col_ind_A);
    given.B = SP_PATTERN(descr_B, nnz_B, csr_row_ptr_B, csr_col_ind_B);
    given.D = SP_PATTERN(descr_D, nnz_D, csr_row_ptr_D, csr_col_ind_D);
    given.C = SP_PATTERN(descr_C, nnz_C, csr_row_ptr_C, csr_col_ind_C);
    const terms present = terms_without_scalars(&given);
    sp_product P;
    bool is_writable = false;
    TRY(take_all(call, &given, present, temp_buffer, &P));
    REQUIRE(call, descr_A, present.product || present.D, invalid_pointer, "neither term is given");
    TRY(sp_require_entries(call, &given.C, &P.C, &is_writable));
    if (!is_writable) return rocsparse_status_success;
    TRY(check_inputs(call, &P));
    TRY(sp_check_input(call, &P.C, SP_OFFSETS_ONLY));
    return sp_product_columns(call, &P);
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
    arguments given;
    TRY(take_csr_shape(call, type, trans_A, trans_B, m, n, k, info_C, &given));
    given.A = SP_OPERAND(descr_A, nnz_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A);
    given.B = SP_OPERAND(descr_B, nnz_B, csr_val_B, csr_row_ptr_B, csr_col_ind_B);
    given.D = SP_OPERAND(descr_D, nnz_D, csr_val_D, csr_row_ptr_D, csr_col_ind_D);
    given.C = SP_OPERAND(descr_C, nnz_C, csr_val_C, csr_row_ptr_C, csr_col_ind_C);
    return multiply(call, &given, alpha, beta, false, temp_buffer);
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
    arguments given;
    TRY(take_bsr_shape(call, type, dir, trans_A, trans_B, mb, nb, kb, block_dim, info_C, &given));
    given.A = SP_PATTERN(descr_A, nnzb_A, bsr_row_ptr_A, bsr_col_ind_A);
    given.B = SP_PATTERN(descr_B, nnzb_B, bsr_row_ptr_B, bsr_col_ind_B);
    given.D = SP_PATTERN(descr_D, nnzb_D, bsr_row_ptr_D, bsr_col_ind_D);
    return query_size(call, &given, alpha, beta, buffer_size);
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
    arguments given;
    TRY(take_bsr_shape(call, SP_NO_VALUES, dir, trans_A, trans_B, mb, nb, kb, block_dim, info_C,
                       &given));
    REQUIRE_POINTER(call, nnzb_C);
    given.A = SP_PATTERN(descr_A, nnzb_A, bsr_row_ptr_A, bsr_col_ind_A);
    given.B = SP_PATTERN(descr_B, nnzb_B, bsr_row_ptr_B, bsr_col_ind_B);
    given.D = SP_PATTERN(descr_D, nnzb_D, bsr_row_ptr_D, bsr_col_ind_D);
    given.C = SP_PATTERN(descr_C, 0, bsr_row_ptr_C, NULL);
    return count(call, &given, nnzb_C, temp_buffer);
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
    arguments given;
    TRY(take_bsr_shape(call, type, dir, trans_A, trans_B, mb, nb, kb, block_dim, info_C, &given));
    given.A = SP_OPERAND(descr_A, nnzb_A, bsr_val_A, bsr_row_ptr_A, bsr_col_ind_A);
    given.B = SP_OPERAND(descr_B, nnzb_B, bsr_val_B, bsr_row_ptr_B, bsr_col_ind_B);
    given.D = SP_OPERAND(descr_D, nnzb_D, bsr_val_D, bsr_row_ptr_D, bsr_col_ind_D);
    given.C = SP_OPERAND(descr_C, 0, bsr_val_C, bsr_row_ptr_C, bsr_col_ind_C);
    return multiply(call, &given, alpha, beta, true, temp_buffer);
}
