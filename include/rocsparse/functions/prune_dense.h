/** \file
 *  \brief Pruning a real, column-major dense matrix into CSR, by threshold or by percentage.
 *
 *  Ask for the buffer size, count, allocate the values and columns, then fill. An entry is dropped
 *  only if its magnitude is at most the threshold, so a NaN stays. The descriptor must say sorted.
 */
#ifndef ROCSPARSE_FUNCTIONS_PRUNE_DENSE_H
#define ROCSPARSE_FUNCTIONS_PRUNE_DENSE_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The size of the buffer for rocsparse_dprune_dense2csr_nnz() and rocsparse_dprune_dense2csr().
 *
 *  Reads no array.
 *
 *  Does not use the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] m,n Rows and columns of A and C.
 *  \param[in] A The dense matrix: m x n, column-major, on the device.
 *  \param[in] lda Leading dimension of A, at least m.
 *  \param[in] threshold Not read, and may be null.
 *  \param[in] descr The base of the CSR result, C. It must say sorted.
 *  \param[in] csr_val Not read, and may be null.
 *  \param[in] csr_row_ptr The device array for the m + 1 offsets of C.
 *  \param[in] csr_col_ind Not read, and may be null.
 *  \param[out] buffer_size Bytes of buffer, on the host.
 *  \retval rocsparse_status_invalid_size \p lda is below \p m.
 *  \retval rocsparse_status_requires_sorted_storage The descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dprune_dense2csr_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const double *A, rocsparse_int lda,
    const double *threshold, const rocsparse_mat_descr descr, const double *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, size_t *buffer_size);

