/** \file
 *  \brief Incomplete factorisations of a generic matrix, or of a batch of them.
 *
 *  Create a descriptor, set its inputs, analyse once, and compute as often as the values change.
 *  Ask for the buffer's size before each stage. */
#ifndef ROCSPARSE_FUNCTIONS_GENERIC_FACTOR_H
#define ROCSPARSE_FUNCTIONS_GENERIC_FACTOR_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Makes a descriptor for rocsparse_spilu0(), with no input set.
 *
 *  Does not use the stream.
 *
 *  \param[in] handle The handle.
 *  \param[out] p_spilu0_descr The new descriptor.
 *  \param[out] p_error Null, or where a failure puts an error object. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spilu0_descr_create(
    rocsparse_handle handle, rocsparse_spilu0_descr *p_spilu0_descr, rocsparse_error *p_error);

/** Frees a descriptor of rocsparse_spilu0(), and its analysis.
 *
 *  Does not wait: the analysis is released in the order of the handle's stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] spilu0_descr The descriptor, or null.
 *  \param[out] p_error Null, or where a failure puts an error object. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spilu0_descr_destroy(
    rocsparse_handle handle, rocsparse_spilu0_descr spilu0_descr, rocsparse_error *p_error);

/** Sets one input of rocsparse_spilu0().
 *
 *  - `alg`, `analysis_policy` and `compute_datatype` are enumerations on the host, and can be set
 *    only before the analysis. That needs the last two, and the type must be the matrix's.
 *  - `boost_enable` is an int32_t on the host. The boost starts off.
 *  - `boost_tolerance` is a double, or with a size of 4 a float. `boost_value` has the matrix's
 *    type, and its size is given as `sizeof(void *)`. A pivot u with |u| <= tolerance becomes
 *    |value| * u / |u|, or |value| if it is 0.
 *  - `singularity_tolerance` is a double, 0 until it is set. Unless the boost is on, a pivot of a
 *    CSR matrix with |u| <= tolerance is reported as near.
 *
 *  The tolerances and the boost's value are by the pointer mode of this call. Their addresses are
 *  kept, and each computation reads them.
 *
 *  Does not use the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in,out] spilu0_descr The descriptor.
 *  \param[in] spilu0_input Which input.
 *  \param[in] input Its address.
 *  \param[in] input_size_in_bytes Its size.
 *  \param[out] p_error Null, or where a failure puts an error object.
 *  \retval rocsparse_status_invalid_value The size is wrong, or the input comes too late. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spilu0_set_input(rocsparse_handle handle,
                                                             rocsparse_spilu0_descr spilu0_descr,
                                                             rocsparse_spilu0_input spilu0_input,
                                                             const void *input,
                                                             size_t input_size_in_bytes,
                                                             rocsparse_error *p_error);

/** Reports the first bad pivot of each matrix that rocsparse_spilu0() last worked on.
 *
 *  The position is its row, or row of blocks, in the matrix's base, or -1. The kind is that row's.
 *  An analysis finds only the missing ones.
 *
 *  Does not wait, and can be captured in a graph. In either pointer mode, synchronise before
 *  reading the results.
 *
 *  \param[in] handle The handle.
 *  \param[in] spilu0_descr The descriptor.
 *  \param[in] spilu0_output The kind or the position.
 *  \param[out] output A rocsparse_singularity or an int64_t for each matrix of the batch, by
 *      pointer mode.
 *  \param[in] output_size_in_bytes The size of one of those.
 *  \param[out] p_error Null, or where a failure puts an error object.
 *  \retval rocsparse_status_invalid_size The size is 0.
 *  \retval rocsparse_status_invalid_value It is another wrong size. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spilu0_get_output(rocsparse_handle handle,
                                                              rocsparse_spilu0_descr spilu0_descr,
                                                              rocsparse_spilu0_output spilu0_output,
                                                              void *output,
                                                              size_t output_size_in_bytes,
                                                              rocsparse_error *p_error);

/** The size of the buffer for one stage of rocsparse_spilu0().
 *
 *  Reads no array, and refuses the matrices and types that routine refuses.
 *
 *  Does not use the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] spilu0_descr The descriptor, with its compute type set.
 *  \param[in] A The matrix or batch.
 *  \param[in] P \p A again.
 *  \param[in] spilu0_stage The stage: analysis or compute.
 *  \param[out] p_buffer_size_in_bytes Bytes of buffer, on the host.
 *  \param[out] p_error Null, or where a failure puts an error object. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spilu0_buffer_size(
    rocsparse_handle handle, rocsparse_spilu0_descr spilu0_descr, rocsparse_const_spmat_descr A,
    rocsparse_const_spmat_descr P, rocsparse_spilu0_stage spilu0_stage,
    size_t *p_buffer_size_in_bytes, rocsparse_error *p_error);

/** Overwrites A by the L and U for which L * U equals A on A's pattern.
 *
 *  L's unit diagonal is not stored. Both stages succeed on a singular matrix: ask
 *  rocsparse_spilu0_get_output(). What depends on a zero or missing pivot becomes NaN.
 *
 *  A batch has one pattern, and comes from rocsparse_csr_set_strided_batch() with an offsets stride
 *  of 0. The other stride counts values, for BSR too, and only the first matrix's columns are read.
 *
 *  The analysis stage waits for the stream. The compute stage does not wait, and can be captured in
 *  a graph; but if A has other index arrays or a larger batch by then, it checks or analyses first,
 *  and waits.
 *
 *  \param[in] handle The handle.
 *  \param[in,out] spilu0_descr The inputs. The analysis keeps its plan here.
 *  \param[in] A Square, general, in CSR, or BSR with square blocks. Its rows may be unsorted.
 *      Values are float or double, real or complex.
 *  \param[in,out] P \p A again: the very descriptor.
 *  \param[in] spilu0_stage The stage: analysis, once, and then compute.
 *  \param[in] buffer_size_in_bytes Bytes of \p buffer, from rocsparse_spilu0_buffer_size(). If
 *      they are too few, the handle's workspace stands in.
 *  \param[out] buffer Device memory, which holds nothing between calls.
 *  \param[out] p_error Null, or where a failure puts an error object.
 *  \retval rocsparse_status_not_implemented \p P is not \p A; the format or type is not
 *      supported; the compute type is not A's; or a batch does not share its offsets.
 *  \retval rocsparse_status_invalid_value The stage is out of order; the policy is not set; or
 *      the offsets are broken, or a row has an index twice or outside the matrix.
 *  \retval rocsparse_status_invalid_size A is not square, or has 2^31 rows or entries; the
 *      matrices of a batch overlap; or a buffer has a size of 0.
 *  \retval rocsparse_status_invalid_pointer The boost is on, without its tolerance or its value. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spilu0(
    rocsparse_handle handle, rocsparse_spilu0_descr spilu0_descr, rocsparse_const_spmat_descr A,
    rocsparse_spmat_descr P, rocsparse_spilu0_stage spilu0_stage, size_t buffer_size_in_bytes,
    void *buffer, rocsparse_error *p_error);

/** Makes a descriptor for rocsparse_spic0(), with no input set.
 *
 *  Does not use the stream.
 *
 *  \param[in] handle The handle.
 *  \param[out] p_spic0_descr The new descriptor.
 *  \param[out] p_error Null, or where a failure puts an error object. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spic0_descr_create(rocsparse_handle handle,
                                                               rocsparse_spic0_descr *p_spic0_descr,
                                                               rocsparse_error *p_error);

/** Frees a descriptor of rocsparse_spic0(), and its analysis.
 *
 *  Does not wait: the analysis is released in the order of the handle's stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] spic0_descr The descriptor, or null.
 *  \param[out] p_error Null, or where a failure puts an error object. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spic0_descr_destroy(rocsparse_handle handle,
                                                                rocsparse_spic0_descr spic0_descr,
                                                                rocsparse_error *p_error);

/** Sets one input of rocsparse_spic0().
 *
 *  The inputs are those of rocsparse_spilu0_set_input(), but the boost has no effect. A pivot of a
 *  CSR matrix is near if it is at most the tolerance, or the root of a negative number.
 *
 *  Does not use the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in,out] spic0_descr The descriptor.
 *  \param[in] spic0_input Which input.
 *  \param[in] input Its address.
 *  \param[in] input_size_in_bytes Its size.
 *  \param[out] p_error Null, or where a failure puts an error object.
 *  \retval rocsparse_status_invalid_value The size is wrong, or the input comes too late. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spic0_set_input(
    rocsparse_handle handle, rocsparse_spic0_descr spic0_descr, rocsparse_spic0_input spic0_input,
    const void *input, size_t input_size_in_bytes, rocsparse_error *p_error);

/** Reports the first bad pivot of each matrix that rocsparse_spic0() last worked on.
 *
 *  The position is its row, or row of blocks, in the matrix's base, or -1. The kind is that row's.
 *  An analysis finds only the missing ones.
 *
 *  Does not wait, and can be captured in a graph. In either pointer mode, synchronise before
 *  reading the results.
 *
 *  \param[in] handle The handle.
 *  \param[in] spic0_descr The descriptor.
 *  \param[in] spic0_output The kind or the position.
 *  \param[out] output A rocsparse_singularity or an int64_t for each matrix of the batch, by
 *      pointer mode.
 *  \param[in] output_size_in_bytes The size of one of those.
 *  \param[out] p_error Null, or where a failure puts an error object.
 *  \retval rocsparse_status_invalid_size The size is 0.
 *  \retval rocsparse_status_invalid_value It is another wrong size. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spic0_get_output(
    rocsparse_handle handle, rocsparse_spic0_descr spic0_descr, rocsparse_spic0_output spic0_output,
    void *output, size_t output_size_in_bytes, rocsparse_error *p_error);

/** The size of the buffer for one stage of rocsparse_spic0().
 *
 *  Reads no array, and refuses the matrices and types that routine refuses.
 *
 *  Does not use the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] spic0_descr The descriptor, with its compute type set.
 *  \param[in] A The matrix or batch.
 *  \param[in] P \p A again.
 *  \param[in] spic0_stage The stage: analysis or compute.
 *  \param[out] p_buffer_size_in_bytes Bytes of buffer, on the host.
 *  \param[out] p_error Null, or where a failure puts an error object. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spic0_buffer_size(
    rocsparse_handle handle, rocsparse_spic0_descr spic0_descr, rocsparse_const_spmat_descr A,
    rocsparse_const_spmat_descr P, rocsparse_spic0_stage spic0_stage,
    size_t *p_buffer_size_in_bytes, rocsparse_error *p_error);

/** Overwrites A's lower triangle by the L for which L * L^H equals A on that pattern.
 *
 *  The values above the diagonal are neither read nor written. Both stages succeed on a singular
 *  matrix: ask rocsparse_spic0_get_output(). What depends on a zero or missing pivot becomes NaN.
 *
 *  A batch has one pattern, and comes from rocsparse_csr_set_strided_batch() with an offsets stride
 *  of 0. The other stride counts values, for BSR too, and only the first matrix's columns are read.
 *
 *  The analysis stage waits for the stream. The compute stage does not wait, and can be captured in
 *  a graph; but if A has other index arrays or a larger batch by then, it checks or analyses first,
 *  and waits.
 *
 *  \param[in] handle The handle.
 *  \param[in,out] spic0_descr The inputs. The analysis keeps its plan here.
 *  \param[in] A Square, general, or Hermitian and lower, in CSR, or BSR with square blocks. Its
 *      rows may be unsorted. Values are float or double, real or complex.
 *  \param[in,out] P \p A again: the very descriptor.
 *  \param[in] spic0_stage The stage: analysis, once, and then compute.
 *  \param[in] buffer_size_in_bytes Bytes of \p buffer, from rocsparse_spic0_buffer_size(). If
 *      they are too few, the handle's workspace stands in.
 *  \param[out] buffer Device memory, which holds nothing between calls.
 *  \param[out] p_error Null, or where a failure puts an error object.
 *  \retval rocsparse_status_not_implemented \p P is not \p A; the format or type is not
 *      supported; the compute type is not A's; or a batch does not share its offsets.
 *  \retval rocsparse_status_invalid_value The stage is out of order; the policy is not set; or
 *      the offsets are broken, or a row has an index twice or outside the matrix.
 *  \retval rocsparse_status_invalid_size A is not square, or has 2^31 rows or entries; the
 *      matrices of a batch overlap; or a buffer has a size of 0. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spic0(
    rocsparse_handle handle, rocsparse_spic0_descr spic0_descr, rocsparse_const_spmat_descr A,
    rocsparse_spmat_descr P, rocsparse_spic0_stage spic0_stage, size_t buffer_size_in_bytes,
    void *buffer, rocsparse_error *p_error);

/** Makes a descriptor for rocsparse_spildlt0(), with no input set.
 *
 *  Does not use the stream.
 *
 *  \param[in] handle The handle.
 *  \param[out] p_spildlt0_descr The new descriptor.
 *  \param[out] p_error Null, or where a failure puts an error object. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spildlt0_descr_create(
    rocsparse_handle handle, rocsparse_spildlt0_descr *p_spildlt0_descr, rocsparse_error *p_error);

/** Frees a descriptor of rocsparse_spildlt0(), and its analysis.
 *
 *  Does not wait: the analysis is released in the order of the handle's stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] spildlt0_descr The descriptor, or null.
 *  \param[out] p_error Null, or where a failure puts an error object. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spildlt0_descr_destroy(
    rocsparse_handle handle, rocsparse_spildlt0_descr spildlt0_descr, rocsparse_error *p_error);

/** Sets one input of rocsparse_spildlt0().
 *
 *  The inputs are those of rocsparse_spilu0_set_input(), with D for the pivots, and one more. For
 *  `diag`, \p input points to a device pointer on the host, which is copied. Unless that is null,
 *  each computation writes D there too: a real number for each row, one matrix after the other.
 *
 *  Does not use the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in,out] spildlt0_descr The descriptor.
 *  \param[in] spildlt0_input Which input.
 *  \param[in] input Its address.
 *  \param[in] input_size_in_bytes Its size.
 *  \param[out] p_error Null, or where a failure puts an error object.
 *  \retval rocsparse_status_invalid_value The size is wrong, or the input comes too late. */
