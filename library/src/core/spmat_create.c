/* Creating and destroying sparse matrix descriptors. */
#include "core/require.h"
#include "entry/spmat.h"

#include <stdlib.h>

#define REQUIRE_FITS(call, size, type) \
    REQUIRE(call, size, (size) <= sp_index_limit(type), invalid_size, "it must fit " #type)

/* Compares with rows * cols without forming that product, which may overflow. */
#define REQUIRE_COUNTS(call, rows, cols, nnz)                                               \
    do {                                                                                    \
        REQUIRE_SHAPE(call, rows, cols, nnz);                                               \
        REQUIRE(call, nnz, (nnz) == 0 || ((rows) > 0 && sp_divide_up(nnz, rows) <= (cols)), \
                invalid_size, "it must not exceed " #rows " * " #cols);                     \
    } while (0)

static const sp_properties defaults;

static rocsparse_status create(sp_call *call, rocsparse_spmat_descr *descr, sp_matrix view,
                               rocsparse_index_base base, rocsparse_indextype offset_type,
                               rocsparse_indextype index_type)
{
    view.properties.base = base;
    view.offset_type = offset_type;
    view.index_type = index_type;
    if (view.format == rocsparse_format_coo_aos) sp_set_index_pairs(&view, view.row_indices);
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
    REQUIRE_COUNTS(call, rows, cols, nnz);
    REQUIRE_FITS(call, cols, col_ind_type);
    REQUIRE_FITS(call, nnz, row_ptr_type);
    REQUIRE_CSR(call, nnz, nnz, csr_val, csr_row_ptr, csr_col_ind);
    const sp_matrix A =
        sp_csr(data_type, rows, cols, nnz, defaults, csr_val, csr_row_ptr, csr_col_ind);
    return create(call, descr, A, idx_base, row_ptr_type, col_ind_type);
}

/* Here all the arrays may come later. */
rocsparse_status sp_create_csr_descr_SWDEV_453599(
    sp_call *call, rocsparse_spmat_descr *descr, int64_t rows, int64_t cols, int64_t nnz,
    void *csr_row_ptr, void *csr_col_ind, void *csr_val, rocsparse_indextype row_ptr_type,
    rocsparse_indextype col_ind_type, rocsparse_index_base idx_base, rocsparse_datatype data_type)
{
    static int64_t any; /* a creator never reads its arrays */
    TRY(sp_create_csr_descr(call, descr, rows, cols, nnz, &any, &any, &any, row_ptr_type,
                            col_ind_type, idx_base, data_type));
    (*descr)->view.offsets = csr_row_ptr;
    (*descr)->view.col_indices = csr_col_ind;
    (*descr)->view.values = csr_val;
    return rocsparse_status_success;
}

rocsparse_status sp_create_csc_descr(sp_call *call, rocsparse_spmat_descr *descr, int64_t rows,
                                     int64_t cols, int64_t nnz, void *csc_col_ptr,
                                     void *csc_row_ind, void *csc_val,
                                     rocsparse_indextype col_ptr_type,
                                     rocsparse_indextype row_ind_type,
                                     rocsparse_index_base idx_base, rocsparse_datatype data_type)
{
    REQUIRE_COUNTS(call, rows, cols, nnz);
    REQUIRE_FITS(call, rows, row_ind_type);
    REQUIRE_FITS(call, nnz, col_ptr_type);
    REQUIRE_CSR(call, nnz, nnz, csc_val, csc_col_ptr, csc_row_ind);
    sp_matrix A = sp_csr(data_type, cols, rows, nnz, defaults, csc_val, csc_col_ptr, csc_row_ind);
    A = sp_transposed(&A);
    A.properties = defaults;
    return create(call, descr, A, idx_base, col_ptr_type, row_ind_type);
}

rocsparse_status sp_create_bsr_descr(sp_call *call, rocsparse_spmat_descr *descr, int64_t mb,
                                     int64_t nb, int64_t nnzb, rocsparse_direction block_dir,
                                     int64_t block_dim, void *bsr_row_ptr, void *bsr_col_ind,
                                     void *bsr_val, rocsparse_indextype row_ptr_type,
                                     rocsparse_indextype col_ind_type,
                                     rocsparse_index_base idx_base, rocsparse_datatype data_type)
{
    REQUIRE_COUNTS(call, mb, nb, nnzb);
    REQUIRE_POSITIVE(call, block_dim);
    REQUIRE_FITS(call, nb, col_ind_type);
    REQUIRE_FITS(call, nnzb, row_ptr_type);
    REQUIRE_CSR(call, nnzb, nnzb, bsr_val, bsr_row_ptr, bsr_col_ind);
    sp_matrix A = sp_csr(data_type, mb, nb, nnzb, defaults, bsr_val, bsr_row_ptr, bsr_col_ind);
    A = sp_with_blocks(A, block_dir, block_dim, block_dim);
    return create(call, descr, A, idx_base, row_ptr_type, col_ind_type);
}

static rocsparse_status check_coo_shape(sp_call *call, int64_t rows, int64_t cols, int64_t nnz,
                                        rocsparse_indextype idx_type)
{
    REQUIRE_COUNTS(call, rows, cols, nnz);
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
    const sp_matrix A =
        sp_coo(data_type, rows, cols, nnz, defaults, coo_val, coo_row_ind, coo_col_ind);
    return create(call, descr, A, idx_base, idx_type, idx_type);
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
    sp_matrix A = sp_coo(data_type, rows, cols, nnz, defaults, coo_val, coo_ind, NULL);
    A.format = rocsparse_format_coo_aos;
    return create(call, descr, A, idx_base, idx_type, idx_type);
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
    const sp_matrix A = sp_ell(data_type, rows, cols, ell_width, defaults, ell_val, ell_col_ind);
    return create(call, descr, A, idx_base, idx_type, idx_type);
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
    sp_matrix A = sp_ell(data_type, rows, cols, ell_cols, defaults, ell_val, ell_col_ind);
    A = sp_with_blocks(A, ell_block_dir, ell_block_dim, ell_block_dim);
    return create(call, descr, A, idx_base, idx_type, idx_type);
}

rocsparse_status sp_create_sell_descr(sp_call *call, rocsparse_spmat_descr *descr, int64_t rows,
                                      int64_t cols, int64_t nnz, int64_t sell_slice_size,
                                      int64_t sell_colval_size, void *sell_slice_offsets,
                                      void *sell_col_ind, void *sell_val,
                                      rocsparse_indextype sell_slice_offsets_type,
                                      rocsparse_indextype sell_col_ind_type,
                                      rocsparse_index_base idx_base, rocsparse_datatype data_type)
{
    REQUIRE_COUNTS(call, rows, cols, nnz);
    REQUIRE_POSITIVE(call, sell_slice_size);
    REQUIRE(call, sell_colval_size, sell_colval_size >= nnz, invalid_size,
            "it must be at least nnz");
    REQUIRE_FITS(call, cols, sell_col_ind_type);
    REQUIRE_FITS(call, sell_colval_size, sell_slice_offsets_type);
    REQUIRE_CSR(call, sell_colval_size, sell_colval_size, sell_val, sell_slice_offsets,
                sell_col_ind);
    sp_matrix A =
        sp_csr(data_type, rows, cols, nnz, defaults, sell_val, sell_slice_offsets, sell_col_ind);
    A.format = rocsparse_format_sell;
    A.slice_height = sell_slice_size;
    A.slots = sell_colval_size;
    return create(call, descr, A, idx_base, sell_slice_offsets_type, sell_col_ind_type);
}

rocsparse_status sp_destroy_spmat_descr(sp_call *call, rocsparse_const_spmat_descr descr)
{
    REQUIRE_POINTER(call, descr);
    const rocsparse_status status = sp_clear_plans(call, sp_plans_of(descr));
    free((void *)descr);
    return status;
}
