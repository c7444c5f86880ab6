// Labels form trees, whose roots are their first vertices. A round hangs each root under the first
// of the trees next to it, and then points all labels at the new roots. So two rounds halve them.
#include "parallel/sort.h"
#include "parallel/visit_entries.hpp"
#include "reorder/graph.h"

using namespace sp;

namespace {

struct JoinTrees {
    Indices columns;
    int64_t *labels;
    int32_t *has_joined;

    SP_DEVICE int64_t load(int64_t entry) const { return load_relaxed(&labels[columns[entry]]); }
    SP_DEVICE void visit(int64_t vertex, int64_t /*entry*/, int64_t other) const
    {
        const int64_t own = load_relaxed(&labels[vertex]);
        if (other >= own || other >= load_relaxed(&labels[own])) return;
        atomic_min(&labels[own], other);
        if (!load_relaxed(has_joined)) store_relaxed(has_joined, int32_t{1});
    }
};

// Each step is stored, so that the others on a long chain take ever longer ones.
struct FindRoot {
    int64_t *labels;

    SP_DEVICE void operator()(int64_t vertex) const
    {
        for (int64_t label = load_relaxed(&labels[vertex]);;) {
            const int64_t next = load_relaxed(&labels[label]);
            if (next == label) return;
            label = next;
            store_relaxed(&labels[vertex], label);
        }
    }
};

} // namespace

rocsparse_status sp_label_components(sp_call *call, const sp_matrix *graph, int64_t *labels)
{
    sp_tiles tiles;
    auto *on_device = scratch_for<int32_t>(call, 1);
    if (!on_device) return rocsparse_status_memory_error;
    TRY(sp_find_tiles(call, graph, &tiles));
    TRY(sp_fill_identity(call, graph->rows, sp_int64s(labels)));
    while (true) {
        int32_t has_joined = 0;
        TRY_HIP(call, hipMemsetAsync(on_device, 0, sizeof *on_device, call->stream));
        TRY(visit_entries(call, tiles, JoinTrees{sp_col_indices(graph), labels, on_device}));
        TRY(sp_read_back(call, &has_joined, on_device, sizeof has_joined));
        if (!has_joined) return rocsparse_status_success;
        TRY(for_each(call, graph->rows, FindRoot{labels}));
    }
}
