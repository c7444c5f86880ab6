/* What the sums and products of sparse matrices share with each other and with their peers. */
#pragma once

#include "bench/bench.h"
#include "reference/combine.h"

/* C = alpha A B + beta D, or C = alpha A + beta B. */
typedef struct {
    bench *b;
    stored_matrix A, B, D, C;
    const void *alpha, *beta; /* a product with no D has no beta */
    rounded_matrix expected;  /* if the run verifies */
} combination;

/* Puts the matrix on the device, and returns its entries as stored: blocks, for BSR. */
host_csr upload_operand(bench *b, const host_csr *A, matrix_layout layout, stored_matrix *stored);

/* Null if the run does not verify, or if `result` is right. */
const char *combination_difference(const combination *P, const stored_matrix *result);

void add_combination_columns(const combination *P);
