/* The plain serial products of matrices. */
#pragma once

#include "common/compare.h"

/* Element (i, j) is at i * row_stride + j * col_stride. */
typedef struct {
    int64_t rows, cols, row_stride, col_stride;
    bool conjugated;
    const number *values;
} dense_view;

/* op(A), which is rows x cols, for an A that is stored in that order. */
dense_view view_of(rocsparse_operation operation, rocsparse_order order, int64_t rows, int64_t cols,
                   int64_t ld, const number *values);

/* alpha * op(A) * B + beta * C, laid out as the `size` values of C are, whose padding it keeps. */
rounded_vector reference_mm(arena *memory, rocsparse_operation operation, number alpha,
                            const host_csr *A, dense_view B, number beta, dense_view C,
                            int64_t size);

/* alpha * A * B + beta * C, at each entry of C. */
rounded_vector reference_sddmm(arena *memory, number alpha, dense_view A, dense_view B, number beta,
                               const host_csr *C);
