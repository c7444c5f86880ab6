#include "objects/plan.h"

rocsparse_status sp_set_plan(sp_call *call, sp_plan *plan, const sp_matrix *A, void *memory)
{
    TRY(sp_clear_plan(call, plan));
    *plan = (sp_plan){
        .exists = true,
        .kept = sp_keep(call, memory),
        .offsets = A->offsets,
        .rows = A->rows,
        .nnz = A->nnz,
        .base = A->properties.base,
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
    const sp_allocation kept = plan->kept;
    *plan = (sp_plan){0};
    return sp_discard(call, kept);
}

rocsparse_status sp_clear_plans(sp_call *call, sp_plans *plans)
{
    rocsparse_status status = rocsparse_status_success;
    for (int kind = 0; kind < SP_PLAN_KINDS; ++kind) {
        status = sp_first_failure(status, sp_clear_plan(call, &plans->of[kind]));
    }
    return status;
}

rocsparse_status sp_copy_plans(sp_call *call, sp_plans *to, const sp_plans *from)
{
    sp_plans copy = {.latest_pivots = from->latest_pivots, .latest_batch = from->latest_batch};
    for (int kind = 0; kind < SP_PLAN_KINDS; ++kind) {
        const sp_plan *plan = &from->of[kind];
        copy.of[kind] = *plan;
        const rocsparse_status status = sp_duplicate(call, plan->kept, &copy.of[kind].kept);
        if (status != rocsparse_status_success) {
            sp_clear_plans(call, &copy);
            return status;
        }
    }
    sp_plans old = *to;
    *to = copy;
    return sp_clear_plans(call, &old);
}
