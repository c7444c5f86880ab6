/* Checks of the dense vectors that rocsparse-ext.h takes. */
#pragma once

#include "core/matrix.h"

/* The vector must have that type, and at least that many elements. */
rocsparse_status sp_require_vector(sp_call *call, const char *name, const sp_dense_vector *x,
                                   rocsparse_datatype type, int64_t least_size);
