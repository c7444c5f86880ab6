/** \file
 *  \brief Products of a block matrix and a vector: y = alpha * A * x + beta * y. */
#ifndef ROCSPARSE_FUNCTIONS_BSRMV_H
#define ROCSPARSE_FUNCTIONS_BSRMV_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Plans the product of rocsparse_dbsrmv(). Analysis is optional and changes speed only.
 *
 *  Waits for the stream if \p block_dim is 1; larger blocks need no plan.
 *
 *  \param[in] handle The handle.
 *  \param[in] dir Whether a block is stored by rows or by columns.
 *  \param[in] trans Must be rocsparse_operation_none.
 *  \param[in] mb,nb The rows and columns of A, in blocks.
 *  \param[in] nnzb The number of blocks of A.
 *  \param[in] descr A's base. It must say general.
 *  \param[in] bsr_val nnzb * block_dim * block_dim values, on the device.
 *  \param[in] bsr_row_ptr mb + 1 offsets, on the device.
 *  \param[in] bsr_col_ind nnzb columns of blocks, on the device.
 *  \param[in] block_dim The side of a block, at least 1.
 *  \param[in,out] info Keeps the plan, in place of an earlier one.
 *  \retval rocsparse_status_invalid_value \p block_dim is 1, and the offsets do not ascend from the
 *      base to nnzb or less.
 *  \retval rocsparse_status_not_implemented A is transposed, or not general. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrmv_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, const rocsparse_mat_descr descr, const double *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info);

/** rocsparse_dbsrmv_analysis() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrmv_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, const rocsparse_mat_descr descr, const float *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info);

/** rocsparse_dbsrmv_analysis() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrmv_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, const rocsparse_mat_descr descr,
    const rocsparse_float_complex *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info);

/** rocsparse_dbsrmv_analysis() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrmv_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, const rocsparse_mat_descr descr,
    const rocsparse_double_complex *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info);

/** An older name of rocsparse_dbsrmv_analysis(). */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrmv_ex_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, const rocsparse_mat_descr descr, const double *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info);

/** rocsparse_dbsrmv_analysis() in single precision, under an older name. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrmv_ex_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, const rocsparse_mat_descr descr, const float *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info);

/** rocsparse_dbsrmv_analysis() in single complex precision, under an older name. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrmv_ex_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, const rocsparse_mat_descr descr,
    const rocsparse_float_complex *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info);

/** rocsparse_dbsrmv_analysis() in double complex precision, under an older name. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrmv_ex_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, const rocsparse_mat_descr descr,
    const rocsparse_double_complex *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info);

/** Drops the plan of rocsparse_dbsrmv_analysis(). Its memory returns to the handle's workspace.
 *
 *  Does not use the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in,out] info The info, which need not hold a plan. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsrmv_clear(rocsparse_handle handle,
                                                        rocsparse_mat_info info);

/** An older name of rocsparse_bsrmv_clear(). */
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsrmv_ex_clear(rocsparse_handle handle,
                                                           rocsparse_mat_info info);

