// The sorted columns of a product's longer rows, and the lengths of its longest.
#include "parallel/dispatch.hpp"
#include "spgemm/column_set.hpp"
#include "spgemm/product_terms.hpp"
#include "spgemm/run_team.hpp"
#include "spgemm/tuning.hpp"

using namespace sp;
using namespace sp::spgemm;

namespace {

template <class Index>
struct PatternJob {
    RowTiers tiers;
    Terms<Index> terms;
    CsrPattern<Index> C;
};

// Writes the columns.
template <class Index, int Tier>
struct TeamPattern : Kernel<Team<Tier>::threads> {
    using Key = std::make_unsigned_t<Index>;
    using Lanes = Team<Tier>;
    static constexpr int slots = tuning::pattern::slots_per_column * Lanes::capacity;
    static constexpr int bits = bits_to_number(slots);
    static constexpr int resident_blocks = tuning::pattern::resident_team_lanes / Lanes::threads;

    struct Shared {
        Runs<NoValue, Lanes::size> runs[Lanes::per_block];
        Key tables[Lanes::per_block][slots + Lanes::size]; // padded apart in the banks
    };

    PatternJob<Index> job;
    int64_t blocks;

    SP_DEVICE void operator()(Block<Lanes::threads> block, Shared &shared) const
    {
        const Lanes team;
        job.tiers.for_team_rows(team, block.index, blocks, [&](int64_t row) {
            ColumnSet<Key> set{shared.tables[team.index], bits, slots};
            const auto start = job.terms.start(row, team.rank);
            set.clear(team);
            const RowSpan result = row == RowTiers::none ? RowSpan{0, 0} : job.C.rows[row];
            job.terms.walk(team, shared.runs[team.index], start, set);
            write_sorted(team, set, result);
        });
    }

    SP_DEVICE void write_sorted(const Lanes &team, const ColumnSet<Key> &set, RowSpan result) const
    {
        constexpr int keys_per_lane = Lanes::capacity / Lanes::size;
        const auto length = static_cast<int>(result.length);
        team.sync();
        const int count = set.template compact<slots>(team);
        if (team.rank == team.size - 1 && count != length) job.tiers.alarm.raise();

        Key keys[keys_per_lane];
        SP_UNROLL
        for (int i = 0; i < keys_per_lane; ++i) {
            const int slot = i * team.size + team.rank;
            keys[i] = slot < length ? set.slots[slot] : set.vacant;
        }
        RunTeam(team.size).sort(keys);

        // Through shared memory, so that neighbouring lanes write neighbouring columns.
        const auto padded = [](int position) { return position + position / SP_SHARED_BANKS; };
        team.sync();
        SP_UNROLL
        for (int i = 0; i < keys_per_lane; ++i) {
            set.slots[padded(team.rank * keys_per_lane + i)] = keys[i];
        }
        team.sync();
        for (int i = team.rank; i < length; i += team.size) {
            job.C.set_column(result.begin + i, static_cast<Index>(set.slots[padded(i)]));
        }
    }
};

// A long row is marked in a bitmap, one window of columns after another, so any length fits. One
// whose few columns are scattered over a wide matrix is hashed instead. Each window costs a walk,
// so in a very wide matrix a row that needs many is left to product_scattered.hip.
template <class Index, bool Fills>
struct LongRowPattern : Kernel<tuning::pattern::long_row_threads> {
    using Key = std::make_unsigned_t<Index>;
    static constexpr int words = tuning::pattern::bitmap_words;
    static constexpr int slots = words * sizeof(uint32_t) / sizeof(Key);
    static constexpr int resident_blocks = tuning::pattern::resident_long_rows;

    struct Shared {
        Runs<NoValue, Block::size> runs;
        union {
            uint32_t bitmap[words];
            Key table[slots];
        };
    };

    PatternJob<Index> job;
    int most_windows;

    SP_DEVICE void operator()(Block block, Shared &shared) const
    {
        job.tiers.for_long_rows(block, RowTiers::pattern_ticket, [&](int64_t row) {
            const RowSpan result = job.C.rows[row];
            int64_t count = -1;
            if (job.tiers.cols > 32 * words) {
                const int64_t bound = Fills ? result.length : job.terms.count(block, row);
                const bool may_fit = Fills ? bound <= slots / 2
                                           : bound <= tuning::pattern::most_terms_per_slot * slots;
                if (may_fit && job.tiers.cols / tuning::pattern::columns_per_hashed_term > bound)
                    count = hash(block, shared, row, result, bound);
            }
            if (count < 0) count = mark(block, shared, row, result);
            if (block.rank > 0) return;
            if (count < 0) {
                job.tiers.append(RowTiers::scattered, row);
            } else if (!Fills) {
                job.tiers.counts.set(row, count);
            } else if (count != result.length) {
                job.tiers.alarm.raise();
            }
        });
    }

    // Gives the row's length, or -1 if the table is too small.
    SP_DEVICE int64_t hash(Block block, Shared &shared, int64_t row, RowSpan result,
                           int64_t bound) const
    {
        const int bits =
            bits_to_number(smaller<int64_t>(larger<int64_t>(2 * bound, 2 * block.size), slots));
        ColumnSet<Key> set{shared.table, bits, tuning::pattern::long_row_patience};
        set.clear(block);
        job.terms.walk(block, shared.runs, job.terms.start(row, block.rank), set);
        const int count = block.sum(set.gave_up ? 2 * slots : set.added);
        if (count > slots) return -1;
        if constexpr (Fills) {
            sort_in_shared<slots>(block, set, count);
            for (int i = block.rank; i < smaller<int64_t>(count, result.length); i += block.size) {
                job.C.set_column(result.begin + i, static_cast<Index>(set.slots[i]));
            }
        }
        return count;
    }

