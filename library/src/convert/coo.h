/* Between the offsets of rows and the row of each entry, which may differ in type and base. */
#pragma once

#include "core/matrix.h"

SP_EXTERN rocsparse_status sp_offsets_to_rows(sp_call *call, int64_t rows, int64_t nnz,
                                              sp_indices offsets, sp_indices row_indices);

/* The row indices ascend. Writes rows + 1 offsets. */
SP_EXTERN rocsparse_status sp_rows_to_offsets(sp_call *call, int64_t rows, int64_t nnz,
                                              sp_indices row_indices, sp_indices offsets);
