/** \file
 *  \brief Creating sparse matrix descriptors. They point to the caller's arrays.
 *
 *  Offsets and indices both carry the index base. A result may be described before its arrays
 *  exist: give it no entries and null arrays, and attach them later. docs/concepts.md shows one
 *  matrix in each format. */
#ifndef ROCSPARSE_AUXILIARY_SPMAT_CREATE_H
#define ROCSPARSE_AUXILIARY_SPMAT_CREATE_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Describes a CSR matrix: row i owns entries csr_row_ptr[i] up to csr_row_ptr[i + 1].
 *
 *  With no entries, every array may be null. Does not use the stream.
 *
 *  \param[out] descr The new descriptor, on the host.
 *  \param[in] rows,cols The shape of the matrix.
 *  \param[in] nnz The number of stored entries.
 *  \param[in] csr_row_ptr rows + 1 offsets, on the device.
 *  \param[in] csr_col_ind,csr_val nnz columns and nnz values, on the device.
 *  \param[in] row_ptr_type,col_ind_type The types of the offsets and of the columns.
 *  \param[in] idx_base Whether offsets and indices count from 0 or from 1.
 *  \param[in] data_type The type of the values.
 *  \retval rocsparse_status_invalid_size \p nnz exceeds rows * cols, or a size does not fit its
 *      index type. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_csr_descr(
    rocsparse_spmat_descr *descr, int64_t rows, int64_t cols, int64_t nnz, void *csr_row_ptr,
    void *csr_col_ind, void *csr_val, rocsparse_indextype row_ptr_type,
    rocsparse_indextype col_ind_type, rocsparse_index_base idx_base, rocsparse_datatype data_type);

