// One right-hand side on a CPU, for a CSR matrix whose rows keep their own order.
//
// A CPU's solve is bound by memory, so a pass that checks the pattern would cost a third of it.
// This kernel takes only the stretches from the plan, and the rows from the caller's arrays. It
// checks them in runs that stay in the nearest cache, and a run that fails takes a careful path.
#include "parallel/checked_offsets.hpp"
#include "solve/cpu/stretches.hpp"

using namespace sp;

namespace {

template <class T, class Index>
struct StoredRows {
    using Unsigned = std::make_unsigned_t<Index>;

    // Some columns as they are stored, base and all.
    struct Columns {
        Unsigned first, count;

        bool has(Index column) const { return static_cast<Unsigned>(column) - first < count; }
    };

    Indices offsets;
    const Index *columns;
    int rows;
    int64_t capacity;
    Entries<T> A; // for all but its pattern
    Sides<T> sides;
    int32_t *is_stale;

    Columns between(int first, int end) const
    {
        return {static_cast<Unsigned>(first) + offsets.base, static_cast<Unsigned>(end - first)};
    }

    bool is_sound(int64_t begin, int64_t end) const
    {
        return is_inside(end, capacity + 1) && is_inside(begin, end + 1);
    }

    void report(sp_pivots found) const
    {
        atomic_min(&A.pivots->zero, found.zero);
        atomic_min(&A.pivots->missing, found.missing);
    }

    // Of some consecutive entries, how many have a column that is no larger than the one before.
    // It is -1 if any names no row, or a pending one. This is all in vectors.
    int64_t count_descents(int64_t first, int64_t end, Columns older, Columns previous) const
    {
        if (first == end) return 0;
        const Index *own = columns + first;
        const Columns all = between(0, rows);
        if (!all.has(own[0]) || older.has(own[0]) || previous.has(own[0])) return -1;
        int64_t result = 0;
        with_vectors([&](auto /*bytes*/) {
            Unsigned highest = 0;
            Unsigned least_of_older = older.count;
            Unsigned least_of_previous = previous.count;
            Unsigned descents = 0;
            for (int64_t i = 1; i < end - first; ++i) {
                const auto column = static_cast<Unsigned>(own[i]);
                highest = larger<Unsigned>(highest, column - all.first);
                least_of_older = smaller<Unsigned>(least_of_older, column - older.first);
                least_of_previous = smaller<Unsigned>(least_of_previous, column - previous.first);
                descents += own[i] <= own[i - 1];
            }
            const bool is_safe = highest < all.count && least_of_older == older.count &&
                                 least_of_previous == previous.count;
            result = is_safe ? static_cast<int64_t>(descents) : -1;
        });
        return result;
    }

