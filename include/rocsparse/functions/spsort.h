/** \file
 *  \brief The sort of a sparse matrix, values included. */
#ifndef ROCSPARSE_FUNCTIONS_SPSORT_H
#define ROCSPARSE_FUNCTIONS_SPSORT_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Creates the descriptor of rocsparse_spsort().
 *
 *  Does not use the stream.
 *
 *  \param[in] handle The handle.
 *  \param[out] p_spsort_descr The new descriptor, on the host.
 *  \param[out] p_error Null, or the place for an error object. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spsort_descr_create(
    rocsparse_handle handle, rocsparse_spsort_descr *p_spsort_descr, rocsparse_error *p_error);

/** Destroys the descriptor of rocsparse_spsort().
 *
 *  Does not use the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] spsort_descr The descriptor, or null.
 *  \param[out] p_error Null, or the place for an error object. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spsort_descr_destroy(
    rocsparse_handle handle, rocsparse_spsort_descr spsort_descr, rocsparse_error *p_error);

/** Sets an input of rocsparse_spsort(), before its analysis.
 *
 *  The algorithm is needed, though it has no effect. COO needs the direction too: row sorts by row
 *  and then by column, and column the other way round. CSR and CSC ignore it.
 *
 *  Does not use the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in,out] descr The sort's descriptor.
 *  \param[in] input Which input to set.
 *  \param[in] data Its value, on the host.
 *  \param[in] data_size_in_bytes The size of that value.
 *  \param[out] p_error Null, or the place for an error object.
 *  \retval rocsparse_status_invalid_size The size is not that of the input's type.
 *  \retval rocsparse_status_invalid_value \p descr has been through analysis. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spsort_set_input(
    rocsparse_handle handle, rocsparse_spsort_descr descr, rocsparse_spsort_input input,
    const void *data, size_t data_size_in_bytes, rocsparse_error *p_error);

/** The size of the buffer for a stage of rocsparse_spsort().
 *
 *  It is 0 for the analysis. Reads no array, and refuses the same descriptors as the sort.
 *
 *  Does not use the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] descr The sort's descriptor, with its inputs set.
 *  \param[in] source The matrix to sort.
 *  \param[in] target The matrix for the result.
 *  \param[in] stage The stage: analysis or compute.
 *  \param[out] buffer_size_in_bytes Bytes of buffer, on the host.
 *  \param[out] p_error Null, or the place for an error object. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spsort_buffer_size(
    rocsparse_handle handle, rocsparse_spsort_descr descr, rocsparse_const_spmat_descr source,
    rocsparse_spmat_descr target, rocsparse_spsort_stage stage, size_t *buffer_size_in_bytes,
    rocsparse_error *p_error);

/** Runs one stage of sorting the entries of a COO, CSR or CSC matrix, with their values.
 *
 *  Analyse once, and then compute as often as you like. The sort is stable, and keeps duplicates.
 *  It changes no attribute of \p target, not even its storage mode.
 *
 *  The matrices of a batch have the same indices in the same order, and differ in their values.
 *  The source has the target's batch count, or else 1 with strides of 0, and then goes to each.
 *
 *  For CSR and CSC, the analysis waits for the stream, to check the pattern. The compute stage does
 *  not wait, and can be captured in a graph. For COO, the analysis does not use the stream, and the
 *  compute stage waits for it, to check the pattern.
 *
 *  \param[in] handle The handle.
 *  \param[in,out] descr The sort's descriptor, with its inputs set.
 *  \param[in] source The matrix to sort.
 *  \param[in,out] target \p source itself, to sort in place. Or a matrix of the same format, sizes,
 *      types and base whose arrays do not overlap the source's, which gets the offsets too.
 *  \param[in] stage The stage: analysis or compute.
 *  \param[in] buffer_size_in_bytes Bytes of \p buffer, from rocsparse_spsort_buffer_size().
 *  \param[out] buffer Device scratch, or null if its size is 0.
 *  \param[out] p_error Null, or the place for an error object.
 *  \retval rocsparse_status_not_implemented The format is not COO, CSR or CSC.
 *  \retval rocsparse_status_invalid_size The shapes or entry counts differ, the matrices of a batch
 *      overlap, or there is a buffer of size 0.
 *  \retval rocsparse_status_invalid_value An input is not set, or a stage is out of order. The
 *      formats, types, bases or batch counts do not match. The values are u8, i32 or u32. Or the
 *      pattern is broken, or differs within the batch. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spsort(
    rocsparse_handle handle, rocsparse_spsort_descr descr, rocsparse_const_spmat_descr source,
    rocsparse_spmat_descr target, rocsparse_spsort_stage stage, size_t buffer_size_in_bytes,
    void *buffer, rocsparse_error *p_error);

#ifdef __cplusplus
}
#endif

#endif
