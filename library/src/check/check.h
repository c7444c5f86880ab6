#pragma once

#include "core/matrix.h"

/* The buffer that sp_check can use for a matrix with that many rows or slices that have offsets. */
size_t sp_check_size(int64_t lines);

/* Reports the gravest fault in `count` matrices of any format. Blocks. */
rocsparse_status sp_check(sp_call *call, const sp_matrix *parts, int count, void *buffer,
                          rocsparse_data_status *data_status);
