/* Between dense matrices, of either order, and CSR or COO. CSC is CSR with both sides transposed.
 */
#pragma once

#include "core/matrix.h"

static inline sp_dense_matrix sp_transposed_dense(const sp_dense_matrix *D)
{
    sp_dense_matrix T = *D;
    T.rows = D->cols;
    T.cols = D->rows;
    T.order = D->order == rocsparse_order_row ? rocsparse_order_column : rocsparse_order_row;
    return T;
}

/* Counts the nonzeros of each row. `stamp` is that of parallel/pieces.h. */
SP_EXTERN rocsparse_status sp_count_nonzeros(sp_call *call, const sp_dense_matrix *D,
                                             uint64_t stamp, sp_indices counts);

/* Given A's offsets, writes the nonzeros to it, and their rows too if it has row indices. */
SP_EXTERN rocsparse_status sp_gather_nonzeros(sp_call *call, const sp_dense_matrix *D,
                                              uint64_t stamp, const sp_matrix *A);

/* Write all of D. Entries may be in any order, and those outside D are skipped. CSR needs no nnz.
 */
SP_EXTERN rocsparse_status sp_csr_to_dense(sp_call *call, const sp_matrix *A,
                                           const sp_dense_matrix *D);
SP_EXTERN rocsparse_status sp_coo_to_dense(sp_call *call, const sp_matrix *A,
                                           const sp_dense_matrix *D);
