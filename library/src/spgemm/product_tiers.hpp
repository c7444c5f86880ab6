// Who works on which row of a product: a lane, a team, or a whole block. The first tier looks at
// every row; the others read lists, whose lengths stay on the device. Without lanes there are no
// lists, and one tier takes every row.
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
    float mean_length_B;
    Indices counts, wanted, lists;
    int64_t *counters;
    Alarm alarm;
    bool may_merge;     // a merge counts in 32 bits, and may fail after it has written
    int longest_merged; // with values, a longer merge outgrows the cache
    int64_t dense_rows; // as wide as C, that a CPU can afford for an operand of this size

    RowTiers(const sp_call *call, const sp_product &P, const sp_product_pass &pass)
        : rows(P.C.rows), cols(P.C.cols), A(P.A, sp_multiplies(&P)), D(P.D, P.D.nnz > 0),
          C(P.C, !pass.counts.data),
          mean_length_B(A.exists ? static_cast<float>(P.B.nnz) / static_cast<float>(P.B.rows) : 0),
          counts(pass.counts), wanted(pass.wanted), lists(pass.lists), counters(pass.counters),
          alarm(call), may_merge(larger(P.B.nnz, P.D.nnz) < INT32_MAX && !sp_is_in_place(&P)),
          longest_merged(pass.writes_values ? tuning::tiers::longest_merged_values
                                            : Team<1>::capacity),
          dense_rows(A.exists && cols > 0
                         ? (tuning::cpu_product::dense_columns_per_entry * (P.A.nnz + P.B.nnz) +
                            tuning::cpu_product::dense_columns) /
                               cols
                         : 0)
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
        const int64_t length = C.exists ? result.length : guess_length(factors, of_D.length);
        if (C.exists && (length | factors | of_D.length) == 0) return none;
        if (wanted.data && wanted[row] != length) return none;
        if (may_merge && factors <= most_merged_runs && length <= longest_merged) return 0;
        if (larger(length, factors) <= Team<1>::capacity) return 1;
        return larger(length, factors / 2) <= Team<2>::capacity ? 2 : SP_BLOCK_TIER;
    }

    // The first and last lists grow towards each other. They can meet only by rows that the tier
    // between them passes on, and by then the first is used up. So do the second and that of
    // the scattered rows.
    SP_DEVICE int64_t place(int tier, int64_t position) const
    {
        if (tier == SP_BLOCK_TIER) return rows - 1 - position;
        if (tier == scattered) return 2 * rows - 1 - position;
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

    static constexpr int rows_per_lone_lane = tuning::cpu_product::rows_per_lone_lane;

    template <class Work>
    int64_t blocks_for_long_rows(const sp_call *call) const
    {
        if (has_lanes) return smaller(rows, blocks_at_once<Work>(call));
        return dense_rows > 0 ? 0 : sp_divide_up(rows, rows_per_lone_lane);
    }

    // Calls visit(row) for each row that the block gets.
    template <class Block, class Visit>
    SP_DEVICE void for_long_rows(Block block, [[maybe_unused]] int counter, Visit visit) const
    {
        if constexpr (has_lanes) {
            const int64_t count = counters[SP_BLOCK_TIER];
            if (block.index >= count) return;
            block.for_tickets(&counters[counter], count,
                              [&](int64_t ticket) { visit(lists[place(SP_BLOCK_TIER, ticket)]); });
        } else {
            const int64_t end = smaller(rows, (block.index + 1) * rows_per_lone_lane);
            for (int64_t row = block.index * rows_per_lone_lane; row < end; ++row) {
                if (tier_of(row) != none) visit(row);
            }
        }
    }

private:
    // Counting can fill a table further than sorting can, and many terms may share few columns: so
    // a row's terms are discounted, and their number alone never takes it past the teams.
    SP_DEVICE int64_t guess_length(int64_t factors, int64_t length_D) const
    {
        const float terms = static_cast<float>(factors) * mean_length_B;
        const auto columns = static_cast<int64_t>(
            smaller<float>(tuning::tiers::columns_per_term * terms, Team<2>::capacity));
        return smaller(larger(columns, length_D), cols);
    }
};

// Launches make(tier, blocks) for each tier of teams, in order. The tier is a constant.
template <int Tier = 1, class Make>
rocsparse_status launch_teams([[maybe_unused]] sp_call *call, const RowTiers &tiers,
                              const Make &make)
{
    if constexpr (has_lanes && Tier < SP_BLOCK_TIER) {
        const int64_t most =
            tuning::tiers::most_blocks_per_unit * sp_compute_units(call) - 1; // an odd stride
        const int64_t blocks = smaller(sp_divide_up(tiers.rows, Team<Tier>::per_block), most);
        TRY(launch(call, blocks, make(std::integral_constant<int, Tier>{}, blocks)));
        return launch_teams<Tier + 1>(call, tiers, make);
    }
    return rocsparse_status_success;
}

} // namespace sp::spgemm
