/* Conversions to and from blocks. BSR is GEBSR with square blocks. */
#include "api/generated/bsr.h"

#include "api/support/require.h"
#include "api/support/sound_input.h"
#include "convert/blocks.h"
#include "parallel/counts.h"

static rocsparse_status check_result_shape(sp_call *call, const sp_matrix *result)
{
    ENSURE(call, result->rows <= SP_INT_MAX && result->cols <= SP_INT_MAX, invalid_size,
           "the result's shape exceeds rocsparse_int");
    return rocsparse_status_success;
}

/* The result of a conversion to blocks, in the shape that covers A. */
static sp_matrix blocks_over(const sp_matrix *A, rocsparse_direction dir, int64_t block_rows,
                             int64_t block_cols, rocsparse_mat_descr descr, const void *values,
                             const rocsparse_int *offsets, const rocsparse_int *columns)
{
    const int64_t rows = sp_divide_up(sp_scalar_rows(A), block_rows);
    const int64_t cols = sp_divide_up(sp_scalar_cols(A), block_cols);
    const sp_matrix B =
        sp_csr(A->value_type, rows, cols, 0, descr->properties, values, offsets, columns);
    return sp_with_blocks(B, dir, block_rows, block_cols);
}

/* The routines are not told A's nnz, so the checks of its values and columns are left to them. */
static rocsparse_status take_csr(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                                 rocsparse_int n, rocsparse_mat_descr csr_descr,
                                 const void *csr_val, const rocsparse_int *csr_row_ptr,
                                 const rocsparse_int *csr_col_ind, sp_matrix *A)
{
    REQUIRE_SIZE(call, m);
    REQUIRE_SIZE(call, n);
    REQUIRE_GENERAL_SORTED(call, csr_descr);
    REQUIRE_ARRAY(call, csr_row_ptr, m);
    *A = sp_csr(type, m, n, 0, csr_descr->properties, csr_val, csr_row_ptr, csr_col_ind);
    return rocsparse_status_success;
}

rocsparse_status sp_csr2gebsr_buffer_size(sp_call *call, rocsparse_datatype type,
                                          rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
                                          rocsparse_mat_descr csr_descr, const void *csr_val,
                                          const rocsparse_int *csr_row_ptr,
                                          const rocsparse_int *csr_col_ind,
                                          rocsparse_int row_block_dim, rocsparse_int col_block_dim,
                                          size_t *buffer_size)
{
    REQUIRE_BLOCK_DIM(call, row_block_dim);
    REQUIRE_BLOCK_DIM(call, col_block_dim);
    sp_matrix A;
    TRY(take_csr(call, type, m, n, csr_descr, csr_val, csr_row_ptr, csr_col_ind, &A));
    REQUIRE_POINTER(call, buffer_size);
    if (n > 0) REQUIRE_UNLESS_EMPTY(call, &A, csr_val, csr_col_ind);
    *buffer_size = sp_to_bsr_size(&A, row_block_dim);
    return rocsparse_status_success;
}

rocsparse_status sp_csr2gebsr_nnz(sp_call *call, rocsparse_direction dir, rocsparse_int m,
                                  rocsparse_int n, rocsparse_mat_descr csr_descr,
                                  const rocsparse_int *csr_row_ptr,
                                  const rocsparse_int *csr_col_ind, rocsparse_mat_descr bsr_descr,
                                  rocsparse_int *bsr_row_ptr, rocsparse_int row_block_dim,
                                  rocsparse_int col_block_dim, rocsparse_int *bsr_nnz_devhost,
                                  void *temp_buffer)
{
    REQUIRE_POINTER(call, bsr_descr);
    REQUIRE_BLOCK_DIM(call, row_block_dim);
    REQUIRE_BLOCK_DIM(call, col_block_dim);
    REQUIRE_POINTER(call, bsr_nnz_devhost);
    sp_matrix A;
    TRY(take_csr(call, SP_NO_VALUES, m, n, csr_descr, NULL, csr_row_ptr, csr_col_ind, &A));
    REQUIRE_GENERAL_SORTED(call, bsr_descr);
    REQUIRE_ARRAY(call, bsr_row_ptr, m);
    if (n > 0) TRY(sp_take_offsets(call, &A, SP_UNKNOWN_NNZ));
    REQUIRE_ARRAY(call, csr_col_ind, A.nnz);

    const sp_matrix B =
        blocks_over(&A, dir, row_block_dim, col_block_dim, bsr_descr, NULL, bsr_row_ptr, NULL);
    const sp_indices total = sp_ints(bsr_nnz_devhost, 0);
    return sp_name_fault(call, sp_to_bsr_count(call, &A, &B, temp_buffer, total), &A, SP_ANY_ORDER);
}

