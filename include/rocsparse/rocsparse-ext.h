/** \file
 *  \brief What rookSPARSE adds to the interface of rocSPARSE. */
#ifndef ROCSPARSE_EXT_H
#define ROCSPARSE_EXT_H

#include "rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The message of the calling thread's last failed call, or "" if none has failed.
 *
 *  For example: "rocsparse_dcsrmv: nnz (argument 4) is -1; it must not be negative". Arguments
 *  count from 0. The text stays valid until this thread's next failure. */
ROCSPARSE_EXPORT const char *rocsparse_ext_last_error(void);

/** The start of the hash of the commit from which the library was built, or "" if it is unknown. */
ROCSPARSE_EXPORT const char *rocsparse_ext_get_revision(void);

/** Gets the most device memory that any one call has taken for itself, beyond the caller's buffer.
 *
 *  It covers the calls since the handle was created or this function was last called. Does not use
 *  the stream.
 *
 *  \param[in,out] handle The handle, whose count starts again.
 *  \param[out] bytes The peak, on the host. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ext_get_peak_scratch(rocsparse_handle handle,
                                                                 size_t *bytes);

/** Makes every routine on a handle give the same bits for the same input on the same device, at
 *  some cost in time and memory.
 *
 *  A handle starts with the mode on if the environment variable ROCSPARSE_DETERMINISTIC is 1 when
 *  the handle is created. Does not use the stream.
 *
 *  \param[in,out] handle The handle.
 *  \param[in] on 0 turns the mode off, and anything else on. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ext_set_deterministic(rocsparse_handle handle, int on);

/** Promises that a matrix's arrays will not change, so that analyses may keep copies of it.
 *
 *  That pays where one matrix is applied many times. Freeze it before the analysis of
 *  rocsparse_spmv, v2_spmv, spsv, spsm, sptrsv or sptrsm. Only CSR, CSC and COO that are no batch
 *  gain, and in products only those of the general type. The last bits of a result may change, and
 *  those of a transposed product then repeat.
 *
 *  The promise ends when it is switched off, when the descriptor gets other arrays, sizes or
 *  strides, and when it is passed as the result of a routine. Under ROCSPARSE_CHECK, a product or
 *  solve refuses a frozen matrix that has changed. Each call frees all earlier copies, so graphs
 *  that use them must be captured again. Blocks, and cannot be captured.
 *
 *  \param[in] handle The handle.
 *  \param[in,out] spmat The matrix, which has its arrays.
 *  \param[in] on 0 ends the promise, and anything else makes it anew. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ext_freeze(rocsparse_handle handle,
                                                       rocsparse_spmat_descr spmat, int on);

/** Attaches arrays to a sliced ELL matrix, as after the analysis of a conversion.
 *
 *  Products forget their analysis of the old ones. Does not use the stream.
 *
 *  \param[in,out] descr The descriptor.
 *  \param[in] sell_slice_offsets An offset for each slice and one more, on the device.
 *  \param[in] sell_col_ind,sell_val sell_colval_size columns and as many values, on the device.
 *  \retval rocsparse_status_invalid_value \p descr has another format. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ext_sell_set_pointers(rocsparse_spmat_descr descr,
                                                                  void *sell_slice_offsets,
                                                                  void *sell_col_ind,
                                                                  void *sell_val);

/** d[i] = A(i, i), or 0 where none is stored. Duplicates add up.
 *
 *  For CSR and CSC it does not wait, and can be captured; on a GPU, broken offsets then give NaNs.
 *  Any other format goes through a temporary CSR matrix, and waits for the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] A The matrix, of a floating type. Its rows may be unsorted.
 *  \param[in,out] d A vector of A's type, whose first min(rows, columns) elements are written.
 *  \retval rocsparse_status_invalid_value A stage that waits finds the pattern broken. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ext_diagonal(rocsparse_handle handle,
                                                         rocsparse_const_spmat_descr A,
                                                         rocsparse_dnvec_descr d);

/** A = diag(left) * A * diag(right), in place, in any format.
 *
 *  An entry whose index is needed, and lies outside the matrix, becomes NaN. Analyses of A stay
 *  valid. Does not wait, and can be captured.
 *
 *  \param[in] handle The handle.
 *  \param[in] left A factor of A's type for each row, or null for ones.
 *  \param[in,out] A The matrix, of a floating type.
 *  \param[in] right A factor of A's type for each column, or null for ones.
 *  \retval rocsparse_status_not_implemented A's type is symmetric or Hermitian, and the result need
 *      not be: the two sides are different arrays, or A is complex and Hermitian.
 *  \retval rocsparse_status_invalid_value On a CPU, A's offsets are broken. Nothing has changed. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ext_scale(rocsparse_handle handle,
                                                      rocsparse_const_dnvec_descr left,
                                                      rocsparse_spmat_descr A,
                                                      rocsparse_const_dnvec_descr right);

/** B(i, j) = A(rows[i], cols[j]), sorted. Duplicates are kept.
 *
 *  Waits for the stream, and cannot be captured.
 *
 *  \param[in] handle The handle.
 *  \param[in] A The matrix: CSR or CSC, and general. Its rows may be unsorted.
 *  \param[in] rows,cols The orders, on the device, of A's type of index and in A's base. A null one
 *      changes nothing.
 *  \param[in,out] B The result, with A's format, sizes and value type, and all its arrays. Its
 *      index types and base are its own. It may be A.
 *  \retval rocsparse_status_invalid_value An order is no permutation, or A's pattern is broken. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ext_permute(rocsparse_handle handle,
                                                        rocsparse_const_spmat_descr A,
                                                        const void *rows, const void *cols,
                                                        rocsparse_spmat_descr B);

/** Finds the reverse Cuthill-McKee order of A + transpose(A), which keeps entries near the
 * diagonal.
 *
 *  Pass it as both orders of rocsparse_ext_permute(). It depends only on the pattern, and is the
 *  same on every device. Waits for the stream, and cannot be captured.
 *
 *  \param[in] handle The handle.
 *  \param[in] A A square matrix in any format. Its values are not read, and may be null.
 *  \param[out] order An index of A's type for each row, in A's base, on the device. Blocks count as
 *      their scalars.
 *  \retval rocsparse_status_invalid_value A's pattern is broken. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ext_rcm(rocsparse_handle handle,
                                                    rocsparse_const_spmat_descr A, void *order);

/** Knows which entry of a matrix each triplet of a list adds to. */
typedef struct _rocsparse_ext_assembly_descr *rocsparse_ext_assembly_descr;

