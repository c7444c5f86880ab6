// Who works on which row of a product: a lane, a team, or a whole block. The first tier looks at
// every row; the others read lists, whose lengths stay on the device. A CPU has no tiers (cpu/).
#pragma once

#include "parallel/alarm.hpp"
#include "parallel/row_spans.hpp"
#include "spgemm/product.h"
#include "spgemm/tuning.hpp"

namespace sp::spgemm {

// It has the operations of a Block that a walk or a set needs.
template <int Tier>
struct Team {
    static constexpr int size = tuning::tiers::team_size<Tier>;
    static constexpr int capacity = tuning::tiers::capacity<Tier>;
    static constexpr int threads = tuning::tiers::threads<Tier>;
    static constexpr int per_block = threads / size;

    // A group's teams keep in step, since votes and shuffles are cheapest for a whole group.
    Group<> group;
    int rank = Group<size>().rank;
    int index = Group<size>().index;

    SP_DEVICE void sync() const { group.sync(); }

    // Bit i is the vote of rank i.
    SP_DEVICE uint32_t ballot(bool vote) const
    {
        return group.ballot(vote) >> (group.rank - rank) & ~0U >> (32 - size);
    }

    template <class T>
    SP_DEVICE T exclusive_sum(T value) const
    {
        const T before = group.inclusive_sum(value) - value;
        sync();
        return size == group.size ? before : before - group.shuffle(before, group.rank - rank);
    }
};

struct RowTiers {
    static constexpr int none = -1;
    static constexpr int most_merged_runs = tuning::tiers::most_merged_runs;

    // The counters are the lengths of the lists, by tier, two tickets for the blocks, and the
    // length of the list of scattered rows.
    static constexpr int pattern_ticket = 0;
    static constexpr int values_ticket = SP_BLOCK_TIER + 1;
    static constexpr int scattered = SP_BLOCK_TIER + 2;

    int64_t rows, cols;
    RowSpans A, D, C;
    Indices counts, wanted, lists;
    int64_t *counters;
    Alarm alarm;
    bool may_merge;     // a merge counts in 32 bits, and may fail after it has written
    int longest_merged; // in terms for a count, and else in columns
    int run_team_size, longest_by_runs;
    int64_t most_team_blocks;

    RowTiers(const sp_call *call, const sp_product &P, const sp_product_pass &pass)
        : rows(P.C.rows), cols(P.C.cols), A(P.A, sp_multiplies(&P)), D(P.D, P.D.nnz > 0),
          C(P.C, !pass.counts.data), counts(pass.counts), wanted(pass.wanted), lists(pass.lists),
          counters(pass.counters), alarm(call),
          may_merge(larger(P.B.nnz, P.D.nnz) < INT32_MAX && !sp_is_in_place(&P)),
          longest_merged(choose_longest_merged(call, P, pass)),
          run_team_size(choose_run_team_size(call, P)),
          longest_by_runs(
              pass.writes_columns
                  ? smaller(run_team_size * tuning::by_runs::written_per_lane, +Team<1>::capacity)
                  : -1),
          most_team_blocks(choose_most_team_blocks(call, P))
    {
    }

    // A row whose offsets are broken has none, so no tier need check those of A, D and C again.
    SP_DEVICE int tier_of(int64_t row) const
    {
        const RowSpan of_A = A[row];
        const RowSpan of_D = D[row];
        const RowSpan result = C[row];
        if (!A.holds(of_A) || !D.holds(of_D) || !C.holds(result)) {
            alarm.raise();
            if (counts.data) counts.set(row, 0);
            return none;
        }
        const int64_t factors = of_A.length;
        const int64_t length = C.exists ? result.length : of_D.length; // a count knows no more
        if (C.exists && (length | factors | of_D.length) == 0) return none;
        if (wanted.data && wanted[row] != length) return none;
        if (may_merge && factors <= most_merged_runs && length <= longest_merged) return 0;
        if (larger(length, factors / 2) > Team<2>::capacity) return SP_BLOCK_TIER;
        if (!C.exists || length <= longest_by_runs) return SP_RUN_TIER;
        return larger(length, factors) <= Team<1>::capacity ? 1 : 2;
    }

    // Two lists grow towards each other in each half, and no row is in both. That of the scattered
    // rows takes the place of one that is used up by then.
    SP_DEVICE int64_t place(int tier, int64_t position) const
    {
        if (tier == SP_RUN_TIER || tier == scattered) return rows - 1 - position;
        if (tier == SP_BLOCK_TIER) return 2 * rows - 1 - position;
        return (tier - 1) * rows + position;
    }

    SP_DEVICE void append(int tier, int64_t row) const
    {
        lists.set(place(tier, atomic_add(&counters[tier], int64_t{1})), row);
    }

