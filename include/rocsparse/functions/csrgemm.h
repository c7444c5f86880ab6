/** \file
 *  \brief C = alpha A B + beta D, for sparse matrices in CSR or BSR.
 *
 *  A is m by k and B is k by n. A null alpha removes the first term, whose matrices may then be
 *  null. A null beta, or a D with no entries, removes the second. Both scalars null is an error.
 *  A term whose scalar is zero keeps its pattern, but its values are not read.
 *
 *  The matrices must be general and not transposed. Each has its own base. Input rows may be
 *  unsorted; C's are sorted, and keep the entries that cancel. C may be D, if D has the pattern of
 *  the result. The buffer keeps nothing from one call to the next.
 *
 *  Entries that repeat a column add up. The count refuses an index out of range and broken offsets,
 *  or gives -1 if it does not wait. A later stage fills C with NaNs if it meets those, or if the
 *  terms no longer fit what the earlier stages wrote. */
#ifndef ROCSPARSE_FUNCTIONS_CSRGEMM_H
#define ROCSPARSE_FUNCTIONS_CSRGEMM_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Gives the size of the buffer for rocsparse_dcsrgemm() and its stages, and notes which terms
 *  there are.
 *
 *  Reads no array. Does not use the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] trans_A,trans_B Must be rocsparse_operation_none.
 *  \param[in] m,n,k A is m by k, B is k by n, and C and D are m by n.
 *  \param[in] alpha The factor of A * B, by pointer mode. Null removes that term, whose matrices
 *      may then be null.
 *  \param[in] descr_A,descr_B,descr_D The base of each matrix. They must say general.
 *  \param[in] nnz_A The number of entries of A.
 *  \param[in] csr_row_ptr_A,csr_col_ind_A A's m + 1 offsets and nnz_A columns, on the device.
 *  \param[in] nnz_B The number of entries of B.
 *  \param[in] csr_row_ptr_B,csr_col_ind_B B's k + 1 offsets and nnz_B columns, on the device.
 *  \param[in] beta The factor of D, by pointer mode. Null removes that term, as does a D with no
 *      entries.
 *  \param[in] nnz_D The number of entries of D.
 *  \param[in] csr_row_ptr_D,csr_col_ind_D D's m + 1 offsets and nnz_D columns, on the device.
 *  \param[in,out] info_C Keeps the choice of terms, for the stages that get no scalars.
 *  \param[out] buffer_size The bytes, on the host.
 *  \retval rocsparse_status_invalid_pointer \p alpha and \p beta are both null.
 *  \retval rocsparse_status_not_implemented A factor is transposed, or a descriptor does not say
 *      general. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrgemm_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, const double *alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnz_A, const rocsparse_int *csr_row_ptr_A,
    const rocsparse_int *csr_col_ind_A, const rocsparse_mat_descr descr_B, rocsparse_int nnz_B,
    const rocsparse_int *csr_row_ptr_B, const rocsparse_int *csr_col_ind_B, const double *beta,
    const rocsparse_mat_descr descr_D, rocsparse_int nnz_D, const rocsparse_int *csr_row_ptr_D,
    const rocsparse_int *csr_col_ind_D, rocsparse_mat_info info_C, size_t *buffer_size);