/** y = alpha * A * x + beta * y, for A in BSR. With beta = 0, y is not read.
 *
 *  Repeats bit for bit. Does not wait, and can be captured in a graph.
 *
 *  \param[in] handle The handle.
 *  \param[in] dir Whether a block is stored by rows or by columns.
 *  \param[in] trans Must be rocsparse_operation_none.
 *  \param[in] mb,nb The rows and columns of A, in blocks.
 *  \param[in] nnzb The number of blocks of A.
 *  \param[in] alpha,beta The scalars, by pointer mode.
 *  \param[in] descr A's base. It must say general.
 *  \param[in] bsr_val nnzb * block_dim * block_dim values, on the device.
 *  \param[in] bsr_row_ptr mb + 1 offsets, on the device.
 *  \param[in] bsr_col_ind nnzb columns of blocks, on the device.
 *  \param[in] block_dim The side of a block, at least 1.
 *  \param[in] info The plan of rocsparse_dbsrmv_analysis(), or null.
 *  \param[in] x nb * block_dim values, on the device.
 *  \param[in,out] y mb * block_dim values, on the device.
 *  \retval rocsparse_status_not_implemented A is transposed, or not general. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrmv(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, const double *alpha, const rocsparse_mat_descr descr,
    const double *bsr_val, const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind,
    rocsparse_int block_dim, rocsparse_mat_info info, const double *x, const double *beta,
    double *y);

/** rocsparse_dbsrmv() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrmv(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, const float *alpha, const rocsparse_mat_descr descr,
    const float *bsr_val, const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind,
    rocsparse_int block_dim, rocsparse_mat_info info, const float *x, const float *beta, float *y);

/** rocsparse_dbsrmv() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrmv(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, const rocsparse_float_complex *alpha,
    const rocsparse_mat_descr descr, const rocsparse_float_complex *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, const rocsparse_float_complex *x, const rocsparse_float_complex *beta,
    rocsparse_float_complex *y);

/** rocsparse_dbsrmv() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrmv(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, const rocsparse_double_complex *alpha,
    const rocsparse_mat_descr descr, const rocsparse_double_complex *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, const rocsparse_double_complex *x,
    const rocsparse_double_complex *beta, rocsparse_double_complex *y);

/** An older name of rocsparse_dbsrmv(). */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrmv_ex(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, const double *alpha, const rocsparse_mat_descr descr,
    const double *bsr_val, const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind,
    rocsparse_int block_dim, rocsparse_mat_info info, const double *x, const double *beta,
    double *y);