rocsparse_status sp_csr2gebsr(sp_call *call, rocsparse_datatype type, rocsparse_direction dir,
                              rocsparse_int m, rocsparse_int n, rocsparse_mat_descr csr_descr,
                              const void *csr_val, const rocsparse_int *csr_row_ptr,
                              const rocsparse_int *csr_col_ind, rocsparse_mat_descr bsr_descr,
                              void *bsr_val, rocsparse_int *bsr_row_ptr, rocsparse_int *bsr_col_ind,
                              rocsparse_int row_block_dim, rocsparse_int col_block_dim,
                              void *temp_buffer)
{
    REQUIRE_POINTER(call, bsr_descr);
    REQUIRE_BLOCK_DIM(call, row_block_dim);
    REQUIRE_BLOCK_DIM(call, col_block_dim);
    sp_matrix A;
    TRY(take_csr(call, type, m, n, csr_descr, csr_val, csr_row_ptr, csr_col_ind, &A));
    REQUIRE_GENERAL_SORTED(call, bsr_descr);
    REQUIRE_ARRAY(call, bsr_row_ptr, m);
    if (m == 0 || n == 0) return rocsparse_status_success;
    TRY(sp_take_offsets(call, &A, SP_UNKNOWN_NNZ));
    REQUIRE_CSR(call, m, A.nnz, csr_val, csr_row_ptr, csr_col_ind);
    REQUIRE_CSR(call, m, A.nnz, bsr_val, bsr_row_ptr, bsr_col_ind);

    sp_matrix B = blocks_over(&A, dir, row_block_dim, col_block_dim, bsr_descr, bsr_val,
                              bsr_row_ptr, bsr_col_ind);
    TRY(sp_take_offsets(call, &B, SP_RESULT_OFFSETS));
    return sp_name_fault(call, sp_to_bsr_fill(call, &A, &B, temp_buffer), &A, SP_ANY_ORDER);
}

rocsparse_status sp_csr2bsr_nnz(sp_call *call, rocsparse_direction dir, rocsparse_int m,
                                rocsparse_int n, rocsparse_mat_descr csr_descr,
                                const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                                rocsparse_int block_dim, rocsparse_mat_descr bsr_descr,
                                rocsparse_int *bsr_row_ptr, rocsparse_int *bsr_nnz)
{
    REQUIRE_BLOCK_DIM(call, block_dim);
    REQUIRE_POINTER(call, bsr_nnz);
    return sp_csr2gebsr_nnz(call, dir, m, n, csr_descr, csr_row_ptr, csr_col_ind, bsr_descr,
                            bsr_row_ptr, block_dim, block_dim, bsr_nnz, NULL);
}

rocsparse_status sp_csr2bsr(sp_call *call, rocsparse_datatype type, rocsparse_direction dir,
                            rocsparse_int m, rocsparse_int n, rocsparse_mat_descr csr_descr,
                            const void *csr_val, const rocsparse_int *csr_row_ptr,
                            const rocsparse_int *csr_col_ind, rocsparse_int block_dim,
                            rocsparse_mat_descr bsr_descr, void *bsr_val,
                            rocsparse_int *bsr_row_ptr, rocsparse_int *bsr_col_ind)
{
    REQUIRE_BLOCK_DIM(call, block_dim);
    return sp_csr2gebsr(call, type, dir, m, n, csr_descr, csr_val, csr_row_ptr, csr_col_ind,
                        bsr_descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, block_dim, NULL);
}

