/* What the generic conversions and their peers share. */
#pragma once

#include "bench/bench.h"

typedef struct {
    rocsparse_handle handle;
    stored_matrix from, to; /* a dense side has only its shape and values */
    rocsparse_spmat_descr source, target;
    rocsparse_dnmat_descr dense;
    rocsparse_order order;
    int64_t ld;
    void *descr, *buffer;
    size_t buffer_size;
} generic_job;