ROCSPARSE_EXPORT rocsparse_status
rocsparse_spildlt0_set_input(rocsparse_handle handle, rocsparse_spildlt0_descr spildlt0_descr,
                             rocsparse_spildlt0_input spildlt0_input, const void *input,
                             size_t input_size_in_bytes, rocsparse_error *p_error);

/** Reports the first bad pivot of each matrix that rocsparse_spildlt0() last worked on.
 *
 *  The position is its row in the matrix's base, or -1. The kind is that row's. An analysis finds
 *  only the missing ones.
 *
 *  Does not wait, and can be captured in a graph. In either pointer mode, synchronise before
 *  reading the results.
 *
 *  \param[in] handle The handle.
 *  \param[in] spildlt0_descr The descriptor.
 *  \param[in] spildlt0_output The kind or the position.
 *  \param[out] output A rocsparse_singularity or an int64_t for each matrix of the batch, by
 *      pointer mode.
 *  \param[in] output_size_in_bytes The size of one of those.
 *  \param[out] p_error Null, or where a failure puts an error object.
 *  \retval rocsparse_status_invalid_size The size is 0.
 *  \retval rocsparse_status_invalid_value It is another wrong size. */
ROCSPARSE_EXPORT rocsparse_status
rocsparse_spildlt0_get_output(rocsparse_handle handle, rocsparse_spildlt0_descr spildlt0_descr,
                              rocsparse_spildlt0_output spildlt0_output, void *output,
                              size_t output_size_in_bytes, rocsparse_error *p_error);

