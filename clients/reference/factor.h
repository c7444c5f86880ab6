/* Plain serial incomplete factorisations. A factor has its matrix's pattern. */
#pragma once

#include "common/compare.h"

typedef struct {
    host_csr factor;
    int64_t zero_pivot, singular_pivot; /* the first row of each kind, or -1 */
} host_factor;

/* These stop at a zero pivot. The singular pivot is that of a tolerance of 0. */
host_factor reference_ilu0(arena *memory, const host_csr *A);
host_factor reference_ic0(arena *memory, const host_csr *A);
host_factor reference_ildlt0(arena *memory, const host_csr *A);

/* Null if the factors' product equals A on its pattern as nearly as rounding allows. A Cholesky
 * factor must also have left the upper triangle alone. */
const char *factor_difference(arena *memory, rocsparse_datatype type, bool is_cholesky,
                              const host_csr *A, const number *factor);

/* The same for L and D, which has the place of L's unit diagonal. */
const char *ldl_difference(arena *memory, rocsparse_datatype type, const host_csr *A,
                           const number *factor);

/* Puts BSR values in the order of A, whose blocks are full. */
number *values_by_rows(arena *memory, const host_csr *A, rocsparse_direction order,
                       int64_t dimension, const number *by_blocks);
