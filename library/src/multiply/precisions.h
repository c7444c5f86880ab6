/* The value types that products take together. */
#pragma once

#include "core/types.h"

/* Refuses any mix that docs/products.md does not list. */
rocsparse_status sp_require_precisions(sp_call *call, rocsparse_datatype left,
                                       rocsparse_datatype right, rocsparse_datatype result,
                                       rocsparse_datatype compute);
