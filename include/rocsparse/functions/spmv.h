/** \file
 *  \brief The generic product of a sparse matrix and a vector: y = alpha * op(A) * x + beta * y.
 *
 *  rocsparse_spmv() takes its settings as arguments and keeps its analysis in the matrix.
 *  rocsparse_v2_spmv() keeps both in a descriptor of its own. */
#ifndef ROCSPARSE_FUNCTIONS_SPMV_H
#define ROCSPARSE_FUNCTIONS_SPMV_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Runs one stage of y = alpha * op(A) * x + beta * y. With beta = 0, y is not read.
 *
 *  1. The buffer_size stage writes \p buffer_size, which is 0. Does not use the stream.
 *  2. The preprocess stage is optional, and keeps a plan in \p mat. Products stay right after
 *     the pattern is rewritten in place, but may be slow until it is repeated. Waits for the
 * stream.
 *  3. The compute stage writes y. Does not wait, and can be captured in a graph.
 *
 *  Threads with a handle each may share \p mat. Their products run side by side, and a preprocess
 *  stage holds up the other calls on \p mat until it returns. A handle waits for the device when it
 *  is the first to use another's plan, or replaces one that another has used.
 *
 *  \param[in] handle The handle.
 *  \param[in] trans op(A).
 *  \param[in] alpha,beta The scalars, of the compute type, by pointer mode.
 *  \param[in] mat A, in any format, with 32- or 64-bit indices. CSR and CSC may be symmetric or
 *      triangular, as in rocsparse_dcsrmv().
 *  \param[in] x A vector with at least as many elements as op(A) has columns.
 *  \param[in,out] y A vector with at least as many elements as op(A) has rows.
 *  \param[in] compute_type The type of the arithmetic. docs/products.md lists the types that go
 *      together.
 *  \param[in] alg A hint, which must be the default or one of A's format.
 *  \param[in] stage The stage to run.
 *  \param[out] buffer_size The bytes of the buffer, on the host. The later stages ignore it, but it
 *      may be null only if \p temp_buffer is not.
 *  \param[in] temp_buffer Not used, and may be null.
 *  \retval rocsparse_status_invalid_size A vector is too short, or a symmetric or triangular A is
 *      not square.
 *  \retval rocsparse_status_invalid_value \p alg belongs to another format, or the preprocess
 *      stage finds broken offsets in CSR or CSC, or an index out of range in COO.
 *  \retval rocsparse_status_not_implemented The types do not go together, A has a matrix type
 *      that its format does not take, or an operand is a batch.
 *  \retval rocsparse_status_requires_sorted_storage A is marked unsorted, and is not COO, COO AoS
 *      or BSR. */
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

