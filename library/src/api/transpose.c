/* From rows to columns, with or without blocks. The result's arrays are the transpose's, as CSR. */
#include "api/generated/transpose.h"

#include "api/support/require.h"
#include "api/support/sound_input.h"
#include "convert/transpose.h"
#include "convert/transpose_blocks.h"

static rocsparse_status check_csr_pattern(sp_call *call, rocsparse_int m, rocsparse_int n,
                                          rocsparse_int nnz, const rocsparse_int *csr_row_ptr,
                                          const rocsparse_int *csr_col_ind)
{
    REQUIRE_SIZE(call, m);
    REQUIRE_SIZE(call, n);
    REQUIRE_SIZE(call, nnz);
    REQUIRE_ARRAY(call, csr_row_ptr, m);
    REQUIRE_ARRAY(call, csr_col_ind, nnz);
    return rocsparse_status_success;
}

rocsparse_status sp_csr2csc_buffer_size(sp_call *call, rocsparse_int m, rocsparse_int n,
                                        rocsparse_int nnz, const rocsparse_int *csr_row_ptr,
                                        const rocsparse_int *csr_col_ind,
                                        rocsparse_action copy_values, size_t *buffer_size)
{
    TRY(check_csr_pattern(call, m, n, nnz, csr_row_ptr, csr_col_ind));
    return SP_REPLY(call, buffer_size, sp_transpose_size(m, n, nnz));
}

rocsparse_status sp_csr2csc(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                            rocsparse_int n, rocsparse_int nnz, const void *csr_val,
                            const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                            void *csc_val, rocsparse_int *csc_row_ind, rocsparse_int *csc_col_ptr,
                            rocsparse_action copy_values, rocsparse_index_base idx_base,
                            void *temp_buffer)
{
    const bool is_numeric = copy_values == rocsparse_action_numeric;
    TRY(check_csr_pattern(call, m, n, nnz, csr_row_ptr, csr_col_ind));
    REQUIRE_ARRAY(call, csr_val, is_numeric && nnz);
    REQUIRE_ARRAY(call, csc_val, is_numeric && nnz);
    REQUIRE_ARRAY(call, csc_row_ind, nnz);
    REQUIRE_ARRAY(call, csc_col_ptr, n);
    REQUIRE_ARRAY(call, temp_buffer, nnz);

    const int64_t entries = m && n ? nnz : 0;
    const sp_properties properties = {.base = idx_base};
    const sp_matrix A = sp_csr(type, m, n, entries, properties, csr_val, csr_row_ptr, csr_col_ind);
    const sp_matrix T = sp_csr(type, n, m, entries, properties, is_numeric ? csc_val : NULL,
                               csc_col_ptr, csc_row_ind);
    TRY(sp_check_input(call, &A, SP_ANY_ORDER));
    sp_lend(call, temp_buffer, sp_transpose_size(m, n, nnz));
    TRY(sp_listen_if_free(call, &A));
    return sp_conclude(call, sp_transpose(call, &A, &T), &A, SP_ANY_ORDER);
}

static rocsparse_status check_gebsr_pattern(sp_call *call, rocsparse_int mb, rocsparse_int nb,
                                            rocsparse_int nnzb, const rocsparse_int *bsr_row_ptr,
                                            const rocsparse_int *bsr_col_ind,
                                            rocsparse_int row_block_dim,
                                            rocsparse_int col_block_dim)
{
    REQUIRE_SIZE(call, mb);
    REQUIRE_SIZE(call, nb);
    REQUIRE_SIZE(call, nnzb);
    REQUIRE_BLOCK_DIM(call, row_block_dim);
    REQUIRE_BLOCK_DIM(call, col_block_dim);
    REQUIRE_ARRAY(call, bsr_row_ptr, mb);
    REQUIRE_ARRAY(call, bsr_col_ind, nnzb);
    return rocsparse_status_success;
}

rocsparse_status sp_gebsr2gebsc_buffer_size(sp_call *call, rocsparse_datatype type,
                                            rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
                                            const void *bsr_val, const rocsparse_int *bsr_row_ptr,
                                            const rocsparse_int *bsr_col_ind,
                                            rocsparse_int row_block_dim,
                                            rocsparse_int col_block_dim, size_t *p_buffer_size)
{
    TRY(check_gebsr_pattern(call, mb, nb, nnzb, bsr_row_ptr, bsr_col_ind, row_block_dim,
                            col_block_dim));
    REQUIRE_ARRAY(call, bsr_val, nnzb);
    const int64_t area = (int64_t)row_block_dim * col_block_dim;
    return SP_REPLY(call, p_buffer_size, sp_transpose_blocks_size(mb, nb, nnzb, area));
}

rocsparse_status sp_gebsr2gebsc(sp_call *call, rocsparse_datatype type, rocsparse_int mb,
                                rocsparse_int nb, rocsparse_int nnzb, const void *bsr_val,
                                const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind,
                                rocsparse_int row_block_dim, rocsparse_int col_block_dim,
                                void *bsc_val, rocsparse_int *bsc_row_ind,
                                rocsparse_int *bsc_col_ptr, rocsparse_action copy_values,
                                rocsparse_index_base idx_base, void *temp_buffer)
{
    const bool is_numeric = copy_values == rocsparse_action_numeric;
    TRY(check_gebsr_pattern(call, mb, nb, nnzb, bsr_row_ptr, bsr_col_ind, row_block_dim,
                            col_block_dim));
    REQUIRE_ARRAY(call, bsr_val, is_numeric && nnzb);
    REQUIRE_ARRAY(call, bsc_val, is_numeric && nnzb);
    REQUIRE_ARRAY(call, bsc_row_ind, nnzb);
    REQUIRE_ARRAY(call, bsc_col_ptr, nb);
    REQUIRE_ARRAY(call, temp_buffer, nnzb);

    const int64_t blocks = mb && nb ? nnzb : 0;
    const int64_t area = (int64_t)row_block_dim * col_block_dim;
    const sp_properties properties = {.base = idx_base};
    const sp_matrix A = sp_csr(type, mb, nb, blocks, properties, bsr_val, bsr_row_ptr, bsr_col_ind);
    const sp_matrix T = sp_csr(type, nb, mb, blocks, properties, is_numeric ? bsc_val : NULL,
                               bsc_col_ptr, bsc_row_ind);
    TRY(sp_check_input(call, &A, SP_ANY_ORDER));
    sp_lend(call, temp_buffer, sp_transpose_blocks_size(mb, nb, nnzb, area));
    TRY(sp_listen_if_free(call, &A));
    return sp_conclude(call, sp_transpose_blocks(call, &A, &T, area), &A, SP_ANY_ORDER);
}
