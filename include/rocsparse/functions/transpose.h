/** \file
 *  \brief Conversion from CSR to CSC and from GEBSR to GEBSC, which is transposition. */
#ifndef ROCSPARSE_FUNCTIONS_TRANSPOSE_H
#define ROCSPARSE_FUNCTIONS_TRANSPOSE_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The size of the buffer for rocsparse_scsr2csc() and its siblings. Reads no array. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csr2csc_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    rocsparse_action copy_values, size_t *buffer_size);

/** Writes the matrix in CSC format, with ascending rows in each column. Its rows need not be
 *  sorted. With rocsparse_action_symbolic, values are left alone and may be null. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsr2csc(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const float *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    float *csc_val, rocsparse_int *csc_row_ind, rocsparse_int *csc_col_ptr,
    rocsparse_action copy_values, rocsparse_index_base idx_base, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsr2csc(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const double *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    double *csc_val, rocsparse_int *csc_row_ind, rocsparse_int *csc_col_ptr,
    rocsparse_action copy_values, rocsparse_index_base idx_base, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_ccsr2csc(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
                   const rocsparse_float_complex *csr_val, const rocsparse_int *csr_row_ptr,
                   const rocsparse_int *csr_col_ind, rocsparse_float_complex *csc_val,
                   rocsparse_int *csc_row_ind, rocsparse_int *csc_col_ptr,
                   rocsparse_action copy_values, rocsparse_index_base idx_base, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_zcsr2csc(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
                   const rocsparse_double_complex *csr_val, const rocsparse_int *csr_row_ptr,
                   const rocsparse_int *csr_col_ind, rocsparse_double_complex *csc_val,
                   rocsparse_int *csc_row_ind, rocsparse_int *csc_col_ptr,
                   rocsparse_action copy_values, rocsparse_index_base idx_base, void *temp_buffer);
/**@}*/

/** The size of the buffer for rocsparse_sgebsr2gebsc() and its siblings. Reads no array. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgebsr2gebsc_buffer_size(
    rocsparse_handle handle, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    const float *bsr_val, const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind,
    rocsparse_int row_block_dim, rocsparse_int col_block_dim, size_t *p_buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgebsr2gebsc_buffer_size(
    rocsparse_handle handle, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    const double *bsr_val, const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind,
    rocsparse_int row_block_dim, rocsparse_int col_block_dim, size_t *p_buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgebsr2gebsc_buffer_size(
    rocsparse_handle handle, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    const rocsparse_float_complex *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    size_t *p_buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgebsr2gebsc_buffer_size(
    rocsparse_handle handle, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    const rocsparse_double_complex *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    size_t *p_buffer_size);
/**@}*/

/** The same conversion for a matrix of blocks. Each block keeps the order of its values. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgebsr2gebsc(
    rocsparse_handle handle, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    const float *bsr_val, const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind,
    rocsparse_int row_block_dim, rocsparse_int col_block_dim, float *bsc_val,
    rocsparse_int *bsc_row_ind, rocsparse_int *bsc_col_ptr, rocsparse_action copy_values,
    rocsparse_index_base idx_base, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgebsr2gebsc(
    rocsparse_handle handle, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    const double *bsr_val, const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind,
    rocsparse_int row_block_dim, rocsparse_int col_block_dim, double *bsc_val,
    rocsparse_int *bsc_row_ind, rocsparse_int *bsc_col_ptr, rocsparse_action copy_values,
    rocsparse_index_base idx_base, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgebsr2gebsc(
    rocsparse_handle handle, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    const rocsparse_float_complex *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    rocsparse_float_complex *bsc_val, rocsparse_int *bsc_row_ind, rocsparse_int *bsc_col_ptr,
    rocsparse_action copy_values, rocsparse_index_base idx_base, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgebsr2gebsc(
    rocsparse_handle handle, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    const rocsparse_double_complex *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    rocsparse_double_complex *bsc_val, rocsparse_int *bsc_row_ind, rocsparse_int *bsc_col_ptr,
    rocsparse_action copy_values, rocsparse_index_base idx_base, void *temp_buffer);
/**@}*/

#ifdef __cplusplus
}
#endif

#endif
