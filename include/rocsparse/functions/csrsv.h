/** \file
 *  \brief Triangular solves in CSR format, with one right-hand side or many.
 *
 *  The matrix is square. The descriptor's fill mode picks the triangle, and entries outside it are
 *  ignored; so is the stored diagonal if the diagonal type is unit. A row's entries may be in any
 *  order, though the descriptor must say sorted, and duplicates add up. Ask for the buffer's size,
 *  analyse once, then solve as often as needed. If the pattern is rewritten in place, solves stay
 *  right, but on a GPU they are very slow until the next analysis. The buffer holds nothing between
 *  calls. The same inputs give the same bits every time. */
#ifndef ROCSPARSE_FUNCTIONS_CSRSV_H
#define ROCSPARSE_FUNCTIONS_CSRSV_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The size of the buffer for rocsparse_dcsrsv_analysis() and rocsparse_dcsrsv_solve().
 *
 *  It is the same for every operation, and for csrilu0 and csric0. Reads no array.
 *
 *  Does not use the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] trans The operation on A.
 *  \param[in] m Rows and columns of A.
 *  \param[in] nnz Number of entries of A.
 *  \param[in] descr A's base, fill mode and diagonal type. It must say sorted, and general or
 *      triangular.
 *  \param[in] csr_val nnz values of A, on the device.
 *  \param[in] csr_row_ptr m + 1 offsets of A, on the device.
 *  \param[in] csr_col_ind nnz columns of A, on the device.
 *  \param[in] info Not used, but it must not be null.
 *  \param[out] buffer_size Bytes of buffer, on the host.
 *  \retval rocsparse_status_requires_sorted_storage The descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrsv_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const double *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, rocsparse_mat_info info, size_t *buffer_size);

