#include "combine/product_tiers.hpp"

#include "core/scratch.h"

using namespace sp;
using namespace sp::combine;

namespace {

struct ListRows : Kernel<> {
    RowTiers tiers;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/) const
    {
        const Group<> group;
        const int64_t row = block.index * block.size + block.rank;
        const int own = row < tiers.rows ? tiers.tier_of(row) : RowTiers::none;
        for (int tier = 1; tier <= SP_BLOCK_TIER; ++tier) {
            const uint32_t members = group.ballot(own == tier);
            if (!members) continue;
            const int64_t count = count_bits(members);
            const int64_t first =
                group.shuffle(group.rank == 0 ? atomic_add(&tiers.counters[tier], count) : 0, 0);
            if (own != tier) continue;
            tiers.lists.set(tiers.place(tier, first + group.count_before(members)), row);
        }
    }
};

} // namespace

rocsparse_status sp_list_rows(sp_call *call, const sp_product *P, sp_row_tiers *tiers)
{
    if (!has_lanes) return rocsparse_status_success;
    constexpr size_t counter_bytes = SP_TIER_COUNTERS * sizeof(int64_t);
    if (!tiers->counters) {
        const rocsparse_indextype type = P->C.index_type;
        tiers->lists = sp_indices_of(sp_scratch(call, P->C.rows, 2 * sp_index_size(type)), type, 0);
        tiers->counters = static_cast<int64_t *>(sp_scratch(call, 1, counter_bytes));
        if (!tiers->lists.data || !tiers->counters) return rocsparse_status_memory_error;
    }
    TRY_HIP(call, hipMemsetAsync(tiers->counters, 0, counter_bytes, call->stream));
    return launch(call, sp_divide_up(P->C.rows, ListRows::threads), ListRows{{}, {*P, *tiers}});
}
