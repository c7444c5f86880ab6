/** \file
 *  \brief Tridiagonal and pentadiagonal systems.
 *
 *  Each diagonal has m elements, aligned by row: row i is
 *  ds[i] x[i-2] + dl[i] x[i-1] + d[i] x[i] + du[i] x[i+1] + dw[i] x[i+2]. Elements that fall
 * outside the matrix are ignored. m is at least 2, or 3 for gpsv. The solution overwrites the
 * right-hand side, and the diagonals stay as they were. A singular system is not reported: its
 * solution holds infinities or NaNs. No routine blocks, and all can be captured. Size queries read
 * no array. */
#ifndef ROCSPARSE_FUNCTIONS_BANDED_H
#define ROCSPARSE_FUNCTIONS_BANDED_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The bytes of buffer that gtsv needs. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgtsv_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const float *dl, const float *d,
    const float *du, const float *B, rocsparse_int ldb, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgtsv_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const double *dl, const double *d,
    const double *du, const double *B, rocsparse_int ldb, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgtsv_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_float_complex *dl,
    const rocsparse_float_complex *d, const rocsparse_float_complex *du,
    const rocsparse_float_complex *B, rocsparse_int ldb, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgtsv_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_double_complex *dl,
    const rocsparse_double_complex *d, const rocsparse_double_complex *du,
    const rocsparse_double_complex *B, rocsparse_int ldb, size_t *buffer_size);
/**@}*/

/** Solves one tridiagonal system with partial pivoting, for the \p n columns of \p B. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgtsv(rocsparse_handle handle, rocsparse_int m,
                                                  rocsparse_int n, const float *dl, const float *d,
                                                  const float *du, float *B, rocsparse_int ldb,
                                                  void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgtsv(rocsparse_handle handle, rocsparse_int m,
                                                  rocsparse_int n, const double *dl,
                                                  const double *d, const double *du, double *B,
                                                  rocsparse_int ldb, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgtsv(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_float_complex *dl,
    const rocsparse_float_complex *d, const rocsparse_float_complex *du, rocsparse_float_complex *B,
    rocsparse_int ldb, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgtsv(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_double_complex *dl,
    const rocsparse_double_complex *d, const rocsparse_double_complex *du,
    rocsparse_double_complex *B, rocsparse_int ldb, void *temp_buffer);
/**@}*/

/** The bytes of buffer that gtsv_no_pivot needs. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgtsv_no_pivot_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const float *dl, const float *d,
    const float *du, const float *B, rocsparse_int ldb, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgtsv_no_pivot_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const double *dl, const double *d,
    const double *du, const double *B, rocsparse_int ldb, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgtsv_no_pivot_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_float_complex *dl,
    const rocsparse_float_complex *d, const rocsparse_float_complex *du,
    const rocsparse_float_complex *B, rocsparse_int ldb, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgtsv_no_pivot_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_double_complex *dl,
    const rocsparse_double_complex *d, const rocsparse_double_complex *du,
    const rocsparse_double_complex *B, rocsparse_int ldb, size_t *buffer_size);
/**@}*/

/** Like gtsv, for a matrix that needs no pivoting, such as a diagonally dominant or a positive
 *  definite one. The buffer may be null up to m = 512. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgtsv_no_pivot(rocsparse_handle handle, rocsparse_int m,
                                                           rocsparse_int n, const float *dl,
                                                           const float *d, const float *du,
                                                           float *B, rocsparse_int ldb,
                                                           void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgtsv_no_pivot(rocsparse_handle handle, rocsparse_int m,
                                                           rocsparse_int n, const double *dl,
                                                           const double *d, const double *du,
                                                           double *B, rocsparse_int ldb,
                                                           void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgtsv_no_pivot(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_float_complex *dl,
    const rocsparse_float_complex *d, const rocsparse_float_complex *du, rocsparse_float_complex *B,
    rocsparse_int ldb, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgtsv_no_pivot(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_double_complex *dl,
    const rocsparse_double_complex *d, const rocsparse_double_complex *du,
    rocsparse_double_complex *B, rocsparse_int ldb, void *temp_buffer);
/**@}*/

