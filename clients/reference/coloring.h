#pragma once

#include "common/host_matrix.h"

/* The pattern of A plus its transpose, made square. */
host_csr symmetric_graph(arena *memory, const host_csr *A);

/* Null if neighbours differ in colour, each of the `count` colours is used, and `order`, unless
 * null, lists the rows by colour and then by row. Otherwise describes the first fault. */
const char *coloring_fault(arena *memory, const host_csr *A, int64_t count, const int64_t *colors,
                           const int64_t *order);
