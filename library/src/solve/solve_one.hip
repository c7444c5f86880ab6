// One right-hand side. The time is that of a trip through memory for each level, so a row has all
// else in registers before it waits, and a result is its own signal. Mailboxes are in the
// schedule's order, where those that a group reads and writes tend to be neighbours.
#include "solve/fingerprint.hpp"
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
    int64_t unknowns;

    SP_DEVICE void select(int member)
    {
        A.select(member);
        sides.select(member);
        mail.boxes += member * unknowns;
    }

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
        const Reciprocal<T> inverse(leads ? A.pivot(row) : T(1));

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
        const T x = A.has_unit_diagonal ? b - sum : inverse.times(b - sum);
        mail.post(share.position * A.side() + share.step, x);
        sides.unknown(row.index, 0) = x;
    }

    SP_DEVICE T add_terms(T sum, const Batch<T> &batch) const
    {
        T results[Batch<T>::size];
        mail.collect(results, batch.inputs);
        SP_UNROLL
        for (int j = 0; j < batch.size; ++j) {
            sum += batch.values[j] * results[j];
        }
        return sum;
    }
};

// The check of the pattern. A few blocks stream through it, beside those whose rows wait.
struct CheckSlices {
    Fingerprint print;
    int blocks;

    SP_DEVICE void operator()(Kernel<>::Block block) const
    {
        print.compare(block.index * block.groups + Group<>().index, print.slices,
                      blocks * block.groups);
    }
};

template <class Matrix>
SolveOne<Matrix> work_for(const sp_call *call, Matrix A, const sp_system &system,
                          const sp_equation &equation, int64_t *words)
{
    using T = typename Matrix::Value;
    return {{},
            A,
            Sides<T>(call, equation),
            system.schedule.input_starts,
            system.schedule.inputs,
            Mailboxes<T>(words + SP_TICKET_WORDS),
            sp_unknowns_of(&system)};
}

} // namespace
} // namespace sp

rocsparse_status sp_solve_one(sp_call *call, const sp_system *system, const sp_equation *equation)
{
    using namespace sp;
    if constexpr (!has_lanes) {
        return sp_can_solve_as_stored(system, equation)
                   ? sp_solve_as_stored_on_cpu(call, system, equation)
                   : sp_solve_one_on_cpu(call, system, equation);
    }
    const auto members = static_cast<int>(system->batch_count);
    const auto bytes = static_cast<int64_t>(sp_unknowns_of(system) * sp_value_size(system->type));
    // The kernel reads only the plan's pattern, so the caller's can be checked while rows wait.
    // But the verdict then comes too late to save a B that X overwrites.
    const bool checks_meanwhile = members == 1 && equation->B.values != equation->X.values;
    sp_system pass = *system;
    if (checks_meanwhile) pass.is_checked = true;
    int64_t *words = nullptr;
    TRY(sp_begin_pass(call, &pass, members * bytes, &words));
    if (members > 1) {
        return with_floating_type(system->type, [&](auto value) {
            using Matrix = Entries<decltype(value)>;
            const ForMember<SolveOne<Matrix>> solve{
                work_for(call, Matrix(*system), *system, *equation, words)};
            return run_in_order(call, system->schedule, members, words, solve);
        });
    }
    CheckSlices check{Fingerprint(*system), 0};
    if (checks_meanwhile && !system->is_checked) {
        const int64_t most = tuning::fingerprint::blocks_per_unit * sp_compute_units(call);
        check.blocks =
            static_cast<int>(smaller(sp_divide_up(check.print.slices, slices_per_block), most));
        pass.schedule.is_stale = nullptr; // a block that gave up would leave others waiting
    }
    return with_entries(*system, [&](auto A) {
        return run_in_order(call, pass.schedule, 1, words,
                            work_for(call, A, *system, *equation, words), check);
    });
}
