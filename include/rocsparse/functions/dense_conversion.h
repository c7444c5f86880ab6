/** \file
 *  \brief Conversion between dense and sparse matrices. An entry is what differs from 0. */
#ifndef ROCSPARSE_FUNCTIONS_DENSE_CONVERSION_H
#define ROCSPARSE_FUNCTIONS_DENSE_CONVERSION_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Counts the entries in each row or each column of a column-major matrix, into device memory.
 *  The total follows the pointer mode. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_snnz(rocsparse_handle handle, rocsparse_direction dir,
                                                 rocsparse_int m, rocsparse_int n,
                                                 const rocsparse_mat_descr descr, const float *A,
                                                 rocsparse_int ld,
                                                 rocsparse_int *nnz_per_row_columns,
                                                 rocsparse_int *nnz_total_dev_host_ptr);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnnz(rocsparse_handle handle, rocsparse_direction dir,
                                                 rocsparse_int m, rocsparse_int n,
                                                 const rocsparse_mat_descr descr, const double *A,
                                                 rocsparse_int ld,
                                                 rocsparse_int *nnz_per_row_columns,
                                                 rocsparse_int *nnz_total_dev_host_ptr);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cnnz(rocsparse_handle handle, rocsparse_direction dir,
                                                 rocsparse_int m, rocsparse_int n,
                                                 const rocsparse_mat_descr descr,
                                                 const rocsparse_float_complex *A, rocsparse_int ld,
                                                 rocsparse_int *nnz_per_row_columns,
                                                 rocsparse_int *nnz_total_dev_host_ptr);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_znnz(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
               const rocsparse_mat_descr descr, const rocsparse_double_complex *A, rocsparse_int ld,
               rocsparse_int *nnz_per_row_columns, rocsparse_int *nnz_total_dev_host_ptr);
/**@}*/

