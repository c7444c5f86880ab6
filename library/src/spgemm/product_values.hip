// The values of a product whose columns are known. Each term looks up its column in C's row, by a
// search that counts on its order, and failing that by a scan. One that is not there raises the
// alarm.
#include "core/context.h"
#include "parallel/bundle.hpp"
#include "parallel/dispatch.hpp"
#include "parallel/multiply_add.hpp"
#include "spgemm/product_terms.hpp"
#include "spgemm/tuning.hpp"

using namespace sp;
using namespace sp::spgemm;

namespace {

template <class T, class Index>
struct ValuesJob {
    Terms<Index, TermValues<T>> terms;
    CsrPattern<Index> C;
    T *values;

    ValuesJob(const sp_call *call, const sp_product &P)
        : terms(call, P, P), C(P.C, true), values(static_cast<T *>(P.C.values))
    {
    }

    // The column's place from the row's start, or -1.
    SP_DEVICE int64_t scan(RowSpan row, Index column) const
    {
        if (terms.alarm.is_raised()) return -1;
        SP_NO_UNROLL
        for (int64_t i = 0; i < row.length; ++i) {
            if (C.column(row.begin + i) == column) return i;
        }
        terms.alarm.raise();
        return -1;
    }

    // What terms are added to. If D is C, its term goes in here, and the walk must leave it out.
    SP_DEVICE T first_value(int64_t i, bool keeps_D) const
    {
        return keeps_D ? terms.values.of_D(i) : T(0);
    }

