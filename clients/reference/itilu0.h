#pragma once

#include "common/host_matrix.h"

/* The factors after one synchronous sweep. A is sorted and has its whole diagonal. */
number *reference_itilu0_sweep(arena *memory, const host_csr *A, const number *factors);

/* The largest magnitude of A - L U in A's pattern, over the largest of A. NaN if there is one. */
double itilu0_residual(arena *memory, const host_csr *A, const number *factors);
