/** \file
 *  \brief The product of an ELL matrix and a vector. */
#ifndef ROCSPARSE_FUNCTIONS_ELLMV_H
#define ROCSPARSE_FUNCTIONS_ELLMV_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** y = alpha * op(A) * x + beta * y. With beta = 0, y is not read. A slot whose column is outside
 *  the matrix is skipped. \p descr must say general and sorted. Can be captured in a graph. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status
rocsparse_sellmv(rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m,
                 rocsparse_int n, const float *alpha, const rocsparse_mat_descr descr,
                 const float *ell_val, const rocsparse_int *ell_col_ind, rocsparse_int ell_width,
                 const float *x, const float *beta, float *y);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_dellmv(rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m,
                 rocsparse_int n, const double *alpha, const rocsparse_mat_descr descr,
                 const double *ell_val, const rocsparse_int *ell_col_ind, rocsparse_int ell_width,
                 const double *x, const double *beta, double *y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cellmv(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n,
    const rocsparse_float_complex *alpha, const rocsparse_mat_descr descr,
    const rocsparse_float_complex *ell_val, const rocsparse_int *ell_col_ind,
    rocsparse_int ell_width, const rocsparse_float_complex *x, const rocsparse_float_complex *beta,
    rocsparse_float_complex *y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zellmv(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n,
    const rocsparse_double_complex *alpha, const rocsparse_mat_descr descr,
    const rocsparse_double_complex *ell_val, const rocsparse_int *ell_col_ind,
    rocsparse_int ell_width, const rocsparse_double_complex *x,
    const rocsparse_double_complex *beta, rocsparse_double_complex *y);
/**@}*/

#ifdef __cplusplus
}
#endif

#endif
