// The schedule of a CPU. Its caches want the rows in their own order, so threads follow each other
// down neighbouring stretches of them: on a grid, its lines or planes. Where a simulation shows
// that they would mostly wait, the rows are sorted by level instead, or left to one thread.
#include "core/scratch.h"
#include "parallel/parts.hpp"
#include "parallel/schedule.h"

#include <algorithm>
#include <numeric>

using namespace sp;

namespace {

// Time counts steps: one for each entry, and a few for each row.
constexpr int64_t row_steps = 3, least_steps = 4096, handover_steps = 256;

struct Planner {
    sp_triangle triangle;
    bool is_independent;
    int threads;
    sp_scheduled_row *rows, *sorted_rows;
    sp_stretch *stretches;
    int64_t *times;           // by which each stretch and all before it are done
    int32_t *levels, *places; // by position in the rows' own order
    int64_t count = 0, all_steps = 0, unsorted_row = SP_NO_ROW;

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

    // Cuts wherever breaks(first, position, steps), and returns the time of unlimited threads.
    template <class Breaks>
    int64_t cut(bool is_sorted, Breaks breaks)
    {
        count = all_steps = 0;
        int64_t start = 0, steps = 0; // of the latest stretch
        for (int earlier = 0, first = 0, end = 0; end < triangle.rows;
             earlier = std::exchange(first, end)) {
            const int64_t earlier_steps = std::exchange(steps, 0);
            int64_t older = -1, lead = -INT32_MAX;
            do {
                const sp_scheduled_row row = (is_sorted ? sorted_rows : rows)[end];
                for (int64_t n = 0; n < input_count(row); ++n) {
                    const int64_t place = is_sorted ? places[input(row, n)] : input(row, n);
                    if (!is_inside(place, end))
                        unsorted_row = smaller<int64_t>(unsorted_row, row.index);
                    older = larger(older, place < earlier ? place : -1);
                    if (is_inside(place - earlier, first - earlier))
                        lead = larger(lead, place - earlier - (end - first));
                }
                steps += row.length + row_steps;
            } while (++end < triangle.rows && !breaks(first, end, steps));

            const auto is_needed = [&](const sp_stretch &other) { return other.end <= older; };
            const int64_t after =
                older < 0
                    ? 0
                    : std::partition_point(stretches, stretches + count, is_needed) - stretches + 1;
            const double share =
                first ? (lead + 2.0 * sp_batch_of(end - first)) / (first - earlier) : -1;
            start = share < 0 ? 0
                              : start + handover_steps +
                                    static_cast<int64_t>(smaller(share, 1.0) * earlier_steps);
            start = larger(start, after ? times[after - 1] + handover_steps : 0);
            times[count] = larger(start + steps, count ? times[count - 1] : 0);
            stretches[count++] = {end, triangle.block_dim, static_cast<int32_t>(after),
                                  static_cast<int32_t>(lead)};
            all_steps += steps;
        }
        return times[count - 1];
    }

    // A stretch may begin where all that a row needs is about equally far back, and not just
    // before.
    int64_t cut_in_own_order()
    {
        return cut(false, [&](int first, int position, int64_t steps) {
            const int64_t inputs = input_count(rows[position]);
            if (steps < least_steps || inputs == 0) return steps >= least_steps;
            const int64_t farthest = position - input(rows[position], inputs - 1);
            return position - input(rows[position], 0) >
                   larger<int64_t>(farthest / 2, smaller((position - first) / 4, 1024));
        });
    }

    int64_t cut_by_level()
    {
        int64_t *starts = times;
        std::fill_n(starts, triangle.rows + int64_t{1}, 0);
        for (int i = 0; i < triangle.rows; ++i) {
            int level = 0;
            for (int64_t n = 0; n < input_count(rows[i]); ++n) {
                level = larger(level, levels[input(rows[i], n)] + 1);
            }
            ++starts[(levels[i] = level) + 1];
        }
        std::partial_sum(starts, starts + triangle.rows, starts);
        for (int i = 0; i < triangle.rows; ++i) {
            sorted_rows[places[i] = starts[levels[i]]++] = rows[i];
        }
        const auto level_at = [&](int position) {
            const int row = sorted_rows[position].index;
            return levels[triangle.is_upper ? triangle.rows - 1 - row : row];
        };
        return cut(true, [&](int first, int position, int64_t steps) {
            return steps >= least_steps / 4 || level_at(position) != level_at(first);
        });
    }

    void run()
    {
        if (triangle.is_upper) std::reverse(rows, rows + triangle.rows);
        const int64_t time = cut_in_own_order();
        // Rows that are far apart take about twice as long.
        const int64_t to_beat = smaller(time, all_steps) / 2;
        if (unsorted_row == SP_NO_ROW && all_steps > 16 * least_steps &&
            all_steps / threads < to_beat) {
            if (cut_by_level() < to_beat)
                return void(std::copy_n(sorted_rows, triangle.rows, rows));
            cut_in_own_order();
        }
        if (3 * time < 2 * all_steps) return;
        count = 1;
        stretches->end = triangle.rows;
    }
};

} // namespace

rocsparse_status sp_cut_stretches(sp_call *call, const sp_triangle *triangle, bool is_independent,
                                  sp_schedule *schedule, int64_t *unsorted_row)
{
    bool has_all = true;
    const auto take = [&](auto *&array, int64_t length) {
        array = static_cast<std::remove_reference_t<decltype(array)>>(
            sp_allocate(call, length, sizeof *array));
        has_all = has_all && array;
    };
    Planner planner{
        *triangle, is_independent, platform::thread_count(), schedule->rows, {}, {}, {}, {}, {}};
    Planner *result = nullptr;
    take(result, 1);
    take(planner.sorted_rows, triangle->rows);
    take(planner.stretches, triangle->rows);
    take(planner.times, triangle->rows + int64_t{1});
    take(planner.levels, triangle->rows);
    take(planner.places, triangle->rows);
    if (!has_all) return rocsparse_status_memory_error;
    TRY(for_each(call, 1, [=](int64_t /*i*/) { (*result = planner).run(); }));
    TRY(sp_read_back(call, &planner, result, sizeof planner));
    schedule->stretches = planner.stretches;
    schedule->task_count = planner.count;
    *unsorted_row = planner.unsorted_row;
    return rocsparse_status_success;
}
