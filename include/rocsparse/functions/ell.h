/** \file
 *  \brief Conversion between CSR and ELL. Both descriptors must say general and sorted. */
#ifndef ROCSPARSE_FUNCTIONS_ELL_H
#define ROCSPARSE_FUNCTIONS_ELL_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Finds the length of the longest row. \p ell_width follows the pointer mode. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csr2ell_width(rocsparse_handle handle, rocsparse_int m,
                                                          const rocsparse_mat_descr csr_descr,
                                                          const rocsparse_int *csr_row_ptr,
                                                          const rocsparse_mat_descr ell_descr,
                                                          rocsparse_int *ell_width);

/** Writes entry p of row i to slot p * m + i, for p below \p ell_width. Unused slots get the
 *  column -1 and the value 0. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status
rocsparse_scsr2ell(rocsparse_handle handle, rocsparse_int m, const rocsparse_mat_descr csr_descr,
                   const float *csr_val, const rocsparse_int *csr_row_ptr,
                   const rocsparse_int *csr_col_ind, const rocsparse_mat_descr ell_descr,
                   rocsparse_int ell_width, float *ell_val, rocsparse_int *ell_col_ind);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_dcsr2ell(rocsparse_handle handle, rocsparse_int m, const rocsparse_mat_descr csr_descr,
                   const double *csr_val, const rocsparse_int *csr_row_ptr,
                   const rocsparse_int *csr_col_ind, const rocsparse_mat_descr ell_descr,
                   rocsparse_int ell_width, double *ell_val, rocsparse_int *ell_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsr2ell(
    rocsparse_handle handle, rocsparse_int m, const rocsparse_mat_descr csr_descr,
    const rocsparse_float_complex *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, const rocsparse_mat_descr ell_descr, rocsparse_int ell_width,
    rocsparse_float_complex *ell_val, rocsparse_int *ell_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsr2ell(
    rocsparse_handle handle, rocsparse_int m, const rocsparse_mat_descr csr_descr,
    const rocsparse_double_complex *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, const rocsparse_mat_descr ell_descr, rocsparse_int ell_width,
    rocsparse_double_complex *ell_val, rocsparse_int *ell_col_ind);
/**@}*/

/** Writes the offsets of the CSR matrix, and counts the slots whose column is inside the matrix.
 *  \p csr_nnz follows the pointer mode. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ell2csr_nnz(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr ell_descr,
    rocsparse_int ell_width, const rocsparse_int *ell_col_ind, const rocsparse_mat_descr csr_descr,
    rocsparse_int *csr_row_ptr, rocsparse_int *csr_nnz);

/** Writes the columns and values, given the offsets from rocsparse_ell2csr_nnz(). */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_sell2csr(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr ell_descr,
    rocsparse_int ell_width, const float *ell_val, const rocsparse_int *ell_col_ind,
    const rocsparse_mat_descr csr_descr, float *csr_val, const rocsparse_int *csr_row_ptr,
    rocsparse_int *csr_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dell2csr(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr ell_descr,
    rocsparse_int ell_width, const double *ell_val, const rocsparse_int *ell_col_ind,
    const rocsparse_mat_descr csr_descr, double *csr_val, const rocsparse_int *csr_row_ptr,
    rocsparse_int *csr_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cell2csr(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr ell_descr,
    rocsparse_int ell_width, const rocsparse_float_complex *ell_val,
    const rocsparse_int *ell_col_ind, const rocsparse_mat_descr csr_descr,
    rocsparse_float_complex *csr_val, const rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_zell2csr(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                   const rocsparse_mat_descr ell_descr, rocsparse_int ell_width,
                   const rocsparse_double_complex *ell_val, const rocsparse_int *ell_col_ind,
                   const rocsparse_mat_descr csr_descr, rocsparse_double_complex *csr_val,
                   const rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind);
/**@}*/

#ifdef __cplusplus
}
#endif

#endif
