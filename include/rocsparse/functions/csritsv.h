/** \file
 *  \brief Triangular solves in CSR format by Jacobi's method.
 *
 *  Sweeps have no dependencies between rows, so a few of them can stand in for an exact solve in a
 *  preconditioner. The matrix is general or triangular, and otherwise as in csrsv.h. */
#ifndef ROCSPARSE_FUNCTIONS_CSRITSV_H
#define ROCSPARSE_FUNCTIONS_CSRITSV_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The size of the buffer for rocsparse_dcsritsv_analysis() and rocsparse_dcsritsv_solve_ex().
 *
 *  Reads no array, but only an empty one may be null.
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
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsritsv_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const double *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, rocsparse_mat_info info, size_t *buffer_size);

/** rocsparse_dcsritsv_buffer_size() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsritsv_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const float *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, rocsparse_mat_info info, size_t *buffer_size);

/** rocsparse_dcsritsv_buffer_size() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsritsv_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const rocsparse_float_complex *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
    size_t *buffer_size);

/** rocsparse_dcsritsv_buffer_size() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsritsv_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const rocsparse_double_complex *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
    size_t *buffer_size);

/** Analyses the pattern for rocsparse_dcsritsv_solve_ex().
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
 *  \param[out] temp_buffer Device scratch of the size from rocsparse_dcsritsv_buffer_size().
 *  \retval rocsparse_status_requires_sorted_storage The descriptor says unsorted.
 *  \retval rocsparse_status_invalid_value An offset or an index is out of range, or the offsets
 *      descend. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsritsv_analysis(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const double *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, rocsparse_mat_info info, rocsparse_analysis_policy analysis,
    rocsparse_solve_policy solve, void *temp_buffer);

/** rocsparse_dcsritsv_analysis() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsritsv_analysis(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const float *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, rocsparse_mat_info info, rocsparse_analysis_policy analysis,
    rocsparse_solve_policy solve, void *temp_buffer);

/** rocsparse_dcsritsv_analysis() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsritsv_analysis(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const rocsparse_float_complex *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
    rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void *temp_buffer);

/** rocsparse_dcsritsv_analysis() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsritsv_analysis(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const rocsparse_double_complex *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
    rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void *temp_buffer);

/** Iterates towards op(A) * y = alpha * x for a triangle of A, by Jacobi's method.
 *
 *  Call rocsparse_dcsritsv_buffer_size() and rocsparse_dcsritsv_analysis() once for a pattern, and
 *  this as often as needed. The fill mode picks the triangle, and entries outside it are ignored;
 *  so is the stored diagonal if the diagonal type is unit. A singular A gives success too, and a
 *  result that is not finite: ask rocsparse_csritsv_zero_pivot().
 *
 *  An iteration is \p host_nfreeiter sweeps, then one that measures the largest magnitude in the
 *  residual of its input. An iteration that does not converge succeeds too.
 *
 *  Waits for the stream, unless \p host_tol and \p host_history are both null and \p info has the
 *  analysis of this triangle, operation and matrix.
 *
 *  \param[in] handle The handle.
 *  \param[in,out] host_nmaxiter The most iterations to run, which becomes the number taken. On the
 *      host.
 *  \param[in] host_nfreeiter Sweeps in each iteration before the one that is measured.
 *  \param[in] host_tol Null, or the residual at or below which to stop: a real number, on the host.
 *  \param[out] host_history Null, or room for a real number for each iteration, on the host. It
 *      gets the residuals.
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
 *  \param[in,out] y The first guess, which becomes the result: m values, on the device. It may be
 *      \p x.
 *  \param[in] policy Has no effect.
 *  \param[out] temp_buffer Device scratch of the size from rocsparse_dcsritsv_buffer_size().
 *  \retval rocsparse_status_invalid_pointer \p info has had no csritsv analysis.
 *  \retval rocsparse_status_invalid_size A number of iterations is negative.
 *  \retval rocsparse_status_requires_sorted_storage The descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsritsv_solve_ex(
    rocsparse_handle handle, rocsparse_int *host_nmaxiter, rocsparse_int host_nfreeiter,
    const double *host_tol, double *host_history, rocsparse_operation trans, rocsparse_int m,
    rocsparse_int nnz, const double *alpha, const rocsparse_mat_descr descr, const double *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
    const double *x, double *y, rocsparse_solve_policy policy, void *temp_buffer);

/** rocsparse_dcsritsv_solve_ex() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsritsv_solve_ex(
    rocsparse_handle handle, rocsparse_int *host_nmaxiter, rocsparse_int host_nfreeiter,
    const float *host_tol, float *host_history, rocsparse_operation trans, rocsparse_int m,
    rocsparse_int nnz, const float *alpha, const rocsparse_mat_descr descr, const float *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
    const float *x, float *y, rocsparse_solve_policy policy, void *temp_buffer);

/** rocsparse_dcsritsv_solve_ex() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsritsv_solve_ex(
    rocsparse_handle handle, rocsparse_int *host_nmaxiter, rocsparse_int host_nfreeiter,
    const float *host_tol, float *host_history, rocsparse_operation trans, rocsparse_int m,
    rocsparse_int nnz, const rocsparse_float_complex *alpha, const rocsparse_mat_descr descr,
    const rocsparse_float_complex *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, rocsparse_mat_info info, const rocsparse_float_complex *x,
    rocsparse_float_complex *y, rocsparse_solve_policy policy, void *temp_buffer);

/** rocsparse_dcsritsv_solve_ex() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsritsv_solve_ex(
    rocsparse_handle handle, rocsparse_int *host_nmaxiter, rocsparse_int host_nfreeiter,
    const double *host_tol, double *host_history, rocsparse_operation trans, rocsparse_int m,
    rocsparse_int nnz, const rocsparse_double_complex *alpha, const rocsparse_mat_descr descr,
    const rocsparse_double_complex *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, rocsparse_mat_info info, const rocsparse_double_complex *x,
    rocsparse_double_complex *y, rocsparse_solve_policy policy, void *temp_buffer);

/** rocsparse_dcsritsv_solve_ex() with no free sweeps.
 *
 *  Waits for the stream, unless \p host_tol and \p host_history are both null and \p info has the
 *  analysis of this triangle, operation and matrix.
 *
 *  \param[in] handle The handle.
 *  \param[in,out] host_nmaxiter The most iterations to run, which becomes the number taken. On the
 *      host.
 *  \param[in] host_tol Null, or the residual at or below which to stop: a real number, on the host.
 *  \param[out] host_history Null, or room for a real number for each iteration, on the host. It
 *      gets the residuals.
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
 *  \param[in,out] y The first guess, which becomes the result: m values, on the device. It may be
 *      \p x.
 *  \param[in] policy Has no effect.
 *  \param[out] temp_buffer Device scratch of the size from rocsparse_dcsritsv_buffer_size().
 *  \retval rocsparse_status_invalid_pointer \p info has had no csritsv analysis.
 *  \retval rocsparse_status_invalid_size A number of iterations is negative.
 *  \retval rocsparse_status_requires_sorted_storage The descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsritsv_solve(
    rocsparse_handle handle, rocsparse_int *host_nmaxiter, const double *host_tol,
    double *host_history, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const double *alpha, const rocsparse_mat_descr descr, const double *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
    const double *x, double *y, rocsparse_solve_policy policy, void *temp_buffer);

/** rocsparse_dcsritsv_solve() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsritsv_solve(
    rocsparse_handle handle, rocsparse_int *host_nmaxiter, const float *host_tol,
    float *host_history, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const float *alpha, const rocsparse_mat_descr descr, const float *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
    const float *x, float *y, rocsparse_solve_policy policy, void *temp_buffer);

/** rocsparse_dcsritsv_solve() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsritsv_solve(
    rocsparse_handle handle, rocsparse_int *host_nmaxiter, const float *host_tol,
    float *host_history, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_float_complex *alpha, const rocsparse_mat_descr descr,
    const rocsparse_float_complex *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, rocsparse_mat_info info, const rocsparse_float_complex *x,
    rocsparse_float_complex *y, rocsparse_solve_policy policy, void *temp_buffer);

/** rocsparse_dcsritsv_solve() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsritsv_solve(
    rocsparse_handle handle, rocsparse_int *host_nmaxiter, const double *host_tol,
    double *host_history, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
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
ROCSPARSE_EXPORT rocsparse_status rocsparse_csritsv_zero_pivot(rocsparse_handle handle,
                                                               const rocsparse_mat_descr descr,
                                                               rocsparse_mat_info info,
                                                               rocsparse_int *position);

/** Drops the csritsv analyses of the triangle that \p descr names.
 *
 *  Other analyses stay usable.
 *
 *  Does not wait: the memory is released in stream order.
 *
 *  \param[in] handle The handle.
 *  \param[in] descr Its fill mode names the triangle.
 *  \param[in,out] info Holds the analyses. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csritsv_clear(rocsparse_handle handle,
                                                          const rocsparse_mat_descr descr,
                                                          rocsparse_mat_info info);

#ifdef __cplusplus
}
#endif

#endif
