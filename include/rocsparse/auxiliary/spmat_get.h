/** \file
 *  \brief Reading back what a sparse matrix descriptor of each format was given. */
#ifndef ROCSPARSE_AUXILIARY_SPMAT_GET_H
#define ROCSPARSE_AUXILIARY_SPMAT_GET_H

#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Gets the sizes, arrays and types of a CSR matrix.
 *
 *  Every output is on the host, and none may be null. Does not use the stream.
 *
 *  \param[in] descr The descriptor.
 *  \param[out] rows,cols The shape of the matrix.
 *  \param[out] nnz The number of stored entries.
 *  \param[out] csr_row_ptr,csr_col_ind,csr_val The device addresses of the offsets, columns and
 *      values.
 *  \param[out] row_ptr_type,col_ind_type The types of the offsets and of the columns.
 *  \param[out] idx_base The index base.
 *  \param[out] data_type The type of the values.
 *  \retval rocsparse_status_invalid_value \p descr has another format. */
ROCSPARSE_EXPORT rocsparse_status
rocsparse_csr_get(const rocsparse_spmat_descr descr, int64_t *rows, int64_t *cols, int64_t *nnz,
                  void **csr_row_ptr, void **csr_col_ind, void **csr_val,
                  rocsparse_indextype *row_ptr_type, rocsparse_indextype *col_ind_type,
                  rocsparse_index_base *idx_base, rocsparse_datatype *data_type);

/** rocsparse_csr_get() for a read-only descriptor. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_csr_get(
    rocsparse_const_spmat_descr descr, int64_t *rows, int64_t *cols, int64_t *nnz,
    const void **csr_row_ptr, const void **csr_col_ind, const void **csr_val,
    rocsparse_indextype *row_ptr_type, rocsparse_indextype *col_ind_type,
    rocsparse_index_base *idx_base, rocsparse_datatype *data_type);

/** Gets the sizes, arrays and types of a CSC matrix.
 *
 *  Every output is on the host, and none may be null. Does not use the stream.
 *
 *  \param[in] descr The descriptor.
 *  \param[out] rows,cols The shape of the matrix.
 *  \param[out] nnz The number of stored entries.
 *  \param[out] csc_col_ptr,csc_row_ind,csc_val The device addresses of the offsets, rows and
 *      values.
 *  \param[out] col_ptr_type,row_ind_type The types of the offsets and of the rows.
 *  \param[out] idx_base The index base.
 *  \param[out] data_type The type of the values.
 *  \retval rocsparse_status_invalid_value \p descr has another format. */
ROCSPARSE_EXPORT rocsparse_status
rocsparse_csc_get(const rocsparse_spmat_descr descr, int64_t *rows, int64_t *cols, int64_t *nnz,
                  void **csc_col_ptr, void **csc_row_ind, void **csc_val,
                  rocsparse_indextype *col_ptr_type, rocsparse_indextype *row_ind_type,
                  rocsparse_index_base *idx_base, rocsparse_datatype *data_type);