/** The size of the buffer for one stage of rocsparse_spildlt0().
 *
 *  Reads no array, and refuses the matrices and types that routine refuses.
 *
 *  Does not use the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] spildlt0_descr The descriptor, with its compute type set.
 *  \param[in] A The matrix or batch.
 *  \param[in] P \p A again.
 *  \param[in] spildlt0_stage The stage: analysis or compute.
 *  \param[out] p_buffer_size_in_bytes Bytes of buffer, on the host.
 *  \param[out] p_error Null, or where a failure puts an error object. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spildlt0_buffer_size(
    rocsparse_handle handle, rocsparse_spildlt0_descr spildlt0_descr, rocsparse_const_spmat_descr A,
    rocsparse_const_spmat_descr P, rocsparse_spildlt0_stage spildlt0_stage,
    size_t *p_buffer_size_in_bytes, rocsparse_error *p_error);

/** Overwrites A's lower triangle by the L and D for which L * D * L^H equals A on that pattern.
 *
 *  D is real and may be negative. It takes the place of L's unit diagonal. The values above the
 *  diagonal are neither read nor written. Both stages succeed on a singular matrix: ask
 *  rocsparse_spildlt0_get_output(). What depends on a zero or missing pivot becomes NaN.
 *
 *  A batch has one pattern, and comes from rocsparse_csr_set_strided_batch() with an offsets stride
 *  of 0. The other stride counts values, and only the first matrix's columns are read.
 *
 *  The analysis stage waits for the stream. The compute stage does not wait, and can be captured in
 *  a graph; but if A has other index arrays or a larger batch by then, it checks or analyses first,
 *  and waits.
 *
 *  \param[in] handle The handle.
 *  \param[in,out] spildlt0_descr The inputs. The analysis keeps its plan here.
 *  \param[in] A Square, general, or Hermitian and lower, in CSR. Its rows may be unsorted.
 *      Values are float or double, real or complex.
 *  \param[in,out] P \p A again: the very descriptor.
 *  \param[in] spildlt0_stage The stage: analysis, once, and then compute.
 *  \param[in] buffer_size_in_bytes Bytes of \p buffer, from rocsparse_spildlt0_buffer_size(). If
 *      they are too few, the handle's workspace stands in.
 *  \param[out] buffer Device memory, which holds nothing between calls.
 *  \param[out] p_error Null, or where a failure puts an error object.
 *  \retval rocsparse_status_not_implemented \p P is not \p A; the format or type is not
 *      supported; the compute type is not A's; or a batch does not share its offsets.
 *  \retval rocsparse_status_invalid_value The stage is out of order; the policy is not set; or
 *      the offsets are broken, or a row has an index twice or outside the matrix.
 *  \retval rocsparse_status_invalid_size A is not square, or has 2^31 rows or entries; the
 *      matrices of a batch overlap; or a buffer has a size of 0.
 *  \retval rocsparse_status_invalid_pointer The boost is on, without its tolerance or its value. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spildlt0(
    rocsparse_handle handle, rocsparse_spildlt0_descr spildlt0_descr, rocsparse_const_spmat_descr A,
    rocsparse_spmat_descr P, rocsparse_spildlt0_stage spildlt0_stage, size_t buffer_size_in_bytes,
    void *buffer, rocsparse_error *p_error);

#ifdef __cplusplus
}
#endif

#endif
