/** \file
 *  \brief The generic triangular solves that keep their plans in the matrix.
 *
 *  A's fill mode and diagonal type pick the triangle, as in csrsv.h. Its entries may be in any
 *  order, and duplicates add up. A zero or missing diagonal entry gives a result that is not
 *  finite. A, the dense operands and the compute type have one type: float or double, real or
 *  complex. The result may overwrite the right-hand side. Analysis is required. The buffer holds
 *  nothing between calls; if it is null, the handle's workspace stands in.
 *
 *  The exact solves take batches. The result's count is the batch's. A and the right-hand side each
 *  have that count, or are shared through a count of 1 or a stride of 0. All matrices have the
 *  indices of the first, so A's last stride applies to its values alone, and counts values even
 *  with blocks.
 *
 *  Threads that share a matrix's descriptor take turns. A handle waits for the device when it is
 *  the first to use another's plan, or replaces one that another has used. */
#ifndef ROCSPARSE_FUNCTIONS_SPSV_H
#define ROCSPARSE_FUNCTIONS_SPSV_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Runs one stage of solving op(A) * y = alpha * x for a triangle of A.
 *
 *  1. The size stage sets \p buffer_size.
 *  2. The preprocess stage analyses the pattern. It keeps its plan in \p mat, one for each
 *     triangle, plain and transposed.
 *  3. The compute stage solves, as often as needed.
 *
 *  The size stage does not use the stream. The preprocess stage waits for the stream. The compute
 *  stage does not wait, and can be captured in a graph; but if it finds only the plan of another
 *  triangle, operation, set of arrays or smaller batch, it may analyse first, and waits.
 *
 *  \param[in] handle The handle.
 *  \param[in] trans The operation on A.
 *  \param[in] alpha A scalar of the compute type, by pointer mode. No stage takes a null one.
 *  \param[in,out] mat The matrix A, which keeps the plan. Square, general or triangular, in CSR,
 *      CSC, COO, COO AoS, ELL or BSR with square blocks. Its fill mode and diagonal type pick the
 *      triangle.
 *  \param[in] x The right-hand side, with an element for each row of A.
 *  \param[out] y The solution, with an element for each row of A. It may be \p x.
 *  \param[in] compute_type The type of A and of the dense operands: float or double, real or
 *      complex.
 *  \param[in] alg A hint, which has no effect.
 *  \param[in] stage The stage to run.
 *  \param[out] buffer_size Bytes of buffer, on the host. Only the size stage uses it.
 *  \param[out] temp_buffer Device scratch of that size, or null for the handle's workspace.
 *  \retval rocsparse_status_invalid_pointer The compute stage comes before any analysis.
 *  \retval rocsparse_status_not_implemented A has another format or matrix type, the batch counts
 *      do not fit, or the types differ.
 *  \retval rocsparse_status_invalid_size A is not square, a dense operand's size does not suit it,
 *      or the members of a batch overlap.
 *  \retval rocsparse_status_invalid_value An offset or an index is out of range, or the offsets
 *      descend. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spsv(rocsparse_handle handle, rocsparse_operation trans,
                                                 const void *alpha, rocsparse_const_spmat_descr mat,
                                                 rocsparse_const_dnvec_descr x,
                                                 const rocsparse_dnvec_descr y,
                                                 rocsparse_datatype compute_type,
                                                 rocsparse_spsv_alg alg, rocsparse_spsv_stage stage,
                                                 size_t *buffer_size, void *temp_buffer);

