// One thread searches alone, and so needs no claims.
#include "parallel/cpu/whole_rows.hpp"
#include "reorder/graph.h"
#include "reorder/tuning.hpp"

using namespace sp;

namespace {

// The queue tells early which offsets will be needed, and those tell which rows.
template <class Offset, class Index>
void search(const Offset *offsets, const Index *neighbours, Indices queue, int64_t roots,
            int64_t *parents)
{
    constexpr int lead = tuning::breadth_first::cpu_lead;
    for (int64_t place = 0, end = roots; place < end; ++place) {
        const auto ahead = [&](int64_t places) { return queue[smaller(place + places, end - 1)]; };
        fetch_early(offsets, ahead(2 * lead));
        fetch_early(neighbours, offsets[ahead(lead)]);
        const int64_t vertex = queue[place];
        const int64_t last = offsets[vertex + 1];
        for (int64_t entry = offsets[vertex]; entry < last; ++entry) {
            const int64_t neighbour = neighbours[entry];
            if (parents[neighbour] != SP_UNMET) continue;
            parents[neighbour] = place;
            queue.set(end++, neighbour);
        }
    }
}

} // namespace

rocsparse_status sp_search_on_cpu(sp_call *call, const sp_search_tree *tree)
{
    return for_parts(call, 1, 1, 1, [own = *tree](int, int64_t, int64_t) {
        with_stored(sp_offsets(&own.graph), [&](const auto *offsets) {
            with_stored(sp_col_indices(&own.graph), [&](const auto *neighbours) {
                search(offsets, neighbours, own.queue, own.roots, own.parents);
            });
        });
    });
}