rocsparse_status sp_gebsr2csr(sp_call *call, rocsparse_datatype type, rocsparse_direction dir,
                              rocsparse_int mb, rocsparse_int nb, rocsparse_mat_descr bsr_descr,
                              const void *bsr_val, const rocsparse_int *bsr_row_ptr,
                              const rocsparse_int *bsr_col_ind, rocsparse_int row_block_dim,
                              rocsparse_int col_block_dim, rocsparse_mat_descr csr_descr,
                              void *csr_val, rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind)
{
    REQUIRE_SIZE(call, mb);
    REQUIRE_SIZE(call, nb);
    REQUIRE_BLOCK_DIM(call, row_block_dim);
    REQUIRE_BLOCK_DIM(call, col_block_dim);
    REQUIRE_PRODUCT_FITS(call, mb, row_block_dim);
    REQUIRE_PRODUCT_FITS(call, nb, col_block_dim);
    REQUIRE_POINTER(call, csr_descr);
    REQUIRE_GENERAL_SORTED(call, bsr_descr);
    REQUIRE_GENERAL_SORTED(call, csr_descr);
    REQUIRE_ARRAY(call, bsr_row_ptr, mb);
    REQUIRE_ARRAY(call, csr_row_ptr, mb);
    sp_matrix B = sp_csr(type, mb, nb, 0, bsr_descr->properties, bsr_val, bsr_row_ptr, bsr_col_ind);
    B = sp_with_blocks(B, dir, row_block_dim, col_block_dim);
    const sp_matrix A = sp_csr(type, sp_scalar_rows(&B), sp_scalar_cols(&B), 0,
                               csr_descr->properties, csr_val, csr_row_ptr, csr_col_ind);

    /* With a null array, B must be empty. That is checked if the stream allows a look. */
    const bool lacks_arrays = !bsr_val || !bsr_col_ind || !csr_val || !csr_col_ind;
    if (lacks_arrays && nb > 0 && sp_may_wait(call)) TRY(sp_read_nnz(call, &B));
    REQUIRE_CSR(call, mb, B.nnz, bsr_val, bsr_row_ptr, bsr_col_ind);
    REQUIRE_CSR(call, mb, B.nnz, csr_val, csr_row_ptr, csr_col_ind);
    TRY(sp_check_input(call, &B, SP_UNKNOWN_NNZ));
    TRY(check_result_shape(call, &A));
    if (lacks_arrays) return sp_fill_indices(call, A.rows + 1, sp_offsets(&A), 0);
    TRY(sp_listen_if_free(call, &B));
    return sp_conclude(call, sp_checked_expand_blocks(call, &B, &A), &B, SP_UNKNOWN_NNZ);
}

rocsparse_status sp_bsr2csr(sp_call *call, rocsparse_datatype type, rocsparse_direction dir,
                            rocsparse_int mb, rocsparse_int nb, rocsparse_mat_descr bsr_descr,
                            const void *bsr_val, const rocsparse_int *bsr_row_ptr,
                            const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
                            rocsparse_mat_descr csr_descr, void *csr_val,
                            rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind)
{
    REQUIRE_BLOCK_DIM(call, block_dim);
    return sp_gebsr2csr(call, type, dir, mb, nb, bsr_descr, bsr_val, bsr_row_ptr, bsr_col_ind,
                        block_dim, block_dim, csr_descr, csr_val, csr_row_ptr, csr_col_ind);
}

