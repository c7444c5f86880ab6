/* The copies that the generic sum makes. */
#pragma once

#include "core/matrix.h"

/* Copies rows + 1 offsets to another width or base. */
SP_EXTERN rocsparse_status sp_copy_offsets(sp_call *call, int64_t rows, sp_indices from,
                                           sp_indices to);

/* Replaces a CSR view by one of its transpose, in scratch. Values are moved if it has any. */
SP_EXTERN rocsparse_status sp_transpose_to_scratch(sp_call *call, sp_matrix *A, bool conjugates);
