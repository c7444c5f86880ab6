/** \file
 *  \brief Incomplete Cholesky factorisation without fill-in, in CSR and BSR format.
 *
 *  The matrix is square and general, and its rows may be in any order. Only its lower triangle is
 *  factorised. Ask for the buffer's size, analyse once, then factorise as often as the values
 *  change. The buffer holds nothing between calls. */
#ifndef ROCSPARSE_FUNCTIONS_IC0_H
#define ROCSPARSE_FUNCTIONS_IC0_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The size of the buffer for rocsparse_dcsric0_analysis() and rocsparse_dcsric0().
 *
 *  It is the same for csrsv and csrilu0. Reads no array.
 *
 *  Does not use the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] m Rows and columns of A.
 *  \param[in] nnz Number of entries of A.
 *  \param[in] descr A's base. It must say general and sorted.
 *  \param[in] csr_val nnz values of A, on the device.
 *  \param[in] csr_row_ptr m + 1 offsets of A, on the device.
 *  \param[in] csr_col_ind nnz columns of A, on the device.
 *  \param[in] info Not used, but it must not be null.
 *  \param[out] buffer_size Bytes of buffer, on the host.
 *  \retval rocsparse_status_requires_sorted_storage The descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsric0_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const double *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    rocsparse_mat_info info, size_t *buffer_size);