/* A count takes no values, so their check is left to the other routines. */
static rocsparse_status take_gebsr(sp_call *call, rocsparse_datatype type, rocsparse_direction dir,
                                   rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
                                   rocsparse_mat_descr descr_A, const void *bsr_val_A,
                                   const rocsparse_int *bsr_row_ptr_A,
                                   const rocsparse_int *bsr_col_ind_A,
                                   rocsparse_int row_block_dim_A, rocsparse_int col_block_dim_A,
                                   sp_matrix *A)
{
    REQUIRE_SIZE(call, mb);
    REQUIRE_SIZE(call, nb);
    REQUIRE_SIZE(call, nnzb);
    REQUIRE_BLOCK_DIM(call, row_block_dim_A);
    REQUIRE_BLOCK_DIM(call, col_block_dim_A);
    REQUIRE_PRODUCT_FITS(call, mb, row_block_dim_A);
    REQUIRE_PRODUCT_FITS(call, nb, col_block_dim_A);
    REQUIRE_GENERAL_SORTED(call, descr_A);
    REQUIRE_ARRAY(call, bsr_row_ptr_A, mb);
    REQUIRE_ARRAY(call, bsr_col_ind_A, nnzb);
    *A = sp_csr(type, mb, nb, mb && nb ? nnzb : 0, descr_A->properties, bsr_val_A, bsr_row_ptr_A,
                bsr_col_ind_A);
    *A = sp_with_blocks(*A, dir, row_block_dim_A, col_block_dim_A);
    return rocsparse_status_success;
}

rocsparse_status sp_gebsr2gebsr_buffer_size(
    sp_call *call, rocsparse_datatype type, rocsparse_direction dir, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, rocsparse_mat_descr descr_A, const void *bsr_val_A,
    const rocsparse_int *bsr_row_ptr_A, const rocsparse_int *bsr_col_ind_A,
    rocsparse_int row_block_dim_A, rocsparse_int col_block_dim_A, rocsparse_int row_block_dim_C,
    rocsparse_int col_block_dim_C, size_t *buffer_size)
{
    REQUIRE_BLOCK_DIM(call, row_block_dim_C);
    REQUIRE_BLOCK_DIM(call, col_block_dim_C);
    sp_matrix A;
    TRY(take_gebsr(call, type, dir, mb, nb, nnzb, descr_A, bsr_val_A, bsr_row_ptr_A, bsr_col_ind_A,
                   row_block_dim_A, col_block_dim_A, &A));
    REQUIRE_ARRAY(call, bsr_val_A, nnzb);
    return SP_REPLY(call, buffer_size, sp_to_bsr_size(&A, row_block_dim_C));
}

rocsparse_status sp_gebsr2gebsr_nnz(sp_call *call, rocsparse_direction dir, rocsparse_int mb,
                                    rocsparse_int nb, rocsparse_int nnzb,
                                    rocsparse_mat_descr descr_A, const rocsparse_int *bsr_row_ptr_A,
                                    const rocsparse_int *bsr_col_ind_A,
                                    rocsparse_int row_block_dim_A, rocsparse_int col_block_dim_A,
                                    rocsparse_mat_descr descr_C, rocsparse_int *bsr_row_ptr_C,
                                    rocsparse_int row_block_dim_C, rocsparse_int col_block_dim_C,
                                    rocsparse_int *nnz_total_dev_host_ptr, void *temp_buffer)
{
    REQUIRE_POINTER(call, descr_C);
    REQUIRE_BLOCK_DIM(call, row_block_dim_C);
    REQUIRE_BLOCK_DIM(call, col_block_dim_C);
    REQUIRE_POINTER(call, nnz_total_dev_host_ptr);
    sp_matrix A;
    TRY(take_gebsr(call, SP_NO_VALUES, dir, mb, nb, nnzb, descr_A, NULL, bsr_row_ptr_A,
                   bsr_col_ind_A, row_block_dim_A, col_block_dim_A, &A));
    REQUIRE_GENERAL_SORTED(call, descr_C);
    REQUIRE_ARRAY(call, bsr_row_ptr_C, mb);
    const sp_matrix C =
        blocks_over(&A, dir, row_block_dim_C, col_block_dim_C, descr_C, NULL, bsr_row_ptr_C, NULL);
    TRY(check_result_shape(call, &C));
    REQUIRE_ARRAY(call, temp_buffer, A.nnz);

    TRY(sp_take_offsets(call, &A, SP_ANY_ORDER));
    const sp_indices total = sp_ints(nnz_total_dev_host_ptr, 0);
    return sp_name_fault(call, sp_to_bsr_count(call, &A, &C, temp_buffer, total), &A, SP_ANY_ORDER);
}

