// How threads share out one right-hand side on a CPU. Rows read X itself, and each stretch says how
// far it has come. It does so in batches, or a thread would pull at cache lines that another is
// still filling.
#pragma once

#include "parallel/parts.hpp"
#include "solve/sides.hpp"
#include "solve/tuning.hpp"

namespace sp {

// Some positions of the schedule.
struct Positions {
    int first = 0, end = 0;
};

// One thread's way through the stretches. After the tickets, `words` has a cache line for each
// stretch, with the position that it has reached.
class Stretches {
public:
    static constexpr int line_words = SP_CPU_LINE_BYTES / sizeof(int64_t);

    // Before the present batch, these may be undone yet. The schedule knows that it needs none.
    Positions pending[2];

    Stretches(const sp_schedule &schedule, int64_t *zeros) : plan(schedule), words(zeros) {}

    static int64_t word_count(const sp_schedule &schedule)
    {
        return SP_TICKET_WORDS + schedule.task_count * line_words;
    }

    // Calls solve(batch) for batches of rows whose inputs are there.
    template <class Solve>
    void take(Solve solve)
    {
        for (own = take_ticket(); own < plan.task_count; own = take_ticket()) {
            const sp_stretch stretch = plan.stretches[own];
            settle(stretch.after);
            const int first = first_of(own);
            const int earlier = first_of(own - 1);
            const int batch = sp_batch_of(stretch.end - first);
            for (int position = first; position < stretch.end;) {
                const int end = position + smaller(stretch.end - position, batch);
                const auto needed = static_cast<int>(larger<int64_t>(
                    0, smaller<int64_t>(int64_t{end} - first + stretch.lead, first - earlier)));
                if (needed > 0) await(own - 1, earlier + needed);
                pending[0] = {smaller(first_of(settled), earlier), earlier};
                pending[1] = {earlier + needed, first};
                solve(Positions{position, end});
                store_release<int64_t>(signal_of(own), end);
                position = end;
            }
        }
    }

    // Waits until nothing is pending.
    void catch_up()
    {
        settle(own);
        pending[0] = pending[1] = {};
    }

private:
    const sp_schedule &plan;
    int64_t *words;
    int64_t own = 0;     // the present stretch
    int64_t settled = 0; // the stretches that this thread knows to be done

    int64_t take_ticket() const { return atomic_add(words, int64_t{1}); }
    int first_of(int64_t i) const { return i > 0 ? plan.stretches[i - 1].end : 0; }
    int64_t *signal_of(int64_t i) const { return words + SP_TICKET_WORDS + i * line_words; }

    void await(int64_t stretch, int64_t position) const
    {
        const int64_t *signal = signal_of(stretch);
        if (platform::load_acquire(signal) >= position) return;
        wait_until([&] {
            platform::relax();
            return platform::load_acquire(signal) >= position;
        });
    }

    void settle(int64_t count)
    {
        for (; settled < count; ++settled) {
            await(settled, plan.stretches[settled].end);
        }
    }
};

// Begins a pass, and calls solve(member, batch, stretches) for all rows of all matrices. Threads
// share each matrix, unless it has few stretches or there are enough matrices to go round.
template <class Solve>
rocsparse_status solve_in_stretches(sp_call *call, const sp_system &system, Solve solve)
{
    const sp_schedule plan = system.schedule;
    const int64_t members = system.batch_count;
    const int rows = system.triangle.rows;
    const int threads = platform::thread_count();
    const bool shares = plan.task_count >= tuning::cpu_solve::least_stretches && members < threads;
    const int64_t own_words = shares ? Stretches::word_count(plan) : 0;
    int64_t *words = nullptr;
    TRY(sp_begin_pass(call, &system, members * own_words * sizeof *words, &words));
    if (!shares) {
        const int workers = workers_for(members * (rows + system.entries), members);
        return for_parts(call, workers, members, members, [=](int, int64_t member, int64_t) {
            Stretches alone(plan, nullptr);
            if (!plan.is_stale || !*plan.is_stale) solve(member, Positions{0, rows}, alone);
        });
    }
    return for_parts(call, threads, threads, threads, [=](int, int64_t, int64_t) {
        if (plan.is_stale && *plan.is_stale) return;
        for (int64_t member = 0; member < members; ++member) {
            Stretches stretches(plan, words + member * own_words);
            stretches.take([&](Positions batch) { solve(member, batch, stretches); });
        }
    });
}

// For a kernel that believes nothing that the plan says of the pattern, so nothing needs checking.
inline sp_system trusted(sp_system system)
{
    system.is_checked = true;
    system.schedule.is_stale = nullptr;
    system.schedule.missing_diagonal = SP_NO_ROW;
    return system;
}

// The reciprocal is ready long before the dividend, which hangs on the row before.
template <class T>
T divide_late(T dividend, T divisor)
{
    return SafeRange<T>::excludes(divisor) ? quotient(dividend, divisor)
                                           : dividend * (T(1) / divisor);
}

} // namespace sp
