/* The typed conversions of BSR and GEBSR. The square ones check their one dimension, and go on as
 * the general ones. */
#include "entry/bsr.h"

#include "check/input.h"
#include "convert/blocks.h"
#include "convert/formats.h"
#include "core/require.h"
#include "parallel/counts.h"

static rocsparse_status require_shape(sp_call *call, const sp_matrix *A)
{
    if (A->rows <= INT32_MAX && A->cols <= INT32_MAX) return rocsparse_status_success;
    return sp_fail(call, rocsparse_status_invalid_size, "the result's shape exceeds rocsparse_int");
}

/* Sets the shape of B so that it covers A. */
static rocsparse_status cover(sp_call *call, const sp_matrix *A, sp_matrix *B)
{
    B->rows = sp_divide_up(sp_scalar_rows(A), B->block_rows);
    B->cols = sp_divide_up(sp_scalar_cols(A), B->block_cols);
    return require_shape(call, B);
}

/* A counter for each block row. */
static size_t buffer_size_for(int64_t rows, int64_t block_rows)
{
    return sp_scratch_size(sp_divide_up(rows, block_rows), sizeof(int64_t));
}

static rocsparse_status count(sp_call *call, const sp_matrix *A, const sp_matrix *B,
                              rocsparse_int *total, void *buffer)
{
    if (A->nnz == 0) return sp_return_empty(call, B->rows, sp_offsets(B), sp_int32s(total, 0));
    sp_lend(call, buffer, buffer_size_for(A->rows, B->block_rows));
    TRY(sp_count_blocks(call, A, B));
    return sp_return_index(call, sp_int32s(total, 0), sp_offsets(B), B->rows);
}

static rocsparse_status check_csr(sp_call *call, rocsparse_int m, rocsparse_int n,
                                  rocsparse_mat_descr csr_descr, const rocsparse_int *csr_row_ptr,
                                  rocsparse_int row_block_dim, rocsparse_int col_block_dim)
{
    REQUIRE_SIZE(call, m);
    REQUIRE_SIZE(call, n);
    REQUIRE_BLOCK(call, row_block_dim, col_block_dim);
    REQUIRE_GENERAL_SORTED(call, csr_descr);
    REQUIRE_ARRAY(call, csr_row_ptr, m);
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
    TRY(check_csr(call, m, n, csr_descr, csr_row_ptr, row_block_dim, col_block_dim));
    REQUIRE_POINTER(call, buffer_size);
    sp_matrix A =
        sp_csr(type, n > 0 ? m : 0, n, 0, csr_descr->properties, csr_val, csr_row_ptr, csr_col_ind);
    REQUIRE_UNLESS_EMPTY(call, &A, csr_val, csr_col_ind);
    *buffer_size = buffer_size_for(m, row_block_dim);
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
    TRY(check_csr(call, m, n, csr_descr, csr_row_ptr, row_block_dim, col_block_dim));
    REQUIRE_GENERAL_SORTED(call, bsr_descr);
    REQUIRE_ARRAY(call, bsr_row_ptr, m);
    REQUIRE_POINTER(call, bsr_nnz_devhost);
    sp_matrix A =
        sp_csr(SP_NO_VALUES, m, n, 0, csr_descr->properties, NULL, csr_row_ptr, csr_col_ind);
    sp_matrix B = sp_with_blocks(
        sp_csr(SP_NO_VALUES, 0, 0, 0, bsr_descr->properties, NULL, bsr_row_ptr, NULL), dir,
        row_block_dim, col_block_dim);
    TRY(cover(call, &A, &B));
    if (n > 0) TRY(sp_read_nnz(call, &A));
    REQUIRE_ARRAY(call, csr_col_ind, A.nnz);
    TRY(sp_check_input(call, &A, SP_SORTED));
    return count(call, &A, &B, bsr_nnz_devhost, temp_buffer);
}

