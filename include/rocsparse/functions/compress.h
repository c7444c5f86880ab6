/** \file
 *  \brief Dropping the small entries of a CSR matrix, real or complex.
 *
 *  Count, allocate the result, then fill it. */
#ifndef ROCSPARSE_FUNCTIONS_COMPRESS_H
#define ROCSPARSE_FUNCTIONS_COMPRESS_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Counts the entries that rocsparse_dcsr2csr_compress() keeps.
 *
 *  An entry is dropped only if its magnitude is at most the real part of \p tol, so a NaN stays.
 *
 *  Waits for the stream, to read A's entry count.
 *
 *  \param[in] handle The handle.
 *  \param[in] m Rows of A.
 *  \param[in] descr_A A's base. It must say sorted.
 *  \param[in] csr_val_A A value for each entry of A, on the device.
 *  \param[in] csr_row_ptr_A m + 1 offsets of A, on the device.
 *  \param[out] nnz_per_row m counts, one for each row, on the device.
 *  \param[out] nnz_C Their sum, by pointer mode.
 *  \param[in] tol The magnitude up to which entries are dropped. It must not be negative.
 *  \retval rocsparse_status_invalid_value The real part of \p tol is negative, or A's offsets are
 *      broken.
 *  \retval rocsparse_status_requires_sorted_storage The descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnnz_compress(rocsparse_handle handle, rocsparse_int m,
                                                          const rocsparse_mat_descr descr_A,
                                                          const double *csr_val_A,
                                                          const rocsparse_int *csr_row_ptr_A,
                                                          rocsparse_int *nnz_per_row,
                                                          rocsparse_int *nnz_C, double tol);

/** rocsparse_dnnz_compress() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_snnz_compress(rocsparse_handle handle, rocsparse_int m,
                                                          const rocsparse_mat_descr descr_A,
                                                          const float *csr_val_A,
                                                          const rocsparse_int *csr_row_ptr_A,
                                                          rocsparse_int *nnz_per_row,
                                                          rocsparse_int *nnz_C, float tol);

/** rocsparse_dnnz_compress() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_cnnz_compress(
    rocsparse_handle handle, rocsparse_int m, const rocsparse_mat_descr descr_A,
    const rocsparse_float_complex *csr_val_A, const rocsparse_int *csr_row_ptr_A,
    rocsparse_int *nnz_per_row, rocsparse_int *nnz_C, rocsparse_float_complex tol);

/** rocsparse_dnnz_compress() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_znnz_compress(
    rocsparse_handle handle, rocsparse_int m, const rocsparse_mat_descr descr_A,
    const rocsparse_double_complex *csr_val_A, const rocsparse_int *csr_row_ptr_A,
    rocsparse_int *nnz_per_row, rocsparse_int *nnz_C, rocsparse_double_complex tol);

/** Copies A to C without its small entries.
 *
 *  Call rocsparse_dnnz_compress() first, and allocate the nnz_C entries that it counts. An entry is
 *  dropped only if its magnitude is at most the real part of \p tol, so a NaN stays.
 *
 *  Waits for the stream only if \p csr_val_C or \p csr_col_ind_C is null, to see that C is empty.
 *
 *  \param[in] handle The handle.
 *  \param[in] m,n Rows and columns of A and C.
 *  \param[in] descr_A The base of A, and of C. It must say sorted.
 *  \param[in] csr_val_A nnz_A values of A, on the device.
 *  \param[in] csr_row_ptr_A m + 1 offsets of A, on the device.
 *  \param[in] csr_col_ind_A nnz_A columns of A, on the device.
 *  \param[in] nnz_A Number of entries of A.
 *  \param[in] nnz_per_row The m counts that the same \p tol gave, on the device.
 *  \param[out] csr_val_C nnz_C values of C, on the device.
 *  \param[out] csr_row_ptr_C m + 1 offsets of C, on the device.
 *  \param[out] csr_col_ind_C nnz_C columns of C, on the device.
 *  \param[in] tol The magnitude up to which entries are dropped. It must not be negative.
 *  \retval rocsparse_status_invalid_value The real part of \p tol is negative.
 *  \retval rocsparse_status_requires_sorted_storage The descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsr2csr_compress(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr_A,
    const double *csr_val_A, const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A,
    rocsparse_int nnz_A, const rocsparse_int *nnz_per_row, double *csr_val_C,
    rocsparse_int *csr_row_ptr_C, rocsparse_int *csr_col_ind_C, double tol);

/** rocsparse_dcsr2csr_compress() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsr2csr_compress(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr_A,
    const float *csr_val_A, const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A,
    rocsparse_int nnz_A, const rocsparse_int *nnz_per_row, float *csr_val_C,
    rocsparse_int *csr_row_ptr_C, rocsparse_int *csr_col_ind_C, float tol);

/** rocsparse_dcsr2csr_compress() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsr2csr_compress(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr_A,
    const rocsparse_float_complex *csr_val_A, const rocsparse_int *csr_row_ptr_A,
    const rocsparse_int *csr_col_ind_A, rocsparse_int nnz_A, const rocsparse_int *nnz_per_row,
    rocsparse_float_complex *csr_val_C, rocsparse_int *csr_row_ptr_C, rocsparse_int *csr_col_ind_C,
    rocsparse_float_complex tol);

/** rocsparse_dcsr2csr_compress() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsr2csr_compress(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr_A,
    const rocsparse_double_complex *csr_val_A, const rocsparse_int *csr_row_ptr_A,
    const rocsparse_int *csr_col_ind_A, rocsparse_int nnz_A, const rocsparse_int *nnz_per_row,
    rocsparse_double_complex *csr_val_C, rocsparse_int *csr_row_ptr_C, rocsparse_int *csr_col_ind_C,
    rocsparse_double_complex tol);

#ifdef __cplusplus
}
#endif

#endif
