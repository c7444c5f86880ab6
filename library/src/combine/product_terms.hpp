// Walks over the terms of one row of alpha A B + beta D. Each entry of A's row selects a row of B,
// which is called a run here. All the lanes of a walk visit together, and one that has no term
// gets a negative column.
#pragma once

#include "combine/product_tiers.hpp"

#include <climits>

namespace sp::combine {

// In place of the values, for walks that want only the columns.
struct NoValue {
    SP_DEVICE NoValue operator*(NoValue /*factor*/) const { return {}; }
};

struct NoValues {
    using Value = NoValue;

    static SP_DEVICE NoValue of_A(int64_t /*entry*/) { return {}; }
    static SP_DEVICE NoValue of_B(int64_t /*entry*/) { return {}; }
    static SP_DEVICE NoValue of_D(int64_t /*entry*/) { return {}; }
};

// Those of A and D come scaled.
template <class T>
struct TermValues {
    using Value = T;

    const T *A, *B, *D;
    Scalar<T> alpha, beta;

    TermValues(const sp_product &P)
        : A(static_cast<const T *>(P.A.values)), B(static_cast<const T *>(P.B.values)),
          D(static_cast<const T *>(P.D.values)), alpha(P.alpha), beta(P.beta)
    {
    }

    SP_DEVICE T of_A(int64_t entry) const { return alpha.value * A[entry]; }
    SP_DEVICE T of_B(int64_t entry) const { return B[entry]; }
    SP_DEVICE T of_D(int64_t entry) const { return beta.value * D[entry]; }
};

// Shared memory: one run for each of a block's lanes, which its team then reads.
template <class Value, int Threads>
struct TeamRuns {
    struct alignas(16) Run {
        int64_t begin;
        int length;
    };
    Run runs[Threads];
    Value scales[Threads];
};

// Shared memory: some runs, laid end to end.
template <class Value>
struct BlockRuns {
    static constexpr int count = has_lanes ? 256 : 1;

    int64_t ends[count];
    int64_t shifts[count]; // from a term's number to its entry in B
    Value scales[count];
};

template <class Index, class Values = NoValues>
struct Terms {
    using Value = typename Values::Value;
    static constexpr bool has_values = !std::is_same_v<Values, NoValues>;
    static constexpr int batch = 4; // loads that a lane has in flight

    Pattern<Index> A, B, D;
    Values values;

    Terms(const sp_product &P, const Values &numbers = {})
        : A(P.A, sp_multiplies(&P)), B(P.B, true), D(P.D, P.D.nnz > 0), values(numbers)
    {
    }

    // A term whose scalar is zero is not read, so a NaN in it does not survive.
    SP_DEVICE void fetch_scalars()
    {
        A.rows.exists = A.rows.exists && values.alpha.fetch() != Value(0);
        D.rows.exists = D.rows.exists && values.beta.fetch() != Value(0);
    }

    struct Run {
        Span entries;
        Value scale;
    };

    SP_DEVICE Run run_of(Span factors, int64_t i) const
    {
        if (i >= factors.length) return {};
        return {B.rows[A.column(factors.begin + i)], values.of_A(factors.begin + i)};
    }

    // What a lane needs first. It takes three trips to memory, so other loads should overlap it.
    struct Start {
        Span factors, row_of_D;
        Run run;
    };

    SP_DEVICE Start start(int64_t row, int lane) const
    {
        if (row == RowTiers::none) return {};
        const Span factors = A.rows[row];
        return {factors, D.rows[row], run_of(factors, lane)};
    }

    // Calls visit(column, value, step) for each term: first D's, then one run after another. A
    // lane's steps count from 0 in each run. If `gave_up` is given, the walk ends soon after a lane
    // sets it, and sets it itself for a run longer than `longest`.
    template <int Tier, class Visit>
    SP_DEVICE void walk(const Team<Tier> &team, TeamRuns<Value, Team<Tier>::threads> &shared,
                        Start from, Visit visit, bool *gave_up = nullptr,
                        int longest = INT_MAX / 2) const
    {
        for (int64_t done = 0; team.group.ballot(done < from.row_of_D.length); done += team.size) {
            visit_D(from.row_of_D, done + team.rank,
                    [&](Index column, Value term) { visit(column, term, 0); });
        }
        const int first = team.index * team.size;
        auto count = static_cast<int>(from.factors.length);
        for (int done = 0; team.group.ballot(done < count); done += team.size) {
            Run run = done == 0 ? from.run : run_of({from.factors.begin, count}, done + team.rank);
            if (gave_up && team.any(*gave_up || run.entries.length > longest)) {
                *gave_up = true;
                run.entries.length = count = 0;
            }
            team.group.sync();
            shared.runs[first + team.rank] = {run.entries.begin,
                                              static_cast<int>(run.entries.length)};
            shared.scales[first + team.rank] = run.scale;
            team.group.sync();
            const bool are_short = Tier == 1 && !team.group.ballot(run.entries.length > team.size);
            for (int next = 0; next < team.size && team.group.ballot(done + next < count);
                 next += batch) {
                walk_batch(team, shared, first + next, are_short, visit);
            }
        }
        team.group.sync();
    }

