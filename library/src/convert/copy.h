/* Copies that change a type, a base, a stride or an order. */
#pragma once

#include "core/matrix.h"

SP_EXTERN rocsparse_status sp_copy_indices(sp_call *call, int64_t length, sp_indices from,
                                           int from_stride, sp_indices to, int to_stride);

/* Copies whichever of row indices, column indices and values both matrices have. */
SP_EXTERN rocsparse_status sp_copy_entries(sp_call *call, const sp_matrix *A, const sp_matrix *B);

/* Run i of `to` becomes run order[i] of `from`. A run has `area` values. */
SP_EXTERN rocsparse_status sp_gather_runs(sp_call *call, rocsparse_datatype type, int64_t runs,
                                          int64_t area, sp_indices order, const void *from,
                                          void *to);
