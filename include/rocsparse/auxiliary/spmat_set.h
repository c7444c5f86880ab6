/** \file
 *  \brief Giving a sparse matrix descriptor other arrays, or making it a batch.
 *
 *  New arrays may hold another pattern. Products forget their analysis, and solves go on using
 *  theirs only if the pattern is the same. So both stay right, but preprocess again to keep them
 *  fast. rocsparse_spmat_set_values() keeps every analysis. */
#ifndef ROCSPARSE_AUXILIARY_SPMAT_SET_H
#define ROCSPARSE_AUXILIARY_SPMAT_SET_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Replaces the arrays of a CSR matrix. Does not use the stream.
 *
 *  \param[in,out] descr The descriptor.
 *  \param[in] csr_row_ptr rows + 1 offsets, on the device.
 *  \param[in] csr_col_ind,csr_val nnz columns and nnz values, on the device.
 *  \retval rocsparse_status_invalid_value \p descr has another format. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csr_set_pointers(rocsparse_spmat_descr descr,
                                                             void *csr_row_ptr, void *csr_col_ind,
                                                             void *csr_val);

/** Replaces the arrays of a CSC matrix. Does not use the stream.
 *
 *  \param[in,out] descr The descriptor.
 *  \param[in] csc_col_ptr cols + 1 offsets, on the device.
 *  \param[in] csc_row_ind,csc_val nnz rows and nnz values, on the device.
 *  \retval rocsparse_status_invalid_value \p descr has another format. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csc_set_pointers(rocsparse_spmat_descr descr,
                                                             void *csc_col_ptr, void *csc_row_ind,
                                                             void *csc_val);

/** Replaces the arrays of a COO matrix. Does not use the stream.
 *
 *  \param[in,out] descr The descriptor.
 *  \param[in] coo_row_ind,coo_col_ind nnz rows and nnz columns, on the device.
 *  \param[in] coo_val nnz values, on the device.
 *  \retval rocsparse_status_invalid_value \p descr has another format. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_coo_set_pointers(rocsparse_spmat_descr descr,
                                                             void *coo_row_ind, void *coo_col_ind,
                                                             void *coo_val);

/** Replaces the arrays of a COO AoS matrix. Does not use the stream.
 *
 *  \param[in,out] descr The descriptor.
 *  \param[in] coo_ind 2 * nnz indices, on the device: the row and then the column of each entry.
 *  \param[in] coo_val nnz values, on the device.
 *  \retval rocsparse_status_invalid_value \p descr has another format. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_coo_aos_set_pointers(rocsparse_spmat_descr descr,
                                                                 void *coo_ind, void *coo_val);

/** Replaces the arrays of a BSR matrix. Does not use the stream.
 *
 *  \param[in,out] descr The descriptor.
 *  \param[in] bsr_row_ptr mb + 1 offsets, on the device.
 *  \param[in] bsr_col_ind nnzb columns of blocks, on the device.
 *  \param[in] bsr_val nnzb * block_dim * block_dim values, on the device.
 *  \retval rocsparse_status_invalid_value \p descr has another format. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsr_set_pointers(rocsparse_spmat_descr descr,
                                                             void *bsr_row_ptr, void *bsr_col_ind,
                                                             void *bsr_val);

/** Replaces the arrays of an ELL matrix. Does not use the stream.
 *
 *  \param[in,out] descr The descriptor.
 *  \param[in] ell_col_ind,ell_val rows * ell_width columns and as many values, on the device.
 *  \retval rocsparse_status_invalid_value \p descr has another format. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ell_set_pointers(rocsparse_spmat_descr descr,
                                                             void *ell_col_ind, void *ell_val);

/** Replaces the arrays of a blocked ELL matrix. Does not use the stream.
 *
 *  \param[in,out] descr The descriptor.
 *  \param[in] bell_col_ind,bell_val The columns and values, on the device, with the lengths that
 *      rocsparse_create_bell_descr() gives.
 *  \retval rocsparse_status_invalid_value \p descr has another format. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_bell_set_pointers(rocsparse_spmat_descr descr,
                                                              void *bell_col_ind, void *bell_val);

/** Gets the number of matrices in the batch. Does not use the stream.
 *
 *  \param[in] descr The descriptor.
 *  \param[out] batch_count The number, on the host. It is 1 until it is set. */
