// Walks over the terms of one row of alpha A B + beta D. Each entry of A's row selects a row of B,
// which is called a run here. All the lanes of a walk visit together, and one that has no term
// gets a negative column. A broken run is left out, and raises the alarm. So does a column that is
// out of range, but that one is visited.
#pragma once

#include "spgemm/product_tiers.hpp"
#include "spgemm/tuning.hpp"

namespace sp::spgemm {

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

// Shared memory: some runs, laid end to end, for a team or a block of that many lanes.
template <class Value, int Lanes>
struct Runs {
    static constexpr int count = smaller(Lanes, tuning::tiers::most_runs_at_once);

    int64_t ends[count];  // among the terms
    int64_t stops[count]; // the same, among B's entries
    Value scales[count];
};

// Lanes may share a column only where their columns stop rising, as at the end of a run. So each
// rising sequence in a team or group gets a turn to add, which a lane may also end early. Lanes
// with no term come last.
template <class Lanes, class Index, class Add>
SP_DEVICE void add_in_turns(const Lanes &lanes, Index column, bool ends_turn, Add add)
{
    constexpr Index largest = ~std::make_unsigned_t<Index>{0} >> 1;
    const Group<> group;
    const Index before = group.shuffle(ends_turn ? largest : column, group.rank - 1 + group.size);
    const uint32_t starts = lanes.ballot(lanes.rank > 0 && column >= 0 && column <= before);
    int wait = count_bits(starts << (31 - lanes.rank));
    do {
        if (wait == 0) add();
        group.sync();
    } while (group.ballot(--wait >= 0));
}

template <class Index, class Values = NoValues>
struct Terms {
    using Value = typename Values::Value;
    static constexpr bool has_values = !std::is_same_v<Values, NoValues>;
    static constexpr int batch = tuning::tiers::batch;

    CsrPattern<Index> A, B, D;
    Values values;
    int64_t depth, cols; // the rows and columns of B
    Alarm alarm;

    Terms(const sp_call *call, const sp_product &P, const Values &numbers = {})
        : A(P.A, sp_multiplies(&P)), B(P.B, true), D(P.D, P.D.nnz > 0), values(numbers),
          depth(P.B.rows), cols(P.C.cols), alarm(call)
    {
    }

    // A term whose scalar is zero is not read, so a NaN in it does not survive.
    SP_DEVICE void fetch_scalars()
    {
        A.rows.exists = A.rows.exists && values.alpha.fetch() != Value(0);
        D.rows.exists = D.rows.exists && values.beta.fetch() != Value(0);
    }

    struct Run {
        RowSpan entries;
        Value scale;
    };

    // The row of B that an entry of A selects, unchecked. B does not hold it if there is none.
    SP_DEVICE RowSpan selected_by(int64_t entry) const
    {
        const Index row = A.column(entry);
        const bool exists = is_inside(row, depth);
        const RowSpan span = B.rows[exists ? row : 0];
        return {span.begin, exists ? span.length : -1};
    }

    SP_DEVICE RowSpan checked(RowSpan run) const
    {
        if (B.rows.holds(run)) return run;
        alarm.raise();
        return {0, 0};
    }

    SP_DEVICE Run run_of(RowSpan factors, int64_t i) const
    {
        if (i >= factors.length) return {};
        return {selected_by(factors.begin + i), values.of_A(factors.begin + i)};
    }

    // What a lane needs first. It takes three trips to memory, so other loads should overlap it.
    struct Start {
        RowSpan factors, row_of_D;
        Run run;
    };

    SP_DEVICE Start start(int64_t row, int lane) const
    {
        if (row == RowTiers::none) return {};
        const RowSpan factors = A.rows[row];
        return {factors, D.rows[row], run_of(factors, lane)};
    }

