/** \file
 *  \brief The product of a CSR matrix and a vector. */
#ifndef ROCSPARSE_FUNCTIONS_CSRMV_H
#define ROCSPARSE_FUNCTIONS_CSRMV_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Plans the product of rocsparse_dcsrmv(). Analysis is optional and changes speed only.
 *
 *  The plan depends on the offsets alone, so values and columns may change after it. A product with
 *  another offset array or other sizes ignores it. One with offsets rewritten in place is right,
 * but may be slow until the analysis is repeated.
 *
 *  Waits for the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] trans op(A).
 *  \param[in] m,n The rows and columns of A.
 *  \param[in] nnz The number of entries of A.
 *  \param[in] descr A's base and matrix type, as for the product. It must say sorted.
 *  \param[in] csr_val,csr_col_ind nnz values and nnz columns, on the device.
 *  \param[in] csr_row_ptr m + 1 offsets, on the device.
 *  \param[in,out] info Keeps the plan, in place of an earlier one.
 *  \retval rocsparse_status_invalid_value The offsets do not ascend from the base to nnz or less.
 *  \retval rocsparse_status_invalid_size A symmetric or triangular A is not square.
 *  \retval rocsparse_status_not_implemented \p descr says hermitian.
 *  \retval rocsparse_status_requires_sorted_storage \p descr says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrmv_analysis(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n,
    rocsparse_int nnz, const rocsparse_mat_descr descr, const double *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, rocsparse_mat_info info);

/** rocsparse_dcsrmv_analysis() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrmv_analysis(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n,
    rocsparse_int nnz, const rocsparse_mat_descr descr, const float *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, rocsparse_mat_info info);

/** rocsparse_dcsrmv_analysis() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrmv_analysis(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n,
    rocsparse_int nnz, const rocsparse_mat_descr descr, const rocsparse_float_complex *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, rocsparse_mat_info info);

/** rocsparse_dcsrmv_analysis() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrmv_analysis(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n,
    rocsparse_int nnz, const rocsparse_mat_descr descr, const rocsparse_double_complex *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, rocsparse_mat_info info);

/** Drops the plan of rocsparse_dcsrmv_analysis(). Its memory returns to the handle's workspace.
 *
 *  Does not use the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in,out] info The info, which need not hold a plan. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrmv_clear(rocsparse_handle handle,
                                                        rocsparse_mat_info info);

/** y = alpha * op(A) * x + beta * y, for A in CSR. With beta = 0, y is not read.
 *
 *  A symmetric matrix is mirrored without conjugation. If it stores no entry together with its
 *  mirror image, all its entries count, on either side. Otherwise only the diagonal and the
 * triangle of its fill mode do. A triangular matrix is multiplied as stored.
 *
 *  Without transposition or symmetry, the same inputs give the same bits every time. For many
 *  products with one matrix, call rocsparse_dcsrmv_analysis() first.
 *
 *  Does not wait, and can be captured in a graph.
 *
 *  \param[in] handle The handle.
 *  \param[in] trans op(A).
 *  \param[in] m,n The rows and columns of A.
 *  \param[in] nnz The number of entries of A.
 *  \param[in] alpha,beta The scalars, by pointer mode.
 *  \param[in] descr A's base and matrix type. It must say sorted, although columns may in fact come
 *      in any order.
 *  \param[in] csr_val,csr_col_ind nnz values and nnz columns, on the device.
 *  \param[in] csr_row_ptr m + 1 offsets, on the device.
 *  \param[in] info The plan of an analysis, or null.
 *  \param[in] x n values, or m if A is transposed, on the device.
 *  \param[in,out] y m values, or n if A is transposed, on the device.
 *  \retval rocsparse_status_invalid_size A symmetric or triangular A is not square.
 *  \retval rocsparse_status_not_implemented \p descr says hermitian.
 *  \retval rocsparse_status_requires_sorted_storage \p descr says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrmv(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n,
    rocsparse_int nnz, const double *alpha, const rocsparse_mat_descr descr, const double *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
    const double *x, const double *beta, double *y);

/** rocsparse_dcsrmv() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrmv(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n,
    rocsparse_int nnz, const float *alpha, const rocsparse_mat_descr descr, const float *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
    const float *x, const float *beta, float *y);

/** rocsparse_dcsrmv() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrmv(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n,
    rocsparse_int nnz, const rocsparse_float_complex *alpha, const rocsparse_mat_descr descr,
    const rocsparse_float_complex *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, rocsparse_mat_info info, const rocsparse_float_complex *x,
    const rocsparse_float_complex *beta, rocsparse_float_complex *y);

/** rocsparse_dcsrmv() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrmv(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n,
    rocsparse_int nnz, const rocsparse_double_complex *alpha, const rocsparse_mat_descr descr,
    const rocsparse_double_complex *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, rocsparse_mat_info info, const rocsparse_double_complex *x,
    const rocsparse_double_complex *beta, rocsparse_double_complex *y);

#ifdef __cplusplus
}
#endif

#endif
