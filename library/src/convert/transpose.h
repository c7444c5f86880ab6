/* Transposition. It is stable, so rows need not be sorted, and those of the result are. */
#pragma once

#include "core/matrix.h"

/* Writes the pattern of the transpose of a CSR matrix: A->cols + 1 offsets and A->nnz indices.
 * Unless its data is null, `sources` gets each transposed entry's position in A. All three may have
 * either width and any base. Only A's pattern is read. */
SP_EXTERN rocsparse_status sp_transpose_pattern(sp_call *call, const sp_matrix *A,
                                                sp_indices offsets, sp_indices indices,
                                                sp_indices sources);