    // The same for a whole group, each of whose lanes has a row of any tier.
    SP_DEVICE void append_together(int own, int64_t row) const
    {
        const Group<> group;
        for (int tier = 1; tier <= SP_BLOCK_TIER; ++tier) {
            const uint32_t members = group.ballot(own == tier);
            if (!members) continue;
            const int64_t count = count_bits(members);
            const int64_t first =
                group.shuffle(group.rank == 0 ? atomic_add(&counters[tier], count) : 0, 0);
            if (own == tier) lists.set(place(tier, first + group.count_before(members)), row);
        }
    }

    // Calls visit(row) for each row of the team, and with `none` while only its neighbours have
    // one.
    template <int Tier, class Visit>
    SP_DEVICE void for_team_rows(const Team<Tier> &team, int64_t block, int64_t blocks,
                                 Visit visit) const
    {
        const int64_t count = counters[Tier];
        for (int64_t first = block * team.per_block; first < count;
             first += blocks * team.per_block) {
            const int64_t position = first + team.index;
            visit(position < count ? lists[place(Tier, position)] : none);
            team.sync();
        }
    }

    int64_t blocks_for_teams(int teams_per_block) const
    {
        return smaller(sp_divide_up(rows, teams_per_block), most_team_blocks);
    }

    template <class Work>
    int64_t blocks_for_long_rows(const sp_call *call) const
    {
        return smaller(rows, blocks_at_once<Work>(call));
    }

    // Calls visit(row) for each row that the block gets.
    template <class Block, class Visit>
    SP_DEVICE void for_long_rows(Block block, int counter, Visit visit) const
    {
        const int64_t count = counters[SP_BLOCK_TIER];
        if (block.index >= count) return;
        block.for_tickets(&counters[counter], count,
                          [&](int64_t ticket) { visit(lists[place(SP_BLOCK_TIER, ticket)]); });
    }

private:
    static double mean_run(const sp_product &P)
    {
        const sp_matrix &source = sp_multiplies(&P) ? P.B : P.D;
        return static_cast<double>(source.nnz) /
               static_cast<double>(larger<int64_t>(source.rows, 1));
    }

    static int choose_longest_merged(const sp_call *call, const sp_product &P,
                                     const sp_product_pass &pass)
    {
        const bool are_few = P.C.rows < tuning::tiers::many_rows_per_unit * sp_compute_units(call);
        const tuning::tiers::MergeLimits limits =
            are_few ? tuning::tiers::merges_of_few_rows : tuning::tiers::merges_of_many_rows;
        if (pass.counts.data) return limits.counted_terms;
        return pass.writes_values ? limits.values : limits.columns;
    }

    // About as long as a run, and longer while the rows are too few to fill the device.
    static int choose_run_team_size(const sp_call *call, const sp_product &P)
    {
        const int64_t lanes = tuning::by_runs::wanted_lanes_per_unit * sp_compute_units(call);
        int size = tuning::by_runs::least_team_size;
        while (size < SP_GROUP_LANES && (size < tuning::by_runs::least_share_of_run * mean_run(P) ||
                                         size * P.C.rows < lanes)) {
            size *= 2;
        }
        return size;
    }

    // More blocks even out the work, but take time to start even if their list is empty.
    static int64_t choose_most_team_blocks(const sp_call *call, const sp_product &P)
    {
        const int64_t units = sp_compute_units(call);
        const double terms =
            mean_run(P) * static_cast<double>(sp_multiplies(&P) ? P.A.nnz : P.D.rows);
        const auto rows = static_cast<double>(P.C.rows);
        const bool mostly_merges = static_cast<double>(P.A.nnz) <= most_merged_runs * rows &&
                                   terms <= tuning::tiers::usually_merged_terms * rows;
        const double wanted =
            mostly_merges ? 0 : terms / static_cast<double>(tuning::tiers::terms_per_block * units);
        const double bounded =
            smaller<double>(larger<double>(wanted, tuning::tiers::least_blocks_per_unit),
                            tuning::tiers::most_blocks_per_unit);
        return static_cast<int64_t>(bounded) * units - 1; // an odd stride
    }
};

// Launches make(tier, blocks) for tiers 1 and 2, in order. The tier is a constant.
template <int Tier = 1, class Make>
rocsparse_status launch_teams([[maybe_unused]] sp_call *call, const RowTiers &tiers,
                              const Make &make)
{
    if constexpr (Tier < SP_RUN_TIER) {
        const int64_t blocks = tiers.blocks_for_teams(Team<Tier>::per_block);
        TRY(launch(call, blocks, make(std::integral_constant<int, Tier>{}, blocks)));
        return launch_teams<Tier + 1>(call, tiers, make);
    }
    return rocsparse_status_success;
}

} // namespace sp::spgemm
