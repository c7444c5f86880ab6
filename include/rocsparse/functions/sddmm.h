/** \file
 *  \brief The product of two dense matrices, sampled at the entries of a sparse one. */
#ifndef ROCSPARSE_FUNCTIONS_SDDMM_H
#define ROCSPARSE_FUNCTIONS_SDDMM_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Gives the size of the buffer for rocsparse_sddmm(), which is never 0.
 *
 *  It depends on the shapes, orders and batch counts of A and B, so ask again when they change. It
 *  refuses the operands that the product would. Does not use the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] opA,opB op(A) and op(B), neither of which can conjugate.
 *  \param[in] alpha,beta The scalars, which are not read but must not be null.
 *  \param[in] mat_A,mat_B The dense factors, each in either order.
 *  \param[in] mat_C The sparse matrix, in any format.
 *  \param[in] compute_type The type of the arithmetic. docs/products.md lists the types that go
 *      together.
 *  \param[in] alg A hint.
 *  \param[out] buffer_size The bytes, on the host. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sddmm_buffer_size(
    rocsparse_handle handle, rocsparse_operation opA, rocsparse_operation opB, const void *alpha,
    rocsparse_const_dnmat_descr mat_A, rocsparse_const_dnmat_descr mat_B, const void *beta,
    rocsparse_spmat_descr mat_C, rocsparse_datatype compute_type, rocsparse_sddmm_alg alg,
    size_t *buffer_size);

/** Only checks its arguments, as rocsparse_sddmm() does: the product needs no analysis.
 *
 *  Does not wait, and can be captured in a graph.
 *
 *  \param[in] handle The handle.
 *  \param[in] opA,opB op(A) and op(B), neither of which can conjugate.
 *  \param[in] alpha,beta The scalars, which are not read but must not be null.
 *  \param[in] mat_A,mat_B The dense factors, each in either order.
 *  \param[in] mat_C The sparse matrix, in any format.
 *  \param[in] compute_type The type of the arithmetic. docs/products.md lists the types that go
 *      together.
 *  \param[in] alg A hint.
 *  \param[in] temp_buffer Not used, and may be null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sddmm_preprocess(
    rocsparse_handle handle, rocsparse_operation opA, rocsparse_operation opB, const void *alpha,
    rocsparse_const_dnmat_descr mat_A, rocsparse_const_dnmat_descr mat_B, const void *beta,
    rocsparse_spmat_descr mat_C, rocsparse_datatype compute_type, rocsparse_sddmm_alg alg,
    void *temp_buffer);

/** Sets each stored entry of C to that of alpha * op(A) * op(B) + beta * C. With beta = 0, C's
 *  values are not read.
 *
 *  C may be a batch, whose matrices share their offsets if the stride of those is 0. A and B then
 *  each have its count, or have a count of 1 and are shared.
 *
 *  Call rocsparse_sddmm_buffer_size() first; rocsparse_sddmm_preprocess() is optional.
 *
 *  Repeats bit for bit. Does not wait, and can be captured in a graph.
 *
 *  \param[in] handle The handle.
 *  \param[in] opA,opB op(A) and op(B), neither of which can conjugate.
 *  \param[in] alpha,beta The scalars, of the compute type, by pointer mode.
 *  \param[in] mat_A,mat_B The dense factors, each in either order.
 *  \param[in,out] mat_C The sparse matrix, in any format. Only its values change.
 *  \param[in] compute_type The type of the arithmetic. docs/products.md lists the types that go
 *      together.
 *  \param[in] alg A hint.
 *  \param[out] temp_buffer Scratch of the size that the query gave, on the device. With the default
 *      algorithm it may be null, and the handle's workspace is used.
 *  \retval rocsparse_status_invalid_size The shapes do not agree.
 *  \retval rocsparse_status_invalid_value The batch counts do not agree, or the values of C's
 *      matrices overlap.
 *  \retval rocsparse_status_not_implemented The types do not go together, a factor is conjugated, a
 *      side of C reaches 2^32 - 1, or op(A) has 2^28 columns or more. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sddmm(rocsparse_handle handle, rocsparse_operation opA,
                                                  rocsparse_operation opB, const void *alpha,
                                                  rocsparse_const_dnmat_descr mat_A,
                                                  rocsparse_const_dnmat_descr mat_B,
                                                  const void *beta, rocsparse_spmat_descr mat_C,
                                                  rocsparse_datatype compute_type,
                                                  rocsparse_sddmm_alg alg, void *temp_buffer);

#ifdef __cplusplus
}
#endif

#endif
