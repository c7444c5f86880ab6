/* Plain serial pruning. Magnitudes and thresholds are rounded to the type's precision. */
#pragma once

#include "common/host_matrix.h"

/* The entries but those whose magnitude is at most the threshold. Compress does the same. */
host_csr reference_prune_csr(arena *memory, rocsparse_datatype type, const host_csr *A,
                             double threshold);

/* The elements whose magnitude is above the threshold. */
host_csr reference_prune_dense(arena *memory, rocsparse_datatype type, const host_dense *A,
                               double threshold);

/* The threshold of pruning by percentage; 0 if there are no elements. */
double reference_percentile(rocsparse_datatype type, const host_dense *A, double percentage);

/* A CSR matrix's values, as one column. */
host_dense values_of(const host_csr *A);
