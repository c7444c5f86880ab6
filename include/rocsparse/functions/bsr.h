/** \file
 *  \brief Conversion between CSR, BSR and GEBSR.
 *
 *  A conversion to blocks counts first, so that the caller can allocate the result. Its source may
 *  have rows in any order, and duplicates add up. Both stages give rocsparse_status_invalid_value
 *  for broken offsets or a column outside the matrix, and the second for a pattern that no longer
 *  fits the count. */
#ifndef ROCSPARSE_FUNCTIONS_BSR_H
#define ROCSPARSE_FUNCTIONS_BSR_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Counts the blocks of a CSR matrix, before rocsparse_dcsr2bsr().
 *
 *  Writes the offsets of the block rows, and counts the blocks that hold an entry.
 *
 *  Waits for the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] dir Whether the values in a block lie by row or by column.
 *  \param[in] m,n Rows and columns of the matrix.
 *  \param[in] csr_descr The CSR matrix's base. It must say general and sorted.
 *  \param[in] csr_row_ptr m + 1 offsets, on the device.
 *  \param[in] csr_col_ind A column for each entry, on the device.
 *  \param[in] block_dim Rows and columns of a block, at least 1.
 *  \param[in] bsr_descr The block matrix's base. It must say general and sorted.
 *  \param[out] bsr_row_ptr ceil(m / block_dim) + 1 offsets, on the device.
 *  \param[out] bsr_nnz Number of blocks, by pointer mode.
 *  \retval rocsparse_status_requires_sorted_storage A descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csr2bsr_nnz(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
    const rocsparse_mat_descr csr_descr, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, rocsparse_int block_dim, const rocsparse_mat_descr bsr_descr,
    rocsparse_int *bsr_row_ptr, rocsparse_int *bsr_nnz);

