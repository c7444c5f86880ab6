/** \file
 *  \brief Conversion between dense and sparse matrices. An entry is what differs from 0. */
#ifndef ROCSPARSE_FUNCTIONS_DENSE_CONVERSION_H
#define ROCSPARSE_FUNCTIONS_DENSE_CONVERSION_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Counts the elements that differ from 0 in each row or each column of a dense matrix.
 *
 *  Waits for the stream in host pointer mode, and in either mode if m * n does not fit
 *  rocsparse_int.
 *
 *  \param[in] handle The handle.
 *  \param[in] dir Whether to count for each row or for each column.
 *  \param[in] m,n Rows and columns of the matrix.
 *  \param[in] descr It must say general and sorted.
 *  \param[in] A The dense matrix: m x n, column-major, on the device.
 *  \param[in] ld Leading dimension of A, at least m.
 *  \param[out] nnz_per_row_columns m counts by row, or n by column, on the device.
 *  \param[out] nnz_total_dev_host_ptr Their sum, by pointer mode.
 *  \retval rocsparse_status_invalid_size \p ld is below \p m, or the number of entries does not fit
 *      rocsparse_int.
 *  \retval rocsparse_status_requires_sorted_storage The descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnnz(rocsparse_handle handle, rocsparse_direction dir,
                                                 rocsparse_int m, rocsparse_int n,
                                                 const rocsparse_mat_descr descr, const double *A,
                                                 rocsparse_int ld,
                                                 rocsparse_int *nnz_per_row_columns,
                                                 rocsparse_int *nnz_total_dev_host_ptr);

