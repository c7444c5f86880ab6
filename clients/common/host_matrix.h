/* Matrices as the host holds them (number.h). */
#pragma once

#include "common/number.h"

typedef struct {
    int64_t rows, cols, nnz;
    int64_t *offsets, *columns;
    number *values;
} host_csr;

/* Column-major. */
typedef struct {
    int64_t rows, cols, ld;
    number *values;
} host_dense;

typedef struct {
    int64_t row, column;
    number value;
} triplet;

/* All three arrays are zeros. */
host_csr new_csr(arena *memory, int64_t rows, int64_t cols, int64_t nnz);

/* Sorted, with the values of equal positions added up. */
host_csr csr_from_triplets(arena *memory, int64_t rows, int64_t cols, int64_t count,
                           const triplet *entries);

/* Shares A's pattern. */
host_csr rounded_csr(arena *memory, rocsparse_datatype type, const host_csr *A);

/* Turns the counts in offsets[1..length] into offsets, and returns the total. */
int64_t accumulate_offsets(int64_t length, int64_t *offsets);

/* For qsort. */
int compare_indices(const void *left, const void *right);
