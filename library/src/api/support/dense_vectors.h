/* Checks of the dense vectors that rocsparse-ext.h takes, and of their types. */
#pragma once

#include "core/matrix.h"

/* Refuses any but the four types of the typed routines. */
rocsparse_status sp_require_floating(sp_call *call, const char *name, rocsparse_datatype type);

/* The vector must have that type, and at least that many elements. */
rocsparse_status sp_require_vector(sp_call *call, const char *name, const sp_dense_vector *x,
                                   rocsparse_datatype type, int64_t least_size);
