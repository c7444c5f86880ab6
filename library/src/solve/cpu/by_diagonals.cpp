// One right-hand side on a CPU, with a frozen triangle's copy by diagonals. The diagonals that
// reach only earlier slices are summed in vectors. Just the few near ones go row by row.
//
// A row's arithmetic does not depend on the threads, and the schedule is not believed: a thread
// that would read an unknown which may be pending first waits for all before it.
#include "solve/cpu/stretches.hpp"
#include "solve/frozen.h"
#include "spmv/cpu/slice_sums.hpp"

using namespace sp;

namespace {

template <class T, bool IsUpper>
struct SolveSlices {
    static constexpr int way = IsUpper ? -1 : 1; // through the rows, and from the farthest slot on

    sp_diagonals copy;
    Sides<T> sides;
    bool has_unit_diagonal;
    sp_pivots *pivots;

    // Some rows of one slice.
    struct Lanes {
        int64_t top;
        int first, end;
    };

    // Some of its slots, from the farthest on.
    struct Slots {
        int64_t first, end;
    };

    Positions rows_at(Positions some) const
    {
        const auto rows = static_cast<int>(copy.rows);
        return IsUpper ? Positions{rows - some.end, rows - some.first} : some;
    }

    const T *values_of(int64_t slot) const
    {
        return static_cast<const T *>(copy.values) + slot * SP_SLICE_ROWS;
    }

    static bool reads(sp_slot slot, Lanes lanes, Positions unknowns)
    {
        const int64_t left = lanes.top + slot.diagonal;
        const auto end = smaller<int64_t>(lanes.end, unknowns.end - left);
        for (auto i = larger<int64_t>(lanes.first, unknowns.first - left); i < end; ++i) {
            if (slot.rows >> i & 1) return true;
        }
        return false;
    }

    void await_inputs(Slots slots, Lanes lanes, Stretches &stretches) const
    {
        for (const Positions &pending : stretches.pending) {
            const Positions unknowns = rows_at(pending);
            for (int64_t i = slots.first; i != slots.end && unknowns.first < unknowns.end;
                 i += way) {
                if (reads(copy.slots[i], lanes, unknowns)) return stretches.catch_up();
            }
        }
    }

    // Takes those from the front that lie at least so far from the main diagonal.
    Slots take_slots(Slots &slots, int distance) const
    {
        const int64_t first = slots.first;
        while (slots.first != slots.end && -way * copy.slots[slots.first].diagonal >= distance) {
            fetch_slot<T>(copy, slots.first, way);
            slots.first += way;
        }
        return {first, slots.first};
    }

    // What the rows are divided by.
    struct Divisors {
        T values[SP_SLICE_ROWS] = {};
        T inverses[SP_SLICE_ROWS];
        uint32_t are_stored = 0;
    };

    // Returns whether the inverse of each will do.
    bool find_divisors(Slots slots, Divisors &divisors) const
    {
        for (int64_t slot = slots.first; slot != slots.end; slot += way) {
            std::transform(divisors.values, divisors.values + SP_SLICE_ROWS, values_of(slot),
                           divisors.values, std::plus<T>());
            divisors.are_stored |= copy.slots[slot].rows;
        }
        if (has_unit_diagonal) std::fill_n(divisors.values, SP_SLICE_ROWS, T(1));
        int unsafe = 0;
        for (int i = 0; i < SP_SLICE_ROWS; ++i) {
            const T size = std::fabs(divisors.values[i]);
            unsafe |= int{size < SafeRange<T>::least} | int{size > SafeRange<T>::most};
            divisors.inverses[i] = T(1) / divisors.values[i];
        }
        return unsafe == 0;
    }

    T divide_carefully(T rest, const Divisors &divisors, int64_t top, int i) const
    {
        if (divisors.values[i] == T(0)) {
            atomic_min(&pivots->zero, top + i);
            if (!(divisors.are_stored >> i & 1)) atomic_min(&pivots->missing, top + i);
        }
        return divide_late(rest, divisors.values[i]);
    }

