/* The getters and setters of sparse matrix descriptors that belong to one format. */
#include "core/descriptors.h"
#include "core/enumerations.h"
#include "core/require.h"
#include "entry/ext.h"
#include "entry/spmat.h"

static rocsparse_status require_format(sp_call *call, rocsparse_spmat_descr descr,
                                       rocsparse_format format)
{
    REQUIRE_POINTER(call, descr);
    REQUIRE(call, descr, descr->view.format == format, invalid_value, "its format is %s",
            sp_enumerator_name(&sp_enum_format, (int)descr->view.format));
    return rocsparse_status_success;
}

/* Checks a getter's arguments, and fills the two results that all of them have. */
static rocsparse_status begin_get(sp_call *call, rocsparse_spmat_descr descr,
                                  rocsparse_format format, rocsparse_index_base *idx_base,
                                  rocsparse_datatype *data_type)
{
    TRY(sp_require_every_pointer(call));
    TRY(require_format(call, descr, format));
    *idx_base = descr->view.properties.base;
    *data_type = descr->view.value_type;
    return rocsparse_status_success;
}

rocsparse_status sp_csr_get(sp_call *call, rocsparse_spmat_descr descr, int64_t *rows,
                            int64_t *cols, int64_t *nnz, void **csr_row_ptr, void **csr_col_ind,
                            void **csr_val, rocsparse_indextype *row_ptr_type,
                            rocsparse_indextype *col_ind_type, rocsparse_index_base *idx_base,
                            rocsparse_datatype *data_type)
{
    TRY(begin_get(call, descr, rocsparse_format_csr, idx_base, data_type));
    *rows = descr->view.rows;
    *cols = descr->view.cols;
    *nnz = descr->view.nnz;
    *csr_row_ptr = descr->view.offsets;
    *csr_col_ind = descr->view.col_indices;
    *csr_val = descr->view.values;
    *row_ptr_type = descr->view.offset_type;
    *col_ind_type = descr->view.index_type;
    return rocsparse_status_success;
}

rocsparse_status sp_csc_get(sp_call *call, rocsparse_spmat_descr descr, int64_t *rows,
                            int64_t *cols, int64_t *nnz, void **csc_col_ptr, void **csc_row_ind,
                            void **csc_val, rocsparse_indextype *col_ptr_type,
                            rocsparse_indextype *row_ind_type, rocsparse_index_base *idx_base,
                            rocsparse_datatype *data_type)
{
    TRY(begin_get(call, descr, rocsparse_format_csc, idx_base, data_type));
    *rows = descr->view.rows;
    *cols = descr->view.cols;
    *nnz = descr->view.nnz;
    *csc_col_ptr = descr->view.offsets;
    *csc_row_ind = descr->view.row_indices;
    *csc_val = descr->view.values;
    *col_ptr_type = descr->view.offset_type;
    *row_ind_type = descr->view.index_type;
    return rocsparse_status_success;
}

rocsparse_status sp_bsr_get(sp_call *call, rocsparse_spmat_descr descr, int64_t *brows,
                            int64_t *bcols, int64_t *bnnz, rocsparse_direction *bdir, int64_t *bdim,
                            void **bsr_row_ptr, void **bsr_col_ind, void **bsr_val,
                            rocsparse_indextype *row_ptr_type, rocsparse_indextype *col_ind_type,
                            rocsparse_index_base *idx_base, rocsparse_datatype *data_type)
{
    TRY(begin_get(call, descr, rocsparse_format_bsr, idx_base, data_type));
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
    return rocsparse_status_success;
}

rocsparse_status sp_coo_get(sp_call *call, rocsparse_spmat_descr descr, int64_t *rows,
                            int64_t *cols, int64_t *nnz, void **coo_row_ind, void **coo_col_ind,
                            void **coo_val, rocsparse_indextype *idx_type,
                            rocsparse_index_base *idx_base, rocsparse_datatype *data_type)
{
    TRY(begin_get(call, descr, rocsparse_format_coo, idx_base, data_type));
    *rows = descr->view.rows;
    *cols = descr->view.cols;
    *nnz = descr->view.nnz;
    *coo_row_ind = descr->view.row_indices;
    *coo_col_ind = descr->view.col_indices;
    *coo_val = descr->view.values;
    *idx_type = descr->view.index_type;
    return rocsparse_status_success;
}

rocsparse_status sp_coo_aos_get(sp_call *call, rocsparse_spmat_descr descr, int64_t *rows,
                                int64_t *cols, int64_t *nnz, void **coo_ind, void **coo_val,
                                rocsparse_indextype *idx_type, rocsparse_index_base *idx_base,
                                rocsparse_datatype *data_type)
{
    TRY(begin_get(call, descr, rocsparse_format_coo_aos, idx_base, data_type));
    *rows = descr->view.rows;
    *cols = descr->view.cols;
    *nnz = descr->view.nnz;
    *coo_ind = descr->view.row_indices;
    *coo_val = descr->view.values;
    *idx_type = descr->view.index_type;
    return rocsparse_status_success;
}

