// Walks over the terms of one row of alpha A B + beta D. Each entry of A's row selects a row of B,
// which is called a run here.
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
    static constexpr int count = 256;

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

    // Calls visit(column, value, step) for each term: first D's, then one run after another, which
    // fixes the order of a sum. A lane's steps count from 0 in each run. If `gave_up` is given, the
    // walk ends soon after a lane sets it, and sets it itself for a run longer than `longest`.
    template <int Tier, class Visit>
    SP_DEVICE void walk(const Team<Tier> &team, TeamRuns<Value, Team<Tier>::threads> &shared,
                        int64_t row, Visit visit, bool *gave_up = nullptr,
                        int longest = INT_MAX / 2) const
    {
        const bool has_row = row != RowTiers::none;
        const Span factors = has_row ? A.rows[row] : Span{0, 0};
        const auto visit_D = [&](Index column, Value term) { visit(column, term, 0); };
        if (has_row) walk_D(row, team.rank, team.size, visit_D);

        const int first = team.index * team.size;
        auto count = static_cast<int>(factors.length);
        for (int done = 0; team.group.ballot(done < count); done += team.size) {
            const int64_t entry = factors.begin + done + team.rank;
            const bool has_run = done + team.rank < count;
            Span run = has_run ? B.rows[A.column(entry)] : Span{0, 0};
            const Value scale = has_run ? values.of_A(entry) : Value{};
            if (gave_up && team.any(*gave_up || run.length > longest)) {
                *gave_up = true;
                run.length = count = 0;
            }
            team.group.sync();
            shared.runs[first + team.rank] = {run.begin, static_cast<int>(run.length)};
            shared.scales[first + team.rank] = scale;
            team.group.sync();
            for (int next = 0; next < team.size && team.group.ballot(done + next < count);
                 next += batch) {
                walk_batch(team, shared, first + next, visit);
            }
        }
        team.group.sync();
    }

    // Calls visit(column, value) for each term, in no fixed order. Sync next.
    template <int Threads, class Visit>
    SP_DEVICE void walk(Block<Threads> block, BlockRuns<Value> &shared, int64_t row,
                        Visit visit) const
    {
        walk_D(row, block.rank, block.size, visit);
        const Span factors = A.rows[row];
        const int64_t end = factors.begin + factors.length;
        if constexpr (has_lanes) {
            for (int64_t first = factors.begin; first < end; first += shared.count) {
                const auto runs = static_cast<int>(smaller<int64_t>(end - first, shared.count));
                const int64_t entry = first + block.rank;
                const Span run = block.rank < runs ? B.rows[A.column(entry)] : Span{0, 0};
                const int64_t before = block.exclusive_sum(run.length);
                if (block.rank < runs) {
                    shared.ends[block.rank] = before + run.length;
                    shared.shifts[block.rank] = run.begin - before;
                    shared.scales[block.rank] = values.of_A(entry);
                }
                block.sync();
                walk_share(shared, runs, block.groups, visit);
            }
        } else {
            for (int64_t factor = factors.begin; factor < end; ++factor) {
                const Span run = B.rows[A.column(factor)];
                const Value scale = values.of_A(factor);
                for (int64_t entry = run.begin; entry < run.begin + run.length; ++entry) {
                    visit(B.column(entry), scale * values.of_B(entry));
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
    SP_DEVICE void walk_D(int64_t row, int lane, int lanes, Visit &visit) const
    {
        const Span own = D.rows[row];
        for (int64_t entry = own.begin + lane; entry < own.begin + own.length; entry += lanes) {
            visit(D.column(entry), values.of_D(entry));
        }
    }

    // The starts of several runs are loaded together; the rest of a long one follows in its turn.
    template <int Tier, class Runs, class Visit>
    SP_DEVICE void walk_batch(const Team<Tier> &team, const Runs &shared, int first,
                              Visit &visit) const
    {
        Index columns[batch];
        Value factors[batch];
        SP_UNROLL
        for (int i = 0; i < batch; ++i) {
            const auto run = shared.runs[first + i];
            const bool has_entry = team.rank < run.length;
            columns[i] = has_entry ? B.columns[run.begin + team.rank] : 0;
            factors[i] = has_entry ? values.of_B(run.begin + team.rank) : Value{};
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
                const Index column = columns[i] - B.rows.offsets.base;
                const Value term = scale * factors[i];
                entry += team.size;
                if (left > team.size) {
                    columns[i] = B.columns[entry];
                    factors[i] = values.of_B(entry);
                }
                if (left > 0) visit(column, term, step++);
            }
            if (has_values) team.group.sync();
        }
    }

    // Each group takes an equal stretch of the terms, however they are spread over the runs.
    template <class Visit>
    SP_DEVICE void walk_share(const BlockRuns<Value> &shared, int runs, int groups,
                              Visit &visit) const
    {
        const Group<> group;
        const int64_t total = shared.ends[runs - 1];
        const int64_t lanes = int64_t{groups} * group.size;
        const int64_t share = (total + lanes - 1) / lanes * group.size;
        const int64_t end = smaller(total, (group.index + 1) * share);
        int64_t term = group.index * share + group.rank;
        int run = first_where(runs, [&](int i) { return shared.ends[i] > term; });
        for (; term < end; term += batch * group.size) {
            Index columns[batch] = {};
            Value products[batch] = {};
            SP_UNROLL
            for (int i = 0; i < batch; ++i) {
                const int64_t own = term + i * group.size;
                if (own >= end) continue;
                while (shared.ends[run] <= own) {
                    ++run;
                }
                columns[i] = B.columns[own + shared.shifts[run]];
                products[i] = shared.scales[run] * values.of_B(own + shared.shifts[run]);
            }
            SP_UNROLL
            for (int i = 0; i < batch; ++i) {
                if (term + i * group.size < end)
                    visit(columns[i] - B.rows.offsets.base, products[i]);
            }
        }
    }
};

} // namespace sp::combine
