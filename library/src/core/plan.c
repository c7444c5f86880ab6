#include "core/plan.h"

#include "core/scratch.h"

rocsparse_status sp_set_plan(sp_call *call, sp_plan *plan, const sp_matrix *A, void *memory,
                             size_t bytes)
{
    TRY(sp_clear_plan(call, plan));
    *plan = (sp_plan){
        .exists = true,
        .memory = sp_keep(call, memory),
        .bytes = bytes,
        .offsets = A->offsets,
        .rows = A->rows,
        .nnz = A->nnz,
    };
    return rocsparse_status_success;
}

bool sp_plan_fits(const sp_plan *plan, const sp_matrix *A)
{
    return plan && plan->exists && plan->offsets == A->offsets && plan->rows == A->rows &&
           plan->nnz == A->nnz;
}

rocsparse_status sp_clear_plan(sp_call *call, sp_plan *plan)
{
    void *memory = plan->memory;
    *plan = (sp_plan){0};
    return sp_discard(call, memory);
}

rocsparse_status sp_clear_plans(sp_call *call, sp_plans *plans)
{
    rocsparse_status status = rocsparse_status_success;
    for (int kind = 0; kind < SP_PLAN_KINDS; ++kind) {
        const rocsparse_status cleared = sp_clear_plan(call, &plans->of[kind]);
        if (status == rocsparse_status_success) status = cleared;
    }
    return status;
}

rocsparse_status sp_copy_plans(sp_call *call, sp_plans *to, const sp_plans *from)
{
    sp_plans copy = {.latest_pivots = from->latest_pivots};
    for (int kind = 0; kind < SP_PLAN_KINDS; ++kind) {
        const sp_plan *plan = &from->of[kind];
        copy.of[kind] = *plan;
        const rocsparse_status status =
            sp_duplicate(call, &copy.of[kind].memory, plan->memory, plan->bytes);
        if (status != rocsparse_status_success) {
            sp_clear_plans(call, &copy);
            return status;
        }
    }
    sp_plans old = *to;
    *to = copy;
    return sp_clear_plans(call, &old);
}
