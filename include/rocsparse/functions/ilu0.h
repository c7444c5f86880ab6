/** \file
 *  \brief Incomplete LU factorisation without fill-in, in CSR and BSR format.
 *
 *  The matrix is square, general and sorted. Ask for the buffer's size, analyse once, then
 *  factorise as often as the values change. The buffer holds nothing between calls. A singular
 *  matrix gives success too: ask for its pivot. */
#ifndef ROCSPARSE_FUNCTIONS_ILU0_H
#define ROCSPARSE_FUNCTIONS_ILU0_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The size of the buffer. It is the same for csrsv and csric0. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrilu0_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const float *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    rocsparse_mat_info info, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrilu0_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const double *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    rocsparse_mat_info info, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrilu0_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const rocsparse_float_complex *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, rocsparse_mat_info info, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrilu0_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const rocsparse_double_complex *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, rocsparse_mat_info info, size_t *buffer_size);
/**@}*/

/** Analyses the pattern, as rocsparse_scsrsv_analysis() does. Blocks. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrilu0_analysis(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const float *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    rocsparse_mat_info info, rocsparse_analysis_policy analysis, rocsparse_solve_policy solve,
    void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrilu0_analysis(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const double *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    rocsparse_mat_info info, rocsparse_analysis_policy analysis, rocsparse_solve_policy solve,
    void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrilu0_analysis(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const rocsparse_float_complex *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, rocsparse_mat_info info, rocsparse_analysis_policy analysis,
    rocsparse_solve_policy solve, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrilu0_analysis(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const rocsparse_double_complex *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, rocsparse_mat_info info, rocsparse_analysis_policy analysis,
    rocsparse_solve_policy solve, void *temp_buffer);
/**@}*/

/** Overwrites A by L and U, such that L * U equals A on A's pattern. L has a unit diagonal, which
 *  is not stored. Can be captured in a graph. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrilu0(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    float *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    rocsparse_mat_info info, rocsparse_solve_policy policy, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrilu0(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    double *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    rocsparse_mat_info info, rocsparse_solve_policy policy, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_ccsrilu0(rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz,
                   const rocsparse_mat_descr descr, rocsparse_float_complex *csr_val,
                   const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                   rocsparse_mat_info info, rocsparse_solve_policy policy, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_zcsrilu0(rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz,
                   const rocsparse_mat_descr descr, rocsparse_double_complex *csr_val,
                   const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                   rocsparse_mat_info info, rocsparse_solve_policy policy, void *temp_buffer);
/**@}*/

/** As rocsparse_csrsv_zero_pivot(), but solves that follow a factorisation do not hide its pivot.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrilu0_zero_pivot(rocsparse_handle handle,
                                                               rocsparse_mat_info info,
                                                               rocsparse_int *position);

/** Reports the first row with a zero pivot or one whose magnitude is at most the tolerance, or -1.
 *  Succeeds either way. Blocks. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrilu0_singular_pivot(rocsparse_handle handle,
                                                                   rocsparse_mat_info info,
                                                                   rocsparse_int *position);

/** Sets and gets that tolerance, which starts as 0. \p info has one, for csric0 too. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrilu0_set_tolerance(rocsparse_handle handle,
                                                                  rocsparse_mat_info info,
                                                                  double tolerance);
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrilu0_get_tolerance(rocsparse_handle handle,
                                                                  rocsparse_mat_info info,
                                                                  double *tolerance);
/**@}*/

