// A sparse matrix times a dense one, with a group for each row and panel.
#include "parallel/bundle.hpp"
#include "spmm/mm_operands.hpp"
#include "spmm/tuning.hpp"

using namespace sp;

namespace {

template <class Operands>
struct MultiplyRows : Kernel<> {
    using Entry = typename Operands::Entry;
    static constexpr int resident_blocks =
        tuning::mm_rows::resident_blocks<sizeof(typename Operands::Sum)>;
    using Shared = typename Operands::template Board<Block::size>;

    Operands operands;
    int64_t blocks_per_pass;

    SP_DEVICE void operator()(Block block, Shared &shared)
    {
        const Team team;
        const int64_t pass = block.index / blocks_per_pass;
        const int64_t row =
            (block.index - pass * blocks_per_pass) * block.groups + team.group.index;
        if (row >= operands.A.rows) return;
        operands.prepare(team, pass);

        const Group<> group = team.group;
        const Span span = operands.A.span(row);
        const uint32_t length = operands.A.length(span);
        const auto entry_at = [&](uint32_t i) {
            i = smaller(i, length - 1);
            if (!operands.A.has_blocks) return operands.entry(span.first + i * span.step);
            const Place place = operands.A.in_blocks(row, span, i);
            return Entry{static_cast<uint32_t>(place.column + operands.A.col_indices.base),
                         operands.value(place.position)};
        };
        auto sums = Operands::Sums::first(span.is_broken);
        Entry next = length > 0 ? entry_at(group.rank) : Entry{};
        for (uint32_t done = 0; done < length; done += group.size) {
            const Entry entry = next;
            next = entry_at(done + group.size + group.rank);
            operands.add_terms(team, shared, entry, done + group.rank < length, sums,
                               [](int /*i*/) {});
        }
        for (int distance = team_size; distance < group.size; distance *= 2) {
            sums += group.shuffle(sums, group.rank ^ distance);
        }
        if (group.rank < team_size) operands.finish(row, sums);
    }
};

} // namespace

rocsparse_status sp_mm_by_rows(sp_call *call, const sp_mm *product)
{
    return with_operands(*product, [&](auto operands) {
        using Work = MultiplyRows<decltype(operands)>;
        const int64_t blocks = sp_divide_up(operands.A.rows, Work::Block::groups);
        return launch_light(call, blocks * operands.passes(), Work{{}, operands, blocks});
    });
}