/** rocsparse_dcsrsv_buffer_size() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrsv_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const float *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, rocsparse_mat_info info, size_t *buffer_size);

/** rocsparse_dcsrsv_buffer_size() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrsv_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const rocsparse_float_complex *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
    size_t *buffer_size);

/** rocsparse_dcsrsv_buffer_size() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrsv_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const rocsparse_double_complex *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
    size_t *buffer_size);

/** Analyses the pattern for rocsparse_dcsrsv_solve().
 *
 *  Values may change afterwards. \p info holds one analysis for each triangle, plain and
 *  transposed, beside those of other routines.
 *
 *  Waits for the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] trans The operation on A.
 *  \param[in] m Rows and columns of A.
 *  \param[in] nnz Number of entries of A.
 *  \param[in] descr A's base, fill mode and diagonal type. It must say sorted, and general or
 *      triangular.
 *  \param[in] csr_val nnz values of A, on the device.
 *  \param[in] csr_row_ptr m + 1 offsets of A, on the device.
 *  \param[in] csr_col_ind nnz columns of A, on the device.
 *  \param[in,out] info Gets the analysis.
 *  \param[in] analysis The reuse policy keeps an analysis of the same pattern, which it checks. The
 *      force policy always analyses.
 *  \param[in] solve Has no effect.
 *  \param[out] temp_buffer Device scratch of the size from rocsparse_dcsrsv_buffer_size().
 *  \retval rocsparse_status_requires_sorted_storage The descriptor says unsorted.
 *  \retval rocsparse_status_invalid_value An offset or an index is out of range, or the offsets
 *      descend. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrsv_analysis(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const double *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, rocsparse_mat_info info, rocsparse_analysis_policy analysis,
    rocsparse_solve_policy solve, void *temp_buffer);

/** rocsparse_dcsrsv_analysis() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrsv_analysis(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const float *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, rocsparse_mat_info info, rocsparse_analysis_policy analysis,
    rocsparse_solve_policy solve, void *temp_buffer);

/** rocsparse_dcsrsv_analysis() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrsv_analysis(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const rocsparse_float_complex *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
    rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void *temp_buffer);

/** rocsparse_dcsrsv_analysis() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrsv_analysis(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const rocsparse_double_complex *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
    rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void *temp_buffer);

/** Solves op(A) * y = alpha * x for a triangle of A.
 *
 *  Call rocsparse_dcsrsv_buffer_size() and rocsparse_dcsrsv_analysis() once for a pattern, and this
 *  as often as needed. The fill mode picks the triangle, and entries outside it are ignored; so is
 *  the stored diagonal if the diagonal type is unit. A singular A gives success too, and a result
 *  that is not finite: ask rocsparse_csrsv_zero_pivot().
 *
 *  Does not wait, and can be captured in a graph. But if \p info has only the analysis of another
 *  triangle, operation or matrix, the call analyses first, and waits for the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] trans The operation on A.
 *  \param[in] m Rows and columns of A.
 *  \param[in] nnz Number of entries of A.
 *  \param[in] alpha The scalar, by pointer mode.
 *  \param[in] descr A's base, fill mode and diagonal type. It must say sorted, and general or
 *      triangular.
 *  \param[in] csr_val nnz values of A, on the device.
 *  \param[in] csr_row_ptr m + 1 offsets of A, on the device.
 *  \param[in] csr_col_ind nnz columns of A, on the device.
 *  \param[in,out] info Holds the analysis, and gets any zero pivot.
 *  \param[in] x The right-hand side: m values, on the device.
 *  \param[out] y The solution: m values, on the device. It may be \p x.
 *  \param[in] policy Has no effect.
 *  \param[out] temp_buffer Device scratch of the size from rocsparse_dcsrsv_buffer_size().
 *  \retval rocsparse_status_invalid_pointer \p info has had no csrsv analysis.
 *  \retval rocsparse_status_requires_sorted_storage The descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrsv_solve(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const double *alpha, const rocsparse_mat_descr descr, const double *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
    const double *x, double *y, rocsparse_solve_policy policy, void *temp_buffer);

/** rocsparse_dcsrsv_solve() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrsv_solve(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const float *alpha, const rocsparse_mat_descr descr, const float *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
    const float *x, float *y, rocsparse_solve_policy policy, void *temp_buffer);

/** rocsparse_dcsrsv_solve() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrsv_solve(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_float_complex *alpha, const rocsparse_mat_descr descr,
    const rocsparse_float_complex *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, rocsparse_mat_info info, const rocsparse_float_complex *x,
    rocsparse_float_complex *y, rocsparse_solve_policy policy, void *temp_buffer);

/** rocsparse_dcsrsv_solve() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrsv_solve(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_double_complex *alpha, const rocsparse_mat_descr descr,
    const rocsparse_double_complex *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, rocsparse_mat_info info, const rocsparse_double_complex *x,
    rocsparse_double_complex *y, rocsparse_solve_policy policy, void *temp_buffer);

/** Reports the first row whose diagonal entry is missing or, after a solve or factorisation, zero.
 *
 *  It speaks of the latest analysis, solve or factorisation that used \p info.
 *
 *  Waits for the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] descr Not used, and may be null.
 *  \param[in] info The info of that work.
 *  \param[out] position The row in the matrix's base, or -1, by pointer mode.
 *  \retval rocsparse_status_zero_pivot There is such a row. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrsv_zero_pivot(rocsparse_handle handle,
                                                             const rocsparse_mat_descr descr,
                                                             rocsparse_mat_info info,
                                                             rocsparse_int *position);

/** Drops the csrsv analyses of the triangle that \p descr names.
 *
 *  Other analyses stay usable.
 *
 *  Does not wait: the memory is released in stream order.
 *
 *  \param[in] handle The handle.
 *  \param[in] descr Its fill mode names the triangle.
 *  \param[in,out] info Holds the analyses. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrsv_clear(rocsparse_handle handle,
                                                        const rocsparse_mat_descr descr,
                                                        rocsparse_mat_info info);

/** The size of the buffer for rocsparse_dcsrsm_analysis() and rocsparse_dcsrsm_solve().
 *
 *  It grows with \p nrhs. Reads no array.
 *
 *  Does not use the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] trans_A The operation on A.
 *  \param[in] trans_B The operation on B.
 *  \param[in] m Rows and columns of A.
 *  \param[in] nrhs Number of right-hand sides.
 *  \param[in] nnz Number of entries of A.
 *  \param[in] alpha The solve's scalar. It is not read, but must not be null.
 *  \param[in] descr A's base, fill mode and diagonal type. It must say general and sorted.
 *  \param[in] csr_val nnz values of A, on the device.
 *  \param[in] csr_row_ptr m + 1 offsets of A, on the device.
 *  \param[in] csr_col_ind nnz columns of A, on the device.
 *  \param[in] B The right-hand sides, on the device. They are not read, and may be null if \p nrhs
 *      is 1.
 *  \param[in] ldb Leading dimension of B.
 *  \param[in] info Not used, but it must not be null.
 *  \param[in] policy Has no effect.
 *  \param[out] buffer_size Bytes of buffer, on the host.
 *  \retval rocsparse_status_requires_sorted_storage The descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrsm_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int nrhs, rocsparse_int nnz, const double *alpha,
    const rocsparse_mat_descr descr, const double *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, const double *B, rocsparse_int ldb, rocsparse_mat_info info,
    rocsparse_solve_policy policy, size_t *buffer_size);

/** rocsparse_dcsrsm_buffer_size() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrsm_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int nrhs, rocsparse_int nnz, const float *alpha,
    const rocsparse_mat_descr descr, const float *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, const float *B, rocsparse_int ldb, rocsparse_mat_info info,
    rocsparse_solve_policy policy, size_t *buffer_size);

/** rocsparse_dcsrsm_buffer_size() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrsm_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int nrhs, rocsparse_int nnz, const rocsparse_float_complex *alpha,
    const rocsparse_mat_descr descr, const rocsparse_float_complex *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    const rocsparse_float_complex *B, rocsparse_int ldb, rocsparse_mat_info info,
    rocsparse_solve_policy policy, size_t *buffer_size);

/** rocsparse_dcsrsm_buffer_size() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrsm_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int nrhs, rocsparse_int nnz, const rocsparse_double_complex *alpha,
    const rocsparse_mat_descr descr, const rocsparse_double_complex *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    const rocsparse_double_complex *B, rocsparse_int ldb, rocsparse_mat_info info,
    rocsparse_solve_policy policy, size_t *buffer_size);

/** Analyses the pattern for rocsparse_dcsrsm_solve().
 *
 *  Values may change afterwards. The result suits \p nrhs best, but serves any number. \p info
 *  holds one analysis for each triangle, plain and transposed, beside those of other routines.
 *
 *  Waits for the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] trans_A The operation on A.
 *  \param[in] trans_B The operation on B.
 *  \param[in] m Rows and columns of A.
 *  \param[in] nrhs Number of right-hand sides.
 *  \param[in] nnz Number of entries of A.
 *  \param[in] alpha The solve's scalar. It is not read, but must not be null.
 *  \param[in] descr A's base, fill mode and diagonal type. It must say general and sorted.
 *  \param[in] csr_val nnz values of A, on the device.
 *  \param[in] csr_row_ptr m + 1 offsets of A, on the device.
 *  \param[in] csr_col_ind nnz columns of A, on the device.
 *  \param[in] B The right-hand sides, on the device. They are not read, and may be null if \p nrhs
 *      is 1.
 *  \param[in] ldb Leading dimension of B.
 *  \param[in,out] info Gets the analysis.
 *  \param[in] analysis The reuse policy keeps an analysis of the same pattern, which it checks. The
 *      force policy always analyses.
 *  \param[in] solve Has no effect.
 *  \param[out] temp_buffer Device scratch of the size from rocsparse_dcsrsm_buffer_size().
 *  \retval rocsparse_status_requires_sorted_storage The descriptor says unsorted.
 *  \retval rocsparse_status_invalid_value An offset or an index is out of range, or the offsets
 *      descend. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrsm_analysis(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int nrhs, rocsparse_int nnz, const double *alpha,
    const rocsparse_mat_descr descr, const double *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, const double *B, rocsparse_int ldb, rocsparse_mat_info info,
    rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void *temp_buffer);

/** rocsparse_dcsrsm_analysis() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrsm_analysis(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int nrhs, rocsparse_int nnz, const float *alpha,
    const rocsparse_mat_descr descr, const float *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, const float *B, rocsparse_int ldb, rocsparse_mat_info info,
    rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void *temp_buffer);

/** rocsparse_dcsrsm_analysis() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrsm_analysis(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int nrhs, rocsparse_int nnz, const rocsparse_float_complex *alpha,
    const rocsparse_mat_descr descr, const rocsparse_float_complex *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    const rocsparse_float_complex *B, rocsparse_int ldb, rocsparse_mat_info info,
    rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void *temp_buffer);

/** rocsparse_dcsrsm_analysis() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrsm_analysis(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int nrhs, rocsparse_int nnz, const rocsparse_double_complex *alpha,
    const rocsparse_mat_descr descr, const rocsparse_double_complex *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    const rocsparse_double_complex *B, rocsparse_int ldb, rocsparse_mat_info info,
    rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void *temp_buffer);

/** Solves op(A) * X = alpha * op(B) for a triangle of A, and overwrites B.
 *
 *  Call rocsparse_dcsrsm_buffer_size() and rocsparse_dcsrsm_analysis() once for a pattern, and this
 *  as often as needed. The fill mode picks the triangle, and entries outside it are ignored; so is
 *  the stored diagonal if the diagonal type is unit. A singular A gives success too, and a result
 *  that is not finite: ask rocsparse_csrsm_zero_pivot().
 *
 *  Does not wait, and can be captured in a graph. But if \p info has only the analysis of another
 *  triangle, operation or matrix, the call analyses first, and waits for the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] trans_A The operation on A.
 *  \param[in] trans_B The operation on B.
 *  \param[in] m Rows and columns of A.
 *  \param[in] nrhs Number of right-hand sides.
 *  \param[in] nnz Number of entries of A.
 *  \param[in] alpha The scalar, by pointer mode.
 *  \param[in] descr A's base, fill mode and diagonal type. It must say general and sorted.
 *  \param[in] csr_val nnz values of A, on the device.
 *  \param[in] csr_row_ptr m + 1 offsets of A, on the device.
 *  \param[in] csr_col_ind nnz columns of A, on the device.
 *  \param[in,out] B Column-major, on the device. It is m x nrhs, and gets X. If \p trans_B
 *      transposes, it is nrhs x m and gets the plain transpose of X; that is the faster layout.
 *  \param[in] ldb Leading dimension of B, at least its number of rows.
 *  \param[in,out] info Holds the analysis, and gets any zero pivot.
 *  \param[in] policy Has no effect.
 *  \param[out] temp_buffer Device scratch of the size from rocsparse_dcsrsm_buffer_size().
 *  \retval rocsparse_status_invalid_pointer \p info has had no csrsm analysis.
 *  \retval rocsparse_status_invalid_size \p ldb is too small.
 *  \retval rocsparse_status_requires_sorted_storage The descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrsm_solve(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int nrhs, rocsparse_int nnz, const double *alpha,
    const rocsparse_mat_descr descr, const double *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, double *B, rocsparse_int ldb, rocsparse_mat_info info,
    rocsparse_solve_policy policy, void *temp_buffer);

/** rocsparse_dcsrsm_solve() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrsm_solve(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int nrhs, rocsparse_int nnz, const float *alpha,
    const rocsparse_mat_descr descr, const float *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, float *B, rocsparse_int ldb, rocsparse_mat_info info,
    rocsparse_solve_policy policy, void *temp_buffer);

/** rocsparse_dcsrsm_solve() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrsm_solve(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int nrhs, rocsparse_int nnz, const rocsparse_float_complex *alpha,
    const rocsparse_mat_descr descr, const rocsparse_float_complex *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, rocsparse_float_complex *B,
    rocsparse_int ldb, rocsparse_mat_info info, rocsparse_solve_policy policy, void *temp_buffer);

/** rocsparse_dcsrsm_solve() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrsm_solve(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int nrhs, rocsparse_int nnz, const rocsparse_double_complex *alpha,
    const rocsparse_mat_descr descr, const rocsparse_double_complex *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, rocsparse_double_complex *B,
    rocsparse_int ldb, rocsparse_mat_info info, rocsparse_solve_policy policy, void *temp_buffer);

/** Reports the first row whose diagonal entry is missing or, after a solve or factorisation, zero.
 *
 *  It speaks of the latest analysis, solve or factorisation that used \p info.
 *
 *  Waits for the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] info The info of that work.
 *  \param[out] position The row in the matrix's base, or -1, by pointer mode.
 *  \retval rocsparse_status_zero_pivot There is such a row. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrsm_zero_pivot(rocsparse_handle handle,
                                                             rocsparse_mat_info info,
                                                             rocsparse_int *position);

/** Drops every csrsm analysis from \p info.
 *
 *  Other analyses stay usable.
 *
 *  Does not wait: the memory is released in stream order.
 *
 *  \param[in] handle The handle.
 *  \param[in,out] info Holds the analyses. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrsm_clear(rocsparse_handle handle,
                                                        rocsparse_mat_info info);

#ifdef __cplusplus
}
#endif

#endif
