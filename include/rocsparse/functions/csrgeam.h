/** \file
 *  \brief C = alpha A + beta B, for sparse matrices in CSR or BSR.
 *
 *  The descriptors must say general and sorted, but rows may be unsorted and may repeat a column,
 *  whose entries add up. Each matrix has its own base. C has every entry of A or B, in order and
 *  whatever the values; a matrix whose scalar is zero gives only its pattern. C may be A or B if
 *  that one has the pattern of the sum, and then needs no count.
 *
 *  The count refuses an index out of range and broken offsets, or gives -1 if it does not wait. The
 *  sum fills C with NaNs if it meets those, or if C's offsets are not the sum's. */
#ifndef ROCSPARSE_FUNCTIONS_CSRGEAM_H
#define ROCSPARSE_FUNCTIONS_CSRGEAM_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Counts the entries of C = alpha * A + beta * B in CSR: the stage before rocsparse_dcsrgeam().
 *
 *  C has every entry of A or B.
 *
 *  Waits for the stream in host pointer mode, and in either mode if nnz_A + nnz_B is too large for
 *  rocsparse_int.
 *
 *  \param[in] handle The handle.
 *  \param[in] m,n The rows and columns of each matrix.
 *  \param[in] descr_A,descr_B,descr_C The base of each matrix. They must say general and sorted.
 *  \param[in] nnz_A The number of entries of A.
 *  \param[in] csr_row_ptr_A,csr_col_ind_A A's m + 1 offsets and nnz_A columns, on the device.
 *  \param[in] nnz_B The number of entries of B.
 *  \param[in] csr_row_ptr_B,csr_col_ind_B B's m + 1 offsets and nnz_B columns, on the device.
 *  \param[out] csr_row_ptr_C C's m + 1 offsets, on the device.
 *  \param[out] nnz_C The number of entries of C, by pointer mode.
 *  \retval rocsparse_status_invalid_size That number is too large for rocsparse_int.
 *  \retval rocsparse_status_invalid_value A or B has an index out of range, or broken offsets.
 *  \retval rocsparse_status_not_implemented A descriptor does not say general.
 *  \retval rocsparse_status_requires_sorted_storage A descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrgeam_nnz(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr_A,
    rocsparse_int nnz_A, const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A,
    const rocsparse_mat_descr descr_B, rocsparse_int nnz_B, const rocsparse_int *csr_row_ptr_B,
    const rocsparse_int *csr_col_ind_B, const rocsparse_mat_descr descr_C,
    rocsparse_int *csr_row_ptr_C, rocsparse_int *nnz_C);