/** The bytes of buffer that gtsv_no_pivot_strided_batch needs. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgtsv_no_pivot_strided_batch_buffer_size(
    rocsparse_handle handle, rocsparse_int m, const float *dl, const float *d, const float *du,
    const float *x, rocsparse_int batch_count, rocsparse_int batch_stride, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgtsv_no_pivot_strided_batch_buffer_size(
    rocsparse_handle handle, rocsparse_int m, const double *dl, const double *d, const double *du,
    const double *x, rocsparse_int batch_count, rocsparse_int batch_stride, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgtsv_no_pivot_strided_batch_buffer_size(
    rocsparse_handle handle, rocsparse_int m, const rocsparse_float_complex *dl,
    const rocsparse_float_complex *d, const rocsparse_float_complex *du,
    const rocsparse_float_complex *x, rocsparse_int batch_count, rocsparse_int batch_stride,
    size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgtsv_no_pivot_strided_batch_buffer_size(
    rocsparse_handle handle, rocsparse_int m, const rocsparse_double_complex *dl,
    const rocsparse_double_complex *d, const rocsparse_double_complex *du,
    const rocsparse_double_complex *x, rocsparse_int batch_count, rocsparse_int batch_stride,
    size_t *buffer_size);
/**@}*/

/** Solves tridiagonal systems that need no pivoting. Row i of system b is at
 *  b * batch_stride + i in every array. The buffer may be null up to m = 512. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgtsv_no_pivot_strided_batch(
    rocsparse_handle handle, rocsparse_int m, const float *dl, const float *d, const float *du,
    float *x, rocsparse_int batch_count, rocsparse_int batch_stride, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgtsv_no_pivot_strided_batch(
    rocsparse_handle handle, rocsparse_int m, const double *dl, const double *d, const double *du,
    double *x, rocsparse_int batch_count, rocsparse_int batch_stride, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgtsv_no_pivot_strided_batch(
    rocsparse_handle handle, rocsparse_int m, const rocsparse_float_complex *dl,
    const rocsparse_float_complex *d, const rocsparse_float_complex *du, rocsparse_float_complex *x,
    rocsparse_int batch_count, rocsparse_int batch_stride, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgtsv_no_pivot_strided_batch(
    rocsparse_handle handle, rocsparse_int m, const rocsparse_double_complex *dl,
    const rocsparse_double_complex *d, const rocsparse_double_complex *du,
    rocsparse_double_complex *x, rocsparse_int batch_count, rocsparse_int batch_stride,
    void *temp_buffer);
/**@}*/

/** The bytes of buffer that gtsv_interleaved_batch needs. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgtsv_interleaved_batch_buffer_size(
    rocsparse_handle handle, rocsparse_gtsv_interleaved_alg alg, rocsparse_int m, const float *dl,
    const float *d, const float *du, const float *x, rocsparse_int batch_count,
    rocsparse_int batch_stride, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgtsv_interleaved_batch_buffer_size(
    rocsparse_handle handle, rocsparse_gtsv_interleaved_alg alg, rocsparse_int m, const double *dl,
    const double *d, const double *du, const double *x, rocsparse_int batch_count,
    rocsparse_int batch_stride, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgtsv_interleaved_batch_buffer_size(
    rocsparse_handle handle, rocsparse_gtsv_interleaved_alg alg, rocsparse_int m,
    const rocsparse_float_complex *dl, const rocsparse_float_complex *d,
    const rocsparse_float_complex *du, const rocsparse_float_complex *x, rocsparse_int batch_count,
    rocsparse_int batch_stride, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgtsv_interleaved_batch_buffer_size(
    rocsparse_handle handle, rocsparse_gtsv_interleaved_alg alg, rocsparse_int m,
    const rocsparse_double_complex *dl, const rocsparse_double_complex *d,
    const rocsparse_double_complex *du, const rocsparse_double_complex *x,
    rocsparse_int batch_count, rocsparse_int batch_stride, size_t *buffer_size);
/**@}*/

