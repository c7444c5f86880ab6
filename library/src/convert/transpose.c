#include "entry/transpose.h"

#include "check/input.h"
#include "convert/copy.h"
#include "convert/transpose.h"
#include "core/require.h"

/* Whole blocks are fetched from their sources afterwards. The size does not depend on the action,
 * since programs ask with one and convert with the other. */
static size_t buffer_size_for(int64_t m, int64_t n, int64_t nnz, bool lists_sources)
{
    return sp_transpose_size(m, n, nnz) +
           (lists_sources ? sp_scratch_size(nnz, sizeof(rocsparse_int)) : 0);
}

static rocsparse_status check_csr(sp_call *call, rocsparse_int m, rocsparse_int n,
                                  rocsparse_int nnz, const rocsparse_int *csr_row_ptr,
                                  const rocsparse_int *csr_col_ind)
{
    REQUIRE_SHAPE(call, m, n, nnz);
    REQUIRE_ARRAY(call, csr_row_ptr, m);
    REQUIRE_ARRAY(call, csr_col_ind, nnz);
    return rocsparse_status_success;
}

rocsparse_status sp_csr2csc_buffer_size(sp_call *call, rocsparse_int m, rocsparse_int n,
                                        rocsparse_int nnz, const rocsparse_int *csr_row_ptr,
                                        const rocsparse_int *csr_col_ind,
                                        rocsparse_action copy_values, size_t *buffer_size)
{
    TRY(check_csr(call, m, n, nnz, csr_row_ptr, csr_col_ind));
    return SP_REPLY(call, buffer_size, buffer_size_for(m, n, nnz, false));
}

rocsparse_status sp_csr2csc(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                            rocsparse_int n, rocsparse_int nnz, const void *csr_val,
                            const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                            void *csc_val, rocsparse_int *csc_row_ind, rocsparse_int *csc_col_ptr,
                            rocsparse_action copy_values, rocsparse_index_base idx_base,
                            void *temp_buffer)
{
    const bool is_numeric = copy_values == rocsparse_action_numeric;
    TRY(check_csr(call, m, n, nnz, csr_row_ptr, csr_col_ind));
    REQUIRE_ARRAY(call, csr_val, is_numeric && nnz);
    REQUIRE_ARRAY(call, csc_val, is_numeric && nnz);
    REQUIRE_ARRAY(call, csc_row_ind, nnz);
    REQUIRE_ARRAY(call, csc_col_ptr, n);
    REQUIRE_ARRAY(call, temp_buffer, nnz);

    sp_lend(call, temp_buffer, buffer_size_for(m, n, nnz, false));
    const sp_properties properties = {.base = idx_base};
    const sp_matrix A = sp_csr(type, m, n, nnz, properties, csr_val, csr_row_ptr, csr_col_ind);
    const sp_matrix T =
        sp_csr(type, n, m, nnz, properties, is_numeric ? csc_val : NULL, csc_col_ptr, csc_row_ind);
    TRY(sp_check_input(call, &A, SP_ANY_ORDER));
    return sp_transpose(call, &A, &T);
}

static rocsparse_status check_gebsr(sp_call *call, rocsparse_int mb, rocsparse_int nb,
                                    rocsparse_int nnzb, const rocsparse_int *bsr_row_ptr,
                                    const rocsparse_int *bsr_col_ind, rocsparse_int row_block_dim,
                                    rocsparse_int col_block_dim)
{
    REQUIRE_SHAPE(call, mb, nb, nnzb);
    REQUIRE_BLOCK(call, row_block_dim, col_block_dim);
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
    TRY(check_gebsr(call, mb, nb, nnzb, bsr_row_ptr, bsr_col_ind, row_block_dim, col_block_dim));
    REQUIRE_ARRAY(call, bsr_val, nnzb);
    const int64_t area = (int64_t)row_block_dim * col_block_dim;
    return SP_REPLY(call, p_buffer_size, buffer_size_for(mb, nb, nnzb, area > 1));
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
    TRY(check_gebsr(call, mb, nb, nnzb, bsr_row_ptr, bsr_col_ind, row_block_dim, col_block_dim));
    REQUIRE_ARRAY(call, bsr_val, is_numeric && nnzb);
    REQUIRE_ARRAY(call, bsc_val, is_numeric && nnzb);
    REQUIRE_ARRAY(call, bsc_row_ind, nnzb);
    REQUIRE_ARRAY(call, bsc_col_ptr, nb);
    REQUIRE_ARRAY(call, temp_buffer, nnzb);

    const int64_t area = (int64_t)row_block_dim * col_block_dim;
    sp_lend(call, temp_buffer, buffer_size_for(mb, nb, nnzb, area > 1));
    const int64_t blocks = mb > 0 && nb > 0 ? nnzb : 0;
    const sp_properties properties = {.base = idx_base};
    const sp_matrix A = sp_csr(type, mb, nb, blocks, properties, bsr_val, bsr_row_ptr, bsr_col_ind);
    const sp_matrix T = sp_csr(type, nb, mb, blocks, properties, is_numeric ? bsc_val : NULL,
                               bsc_col_ptr, bsc_row_ind);
    TRY(sp_check_input(call, &A, SP_ANY_ORDER));
    if (area == 1 || !is_numeric) return sp_transpose(call, &A, &T);
    sp_indices sources;
    TRY(sp_scratch_indices(call, blocks, rocsparse_indextype_i32, &sources));
    TRY(sp_transpose_pattern(call, &A, sp_offsets(&T), sp_col_indices(&T), sources));
    return sp_gather_runs(call, type, blocks, area, sources, bsr_val, bsc_val);
}