ROCSPARSE_EXPORT rocsparse_status
rocsparse_spmat_get_strided_batch(rocsparse_const_spmat_descr descr, rocsparse_int *batch_count);

/** Sets the number of matrices in the batch, and keeps the strides. Does not use the stream.
 *
 *  \param[in,out] descr The descriptor.
 *  \param[in] batch_count The number of matrices.
 *  \retval rocsparse_status_invalid_value \p batch_count is not positive. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_set_strided_batch(rocsparse_spmat_descr descr,
                                                                    rocsparse_int batch_count);

/** Makes the descriptor a batch of CSR matrices. With a stride of 0 they share the array.
 *
 *  It also serves the other formats that have offsets. Does not use the stream.
 *
 *  \param[in,out] descr The descriptor.
 *  \param[in] batch_count The number of matrices.
 *  \param[in] offsets_batch_stride The distance, in elements, from one matrix's offsets to the
 *      next's.
 *  \param[in] columns_values_batch_stride The same for the columns, and for the values.
 *  \retval rocsparse_status_invalid_value \p batch_count is not positive, or a stride is
 *      negative. */
ROCSPARSE_EXPORT rocsparse_status
rocsparse_csr_set_strided_batch(rocsparse_spmat_descr descr, rocsparse_int batch_count,
                                int64_t offsets_batch_stride, int64_t columns_values_batch_stride);

/** Makes the descriptor a batch of CSC matrices. With a stride of 0 they share the array.
 *
 *  Does not use the stream.
 *
 *  \param[in,out] descr The descriptor.
 *  \param[in] batch_count The number of matrices.
 *  \param[in] offsets_batch_stride The distance, in elements, from one matrix's offsets to the
 *      next's.
 *  \param[in] rows_values_batch_stride The same for the rows, and for the values.
 *  \retval rocsparse_status_invalid_value \p batch_count is not positive, or a stride is
 *      negative. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csc_set_strided_batch(rocsparse_spmat_descr descr,
                                                                  rocsparse_int batch_count,
                                                                  int64_t offsets_batch_stride,
                                                                  int64_t rows_values_batch_stride);

/** Makes the descriptor a batch of COO matrices. With a stride of 0 they share the arrays.
 *
 *  In COO AoS, the array of indices advances by twice the stride. Does not use the stream.
 *
 *  \param[in,out] descr The descriptor.
 *  \param[in] batch_count The number of matrices.
 *  \param[in] batch_stride The distance, in elements, from one matrix's arrays to the next's.
 *  \retval rocsparse_status_invalid_value \p batch_count is not positive, the stride is
 *      negative, or the format has offsets, which need a stride of their own. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_coo_set_strided_batch(rocsparse_spmat_descr descr,
                                                                  rocsparse_int batch_count,
                                                                  int64_t batch_stride);

/** Makes the descriptor a batch of ELL matrices. With a stride of 0 they share the arrays.
 *
 *  Does not use the stream.
 *
 *  \param[in,out] descr The descriptor.
 *  \param[in] batch_count The number of matrices.
 *  \param[in] batch_stride The distance, in elements, from one matrix's arrays to the next's.
 *  \retval rocsparse_status_invalid_value \p batch_count is not positive, the stride is
 *      negative, or the format has offsets, which need a stride of their own. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ell_set_strided_batch(rocsparse_spmat_descr descr,
                                                                  rocsparse_int batch_count,
                                                                  int64_t batch_stride);

#ifdef __cplusplus
}
#endif

#endif