    // The lanes of a team or a block call visit(column, value, left) for each term, where `left`
    // counts down to 1 in each run. D's terms come first; a team then takes the runs in order. Sync
    // next.
    template <class Lanes, class Visit>
    SP_DEVICE void walk(const Lanes &lanes, Runs<Value, Lanes::size> &shared, Start from,
                        Visit &&visit) const
    {
        for (int64_t done = 0; any(done < from.row_of_D.length); done += lanes.size) {
            const int64_t entry = from.row_of_D.begin + done + lanes.rank;
            const int64_t left = from.row_of_D.length - done - lanes.rank;
            const Index column = left > 0 ? D.column(entry) : -1;
            const Value value = left > 0 ? values.of_D(entry) : Value{};
            if (left > 0 && !is_inside(column, cols)) alarm.raise();
            visit(column, value, static_cast<int>(left));
        }
        for (int64_t done = 0; any(done < from.factors.length); done += shared.count) {
            const bool has_slot = lanes.rank < shared.count;
            Run run = !has_slot   ? Run{}
                      : done == 0 ? from.run
                                  : run_of(from.factors, done + lanes.rank);
            run.entries = checked(run.entries);
            const int64_t before = lanes.exclusive_sum(run.entries.length);
            if (has_slot) {
                shared.ends[lanes.rank] = before + run.entries.length;
                shared.stops[lanes.rank] = run.entries.begin + run.entries.length;
                shared.scales[lanes.rank] = run.scale;
            }
            lanes.sync();
            walk_runs(shared, lanes.rank, visit);
        }
    }

    template <class Block>
    SP_DEVICE int64_t count(Block block, int64_t row) const
    {
        const RowSpan factors = A.rows[row];
        int64_t own = 0;
        for (int64_t i = block.rank; i < factors.length; i += block.size) {
            own += checked(selected_by(factors.begin + i)).length;
        }
        return block.sum(own) + D.rows[row].length;
    }

private:
    // The vote keeps a group in step, even where its lanes agree. Otherwise those that finish a
    // visit early would each run ahead alone.
    static SP_DEVICE bool any(bool holds) { return Group<>().ballot(holds) != 0; }

    // Each group of a block takes an equal number of the terms, however they are spread over the
    // runs. A team takes them all.
    template <int Lanes, class Visit>
    SP_DEVICE void walk_runs(const Runs<Value, Lanes> &shared, int lane, Visit &visit) const
    {
        constexpr int step = smaller(Lanes, +Group<>::size);
        const int64_t total = shared.ends[shared.count - 1];
        const int64_t own_steps = (total + Lanes - 1) / Lanes;
        const int64_t first = lane / step * own_steps * step + lane % step;
        const auto idle =
            static_cast<int>(own_steps - smaller(own_steps, (total - first + step - 1) / step));
        int run = first_where(0, shared.count - 1, [&](int i) { return shared.ends[i] > first; });
        auto rest = static_cast<Index>(shared.ends[run] - first);
        int64_t stop = shared.stops[run];
        const int base = B.rows.offsets.base;
        using Key = std::make_unsigned_t<Index>;
        Key highest = 0;
        for (auto left = static_cast<int>(own_steps); any(left > 0); left -= batch) {
            Index columns[batch];
            Value factors[batch];
            int runs[batch];
            Index rests[batch];
            SP_UNROLL
            for (int i = 0; i < batch; ++i, rest -= step) {
                const bool has_term = left - i > idle;
                for (; has_term && rest <= 0; ++run) {
                    rest += static_cast<Index>(shared.ends[run + 1] - shared.ends[run]);
                    stop = shared.stops[run + 1];
                }
                columns[i] = has_term ? B.columns[stop - rest] : base - 1;
                factors[i] = has_term ? values.of_B(stop - rest) : Value{};
                runs[i] = run;
                rests[i] = rest;
            }
            SP_UNROLL
            for (int i = 0; i < batch; ++i) {
                if (i > 0 && !any(left > i)) break;
                const Index column = less_base(columns[i], base);
                if (left - i > idle) highest = larger(highest, static_cast<Key>(column));
                visit(column, shared.scales[runs[i]] * factors[i], static_cast<int>(rests[i]));
            }
        }
        if (highest >= static_cast<Key>(cols)) alarm.raise();
    }
};

} // namespace sp::spgemm
