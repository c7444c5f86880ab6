#include "spgeam/stages.h"

#include "convert/copy.h"

/* The plan's memory holds C's offsets, from 0. */
enum {
    FACT_OFFSET_TYPE
};

rocsparse_status sp_plan_sum(sp_call *call, sp_sum S, sp_inputs inputs, sp_plan *plan)
{
    S.C.offset_type = sp_type_for(S.A.nnz + S.B.nnz);
    const size_t size = sp_index_size(S.C.offset_type);
    S.C.offsets = sp_allocate(call, S.C.rows + 1, size);
    if (!S.C.offsets) return rocsparse_status_memory_error;
    TRY(sp_sum_offsets(call, &S));
    TRY(sp_read_count(call, inputs, sp_offsets(&S.C), S.C.rows, &S.C.nnz));
    TRY(sp_set_plan(call, plan, &S.C, S.C.offsets));
    plan->facts[FACT_OFFSET_TYPE] = S.C.offset_type;
    return rocsparse_status_success;
}

rocsparse_status sp_write_planned_offsets(sp_call *call, const sp_plan *plan, const sp_matrix *C)
{
    const rocsparse_indextype type = (rocsparse_indextype)plan->facts[FACT_OFFSET_TYPE];
    return sp_copy_indices(call, C->rows + 1, sp_indices_of(plan->kept.memory, type, 0), 1,
                           sp_offsets(C), 1);
}
