/** \file
 *  \brief Stable sorts of indices, and permutations. */
#ifndef ROCSPARSE_FUNCTIONS_SORT_H
#define ROCSPARSE_FUNCTIONS_SORT_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The size of the buffer for rocsparse_csrsort().
 *
 *  Reads no array, but only an empty one may be null.
 *
 *  Does not use the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] m,n Rows and columns of the matrix.
 *  \param[in] nnz Number of entries.
 *  \param[in] csr_row_ptr m + 1 offsets, on the device.
 *  \param[in] csr_col_ind nnz columns, on the device.
 *  \param[out] buffer_size Bytes of buffer, on the host. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrsort_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, size_t *buffer_size);

/** Sorts the columns of each row of a CSR matrix in place.
 *
 *  The sort is stable. Broken offsets leave the arrays as they are.
 *
 *  Does not wait, and can be captured in a graph.
 *
 *  \param[in] handle The handle.
 *  \param[in] m,n Rows and columns of the matrix.
 *  \param[in] nnz Number of entries.
 *  \param[in] descr The matrix's base.
 *  \param[in] csr_row_ptr m + 1 offsets, on the device.
 *  \param[in,out] csr_col_ind nnz columns, on the device.
 *  \param[in,out] perm Null, or nnz elements on the device, which move with the entries. From the
 *      identity they become the order in which to gather the values.
 *  \param[out] temp_buffer Device scratch of the size from rocsparse_csrsort_buffer_size(). */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrsort(rocsparse_handle handle, rocsparse_int m,
                                                    rocsparse_int n, rocsparse_int nnz,
                                                    const rocsparse_mat_descr descr,
                                                    const rocsparse_int *csr_row_ptr,
                                                    rocsparse_int *csr_col_ind, rocsparse_int *perm,
                                                    void *temp_buffer);

/** The size of the buffer for rocsparse_cscsort().
 *
 *  Reads no array, but only an empty one may be null.
 *
 *  Does not use the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] m,n Rows and columns of the matrix.
 *  \param[in] nnz Number of entries.
 *  \param[in] csc_col_ptr n + 1 offsets, on the device.
 *  \param[in] csc_row_ind nnz rows, on the device.
 *  \param[out] buffer_size Bytes of buffer, on the host. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_cscsort_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_int *csc_col_ptr, const rocsparse_int *csc_row_ind, size_t *buffer_size);

/** Sorts the rows of each column of a CSC matrix in place.
 *
 *  The sort is stable. Broken offsets leave the arrays as they are.
 *
 *  Does not wait, and can be captured in a graph.
 *
 *  \param[in] handle The handle.
 *  \param[in] m,n Rows and columns of the matrix.
 *  \param[in] nnz Number of entries.
 *  \param[in] descr The matrix's base.
 *  \param[in] csc_col_ptr n + 1 offsets, on the device.
 *  \param[in,out] csc_row_ind nnz rows, on the device.
 *  \param[in,out] perm Null, or nnz elements on the device, which move with the entries. From the
 *      identity they become the order in which to gather the values.
 *  \param[out] temp_buffer Device scratch of the size from rocsparse_cscsort_buffer_size(). */
ROCSPARSE_EXPORT rocsparse_status rocsparse_cscsort(rocsparse_handle handle, rocsparse_int m,
                                                    rocsparse_int n, rocsparse_int nnz,
                                                    const rocsparse_mat_descr descr,
                                                    const rocsparse_int *csc_col_ptr,
                                                    rocsparse_int *csc_row_ind, rocsparse_int *perm,
                                                    void *temp_buffer);

