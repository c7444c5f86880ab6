/* The typed sums. */
#include "entry/csrgeam.h"

#include "check/input.h"
#include "combine/operands.h"
#include "combine/sum.h"
#include "core/require.h"

typedef struct {
    sp_matrix shape;
    sp_operand A, B, C;
} arguments;

static rocsparse_status take_matrices(sp_call *call, const arguments *given, sp_sum *S)
{
    S->A = S->B = S->C = given->shape;
    TRY(sp_take_input(call, &given->A, true, &S->A));
    TRY(sp_take_input(call, &given->B, true, &S->B));
    return sp_take_result(call, &given->C, true, &S->C);
}

static rocsparse_status check_inputs(sp_call *call, const sp_sum *S)
{
    TRY(sp_check_input(call, &S->A, SP_SORTED));
    return sp_check_input(call, &S->B, SP_SORTED);
}

static rocsparse_status count(sp_call *call, const arguments *given, rocsparse_int *total)
{
    sp_sum S = {0};
    TRY(take_matrices(call, given, &S));
    TRY(check_inputs(call, &S));
    TRY(sp_sum_offsets(call, &S));
    return sp_return_total(call, &S.C, total);
}

static rocsparse_status add(sp_call *call, const arguments *given, const void *alpha,
                            const void *beta)
{
    sp_sum S = {0};
    bool is_writable = false;
    REQUIRE_POINTER(call, alpha);
    REQUIRE_POINTER(call, beta);
    TRY(take_matrices(call, given, &S));
    TRY(sp_require_entries(call, &given->C, &S.C, &is_writable));
    if (!is_writable) return rocsparse_status_success;
    TRY(check_inputs(call, &S));
    TRY(sp_check_input(call, &S.C, SP_RESULT_OFFSETS));
    S.alpha = sp_pointer_scalar(call, S.C.value_type, alpha);
    S.beta = sp_pointer_scalar(call, S.C.value_type, beta);
    return sp_sum_entries(call, &S);
}

rocsparse_status sp_csrgeam_nnz(sp_call *call, rocsparse_int m, rocsparse_int n,
                                rocsparse_mat_descr descr_A, rocsparse_int nnz_A,
                                const rocsparse_int *csr_row_ptr_A,
                                const rocsparse_int *csr_col_ind_A, rocsparse_mat_descr descr_B,
                                rocsparse_int nnz_B, const rocsparse_int *csr_row_ptr_B,
                                const rocsparse_int *csr_col_ind_B, rocsparse_mat_descr descr_C,
                                rocsparse_int *csr_row_ptr_C, rocsparse_int *nnz_C)
{
    REQUIRE_SIZE(call, m);
    REQUIRE_SIZE(call, n);
    REQUIRE_POINTER(call, nnz_C);
    const arguments given = {
        sp_csr_shape(SP_NO_VALUES, m, n),
        SP_PATTERN(descr_A, nnz_A, csr_row_ptr_A, csr_col_ind_A),
        SP_PATTERN(descr_B, nnz_B, csr_row_ptr_B, csr_col_ind_B),
        SP_PATTERN(descr_C, 0, csr_row_ptr_C, NULL),
    };
    return count(call, &given, nnz_C);
}

rocsparse_status sp_csrgeam(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                            rocsparse_int n, const void *alpha, rocsparse_mat_descr descr_A,
                            rocsparse_int nnz_A, const void *csr_val_A,
                            const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A,
                            const void *beta, rocsparse_mat_descr descr_B, rocsparse_int nnz_B,
                            const void *csr_val_B, const rocsparse_int *csr_row_ptr_B,
                            const rocsparse_int *csr_col_ind_B, rocsparse_mat_descr descr_C,
                            void *csr_val_C, const rocsparse_int *csr_row_ptr_C,
                            rocsparse_int *csr_col_ind_C)
{
    REQUIRE_SIZE(call, m);
    REQUIRE_SIZE(call, n);
    const arguments given = {
        sp_csr_shape(type, m, n),
        SP_OPERAND(descr_A, nnz_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A),
        SP_OPERAND(descr_B, nnz_B, csr_val_B, csr_row_ptr_B, csr_col_ind_B),
        SP_OPERAND(descr_C, 0, csr_val_C, csr_row_ptr_C, csr_col_ind_C),
    };
    return add(call, &given, alpha, beta);
}

rocsparse_status sp_bsrgeam_nnzb(sp_call *call, rocsparse_direction dir, rocsparse_int mb,
                                 rocsparse_int nb, rocsparse_int block_dim,
                                 rocsparse_mat_descr descr_A, rocsparse_int nnzb_A,
                                 const rocsparse_int *bsr_row_ptr_A,
                                 const rocsparse_int *bsr_col_ind_A, rocsparse_mat_descr descr_B,
                                 rocsparse_int nnzb_B, const rocsparse_int *bsr_row_ptr_B,
                                 const rocsparse_int *bsr_col_ind_B, rocsparse_mat_descr descr_C,
                                 rocsparse_int *bsr_row_ptr_C, rocsparse_int *nnzb_C)
{
    REQUIRE_SIZE(call, mb);
    REQUIRE_SIZE(call, nb);
    REQUIRE_POSITIVE(call, block_dim);
    REQUIRE_POINTER(call, nnzb_C);
    const arguments given = {
        sp_bsr_shape(SP_NO_VALUES, dir, mb, nb, block_dim),
        SP_PATTERN(descr_A, nnzb_A, bsr_row_ptr_A, bsr_col_ind_A),
        SP_PATTERN(descr_B, nnzb_B, bsr_row_ptr_B, bsr_col_ind_B),
        SP_PATTERN(descr_C, 0, bsr_row_ptr_C, NULL),
    };
    return count(call, &given, nnzb_C);
}

rocsparse_status sp_bsrgeam(sp_call *call, rocsparse_datatype type, rocsparse_direction dir,
                            rocsparse_int mb, rocsparse_int nb, rocsparse_int block_dim,
                            const void *alpha, rocsparse_mat_descr descr_A, rocsparse_int nnzb_A,
                            const void *bsr_val_A, const rocsparse_int *bsr_row_ptr_A,
                            const rocsparse_int *bsr_col_ind_A, const void *beta,
                            rocsparse_mat_descr descr_B, rocsparse_int nnzb_B,
                            const void *bsr_val_B, const rocsparse_int *bsr_row_ptr_B,
                            const rocsparse_int *bsr_col_ind_B, rocsparse_mat_descr descr_C,
                            void *bsr_val_C, const rocsparse_int *bsr_row_ptr_C,
                            rocsparse_int *bsr_col_ind_C)
{
    REQUIRE_SIZE(call, mb);
    REQUIRE_SIZE(call, nb);
    REQUIRE_POSITIVE(call, block_dim);
    const arguments given = {
        sp_bsr_shape(type, dir, mb, nb, block_dim),
        SP_OPERAND(descr_A, nnzb_A, bsr_val_A, bsr_row_ptr_A, bsr_col_ind_A),
        SP_OPERAND(descr_B, nnzb_B, bsr_val_B, bsr_row_ptr_B, bsr_col_ind_B),
        SP_OPERAND(descr_C, 0, bsr_val_C, bsr_row_ptr_C, bsr_col_ind_C),
    };
    return add(call, &given, alpha, beta);
}
