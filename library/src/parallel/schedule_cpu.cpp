// The schedule of a CPU. Its caches want the rows in their own order, so a task is a stretch of
// them, and threads follow each other down neighbouring stretches. One may begin where a row needs
// nothing of the rows just before it: on a grid, with a new line or plane.
#include "core/scratch.h"
#include "parallel/parts.hpp"
#include "parallel/schedule.h"

#include <algorithm>

using namespace sp;

namespace {

// Time counts steps: one for each entry, and a few for each row.
constexpr int64_t row_steps = 3, least_task_steps = 4096, handover_steps = 256;
constexpr int far_enough = 1024; // rows

struct Outcome {
    int64_t task_count, unsorted_row;
};

Outcome cut_tasks(sp_triangle triangle, bool is_independent, sp_scheduled_row *rows,
                  int64_t *finish_times, sp_task *tasks)
{
    const Indices columns(triangle.columns);
    const int count = triangle.rows;
    if (triangle.is_upper) std::reverse(rows, rows + count);
    sp_task *task = tasks;
    *task = {0, triangle.block_dim, {count}, 0, 1};
    int64_t steps = 0, all_steps = 0, now = 0, latest = 0;
    for (int position = 0; position < count; ++position) {
        const sp_scheduled_row row = rows[position];
        int64_t nearest = -count, ready = 0;
        for (int64_t i = 0; !is_independent && i < row.length; ++i) {
            const int64_t column = columns[row.first + i];
            const int64_t input = triangle.is_upper ? count - 1 - column : column;
            if (!is_inside(input, position)) return {0, row.index};
            nearest = larger(nearest, input);
            if (input < task->first) ready = larger(ready, finish_times[input] + handover_steps);
        }
        const int gap = smaller((position - task->first) / 2, far_enough);
        if (steps >= least_task_steps && position - nearest > gap) {
            task[1] = *task;
            task->end = task[1].first = position;
            ++task;
            steps = 0;
            now = nearest < 0 ? 0 : finish_times[nearest] + handover_steps;
        }
        steps += row.length + row_steps;
        all_steps += row.length + row_steps;
        finish_times[position] = now = larger(now, ready) + row.length + row_steps;
        latest = larger(latest, now);
    }
    if (2 * latest < all_steps) return {task + 1 - tasks, SP_NO_ROW};
    tasks->end = count; // even unlimited threads would mostly wait
    return {1, SP_NO_ROW};
}

} // namespace

rocsparse_status sp_cut_tasks_on_cpu(sp_call *call, const sp_triangle *triangle,
                                     bool is_independent, sp_schedule *schedule,
                                     int64_t *unsorted_row)
{
    auto *times = static_cast<int64_t *>(sp_allocate(call, triangle->rows, sizeof(int64_t)));
    auto *result = static_cast<Outcome *>(sp_allocate(call, 1, sizeof(Outcome)));
    schedule->tasks = static_cast<sp_task *>(sp_allocate(call, triangle->rows, sizeof(sp_task)));
    if (!times || !result || !schedule->tasks) return rocsparse_status_memory_error;
    TRY(for_each(call, 1, [=, shape = *triangle, plan = *schedule](int64_t) {
        *result = cut_tasks(shape, is_independent, plan.rows, times, plan.tasks);
    }));
    Outcome outcome;
    TRY(sp_read_back(call, &outcome, result, sizeof outcome));
    schedule->task_count = outcome.task_count;
    *unsorted_row = outcome.unsorted_row;
    return rocsparse_status_success;
}
