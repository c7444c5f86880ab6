// One right-hand side. The time is that of a trip through memory for each level, so a row has all
// else in registers before it waits, and a result is its own signal. Mailboxes are in the
// schedule's order, where those that a group reads and writes tend to be neighbours.
#include "solve/sides.hpp"
#include "solve/signals.hpp"

namespace sp {
namespace {

template <class Matrix>
struct SolveOne : Kernel<> {
    using T = typename Matrix::Value;

    Matrix A;
    Sides<T> sides;
    Indices input_starts;
    const int32_t *inputs;
    Mailboxes<T> mail;

    SP_DEVICE void operator()(const Share &share, Shared & /*shared*/)
    {
        const TriangleRow row = A.row_of(share);
        const int32_t *own_inputs = inputs + (share.has_row ? input_starts[share.position] : 0);
        const auto mailbox_of = [&](int n) {
            const int block = A.block_of(n);
            const bool is_own = !Matrix::is_plain && block == static_cast<int>(share.row.length);
            return ((is_own ? share.position : own_inputs[block]) - block) * A.side() + n;
        };
        const bool leads = share.has_row && share.rank == 0;
        const int stride = share.lanes * Batch<T>::size;
        Batch<T> batch(A, row, share.rank, share.lanes, mailbox_of);
        const T b = leads ? sides.scaled(sides.given(row.index, 0)) : T(0);
        const T inverse = leads ? T(1) / A.pivot(row) : T(0);

        // A long row has early entries to get on with.
        if (share.herald >= 0 && row.count <= stride) {
            mail.await(share.herald * A.side() + A.herald_step(share));
        }
        T sum = 0;
        for (int n = share.rank; row.count - n > stride; n += stride) {
            const Batch<T> next(A, row, n + stride, share.lanes, mailbox_of);
            sum = add_terms(sum, batch);
            batch = next;
        }
        sum = Group<>().sum(add_terms(sum, batch), share.lanes);
        if (!leads) return;
        const T x = A.has_unit_diagonal ? b - sum : (b - sum) * inverse;
        mail.post(share.position * A.side() + share.step, x);
        sides.unknown(row.index, 0) = x;
    }

    SP_DEVICE T add_terms(T sum, const Batch<T> &batch) const
    {
        T unknowns[Batch<T>::size];
        mail.collect(unknowns, batch.inputs);
        SP_UNROLL
        for (int j = 0; j < batch.size; ++j) {
            sum += batch.values[j] * unknowns[j];
        }
        return sum;
    }
};

} // namespace
} // namespace sp

rocsparse_status sp_solve_one(sp_call *call, const sp_system *system, const sp_equation *equation)
{
    using namespace sp;
    if constexpr (!has_lanes) return sp_solve_one_on_cpu(call, system, equation);
    const sp_schedule &schedule = system->schedule;
    return with_entries(*system, [&](auto A) {
        using T = typename decltype(A)::Value;
        int64_t *words = nullptr;
        TRY(sp_begin_pass(call, system, sizeof(T) * system->triangle.rows * A.dim.value, &words));
        const SolveOne<decltype(A)> solve{{},
                                          A,
                                          Sides<T>(call, *equation),
                                          schedule.input_starts,
                                          schedule.inputs,
                                          Mailboxes<T>(words + SP_TICKET_WORDS)};
        return run_in_order(call, schedule, 1, words, solve);
    });
}