    template <int Widest>
    void solve(Lanes lanes, Stretches &stretches) const
    {
        const int64_t *starts = copy.starts + lanes.top / SP_SLICE_ROWS;
        Slots slots = IsUpper ? Slots{starts[1] - 1, starts[0] - 1} : Slots{starts[0], starts[1]};
        await_inputs(slots, lanes, stretches);

        const Slots far = take_slots(slots, SP_SLICE_ROWS);
        SliceSums<T, Widest> in_vectors;
        for (int64_t slot = far.first; slot != far.end; slot += way) {
            in_vectors.add(copy, slot, lanes.top, sides.X);
        }
        T far_sums[SP_SLICE_ROWS];
        in_vectors.store(far_sums);

        // Each row hangs on the one before, whose unknown therefore stays in a register.
        Slots near = take_slots(slots, 1);
        const bool has_chain =
            near.first != near.end && copy.slots[near.end - way].diagonal == -way;
        if (has_chain) near.end -= way;
        const uint32_t chained = has_chain ? copy.slots[near.end].rows : 0;
        const T *links = values_of(near.end);

        Divisors divisors;
        const bool are_safe = find_divisors(take_slots(slots, 0), divisors);
        T *x = sides.X + lanes.top;
        const T *b = sides.B + lanes.top;
        const int stop = IsUpper ? lanes.first - 1 : lanes.end;
        int i = IsUpper ? lanes.end - 1 : lanes.first;
        for (T latest = chained >> i & 1 ? x[i - way] : T{}; i != stop; i += way) {
            T rest = sides.alpha.value * b[i] - far_sums[i];
            for (int64_t slot = near.first; slot != near.end; slot += way) {
                const sp_slot own = copy.slots[slot];
                if (own.rows >> i & 1) rest -= values_of(slot)[i] * x[i + own.diagonal];
            }
            if (chained >> i & 1) rest -= links[i] * latest;
            latest = __builtin_expect(are_safe, 1) ? rest * divisors.inverses[i]
                                                   : divide_carefully(rest, divisors, lanes.top, i);
            x[i] = latest;
        }
    }

    template <int Widest>
    void take(Positions batch, Stretches &stretches)
    {
        sides.alpha.fetch();
        for (Positions rows = rows_at(batch); rows.first < rows.end;) {
            const int64_t top = (IsUpper ? rows.end - 1 : rows.first) & -SP_SLICE_ROWS;
            const Lanes lanes{top, static_cast<int>(larger<int64_t>(rows.first - top, 0)),
                              static_cast<int>(smaller<int64_t>(rows.end - top, SP_SLICE_ROWS))};
            solve<Widest>(lanes, stretches);
            (IsUpper ? rows.end : rows.first) += way * (lanes.end - lanes.first);
        }
    }
};

} // namespace

rocsparse_status sp_solve_by_diagonals_on_cpu(sp_call *call, const sp_system *system,
                                              const sp_equation *equation, const sp_diagonals *copy)
{
    sp_system trusting = trusted(*system);
    // Stretches that are sorted by level are of no use here, and gain little on such matrices.
    if (!sp_can_solve_as_stored(system, equation)) trusting.schedule.task_count = 0;
    const auto run = [&](auto work) {
        return solve_in_stretches(call, trusting, [=](int64_t, Positions batch, Stretches &all) {
            with_vectors([&](auto widest) {
                auto own = work; // which no store can change
                own.template take<widest.value>(batch, all);
            });
        });
    };
    return with_real_type(system->type, [&](auto value) {
        using T = decltype(value);
        const Sides<T> sides(call, *equation);
        const bool is_unit = system->has_unit_diagonal;
        return system->triangle.is_upper
                   ? run(SolveSlices<T, true>{*copy, sides, is_unit, system->pivots})
                   : run(SolveSlices<T, false>{*copy, sides, is_unit, system->pivots});
    });
}
