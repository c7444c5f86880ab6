// The tier of a product whose teams are about as wide as a run, and take one run after another.
// It counts all rows but the longest. It writes only short ones, where one walk for both columns
// and values repays a lookup in a hash table.
#include "parallel/dispatch.hpp"
#include "spgemm/run_table.hpp"
#include "spgemm/tuning.hpp"

using namespace sp;
using namespace sp::spgemm;

namespace {

template <class Index, class Values, class OwnRoom>
struct RunKernel : Kernel<tuning::by_runs::threads> {
    using Room = OwnRoom;
    using Table = RunTable<Index, Values, Room>;

    struct Shared {
        Room rooms[Block::groups];
    };

    RowTiers tiers;
    Terms<Index, Values> terms;
    int64_t blocks;

    // Calls visit(row) for each row of the lane's team, and with `none` while only its neighbours
    // have one.
    template <class Visit>
    SP_DEVICE void for_rows(Block block, Visit visit) const
    {
        const Group<> group;
        const int64_t count = tiers.counters[SP_RUN_TIER];
        const int teams = group.size / tiers.run_team_size;
        const int own = group.rank / tiers.run_team_size;
        for (int64_t first = (block.index * block.groups + group.index) * teams; first < count;
             first += blocks * block.groups * teams) {
            begin_round();
            visit(first + own < count ? tiers.lists[tiers.place(SP_RUN_TIER, first + own)]
                                      : RowTiers::none);
        }
    }

    static SP_DEVICE RowSpan span_of(const RowSpans &rows, int64_t row)
    {
        return row == RowTiers::none ? RowSpan{0, 0} : rows[row];
    }
};

template <class Index>
using Counting =
    RunKernel<Index, NoValues, RunRoom<Index, NoValue, tuning::by_runs::counted_per_lane, false>>;

// A row that outgrows its team's table is counted again by the whole group, and then by a block.
template <class Index>
struct CountByRuns : Counting<Index> {
    using Base = Counting<Index>;
    using Base::span_of;
    using Base::terms;
    using Base::tiers;
    static constexpr int resident_blocks =
        tuning::by_runs::resident_counting_lanes<sizeof(Index)> / Base::threads;

    SP_DEVICE void operator()(typename Base::Block block, typename Base::Shared &shared) const
    {
        const Group<> group;
        Base::for_rows(block, [&](int64_t own) {
            int size = tiers.run_team_size;
            int64_t row = own;
            uint32_t waiting = 0; // the first lanes of teams whose rows want the whole group
            while (true) {
                begin_round();
                const RunTeam team(size);
                const bool fails = !count(team, shared.rooms[group.index], row) && team.rank == 0;
                if (size < group.size) {
                    waiting = group.ballot(fails);
                } else if (fails) {
                    tiers.append(SP_BLOCK_TIER, row);
                }
                if (!waiting) return;
                size = group.size;
                row = group.shuffle(own, lowest_bit(waiting));
                waiting &= waiting - 1;
            }
        });
    }

    // Returns false if the table is too small.
    SP_DEVICE bool count(const RunTeam &team, typename Base::Room &room, int64_t row) const
    {
        typename Base::Table table{team, room, terms, span_of(terms.A.rows, row),
                                   span_of(terms.D.rows, row)};
        const int length = table.gather();
        if (team.rank == 0 && row != RowTiers::none) tiers.counts.set(row, length);
        team.group.sync();
        return !table.is_full;
    }
};

template <class Index, class Values>
using Filling =
    RunKernel<Index, Values,
              RunRoom<Index, typename Values::Value, tuning::by_runs::written_per_lane, true>>;

// Writes C's columns, and its values unless there are none.
template <class Index, class Values>
struct FillByRuns : Filling<Index, Values> {
    using Base = Filling<Index, Values>;
    using Base::span_of;
    using Base::terms;
    using Base::tiers;
    using Value = typename Values::Value;
    static constexpr int resident_blocks =
        tuning::by_runs::resident_lanes<sizeof(Value) + sizeof(Index)> / Base::threads;

    CsrPattern<Index> C;
    Value *values;

    SP_DEVICE void operator()(typename Base::Block block, typename Base::Shared &shared)
    {
        const RunTeam team(tiers.run_team_size);
        bool reads_product = false;
        bool reads_D = false;
        if constexpr (Base::Room::has_values) {
            reads_product = terms.A.rows.exists && terms.values.alpha.fetch() != Value(0);
            reads_D = terms.D.rows.exists && terms.values.beta.fetch() != Value(0);
        }
        Base::for_rows(block, [&](int64_t row) {
            const RowSpan result = span_of(C.rows, row);
            typename Base::Table table{team,
                                       shared.rooms[team.group.index],
                                       terms,
                                       span_of(terms.A.rows, row),
                                       span_of(terms.D.rows, row),
                                       reads_product,
                                       reads_D};
            const bool fits = table.gather() == result.length;
            if (!fits) tiers.alarm.raise();
            const int length = fits ? static_cast<int>(result.length) : 0;
            table.sort(length);
            for (int i = team.rank; i < length; i += team.size) {
                const auto column = table.sorted_column(i);
                C.set_column(result.begin + i, static_cast<Index>(column));
                if constexpr (Base::Room::has_values)
                    values[result.begin + i] = table.sum_of(column);
            }
            team.group.sync();
        });
    }
};

template <class Index, class Values>
rocsparse_status go_by_runs(sp_call *call, const sp_product &P, const sp_product_pass &pass,
                            const Values &values)
{
    if constexpr (has_lanes) {
        const RowTiers tiers(call, P, pass);
        const int64_t blocks =
            tiers.blocks_for_teams(tuning::by_runs::threads / tiers.run_team_size);
        if constexpr (std::is_same_v<Values, NoValues>) {
            if (pass.counts.data)
                return launch(call, blocks, CountByRuns<Index>{{{}, tiers, {call, P}, blocks}});
        }
        auto *results = static_cast<typename Values::Value *>(P.C.values);
        return launch(call, blocks,
                      FillByRuns<Index, Values>{
                          {{}, tiers, {call, P, values}, blocks}, {P.C, true}, results});
    } else {
        return rocsparse_status_success;
    }
}

} // namespace

rocsparse_status sp_take_rows_by_runs(sp_call *call, const sp_product *P,
                                      const sp_product_pass *pass)
{
    return with_index_type(P->C.index_type, [&](auto index) {
        using Index = decltype(index);
        if (!pass->writes_values) return go_by_runs<Index>(call, *P, *pass, NoValues{});
        return with_floating_type(P->C.value_type, [&](auto value) {
            return go_by_runs<Index>(call, *P, *pass, TermValues<decltype(value)>(*P));
        });
    });
}
