/** \file
 *  \brief Sparse matrix descriptors. They point to the caller's arrays and never read them.
 *
 *  Offsets and indices both carry the index base. An entry count above rows * cols, or a size
 *  that does not fit its index type, gives rocsparse_status_invalid_size. */
#ifndef ROCSPARSE_AUXILIARY_SPMAT_H
#define ROCSPARSE_AUXILIARY_SPMAT_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Describes a CSR matrix: row i owns entries csr_row_ptr[i] up to csr_row_ptr[i + 1]. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_csr_descr(
    rocsparse_spmat_descr *descr, int64_t rows, int64_t cols, int64_t nnz, void *csr_row_ptr,
    void *csr_col_ind, void *csr_val, rocsparse_indextype row_ptr_type,
    rocsparse_indextype col_ind_type, rocsparse_index_base idx_base, rocsparse_datatype data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_const_csr_descr(
    rocsparse_const_spmat_descr *descr, int64_t rows, int64_t cols, int64_t nnz,
    const void *csr_row_ptr, const void *csr_col_ind, const void *csr_val,
    rocsparse_indextype row_ptr_type, rocsparse_indextype col_ind_type,
    rocsparse_index_base idx_base, rocsparse_datatype data_type);
/**@}*/

/** Like rocsparse_create_csr_descr(), but any array may be null until it is attached with
 *  rocsparse_csr_set_pointers(). hipSPARSE creates its CSR descriptors with this. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_csr_descr_SWDEV_453599(
    rocsparse_spmat_descr *descr, int64_t rows, int64_t cols, int64_t nnz, void *csr_row_ptr,
    void *csr_col_ind, void *csr_val, rocsparse_indextype row_ptr_type,
    rocsparse_indextype col_ind_type, rocsparse_index_base idx_base, rocsparse_datatype data_type);

/** Describes a CSC matrix: column j owns entries csc_col_ptr[j] up to csc_col_ptr[j + 1]. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_csc_descr(
    rocsparse_spmat_descr *descr, int64_t rows, int64_t cols, int64_t nnz, void *csc_col_ptr,
    void *csc_row_ind, void *csc_val, rocsparse_indextype col_ptr_type,
    rocsparse_indextype row_ind_type, rocsparse_index_base idx_base, rocsparse_datatype data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_const_csc_descr(
    rocsparse_const_spmat_descr *descr, int64_t rows, int64_t cols, int64_t nnz,
    const void *csc_col_ptr, const void *csc_row_ind, const void *csc_val,
    rocsparse_indextype col_ptr_type, rocsparse_indextype row_ind_type,
    rocsparse_index_base idx_base, rocsparse_datatype data_type);
/**@}*/

/** Describes a COO matrix: a row, a column and a value for each entry, ordered by row. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_coo_descr(
    rocsparse_spmat_descr *descr, int64_t rows, int64_t cols, int64_t nnz, void *coo_row_ind,
    void *coo_col_ind, void *coo_val, rocsparse_indextype idx_type, rocsparse_index_base idx_base,
    rocsparse_datatype data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_const_coo_descr(
    rocsparse_const_spmat_descr *descr, int64_t rows, int64_t cols, int64_t nnz,
    const void *coo_row_ind, const void *coo_col_ind, const void *coo_val,
    rocsparse_indextype idx_type, rocsparse_index_base idx_base, rocsparse_datatype data_type);
/**@}*/

