/** \file
 *  \brief The generic product of a sparse and a dense matrix. */
#ifndef ROCSPARSE_FUNCTIONS_SPMM_H
#define ROCSPARSE_FUNCTIONS_SPMM_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Runs one stage of C = alpha * op(A) * op(B) + beta * C. With beta = 0, C is not read.
 *
 *  A is general, in any format; blocked ELL cannot be transposed. B and C each have either order.
 *  docs/products.md lists the value types. The batch counts of A, B and C are (1, k, k), (k, 1, k)
 *  or (k, k, k). The algorithm is a hint, but must be one of A's format.
 *
 *  The size stage writes \p buffer_size, which the others ignore. The size depends on the shapes
 *  and orders of B and C, so ask again when they change; with a null \p temp_buffer, the library
 *  allocates. The preprocess stage is optional, blocks, and keeps its plan in \p mat_A. The other
 *  two can be captured in a graph. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmm(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    const void *alpha, rocsparse_const_spmat_descr mat_A, rocsparse_const_dnmat_descr mat_B,
    const void *beta, const rocsparse_dnmat_descr mat_C, rocsparse_datatype compute_type,
    rocsparse_spmm_alg alg, rocsparse_spmm_stage stage, size_t *buffer_size, void *temp_buffer);

#ifdef __cplusplus
}
#endif

#endif
