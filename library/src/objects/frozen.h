/* The promise of rocsparse_ext_freeze, and the copies that analyses keep because of it. */
#pragma once

#include "objects/plan.h"

/* Each kind has one for A and then one for its transpose. Triangles have that pair for the
 * lower one, and then for the upper. */
typedef enum {
    SP_COPY_BY_DIAGONALS = 0,
    SP_COPY_BY_ROWS = 2,
    SP_PLAN_OF_COPY = 4, /* for the products with that */
    SP_TRIANGLE_BY_ROWS = 6,
    SP_TRIANGLE_BY_DIAGONALS = 10,
    SP_FROZEN_PLANS = 14
} sp_copy_kind;

typedef struct {
    bool is_on;
    int64_t digest; /* of the arrays, when the promise was made */
    sp_plan plans[SP_FROZEN_PLANS];
} sp_frozen;

/* Whether analyses may make and use copies of A. Other formats would gain nothing. */
static inline bool sp_keeps_copies(const sp_frozen *frozen, const sp_matrix *A)
{
    return frozen->is_on && (sp_is_coo(A) || sp_is_compressed(A)) && A->batch_count <= 1 &&
           A->nnz > 0 && A->rows > 0 && A->cols > 0;
}

/* Keeps a copy of the CSR matrix in the plan. */
SP_EXTERN rocsparse_status sp_keep_csr(sp_call *call, const sp_matrix *A, sp_plan *plan);

/* That copy. */
SP_EXTERN sp_matrix sp_kept_csr(const sp_plan *plan);

/* Ends the promise, and frees the copies. */
SP_EXTERN rocsparse_status sp_clear_frozen(sp_call *call, sp_frozen *frozen);
