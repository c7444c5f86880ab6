/* What spsort and its peer share. */
#pragma once

#include "bench/bench.h"

typedef struct {
    rocsparse_handle handle;
    stored_matrix from, to; /* the arrays hold the whole batch */
    int batch_count;
    bool by_column;
    rocsparse_spsort_descr descr;
    rocsparse_spmat_descr source, target;
    void *buffer;
    size_t buffer_size;
} spsort_job;
