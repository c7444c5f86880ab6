/* Plain serial conversions from CSR. */
#pragma once

#include "common/host_matrix.h"

/* Slot p of row i is at p * rows + i. Padding has column -1 and value 0. */
typedef struct {
    int64_t width;
    int64_t *columns;
    number *values;
} host_ell;

int64_t reference_longest_row(const host_csr *A);

/* The row of each entry. */
int64_t *reference_row_indices(arena *memory, const host_csr *A);

host_csr reference_transpose(arena *memory, const host_csr *A);

/* The first `width` entries of each row, and the rest. */
host_ell reference_ell(arena *memory, const host_csr *A, int64_t width);
host_csr reference_overflow(arena *memory, const host_csr *A, int64_t width);

/* The width of HYB's ELL part, or -1 if the partition must be refused. */
int64_t reference_hyb_width(const host_csr *A, rocsparse_hyb_partition partition,
                            int64_t user_width);

/* GEBSR, as a CSR matrix of blocks with block_rows * block_cols values for each entry.
 * Duplicates add up. */
host_csr reference_blocks(arena *memory, const host_csr *A, rocsparse_direction order,
                          int64_t block_rows, int64_t block_cols);

/* Sliced ELL: each slice of `height` rows is an ELL matrix as wide as its longest row. */
typedef struct {
    int64_t slices, slots;
    int64_t *offsets, *columns;
    number *values;
} host_sell;

host_sell reference_sell(arena *memory, const host_csr *A, int64_t height);

/* Blocked ELL. Both arrays are row-major: the values have `width` for each row, and the columns
 * width / side for each row of blocks. An empty slot has column -1 and zeros. */
typedef struct {
    int64_t width, slots;
    int64_t *columns;
    number *values;
} host_blocked_ell;

host_blocked_ell reference_blocked_ell(arena *memory, const host_csr *A, int64_t side);