rocsparse_status sp_gebsr2gebsr(sp_call *call, rocsparse_datatype type, rocsparse_direction dir,
                                rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
                                rocsparse_mat_descr descr_A, const void *bsr_val_A,
                                const rocsparse_int *bsr_row_ptr_A,
                                const rocsparse_int *bsr_col_ind_A, rocsparse_int row_block_dim_A,
                                rocsparse_int col_block_dim_A, rocsparse_mat_descr descr_C,
                                void *bsr_val_C, rocsparse_int *bsr_row_ptr_C,
                                rocsparse_int *bsr_col_ind_C, rocsparse_int row_block_dim_C,
                                rocsparse_int col_block_dim_C, void *temp_buffer)
{
    REQUIRE_POINTER(call, descr_C);
    REQUIRE_BLOCK_DIM(call, row_block_dim_C);
    REQUIRE_BLOCK_DIM(call, col_block_dim_C);
    sp_matrix A;
    TRY(take_gebsr(call, type, dir, mb, nb, nnzb, descr_A, bsr_val_A, bsr_row_ptr_A, bsr_col_ind_A,
                   row_block_dim_A, col_block_dim_A, &A));
    REQUIRE_ARRAY(call, bsr_val_A, nnzb);
    REQUIRE_GENERAL_SORTED(call, descr_C);
    sp_matrix C = blocks_over(&A, dir, row_block_dim_C, col_block_dim_C, descr_C, bsr_val_C,
                              bsr_row_ptr_C, bsr_col_ind_C);
    TRY(check_result_shape(call, &C));
    REQUIRE_CSR(call, mb, A.nnz, bsr_val_C, bsr_row_ptr_C, bsr_col_ind_C);
    REQUIRE_ARRAY(call, temp_buffer, A.nnz);
    if (A.nnz == 0) return rocsparse_status_success;

    TRY(sp_take_offsets(call, &A, SP_ANY_ORDER));
    TRY(sp_take_offsets(call, &C, SP_RESULT_OFFSETS));
    return sp_name_fault(call, sp_to_bsr_fill(call, &A, &C, temp_buffer), &A, SP_ANY_ORDER);
}

rocsparse_status sp_bsrpad_value(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                                 rocsparse_int mb, rocsparse_int nnzb, rocsparse_int block_dim,
                                 const void *value, rocsparse_mat_descr bsr_descr, void *bsr_val,
                                 const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind)
{
    REQUIRE_SIZE(call, m);
    REQUIRE_SIZE(call, mb);
    REQUIRE_SIZE(call, nnzb);
    REQUIRE_BLOCK_DIM(call, block_dim);
    REQUIRE_POINTER(call, bsr_descr);
    REQUIRE(call, mb, mb == sp_divide_up(m, block_dim), invalid_size,
            "it must be m / block_dim, rounded up");
    REQUIRE_GENERAL(call, bsr_descr);
    REQUIRE_CSR(call, mb, nnzb, bsr_val, bsr_row_ptr, bsr_col_ind);
    if (nnzb == 0 || m % block_dim == 0) return rocsparse_status_success;

    sp_matrix B =
        sp_csr(type, mb, mb, nnzb, bsr_descr->properties, bsr_val, bsr_row_ptr, bsr_col_ind);
    B = sp_with_blocks(B, rocsparse_direction_row, block_dim, block_dim);
    TRY(sp_check_input(call, &B, SP_ANY_ORDER));
    TRY(sp_listen_if_free(call, &B));
    return sp_conclude(call, sp_pad_diagonal(call, &B, m, value), &B, SP_ANY_ORDER);
}
