/* The matrices of the wide board, which have the shapes of real work. Like those of generate.h,
 * they are sorted and have random values, and a square one has a full, heavy diagonal. */
#pragma once

#include "common/host_matrix.h"

/* Copies of A's pattern down the diagonal. If A is square, each unknown is also tied to its twins
 * in the two neighbouring copies. */
host_csr layered_matrix(arena *memory, const host_csr *A, int64_t copies);

/* The entries of such a copy that has both neighbours. */
int64_t entries_in_layer(const host_csr *A);

typedef struct {
    int64_t along[3];
} cloud_point;

/* Random points in a cube, numbered cell by cell. */
cloud_point *cloud_points(arena *memory, int64_t count);

/* Ties each of those points both ways to its 12 nearest, like an unstructured mesh. */
host_csr cloud_matrix(arena *memory, int64_t count);

/* A row's draws are log-normal, with a mean of 50. Four in five fall within 1000 of the diagonal,
 * and the rest anywhere. */
host_csr clusters_matrix(arena *memory, int64_t rows);

/* Each position has an entry with the chance `share`. */
host_csr pruned_matrix(arena *memory, int64_t rows, double share);

/* Each row has exactly `length` entries: the diagonal, and others at random. */
host_csr equal_rows_matrix(arena *memory, int64_t rows, int64_t length);

/* A's pattern, with a full block for each entry. */
host_csr blocked_matrix(arena *memory, const host_csr *A, int64_t side);

/* For A on a cubic grid: takes each point from the 3 x 3 x 3 aggregates that hold its neighbours,
 * as smoothed aggregation does. Gives up unless A is square and its rows are a cube. */
host_csr prolongation_matrix(arena *memory, const host_csr *A);
