/** \file
 *  \brief Pruning a real CSR matrix by threshold or by percentage.
 *
 *  Ask for the buffer size, count, allocate C's values and columns, then fill. An entry is dropped
 *  only if its magnitude is at most the threshold, so a NaN stays. C takes the base of its own
 *  descriptor. Both descriptors must say sorted. */
#ifndef ROCSPARSE_FUNCTIONS_PRUNE_CSR_H
#define ROCSPARSE_FUNCTIONS_PRUNE_CSR_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The size of the buffer for rocsparse_dprune_csr2csr_nnz() and rocsparse_dprune_csr2csr().
 *
 *  Reads no array.
 *
 *  Does not use the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] m,n Rows and columns of A and C.
 *  \param[in] nnz_A Number of entries of A.
 *  \param[in] csr_descr_A A's base. It must say sorted.
 *  \param[in] csr_val_A nnz_A values of A, on the device.
 *  \param[in] csr_row_ptr_A m + 1 offsets of A, on the device.
 *  \param[in] csr_col_ind_A nnz_A columns of A, on the device.
 *  \param[in] threshold Not read, and may be null.
 *  \param[in] csr_descr_C C's base. It must say sorted.
 *  \param[in] csr_val_C Not read, and may be null.
 *  \param[in] csr_row_ptr_C The device array for the m + 1 offsets of C.
 *  \param[in] csr_col_ind_C Not read, and may be null.
 *  \param[out] buffer_size Bytes of buffer, on the host.
 *  \retval rocsparse_status_requires_sorted_storage A descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dprune_csr2csr_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
    const rocsparse_mat_descr csr_descr_A, const double *csr_val_A,
    const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A, const double *threshold,
    const rocsparse_mat_descr csr_descr_C, const double *csr_val_C,
    const rocsparse_int *csr_row_ptr_C, const rocsparse_int *csr_col_ind_C, size_t *buffer_size);