/** Runs one stage of solving op(A) * C = alpha * op(B) for a triangle of A.
 *
 *  1. The size stage sets \p buffer_size.
 *  2. The preprocess stage analyses the pattern. It keeps its plan in \p matA, one for each
 *     triangle, plain and transposed.
 *  3. The compute stage solves, as often as needed.
 *
 *  The size stage does not use the stream. The preprocess stage waits for the stream. The compute
 *  stage does not wait, and can be captured in a graph; but if it finds only the plan of another
 *  triangle, operation, set of arrays or smaller batch, it may analyse first, and waits.
 *
 *  \param[in] handle The handle.
 *  \param[in] trans_A,trans_B The operations on A and on B.
 *  \param[in] alpha A scalar of the compute type, by pointer mode. No stage takes a null one.
 *  \param[in,out] matA The matrix A, which keeps the plan. Square, general or triangular, in CSR,
 *      CSC, COO, COO AoS, ELL or BSR with square blocks. Its fill mode and diagonal type pick the
 *      triangle.
 *  \param[in] matB The right-hand sides B, in either order. op(B) has the shape of C.
 *  \param[out] matC The solution C, in either order, with a row for each row of A. It may overwrite
 *      B.
 *  \param[in] compute_type The type of A and of the dense operands: float or double, real or
 *      complex.
 *  \param[in] alg A hint, which has no effect.
 *  \param[in] stage The stage to run.
 *  \param[out] buffer_size Bytes of buffer, on the host. Only the size stage uses it.
 *  \param[out] temp_buffer Device scratch of that size, or null for the handle's workspace.
 *  \retval rocsparse_status_invalid_pointer The compute stage comes before any analysis.
 *  \retval rocsparse_status_not_implemented A has another format or matrix type, the batch counts
 *      do not fit, or the types differ.
 *  \retval rocsparse_status_invalid_size A is not square, a dense operand's size does not suit it,
 *      or the members of a batch overlap.
 *  \retval rocsparse_status_invalid_value An offset or an index is out of range, or the offsets
 *      descend. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spsm(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    const void *alpha, rocsparse_const_spmat_descr matA, rocsparse_const_dnmat_descr matB,
    const rocsparse_dnmat_descr matC, rocsparse_datatype compute_type, rocsparse_spsm_alg alg,
    rocsparse_spsm_stage stage, size_t *buffer_size, void *temp_buffer);

/** Runs one stage of iterating towards op(A) * y = alpha * x, by Jacobi's method.
 *
 *  1. The size stage sets \p buffer_size.
 *  2. The preprocess stage analyses the pattern. It keeps its plan in \p mat, one for each
 *     triangle, plain and transposed.
 *  3. The compute stage iterates as rocsparse_dcsritsv_solve() does.
 *
 *  The size stage does not use the stream. The preprocess stage waits for the stream. So does the
 *  compute stage, unless \p host_tol and \p host_history are both null and it finds its plan.
 *
 *  \param[in] handle The handle.
 *  \param[in,out] host_nmaxiter The most iterations to run, which becomes the number taken. On the
 *      host. No stage takes a null one.
 *  \param[in] host_tol Null, or the residual at or below which to stop: a real number, on the host.
 *  \param[out] host_history Null, or room for a real number for each iteration, on the host. It
 *      gets the residuals.
 *  \param[in] trans The operation on A.
 *  \param[in] alpha A scalar of the compute type, by pointer mode. No stage takes a null one.
 *  \param[in,out] mat The matrix A, which keeps the plan. Square, general or triangular, in CSR,
 *      CSC, COO, COO AoS, ELL or BSR with square blocks. Its fill mode and diagonal type pick the
 *      triangle.
 *  \param[in] x The right-hand side, with an element for each row of A.
 *  \param[in,out] y The first guess, which becomes the result, with an element for each row of A.
 *      It may be \p x.
 *  \param[in] compute_type The type of A and of the dense operands: float or double, real or
 *      complex.
 *  \param[in] alg A hint, which has no effect.
 *  \param[in] stage The stage to run.
 *  \param[out] buffer_size Bytes of buffer, on the host. Only the size stage uses it.
 *  \param[out] temp_buffer Device scratch of that size, or null for the handle's workspace.
 *  \retval rocsparse_status_invalid_pointer The compute stage comes before any analysis.
 *  \retval rocsparse_status_not_implemented A has another format or matrix type, an operand is a
 *      batch, or the types differ.
 *  \retval rocsparse_status_invalid_size A is not square, a vector is too short, or the number of
 *      iterations is negative.
 *  \retval rocsparse_status_invalid_value An offset or an index is out of range, or the offsets
 *      descend. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spitsv(
    rocsparse_handle handle, rocsparse_int *host_nmaxiter, const void *host_tol, void *host_history,
    rocsparse_operation trans, const void *alpha, const rocsparse_spmat_descr mat,
    const rocsparse_dnvec_descr x, const rocsparse_dnvec_descr y, rocsparse_datatype compute_type,
    rocsparse_spitsv_alg alg, rocsparse_spitsv_stage stage, size_t *buffer_size, void *temp_buffer);

#ifdef __cplusplus
}
#endif

#endif
