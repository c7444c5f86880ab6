// The schedule of a CPU. Its caches want the rows in their own order, so threads follow each other
// down neighbouring stretches of them: on a grid, its lines or planes. Where a simulation shows
// that they would mostly wait, the rows are sorted by level instead, or left to one thread.
#include "parallel/schedule.h"
#include "parallel/bisect.hpp"
#include "parallel/parts.hpp"
#include "parallel/tuning.hpp"

#include <algorithm>
#include <numeric>

using namespace sp;

namespace {

// Time counts steps: one for each entry, and a few for each row.
using namespace tuning::stretches;

struct Planner {
    sp_triangle triangle;
    bool is_independent;
    int threads;
    sp_scheduled_row *rows, *sorted_rows;
    sp_stretch *stretches;
    int64_t *times;           // by which each stretch and all before it are done
    int32_t *levels, *places; // by position in the rows' own order
    int64_t count = 0, all_steps = 0;
    bool keeps_order = true;

    int64_t input_count(const sp_scheduled_row &row) const
    {
        return is_independent ? 0 : row.length;
    }

    // The position, in the rows' own order, of the nth nearest row that this one needs.
    int64_t input(const sp_scheduled_row &row, int64_t n) const
    {
        const Indices columns(triangle.columns);
        return triangle.is_upper ? triangle.rows - 1 - columns[row.first + n]
                                 : columns[row.first + row.length - 1 - n];
    }

    // A stretch while it grows.
    struct Draft {
        int previous_first, first, end;
        int64_t steps = 0;
        int64_t latest_older_input = -1; // of those before the previous stretch
        int64_t lead = -INT32_MAX;
    };

    void add_row(Draft &draft, bool is_sorted)
    {
        const sp_scheduled_row row = (is_sorted ? sorted_rows : rows)[draft.end];
        for (int64_t n = 0; n < input_count(row); ++n) {
            const int64_t place = is_sorted ? places[input(row, n)] : input(row, n);
            if (place < draft.previous_first) {
                draft.latest_older_input = larger(draft.latest_older_input, place);
            } else if (place < draft.first) {
                const int64_t own_rank = draft.end - draft.first;
                draft.lead = larger(draft.lead, place - draft.previous_first - own_rank);
            }
        }
        draft.steps += row.length + row_steps;
        ++draft.end;
    }

    // How many stretches it takes to cover that position, which may be -1.
    int32_t stretches_through(int64_t position) const
    {
        if (position < 0) return 0;
        const auto is_before = [&](const sp_stretch &other) { return other.end <= position; };
        return std::partition_point(stretches, stretches + count, is_before) - stretches + 1;
    }

    // When a stretch can start, if the previous one starts then and takes that many steps.
    static int64_t start_behind(const Draft &draft, int64_t previous_start, int64_t previous_steps)
    {
        // It waits for a whole batch of its own, and hears of the other's only by batches.
        const int64_t rows_behind = draft.lead + 2 * sp_batch_of(draft.end - draft.first);
        if (rows_behind < 0) return 0;
        const double fraction =
            static_cast<double>(rows_behind) / (draft.first - draft.previous_first);
        const auto delay = static_cast<int64_t>(smaller(fraction, 1.0) * previous_steps);
        return previous_start + delay + handover_steps;
    }

    // Cuts before each row at which breaks(draft) holds. Returns the time of unlimited threads.
    template <class Breaks>
    int64_t cut(bool is_sorted, Breaks breaks)
    {
        int64_t start = 0;
        int64_t finish = 0;
        count = all_steps = 0;
        for (Draft previous{0, 0, 0}; previous.end < triangle.rows; ++count) {
            Draft draft{previous.first, previous.end, previous.end};
            do {
                add_row(draft, is_sorted);
            } while (draft.end < triangle.rows && !breaks(draft));

            const int32_t after = stretches_through(draft.latest_older_input);
            stretches[count] = {draft.end, triangle.block_dim, after,
                                static_cast<int32_t>(draft.lead)};
            start = start_behind(draft, start, previous.steps);
            if (after > 0) start = larger(start, times[after - 1] + handover_steps);
            finish = larger(finish, start + draft.steps);
            times[count] = finish;
            all_steps += draft.steps;
            previous = draft;
        }
        return finish;
    }

