#include "spgeam/stages.h"

#include "convert/copy.h"
#include "convert/transpose.h"

/* The plan's memory holds C's offsets, from 0. */
enum {
    FACT_OFFSET_TYPE
};

rocsparse_status sp_sum_term(sp_call *call, rocsparse_operation operation, const sp_matrix *A,
                             bool needs_values, sp_matrix *term)
{
    *term = sp_by_rows(A);
    if (!needs_values) term->values = NULL;
    if (operation == rocsparse_operation_none || A->nnz == 0) return rocsparse_status_success;
    const sp_matrix from = *term;
    term->rows = from.cols;
    term->cols = from.rows;
    term->offsets = sp_scratch(call, term->rows + 1, sp_index_size(A->offset_type));
    term->col_indices = sp_scratch(call, A->nnz, sp_index_size(A->index_type));
    if (needs_values) term->values = sp_scratch(call, A->nnz, sp_value_size(A->value_type));
    if (!term->offsets || !term->col_indices || (needs_values && !term->values))
        return rocsparse_status_memory_error;
    return sp_transpose(call, &from, term);
}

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
