#include "reorder/color.h"

#include "convert/copy.h"
#include "parallel/sort.h"
#include "spgeam/stages.h"

/* Sets *graph to the pattern of A + A', in scratch. Blocks. */
static rocsparse_status symmetrise(sp_call *call, const sp_matrix *A, sp_matrix *graph)
{
    sp_sum S = {.A = *A, .alpha = sp_constant(0), .beta = sp_constant(0)};
    S.A.values = NULL;
    TRY(sp_read_nnz(call, &S.A));
    TRY(sp_sum_term(call, rocsparse_operation_transpose, &S.A, false, &S.B));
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

/* Most patterns are symmetric, and so need no transpose. */
rocsparse_status sp_color_rows(sp_call *call, const sp_matrix *A, double fraction,
                               rocsparse_int *colors, rocsparse_int *count)
{
    const int held = call->allocation_count;
    bool has_clash = false;
    TRY(sp_color_as_listed(call, A, fraction, colors, count, &has_clash));
    if (!has_clash) return rocsparse_status_success;
    TRY(sp_release_since(call, held));
    sp_matrix graph;
    TRY(symmetrise(call, A, &graph));
    TRY(sp_color_as_listed(call, &graph, fraction, colors, count, &has_clash));
    return sp_release_since(call, held);
}

rocsparse_status sp_order_by_color(sp_call *call, int64_t rows, const rocsparse_int *colors,
                                   rocsparse_int count, rocsparse_int *order)
{
    sp_pairs pairs = {.payload = sp_ints(order, 0)};
    sp_pairs spare;
    TRY(sp_scratch_indices(call, rows, SP_INT_TYPE, &pairs.keys));
    TRY(sp_scratch_indices(call, rows, SP_INT_TYPE, &spare.keys));
    TRY(sp_scratch_indices(call, rows, SP_INT_TYPE, &spare.payload));
    TRY(sp_copy_indices(call, rows, sp_ints(colors, 0), 1, pairs.keys, 1));
    TRY(sp_fill_identity(call, rows, pairs.payload));
    TRY(sp_sort_pairs(call, rows, sp_bits_for(count - 1), &pairs, &spare));
    return sp_copy_indices(call, rows, pairs.payload, 1, sp_ints(order, 0), 1);
}