rocsparse_status sp_csr2gebsr(sp_call *call, rocsparse_datatype type, rocsparse_direction dir,
                              rocsparse_int m, rocsparse_int n, rocsparse_mat_descr csr_descr,
                              const void *csr_val, const rocsparse_int *csr_row_ptr,
                              const rocsparse_int *csr_col_ind, rocsparse_mat_descr bsr_descr,
                              void *bsr_val, rocsparse_int *bsr_row_ptr, rocsparse_int *bsr_col_ind,
                              rocsparse_int row_block_dim, rocsparse_int col_block_dim,
                              void *temp_buffer)
{
    TRY(check_csr(call, m, n, csr_descr, csr_row_ptr, row_block_dim, col_block_dim));
    REQUIRE_GENERAL_SORTED(call, bsr_descr);
    REQUIRE_ARRAY(call, bsr_row_ptr, m);
    if (m == 0 || n == 0) return rocsparse_status_success;
    sp_matrix A = sp_csr(type, m, n, 0, csr_descr->properties, csr_val, csr_row_ptr, csr_col_ind);
    sp_matrix B = sp_with_blocks(
        sp_csr(type, 0, 0, 0, bsr_descr->properties, bsr_val, bsr_row_ptr, bsr_col_ind), dir,
        row_block_dim, col_block_dim);
    TRY(cover(call, &A, &B));
    TRY(sp_read_nnz(call, &A));
    REQUIRE_CSR(call, m, A.nnz, csr_val, csr_row_ptr, csr_col_ind);
    REQUIRE_CSR(call, m, A.nnz, bsr_val, bsr_row_ptr, bsr_col_ind);
    TRY(sp_check_input(call, &A, SP_SORTED));
    TRY(sp_check_input(call, &B, SP_RESULT_OFFSETS));
    TRY(sp_read_nnz(call, &B));
    sp_lend(call, temp_buffer, buffer_size_for(m, row_block_dim));
    return sp_fill_blocks(call, &A, &B, &B);
}

rocsparse_status sp_csr2bsr_nnz(sp_call *call, rocsparse_direction dir, rocsparse_int m,
                                rocsparse_int n, rocsparse_mat_descr csr_descr,
                                const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                                rocsparse_int block_dim, rocsparse_mat_descr bsr_descr,
                                rocsparse_int *bsr_row_ptr, rocsparse_int *bsr_nnz)
{
    REQUIRE_POSITIVE(call, block_dim);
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
    REQUIRE_POSITIVE(call, block_dim);
    return sp_csr2gebsr(call, type, dir, m, n, csr_descr, csr_val, csr_row_ptr, csr_col_ind,
                        bsr_descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, block_dim, NULL);
}

/* Reads B's count only if its shape leaves room for doubt, and the stream allows it. */
static rocsparse_status require_expandable(sp_call *call, sp_matrix *B, const sp_matrix *A)
{
    TRY(require_shape(call, A));
    if (A->rows * A->cols < INT32_MAX || !sp_may_wait(call)) return rocsparse_status_success;
    TRY(sp_read_nnz(call, B));
    return sp_require_room(call, A, B->nnz * B->block_rows * B->block_cols);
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
    REQUIRE_BLOCK(call, row_block_dim, col_block_dim);
    REQUIRE_GENERAL_SORTED(call, bsr_descr);
    REQUIRE_GENERAL_SORTED(call, csr_descr);
    REQUIRE_ARRAY(call, bsr_row_ptr, mb);
    REQUIRE_ARRAY(call, csr_row_ptr, mb);
    sp_matrix B = sp_with_blocks(
        sp_csr(type, mb, nb, 0, bsr_descr->properties, bsr_val, bsr_row_ptr, bsr_col_ind), dir,
        row_block_dim, col_block_dim);
    const sp_matrix A = sp_csr(type, sp_scalar_rows(&B), sp_scalar_cols(&B), 0,
                               csr_descr->properties, csr_val, csr_row_ptr, csr_col_ind);
    const bool lacks_arrays = !bsr_val || !bsr_col_ind || !csr_val || !csr_col_ind;
    if (lacks_arrays && nb > 0 && sp_may_wait(call)) TRY(sp_read_nnz(call, &B));
    REQUIRE_CSR(call, mb, B.nnz, bsr_val, bsr_row_ptr, bsr_col_ind);
    REQUIRE_CSR(call, mb, B.nnz, csr_val, csr_row_ptr, csr_col_ind);
    TRY(sp_check_input(call, &B, SP_UNKNOWN_NNZ));
    TRY(require_expandable(call, &B, &A));
    if (lacks_arrays) return sp_fill_indices(call, A.rows + 1, sp_offsets(&A), 0);
    return sp_expand_blocks(call, &B, &A);
}