/** Converts CSR to BSR.
 *
 *  Call rocsparse_csr2bsr_nnz() first, and allocate the nnzb blocks that it counts. Writes the
 *  block columns and the blocks. Whatever no entry fills is 0, beyond the matrix's edge too.
 *
 *  Waits for the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] dir Whether the values in a block lie by row or by column.
 *  \param[in] m,n Rows and columns of the matrix.
 *  \param[in] csr_descr The CSR matrix's base. It must say general and sorted.
 *  \param[in] csr_val A value for each entry, on the device.
 *  \param[in] csr_row_ptr m + 1 offsets, on the device.
 *  \param[in] csr_col_ind A column for each entry, on the device.
 *  \param[in] block_dim Rows and columns of a block, at least 1.
 *  \param[in] bsr_descr The block matrix's base. It must say general and sorted.
 *  \param[out] bsr_val nnzb * block_dim * block_dim values, on the device.
 *  \param[in] bsr_row_ptr The ceil(m / block_dim) + 1 offsets that the count wrote, on the device.
 *  \param[out] bsr_col_ind nnzb block columns, on the device.
 *  \retval rocsparse_status_requires_sorted_storage A descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsr2bsr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
    const rocsparse_mat_descr csr_descr, const double *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, rocsparse_int block_dim, const rocsparse_mat_descr bsr_descr,
    double *bsr_val, rocsparse_int *bsr_row_ptr, rocsparse_int *bsr_col_ind);

/** rocsparse_dcsr2bsr() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsr2bsr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
    const rocsparse_mat_descr csr_descr, const float *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, rocsparse_int block_dim, const rocsparse_mat_descr bsr_descr,
    float *bsr_val, rocsparse_int *bsr_row_ptr, rocsparse_int *bsr_col_ind);

/** rocsparse_dcsr2bsr() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsr2bsr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
    const rocsparse_mat_descr csr_descr, const rocsparse_float_complex *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, rocsparse_int block_dim,
    const rocsparse_mat_descr bsr_descr, rocsparse_float_complex *bsr_val,
    rocsparse_int *bsr_row_ptr, rocsparse_int *bsr_col_ind);

/** rocsparse_dcsr2bsr() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsr2bsr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
    const rocsparse_mat_descr csr_descr, const rocsparse_double_complex *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, rocsparse_int block_dim,
    const rocsparse_mat_descr bsr_descr, rocsparse_double_complex *bsr_val,
    rocsparse_int *bsr_row_ptr, rocsparse_int *bsr_col_ind);

/** The size of the buffer for rocsparse_csr2gebsr_nnz() and rocsparse_dcsr2gebsr().
 *
 *  The size depends on no array.
 *
 *  Does not use the stream, unless \p csr_val or \p csr_col_ind is null: then it waits for it, to
 *  see that the matrix is empty.
 *
 *  \param[in] handle The handle.
 *  \param[in] dir Whether the values in a block lie by row or by column.
 *  \param[in] m,n Rows and columns of the matrix.
 *  \param[in] csr_descr The CSR matrix's base. It must say general and sorted.
 *  \param[in] csr_val A value for each entry, on the device.
 *  \param[in] csr_row_ptr m + 1 offsets, on the device.
 *  \param[in] csr_col_ind A column for each entry, on the device.
 *  \param[in] row_block_dim,col_block_dim Rows and columns of a block, each at least 1.
 *  \param[out] buffer_size Bytes of buffer, on the host.
 *  \retval rocsparse_status_requires_sorted_storage The descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsr2gebsr_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
    const rocsparse_mat_descr csr_descr, const double *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    size_t *buffer_size);

/** rocsparse_dcsr2gebsr_buffer_size() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsr2gebsr_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
    const rocsparse_mat_descr csr_descr, const float *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    size_t *buffer_size);

/** rocsparse_dcsr2gebsr_buffer_size() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsr2gebsr_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
    const rocsparse_mat_descr csr_descr, const rocsparse_float_complex *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, rocsparse_int row_block_dim,
    rocsparse_int col_block_dim, size_t *buffer_size);

/** rocsparse_dcsr2gebsr_buffer_size() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsr2gebsr_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
    const rocsparse_mat_descr csr_descr, const rocsparse_double_complex *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, rocsparse_int row_block_dim,
    rocsparse_int col_block_dim, size_t *buffer_size);

/** Counts the rectangular blocks of a CSR matrix, before rocsparse_dcsr2gebsr().
 *
 *  Writes the offsets of the block rows, and counts the blocks that hold an entry.
 *
 *  Waits for the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] dir Whether the values in a block lie by row or by column.
 *  \param[in] m,n Rows and columns of the matrix.
 *  \param[in] csr_descr The CSR matrix's base. It must say general and sorted.
 *  \param[in] csr_row_ptr m + 1 offsets, on the device.
 *  \param[in] csr_col_ind A column for each entry, on the device.
 *  \param[in] bsr_descr The block matrix's base. It must say general and sorted.
 *  \param[out] bsr_row_ptr ceil(m / row_block_dim) + 1 offsets, on the device.
 *  \param[in] row_block_dim,col_block_dim Rows and columns of a block, each at least 1.
 *  \param[out] bsr_nnz_devhost Number of blocks, by pointer mode.
 *  \param[out] temp_buffer Device scratch of the size from rocsparse_dcsr2gebsr_buffer_size().
 *  \retval rocsparse_status_requires_sorted_storage A descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csr2gebsr_nnz(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
    const rocsparse_mat_descr csr_descr, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, const rocsparse_mat_descr bsr_descr,
    rocsparse_int *bsr_row_ptr, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    rocsparse_int *bsr_nnz_devhost, void *temp_buffer);

/** Converts CSR to GEBSR, whose blocks need not be square.
 *
 *  Ask for the buffer's size, call rocsparse_csr2gebsr_nnz(), and allocate the nnzb blocks that it
 *  counts. Writes the block columns and the blocks. Whatever no entry fills is 0, beyond the
 *  matrix's edge too.
 *
 *  Waits for the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] dir Whether the values in a block lie by row or by column.
 *  \param[in] m,n Rows and columns of the matrix.
 *  \param[in] csr_descr The CSR matrix's base. It must say general and sorted.
 *  \param[in] csr_val A value for each entry, on the device.
 *  \param[in] csr_row_ptr m + 1 offsets, on the device.
 *  \param[in] csr_col_ind A column for each entry, on the device.
 *  \param[in] bsr_descr The block matrix's base. It must say general and sorted.
 *  \param[out] bsr_val nnzb * row_block_dim * col_block_dim values, on the device.
 *  \param[in] bsr_row_ptr The ceil(m / row_block_dim) + 1 offsets that the count wrote, on the
 *      device.
 *  \param[out] bsr_col_ind nnzb block columns, on the device.
 *  \param[in] row_block_dim,col_block_dim Rows and columns of a block, each at least 1.
 *  \param[out] temp_buffer Device scratch of the size from rocsparse_dcsr2gebsr_buffer_size().
 *  \retval rocsparse_status_requires_sorted_storage A descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsr2gebsr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
    const rocsparse_mat_descr csr_descr, const double *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, const rocsparse_mat_descr bsr_descr, double *bsr_val,
    rocsparse_int *bsr_row_ptr, rocsparse_int *bsr_col_ind, rocsparse_int row_block_dim,
    rocsparse_int col_block_dim, void *temp_buffer);

/** rocsparse_dcsr2gebsr() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsr2gebsr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
    const rocsparse_mat_descr csr_descr, const float *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, const rocsparse_mat_descr bsr_descr, float *bsr_val,
    rocsparse_int *bsr_row_ptr, rocsparse_int *bsr_col_ind, rocsparse_int row_block_dim,
    rocsparse_int col_block_dim, void *temp_buffer);

/** rocsparse_dcsr2gebsr() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsr2gebsr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
    const rocsparse_mat_descr csr_descr, const rocsparse_float_complex *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    const rocsparse_mat_descr bsr_descr, rocsparse_float_complex *bsr_val,
    rocsparse_int *bsr_row_ptr, rocsparse_int *bsr_col_ind, rocsparse_int row_block_dim,
    rocsparse_int col_block_dim, void *temp_buffer);

/** rocsparse_dcsr2gebsr() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsr2gebsr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
    const rocsparse_mat_descr csr_descr, const rocsparse_double_complex *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    const rocsparse_mat_descr bsr_descr, rocsparse_double_complex *bsr_val,
    rocsparse_int *bsr_row_ptr, rocsparse_int *bsr_col_ind, rocsparse_int row_block_dim,
    rocsparse_int col_block_dim, void *temp_buffer);

/** Converts BSR to CSR.
 *
 *  The result has an entry for every value of every block, zeros included: with nnzb blocks, that
 *  is nnz = nnzb * block_dim * block_dim.
 *
 *  Does not wait, and can be captured in a graph. Outside a capture, it waits for the stream if an
 *  array is null or the shape has room for more entries than rocsparse_int can count.
 *
 *  \param[in] handle The handle.
 *  \param[in] dir Whether the values in a block lie by row or by column.
 *  \param[in] mb,nb Block rows and block columns of the matrix.
 *  \param[in] bsr_descr The block matrix's base. It must say general and sorted.
 *  \param[in] bsr_val nnzb * block_dim * block_dim values, on the device.
 *  \param[in] bsr_row_ptr mb + 1 offsets, on the device.
 *  \param[in] bsr_col_ind nnzb block columns, on the device.
 *  \param[in] block_dim Rows and columns of a block, at least 1.
 *  \param[in] csr_descr The CSR matrix's base. It must say general and sorted.
 *  \param[out] csr_val nnz values, on the device.
 *  \param[out] csr_row_ptr mb * block_dim + 1 offsets, on the device.
 *  \param[out] csr_col_ind nnz columns, on the device.
 *  \retval rocsparse_status_requires_sorted_storage A descriptor says unsorted.
 *  \retval rocsparse_status_invalid_size The result's shape or number of entries does not fit
 *      rocsparse_int. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsr2csr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    const rocsparse_mat_descr bsr_descr, const double *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, const rocsparse_mat_descr csr_descr,
    double *csr_val, rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind);

/** rocsparse_dbsr2csr() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsr2csr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    const rocsparse_mat_descr bsr_descr, const float *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, const rocsparse_mat_descr csr_descr,
    float *csr_val, rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind);

/** rocsparse_dbsr2csr() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsr2csr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    const rocsparse_mat_descr bsr_descr, const rocsparse_float_complex *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
    const rocsparse_mat_descr csr_descr, rocsparse_float_complex *csr_val,
    rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind);

/** rocsparse_dbsr2csr() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsr2csr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    const rocsparse_mat_descr bsr_descr, const rocsparse_double_complex *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
    const rocsparse_mat_descr csr_descr, rocsparse_double_complex *csr_val,
    rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind);

/** Converts GEBSR to CSR.
 *
 *  The result has an entry for every value of every block, zeros included: with nnzb blocks, that
 *  is nnz = nnzb * row_block_dim * col_block_dim.
 *
 *  Does not wait, and can be captured in a graph. Outside a capture, it waits for the stream if an
 *  array is null or the shape has room for more entries than rocsparse_int can count.
 *
 *  \param[in] handle The handle.
 *  \param[in] dir Whether the values in a block lie by row or by column.
 *  \param[in] mb,nb Block rows and block columns of the matrix.
 *  \param[in] bsr_descr The block matrix's base. It must say general and sorted.
 *  \param[in] bsr_val nnzb * row_block_dim * col_block_dim values, on the device.
 *  \param[in] bsr_row_ptr mb + 1 offsets, on the device.
 *  \param[in] bsr_col_ind nnzb block columns, on the device.
 *  \param[in] row_block_dim,col_block_dim Rows and columns of a block, each at least 1.
 *  \param[in] csr_descr The CSR matrix's base. It must say general and sorted.
 *  \param[out] csr_val nnz values, on the device.
 *  \param[out] csr_row_ptr mb * row_block_dim + 1 offsets, on the device.
 *  \param[out] csr_col_ind nnz columns, on the device.
 *  \retval rocsparse_status_requires_sorted_storage A descriptor says unsorted.
 *  \retval rocsparse_status_invalid_size The result's shape or number of entries does not fit
 *      rocsparse_int. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgebsr2csr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    const rocsparse_mat_descr bsr_descr, const double *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    const rocsparse_mat_descr csr_descr, double *csr_val, rocsparse_int *csr_row_ptr,
    rocsparse_int *csr_col_ind);

/** rocsparse_dgebsr2csr() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgebsr2csr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    const rocsparse_mat_descr bsr_descr, const float *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    const rocsparse_mat_descr csr_descr, float *csr_val, rocsparse_int *csr_row_ptr,
    rocsparse_int *csr_col_ind);

/** rocsparse_dgebsr2csr() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgebsr2csr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    const rocsparse_mat_descr bsr_descr, const rocsparse_float_complex *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int row_block_dim,
    rocsparse_int col_block_dim, const rocsparse_mat_descr csr_descr,
    rocsparse_float_complex *csr_val, rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind);

/** rocsparse_dgebsr2csr() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgebsr2csr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    const rocsparse_mat_descr bsr_descr, const rocsparse_double_complex *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int row_block_dim,
    rocsparse_int col_block_dim, const rocsparse_mat_descr csr_descr,
    rocsparse_double_complex *csr_val, rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind);

/** The size of the buffer for rocsparse_gebsr2gebsr_nnz() and rocsparse_dgebsr2gebsr().
 *
 *  Reads no array, but only an empty one may be null.
 *
 *  Does not use the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] dir Whether the values in a block lie by row or by column, in both A and C.
 *  \param[in] mb,nb Block rows and block columns of A.
 *  \param[in] nnzb Number of blocks of A.
 *  \param[in] descr_A A's base. It must say general and sorted.
 *  \param[in] bsr_val_A nnzb * row_block_dim_A * col_block_dim_A values of A, on the device.
 *  \param[in] bsr_row_ptr_A mb + 1 offsets of A, on the device.
 *  \param[in] bsr_col_ind_A nnzb block columns of A, on the device.
 *  \param[in] row_block_dim_A,col_block_dim_A Rows and columns of a block of A, each at least 1.
 *  \param[in] row_block_dim_C,col_block_dim_C Rows and columns of a block of C, each at least 1.
 *  \param[out] buffer_size Bytes of buffer, on the host.
 *  \retval rocsparse_status_requires_sorted_storage The descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgebsr2gebsr_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, const rocsparse_mat_descr descr_A, const double *bsr_val_A,
    const rocsparse_int *bsr_row_ptr_A, const rocsparse_int *bsr_col_ind_A,
    rocsparse_int row_block_dim_A, rocsparse_int col_block_dim_A, rocsparse_int row_block_dim_C,
    rocsparse_int col_block_dim_C, size_t *buffer_size);

/** rocsparse_dgebsr2gebsr_buffer_size() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgebsr2gebsr_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, const rocsparse_mat_descr descr_A, const float *bsr_val_A,
    const rocsparse_int *bsr_row_ptr_A, const rocsparse_int *bsr_col_ind_A,
    rocsparse_int row_block_dim_A, rocsparse_int col_block_dim_A, rocsparse_int row_block_dim_C,
    rocsparse_int col_block_dim_C, size_t *buffer_size);

/** rocsparse_dgebsr2gebsr_buffer_size() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgebsr2gebsr_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, const rocsparse_mat_descr descr_A, const rocsparse_float_complex *bsr_val_A,
    const rocsparse_int *bsr_row_ptr_A, const rocsparse_int *bsr_col_ind_A,
    rocsparse_int row_block_dim_A, rocsparse_int col_block_dim_A, rocsparse_int row_block_dim_C,
    rocsparse_int col_block_dim_C, size_t *buffer_size);

/** rocsparse_dgebsr2gebsr_buffer_size() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgebsr2gebsr_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, const rocsparse_mat_descr descr_A,
    const rocsparse_double_complex *bsr_val_A, const rocsparse_int *bsr_row_ptr_A,
    const rocsparse_int *bsr_col_ind_A, rocsparse_int row_block_dim_A,
    rocsparse_int col_block_dim_A, rocsparse_int row_block_dim_C, rocsparse_int col_block_dim_C,
    size_t *buffer_size);

/** Counts the blocks of C, before rocsparse_dgebsr2gebsr().
 *
 *  C is A cut into blocks of another size. Its offsets are written too.
 *
 *  Waits for the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] dir Whether the values in a block lie by row or by column, in both A and C.
 *  \param[in] mb,nb Block rows and block columns of A.
 *  \param[in] nnzb Number of blocks of A.
 *  \param[in] descr_A A's base. It must say general and sorted.
 *  \param[in] bsr_row_ptr_A mb + 1 offsets of A, on the device.
 *  \param[in] bsr_col_ind_A nnzb block columns of A, on the device.
 *  \param[in] row_block_dim_A,col_block_dim_A Rows and columns of a block of A, each at least 1.
 *  \param[in] descr_C C's base. It must say general and sorted.
 *  \param[out] bsr_row_ptr_C ceil(mb * row_block_dim_A / row_block_dim_C) + 1 offsets of C, on the
 *      device.
 *  \param[in] row_block_dim_C,col_block_dim_C Rows and columns of a block of C, each at least 1.
 *  \param[out] nnz_total_dev_host_ptr Number of blocks of C, by pointer mode.
 *  \param[out] temp_buffer Device scratch of the size from rocsparse_dgebsr2gebsr_buffer_size().
 *  \retval rocsparse_status_requires_sorted_storage A descriptor says unsorted.
 *  \retval rocsparse_status_invalid_size C's shape does not fit rocsparse_int. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_gebsr2gebsr_nnz(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, const rocsparse_mat_descr descr_A, const rocsparse_int *bsr_row_ptr_A,
    const rocsparse_int *bsr_col_ind_A, rocsparse_int row_block_dim_A,
    rocsparse_int col_block_dim_A, const rocsparse_mat_descr descr_C, rocsparse_int *bsr_row_ptr_C,
    rocsparse_int row_block_dim_C, rocsparse_int col_block_dim_C,
    rocsparse_int *nnz_total_dev_host_ptr, void *temp_buffer);

/** Cuts the GEBSR matrix A into blocks of another size, which gives C.
 *
 *  Ask for the buffer's size, call rocsparse_gebsr2gebsr_nnz(), and allocate the nnzb_C blocks that
 *  it counts. A temporary CSR matrix comes from the handle's workspace.
 *
 *  Waits for the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] dir Whether the values in a block lie by row or by column, in both A and C.
 *  \param[in] mb,nb Block rows and block columns of A.
 *  \param[in] nnzb Number of blocks of A.
 *  \param[in] descr_A A's base. It must say general and sorted.
 *  \param[in] bsr_val_A nnzb * row_block_dim_A * col_block_dim_A values of A, on the device.
 *  \param[in] bsr_row_ptr_A mb + 1 offsets of A, on the device.
 *  \param[in] bsr_col_ind_A nnzb block columns of A, on the device.
 *  \param[in] row_block_dim_A,col_block_dim_A Rows and columns of a block of A, each at least 1.
 *  \param[in] descr_C C's base. It must say general and sorted.
 *  \param[out] bsr_val_C nnzb_C * row_block_dim_C * col_block_dim_C values of C, on the device.
 *  \param[in] bsr_row_ptr_C The offsets that the count wrote, one more than C has block rows, on
 *      the device.
 *  \param[out] bsr_col_ind_C nnzb_C block columns of C, on the device.
 *  \param[in] row_block_dim_C,col_block_dim_C Rows and columns of a block of C, each at least 1.
 *  \param[out] temp_buffer Device scratch of the size from rocsparse_dgebsr2gebsr_buffer_size().
 *  \retval rocsparse_status_requires_sorted_storage A descriptor says unsorted.
 *  \retval rocsparse_status_invalid_size C's shape does not fit rocsparse_int. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgebsr2gebsr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, const rocsparse_mat_descr descr_A, const double *bsr_val_A,
    const rocsparse_int *bsr_row_ptr_A, const rocsparse_int *bsr_col_ind_A,
    rocsparse_int row_block_dim_A, rocsparse_int col_block_dim_A, const rocsparse_mat_descr descr_C,
    double *bsr_val_C, rocsparse_int *bsr_row_ptr_C, rocsparse_int *bsr_col_ind_C,
    rocsparse_int row_block_dim_C, rocsparse_int col_block_dim_C, void *temp_buffer);

/** rocsparse_dgebsr2gebsr() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgebsr2gebsr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, const rocsparse_mat_descr descr_A, const float *bsr_val_A,
    const rocsparse_int *bsr_row_ptr_A, const rocsparse_int *bsr_col_ind_A,
    rocsparse_int row_block_dim_A, rocsparse_int col_block_dim_A, const rocsparse_mat_descr descr_C,
    float *bsr_val_C, rocsparse_int *bsr_row_ptr_C, rocsparse_int *bsr_col_ind_C,
    rocsparse_int row_block_dim_C, rocsparse_int col_block_dim_C, void *temp_buffer);

/** rocsparse_dgebsr2gebsr() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgebsr2gebsr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, const rocsparse_mat_descr descr_A, const rocsparse_float_complex *bsr_val_A,
    const rocsparse_int *bsr_row_ptr_A, const rocsparse_int *bsr_col_ind_A,
    rocsparse_int row_block_dim_A, rocsparse_int col_block_dim_A, const rocsparse_mat_descr descr_C,
    rocsparse_float_complex *bsr_val_C, rocsparse_int *bsr_row_ptr_C, rocsparse_int *bsr_col_ind_C,
    rocsparse_int row_block_dim_C, rocsparse_int col_block_dim_C, void *temp_buffer);

/** rocsparse_dgebsr2gebsr() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgebsr2gebsr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, const rocsparse_mat_descr descr_A,
    const rocsparse_double_complex *bsr_val_A, const rocsparse_int *bsr_row_ptr_A,
    const rocsparse_int *bsr_col_ind_A, rocsparse_int row_block_dim_A,
    rocsparse_int col_block_dim_A, const rocsparse_mat_descr descr_C,
    rocsparse_double_complex *bsr_val_C, rocsparse_int *bsr_row_ptr_C, rocsparse_int *bsr_col_ind_C,
    rocsparse_int row_block_dim_C, rocsparse_int col_block_dim_C, void *temp_buffer);

/** Sets the diagonal beyond row \p m to \p value, which keeps a padded matrix regular.
 *
 *  Only the last diagonal block changes, and only if it is stored. Block rows need not be sorted.
 *
 *  Does not wait, and can be captured in a graph.
 *
 *  \param[in] handle The handle.
 *  \param[in] m Rows and columns of the matrix without its padding.
 *  \param[in] mb Block rows and block columns: ceil(m / block_dim).
 *  \param[in] nnzb Number of blocks of A.
 *  \param[in] block_dim Rows and columns of a block, at least 1.
 *  \param[in] value What the diagonal of the padding gets.
 *  \param[in] bsr_descr The matrix's base. It must say general.
 *  \param[in,out] bsr_val nnzb * block_dim * block_dim values, on the device.
 *  \param[in] bsr_row_ptr mb + 1 offsets, on the device.
 *  \param[in] bsr_col_ind nnzb block columns, on the device.
 *  \retval rocsparse_status_invalid_size \p mb is not ceil(m / block_dim). */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrpad_value(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int mb, rocsparse_int nnzb,
    rocsparse_int block_dim, double value, const rocsparse_mat_descr bsr_descr, double *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind);

/** rocsparse_dbsrpad_value() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrpad_value(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int mb, rocsparse_int nnzb,
    rocsparse_int block_dim, float value, const rocsparse_mat_descr bsr_descr, float *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind);

/** rocsparse_dbsrpad_value() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status
rocsparse_cbsrpad_value(rocsparse_handle handle, rocsparse_int m, rocsparse_int mb,
                        rocsparse_int nnzb, rocsparse_int block_dim, rocsparse_float_complex value,
                        const rocsparse_mat_descr bsr_descr, rocsparse_float_complex *bsr_val,
                        const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind);

/** rocsparse_dbsrpad_value() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status
rocsparse_zbsrpad_value(rocsparse_handle handle, rocsparse_int m, rocsparse_int mb,
                        rocsparse_int nnzb, rocsparse_int block_dim, rocsparse_double_complex value,
                        const rocsparse_mat_descr bsr_descr, rocsparse_double_complex *bsr_val,
                        const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind);

#ifdef __cplusplus
}
#endif

#endif
