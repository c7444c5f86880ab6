/* The public checks. Each builds a view, and leaves the rest to sp_check. */
#include "entry/check.h"

#include "check/check.h"
#include "check/faults.h"
#include "core/hyb_mat.h"
#include "core/require.h"

static rocsparse_status check(sp_call *call, sp_matrix A, rocsparse_data_status *data_status,
                              void *temp_buffer)
{
    REQUIRE_POINTER(call, data_status);
    REQUIRE_POINTER(call, temp_buffer);
    return sp_check(call, &A, 1, temp_buffer, data_status);
}

rocsparse_status sp_check_matrix_csr_buffer_size(
    sp_call *call, rocsparse_datatype type, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const void *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, size_t *buffer_size)
{
    REQUIRE_SHAPE(call, m, n, nnz);
    REQUIRE_CSR(call, m, nnz, csr_val, csr_row_ptr, csr_col_ind);
    return SP_REPLY(call, buffer_size, sp_check_size(m));
}

rocsparse_status sp_check_matrix_csr(
    sp_call *call, rocsparse_datatype type, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const void *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, rocsparse_data_status *data_status, void *temp_buffer)
{
    REQUIRE_SHAPE(call, m, n, nnz);
    REQUIRE_CSR(call, m, nnz, csr_val, csr_row_ptr, csr_col_ind);
    const sp_properties given = {idx_base, matrix_type, uplo, .storage = storage};
    const sp_matrix A = sp_csr(type, m, n, nnz, given, csr_val, csr_row_ptr, csr_col_ind);
    return check(call, A, data_status, temp_buffer);
}

rocsparse_status sp_check_matrix_csc_buffer_size(
    sp_call *call, rocsparse_datatype type, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const void *csc_val, const rocsparse_int *csc_col_ptr, const rocsparse_int *csc_row_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, size_t *buffer_size)
{
    REQUIRE_SHAPE(call, m, n, nnz);
    REQUIRE_CSR(call, n, nnz, csc_val, csc_col_ptr, csc_row_ind);
    return SP_REPLY(call, buffer_size, sp_check_size(n));
}

rocsparse_status sp_check_matrix_csc(
    sp_call *call, rocsparse_datatype type, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const void *csc_val, const rocsparse_int *csc_col_ptr, const rocsparse_int *csc_row_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, rocsparse_data_status *data_status, void *temp_buffer)
{
    REQUIRE_SHAPE(call, m, n, nnz);
    REQUIRE_CSR(call, n, nnz, csc_val, csc_col_ptr, csc_row_ind);
    const sp_properties given = {idx_base, matrix_type, uplo, .storage = storage};
    const sp_matrix A = sp_csr(type, n, m, nnz, given, csc_val, csc_col_ptr, csc_row_ind);
    return check(call, A, data_status, temp_buffer);
}

rocsparse_status sp_check_matrix_coo_buffer_size(
    sp_call *call, rocsparse_datatype type, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const void *coo_val, const rocsparse_int *coo_row_ind, const rocsparse_int *coo_col_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, size_t *buffer_size)
{
    REQUIRE_SHAPE(call, m, n, nnz);
    REQUIRE_CSR(call, nnz, nnz, coo_val, coo_row_ind, coo_col_ind);
    return SP_REPLY(call, buffer_size, sp_check_size(0));
}

rocsparse_status sp_check_matrix_coo(
    sp_call *call, rocsparse_datatype type, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const void *coo_val, const rocsparse_int *coo_row_ind, const rocsparse_int *coo_col_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, rocsparse_data_status *data_status, void *temp_buffer)
{
    REQUIRE_SHAPE(call, m, n, nnz);
    REQUIRE_CSR(call, nnz, nnz, coo_val, coo_row_ind, coo_col_ind);
    const sp_properties given = {idx_base, matrix_type, uplo, .storage = storage};
    const sp_matrix A = sp_coo(type, m, n, nnz, given, coo_val, coo_row_ind, coo_col_ind);
    return check(call, A, data_status, temp_buffer);
}

rocsparse_status sp_check_matrix_gebsr_buffer_size(
    sp_call *call, rocsparse_datatype type, rocsparse_direction dir, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    const void *bsr_val, const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, size_t *buffer_size)
{
    REQUIRE_SHAPE(call, mb, nb, nnzb);
    REQUIRE_BLOCK(call, row_block_dim, col_block_dim);
    REQUIRE_CSR(call, mb, nnzb, bsr_val, bsr_row_ptr, bsr_col_ind);
    return SP_REPLY(call, buffer_size, sp_check_size(mb));
}

rocsparse_status sp_check_matrix_gebsr(
    sp_call *call, rocsparse_datatype type, rocsparse_direction dir, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    const void *bsr_val, const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, rocsparse_data_status *data_status, void *temp_buffer)
{
    REQUIRE_SHAPE(call, mb, nb, nnzb);
    REQUIRE_BLOCK(call, row_block_dim, col_block_dim);
    REQUIRE_CSR(call, mb, nnzb, bsr_val, bsr_row_ptr, bsr_col_ind);
    const sp_properties given = {idx_base, matrix_type, uplo, .storage = storage};
    const sp_matrix A = sp_csr(type, mb, nb, nnzb, given, bsr_val, bsr_row_ptr, bsr_col_ind);
    return check(call, sp_with_blocks(A, dir, row_block_dim, col_block_dim), data_status,
                 temp_buffer);
}

