/* Creating and destroying sparse matrix descriptors. */
#include "core/descriptors.h"
#include "core/require.h"
#include "core/scratch.h"
#include "entry/spmat.h"

#include <stdlib.h>

#define REQUIRE_FITS(call, size, type) \
    REQUIRE(call, size, (size) <= sp_index_limit(type), invalid_size, "it must fit " #type)

/* Compares with rows * cols without forming that product, which may overflow. */
#define REQUIRE_SHAPE(call, rows, cols, nnz)                                                \
    do {                                                                                    \
        REQUIRE_SIZE(call, rows);                                                           \
        REQUIRE_SIZE(call, cols);                                                           \
        REQUIRE_SIZE(call, nnz);                                                            \
        REQUIRE(call, nnz, (nnz) == 0 || ((rows) > 0 && sp_divide_up(nnz, rows) <= (cols)), \
                invalid_size, "it must not exceed " #rows " * " #cols);                     \
    } while (0)

static rocsparse_status create(sp_call *call, rocsparse_spmat_descr *descr, sp_matrix view,
                               rocsparse_index_base base, rocsparse_datatype type)
{
    REQUIRE_POINTER(call, descr);
    view.properties.base = base;
    view.value_type = type;
    view.batch_count = 1;
    if (!view.offset_type) view.offset_type = view.index_type;
    const struct _rocsparse_spmat_descr fresh = {.view = view};
    return SP_NEW(call, descr, &fresh);
}

/* Offsets may be null while there are no entries: programs create a result before its arrays. */
rocsparse_status sp_create_csr_descr(sp_call *call, rocsparse_spmat_descr *descr, int64_t rows,
                                     int64_t cols, int64_t nnz, void *csr_row_ptr,
                                     void *csr_col_ind, void *csr_val,
                                     rocsparse_indextype row_ptr_type,
                                     rocsparse_indextype col_ind_type,
                                     rocsparse_index_base idx_base, rocsparse_datatype data_type)
{
    REQUIRE_SHAPE(call, rows, cols, nnz);
    REQUIRE_FITS(call, cols, col_ind_type);
    REQUIRE_FITS(call, nnz, row_ptr_type);
    REQUIRE_CSR(call, nnz, nnz, csr_val, csr_row_ptr, csr_col_ind);
    const sp_matrix view = {
        .format = rocsparse_format_csr,
        .rows = rows,
        .cols = cols,
        .nnz = nnz,
        .offsets = csr_row_ptr,
        .col_indices = csr_col_ind,
        .values = csr_val,
        .offset_type = row_ptr_type,
        .index_type = col_ind_type,
    };
    return create(call, descr, view, idx_base, data_type);
}

rocsparse_status sp_create_csc_descr(sp_call *call, rocsparse_spmat_descr *descr, int64_t rows,
                                     int64_t cols, int64_t nnz, void *csc_col_ptr,
                                     void *csc_row_ind, void *csc_val,
                                     rocsparse_indextype col_ptr_type,
                                     rocsparse_indextype row_ind_type,
                                     rocsparse_index_base idx_base, rocsparse_datatype data_type)
{
    REQUIRE_SHAPE(call, rows, cols, nnz);
    REQUIRE_FITS(call, rows, row_ind_type);
    REQUIRE_FITS(call, nnz, col_ptr_type);
    REQUIRE_CSR(call, nnz, nnz, csc_val, csc_col_ptr, csc_row_ind);
    const sp_matrix view = {
        .format = rocsparse_format_csc,
        .rows = rows,
        .cols = cols,
        .nnz = nnz,
        .offsets = csc_col_ptr,
        .row_indices = csc_row_ind,
        .values = csc_val,
        .offset_type = col_ptr_type,
        .index_type = row_ind_type,
    };
    return create(call, descr, view, idx_base, data_type);
}

rocsparse_status sp_create_bsr_descr(sp_call *call, rocsparse_spmat_descr *descr, int64_t mb,
                                     int64_t nb, int64_t nnzb, rocsparse_direction block_dir,
                                     int64_t block_dim, void *bsr_row_ptr, void *bsr_col_ind,
                                     void *bsr_val, rocsparse_indextype row_ptr_type,
                                     rocsparse_indextype col_ind_type,
                                     rocsparse_index_base idx_base, rocsparse_datatype data_type)
{
    REQUIRE_SHAPE(call, mb, nb, nnzb);
    REQUIRE_POSITIVE(call, block_dim);
    REQUIRE_FITS(call, nb, col_ind_type);
    REQUIRE_FITS(call, nnzb, row_ptr_type);
    REQUIRE_CSR(call, nnzb, nnzb, bsr_val, bsr_row_ptr, bsr_col_ind);
    const sp_matrix view = {
        .format = rocsparse_format_bsr,
        .rows = mb,
        .cols = nb,
        .nnz = nnzb,
        .offsets = bsr_row_ptr,
        .col_indices = bsr_col_ind,
        .values = bsr_val,
        .offset_type = row_ptr_type,
        .index_type = col_ind_type,
        .block_order = block_dir,
        .block_rows = block_dim,
        .block_cols = block_dim,
    };
    return create(call, descr, view, idx_base, data_type);
}

static rocsparse_status check_coo_shape(sp_call *call, int64_t rows, int64_t cols, int64_t nnz,
                                        rocsparse_indextype idx_type)
{
    REQUIRE_SHAPE(call, rows, cols, nnz);
    REQUIRE_FITS(call, rows, idx_type);
    REQUIRE_FITS(call, cols, idx_type);
    return rocsparse_status_success;
}

rocsparse_status sp_create_coo_descr(sp_call *call, rocsparse_spmat_descr *descr, int64_t rows,
                                     int64_t cols, int64_t nnz, void *coo_row_ind,
                                     void *coo_col_ind, void *coo_val, rocsparse_indextype idx_type,
                                     rocsparse_index_base idx_base, rocsparse_datatype data_type)
{
    TRY(check_coo_shape(call, rows, cols, nnz, idx_type));
    REQUIRE_ARRAY(call, coo_row_ind, nnz);
    REQUIRE_ARRAY(call, coo_col_ind, nnz);
    REQUIRE_ARRAY(call, coo_val, nnz);
    const sp_matrix view = {
        .format = rocsparse_format_coo,
        .rows = rows,
        .cols = cols,
        .nnz = nnz,
        .row_indices = coo_row_ind,
        .col_indices = coo_col_ind,
        .values = coo_val,
        .index_type = idx_type,
    };
    return create(call, descr, view, idx_base, data_type);
}

rocsparse_status sp_create_coo_aos_descr(sp_call *call, rocsparse_spmat_descr *descr, int64_t rows,
                                         int64_t cols, int64_t nnz, void *coo_ind, void *coo_val,
                                         rocsparse_indextype idx_type,
                                         rocsparse_index_base idx_base,
                                         rocsparse_datatype data_type)
{
    TRY(check_coo_shape(call, rows, cols, nnz, idx_type));
    REQUIRE_ARRAY(call, coo_ind, nnz);
    REQUIRE_ARRAY(call, coo_val, nnz);
    sp_matrix view = {
        .format = rocsparse_format_coo_aos,
        .rows = rows,
        .cols = cols,
        .nnz = nnz,
        .values = coo_val,
        .index_type = idx_type,
    };
    sp_set_index_pairs(&view, coo_ind);
    return create(call, descr, view, idx_base, data_type);
}

rocsparse_status sp_create_ell_descr(sp_call *call, rocsparse_spmat_descr *descr, int64_t rows,
                                     int64_t cols, void *ell_col_ind, void *ell_val,
                                     int64_t ell_width, rocsparse_indextype idx_type,
                                     rocsparse_index_base idx_base, rocsparse_datatype data_type)
{
    TRY(check_coo_shape(call, rows, cols, 0, idx_type));
    REQUIRE_SIZE(call, ell_width);
    REQUIRE(call, ell_width, rows == 0 || ell_width <= INT64_MAX / rows, invalid_size,
            "rows * ell_width must fit 64 bits");
    REQUIRE_ARRAY(call, ell_col_ind, rows * ell_width);
    REQUIRE_ARRAY(call, ell_val, rows * ell_width);
    const sp_matrix view = {
        .format = rocsparse_format_ell,
        .rows = rows,
        .cols = cols,
        .nnz = rows * ell_width,
        .col_indices = ell_col_ind,
        .values = ell_val,
        .index_type = idx_type,
        .width = ell_width,
    };
    return create(call, descr, view, idx_base, data_type);
}

rocsparse_status sp_create_bell_descr(sp_call *call, rocsparse_spmat_descr *descr, int64_t rows,
                                      int64_t cols, rocsparse_direction ell_block_dir,
                                      int64_t ell_block_dim, int64_t ell_cols, void *ell_col_ind,
                                      void *ell_val, rocsparse_indextype idx_type,
                                      rocsparse_index_base idx_base, rocsparse_datatype data_type)
{
    TRY(check_coo_shape(call, rows, cols, 0, idx_type));
    REQUIRE_POSITIVE(call, ell_block_dim);
    REQUIRE_SIZE(call, ell_cols);
    REQUIRE(call, ell_cols,
            sp_divide_up(ell_cols, ell_block_dim) <= sp_divide_up(cols, ell_block_dim),
            invalid_size, "it must not exceed cols, rounded up to whole blocks");
    REQUIRE(call, ell_cols, rows == 0 || ell_cols <= INT64_MAX / rows, invalid_size,
            "rows * ell_cols must fit 64 bits");
    REQUIRE_ARRAY(call, ell_col_ind, rows * ell_cols);
    REQUIRE_ARRAY(call, ell_val, rows * ell_cols);
    const sp_matrix view = {
        .format = rocsparse_format_bell,
        .rows = rows,
        .cols = cols,
        .nnz = rows * ell_cols,
        .col_indices = ell_col_ind,
        .values = ell_val,
        .index_type = idx_type,
        .block_order = ell_block_dir,
        .block_rows = ell_block_dim,
        .block_cols = ell_block_dim,
        .width = ell_cols,
    };
    return create(call, descr, view, idx_base, data_type);
}

rocsparse_status sp_create_sell_descr(sp_call *call, rocsparse_spmat_descr *descr, int64_t rows,
                                      int64_t cols, int64_t nnz, int64_t sell_slice_size,
                                      int64_t sell_colval_size, void *sell_slice_offsets,
                                      void *sell_col_ind, void *sell_val,
                                      rocsparse_indextype sell_slice_offsets_type,
                                      rocsparse_indextype sell_col_ind_type,
                                      rocsparse_index_base idx_base, rocsparse_datatype data_type)
{
    REQUIRE_SHAPE(call, rows, cols, nnz);
    REQUIRE_POSITIVE(call, sell_slice_size);
    REQUIRE(call, sell_colval_size, sell_colval_size >= nnz, invalid_size,
            "it must be at least nnz");
    REQUIRE_FITS(call, cols, sell_col_ind_type);
    REQUIRE_FITS(call, sell_colval_size, sell_slice_offsets_type);
    REQUIRE_CSR(call, sell_colval_size, sell_colval_size, sell_val, sell_slice_offsets,
                sell_col_ind);
    const sp_matrix view = {
        .format = rocsparse_format_sell,
        .rows = rows,
        .cols = cols,
        .nnz = nnz,
        .offsets = sell_slice_offsets,
        .col_indices = sell_col_ind,
        .values = sell_val,
        .offset_type = sell_slice_offsets_type,
        .index_type = sell_col_ind_type,
        .slice_height = sell_slice_size,
        .slots = sell_colval_size,
    };
    return create(call, descr, view, idx_base, data_type);
}

rocsparse_status sp_destroy_spmat_descr(sp_call *call, rocsparse_const_spmat_descr descr)
{
    REQUIRE_POINTER(call, descr);
    const rocsparse_status status = sp_clear_plans(call, sp_plans_of(descr));
    free((void *)descr);
    return status;
}

static bool lacks_an_array(const sp_matrix *A)
{
    const rocsparse_format format = A->format;
    const bool by_column = format == rocsparse_format_csc;
    const bool is_coo = format == rocsparse_format_coo || format == rocsparse_format_coo_aos;
    const bool has_offsets =
        !is_coo && format != rocsparse_format_ell && format != rocsparse_format_bell;
    if (A->nnz == 0) return false;
    return !A->values || (has_offsets && !A->offsets) || (!by_column && !A->col_indices) ||
           ((by_column || is_coo) && !A->row_indices);
}

rocsparse_status sp_require_complete(sp_call *call, const sp_matrix *A, const char *name)
{
    if (A->offset_type == rocsparse_indextype_u16 || A->index_type == rocsparse_indextype_u16) {
        return sp_reject(call, rocsparse_status_not_implemented, name,
                         "its indices must have 32 or 64 bits");
    }
    if (!lacks_an_array(A)) return rocsparse_status_success;
    return sp_reject(call, rocsparse_status_invalid_pointer, name,
                     "it has entries, but one of its arrays is null");
}
