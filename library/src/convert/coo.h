/* Between the offsets of rows and the row of each entry, which may differ in type and base. */
#pragma once

#include "parallel/survey.h"
#include "parallel/tiles.h"

/* Leaves the entries that the offsets do not span. */
SP_EXTERN rocsparse_status sp_offsets_to_rows(sp_call *call, int64_t rows, int64_t nnz,
                                              sp_indices offsets, sp_indices row_indices);

/* What that calls where there are no lanes. */
SP_EXTERN rocsparse_status sp_tiles_to_rows_on_cpu(sp_call *call, const sp_tiles *tiles,
                                                   sp_indices row_indices);

/* Writes rows + 1 offsets. They have no meaning unless the row indices ascend within the matrix. */
SP_EXTERN rocsparse_status sp_rows_to_offsets(sp_call *call, int64_t rows, int64_t nnz,
                                              sp_indices row_indices, sp_indices offsets);

/* The same, and sets a word on the device if they do not. */
SP_EXTERN rocsparse_status sp_rows_to_offsets_or_verdict(sp_call *call, int64_t rows, int64_t nnz,
                                                         sp_indices row_indices, sp_indices offsets,
                                                         int32_t *verdict);

/* The same for as many indices as the extent has entries. If they do not ascend, or the extent is
 * broken, it raises the alarm, and the last offset becomes -1, which no reader takes for sound.
 * Unless the alarm is armed, a GPU finds long rows by a search, which misses most faults.
 * If `only_if` points to a zero on the device, only the last offset is written. */
SP_EXTERN rocsparse_status sp_rows_to_offsets_or_alarm(sp_call *call, int64_t rows,
                                                       sp_extent entries, sp_indices row_indices,
                                                       sp_indices offsets, const int32_t *only_if);

/* Writes all of the CSR matrix C, which has arrays for the entries of A, COO in any order. */
SP_EXTERN rocsparse_status sp_coo_to_csr(sp_call *call, const sp_matrix *A, const sp_matrix *C);

/* B is COO, and has been given the entries of the CSR matrix C at their own positions. This makes
 * zeros of any others, or spoils them all if C's offsets do not fit its arrays. */
SP_EXTERN rocsparse_status sp_blank_spare_entries(sp_call *call, const sp_matrix *C,
                                                  const sp_matrix *B);