/** The size of the buffer for rocsparse_coosort_by_row() and rocsparse_coosort_by_column().
 *
 *  Reads no array, but only an empty one may be null.
 *
 *  Does not use the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] m,n Rows and columns of the matrix.
 *  \param[in] nnz Number of entries.
 *  \param[in] coo_row_ind nnz rows, on the device.
 *  \param[in] coo_col_ind nnz columns, on the device.
 *  \param[out] buffer_size Bytes of buffer, on the host. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_coosort_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_int *coo_row_ind, const rocsparse_int *coo_col_ind, size_t *buffer_size);

/** Sorts the entries of a COO matrix in place by row, and then by column.
 *
 *  The sort is stable. Indices may have either base. An entry outside the matrix gives
 *  rocsparse_status_invalid_value on a CPU. On a GPU it goes last, with both indices -1.
 *
 *  Does not wait for the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] m,n Rows and columns of the matrix.
 *  \param[in] nnz Number of entries.
 *  \param[in,out] coo_row_ind nnz rows, on the device.
 *  \param[in,out] coo_col_ind nnz columns, on the device.
 *  \param[in,out] perm Null, or nnz elements on the device, which move with the entries. From the
 *      identity they become the order in which to gather the values.
 *  \param[out] temp_buffer Device scratch of the size from rocsparse_coosort_buffer_size(). */
ROCSPARSE_EXPORT rocsparse_status rocsparse_coosort_by_row(rocsparse_handle handle, rocsparse_int m,
                                                           rocsparse_int n, rocsparse_int nnz,
                                                           rocsparse_int *coo_row_ind,
                                                           rocsparse_int *coo_col_ind,
                                                           rocsparse_int *perm, void *temp_buffer);

/** Sorts the entries of a COO matrix in place by column, and then by row.
 *
 *  The sort is stable. Indices may have either base. An entry outside the matrix gives
 *  rocsparse_status_invalid_value on a CPU. On a GPU it goes last, with both indices -1.
 *
 *  Does not wait for the stream.
 *
 *  \param[in] handle The handle.
 *  \param[in] m,n Rows and columns of the matrix.
 *  \param[in] nnz Number of entries.
 *  \param[in,out] coo_row_ind nnz rows, on the device.
 *  \param[in,out] coo_col_ind nnz columns, on the device.
 *  \param[in,out] perm Null, or nnz elements on the device, which move with the entries. From the
 *      identity they become the order in which to gather the values.
 *  \param[out] temp_buffer Device scratch of the size from rocsparse_coosort_buffer_size(). */
ROCSPARSE_EXPORT rocsparse_status rocsparse_coosort_by_column(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    rocsparse_int *coo_row_ind, rocsparse_int *coo_col_ind, rocsparse_int *perm, void *temp_buffer);

/** Writes the identity permutation: `p[i] = i`.
 *
 *  Does not wait, and can be captured in a graph.
 *
 *  \param[in] handle The handle.
 *  \param[in] n Length of the permutation.
 *  \param[out] p n indices, on the device. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_identity_permutation(rocsparse_handle handle,
                                                                        rocsparse_int n,
                                                                        rocsparse_int *p);

/** Writes the identity permutation, `p[i] = i`, in 32- or 64-bit indices.
 *
 *  Does not wait, and can be captured in a graph.
 *
 *  \param[in] handle The handle.
 *  \param[in] n Length of the permutation.
 *  \param[out] p n indices, on the device.
 *  \param[in] indextype The type of the elements of \p p.
 *  \retval rocsparse_status_invalid_size n - 1 does not fit \p indextype.
 *  \retval rocsparse_status_not_implemented \p indextype has 16 bits. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_set_identity_permutation(rocsparse_handle handle,
                                                                     int64_t n, void *p,
                                                                     rocsparse_indextype indextype);

/** Inverts a permutation: `q[p[i] - base] = i + base`.
 *
 *  Does not wait, and can be captured in a graph.
 *
 *  \param[in] handle The handle.
 *  \param[in] n Length of the permutation.
 *  \param[in] p The permutation: n indices, on the device.
 *  \param[out] q Its inverse: n indices, on the device.
 *  \param[in] base The base of both. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_inverse_permutation(rocsparse_handle handle,
                                                                rocsparse_int n,
                                                                const rocsparse_int *p,
                                                                rocsparse_int *q,
                                                                rocsparse_index_base base);

#ifdef __cplusplus
}
#endif

#endif