/** rocsparse_dcsric0_buffer_size() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsric0_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const float *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    rocsparse_mat_info info, size_t *buffer_size);

/** rocsparse_dcsric0_buffer_size() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsric0_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const rocsparse_float_complex *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, rocsparse_mat_info info, size_t *buffer_size);

/** rocsparse_dcsric0_buffer_size() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsric0_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const rocsparse_double_complex *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, rocsparse_mat_info info, size_t *buffer_size);

/** Analyses the pattern for rocsparse_dcsric0().
 *
 *  Values may change afterwards. \p info holds the analysis beside those of other routines.
 *
 *  Waits for the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] m Rows and columns of A.
 *  \param[in] nnz Number of entries of A.
 *  \param[in] descr A's base. It must say general and sorted.
 *  \param[in] csr_val nnz values of A, on the device.
 *  \param[in] csr_row_ptr m + 1 offsets of A, on the device.
 *  \param[in] csr_col_ind nnz columns of A, on the device.
 *  \param[in,out] info Gets the analysis.
 *  \param[in] analysis The reuse policy keeps an analysis of the same pattern. The force policy
 *      always analyses.
 *  \param[in] solve Has no effect.
 *  \param[out] temp_buffer Device scratch of the size from rocsparse_dcsric0_buffer_size().
 *  \retval rocsparse_status_requires_sorted_storage The descriptor says unsorted.
 *  \retval rocsparse_status_invalid_value The offsets are broken, or a row has an index twice or
 *      outside the matrix. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsric0_analysis(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const double *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    rocsparse_mat_info info, rocsparse_analysis_policy analysis, rocsparse_solve_policy solve,
    void *temp_buffer);

/** rocsparse_dcsric0_analysis() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsric0_analysis(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const float *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    rocsparse_mat_info info, rocsparse_analysis_policy analysis, rocsparse_solve_policy solve,
    void *temp_buffer);

/** rocsparse_dcsric0_analysis() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsric0_analysis(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const rocsparse_float_complex *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, rocsparse_mat_info info, rocsparse_analysis_policy analysis,
    rocsparse_solve_policy solve, void *temp_buffer);

/** rocsparse_dcsric0_analysis() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsric0_analysis(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const rocsparse_double_complex *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, rocsparse_mat_info info, rocsparse_analysis_policy analysis,
    rocsparse_solve_policy solve, void *temp_buffer);

/** Overwrites A's lower triangle by L, such that L * L^H equals A on that pattern.
 *
 *  L^H is the conjugate transpose of L. Where the value under a root is negative, its magnitude is
 *  used. A singular A gives success too: ask rocsparse_csric0_zero_pivot().
 *  What depends on a zero or missing pivot becomes NaN.
 *
 *  Call rocsparse_dcsric0_buffer_size() and rocsparse_dcsric0_analysis() once for a pattern, and
 *  this as often as the values change.
 *
 *  Does not wait, and can be captured in a graph. But if \p info has only the analysis of another
 *  matrix, the call analyses first, and waits for the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] m Rows and columns of A.
 *  \param[in] nnz Number of entries of A.
 *  \param[in] descr A's base. It must say general and sorted.
 *  \param[in,out] csr_val nnz values of A, on the device. They get L.
 *  \param[in] csr_row_ptr m + 1 offsets of A, on the device.
 *  \param[in] csr_col_ind nnz columns of A, on the device.
 *  \param[in,out] info Holds the analysis, and gets any small or zero pivot.
 *  \param[in] policy Has no effect.
 *  \param[out] temp_buffer Device scratch of the size from rocsparse_dcsric0_buffer_size().
 *  \retval rocsparse_status_invalid_pointer \p info has had no csric0 analysis.
 *  \retval rocsparse_status_requires_sorted_storage The descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsric0(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    double *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    rocsparse_mat_info info, rocsparse_solve_policy policy, void *temp_buffer);

/** rocsparse_dcsric0() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsric0(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    float *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    rocsparse_mat_info info, rocsparse_solve_policy policy, void *temp_buffer);

/** rocsparse_dcsric0() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status
rocsparse_ccsric0(rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz,
                  const rocsparse_mat_descr descr, rocsparse_float_complex *csr_val,
                  const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                  rocsparse_mat_info info, rocsparse_solve_policy policy, void *temp_buffer);

/** rocsparse_dcsric0() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status
rocsparse_zcsric0(rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz,
                  const rocsparse_mat_descr descr, rocsparse_double_complex *csr_val,
                  const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                  rocsparse_mat_info info, rocsparse_solve_policy policy, void *temp_buffer);

/** Reports the first row whose diagonal entry is missing or, after a factorisation, zero.
 *
 *  It speaks of the latest csric0 analysis or factorisation in \p info, so solves that follow do
 *  not hide its pivot.
 *
 *  Waits for the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] info The info of that work.
 *  \param[out] position The row in the matrix's base, or -1, by pointer mode.
 *  \retval rocsparse_status_zero_pivot There is such a row. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csric0_zero_pivot(rocsparse_handle handle,
                                                              rocsparse_mat_info info,
                                                              rocsparse_int *position);

/** Reports the first row in which rocsparse_dcsric0() found A not to be definite.
 *
 *  That is a row with a zero pivot, or whose value under the root is real and at most the square of
 *  the tolerance from rocsparse_csric0_set_tolerance(). Succeeds either way.
 *
 *  Waits for the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] info The factorisation's info.
 *  \param[out] position The row in the matrix's base, or -1, by pointer mode. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csric0_singular_pivot(rocsparse_handle handle,
                                                                  rocsparse_mat_info info,
                                                                  rocsparse_int *position);

/** Sets the tolerance of rocsparse_csric0_singular_pivot(), for later factorisations.
 *
 *  It starts as 0. \p info has one tolerance, for csrilu0 too.
 *
 *  Does not use the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in,out] info Gets the tolerance.
 *  \param[in] tolerance At least 0.
 *  \retval rocsparse_status_invalid_value \p tolerance is negative or a NaN. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csric0_set_tolerance(rocsparse_handle handle,
                                                                 rocsparse_mat_info info,
                                                                 double tolerance);

/** Gives the tolerance of rocsparse_csric0_singular_pivot().
 *
 *  Does not use the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] info Holds the tolerance.
 *  \param[out] tolerance The tolerance, on the host in either pointer mode. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csric0_get_tolerance(rocsparse_handle handle,
                                                                 rocsparse_mat_info info,
                                                                 double *tolerance);

/** Drops the csric0 analysis from \p info.
 *
 *  Other analyses stay usable.
 *
 *  Does not wait: the memory is released in stream order.
 *
 *  \param[in] handle The handle.
 *  \param[in,out] info Holds the analyses. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csric0_clear(rocsparse_handle handle,
                                                         rocsparse_mat_info info);

/** The size of the buffer for rocsparse_dbsric0_analysis() and rocsparse_dbsric0().
 *
 *  It is the same for bsrsv and bsrilu0. Reads no array.
 *
 *  Does not use the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] dir Whether the values in a block lie by row or by column.
 *  \param[in] mb Block rows and block columns of A.
 *  \param[in] nnzb Number of blocks of A.
 *  \param[in] descr A's base. It must say general and sorted.
 *  \param[in] bsr_val nnzb * block_dim * block_dim values of A, on the device.
 *  \param[in] bsr_row_ptr mb + 1 offsets of A, on the device.
 *  \param[in] bsr_col_ind nnzb block columns of A, on the device.
 *  \param[in] block_dim Rows and columns of a block, at least 1.
 *  \param[in] info Not used, but it must not be null.
 *  \param[out] buffer_size Bytes of buffer, on the host.
 *  \retval rocsparse_status_requires_sorted_storage The descriptor says unsorted.
 *  \retval rocsparse_status_invalid_size mb * block_dim does not fit rocsparse_int. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsric0_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const double *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    size_t *buffer_size);

/** rocsparse_dbsric0_buffer_size() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsric0_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const float *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    size_t *buffer_size);

/** rocsparse_dbsric0_buffer_size() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsric0_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const rocsparse_float_complex *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, size_t *buffer_size);

/** rocsparse_dbsric0_buffer_size() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsric0_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const rocsparse_double_complex *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, size_t *buffer_size);

/** Analyses the pattern for rocsparse_dbsric0().
 *
 *  Values may change afterwards. \p info holds the analysis beside those of other routines.
 *
 *  Waits for the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] dir Whether the values in a block lie by row or by column.
 *  \param[in] mb Block rows and block columns of A.
 *  \param[in] nnzb Number of blocks of A.
 *  \param[in] descr A's base. It must say general and sorted.
 *  \param[in] bsr_val nnzb * block_dim * block_dim values of A, on the device.
 *  \param[in] bsr_row_ptr mb + 1 offsets of A, on the device.
 *  \param[in] bsr_col_ind nnzb block columns of A, on the device.
 *  \param[in] block_dim Rows and columns of a block, at least 1.
 *  \param[in,out] info Gets the analysis.
 *  \param[in] analysis The reuse policy keeps an analysis of the same pattern. The force policy
 *      always analyses.
 *  \param[in] solve Has no effect.
 *  \param[out] temp_buffer Device scratch of the size from rocsparse_dbsric0_buffer_size().
 *  \retval rocsparse_status_requires_sorted_storage The descriptor says unsorted.
 *  \retval rocsparse_status_invalid_value The offsets are broken, or a row has an index twice or
 *      outside the matrix.
 *  \retval rocsparse_status_invalid_size mb * block_dim does not fit rocsparse_int. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsric0_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const double *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void *temp_buffer);

/** rocsparse_dbsric0_analysis() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsric0_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const float *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void *temp_buffer);

/** rocsparse_dbsric0_analysis() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsric0_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const rocsparse_float_complex *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, rocsparse_analysis_policy analysis, rocsparse_solve_policy solve,
    void *temp_buffer);

/** rocsparse_dbsric0_analysis() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsric0_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const rocsparse_double_complex *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, rocsparse_analysis_policy analysis, rocsparse_solve_policy solve,
    void *temp_buffer);

/** Overwrites A's lower triangle by L, such that L * L^H equals A on that pattern.
 *
 *  A is the scalar matrix whose pattern is the full blocks. L^H is the conjugate transpose of L.
 *  Where the value under a root is negative, its magnitude is used. A singular A gives success too:
 *  ask rocsparse_bsric0_zero_pivot().
 *  What depends on a zero or missing pivot becomes NaN.
 *
 *  Call rocsparse_dbsric0_buffer_size() and rocsparse_dbsric0_analysis() once for a pattern, and
 *  this as often as the values change.
 *
 *  Does not wait, and can be captured in a graph. But if \p info has only the analysis of another
 *  matrix, the call analyses first, and waits for the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] dir Whether the values in a block lie by row or by column.
 *  \param[in] mb Block rows and block columns of A.
 *  \param[in] nnzb Number of blocks of A.
 *  \param[in] descr A's base. It must say general and sorted.
 *  \param[in,out] bsr_val nnzb * block_dim * block_dim values of A, on the device. They get L.
 *  \param[in] bsr_row_ptr mb + 1 offsets of A, on the device.
 *  \param[in] bsr_col_ind nnzb block columns of A, on the device.
 *  \param[in] block_dim Rows and columns of a block, at least 1.
 *  \param[in,out] info Holds the analysis, and gets any small or zero pivot.
 *  \param[in] policy Has no effect.
 *  \param[out] temp_buffer Device scratch of the size from rocsparse_dbsric0_buffer_size().
 *  \retval rocsparse_status_invalid_pointer \p info has had no bsric0 analysis.
 *  \retval rocsparse_status_requires_sorted_storage The descriptor says unsorted.
 *  \retval rocsparse_status_invalid_size mb * block_dim does not fit rocsparse_int. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsric0(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, double *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    rocsparse_solve_policy policy, void *temp_buffer);

/** rocsparse_dbsric0() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsric0(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, float *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    rocsparse_solve_policy policy, void *temp_buffer);

/** rocsparse_dbsric0() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsric0(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, rocsparse_float_complex *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, rocsparse_solve_policy policy, void *temp_buffer);

/** rocsparse_dbsric0() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsric0(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, rocsparse_double_complex *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, rocsparse_solve_policy policy, void *temp_buffer);

/** Reports the first block row with a diagonal entry that is missing or, after a factorisation,
 *  zero.
 *
 *  It speaks of the latest bsric0 analysis or factorisation in \p info, so solves that follow do
 *  not hide its pivot.
 *
 *  Waits for the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] info The info of that work.
 *  \param[out] position The block row in the matrix's base, or -1, by pointer mode.
 *  \retval rocsparse_status_zero_pivot There is such a block row. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsric0_zero_pivot(rocsparse_handle handle,
                                                              rocsparse_mat_info info,
                                                              rocsparse_int *position);

/** Drops the bsric0 analysis from \p info.
 *
 *  Other analyses stay usable.
 *
 *  Does not wait: the memory is released in stream order.
 *
 *  \param[in] handle The handle.
 *  \param[in,out] info Holds the analyses. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsric0_clear(rocsparse_handle handle,
                                                         rocsparse_mat_info info);

#ifdef __cplusplus
}
#endif

#endif
