/* The getters and setters of sparse matrix descriptors that belong to one format. */
#include "core/require.h"
#include "entry/enumerations.h"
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

/* Checks a getter's arguments, and fills the results that all of them have. */
static rocsparse_status begin_get(sp_call *call, rocsparse_spmat_descr descr,
                                  rocsparse_format format, int64_t *rows, int64_t *cols,
                                  void **values, rocsparse_indextype *index_type,
                                  rocsparse_index_base *idx_base, rocsparse_datatype *data_type)
{
    TRY(sp_require_every_pointer(call));
    TRY(require_format(call, descr, format));
    *rows = descr->view.rows;
    *cols = descr->view.cols;
    *values = descr->view.values;
    *index_type = descr->view.index_type;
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
    TRY(begin_get(call, descr, rocsparse_format_csr, rows, cols, csr_val, col_ind_type, idx_base,
                  data_type));
    *nnz = descr->view.nnz;
    *csr_row_ptr = descr->view.offsets;
    *csr_col_ind = descr->view.col_indices;
    *row_ptr_type = descr->view.offset_type;
    return rocsparse_status_success;
}

rocsparse_status sp_csc_get(sp_call *call, rocsparse_spmat_descr descr, int64_t *rows,
                            int64_t *cols, int64_t *nnz, void **csc_col_ptr, void **csc_row_ind,
                            void **csc_val, rocsparse_indextype *col_ptr_type,
                            rocsparse_indextype *row_ind_type, rocsparse_index_base *idx_base,
                            rocsparse_datatype *data_type)
{
    TRY(begin_get(call, descr, rocsparse_format_csc, rows, cols, csc_val, row_ind_type, idx_base,
                  data_type));
    *nnz = descr->view.nnz;
    *csc_col_ptr = descr->view.offsets;
    *csc_row_ind = descr->view.row_indices;
    *col_ptr_type = descr->view.offset_type;
    return rocsparse_status_success;
}

rocsparse_status sp_bsr_get(sp_call *call, rocsparse_spmat_descr descr, int64_t *brows,
                            int64_t *bcols, int64_t *bnnz, rocsparse_direction *bdir, int64_t *bdim,
                            void **bsr_row_ptr, void **bsr_col_ind, void **bsr_val,
                            rocsparse_indextype *row_ptr_type, rocsparse_indextype *col_ind_type,
                            rocsparse_index_base *idx_base, rocsparse_datatype *data_type)
{
    TRY(begin_get(call, descr, rocsparse_format_bsr, brows, bcols, bsr_val, col_ind_type, idx_base,
                  data_type));
    *bnnz = descr->view.nnz;
    *bdir = descr->view.block_order;
    *bdim = descr->view.block_rows;
    *bsr_row_ptr = descr->view.offsets;
    *bsr_col_ind = descr->view.col_indices;
    *row_ptr_type = descr->view.offset_type;
    return rocsparse_status_success;
}

rocsparse_status sp_coo_get(sp_call *call, rocsparse_spmat_descr descr, int64_t *rows,
                            int64_t *cols, int64_t *nnz, void **coo_row_ind, void **coo_col_ind,
                            void **coo_val, rocsparse_indextype *idx_type,
                            rocsparse_index_base *idx_base, rocsparse_datatype *data_type)
{
    TRY(begin_get(call, descr, rocsparse_format_coo, rows, cols, coo_val, idx_type, idx_base,
                  data_type));
    *nnz = descr->view.nnz;
    *coo_row_ind = descr->view.row_indices;
    *coo_col_ind = descr->view.col_indices;
    return rocsparse_status_success;
}

rocsparse_status sp_coo_aos_get(sp_call *call, rocsparse_spmat_descr descr, int64_t *rows,
                                int64_t *cols, int64_t *nnz, void **coo_ind, void **coo_val,
                                rocsparse_indextype *idx_type, rocsparse_index_base *idx_base,
                                rocsparse_datatype *data_type)
{
    TRY(begin_get(call, descr, rocsparse_format_coo_aos, rows, cols, coo_val, idx_type, idx_base,
                  data_type));
    *nnz = descr->view.nnz;
    *coo_ind = descr->view.row_indices;
    return rocsparse_status_success;
}

rocsparse_status sp_ell_get(sp_call *call, rocsparse_spmat_descr descr, int64_t *rows,
                            int64_t *cols, void **ell_col_ind, void **ell_val, int64_t *ell_width,
                            rocsparse_indextype *idx_type, rocsparse_index_base *idx_base,
                            rocsparse_datatype *data_type)
{
    TRY(begin_get(call, descr, rocsparse_format_ell, rows, cols, ell_val, idx_type, idx_base,
                  data_type));
    *ell_col_ind = descr->view.col_indices;
    *ell_width = descr->view.width;
    return rocsparse_status_success;
}

rocsparse_status sp_bell_get(sp_call *call, rocsparse_spmat_descr descr, int64_t *rows,
                             int64_t *cols, rocsparse_direction *ell_block_dir,
                             int64_t *ell_block_dim, int64_t *ell_cols, void **ell_col_ind,
                             void **ell_val, rocsparse_indextype *idx_type,
                             rocsparse_index_base *idx_base, rocsparse_datatype *data_type)
{
    TRY(begin_get(call, descr, rocsparse_format_bell, rows, cols, ell_val, idx_type, idx_base,
                  data_type));
    *ell_block_dir = descr->view.block_order;
    *ell_block_dim = descr->view.block_rows;
    *ell_cols = descr->view.width;
    *ell_col_ind = descr->view.col_indices;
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
    TRY(begin_get(call, descr, rocsparse_format_sell, rows, cols, sell_val, sell_col_ind_type,
                  idx_base, data_type));
    *nnz = descr->view.nnz;
    *sell_slice_size = descr->view.slice_height;
    *sell_colval_size = descr->view.slots;
    *sell_slice_offsets = descr->view.offsets;
    *sell_col_ind = descr->view.col_indices;
    *sell_slice_offsets_type = descr->view.offset_type;
    return rocsparse_status_success;
}

