/* The typed products with a dense matrix. */
#include "entry/typed_mm.h"

#include "check/input.h"
#include "core/require.h"
#include "multiply/blocks.h"
#include "multiply/gemmi.h"
#include "multiply/mm.h"
#include "multiply/pattern.h"

#define REQUIRE_LEADING(call, ld, rows) \
    REQUIRE(call, ld, (ld) >= (rows), invalid_size, "it must be at least %lld", (long long)(rows))

/* C = alpha * op(A) * op(B) + beta * C, for column-major B and C. */
static rocsparse_status multiply(sp_call *call, rocsparse_operation trans_A,
                                 rocsparse_operation trans_B, rocsparse_int n, const void *alpha,
                                 const sp_matrix *A, const void *B, rocsparse_int ldb,
                                 const void *beta, void *C, rocsparse_int ldc)
{
    const rocsparse_datatype type = A->value_type;
    const bool is_plain = trans_A == rocsparse_operation_none;
    const int64_t rows = is_plain ? sp_scalar_rows(A) : sp_scalar_cols(A);
    const int64_t depth = is_plain ? sp_scalar_cols(A) : sp_scalar_rows(A);
    const sp_dense_matrix stored_b = trans_B == rocsparse_operation_none
                                         ? sp_column_major(type, depth, n, B, ldb)
                                         : sp_column_major(type, n, depth, B, ldb);
    const sp_dense_matrix stored_c = sp_column_major(type, rows, n, C, ldc);
    REQUIRE_SIZE(call, n);
    REQUIRE_POINTER(call, alpha);
    REQUIRE_ARRAY(call, B, A->nnz && n);
    REQUIRE_POINTER(call, beta);
    REQUIRE_ARRAY(call, C, rows && n);
    REQUIRE_LEADING(call, ldb, A->nnz && n ? stored_b.rows : 0);
    REQUIRE_LEADING(call, ldc, n ? rows : 0);
    TRY(sp_check_input(call, A, SP_ANY_ORDER));

    sp_mm product = sp_mm_of(trans_A, A, sp_strided_of(&stored_b, trans_B),
                             sp_strided_of(&stored_c, rocsparse_operation_none));
    product.alpha = sp_pointer_scalar(call, type, alpha);
    product.beta = sp_pointer_scalar(call, type, beta);
    return sp_multiply_matrix(call, product, NULL);
}

rocsparse_status sp_csrmm(sp_call *call, rocsparse_datatype type, rocsparse_operation trans_A,
                          rocsparse_operation trans_B, rocsparse_int m, rocsparse_int n,
                          rocsparse_int k, rocsparse_int nnz, const void *alpha,
                          rocsparse_mat_descr descr, const void *csr_val,
                          const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                          const void *B, rocsparse_int ldb, const void *beta, void *C,
                          rocsparse_int ldc)
{
    REQUIRE_SHAPE(call, m, k, nnz);
    REQUIRE_GENERAL_SORTED(call, descr);
    const sp_matrix A =
        sp_csr(type, m, k, m && k ? nnz : 0, descr->properties, csr_val, csr_row_ptr, csr_col_ind);
    REQUIRE_CSR(call, A.nnz, A.nnz, csr_val, csr_row_ptr, csr_col_ind);
    return multiply(call, trans_A, trans_B, n, alpha, &A, B, ldb, beta, C, ldc);
}

rocsparse_status sp_gebsrmm(sp_call *call, rocsparse_datatype type, rocsparse_direction dir,
                            rocsparse_operation trans_A, rocsparse_operation trans_B,
                            rocsparse_int mb, rocsparse_int n, rocsparse_int kb, rocsparse_int nnzb,
                            const void *alpha, rocsparse_mat_descr descr, const void *bsr_val,
                            const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind,
                            rocsparse_int row_block_dim, rocsparse_int col_block_dim, const void *B,
                            rocsparse_int ldb, const void *beta, void *C, rocsparse_int ldc)
{
    sp_matrix A;
    REQUIRE_PLAIN(call, trans_A);
    REQUIRE(call, trans_B, trans_B != rocsparse_operation_conjugate_transpose, not_implemented,
            "B cannot be conjugated");
    REQUIRE_SIZE(call, kb);
    REQUIRE_BLOCK(call, row_block_dim, col_block_dim);
    TRY(sp_take_blocks(call, type, dir, mb, kb, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind,
                       row_block_dim, col_block_dim, &A));
    REQUIRE_SORTED(call, descr);
    return multiply(call, trans_A, trans_B, n, alpha, &A, B, ldb, beta, C, ldc);
}

rocsparse_status sp_bsrmm(sp_call *call, rocsparse_datatype type, rocsparse_direction dir,
                          rocsparse_operation trans_A, rocsparse_operation trans_B,
                          rocsparse_int mb, rocsparse_int n, rocsparse_int kb, rocsparse_int nnzb,
                          const void *alpha, rocsparse_mat_descr descr, const void *bsr_val,
                          const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind,
                          rocsparse_int block_dim, const void *B, rocsparse_int ldb,
                          const void *beta, void *C, rocsparse_int ldc)
{
    REQUIRE_POSITIVE(call, block_dim);
    return sp_gebsrmm(call, type, dir, trans_A, trans_B, mb, n, kb, nnzb, alpha, descr, bsr_val,
                      bsr_row_ptr, bsr_col_ind, block_dim, block_dim, B, ldb, beta, C, ldc);
}

rocsparse_status sp_gemmi(sp_call *call, rocsparse_datatype type, rocsparse_operation trans_A,
                          rocsparse_operation trans_B, rocsparse_int m, rocsparse_int n,
                          rocsparse_int k, rocsparse_int nnz, const void *alpha, const void *A,
                          rocsparse_int lda, rocsparse_mat_descr descr, const void *csr_val,
                          const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                          const void *beta, void *C, rocsparse_int ldc)
{
    REQUIRE_PLAIN(call, trans_A);
    REQUIRE_SHAPE(call, m, n, k);
    REQUIRE_SIZE(call, nnz);
    REQUIRE(call, trans_B, trans_B == rocsparse_operation_transpose, not_implemented,
            "it must be rocsparse_operation_transpose");
    REQUIRE_GENERAL(call, descr);
    const sp_matrix B = sp_csr(type, n, k, m && n && k ? nnz : 0, descr->properties, csr_val,
                               csr_row_ptr, csr_col_ind);
    REQUIRE_POINTER(call, alpha);
    REQUIRE_ARRAY(call, A, B.nnz);
    REQUIRE_LEADING(call, lda, B.nnz ? m : 0);
    REQUIRE_CSR(call, B.nnz, B.nnz, csr_val, csr_row_ptr, csr_col_ind);
    REQUIRE_POINTER(call, beta);
    REQUIRE_ARRAY(call, C, m && n);
    REQUIRE_LEADING(call, ldc, n ? m : 0);
    if (m > 0) TRY(sp_check_input(call, &B, SP_ANY_ORDER));

    const sp_dense_matrix stored_a = sp_column_major(type, m, k, A, lda);
    const sp_dense_matrix stored_c = sp_column_major(type, m, n, C, ldc);
    return sp_dense_times_csr(call, sp_pointer_scalar(call, type, alpha), &stored_a, &B,
                              sp_pointer_scalar(call, type, beta), &stored_c);
}
