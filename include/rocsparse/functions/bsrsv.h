/** \file
 *  \brief Triangular solves in BSR format, with one right-hand side or many.
 *
 *  They work as those of csrsv.h do. The triangle is that of the scalar matrix, and so cuts through
 *  the diagonal blocks. A pivot's position is its block row. */
#ifndef ROCSPARSE_FUNCTIONS_BSRSV_H
#define ROCSPARSE_FUNCTIONS_BSRSV_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The size of the buffer for rocsparse_dbsrsv_analysis() and rocsparse_dbsrsv_solve().
 *
 *  It is the same for bsrilu0 and bsric0. Reads no array.
 *
 *  Does not use the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] dir Whether the values in a block lie by row or by column.
 *  \param[in] trans The operation on A: none or the plain transpose.
 *  \param[in] mb Block rows and block columns of A.
 *  \param[in] nnzb Number of blocks of A.
 *  \param[in] descr A's base, fill mode and diagonal type. It must say general and sorted.
 *  \param[in] bsr_val nnzb * block_dim * block_dim values of A, on the device.
 *  \param[in] bsr_row_ptr mb + 1 offsets of A, on the device.
 *  \param[in] bsr_col_ind nnzb block columns of A, on the device.
 *  \param[in] block_dim Rows and columns of a block, at least 1.
 *  \param[in] info Not used, but it must not be null.
 *  \param[out] buffer_size Bytes of buffer, on the host.
 *  \retval rocsparse_status_requires_sorted_storage The descriptor says unsorted.
 *  \retval rocsparse_status_not_implemented \p trans is the conjugate transpose.
 *  \retval rocsparse_status_invalid_size mb * block_dim does not fit rocsparse_int. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrsv_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nnzb, const rocsparse_mat_descr descr, const double *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, size_t *buffer_size);

