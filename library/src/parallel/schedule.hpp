// Runs work on each row in the order of a schedule (schedule.h), in one launch.
#pragma once

#include "parallel/numbers.hpp"
#include "parallel/schedule.h"

namespace sp {

// A lane's share of a task. The whole group calls the work, so it may use the group's operations.
struct Share {
    bool has_row; // if not, `row` is empty
    sp_scheduled_row row;
    int position, step;
    int herald, herald_row; // its position, and its index; or -1
    int lanes, rank;        // of those that share the row
    int copy;               // of the schedule, when several run side by side
};

// Other work, which never waits, may have the first blocks of the launch. This is none.
struct Idle {
    static constexpr int blocks = 0;

    template <class Block>
    SP_DEVICE void operator()(Block /*block*/) const
    {
    }
};

template <class Work, class Meanwhile>
struct InOrder : Kernel<Work::threads> {
    using Block = typename Kernel<Work::threads>::Block;
    static constexpr int resident_blocks = Work::resident_blocks;
    static constexpr int groups = Block::groups;

    struct Shared {
        typename Work::Shared own;
        int64_t ticket;
    };

    sp_schedule schedule;
    int copies;
    int64_t *tickets;
    Work work;
    Meanwhile meanwhile;

    SP_DEVICE void operator()(Block block, Shared &shared)
    {
        if (meanwhile.blocks > 0 && block.index < meanwhile.blocks) return meanwhile(block);
        if (block.rank == 0) {
            const int32_t is_stale = schedule.is_stale ? *schedule.is_stale : 0;
            const int64_t ticket =
                tickets ? atomic_add(tickets, int64_t{1}) : block.index - meanwhile.blocks;
            shared.ticket = is_stale ? -1 : ticket;
        }
        block.sync();
        if (shared.ticket < 0) return;
        const int64_t turn = copies == 1 ? shared.ticket : shared.ticket / copies;
        const auto copy = static_cast<int>(shared.ticket - turn * copies);
        if constexpr (has_lanes) {
            const Group<> group;
            const int64_t mine = turn * groups + group.index;
            if (mine < schedule.task_count) run(schedule.tasks[mine], group.rank, copy, shared);
        } else {
            const sp_stretch own = schedule.stretches[turn];
            for (int position = turn ? schedule.stretches[turn - 1].end : 0; position < own.end;
                 ++position) {
                for (int step = 0; step < own.steps; ++step) {
                    run({position, step, -1, 1, 1}, 0, copy, shared);
                }
            }
        }
    }

private:
    SP_DEVICE void run(sp_task task, int lane, int copy, Shared &shared)
    {
        const int lanes = task.lanes;
        const int slot = lane >> lowest_bit(lanes);
        const bool has_row = slot < task.count;
        const sp_scheduled_row row =
            has_row ? schedule.rows[task.first + slot] : sp_scheduled_row{};
        const int herald_row = task.herald < 0 ? -1 : schedule.rows[task.herald].index;
        work(Share{has_row, row, task.first + slot, task.step, task.herald, herald_row, lanes,
                   lane & (lanes - 1), copy},
             shared.own);
    }
};

// Work on a batch, whose members have `copies` of the schedule each. Work::select(member) moves its
// arrays on to that member's. They then take registers, which work on one matrix is spared.
template <class Work>
struct ForMember : Work {
    int copies = 1;
    bool has_selected = false;

    SP_DEVICE void operator()(Share share, typename Work::Shared &shared)
    {
        if (!has_selected) Work::select(share.copy / copies);
        has_selected = true;
        share.copy %= copies;
        Work::operator()(share, shared);
    }
};

// The blocks that one copy of the schedule takes.
template <class Work>
int64_t turns_for(const sp_schedule &schedule)
{
    return sp_divide_up(schedule.task_count, Work::Block::groups);
}

// Work is a Kernel whose operator() takes a Share for its block. *tickets must be 0; work that
// never waits may pass null.
template <class Work, class Meanwhile = Idle>
rocsparse_status run_in_order(sp_call *call, const sp_schedule &schedule, int copies,
                              int64_t *tickets, const Work &work, const Meanwhile &meanwhile = {})
{
    return launch(call, meanwhile.blocks + turns_for<Work>(schedule) * copies,
                  InOrder<Work, Meanwhile>{{}, schedule, copies, tickets, work, meanwhile});
}

} // namespace sp
