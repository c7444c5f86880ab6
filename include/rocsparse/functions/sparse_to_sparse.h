/** \file
 *  \brief Conversion from any sparse format to any other. */
#ifndef ROCSPARSE_FUNCTIONS_SPARSE_TO_SPARSE_H
#define ROCSPARSE_FUNCTIONS_SPARSE_TO_SPARSE_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Creates the descriptor of rocsparse_sparse_to_sparse().
 *
 *  It serves any conversion between the formats of \p source and \p target.
 *
 *  Does not use the stream.
 *
 *  \param[out] descr The new descriptor, on the host.
 *  \param[in] source The matrix to convert.
 *  \param[in] target The matrix for the result.
 *  \param[in] alg A hint, which has no effect. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_sparse_to_sparse_descr(
    rocsparse_sparse_to_sparse_descr *descr, rocsparse_const_spmat_descr source,
    rocsparse_spmat_descr target, rocsparse_sparse_to_sparse_alg alg);

/** Destroys the descriptor of rocsparse_sparse_to_sparse().
 *
 *  Does not use the stream.
 *
 *  \param[in] descr The descriptor, or null. */
ROCSPARSE_EXPORT rocsparse_status
rocsparse_destroy_sparse_to_sparse_descr(rocsparse_sparse_to_sparse_descr descr);

/** Allows conversions that pass through a temporary CSR matrix.
 *
 *  This library always allows them, so nothing changes.
 *
 *  Does not use the stream.
 *
 *  \param[in] descr The conversion's descriptor. */
ROCSPARSE_EXPORT rocsparse_status
rocsparse_sparse_to_sparse_permissive(rocsparse_sparse_to_sparse_descr descr);

/** The size of the buffer for a stage of rocsparse_sparse_to_sparse().
 *
 *  It is 0: scratch comes from the handle's workspace.
 *
 *  Does not use the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] descr The conversion's descriptor.
 *  \param[in] source The matrix to convert.
 *  \param[in] target The matrix for the result.
 *  \param[in] stage The stage: analysis or compute.
 *  \param[out] buffer_size_in_bytes Bytes of buffer, on the host.
 *  \retval rocsparse_status_invalid_value \p descr was created for other formats.
 *  \retval rocsparse_status_invalid_size The shapes differ.
 *  \retval rocsparse_status_type_mismatch The target's type cannot hold the source's values.
 *  \retval rocsparse_status_not_implemented A side is a batch, or has 16-bit indices. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sparse_to_sparse_buffer_size(
    rocsparse_handle handle, rocsparse_sparse_to_sparse_descr descr,
    rocsparse_const_spmat_descr source, rocsparse_spmat_descr target,
    rocsparse_sparse_to_sparse_stage stage, size_t *buffer_size_in_bytes);

/** Runs one stage of converting any sparse format to any other.
 *
 *  1. The analysis sets the entry count of \p target, and its width or slot count if it has one.
 *  2. The caller attaches arrays of those sizes.
 *  3. The compute stage fills them.
 *
 *  Entries may be in any order, and the source's offsets decide how many there are. Stored zeros
 *  are kept. So are duplicates, except in blocks, where they add up. A source that says unsorted is
 *  sorted for a target that says sorted.
 *
 *  Values are rounded to the nearest of the target's type, or to infinity if they are too large. A
 *  complex source needs a complex target, and an integer target must hold every value of the
 *  source's type.
 *
 *  Either stage may wait for the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] descr The conversion's descriptor.
 *  \param[in] source The matrix to convert.
 *  \param[in,out] target The result. Shape, block size, slice height, types and base are its own.
 * Its shape is that of the source, give or take the overhang of blocks. \param[in] stage The stage:
 * analysis or compute. \param[in] buffer_size_in_bytes Bytes of \p buffer, which may be 0.
 *  \param[out] buffer Device scratch, which is used before the handle's workspace. It may be null
 *      if its size is 0.
 *  \retval rocsparse_status_invalid_value \p descr was created for other formats, or the source has
 *      broken offsets or an index outside its shape.
 *  \retval rocsparse_status_invalid_size The shapes differ, a count does not fit its type, or the
 *      target's sizes are not those that the analysis sets.
 *  \retval rocsparse_status_type_mismatch The target's type cannot hold the source's values.
 *  \retval rocsparse_status_not_implemented A side is a batch, or has 16-bit indices. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sparse_to_sparse(
    rocsparse_handle handle, rocsparse_sparse_to_sparse_descr descr,
    rocsparse_const_spmat_descr source, rocsparse_spmat_descr target,
    rocsparse_sparse_to_sparse_stage stage, size_t buffer_size_in_bytes, void *buffer);

#ifdef __cplusplus
}
#endif

#endif
