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

/** Converts CSR to HYB.
 *
 *  The first entries of each row go to an ELL part of fixed width, and the rest to a COO part. With
 *  nnz entries, the width may be from 0 to (2 * nnz - 1) / m + 1.
 *
 *  Waits for the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] m,n Rows and columns of the matrix.
 *  \param[in] descr The matrix's base. It must say general and sorted.
 *  \param[in] csr_val A value for each entry, on the device.
 *  \param[in] csr_row_ptr m + 1 offsets, on the device.
 *  \param[in] csr_col_ind A column for each entry, on the device.
 *  \param[in,out] hyb Its contents are replaced, by arrays that it owns. After a failure it is as
 *      it was.
 *  \param[in] user_ell_width The width for the user partition. The others ignore it.
 *  \param[in] partition_type The width is the mean row length rounded up (auto), the longest row
 *      (max) or \p user_ell_width (user).
 *  \retval rocsparse_status_invalid_value The width is outside its range, the offsets are
 *      broken, or a column is outside the matrix.
 *  \retval rocsparse_status_invalid_size The number of ELL slots does not fit rocsparse_int.
 *  \retval rocsparse_status_requires_sorted_storage The descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsr2hyb(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const double *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    rocsparse_hyb_mat hyb, rocsparse_int user_ell_width, rocsparse_hyb_partition partition_type);

/** rocsparse_dcsr2hyb() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsr2hyb(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const float *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    rocsparse_hyb_mat hyb, rocsparse_int user_ell_width, rocsparse_hyb_partition partition_type);

/** rocsparse_dcsr2hyb() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsr2hyb(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const rocsparse_float_complex *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, rocsparse_hyb_mat hyb, rocsparse_int user_ell_width,
    rocsparse_hyb_partition partition_type);

/** rocsparse_dcsr2hyb() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsr2hyb(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const rocsparse_double_complex *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, rocsparse_hyb_mat hyb, rocsparse_int user_ell_width,
    rocsparse_hyb_partition partition_type);

/** The size of the buffer for rocsparse_dhyb2csr().
 *
 *  Reads no array.
 *
 *  Does not use the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] descr The matrix's base. It must say general and sorted.
 *  \param[in] hyb The matrix to convert.
 *  \param[in] csr_row_ptr The device array for the offsets. It may be null only if \p hyb has no
 *      rows.
 *  \param[out] buffer_size Bytes of buffer, on the host.
 *  \retval rocsparse_status_requires_sorted_storage The descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_hyb2csr_buffer_size(rocsparse_handle handle,
                                                                const rocsparse_mat_descr descr,
                                                                const rocsparse_hyb_mat hyb,
                                                                const rocsparse_int *csr_row_ptr,
                                                                size_t *buffer_size);

/** Converts HYB to CSR.
 *
 *  The result has the m rows and nnz entries of the matrix from which \p hyb was made.
 *
 *  Does not wait, and can be captured in a graph.
 *
 *  \param[in] handle The handle.
 *  \param[in] descr The base of the result. It must say general and sorted.
 *  \param[in] hyb The matrix to convert.
 *  \param[out] csr_val nnz values, on the device.
 *  \param[out] csr_row_ptr m + 1 offsets, on the device.
 *  \param[out] csr_col_ind nnz columns, on the device.
 *  \param[out] temp_buffer Device scratch of the size from rocsparse_hyb2csr_buffer_size().
 *  \retval rocsparse_status_type_mismatch \p hyb holds values of another type.
 *  \retval rocsparse_status_requires_sorted_storage The descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dhyb2csr(rocsparse_handle handle,
                                                     const rocsparse_mat_descr descr,
                                                     const rocsparse_hyb_mat hyb, double *csr_val,
                                                     rocsparse_int *csr_row_ptr,
                                                     rocsparse_int *csr_col_ind, void *temp_buffer);

/** rocsparse_dhyb2csr() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_shyb2csr(rocsparse_handle handle,
                                                     const rocsparse_mat_descr descr,
                                                     const rocsparse_hyb_mat hyb, float *csr_val,
                                                     rocsparse_int *csr_row_ptr,
                                                     rocsparse_int *csr_col_ind, void *temp_buffer);

/** rocsparse_dhyb2csr() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_chyb2csr(rocsparse_handle handle,
                                                     const rocsparse_mat_descr descr,
                                                     const rocsparse_hyb_mat hyb,
                                                     rocsparse_float_complex *csr_val,
                                                     rocsparse_int *csr_row_ptr,
                                                     rocsparse_int *csr_col_ind, void *temp_buffer);

/** rocsparse_dhyb2csr() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zhyb2csr(rocsparse_handle handle,
                                                     const rocsparse_mat_descr descr,
                                                     const rocsparse_hyb_mat hyb,
                                                     rocsparse_double_complex *csr_val,
                                                     rocsparse_int *csr_row_ptr,
                                                     rocsparse_int *csr_col_ind, void *temp_buffer);

#ifdef __cplusplus
}
#endif

#endif