    // Takes entries in any order, and gives NaN for a broken row. All earlier rows are done.
    void solve_carefully(int row)
    {
        const int64_t begin = offsets[row];
        const int64_t end = offsets[row + 1];
        bool is_broken = !is_sound(begin, end);
        bool has_diagonal = false;
        T rest = sides.scaled(sides.given(row, 0));
        T pivot = 0;
        for (int64_t entry = begin; entry < end && !is_broken; ++entry) {
            is_broken = !between(0, rows).has(columns[entry]);
            if (is_broken) break;
            const int64_t column = columns[entry] - offsets.base;
            const T value = conjugate_if(A.is_conjugated, A.values[entry]);
            if (A.is_upper ? column > row : column < row) rest -= value * sides.X[column];
            if (column != row) continue;
            pivot += value;
            has_diagonal = true;
        }
        if (is_broken) rest = no_value<T>();
        sides.X[row] = A.has_unit_diagonal ? rest : quotient(rest, pivot);
        if (A.has_unit_diagonal || pivot != T(0)) return;
        report({row, SP_NO_ROW, has_diagonal ? SP_NO_ROW : row});
    }
};

constexpr int most_run_rows = tuning::cpu_solve::most_run_rows;

// Solves a run of rows on the assumption that they strictly ascend, which holds if all `descents`
// are at the start of a row. If not, it leaves B as it was, and returns false. It works on its own
// copy, which no store can change.
template <bool IsUpper, class T, class Index>
__attribute__((flatten, noinline)) bool solve_sorted_rows(const StoredRows<T, Index> &original,
                                                          int first_row, int count,
                                                          int64_t descents)
{
    StoredRows<T, Index> S = original;
    constexpr int64_t way = IsUpper ? -1 : 1;
    const int64_t base = S.offsets.base;
    const int64_t lowest = S.offsets[first_row];
    const int64_t highest = S.offsets[first_row + count];
    const auto row_at = [&](int i) { return first_row + (IsUpper ? count - 1 - i : i); };
    T given[most_run_rows];
    sp_pivots found{SP_NO_ROW, SP_NO_ROW, SP_NO_ROW};
    S.sides.alpha.fetch();

    int done = 0;
    for (; done < count; ++done) {
        const int row = row_at(done);
        const int64_t begin = S.offsets[row];
        const int64_t end = S.offsets[row + 1];
        if (IsUpper ? begin < lowest || begin > end : end < begin || end > highest) break;
        if (begin > lowest && begin < end) descents -= S.columns[begin] <= S.columns[begin - 1];

        // Entries are taken from the farthest input on.
        int64_t entry = IsUpper ? end - 1 : begin;
        const int64_t stop = IsUpper ? begin - 1 : end;
        const auto own = static_cast<Index>(row + base);
        const auto column = [&](int64_t n) { return S.columns[entry + way * n]; };
        const auto is_input = [&](int64_t n) {
            return IsUpper ? column(n) > own : column(n) < own;
        };
        const auto value = [&](int64_t n) {
            return conjugate_if(S.A.is_conjugated, S.A.values[entry + way * n]);
        };
        const auto term = [&](int64_t n) { return value(n) * S.sides.X[column(n) - base]; };
        const auto fetch = [&] {
            fetch_early(S.A.values, entry + way * tuning::parts::stream_lead);
            fetch_early(S.columns, entry + way * 2 * tuning::cpu_solve::run_entries);
        };

        // The nearest input comes last and alone, since it may only just have been made.
        given[done] = S.sides.given(row, 0);
        T rest = S.sides.scaled(given[done]);
        for (; way * (stop - entry) > 4 && is_input(4); entry += 4 * way) {
            fetch();
            rest -= (term(0) + term(1)) + (term(2) + term(3));
        }
        fetch();
        for (int i = 0; i < 4 && entry != stop && is_input(0); ++i, entry += way) {
            rest -= term(0);
        }
        if (!S.A.has_unit_diagonal) {
            const bool has_diagonal = entry != stop && column(0) == own;
            const T pivot = has_diagonal ? value(0) : T(0);
            if (SafeRange<T>::excludes(pivot)) {
                if (pivot == T(0)) found.zero = smaller<int64_t>(found.zero, row);
                if (!has_diagonal) found.missing = smaller<int64_t>(found.missing, row);
            }
            rest = divide_late(rest, pivot);
        }
        S.sides.X[row] = rest;
    }
    if (done == count && descents == 0) {
        if (found.zero != SP_NO_ROW) S.report(found);
        return true;
    }
    for (int i = 0; i < done; ++i) {
        S.sides.X[row_at(i)] = given[i];
    }
    return false;
}

template <class T, class Index>
bool try_run(const StoredRows<T, Index> &S, Positions run, const Positions (&pending)[2])
{
    const auto first_of = [&](Positions some) {
        return S.A.is_upper ? S.rows - some.end : some.first;
    };
    const auto columns_of = [&](Positions some) {
        return S.between(first_of(some), first_of(some) + some.end - some.first);
    };
    const int first = first_of(run);
    const int count = run.end - run.first;
    const int64_t begin = S.offsets[first];
    const int64_t end = S.offsets[first + count];
    if (!S.is_sound(begin, end)) return false;
    const int64_t descents =
        S.count_descents(begin, end, columns_of(pending[0]), columns_of(pending[1]));
    if (descents < 0) return false;
    return S.A.is_upper ? solve_sorted_rows<true>(S, first, count, descents)
                        : solve_sorted_rows<false>(S, first, count, descents);
}

template <class T, class Index>
void solve_batch(StoredRows<T, Index> S, int run_rows, Positions batch, Stretches &stretches)
{
    for (Positions run{0, batch.first}; run.end < batch.end;) {
        run = {run.end, run.end + smaller(batch.end - run.end, run_rows)};
        if (try_run(S, run, stretches.pending)) continue;
        store_relaxed(S.is_stale, int32_t{1});
        stretches.catch_up();
        for (int position = run.first; position < run.end; ++position) {
            S.solve_carefully(S.A.is_upper ? S.rows - 1 - position : position);
        }
    }
}

} // namespace

rocsparse_status sp_solve_as_stored_on_cpu(sp_call *call, const sp_system *system,
                                           const sp_equation *equation)
{
    const sp_triangle &triangle = system->triangle;
    const int64_t mean_length = larger<int64_t>(system->entries / triangle.rows, 1);
    const auto run_rows = static_cast<int>(
        smaller<int64_t>(sp_divide_up(tuning::cpu_solve::run_entries, mean_length), most_run_rows));
    return with_floating_and_index_type(
        system->type, triangle.columns.type, [&](auto value, auto index) {
            using T = decltype(value);
            using Index = decltype(index);
            const StoredRows<T, Index> S{triangle.offsets,
                                         static_cast<const Index *>(triangle.columns.data),
                                         triangle.rows,
                                         system->capacity,
                                         Entries<T>(*system),
                                         Sides<T>(call, *equation),
                                         system->schedule.is_stale};
            return solve_in_stretches(call, trusted(*system),
                                      [=](int64_t member, Positions batch, Stretches &stretches) {
                                          auto own = S;
                                          own.A.select(member);
                                          own.sides.select(member);
                                          solve_batch(own, run_rows, batch, stretches);
                                      });
        });
}