rocsparse_status sp_ell_get(sp_call *call, rocsparse_spmat_descr descr, int64_t *rows,
                            int64_t *cols, void **ell_col_ind, void **ell_val, int64_t *ell_width,
                            rocsparse_indextype *idx_type, rocsparse_index_base *idx_base,
                            rocsparse_datatype *data_type)
{
    TRY(begin_get(call, descr, rocsparse_format_ell, idx_base, data_type));
    *rows = descr->view.rows;
    *cols = descr->view.cols;
    *ell_col_ind = descr->view.col_indices;
    *ell_val = descr->view.values;
    *ell_width = descr->view.width;
    *idx_type = descr->view.index_type;
    return rocsparse_status_success;
}

rocsparse_status sp_bell_get(sp_call *call, rocsparse_spmat_descr descr, int64_t *rows,
                             int64_t *cols, rocsparse_direction *ell_block_dir,
                             int64_t *ell_block_dim, int64_t *ell_cols, void **ell_col_ind,
                             void **ell_val, rocsparse_indextype *idx_type,
                             rocsparse_index_base *idx_base, rocsparse_datatype *data_type)
{
    TRY(begin_get(call, descr, rocsparse_format_bell, idx_base, data_type));
    *rows = descr->view.rows;
    *cols = descr->view.cols;
    *ell_block_dir = descr->view.block_order;
    *ell_block_dim = descr->view.block_rows;
    *ell_cols = descr->view.width;
    *ell_col_ind = descr->view.col_indices;
    *ell_val = descr->view.values;
    *idx_type = descr->view.index_type;
    return rocsparse_status_success;
}

rocsparse_status sp_sell_get(sp_call *call, rocsparse_spmat_descr descr, int64_t *rows,
                             int64_t *cols, int64_t *nnz, int64_t *sell_slice_size,
                             int64_t *sell_colval_size, void **sell_slice_offsets,
                             void **sell_col_ind, void **sell_val,
                             rocsparse_indextype *sell_slice_offsets_type,
                             rocsparse_indextype *sell_col_ind_type, rocsparse_index_base *idx_base,
                             rocsparse_datatype *data_type)
{
    TRY(begin_get(call, descr, rocsparse_format_sell, idx_base, data_type));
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
    return rocsparse_status_success;
}

rocsparse_status sp_csr_set_pointers(sp_call *call, rocsparse_spmat_descr descr, void *csr_row_ptr,
                                     void *csr_col_ind, void *csr_val)
{
    TRY(require_format(call, descr, rocsparse_format_csr));
    REQUIRE_ARRAY(call, csr_row_ptr, descr->view.rows);
    REQUIRE_ARRAY(call, csr_col_ind, descr->view.nnz);
    REQUIRE_ARRAY(call, csr_val, descr->view.nnz);
    descr->view.offsets = csr_row_ptr;
    descr->view.col_indices = csr_col_ind;
    descr->view.values = csr_val;
    return sp_clear_plans(call, &descr->plans);
}

rocsparse_status sp_csc_set_pointers(sp_call *call, rocsparse_spmat_descr descr, void *csc_col_ptr,
                                     void *csc_row_ind, void *csc_val)
{
    TRY(require_format(call, descr, rocsparse_format_csc));
    REQUIRE_ARRAY(call, csc_col_ptr, descr->view.cols);
    REQUIRE_ARRAY(call, csc_row_ind, descr->view.nnz);
    REQUIRE_ARRAY(call, csc_val, descr->view.nnz);
    descr->view.offsets = csc_col_ptr;
    descr->view.row_indices = csc_row_ind;
    descr->view.values = csc_val;
    return sp_clear_plans(call, &descr->plans);
}

rocsparse_status sp_bsr_set_pointers(sp_call *call, rocsparse_spmat_descr descr, void *bsr_row_ptr,
                                     void *bsr_col_ind, void *bsr_val)
{
    TRY(require_format(call, descr, rocsparse_format_bsr));
    REQUIRE_ARRAY(call, bsr_row_ptr, descr->view.rows);
    REQUIRE_ARRAY(call, bsr_col_ind, descr->view.nnz);
    REQUIRE_ARRAY(call, bsr_val, descr->view.nnz);
    descr->view.offsets = bsr_row_ptr;
    descr->view.col_indices = bsr_col_ind;
    descr->view.values = bsr_val;
    return sp_clear_plans(call, &descr->plans);
}

