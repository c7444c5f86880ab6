/* The plain serial operations on a sparse vector, held as a matrix of one row, and a dense one. */
#pragma once

#include "common/compare.h"

/* A dense vector in that form. It shares the values. */
host_csr full_row(arena *memory, int64_t size, number *values);

/* One element, for values whose squares are in range. */
rounded_vector reference_norm(arena *memory, const host_csr *x);

/* alpha * x + beta * y */
rounded_vector reference_axpby(arena *memory, number alpha, const host_csr *x, number beta,
                               const number *y);

/* One element. */
rounded_vector reference_dot(arena *memory, bool conjugates, const host_csr *x, const number *y);

/* The elements of y at x's indices. */
number *reference_gather(arena *memory, const host_csr *x, const number *y);

/* A copy of y that has x's entries. */
number *reference_scatter(arena *memory, const host_csr *x, const number *y);

typedef struct {
    rounded_vector x, y;
} rotated_vectors;

rotated_vectors reference_rotation(arena *memory, number c, number s, const host_csr *x,
                                   const number *y);