    // Calls visit(column, value) for each term. Sync next.
    template <int Threads, class Visit>
    SP_DEVICE void walk(Block<Threads> block, BlockRuns<Value> &shared, Start from,
                        Visit visit) const
    {
        for (int64_t done = 0; done < from.row_of_D.length; done += block.size) {
            visit_D(from.row_of_D, done + block.rank, visit);
        }
        for (int64_t done = 0; done < from.factors.length; done += shared.count) {
            const bool has_slot = block.rank < shared.count;
            const Run run = !has_slot   ? Run{}
                            : done == 0 ? from.run
                                        : run_of(from.factors, done + block.rank);
            if constexpr (has_lanes) {
                const int64_t before = block.exclusive_sum(run.entries.length);
                if (has_slot) {
                    shared.ends[block.rank] = before + run.entries.length;
                    shared.shifts[block.rank] = run.entries.begin - before;
                    shared.scales[block.rank] = run.scale;
                }
                block.sync();
                walk_share<Threads>(shared, visit);
            } else {
                for (int64_t i = 0; i < run.entries.length; ++i) {
                    const int64_t entry = run.entries.begin + i;
                    visit(B.column(entry), run.scale * values.of_B(entry));
                }
            }
        }
    }

    template <class Block>
    SP_DEVICE int64_t count(Block block, int64_t row) const
    {
        const Span factors = A.rows[row];
        int64_t own = 0;
        for (int64_t i = block.rank; i < factors.length; i += block.size) {
            own += B.rows[A.column(factors.begin + i)].length;
        }
        return block.sum(own) + D.rows[row].length;
    }

private:
    template <class Visit>
    SP_DEVICE void visit_D(Span row, int64_t i, Visit visit) const
    {
        const bool has_term = i < row.length;
        visit(has_term ? D.column(row.begin + i) : -1,
              has_term ? values.of_D(row.begin + i) : Value{});
    }

    // The starts of several runs are loaded together; the rest of a long one follows in its turn.
    // Short ones have no rest, and a loop would cost them more than their work.
    template <int Tier, class Runs, class Visit>
    SP_DEVICE void walk_batch(const Team<Tier> &team, const Runs &shared, int first, bool are_short,
                              Visit &visit) const
    {
        const int base = B.rows.offsets.base;
        Index columns[batch];
        Value factors[batch];
        SP_UNROLL
        for (int i = 0; i < batch; ++i) {
            const auto run = shared.runs[first + i];
            const bool has_entry = team.rank < run.length;
            columns[i] = has_entry ? B.columns[run.begin + team.rank] : base - 1;
            factors[i] = has_entry ? values.of_B(run.begin + team.rank) : Value{};
        }
        if (are_short) {
            SP_UNROLL
            for (int i = 0; i < batch; ++i) {
                if (!team.group.ballot(columns[i] >= base)) continue;
                visit(columns[i] - base, shared.scales[first + i] * factors[i], 0);
            }
            return;
        }
        SP_UNROLL
        for (int i = 0; i < batch; ++i) {
            const auto run = shared.runs[first + i];
            const Value scale = shared.scales[first + i];
            int64_t entry = run.begin + team.rank;
            int step = 0;
            // In step, or lanes that finish an insertion early would each run ahead alone.
            for (int left = run.length - team.rank; team.group.ballot(left > 0);
                 left -= team.size) {
                const Index column = left > 0 ? columns[i] - base : -1;
                const Value term = scale * factors[i];
                entry += team.size;
                if (left > team.size) {
                    columns[i] = B.columns[entry];
                    factors[i] = values.of_B(entry);
                }
                visit(column, term, step++);
            }
        }
    }

    // Each group takes an equal stretch of the terms, however they are spread over the runs.
    template <int Threads, class Visit>
    SP_DEVICE void walk_share(const BlockRuns<Value> &shared, Visit &visit) const
    {
        const Group<> group;
        const int64_t total = shared.ends[shared.count - 1];
        const int64_t share = (total + Threads - 1) / Threads * group.size;
        const int64_t end = smaller(total, (group.index + 1) * share);
        int64_t term = group.index * share + group.rank;
        int run = first_where(shared.count - 1, [&](int i) { return shared.ends[i] > term; });
        const int base = B.rows.offsets.base;
        for (int64_t left = share; left > 0; left -= batch * group.size) {
            Index columns[batch];
            Value scales[batch];
            Value factors[batch];
            if (!group.ballot(term + (batch - 1) * group.size >= smaller(end, shared.ends[run]))) {
                const int64_t entry = term + shared.shifts[run]; // no lane leaves its run
                SP_UNROLL
                for (int i = 0; i < batch; ++i, term += group.size) {
                    columns[i] = B.columns[entry + i * group.size];
                    factors[i] = values.of_B(entry + i * group.size);
                    scales[i] = shared.scales[run];
                }
            } else {
                SP_UNROLL
                for (int i = 0; i < batch; ++i, term += group.size) {
                    while (term < end && shared.ends[run] <= term) {
                        ++run;
                    }
                    const int64_t entry = term + shared.shifts[run];
                    columns[i] = term < end ? B.columns[entry] : base - 1;
                    factors[i] = term < end ? values.of_B(entry) : Value{};
                    scales[i] = shared.scales[run];
                }
            }
            SP_UNROLL
            for (int i = 0; i < batch; ++i) {
                visit(columns[i] - base, scales[i] * factors[i]);
            }
        }
    }
};

} // namespace sp::combine