/** rocsparse_dcsrgemm_buffer_size() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrgemm_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, const float *alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnz_A, const rocsparse_int *csr_row_ptr_A,
    const rocsparse_int *csr_col_ind_A, const rocsparse_mat_descr descr_B, rocsparse_int nnz_B,
    const rocsparse_int *csr_row_ptr_B, const rocsparse_int *csr_col_ind_B, const float *beta,
    const rocsparse_mat_descr descr_D, rocsparse_int nnz_D, const rocsparse_int *csr_row_ptr_D,
    const rocsparse_int *csr_col_ind_D, rocsparse_mat_info info_C, size_t *buffer_size);

/** rocsparse_dcsrgemm_buffer_size() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrgemm_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, const rocsparse_float_complex *alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnz_A, const rocsparse_int *csr_row_ptr_A,
    const rocsparse_int *csr_col_ind_A, const rocsparse_mat_descr descr_B, rocsparse_int nnz_B,
    const rocsparse_int *csr_row_ptr_B, const rocsparse_int *csr_col_ind_B,
    const rocsparse_float_complex *beta, const rocsparse_mat_descr descr_D, rocsparse_int nnz_D,
    const rocsparse_int *csr_row_ptr_D, const rocsparse_int *csr_col_ind_D,
    rocsparse_mat_info info_C, size_t *buffer_size);

/** rocsparse_dcsrgemm_buffer_size() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrgemm_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, const rocsparse_double_complex *alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnz_A, const rocsparse_int *csr_row_ptr_A,
    const rocsparse_int *csr_col_ind_A, const rocsparse_mat_descr descr_B, rocsparse_int nnz_B,
    const rocsparse_int *csr_row_ptr_B, const rocsparse_int *csr_col_ind_B,
    const rocsparse_double_complex *beta, const rocsparse_mat_descr descr_D, rocsparse_int nnz_D,
    const rocsparse_int *csr_row_ptr_D, const rocsparse_int *csr_col_ind_D,
    rocsparse_mat_info info_C, size_t *buffer_size);

/** Counts the entries of C = alpha * A * B + beta * D in CSR: the stage after
 *  rocsparse_dcsrgemm_buffer_size().
 *
 *  Waits for the stream in host pointer mode, and in either mode if m * n is too large for
 *  rocsparse_int.
 *
 *  \param[in] handle The handle.
 *  \param[in] trans_A,trans_B Must be rocsparse_operation_none.
 *  \param[in] m,n,k A is m by k, B is k by n, and C and D are m by n.
 *  \param[in] descr_A,descr_B,descr_D,descr_C The base of each matrix. They must say general.
 *  \param[in] nnz_A The number of entries of A.
 *  \param[in] csr_row_ptr_A,csr_col_ind_A A's m + 1 offsets and nnz_A columns, on the device.
 *  \param[in] nnz_B The number of entries of B.
 *  \param[in] csr_row_ptr_B,csr_col_ind_B B's k + 1 offsets and nnz_B columns, on the device.
 *  \param[in] nnz_D The number of entries of D.
 *  \param[in] csr_row_ptr_D,csr_col_ind_D D's m + 1 offsets and nnz_D columns, on the device.
 *  \param[out] csr_row_ptr_C C's m + 1 offsets, on the device.
 *  \param[out] nnz_C The number of entries of C, by pointer mode.
 *  \param[in] info_C The info of the size query, which says which terms there are.
 *  \param[out] temp_buffer Scratch of the size that the query gave, on the device. It may be null
 *      only if that is 0.
 *  \retval rocsparse_status_invalid_pointer \p info_C has not been through the size query.
 *  \retval rocsparse_status_invalid_size The number of entries is too large for rocsparse_int.
 *  \retval rocsparse_status_invalid_value A, B or D has an index out of range, or broken offsets.
 *  \retval rocsparse_status_not_implemented A factor is transposed, or a descriptor does not say
 *      general. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrgemm_nnz(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, const rocsparse_mat_descr descr_A,
    rocsparse_int nnz_A, const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A,
    const rocsparse_mat_descr descr_B, rocsparse_int nnz_B, const rocsparse_int *csr_row_ptr_B,
    const rocsparse_int *csr_col_ind_B, const rocsparse_mat_descr descr_D, rocsparse_int nnz_D,
    const rocsparse_int *csr_row_ptr_D, const rocsparse_int *csr_col_ind_D,
    const rocsparse_mat_descr descr_C, rocsparse_int *csr_row_ptr_C, rocsparse_int *nnz_C,
    const rocsparse_mat_info info_C, void *temp_buffer);

/** C = alpha * A * B + beta * D in CSR: writes C's columns and values, given its offsets.
 *
 *  1. rocsparse_dcsrgemm_buffer_size() gives the size of the buffer.
 *  2. rocsparse_csrgemm_nnz() writes C's offsets and count. Allocate its other arrays then.
 *  3. This function fills them. For many products of one pattern, call rocsparse_csrgemm_symbolic()
 *     once instead, and rocsparse_dcsrgemm_numeric() for each.
 *
 *  Input rows may be unsorted; C's are sorted, and keep the entries that cancel. A term whose
 *  scalar is zero keeps its pattern, but its values are not read. C may be D, if D has the
 *  pattern of the result.
 *
 *  Waits for the stream only if \p csr_val_C or \p csr_col_ind_C is null, to see that C is empty.
 *
 *  \param[in] handle The handle.
 *  \param[in] trans_A,trans_B Must be rocsparse_operation_none.
 *  \param[in] m,n,k A is m by k, B is k by n, and C and D are m by n.
 *  \param[in] alpha The factor of A * B, by pointer mode. Null removes that term, whose matrices
 *      may then be null.
 *  \param[in] descr_A,descr_B,descr_D,descr_C The base of each matrix. They must say general.
 *  \param[in] nnz_A The number of entries of A.
 *  \param[in] csr_val_A A's nnz_A values, on the device.
 *  \param[in] csr_row_ptr_A,csr_col_ind_A A's m + 1 offsets and nnz_A columns, on the device.
 *  \param[in] nnz_B The number of entries of B.
 *  \param[in] csr_val_B B's nnz_B values, on the device.
 *  \param[in] csr_row_ptr_B,csr_col_ind_B B's k + 1 offsets and nnz_B columns, on the device.
 *  \param[in] beta The factor of D, by pointer mode. Null removes that term, as does a D with no
 *      entries.
 *  \param[in] nnz_D The number of entries of D.
 *  \param[in] csr_val_D D's nnz_D values, on the device.
 *  \param[in] csr_row_ptr_D,csr_col_ind_D D's m + 1 offsets and nnz_D columns, on the device.
 *  \param[out] csr_val_C C's nnz_C values, on the device.
 *  \param[in] csr_row_ptr_C C's m + 1 offsets from rocsparse_csrgemm_nnz(), on the device.
 *  \param[out] csr_col_ind_C C's nnz_C columns, on the device.
 *  \param[in] info_C Any info, but not null.
 *  \param[out] temp_buffer Scratch of the size that the query gave, on the device. It may be null
 *      only if that is 0.
 *  \retval rocsparse_status_invalid_pointer \p alpha and \p beta are both null.
 *  \retval rocsparse_status_not_implemented A factor is transposed, or a descriptor does not say
 *      general. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrgemm(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, const double *alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnz_A, const double *csr_val_A,
    const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A,
    const rocsparse_mat_descr descr_B, rocsparse_int nnz_B, const double *csr_val_B,
    const rocsparse_int *csr_row_ptr_B, const rocsparse_int *csr_col_ind_B, const double *beta,
    const rocsparse_mat_descr descr_D, rocsparse_int nnz_D, const double *csr_val_D,
    const rocsparse_int *csr_row_ptr_D, const rocsparse_int *csr_col_ind_D,
    const rocsparse_mat_descr descr_C, double *csr_val_C, const rocsparse_int *csr_row_ptr_C,
    rocsparse_int *csr_col_ind_C, const rocsparse_mat_info info_C, void *temp_buffer);

/** rocsparse_dcsrgemm() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrgemm(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, const float *alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnz_A, const float *csr_val_A,
    const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A,
    const rocsparse_mat_descr descr_B, rocsparse_int nnz_B, const float *csr_val_B,
    const rocsparse_int *csr_row_ptr_B, const rocsparse_int *csr_col_ind_B, const float *beta,
    const rocsparse_mat_descr descr_D, rocsparse_int nnz_D, const float *csr_val_D,
    const rocsparse_int *csr_row_ptr_D, const rocsparse_int *csr_col_ind_D,
    const rocsparse_mat_descr descr_C, float *csr_val_C, const rocsparse_int *csr_row_ptr_C,
    rocsparse_int *csr_col_ind_C, const rocsparse_mat_info info_C, void *temp_buffer);

/** rocsparse_dcsrgemm() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrgemm(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, const rocsparse_float_complex *alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnz_A,
    const rocsparse_float_complex *csr_val_A, const rocsparse_int *csr_row_ptr_A,
    const rocsparse_int *csr_col_ind_A, const rocsparse_mat_descr descr_B, rocsparse_int nnz_B,
    const rocsparse_float_complex *csr_val_B, const rocsparse_int *csr_row_ptr_B,
    const rocsparse_int *csr_col_ind_B, const rocsparse_float_complex *beta,
    const rocsparse_mat_descr descr_D, rocsparse_int nnz_D,
    const rocsparse_float_complex *csr_val_D, const rocsparse_int *csr_row_ptr_D,
    const rocsparse_int *csr_col_ind_D, const rocsparse_mat_descr descr_C,
    rocsparse_float_complex *csr_val_C, const rocsparse_int *csr_row_ptr_C,
    rocsparse_int *csr_col_ind_C, const rocsparse_mat_info info_C, void *temp_buffer);

/** rocsparse_dcsrgemm() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrgemm(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, const rocsparse_double_complex *alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnz_A,
    const rocsparse_double_complex *csr_val_A, const rocsparse_int *csr_row_ptr_A,
    const rocsparse_int *csr_col_ind_A, const rocsparse_mat_descr descr_B, rocsparse_int nnz_B,
    const rocsparse_double_complex *csr_val_B, const rocsparse_int *csr_row_ptr_B,
    const rocsparse_int *csr_col_ind_B, const rocsparse_double_complex *beta,
    const rocsparse_mat_descr descr_D, rocsparse_int nnz_D,
    const rocsparse_double_complex *csr_val_D, const rocsparse_int *csr_row_ptr_D,
    const rocsparse_int *csr_col_ind_D, const rocsparse_mat_descr descr_C,
    rocsparse_double_complex *csr_val_C, const rocsparse_int *csr_row_ptr_C,
    rocsparse_int *csr_col_ind_C, const rocsparse_mat_info info_C, void *temp_buffer);

/** Writes only the columns of C = alpha * A * B + beta * D, given its offsets: the stage before
 *  rocsparse_dcsrgemm_numeric().
 *
 *  Waits for the stream only if \p csr_col_ind_C is null, to see that C is empty.
 *
 *  \param[in] handle The handle.
 *  \param[in] trans_A,trans_B Must be rocsparse_operation_none.
 *  \param[in] m,n,k A is m by k, B is k by n, and C and D are m by n.
 *  \param[in] descr_A,descr_B,descr_D,descr_C The base of each matrix. They must say general.
 *  \param[in] nnz_A The number of entries of A.
 *  \param[in] csr_row_ptr_A,csr_col_ind_A A's m + 1 offsets and nnz_A columns, on the device.
 *  \param[in] nnz_B The number of entries of B.
 *  \param[in] csr_row_ptr_B,csr_col_ind_B B's k + 1 offsets and nnz_B columns, on the device.
 *  \param[in] nnz_D The number of entries of D.
 *  \param[in] csr_row_ptr_D,csr_col_ind_D D's m + 1 offsets and nnz_D columns, on the device.
 *  \param[in] nnz_C The number of entries of C.
 *  \param[in] csr_row_ptr_C C's m + 1 offsets from rocsparse_csrgemm_nnz(), on the device.
 *  \param[out] csr_col_ind_C C's nnz_C columns, sorted in each row, on the device.
 *  \param[in] info_C The terms are those of its size query, or with a fresh info those whose
 *      matrices are given.
 *  \param[out] temp_buffer Scratch of the size that the query gave, on the device. It may be null
 *      only if that is 0.
 *  \retval rocsparse_status_invalid_pointer Neither term is given.
 *  \retval rocsparse_status_not_implemented A factor is transposed, or a descriptor does not say
 *      general. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrgemm_symbolic(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, const rocsparse_mat_descr descr_A,
    rocsparse_int nnz_A, const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A,
    const rocsparse_mat_descr descr_B, rocsparse_int nnz_B, const rocsparse_int *csr_row_ptr_B,
    const rocsparse_int *csr_col_ind_B, const rocsparse_mat_descr descr_D, rocsparse_int nnz_D,
    const rocsparse_int *csr_row_ptr_D, const rocsparse_int *csr_col_ind_D,
    const rocsparse_mat_descr descr_C, rocsparse_int nnz_C, const rocsparse_int *csr_row_ptr_C,
    rocsparse_int *csr_col_ind_C, const rocsparse_mat_info info_C, void *temp_buffer);

/** Writes only the values of C = alpha * A * B + beta * D, given its offsets and columns. Repeat it
 *  when the values change.
 *
 *  Waits for the stream only if \p csr_val_C or \p csr_col_ind_C is null, to see that C is empty.
 *
 *  \param[in] handle The handle.
 *  \param[in] trans_A,trans_B Must be rocsparse_operation_none.
 *  \param[in] m,n,k A is m by k, B is k by n, and C and D are m by n.
 *  \param[in] alpha The factor of A * B, by pointer mode. Null removes that term, whose matrices
 *      may then be null.
 *  \param[in] descr_A,descr_B,descr_D,descr_C The base of each matrix. They must say general.
 *  \param[in] nnz_A The number of entries of A.
 *  \param[in] csr_val_A A's nnz_A values, on the device.
 *  \param[in] csr_row_ptr_A,csr_col_ind_A A's m + 1 offsets and nnz_A columns, on the device.
 *  \param[in] nnz_B The number of entries of B.
 *  \param[in] csr_val_B B's nnz_B values, on the device.
 *  \param[in] csr_row_ptr_B,csr_col_ind_B B's k + 1 offsets and nnz_B columns, on the device.
 *  \param[in] beta The factor of D, by pointer mode. Null removes that term, as does a D with no
 *      entries.
 *  \param[in] nnz_D The number of entries of D.
 *  \param[in] csr_val_D D's nnz_D values, on the device.
 *  \param[in] csr_row_ptr_D,csr_col_ind_D D's m + 1 offsets and nnz_D columns, on the device.
 *  \param[in] nnz_C The number of entries of C.
 *  \param[out] csr_val_C C's nnz_C values, on the device.
 *  \param[in] csr_row_ptr_C C's m + 1 offsets from rocsparse_csrgemm_nnz(), on the device.
 *  \param[in] csr_col_ind_C C's nnz_C columns from rocsparse_csrgemm_symbolic(), on the device.
 *  \param[in] info_C Any info, but not null.
 *  \param[out] temp_buffer Scratch of the size that the query gave, on the device. It may be null
 *      only if that is 0.
 *  \retval rocsparse_status_invalid_pointer \p alpha and \p beta are both null.
 *  \retval rocsparse_status_not_implemented A factor is transposed, or a descriptor does not say
 *      general. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrgemm_numeric(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, const double *alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnz_A, const double *csr_val_A,
    const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A,
    const rocsparse_mat_descr descr_B, rocsparse_int nnz_B, const double *csr_val_B,
    const rocsparse_int *csr_row_ptr_B, const rocsparse_int *csr_col_ind_B, const double *beta,
    const rocsparse_mat_descr descr_D, rocsparse_int nnz_D, const double *csr_val_D,
    const rocsparse_int *csr_row_ptr_D, const rocsparse_int *csr_col_ind_D,
    const rocsparse_mat_descr descr_C, rocsparse_int nnz_C, double *csr_val_C,
    const rocsparse_int *csr_row_ptr_C, const rocsparse_int *csr_col_ind_C,
    const rocsparse_mat_info info_C, void *temp_buffer);

/** rocsparse_dcsrgemm_numeric() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrgemm_numeric(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, const float *alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnz_A, const float *csr_val_A,
    const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A,
    const rocsparse_mat_descr descr_B, rocsparse_int nnz_B, const float *csr_val_B,
    const rocsparse_int *csr_row_ptr_B, const rocsparse_int *csr_col_ind_B, const float *beta,
    const rocsparse_mat_descr descr_D, rocsparse_int nnz_D, const float *csr_val_D,
    const rocsparse_int *csr_row_ptr_D, const rocsparse_int *csr_col_ind_D,
    const rocsparse_mat_descr descr_C, rocsparse_int nnz_C, float *csr_val_C,
    const rocsparse_int *csr_row_ptr_C, const rocsparse_int *csr_col_ind_C,
    const rocsparse_mat_info info_C, void *temp_buffer);

/** rocsparse_dcsrgemm_numeric() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrgemm_numeric(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, const rocsparse_float_complex *alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnz_A,
    const rocsparse_float_complex *csr_val_A, const rocsparse_int *csr_row_ptr_A,
    const rocsparse_int *csr_col_ind_A, const rocsparse_mat_descr descr_B, rocsparse_int nnz_B,
    const rocsparse_float_complex *csr_val_B, const rocsparse_int *csr_row_ptr_B,
    const rocsparse_int *csr_col_ind_B, const rocsparse_float_complex *beta,
    const rocsparse_mat_descr descr_D, rocsparse_int nnz_D,
    const rocsparse_float_complex *csr_val_D, const rocsparse_int *csr_row_ptr_D,
    const rocsparse_int *csr_col_ind_D, const rocsparse_mat_descr descr_C, rocsparse_int nnz_C,
    rocsparse_float_complex *csr_val_C, const rocsparse_int *csr_row_ptr_C,
    const rocsparse_int *csr_col_ind_C, const rocsparse_mat_info info_C, void *temp_buffer);

/** rocsparse_dcsrgemm_numeric() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrgemm_numeric(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, const rocsparse_double_complex *alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnz_A,
    const rocsparse_double_complex *csr_val_A, const rocsparse_int *csr_row_ptr_A,
    const rocsparse_int *csr_col_ind_A, const rocsparse_mat_descr descr_B, rocsparse_int nnz_B,
    const rocsparse_double_complex *csr_val_B, const rocsparse_int *csr_row_ptr_B,
    const rocsparse_int *csr_col_ind_B, const rocsparse_double_complex *beta,
    const rocsparse_mat_descr descr_D, rocsparse_int nnz_D,
    const rocsparse_double_complex *csr_val_D, const rocsparse_int *csr_row_ptr_D,
    const rocsparse_int *csr_col_ind_D, const rocsparse_mat_descr descr_C, rocsparse_int nnz_C,
    rocsparse_double_complex *csr_val_C, const rocsparse_int *csr_row_ptr_C,
    const rocsparse_int *csr_col_ind_C, const rocsparse_mat_info info_C, void *temp_buffer);

/** Gives the size of the buffer for rocsparse_dbsrgemm() and its stages, and notes which terms
 *  there are.
 *
 *  Reads no array. Does not use the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] dir Whether a block is stored by rows or by columns, in all the matrices.
 *  \param[in] trans_A,trans_B Must be rocsparse_operation_none.
 *  \param[in] mb,nb,kb A is mb by kb, B is kb by nb, and C and D are mb by nb, in blocks.
 *  \param[in] block_dim The side of a block, at least 1.
 *  \param[in] alpha The factor of A * B, by pointer mode. Null removes that term, whose matrices
 *      may then be null.
 *  \param[in] descr_A,descr_B,descr_D The base of each matrix. They must say general.
 *  \param[in] nnzb_A The number of blocks of A.
 *  \param[in] bsr_row_ptr_A,bsr_col_ind_A A's mb + 1 offsets and nnzb_A columns, on the device.
 *  \param[in] nnzb_B The number of blocks of B.
 *  \param[in] bsr_row_ptr_B,bsr_col_ind_B B's kb + 1 offsets and nnzb_B columns, on the device.
 *  \param[in] beta The factor of D, by pointer mode. Null removes that term, as does a D with no
 *      entries.
 *  \param[in] nnzb_D The number of blocks of D.
 *  \param[in] bsr_row_ptr_D,bsr_col_ind_D D's mb + 1 offsets and nnzb_D columns, on the device.
 *  \param[in,out] info_C Keeps the choice of terms, for the stages that get no scalars.
 *  \param[out] buffer_size The bytes, on the host.
 *  \retval rocsparse_status_invalid_pointer \p alpha and \p beta are both null.
 *  \retval rocsparse_status_not_implemented A factor is transposed, or a descriptor does not say
 *      general. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrgemm_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int nb, rocsparse_int kb,
    rocsparse_int block_dim, const double *alpha, const rocsparse_mat_descr descr_A,
    rocsparse_int nnzb_A, const rocsparse_int *bsr_row_ptr_A, const rocsparse_int *bsr_col_ind_A,
    const rocsparse_mat_descr descr_B, rocsparse_int nnzb_B, const rocsparse_int *bsr_row_ptr_B,
    const rocsparse_int *bsr_col_ind_B, const double *beta, const rocsparse_mat_descr descr_D,
    rocsparse_int nnzb_D, const rocsparse_int *bsr_row_ptr_D, const rocsparse_int *bsr_col_ind_D,
    rocsparse_mat_info info_C, size_t *buffer_size);

/** rocsparse_dbsrgemm_buffer_size() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrgemm_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int nb, rocsparse_int kb,
    rocsparse_int block_dim, const float *alpha, const rocsparse_mat_descr descr_A,
    rocsparse_int nnzb_A, const rocsparse_int *bsr_row_ptr_A, const rocsparse_int *bsr_col_ind_A,
    const rocsparse_mat_descr descr_B, rocsparse_int nnzb_B, const rocsparse_int *bsr_row_ptr_B,
    const rocsparse_int *bsr_col_ind_B, const float *beta, const rocsparse_mat_descr descr_D,
    rocsparse_int nnzb_D, const rocsparse_int *bsr_row_ptr_D, const rocsparse_int *bsr_col_ind_D,
    rocsparse_mat_info info_C, size_t *buffer_size);

/** rocsparse_dbsrgemm_buffer_size() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrgemm_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int nb, rocsparse_int kb,
    rocsparse_int block_dim, const rocsparse_float_complex *alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnzb_A, const rocsparse_int *bsr_row_ptr_A,
    const rocsparse_int *bsr_col_ind_A, const rocsparse_mat_descr descr_B, rocsparse_int nnzb_B,
    const rocsparse_int *bsr_row_ptr_B, const rocsparse_int *bsr_col_ind_B,
    const rocsparse_float_complex *beta, const rocsparse_mat_descr descr_D, rocsparse_int nnzb_D,
    const rocsparse_int *bsr_row_ptr_D, const rocsparse_int *bsr_col_ind_D,
    rocsparse_mat_info info_C, size_t *buffer_size);

/** rocsparse_dbsrgemm_buffer_size() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrgemm_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int nb, rocsparse_int kb,
    rocsparse_int block_dim, const rocsparse_double_complex *alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnzb_A, const rocsparse_int *bsr_row_ptr_A,
    const rocsparse_int *bsr_col_ind_A, const rocsparse_mat_descr descr_B, rocsparse_int nnzb_B,
    const rocsparse_int *bsr_row_ptr_B, const rocsparse_int *bsr_col_ind_B,
    const rocsparse_double_complex *beta, const rocsparse_mat_descr descr_D, rocsparse_int nnzb_D,
    const rocsparse_int *bsr_row_ptr_D, const rocsparse_int *bsr_col_ind_D,
    rocsparse_mat_info info_C, size_t *buffer_size);

/** Counts the blocks of C = alpha * A * B + beta * D in BSR: the stage after
 *  rocsparse_dbsrgemm_buffer_size().
 *
 *  Waits for the stream in host pointer mode, and in either mode if mb * nb is too large for
 *  rocsparse_int.
 *
 *  \param[in] handle The handle.
 *  \param[in] dir Whether a block is stored by rows or by columns, in all the matrices.
 *  \param[in] trans_A,trans_B Must be rocsparse_operation_none.
 *  \param[in] mb,nb,kb A is mb by kb, B is kb by nb, and C and D are mb by nb, in blocks.
 *  \param[in] block_dim The side of a block, at least 1.
 *  \param[in] descr_A,descr_B,descr_D,descr_C The base of each matrix. They must say general.
 *  \param[in] nnzb_A The number of blocks of A.
 *  \param[in] bsr_row_ptr_A,bsr_col_ind_A A's mb + 1 offsets and nnzb_A columns, on the device.
 *  \param[in] nnzb_B The number of blocks of B.
 *  \param[in] bsr_row_ptr_B,bsr_col_ind_B B's kb + 1 offsets and nnzb_B columns, on the device.
 *  \param[in] nnzb_D The number of blocks of D.
 *  \param[in] bsr_row_ptr_D,bsr_col_ind_D D's mb + 1 offsets and nnzb_D columns, on the device.
 *  \param[out] bsr_row_ptr_C C's mb + 1 offsets, on the device.
 *  \param[out] nnzb_C The number of blocks of C, by pointer mode.
 *  \param[in] info_C The info of the size query, which says which terms there are.
 *  \param[out] temp_buffer Scratch of the size that the query gave, on the device. It may be null
 *      only if that is 0.
 *  \retval rocsparse_status_invalid_pointer \p info_C has not been through the size query.
 *  \retval rocsparse_status_invalid_size The number of blocks is too large for rocsparse_int.
 *  \retval rocsparse_status_invalid_value A, B or D has an index out of range, or broken offsets.
 *  \retval rocsparse_status_not_implemented A factor is transposed, or a descriptor does not say
 *      general. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsrgemm_nnzb(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int nb, rocsparse_int kb,
    rocsparse_int block_dim, const rocsparse_mat_descr descr_A, rocsparse_int nnzb_A,
    const rocsparse_int *bsr_row_ptr_A, const rocsparse_int *bsr_col_ind_A,
    const rocsparse_mat_descr descr_B, rocsparse_int nnzb_B, const rocsparse_int *bsr_row_ptr_B,
    const rocsparse_int *bsr_col_ind_B, const rocsparse_mat_descr descr_D, rocsparse_int nnzb_D,
    const rocsparse_int *bsr_row_ptr_D, const rocsparse_int *bsr_col_ind_D,
    const rocsparse_mat_descr descr_C, rocsparse_int *bsr_row_ptr_C, rocsparse_int *nnzb_C,
    const rocsparse_mat_info info_C, void *temp_buffer);

/** C = alpha * A * B + beta * D in BSR: writes C's columns and values, given its offsets.
 *
 *  1. rocsparse_dbsrgemm_buffer_size() gives the size of the buffer.
 *  2. rocsparse_bsrgemm_nnzb() writes C's offsets and count. Allocate its other arrays then.
 *  3. This function fills them.
 *
 *  Input rows may be unsorted; C's are sorted, and keep the entries that cancel. A term whose
 *  scalar is zero keeps its pattern, but its values are not read. C may be D, if D has the
 *  pattern of the result.
 *
 *  Waits for the stream only if \p bsr_val_C or \p bsr_col_ind_C is null, to see that C is empty.
 *
 *  \param[in] handle The handle.
 *  \param[in] dir Whether a block is stored by rows or by columns, in all the matrices.
 *  \param[in] trans_A,trans_B Must be rocsparse_operation_none.
 *  \param[in] mb,nb,kb A is mb by kb, B is kb by nb, and C and D are mb by nb, in blocks.
 *  \param[in] block_dim The side of a block, at least 1.
 *  \param[in] alpha The factor of A * B, by pointer mode. Null removes that term, whose matrices
 *      may then be null.
 *  \param[in] descr_A,descr_B,descr_D,descr_C The base of each matrix. They must say general.
 *  \param[in] nnzb_A The number of blocks of A.
 *  \param[in] bsr_val_A A's nnzb_A * block_dim * block_dim values, on the device.
 *  \param[in] bsr_row_ptr_A,bsr_col_ind_A A's mb + 1 offsets and nnzb_A columns, on the device.
 *  \param[in] nnzb_B The number of blocks of B.
 *  \param[in] bsr_val_B B's nnzb_B * block_dim * block_dim values, on the device.
 *  \param[in] bsr_row_ptr_B,bsr_col_ind_B B's kb + 1 offsets and nnzb_B columns, on the device.
 *  \param[in] beta The factor of D, by pointer mode. Null removes that term, as does a D with no
 *      entries.
 *  \param[in] nnzb_D The number of blocks of D.
 *  \param[in] bsr_val_D D's nnzb_D * block_dim * block_dim values, on the device.
 *  \param[in] bsr_row_ptr_D,bsr_col_ind_D D's mb + 1 offsets and nnzb_D columns, on the device.
 *  \param[out] bsr_val_C C's nnzb_C * block_dim * block_dim values, on the device.
 *  \param[in] bsr_row_ptr_C C's mb + 1 offsets from rocsparse_bsrgemm_nnzb(), on the device.
 *  \param[out] bsr_col_ind_C C's nnzb_C columns, on the device.
 *  \param[in] info_C Any info, but not null.
 *  \param[out] temp_buffer Scratch of the size that the query gave, on the device. It may be null
 *      only if that is 0.
 *  \retval rocsparse_status_invalid_pointer \p alpha and \p beta are both null.
 *  \retval rocsparse_status_not_implemented A factor is transposed, or a descriptor does not say
 *      general. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrgemm(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int nb, rocsparse_int kb,
    rocsparse_int block_dim, const double *alpha, const rocsparse_mat_descr descr_A,
    rocsparse_int nnzb_A, const double *bsr_val_A, const rocsparse_int *bsr_row_ptr_A,
    const rocsparse_int *bsr_col_ind_A, const rocsparse_mat_descr descr_B, rocsparse_int nnzb_B,
    const double *bsr_val_B, const rocsparse_int *bsr_row_ptr_B, const rocsparse_int *bsr_col_ind_B,
    const double *beta, const rocsparse_mat_descr descr_D, rocsparse_int nnzb_D,
    const double *bsr_val_D, const rocsparse_int *bsr_row_ptr_D, const rocsparse_int *bsr_col_ind_D,
    const rocsparse_mat_descr descr_C, double *bsr_val_C, const rocsparse_int *bsr_row_ptr_C,
    rocsparse_int *bsr_col_ind_C, const rocsparse_mat_info info_C, void *temp_buffer);

/** rocsparse_dbsrgemm() in single precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrgemm(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int nb, rocsparse_int kb,
    rocsparse_int block_dim, const float *alpha, const rocsparse_mat_descr descr_A,
    rocsparse_int nnzb_A, const float *bsr_val_A, const rocsparse_int *bsr_row_ptr_A,
    const rocsparse_int *bsr_col_ind_A, const rocsparse_mat_descr descr_B, rocsparse_int nnzb_B,
    const float *bsr_val_B, const rocsparse_int *bsr_row_ptr_B, const rocsparse_int *bsr_col_ind_B,
    const float *beta, const rocsparse_mat_descr descr_D, rocsparse_int nnzb_D,
    const float *bsr_val_D, const rocsparse_int *bsr_row_ptr_D, const rocsparse_int *bsr_col_ind_D,
    const rocsparse_mat_descr descr_C, float *bsr_val_C, const rocsparse_int *bsr_row_ptr_C,
    rocsparse_int *bsr_col_ind_C, const rocsparse_mat_info info_C, void *temp_buffer);

/** rocsparse_dbsrgemm() in single complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrgemm(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int nb, rocsparse_int kb,
    rocsparse_int block_dim, const rocsparse_float_complex *alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnzb_A,
    const rocsparse_float_complex *bsr_val_A, const rocsparse_int *bsr_row_ptr_A,
    const rocsparse_int *bsr_col_ind_A, const rocsparse_mat_descr descr_B, rocsparse_int nnzb_B,
    const rocsparse_float_complex *bsr_val_B, const rocsparse_int *bsr_row_ptr_B,
    const rocsparse_int *bsr_col_ind_B, const rocsparse_float_complex *beta,
    const rocsparse_mat_descr descr_D, rocsparse_int nnzb_D,
    const rocsparse_float_complex *bsr_val_D, const rocsparse_int *bsr_row_ptr_D,
    const rocsparse_int *bsr_col_ind_D, const rocsparse_mat_descr descr_C,
    rocsparse_float_complex *bsr_val_C, const rocsparse_int *bsr_row_ptr_C,
    rocsparse_int *bsr_col_ind_C, const rocsparse_mat_info info_C, void *temp_buffer);

/** rocsparse_dbsrgemm() in double complex precision. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrgemm(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int nb, rocsparse_int kb,
    rocsparse_int block_dim, const rocsparse_double_complex *alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnzb_A,
    const rocsparse_double_complex *bsr_val_A, const rocsparse_int *bsr_row_ptr_A,
    const rocsparse_int *bsr_col_ind_A, const rocsparse_mat_descr descr_B, rocsparse_int nnzb_B,
    const rocsparse_double_complex *bsr_val_B, const rocsparse_int *bsr_row_ptr_B,
    const rocsparse_int *bsr_col_ind_B, const rocsparse_double_complex *beta,
    const rocsparse_mat_descr descr_D, rocsparse_int nnzb_D,
    const rocsparse_double_complex *bsr_val_D, const rocsparse_int *bsr_row_ptr_D,
    const rocsparse_int *bsr_col_ind_D, const rocsparse_mat_descr descr_C,
    rocsparse_double_complex *bsr_val_C, const rocsparse_int *bsr_row_ptr_C,
    rocsparse_int *bsr_col_ind_C, const rocsparse_mat_info info_C, void *temp_buffer);

#ifdef __cplusplus
}
#endif

#endif
