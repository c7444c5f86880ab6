/* One order statistic of many magnitudes, by radix selection. */
#pragma once

#include "core/matrix.h"

SP_EXTERN size_t sp_select_scratch_size(rocsparse_datatype type, int64_t count);

/* Writes to *result, on the device, the least magnitude that `percentage` of those of the real,
 * column-major matrix do not exceed. NaNs come last, and count as infinite. If there is an `owner`,
 * A is the array of its values, of which its offsets decide the part that counts. */
SP_EXTERN rocsparse_status sp_select_percentile(sp_call *call, const sp_dense_matrix *A,
                                                const sp_matrix *owner, double percentage,
                                                void *result);
