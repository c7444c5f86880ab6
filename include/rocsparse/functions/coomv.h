/** \file
 *  \brief The product of a COO matrix and a vector. */
#ifndef ROCSPARSE_FUNCTIONS_COOMV_H
#define ROCSPARSE_FUNCTIONS_COOMV_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** y = alpha * op(A) * x + beta * y. With beta = 0, y is not read. The entries may come in any
 *  order, and \p descr must say general. Can be captured in a graph. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_scoomv(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n,
    rocsparse_int nnz, const float *alpha, const rocsparse_mat_descr descr, const float *coo_val,
    const rocsparse_int *coo_row_ind, const rocsparse_int *coo_col_ind, const float *x,
    const float *beta, float *y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcoomv(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n,
    rocsparse_int nnz, const double *alpha, const rocsparse_mat_descr descr, const double *coo_val,
    const rocsparse_int *coo_row_ind, const rocsparse_int *coo_col_ind, const double *x,
    const double *beta, double *y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccoomv(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n,
    rocsparse_int nnz, const rocsparse_float_complex *alpha, const rocsparse_mat_descr descr,
    const rocsparse_float_complex *coo_val, const rocsparse_int *coo_row_ind,
    const rocsparse_int *coo_col_ind, const rocsparse_float_complex *x,
    const rocsparse_float_complex *beta, rocsparse_float_complex *y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcoomv(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n,
    rocsparse_int nnz, const rocsparse_double_complex *alpha, const rocsparse_mat_descr descr,
    const rocsparse_double_complex *coo_val, const rocsparse_int *coo_row_ind,
    const rocsparse_int *coo_col_ind, const rocsparse_double_complex *x,
    const rocsparse_double_complex *beta, rocsparse_double_complex *y);
/**@}*/

#ifdef __cplusplus
}
#endif

#endif
