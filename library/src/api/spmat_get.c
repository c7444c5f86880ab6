#include "api/generated/spmat_get.h"

#include "api/support/require.h"
#include "api/support/spmat_format.h"

rocsparse_status sp_csr_get(sp_call *call, rocsparse_spmat_descr descr, int64_t *rows,
                            int64_t *cols, int64_t *nnz, void **csr_row_ptr, void **csr_col_ind,
                            void **csr_val, rocsparse_indextype *row_ptr_type,
                            rocsparse_indextype *col_ind_type, rocsparse_index_base *idx_base,
                            rocsparse_datatype *data_type)
{
    REQUIRE_POINTER(call, descr);
    REQUIRE_POINTER(call, rows);
    REQUIRE_POINTER(call, cols);
    REQUIRE_POINTER(call, nnz);
    REQUIRE_POINTER(call, csr_row_ptr);
    REQUIRE_POINTER(call, csr_col_ind);
    REQUIRE_POINTER(call, csr_val);
    REQUIRE_POINTER(call, row_ptr_type);
    REQUIRE_POINTER(call, col_ind_type);
    REQUIRE_POINTER(call, idx_base);
    REQUIRE_POINTER(call, data_type);
    TRY(sp_require_spmat_format(call, descr, rocsparse_format_csr));
    *rows = descr->view.rows;
    *cols = descr->view.cols;
    *nnz = descr->view.nnz;
    *csr_row_ptr = descr->view.offsets;
    *csr_col_ind = descr->view.col_indices;
    *csr_val = descr->view.values;
    *row_ptr_type = descr->view.offset_type;
    *col_ind_type = descr->view.index_type;
    *idx_base = descr->view.properties.base;
    *data_type = descr->view.value_type;
    return rocsparse_status_success;
}

rocsparse_status sp_const_csr_get(sp_call *call, rocsparse_const_spmat_descr descr, int64_t *rows,
                                  int64_t *cols, int64_t *nnz, const void **csr_row_ptr,
                                  const void **csr_col_ind, const void **csr_val,
                                  rocsparse_indextype *row_ptr_type,
                                  rocsparse_indextype *col_ind_type, rocsparse_index_base *idx_base,
                                  rocsparse_datatype *data_type)
{
    return sp_csr_get(call, (rocsparse_spmat_descr)descr, rows, cols, nnz, (void **)csr_row_ptr,
                      (void **)csr_col_ind, (void **)csr_val, row_ptr_type, col_ind_type, idx_base,
                      data_type);
}

rocsparse_status sp_csc_get(sp_call *call, rocsparse_spmat_descr descr, int64_t *rows,
                            int64_t *cols, int64_t *nnz, void **csc_col_ptr, void **csc_row_ind,
                            void **csc_val, rocsparse_indextype *col_ptr_type,
                            rocsparse_indextype *row_ind_type, rocsparse_index_base *idx_base,
                            rocsparse_datatype *data_type)
{
    REQUIRE_POINTER(call, descr);
    REQUIRE_POINTER(call, rows);
    REQUIRE_POINTER(call, cols);
    REQUIRE_POINTER(call, nnz);
    REQUIRE_POINTER(call, csc_col_ptr);
    REQUIRE_POINTER(call, csc_row_ind);
    REQUIRE_POINTER(call, csc_val);
    REQUIRE_POINTER(call, col_ptr_type);
    REQUIRE_POINTER(call, row_ind_type);
    REQUIRE_POINTER(call, idx_base);
    REQUIRE_POINTER(call, data_type);
    TRY(sp_require_spmat_format(call, descr, rocsparse_format_csc));
    *rows = descr->view.rows;
    *cols = descr->view.cols;
    *nnz = descr->view.nnz;
    *csc_col_ptr = descr->view.offsets;
    *csc_row_ind = descr->view.row_indices;
    *csc_val = descr->view.values;
    *col_ptr_type = descr->view.offset_type;
    *row_ind_type = descr->view.index_type;
    *idx_base = descr->view.properties.base;
    *data_type = descr->view.value_type;
    return rocsparse_status_success;
}

rocsparse_status sp_const_csc_get(sp_call *call, rocsparse_const_spmat_descr descr, int64_t *rows,
                                  int64_t *cols, int64_t *nnz, const void **csc_col_ptr,
                                  const void **csc_row_ind, const void **csc_val,
                                  rocsparse_indextype *col_ptr_type,
                                  rocsparse_indextype *row_ind_type, rocsparse_index_base *idx_base,
                                  rocsparse_datatype *data_type)
{
    return sp_csc_get(call, (rocsparse_spmat_descr)descr, rows, cols, nnz, (void **)csc_col_ptr,
                      (void **)csc_row_ind, (void **)csc_val, col_ptr_type, row_ind_type, idx_base,
                      data_type);
}

