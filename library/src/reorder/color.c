#include "reorder/color.h"

#include "convert/copy.h"
#include "parallel/sort.h"
#include "reorder/graph.h"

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
    TRY(sp_symmetrise(call, A, &graph));
    TRY(sp_color_as_listed(call, &graph, fraction, colors, count, &has_clash));
    return sp_release_since(call, held);
}

rocsparse_status sp_order_by_color(sp_call *call, int64_t rows, const rocsparse_int *colors,
                                   rocsparse_int count, rocsparse_int *order)
{
    sp_indices keys;
    TRY(sp_scratch_indices(call, rows, SP_INT_TYPE, &keys));
    TRY(sp_copy_indices(call, rows, sp_ints(colors, 0), 1, keys, 1));
    return sp_order_by_key(call, rows, keys, count - 1, sp_ints(order, 0));
}