/** rocsparse_dprune_csr2csr_buffer_size() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sprune_csr2csr_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
    const rocsparse_mat_descr csr_descr_A, const float *csr_val_A,
    const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A, const float *threshold,
    const rocsparse_mat_descr csr_descr_C, const float *csr_val_C,
    const rocsparse_int *csr_row_ptr_C, const rocsparse_int *csr_col_ind_C, size_t *buffer_size);

/** Counts the entries that rocsparse_dprune_csr2csr() keeps, and writes C's offsets.
 *
 *  An entry is dropped only if its magnitude is at most the threshold.
 *
 *  Waits for the stream in host pointer mode. A call that does not wait gives a count of -1 if A's
 *  offsets are broken.
 *
 *  \param[in] handle The handle.
 *  \param[in] m,n Rows and columns of A and C.
 *  \param[in] nnz_A Number of entries of A.
 *  \param[in] csr_descr_A A's base. It must say sorted.
 *  \param[in] csr_val_A nnz_A values of A, on the device.
 *  \param[in] csr_row_ptr_A m + 1 offsets of A, on the device.
 *  \param[in] csr_col_ind_A nnz_A columns of A, on the device.
 *  \param[in] threshold The magnitude up to which entries are dropped, by pointer mode.
 *  \param[in] csr_descr_C C's base. It must say sorted.
 *  \param[out] csr_row_ptr_C m + 1 offsets of C, on the device.
 *  \param[out] nnz_total_dev_host_ptr Number of entries of C, by pointer mode.
 *  \param[out] temp_buffer Device scratch of the size from rocsparse_dprune_csr2csr_buffer_size().
 *  \retval rocsparse_status_invalid_value A's offsets are broken.
 *  \retval rocsparse_status_requires_sorted_storage A descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dprune_csr2csr_nnz(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
    const rocsparse_mat_descr csr_descr_A, const double *csr_val_A,
    const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A, const double *threshold,
    const rocsparse_mat_descr csr_descr_C, rocsparse_int *csr_row_ptr_C,
    rocsparse_int *nnz_total_dev_host_ptr, void *temp_buffer);

/** rocsparse_dprune_csr2csr_nnz() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sprune_csr2csr_nnz(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
    const rocsparse_mat_descr csr_descr_A, const float *csr_val_A,
    const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A, const float *threshold,
    const rocsparse_mat_descr csr_descr_C, rocsparse_int *csr_row_ptr_C,
    rocsparse_int *nnz_total_dev_host_ptr, void *temp_buffer);

/** Copies A to the CSR matrix C, without what is at or below a threshold.
 *
 *  Ask for the buffer's size, call rocsparse_dprune_csr2csr_nnz(), and allocate the nnz_C entries
 *  that it counts. An entry is dropped only if its magnitude is at most the threshold.
 *
 *  Waits for the stream only if \p csr_val_C or \p csr_col_ind_C is null, to see that C is empty.
 *
 *  \param[in] handle The handle.
 *  \param[in] m,n Rows and columns of A and C.
 *  \param[in] nnz_A Number of entries of A.
 *  \param[in] csr_descr_A A's base. It must say sorted.
 *  \param[in] csr_val_A nnz_A values of A, on the device.
 *  \param[in] csr_row_ptr_A m + 1 offsets of A, on the device.
 *  \param[in] csr_col_ind_A nnz_A columns of A, on the device.
 *  \param[in] threshold The magnitude up to which entries are dropped, by pointer mode.
 *  \param[in] csr_descr_C C's base. It must say sorted.
 *  \param[out] csr_val_C nnz_C values of C, on the device.
 *  \param[in] csr_row_ptr_C The m + 1 offsets that the count wrote, on the device.
 *  \param[out] csr_col_ind_C nnz_C columns of C, on the device.
 *  \param[out] temp_buffer Device scratch of the size from rocsparse_dprune_csr2csr_buffer_size().
 *  \retval rocsparse_status_requires_sorted_storage A descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dprune_csr2csr(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
    const rocsparse_mat_descr csr_descr_A, const double *csr_val_A,
    const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A, const double *threshold,
    const rocsparse_mat_descr csr_descr_C, double *csr_val_C, const rocsparse_int *csr_row_ptr_C,
    rocsparse_int *csr_col_ind_C, void *temp_buffer);

/** rocsparse_dprune_csr2csr() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sprune_csr2csr(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
    const rocsparse_mat_descr csr_descr_A, const float *csr_val_A,
    const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A, const float *threshold,
    const rocsparse_mat_descr csr_descr_C, float *csr_val_C, const rocsparse_int *csr_row_ptr_C,
    rocsparse_int *csr_col_ind_C, void *temp_buffer);

/** The size of the buffer for pruning by percentage.
 *
 *  It serves rocsparse_dprune_csr2csr_nnz_by_percentage() and
 *  rocsparse_dprune_csr2csr_by_percentage(). Reads no array.
 *
 *  Does not use the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] m,n Rows and columns of A and C.
 *  \param[in] nnz_A Number of entries of A.
 *  \param[in] csr_descr_A A's base. It must say sorted.
 *  \param[in] csr_val_A nnz_A values of A, on the device.
 *  \param[in] csr_row_ptr_A m + 1 offsets of A, on the device.
 *  \param[in] csr_col_ind_A nnz_A columns of A, on the device.
 *  \param[in] percentage The share to drop, from 0 to 100.
 *  \param[in] csr_descr_C C's base. It must say sorted.
 *  \param[in] csr_val_C Not read, and may be null.
 *  \param[in] csr_row_ptr_C The device array for the m + 1 offsets of C.
 *  \param[in] csr_col_ind_C Not read, and may be null.
 *  \param[in] info Not used, but it must not be null.
 *  \param[out] buffer_size Bytes of buffer, on the host.
 *  \retval rocsparse_status_invalid_value \p percentage is not from 0 to 100.
 *  \retval rocsparse_status_requires_sorted_storage A descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dprune_csr2csr_by_percentage_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
    const rocsparse_mat_descr csr_descr_A, const double *csr_val_A,
    const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A, double percentage,
    const rocsparse_mat_descr csr_descr_C, const double *csr_val_C,
    const rocsparse_int *csr_row_ptr_C, const rocsparse_int *csr_col_ind_C, rocsparse_mat_info info,
    size_t *buffer_size);

/** rocsparse_dprune_csr2csr_by_percentage_buffer_size() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sprune_csr2csr_by_percentage_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
    const rocsparse_mat_descr csr_descr_A, const float *csr_val_A,
    const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A, float percentage,
    const rocsparse_mat_descr csr_descr_C, const float *csr_val_C,
    const rocsparse_int *csr_row_ptr_C, const rocsparse_int *csr_col_ind_C, rocsparse_mat_info info,
    size_t *buffer_size);

/** Finds the threshold for a percentage, counts the entries above it, and writes C's offsets.
 *
 *  Of the N entries that A's offsets cover, the threshold is the k-th smallest magnitude, with
 *  k = ceil(N * (percentage / 100)) computed in the value type and at least 1. So 0 drops the
 *  smallest magnitude with its ties, and 100 drops all but the NaNs, which rank last and stay.
 *  rocsparse_dprune_csr2csr_by_percentage() comes next.
 *
 *  Waits for the stream in host pointer mode. A call that does not wait gives a count of -1 if A's
 *  offsets are broken.
 *
 *  \param[in] handle The handle.
 *  \param[in] m,n Rows and columns of A and C.
 *  \param[in] nnz_A Number of entries of A.
 *  \param[in] csr_descr_A A's base. It must say sorted.
 *  \param[in] csr_val_A nnz_A values of A, on the device.
 *  \param[in] csr_row_ptr_A m + 1 offsets of A, on the device.
 *  \param[in] csr_col_ind_A nnz_A columns of A, on the device.
 *  \param[in] percentage The share to drop, from 0 to 100.
 *  \param[in] csr_descr_C C's base. It must say sorted.
 *  \param[out] csr_row_ptr_C m + 1 offsets of C, on the device.
 *  \param[out] nnz_total_dev_host_ptr Number of entries of C, by pointer mode.
 *  \param[in] info Not used, but it must not be null.
 *  \param[out] temp_buffer Device memory of the size from
 *      rocsparse_dprune_csr2csr_by_percentage_buffer_size(). It gets the threshold.
 *  \retval rocsparse_status_invalid_value \p percentage is not from 0 to 100, or A's offsets are
 *      broken.
 *  \retval rocsparse_status_requires_sorted_storage A descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dprune_csr2csr_nnz_by_percentage(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
    const rocsparse_mat_descr csr_descr_A, const double *csr_val_A,
    const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A, double percentage,
    const rocsparse_mat_descr csr_descr_C, rocsparse_int *csr_row_ptr_C,
    rocsparse_int *nnz_total_dev_host_ptr, rocsparse_mat_info info, void *temp_buffer);

/** rocsparse_dprune_csr2csr_nnz_by_percentage() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sprune_csr2csr_nnz_by_percentage(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
    const rocsparse_mat_descr csr_descr_A, const float *csr_val_A,
    const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A, float percentage,
    const rocsparse_mat_descr csr_descr_C, rocsparse_int *csr_row_ptr_C,
    rocsparse_int *nnz_total_dev_host_ptr, rocsparse_mat_info info, void *temp_buffer);

/** Copies A to the CSR matrix C, without a percentage of its smallest magnitudes.
 *
 *  Ask for the buffer's size, call rocsparse_dprune_csr2csr_nnz_by_percentage(), and allocate the
 *  nnz_C entries that it counts.
 *
 *  Waits for the stream only if \p csr_val_C or \p csr_col_ind_C is null, to see that C is empty.
 *
 *  \param[in] handle The handle.
 *  \param[in] m,n Rows and columns of A and C.
 *  \param[in] nnz_A Number of entries of A.
 *  \param[in] csr_descr_A A's base. It must say sorted.
 *  \param[in] csr_val_A nnz_A values of A, on the device.
 *  \param[in] csr_row_ptr_A m + 1 offsets of A, on the device.
 *  \param[in] csr_col_ind_A nnz_A columns of A, on the device.
 *  \param[in] percentage What the count was given, from 0 to 100.
 *  \param[in] csr_descr_C C's base. It must say sorted.
 *  \param[out] csr_val_C nnz_C values of C, on the device.
 *  \param[in] csr_row_ptr_C The m + 1 offsets that the count wrote, on the device.
 *  \param[out] csr_col_ind_C nnz_C columns of C, on the device.
 *  \param[in] info Not used, but it must not be null.
 *  \param[in,out] temp_buffer The device memory that the count was given, unchanged: it holds the
 *      threshold.
 *  \retval rocsparse_status_invalid_value \p percentage is not from 0 to 100.
 *  \retval rocsparse_status_requires_sorted_storage A descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dprune_csr2csr_by_percentage(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
    const rocsparse_mat_descr csr_descr_A, const double *csr_val_A,
    const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A, double percentage,
    const rocsparse_mat_descr csr_descr_C, double *csr_val_C, const rocsparse_int *csr_row_ptr_C,
    rocsparse_int *csr_col_ind_C, rocsparse_mat_info info, void *temp_buffer);

/** rocsparse_dprune_csr2csr_by_percentage() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sprune_csr2csr_by_percentage(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
    const rocsparse_mat_descr csr_descr_A, const float *csr_val_A,
    const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A, float percentage,
    const rocsparse_mat_descr csr_descr_C, float *csr_val_C, const rocsparse_int *csr_row_ptr_C,
    rocsparse_int *csr_col_ind_C, rocsparse_mat_info info, void *temp_buffer);

#ifdef __cplusplus
}
#endif

#endif
