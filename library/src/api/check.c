#include "api/generated/check.h"

#include "api/support/require.h"
#include "objects/hyb_mat.h"
#include "validate/check.h"

static sp_properties properties_of(rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type,
                                   rocsparse_fill_mode uplo, rocsparse_storage_mode storage)
{
    return (sp_properties){.base = idx_base, .type = matrix_type, .fill = uplo, .storage = storage};
}

static rocsparse_status check_one(sp_call *call, const sp_matrix *A,
                                  rocsparse_data_status *data_status, void *temp_buffer)
{
    REQUIRE_POINTER(call, data_status);
    REQUIRE_POINTER(call, temp_buffer);
    return sp_check(call, A, 1, temp_buffer, data_status);
}

static rocsparse_status take_csr(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                                 rocsparse_int n, rocsparse_int nnz, const void *csr_val,
                                 const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                                 sp_properties properties, sp_matrix *A)
{
    REQUIRE_SIZE(call, m);
    REQUIRE_SIZE(call, n);
    REQUIRE_SIZE(call, nnz);
    REQUIRE_CSR(call, m, nnz, csr_val, csr_row_ptr, csr_col_ind);
    *A = sp_csr(type, m, n, nnz, properties, csr_val, csr_row_ptr, csr_col_ind);
    return rocsparse_status_success;
}

rocsparse_status sp_check_matrix_csr_buffer_size(
    sp_call *call, rocsparse_datatype type, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const void *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, size_t *buffer_size)
{
    const sp_properties properties = properties_of(idx_base, matrix_type, uplo, storage);
    sp_matrix A;
    TRY(take_csr(call, type, m, n, nnz, csr_val, csr_row_ptr, csr_col_ind, properties, &A));
    return SP_REPLY(call, buffer_size, sp_check_size(&A));
}

rocsparse_status sp_check_matrix_csr(
    sp_call *call, rocsparse_datatype type, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const void *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, rocsparse_data_status *data_status, void *temp_buffer)
{
    const sp_properties properties = properties_of(idx_base, matrix_type, uplo, storage);
    sp_matrix A;
    TRY(take_csr(call, type, m, n, nnz, csr_val, csr_row_ptr, csr_col_ind, properties, &A));
    return check_one(call, &A, data_status, temp_buffer);
}

/* CSC is judged as the CSR matrix that its arrays would be. */
static rocsparse_status take_csc(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                                 rocsparse_int n, rocsparse_int nnz, const void *csc_val,
                                 const rocsparse_int *csc_col_ptr, const rocsparse_int *csc_row_ind,
                                 sp_properties properties, sp_matrix *A)
{
    REQUIRE_SIZE(call, m);
    REQUIRE_SIZE(call, n);
    REQUIRE_SIZE(call, nnz);
    REQUIRE_CSR(call, n, nnz, csc_val, csc_col_ptr, csc_row_ind);
    *A = sp_csr(type, n, m, nnz, properties, csc_val, csc_col_ptr, csc_row_ind);
    return rocsparse_status_success;
}

rocsparse_status sp_check_matrix_csc_buffer_size(
    sp_call *call, rocsparse_datatype type, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const void *csc_val, const rocsparse_int *csc_col_ptr, const rocsparse_int *csc_row_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, size_t *buffer_size)
{
    const sp_properties properties = properties_of(idx_base, matrix_type, uplo, storage);
    sp_matrix A;
    TRY(take_csc(call, type, m, n, nnz, csc_val, csc_col_ptr, csc_row_ind, properties, &A));
    return SP_REPLY(call, buffer_size, sp_check_size(&A));
}

rocsparse_status sp_check_matrix_csc(
    sp_call *call, rocsparse_datatype type, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const void *csc_val, const rocsparse_int *csc_col_ptr, const rocsparse_int *csc_row_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, rocsparse_data_status *data_status, void *temp_buffer)
{
    const sp_properties properties = properties_of(idx_base, matrix_type, uplo, storage);
    sp_matrix A;
    TRY(take_csc(call, type, m, n, nnz, csc_val, csc_col_ptr, csc_row_ind, properties, &A));
    return check_one(call, &A, data_status, temp_buffer);
}

static rocsparse_status take_coo(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                                 rocsparse_int n, rocsparse_int nnz, const void *coo_val,
                                 const rocsparse_int *coo_row_ind, const rocsparse_int *coo_col_ind,
                                 sp_properties properties, sp_matrix *A)
{
    REQUIRE_SIZE(call, m);
    REQUIRE_SIZE(call, n);
    REQUIRE_SIZE(call, nnz);
    REQUIRE_ARRAY(call, coo_val, nnz);
    REQUIRE_ARRAY(call, coo_row_ind, nnz);
    REQUIRE_ARRAY(call, coo_col_ind, nnz);
    *A = sp_coo(type, m, n, nnz, properties, coo_val, coo_row_ind, coo_col_ind);
    return rocsparse_status_success;
}

