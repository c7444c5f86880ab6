#include "api/generated/spmat_create.h"

#include "api/support/require.h"
#include "api/support/spmat_format.h"

#include <stdlib.h>

/* Programs create a result before its arrays, so a matrix without entries may lack even
 * its offsets. */

#define REQUIRE_ROOM(call, nnz, rows, cols)                        \
    REQUIRE(call, nnz, sp_has_room(nnz, rows, cols), invalid_size, \
            "it must not exceed " #rows " * " #cols)

#define REQUIRE_FITS(call, size, type) \
    REQUIRE(call, size, (size) <= sp_index_limit(type), invalid_size, "it must fit " #type)

#define REQUIRE_COUNTABLE(call, rows, width)                                         \
    REQUIRE(call, width, (rows) == 0 || (width) <= INT64_MAX / (rows), invalid_size, \
            #rows " * " #width " must fit 64 bits")

static rocsparse_status create(sp_call *call, rocsparse_spmat_descr *descr, sp_matrix A)
{
    A.batch_count = 1;
    const struct _rocsparse_spmat_descr fresh = {.view = A};
    return SP_NEW(call, descr, &fresh);
}

static rocsparse_status check_sizes(sp_call *call, int64_t rows, int64_t cols, int64_t nnz)
{
    REQUIRE_SIZE(call, rows);
    REQUIRE_SIZE(call, cols);
    REQUIRE_SIZE(call, nnz);
    REQUIRE_ROOM(call, nnz, rows, cols);
    return rocsparse_status_success;
}

static rocsparse_status check_csr_sizes(sp_call *call, int64_t rows, int64_t cols, int64_t nnz,
                                        rocsparse_indextype row_ptr_type,
                                        rocsparse_indextype col_ind_type)
{
    TRY(check_sizes(call, rows, cols, nnz));
    REQUIRE_FITS(call, cols, col_ind_type);
    REQUIRE_FITS(call, nnz, row_ptr_type);
    return rocsparse_status_success;
}

static rocsparse_status create_csr(sp_call *call, rocsparse_spmat_descr *descr, int64_t rows,
                                   int64_t cols, int64_t nnz, void *csr_row_ptr, void *csr_col_ind,
                                   void *csr_val, rocsparse_indextype row_ptr_type,
                                   rocsparse_indextype col_ind_type, rocsparse_index_base idx_base,
                                   rocsparse_datatype data_type)
{
    const sp_matrix A = {
        .format = rocsparse_format_csr,
        .properties.base = idx_base,
        .rows = rows,
        .cols = cols,
        .nnz = nnz,
        .offsets = csr_row_ptr,
        .col_indices = csr_col_ind,
        .values = csr_val,
        .offset_type = row_ptr_type,
        .index_type = col_ind_type,
        .value_type = data_type,
    };
    return create(call, descr, A);
}

rocsparse_status sp_create_csr_descr(sp_call *call, rocsparse_spmat_descr *descr, int64_t rows,
                                     int64_t cols, int64_t nnz, void *csr_row_ptr,
                                     void *csr_col_ind, void *csr_val,
                                     rocsparse_indextype row_ptr_type,
                                     rocsparse_indextype col_ind_type,
                                     rocsparse_index_base idx_base, rocsparse_datatype data_type)
{
    TRY(check_csr_sizes(call, rows, cols, nnz, row_ptr_type, col_ind_type));
    REQUIRE_ARRAY(call, csr_row_ptr, nnz);
    REQUIRE_ARRAY(call, csr_col_ind, nnz);
    REQUIRE_ARRAY(call, csr_val, nnz);
    return create_csr(call, descr, rows, cols, nnz, csr_row_ptr, csr_col_ind, csr_val, row_ptr_type,
                      col_ind_type, idx_base, data_type);
}

rocsparse_status sp_create_const_csr_descr(sp_call *call, rocsparse_const_spmat_descr *descr,
                                           int64_t rows, int64_t cols, int64_t nnz,
                                           const void *csr_row_ptr, const void *csr_col_ind,
                                           const void *csr_val, rocsparse_indextype row_ptr_type,
                                           rocsparse_indextype col_ind_type,
                                           rocsparse_index_base idx_base,
                                           rocsparse_datatype data_type)
{
    return sp_create_csr_descr(call, (rocsparse_spmat_descr *)descr, rows, cols, nnz,
                               (void *)csr_row_ptr, (void *)csr_col_ind, (void *)csr_val,
                               row_ptr_type, col_ind_type, idx_base, data_type);
}

/* Here the arrays may be null whatever nnz is. */
rocsparse_status sp_create_csr_descr_SWDEV_453599(
    sp_call *call, rocsparse_spmat_descr *descr, int64_t rows, int64_t cols, int64_t nnz,
    void *csr_row_ptr, void *csr_col_ind, void *csr_val, rocsparse_indextype row_ptr_type,
    rocsparse_indextype col_ind_type, rocsparse_index_base idx_base, rocsparse_datatype data_type)
{
    TRY(check_csr_sizes(call, rows, cols, nnz, row_ptr_type, col_ind_type));
    return create_csr(call, descr, rows, cols, nnz, csr_row_ptr, csr_col_ind, csr_val, row_ptr_type,
                      col_ind_type, idx_base, data_type);
}

rocsparse_status sp_create_csc_descr(sp_call *call, rocsparse_spmat_descr *descr, int64_t rows,
                                     int64_t cols, int64_t nnz, void *csc_col_ptr,
                                     void *csc_row_ind, void *csc_val,
                                     rocsparse_indextype col_ptr_type,
                                     rocsparse_indextype row_ind_type,
                                     rocsparse_index_base idx_base, rocsparse_datatype data_type)
{
    TRY(check_sizes(call, rows, cols, nnz));
    REQUIRE_FITS(call, rows, row_ind_type);
    REQUIRE_FITS(call, nnz, col_ptr_type);
    REQUIRE_ARRAY(call, csc_col_ptr, nnz);
    REQUIRE_ARRAY(call, csc_row_ind, nnz);
    REQUIRE_ARRAY(call, csc_val, nnz);
    const sp_matrix A = {
        .format = rocsparse_format_csc,
        .properties.base = idx_base,
        .rows = rows,
        .cols = cols,
        .nnz = nnz,
        .offsets = csc_col_ptr,
        .row_indices = csc_row_ind,
        .values = csc_val,
        .offset_type = col_ptr_type,
        .index_type = row_ind_type,
        .value_type = data_type,
    };
    return create(call, descr, A);
}

rocsparse_status sp_create_const_csc_descr(sp_call *call, rocsparse_const_spmat_descr *descr,
                                           int64_t rows, int64_t cols, int64_t nnz,
                                           const void *csc_col_ptr, const void *csc_row_ind,
                                           const void *csc_val, rocsparse_indextype col_ptr_type,
                                           rocsparse_indextype row_ind_type,
                                           rocsparse_index_base idx_base,
                                           rocsparse_datatype data_type)
{
    return sp_create_csc_descr(call, (rocsparse_spmat_descr *)descr, rows, cols, nnz,
                               (void *)csc_col_ptr, (void *)csc_row_ind, (void *)csc_val,
                               col_ptr_type, row_ind_type, idx_base, data_type);
}

rocsparse_status sp_create_coo_descr(sp_call *call, rocsparse_spmat_descr *descr, int64_t rows,
                                     int64_t cols, int64_t nnz, void *coo_row_ind,
                                     void *coo_col_ind, void *coo_val, rocsparse_indextype idx_type,
                                     rocsparse_index_base idx_base, rocsparse_datatype data_type)
{
    TRY(check_sizes(call, rows, cols, nnz));
    REQUIRE_FITS(call, rows, idx_type);
    REQUIRE_FITS(call, cols, idx_type);
    REQUIRE_ARRAY(call, coo_row_ind, nnz);
    REQUIRE_ARRAY(call, coo_col_ind, nnz);
    REQUIRE_ARRAY(call, coo_val, nnz);
    const sp_matrix A = {
        .format = rocsparse_format_coo,
        .properties.base = idx_base,
        .rows = rows,
        .cols = cols,
        .nnz = nnz,
        .row_indices = coo_row_ind,
        .col_indices = coo_col_ind,
        .values = coo_val,
        .offset_type = idx_type,
        .index_type = idx_type,
        .value_type = data_type,
    };
    return create(call, descr, A);
}

rocsparse_status sp_create_const_coo_descr(sp_call *call, rocsparse_const_spmat_descr *descr,
                                           int64_t rows, int64_t cols, int64_t nnz,
                                           const void *coo_row_ind, const void *coo_col_ind,
                                           const void *coo_val, rocsparse_indextype idx_type,
                                           rocsparse_index_base idx_base,
                                           rocsparse_datatype data_type)
{
    return sp_create_coo_descr(call, (rocsparse_spmat_descr *)descr, rows, cols, nnz,
                               (void *)coo_row_ind, (void *)coo_col_ind, (void *)coo_val, idx_type,
                               idx_base, data_type);
}

rocsparse_status sp_create_coo_aos_descr(sp_call *call, rocsparse_spmat_descr *descr, int64_t rows,
                                         int64_t cols, int64_t nnz, void *coo_ind, void *coo_val,
                                         rocsparse_indextype idx_type,
                                         rocsparse_index_base idx_base,
                                         rocsparse_datatype data_type)
{
    TRY(check_sizes(call, rows, cols, nnz));
    REQUIRE_FITS(call, rows, idx_type);
    REQUIRE_FITS(call, cols, idx_type);
    REQUIRE_ARRAY(call, coo_ind, nnz);
    REQUIRE_ARRAY(call, coo_val, nnz);
    sp_matrix A = {
        .format = rocsparse_format_coo_aos,
        .properties.base = idx_base,
        .rows = rows,
        .cols = cols,
        .nnz = nnz,
        .values = coo_val,
        .offset_type = idx_type,
        .index_type = idx_type,
        .value_type = data_type,
    };
    sp_set_index_pairs(&A, coo_ind);
    return create(call, descr, A);
}

rocsparse_status sp_create_bsr_descr(sp_call *call, rocsparse_spmat_descr *descr, int64_t mb,
                                     int64_t nb, int64_t nnzb, rocsparse_direction block_dir,
                                     int64_t block_dim, void *bsr_row_ptr, void *bsr_col_ind,
                                     void *bsr_val, rocsparse_indextype row_ptr_type,
                                     rocsparse_indextype col_ind_type,
                                     rocsparse_index_base idx_base, rocsparse_datatype data_type)
{
    REQUIRE_SIZE(call, mb);
    REQUIRE_SIZE(call, nb);
    REQUIRE_SIZE(call, nnzb);
    REQUIRE_POSITIVE(call, block_dim);
    REQUIRE_ROOM(call, nnzb, mb, nb);
    REQUIRE_FITS(call, nb, col_ind_type);
    REQUIRE_FITS(call, nnzb, row_ptr_type);
    REQUIRE_COUNTABLE(call, mb, block_dim);
    REQUIRE_COUNTABLE(call, nb, block_dim);
    REQUIRE_COUNTABLE(call, block_dim, block_dim);
    const int64_t block_size = block_dim * block_dim;
    REQUIRE_COUNTABLE(call, block_size, nnzb);
    REQUIRE_ARRAY(call, bsr_row_ptr, nnzb);
    REQUIRE_ARRAY(call, bsr_col_ind, nnzb);
    REQUIRE_ARRAY(call, bsr_val, nnzb);
    const sp_matrix A = {
        .format = rocsparse_format_bsr,
        .properties.base = idx_base,
        .rows = mb,
        .cols = nb,
        .nnz = nnzb,
        .block_order = block_dir,
        .block_rows = block_dim,
        .block_cols = block_dim,
        .offsets = bsr_row_ptr,
        .col_indices = bsr_col_ind,
        .values = bsr_val,
        .offset_type = row_ptr_type,
        .index_type = col_ind_type,
        .value_type = data_type,
    };
    return create(call, descr, A);
}

rocsparse_status sp_create_const_bsr_descr(
    sp_call *call, rocsparse_const_spmat_descr *descr, int64_t mb, int64_t nb, int64_t nnzb,
    rocsparse_direction block_dir, int64_t block_dim, const void *bsr_row_ptr,
    const void *bsr_col_ind, const void *bsr_val, rocsparse_indextype row_ptr_type,
    rocsparse_indextype col_ind_type, rocsparse_index_base idx_base, rocsparse_datatype data_type)
{
    return sp_create_bsr_descr(call, (rocsparse_spmat_descr *)descr, mb, nb, nnzb, block_dir,
                               block_dim, (void *)bsr_row_ptr, (void *)bsr_col_ind, (void *)bsr_val,
                               row_ptr_type, col_ind_type, idx_base, data_type);
}

rocsparse_status sp_create_ell_descr(sp_call *call, rocsparse_spmat_descr *descr, int64_t rows,
                                     int64_t cols, void *ell_col_ind, void *ell_val,
                                     int64_t ell_width, rocsparse_indextype idx_type,
                                     rocsparse_index_base idx_base, rocsparse_datatype data_type)
{
    REQUIRE_SIZE(call, rows);
    REQUIRE_SIZE(call, cols);
    REQUIRE_SIZE(call, ell_width);
    REQUIRE_FITS(call, rows, idx_type);
    REQUIRE_FITS(call, cols, idx_type);
    REQUIRE_COUNTABLE(call, rows, ell_width);
    const int64_t slots = rows * ell_width;
    REQUIRE_ARRAY(call, ell_col_ind, slots);
    REQUIRE_ARRAY(call, ell_val, slots);
    const sp_matrix A = {
        .format = rocsparse_format_ell,
        .properties.base = idx_base,
        .rows = rows,
        .cols = cols,
        .nnz = slots,
        .width = ell_width,
        .col_indices = ell_col_ind,
        .values = ell_val,
        .offset_type = idx_type,
        .index_type = idx_type,
        .value_type = data_type,
    };
    return create(call, descr, A);
}

rocsparse_status sp_create_bell_descr(sp_call *call, rocsparse_spmat_descr *descr, int64_t rows,
                                      int64_t cols, rocsparse_direction ell_block_dir,
                                      int64_t ell_block_dim, int64_t ell_cols, void *ell_col_ind,
                                      void *ell_val, rocsparse_indextype idx_type,
                                      rocsparse_index_base idx_base, rocsparse_datatype data_type)
{
    REQUIRE_SIZE(call, rows);
    REQUIRE_SIZE(call, cols);
    REQUIRE_POSITIVE(call, ell_block_dim);
    REQUIRE_SIZE(call, ell_cols);
    REQUIRE_FITS(call, rows, idx_type);
    REQUIRE_FITS(call, cols, idx_type);
    REQUIRE(call, ell_cols,
            sp_divide_up(ell_cols, ell_block_dim) <= sp_divide_up(cols, ell_block_dim),
            invalid_size, "it must not exceed cols, rounded up to whole blocks");
    REQUIRE_COUNTABLE(call, rows, ell_cols);
    const int64_t slots = rows * ell_cols;
    REQUIRE_ARRAY(call, ell_col_ind, slots);
    REQUIRE_ARRAY(call, ell_val, slots);
    const sp_matrix A = {
        .format = rocsparse_format_bell,
        .properties.base = idx_base,
        .rows = rows,
        .cols = cols,
        .nnz = slots,
        .width = ell_cols,
        .block_order = ell_block_dir,
        .block_rows = ell_block_dim,
        .block_cols = ell_block_dim,
        .col_indices = ell_col_ind,
        .values = ell_val,
        .offset_type = idx_type,
        .index_type = idx_type,
        .value_type = data_type,
    };
    return create(call, descr, A);
}

rocsparse_status sp_create_const_bell_descr(
    sp_call *call, rocsparse_const_spmat_descr *descr, int64_t rows, int64_t cols,
    rocsparse_direction ell_block_dir, int64_t ell_block_dim, int64_t ell_cols,
    const void *ell_col_ind, const void *ell_val, rocsparse_indextype idx_type,
    rocsparse_index_base idx_base, rocsparse_datatype data_type)
{
    return sp_create_bell_descr(call, (rocsparse_spmat_descr *)descr, rows, cols, ell_block_dir,
                                ell_block_dim, ell_cols, (void *)ell_col_ind, (void *)ell_val,
                                idx_type, idx_base, data_type);
}

rocsparse_status sp_create_sell_descr(sp_call *call, rocsparse_spmat_descr *descr, int64_t rows,
                                      int64_t cols, int64_t nnz, int64_t sell_slice_size,
                                      int64_t sell_colval_size, void *sell_slice_offsets,
                                      void *sell_col_ind, void *sell_val,
                                      rocsparse_indextype sell_slice_offsets_type,
                                      rocsparse_indextype sell_col_ind_type,
                                      rocsparse_index_base idx_base, rocsparse_datatype data_type)
{
    REQUIRE_SIZE(call, rows);
    REQUIRE_SIZE(call, cols);
    REQUIRE_SIZE(call, nnz);
    REQUIRE_POSITIVE(call, sell_slice_size);
    REQUIRE_ROOM(call, nnz, rows, cols);
    REQUIRE(call, sell_colval_size, sell_colval_size >= nnz, invalid_size,
            "it must be at least nnz");
    REQUIRE(call, sell_slice_size, nnz == 0 || sell_slice_size <= sell_colval_size, invalid_size,
            "it must not exceed sell_colval_size, since a slice has slots for all its rows");
    REQUIRE_FITS(call, cols, sell_col_ind_type);
    REQUIRE_FITS(call, sell_colval_size, sell_slice_offsets_type);
    REQUIRE_ARRAY(call, sell_slice_offsets, sell_colval_size);
    REQUIRE_ARRAY(call, sell_col_ind, sell_colval_size);
    REQUIRE_ARRAY(call, sell_val, sell_colval_size);
    const sp_matrix A = {
        .format = rocsparse_format_sell,
        .properties.base = idx_base,
        .rows = rows,
        .cols = cols,
        .nnz = nnz,
        .slice_height = sell_slice_size,
        .slots = sell_colval_size,
        .offsets = sell_slice_offsets,
        .col_indices = sell_col_ind,
        .values = sell_val,
        .offset_type = sell_slice_offsets_type,
        .index_type = sell_col_ind_type,
        .value_type = data_type,
    };
    return create(call, descr, A);
}

rocsparse_status sp_create_const_sell_descr(
    sp_call *call, rocsparse_const_spmat_descr *descr, int64_t rows, int64_t cols, int64_t nnz,
    int64_t sell_slice_size, int64_t sell_colval_size, const void *sell_slice_offsets,
    const void *sell_col_ind, const void *sell_val, rocsparse_indextype sell_slice_offsets_type,
    rocsparse_indextype sell_col_ind_type, rocsparse_index_base idx_base,
    rocsparse_datatype data_type)
{
    return sp_create_sell_descr(call, (rocsparse_spmat_descr *)descr, rows, cols, nnz,
                                sell_slice_size, sell_colval_size, (void *)sell_slice_offsets,
                                (void *)sell_col_ind, (void *)sell_val, sell_slice_offsets_type,
                                sell_col_ind_type, idx_base, data_type);
}

rocsparse_status sp_destroy_spmat_descr(sp_call *call, rocsparse_const_spmat_descr descr)
{
    REQUIRE_POINTER(call, descr);
    rocsparse_status status = sp_clear_plans(call, sp_plans_of(descr));
    status = sp_first_failure(status, sp_clear_frozen(call, sp_frozen_of(descr)));
    free((void *)descr);
    return status;
}
