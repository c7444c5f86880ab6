/* What the sorts and their peers share. */
#pragma once

#include "bench/bench.h"

typedef struct sort_job {
    bench *b;
    stored_matrix A; /* sorted in place; CSC is held as the CSR matrix with the same arrays */
    void *shuffled_rows, *shuffled_columns;
    rocsparse_int *perm;
    bool by_column;
    void *descr, *buffer;
    void (*sort)(const struct sort_job *);
} sort_job;

/* Each sort needs its input shuffled again. The time of that is measured apart, and taken off. */
timing time_sort(sort_job *job);
