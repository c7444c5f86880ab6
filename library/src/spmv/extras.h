/* The extra vectors of a product: it adds gamma[k] * z[k], for each k, to its result. */
#pragma once

#include "core/types.h"

/* Both arrays are on the device, and all values have the type of the product's sums. */
typedef struct {
    int64_t count;
    const void *gammas;
    const void *const *vectors;
    const void *first; /* vectors[0], so that a residual need not wait for its address */
} sp_extras;

/* Sets *extras to copies of the gammas, which follow the pointer mode, and of the vectors'
 * addresses, which are on the host. They lie in *memory, which is from sp_allocate. Blocks. */
SP_EXTERN rocsparse_status sp_copy_extras(sp_call *call, rocsparse_datatype type, int64_t count,
                                          const void *gammas, const void *const *vectors,
                                          sp_extras *extras, void **memory);

/* y = beta * y, plus the extras, in one pass. A beta of 0 does not read y. */
SP_EXTERN rocsparse_status sp_scale_with_extras(sp_call *call, rocsparse_datatype type,
                                                int64_t size, sp_scalar beta, sp_extras extras,
                                                void *y);
