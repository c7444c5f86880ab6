/** \file
 *  \brief A sparse vector x, given as values and indices, with a dense vector y.
 *
 *  The indices may come in any order. Sums, dot products and gathers take repeated ones; in the
 *  routines that assign to y, they must differ. */
#ifndef ROCSPARSE_FUNCTIONS_LEVEL1_H
#define ROCSPARSE_FUNCTIONS_LEVEL1_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** y[x_ind[i]] += alpha * x_val[i], for each entry i.
 *
 *  Does not wait, and can be captured in a graph.
 *
 *  \param[in] handle The handle.
 *  \param[in] nnz The number of entries of x.
 *  \param[in] alpha The factor of x, by pointer mode.
 *  \param[in] x_val nnz values, on the device.
 *  \param[in] x_ind nnz indices into y, in any order, on the device. Repeated ones add up.
 *  \param[in,out] y The dense vector, on the device, long enough for every index.
 *  \param[in] idx_base Whether the indices count from 0 or from 1. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_daxpyi(rocsparse_handle handle, rocsparse_int nnz,
                                                   const double *alpha, const double *x_val,
                                                   const rocsparse_int *x_ind, double *y,
                                                   rocsparse_index_base idx_base);

/** rocsparse_daxpyi() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_saxpyi(rocsparse_handle handle, rocsparse_int nnz,
                                                   const float *alpha, const float *x_val,
                                                   const rocsparse_int *x_ind, float *y,
                                                   rocsparse_index_base idx_base);

/** rocsparse_daxpyi() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_caxpyi(rocsparse_handle handle, rocsparse_int nnz,
                                                   const rocsparse_float_complex *alpha,
                                                   const rocsparse_float_complex *x_val,
                                                   const rocsparse_int *x_ind,
                                                   rocsparse_float_complex *y,
                                                   rocsparse_index_base idx_base);

/** rocsparse_daxpyi() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zaxpyi(rocsparse_handle handle, rocsparse_int nnz,
                                                   const rocsparse_double_complex *alpha,
                                                   const rocsparse_double_complex *x_val,
                                                   const rocsparse_int *x_ind,
                                                   rocsparse_double_complex *y,
                                                   rocsparse_index_base idx_base);

/** The sum of x_val[i] * y[x_ind[i]], with the same bits on every run.
 *
 *  Waits for the stream in host pointer mode, unless it is being captured. Can be captured in a
 *  graph in either mode.
 *
 *  \param[in] handle The handle.
 *  \param[in] nnz The number of entries of x.
 *  \param[in] x_val nnz values, on the device.
 *  \param[in] x_ind nnz indices into y, in any order, on the device.
 *  \param[in] y The dense vector, on the device, long enough for every index.
 *  \param[out] result The sum, by pointer mode.
 *  \param[in] idx_base Whether the indices count from 0 or from 1. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ddoti(rocsparse_handle handle, rocsparse_int nnz,
                                                  const double *x_val, const rocsparse_int *x_ind,
                                                  const double *y, double *result,
                                                  rocsparse_index_base idx_base);

/** rocsparse_ddoti() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sdoti(rocsparse_handle handle, rocsparse_int nnz,
                                                  const float *x_val, const rocsparse_int *x_ind,
                                                  const float *y, float *result,
                                                  rocsparse_index_base idx_base);

/** rocsparse_ddoti() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_cdoti(rocsparse_handle handle, rocsparse_int nnz,
                                                  const rocsparse_float_complex *x_val,
                                                  const rocsparse_int *x_ind,
                                                  const rocsparse_float_complex *y,
                                                  rocsparse_float_complex *result,
                                                  rocsparse_index_base idx_base);

/** rocsparse_ddoti() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zdoti(rocsparse_handle handle, rocsparse_int nnz,
                                                  const rocsparse_double_complex *x_val,
                                                  const rocsparse_int *x_ind,
                                                  const rocsparse_double_complex *y,
                                                  rocsparse_double_complex *result,
                                                  rocsparse_index_base idx_base);

/** The sum of conj(x_val[i]) * y[x_ind[i]], with the same bits on every run.
 *
 *  Waits for the stream in host pointer mode, unless it is being captured. Can be captured in a
 *  graph in either mode.
 *
 *  \param[in] handle The handle.
 *  \param[in] nnz The number of entries of x.
 *  \param[in] x_val nnz values, on the device.
 *  \param[in] x_ind nnz indices into y, in any order, on the device.
 *  \param[in] y The dense vector, on the device, long enough for every index.
 *  \param[out] result The sum, by pointer mode.
 *  \param[in] idx_base Whether the indices count from 0 or from 1. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zdotci(rocsparse_handle handle, rocsparse_int nnz,
                                                   const rocsparse_double_complex *x_val,
                                                   const rocsparse_int *x_ind,
                                                   const rocsparse_double_complex *y,
                                                   rocsparse_double_complex *result,
                                                   rocsparse_index_base idx_base);

/** rocsparse_zdotci() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_cdotci(rocsparse_handle handle, rocsparse_int nnz,
                                                   const rocsparse_float_complex *x_val,
                                                   const rocsparse_int *x_ind,
                                                   const rocsparse_float_complex *y,
                                                   rocsparse_float_complex *result,
                                                   rocsparse_index_base idx_base);

/** x_val[i] = y[x_ind[i]], for each entry i.
 *
 *  Does not wait, and can be captured in a graph.
 *
 *  \param[in] handle The handle.
 *  \param[in] nnz The number of entries of x.
 *  \param[in] y The dense vector, on the device, long enough for every index.
 *  \param[out] x_val nnz values, on the device.
 *  \param[in] x_ind nnz indices into y, in any order, on the device.
 *  \param[in] idx_base Whether the indices count from 0 or from 1. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgthr(rocsparse_handle handle, rocsparse_int nnz,
                                                  const double *y, double *x_val,
                                                  const rocsparse_int *x_ind,
                                                  rocsparse_index_base idx_base);

/** rocsparse_dgthr() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgthr(rocsparse_handle handle, rocsparse_int nnz,
                                                  const float *y, float *x_val,
                                                  const rocsparse_int *x_ind,
                                                  rocsparse_index_base idx_base);

/** rocsparse_dgthr() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgthr(rocsparse_handle handle, rocsparse_int nnz,
                                                  const rocsparse_float_complex *y,
                                                  rocsparse_float_complex *x_val,
                                                  const rocsparse_int *x_ind,
                                                  rocsparse_index_base idx_base);

/** rocsparse_dgthr() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgthr(rocsparse_handle handle, rocsparse_int nnz,
                                                  const rocsparse_double_complex *y,
                                                  rocsparse_double_complex *x_val,
                                                  const rocsparse_int *x_ind,
                                                  rocsparse_index_base idx_base);

/** x_val[i] = y[x_ind[i]], and then y[x_ind[i]] = 0, for each entry i.
 *
 *  Does not wait, and can be captured in a graph.
 *
 *  \param[in] handle The handle.
 *  \param[in] nnz The number of entries of x.
 *  \param[in,out] y The dense vector, on the device, long enough for every index.
 *  \param[out] x_val nnz values, on the device.
 *  \param[in] x_ind nnz different indices into y, in any order, on the device.
 *  \param[in] idx_base Whether the indices count from 0 or from 1. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgthrz(rocsparse_handle handle, rocsparse_int nnz,
                                                   double *y, double *x_val,
                                                   const rocsparse_int *x_ind,
                                                   rocsparse_index_base idx_base);

/** rocsparse_dgthrz() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgthrz(rocsparse_handle handle, rocsparse_int nnz,
                                                   float *y, float *x_val,
                                                   const rocsparse_int *x_ind,
                                                   rocsparse_index_base idx_base);

/** rocsparse_dgthrz() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgthrz(rocsparse_handle handle, rocsparse_int nnz,
                                                   rocsparse_float_complex *y,
                                                   rocsparse_float_complex *x_val,
                                                   const rocsparse_int *x_ind,
                                                   rocsparse_index_base idx_base);

/** rocsparse_dgthrz() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgthrz(rocsparse_handle handle, rocsparse_int nnz,
                                                   rocsparse_double_complex *y,
                                                   rocsparse_double_complex *x_val,
                                                   const rocsparse_int *x_ind,
                                                   rocsparse_index_base idx_base);

/** Rotates each pair (x, y) = (x_val[i], y[x_ind[i]]) to (c * x + s * y, c * y - s * x).
 *
 *  Does not wait, and can be captured in a graph.
 *
 *  \param[in] handle The handle.
 *  \param[in] nnz The number of entries of x.
 *  \param[in,out] x_val nnz values, on the device.
 *  \param[in] x_ind nnz different indices into y, in any order, on the device.
 *  \param[in,out] y The dense vector, on the device, long enough for every index.
 *  \param[in] c,s The cosine and the sine, by pointer mode.
 *  \param[in] idx_base Whether the indices count from 0 or from 1. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_droti(rocsparse_handle handle, rocsparse_int nnz,
                                                  double *x_val, const rocsparse_int *x_ind,
                                                  double *y, const double *c, const double *s,
                                                  rocsparse_index_base idx_base);

/** rocsparse_droti() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sroti(rocsparse_handle handle, rocsparse_int nnz,
                                                  float *x_val, const rocsparse_int *x_ind,
                                                  float *y, const float *c, const float *s,
                                                  rocsparse_index_base idx_base);

/** y[x_ind[i]] = x_val[i], for each entry i. The rest of y is left alone.
 *
 *  Does not wait, and can be captured in a graph.
 *
 *  \param[in] handle The handle.
 *  \param[in] nnz The number of entries of x.
 *  \param[in] x_val nnz values, on the device.
 *  \param[in] x_ind nnz different indices into y, in any order, on the device.
 *  \param[in,out] y The dense vector, on the device, long enough for every index.
 *  \param[in] idx_base Whether the indices count from 0 or from 1. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dsctr(rocsparse_handle handle, rocsparse_int nnz,
                                                  const double *x_val, const rocsparse_int *x_ind,
                                                  double *y, rocsparse_index_base idx_base);

/** rocsparse_dsctr() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ssctr(rocsparse_handle handle, rocsparse_int nnz,
                                                  const float *x_val, const rocsparse_int *x_ind,
                                                  float *y, rocsparse_index_base idx_base);

/** rocsparse_dsctr() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csctr(rocsparse_handle handle, rocsparse_int nnz,
                                                  const rocsparse_float_complex *x_val,
                                                  const rocsparse_int *x_ind,
                                                  rocsparse_float_complex *y,
                                                  rocsparse_index_base idx_base);

/** rocsparse_dsctr() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zsctr(rocsparse_handle handle, rocsparse_int nnz,
                                                  const rocsparse_double_complex *x_val,
                                                  const rocsparse_int *x_ind,
                                                  rocsparse_double_complex *y,
                                                  rocsparse_index_base idx_base);

/** rocsparse_dsctr() for rocsparse_int values. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_isctr(rocsparse_handle handle, rocsparse_int nnz,
                                                  const rocsparse_int *x_val,
                                                  const rocsparse_int *x_ind, rocsparse_int *y,
                                                  rocsparse_index_base idx_base);

#ifdef __cplusplus
}
#endif

#endif
