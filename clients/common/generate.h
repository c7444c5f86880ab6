/* Generated matrices: sorted, and the same on every machine. Values are complex, with both parts
 * uniform in (-1, 1); round them to a type with rounded_csr. */
#pragma once

#include "common/host_matrix.h"

/* Square matrices from these four have a full diagonal, set to the row's length plus 1. */

/* A grid with `unknowns` at each node. A star joins a node to its 4 or 6 nearest neighbours, and a
 * box to all that touch it. */
host_csr stencil_matrix(arena *memory, int64_t nx, int64_t ny, int64_t nz, bool is_box,
                        int unknowns);

/* Each row draws that many columns; a column drawn twice counts once. */
host_csr random_matrix(arena *memory, int64_t rows, int64_t cols, int64_t draws, uint64_t seed);

/* The diagonals at these distances above the main one. */
host_csr banded_matrix(arena *memory, int64_t rows, int64_t cols, int count,
                       const int64_t *distances);

/* One of the benchmark matrices of docs/bench.md, with about 1 / shrink of its entries. False if
 * there is none of that name. */
bool named_matrix(arena *memory, const char *name, int64_t shrink, host_csr *A);

/* Those names, for messages. */
extern const char matrix_names[];

/* Row i has exactly lengths[i] entries, at random columns. */
host_csr matrix_with_row_lengths(arena *memory, int64_t rows, int64_t cols, const int64_t *lengths,
                                 uint64_t seed);