    // A stretch may begin where all that a row needs is about equally far back, and not close by.
    int64_t cut_in_own_order()
    {
        return cut(false, [&](const Draft &draft) {
            if (draft.steps < least_steps) return false;
            const sp_scheduled_row &next = rows[draft.end];
            if (input_count(next) == 0) return true;
            const int64_t nearest = draft.end - input(next, 0);
            const int64_t farthest = draft.end - input(next, input_count(next) - 1);
            return nearest > farthest / 2 &&
                   nearest > smaller((draft.end - draft.first) / far_fraction, far_rows);
        });
    }

    void sort_by_level()
    {
        int64_t *starts = times; // of each level; the times are not needed meanwhile
        std::fill_n(starts, triangle.rows + int64_t{1}, 0);
        for (int i = 0; i < triangle.rows; ++i) {
            int level = 0;
            for (int64_t n = 0; n < input_count(rows[i]); ++n) {
                level = larger(level, levels[input(rows[i], n)] + 1);
            }
            levels[i] = level;
            ++starts[level + 1];
        }
        std::partial_sum(starts, starts + triangle.rows, starts);
        for (int i = 0; i < triangle.rows; ++i) {
            places[i] = static_cast<int32_t>(starts[levels[i]]++);
            sorted_rows[places[i]] = rows[i];
        }
    }

    // Stretches are shorter here, since each level waits for the last of the one before. Those of a
    // thin level are shorter still, so that more threads get one.
    int64_t cut_by_level()
    {
        sort_by_level();
        const auto level_at = [&](int position) {
            const int row = sorted_rows[position].index;
            return levels[triangle.is_upper ? triangle.rows - 1 - row : row];
        };
        int level_end = 0;
        int rows_per_thread = 0;
        return cut(true, [&](const Draft &draft) {
            if (draft.first >= level_end) {
                level_end = first_where<int>(draft.first, triangle.rows, [&](int position) {
                    return level_at(position) > level_at(draft.first);
                });
                rows_per_thread = (level_end - draft.first) / threads;
            }
            const bool has_its_share = draft.end - draft.first > rows_per_thread;
            return draft.end == level_end ||
                   draft.steps >=
                       (has_its_share ? least_steps_in_thin_level : least_steps_by_level);
        });
    }

    void run()
    {
        if (triangle.is_upper) std::reverse(rows, rows + triangle.rows);
        const int64_t time = cut_in_own_order();

        // Rows that are far apart take longer.
        const int64_t to_beat = smaller(time, all_steps) / cost_of_sorted_rows;
        if (all_steps > least_steps_to_sort && all_steps / threads < to_beat) {
            if (cut_by_level() < to_beat) {
                std::copy_n(sorted_rows, triangle.rows, rows);
                keeps_order = false;
                return;
            }
            cut_in_own_order();
        }
        const bool threads_would_mostly_wait = 3 * time >= 2 * all_steps;
        if (threads_would_mostly_wait) {
            count = 1;
            stretches[0].end = triangle.rows;
        }
    }
};

} // namespace

rocsparse_status sp_cut_stretches(sp_call *call, const sp_triangle *triangle, bool is_independent,
                                  sp_schedule *schedule, bool *keeps_order)
{
    Planner planner{
        *triangle, is_independent, platform::thread_count(), schedule->rows, {}, {}, {}, {}, {}};
    Planner *result = nullptr;
    TRY(allocate(call, 1, &result));
    TRY(allocate(call, triangle->rows, &planner.sorted_rows));
    TRY(allocate(call, triangle->rows, &planner.stretches));
    TRY(allocate(call, triangle->rows + int64_t{1}, &planner.times));
    TRY(allocate(call, triangle->rows, &planner.levels));
    TRY(allocate(call, triangle->rows, &planner.places));
    TRY(for_each(call, 1, [=](int64_t /*i*/) {
        *result = planner;
        result->run();
    }));
    TRY(sp_read_back(call, &planner, result, sizeof planner));
    schedule->stretches = planner.stretches;
    schedule->task_count = planner.count;
    *keeps_order = planner.keeps_order;
    return rocsparse_status_success;
}
