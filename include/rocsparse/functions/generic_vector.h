/** \file
 *  \brief The generic operations on a sparse vector x and a dense vector y.
 *
 *  x and y must have one value type, and y at least x's size. Indices have 32 or 64 bits. They may
 *  come in any order, and may repeat, except in rocsparse_scatter() and rocsparse_rot(). */
#ifndef ROCSPARSE_FUNCTIONS_GENERIC_VECTOR_H
#define ROCSPARSE_FUNCTIONS_GENERIC_VECTOR_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** y = alpha * x + beta * y, for a sparse x. With beta = 0, y is not read.
 *
 *  Does not wait, and can be captured in a graph.
 *
 *  \param[in] handle The handle.
 *  \param[in] alpha,beta The scalars, by pointer mode. They have the vectors' type, or are floats
 *      if that is f16_r or bf16_r.
 *  \param[in] x The sparse vector, with 32- or 64-bit indices.
 *  \param[in,out] y The dense vector, of x's value type.
 *  \retval rocsparse_status_invalid_size y is shorter than x.
 *  \retval rocsparse_status_not_implemented The vectors' types differ, or are not floating ones. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_axpby(rocsparse_handle handle, const void *alpha,
                                                  rocsparse_const_spvec_descr x, const void *beta,
                                                  rocsparse_dnvec_descr y);

/** Sets each entry of x to the element of y at its index. Takes every value type.
 *
 *  Does not wait, and can be captured in a graph.
 *
 *  \param[in] handle The handle.
 *  \param[in] y The dense vector, of x's value type.
 *  \param[in,out] x The sparse vector, whose 32- or 64-bit indices are read and whose values are
 *      written.
 *  \retval rocsparse_status_invalid_size y is shorter than x.
 *  \retval rocsparse_status_not_implemented The vectors' types differ. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_gather(rocsparse_handle handle,
                                                   rocsparse_const_dnvec_descr y,
                                                   rocsparse_spvec_descr x);

/** Sets the elements of y at x's indices to x's entries. Takes every value type.
 *
 *  Does not wait, and can be captured in a graph.
 *
 *  \param[in] handle The handle.
 *  \param[in] x The sparse vector, with 32- or 64-bit indices.
 *  \param[in,out] y The dense vector, of x's value type.
 *  \retval rocsparse_status_invalid_size y is shorter than x.
 *  \retval rocsparse_status_not_implemented The vectors' types differ. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scatter(rocsparse_handle handle,
                                                    rocsparse_const_spvec_descr x,
                                                    rocsparse_dnvec_descr y);

/** Rotates each entry of x and the element of y at its index to (c * x + s * y, c * y - s * x).
 *
 *  Does not wait, and can be captured in a graph.
 *
 *  \param[in] handle The handle.
 *  \param[in] c,s The cosine and the sine, of the vectors' type, by pointer mode. \p s is not
 *      conjugated.
 *  \param[in,out] x The sparse vector, with 32- or 64-bit indices.
 *  \param[in,out] y The dense vector, of x's value type.
 *  \retval rocsparse_status_invalid_size y is shorter than x.
 *  \retval rocsparse_status_not_implemented The vectors' types differ, or are not float or double,
 *      real or complex. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_rot(rocsparse_handle handle, const void *c,
                                                const void *s, rocsparse_spvec_descr x,
                                                rocsparse_dnvec_descr y);

/** The dot product of op(x) and y, with the same bits on every run.
 *
 *  1. With a null \p temp_buffer, the call only writes \p buffer_size. Does not use the stream.
 *  2. With a buffer of that size, it writes \p result. Waits for the stream in host pointer mode,
 *     unless it is being captured. Can be captured in a graph in either mode.
 *
 *  \param[in] handle The handle.
 *  \param[in] trans rocsparse_operation_conjugate_transpose conjugates x; the others leave it
 *      alone.
 *  \param[in] x The sparse vector, with 32- or 64-bit indices.
 *  \param[in] y The dense vector, of x's value type.
 *  \param[out] result One value of the compute type, by pointer mode. The size query needs the
 *      pointer too.
 *  \param[in] compute_type That of the vectors, f32_r for f16_r, bf16_r or i8_r vectors, or i32_r
 *      for i8_r.
 *  \param[out] buffer_size The bytes of the buffer, on the host. Ignored beside a buffer.
 *  \param[out] temp_buffer Scratch on the device, or null to ask for its size.
 *  \retval rocsparse_status_invalid_size y is shorter than x.
 *  \retval rocsparse_status_not_implemented The types do not go together. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spvv(rocsparse_handle handle, rocsparse_operation trans,
                                                 rocsparse_const_spvec_descr x,
                                                 rocsparse_const_dnvec_descr y, void *result,
                                                 rocsparse_datatype compute_type,
                                                 size_t *buffer_size, void *temp_buffer);

#ifdef __cplusplus
}
#endif

#endif
