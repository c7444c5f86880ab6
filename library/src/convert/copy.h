/* Copies that change a type, a base, a stride or an order. */
#pragma once

#include "parallel/survey.h"

SP_EXTERN rocsparse_status sp_copy_indices(sp_call *call, int64_t length, sp_indices from,
                                           int from_stride, sp_indices to, int to_stride);

/* The same, and raises the alarm for an index that is not below `size`. */
SP_EXTERN rocsparse_status sp_copy_indices_below(sp_call *call, int64_t size, int64_t length,
                                                 sp_indices from, int from_stride, sp_indices to,
                                                 int to_stride);

/* Copies whichever of row indices, column indices and values both matrices have. An index outside A
 * is copied too, and raises the alarm. */
SP_EXTERN rocsparse_status sp_copy_entries(sp_call *call, const sp_matrix *A, const sp_matrix *B);

/* Run i of `to` becomes run order[i] of `from`. A run has `area` values. */
SP_EXTERN rocsparse_status sp_gather_runs(sp_call *call, rocsparse_datatype type, int64_t runs,
                                          int64_t area, sp_indices order, const void *from,
                                          void *to);

/* The same for as many runs as the extent has entries. */
SP_EXTERN rocsparse_status sp_gather_runs_of(sp_call *call, rocsparse_datatype type, sp_extent runs,
                                             int64_t area, sp_indices order, const void *from,
                                             void *to);
