/** \file
 *  \brief The product of a HYB matrix and a vector. */
#ifndef ROCSPARSE_FUNCTIONS_HYBMV_H
#define ROCSPARSE_FUNCTIONS_HYBMV_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** y = alpha * op(A) * x + beta * y, for A in HYB. With beta = 0, y is not read.
 *
 *  Does not wait, and can be captured in a graph.
 *
 *  \param[in] handle The handle.
 *  \param[in] trans op(A).
 *  \param[in] alpha,beta The scalars, by pointer mode.
 *  \param[in] descr It must say general and sorted. The base is the one with which \p hyb was made.
 *  \param[in] hyb A, from rocsparse_dcsr2hyb().
 *  \param[in] x A value for each column of op(A), on the device.
 *  \param[in,out] y A value for each row of op(A), on the device.
 *  \retval rocsparse_status_not_implemented \p descr does not say general.
 *  \retval rocsparse_status_requires_sorted_storage \p descr says unsorted.
 *  \retval rocsparse_status_type_mismatch \p hyb holds another precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dhybmv(rocsparse_handle handle,
                                                   rocsparse_operation trans, const double *alpha,
                                                   const rocsparse_mat_descr descr,
                                                   const rocsparse_hyb_mat hyb, const double *x,
                                                   const double *beta, double *y);

/** rocsparse_dhybmv() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_shybmv(rocsparse_handle handle,
                                                   rocsparse_operation trans, const float *alpha,
                                                   const rocsparse_mat_descr descr,
                                                   const rocsparse_hyb_mat hyb, const float *x,
                                                   const float *beta, float *y);

/** rocsparse_dhybmv() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_chybmv(
    rocsparse_handle handle, rocsparse_operation trans, const rocsparse_float_complex *alpha,
    const rocsparse_mat_descr descr, const rocsparse_hyb_mat hyb, const rocsparse_float_complex *x,
    const rocsparse_float_complex *beta, rocsparse_float_complex *y);

/** rocsparse_dhybmv() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zhybmv(
    rocsparse_handle handle, rocsparse_operation trans, const rocsparse_double_complex *alpha,
    const rocsparse_mat_descr descr, const rocsparse_hyb_mat hyb, const rocsparse_double_complex *x,
    const rocsparse_double_complex *beta, rocsparse_double_complex *y);

#ifdef __cplusplus
}
#endif

#endif