rocsparse_status sp_bsr2csr(sp_call *call, rocsparse_datatype type, rocsparse_direction dir,
                            rocsparse_int mb, rocsparse_int nb, rocsparse_mat_descr bsr_descr,
                            const void *bsr_val, const rocsparse_int *bsr_row_ptr,
                            const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
                            rocsparse_mat_descr csr_descr, void *csr_val,
                            rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind)
{
    REQUIRE_POSITIVE(call, block_dim);
    return sp_gebsr2csr(call, type, dir, mb, nb, bsr_descr, bsr_val, bsr_row_ptr, bsr_col_ind,
                        block_dim, block_dim, csr_descr, csr_val, csr_row_ptr, csr_col_ind);
}

/* Checks what the three steps of gebsr2gebsr share, and sets *A to the source's pattern. */
static rocsparse_status check_source(sp_call *call, rocsparse_direction dir, rocsparse_int mb,
                                     rocsparse_int nb, rocsparse_int nnzb,
                                     rocsparse_mat_descr descr_A,
                                     const rocsparse_int *bsr_row_ptr_A,
                                     const rocsparse_int *bsr_col_ind_A,
                                     rocsparse_int row_block_dim_A, rocsparse_int col_block_dim_A,
                                     rocsparse_int row_block_dim_C, rocsparse_int col_block_dim_C,
                                     sp_matrix *A)
{
    REQUIRE_SHAPE(call, mb, nb, nnzb);
    REQUIRE_BLOCK(call, row_block_dim_A, col_block_dim_A);
    REQUIRE_BLOCK(call, row_block_dim_C, col_block_dim_C);
    REQUIRE_GENERAL_SORTED(call, descr_A);
    REQUIRE_ARRAY(call, bsr_row_ptr_A, mb);
    REQUIRE_ARRAY(call, bsr_col_ind_A, nnzb);
    *A = sp_with_blocks(sp_csr(SP_NO_VALUES, mb, nb, mb > 0 && nb > 0 ? nnzb : 0,
                               descr_A->properties, NULL, bsr_row_ptr_A, bsr_col_ind_A),
                        dir, row_block_dim_A, col_block_dim_A);
    return rocsparse_status_success;
}

/* Gives C its shape, and sets *S to A's scalars. */
static rocsparse_status expand_for(sp_call *call, const sp_matrix *A, sp_matrix *C, sp_matrix *S)
{
    TRY(sp_check_input(call, A, SP_SORTED));
    TRY(cover(call, A, C));
    *S = sp_blank_csr(A->value_type, sp_scalar_rows(A), sp_scalar_cols(A));
    return sp_to_csr(call, A, S);
}

