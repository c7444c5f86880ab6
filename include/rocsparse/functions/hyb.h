/** \file
 *  \brief Conversion between CSR and HYB.
 *
 *  HYB keeps the first entries of each row in an ELL part of fixed width, and the rest in a COO
 *  part. The descriptor must say general and sorted. */
#ifndef ROCSPARSE_FUNCTIONS_HYB_H
#define ROCSPARSE_FUNCTIONS_HYB_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Replaces the contents of \p hyb by the CSR matrix. Blocks.
 *
 *  The ELL width is the mean row length rounded up (auto), the longest row (max) or
 *  \p user_ell_width (user). A width below 0 or above (2 * nnz - 1) / m + 1 gives
 *  rocsparse_status_invalid_value. After a failure \p hyb is as it was. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsr2hyb(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const float *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    rocsparse_hyb_mat hyb, rocsparse_int user_ell_width, rocsparse_hyb_partition partition_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsr2hyb(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const double *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    rocsparse_hyb_mat hyb, rocsparse_int user_ell_width, rocsparse_hyb_partition partition_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsr2hyb(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const rocsparse_float_complex *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, rocsparse_hyb_mat hyb, rocsparse_int user_ell_width,
    rocsparse_hyb_partition partition_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsr2hyb(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const rocsparse_double_complex *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, rocsparse_hyb_mat hyb, rocsparse_int user_ell_width,
    rocsparse_hyb_partition partition_type);
/**@}*/

/** The size of the buffer for converting \p hyb to CSR. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_hyb2csr_buffer_size(rocsparse_handle handle,
                                                                const rocsparse_mat_descr descr,
                                                                const rocsparse_hyb_mat hyb,
                                                                const rocsparse_int *csr_row_ptr,
                                                                size_t *buffer_size);

/** Writes the offsets, columns and values of \p hyb in CSR format. \p descr must have the base
 *  with which \p hyb was made. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_shyb2csr(rocsparse_handle handle,
                                                     const rocsparse_mat_descr descr,
                                                     const rocsparse_hyb_mat hyb, float *csr_val,
                                                     rocsparse_int *csr_row_ptr,
                                                     rocsparse_int *csr_col_ind, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dhyb2csr(rocsparse_handle handle,
                                                     const rocsparse_mat_descr descr,
                                                     const rocsparse_hyb_mat hyb, double *csr_val,
                                                     rocsparse_int *csr_row_ptr,
                                                     rocsparse_int *csr_col_ind, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_chyb2csr(rocsparse_handle handle,
                                                     const rocsparse_mat_descr descr,
                                                     const rocsparse_hyb_mat hyb,
                                                     rocsparse_float_complex *csr_val,
                                                     rocsparse_int *csr_row_ptr,
                                                     rocsparse_int *csr_col_ind, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zhyb2csr(rocsparse_handle handle,
                                                     const rocsparse_mat_descr descr,
                                                     const rocsparse_hyb_mat hyb,
                                                     rocsparse_double_complex *csr_val,
                                                     rocsparse_int *csr_row_ptr,
                                                     rocsparse_int *csr_col_ind, void *temp_buffer);
/**@}*/

#ifdef __cplusplus
}
#endif

#endif
