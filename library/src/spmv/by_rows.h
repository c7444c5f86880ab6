/* The deterministic mode multiplies a copy of op(A), row by row, where others add with atomics. */
#pragma once

#include "spmv/symmetric.h"

/* Sets *copy to A or its transpose, as general CSR in scratch. Of a symmetric matrix it takes the
 * mirror images alone; `mirroring` is null for any other. The copy's nnz is only an upper bound,
 * and its offsets are broken if A is found to be. A has entries, and is not CSC. */
SP_EXTERN rocsparse_status sp_copy_by_rows(sp_call *call, const sp_matrix *A, bool transposes,
                                           const sp_mirroring *mirroring, sp_matrix *copy);
