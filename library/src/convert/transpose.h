/* Transposition. It is stable, so rows need not be sorted, and those of the result are. */
#pragma once

#include "core/matrix.h"

/* Writes A, a CSR or COO matrix, to the arrays of the CSR matrix T, which has the transposed shape.
 * If T has no values, only the pattern. */
SP_EXTERN rocsparse_status sp_transpose(sp_call *call, const sp_matrix *A, const sp_matrix *T);

/* Writes the pattern of the transpose of a CSR matrix: A->cols + 1 offsets and A->nnz indices.
 * Unless its data is null, `sources` gets each transposed entry's position in A. All three may have
 * either width and any base. Only A's pattern is read. */
SP_EXTERN rocsparse_status sp_transpose_pattern(sp_call *call, const sp_matrix *A,
                                                sp_indices offsets, sp_indices indices,
                                                sp_indices sources);

/* The buffer that either can use, with 32-bit indices. */
SP_EXTERN rocsparse_status sp_transpose_size(sp_call *call, int64_t rows, int64_t cols, int64_t nnz,
                                             size_t *bytes);
