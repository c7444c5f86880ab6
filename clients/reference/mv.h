/* The plain serial matrix-vector product. */
#pragma once

#include "common/compare.h"

/* alpha * op(A) * x + beta * y. A symmetric A stands for its entries and their mirror images; for
 * those of its lower triangle alone, if it stores some entry together with its image. */
rounded_vector reference_mv(arena *memory, rocsparse_operation operation, bool is_symmetric,
                            number alpha, const host_csr *A, const number *x, number beta,
                            const number *y);

/* Adds gamma * z to a product. */
void reference_add_extra(rounded_vector *result, number gamma, const number *z);

/* A with empty rows and columns added, as a product sees it when its blocks overhang. */
host_csr padded_csr(arena *memory, const host_csr *A, int64_t rows, int64_t cols);
