/** \file
 *  \brief Scaled copies of dense matrices, and of the values of sparse ones.
 *
 *  Their alpha is a dense vector of length 1, which itself says where it lives: the pointer mode
 *  plays no part. See rocsparse_dnvec_descr_create_scalar(). An alpha of 1 copies every bit, and
 *  one of 0 writes zeros whatever the source holds. The operands may overlap in any way. */
#ifndef ROCSPARSE_FUNCTIONS_COPY_H
#define ROCSPARSE_FUNCTIONS_COPY_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Sets the values of a sparse matrix to alpha times those of another with the same pattern.
 *
 *  It takes every format, and the four precisions. It neither reads nor writes indices, so their
 *  types and bases may differ, and padding is scaled too.
 *
 *  Does not wait, and can be captured in a graph.
 *
 *  \param[in] handle The handle.
 *  \param[in] alpha The factor, of the matrices' value type.
 *  \param[in] source The matrix to read.
 *  \param[in,out] target The matrix whose values are written. It may be \p source.
 *  \param[out] p_error Null, or the place for an error object.
 *  \retval rocsparse_status_not_implemented The formats differ, an operand is a batch, the length
 *      of \p alpha is not 1, or the value type is not one of the four precisions.
 *  \retval rocsparse_status_invalid_size The shapes, entry counts, blocks, widths or slices differ.
 *  \retval rocsparse_status_type_mismatch The three value types are not the same. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_scale(rocsparse_handle handle,
                                                        rocsparse_const_dnvec_descr alpha,
                                                        rocsparse_const_spmat_descr source,
                                                        rocsparse_spmat_descr target,
                                                        rocsparse_error *p_error);

/** Y = alpha * X, for dense matrices or batches of them.
 *
 *  Each has its own order and leading dimension, and the padding of Y stays as it is. X and alpha
 *  each have the batch count of Y, or count 1 and stride 0 to serve the whole batch.
 *
 *  Does not wait, and can be captured in a graph.
 *
 *  \param[in] handle The handle.
 *  \param[in] alpha The factor, of the matrices' value type; or null for 1.
 *  \param[in] X The matrix to read. With a factor it has one of the four precisions, and without
 *      one any type.
 *  \param[in,out] Y The matrix to write, with the shape and value type of \p X.
 *  \param[out] p_error Null, or the place for an error object.
 *  \retval rocsparse_status_invalid_value The shapes or batch counts do not fit, the length of
 *      \p alpha is not 1, or the matrices of \p Y start within one another's first row or column.
 *  \retval rocsparse_status_not_implemented The value types differ, or cannot be scaled. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnmat_copy_data(rocsparse_handle handle,
                                                            rocsparse_const_dnvec_descr alpha,
                                                            rocsparse_const_dnmat_descr X,
                                                            rocsparse_dnmat_descr Y,
                                                            rocsparse_error *p_error);

/** Y = alpha * X^T, without conjugation. In all else it is rocsparse_dnmat_copy_data().
 *
 *  Does not wait, and can be captured in a graph.
 *
 *  \param[in] handle The handle.
 *  \param[in] alpha The factor, of the matrices' value type; or null for 1.
 *  \param[in] X The m x n matrix to read.
 *  \param[in,out] Y The n x m matrix to write, with the value type of \p X.
 *  \param[out] p_error Null, or the place for an error object. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnmat_transpose(rocsparse_handle handle,
                                                            rocsparse_const_dnvec_descr alpha,
                                                            rocsparse_const_dnmat_descr X,
                                                            rocsparse_dnmat_descr Y,
                                                            rocsparse_error *p_error);

#ifdef __cplusplus
}
#endif

#endif
