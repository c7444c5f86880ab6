/** \file
 *  \brief Extraction of a triangle from a CSR or CSC matrix. */
#ifndef ROCSPARSE_FUNCTIONS_EXTRACT_H
#define ROCSPARSE_FUNCTIONS_EXTRACT_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Creates the descriptor of an extraction. Source and target have the same format. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_extract_descr(rocsparse_extract_descr *descr,
                                                                 rocsparse_const_spmat_descr source,
                                                                 rocsparse_spmat_descr target,
                                                                 rocsparse_extract_alg alg);

/** Destroys it. It may be null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_extract_descr(rocsparse_extract_descr descr);

/** The size of the buffer for a stage. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_extract_buffer_size(
    rocsparse_handle handle, rocsparse_extract_descr descr, rocsparse_const_spmat_descr source,
    rocsparse_spmat_descr target, rocsparse_extract_stage stage, size_t *buffer_size_in_bytes);

/** Copies the triangle that the fill mode of \p target names, without the diagonal if its diagonal
 *  type is unit. The analysis writes the target's offsets. The caller then sets its entry count
 *  from rocsparse_extract_nnz() and attaches its arrays, and the compute stage fills them. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_extract(rocsparse_handle handle,
                                                    rocsparse_extract_descr descr,
                                                    rocsparse_const_spmat_descr source,
                                                    rocsparse_spmat_descr target,
                                                    rocsparse_extract_stage stage,
                                                    size_t buffer_size_in_bytes, void *buffer);

/** Copies the count from the last analysis to \p nnz, on the host, in stream order. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_extract_nnz(rocsparse_handle handle,
                                                        rocsparse_extract_descr descr,
                                                        int64_t *nnz);

#ifdef __cplusplus
}
#endif

#endif
