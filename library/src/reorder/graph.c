#include "reorder/graph.h"

#include "convert/operand.h"
#include "spgeam/sum.h"
#include "validate/count.h"

rocsparse_status sp_symmetrise(sp_call *call, const sp_matrix *A, sp_matrix *graph)
{
    sp_sum S = {.A = *A, .alpha = sp_constant(0), .beta = sp_constant(0)};
    S.A.values = NULL;
    TRY(sp_read_nnz(call, &S.A));
    TRY(sp_operand_by_rows(call, rocsparse_operation_transpose, &S.A, false, &S.B));
    S.C = S.A;
    S.C.offset_type = sp_type_for(2 * S.A.nnz + 1);
    S.C.offsets = sp_scratch(call, A->rows + 1, sp_index_size(S.C.offset_type));
    if (!S.C.offsets) return rocsparse_status_memory_error;
    TRY(sp_sum_offsets(call, &S));
    TRY(sp_read_count(call, (sp_inputs){{A}}, sp_offsets(&S.C), A->rows, &S.C.nnz));
    S.C.col_indices = sp_scratch(call, S.C.nnz, sp_index_size(S.C.index_type));
    if (!S.C.col_indices) return rocsparse_status_memory_error;
    *graph = S.C;
    return sp_sum_entries(call, &S);
}
