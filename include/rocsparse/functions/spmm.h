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
 *  1. The buffer_size stage writes \p buffer_size, which is never 0. It depends on the shapes and
 *     orders of B and C, so ask again when they change. Does not use the stream.
 *  2. The preprocess stage is optional, and keeps a plan in \p mat_A. Products stay right
 *     after the pattern is rewritten in place, but may be slow until it is repeated. Waits for the
 *     stream.
 *  3. The compute stage writes C. Does not wait, and can be captured in a graph.
 *
 *  The batch counts of A, B and C are (1, k, k), (k, 1, k) or (k, k, k). Threads may share \p mat_A
 *  as in rocsparse_spmv().
 *
 *  \param[in] handle The handle.
 *  \param[in] trans_A,trans_B op(A) and op(B). Blocked ELL cannot be transposed.
 *  \param[in] alpha,beta The scalars, of the compute type, by pointer mode.
 *  \param[in] mat_A The sparse matrix: general, in any format.
 *  \param[in] mat_B The dense factor, in either order.
 *  \param[in,out] mat_C The dense result, in either order.
 *  \param[in] compute_type The type of the arithmetic. docs/products.md lists the types that go
 *      together.
 *  \param[in] alg A hint, which must be the default or one of A's format.
 *  \param[in] stage The stage to run.
 *  \param[out] buffer_size The bytes of the buffer, on the host. The later stages ignore it.
 *  \param[out] temp_buffer Scratch of that size, on the device, or null to use the handle's
 *      workspace.
 *  \retval rocsparse_status_invalid_size The shapes do not agree.
 *  \retval rocsparse_status_invalid_value The batch counts do not agree, \p alg belongs to
 *      another format, or the preprocess stage finds broken offsets in CSR or CSC, or an index out
 *      of range in COO.
 *  \retval rocsparse_status_not_implemented The types do not go together, or A is not general, or
 *      is transposed blocked ELL. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmm(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    const void *alpha, rocsparse_const_spmat_descr mat_A, rocsparse_const_dnmat_descr mat_B,
    const void *beta, const rocsparse_dnmat_descr mat_C, rocsparse_datatype compute_type,
    rocsparse_spmm_alg alg, rocsparse_spmm_stage stage, size_t *buffer_size, void *temp_buffer);

#ifdef __cplusplus
}
#endif

#endif