rocsparse_status sp_coo_get(sp_call *call, rocsparse_spmat_descr descr, int64_t *rows,
                            int64_t *cols, int64_t *nnz, void **coo_row_ind, void **coo_col_ind,
                            void **coo_val, rocsparse_indextype *idx_type,
                            rocsparse_index_base *idx_base, rocsparse_datatype *data_type)
{
    REQUIRE_POINTER(call, descr);
    REQUIRE_POINTER(call, rows);
    REQUIRE_POINTER(call, cols);
    REQUIRE_POINTER(call, nnz);
    REQUIRE_POINTER(call, coo_row_ind);
    REQUIRE_POINTER(call, coo_col_ind);
    REQUIRE_POINTER(call, coo_val);
    REQUIRE_POINTER(call, idx_type);
    REQUIRE_POINTER(call, idx_base);
    REQUIRE_POINTER(call, data_type);
    TRY(sp_require_spmat_format(call, descr, rocsparse_format_coo));
    *rows = descr->view.rows;
    *cols = descr->view.cols;
    *nnz = descr->view.nnz;
    *coo_row_ind = descr->view.row_indices;
    *coo_col_ind = descr->view.col_indices;
    *coo_val = descr->view.values;
    *idx_type = descr->view.index_type;
    *idx_base = descr->view.properties.base;
    *data_type = descr->view.value_type;
    return rocsparse_status_success;
}

rocsparse_status sp_const_coo_get(sp_call *call, rocsparse_const_spmat_descr descr, int64_t *rows,
                                  int64_t *cols, int64_t *nnz, const void **coo_row_ind,
                                  const void **coo_col_ind, const void **coo_val,
                                  rocsparse_indextype *idx_type, rocsparse_index_base *idx_base,
                                  rocsparse_datatype *data_type)
{
    return sp_coo_get(call, (rocsparse_spmat_descr)descr, rows, cols, nnz, (void **)coo_row_ind,
                      (void **)coo_col_ind, (void **)coo_val, idx_type, idx_base, data_type);
}

rocsparse_status sp_coo_aos_get(sp_call *call, rocsparse_spmat_descr descr, int64_t *rows,
                                int64_t *cols, int64_t *nnz, void **coo_ind, void **coo_val,
                                rocsparse_indextype *idx_type, rocsparse_index_base *idx_base,
                                rocsparse_datatype *data_type)
{
    REQUIRE_POINTER(call, descr);
    REQUIRE_POINTER(call, rows);
    REQUIRE_POINTER(call, cols);
    REQUIRE_POINTER(call, nnz);
    REQUIRE_POINTER(call, coo_ind);
    REQUIRE_POINTER(call, coo_val);
    REQUIRE_POINTER(call, idx_type);
    REQUIRE_POINTER(call, idx_base);
    REQUIRE_POINTER(call, data_type);
    TRY(sp_require_spmat_format(call, descr, rocsparse_format_coo_aos));
    *rows = descr->view.rows;
    *cols = descr->view.cols;
    *nnz = descr->view.nnz;
    *coo_ind = descr->view.row_indices;
    *coo_val = descr->view.values;
    *idx_type = descr->view.index_type;
    *idx_base = descr->view.properties.base;
    *data_type = descr->view.value_type;
    return rocsparse_status_success;
}

rocsparse_status sp_const_coo_aos_get(sp_call *call, rocsparse_const_spmat_descr descr,
                                      int64_t *rows, int64_t *cols, int64_t *nnz,
                                      const void **coo_ind, const void **coo_val,
                                      rocsparse_indextype *idx_type, rocsparse_index_base *idx_base,
                                      rocsparse_datatype *data_type)
{
    return sp_coo_aos_get(call, (rocsparse_spmat_descr)descr, rows, cols, nnz, (void **)coo_ind,
                          (void **)coo_val, idx_type, idx_base, data_type);
}