/** rocsparse_dnnz() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_snnz(rocsparse_handle handle, rocsparse_direction dir,
                                                 rocsparse_int m, rocsparse_int n,
                                                 const rocsparse_mat_descr descr, const float *A,
                                                 rocsparse_int ld,
                                                 rocsparse_int *nnz_per_row_columns,
                                                 rocsparse_int *nnz_total_dev_host_ptr);

/** rocsparse_dnnz() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_cnnz(rocsparse_handle handle, rocsparse_direction dir,
                                                 rocsparse_int m, rocsparse_int n,
                                                 const rocsparse_mat_descr descr,
                                                 const rocsparse_float_complex *A, rocsparse_int ld,
                                                 rocsparse_int *nnz_per_row_columns,
                                                 rocsparse_int *nnz_total_dev_host_ptr);

/** rocsparse_dnnz() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status
rocsparse_znnz(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
               const rocsparse_mat_descr descr, const rocsparse_double_complex *A, rocsparse_int ld,
               rocsparse_int *nnz_per_row_columns, rocsparse_int *nnz_total_dev_host_ptr);

/** Converts a dense matrix to CSR.
 *
 *  An entry is what differs from 0. Call rocsparse_dnnz() by row first, and allocate the nnz
 *  entries that it counts.
 *
 *  Waits for the stream only if m * n might not fit the result's offsets, or its values and indices
 *  are null.
 *
 *  \param[in] handle The handle.
 *  \param[in] m,n Rows and columns of the matrix.
 *  \param[in] descr The sparse matrix's base. It must say general and sorted.
 *  \param[in] A The dense matrix: m x n, column-major, on the device.
 *  \param[in] ld Leading dimension of A, at least m.
 *  \param[in] nnz_per_rows The m counts by row from rocsparse_dnnz(), on the device.
 *  \param[out] csr_val nnz values, on the device.
 *  \param[out] csr_row_ptr m + 1 offsets, on the device.
 *  \param[out] csr_col_ind nnz columns, on the device.
 *  \retval rocsparse_status_invalid_size \p ld is below \p m, or the number of entries does not fit
 *      rocsparse_int.
 *  \retval rocsparse_status_requires_sorted_storage The descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ddense2csr(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const double *A, rocsparse_int ld, const rocsparse_int *nnz_per_rows, double *csr_val,
    rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind);

/** rocsparse_ddense2csr() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sdense2csr(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const float *A, rocsparse_int ld, const rocsparse_int *nnz_per_rows, float *csr_val,
    rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind);

/** rocsparse_ddense2csr() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_cdense2csr(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const rocsparse_float_complex *A, rocsparse_int ld, const rocsparse_int *nnz_per_rows,
    rocsparse_float_complex *csr_val, rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind);

/** rocsparse_ddense2csr() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zdense2csr(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const rocsparse_double_complex *A, rocsparse_int ld, const rocsparse_int *nnz_per_rows,
    rocsparse_double_complex *csr_val, rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind);

/** Converts a dense matrix to CSC.
 *
 *  An entry is what differs from 0. Call rocsparse_dnnz() by column first, and allocate the nnz
 *  entries that it counts.
 *
 *  Waits for the stream only if m * n might not fit the result's offsets, or its values and indices
 *  are null.
 *
 *  \param[in] handle The handle.
 *  \param[in] m,n Rows and columns of the matrix.
 *  \param[in] descr The sparse matrix's base. It must say general and sorted.
 *  \param[in] A The dense matrix: m x n, column-major, on the device.
 *  \param[in] ld Leading dimension of A, at least m.
 *  \param[in] nnz_per_columns The n counts by column from rocsparse_dnnz(), on the device.
 *  \param[out] csc_val nnz values, on the device.
 *  \param[out] csc_col_ptr n + 1 offsets, on the device.
 *  \param[out] csc_row_ind nnz rows, on the device.
 *  \retval rocsparse_status_invalid_size \p ld is below \p m, or the number of entries does not fit
 *      rocsparse_int.
 *  \retval rocsparse_status_requires_sorted_storage The descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ddense2csc(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const double *A, rocsparse_int ld, const rocsparse_int *nnz_per_columns, double *csc_val,
    rocsparse_int *csc_col_ptr, rocsparse_int *csc_row_ind);

/** rocsparse_ddense2csc() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sdense2csc(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const float *A, rocsparse_int ld, const rocsparse_int *nnz_per_columns, float *csc_val,
    rocsparse_int *csc_col_ptr, rocsparse_int *csc_row_ind);

/** rocsparse_ddense2csc() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_cdense2csc(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const rocsparse_float_complex *A, rocsparse_int ld, const rocsparse_int *nnz_per_columns,
    rocsparse_float_complex *csc_val, rocsparse_int *csc_col_ptr, rocsparse_int *csc_row_ind);

/** rocsparse_ddense2csc() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zdense2csc(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const rocsparse_double_complex *A, rocsparse_int ld, const rocsparse_int *nnz_per_columns,
    rocsparse_double_complex *csc_val, rocsparse_int *csc_col_ptr, rocsparse_int *csc_row_ind);

/** Converts a dense matrix to COO.
 *
 *  An entry is what differs from 0. Call rocsparse_dnnz() by row first, and allocate the nnz
 *  entries that it counts.
 *
 *  Waits for the stream only if m * n might not fit the result's offsets, or its values and indices
 *  are null.
 *
 *  \param[in] handle The handle.
 *  \param[in] m,n Rows and columns of the matrix.
 *  \param[in] descr The sparse matrix's base. It must say general and sorted.
 *  \param[in] A The dense matrix: m x n, column-major, on the device.
 *  \param[in] ld Leading dimension of A, at least m.
 *  \param[in] nnz_per_rows The m counts by row from rocsparse_dnnz(), on the device.
 *  \param[out] coo_val nnz values, on the device.
 *  \param[out] coo_row_ind nnz rows, on the device.
 *  \param[out] coo_col_ind nnz columns, on the device.
 *  \retval rocsparse_status_invalid_size \p ld is below \p m, or the number of entries does not fit
 *      rocsparse_int.
 *  \retval rocsparse_status_requires_sorted_storage The descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ddense2coo(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const double *A, rocsparse_int ld, const rocsparse_int *nnz_per_rows, double *coo_val,
    rocsparse_int *coo_row_ind, rocsparse_int *coo_col_ind);

/** rocsparse_ddense2coo() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sdense2coo(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const float *A, rocsparse_int ld, const rocsparse_int *nnz_per_rows, float *coo_val,
    rocsparse_int *coo_row_ind, rocsparse_int *coo_col_ind);

/** rocsparse_ddense2coo() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_cdense2coo(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const rocsparse_float_complex *A, rocsparse_int ld, const rocsparse_int *nnz_per_rows,
    rocsparse_float_complex *coo_val, rocsparse_int *coo_row_ind, rocsparse_int *coo_col_ind);

/** rocsparse_ddense2coo() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zdense2coo(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const rocsparse_double_complex *A, rocsparse_int ld, const rocsparse_int *nnz_per_rows,
    rocsparse_double_complex *coo_val, rocsparse_int *coo_row_ind, rocsparse_int *coo_col_ind);

/** Converts CSR to a dense matrix.
 *
 *  All of A is written, with 0 where there is no entry. Padding is left alone. Entries may be in
 *  any order, and duplicates add up.
 *
 *  Does not wait, and can be captured in a graph. Outside a capture, it waits for the stream if the
 *  values or indices are null, to see that the matrix is empty.
 *
 *  \param[in] handle The handle.
 *  \param[in] m,n Rows and columns of the matrix.
 *  \param[in] descr The sparse matrix's base. It must say general.
 *  \param[in] csr_val A value for each entry, on the device.
 *  \param[in] csr_row_ptr m + 1 offsets, on the device.
 *  \param[in] csr_col_ind A column for each entry, on the device.
 *  \param[out] A The dense matrix: m x n, column-major, on the device.
 *  \param[in] ld Leading dimension of A, at least m.
 *  \retval rocsparse_status_invalid_size \p ld is below \p m. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsr2dense(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const double *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    double *A, rocsparse_int ld);

/** rocsparse_dcsr2dense() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsr2dense(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const float *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    float *A, rocsparse_int ld);

/** rocsparse_dcsr2dense() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsr2dense(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const rocsparse_float_complex *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, rocsparse_float_complex *A, rocsparse_int ld);

/** rocsparse_dcsr2dense() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsr2dense(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const rocsparse_double_complex *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, rocsparse_double_complex *A, rocsparse_int ld);

/** Converts CSC to a dense matrix.
 *
 *  All of A is written, with 0 where there is no entry. Padding is left alone. Entries may be in
 *  any order, and duplicates add up.
 *
 *  Does not wait, and can be captured in a graph. Outside a capture, it waits for the stream if the
 *  values or indices are null, to see that the matrix is empty.
 *
 *  \param[in] handle The handle.
 *  \param[in] m,n Rows and columns of the matrix.
 *  \param[in] descr The sparse matrix's base. It must say general.
 *  \param[in] csc_val A value for each entry, on the device.
 *  \param[in] csc_col_ptr n + 1 offsets, on the device.
 *  \param[in] csc_row_ind A row for each entry, on the device.
 *  \param[out] A The dense matrix: m x n, column-major, on the device.
 *  \param[in] ld Leading dimension of A, at least m.
 *  \retval rocsparse_status_invalid_size \p ld is below \p m. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsc2dense(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const double *csc_val, const rocsparse_int *csc_col_ptr, const rocsparse_int *csc_row_ind,
    double *A, rocsparse_int ld);

/** rocsparse_dcsc2dense() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsc2dense(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const float *csc_val, const rocsparse_int *csc_col_ptr, const rocsparse_int *csc_row_ind,
    float *A, rocsparse_int ld);

/** rocsparse_dcsc2dense() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsc2dense(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const rocsparse_float_complex *csc_val, const rocsparse_int *csc_col_ptr,
    const rocsparse_int *csc_row_ind, rocsparse_float_complex *A, rocsparse_int ld);

/** rocsparse_dcsc2dense() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsc2dense(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const rocsparse_double_complex *csc_val, const rocsparse_int *csc_col_ptr,
    const rocsparse_int *csc_row_ind, rocsparse_double_complex *A, rocsparse_int ld);

/** Converts COO to a dense matrix.
 *
 *  All of A is written, with 0 where there is no entry. Padding is left alone. Entries may be in
 *  any order, and duplicates add up.
 *
 *  Does not wait, and can be captured in a graph.
 *
 *  \param[in] handle The handle.
 *  \param[in] m,n Rows and columns of the matrix.
 *  \param[in] nnz Number of entries.
 *  \param[in] descr The sparse matrix's base. It must say general.
 *  \param[in] coo_val nnz values, on the device.
 *  \param[in] coo_row_ind nnz rows, on the device.
 *  \param[in] coo_col_ind nnz columns, on the device.
 *  \param[out] A The dense matrix: m x n, column-major, on the device.
 *  \param[in] ld Leading dimension of A, at least m.
 *  \retval rocsparse_status_invalid_size \p ld is below \p m. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcoo2dense(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const double *coo_val, const rocsparse_int *coo_row_ind,
    const rocsparse_int *coo_col_ind, double *A, rocsparse_int ld);

/** rocsparse_dcoo2dense() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scoo2dense(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const float *coo_val, const rocsparse_int *coo_row_ind,
    const rocsparse_int *coo_col_ind, float *A, rocsparse_int ld);

/** rocsparse_dcoo2dense() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status
rocsparse_ccoo2dense(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
                     const rocsparse_mat_descr descr, const rocsparse_float_complex *coo_val,
                     const rocsparse_int *coo_row_ind, const rocsparse_int *coo_col_ind,
                     rocsparse_float_complex *A, rocsparse_int ld);

/** rocsparse_dcoo2dense() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status
rocsparse_zcoo2dense(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
                     const rocsparse_mat_descr descr, const rocsparse_double_complex *coo_val,
                     const rocsparse_int *coo_row_ind, const rocsparse_int *coo_col_ind,
                     rocsparse_double_complex *A, rocsparse_int ld);

/** Converts a dense matrix of either order to any sparse format.
 *
 *  An entry is what differs from 0. It takes three calls:
 *  1. with a null \p temp_buffer, sets \p buffer_size;
 *  2. with a null \p buffer_size, sets the sizes of \p mat_B;
 *  3. with both, and the same buffer, fills the arrays that \p mat_B has been given meanwhile.
 *
 *  For blocked ELL, the second call sets `ell_cols`, which rocsparse_bell_get() tells. The shape of
 *  \p mat_B may be rounded up to whole blocks: only the rows that \p mat_A has get values.
 *
 *  The first call does not use the stream. The second waits for the stream, and so does the third
 *  unless the format is CSR, CSC, COO or COO AoS.
 *
 *  \param[in] handle The handle.
 *  \param[in] mat_A The dense matrix.
 *  \param[in,out] mat_B The sparse matrix, with the shape and value type of \p mat_A.
 *  \param[in] alg A hint, which has no effect.
 *  \param[out] buffer_size Bytes of buffer, on the host. Null in the second call, and not written
 *      in the third.
 *  \param[in,out] temp_buffer Device memory of that size, which carries the counts from the second
 *      call to the third. Null in the first.
 *  \retval rocsparse_status_invalid_pointer \p buffer_size and \p temp_buffer are both null.
 *  \retval rocsparse_status_invalid_size The shapes differ, or a count does not fit the offsets of
 *      \p mat_B.
 *  \retval rocsparse_status_type_mismatch The two value types differ.
 *  \retval rocsparse_status_not_implemented A side is a batch, or has 16-bit indices. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dense_to_sparse(rocsparse_handle handle,
                                                            rocsparse_const_dnmat_descr mat_A,
                                                            rocsparse_spmat_descr mat_B,
                                                            rocsparse_dense_to_sparse_alg alg,
                                                            size_t *buffer_size, void *temp_buffer);

/** Converts any sparse format to a dense matrix of either order.
 *
 *  It takes two calls:
 *  1. with a null \p temp_buffer, sets \p buffer_size;
 *  2. with the buffer, writes all of \p mat_B, with 0 where there is no entry.
 *
 *  Entries may be in any order, and duplicates add up.
 *
 *  The first call does not use the stream. The second may wait for the stream unless the format is
 *  CSR, CSC, COO or COO AoS.
 *
 *  \param[in] handle The handle.
 *  \param[in] mat_A The sparse matrix.
 *  \param[out] mat_B The dense matrix, with the shape and value type of \p mat_A.
 *  \param[in] alg A hint, which has no effect.
 *  \param[out] buffer_size Bytes of buffer, on the host. Only the first call uses it.
 *  \param[out] temp_buffer Device scratch of that size. Null in the first call.
 *  \retval rocsparse_status_invalid_pointer \p buffer_size and \p temp_buffer are both null.
 *  \retval rocsparse_status_invalid_size The shapes differ.
 *  \retval rocsparse_status_type_mismatch The two value types differ.
 *  \retval rocsparse_status_not_implemented A side is a batch, or has 16-bit indices. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sparse_to_dense(rocsparse_handle handle,
                                                            rocsparse_const_spmat_descr mat_A,
                                                            rocsparse_dnmat_descr mat_B,
                                                            rocsparse_sparse_to_dense_alg alg,
                                                            size_t *buffer_size, void *temp_buffer);

#ifdef __cplusplus
}
#endif

#endif
