/** \file
 *  \brief The product of a HYB matrix and a vector. */
#ifndef ROCSPARSE_FUNCTIONS_HYBMV_H
#define ROCSPARSE_FUNCTIONS_HYBMV_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** y = alpha * op(A) * x + beta * y. With beta = 0, y is not read. \p descr must say general and
 *  sorted, and have the base with which \p hyb was made. Can be captured in a graph. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_shybmv(rocsparse_handle handle,
                                                   rocsparse_operation trans, const float *alpha,
                                                   const rocsparse_mat_descr descr,
                                                   const rocsparse_hyb_mat hyb, const float *x,
                                                   const float *beta, float *y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dhybmv(rocsparse_handle handle,
                                                   rocsparse_operation trans, const double *alpha,
                                                   const rocsparse_mat_descr descr,
                                                   const rocsparse_hyb_mat hyb, const double *x,
                                                   const double *beta, double *y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_chybmv(
    rocsparse_handle handle, rocsparse_operation trans, const rocsparse_float_complex *alpha,
    const rocsparse_mat_descr descr, const rocsparse_hyb_mat hyb, const rocsparse_float_complex *x,
    const rocsparse_float_complex *beta, rocsparse_float_complex *y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zhybmv(
    rocsparse_handle handle, rocsparse_operation trans, const rocsparse_double_complex *alpha,
    const rocsparse_mat_descr descr, const rocsparse_hyb_mat hyb, const rocsparse_double_complex *x,
    const rocsparse_double_complex *beta, rocsparse_double_complex *y);
/**@}*/

#ifdef __cplusplus
}
#endif

#endif
