/* The plain serial diagonal, and products with diagonal matrices. */
#pragma once

#include "common/compare.h"

rounded_vector reference_main_diagonal(arena *memory, const host_csr *A);

/* The values of diag(left) A diag(right). A null side is left out. */
rounded_vector reference_scaled_sides(arena *memory, const number *left, const host_csr *A,
                                      const number *right);
