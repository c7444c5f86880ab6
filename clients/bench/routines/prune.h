/* What compress, the prunes and their peers share. */
#pragma once

#include "bench/bench.h"

typedef struct {
    const bench *b;
    stored_matrix A; /* a CSR source; of a dense one, only the shape and the values */
    int64_t ld;      /* of a dense source */
    bool by_percentage;
    double amount;      /* the tolerance, threshold or percentage */
    void *amount_typed; /* the same as a host scalar of the value type */
    rocsparse_mat_descr descr_A, descr_C;
    rocsparse_mat_info info;
    stored_matrix C;
    rocsparse_int nnz_C;
    void *buffer; /* compress keeps its counts here */
} prune_job;

/* The last two name the options that give the amount and the base of C. */
prune_job new_prune_job(bench *b, stored_matrix A, const char *amount, const char *base_C);

/* Counts once to size C, then times counting and filling together. */
void time_count_and_fill(bench *b, prune_job *job, void (*count)(prune_job *),
                         void (*fill)(prune_job *));
