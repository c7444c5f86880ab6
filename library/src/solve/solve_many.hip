// Many right-hand sides, in panels that each run their own copy of the schedule. A row's lanes form
// a grid: `width` of them across the panel, and the rest along the row. Each lane fetches entries
// of its own, and then shows them to the lanes beside it.
#include "solve/sides.hpp"
#include "solve/signals.hpp"
#include "solve/tuning.hpp"

namespace sp {
namespace {

template <class Matrix>
struct SolveMany : Kernel<tuning::solve_many::threads> {
    using T = typename Matrix::Value;
    static constexpr int resident_blocks = tuning::solve_many::resident_blocks<sizeof(T)>;
    static constexpr int per_lane = SP_SIDES_PER_LANE * (has_lanes ? 1 : SP_WIDEST_SOLVE);

    Matrix A;
    Sides<T> sides; // X may be null
    int64_t right_sides;
    int schedule_width;
    Mailboxes<T> mail; // a row-major X
    int64_t unknowns_per_member;

    SP_DEVICE void select(int member)
    {
        A.select(member);
        sides.select(member);
        mail.boxes += member * unknowns_per_member;
    }

    SP_DEVICE int width() const { return has_lanes ? schedule_width : 1; }

    SP_DEVICE void operator()(const Share &share, Shared & /*shared*/)
    {
        const Group<> group;
        const TriangleRow row = A.row_of(share);
        const int across = share.rank & (width() - 1);
        const int along = share.rank >> lowest_bit(width());
        const int depth = share.lanes >> lowest_bit(width());

        // This lane's columns are first, first + width, and so on, while less than first + span.
        const int panel = schedule_width * SP_SIDES_PER_LANE;
        const int64_t first = int64_t{share.copy} * panel + across;
        const auto span = static_cast<int>(smaller<int64_t>(right_sides - first, panel - across));
        const int own_span = share.has_row && along == 0 ? span : 0;
        const auto column_of = [&](int n) { return A.column(row.line, row.entry(n)); };
        const int own = across * Batch<T>::size * depth + along;
        Batch<T> batch(A, row, own, depth, column_of);
        T rests[per_lane];
        SP_UNROLL
        for (int c = 0; c < per_lane; ++c) {
            rests[c] = c * width() < own_span ? sides.given(row.index, first + c * width()) : T(0);
        }
        const Reciprocal<T> inverse(own_span > 0 ? A.pivot(row) : T(1));
        SP_UNROLL
        for (T &rest : rests) {
            if (own_span > 0) rest = sides.scaled(rest);
        }

        // A long row has early entries to get on with.
        const int stride = share.lanes * batch.size;
        if (share.herald >= 0 && row.count <= stride) {
            const int herald = share.herald_row * A.side() + A.within(A.herald_step(share));
            mail.await(herald * right_sides + first - across);
        }
        for (int done = 0; group.ballot(done < row.count); done += stride) {
            if (done > 0) batch = Batch<T>(A, row, done + own, depth, column_of);
            for (int holder = 0; group.ballot(across == holder && batch.inputs[0] >= 0); ++holder) {
                subtract_terms(rests, batch, group.rank - across + holder, first, span);
            }
        }
        for (int distance = width(); distance < share.lanes; distance *= 2) {
            SP_UNROLL
            for (T &rest : rests) {
                rest += group.shuffle(rest, group.rank ^ distance);
            }
        }
        SP_UNROLL
        for (int c = 0; c < per_lane; ++c) {
            if (c * width() >= own_span) continue;
            const T x = A.has_unit_diagonal ? rests[c] : inverse.times(rests[c]);
            mail.post(row.index * right_sides + first + c * width(), x);
            if (sides.X) sides.unknown(row.index, first + c * width()) = x;
        }
    }

    // Takes the batch of the lane `holder`.
    SP_DEVICE void subtract_terms(T (&rests)[per_lane], const Batch<T> &batch, int holder,
                                  int64_t first, int span) const
    {
        const Group<> group;
        int inputs[Batch<T>::size];
        SP_UNROLL
        for (int j = 0; j < batch.size; ++j) {
            inputs[j] = group.shuffle(batch.inputs[j], holder);
        }
        T unknowns[Batch<T>::size * per_lane];
        mail.collect(
            unknowns,
            [&](int i) { return inputs[i / per_lane] >= 0 && i % per_lane * width() < span; },
            [&](int i) {
                return inputs[i / per_lane] * right_sides + first + i % per_lane * width();
            });
        SP_UNROLL
        for (int j = 0; j < batch.size; ++j) {
            const T value = group.shuffle(batch.values[j], holder);
            SP_UNROLL
            for (int c = 0; c < per_lane; ++c) {
                rests[c] -= value * unknowns[j * per_lane + c];
            }
        }
    }
};

} // namespace
} // namespace sp

using namespace sp;

rocsparse_status sp_solve_many(sp_call *call, const sp_system *system, const sp_equation *equation,
                               int64_t right_sides, int64_t *words)
{
    const auto panels =
        static_cast<int>(sp_divide_up(right_sides, int64_t{system->width} * SP_SIDES_PER_LANE));
    const auto members = static_cast<int>(system->batch_count);
    const auto work_for = [&](auto A) {
        using T = typename decltype(A)::Value;
        return SolveMany<decltype(A)>{{},
                                      A,
                                      Sides<T>(call, *equation),
                                      right_sides,
                                      system->width,
                                      Mailboxes<T>(words + SP_TICKET_WORDS),
                                      sp_unknowns_of(system) * right_sides};
    };
    if (members == 1) {
        return with_entries(*system, [&](auto A) {
            return run_in_order(call, system->schedule, panels, words, work_for(A));
        });
    }
    return with_floating_type(system->type, [&](auto value) {
        using Matrix = Entries<decltype(value)>;
        const ForMember<SolveMany<Matrix>> solve{work_for(Matrix(*system)), panels};
        return run_in_order(call, system->schedule, members * panels, words, solve);
    });
}
