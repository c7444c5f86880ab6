/** \file
 *  \brief The generic triangular solve for a matrix, with a descriptor of its own.
 *
 *  The descriptor holds the settings, the plans and the pivots. Operands and batches are as in
 *  spsv.h. */
#ifndef ROCSPARSE_FUNCTIONS_SPTRSM_H
#define ROCSPARSE_FUNCTIONS_SPTRSM_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Creates the descriptor of rocsparse_sptrsm(), which holds its settings and plans.
 *
 *  Does not use the stream.
 *
 *  \param[out] descr The new descriptor, on the host. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_sptrsm_descr(rocsparse_sptrsm_descr *descr);

/** Destroys the descriptor of rocsparse_sptrsm().
 *
 *  Waits for the device if the descriptor holds a plan.
 *
 *  \param[in] descr The descriptor, or null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_sptrsm_descr(rocsparse_sptrsm_descr descr);

/** Sets one input of rocsparse_sptrsm().
 *
 *  Alpha must be set. The defaults are no transposition, A's type to compute in, the compute type
 *  for alpha, the force policy, and a triangular solve.
 *
 *  In the diagonal solve mode each row is only divided by its stored diagonal entry, whatever the
 *  diagonal type, and with the absolute modifier by that entry's magnitude. Both may change between
 *  solves, with no new analysis.
 *
 *  Does not use the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in,out] descr Gets the input.
 *  \param[in] input Which input to set.
 *  \param[in] data The address of an enumeration's value, on the host. For alpha it is the scalar's
 *      address, which is kept: each solve reads the scalar, as the pointer mode then says.
 *  \param[in] data_size The size of the enumeration, or sizeof(void *) for alpha.
 *  \param[out] p_error Null, or where a failure leaves its description, on the host. Free that with
 *      rocsparse_destroy_error().
 *  \retval rocsparse_status_invalid_size \p data_size is not that size.
 *  \retval rocsparse_status_invalid_value \p data points to no member of the enumeration. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sptrsm_set_input(rocsparse_handle handle,
                                                             rocsparse_sptrsm_descr descr,
                                                             rocsparse_sptrsm_input input,
                                                             const void *data, size_t data_size,
                                                             rocsparse_error *p_error);

/** Reports the first row whose diagonal entry is missing or zero, and which of the two it is.
 *
 *  It speaks of the latest stage of rocsparse_sptrsm() that used \p descr. The analysis finds only
 *  missing entries.
 *
 *  The zero pivot's position waits for the stream. The other outputs arrive in stream order.
 *
 *  \param[in] handle The handle.
 *  \param[in] descr The solve's descriptor.
 *  \param[in] output The singularity's kind or its position, for each matrix of the batch. Or the
 *      zero pivot's position, which is the least of those positions.
 *  \param[out] data Room for the output, by pointer mode. A kind is a rocsparse_singularity. A
 *      position is an int64_t: the row in the matrix's base, or -1.
 *  \param[in] data_size_in_bytes The size of one kind or position.
 *  \param[out] p_error Null, or where a failure leaves its description, on the host. Free that with
 *      rocsparse_destroy_error().
 *  \retval rocsparse_status_zero_pivot The output is the zero pivot's position, and there is such a
 *      row.
 *  \retval rocsparse_status_invalid_size \p data_size_in_bytes is 0, or is wrong for the zero
 *      pivot's position.
 *  \retval rocsparse_status_invalid_value It is wrong for another output. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sptrsm_get_output(rocsparse_handle handle,
                                                              rocsparse_sptrsm_descr descr,
                                                              rocsparse_sptrsm_output output,
                                                              void *data, size_t data_size_in_bytes,
                                                              rocsparse_error *p_error);

/** The size of the buffer for one stage of rocsparse_sptrsm().
 *
 *  Reads no array.
 *
 *  Does not use the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] sptrsm_descr The settings of the solve.
 *  \param[in] A Square, general or triangular, in CSR, CSC, COO, COO AoS, ELL or BSR with square
 *      blocks. Its fill mode and diagonal type pick the triangle.
 *  \param[in] X The right-hand sides, in either order. op(X) has the shape of Y.
 *  \param[in] Y The matrix for the solution, in either order, with a row for each row of A.
 *  \param[in] sptrsm_stage The stage: analysis or compute.
 *  \param[out] buffer_size_in_bytes Bytes of buffer, on the host.
 *  \param[out] p_error Null, or where a failure leaves its description, on the host. Free that with
 *      rocsparse_destroy_error().
 *  \retval rocsparse_status_not_implemented A has another format or matrix type, the batch counts
 *      do not fit, or the types differ.
 *  \retval rocsparse_status_invalid_size A is not square, a dense operand's size does not suit it,
 *      or the members of a batch overlap. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sptrsm_buffer_size(
    rocsparse_handle handle, rocsparse_sptrsm_descr sptrsm_descr, rocsparse_const_spmat_descr A,
    rocsparse_const_dnmat_descr X, rocsparse_const_dnmat_descr Y,
    rocsparse_sptrsm_stage sptrsm_stage, size_t *buffer_size_in_bytes, rocsparse_error *p_error);

/** Runs one stage of solving op(A) * Y = alpha * op(X) for a triangle of A.
 *
 *  Give the descriptor its inputs with rocsparse_sptrsm_set_input(). Then run the analysis stage
 *  once for a pattern, and the compute stage as often as needed. A, the dense operands and the
 *  compute type have one type: float or double, real or complex. A singular A gives success too,
 *  and a result that is not finite: ask rocsparse_sptrsm_get_output().
 *
 *  The analysis stage waits for the stream. The compute stage does not wait, and can be captured in
 *  a graph; but if it finds only the plan of another triangle, operation, set of arrays or smaller
 *  batch, it may analyse first, and waits.
 *
 *  \param[in] handle The handle.
 *  \param[in,out] sptrsm_descr The settings of the solve. The analysis keeps its plan here.
 *  \param[in] A Square, general or triangular, in CSR, CSC, COO, COO AoS, ELL or BSR with square
 *      blocks. Its fill mode and diagonal type pick the triangle.
 *  \param[in] X The right-hand sides, in either order. op(X) has the shape of Y.
 *  \param[out] Y The solution, in either order, with a row for each row of A. It may overwrite X.
 *  \param[in] sptrsm_stage The stage: analysis or compute.
 *  \param[in] buffer_size_in_bytes Bytes of \p buffer, from rocsparse_sptrsm_buffer_size(). If they
 *      are too few, the handle's workspace stands in.
 *  \param[out] buffer Device scratch. It may be null if its size is 0.
 *  \param[out] p_error Null, or where a failure leaves its description, on the host. Free that with
 *      rocsparse_destroy_error().
 *  \retval rocsparse_status_invalid_pointer The compute stage finds that alpha is not set.
 *  \retval rocsparse_status_not_implemented A has another format or matrix type, the batch counts
 *      do not fit, the types differ, or alpha's type does not convert to the compute type.
 *  \retval rocsparse_status_invalid_size A is not square, a dense operand's size does not suit it,
 *      or the members of a batch overlap.
 *  \retval rocsparse_status_invalid_value The compute stage comes before any analysis, an offset
 *      or an index is out of range, or the offsets descend. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sptrsm(
    rocsparse_handle handle, rocsparse_sptrsm_descr sptrsm_descr, rocsparse_const_spmat_descr A,
    rocsparse_const_dnmat_descr X, rocsparse_dnmat_descr Y, rocsparse_sptrsm_stage sptrsm_stage,
    size_t buffer_size_in_bytes, void *buffer, rocsparse_error *p_error);

#ifdef __cplusplus
}
#endif

#endif
