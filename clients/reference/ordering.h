/* Plain serial renumberings. */
#pragma once

#include "common/host_matrix.h"

/* B(i, j) = A(rows[i], cols[j]), sorted, with duplicates in their order. A null order changes
 * nothing. */
host_csr reference_permuted(arena *memory, const host_csr *A, const int64_t *rows,
                            const int64_t *cols);

/* The largest distance of an entry from the diagonal. */
int64_t reference_bandwidth(const host_csr *A);

/* The order that docs/extensions.md defines, for a square matrix. */
int64_t *reference_rcm(arena *memory, const host_csr *A);