rocsparse_status sp_gebsr2gebsr_buffer_size(
    sp_call *call, rocsparse_datatype type, rocsparse_direction dir, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, rocsparse_mat_descr descr_A, const void *bsr_val_A,
    const rocsparse_int *bsr_row_ptr_A, const rocsparse_int *bsr_col_ind_A,
    rocsparse_int row_block_dim_A, rocsparse_int col_block_dim_A, rocsparse_int row_block_dim_C,
    rocsparse_int col_block_dim_C, size_t *buffer_size)
{
    sp_matrix A;
    TRY(check_source(call, dir, mb, nb, nnzb, descr_A, bsr_row_ptr_A, bsr_col_ind_A,
                     row_block_dim_A, col_block_dim_A, row_block_dim_C, col_block_dim_C, &A));
    REQUIRE_ARRAY(call, bsr_val_A, nnzb);
    return SP_REPLY(call, buffer_size, buffer_size_for(sp_scalar_rows(&A), row_block_dim_C));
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
    sp_matrix A;
    TRY(check_source(call, dir, mb, nb, nnzb, descr_A, bsr_row_ptr_A, bsr_col_ind_A,
                     row_block_dim_A, col_block_dim_A, row_block_dim_C, col_block_dim_C, &A));
    REQUIRE_GENERAL_SORTED(call, descr_C);
    REQUIRE_ARRAY(call, bsr_row_ptr_C, mb);
    REQUIRE_POINTER(call, nnz_total_dev_host_ptr);
    REQUIRE_ARRAY(call, temp_buffer, A.nnz);
    sp_matrix S;
    sp_matrix C = sp_with_blocks(
        sp_csr(SP_NO_VALUES, 0, 0, 0, descr_C->properties, NULL, bsr_row_ptr_C, NULL), dir,
        row_block_dim_C, col_block_dim_C);
    TRY(expand_for(call, &A, &C, &S));
    return count(call, &S, &C, nnz_total_dev_host_ptr, temp_buffer);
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
    sp_matrix A;
    TRY(check_source(call, dir, mb, nb, nnzb, descr_A, bsr_row_ptr_A, bsr_col_ind_A,
                     row_block_dim_A, col_block_dim_A, row_block_dim_C, col_block_dim_C, &A));
    REQUIRE_GENERAL_SORTED(call, descr_C);
    REQUIRE_ARRAY(call, bsr_val_A, nnzb);
    REQUIRE_CSR(call, mb, A.nnz, bsr_val_C, bsr_row_ptr_C, bsr_col_ind_C);
    REQUIRE_ARRAY(call, temp_buffer, A.nnz);
    if (A.nnz == 0) return rocsparse_status_success;
    A.values = (void *)bsr_val_A;
    A.value_type = type;
    sp_matrix S;
    sp_matrix C = sp_with_blocks(
        sp_csr(type, 0, 0, 0, descr_C->properties, bsr_val_C, bsr_row_ptr_C, bsr_col_ind_C), dir,
        row_block_dim_C, col_block_dim_C);
    TRY(expand_for(call, &A, &C, &S));
    TRY(sp_check_input(call, &C, SP_RESULT_OFFSETS));
    TRY(sp_read_nnz(call, &C));
    sp_lend(call, temp_buffer, buffer_size_for(S.rows, row_block_dim_C));
    return sp_fill_blocks(call, &S, &C, &C);
}

rocsparse_status sp_bsrpad_value(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                                 rocsparse_int mb, rocsparse_int nnzb, rocsparse_int block_dim,
                                 const void *value, rocsparse_mat_descr bsr_descr, void *bsr_val,
                                 const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind)
{
    REQUIRE_SIZE(call, m);
    REQUIRE_SIZE(call, mb);
    REQUIRE_SIZE(call, nnzb);
    REQUIRE_POSITIVE(call, block_dim);
    REQUIRE(call, mb, mb == sp_divide_up(m, block_dim), invalid_size,
            "it must be m / block_dim, rounded up");
    REQUIRE_GENERAL(call, bsr_descr);
    REQUIRE_CSR(call, mb, nnzb, bsr_val, bsr_row_ptr, bsr_col_ind);
    if (nnzb == 0 || m % block_dim == 0) return rocsparse_status_success;
    const sp_matrix B = sp_with_blocks(
        sp_csr(type, mb, mb, nnzb, bsr_descr->properties, bsr_val, bsr_row_ptr, bsr_col_ind),
        rocsparse_direction_row, block_dim, block_dim);
    TRY(sp_check_input(call, &B, SP_ANY_ORDER));
    return sp_pad_diagonal(call, &B, m, value);
}