/** Describes a COO matrix whose rows and columns alternate in the one array \p coo_ind. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_coo_aos_descr(
    rocsparse_spmat_descr *descr, int64_t rows, int64_t cols, int64_t nnz, void *coo_ind,
    void *coo_val, rocsparse_indextype idx_type, rocsparse_index_base idx_base,
    rocsparse_datatype data_type);

/** Describes a BSR matrix: CSR over \p mb by \p nb square blocks, each laid out by \p block_dir. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_bsr_descr(
    rocsparse_spmat_descr *descr, int64_t mb, int64_t nb, int64_t nnzb,
    rocsparse_direction block_dir, int64_t block_dim, void *bsr_row_ptr, void *bsr_col_ind,
    void *bsr_val, rocsparse_indextype row_ptr_type, rocsparse_indextype col_ind_type,
    rocsparse_index_base idx_base, rocsparse_datatype data_type);

/** Describes an ELL matrix: slot p of row i is at p * rows + i. A row's unused slots come last
 *  and have column -1 under either base. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_ell_descr(
    rocsparse_spmat_descr *descr, int64_t rows, int64_t cols, void *ell_col_ind, void *ell_val,
    int64_t ell_width, rocsparse_indextype idx_type, rocsparse_index_base idx_base,
    rocsparse_datatype data_type);

/** Describes a blocked ELL matrix: ELL over square blocks. \p rows, \p cols and \p ell_cols, the
 *  width, count scalars and not blocks. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_bell_descr(
    rocsparse_spmat_descr *descr, int64_t rows, int64_t cols, rocsparse_direction ell_block_dir,
    int64_t ell_block_dim, int64_t ell_cols, void *ell_col_ind, void *ell_val,
    rocsparse_indextype idx_type, rocsparse_index_base idx_base, rocsparse_datatype data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_const_bell_descr(
    rocsparse_const_spmat_descr *descr, int64_t rows, int64_t cols,
    rocsparse_direction ell_block_dir, int64_t ell_block_dim, int64_t ell_cols,
    const void *ell_col_ind, const void *ell_val, rocsparse_indextype idx_type,
    rocsparse_index_base idx_base, rocsparse_datatype data_type);
/**@}*/

/** Describes a sliced ELL matrix: each slice of \p sell_slice_size rows is an ELL matrix that
 *  starts at its offset. \p sell_colval_size counts the padding and \p nnz does not. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_sell_descr(
    rocsparse_spmat_descr *descr, int64_t rows, int64_t cols, int64_t nnz, int64_t sell_slice_size,
    int64_t sell_colval_size, void *sell_slice_offsets, void *sell_col_ind, void *sell_val,
    rocsparse_indextype sell_slice_offsets_type, rocsparse_indextype sell_col_ind_type,
    rocsparse_index_base idx_base, rocsparse_datatype data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_const_sell_descr(
    rocsparse_const_spmat_descr *descr, int64_t rows, int64_t cols, int64_t nnz,
    int64_t sell_slice_size, int64_t sell_colval_size, const void *sell_slice_offsets,
    const void *sell_col_ind, const void *sell_val, rocsparse_indextype sell_slice_offsets_type,
    rocsparse_indextype sell_col_ind_type, rocsparse_index_base idx_base,
    rocsparse_datatype data_type);
/**@}*/

