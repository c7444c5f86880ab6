/* What the generators share: a pattern as a sequence of draws, which threads can make in any order.
 */
#pragma once

#include "common/host_matrix.h"

typedef struct {
    int64_t row, column;
} position;

/* Each draw is a pure function of its number. A draw may repeat another, or fall to the left or the
 * right of the matrix. */
typedef struct recipe {
    int64_t rows, cols, draws;
    position (*draw)(const struct recipe *, int64_t);
    uint64_t seed;

    /* For `draw` alone. */
    int64_t per_row;
    int64_t nx, ny, nz, unknowns;
    bool is_box;
    const int64_t *distances;
    const void *data;
} recipe;

/* Sorted, with random values. A square matrix has a full diagonal, of the row's length plus 1. */
host_csr follow_recipe(arena *memory, recipe R);

/* Item `draw` of the random sequence `seed`, from 0 to limit - 1. */
int64_t random_below(uint64_t seed, int64_t draw, int64_t limit);
