/** \file
 *  \brief The generic operations on a sparse vector x and a dense vector y.
 *
 *  x and y must have one value type, and y at least x's size. Indices have 32 or 64 bits. Every
 *  routine here can be captured in a graph. */
#ifndef ROCSPARSE_FUNCTIONS_GENERIC_VECTOR_H
#define ROCSPARSE_FUNCTIONS_GENERIC_VECTOR_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** y = alpha * x + beta * y. With beta = 0, y is not read. The vectors are of a floating type, as
 *  are the scalars; with f16_r or bf16_r vectors, the scalars are floats. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_axpby(rocsparse_handle handle, const void *alpha,
                                                  rocsparse_const_spvec_descr x, const void *beta,
                                                  rocsparse_dnvec_descr y);

/** Sets each entry of x to the element of y at its index. Takes every value type. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_gather(rocsparse_handle handle,
                                                   rocsparse_const_dnvec_descr y,
                                                   rocsparse_spvec_descr x);

/** Sets the elements of y at x's indices to x's entries. Takes every value type. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scatter(rocsparse_handle handle,
                                                    rocsparse_const_spvec_descr x,
                                                    rocsparse_dnvec_descr y);

/** As rocsparse_sroti(), for float or double, real or complex. \p s is not conjugated. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_rot(rocsparse_handle handle, const void *c,
                                                const void *s, rocsparse_spvec_descr x,
                                                rocsparse_dnvec_descr y);

/** The dot product of x, conjugated if \p trans says so, and y, as in rocsparse_sdoti().
 *
 *  \p result has the compute type: that of the vectors, f32_r for f16_r, bf16_r or i8_r vectors,
 *  or i32_r for i8_r. With a null \p temp_buffer, the call only writes \p buffer_size. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spvv(rocsparse_handle handle, rocsparse_operation trans,
                                                 rocsparse_const_spvec_descr x,
                                                 rocsparse_const_dnvec_descr y, void *result,
                                                 rocsparse_datatype compute_type,
                                                 size_t *buffer_size, void *temp_buffer);

#ifdef __cplusplus
}
#endif

#endif
