/* Plain serial triangular solves. */
#pragma once

#include "common/compare.h"

typedef struct {
    host_csr matrix;
    bool is_upper;
} host_triangle;

/* op() of the triangle of A that the fill mode names, with any unit diagonal written out. */
host_triangle reference_triangle(arena *memory, const host_csr *A, rocsparse_operation operation,
                                 rocsparse_fill_mode fill, rocsparse_diag_type diagonal);

/* op() of A's diagonal, or its magnitudes. */
host_triangle reference_diagonal(arena *memory, const host_csr *A, rocsparse_operation operation,
                                 bool is_absolute);

/* The first row whose diagonal entry is missing or zero, or -1. */
int64_t reference_zero_pivot(const host_csr *A);

/* Solves T * x = alpha * b. The leeway includes what each unknown inherits from earlier ones. */
rounded_vector reference_solve(arena *memory, const host_triangle *T, number alpha,
                               const number *b);

/* Null if T * x = alpha * b as nearly as rounding allows, however badly T is conditioned. */
const char *residual_difference(arena *memory, rocsparse_datatype type, const host_triangle *T,
                                number alpha, const number *b, const number *x);

/* The square A as BSR sees it: with zeros that fill its blocks, and ones on the added diagonal. */
host_csr reference_filled_blocks(arena *memory, const host_csr *A, int64_t dimension);
