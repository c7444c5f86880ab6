/* Plain serial versions of what conversions, sorts and extraction make of a matrix. */
#pragma once

#include "common/host_matrix.h"

/* A with a zero in each gap of its blocks, cut off at `rows` and `cols`. */
host_csr reference_full_blocks(arena *memory, const host_csr *A, int64_t block_rows,
                               int64_t block_cols, int64_t rows, int64_t cols);

/* A in whole square blocks, with `value` on what they hold of the diagonal beyond its last row. */
host_csr reference_padded(arena *memory, const host_csr *A, int64_t side, number value);

host_csr reference_extract(arena *memory, const host_csr *A, rocsparse_fill_mode fill,
                           rocsparse_diag_type diagonal);

/* Duplicates add up, and padding holds `padding`. */
host_dense reference_dense(arena *memory, const host_csr *A, int64_t ld, number padding);
host_csr reference_nonzeros(arena *memory, const host_dense *D);

/* The positions of the pairs (major[i], minor[i]) in ascending order. Equal ones keep their order.
 */
int64_t *reference_sorted_order(arena *memory, int64_t count, const int64_t *major,
                                const int64_t *minor);