    // Gives the row's length, or -1 if it needs too many windows.
    SP_DEVICE int64_t mark(Block block, Shared &shared, int64_t row, RowSpan result) const
    {
        const int64_t cols = job.tiers.cols;
        int64_t count = 0;
        int windows = 0;
        for (int64_t first = 0; first < cols;) {
            if (++windows > most_windows) return -1;
            const auto width = static_cast<Index>(smaller<int64_t>(cols - first, 32 * words));
            const auto used = static_cast<int>((width + 31) / 32);
            for (int word = block.rank; word < used; word += block.size) {
                shared.bitmap[word] = 0;
            }
            block.sync();
            auto next = static_cast<Index>(cols); // the first column after the window
            job.terms.walk(block, shared.runs, job.terms.start(row, block.rank),
                           [&](Index column, NoValue /*value*/, int /*left*/) {
                               const Index bit =
                                   larger<Index>(column, -1) - static_cast<Index>(first);
                               if (bit >= width) {
                                   next = smaller(next, column);
                               } else if (bit >= 0) {
                                   shared_or(&shared.bitmap[bit >> 5], 1U << (bit & 31));
                               }
                           });
            block.sync();
            count += read_window(block, shared.bitmap, used, first,
                                 {result.begin + count, result.length - count});
            if (first + width == cols) break;
            first = block.reduce(next, [](Index a, Index b) { return smaller(a, b); });
        }
        return count;
    }

    // Counts the marks, and writes their columns to what is left of the row.
    SP_DEVICE int read_window(Block block, const uint32_t *bitmap, int used, int64_t first,
                              RowSpan left) const
    {
        const Group<> group;
        const int per_group = (used + block.groups - 1) / block.groups;
        const int begin = group.index * per_group;
        const int end = smaller(begin + per_group, used);
        int own = 0;
        for (int word = begin + group.rank; word < end; word += group.size) {
            own += count_bits(bitmap[word]);
        }
        if constexpr (Fills) {
            int position = block.sum_of_earlier_groups(group.sum(own));
            for (int word = begin; word < end; word += group.size) {
                begin_round();
                const uint32_t marks = word + group.rank < end ? bitmap[word + group.rank] : 0;
                position += write_marks(marks, first + 32 * word, left, position);
            }
        }
        return block.sum(own);
    }

    // A group writes the columns of its lanes' words. Each lane finds the word and the bit of its
    // own output, so that the writes are neighbours however the marks are spread.
    SP_DEVICE int write_marks(uint32_t marks, int64_t first, RowSpan left, int position) const
    {
        const Group<> group;
        const int through = group.inclusive_sum(count_bits(marks));
        const int total = group.shuffle(through, group.size - 1);
        for (int done = 0; done < total; done += group.size) {
            const int output = done + group.rank;
            int owner = 0;
            SP_UNROLL
            for (int half = group.size / 2; half > 0; half /= 2) {
                owner += group.shuffle(through, owner + half - 1) <= output ? half : 0;
            }
            const uint32_t word = group.shuffle(marks, owner);
            const int from_top = group.shuffle(through, owner) - output;
            int bit = 0;
            SP_UNROLL
            for (int half = 16; half > 0; half /= 2) {
                bit += count_bits(word >> (bit + half)) >= from_top ? half : 0;
            }
            bit += 32 * owner;
            if (output < total && position + output < left.length) {
                job.C.set_column(left.begin + position + output, static_cast<Index>(first + bit));
            }
        }
        return total;
    }
};

template <class Index, bool Fills>
rocsparse_status find_pattern(sp_call *call, const sp_product &P, const sp_product_pass &pass)
{
    if constexpr (has_lanes) {
        const PatternJob<Index> job{{call, P, pass}, {call, P}, {P.C, Fills}};
        if constexpr (Fills) {
            TRY(launch_teams(call, job.tiers, [&](auto tier, int64_t blocks) {
                return TeamPattern<Index, decltype(tier)::value>{{}, job, blocks};
            }));
        }
        using LongRows = LongRowPattern<Index, Fills>;
        constexpr int64_t window = 32 * tuning::pattern::bitmap_words;
        const bool is_very_wide = P.C.cols > tuning::pattern::very_wide_windows * window;
        const int most_windows = is_very_wide ? tuning::pattern::most_windows : INT32_MAX;
        TRY(launch(call, job.tiers.template blocks_for_long_rows<LongRows>(call),
                   LongRows{{}, job, most_windows}));
        if (is_very_wide) return sp_find_scattered_rows(call, &P, &pass);
    }
    return rocsparse_status_success;
}

} // namespace

rocsparse_status sp_find_product_pattern(sp_call *call, const sp_product *P,
                                         const sp_product_pass *pass)
{
    return with_index_type(P->C.index_type, [&](auto index) {
        return pass->counts.data ? find_pattern<decltype(index), false>(call, *P, *pass)
                                 : find_pattern<decltype(index), true>(call, *P, *pass);
    });
}
