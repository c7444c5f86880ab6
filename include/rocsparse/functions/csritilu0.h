/** \file
 *  \brief ILU0 by fixed-point iteration.
 *
 *  Ask for the buffer's size, preprocess, and compute as often as the values change. The buffer
 *  holds the analysis and the history, so all calls need the same one. The matrix is square and
 *  sorted. The option argument is a sum of rocsparse_itilu0_option flags. Iteration counts and the
 *  history are in host memory. All but the size query block. */
#ifndef ROCSPARSE_FUNCTIONS_CSRITILU0_H
#define ROCSPARSE_FUNCTIONS_CSRITILU0_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The bytes of buffer for that algorithm, type and options, with a history of up to \p nmaxiter
 *  iterations. Gives rocsparse_status_zero_pivot for a matrix with rows but no entries. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csritilu0_buffer_size(
    rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option, rocsparse_int nmaxiter,
    rocsparse_int m, rocsparse_int nnz, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, rocsparse_index_base idx_base, rocsparse_datatype datatype,
    size_t *buffer_size);

/** Analyses the pattern. Gives rocsparse_status_zero_pivot if a row has no diagonal entry. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csritilu0_preprocess(
    rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option, rocsparse_int nmaxiter,
    rocsparse_int m, rocsparse_int nnz, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, rocsparse_index_base idx_base, rocsparse_datatype datatype,
    size_t buffer_size, void *buffer);

/** Improves the factors in \p ilu0: unit-diagonal L and U together, in A's pattern. On entry they
 *  are the first guess: zeros, or the factors of a similar matrix.
 *
 *  An iteration is \p nfreeiter + 1 sweeps. *nmaxiter is the most iterations to run, and becomes
 *  the number that ran. With rocsparse_itilu0_option_stopping_criteria the iteration ends once the
 *  norms that \p option asks for, or the residual if it asks for none, are at most \p tol.
 *  Gives rocsparse_status_zero_pivot if the last sweep left a zero on U's diagonal. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsritilu0_compute_ex(
    rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option,
    rocsparse_int *nmaxiter, rocsparse_int nfreeiter, float tol, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, const float *csr_val,
    float *ilu0, rocsparse_index_base idx_base, size_t buffer_size, void *buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsritilu0_compute_ex(
    rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option,
    rocsparse_int *nmaxiter, rocsparse_int nfreeiter, double tol, rocsparse_int m,
    rocsparse_int nnz, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    const double *csr_val, double *ilu0, rocsparse_index_base idx_base, size_t buffer_size,
    void *buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsritilu0_compute_ex(
    rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option,
    rocsparse_int *nmaxiter, rocsparse_int nfreeiter, float tol, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    const rocsparse_float_complex *csr_val, rocsparse_float_complex *ilu0,
    rocsparse_index_base idx_base, size_t buffer_size, void *buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsritilu0_compute_ex(
    rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option,
    rocsparse_int *nmaxiter, rocsparse_int nfreeiter, double tol, rocsparse_int m,
    rocsparse_int nnz, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    const rocsparse_double_complex *csr_val, rocsparse_double_complex *ilu0,
    rocsparse_index_base idx_base, size_t buffer_size, void *buffer);
/**@}*/

/** The same with nfreeiter = 0. New programs should use csritilu0_compute_ex. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsritilu0_compute(
    rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option,
    rocsparse_int *nmaxiter, float tol, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, const float *csr_val,
    float *ilu0, rocsparse_index_base idx_base, size_t buffer_size, void *buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsritilu0_compute(
    rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option,
    rocsparse_int *nmaxiter, double tol, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, const double *csr_val,
    double *ilu0, rocsparse_index_base idx_base, size_t buffer_size, void *buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsritilu0_compute(
    rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option,
    rocsparse_int *nmaxiter, float tol, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    const rocsparse_float_complex *csr_val, rocsparse_float_complex *ilu0,
    rocsparse_index_base idx_base, size_t buffer_size, void *buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsritilu0_compute(
    rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option,
    rocsparse_int *nmaxiter, double tol, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    const rocsparse_double_complex *csr_val, rocsparse_double_complex *ilu0,
    rocsparse_index_base idx_base, size_t buffer_size, void *buffer);
/**@}*/

/** The norms of the last computation, which had rocsparse_itilu0_option_convergence_history.
 *  Sets *niter to its iterations. \p data gets that many corrections, then as many residuals; a
 *  norm that was not computed is 0. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsritilu0_history(rocsparse_handle handle,
                                                               rocsparse_itilu0_alg alg,
                                                               rocsparse_int *niter, float *data,
                                                               size_t buffer_size, void *buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsritilu0_history(rocsparse_handle handle,
                                                               rocsparse_itilu0_alg alg,
                                                               rocsparse_int *niter, double *data,
                                                               size_t buffer_size, void *buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsritilu0_history(rocsparse_handle handle,
                                                               rocsparse_itilu0_alg alg,
                                                               rocsparse_int *niter, float *data,
                                                               size_t buffer_size, void *buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsritilu0_history(rocsparse_handle handle,
                                                               rocsparse_itilu0_alg alg,
                                                               rocsparse_int *niter, double *data,
                                                               size_t buffer_size, void *buffer);
/**@}*/

#ifdef __cplusplus
}
#endif

#endif
