/** \file
 *  \brief The product of two dense matrices, sampled at the entries of a sparse one. */
#ifndef ROCSPARSE_FUNCTIONS_SDDMM_H
#define ROCSPARSE_FUNCTIONS_SDDMM_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The size of the buffer for rocsparse_sddmm(). */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sddmm_buffer_size(
    rocsparse_handle handle, rocsparse_operation opA, rocsparse_operation opB, const void *alpha,
    rocsparse_const_dnmat_descr mat_A, rocsparse_const_dnmat_descr mat_B, const void *beta,
    rocsparse_spmat_descr mat_C, rocsparse_datatype compute_type, rocsparse_sddmm_alg alg,
    size_t *buffer_size);

/** Only checks its arguments: the product needs no analysis. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sddmm_preprocess(
    rocsparse_handle handle, rocsparse_operation opA, rocsparse_operation opB, const void *alpha,
    rocsparse_const_dnmat_descr mat_A, rocsparse_const_dnmat_descr mat_B, const void *beta,
    rocsparse_spmat_descr mat_C, rocsparse_datatype compute_type, rocsparse_sddmm_alg alg,
    void *temp_buffer);

/** Sets each stored entry of C to that of alpha * op(A) * op(B) + beta * C. With beta = 0, C's
 *  values are not read.
 *
 *  C may have any format, and A and B either order; neither can be conjugated, and there are no
 *  batches. docs/products.md lists the value types. The algorithm is a hint. With the default one,
 *  \p temp_buffer may be null, and the library then allocates. Repeats bit for bit, and can be
 *  captured in a graph. */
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
