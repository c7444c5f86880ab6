// The values of a product whose columns are known. Each term looks up its column in C's sorted row,
// and one that is not there is dropped.
#include "combine/product_terms.hpp"
#include "parallel/dispatch.hpp"

#include <limits>

using namespace sp;
using namespace sp::combine;

namespace {

template <class T, class Index>
struct ValuesJob {
    Terms<Index, TermValues<T>> terms;
    Pattern<Index> C;
    T *values;

    ValuesJob(const sp_product &P) : terms(P, P), C(P.C, true), values(static_cast<T *>(P.C.values))
    {
    }

    // Sets values to zero, before terms are added to them where they lie. If D is C, its term goes
    // in here, and the walk must leave it out.
    template <class Block>
    SP_DEVICE void reset(Block block, int64_t begin, int64_t count, bool keeps_D) const
    {
        for (int64_t i = begin + block.rank; i < begin + count; i += block.size) {
            values[i] = keeps_D ? terms.values.of_D(i) : T(0);
        }
    }

    // Whether D is C. If so, later walks leave it out.
    SP_DEVICE bool detach_D()
    {
        const bool is_C = terms.D.rows.exists && terms.values.D == values;
        if (is_C) terms.D.rows.exists = false;
        return is_C;
    }

    // A row has one block, so a lone lane needs no atomics.
    SP_DEVICE void add(int64_t position, T term) const
    {
        if constexpr (has_lanes) {
            atomic_add(&values[position], term);
        } else {
            values[position] += term;
        }
    }
};

// Sums in shared memory, in a fixed order.
template <class T, class Index, int Tier>
struct TeamValues : Kernel<Team<Tier>::threads> {
    using Lanes = Team<Tier>;
    static constexpr int room = Lanes::capacity + Lanes::size % 32; // padded apart in the banks
    static constexpr int resident_blocks = (sizeof(T) > 8 ? 512 : 896) / Lanes::threads;
    static constexpr int hints_per_lane = Tier == 2 ? 4 : 0;
    static constexpr Index beyond = std::numeric_limits<Index>::max();

    struct Shared {
        TeamRuns<T, Lanes::threads> runs;
        T sums[Lanes::per_block][room];
        Index columns[Lanes::per_block][room];
        uint16_t hints[larger(hints_per_lane, 1)][Lanes::threads];
    };

    ValuesJob<T, Index> job;
    RowTiers tiers;
    int64_t blocks;

    SP_DEVICE void operator()(Block<Lanes::threads> block, Shared &shared)
    {
        const Lanes team;
        T *sums = shared.sums[team.index];
        Index *columns = shared.columns[team.index];
        job.terms.fetch_scalars();
        for (auto &hints : shared.hints) {
            hints[block.rank] = 0;
        }
        tiers.for_team_rows(team, block.index, blocks, [&](int64_t row) {
            const Span result = row == RowTiers::none ? Span{0, 0} : job.C.rows[row];
            const auto length = static_cast<int>(result.length);
            SP_UNROLL
            for (int first = 0; first < team.capacity; first += team.size) {
                const int i = first + team.rank;
                columns[i] = i < length ? job.C.column(result.begin + i) : beyond;
                sums[i] = T(0);
            }
            team.group.sync();
            job.terms.walk(team, shared.runs, row, [&](Index column, T term, int step) {
                const int found = find(columns, column,
                                       shared.hints[step % larger(hints_per_lane, 1)][block.rank]);
                // Atomic only for the sake of a row of B that repeats a column.
                if (found >= 0) shared_add(&sums[found], term);
            });
            for (int i = team.rank; i < length; i += team.size) {
                job.values[result.begin + i] = sums[i];
            }
        });
    }

    // The column's place, or -1. Where several unknowns share a node, neighbouring runs have the
    // same columns: so a long search first tries where the lane ended in the last run.
    static SP_DEVICE int find(const Index *columns, Index column, uint16_t &hint)
    {
        if (hints_per_lane > 0 && columns[hint] == column) return hint;
        const Index *found = columns;
        SP_UNROLL
        for (int half = Lanes::capacity / 2; half > 0; half /= 2) {
            if (found[half] <= column) found += half;
        }
        const auto place = static_cast<int>(found - columns);
        if (hints_per_lane > 0) hint = static_cast<uint16_t>(place);
        return *found == column ? place : -1;
    }
};

// Sums in C itself, so any length fits. A bitmap of the row's columns finds an entry in one step;
// a row too wide or too thin for one is searched.
template <class T, class Index>
struct LongRowValues : Kernel<512> {
    static constexpr int most_words = 4096;
    static constexpr int resident_blocks = 2;

    struct alignas(8) Word {
        uint32_t marks;
        int before; // the entries in earlier words
    };
    struct Shared {
        BlockRuns<T> runs;
        Word words[most_words];
    };

    ValuesJob<T, Index> job;
    RowTiers tiers;