/** rocsparse_dprune_dense2csr_buffer_size() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sprune_dense2csr_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const float *A, rocsparse_int lda,
    const float *threshold, const rocsparse_mat_descr descr, const float *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, size_t *buffer_size);

/** Counts the entries that rocsparse_dprune_dense2csr() keeps, and writes C's offsets.
 *
 *  An element is dropped only if its magnitude is at most the threshold.
 *
 *  Waits for the stream in host pointer mode, and in either mode if m * n might not fit the
 *  offsets.
 *
 *  \param[in] handle The handle.
 *  \param[in] m,n Rows and columns of A and C.
 *  \param[in] A The dense matrix: m x n, column-major, on the device.
 *  \param[in] lda Leading dimension of A, at least m.
 *  \param[in] threshold The magnitude up to which entries are dropped, by pointer mode.
 *  \param[in] descr The base of the CSR result, C. It must say sorted.
 *  \param[out] csr_row_ptr m + 1 offsets of C, on the device.
 *  \param[out] nnz_total_dev_host_ptr Number of entries of C, by pointer mode.
 *  \param[out] temp_buffer Device scratch of the size from
 *      rocsparse_dprune_dense2csr_buffer_size().
 *  \retval rocsparse_status_invalid_size \p lda is below \p m, or the count does not fit
 *      rocsparse_int.
 *  \retval rocsparse_status_requires_sorted_storage The descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dprune_dense2csr_nnz(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const double *A, rocsparse_int lda,
    const double *threshold, const rocsparse_mat_descr descr, rocsparse_int *csr_row_ptr,
    rocsparse_int *nnz_total_dev_host_ptr, void *temp_buffer);

/** rocsparse_dprune_dense2csr_nnz() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sprune_dense2csr_nnz(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const float *A, rocsparse_int lda,
    const float *threshold, const rocsparse_mat_descr descr, rocsparse_int *csr_row_ptr,
    rocsparse_int *nnz_total_dev_host_ptr, void *temp_buffer);

/** Copies A to the CSR matrix C, without what is at or below a threshold.
 *
 *  Ask for the buffer's size, call rocsparse_dprune_dense2csr_nnz(), and allocate the nnz_C entries
 *  that it counts. An element is dropped only if its magnitude is at most the threshold.
 *
 *  Waits for the stream only if \p csr_val or \p csr_col_ind is null, to see that C is empty.
 *
 *  \param[in] handle The handle.
 *  \param[in] m,n Rows and columns of A and C.
 *  \param[in] A The dense matrix: m x n, column-major, on the device.
 *  \param[in] lda Leading dimension of A, at least m.
 *  \param[in] threshold The magnitude up to which entries are dropped, by pointer mode.
 *  \param[in] descr The base of the CSR result, C. It must say sorted.
 *  \param[out] csr_val nnz_C values of C, on the device.
 *  \param[in] csr_row_ptr The m + 1 offsets that the count wrote, on the device.
 *  \param[out] csr_col_ind nnz_C columns of C, on the device.
 *  \param[in,out] temp_buffer Device memory of the size from
 *      rocsparse_dprune_dense2csr_buffer_size(). It saves a pass over A if it is the one that the
 *      count was given.
 *  \retval rocsparse_status_invalid_size \p lda is below \p m.
 *  \retval rocsparse_status_requires_sorted_storage The descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dprune_dense2csr(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const double *A, rocsparse_int lda,
    const double *threshold, const rocsparse_mat_descr descr, double *csr_val,
    const rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind, void *temp_buffer);

/** rocsparse_dprune_dense2csr() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sprune_dense2csr(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const float *A, rocsparse_int lda,
    const float *threshold, const rocsparse_mat_descr descr, float *csr_val,
    const rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind, void *temp_buffer);

/** The size of the buffer for pruning by percentage.
 *
 *  It serves rocsparse_dprune_dense2csr_nnz_by_percentage() and
 *  rocsparse_dprune_dense2csr_by_percentage(). Reads no array.
 *
 *  Does not use the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] m,n Rows and columns of A and C.
 *  \param[in] A The dense matrix: m x n, column-major, on the device.
 *  \param[in] lda Leading dimension of A, at least m.
 *  \param[in] percentage The share to drop, from 0 to 100.
 *  \param[in] descr The base of the CSR result, C. It must say sorted.
 *  \param[in] csr_val Not read, and may be null.
 *  \param[in] csr_row_ptr The device array for the m + 1 offsets of C.
 *  \param[in] csr_col_ind Not read, and may be null.
 *  \param[in] info Not used, but it must not be null.
 *  \param[out] buffer_size Bytes of buffer, on the host.
 *  \retval rocsparse_status_invalid_value \p percentage is not from 0 to 100.
 *  \retval rocsparse_status_invalid_size \p lda is below \p m.
 *  \retval rocsparse_status_requires_sorted_storage The descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dprune_dense2csr_by_percentage_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const double *A, rocsparse_int lda,
    double percentage, const rocsparse_mat_descr descr, const double *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
    size_t *buffer_size);

/** rocsparse_dprune_dense2csr_by_percentage_buffer_size() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sprune_dense2csr_by_percentage_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const float *A, rocsparse_int lda,
    float percentage, const rocsparse_mat_descr descr, const float *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
    size_t *buffer_size);

/** Finds the threshold for a percentage, counts the entries above it, and writes C's offsets.
 *
 *  The threshold is the k-th smallest magnitude, zeros included, with k =
 *  ceil(m * n * (percentage / 100)) computed in the value type and at least 1. NaNs rank last,
 *  and stay. rocsparse_dprune_dense2csr_by_percentage() comes next.
 *
 *  Waits for the stream in host pointer mode, and in either mode if m * n might not fit the
 *  offsets.
 *
 *  \param[in] handle The handle.
 *  \param[in] m,n Rows and columns of A and C.
 *  \param[in] A The dense matrix: m x n, column-major, on the device.
 *  \param[in] lda Leading dimension of A, at least m.
 *  \param[in] percentage The share to drop, from 0 to 100.
 *  \param[in] descr The base of the CSR result, C. It must say sorted.
 *  \param[out] csr_row_ptr m + 1 offsets of C, on the device.
 *  \param[out] nnz_total_dev_host_ptr Number of entries of C, by pointer mode.
 *  \param[in] info Not used, but it must not be null.
 *  \param[out] temp_buffer Device memory of the size from
 *      rocsparse_dprune_dense2csr_by_percentage_buffer_size(). It gets the threshold.
 *  \retval rocsparse_status_invalid_value \p percentage is not from 0 to 100.
 *  \retval rocsparse_status_invalid_size \p lda is below \p m, or the count does not fit
 *      rocsparse_int.
 *  \retval rocsparse_status_requires_sorted_storage The descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dprune_dense2csr_nnz_by_percentage(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const double *A, rocsparse_int lda,
    double percentage, const rocsparse_mat_descr descr, rocsparse_int *csr_row_ptr,
    rocsparse_int *nnz_total_dev_host_ptr, rocsparse_mat_info info, void *temp_buffer);

/** rocsparse_dprune_dense2csr_nnz_by_percentage() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sprune_dense2csr_nnz_by_percentage(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const float *A, rocsparse_int lda,
    float percentage, const rocsparse_mat_descr descr, rocsparse_int *csr_row_ptr,
    rocsparse_int *nnz_total_dev_host_ptr, rocsparse_mat_info info, void *temp_buffer);

/** Copies A to the CSR matrix C, without a percentage of its smallest magnitudes.
 *
 *  Ask for the buffer's size, call rocsparse_dprune_dense2csr_nnz_by_percentage(), and allocate the
 *  nnz_C entries that it counts.
 *
 *  Waits for the stream only if \p csr_val or \p csr_col_ind is null, to see that C is empty.
 *
 *  \param[in] handle The handle.
 *  \param[in] m,n Rows and columns of A and C.
 *  \param[in] A The dense matrix: m x n, column-major, on the device.
 *  \param[in] lda Leading dimension of A, at least m.
 *  \param[in] percentage What the count was given, from 0 to 100.
 *  \param[in] descr The base of the CSR result, C. It must say sorted.
 *  \param[out] csr_val nnz_C values of C, on the device.
 *  \param[in] csr_row_ptr The m + 1 offsets that the count wrote, on the device.
 *  \param[out] csr_col_ind nnz_C columns of C, on the device.
 *  \param[in] info Not used, but it must not be null.
 *  \param[in,out] temp_buffer The device memory that the count was given, unchanged: it holds the
 *      threshold.
 *  \retval rocsparse_status_invalid_value \p percentage is not from 0 to 100.
 *  \retval rocsparse_status_invalid_size \p lda is below \p m.
 *  \retval rocsparse_status_requires_sorted_storage The descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dprune_dense2csr_by_percentage(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const double *A, rocsparse_int lda,
    double percentage, const rocsparse_mat_descr descr, double *csr_val,
    const rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind, rocsparse_mat_info info,
    void *temp_buffer);

/** rocsparse_dprune_dense2csr_by_percentage() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sprune_dense2csr_by_percentage(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const float *A, rocsparse_int lda,
    float percentage, const rocsparse_mat_descr descr, float *csr_val,
    const rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind, rocsparse_mat_info info,
    void *temp_buffer);

#ifdef __cplusplus
}
#endif

#endif