/** C = alpha * A + beta * B in CSR: writes C's columns and values, given its offsets from
 *  rocsparse_csrgeam_nnz().
 *
 *  A matrix whose scalar is zero gives only its pattern.
 *  C may be A or B if that one has the pattern of the sum, and then needs no count.
 *
 *  Repeats bit for bit. Waits for the stream only if \p csr_val_C or \p csr_col_ind_C is null, to
 *  see that C is empty.
 *
 *  \param[in] handle The handle.
 *  \param[in] m,n The rows and columns of each matrix.
 *  \param[in] alpha,beta The scalars, by pointer mode.
 *  \param[in] descr_A,descr_B,descr_C The base of each matrix. They must say general and sorted.
 *  \param[in] nnz_A The number of entries of A.
 *  \param[in] csr_val_A A's nnz_A values, on the device.
 *  \param[in] csr_row_ptr_A,csr_col_ind_A A's m + 1 offsets and nnz_A columns, on the device.
 *  \param[in] nnz_B The number of entries of B.
 *  \param[in] csr_val_B B's nnz_B values, on the device.
 *  \param[in] csr_row_ptr_B,csr_col_ind_B B's m + 1 offsets and nnz_B columns, on the device.
 *  \param[out] csr_val_C C's nnz_C values, on the device.
 *  \param[in] csr_row_ptr_C C's m + 1 offsets, on the device.
 *  \param[out] csr_col_ind_C C's nnz_C columns, on the device.
 *  \retval rocsparse_status_not_implemented A descriptor does not say general.
 *  \retval rocsparse_status_requires_sorted_storage A descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrgeam(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const double *alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnz_A, const double *csr_val_A,
    const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A, const double *beta,
    const rocsparse_mat_descr descr_B, rocsparse_int nnz_B, const double *csr_val_B,
    const rocsparse_int *csr_row_ptr_B, const rocsparse_int *csr_col_ind_B,
    const rocsparse_mat_descr descr_C, double *csr_val_C, const rocsparse_int *csr_row_ptr_C,
    rocsparse_int *csr_col_ind_C);

/** rocsparse_dcsrgeam() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrgeam(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const float *alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnz_A, const float *csr_val_A,
    const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A, const float *beta,
    const rocsparse_mat_descr descr_B, rocsparse_int nnz_B, const float *csr_val_B,
    const rocsparse_int *csr_row_ptr_B, const rocsparse_int *csr_col_ind_B,
    const rocsparse_mat_descr descr_C, float *csr_val_C, const rocsparse_int *csr_row_ptr_C,
    rocsparse_int *csr_col_ind_C);

/** rocsparse_dcsrgeam() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status
rocsparse_ccsrgeam(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                   const rocsparse_float_complex *alpha, const rocsparse_mat_descr descr_A,
                   rocsparse_int nnz_A, const rocsparse_float_complex *csr_val_A,
                   const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A,
                   const rocsparse_float_complex *beta, const rocsparse_mat_descr descr_B,
                   rocsparse_int nnz_B, const rocsparse_float_complex *csr_val_B,
                   const rocsparse_int *csr_row_ptr_B, const rocsparse_int *csr_col_ind_B,
                   const rocsparse_mat_descr descr_C, rocsparse_float_complex *csr_val_C,
                   const rocsparse_int *csr_row_ptr_C, rocsparse_int *csr_col_ind_C);

/** rocsparse_dcsrgeam() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status
rocsparse_zcsrgeam(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                   const rocsparse_double_complex *alpha, const rocsparse_mat_descr descr_A,
                   rocsparse_int nnz_A, const rocsparse_double_complex *csr_val_A,
                   const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A,
                   const rocsparse_double_complex *beta, const rocsparse_mat_descr descr_B,
                   rocsparse_int nnz_B, const rocsparse_double_complex *csr_val_B,
                   const rocsparse_int *csr_row_ptr_B, const rocsparse_int *csr_col_ind_B,
                   const rocsparse_mat_descr descr_C, rocsparse_double_complex *csr_val_C,
                   const rocsparse_int *csr_row_ptr_C, rocsparse_int *csr_col_ind_C);

/** Counts the blocks of C = alpha * A + beta * B in BSR: the stage before rocsparse_dbsrgeam().
 *
 *  C has every block of A or B.
 *
 *  Waits for the stream in host pointer mode, and in either mode if nnzb_A + nnzb_B is too large
 *  for rocsparse_int.
 *
 *  \param[in] handle The handle.
 *  \param[in] dir Whether a block is stored by rows or by columns, in all the matrices.
 *  \param[in] mb,nb The rows and columns of each matrix, in blocks.
 *  \param[in] block_dim The side of a block, at least 1.
 *  \param[in] descr_A,descr_B,descr_C The base of each matrix. They must say general and sorted.
 *  \param[in] nnzb_A The number of blocks of A.
 *  \param[in] bsr_row_ptr_A,bsr_col_ind_A A's mb + 1 offsets and nnzb_A columns, on the device.
 *  \param[in] nnzb_B The number of blocks of B.
 *  \param[in] bsr_row_ptr_B,bsr_col_ind_B B's mb + 1 offsets and nnzb_B columns, on the device.
 *  \param[out] bsr_row_ptr_C C's mb + 1 offsets, on the device.
 *  \param[out] nnzb_C The number of blocks of C, by pointer mode.
 *  \retval rocsparse_status_invalid_size That number is too large for rocsparse_int.
 *  \retval rocsparse_status_invalid_value A or B has an index out of range, or broken offsets.
 *  \retval rocsparse_status_not_implemented A descriptor does not say general.
 *  \retval rocsparse_status_requires_sorted_storage A descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsrgeam_nnzb(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int block_dim, const rocsparse_mat_descr descr_A, rocsparse_int nnzb_A,
    const rocsparse_int *bsr_row_ptr_A, const rocsparse_int *bsr_col_ind_A,
    const rocsparse_mat_descr descr_B, rocsparse_int nnzb_B, const rocsparse_int *bsr_row_ptr_B,
    const rocsparse_int *bsr_col_ind_B, const rocsparse_mat_descr descr_C,
    rocsparse_int *bsr_row_ptr_C, rocsparse_int *nnzb_C);

/** C = alpha * A + beta * B in BSR: writes C's columns and values, given its offsets from
 *  rocsparse_bsrgeam_nnzb().
 *
 *  A matrix whose scalar is zero gives only its pattern.
 *  C may be A or B if that one has the pattern of the sum, and then needs no count.
 *
 *  Repeats bit for bit. Waits for the stream only if \p bsr_val_C or \p bsr_col_ind_C is null, to
 *  see that C is empty.
 *
 *  \param[in] handle The handle.
 *  \param[in] dir Whether a block is stored by rows or by columns, in all the matrices.
 *  \param[in] mb,nb The rows and columns of each matrix, in blocks.
 *  \param[in] block_dim The side of a block, at least 1.
 *  \param[in] alpha,beta The scalars, by pointer mode.
 *  \param[in] descr_A,descr_B,descr_C The base of each matrix. They must say general and sorted.
 *  \param[in] nnzb_A The number of blocks of A.
 *  \param[in] bsr_val_A A's nnzb_A * block_dim * block_dim values, on the device.
 *  \param[in] bsr_row_ptr_A,bsr_col_ind_A A's mb + 1 offsets and nnzb_A columns, on the device.
 *  \param[in] nnzb_B The number of blocks of B.
 *  \param[in] bsr_val_B B's nnzb_B * block_dim * block_dim values, on the device.
 *  \param[in] bsr_row_ptr_B,bsr_col_ind_B B's mb + 1 offsets and nnzb_B columns, on the device.
 *  \param[out] bsr_val_C C's nnzb_C * block_dim * block_dim values, on the device.
 *  \param[in] bsr_row_ptr_C C's mb + 1 offsets, on the device.
 *  \param[out] bsr_col_ind_C C's nnzb_C columns, on the device.
 *  \retval rocsparse_status_not_implemented A descriptor does not say general.
 *  \retval rocsparse_status_requires_sorted_storage A descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrgeam(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int block_dim, const double *alpha, const rocsparse_mat_descr descr_A,
    rocsparse_int nnzb_A, const double *bsr_val_A, const rocsparse_int *bsr_row_ptr_A,
    const rocsparse_int *bsr_col_ind_A, const double *beta, const rocsparse_mat_descr descr_B,
    rocsparse_int nnzb_B, const double *bsr_val_B, const rocsparse_int *bsr_row_ptr_B,
    const rocsparse_int *bsr_col_ind_B, const rocsparse_mat_descr descr_C, double *bsr_val_C,
    const rocsparse_int *bsr_row_ptr_C, rocsparse_int *bsr_col_ind_C);

/** rocsparse_dbsrgeam() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrgeam(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int block_dim, const float *alpha, const rocsparse_mat_descr descr_A,
    rocsparse_int nnzb_A, const float *bsr_val_A, const rocsparse_int *bsr_row_ptr_A,
    const rocsparse_int *bsr_col_ind_A, const float *beta, const rocsparse_mat_descr descr_B,
    rocsparse_int nnzb_B, const float *bsr_val_B, const rocsparse_int *bsr_row_ptr_B,
    const rocsparse_int *bsr_col_ind_B, const rocsparse_mat_descr descr_C, float *bsr_val_C,
    const rocsparse_int *bsr_row_ptr_C, rocsparse_int *bsr_col_ind_C);

/** rocsparse_dbsrgeam() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status
rocsparse_cbsrgeam(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb,
                   rocsparse_int nb, rocsparse_int block_dim, const rocsparse_float_complex *alpha,
                   const rocsparse_mat_descr descr_A, rocsparse_int nnzb_A,
                   const rocsparse_float_complex *bsr_val_A, const rocsparse_int *bsr_row_ptr_A,
                   const rocsparse_int *bsr_col_ind_A, const rocsparse_float_complex *beta,
                   const rocsparse_mat_descr descr_B, rocsparse_int nnzb_B,
                   const rocsparse_float_complex *bsr_val_B, const rocsparse_int *bsr_row_ptr_B,
                   const rocsparse_int *bsr_col_ind_B, const rocsparse_mat_descr descr_C,
                   rocsparse_float_complex *bsr_val_C, const rocsparse_int *bsr_row_ptr_C,
                   rocsparse_int *bsr_col_ind_C);

/** rocsparse_dbsrgeam() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status
rocsparse_zbsrgeam(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb,
                   rocsparse_int nb, rocsparse_int block_dim, const rocsparse_double_complex *alpha,
                   const rocsparse_mat_descr descr_A, rocsparse_int nnzb_A,
                   const rocsparse_double_complex *bsr_val_A, const rocsparse_int *bsr_row_ptr_A,
                   const rocsparse_int *bsr_col_ind_A, const rocsparse_double_complex *beta,
                   const rocsparse_mat_descr descr_B, rocsparse_int nnzb_B,
                   const rocsparse_double_complex *bsr_val_B, const rocsparse_int *bsr_row_ptr_B,
                   const rocsparse_int *bsr_col_ind_B, const rocsparse_mat_descr descr_C,
                   rocsparse_double_complex *bsr_val_C, const rocsparse_int *bsr_row_ptr_C,
                   rocsparse_int *bsr_col_ind_C);

#ifdef __cplusplus
}
#endif

#endif