rocsparse_status sp_check_matrix_coo_buffer_size(
    sp_call *call, rocsparse_datatype type, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const void *coo_val, const rocsparse_int *coo_row_ind, const rocsparse_int *coo_col_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, size_t *buffer_size)
{
    const sp_properties properties = properties_of(idx_base, matrix_type, uplo, storage);
    sp_matrix A;
    TRY(take_coo(call, type, m, n, nnz, coo_val, coo_row_ind, coo_col_ind, properties, &A));
    return SP_REPLY(call, buffer_size, sp_check_size(&A));
}

rocsparse_status sp_check_matrix_coo(
    sp_call *call, rocsparse_datatype type, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const void *coo_val, const rocsparse_int *coo_row_ind, const rocsparse_int *coo_col_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, rocsparse_data_status *data_status, void *temp_buffer)
{
    const sp_properties properties = properties_of(idx_base, matrix_type, uplo, storage);
    sp_matrix A;
    TRY(take_coo(call, type, m, n, nnz, coo_val, coo_row_ind, coo_col_ind, properties, &A));
    return check_one(call, &A, data_status, temp_buffer);
}

static rocsparse_status take_ell(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                                 rocsparse_int n, rocsparse_int ell_width, const void *ell_val,
                                 const rocsparse_int *ell_col_ind, sp_properties properties,
                                 sp_matrix *A)
{
    REQUIRE_SIZE(call, m);
    REQUIRE_SIZE(call, n);
    REQUIRE_SIZE(call, ell_width);
    REQUIRE_PRODUCT_FITS(call, m, ell_width);
    REQUIRE_ARRAY(call, ell_val, m && ell_width);
    REQUIRE_ARRAY(call, ell_col_ind, m && ell_width);
    *A = sp_ell(type, m, n, ell_width, properties, ell_val, ell_col_ind);
    return rocsparse_status_success;
}

rocsparse_status sp_check_matrix_ell_buffer_size(
    sp_call *call, rocsparse_datatype type, rocsparse_int m, rocsparse_int n,
    rocsparse_int ell_width, const void *ell_val, const rocsparse_int *ell_col_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, size_t *buffer_size)
{
    const sp_properties properties = properties_of(idx_base, matrix_type, uplo, storage);
    sp_matrix A;
    TRY(take_ell(call, type, m, n, ell_width, ell_val, ell_col_ind, properties, &A));
    return SP_REPLY(call, buffer_size, sp_check_size(&A));
}

rocsparse_status sp_check_matrix_ell(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                                     rocsparse_int n, rocsparse_int ell_width, const void *ell_val,
                                     const rocsparse_int *ell_col_ind,
                                     rocsparse_index_base idx_base,
                                     rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
                                     rocsparse_storage_mode storage,
                                     rocsparse_data_status *data_status, void *temp_buffer)
{
    const sp_properties properties = properties_of(idx_base, matrix_type, uplo, storage);
    sp_matrix A;
    TRY(take_ell(call, type, m, n, ell_width, ell_val, ell_col_ind, properties, &A));
    return check_one(call, &A, data_status, temp_buffer);
}

static rocsparse_status take_gebsr(sp_call *call, rocsparse_datatype type, rocsparse_direction dir,
                                   rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
                                   rocsparse_int row_block_dim, rocsparse_int col_block_dim,
                                   const void *bsr_val, const rocsparse_int *bsr_row_ptr,
                                   const rocsparse_int *bsr_col_ind, sp_properties properties,
                                   sp_matrix *A)
{
    REQUIRE_SIZE(call, mb);
    REQUIRE_SIZE(call, nb);
    REQUIRE_SIZE(call, nnzb);
    REQUIRE_BLOCK_DIM(call, row_block_dim);
    REQUIRE_BLOCK_DIM(call, col_block_dim);
    REQUIRE_CSR(call, mb, nnzb, bsr_val, bsr_row_ptr, bsr_col_ind);
    const sp_matrix blocks =
        sp_csr(type, mb, nb, nnzb, properties, bsr_val, bsr_row_ptr, bsr_col_ind);
    *A = sp_with_blocks(blocks, dir, row_block_dim, col_block_dim);
    return rocsparse_status_success;
}

rocsparse_status sp_check_matrix_gebsr_buffer_size(
    sp_call *call, rocsparse_datatype type, rocsparse_direction dir, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    const void *bsr_val, const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, size_t *buffer_size)
{
    const sp_properties properties = properties_of(idx_base, matrix_type, uplo, storage);
    sp_matrix A;
    TRY(take_gebsr(call, type, dir, mb, nb, nnzb, row_block_dim, col_block_dim, bsr_val,
                   bsr_row_ptr, bsr_col_ind, properties, &A));
    return SP_REPLY(call, buffer_size, sp_check_size(&A));
}

rocsparse_status sp_check_matrix_gebsr(
    sp_call *call, rocsparse_datatype type, rocsparse_direction dir, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    const void *bsr_val, const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, rocsparse_data_status *data_status, void *temp_buffer)
{
    const sp_properties properties = properties_of(idx_base, matrix_type, uplo, storage);
    sp_matrix A;
    TRY(take_gebsr(call, type, dir, mb, nb, nnzb, row_block_dim, col_block_dim, bsr_val,
                   bsr_row_ptr, bsr_col_ind, properties, &A));
    return check_one(call, &A, data_status, temp_buffer);
}

