// Work that only the device knows to be needed, and that mostly is not. It takes one small launch
// however many steps it has, so that it costs next to nothing when it is called off.
#pragma once

#include "parallel/numbers.hpp"
#include "parallel/tuning.hpp"

namespace sp {

// Work is cut into at most this many shares.
constexpr int most_shares = 1024;

// Zeros before the launch. Each number counts finished phases.
struct PhaseWords {
    int64_t next_ticket;
    int32_t of_all;
    int32_t of_share[most_shares];

    // Those that a launch uses.
    static size_t bytes_for(int shares)
    {
        return offsetof(PhaseWords, of_share) + shares * sizeof(int32_t);
    }
};

// As many as fill the device, for work that could keep that many blocks busy.
inline int shares_for(const sp_call *call, int64_t blocks)
{
    constexpr int blocks_per_unit = 2048 / Kernel<>::threads;
    const int64_t most = smaller<int64_t>(most_shares, blocks_per_unit * sp_compute_units(call));
    return static_cast<int>(larger<int64_t>(smaller(blocks, most), 1));
}

// Each phase has a ticket for each share, and a last one whose holder waits for them all and then
// opens the next. So a block only ever waits for blocks that are running.
template <class Work, int ResidentBlocks>
struct InPhases : Kernel<> {
    static constexpr int resident_blocks = ResidentBlocks;
    using Shared = typename Work::Shared;

    Work work;
    int shares;
    PhaseWords *words;

    SP_DEVICE void operator()(Block block, Shared &shared) const
    {
        const int phases = work.count_phases();
        if (phases == 0) return;
        block.for_tickets(&words->next_ticket, phases * (shares + 1) - 1, [&](int64_t ticket) {
            const int phase = static_cast<int>(ticket) / (shares + 1);
            const int share = static_cast<int>(ticket) % (shares + 1);
            if (share == shares) return close(block, phase);
            if (block.rank == 0) {
                wait_until([&] { return load_relaxed(&words->of_all) >= phase; });
                acquire_fence();
            }
            block.sync();
            work.run(block, shared, phase, share);
            block.sync();
            if (block.rank == 0) store_release(&words->of_share[share], phase + 1);
        });
    }

    SP_DEVICE void close(Block block, int phase) const
    {
        for (int share = block.rank; share < shares; share += block.size) {
            wait_until([&] { return load_relaxed(&words->of_share[share]) > phase; });
        }
        acquire_fence();
        block.sync();
        if (block.rank == 0) store_release(&words->of_all, phase + 1);
    }
};

// Calls work.run(block, shared, phase, share) for each phase below work.count_phases(), and each
// share. A phase sees all that the earlier ones have written.
template <int ResidentBlocks = Kernel<>::resident_blocks, class Work>
rocsparse_status run_in_phases(sp_call *call, int shares, PhaseWords *words, const Work &work)
{
    return launch(call, shares, InPhases<Work, ResidentBlocks>{{}, work, shares, words});
}

// Words on the device. It holds if none of them is 0.
struct Condition {
    const int32_t *words;
    int count;

    SP_DEVICE bool holds() const
    {
        bool all_are_set = true;
        for (int i = 0; i < count; ++i) {
            all_are_set = all_are_set && words[i] != 0;
        }
        return all_are_set;
    }
};

template <class Visit>
struct ForEachIf : Kernel<> {
    static constexpr int items = ForEach<Visit>::items;

    Condition condition;
    int64_t count;
    int shares;
    Visit visit;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/) const
    {
        if (!condition.holds()) return;
        for (int64_t first = block.index * items; first < count; first += int64_t{shares} * items) {
            const int64_t end = smaller(count, first + items);
            for (int64_t i = first + block.rank; i < end; i += block.size) {
                visit(i);
            }
        }
    }
};

// for_each, if the condition holds.
template <class Visit>
rocsparse_status for_each_if(sp_call *call, Condition condition, int64_t count, const Visit &visit)
{
    const int shares = shares_for(call, sp_divide_up(count, ForEachIf<Visit>::items));
    return launch(call, shares, ForEachIf<Visit>{{}, condition, count, shares, visit});
}

} // namespace sp