    SP_DEVICE void operator()(Block block, Shared &shared)
    {
        job.terms.fetch_scalars();
        const bool keeps_D = job.detach_D();
        tiers.for_long_rows(block, RowTiers::values_ticket, [&](int64_t row) {
            const Span result = job.C.rows[row];
            const Index first = job.C.column(result.begin);
            const int64_t last = job.C.column(result.begin + result.length - 1);
            const int64_t words = (last - first) / 32 + 1;
            const bool has_bitmap = words <= smaller<int64_t>(most_words, 16 * result.length);
            job.reset(block, result.begin, result.length, keeps_D);
            if (has_bitmap) mark(block, shared.words, words, result);
            block.sync();
            job.terms.walk(block, shared.runs, row, [&](Index column, T term) {
                if (column < first || column > last) return;
                if (has_bitmap) {
                    const Word word = shared.words[(column - first) >> 5];
                    const uint32_t bit = 1U << ((column - first) & 31);
                    const int position = word.before + count_bits(word.marks & (bit - 1));
                    if (word.marks & bit) job.add(result.begin + position, term);
                } else if (const int64_t entry = job.C.find(result, column); entry >= 0) {
                    job.add(entry, term);
                }
            });
        });
    }

    SP_DEVICE void mark(Block block, Word *words, int64_t count, Span result) const
    {
        for (int word = block.rank; word < count; word += block.size) {
            words[word] = {0, 0};
        }
        block.sync();
        const Index first = job.C.column(result.begin);
        for (int i = block.rank; i < result.length; i += block.size) {
            const Index bit = job.C.column(result.begin + i) - first;
            if (!is_inside(bit >> 5, count)) continue;
            Word &word = words[bit >> 5];
            shared_or(&word.marks, 1U << (bit & 31));
            if (i == 0 || (job.C.column(result.begin + i - 1) - first) >> 5 != bit >> 5)
                word.before = i;
        }
    }
};

// BSR: lanes share out the elements of a run's blocks, and sum in C itself, in a fixed order.
template <class T, class Index>
struct BlockValues : Kernel<64> {
    ValuesJob<T, Index> job;
    int64_t side;
    bool is_row_major;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/)
    {
        const int64_t area = side * side;
        const Span result = job.C.rows[block.index];
        if (result.length <= 0) return;
        job.terms.fetch_scalars();
        job.reset(block, result.begin * area, result.length * area, job.detach_D());

        const auto &terms = job.terms;
        add_run(block, result, terms.D, terms.D.rows[block.index],
                [&](int64_t entry, int64_t i) { return terms.values.of_D(entry * area + i); });
        const Span factors = terms.A.rows[block.index];
        for (int64_t factor = factors.begin; factor < factors.begin + factors.length; ++factor) {
            const T *a = terms.values.A + factor * area;
            add_run(block, result, terms.B, terms.B.rows[terms.A.column(factor)],
                    [&](int64_t entry, int64_t i) {
                        // Column-major blocks are row-major transposes, and (a b)' = b' a'.
                        const T *b = terms.values.B + entry * area;
                        return terms.values.alpha.value *
                               (is_row_major ? element(a, b, i) : element(b, a, i));
                    });
        }
    }

    // Element i of the product of two row-major blocks.
    SP_DEVICE T element(const T *left, const T *right, int64_t i) const
    {
        const int64_t column = i % side;
        T sum(0);
        for (int64_t k = 0; k < side; ++k) {
            sum += left[i - column + k] * right[k * side + column];
        }
        return sum;
    }

    template <class Term>
    SP_DEVICE void add_run(Block block, Span result, const Pattern<Index> &source, Span run,
                           Term term) const
    {
        const int64_t area = side * side;
        const auto lanes = static_cast<int>(smaller<int64_t>(area, block.size)); // for one entry
        const int entries = block.size / lanes;
        block.sync();
        if (block.rank >= entries * lanes) return;
        for (int64_t entry = run.begin + block.rank / lanes; entry < run.begin + run.length;
             entry += entries) {
            const int64_t target = job.C.find(result, source.column(entry));
            for (int64_t i = block.rank % lanes; i < area && target >= 0; i += lanes) {
                job.add(target * area + i, term(entry, i));
            }
        }
    }
};

} // namespace

rocsparse_status sp_fill_product_values(sp_call *call, const sp_product *P,
                                        const sp_row_tiers *tiers)
{
    const RowTiers rows(*P, *tiers);
    return with_floating_and_index_type(
        P->C.value_type, P->C.index_type, [&](auto value, auto index) {
            using T = decltype(value);
            using Index = decltype(index);
            const ValuesJob<T, Index> job(*P);
            TRY(launch_teams(call, rows, [&](auto tier, int64_t blocks) {
                return TeamValues<T, Index, decltype(tier)::value>{{}, job, rows, blocks};
            }));
            return launch(call, rows.blocks_for_long_rows(),
                          LongRowValues<T, Index>{{}, job, rows});
        });
}

rocsparse_status sp_fill_product_blocks(sp_call *call, const sp_product *P)
{
    const sp_matrix &C = P->C;
    return with_floating_and_index_type(C.value_type, C.index_type, [&](auto value, auto index) {
        return launch(call, C.rows,
                      BlockValues<decltype(value), decltype(index)>{
                          {}, *P, C.block_rows, C.block_order == rocsparse_direction_row});
    });
}
