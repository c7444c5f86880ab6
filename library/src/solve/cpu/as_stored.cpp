// One right-hand side on a CPU, for a CSR matrix whose rows keep their own order.
//
// A CPU's solve is bound by memory, so a pass that checks the pattern would cost a third of it.
// This kernel takes only the stretches from the plan, and the rows from the caller's arrays, where
// it has to read them anyway. A row that is not as the analysis found it takes a careful path.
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

    void finish(int row, T rest, bool has_diagonal, T pivot) const
    {
        if (!A.has_unit_diagonal && SafeRange<T>::excludes(pivot)) {
            if (!has_diagonal) atomic_min(&A.pivots->missing, row);
            if (pivot == T(0)) atomic_min(&A.pivots->zero, row);
        }
        sides.X[row] = A.has_unit_diagonal ? rest : divide_late(rest, pivot);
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
        finish(row, is_broken ? not_a_number<T>() : rest, has_diagonal, pivot);
    }
};

// Solves rows for as long as each has its inputs first, all of them done, then any diagonal entry,
// and then the other triangle. Returns the position that it has reached. It works on its own copy,
// which no store can change.
template <bool IsUpper, class T, class Index>
__attribute__((flatten, noinline)) int solve_orderly_rows(const StoredRows<T, Index> &original,
                                                          Positions batch,
                                                          const Positions (&pending)[2])
{
    StoredRows<T, Index> S = original;
    constexpr int64_t way = IsUpper ? -1 : 1;
    const auto columns_of = [&](Positions some) {
        return IsUpper ? S.between(S.rows - some.end, S.rows - some.first)
                       : S.between(some.first, some.end);
    };
    const auto older = columns_of(pending[0]);
    const auto previous = columns_of(pending[1]);
    const int64_t base = S.offsets.base;
    S.sides.alpha.fetch();

    for (int position = batch.first; position < batch.end; ++position) {
        const int row = IsUpper ? S.rows - 1 - position : position;
        const int64_t begin = S.offsets[row];
        const int64_t end = S.offsets[row + 1];
        if (!S.is_sound(begin, end)) return position;
        const auto inputs = columns_of({0, position});
        const auto others = columns_of({position + 1, S.rows});

        // Entries are taken from the farthest input on.
        int64_t entry = IsUpper ? end - 1 : begin;
        const int64_t stop = IsUpper ? begin - 1 : end;
        const auto is_input = [&](int64_t n) { return inputs.has(S.columns[entry + way * n]); };
        const auto is_pending = [&](int64_t n) {
            const Index column = S.columns[entry + way * n];
            return __builtin_expect(older.has(column) || previous.has(column), false);
        };
        const auto is_ready = [&](int64_t n) { return is_input(n) && !is_pending(n); };
        const auto value = [&](int64_t n) {
            return conjugate_if(S.A.is_conjugated, S.A.values[entry + way * n]);
        };
        const auto term = [&](int64_t n) {
            return value(n) * S.sides.X[S.columns[entry + way * n] - base];
        };
        const auto fetch = [&] {
            fetch_early(S.A.values, entry + way * tuning::parts::stream_lead);
            fetch_early(S.columns, entry + way * tuning::parts::stream_lead);
        };

        // The nearest input comes last and alone, since it may only just have been made.
        T rest = S.sides.scaled(S.sides.given(row, 0));
        for (; way * (stop - entry) > 4 && is_input(4); entry += 4 * way) {
            if (!(is_ready(0) && is_ready(1) && is_ready(2) && is_ready(3))) return position;
            fetch();
            rest -= (term(0) + term(1)) + (term(2) + term(3));
        }
        fetch();
        for (; entry != stop && is_input(0); entry += way) {
            if (is_pending(0)) return position;
            rest -= term(0);
        }
        const bool has_diagonal = entry != stop && S.columns[entry] == row + base;
        const T pivot = has_diagonal ? value(0) : T(0);
        for (entry += has_diagonal ? way : 0; entry != stop; entry += way) {
            if (!others.has(S.columns[entry])) return position;
        }
        S.finish(row, rest, has_diagonal, pivot);
    }
    return batch.end;
}

template <class T, class Index>
void solve_batch(StoredRows<T, Index> S, int64_t member, Positions batch, Stretches &stretches)
{
    S.A.select(member);
    S.sides.select(member);
    while (true) {
        batch.first = S.A.is_upper ? solve_orderly_rows<true>(S, batch, stretches.pending)
                                   : solve_orderly_rows<false>(S, batch, stretches.pending);
        if (batch.first == batch.end) return;
        store_relaxed(S.is_stale, int32_t{1});
        stretches.catch_up();
        S.solve_carefully(S.A.is_upper ? S.rows - 1 - batch.first : batch.first);
        ++batch.first;
    }
}

} // namespace

rocsparse_status sp_solve_as_stored_on_cpu(sp_call *call, const sp_system *system,
                                           const sp_equation *equation)
{
    // Nothing that the plan says of the pattern is believed, so nothing needs checking.
    sp_system trusting = *system;
    trusting.is_checked = true;
    trusting.schedule.is_stale = nullptr;
    trusting.schedule.missing_diagonal = SP_NO_ROW;
    const sp_triangle &triangle = system->triangle;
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
            return solve_in_stretches(call, trusting,
                                      [=](int64_t member, Positions batch, Stretches &stretches) {
                                          solve_batch(S, member, batch, stretches);
                                      });
        });
}
