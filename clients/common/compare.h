/* Comparisons of results. Each returns null if they agree, and else describes the first difference.
 */
#pragma once

#include "common/host_matrix.h"

/* A computed vector, and how far rounding may move each element, in units of the type's epsilon. */
typedef struct {
    int64_t size;
    number *values;
    double *leeway;
} rounded_vector;

const char *index_difference(arena *memory, const char *what, int64_t count,
                             const int64_t *expected, const int64_t *found);

/* Exact, except that a NaN matches a NaN. */
const char *value_difference(arena *memory, const char *what, int64_t count, const number *expected,
                             const number *found);

const char *csr_difference(arena *memory, const host_csr *expected, const host_csr *found);

const char *rounded_difference(arena *memory, rocsparse_datatype type,
                               const rounded_vector *expected, const number *found);
