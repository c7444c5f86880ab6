/* Between dense matrices, of either order, and CSR or COO. CSC is CSR, both sides transposed. */
#pragma once

#include "parallel/counts.h"

static inline sp_dense_matrix sp_transposed_dense(const sp_dense_matrix *D)
{
    sp_dense_matrix T = *D;
    T.rows = D->cols;
    T.cols = D->rows;
    T.order = D->order == rocsparse_order_row ? rocsparse_order_column : rocsparse_order_row;
    return T;
}

/* The filter that keeps the nonzeros. It writes their rows too if C has row indices. `job` is that
 * of parallel/pieces.h. */
SP_EXTERN rocsparse_status sp_filter_nonzeros(sp_call *call, sp_filter_stage stage,
                                              const sp_dense_matrix *D, const void *job,
                                              const sp_matrix *C);

/* Writes all of D. Entries may be in any order, and duplicates add up. What is broken raises the
 * alarm, and spoils an element. CSR needs no nnz, unless it lacks an array: then that must be 0. */
rocsparse_status sp_to_dense(sp_call *call, const sp_matrix *A, const sp_dense_matrix *D);

/* Its two cases, for a D that has elements. The second also takes any empty matrix. */
SP_EXTERN rocsparse_status sp_csr_to_dense(sp_call *call, const sp_matrix *A,
                                           const sp_dense_matrix *D);
SP_EXTERN rocsparse_status sp_coo_to_dense(sp_call *call, const sp_matrix *A,
                                           const sp_dense_matrix *D);

/* For E in blocked ELL. The first writes as many columns as E's width allows, and blocks to tell
 * the most blocks that any row needs. The second then writes the values, of D's rows alone. */
SP_EXTERN rocsparse_status sp_list_dense_blocks(sp_call *call, const sp_dense_matrix *D,
                                                const sp_matrix *E, int64_t *most_blocks);
SP_EXTERN rocsparse_status sp_fetch_dense_blocks(sp_call *call, const sp_dense_matrix *D,
                                                 const sp_matrix *E);
SP_EXTERN size_t sp_dense_to_bell_size(const sp_dense_matrix *D, const sp_matrix *E);

/* A CSR matrix with no arrays yet, and with D's shape, type and batch count. */
sp_matrix sp_blank_csr_like(const sp_dense_matrix *D);

/* The stages of a conversion to S, in any format. The first sets the sizes that S needs to hold the
 * nonzeros of D, and blocks. The second fills S's arrays, from the buffer as the first left it. */
size_t sp_from_dense_size(const sp_call *call, const sp_dense_matrix *D, const sp_matrix *S);
rocsparse_status sp_from_dense_count(sp_call *call, const sp_dense_matrix *D, sp_matrix *S,
                                     void *buffer);
rocsparse_status sp_from_dense_fill(sp_call *call, const sp_dense_matrix *D, const sp_matrix *S,
                                    void *buffer);

/* Like sp_to_dense, from any format. */
size_t sp_any_to_dense_size(void);
rocsparse_status sp_any_to_dense(sp_call *call, const sp_matrix *A, const sp_dense_matrix *D,
                                 void *buffer);

/* The first step of sp_csr_to_dense where there are no lanes. It sets the word unless all rows are
 * sound, and ascend strictly. */
SP_EXTERN rocsparse_status sp_place_csr_on_cpu(sp_call *call, const sp_matrix *A,
                                               const sp_dense_matrix *D, int32_t *must_add);