rocsparse_status sp_check_matrix_gebsc_buffer_size(
    sp_call *call, rocsparse_datatype type, rocsparse_direction dir, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    const void *bsc_val, const rocsparse_int *bsc_col_ptr, const rocsparse_int *bsc_row_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, size_t *buffer_size)
{
    REQUIRE_SHAPE(call, mb, nb, nnzb);
    REQUIRE_BLOCK(call, row_block_dim, col_block_dim);
    REQUIRE_CSR(call, nb, nnzb, bsc_val, bsc_col_ptr, bsc_row_ind);
    return SP_REPLY(call, buffer_size, sp_check_size(nb));
}

rocsparse_status sp_check_matrix_gebsc(
    sp_call *call, rocsparse_datatype type, rocsparse_direction dir, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    const void *bsc_val, const rocsparse_int *bsc_col_ptr, const rocsparse_int *bsc_row_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, rocsparse_data_status *data_status, void *temp_buffer)
{
    REQUIRE_SHAPE(call, mb, nb, nnzb);
    REQUIRE_BLOCK(call, row_block_dim, col_block_dim);
    REQUIRE_CSR(call, nb, nnzb, bsc_val, bsc_col_ptr, bsc_row_ind);
    const sp_properties given = {idx_base, matrix_type, uplo, .storage = storage};
    const sp_matrix A = sp_csr(type, nb, mb, nnzb, given, bsc_val, bsc_col_ptr, bsc_row_ind);
    return check(call, sp_with_blocks(A, dir, row_block_dim, col_block_dim), data_status,
                 temp_buffer);
}

rocsparse_status sp_check_matrix_ell_buffer_size(
    sp_call *call, rocsparse_datatype type, rocsparse_int m, rocsparse_int n,
    rocsparse_int ell_width, const void *ell_val, const rocsparse_int *ell_col_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, size_t *buffer_size)
{
    REQUIRE_SHAPE(call, m, n, ell_width);
    REQUIRE_ARRAY(call, ell_val, m && ell_width);
    REQUIRE_ARRAY(call, ell_col_ind, m && ell_width);
    return SP_REPLY(call, buffer_size, sp_check_size(0));
}

rocsparse_status sp_check_matrix_ell(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                                     rocsparse_int n, rocsparse_int ell_width, const void *ell_val,
                                     const rocsparse_int *ell_col_ind,
                                     rocsparse_index_base idx_base,
                                     rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
                                     rocsparse_storage_mode storage,
                                     rocsparse_data_status *data_status, void *temp_buffer)
{
    REQUIRE_SHAPE(call, m, n, ell_width);
    REQUIRE_ARRAY(call, ell_val, m && ell_width);
    REQUIRE_ARRAY(call, ell_col_ind, m && ell_width);
    const sp_properties given = {idx_base, matrix_type, uplo, .storage = storage};
    const sp_matrix A = sp_ell(type, m, n, ell_width, given, ell_val, ell_col_ind);
    return check(call, A, data_status, temp_buffer);
}

rocsparse_status sp_check_matrix_hyb_buffer_size(sp_call *call, rocsparse_hyb_mat hyb,
                                                 rocsparse_index_base idx_base,
                                                 rocsparse_matrix_type matrix_type,
                                                 rocsparse_fill_mode uplo,
                                                 rocsparse_storage_mode storage,
                                                 size_t *buffer_size)
{
    REQUIRE_POINTER(call, hyb);
    return SP_REPLY(call, buffer_size, sp_check_size(0));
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
    const sp_properties given = {idx_base, matrix_type, uplo, .storage = storage};
    const sp_matrix parts[] = {sp_ell_part(hyb, hyb->value_type, given),
                               sp_coo_part(hyb, hyb->value_type, given)};
    return sp_check(call, parts, 2, temp_buffer, data_status);
}

rocsparse_status sp_check_spmat(sp_call *call, rocsparse_const_spmat_descr mat,
                                rocsparse_data_status *data_status,
                                rocsparse_check_spmat_stage stage, size_t *buffer_size,
                                void *temp_buffer)
{
    REQUIRE_POINTER(call, mat);
    REQUIRE_POINTER(call, data_status);
    if (stage == rocsparse_check_spmat_stage_buffer_size) {
        const sp_matrix P = sp_judged_pattern(&mat->view);
        return SP_REPLY(call, buffer_size, sp_check_size(sp_line_count(&P)));
    }
    REQUIRE_POINTER(call, temp_buffer);
    REQUIRE_COMPLETE(call, mat);
    return sp_check(call, &mat->view, 1, temp_buffer, data_status);
}
