/** \file
 *  \brief Pruning a real, column-major dense matrix into CSR, by threshold or by percentage.
 *
 *  Ask for the buffer size, count, allocate the values and columns, then fill. An entry is kept if
 *  its magnitude is above the threshold. The descriptor must say sorted. */
#ifndef ROCSPARSE_FUNCTIONS_PRUNE_DENSE_H
#define ROCSPARSE_FUNCTIONS_PRUNE_DENSE_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The size of the buffer for pruning by threshold. No array is read. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_sprune_dense2csr_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const float *A, rocsparse_int lda,
    const float *threshold, const rocsparse_mat_descr descr, const float *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dprune_dense2csr_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const double *A, rocsparse_int lda,
    const double *threshold, const rocsparse_mat_descr descr, const double *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, size_t *buffer_size);
/**@}*/

/** Writes the offsets and the entry count. A count beyond rocsparse_int gives
 *  rocsparse_status_invalid_size. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_sprune_dense2csr_nnz(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const float *A, rocsparse_int lda,
    const float *threshold, const rocsparse_mat_descr descr, rocsparse_int *csr_row_ptr,
    rocsparse_int *nnz_total_dev_host_ptr, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dprune_dense2csr_nnz(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const double *A, rocsparse_int lda,
    const double *threshold, const rocsparse_mat_descr descr, rocsparse_int *csr_row_ptr,
    rocsparse_int *nnz_total_dev_host_ptr, void *temp_buffer);
/**@}*/

/** Writes the values and columns, given the offsets. It saves a pass over A if \p temp_buffer is
 *  the one that the count was given. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_sprune_dense2csr(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const float *A, rocsparse_int lda,
    const float *threshold, const rocsparse_mat_descr descr, float *csr_val,
    const rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dprune_dense2csr(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const double *A, rocsparse_int lda,
    const double *threshold, const rocsparse_mat_descr descr, double *csr_val,
    const rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind, void *temp_buffer);
/**@}*/

/** The size of the buffer for pruning by percentage. No array is read. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_sprune_dense2csr_by_percentage_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const float *A, rocsparse_int lda,
    float percentage, const rocsparse_mat_descr descr, const float *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
    size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dprune_dense2csr_by_percentage_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const double *A, rocsparse_int lda,
    double percentage, const rocsparse_mat_descr descr, const double *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
    size_t *buffer_size);
/**@}*/

/** Finds the threshold, then writes the offsets and the entry count. The threshold is the k-th
 *  smallest magnitude, zeros included, with k = ceil(m * n * (percentage / 100)) computed in the
 *  value type and at least 1. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_sprune_dense2csr_nnz_by_percentage(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const float *A, rocsparse_int lda,
    float percentage, const rocsparse_mat_descr descr, rocsparse_int *csr_row_ptr,
    rocsparse_int *nnz_total_dev_host_ptr, rocsparse_mat_info info, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dprune_dense2csr_nnz_by_percentage(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const double *A, rocsparse_int lda,
    double percentage, const rocsparse_mat_descr descr, rocsparse_int *csr_row_ptr,
    rocsparse_int *nnz_total_dev_host_ptr, rocsparse_mat_info info, void *temp_buffer);
/**@}*/

/** Writes the values and columns. \p temp_buffer holds the threshold: pass the one that the count
 *  was given, unchanged. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_sprune_dense2csr_by_percentage(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const float *A, rocsparse_int lda,
    float percentage, const rocsparse_mat_descr descr, float *csr_val,
    const rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind, rocsparse_mat_info info,
    void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dprune_dense2csr_by_percentage(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const double *A, rocsparse_int lda,
    double percentage, const rocsparse_mat_descr descr, double *csr_val,
    const rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind, rocsparse_mat_info info,
    void *temp_buffer);
/**@}*/

#ifdef __cplusplus
}
#endif

#endif
