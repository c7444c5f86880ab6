/* The typed products of a sparse and a dense matrix. The dense operands are column-major. */
#include "api/generated/typed_mm.h"

#include "api/support/require.h"
#include "spmm/mm.h"
#include "validate/input.h"

static rocsparse_status check_leading_dimension(sp_call *call, const char *name, int64_t ld,
                                                int64_t rows)
{
    REQUIRE_NAMED(call, name, ld >= rows, invalid_size, "it must be at least %lld",
                  (long long)rows);
    return rocsparse_status_success;
}

/* Checks the dense operands, and computes C = alpha * op(A) * op(B) + beta * C. */
static rocsparse_status multiply(sp_call *call, rocsparse_operation trans_A,
                                 rocsparse_operation trans_B, rocsparse_int n, const void *alpha,
                                 const sp_matrix *A, const void *B, rocsparse_int ldb,
                                 const void *beta, void *C, rocsparse_int ldc)
{
    const rocsparse_datatype type = A->value_type;
    const bool is_plain = trans_A == rocsparse_operation_none;
    const int64_t rows = is_plain ? sp_scalar_rows(A) : sp_scalar_cols(A);
    const int64_t depth = is_plain ? sp_scalar_cols(A) : sp_scalar_rows(A);
    const sp_dense_matrix right = trans_B == rocsparse_operation_none
                                      ? sp_column_major(type, depth, n, B, ldb)
                                      : sp_column_major(type, n, depth, B, ldb);
    const sp_dense_matrix result = sp_column_major(type, rows, n, C, ldc);

    const bool reads_B = A->nnz > 0 && n > 0;
    REQUIRE_POINTER(call, alpha);
    REQUIRE_ARRAY(call, B, reads_B);
    REQUIRE_POINTER(call, beta);
    REQUIRE_ARRAY(call, C, rows > 0 && n > 0);
    REQUIRE_SIZE(call, ldc); /* rocSPARSE blames this before an ldb that is only too small */
    TRY(check_leading_dimension(call, "ldb", ldb, reads_B ? right.rows : 0));
    TRY(check_leading_dimension(call, "ldc", ldc, n > 0 ? rows : 0));
    TRY(sp_check_input(call, A, SP_ANY_ORDER));

    sp_mm product = sp_mm_of(trans_A, A, sp_strided_of(&right, trans_B),
                             sp_strided_of(&result, rocsparse_operation_none));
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
    REQUIRE_SIZE(call, m);
    REQUIRE_SIZE(call, n);
    REQUIRE_SIZE(call, k);
    REQUIRE_SIZE(call, nnz);
    REQUIRE_GENERAL_SORTED(call, descr);

    /* A matrix with no rows or no columns has no entries, whatever its count says. */
    const sp_matrix A = sp_csr(type, m, k, m > 0 && k > 0 ? nnz : 0, descr->properties, csr_val,
                               csr_row_ptr, csr_col_ind);
    REQUIRE_ARRAY(call, csr_val, A.nnz);
    REQUIRE_ARRAY(call, csr_row_ptr, A.nnz);
    REQUIRE_ARRAY(call, csr_col_ind, A.nnz);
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
    REQUIRE_SIZE(call, mb);
    REQUIRE_SIZE(call, n);
    REQUIRE_SIZE(call, kb);
    REQUIRE_SIZE(call, nnzb);
    REQUIRE_BLOCK_DIM(call, row_block_dim);
    REQUIRE_BLOCK_DIM(call, col_block_dim);
    REQUIRE(call, trans_B, trans_B != rocsparse_operation_conjugate_transpose, not_implemented,
            "B cannot be conjugated");
    REQUIRE_GENERAL_SORTED(call, descr);

    const sp_matrix blocks = sp_csr(type, mb, kb, mb > 0 && kb > 0 ? nnzb : 0, descr->properties,
                                    bsr_val, bsr_row_ptr, bsr_col_ind);
    const sp_matrix A = sp_with_blocks(blocks, dir, row_block_dim, col_block_dim);
    REQUIRE_ARRAY(call, bsr_val, A.nnz);
    REQUIRE_ARRAY(call, bsr_row_ptr, A.nnz);
    REQUIRE_ARRAY(call, bsr_col_ind, A.nnz);
    REQUIRE_PLAIN(call, trans_A);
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
    REQUIRE_BLOCK_DIM(call, block_dim);
    return sp_gebsrmm(call, type, dir, trans_A, trans_B, mb, n, kb, nnzb, alpha, descr, bsr_val,
                      bsr_row_ptr, bsr_col_ind, block_dim, block_dim, B, ldb, beta, C, ldc);
}

/* C = alpha * A * B^T + beta * C, where B is the sparse one. */
rocsparse_status sp_gemmi(sp_call *call, rocsparse_datatype type, rocsparse_operation trans_A,
                          rocsparse_operation trans_B, rocsparse_int m, rocsparse_int n,
                          rocsparse_int k, rocsparse_int nnz, const void *alpha, const void *A,
                          rocsparse_int lda, rocsparse_mat_descr descr, const void *csr_val,
                          const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                          const void *beta, void *C, rocsparse_int ldc)
{
    REQUIRE_SIZE(call, m);
    REQUIRE_SIZE(call, n);
    REQUIRE_SIZE(call, k);
    REQUIRE_SIZE(call, nnz);
    REQUIRE_PLAIN(call, trans_A);
    REQUIRE(call, trans_B, trans_B == rocsparse_operation_transpose, not_implemented,
            "it must be rocsparse_operation_transpose");
    REQUIRE_GENERAL(call, descr);

    /* An empty product reads no entry of B, whatever its count says. */
    const sp_matrix B = sp_csr(type, n, k, m > 0 && n > 0 && k > 0 ? nnz : 0, descr->properties,
                               csr_val, csr_row_ptr, csr_col_ind);
    REQUIRE_ARRAY(call, csr_val, B.nnz);
    REQUIRE_ARRAY(call, csr_row_ptr, B.nnz);
    REQUIRE_ARRAY(call, csr_col_ind, B.nnz);
    REQUIRE_POINTER(call, alpha);
    REQUIRE_ARRAY(call, A, B.nnz);
    REQUIRE_POINTER(call, beta);
    REQUIRE_ARRAY(call, C, m > 0 && n > 0);
    TRY(check_leading_dimension(call, "lda", lda, B.nnz > 0 ? m : 0));
    TRY(check_leading_dimension(call, "ldc", ldc, n > 0 ? m : 0));
    if (m > 0) TRY(sp_check_input(call, &B, SP_ANY_ORDER));

    const sp_dense_matrix left = sp_column_major(type, m, k, A, lda);
    const sp_dense_matrix result = sp_column_major(type, m, n, C, ldc);
    return sp_dense_times_csr(call, sp_pointer_scalar(call, type, alpha), &left, &B,
                              sp_pointer_scalar(call, type, beta), &result);
}
