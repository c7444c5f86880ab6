/* The operations on a sparse vector x and a dense y of the same type. x may be empty. */
#pragma once

#include "core/matrix.h"

/* y += alpha * x, where entries with the same index add up. */
SP_EXTERN rocsparse_status sp_add_sparse_vector(sp_call *call, sp_scalar alpha,
                                                const sp_sparse_vector *x, void *y);

SP_EXTERN rocsparse_status sp_rotate_vectors(sp_call *call, sp_scalar c, sp_scalar s,
                                             const sp_sparse_vector *x, void *y);

typedef enum {
    SP_GATHER,
    SP_GATHER_AND_ZERO,
    SP_SCATTER
} sp_move;

SP_EXTERN rocsparse_status sp_move_entries(sp_call *call, sp_move move, const sp_sparse_vector *x,
                                           void *y);

/* The scratch of a dot product of any length and type. */
SP_EXTERN size_t sp_dot_scratch_size(void);

/* `result` has the type `sum_type`, and is where the pointer mode says. */
SP_EXTERN rocsparse_status sp_dot(sp_call *call, bool conjugated, const sp_sparse_vector *x,
                                  const void *y, rocsparse_datatype sum_type, void *result);