/** rocsparse_csc_get() for a read-only descriptor. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_csc_get(
    rocsparse_const_spmat_descr descr, int64_t *rows, int64_t *cols, int64_t *nnz,
    const void **csc_col_ptr, const void **csc_row_ind, const void **csc_val,
    rocsparse_indextype *col_ptr_type, rocsparse_indextype *row_ind_type,
    rocsparse_index_base *idx_base, rocsparse_datatype *data_type);

/** Gets the sizes, arrays and types of a COO matrix.
 *
 *  Every output is on the host, and none may be null. Does not use the stream.
 *
 *  \param[in] descr The descriptor.
 *  \param[out] rows,cols The shape of the matrix.
 *  \param[out] nnz The number of stored entries.
 *  \param[out] coo_row_ind,coo_col_ind,coo_val The device addresses of the rows, columns and
 *      values.
 *  \param[out] idx_type The type of the indices.
 *  \param[out] idx_base The index base.
 *  \param[out] data_type The type of the values.
 *  \retval rocsparse_status_invalid_value \p descr has another format. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_coo_get(const rocsparse_spmat_descr descr,
                                                    int64_t *rows, int64_t *cols, int64_t *nnz,
                                                    void **coo_row_ind, void **coo_col_ind,
                                                    void **coo_val, rocsparse_indextype *idx_type,
                                                    rocsparse_index_base *idx_base,
                                                    rocsparse_datatype *data_type);

/** rocsparse_coo_get() for a read-only descriptor. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_coo_get(
    rocsparse_const_spmat_descr descr, int64_t *rows, int64_t *cols, int64_t *nnz,
    const void **coo_row_ind, const void **coo_col_ind, const void **coo_val,
    rocsparse_indextype *idx_type, rocsparse_index_base *idx_base, rocsparse_datatype *data_type);

/** Gets the sizes, arrays and types of a COO AoS matrix.
 *
 *  Every output is on the host, and none may be null. Does not use the stream.
 *
 *  \param[in] descr The descriptor.
 *  \param[out] rows,cols The shape of the matrix.
 *  \param[out] nnz The number of stored entries.
 *  \param[out] coo_ind,coo_val The device addresses of the pairs of indices and of the values.
 *  \param[out] idx_type The type of the indices.
 *  \param[out] idx_base The index base.
 *  \param[out] data_type The type of the values.
 *  \retval rocsparse_status_invalid_value \p descr has another format. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_coo_aos_get(const rocsparse_spmat_descr descr,
                                                        int64_t *rows, int64_t *cols, int64_t *nnz,
                                                        void **coo_ind, void **coo_val,
                                                        rocsparse_indextype *idx_type,
                                                        rocsparse_index_base *idx_base,
                                                        rocsparse_datatype *data_type);

/** rocsparse_coo_aos_get() for a read-only descriptor. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_coo_aos_get(
    rocsparse_const_spmat_descr descr, int64_t *rows, int64_t *cols, int64_t *nnz,
    const void **coo_ind, const void **coo_val, rocsparse_indextype *idx_type,
    rocsparse_index_base *idx_base, rocsparse_datatype *data_type);

/** Gets the sizes, arrays and types of a BSR matrix.
 *
 *  Every output is on the host, and none may be null. Does not use the stream.
 *
 *  \param[in] descr The descriptor.
 *  \param[out] brows,bcols The shape of the matrix, in blocks.
 *  \param[out] bnnz The number of stored blocks.
 *  \param[out] bdir,bdim The layout and the side of a block.
 *  \param[out] bsr_row_ptr,bsr_col_ind,bsr_val The device addresses of the offsets, columns and
 *      values.
 *  \param[out] row_ptr_type,col_ind_type The types of the offsets and of the columns.
 *  \param[out] idx_base The index base.
 *  \param[out] data_type The type of the values.
 *  \retval rocsparse_status_invalid_value \p descr has another format. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsr_get(
    const rocsparse_spmat_descr descr, int64_t *brows, int64_t *bcols, int64_t *bnnz,
    rocsparse_direction *bdir, int64_t *bdim, void **bsr_row_ptr, void **bsr_col_ind,
    void **bsr_val, rocsparse_indextype *row_ptr_type, rocsparse_indextype *col_ind_type,
    rocsparse_index_base *idx_base, rocsparse_datatype *data_type);

/** rocsparse_bsr_get() for a read-only descriptor. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_bsr_get(
    rocsparse_const_spmat_descr descr, int64_t *brows, int64_t *bcols, int64_t *bnnz,
    rocsparse_direction *bdir, int64_t *bdim, const void **bsr_row_ptr, const void **bsr_col_ind,
    const void **bsr_val, rocsparse_indextype *row_ptr_type, rocsparse_indextype *col_ind_type,
    rocsparse_index_base *idx_base, rocsparse_datatype *data_type);

/** Gets the sizes, arrays and types of an ELL matrix.
 *
 *  Every output is on the host, and none may be null. Does not use the stream.
 *
 *  \param[in] descr The descriptor.
 *  \param[out] rows,cols The shape of the matrix.
 *  \param[out] ell_col_ind,ell_val The device addresses of the columns and values.
 *  \param[out] ell_width The number of slots in each row.
 *  \param[out] idx_type The type of the indices.
 *  \param[out] idx_base The index base.
 *  \param[out] data_type The type of the values.
 *  \retval rocsparse_status_invalid_value \p descr has another format. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ell_get(
    const rocsparse_spmat_descr descr, int64_t *rows, int64_t *cols, void **ell_col_ind,
    void **ell_val, int64_t *ell_width, rocsparse_indextype *idx_type,
    rocsparse_index_base *idx_base, rocsparse_datatype *data_type);

/** rocsparse_ell_get() for a read-only descriptor. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_ell_get(
    rocsparse_const_spmat_descr descr, int64_t *rows, int64_t *cols, const void **ell_col_ind,
    const void **ell_val, int64_t *ell_width, rocsparse_indextype *idx_type,
    rocsparse_index_base *idx_base, rocsparse_datatype *data_type);

/** Gets the sizes, arrays and types of a blocked ELL matrix.
 *
 *  Every output is on the host, and none may be null. Does not use the stream.
 *
 *  \param[in] descr The descriptor.
 *  \param[out] rows,cols The shape of the matrix, in scalars.
 *  \param[out] ell_block_dir,ell_block_dim Its direction as given, and the side of a block.
 *  \param[out] ell_cols The width, in scalars.
 *  \param[out] ell_col_ind,ell_val The device addresses of the columns and values.
 *  \param[out] idx_type The type of the indices.
 *  \param[out] idx_base The index base.
 *  \param[out] data_type The type of the values.
 *  \retval rocsparse_status_invalid_value \p descr has another format. */