rocsparse_status sp_bsr_get(sp_call *call, rocsparse_spmat_descr descr, int64_t *brows,
                            int64_t *bcols, int64_t *bnnz, rocsparse_direction *bdir, int64_t *bdim,
                            void **bsr_row_ptr, void **bsr_col_ind, void **bsr_val,
                            rocsparse_indextype *row_ptr_type, rocsparse_indextype *col_ind_type,
                            rocsparse_index_base *idx_base, rocsparse_datatype *data_type)
{
    REQUIRE_POINTER(call, descr);
    REQUIRE_POINTER(call, brows);
    REQUIRE_POINTER(call, bcols);
    REQUIRE_POINTER(call, bnnz);
    REQUIRE_POINTER(call, bdir);
    REQUIRE_POINTER(call, bdim);
    REQUIRE_POINTER(call, bsr_row_ptr);
    REQUIRE_POINTER(call, bsr_col_ind);
    REQUIRE_POINTER(call, bsr_val);
    REQUIRE_POINTER(call, row_ptr_type);
    REQUIRE_POINTER(call, col_ind_type);
    REQUIRE_POINTER(call, idx_base);
    REQUIRE_POINTER(call, data_type);
    TRY(sp_require_spmat_format(call, descr, rocsparse_format_bsr));
    *brows = descr->view.rows;
    *bcols = descr->view.cols;
    *bnnz = descr->view.nnz;
    *bdir = descr->view.block_order;
    *bdim = descr->view.block_rows;
    *bsr_row_ptr = descr->view.offsets;
    *bsr_col_ind = descr->view.col_indices;
    *bsr_val = descr->view.values;
    *row_ptr_type = descr->view.offset_type;
    *col_ind_type = descr->view.index_type;
    *idx_base = descr->view.properties.base;
    *data_type = descr->view.value_type;
    return rocsparse_status_success;
}

rocsparse_status sp_const_bsr_get(sp_call *call, rocsparse_const_spmat_descr descr, int64_t *brows,
                                  int64_t *bcols, int64_t *bnnz, rocsparse_direction *bdir,
                                  int64_t *bdim, const void **bsr_row_ptr, const void **bsr_col_ind,
                                  const void **bsr_val, rocsparse_indextype *row_ptr_type,
                                  rocsparse_indextype *col_ind_type, rocsparse_index_base *idx_base,
                                  rocsparse_datatype *data_type)
{
    return sp_bsr_get(call, (rocsparse_spmat_descr)descr, brows, bcols, bnnz, bdir, bdim,
                      (void **)bsr_row_ptr, (void **)bsr_col_ind, (void **)bsr_val, row_ptr_type,
                      col_ind_type, idx_base, data_type);
}

rocsparse_status sp_ell_get(sp_call *call, rocsparse_spmat_descr descr, int64_t *rows,
                            int64_t *cols, void **ell_col_ind, void **ell_val, int64_t *ell_width,
                            rocsparse_indextype *idx_type, rocsparse_index_base *idx_base,
                            rocsparse_datatype *data_type)
{
    REQUIRE_POINTER(call, descr);
    REQUIRE_POINTER(call, rows);
    REQUIRE_POINTER(call, cols);
    REQUIRE_POINTER(call, ell_col_ind);
    REQUIRE_POINTER(call, ell_val);
    REQUIRE_POINTER(call, ell_width);
    REQUIRE_POINTER(call, idx_type);
    REQUIRE_POINTER(call, idx_base);
    REQUIRE_POINTER(call, data_type);
    TRY(sp_require_spmat_format(call, descr, rocsparse_format_ell));
    *rows = descr->view.rows;
    *cols = descr->view.cols;
    *ell_col_ind = descr->view.col_indices;
    *ell_val = descr->view.values;
    *ell_width = descr->view.width;
    *idx_type = descr->view.index_type;
    *idx_base = descr->view.properties.base;
    *data_type = descr->view.value_type;
    return rocsparse_status_success;
}

rocsparse_status sp_const_ell_get(sp_call *call, rocsparse_const_spmat_descr descr, int64_t *rows,
                                  int64_t *cols, const void **ell_col_ind, const void **ell_val,
                                  int64_t *ell_width, rocsparse_indextype *idx_type,
                                  rocsparse_index_base *idx_base, rocsparse_datatype *data_type)
{
    return sp_ell_get(call, (rocsparse_spmat_descr)descr, rows, cols, (void **)ell_col_ind,
                      (void **)ell_val, ell_width, idx_type, idx_base, data_type);
}

