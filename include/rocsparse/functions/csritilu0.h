/** \file
 *  \brief ILU0 by fixed-point iteration.
 *
 *  Ask for the buffer's size, preprocess, and compute as often as the values change. The buffer
 *  holds the analysis and the history, so all calls need the same one. The matrix is square. Its
 *  rows may be unsorted, which costs a sort in each computation. */
#ifndef ROCSPARSE_FUNCTIONS_CSRITILU0_H
#define ROCSPARSE_FUNCTIONS_CSRITILU0_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The size of the buffer for all stages of rocsparse_dcsritilu0_compute_ex().
 *
 *  Reads no array, but only an empty one may be null.
 *
 *  Does not use the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] alg The algorithm, the same in every stage. The synchronous ones repeat bit for bit.
 *  \param[in] option A sum of rocsparse_itilu0_option flags.
 *  \param[in] nmaxiter The most iterations that the history is to hold.
 *  \param[in] m Rows and columns of A.
 *  \param[in] nnz Number of entries of A.
 *  \param[in] csr_row_ptr m + 1 offsets of A, on the device.
 *  \param[in] csr_col_ind nnz columns of A, on the device.
 *  \param[in] idx_base The base of all offsets and indices.
 *  \param[in] datatype The type of the values: float or double, real or complex.
 *  \param[out] buffer_size Bytes of buffer, on the host.
 *  \retval rocsparse_status_zero_pivot The matrix has rows but no entries.
 *  \retval rocsparse_status_invalid_value \p option or \p nmaxiter is negative. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csritilu0_buffer_size(
    rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option, rocsparse_int nmaxiter,
    rocsparse_int m, rocsparse_int nnz, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, rocsparse_index_base idx_base, rocsparse_datatype datatype,
    size_t *buffer_size);