/** rocsparse_create_csr_descr() for read-only data. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_const_csr_descr(
    rocsparse_const_spmat_descr *descr, int64_t rows, int64_t cols, int64_t nnz,
    const void *csr_row_ptr, const void *csr_col_ind, const void *csr_val,
    rocsparse_indextype row_ptr_type, rocsparse_indextype col_ind_type,
    rocsparse_index_base idx_base, rocsparse_datatype data_type);

/** Like rocsparse_create_csr_descr(), but any array may be null until it is attached with
 *  rocsparse_csr_set_pointers().
 *
 *  hipSPARSE creates its CSR descriptors with this. Does not use the stream.
 *
 *  \param[out] descr The new descriptor, on the host.
 *  \param[in] rows,cols The shape of the matrix.
 *  \param[in] nnz The number of stored entries.
 *  \param[in] csr_row_ptr rows + 1 offsets, on the device.
 *  \param[in] csr_col_ind,csr_val nnz columns and nnz values, on the device.
 *  \param[in] row_ptr_type,col_ind_type The types of the offsets and of the columns.
 *  \param[in] idx_base Whether offsets and indices count from 0 or from 1.
 *  \param[in] data_type The type of the values.
 *  \retval rocsparse_status_invalid_size \p nnz exceeds rows * cols, or a size does not fit its
 *      index type. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_csr_descr_SWDEV_453599(
    rocsparse_spmat_descr *descr, int64_t rows, int64_t cols, int64_t nnz, void *csr_row_ptr,
    void *csr_col_ind, void *csr_val, rocsparse_indextype row_ptr_type,
    rocsparse_indextype col_ind_type, rocsparse_index_base idx_base, rocsparse_datatype data_type);

/** Describes a CSC matrix: column j owns entries csc_col_ptr[j] up to csc_col_ptr[j + 1].
 *
 *  With no entries, every array may be null. Does not use the stream.
 *
 *  \param[out] descr The new descriptor, on the host.
 *  \param[in] rows,cols The shape of the matrix.
 *  \param[in] nnz The number of stored entries.
 *  \param[in] csc_col_ptr cols + 1 offsets, on the device.
 *  \param[in] csc_row_ind,csc_val nnz rows and nnz values, on the device.
 *  \param[in] col_ptr_type,row_ind_type The types of the offsets and of the rows.
 *  \param[in] idx_base Whether offsets and indices count from 0 or from 1.
 *  \param[in] data_type The type of the values.
 *  \retval rocsparse_status_invalid_size \p nnz exceeds rows * cols, or a size does not fit its
 *      index type. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_csc_descr(
    rocsparse_spmat_descr *descr, int64_t rows, int64_t cols, int64_t nnz, void *csc_col_ptr,
    void *csc_row_ind, void *csc_val, rocsparse_indextype col_ptr_type,
    rocsparse_indextype row_ind_type, rocsparse_index_base idx_base, rocsparse_datatype data_type);

/** rocsparse_create_csc_descr() for read-only data. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_const_csc_descr(
    rocsparse_const_spmat_descr *descr, int64_t rows, int64_t cols, int64_t nnz,
    const void *csc_col_ptr, const void *csc_row_ind, const void *csc_val,
    rocsparse_indextype col_ptr_type, rocsparse_indextype row_ind_type,
    rocsparse_index_base idx_base, rocsparse_datatype data_type);

/** Describes a COO matrix: a row, a column and a value for each entry, ordered by row.
 *
 *  Does not use the stream.
 *
 *  \param[out] descr The new descriptor, on the host.
 *  \param[in] rows,cols The shape of the matrix.
 *  \param[in] nnz The number of stored entries.
 *  \param[in] coo_row_ind,coo_col_ind nnz rows and nnz columns, on the device.
 *  \param[in] coo_val nnz values, on the device.
 *  \param[in] idx_type The type of the indices.
 *  \param[in] idx_base Whether offsets and indices count from 0 or from 1.
 *  \param[in] data_type The type of the values.
 *  \retval rocsparse_status_invalid_size \p nnz exceeds rows * cols, or the shape does not fit
 *      \p idx_type. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_coo_descr(
    rocsparse_spmat_descr *descr, int64_t rows, int64_t cols, int64_t nnz, void *coo_row_ind,
    void *coo_col_ind, void *coo_val, rocsparse_indextype idx_type, rocsparse_index_base idx_base,
    rocsparse_datatype data_type);

/** rocsparse_create_coo_descr() for read-only data. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_const_coo_descr(
    rocsparse_const_spmat_descr *descr, int64_t rows, int64_t cols, int64_t nnz,
    const void *coo_row_ind, const void *coo_col_ind, const void *coo_val,
    rocsparse_indextype idx_type, rocsparse_index_base idx_base, rocsparse_datatype data_type);

/** Describes a COO matrix whose rows and columns alternate in one array.
 *
 *  Does not use the stream.
 *
 *  \param[out] descr The new descriptor, on the host.
 *  \param[in] rows,cols The shape of the matrix.
 *  \param[in] nnz The number of stored entries.
 *  \param[in] coo_ind 2 * nnz indices, on the device: the row and then the column of each entry.
 *  \param[in] coo_val nnz values, on the device.
 *  \param[in] idx_type The type of the indices.
 *  \param[in] idx_base Whether offsets and indices count from 0 or from 1.
 *  \param[in] data_type The type of the values.
 *  \retval rocsparse_status_invalid_size \p nnz exceeds rows * cols, or the shape does not fit
 *      \p idx_type. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_coo_aos_descr(
    rocsparse_spmat_descr *descr, int64_t rows, int64_t cols, int64_t nnz, void *coo_ind,
    void *coo_val, rocsparse_indextype idx_type, rocsparse_index_base idx_base,
    rocsparse_datatype data_type);

/** Describes a BSR matrix: CSR over dense square blocks.
 *
 *  With no blocks, every array may be null. Does not use the stream.
 *
 *  \param[out] descr The new descriptor, on the host.
 *  \param[in] mb,nb The shape of the matrix, in blocks.
 *  \param[in] nnzb The number of stored blocks.
 *  \param[in] block_dir Whether a block is stored by rows or by columns.
 *  \param[in] block_dim The side of a block, at least 1.
 *  \param[in] bsr_row_ptr mb + 1 offsets, on the device.
 *  \param[in] bsr_col_ind nnzb columns of blocks, on the device.
 *  \param[in] bsr_val nnzb * block_dim * block_dim values, on the device.
 *  \param[in] row_ptr_type,col_ind_type The types of the offsets and of the columns.
 *  \param[in] idx_base Whether offsets and indices count from 0 or from 1.
 *  \param[in] data_type The type of the values.
 *  \retval rocsparse_status_invalid_size \p nnzb exceeds mb * nb, or a size does not fit its index
 *      type. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_bsr_descr(
    rocsparse_spmat_descr *descr, int64_t mb, int64_t nb, int64_t nnzb,
    rocsparse_direction block_dir, int64_t block_dim, void *bsr_row_ptr, void *bsr_col_ind,
    void *bsr_val, rocsparse_indextype row_ptr_type, rocsparse_indextype col_ind_type,
    rocsparse_index_base idx_base, rocsparse_datatype data_type);

/** rocsparse_create_bsr_descr() for read-only data. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_const_bsr_descr(
    rocsparse_const_spmat_descr *descr, int64_t mb, int64_t nb, int64_t nnzb,
    rocsparse_direction block_dir, int64_t block_dim, const void *bsr_row_ptr,
    const void *bsr_col_ind, const void *bsr_val, rocsparse_indextype row_ptr_type,
    rocsparse_indextype col_ind_type, rocsparse_index_base idx_base, rocsparse_datatype data_type);

/** Describes an ELL matrix: slot p of row i is at p * rows + i.
 *
 *  A row's unused slots come last and have column -1 under either base. Does not use the stream.
 *
 *  \param[out] descr The new descriptor, on the host.
 *  \param[in] rows,cols The shape of the matrix.
 *  \param[in] ell_col_ind,ell_val rows * ell_width columns and as many values, on the device.
 *  \param[in] ell_width The number of slots in each row.
 *  \param[in] idx_type The type of the indices.
 *  \param[in] idx_base Whether offsets and indices count from 0 or from 1.
 *  \param[in] data_type The type of the values.
 *  \retval rocsparse_status_invalid_size The shape does not fit \p idx_type, or rows * ell_width
 *      overflows. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_ell_descr(
    rocsparse_spmat_descr *descr, int64_t rows, int64_t cols, void *ell_col_ind, void *ell_val,
    int64_t ell_width, rocsparse_indextype idx_type, rocsparse_index_base idx_base,
    rocsparse_datatype data_type);

/** Describes a blocked ELL matrix: each row of square blocks has the same number of slots.
 *
 *  With d = ell_block_dim, a block row has w = ell_cols / d slots. Slot p of block row i has its
 *  block column at i * w + p, and its value (r, c) at (i * d + r) * ell_cols + p * d + c. So the
 *  values are a row-major array of rows x ell_cols, as in cuSPARSE. A block row's unused slots come
 *  last, and have a column below the index base. Does not use the stream.
 *
 *  \param[out] descr The new descriptor, on the host.
 *  \param[in] rows,cols The shape of the matrix, in scalars and not blocks.
 *  \param[in] ell_block_dir Returned by rocsparse_bell_get(); the layout does not depend on it.
 *  \param[in] ell_block_dim The side of a block, at least 1.
 *  \param[in] ell_cols The width, in scalars and not blocks.
 *  \param[in] ell_col_ind A column of blocks for each slot, on the device. There are (rows /
 *      ell_block_dim) * (ell_cols / ell_block_dim) slots, with each quotient rounded up.
 *  \param[in] ell_val rows * ell_cols values, on the device.
 *  \param[in] idx_type The type of the indices.
 *  \param[in] idx_base Whether offsets and indices count from 0 or from 1.
 *  \param[in] data_type The type of the values.
 *  \retval rocsparse_status_invalid_size \p ell_cols exceeds \p cols rounded up to whole blocks, or
 *      the shape does not fit \p idx_type. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_bell_descr(
    rocsparse_spmat_descr *descr, int64_t rows, int64_t cols, rocsparse_direction ell_block_dir,
    int64_t ell_block_dim, int64_t ell_cols, void *ell_col_ind, void *ell_val,
    rocsparse_indextype idx_type, rocsparse_index_base idx_base, rocsparse_datatype data_type);

/** rocsparse_create_bell_descr() for read-only data. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_const_bell_descr(
    rocsparse_const_spmat_descr *descr, int64_t rows, int64_t cols,
    rocsparse_direction ell_block_dir, int64_t ell_block_dim, int64_t ell_cols,
    const void *ell_col_ind, const void *ell_val, rocsparse_indextype idx_type,
    rocsparse_index_base idx_base, rocsparse_datatype data_type);

/** Describes a sliced ELL matrix: each slice of rows is an ELL matrix that starts at its offset.
 *
 *  With no slots, every array may be null. Does not use the stream.
 *
 *  \param[out] descr The new descriptor, on the host.
 *  \param[in] rows,cols The shape of the matrix.
 *  \param[in] nnz The number of entries, without the padding.
 *  \param[in] sell_slice_size The number of rows in a slice, at least 1.
 *  \param[in] sell_colval_size The number of slots: the entries and the padding.
 *  \param[in] sell_slice_offsets An offset for each slice and one more, on the device.
 *  \param[in] sell_col_ind,sell_val sell_colval_size columns and as many values, on the device.
 *  \param[in] sell_slice_offsets_type,sell_col_ind_type The types of the offsets and of the
 *      columns.
 *  \param[in] idx_base Whether offsets and indices count from 0 or from 1.
 *  \param[in] data_type The type of the values.
 *  \retval rocsparse_status_invalid_size \p nnz exceeds rows * cols or \p sell_colval_size, there
 *      are entries but fewer slots than a slice has rows, or a size does not fit its index type. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_sell_descr(
    rocsparse_spmat_descr *descr, int64_t rows, int64_t cols, int64_t nnz, int64_t sell_slice_size,
    int64_t sell_colval_size, void *sell_slice_offsets, void *sell_col_ind, void *sell_val,
    rocsparse_indextype sell_slice_offsets_type, rocsparse_indextype sell_col_ind_type,
    rocsparse_index_base idx_base, rocsparse_datatype data_type);

/** rocsparse_create_sell_descr() for read-only data. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_const_sell_descr(
    rocsparse_const_spmat_descr *descr, int64_t rows, int64_t cols, int64_t nnz,
    int64_t sell_slice_size, int64_t sell_colval_size, const void *sell_slice_offsets,
    const void *sell_col_ind, const void *sell_val, rocsparse_indextype sell_slice_offsets_type,
    rocsparse_indextype sell_col_ind_type, rocsparse_index_base idx_base,
    rocsparse_datatype data_type);

/** Destroys the descriptor and its analyses. The arrays remain the caller's.
 *
 *  Waits for the device if an analysis holds memory.
 *
 *  \param[in] descr The descriptor, which must not be null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_spmat_descr(rocsparse_const_spmat_descr descr);

#ifdef __cplusplus
}
#endif

#endif