/** Destroys the descriptor, which must not be null. The arrays remain the caller's. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_spmat_descr(rocsparse_const_spmat_descr descr);

/** Gets everything that the descriptor holds. It must be of the format named. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status
rocsparse_csr_get(const rocsparse_spmat_descr descr, int64_t *rows, int64_t *cols, int64_t *nnz,
                  void **csr_row_ptr, void **csr_col_ind, void **csr_val,
                  rocsparse_indextype *row_ptr_type, rocsparse_indextype *col_ind_type,
                  rocsparse_index_base *idx_base, rocsparse_datatype *data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_csr_get(
    rocsparse_const_spmat_descr descr, int64_t *rows, int64_t *cols, int64_t *nnz,
    const void **csr_row_ptr, const void **csr_col_ind, const void **csr_val,
    rocsparse_indextype *row_ptr_type, rocsparse_indextype *col_ind_type,
    rocsparse_index_base *idx_base, rocsparse_datatype *data_type);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_csc_get(const rocsparse_spmat_descr descr, int64_t *rows, int64_t *cols, int64_t *nnz,
                  void **csc_col_ptr, void **csc_row_ind, void **csc_val,
                  rocsparse_indextype *col_ptr_type, rocsparse_indextype *row_ind_type,
                  rocsparse_index_base *idx_base, rocsparse_datatype *data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_csc_get(
    rocsparse_const_spmat_descr descr, int64_t *rows, int64_t *cols, int64_t *nnz,
    const void **csc_col_ptr, const void **csc_row_ind, const void **csc_val,
    rocsparse_indextype *col_ptr_type, rocsparse_indextype *row_ind_type,
    rocsparse_index_base *idx_base, rocsparse_datatype *data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_coo_get(const rocsparse_spmat_descr descr,
                                                    int64_t *rows, int64_t *cols, int64_t *nnz,
                                                    void **coo_row_ind, void **coo_col_ind,
                                                    void **coo_val, rocsparse_indextype *idx_type,
                                                    rocsparse_index_base *idx_base,
                                                    rocsparse_datatype *data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_coo_get(
    rocsparse_const_spmat_descr descr, int64_t *rows, int64_t *cols, int64_t *nnz,
    const void **coo_row_ind, const void **coo_col_ind, const void **coo_val,
    rocsparse_indextype *idx_type, rocsparse_index_base *idx_base, rocsparse_datatype *data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_coo_aos_get(const rocsparse_spmat_descr descr,
                                                        int64_t *rows, int64_t *cols, int64_t *nnz,
                                                        void **coo_ind, void **coo_val,
                                                        rocsparse_indextype *idx_type,
                                                        rocsparse_index_base *idx_base,
                                                        rocsparse_datatype *data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_coo_aos_get(
    rocsparse_const_spmat_descr descr, int64_t *rows, int64_t *cols, int64_t *nnz,
    const void **coo_ind, const void **coo_val, rocsparse_indextype *idx_type,
    rocsparse_index_base *idx_base, rocsparse_datatype *data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsr_get(
    const rocsparse_spmat_descr descr, int64_t *brows, int64_t *bcols, int64_t *bnnz,
    rocsparse_direction *bdir, int64_t *bdim, void **bsr_row_ptr, void **bsr_col_ind,
    void **bsr_val, rocsparse_indextype *row_ptr_type, rocsparse_indextype *col_ind_type,
    rocsparse_index_base *idx_base, rocsparse_datatype *data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_bsr_get(
    rocsparse_const_spmat_descr descr, int64_t *brows, int64_t *bcols, int64_t *bnnz,
    rocsparse_direction *bdir, int64_t *bdim, const void **bsr_row_ptr, const void **bsr_col_ind,
    const void **bsr_val, rocsparse_indextype *row_ptr_type, rocsparse_indextype *col_ind_type,
    rocsparse_index_base *idx_base, rocsparse_datatype *data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ell_get(
    const rocsparse_spmat_descr descr, int64_t *rows, int64_t *cols, void **ell_col_ind,
    void **ell_val, int64_t *ell_width, rocsparse_indextype *idx_type,
    rocsparse_index_base *idx_base, rocsparse_datatype *data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_ell_get(
    rocsparse_const_spmat_descr descr, int64_t *rows, int64_t *cols, const void **ell_col_ind,
    const void **ell_val, int64_t *ell_width, rocsparse_indextype *idx_type,
    rocsparse_index_base *idx_base, rocsparse_datatype *data_type);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_bell_get(const rocsparse_spmat_descr descr, int64_t *rows, int64_t *cols,
                   rocsparse_direction *ell_block_dir, int64_t *ell_block_dim, int64_t *ell_cols,
                   void **ell_col_ind, void **ell_val, rocsparse_indextype *idx_type,
                   rocsparse_index_base *idx_base, rocsparse_datatype *data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_bell_get(
    rocsparse_const_spmat_descr descr, int64_t *rows, int64_t *cols,
    rocsparse_direction *ell_block_dir, int64_t *ell_block_dim, int64_t *ell_cols,
    const void **ell_col_ind, const void **ell_val, rocsparse_indextype *idx_type,
    rocsparse_index_base *idx_base, rocsparse_datatype *data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_sell_get(
    const rocsparse_spmat_descr descr, int64_t *rows, int64_t *cols, int64_t *nnz,
    int64_t *sell_slice_size, int64_t *sell_colval_size, void **sell_slice_offsets,
    void **sell_col_ind, void **sell_val, rocsparse_indextype *sell_slice_offsets_type,
    rocsparse_indextype *sell_col_ind_type, rocsparse_index_base *idx_base,
    rocsparse_datatype *data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_sell_get(
    rocsparse_const_spmat_descr descr, int64_t *rows, int64_t *cols, int64_t *nnz,
    int64_t *sell_slice_size, int64_t *sell_colval_size, const void **sell_slice_offsets,
    const void **sell_col_ind, const void **sell_val, rocsparse_indextype *sell_slice_offsets_type,
    rocsparse_indextype *sell_col_ind_type, rocsparse_index_base *idx_base,
    rocsparse_datatype *data_type);
/**@}*/

