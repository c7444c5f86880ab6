/** \file
 *  \brief The generic product of a sparse matrix and a vector: y = alpha * op(A) * x + beta * y.
 *
 *  A may have any format, with 32- or 64-bit indices; docs/products.md lists the value types. CSR
 *  and CSC may be symmetric or triangular, as in rocsparse_scsrmv(). With beta = 0, y is not read.
 *  The algorithm is a hint, but must be one of A's format. Analysis is optional, and blocks. The
 *  compute stage can be captured in a graph. */
#ifndef ROCSPARSE_FUNCTIONS_SPMV_H
#define ROCSPARSE_FUNCTIONS_SPMV_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Runs one stage of the product. The size stage writes \p buffer_size, which the others ignore.
 *  The preprocess stage keeps its plan in \p mat, so no other thread may use \p mat meanwhile. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmv(rocsparse_handle handle, rocsparse_operation trans,
                                                 const void *alpha, rocsparse_const_spmat_descr mat,
                                                 rocsparse_const_dnvec_descr x, const void *beta,
                                                 const rocsparse_dnvec_descr y,
                                                 rocsparse_datatype compute_type,
                                                 rocsparse_spmv_alg alg, rocsparse_spmv_stage stage,
                                                 size_t *buffer_size, void *temp_buffer);

/** An older name of rocsparse_spmv(). */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmv_ex(
    rocsparse_handle handle, rocsparse_operation trans, const void *alpha,
    const rocsparse_spmat_descr mat, const rocsparse_dnvec_descr x, const void *beta,
    const rocsparse_dnvec_descr y, rocsparse_datatype compute_type, rocsparse_spmv_alg alg,
    rocsparse_spmv_stage stage, size_t *buffer_size, void *temp_buffer);

/** Creates the descriptor of rocsparse_v2_spmv(). */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_spmv_descr(rocsparse_spmv_descr *descr);

/** Destroys the descriptor, which may be null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_spmv_descr(rocsparse_spmv_descr descr);

/** Sets one input of \p descr from the \p size_in_bytes bytes at \p in: an enumeration, or a bool
 *  for rocsparse_spmv_input_nnz_use_starting_block_ids, which has no effect here.
 *
 *  The defaults are the default algorithm, no transposition, y's type to compute in, and the
 *  compute type for the scalars. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmv_set_input(rocsparse_handle handle,
                                                           rocsparse_spmv_descr descr,
                                                           rocsparse_spmv_input input,
                                                           const void *in, size_t size_in_bytes,
                                                           rocsparse_error *error);

/** The size of the buffer for one stage of rocsparse_v2_spmv(). */
ROCSPARSE_EXPORT rocsparse_status rocsparse_v2_spmv_buffer_size(
    rocsparse_handle handle, rocsparse_spmv_descr descr, rocsparse_const_spmat_descr mat,
    rocsparse_const_dnvec_descr x, rocsparse_const_dnvec_descr y, rocsparse_v2_spmv_stage stage,
    size_t *buffer_size_in_bytes, rocsparse_error *error);

/** Runs one stage of the product, as \p descr says. Analysis keeps its plan in \p descr. */
ROCSPARSE_EXPORT rocsparse_status
rocsparse_v2_spmv(rocsparse_handle handle, rocsparse_spmv_descr descr, const void *alpha,
                  rocsparse_const_spmat_descr mat, rocsparse_const_dnvec_descr x, const void *beta,
                  rocsparse_dnvec_descr y, rocsparse_v2_spmv_stage stage,
                  size_t buffer_size_in_bytes, void *buffer, rocsparse_error *error);

#ifdef __cplusplus
}
#endif

#endif
