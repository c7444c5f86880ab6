// A sparse matrix times a dense one, with a group for each row and panel.
#include "multiply/mm_operands.hpp"

using namespace sp;

#ifndef XW
#define XW 4
#endif
namespace {

template <class Operands>
struct MultiplyRows : Kernel<> {
    using Entry = typename Operands::Entry;
    static constexpr int rows_per_block = threads / 32;
    static constexpr int resident_blocks = sizeof(typename Operands::Sum) > 4 ? 2 : XW;

    Operands operands;
    int64_t blocks_per_pass;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/)
    {
        const Team team;
        const int64_t pass = block.index / blocks_per_pass;
        const int64_t first = (block.index - pass * blocks_per_pass) * rows_per_block;
        const int64_t end = smaller(operands.A.rows, first + rows_per_block);
        operands.prepare(team, pass);
        for (int64_t row = first + team.group.index; row < end; row += block.groups) {
            multiply(team, row);
        }
    }

    SP_DEVICE void multiply(const Team &team, int64_t row) const
    {
        const Group<> group = team.group;
        const Span span = operands.A.span(row);
        const int64_t length = operands.A.length(span);
        const auto entry_at = [&](int64_t i) {
            if (i >= length) return Entry{};
            const Place place = operands.A.in_row(row, span, i);
            const Entry entry = operands.entry(place.column, place.position);
            return operands.A.holds(place) ? entry : Entry{};
        };
        typename Operands::Sums sums{};
        Entry next = entry_at(group.rank);
        for (int64_t done = 0; done < length; done += group.size) {
            const Entry entry = next;
            next = entry_at(done + group.size + group.rank);
            operands.add_terms(team, entry, sums, [](int /*i*/) {});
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
        const int64_t blocks = sp_divide_up(operands.A.rows, Work::rows_per_block);
        return launch(call, blocks * operands.passes(), Work{{}, operands, blocks});
    });
}