/** Writes a column-major matrix in CSR format, given its counts by row from rocsparse_snnz(). */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_sdense2csr(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const float *A, rocsparse_int ld, const rocsparse_int *nnz_per_rows, float *csr_val,
    rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ddense2csr(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const double *A, rocsparse_int ld, const rocsparse_int *nnz_per_rows, double *csr_val,
    rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cdense2csr(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const rocsparse_float_complex *A, rocsparse_int ld, const rocsparse_int *nnz_per_rows,
    rocsparse_float_complex *csr_val, rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zdense2csr(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const rocsparse_double_complex *A, rocsparse_int ld, const rocsparse_int *nnz_per_rows,
    rocsparse_double_complex *csr_val, rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind);
/**@}*/

/** Writes a column-major matrix in CSC format, given its counts by column. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_sdense2csc(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const float *A, rocsparse_int ld, const rocsparse_int *nnz_per_columns, float *csc_val,
    rocsparse_int *csc_col_ptr, rocsparse_int *csc_row_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ddense2csc(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const double *A, rocsparse_int ld, const rocsparse_int *nnz_per_columns, double *csc_val,
    rocsparse_int *csc_col_ptr, rocsparse_int *csc_row_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cdense2csc(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const rocsparse_float_complex *A, rocsparse_int ld, const rocsparse_int *nnz_per_columns,
    rocsparse_float_complex *csc_val, rocsparse_int *csc_col_ptr, rocsparse_int *csc_row_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zdense2csc(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const rocsparse_double_complex *A, rocsparse_int ld, const rocsparse_int *nnz_per_columns,
    rocsparse_double_complex *csc_val, rocsparse_int *csc_col_ptr, rocsparse_int *csc_row_ind);
/**@}*/

/** Writes a column-major matrix in COO format, given its counts by row. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_sdense2coo(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const float *A, rocsparse_int ld, const rocsparse_int *nnz_per_rows, float *coo_val,
    rocsparse_int *coo_row_ind, rocsparse_int *coo_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ddense2coo(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const double *A, rocsparse_int ld, const rocsparse_int *nnz_per_rows, double *coo_val,
    rocsparse_int *coo_row_ind, rocsparse_int *coo_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cdense2coo(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const rocsparse_float_complex *A, rocsparse_int ld, const rocsparse_int *nnz_per_rows,
    rocsparse_float_complex *coo_val, rocsparse_int *coo_row_ind, rocsparse_int *coo_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zdense2coo(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const rocsparse_double_complex *A, rocsparse_int ld, const rocsparse_int *nnz_per_rows,
    rocsparse_double_complex *coo_val, rocsparse_int *coo_row_ind, rocsparse_int *coo_col_ind);
/**@}*/

/** Writes all of the column-major matrix \p A from a CSR matrix. Padding is left alone. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsr2dense(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const float *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    float *A, rocsparse_int ld);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsr2dense(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const double *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    double *A, rocsparse_int ld);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsr2dense(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const rocsparse_float_complex *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, rocsparse_float_complex *A, rocsparse_int ld);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsr2dense(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const rocsparse_double_complex *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, rocsparse_double_complex *A, rocsparse_int ld);
/**@}*/

/** The same from a CSC matrix. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsc2dense(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const float *csc_val, const rocsparse_int *csc_col_ptr, const rocsparse_int *csc_row_ind,
    float *A, rocsparse_int ld);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsc2dense(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const double *csc_val, const rocsparse_int *csc_col_ptr, const rocsparse_int *csc_row_ind,
    double *A, rocsparse_int ld);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsc2dense(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const rocsparse_float_complex *csc_val, const rocsparse_int *csc_col_ptr,
    const rocsparse_int *csc_row_ind, rocsparse_float_complex *A, rocsparse_int ld);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsc2dense(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const rocsparse_double_complex *csc_val, const rocsparse_int *csc_col_ptr,
    const rocsparse_int *csc_row_ind, rocsparse_double_complex *A, rocsparse_int ld);
/**@}*/

/** The same from a COO matrix, whose entries may be in any order. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_scoo2dense(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const float *coo_val, const rocsparse_int *coo_row_ind,
    const rocsparse_int *coo_col_ind, float *A, rocsparse_int ld);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcoo2dense(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const double *coo_val, const rocsparse_int *coo_row_ind,
    const rocsparse_int *coo_col_ind, double *A, rocsparse_int ld);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_ccoo2dense(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
                     const rocsparse_mat_descr descr, const rocsparse_float_complex *coo_val,
                     const rocsparse_int *coo_row_ind, const rocsparse_int *coo_col_ind,
                     rocsparse_float_complex *A, rocsparse_int ld);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_zcoo2dense(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
                     const rocsparse_mat_descr descr, const rocsparse_double_complex *coo_val,
                     const rocsparse_int *coo_row_ind, const rocsparse_int *coo_col_ind,
                     rocsparse_double_complex *A, rocsparse_int ld);
/**@}*/

/** Converts a dense matrix of either order to any sparse format, in three calls:
 *  1. with a null \p temp_buffer, sets \p buffer_size;
 *  2. with a null \p buffer_size, sets the sizes of \p mat_B, and blocks;
 *  3. with both, and the same buffer, fills the arrays that \p mat_B has been given meanwhile. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dense_to_sparse(rocsparse_handle handle,
                                                            rocsparse_const_dnmat_descr mat_A,
                                                            rocsparse_spmat_descr mat_B,
                                                            rocsparse_dense_to_sparse_alg alg,
                                                            size_t *buffer_size, void *temp_buffer);

/** Converts any sparse format to a dense matrix of either order. With a null \p temp_buffer, only
 *  sets \p buffer_size. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sparse_to_dense(rocsparse_handle handle,
                                                            rocsparse_const_spmat_descr mat_A,
                                                            rocsparse_dnmat_descr mat_B,
                                                            rocsparse_sparse_to_dense_alg alg,
                                                            size_t *buffer_size, void *temp_buffer);

#ifdef __cplusplus
}
#endif

#endif