/** Has later factorisations replace each pivot whose magnitude is at most \p boost_tol by
 *  \p boost_val, and report only missing ones. The setting holds for bsrilu0 too.
 *
 *  Host scalars are read now, and device scalars by each factorisation. Both may be null if
 *  \p enable_boost is 0. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrilu0_numeric_boost(rocsparse_handle handle,
                                                                   rocsparse_mat_info info,
                                                                   int enable_boost,
                                                                   const float *boost_tol,
                                                                   const float *boost_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrilu0_numeric_boost(rocsparse_handle handle,
                                                                   rocsparse_mat_info info,
                                                                   int enable_boost,
                                                                   const double *boost_tol,
                                                                   const double *boost_val);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_ccsrilu0_numeric_boost(rocsparse_handle handle, rocsparse_mat_info info, int enable_boost,
                                 const float *boost_tol, const rocsparse_float_complex *boost_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrilu0_numeric_boost(
    rocsparse_handle handle, rocsparse_mat_info info, int enable_boost, const double *boost_tol,
    const rocsparse_double_complex *boost_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dscsrilu0_numeric_boost(rocsparse_handle handle,
                                                                    rocsparse_mat_info info,
                                                                    int enable_boost,
                                                                    const double *boost_tol,
                                                                    const float *boost_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dccsrilu0_numeric_boost(
    rocsparse_handle handle, rocsparse_mat_info info, int enable_boost, const double *boost_tol,
    const rocsparse_float_complex *boost_val);
/**@}*/

/** Drops the csrilu0 analysis from \p info. Others stay usable. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrilu0_clear(rocsparse_handle handle,
                                                          rocsparse_mat_info info);

/** The size of the buffer. It is the same for bsrsv and bsric0. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrilu0_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const float *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrilu0_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const double *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrilu0_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const rocsparse_float_complex *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrilu0_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const rocsparse_double_complex *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, size_t *buffer_size);
/**@}*/

/** As rocsparse_scsrilu0_analysis(). */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrilu0_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const float *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrilu0_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const double *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrilu0_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const rocsparse_float_complex *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, rocsparse_analysis_policy analysis, rocsparse_solve_policy solve,
    void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrilu0_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const rocsparse_double_complex *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, rocsparse_analysis_policy analysis, rocsparse_solve_policy solve,
    void *temp_buffer);
/**@}*/

/** As rocsparse_scsrilu0(), for the scalar matrix whose pattern is the full blocks. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrilu0(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, float *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    rocsparse_solve_policy policy, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrilu0(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, double *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    rocsparse_solve_policy policy, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrilu0(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, rocsparse_float_complex *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, rocsparse_solve_policy policy, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrilu0(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, rocsparse_double_complex *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, rocsparse_solve_policy policy, void *temp_buffer);
/**@}*/

/** As rocsparse_csrilu0_zero_pivot(). The position is a block row. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsrilu0_zero_pivot(rocsparse_handle handle,
                                                               rocsparse_mat_info info,
                                                               rocsparse_int *position);

/** As rocsparse_scsrilu0_numeric_boost(). */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrilu0_numeric_boost(rocsparse_handle handle,
                                                                   rocsparse_mat_info info,
                                                                   int enable_boost,
                                                                   const float *boost_tol,
                                                                   const float *boost_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrilu0_numeric_boost(rocsparse_handle handle,
                                                                   rocsparse_mat_info info,
                                                                   int enable_boost,
                                                                   const double *boost_tol,
                                                                   const double *boost_val);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_cbsrilu0_numeric_boost(rocsparse_handle handle, rocsparse_mat_info info, int enable_boost,
                                 const float *boost_tol, const rocsparse_float_complex *boost_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrilu0_numeric_boost(
    rocsparse_handle handle, rocsparse_mat_info info, int enable_boost, const double *boost_tol,
    const rocsparse_double_complex *boost_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dsbsrilu0_numeric_boost(rocsparse_handle handle,
                                                                    rocsparse_mat_info info,
                                                                    int enable_boost,
                                                                    const double *boost_tol,
                                                                    const float *boost_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcbsrilu0_numeric_boost(
    rocsparse_handle handle, rocsparse_mat_info info, int enable_boost, const double *boost_tol,
    const rocsparse_float_complex *boost_val);
/**@}*/

/** Drops the bsrilu0 analysis from \p info. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsrilu0_clear(rocsparse_handle handle,
                                                          rocsparse_mat_info info);

#ifdef __cplusplus
}
#endif

#endif
