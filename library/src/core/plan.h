/* What an analysis leaves behind: one device allocation and a few facts. Core copies and frees
 * plans without knowing what is in them, so a plan's memory holds no pointers. */
#pragma once

#include "core/matrix.h"

typedef struct {
    bool exists;
    void *memory;
    size_t bytes;
    int64_t facts[4];

    /* The matrix that was analysed. */
    const void *offsets;
    int64_t rows, nnz;
} sp_plan;

/* The plans that one info or descriptor can hold at once. */
typedef enum {
    SP_PLAN_CSR_PRODUCT,
    SP_PLAN_BSR_PRODUCT,
    SP_PLAN_SPARSE_PRODUCT,
    SP_PLAN_KINDS
} sp_plan_kind;

typedef struct {
    sp_plan of[SP_PLAN_KINDS];
} sp_plans;

/* Replaces the plan by one for A, which keeps `memory` (from sp_allocate). Set its facts next. */
SP_EXTERN rocsparse_status sp_set_plan(sp_call *call, sp_plan *plan, const sp_matrix *A,
                                       void *memory, size_t bytes);

/* Whether the plan, which may be null, was made for these offsets and sizes. */
SP_EXTERN bool sp_plan_fits(const sp_plan *plan, const sp_matrix *A);

SP_EXTERN rocsparse_status sp_clear_plan(sp_call *call, sp_plan *plan);
SP_EXTERN rocsparse_status sp_clear_plans(sp_call *call, sp_plans *plans);

/* After a failure `to` is as it was. */
SP_EXTERN rocsparse_status sp_copy_plans(sp_call *call, sp_plans *to, const sp_plans *from);
