/* The operations on dense vectors of one length and one floating type. Results are where the
 * pointer mode says. */
#pragma once

#include "core/matrix.h"

SP_EXTERN rocsparse_status sp_dense_dot(sp_call *call, bool conjugated, const sp_dense_vector *x,
                                        const void *y, void *result);

/* The result is real. */
SP_EXTERN rocsparse_status sp_dense_norm(sp_call *call, const sp_dense_vector *x, void *result);

/* y = alpha * x + beta * y. A vector whose scalar is 0 is not read. */
SP_EXTERN rocsparse_status sp_dense_axpby(sp_call *call, sp_scalar alpha, const sp_dense_vector *x,
                                          sp_scalar beta, void *y);
