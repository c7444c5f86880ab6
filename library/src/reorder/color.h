#pragma once

#include "core/matrix.h"

/* Colours that fraction of A's rows, and gives each other row a colour of its own. Sets *count, on
 * the host, to the number of colours. Blocks. */
SP_EXTERN rocsparse_status sp_color_rows(sp_call *call, const sp_matrix *A, double fraction,
                                         int32_t *colors, int32_t *count);