/** Creates the descriptor of rocsparse_v2_spmv(). One thread at a time may use it.
 *
 *  The defaults are the default algorithm, no transposition, y's type to compute in (f32_r for a
 *  16-bit y), and the compute type for the scalars. Does not use the stream.
 *
 *  \param[out] descr The new descriptor, on the host. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_spmv_descr(rocsparse_spmv_descr *descr);

/** Destroys the descriptor. Waits for the device if it holds a plan or extra vectors.
 *
 *  \param[in] descr The descriptor, or null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_spmv_descr(rocsparse_spmv_descr descr);

/** Sets one input of the descriptor. rocsparse_create_spmv_descr() gives the defaults.
 *
 *  Does not use the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in,out] descr The descriptor.
 *  \param[in] input Which input to set.
 *  \param[in] in Its value, on the host: an enumeration; an int32_t for
 *      rocsparse_spmv_input_enable_extra; or a bool for
 *      rocsparse_spmv_input_nnz_use_starting_block_ids, which has no effect here.
 *  \param[in] size_in_bytes The size of that value's type.
 *  \param[out] error Null, or where a failed call stores a new error, on the host.
 *  \retval rocsparse_status_invalid_size \p size_in_bytes is another size.
 *  \retval rocsparse_status_invalid_value There are no extra vectors to switch. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmv_set_input(rocsparse_handle handle,
                                                           rocsparse_spmv_descr descr,
                                                           rocsparse_spmv_input input,
                                                           const void *in, size_t size_in_bytes,
                                                           rocsparse_error *error);

/** Has rocsparse_v2_spmv() add gamma[k] * z[k], for each k, to its result, in place of any earlier
 *  such terms. With alpha = -1, beta = 0, gamma = 1 and z = b, y is the residual b - op(A) * x.
 *
 *  It serves every format and operation, and takes no further pass over y. The terms start out
 *  enabled; rocsparse_spmv_input_enable_extra switches them off and on.
 *
 *  Waits for the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in,out] descr The descriptor. Its scalar and compute types must be set, to the same one
 *      of f32_r, f64_r, f32_c, f64_c and i32_r.
 *  \param[in] num_extras The number of terms.
 *  \param[in] gamma_vec num_extras factors of that type. Their array follows the pointer mode, and
 *      is copied during the call.
 *  \param[in] z_vecs num_extras vectors of that type and of one size, which is at least the rows of
 *      op(A). This list is on the host. Each product reads the arrays that they have now, and one
 *      of those may be y's.
 *  \param[out] p_error Null, or where a failed call stores a new error, on the host.
 *  \retval rocsparse_status_invalid_value \p num_extras is not positive, a type of \p descr is not
 *      set, or a vector has another type.
 *  \retval rocsparse_status_invalid_size \p gamma_vec has another size, or the z differ in theirs.
 *  \retval rocsparse_status_not_implemented The types of \p descr differ or are none of those five,
 *      a vector is a batch, or the stream is being captured. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmv_set_extra(rocsparse_handle handle,
                                                           rocsparse_spmv_descr descr,
                                                           int64_t num_extras,
                                                           rocsparse_const_dnvec_descr gamma_vec,
                                                           rocsparse_const_dnvec_descr *z_vecs,
                                                           rocsparse_error *p_error);

/** Removes the terms of rocsparse_spmv_set_extra(), if there are any. Does not wait.
 *
 *  \param[in] handle The handle.
 *  \param[in,out] descr The descriptor.
 *  \param[out] p_error Null, or where a failed call stores a new error, on the host. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmv_clear_extra(rocsparse_handle handle,
                                                             rocsparse_spmv_descr descr,
                                                             rocsparse_error *p_error);

/** Gives the size of the buffer for one stage of rocsparse_v2_spmv(), which is 0.
 *
 *  It refuses the operands that the product would. Does not use the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] descr The settings of the product.
 *  \param[in] mat,x,y Its operands, whose arrays are not read.
 *  \param[in] stage The stage that the buffer is for.
 *  \param[out] buffer_size_in_bytes The bytes, on the host.
 *  \param[out] error Null, or where a failed call stores a new error, on the host. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_v2_spmv_buffer_size(
    rocsparse_handle handle, rocsparse_spmv_descr descr, rocsparse_const_spmat_descr mat,
    rocsparse_const_dnvec_descr x, rocsparse_const_dnvec_descr y, rocsparse_v2_spmv_stage stage,
    size_t *buffer_size_in_bytes, rocsparse_error *error);

/** Runs one stage of y = alpha * op(A) * x + beta * y, as a descriptor says. With beta = 0, y is
 *  not read. The terms of rocsparse_spmv_set_extra() are added to it.
 *
 *  1. The analysis stage is optional, and keeps a plan in \p descr. Products stay right after
 *     the pattern is rewritten in place, but may be slow until it is repeated. Waits for the
 * stream.
 *  2. The compute stage writes y. Does not wait, and can be captured in a graph.
 *
 *  \param[in] handle The handle.
 *  \param[in,out] descr The operation, algorithm and types, from rocsparse_spmv_set_input().
 *      docs/products.md lists the types that go together.
 *  \param[in] alpha,beta The scalars, of the descriptor's scalar type, by pointer mode.
 *  \param[in] mat A, in any format, with 32- or 64-bit indices. CSR and CSC may be symmetric or
 *      triangular, as in rocsparse_dcsrmv().
 *  \param[in] x A vector with at least as many elements as op(A) has columns.
 *  \param[in,out] y A vector with at least as many elements as op(A) has rows.
 *  \param[in] stage The stage to run.
 *  \param[in] buffer_size_in_bytes The size of \p buffer.
 *  \param[in] buffer Not used, but may be null only if its size is 0.
 *  \param[out] error Null, or where a failed call stores a new error, on the host.
 *  \retval rocsparse_status_invalid_size A vector is too short, or a symmetric or triangular A is
 *      not square.
 *  \retval rocsparse_status_invalid_value The algorithm is neither the default nor one of A's
 *      format, or the analysis finds broken offsets in CSR or CSC, or an index out of range in COO.
 *  \retval rocsparse_status_not_implemented The types do not go together, A has a matrix type
 *      that its format does not take, or an operand is a batch.
 *  \retval rocsparse_status_requires_sorted_storage A is marked unsorted, and is not COO, COO AoS
 *      or BSR. */
ROCSPARSE_EXPORT rocsparse_status
rocsparse_v2_spmv(rocsparse_handle handle, rocsparse_spmv_descr descr, const void *alpha,
                  rocsparse_const_spmat_descr mat, rocsparse_const_dnvec_descr x, const void *beta,
                  rocsparse_dnvec_descr y, rocsparse_v2_spmv_stage stage,
                  size_t buffer_size_in_bytes, void *buffer, rocsparse_error *error);

#ifdef __cplusplus
}
#endif

#endif
