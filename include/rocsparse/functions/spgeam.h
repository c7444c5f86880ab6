/** \file
 *  \brief The generic sum of sparse matrices, C = alpha op(A) + beta op(B).
 *
 *  The rules of csrgeam.h hold. The matrices are all CSR, all CSC, or all BSR with the same blocks;
 *  BSR cannot be transposed. They have one floating type and one type of index; each may have its
 *  own type of offset. */
#ifndef ROCSPARSE_FUNCTIONS_SPGEAM_H
#define ROCSPARSE_FUNCTIONS_SPGEAM_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Creates the descriptor of rocsparse_spgeam(), with no transposes and no scalars.
 *
 *  Its types default to that of A. One thread at a time may use it. Does not use the stream.
 *
 *  \param[out] descr The new descriptor, on the host. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_spgeam_descr(rocsparse_spgeam_descr *descr);

/** Destroys the descriptor. Waits for the device if it holds an analysis.
 *
 *  \param[in] descr The descriptor, or null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_spgeam_descr(rocsparse_spgeam_descr descr);

/** Sets one input of the descriptor. Does not use the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in,out] descr The descriptor.
 *  \param[in] input Which input to set.
 *  \param[in] data A value of the input's enumeration, on the host, or a scalar, by pointer mode. A
 *      scalar's address is kept, and each compute stage reads it in the pointer mode of that time.
 *  \param[in] data_size_in_bytes The size of the enumeration, or sizeof(void *) for a scalar.
 *  \param[out] error Null, or where a failed call stores a new error, on the host.
 *  \retval rocsparse_status_invalid_size \p data_size_in_bytes is another size. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spgeam_set_input(
    rocsparse_handle handle, rocsparse_spgeam_descr descr, rocsparse_spgeam_input input,
    const void *data, size_t data_size_in_bytes, rocsparse_error *error);

/** Gives the number of C's entries that an analysis found. Does not use the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] descr The descriptor.
 *  \param[in] output rocsparse_spgeam_output_nnz.
 *  \param[out] data An int64_t on the host, in either pointer mode.
 *  \param[in] data_size_in_bytes sizeof(int64_t).
 *  \param[out] error Null, or where a failed call stores a new error, on the host.
 *  \retval rocsparse_status_invalid_size \p data_size_in_bytes is another size.
 *  \retval rocsparse_status_invalid_value \p descr has not been through an analysis. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spgeam_get_output(rocsparse_handle handle,
                                                              rocsparse_spgeam_descr descr,
                                                              rocsparse_spgeam_output output,
                                                              void *data, size_t data_size_in_bytes,
                                                              rocsparse_error *error);

/** Gives the size of the buffer for one stage of rocsparse_spgeam(), which is 0.
 *
 *  It refuses the formats, types and shapes that the sum would. Does not use the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] descr The settings of the sum.
 *  \param[in] mat_A,mat_B The terms, whose arrays are not read.
 *  \param[in] mat_C The result, or null.
 *  \param[in] stage The stage that the buffer is for.
 *  \param[out] buffer_size The bytes, on the host.
 *  \param[out] error Null, or where a failed call stores a new error, on the host. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spgeam_buffer_size(
    rocsparse_handle handle, rocsparse_spgeam_descr descr, rocsparse_const_spmat_descr mat_A,
    rocsparse_const_spmat_descr mat_B, rocsparse_const_spmat_descr mat_C,
    rocsparse_spgeam_stage stage, size_t *buffer_size, rocsparse_error *error);

/** Runs one stage of C = alpha * op(A) + beta * op(B), by the rules of csrgeam.h.
 *
 *  1. The analysis, or the symbolic analysis, finds C's offsets and keeps them in \p descr. If
 *     \p mat_C has offsets, they are written, and its count is set unless it has columns too.
 *  2. Get the count with rocsparse_spgeam_get_output(), and give C its arrays.
 *  3. The compute stage writes all of C. Or the symbolic one writes its offsets and columns, and
 *     the numeric one its columns again and its values. The numeric analysis has nothing to do.
 *
 *  A descriptor is analysed once. Only the compute stage and the numeric one may be repeated. The
 *  numeric analysis cannot follow the plain analysis or the compute stage.
 *
 *  Waits for the stream in the analysis and the symbolic analysis.
 *
 *  \param[in] handle The handle.
 *  \param[in,out] descr The operations, scalars and types, from rocsparse_spgeam_set_input().
 *  \param[in] mat_A,mat_B The terms: general, and marked sorted. They and C are all CSR,
 *      all CSC, or all BSR with the same blocks.
 *  \param[in,out] mat_C The result. It may be null in an analysis.
 *  \param[in] stage The stage to run.
 *  \param[in] buffer_size The size of \p temp_buffer.
 *  \param[in] temp_buffer Not used, but may be null only if its size is 0.
 *  \param[out] error Null, or where a failed call stores a new error, on the host.
 *  \retval rocsparse_status_invalid_pointer A stage that writes values finds alpha or beta unset.
 *  \retval rocsparse_status_invalid_size The shapes or the blocks' sizes do not agree, C has room
 *      for too few entries, or the count does not fit its offsets.
 *  \retval rocsparse_status_invalid_value The stage is out of order, or the analysis finds an index
 *      out of range or broken offsets.
 *  \retval rocsparse_status_not_implemented The formats, value types or block directions differ or
 *      are not supported, a matrix is a batch or not general, or BSR is transposed.
 *  \retval rocsparse_status_requires_sorted_storage A matrix is marked unsorted.
 *  \retval rocsparse_status_type_mismatch The matrices have different types of index. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spgeam(
    rocsparse_handle handle, rocsparse_spgeam_descr descr, rocsparse_const_spmat_descr mat_A,
    rocsparse_const_spmat_descr mat_B, rocsparse_spmat_descr mat_C, rocsparse_spgeam_stage stage,
    size_t buffer_size, void *temp_buffer, rocsparse_error *error);

#ifdef __cplusplus
}
#endif

#endif
