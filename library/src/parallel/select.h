/* One order statistic of many magnitudes, by radix selection. */
#pragma once

#include "core/matrix.h"

SP_EXTERN size_t sp_select_scratch_size(rocsparse_datatype type, int64_t count);

/* Writes to *result, on the device, the magnitude that would stand at `position` if those of the
 * real, column-major matrix were sorted in ascending order. NaNs come last. */
SP_EXTERN rocsparse_status sp_select_magnitude(sp_call *call, const sp_dense_matrix *A,
                                               int64_t position, void *result);