/** Replaces the arrays, and forgets any analysis of the old ones. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_csr_set_pointers(rocsparse_spmat_descr descr,
                                                             void *csr_row_ptr, void *csr_col_ind,
                                                             void *csr_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_csc_set_pointers(rocsparse_spmat_descr descr,
                                                             void *csc_col_ptr, void *csc_row_ind,
                                                             void *csc_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_coo_set_pointers(rocsparse_spmat_descr descr,
                                                             void *coo_row_ind, void *coo_col_ind,
                                                             void *coo_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_coo_aos_set_pointers(rocsparse_spmat_descr descr,
                                                                 void *coo_ind, void *coo_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsr_set_pointers(rocsparse_spmat_descr descr,
                                                             void *bsr_row_ptr, void *bsr_col_ind,
                                                             void *bsr_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ell_set_pointers(rocsparse_spmat_descr descr,
                                                             void *ell_col_ind, void *ell_val);
/**@}*/

/** Gets the shape and the entry count. BSR counts blocks; ELL and blocked ELL count padding. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_get_size(rocsparse_const_spmat_descr descr,
                                                           int64_t *rows, int64_t *cols,
                                                           int64_t *nnz);

/** Gets or sets the entry count. For ELL and blocked ELL it follows from the width, and cannot be
 *  set. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_get_nnz(rocsparse_const_spmat_descr descr,
                                                          int64_t *nnz);
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_set_nnz(rocsparse_spmat_descr descr, int64_t nnz);
/**@}*/

/** Gets the format. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_get_format(rocsparse_const_spmat_descr descr,
                                                             rocsparse_format *format);

/** Gets the index base. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_get_index_base(rocsparse_const_spmat_descr descr,
                                                                 rocsparse_index_base *idx_base);

/** Gets or replaces the array of values. Analyses are kept. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_get_values(rocsparse_spmat_descr descr,
                                                             void **values);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_const_spmat_get_values(rocsparse_const_spmat_descr descr, const void **values);
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_set_values(rocsparse_spmat_descr descr,
                                                             void *values);
/**@}*/

/** Gets or sets one attribute. \p data points to its enumeration, whose size is \p data_size. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_get_attribute(rocsparse_const_spmat_descr descr,
                                                                rocsparse_spmat_attribute attribute,
                                                                void *data, size_t data_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_set_attribute(rocsparse_spmat_descr descr,
                                                                rocsparse_spmat_attribute attribute,
                                                                const void *data, size_t data_size);
/**@}*/

/** Gets or sets the number of matrices in the batch. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status
rocsparse_spmat_get_strided_batch(rocsparse_const_spmat_descr descr, rocsparse_int *batch_count);
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_set_strided_batch(rocsparse_spmat_descr descr,
                                                                    rocsparse_int batch_count);
/**@}*/

/** Sets a batch and the distances, in elements, between its matrices' arrays. With a stride of 0
 *  they share the array. */
/**@{*/
ROCSPARSE_EXPORT rocsparse_status
rocsparse_csr_set_strided_batch(rocsparse_spmat_descr descr, rocsparse_int batch_count,
                                int64_t offsets_batch_stride, int64_t columns_values_batch_stride);
ROCSPARSE_EXPORT rocsparse_status rocsparse_csc_set_strided_batch(rocsparse_spmat_descr descr,
                                                                  rocsparse_int batch_count,
                                                                  int64_t offsets_batch_stride,
                                                                  int64_t rows_values_batch_stride);
ROCSPARSE_EXPORT rocsparse_status rocsparse_coo_set_strided_batch(rocsparse_spmat_descr descr,
                                                                  rocsparse_int batch_count,
                                                                  int64_t batch_stride);
/**@}*/

#ifdef __cplusplus
}
#endif

#endif