/* GEBSC is judged as the GEBSR matrix that its arrays would be. */
static rocsparse_status take_gebsc(sp_call *call, rocsparse_datatype type, rocsparse_direction dir,
                                   rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
                                   rocsparse_int row_block_dim, rocsparse_int col_block_dim,
                                   const void *bsc_val, const rocsparse_int *bsc_col_ptr,
                                   const rocsparse_int *bsc_row_ind, sp_properties properties,
                                   sp_matrix *A)
{
    REQUIRE_SIZE(call, mb);
    REQUIRE_SIZE(call, nb);
    REQUIRE_SIZE(call, nnzb);
    REQUIRE_BLOCK_DIM(call, row_block_dim);
    REQUIRE_BLOCK_DIM(call, col_block_dim);
    REQUIRE_CSR(call, nb, nnzb, bsc_val, bsc_col_ptr, bsc_row_ind);
    const sp_matrix blocks =
        sp_csr(type, nb, mb, nnzb, properties, bsc_val, bsc_col_ptr, bsc_row_ind);
    *A = sp_with_blocks(blocks, dir, row_block_dim, col_block_dim);
    return rocsparse_status_success;
}

rocsparse_status sp_check_matrix_gebsc_buffer_size(
    sp_call *call, rocsparse_datatype type, rocsparse_direction dir, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    const void *bsc_val, const rocsparse_int *bsc_col_ptr, const rocsparse_int *bsc_row_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, size_t *buffer_size)
{
    const sp_properties properties = properties_of(idx_base, matrix_type, uplo, storage);
    sp_matrix A;
    TRY(take_gebsc(call, type, dir, mb, nb, nnzb, row_block_dim, col_block_dim, bsc_val,
                   bsc_col_ptr, bsc_row_ind, properties, &A));
    return SP_REPLY(call, buffer_size, sp_check_size(&A));
}

rocsparse_status sp_check_matrix_gebsc(
    sp_call *call, rocsparse_datatype type, rocsparse_direction dir, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    const void *bsc_val, const rocsparse_int *bsc_col_ptr, const rocsparse_int *bsc_row_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, rocsparse_data_status *data_status, void *temp_buffer)
{
    const sp_properties properties = properties_of(idx_base, matrix_type, uplo, storage);
    sp_matrix A;
    TRY(take_gebsc(call, type, dir, mb, nb, nnzb, row_block_dim, col_block_dim, bsc_val,
                   bsc_col_ptr, bsc_row_ind, properties, &A));
    return check_one(call, &A, data_status, temp_buffer);
}

/* Only offsets make the buffer grow, and neither part has any. */
rocsparse_status sp_check_matrix_hyb_buffer_size(sp_call *call, rocsparse_hyb_mat hyb,
                                                 rocsparse_index_base idx_base,
                                                 rocsparse_matrix_type matrix_type,
                                                 rocsparse_fill_mode uplo,
                                                 rocsparse_storage_mode storage,
                                                 size_t *buffer_size)
{
    REQUIRE_POINTER(call, hyb);
    const sp_properties properties = properties_of(idx_base, matrix_type, uplo, storage);
    const sp_matrix empty = sp_coo(SP_NO_VALUES, 0, 0, 0, properties, NULL, NULL, NULL);
    return SP_REPLY(call, buffer_size, sp_check_size(&empty));
}

rocsparse_status sp_check_matrix_hyb(sp_call *call, rocsparse_hyb_mat hyb,
                                     rocsparse_index_base idx_base,
                                     rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
                                     rocsparse_storage_mode storage,
                                     rocsparse_data_status *data_status, void *temp_buffer)
{
    REQUIRE_POINTER(call, hyb);
    REQUIRE_POINTER(call, data_status);
    TRY(sp_require_hyb(call, hyb, hyb->value_type));
    const sp_properties properties = properties_of(idx_base, matrix_type, uplo, storage);
    sp_matrix parts[] = {sp_ell_part(hyb, hyb->value_type, properties),
                         sp_coo_part(hyb, hyb->value_type, properties)};
    parts[0].properties.base = parts[1].properties.base = idx_base;
    return sp_check(call, parts, 2, temp_buffer, data_status);
}

rocsparse_status sp_check_spmat(sp_call *call, rocsparse_const_spmat_descr mat,
                                rocsparse_data_status *data_status,
                                rocsparse_check_spmat_stage stage, size_t *buffer_size,
                                void *temp_buffer)
{
    REQUIRE_POINTER(call, mat);
    REQUIRE_POINTER(call, data_status);
    const bool asks_size = stage == rocsparse_check_spmat_stage_buffer_size;
    if (asks_size) REQUIRE_POINTER(call, buffer_size);
    if (!asks_size) REQUIRE_POINTER(call, temp_buffer);
    TRY(sp_require_no_batch(call));
    if (asks_size) return SP_REPLY(call, buffer_size, sp_check_size(&mat->view));
    REQUIRE_COMPLETE(call, mat);
    return sp_check(call, &mat->view, 1, temp_buffer, data_status);
}
