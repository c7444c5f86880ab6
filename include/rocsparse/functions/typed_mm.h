/** \file
 *  \brief Products of a sparse and a dense matrix, in the typed interface.
 *
 *  Dense matrices are column-major, and descr must say general. With beta = 0, C is not read.
 *  Every routine here can be captured in a graph. */
#ifndef ROCSPARSE_FUNCTIONS_TYPED_MM_H
#define ROCSPARSE_FUNCTIONS_TYPED_MM_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** C = alpha * op(A) * op(B) + beta * C, where A is sorted CSR of \p m by \p k, and C has \p n
 *  columns. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status
rocsparse_scsrmm(rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
                 rocsparse_int m, rocsparse_int n, rocsparse_int k, rocsparse_int nnz,
                 const float *alpha, const rocsparse_mat_descr descr, const float *csr_val,
                 const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, const float *B,
                 rocsparse_int ldb, const float *beta, float *C, rocsparse_int ldc);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrmm(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, rocsparse_int nnz, const double *alpha,
    const rocsparse_mat_descr descr, const double *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, const double *B, rocsparse_int ldb, const double *beta,
    double *C, rocsparse_int ldc);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrmm(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, rocsparse_int nnz,
    const rocsparse_float_complex *alpha, const rocsparse_mat_descr descr,
    const rocsparse_float_complex *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, const rocsparse_float_complex *B, rocsparse_int ldb,
    const rocsparse_float_complex *beta, rocsparse_float_complex *C, rocsparse_int ldc);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrmm(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, rocsparse_int nnz,
    const rocsparse_double_complex *alpha, const rocsparse_mat_descr descr,
    const rocsparse_double_complex *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, const rocsparse_double_complex *B, rocsparse_int ldb,
    const rocsparse_double_complex *beta, rocsparse_double_complex *C, rocsparse_int ldc);
/**@}*/

/** C = alpha * A * op(B) + beta * C, where A is sorted BSR of \p mb by \p kb blocks, and C has \p n
 *  columns. A cannot be transposed, nor B conjugated. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrmm(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int n, rocsparse_int kb,
    rocsparse_int nnzb, const float *alpha, const rocsparse_mat_descr descr, const float *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
    const float *B, rocsparse_int ldb, const float *beta, float *C, rocsparse_int ldc);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrmm(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int n, rocsparse_int kb,
    rocsparse_int nnzb, const double *alpha, const rocsparse_mat_descr descr, const double *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
    const double *B, rocsparse_int ldb, const double *beta, double *C, rocsparse_int ldc);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrmm(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int n, rocsparse_int kb,
    rocsparse_int nnzb, const rocsparse_float_complex *alpha, const rocsparse_mat_descr descr,
    const rocsparse_float_complex *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, const rocsparse_float_complex *B,
    rocsparse_int ldb, const rocsparse_float_complex *beta, rocsparse_float_complex *C,
    rocsparse_int ldc);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrmm(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int n, rocsparse_int kb,
    rocsparse_int nnzb, const rocsparse_double_complex *alpha, const rocsparse_mat_descr descr,
    const rocsparse_double_complex *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, const rocsparse_double_complex *B,
    rocsparse_int ldb, const rocsparse_double_complex *beta, rocsparse_double_complex *C,
    rocsparse_int ldc);
/**@}*/

/** As rocsparse_sbsrmm(), with rectangular blocks. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgebsrmm(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int n, rocsparse_int kb,
    rocsparse_int nnzb, const float *alpha, const rocsparse_mat_descr descr, const float *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int row_block_dim,
    rocsparse_int col_block_dim, const float *B, rocsparse_int ldb, const float *beta, float *C,
    rocsparse_int ldc);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgebsrmm(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int n, rocsparse_int kb,
    rocsparse_int nnzb, const double *alpha, const rocsparse_mat_descr descr, const double *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int row_block_dim,
    rocsparse_int col_block_dim, const double *B, rocsparse_int ldb, const double *beta, double *C,
    rocsparse_int ldc);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgebsrmm(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int n, rocsparse_int kb,
    rocsparse_int nnzb, const rocsparse_float_complex *alpha, const rocsparse_mat_descr descr,
    const rocsparse_float_complex *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    const rocsparse_float_complex *B, rocsparse_int ldb, const rocsparse_float_complex *beta,
    rocsparse_float_complex *C, rocsparse_int ldc);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgebsrmm(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int n, rocsparse_int kb,
    rocsparse_int nnzb, const rocsparse_double_complex *alpha, const rocsparse_mat_descr descr,
    const rocsparse_double_complex *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    const rocsparse_double_complex *B, rocsparse_int ldb, const rocsparse_double_complex *beta,
    rocsparse_double_complex *C, rocsparse_int ldc);
/**@}*/

/** C = alpha * A * B^T + beta * C, where A is dense of \p m by \p k, and B is CSR of \p n by \p k.
 *  \p trans_A must be rocsparse_operation_none, and \p trans_B rocsparse_operation_transpose. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgemmi(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, rocsparse_int nnz, const float *alpha,
    const float *A, rocsparse_int lda, const rocsparse_mat_descr descr, const float *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, const float *beta, float *C,
    rocsparse_int ldc);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgemmi(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, rocsparse_int nnz, const double *alpha,
    const double *A, rocsparse_int lda, const rocsparse_mat_descr descr, const double *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, const double *beta,
    double *C, rocsparse_int ldc);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgemmi(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, rocsparse_int nnz,
    const rocsparse_float_complex *alpha, const rocsparse_float_complex *A, rocsparse_int lda,
    const rocsparse_mat_descr descr, const rocsparse_float_complex *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    const rocsparse_float_complex *beta, rocsparse_float_complex *C, rocsparse_int ldc);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgemmi(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, rocsparse_int nnz,
    const rocsparse_double_complex *alpha, const rocsparse_double_complex *A, rocsparse_int lda,
    const rocsparse_mat_descr descr, const rocsparse_double_complex *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    const rocsparse_double_complex *beta, rocsparse_double_complex *C, rocsparse_int ldc);
/**@}*/

#ifdef __cplusplus
}
#endif

#endif
