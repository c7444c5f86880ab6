/* What an analysis leaves behind: one device allocation and a few facts. Core copies and frees
 * plans without knowing what is in them, so a plan's memory holds no pointers. */
#pragma once

#include "core/matrix.h"
#include "objects/turns.h"

typedef struct {
    bool exists;
    sp_allocation kept;
    int64_t facts[16];

    /* The matrix that was analysed. */
    const void *offsets;
    int64_t rows, nnz;
    rocsparse_index_base base;
} sp_plan;

/* A triangular solve has a plan for each triangle, plain and transposed. */
enum {
    SP_SOLVE_VARIANTS = 4
};

/* The plans that one info or descriptor can hold at once. */
typedef enum {
    SP_PLAN_CSR_PRODUCT,
    SP_PLAN_BSR_PRODUCT,
    SP_PLAN_SPARSE_PRODUCT,
    SP_PLAN_CSRILU0,
    SP_PLAN_CSRIC0,
    SP_PLAN_BSRILU0,
    SP_PLAN_BSRIC0,
    SP_PLAN_CSRSV,
    SP_PLAN_CSRSM = SP_PLAN_CSRSV + SP_SOLVE_VARIANTS,
    SP_PLAN_BSRSV = SP_PLAN_CSRSM + SP_SOLVE_VARIANTS,
    SP_PLAN_BSRSM = SP_PLAN_BSRSV + SP_SOLVE_VARIANTS,
    SP_PLAN_CSRITSV = SP_PLAN_BSRSM + SP_SOLVE_VARIANTS,
    SP_PLAN_KINDS = SP_PLAN_CSRITSV + SP_SOLVE_VARIANTS
} sp_plan_kind;

struct sp_plans {
    sp_turns turns;
    sp_plan of[SP_PLAN_KINDS];
    int latest_pivots;    /* the plan that last looked for pivots, or 0, which is no such plan */
    int64_t latest_batch; /* how many matrices it looked at */
};

/* Replaces the plan by one for A, which keeps `memory` (from sp_allocate). Set its facts next. */
SP_EXTERN rocsparse_status sp_set_plan(sp_call *call, sp_plan *plan, const sp_matrix *A,
                                       void *memory);

/* Whether the plan, which may be null, was made for these offsets and sizes. */
SP_EXTERN bool sp_plan_fits(const sp_plan *plan, const sp_matrix *A);

SP_EXTERN rocsparse_status sp_clear_plan(sp_call *call, sp_plan *plan);
SP_EXTERN rocsparse_status sp_clear_plans(sp_call *call, sp_plans *plans);

/* After a failure `to` is as it was. */
SP_EXTERN rocsparse_status sp_copy_plans(sp_call *call, sp_plans *to, const sp_plans *from);
