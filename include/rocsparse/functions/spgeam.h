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

/** Creates a descriptor with no transposes and no scalars. Its types default to that of A. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_spgeam_descr(rocsparse_spgeam_descr *descr);

/** Destroys a descriptor, which may be null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_spgeam_descr(rocsparse_spgeam_descr descr);

/** Sets one input. For a scalar, \p data is its address and the size is sizeof(void *): the
 *  address is kept, and each compute stage reads it in the pointer mode of that time. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spgeam_set_input(
    rocsparse_handle handle, rocsparse_spgeam_descr descr, rocsparse_spgeam_input input,
    const void *data, size_t data_size_in_bytes, rocsparse_error *error);

/** Gives the number of C's entries that an analysis found, as an int64_t on the host. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spgeam_get_output(rocsparse_handle handle,
                                                              rocsparse_spgeam_descr descr,
                                                              rocsparse_spgeam_output output,
                                                              void *data, size_t data_size_in_bytes,
                                                              rocsparse_error *error);

/** Gives the size of the buffer for a stage. \p mat_C may be null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spgeam_buffer_size(
    rocsparse_handle handle, rocsparse_spgeam_descr descr, rocsparse_const_spmat_descr mat_A,
    rocsparse_const_spmat_descr mat_B, rocsparse_const_spmat_descr mat_C,
    rocsparse_spgeam_stage stage, size_t *buffer_size, rocsparse_error *error);

/** Runs one stage.
 *
 *  The analysis and the symbolic analysis find C's offsets, keep them in \p descr, and block.
 *  \p mat_C may be null then; if it has offsets, they are written, and its count is set unless it
 *  has columns too. The compute stage writes all of C. The symbolic one writes its offsets and
 *  columns, and the numeric one its values. The numeric analysis has nothing to do. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spgeam(
    rocsparse_handle handle, rocsparse_spgeam_descr descr, rocsparse_const_spmat_descr mat_A,
    rocsparse_const_spmat_descr mat_B, rocsparse_spmat_descr mat_C, rocsparse_spgeam_stage stage,
    size_t buffer_size, void *temp_buffer, rocsparse_error *error);

#ifdef __cplusplus
}
#endif

#endif