/** Analyses the pattern for rocsparse_dcsritilu0_compute_ex().
 *
 *  Waits for the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] alg The algorithm, the same in every stage. The synchronous ones repeat bit for bit.
 *  \param[in] option A sum of rocsparse_itilu0_option flags.
 *  \param[in] nmaxiter The most iterations that the history is to hold.
 *  \param[in] m Rows and columns of A.
 *  \param[in] nnz Number of entries of A.
 *  \param[in] csr_row_ptr m + 1 offsets of A, on the device.
 *  \param[in] csr_col_ind nnz columns of A, on the device.
 *  \param[in] idx_base The base of all offsets and indices.
 *  \param[in] datatype The type of the values: float or double, real or complex.
 *  \param[in] buffer_size Bytes of \p buffer, from rocsparse_csritilu0_buffer_size().
 *  \param[out] buffer Device memory, which gets the analysis. Keep it for the later stages.
 *  \retval rocsparse_status_zero_pivot A row has no diagonal entry.
 *  \retval rocsparse_status_invalid_size \p buffer_size is too small.
 *  \retval rocsparse_status_invalid_value \p option or \p nmaxiter is negative; or the offsets are
 *      broken, or a row has an index twice or outside the matrix. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csritilu0_preprocess(
    rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option, rocsparse_int nmaxiter,
    rocsparse_int m, rocsparse_int nnz, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, rocsparse_index_base idx_base, rocsparse_datatype datatype,
    size_t buffer_size, void *buffer);

/** Iterates towards the L and U for which L * U equals A on A's pattern.
 *
 *  Call rocsparse_csritilu0_buffer_size() and rocsparse_csritilu0_preprocess() once for a pattern,
 *  and this as often as the values change. If the pattern has changed too, it is analysed again,
 *  and may be refused as that routine would refuse it.
 *
 *  An iteration is \p nfreeiter + 1 sweeps. With rocsparse_itilu0_option_stopping_criteria the
 *  iteration ends once the norms that \p option asks for, or the residual if it asks for none, are
 *  at most \p tol. One that does not converge succeeds too.
 *
 *  Waits for the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] alg The algorithm, the same in every stage. The synchronous ones repeat bit for bit.
 *  \param[in] option A sum of rocsparse_itilu0_option flags.
 *  \param[in,out] nmaxiter The most iterations to run, which becomes the number that ran. On the
 *      host.
 *  \param[in] nfreeiter Sweeps in each iteration before the one that is measured.
 *  \param[in] tol The bound on the norms, relative to A's largest entry. A real number.
 *  \param[in] m Rows and columns of A.
 *  \param[in] nnz Number of entries of A.
 *  \param[in] csr_row_ptr m + 1 offsets of A, on the device.
 *  \param[in] csr_col_ind nnz columns of A, on the device.
 *  \param[in] csr_val nnz values of A, on the device.
 *  \param[in,out] ilu0 nnz values on the device: unit-diagonal L and U together, in A's pattern. On
 *      entry they are the first guess: zeros, or the factors of a similar matrix.
 *  \param[in] idx_base The base of all offsets and indices.
 *  \param[in] buffer_size Bytes of \p buffer, from rocsparse_csritilu0_buffer_size().
 *  \param[in,out] buffer The device memory that rocsparse_csritilu0_preprocess() filled.
 *  \retval rocsparse_status_zero_pivot The last sweep left a zero on U's diagonal.
 *  \retval rocsparse_status_invalid_pointer \p buffer holds no analysis of this matrix, or \p ilu0
 *      is \p csr_val.
 *  \retval rocsparse_status_invalid_size \p buffer_size is too small for the analysis or the
 *      history, or \p nfreeiter is negative.
 *  \retval rocsparse_status_invalid_value \p option, \p tol or \p nmaxiter is negative. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsritilu0_compute_ex(
    rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option,
    rocsparse_int *nmaxiter, rocsparse_int nfreeiter, double tol, rocsparse_int m,
    rocsparse_int nnz, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    const double *csr_val, double *ilu0, rocsparse_index_base idx_base, size_t buffer_size,
    void *buffer);

/** rocsparse_dcsritilu0_compute_ex() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsritilu0_compute_ex(
    rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option,
    rocsparse_int *nmaxiter, rocsparse_int nfreeiter, float tol, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, const float *csr_val,
    float *ilu0, rocsparse_index_base idx_base, size_t buffer_size, void *buffer);

/** rocsparse_dcsritilu0_compute_ex() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsritilu0_compute_ex(
    rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option,
    rocsparse_int *nmaxiter, rocsparse_int nfreeiter, float tol, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    const rocsparse_float_complex *csr_val, rocsparse_float_complex *ilu0,
    rocsparse_index_base idx_base, size_t buffer_size, void *buffer);

/** rocsparse_dcsritilu0_compute_ex() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsritilu0_compute_ex(
    rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option,
    rocsparse_int *nmaxiter, rocsparse_int nfreeiter, double tol, rocsparse_int m,
    rocsparse_int nnz, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    const rocsparse_double_complex *csr_val, rocsparse_double_complex *ilu0,
    rocsparse_index_base idx_base, size_t buffer_size, void *buffer);

/** rocsparse_dcsritilu0_compute_ex() with nfreeiter = 0.
 *
 *  New programs should use that routine.
 *
 *  Waits for the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] alg The algorithm, the same in every stage. The synchronous ones repeat bit for bit.
 *  \param[in] option A sum of rocsparse_itilu0_option flags.
 *  \param[in,out] nmaxiter The most iterations to run, which becomes the number that ran. On the
 *      host.
 *  \param[in] tol The bound on the norms, relative to A's largest entry. A real number.
 *  \param[in] m Rows and columns of A.
 *  \param[in] nnz Number of entries of A.
 *  \param[in] csr_row_ptr m + 1 offsets of A, on the device.
 *  \param[in] csr_col_ind nnz columns of A, on the device.
 *  \param[in] csr_val nnz values of A, on the device.
 *  \param[in,out] ilu0 nnz values on the device: unit-diagonal L and U together, in A's pattern. On
 *      entry they are the first guess: zeros, or the factors of a similar matrix.
 *  \param[in] idx_base The base of all offsets and indices.
 *  \param[in] buffer_size Bytes of \p buffer, from rocsparse_csritilu0_buffer_size().
 *  \param[in,out] buffer The device memory that rocsparse_csritilu0_preprocess() filled.
 *  \retval rocsparse_status_zero_pivot The last sweep left a zero on U's diagonal.
 *  \retval rocsparse_status_invalid_pointer \p buffer holds no analysis of this matrix, or \p ilu0
 *      is \p csr_val.
 *  \retval rocsparse_status_invalid_size \p buffer_size is too small for the analysis or the
 *      history.
 *  \retval rocsparse_status_invalid_value \p option, \p tol or a number of iterations is
 *      negative. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsritilu0_compute(
    rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option,
    rocsparse_int *nmaxiter, double tol, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, const double *csr_val,
    double *ilu0, rocsparse_index_base idx_base, size_t buffer_size, void *buffer);

/** rocsparse_dcsritilu0_compute() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsritilu0_compute(
    rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option,
    rocsparse_int *nmaxiter, float tol, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, const float *csr_val,
    float *ilu0, rocsparse_index_base idx_base, size_t buffer_size, void *buffer);

/** rocsparse_dcsritilu0_compute() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsritilu0_compute(
    rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option,
    rocsparse_int *nmaxiter, float tol, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    const rocsparse_float_complex *csr_val, rocsparse_float_complex *ilu0,
    rocsparse_index_base idx_base, size_t buffer_size, void *buffer);

/** rocsparse_dcsritilu0_compute() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsritilu0_compute(
    rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option,
    rocsparse_int *nmaxiter, double tol, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    const rocsparse_double_complex *csr_val, rocsparse_double_complex *ilu0,
    rocsparse_index_base idx_base, size_t buffer_size, void *buffer);

/** Gives the norms of each iteration of the last computation.
 *
 *  That must have had rocsparse_itilu0_option_convergence_history. The norms are relative to A's
 *  largest entry, and one that was not computed is 0.
 *
 *  Waits for the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] alg The computation's algorithm.
 *  \param[out] niter Number of iterations that ran, on the host.
 *  \param[out] data 2 * niter real numbers on the host: the corrections, then the residuals.
 *  \param[in] buffer_size Bytes of \p buffer, from rocsparse_csritilu0_buffer_size().
 *  \param[in] buffer The device memory that the computation used.
 *  \retval rocsparse_status_invalid_pointer No computation has left a history in \p buffer.
 *  \retval rocsparse_status_invalid_size \p buffer_size is too small. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsritilu0_history(rocsparse_handle handle,
                                                               rocsparse_itilu0_alg alg,
                                                               rocsparse_int *niter, double *data,
                                                               size_t buffer_size, void *buffer);

/** rocsparse_dcsritilu0_history() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsritilu0_history(rocsparse_handle handle,
                                                               rocsparse_itilu0_alg alg,
                                                               rocsparse_int *niter, float *data,
                                                               size_t buffer_size, void *buffer);

/** rocsparse_dcsritilu0_history() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsritilu0_history(rocsparse_handle handle,
                                                               rocsparse_itilu0_alg alg,
                                                               rocsparse_int *niter, float *data,
                                                               size_t buffer_size, void *buffer);

/** rocsparse_dcsritilu0_history() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsritilu0_history(rocsparse_handle handle,
                                                               rocsparse_itilu0_alg alg,
                                                               rocsparse_int *niter, double *data,
                                                               size_t buffer_size, void *buffer);

#ifdef __cplusplus
}
#endif

#endif
