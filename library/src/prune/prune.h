/* What compress and the prunes share: dropping the entries with |a| <= threshold. */
#pragma once

#include "parallel/counts.h"
#include "parallel/pieces.h"

/* Counts what each row of a CSR matrix keeps. A has rows; an nnz of 0 stands for an unknown one.
 * Sets *total to scratch that holds the sum, or -1 if the offsets are broken. A stage that `waits`
 * also takes a first offset above the base for broken. */
SP_EXTERN rocsparse_status sp_count_csr_above(sp_call *call, const sp_matrix *A,
                                              sp_scalar threshold, bool waits, sp_indices counts,
                                              int64_t **total);

/* Given C's offsets, writes its columns and values. A is not empty. */
SP_EXTERN rocsparse_status sp_fill_csr_above(sp_call *call, const sp_matrix *A, sp_scalar threshold,
                                             const sp_matrix *C);

/* Either stage for a dense matrix, which is not empty. */
SP_EXTERN rocsparse_status sp_filter_dense_above(sp_call *call, sp_filter_stage stage,
                                                 const sp_dense_matrix *A, const sp_pieces *pieces,
                                                 sp_scalar threshold, const sp_matrix *C);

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