ROCSPARSE_EXPORT rocsparse_status
rocsparse_bell_get(const rocsparse_spmat_descr descr, int64_t *rows, int64_t *cols,
                   rocsparse_direction *ell_block_dir, int64_t *ell_block_dim, int64_t *ell_cols,
                   void **ell_col_ind, void **ell_val, rocsparse_indextype *idx_type,
                   rocsparse_index_base *idx_base, rocsparse_datatype *data_type);

/** rocsparse_bell_get() for a read-only descriptor. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_bell_get(
    rocsparse_const_spmat_descr descr, int64_t *rows, int64_t *cols,
    rocsparse_direction *ell_block_dir, int64_t *ell_block_dim, int64_t *ell_cols,
    const void **ell_col_ind, const void **ell_val, rocsparse_indextype *idx_type,
    rocsparse_index_base *idx_base, rocsparse_datatype *data_type);

/** Gets the sizes, arrays and types of a sliced ELL matrix.
 *
 *  Every output is on the host, and none may be null. Does not use the stream.
 *
 *  \param[in] descr The descriptor.
 *  \param[out] rows,cols The shape of the matrix.
 *  \param[out] nnz The number of entries, without the padding.
 *  \param[out] sell_slice_size The number of rows in a slice.
 *  \param[out] sell_colval_size The number of slots: the entries and the padding.
 *  \param[out] sell_slice_offsets,sell_col_ind,sell_val The device addresses of the offsets,
 *      columns and values.
 *  \param[out] sell_slice_offsets_type,sell_col_ind_type The types of the offsets and of the
 *      columns.
 *  \param[out] idx_base The index base.
 *  \param[out] data_type The type of the values.
 *  \retval rocsparse_status_invalid_value \p descr has another format. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sell_get(
    const rocsparse_spmat_descr descr, int64_t *rows, int64_t *cols, int64_t *nnz,
    int64_t *sell_slice_size, int64_t *sell_colval_size, void **sell_slice_offsets,
    void **sell_col_ind, void **sell_val, rocsparse_indextype *sell_slice_offsets_type,
    rocsparse_indextype *sell_col_ind_type, rocsparse_index_base *idx_base,
    rocsparse_datatype *data_type);

/** rocsparse_sell_get() for a read-only descriptor. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_sell_get(
    rocsparse_const_spmat_descr descr, int64_t *rows, int64_t *cols, int64_t *nnz,
    int64_t *sell_slice_size, int64_t *sell_colval_size, const void **sell_slice_offsets,
    const void **sell_col_ind, const void **sell_val, rocsparse_indextype *sell_slice_offsets_type,
    rocsparse_indextype *sell_col_ind_type, rocsparse_index_base *idx_base,
    rocsparse_datatype *data_type);

#ifdef __cplusplus
}
#endif

#endif