/** rocsparse_dbsrsv_buffer_size() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrsv_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nnzb, const rocsparse_mat_descr descr, const float *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, size_t *buffer_size);

/** rocsparse_dbsrsv_buffer_size() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrsv_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nnzb, const rocsparse_mat_descr descr, const rocsparse_float_complex *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, size_t *buffer_size);

/** rocsparse_dbsrsv_buffer_size() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrsv_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nnzb, const rocsparse_mat_descr descr, const rocsparse_double_complex *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, size_t *buffer_size);

/** Analyses the pattern for rocsparse_dbsrsv_solve().
 *
 *  Values may change afterwards. \p info holds one analysis for each triangle, plain and
 *  transposed, beside those of other routines.
 *
 *  Waits for the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] dir Whether the values in a block lie by row or by column.
 *  \param[in] trans The operation on A: none or the plain transpose.
 *  \param[in] mb Block rows and block columns of A.
 *  \param[in] nnzb Number of blocks of A.
 *  \param[in] descr A's base, fill mode and diagonal type. It must say general and sorted.
 *  \param[in] bsr_val nnzb * block_dim * block_dim values of A, on the device.
 *  \param[in] bsr_row_ptr mb + 1 offsets of A, on the device.
 *  \param[in] bsr_col_ind nnzb block columns of A, on the device.
 *  \param[in] block_dim Rows and columns of a block, at least 1.
 *  \param[in,out] info Gets the analysis.
 *  \param[in] analysis The reuse policy keeps an analysis of the same pattern, which it checks. The
 *      force policy always analyses.
 *  \param[in] solve Has no effect.
 *  \param[out] temp_buffer Device scratch of the size from rocsparse_dbsrsv_buffer_size().
 *  \retval rocsparse_status_requires_sorted_storage The descriptor says unsorted.
 *  \retval rocsparse_status_invalid_value An offset or an index is out of range, or the offsets
 *      descend.
 *  \retval rocsparse_status_not_implemented \p trans is the conjugate transpose.
 *  \retval rocsparse_status_invalid_size mb * block_dim does not fit rocsparse_int. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrsv_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nnzb, const rocsparse_mat_descr descr, const double *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, rocsparse_analysis_policy analysis, rocsparse_solve_policy solve,
    void *temp_buffer);

/** rocsparse_dbsrsv_analysis() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrsv_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nnzb, const rocsparse_mat_descr descr, const float *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, rocsparse_analysis_policy analysis, rocsparse_solve_policy solve,
    void *temp_buffer);

/** rocsparse_dbsrsv_analysis() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrsv_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nnzb, const rocsparse_mat_descr descr, const rocsparse_float_complex *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, rocsparse_analysis_policy analysis, rocsparse_solve_policy solve,
    void *temp_buffer);

/** rocsparse_dbsrsv_analysis() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrsv_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nnzb, const rocsparse_mat_descr descr, const rocsparse_double_complex *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, rocsparse_analysis_policy analysis, rocsparse_solve_policy solve,
    void *temp_buffer);

/** Solves op(A) * y = alpha * x for a triangle of A.
 *
 *  Call rocsparse_dbsrsv_buffer_size() and rocsparse_dbsrsv_analysis() once for a pattern, and this
 *  as often as needed. The fill mode picks the triangle, and entries outside it are ignored; so is
 *  the stored diagonal if the diagonal type is unit. A singular A gives success too, and a result
 *  that is not finite: ask rocsparse_bsrsv_zero_pivot(). The triangle is that of the scalar matrix,
 *  and so cuts through the diagonal blocks.
 *
 *  Does not wait, and can be captured in a graph. But if \p info has only the analysis of another
 *  triangle, operation or matrix, the call analyses first, and waits for the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] dir Whether the values in a block lie by row or by column.
 *  \param[in] trans The operation on A: none or the plain transpose.
 *  \param[in] mb Block rows and block columns of A.
 *  \param[in] nnzb Number of blocks of A.
 *  \param[in] alpha The scalar, by pointer mode.
 *  \param[in] descr A's base, fill mode and diagonal type. It must say general and sorted.
 *  \param[in] bsr_val nnzb * block_dim * block_dim values of A, on the device.
 *  \param[in] bsr_row_ptr mb + 1 offsets of A, on the device.
 *  \param[in] bsr_col_ind nnzb block columns of A, on the device.
 *  \param[in] block_dim Rows and columns of a block, at least 1.
 *  \param[in,out] info Holds the analysis, and gets any zero pivot.
 *  \param[in] x The right-hand side: mb * block_dim values, on the device.
 *  \param[out] y The solution: mb * block_dim values, on the device. It may be \p x.
 *  \param[in] policy Has no effect.
 *  \param[out] temp_buffer Device scratch of the size from rocsparse_dbsrsv_buffer_size().
 *  \retval rocsparse_status_invalid_pointer \p info has had no bsrsv analysis.
 *  \retval rocsparse_status_requires_sorted_storage The descriptor says unsorted.
 *  \retval rocsparse_status_not_implemented \p trans is the conjugate transpose.
 *  \retval rocsparse_status_invalid_size mb * block_dim does not fit rocsparse_int. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrsv_solve(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nnzb, const double *alpha, const rocsparse_mat_descr descr, const double *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, const double *x, double *y, rocsparse_solve_policy policy,
    void *temp_buffer);

/** rocsparse_dbsrsv_solve() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrsv_solve(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nnzb, const float *alpha, const rocsparse_mat_descr descr, const float *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, const float *x, float *y, rocsparse_solve_policy policy,
    void *temp_buffer);

/** rocsparse_dbsrsv_solve() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrsv_solve(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nnzb, const rocsparse_float_complex *alpha, const rocsparse_mat_descr descr,
    const rocsparse_float_complex *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    const rocsparse_float_complex *x, rocsparse_float_complex *y, rocsparse_solve_policy policy,
    void *temp_buffer);

/** rocsparse_dbsrsv_solve() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrsv_solve(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nnzb, const rocsparse_double_complex *alpha, const rocsparse_mat_descr descr,
    const rocsparse_double_complex *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    const rocsparse_double_complex *x, rocsparse_double_complex *y, rocsparse_solve_policy policy,
    void *temp_buffer);

/** Reports the first block row with a diagonal entry that is missing or, after a solve or
 *  factorisation, zero.
 *
 *  It speaks of the latest analysis, solve or factorisation that used \p info.
 *
 *  Waits for the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] info The info of that work.
 *  \param[out] position The block row in the matrix's base, or -1, by pointer mode.
 *  \retval rocsparse_status_zero_pivot There is such a block row. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsrsv_zero_pivot(rocsparse_handle handle,
                                                             rocsparse_mat_info info,
                                                             rocsparse_int *position);

/** Drops every bsrsv analysis from \p info.
 *
 *  Other analyses stay usable.
 *
 *  Does not wait: the memory is released in stream order.
 *
 *  \param[in] handle The handle.
 *  \param[in,out] info Holds the analyses. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsrsv_clear(rocsparse_handle handle,
                                                        rocsparse_mat_info info);

/** The size of the buffer for rocsparse_dbsrsm_analysis() and rocsparse_dbsrsm_solve().
 *
 *  It grows with \p nrhs. Reads no array.
 *
 *  Does not use the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] dir Whether the values in a block lie by row or by column.
 *  \param[in] trans_A The operation on A.
 *  \param[in] trans_X The operation on B.
 *  \param[in] mb Block rows and block columns of A.
 *  \param[in] nrhs Number of right-hand sides.
 *  \param[in] nnzb Number of blocks of A.
 *  \param[in] descr A's base, fill mode and diagonal type. It must say general and sorted.
 *  \param[in] bsr_val nnzb * block_dim * block_dim values of A, on the device.
 *  \param[in] bsr_row_ptr mb + 1 offsets of A, on the device.
 *  \param[in] bsr_col_ind nnzb block columns of A, on the device.
 *  \param[in] block_dim Rows and columns of a block, at least 1.
 *  \param[in] info Not used, but it must not be null.
 *  \param[out] buffer_size Bytes of buffer, on the host.
 *  \retval rocsparse_status_requires_sorted_storage The descriptor says unsorted.
 *  \retval rocsparse_status_invalid_size mb * block_dim does not fit rocsparse_int. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrsm_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_X, rocsparse_int mb, rocsparse_int nrhs, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const double *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    size_t *buffer_size);

/** rocsparse_dbsrsm_buffer_size() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrsm_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_X, rocsparse_int mb, rocsparse_int nrhs, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const float *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    size_t *buffer_size);

/** rocsparse_dbsrsm_buffer_size() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrsm_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_X, rocsparse_int mb, rocsparse_int nrhs, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const rocsparse_float_complex *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, size_t *buffer_size);

/** rocsparse_dbsrsm_buffer_size() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrsm_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_X, rocsparse_int mb, rocsparse_int nrhs, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const rocsparse_double_complex *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, size_t *buffer_size);

/** Analyses the pattern for rocsparse_dbsrsm_solve().
 *
 *  Values may change afterwards. The result suits \p nrhs best, but serves any number. \p info
 *  holds one analysis for each triangle, plain and transposed, beside those of other routines.
 *
 *  Waits for the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] dir Whether the values in a block lie by row or by column.
 *  \param[in] trans_A The operation on A.
 *  \param[in] trans_X The operation on B.
 *  \param[in] mb Block rows and block columns of A.
 *  \param[in] nrhs Number of right-hand sides.
 *  \param[in] nnzb Number of blocks of A.
 *  \param[in] descr A's base, fill mode and diagonal type. It must say general and sorted.
 *  \param[in] bsr_val nnzb * block_dim * block_dim values of A, on the device.
 *  \param[in] bsr_row_ptr mb + 1 offsets of A, on the device.
 *  \param[in] bsr_col_ind nnzb block columns of A, on the device.
 *  \param[in] block_dim Rows and columns of a block, at least 1.
 *  \param[in,out] info Gets the analysis.
 *  \param[in] analysis The reuse policy keeps an analysis of the same pattern, which it checks. The
 *      force policy always analyses.
 *  \param[in] solve Has no effect.
 *  \param[out] temp_buffer Device scratch of the size from rocsparse_dbsrsm_buffer_size().
 *  \retval rocsparse_status_requires_sorted_storage The descriptor says unsorted.
 *  \retval rocsparse_status_invalid_value An offset or an index is out of range, or the offsets
 *      descend.
 *  \retval rocsparse_status_invalid_size mb * block_dim does not fit rocsparse_int. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrsm_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_X, rocsparse_int mb, rocsparse_int nrhs, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const double *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void *temp_buffer);

/** rocsparse_dbsrsm_analysis() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrsm_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_X, rocsparse_int mb, rocsparse_int nrhs, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const float *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void *temp_buffer);

/** rocsparse_dbsrsm_analysis() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrsm_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_X, rocsparse_int mb, rocsparse_int nrhs, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const rocsparse_float_complex *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, rocsparse_analysis_policy analysis, rocsparse_solve_policy solve,
    void *temp_buffer);

/** rocsparse_dbsrsm_analysis() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrsm_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_X, rocsparse_int mb, rocsparse_int nrhs, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const rocsparse_double_complex *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, rocsparse_analysis_policy analysis, rocsparse_solve_policy solve,
    void *temp_buffer);

/** Solves op(A) * Y = alpha * op(B) for a triangle of A.
 *
 *  Call rocsparse_dbsrsm_buffer_size() and rocsparse_dbsrsm_analysis() once for a pattern, and this
 *  as often as needed. The fill mode picks the triangle, and entries outside it are ignored; so is
 *  the stored diagonal if the diagonal type is unit. A singular A gives success too, and a result
 *  that is not finite: ask rocsparse_bsrsm_zero_pivot(). The triangle is that of the scalar matrix,
 *  and so cuts through the diagonal blocks.
 *
 *  Does not wait, and can be captured in a graph. But if \p info has only the analysis of another
 *  triangle, operation or matrix, the call analyses first, and waits for the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] dir Whether the values in a block lie by row or by column.
 *  \param[in] trans_A The operation on A.
 *  \param[in] trans_X The operation on B.
 *  \param[in] mb Block rows and block columns of A.
 *  \param[in] nrhs Number of right-hand sides.
 *  \param[in] nnzb Number of blocks of A.
 *  \param[in] alpha The scalar, by pointer mode.
 *  \param[in] descr A's base, fill mode and diagonal type. It must say general and sorted.
 *  \param[in] bsr_val nnzb * block_dim * block_dim values of A, on the device.
 *  \param[in] bsr_row_ptr mb + 1 offsets of A, on the device.
 *  \param[in] bsr_col_ind nnzb block columns of A, on the device.
 *  \param[in] block_dim Rows and columns of a block, at least 1.
 *  \param[in,out] info Holds the analysis, and gets any zero pivot.
 *  \param[in] B Column-major, on the device. It has mb * block_dim rows and nrhs columns, or the
 *      reverse if \p trans_X transposes.
 *  \param[in] ldb Leading dimension of B, at least its number of rows.
 *  \param[out] X Gets Y, or its plain transpose if \p trans_X transposes. Column-major with the
 *      shape of B, on the device. It may be \p B.
 *  \param[in] ldx Leading dimension of X, at least its number of rows.
 *  \param[in] policy Has no effect.
 *  \param[out] temp_buffer Device scratch of the size from rocsparse_dbsrsm_buffer_size().
 *  \retval rocsparse_status_invalid_pointer \p info has had no bsrsm analysis.
 *  \retval rocsparse_status_requires_sorted_storage The descriptor says unsorted.
 *  \retval rocsparse_status_invalid_size \p ldb or \p ldx is too small, or mb * block_dim does not
 *      fit rocsparse_int. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrsm_solve(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_X, rocsparse_int mb, rocsparse_int nrhs, rocsparse_int nnzb,
    const double *alpha, const rocsparse_mat_descr descr, const double *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, const double *B, rocsparse_int ldb, double *X, rocsparse_int ldx,
    rocsparse_solve_policy policy, void *temp_buffer);

/** rocsparse_dbsrsm_solve() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrsm_solve(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_X, rocsparse_int mb, rocsparse_int nrhs, rocsparse_int nnzb,
    const float *alpha, const rocsparse_mat_descr descr, const float *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, const float *B, rocsparse_int ldb, float *X, rocsparse_int ldx,
    rocsparse_solve_policy policy, void *temp_buffer);

/** rocsparse_dbsrsm_solve() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrsm_solve(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_X, rocsparse_int mb, rocsparse_int nrhs, rocsparse_int nnzb,
    const rocsparse_float_complex *alpha, const rocsparse_mat_descr descr,
    const rocsparse_float_complex *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    const rocsparse_float_complex *B, rocsparse_int ldb, rocsparse_float_complex *X,
    rocsparse_int ldx, rocsparse_solve_policy policy, void *temp_buffer);

/** rocsparse_dbsrsm_solve() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrsm_solve(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_X, rocsparse_int mb, rocsparse_int nrhs, rocsparse_int nnzb,
    const rocsparse_double_complex *alpha, const rocsparse_mat_descr descr,
    const rocsparse_double_complex *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    const rocsparse_double_complex *B, rocsparse_int ldb, rocsparse_double_complex *X,
    rocsparse_int ldx, rocsparse_solve_policy policy, void *temp_buffer);

/** Reports the first block row with a diagonal entry that is missing or, after a solve or
 *  factorisation, zero.
 *
 *  It speaks of the latest analysis, solve or factorisation that used \p info.
 *
 *  Waits for the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] info The info of that work.
 *  \param[out] position The block row in the matrix's base, or -1, by pointer mode.
 *  \retval rocsparse_status_zero_pivot There is such a block row. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsrsm_zero_pivot(rocsparse_handle handle,
                                                             rocsparse_mat_info info,
                                                             rocsparse_int *position);

/** Drops every bsrsm analysis from \p info.
 *
 *  Other analyses stay usable.
 *
 *  Does not wait: the memory is released in stream order.
 *
 *  \param[in] handle The handle.
 *  \param[in,out] info Holds the analyses. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsrsm_clear(rocsparse_handle handle,
                                                        rocsparse_mat_info info);

#ifdef __cplusplus
}
#endif

#endif