rocsparse_status sp_bell_get(sp_call *call, rocsparse_spmat_descr descr, int64_t *rows,
                             int64_t *cols, rocsparse_direction *ell_block_dir,
                             int64_t *ell_block_dim, int64_t *ell_cols, void **ell_col_ind,
                             void **ell_val, rocsparse_indextype *idx_type,
                             rocsparse_index_base *idx_base, rocsparse_datatype *data_type)
{
    REQUIRE_POINTER(call, descr);
    REQUIRE_POINTER(call, rows);
    REQUIRE_POINTER(call, cols);
    REQUIRE_POINTER(call, ell_block_dir);
    REQUIRE_POINTER(call, ell_block_dim);
    REQUIRE_POINTER(call, ell_cols);
    REQUIRE_POINTER(call, ell_col_ind);
    REQUIRE_POINTER(call, ell_val);
    REQUIRE_POINTER(call, idx_type);
    REQUIRE_POINTER(call, idx_base);
    REQUIRE_POINTER(call, data_type);
    TRY(sp_require_spmat_format(call, descr, rocsparse_format_bell));
    *rows = descr->view.rows;
    *cols = descr->view.cols;
    *ell_block_dir = descr->view.block_order;
    *ell_block_dim = descr->view.block_rows;
    *ell_cols = descr->view.width;
    *ell_col_ind = descr->view.col_indices;
    *ell_val = descr->view.values;
    *idx_type = descr->view.index_type;
    *idx_base = descr->view.properties.base;
    *data_type = descr->view.value_type;
    return rocsparse_status_success;
}

rocsparse_status sp_const_bell_get(sp_call *call, rocsparse_const_spmat_descr descr, int64_t *rows,
                                   int64_t *cols, rocsparse_direction *ell_block_dir,
                                   int64_t *ell_block_dim, int64_t *ell_cols,
                                   const void **ell_col_ind, const void **ell_val,
                                   rocsparse_indextype *idx_type, rocsparse_index_base *idx_base,
                                   rocsparse_datatype *data_type)
{
    return sp_bell_get(call, (rocsparse_spmat_descr)descr, rows, cols, ell_block_dir, ell_block_dim,
                       ell_cols, (void **)ell_col_ind, (void **)ell_val, idx_type, idx_base,
                       data_type);
}

rocsparse_status sp_sell_get(sp_call *call, rocsparse_spmat_descr descr, int64_t *rows,
                             int64_t *cols, int64_t *nnz, int64_t *sell_slice_size,
                             int64_t *sell_colval_size, void **sell_slice_offsets,
                             void **sell_col_ind, void **sell_val,
                             rocsparse_indextype *sell_slice_offsets_type,
                             rocsparse_indextype *sell_col_ind_type, rocsparse_index_base *idx_base,
                             rocsparse_datatype *data_type)
{
    REQUIRE_POINTER(call, descr);
    REQUIRE_POINTER(call, rows);
    REQUIRE_POINTER(call, cols);
    REQUIRE_POINTER(call, nnz);
    REQUIRE_POINTER(call, sell_slice_size);
    REQUIRE_POINTER(call, sell_colval_size);
    REQUIRE_POINTER(call, sell_slice_offsets);
    REQUIRE_POINTER(call, sell_col_ind);
    REQUIRE_POINTER(call, sell_val);
    REQUIRE_POINTER(call, sell_slice_offsets_type);
    REQUIRE_POINTER(call, sell_col_ind_type);
    REQUIRE_POINTER(call, idx_base);
    REQUIRE_POINTER(call, data_type);
    TRY(sp_require_spmat_format(call, descr, rocsparse_format_sell));
    *rows = descr->view.rows;
    *cols = descr->view.cols;
    *nnz = descr->view.nnz;
    *sell_slice_size = descr->view.slice_height;
    *sell_colval_size = descr->view.slots;
    *sell_slice_offsets = descr->view.offsets;
    *sell_col_ind = descr->view.col_indices;
    *sell_val = descr->view.values;
    *sell_slice_offsets_type = descr->view.offset_type;
    *sell_col_ind_type = descr->view.index_type;
    *idx_base = descr->view.properties.base;
    *data_type = descr->view.value_type;
    return rocsparse_status_success;
}

rocsparse_status sp_const_sell_get(sp_call *call, rocsparse_const_spmat_descr descr, int64_t *rows,
                                   int64_t *cols, int64_t *nnz, int64_t *sell_slice_size,
                                   int64_t *sell_colval_size, const void **sell_slice_offsets,
                                   const void **sell_col_ind, const void **sell_val,
                                   rocsparse_indextype *sell_slice_offsets_type,
                                   rocsparse_indextype *sell_col_ind_type,
                                   rocsparse_index_base *idx_base, rocsparse_datatype *data_type)
{
    return sp_sell_get(call, (rocsparse_spmat_descr)descr, rows, cols, nnz, sell_slice_size,
                       sell_colval_size, (void **)sell_slice_offsets, (void **)sell_col_ind,
                       (void **)sell_val, sell_slice_offsets_type, sell_col_ind_type, idx_base,
                       data_type);
}
