/** \file
 *  \brief The generic product of sparse matrices. */
#ifndef ROCSPARSE_FUNCTIONS_SPGEMM_H
#define ROCSPARSE_FUNCTIONS_SPGEMM_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Runs one stage of C = alpha * op(A) * op(B) + beta * D, by the rules of csrgemm.h, except that
 * the factors may be transposed, and all four descriptors must exist.
 *
 *  The matrices are all CSR, all CSC, or all BSR with the same square blocks. They have one type of
 *  index; each may have its own type of offset.
 *
 *  1. The buffer_size stage writes \p buffer_size. Does not use the stream.
 *  2. The nnz stage writes C's offsets and stores their total in C. Waits for the stream.
 *  3. After attaching C's other arrays, run the compute stage, or the symbolic stage and then the
 *     numeric one as often as the values change. Waits for the stream only if an array of C is
 *     null.
 *
 *  \param[in] handle The handle.
 *  \param[in] trans_A,trans_B The operations. Each stage copies a transposed factor to the handle's
 *      workspace.
 *  \param[in] alpha,beta The scalars, of the compute type, by pointer mode. A null one removes its
 *      term, but not both may be null.
 *  \param[in] A,B The factors. Their rows may be unsorted.
 *  \param[in] D The matrix to add. One with no entries is left out, whatever its shape.
 *  \param[in,out] C The result, whose rows are sorted. It needs its array of offsets from the nnz
 *      stage on.
 *  \param[in] compute_type The floating type that all the matrices have.
 *  \param[in] alg A hint.
 *  \param[in] stage The stage to run.
 *  \param[out] buffer_size The bytes of the buffer, on the host. The later stages ignore it.
 *  \param[out] temp_buffer Scratch of that size, on the device, or null to use the handle's
 *      workspace.
 *  \retval rocsparse_status_invalid_size The shapes or the blocks' sizes do not agree, or the total
 *      does not fit C's offsets.
 *  \retval rocsparse_status_invalid_value The nnz stage finds an index out of range, or broken
 *      offsets.
 *  \retval rocsparse_status_not_implemented The formats, value types or block directions differ or
 *      are not supported, or a matrix is a batch or not general.
 *  \retval rocsparse_status_type_mismatch The matrices have different types of index. */
ROCSPARSE_EXPORT rocsparse_status
rocsparse_spgemm(rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
                 const void *alpha, rocsparse_const_spmat_descr A, rocsparse_const_spmat_descr B,
                 const void *beta, rocsparse_const_spmat_descr D, rocsparse_spmat_descr C,
                 rocsparse_datatype compute_type, rocsparse_spgemm_alg alg,
                 rocsparse_spgemm_stage stage, size_t *buffer_size, void *temp_buffer);

#ifdef __cplusplus
}
#endif

#endif
