/* What compress and the prunes share: dropping the entries with |a| <= threshold. */
#pragma once

#include "parallel/counts.h"
#include "parallel/pieces.h"

/* The filters. A is not empty. */
SP_EXTERN rocsparse_status sp_filter_csr_above(sp_call *call, sp_filter_stage stage,
                                               const sp_matrix *A, sp_scalar threshold,
                                               const sp_matrix *C);
SP_EXTERN rocsparse_status sp_filter_dense_above(sp_call *call, sp_filter_stage stage,
                                                 const sp_dense_matrix *A, const sp_pieces *pieces,
                                                 sp_scalar threshold, const sp_matrix *C);

/* Counts what each row of A keeps into C's offsets, with base 0. Broken offsets raise the alarm,
 * which it arms. `waits` says that the stage will refuse them. */
rocsparse_status sp_count_csr_above(sp_call *call, const sp_matrix *A, sp_scalar threshold,
                                    const sp_matrix *C, bool waits);

typedef enum {
    SP_BY_THRESHOLD,
    SP_BY_PERCENTAGE
} sp_prune_mode;

/* C = the elements of a dense or CSR matrix but those with |a| <= threshold. */
typedef struct {
    bool is_dense;
    sp_matrix A;            /* unless it is dense */
    sp_dense_matrix values; /* the dense matrix, or A's array of values as a column */
    sp_matrix C;

    sp_prune_mode mode;
    sp_scalar threshold;
    double percentage; /* of the values that lie at or below the threshold */
} sp_pruning;

static inline int64_t sp_candidate_count(const sp_pruning *job)
{
    return job->values.rows * job->values.cols;
}

/* The buffer of both stages. A threshold can do without it. */
size_t sp_prune_size(const sp_call *call, const sp_pruning *job);

/* Writes C's offsets, and gives the caller their total. */
rocsparse_status sp_prune_count(sp_call *call, const sp_pruning *job, void *buffer,
                                sp_indices total);

/* Writes C's columns and values, from the buffer as the count left it. There are candidates. */
rocsparse_status sp_prune_fill(sp_call *call, const sp_pruning *job, void *buffer);
