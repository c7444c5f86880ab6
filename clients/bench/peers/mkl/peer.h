/* What the MKL versions of the jobs share. MKL runs on the same OpenMP threads as the library. */
#pragma once

#include "bench/bench.h"

#include <mkl_service.h>
#include <mkl_spblas.h>

/* The older interface is timed too, and is sometimes the faster. */
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

enum {
    PEER_EXPECTED_CALLS = 100000 /* so that no optimisation is too dear */
};

extern const struct matrix_descr peer_general;

/* Records a failure as the reason why the peer has no time. */
bool peer_ok(bench *b, sparse_status_t status);

sparse_operation_t peer_operation(rocsparse_operation operation);
sparse_layout_t peer_block_order(const matrix_layout *layout);

/* Adds columns for the time so far, which is that of MKL without its optimise step. */
void note_plain_time(bench *b);

/* Belongs to the run's arena. Null unless A is real CSR or BSR with 32-bit indices. */
sparse_matrix_t peer_matrix(bench *b, const stored_matrix *A);
