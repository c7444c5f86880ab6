/* Transposition. It is stable, so rows need not be sorted, and those of the result are. It takes
 * the entries that the offsets span. A broken pattern raises the alarm; where the offsets do not
 * fit the arrays or a column is outside the matrix, the result's last offset is -1 as well. */
#pragma once

#include "core/matrix.h"

/* Writes A, which is CSR or either kind of COO, to the arrays of the CSR matrix T, which has the
 * transposed shape. If T has no values, only the pattern. Scratch is at most twice the matrix,
 * if a value has 4 bytes or more. */
SP_EXTERN rocsparse_status sp_transpose(sp_call *call, const sp_matrix *A, const sp_matrix *T);

/* The same, slower, with scratch of only an index for each entry. */
SP_EXTERN rocsparse_status sp_transpose_sparingly(sp_call *call, const sp_matrix *A,
                                                  const sp_matrix *T);

/* Writes the pattern of the transpose of a CSR matrix: A->cols + 1 offsets and A->nnz indices.
 * Unless its data is null, `sources` gets each transposed entry's position in A. All three may have
 * either width and any base. Only A's pattern is read. */
SP_EXTERN rocsparse_status sp_transpose_pattern(sp_call *call, const sp_matrix *A,
                                                sp_indices offsets, sp_indices indices,
                                                sp_indices sources);

/* Due after a transposition of CSR whose result stays in the library. If A is broken in any way,
 * raises the alarm and sets all of T's offsets to -1. */
SP_EXTERN rocsparse_status sp_break_transpose_if_due(sp_call *call, const sp_matrix *A,
                                                     const sp_matrix *T);

/* What the transpositions call where there are no lanes. */
SP_EXTERN rocsparse_status sp_transpose_on_cpu(sp_call *call, const sp_matrix *A,
                                               const sp_matrix *T, sp_indices sources);

/* The buffer that sp_transpose and sp_transpose_pattern can use, for a typed routine. */
SP_EXTERN size_t sp_transpose_size(int64_t rows, int64_t cols, int64_t nnz);