/** Solves tridiagonal systems. Row i of system b is at i * batch_stride + b in every array.
 *  The Thomas algorithm is for systems that need no pivoting; all the others pivot. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgtsv_interleaved_batch(
    rocsparse_handle handle, rocsparse_gtsv_interleaved_alg alg, rocsparse_int m, float *dl,
    float *d, float *du, float *x, rocsparse_int batch_count, rocsparse_int batch_stride,
    void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgtsv_interleaved_batch(
    rocsparse_handle handle, rocsparse_gtsv_interleaved_alg alg, rocsparse_int m, double *dl,
    double *d, double *du, double *x, rocsparse_int batch_count, rocsparse_int batch_stride,
    void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgtsv_interleaved_batch(
    rocsparse_handle handle, rocsparse_gtsv_interleaved_alg alg, rocsparse_int m,
    rocsparse_float_complex *dl, rocsparse_float_complex *d, rocsparse_float_complex *du,
    rocsparse_float_complex *x, rocsparse_int batch_count, rocsparse_int batch_stride,
    void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgtsv_interleaved_batch(
    rocsparse_handle handle, rocsparse_gtsv_interleaved_alg alg, rocsparse_int m,
    rocsparse_double_complex *dl, rocsparse_double_complex *d, rocsparse_double_complex *du,
    rocsparse_double_complex *x, rocsparse_int batch_count, rocsparse_int batch_stride,
    void *temp_buffer);
/**@}*/

/** The bytes of buffer that gpsv_interleaved_batch needs. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgpsv_interleaved_batch_buffer_size(
    rocsparse_handle handle, rocsparse_gpsv_interleaved_alg alg, rocsparse_int m, const float *ds,
    const float *dl, const float *d, const float *du, const float *dw, const float *x,
    rocsparse_int batch_count, rocsparse_int batch_stride, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgpsv_interleaved_batch_buffer_size(
    rocsparse_handle handle, rocsparse_gpsv_interleaved_alg alg, rocsparse_int m, const double *ds,
    const double *dl, const double *d, const double *du, const double *dw, const double *x,
    rocsparse_int batch_count, rocsparse_int batch_stride, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgpsv_interleaved_batch_buffer_size(
    rocsparse_handle handle, rocsparse_gpsv_interleaved_alg alg, rocsparse_int m,
    const rocsparse_float_complex *ds, const rocsparse_float_complex *dl,
    const rocsparse_float_complex *d, const rocsparse_float_complex *du,
    const rocsparse_float_complex *dw, const rocsparse_float_complex *x, rocsparse_int batch_count,
    rocsparse_int batch_stride, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgpsv_interleaved_batch_buffer_size(
    rocsparse_handle handle, rocsparse_gpsv_interleaved_alg alg, rocsparse_int m,
    const rocsparse_double_complex *ds, const rocsparse_double_complex *dl,
    const rocsparse_double_complex *d, const rocsparse_double_complex *du,
    const rocsparse_double_complex *dw, const rocsparse_double_complex *x,
    rocsparse_int batch_count, rocsparse_int batch_stride, size_t *buffer_size);
/**@}*/

/** Solves pentadiagonal systems with partial pivoting. Row i of system b is at
 *  i * batch_stride + b in every array. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgpsv_interleaved_batch(
    rocsparse_handle handle, rocsparse_gpsv_interleaved_alg alg, rocsparse_int m, float *ds,
    float *dl, float *d, float *du, float *dw, float *x, rocsparse_int batch_count,
    rocsparse_int batch_stride, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgpsv_interleaved_batch(
    rocsparse_handle handle, rocsparse_gpsv_interleaved_alg alg, rocsparse_int m, double *ds,
    double *dl, double *d, double *du, double *dw, double *x, rocsparse_int batch_count,
    rocsparse_int batch_stride, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgpsv_interleaved_batch(
    rocsparse_handle handle, rocsparse_gpsv_interleaved_alg alg, rocsparse_int m,
    rocsparse_float_complex *ds, rocsparse_float_complex *dl, rocsparse_float_complex *d,
    rocsparse_float_complex *du, rocsparse_float_complex *dw, rocsparse_float_complex *x,
    rocsparse_int batch_count, rocsparse_int batch_stride, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgpsv_interleaved_batch(
    rocsparse_handle handle, rocsparse_gpsv_interleaved_alg alg, rocsparse_int m,
    rocsparse_double_complex *ds, rocsparse_double_complex *dl, rocsparse_double_complex *d,
    rocsparse_double_complex *du, rocsparse_double_complex *dw, rocsparse_double_complex *x,
    rocsparse_int batch_count, rocsparse_int batch_stride, void *temp_buffer);
/**@}*/

#ifdef __cplusplus
}
#endif

#endif
