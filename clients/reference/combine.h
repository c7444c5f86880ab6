/* Plain serial sums and products of sparse matrices. Rows may be unsorted and repeat a column. */
#pragma once

#include "common/compare.h"

/* A computed matrix, and how far rounding may move each value, in units of the type's epsilon. */
typedef struct {
    host_csr matrix;
    rounded_vector values;
} rounded_matrix;

/* alpha A B + beta D, where a null A or D removes its term. Each entry is a block of side by side
 * values, in that order; CSR has side 1. */
rounded_matrix reference_sparse_product(arena *memory, number alpha, const host_csr *A,
                                        const host_csr *B, number beta, const host_csr *D,
                                        int64_t side, rocsparse_direction order);

/* alpha A + beta B, with `area` values for each entry. */
rounded_matrix reference_sparse_sum(arena *memory, number alpha, const host_csr *A, number beta,
                                    const host_csr *B, int64_t area);

/* The patterns must be the same, and the values within their leeway. */
const char *matrix_difference(arena *memory, rocsparse_datatype type,
                              const rounded_matrix *expected, const host_csr *found);
