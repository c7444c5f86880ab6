/* A matrix's own diagonal, and its products with diagonal matrices. All have one floating type. */
#pragma once

#include "core/matrix.h"

/* d[i] = A(i, i), for CSR. Broken offsets raise the alarm, and give NaNs. */
SP_EXTERN rocsparse_status sp_take_diagonal(sp_call *call, const sp_matrix *A, void *d);

/* What that calls where there are no lanes, for the rows that have a diagonal. `steps` is about the
 * number of those and of their entries. */
SP_EXTERN rocsparse_status sp_take_diagonal_on_cpu(sp_call *call, const sp_matrix *top,
                                                   double steps, void *d);

/* A = diag(left) A diag(right), in any format. A null side is left out. */
SP_EXTERN rocsparse_status sp_scale_sides(sp_call *call, const void *left, const sp_matrix *A,
                                          const void *right);
