/** \file
 *  \brief Stable sorts of indices, and permutations. */
#ifndef ROCSPARSE_FUNCTIONS_SORT_H
#define ROCSPARSE_FUNCTIONS_SORT_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The size of the buffer for rocsparse_csrsort(). */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrsort_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, size_t *buffer_size);

/** Sorts the columns of each row in place. Unless \p perm is null, its elements move with them:
 *  from the identity it becomes the order in which to gather the values. Blocks. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrsort(rocsparse_handle handle, rocsparse_int m,
                                                    rocsparse_int n, rocsparse_int nnz,
                                                    const rocsparse_mat_descr descr,
                                                    const rocsparse_int *csr_row_ptr,
                                                    rocsparse_int *csr_col_ind, rocsparse_int *perm,
                                                    void *temp_buffer);

/** The size of the buffer for rocsparse_cscsort(). */
ROCSPARSE_EXPORT rocsparse_status rocsparse_cscsort_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_int *csc_col_ptr, const rocsparse_int *csc_row_ind, size_t *buffer_size);

/** Like rocsparse_csrsort(), for the rows of each column. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_cscsort(rocsparse_handle handle, rocsparse_int m,
                                                    rocsparse_int n, rocsparse_int nnz,
                                                    const rocsparse_mat_descr descr,
                                                    const rocsparse_int *csc_col_ptr,
                                                    rocsparse_int *csc_row_ind, rocsparse_int *perm,
                                                    void *temp_buffer);

/** The size of the buffer for either sort of a COO matrix. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_coosort_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_int *coo_row_ind, const rocsparse_int *coo_col_ind, size_t *buffer_size);

/** Sorts the entries in place by row, and then by column. Indices may have either base. \p perm
 *  is as for rocsparse_csrsort(). */
ROCSPARSE_EXPORT rocsparse_status rocsparse_coosort_by_row(rocsparse_handle handle, rocsparse_int m,
                                                           rocsparse_int n, rocsparse_int nnz,
                                                           rocsparse_int *coo_row_ind,
                                                           rocsparse_int *coo_col_ind,
                                                           rocsparse_int *perm, void *temp_buffer);

/** The same by column, and then by row. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_coosort_by_column(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    rocsparse_int *coo_row_ind, rocsparse_int *coo_col_ind, rocsparse_int *perm, void *temp_buffer);

/** p[i] = i. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_identity_permutation(rocsparse_handle handle,
                                                                        rocsparse_int n,
                                                                        rocsparse_int *p);

/** p[i] = i, for 32- or 64-bit indices. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_set_identity_permutation(rocsparse_handle handle,
                                                                     int64_t n, void *p,
                                                                     rocsparse_indextype indextype);

/** q[p[i] - base] = i + base. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_inverse_permutation(rocsparse_handle handle,
                                                                rocsparse_int n,
                                                                const rocsparse_int *p,
                                                                rocsparse_int *q,
                                                                rocsparse_index_base base);

#ifdef __cplusplus
}
#endif

#endif