/* Other arrays make the plans void. */
static rocsparse_status attach(sp_call *call, rocsparse_spmat_descr descr, void *offsets,
                               void *row_indices, void *col_indices, void *values)
{
    descr->view.offsets = offsets;
    descr->view.row_indices = row_indices;
    descr->view.col_indices = col_indices;
    descr->view.values = values;
    return sp_clear_plans(call, &descr->plans);
}

rocsparse_status sp_csr_set_pointers(sp_call *call, rocsparse_spmat_descr descr, void *csr_row_ptr,
                                     void *csr_col_ind, void *csr_val)
{
    TRY(require_format(call, descr, rocsparse_format_csr));
    REQUIRE_ARRAY(call, csr_row_ptr, descr->view.rows);
    REQUIRE_ARRAY(call, csr_col_ind, descr->view.nnz);
    REQUIRE_ARRAY(call, csr_val, descr->view.nnz);
    return attach(call, descr, csr_row_ptr, NULL, csr_col_ind, csr_val);
}

rocsparse_status sp_csc_set_pointers(sp_call *call, rocsparse_spmat_descr descr, void *csc_col_ptr,
                                     void *csc_row_ind, void *csc_val)
{
    TRY(require_format(call, descr, rocsparse_format_csc));
    REQUIRE_ARRAY(call, csc_col_ptr, descr->view.cols);
    REQUIRE_ARRAY(call, csc_row_ind, descr->view.nnz);
    REQUIRE_ARRAY(call, csc_val, descr->view.nnz);
    return attach(call, descr, csc_col_ptr, csc_row_ind, NULL, csc_val);
}

rocsparse_status sp_bsr_set_pointers(sp_call *call, rocsparse_spmat_descr descr, void *bsr_row_ptr,
                                     void *bsr_col_ind, void *bsr_val)
{
    TRY(require_format(call, descr, rocsparse_format_bsr));
    REQUIRE_ARRAY(call, bsr_row_ptr, descr->view.rows);
    REQUIRE_ARRAY(call, bsr_col_ind, descr->view.nnz);
    REQUIRE_ARRAY(call, bsr_val, descr->view.nnz);
    return attach(call, descr, bsr_row_ptr, NULL, bsr_col_ind, bsr_val);
}

rocsparse_status sp_coo_set_pointers(sp_call *call, rocsparse_spmat_descr descr, void *coo_row_ind,
                                     void *coo_col_ind, void *coo_val)
{
    TRY(require_format(call, descr, rocsparse_format_coo));
    REQUIRE_ARRAY(call, coo_row_ind, descr->view.nnz);
    REQUIRE_ARRAY(call, coo_col_ind, descr->view.nnz);
    REQUIRE_ARRAY(call, coo_val, descr->view.nnz);
    return attach(call, descr, NULL, coo_row_ind, coo_col_ind, coo_val);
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
    return attach(call, descr, NULL, NULL, ell_col_ind, ell_val);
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
    return attach(call, descr, sell_slice_offsets, NULL, sell_col_ind, sell_val);
}

/* `name` is the argument that holds the stride of the entries. */
static rocsparse_status set_batch(sp_call *call, rocsparse_spmat_descr descr,
                                  rocsparse_int batch_count, int64_t offsets_batch_stride,
                                  int64_t stride, const char *name)
{
    REQUIRE_POINTER(call, descr);
    REQUIRE_BATCH_COUNT(call, batch_count);
    REQUIRE_BATCH_STRIDE(call, offsets_batch_stride);
    REQUIRE_NAMED(call, name, stride >= 0, invalid_value, "it must not be negative");
    descr->view.batch_count = batch_count;
    descr->view.offsets_stride = offsets_batch_stride;
    descr->view.entries_stride = stride;
    return rocsparse_status_success;
}

rocsparse_status sp_csr_set_strided_batch(sp_call *call, rocsparse_spmat_descr descr,
                                          rocsparse_int batch_count, int64_t offsets_batch_stride,
                                          int64_t columns_values_batch_stride)
{
    return set_batch(call, descr, batch_count, offsets_batch_stride, columns_values_batch_stride,
                     "columns_values_batch_stride");
}

rocsparse_status sp_csc_set_strided_batch(sp_call *call, rocsparse_spmat_descr descr,
                                          rocsparse_int batch_count, int64_t offsets_batch_stride,
                                          int64_t rows_values_batch_stride)
{
    return set_batch(call, descr, batch_count, offsets_batch_stride, rows_values_batch_stride,
                     "rows_values_batch_stride");
}

rocsparse_status sp_coo_set_strided_batch(sp_call *call, rocsparse_spmat_descr descr,
                                          rocsparse_int batch_count, int64_t batch_stride)
{
    REQUIRE_POINTER(call, descr);
    return set_batch(call, descr, batch_count, descr->view.offsets_stride, batch_stride,
                     "batch_stride");
}