rocsparse_status sp_coo_set_pointers(sp_call *call, rocsparse_spmat_descr descr, void *coo_row_ind,
                                     void *coo_col_ind, void *coo_val)
{
    TRY(require_format(call, descr, rocsparse_format_coo));
    REQUIRE_ARRAY(call, coo_row_ind, descr->view.nnz);
    REQUIRE_ARRAY(call, coo_col_ind, descr->view.nnz);
    REQUIRE_ARRAY(call, coo_val, descr->view.nnz);
    descr->view.row_indices = coo_row_ind;
    descr->view.col_indices = coo_col_ind;
    descr->view.values = coo_val;
    return sp_clear_plans(call, &descr->plans);
}

rocsparse_status sp_coo_aos_set_pointers(sp_call *call, rocsparse_spmat_descr descr, void *coo_ind,
                                         void *coo_val)
{
    TRY(require_format(call, descr, rocsparse_format_coo_aos));
    REQUIRE_ARRAY(call, coo_ind, descr->view.nnz);
    REQUIRE_ARRAY(call, coo_val, descr->view.nnz);
    sp_set_index_pairs(&descr->view, coo_ind);
    descr->view.values = coo_val;
    return sp_clear_plans(call, &descr->plans);
}

static rocsparse_status set_ell_pointers(sp_call *call, rocsparse_spmat_descr descr,
                                         rocsparse_format format, void *ell_col_ind, void *ell_val)
{
    TRY(require_format(call, descr, format));
    REQUIRE_ARRAY(call, ell_col_ind, descr->view.nnz);
    REQUIRE_ARRAY(call, ell_val, descr->view.nnz);
    descr->view.col_indices = ell_col_ind;
    descr->view.values = ell_val;
    return sp_clear_plans(call, &descr->plans);
}

rocsparse_status sp_ell_set_pointers(sp_call *call, rocsparse_spmat_descr descr, void *ell_col_ind,
                                     void *ell_val)
{
    return set_ell_pointers(call, descr, rocsparse_format_ell, ell_col_ind, ell_val);
}

rocsparse_status sp_ext_bell_set_pointers(sp_call *call, rocsparse_spmat_descr descr,
                                          void *ell_col_ind, void *ell_val)
{
    return set_ell_pointers(call, descr, rocsparse_format_bell, ell_col_ind, ell_val);
}

rocsparse_status sp_ext_sell_set_pointers(sp_call *call, rocsparse_spmat_descr descr,
                                          void *sell_slice_offsets, void *sell_col_ind,
                                          void *sell_val)
{
    TRY(require_format(call, descr, rocsparse_format_sell));
    REQUIRE_ARRAY(call, sell_slice_offsets, descr->view.rows);
    REQUIRE_ARRAY(call, sell_col_ind, descr->view.slots);
    REQUIRE_ARRAY(call, sell_val, descr->view.slots);
    descr->view.offsets = sell_slice_offsets;
    descr->view.col_indices = sell_col_ind;
    descr->view.values = sell_val;
    return sp_clear_plans(call, &descr->plans);
}

rocsparse_status sp_csr_set_strided_batch(sp_call *call, rocsparse_spmat_descr descr,
                                          rocsparse_int batch_count, int64_t offsets_batch_stride,
                                          int64_t columns_values_batch_stride)
{
    REQUIRE_POINTER(call, descr);
    REQUIRE_BATCH_COUNT(call, batch_count);
    REQUIRE_BATCH_STRIDE(call, offsets_batch_stride);
    REQUIRE_BATCH_STRIDE(call, columns_values_batch_stride);
    descr->view.batch_count = batch_count;
    descr->view.offsets_stride = offsets_batch_stride;
    descr->view.entries_stride = columns_values_batch_stride;
    return rocsparse_status_success;
}

rocsparse_status sp_csc_set_strided_batch(sp_call *call, rocsparse_spmat_descr descr,
                                          rocsparse_int batch_count, int64_t offsets_batch_stride,
                                          int64_t rows_values_batch_stride)
{
    REQUIRE_POINTER(call, descr);
    REQUIRE_BATCH_COUNT(call, batch_count);
    REQUIRE_BATCH_STRIDE(call, offsets_batch_stride);
    REQUIRE_BATCH_STRIDE(call, rows_values_batch_stride);
    descr->view.batch_count = batch_count;
    descr->view.offsets_stride = offsets_batch_stride;
    descr->view.entries_stride = rows_values_batch_stride;
    return rocsparse_status_success;
}

rocsparse_status sp_coo_set_strided_batch(sp_call *call, rocsparse_spmat_descr descr,
                                          rocsparse_int batch_count, int64_t batch_stride)
{
    REQUIRE_POINTER(call, descr);
    REQUIRE_BATCH_COUNT(call, batch_count);
    REQUIRE_BATCH_STRIDE(call, batch_stride);
    descr->view.batch_count = batch_count;
    descr->view.entries_stride = batch_stride;
    return rocsparse_status_success;
}
