/* How many entries the rows and the columns of a matrix have. */
#pragma once

#include "common/stored_matrix.h"

/* The median of an even number of counts is the truncated mean of the middle two. */
typedef struct {
    int64_t min, median, max;
} spread;

typedef struct {
    spread per_row, per_col;
} matrix_statistics;

/* For CSR, CSC, COO, COO AoS, ELL without its padding, and GEBSR in blocks. Zeros if empty. */
matrix_statistics statistics_of(const stored_matrix *A);