    template <class Block>
    SP_DEVICE void reset(Block block, int64_t begin, int64_t count, bool keeps_D) const
    {
        for (int64_t i = begin + block.rank; i < begin + count; i += block.size) {
            values[i] = first_value(i, keeps_D);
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
    using Key = std::make_unsigned_t<Index>; // a column in C's base
    using Lanes = Team<Tier>;
    // A slot is skipped after each round of the banks, or a search would meet only a few of them.
    static SP_DEVICE constexpr int padded(int entry) { return entry + entry / SP_SHARED_BANKS; }
    static constexpr int room = Lanes::capacity + Lanes::capacity / SP_SHARED_BANKS;
    static constexpr int resident_lanes =
        tuning::values::resident_team_lanes<sizeof(T), sizeof(Index)>;
    static constexpr int resident_blocks = resident_lanes / Lanes::threads;
    static constexpr int per_lane = Lanes::capacity / Lanes::size;
    static constexpr bool has_hints = Tier == 2;
    static constexpr int hint_count = has_hints ? tuning::values::hints : 1;
    static constexpr Key beyond = ~Key{0};

    struct Shared {
        Runs<T, Lanes::size> runs[Lanes::per_block];
        T sums[Lanes::per_block * room];
        Key columns[Lanes::per_block * room];
        uint16_t hints[Lanes::per_block][hint_count];
    };

    ValuesJob<T, Index> job;
    RowTiers tiers;
    int64_t blocks;

    SP_DEVICE void operator()(Block<Lanes::threads> block, Shared &shared)
    {
        const Lanes team;
        const int home = team.index * room;
        job.terms.fetch_scalars();
        for (int i = team.rank; i < hint_count; i += team.size) {
            shared.hints[team.index][i] = static_cast<uint16_t>(home);
        }
        tiers.for_team_rows(team, block.index, blocks, [&](int64_t row) {
            const RowSpan result = row == RowTiers::none ? RowSpan{0, 0} : job.C.rows[row];
            const auto length = static_cast<int>(result.length);
            const int base = job.C.rows.offsets.base;
            const Index *own = job.C.columns + result.begin + team.rank;
            Key loaded[per_lane];
            SP_UNROLL
            for (int i = 0; i < per_lane; ++i) {
                loaded[i] =
                    i * team.size < length - team.rank ? load_once(own + i * team.size) : beyond;
            }
            const auto start = job.terms.start(row, team.rank);
            SP_UNROLL
            for (int i = 0; i < per_lane; ++i) {
                shared.columns[home + padded(i * team.size) + team.rank] = loaded[i];
                shared.sums[home + padded(i * team.size) + team.rank] = T(0);
            }
            team.sync();
            job.terms.walk(
                team, shared.runs[team.index], start, [&](Index column, T term, int left) {
                    uint16_t &hint = shared.hints[team.index][left & (hint_count - 1)];
                    int found = -1;
                    if (column >= 0) {
                        found =
                            find(shared.columns, home, static_cast<Key>(column) + base, hint, [&] {
                                const auto place = static_cast<int>(job.scan(result, column));
                                return place < 0 ? -1 : home + padded(place);
                            });
                    }
                    // All have read their hints before any is written, and a turn has
                    // one run's.
                    if (has_hints) team.sync();
                    add_in_turns(team, column, has_hints && left == 1, [&] {
                        if (found < 0) return;
                        shared.sums[found] += term;
                        if (has_hints) hint = static_cast<uint16_t>(found);
                    });
                });
            T *results = job.values + result.begin + team.rank;
            SP_UNROLL
            for (int i = 0; i < per_lane; ++i) {
                if (i * team.size >= length - team.rank) continue;
                results[i * team.size] = shared.sums[home + padded(i * team.size) + team.rank];
            }
        });
    }

    // The column's slot, or -1. On a mesh a run is often an earlier one, as it was or moved
    // sideways: so a long search first tries where that place in the earlier run led, and then
    // beside it. If the search fails, scan() answers.
    template <class Scan>
    static SP_DEVICE int find(const Key *columns, int home, Key column, int guess, Scan scan)
    {
        if constexpr (has_hints) {
            if (columns[guess] == column) return guess;
            const Key entry =
                guess - home - (guess - home) / (SP_SHARED_BANKS + 1) + (column - columns[guess]);
            const int beside = home + padded(static_cast<int>(entry % Lanes::capacity));
            if (columns[beside] == column) return beside;
        }
        // In bytes, since each step is then a load, a comparison and an addition.
        const auto column_at = [&](int place) {
            return *reinterpret_cast<const Key *>(reinterpret_cast<const char *>(columns) + place);
        };
        constexpr int size = sizeof(Index);
        int place = home * size;
        SP_UNROLL
        for (int half = Lanes::capacity / 2; half > 0; half /= 2) {
            if (column_at(place + padded(half) * size) <= column) place += padded(half) * size;
        }
        return column_at(place) == column ? static_cast<int>(place / unsigned{size}) : scan();
    }
};

// Where a long row of C has each column. A bitmap tells in one step; a row too wide or too thin for
// one is searched, and so is one that does not ascend.
template <class Index>
struct Places {
    struct alignas(8) Word {
        uint32_t marks;
        int before; // the entries in earlier words
    };

    const CsrPattern<Index> &C;
    RowSpan row;
    Word *words;
    Index first = row.length > 0 ? C.column(row.begin) : 0;
    Index last = row.length > 0 ? C.column(row.begin + row.length - 1) : -1;

    SP_DEVICE int word_count(int most_words) const
    {
        if (first < 0 || last < first) return 0;
        const int64_t count = (int64_t{last} - first) / 32 + 1;
        const bool suits = is_inside(
            count, smaller<int64_t>(most_words, tuning::values::most_words_per_entry * row.length));
        return suits ? static_cast<int>(count) : 0;
    }

    // Returns whether this lane's columns ascend, without which the marks are void. Sync next.
    template <class Block>
    SP_DEVICE bool mark(Block block, int count) const
    {
        for (int word = block.rank; word < count; word += block.size) {
            words[word] = {0, 0};
        }
        block.sync();
        constexpr int batch = tuning::values::batch;
        const Index *columns = C.columns + row.begin;
        const auto bit_of = [&](Index stored) {
            return static_cast<Index>(static_cast<std::make_unsigned_t<Index>>(stored) - first -
                                      C.rows.offsets.base);
        };
        const auto length = static_cast<int>(row.length);
        bool ascends = true;
        for (int done = block.rank; done < length; done += batch * block.size) {
            Index own[batch];
            Index earlier[batch];
            SP_UNROLL
            for (int b = 0; b < batch; ++b) {
                const int i = smaller(done + b * block.size, length - 1);
                own[b] = load_once(columns + i);
                earlier[b] = columns[larger(i - 1, 0)];
            }
            SP_UNROLL
            for (int b = 0; b < batch; ++b) {
                const int i = done + b * block.size;
                const Index bit = bit_of(own[b]);
                ascends = ascends && (own[b] > earlier[b] || i == 0 || length == 1);
                if (i >= length || !is_inside(bit >> 5, count)) continue;
                shared_or(&words[bit >> 5].marks, 1U << (bit & 31));
                if (bit_of(earlier[b]) >> 5 != bit >> 5) words[bit >> 5].before = i;
            }
        }
        return ascends;
    }

    // From the row's start, or -1.
    SP_DEVICE Index of(Index column, bool is_marked) const
    {
        if (column < first || column > last) return -1;
        if (!is_marked)
            return static_cast<Index>(larger<int64_t>(C.find(row, column) - row.begin, -1));
        const Word word = words[(column - first) >> 5];
        const uint32_t bit = 1U << ((column - first) & 31);
        return word.marks & bit ? word.before + count_bits(word.marks & (bit - 1)) : -1;
    }
};

// Sums the first entries in the shared memory that the bitmap leaves, and the others in C itself,
// so any length fits. For a fixed order, the groups take turns at adding.
template <class T, class Index, bool IsOrdered>
struct LongRowValues : Kernel<tuning::values::long_row_threads> {
    using Word = typename Places<Index>::Word;
    static constexpr int most_words =
        (SP_BLOCK_SHARED_BYTES - sizeof(Runs<T, Block::size>)) / sizeof(Word);
    static constexpr int most_sums = most_words * sizeof(Word) / sizeof(T);
    static constexpr int resident_blocks = tuning::values::resident_long_rows<sizeof(T)>;

    struct Shared {
        Runs<T, Block::size> runs;
        union {
            Word words[most_words];
            T sums[most_sums];
        };
    };

    ValuesJob<T, Index> job;
    RowTiers tiers;

    SP_DEVICE void operator()(Block block, Shared &shared)
    {
        job.terms.fetch_scalars();
        const bool keeps_D = job.detach_D();
        tiers.for_long_rows(block, RowTiers::values_ticket,
                            [&](int64_t row) { sum_row(block, shared, row, keeps_D); });
    }

    SP_DEVICE void sum_row(Block block, Shared &shared, int64_t row, bool keeps_D) const
    {
        const RowSpan result = job.C.rows[row];
        const auto *columns = reinterpret_cast<const char *>(job.C.columns + result.begin);
        if (block.rank == 0) platform::prefetch(columns, columns + result.length * sizeof(Index));
        const Places<Index> places{job.C, result, shared.words};
        const auto start = job.terms.start(row, block.rank);
        const int words = places.word_count(most_words);

        const int room = (most_words - words) * sizeof(Word) / sizeof(T);
        const auto held = static_cast<int>(smaller<int64_t>(room, result.length));
        T *sums = shared.sums + (most_sums - held);
        for (int i = block.rank; i < held; i += block.size) {
            sums[i] = job.first_value(result.begin + i, keeps_D);
        }
        job.reset(block, result.begin + held, result.length - held, keeps_D);
        const bool ascends = words > 0 && places.mark(block, words);
        const bool is_marked = block.sum(ascends ? 0 : 1) == 0;

        job.terms.walk(block, shared.runs, start, [&](Index column, T term, int /*left*/) {
            Index place = column < 0 ? -1 : places.of(column, is_marked);
            if (place < 0 && column >= 0) place = static_cast<Index>(job.scan(result, column));
            const auto add = [&] {
                if (place >= held) {
                    job.add(result.begin + place, term);
                } else if (place >= 0) {
                    shared_add(&sums[place], term);
                }
            };
            if constexpr (IsOrdered) {
                const Group<> group;
                for (int turn = 0; turn < block.groups; ++turn) {
                    if (turn == group.index) add_in_turns(group, column, false, add);
                    block.sync();
                }
            } else {
                add();
            }
        });
        block.sync();
        for (int i = block.rank; i < held; i += block.size) {
            job.values[result.begin + i] = sums[i];
        }
    }
};

// BSR: lanes share out the elements of a run's blocks, and sum in C itself. The order is fixed
// unless a run repeats a column, and then too if the lanes take one block at a time.
template <class T, class Index>
struct BlockValues : Kernel<tuning::values::block_row_threads> {
    ValuesJob<T, Index> job;
    int64_t side;
    bool is_row_major, is_ordered;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/)
    {
        const int64_t area = side * side;
        const RowSpan result = job.C.rows[block.index];
        if (!job.C.rows.holds(result) || !job.terms.A.rows.holds(job.terms.A.rows[block.index]) ||
            !job.terms.D.rows.holds(job.terms.D.rows[block.index])) {
            return job.terms.alarm.raise();
        }
        job.terms.fetch_scalars();
        job.reset(block, result.begin * area, result.length * area, job.detach_D());

        const auto &terms = job.terms;
        add_run(block, result, terms.D, terms.D.rows[block.index],
                [&](int64_t entry, int64_t i) { return terms.values.of_D(entry * area + i); });
        const RowSpan factors = terms.A.rows[block.index];
        for (int64_t factor = factors.begin; factor < factors.begin + factors.length; ++factor) {
            const T *a = terms.values.A + factor * area;
            add_run(block, result, terms.B, terms.checked(terms.selected_by(factor)),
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
            sum = multiply_add(left[i - column + k], right[k * side + column], sum);
        }
        return sum;
    }

    template <class Term>
    SP_DEVICE void add_run(Block block, RowSpan result, const CsrPattern<Index> &source,
                           RowSpan run, Term term) const
    {
        const int64_t area = side * side;
        const auto lanes = static_cast<int>(smaller<int64_t>(area, block.size)); // for one entry
        const int entries = is_ordered ? 1 : block.size / lanes;
        block.sync();
        if (block.rank >= entries * lanes) return;
        for (int64_t entry = run.begin + block.rank / lanes; entry < run.begin + run.length;
             entry += entries) {
            const Index column = source.column(entry);
            int64_t target = result.length > 0 ? job.C.find(result, column) : -1;
            if (target < 0) {
                const int64_t place = job.scan(result, column);
                target = place < 0 ? -1 : result.begin + place;
            }
            for (int64_t i = block.rank % lanes; i < area && target >= 0; i += lanes) {
                job.add(target * area + i, term(entry, i));
            }
        }
    }
};

template <class T, class Index>
rocsparse_status fill_listed_rows(sp_call *call, const sp_product &P, const sp_product_pass &pass,
                                  const ValuesJob<T, Index> &job)
{
    if constexpr (has_lanes) {
        const RowTiers tiers(call, P, pass);
        TRY(launch_teams(call, tiers, [&](auto tier, int64_t blocks) {
            return TeamValues<T, Index, decltype(tier)::value>{{}, job, tiers, blocks};
        }));
        const int64_t blocks = tiers.blocks_for_long_rows<LongRowValues<T, Index, false>>(call);
        return call->context->is_deterministic
                   ? launch(call, blocks, LongRowValues<T, Index, true>{{}, job, tiers})
                   : launch(call, blocks, LongRowValues<T, Index, false>{{}, job, tiers});
    } else {
        return rocsparse_status_success;
    }
}

} // namespace

rocsparse_status sp_fill_product_values(sp_call *call, const sp_product *P,
                                        const sp_product_pass *pass)
{
    const sp_matrix &C = P->C;
    const bool is_ordered = call->context->is_deterministic;
    return with_floating_and_index_type(C.value_type, C.index_type, [&](auto value, auto index) {
        using T = decltype(value);
        using Index = decltype(index);
        const ValuesJob<T, Index> job(call, *P);
        if (C.block_rows > 1) {
            const bool is_row_major = C.block_order == rocsparse_direction_row;
            return launch_light(
                call, C.rows,
                BlockValues<T, Index>{{}, job, C.block_rows, is_row_major, is_ordered});
        }
        return fill_listed_rows(call, *P, *pass, job);
    });
}