/** rocsparse_dbsrmv() in single precision, under an older name. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrmv_ex(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, const float *alpha, const rocsparse_mat_descr descr,
    const float *bsr_val, const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind,
    rocsparse_int block_dim, rocsparse_mat_info info, const float *x, const float *beta, float *y);

/** rocsparse_dbsrmv() in single complex precision, under an older name. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrmv_ex(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, const rocsparse_float_complex *alpha,
    const rocsparse_mat_descr descr, const rocsparse_float_complex *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, const rocsparse_float_complex *x, const rocsparse_float_complex *beta,
    rocsparse_float_complex *y);

/** rocsparse_dbsrmv() in double complex precision, under an older name. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrmv_ex(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, const rocsparse_double_complex *alpha,
    const rocsparse_mat_descr descr, const rocsparse_double_complex *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, const rocsparse_double_complex *x,
    const rocsparse_double_complex *beta, rocsparse_double_complex *y);

/** y = alpha * A * x + beta * y, for chosen block rows of A in BSR. The rest of y is left alone.
 *
 *  Block row i runs from bsr_row_ptr[i] up to bsr_end_ptr[i]. With beta = 0, y is not read.
 *
 *  Repeats bit for bit. Does not wait, and can be captured in a graph.
 *
 *  \param[in] handle The handle.
 *  \param[in] dir Whether a block is stored by rows or by columns.
 *  \param[in] trans Must be rocsparse_operation_none.
 *  \param[in] size_of_mask The number of chosen block rows.
 *  \param[in] mb,nb The rows and columns of A, in blocks.
 *  \param[in] nnzb The number of blocks of A.
 *  \param[in] alpha,beta The scalars, by pointer mode.
 *  \param[in] descr A's base. It must say general and sorted.
 *  \param[in] bsr_val nnzb * block_dim * block_dim values, on the device.
 *  \param[in] bsr_mask_ptr Those rows, in A's base, on the device. A null mask, with
 *      \p size_of_mask 0, stands for every row.
 *  \param[in] bsr_row_ptr,bsr_end_ptr The mb starts and the mb ends of the block rows, on the
 *      device.
 *  \param[in] bsr_col_ind nnzb columns of blocks, on the device.
 *  \param[in] block_dim The side of a block, at least 2.
 *  \param[in] x nb * block_dim values, on the device.
 *  \param[in,out] y mb * block_dim values, on the device.
 *  \retval rocsparse_status_not_implemented A is transposed or not general, or \p block_dim is 1.
 *  \retval rocsparse_status_requires_sorted_storage \p descr says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrxmv(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans,
    rocsparse_int size_of_mask, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    const double *alpha, const rocsparse_mat_descr descr, const double *bsr_val,
    const rocsparse_int *bsr_mask_ptr, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_end_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
    const double *x, const double *beta, double *y);

/** rocsparse_dbsrxmv() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrxmv(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans,
    rocsparse_int size_of_mask, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    const float *alpha, const rocsparse_mat_descr descr, const float *bsr_val,
    const rocsparse_int *bsr_mask_ptr, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_end_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
    const float *x, const float *beta, float *y);

/** rocsparse_dbsrxmv() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrxmv(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans,
    rocsparse_int size_of_mask, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    const rocsparse_float_complex *alpha, const rocsparse_mat_descr descr,
    const rocsparse_float_complex *bsr_val, const rocsparse_int *bsr_mask_ptr,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_end_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, const rocsparse_float_complex *x,
    const rocsparse_float_complex *beta, rocsparse_float_complex *y);

/** rocsparse_dbsrxmv() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrxmv(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans,
    rocsparse_int size_of_mask, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    const rocsparse_double_complex *alpha, const rocsparse_mat_descr descr,
    const rocsparse_double_complex *bsr_val, const rocsparse_int *bsr_mask_ptr,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_end_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, const rocsparse_double_complex *x,
    const rocsparse_double_complex *beta, rocsparse_double_complex *y);

/** y = alpha * A * x + beta * y, for A in GEBSR, whose blocks are rectangular. With beta = 0, y is
 *  not read.
 *
 *  Repeats bit for bit. Does not wait, and can be captured in a graph.
 *
 *  \param[in] handle The handle.
 *  \param[in] dir Whether a block is stored by rows or by columns.
 *  \param[in] trans Must be rocsparse_operation_none.
 *  \param[in] mb,nb The rows and columns of A, in blocks.
 *  \param[in] nnzb The number of blocks of A.
 *  \param[in] alpha,beta The scalars, by pointer mode.
 *  \param[in] descr A's base. It must say general and sorted.
 *  \param[in] bsr_val nnzb * row_block_dim * col_block_dim values, on the device.
 *  \param[in] bsr_row_ptr mb + 1 offsets, on the device.
 *  \param[in] bsr_col_ind nnzb columns of blocks, on the device.
 *  \param[in] row_block_dim,col_block_dim The rows and columns of a block, each at least 1.
 *  \param[in] x nb * col_block_dim values, on the device.
 *  \param[in,out] y mb * row_block_dim values, on the device.
 *  \retval rocsparse_status_not_implemented A is transposed, or not general.
 *  \retval rocsparse_status_requires_sorted_storage \p descr says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgebsrmv(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, const double *alpha, const rocsparse_mat_descr descr,
    const double *bsr_val, const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind,
    rocsparse_int row_block_dim, rocsparse_int col_block_dim, const double *x, const double *beta,
    double *y);

/** rocsparse_dgebsrmv() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgebsrmv(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, const float *alpha, const rocsparse_mat_descr descr,
    const float *bsr_val, const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind,
    rocsparse_int row_block_dim, rocsparse_int col_block_dim, const float *x, const float *beta,
    float *y);

/** rocsparse_dgebsrmv() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgebsrmv(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, const rocsparse_float_complex *alpha,
    const rocsparse_mat_descr descr, const rocsparse_float_complex *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int row_block_dim,
    rocsparse_int col_block_dim, const rocsparse_float_complex *x,
    const rocsparse_float_complex *beta, rocsparse_float_complex *y);

/** rocsparse_dgebsrmv() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgebsrmv(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, const rocsparse_double_complex *alpha,
    const rocsparse_mat_descr descr, const rocsparse_double_complex *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int row_block_dim,
    rocsparse_int col_block_dim, const rocsparse_double_complex *x,
    const rocsparse_double_complex *beta, rocsparse_double_complex *y);

#ifdef __cplusplus
}
#endif

#endif