/** Creates the descriptor of an assembly, which makes a sorted matrix from triplets in any order.
 *
 *  1. rocsparse_ext_assembly_analysis() reads the triplets' indices, and sets the matrix's nnz.
 *  2. The caller attaches arrays of that size, and rocsparse_ext_assemble_pattern() fills two.
 *  3. rocsparse_ext_assemble() fills the values, as often as they change.
 *
 *  Does not use the stream.
 *
 *  \param[out] descr The new descriptor, on the host. */
ROCSPARSE_EXPORT rocsparse_status
rocsparse_ext_create_assembly_descr(rocsparse_ext_assembly_descr *descr);

/** Destroys the descriptor of an assembly. Waits for the device if it holds an analysis.
 *
 *  \param[in] descr The descriptor, or null. */
ROCSPARSE_EXPORT rocsparse_status
rocsparse_ext_destroy_assembly_descr(rocsparse_ext_assembly_descr descr);

/** Finds the entries that the triplets make, and stores their number in A.
 *
 *  A triplet with a negative index is left out, as for a node on a fixed boundary. The descriptor
 *  keeps all that it needs, so the indices may be freed afterwards. It forgets any earlier
 * analysis, unless this one fails. Waits for the stream, and cannot be captured.
 *
 *  \param[in] handle The handle.
 *  \param[in,out] descr The assembly's descriptor.
 *  \param[in] count The number of triplets, which may exceed the places in A.
 *  \param[in] rows,cols Their indices, on the device, of A's type of index and in A's base.
 *  \param[in,out] A CSR or CSC. It needs no arrays yet.
 *  \retval rocsparse_status_invalid_value A triplet lies outside A.
 *  \retval rocsparse_status_invalid_size The number of entries does not fit A's offsets. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ext_assembly_analysis(
    rocsparse_handle handle, rocsparse_ext_assembly_descr descr, int64_t count, const void *rows,
    const void *cols, rocsparse_spmat_descr A);

/** Writes the offsets and the sorted indices of the analysed triplets. Does not wait.
 *
 *  \param[in] handle The handle.
 *  \param[in,out] descr The assembly's descriptor, after its analysis.
 *  \param[in,out] A A matrix of the analysed format, shape and nnz, with those two arrays. Its
 * types and base are its own. \retval rocsparse_status_invalid_value There is no analysis. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ext_assemble_pattern(rocsparse_handle handle,
                                                                 rocsparse_ext_assembly_descr descr,
                                                                 rocsparse_spmat_descr A);

/** Sets each value of A to the sum of its triplets' values.
 *
 *  The bits repeat on one kind of device, and analyses of A stay valid. Does not wait, and can be
 *  captured; the descriptor and its analysis must then outlive the graph.
 *
 *  \param[in] handle The handle.
 *  \param[in] descr The assembly's descriptor.
 *  \param[in] values One for each triplet, of A's type, which is a floating one.
 *  \param[in,out] A A matrix with the pattern of rocsparse_ext_assemble_pattern().
 *  \retval rocsparse_status_invalid_value No pattern has been written since the analysis. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ext_assemble(rocsparse_handle handle,
                                                         rocsparse_ext_assembly_descr descr,
                                                         rocsparse_const_dnvec_descr values,
                                                         rocsparse_spmat_descr A);

/** The dot product of two dense vectors, whose bits repeat.
 *
 *  Waits for the stream in host pointer mode, unless that is captured.
 *
 *  \param[in] handle The handle.
 *  \param[in] trans With rocsparse_operation_conjugate_transpose, x is conjugated.
 *  \param[in] x,y Vectors of one length and one floating type.
 *  \param[out] result A number of that type, by pointer mode. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ext_dot(rocsparse_handle handle,
                                                    rocsparse_operation trans,
                                                    rocsparse_const_dnvec_descr x,
                                                    rocsparse_const_dnvec_descr y, void *result);

/** The Euclidean norm of a dense vector. Its bits repeat, and no square overflows or underflows.
 *
 *  Waits for the stream in host pointer mode, unless that is captured.
 *
 *  \param[in] handle The handle.
 *  \param[in] x A vector of a floating type.
 *  \param[out] result A real number of x's precision, by pointer mode. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ext_norm(rocsparse_handle handle,
                                                     rocsparse_const_dnvec_descr x, void *result);

/** y = alpha * x + beta * y, for dense vectors. Does not wait, and can be captured.
 *
 *  \param[in] handle The handle.
 *  \param[in] alpha,beta Scalars of the vectors' type, by pointer mode. The vector of one that is 0
 *      is not read.
 *  \param[in] x A vector of a floating type. It may be y, but not overlap it otherwise.
 *  \param[in,out] y A vector of the same length and type. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ext_axpby(rocsparse_handle handle, const void *alpha,
                                                      rocsparse_const_dnvec_descr x,
                                                      const void *beta, rocsparse_dnvec_descr y);

#ifdef __cplusplus
}
#endif

#endif
