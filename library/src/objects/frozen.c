#include "objects/frozen.h"

enum {
    FACT_COLS,
    FACT_OFFSET_TYPE,
    FACT_INDEX_TYPE,
    FACT_VALUE_TYPE
};

typedef struct {
    size_t offsets, columns, values;
} array_sizes;

static array_sizes sizes_of(const sp_matrix *A)
{
    return (array_sizes){(size_t)(A->rows + 1) * sp_index_size(A->offset_type),
                         (size_t)A->nnz * sp_index_size(A->index_type),
                         (size_t)A->nnz * sp_value_size(A->value_type)};
}

static size_t aligned(size_t bytes)
{
    return (size_t)sp_round_up((int64_t)bytes, SP_ALIGNMENT);
}

static sp_matrix laid_out_in(sp_matrix A, char *memory)
{
    const array_sizes sizes = sizes_of(&A);
    A.offsets = memory;
    A.col_indices = memory + aligned(sizes.offsets);
    A.values = memory + aligned(sizes.offsets) + aligned(sizes.columns);
    return A;
}

rocsparse_status sp_keep_csr(sp_call *call, const sp_matrix *A, sp_plan *plan)
{
    const array_sizes sizes = sizes_of(A);
    const size_t bytes = aligned(sizes.offsets) + aligned(sizes.columns) + sizes.values;
    char *memory = sp_allocate(call, (int64_t)bytes, 1);
    if (!memory) return rocsparse_status_memory_error;
    const sp_matrix copy = laid_out_in(*A, memory);
    const hipMemcpyKind kind = hipMemcpyDeviceToDevice;
    TRY_HIP(call, hipMemcpyAsync(copy.offsets, A->offsets, sizes.offsets, kind, call->stream));
    TRY_HIP(call,
            hipMemcpyAsync(copy.col_indices, A->col_indices, sizes.columns, kind, call->stream));
    TRY_HIP(call, hipMemcpyAsync(copy.values, A->values, sizes.values, kind, call->stream));
    TRY(sp_set_plan(call, plan, A, memory));
    plan->facts[FACT_COLS] = A->cols;
    plan->facts[FACT_OFFSET_TYPE] = A->offset_type;
    plan->facts[FACT_INDEX_TYPE] = A->index_type;
    plan->facts[FACT_VALUE_TYPE] = A->value_type;
    return rocsparse_status_success;
}

sp_matrix sp_kept_csr(const sp_plan *plan)
{
    sp_matrix A =
        sp_csr((rocsparse_datatype)plan->facts[FACT_VALUE_TYPE], plan->rows, plan->facts[FACT_COLS],
               plan->nnz, (sp_properties){.base = plan->base}, NULL, NULL, NULL);
    A.offset_type = (rocsparse_indextype)plan->facts[FACT_OFFSET_TYPE];
    A.index_type = (rocsparse_indextype)plan->facts[FACT_INDEX_TYPE];
    return laid_out_in(A, plan->kept.memory);
}

rocsparse_status sp_clear_frozen(sp_call *call, sp_frozen *frozen)
{
    rocsparse_status status = rocsparse_status_success;
    frozen->is_on = false;
    for (int i = 0; i < SP_FROZEN_PLANS; ++i) {
        status = sp_first_failure(status, sp_clear_plan(call, &frozen->plans[i]));
    }
    return status;
}
