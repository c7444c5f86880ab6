#include "parallel/schedule.h"

#include "parallel/bisect.hpp"
#include "parallel/counts.h"
#include "parallel/levels.hpp"
#include "parallel/schedule.hpp"
#include "parallel/sort.h"
#include "parallel/thin_levels.hpp"

namespace sp {
namespace {

// A bucket holds the rows of one level that get 1, 2, 4, 8, 16 or 32 lanes.
constexpr int lane_classes = 6;
static_assert(1 << (lane_classes - 1) == SP_TASK_LANES);

// What the steps below hand on to each other. Arrays by row are in the matrix's order.
struct Draft {
    sp_triangle triangle;
    sp_workload workload;
    Findings *findings;
    sp_scheduled_row *records;
    int32_t *levels;
    int64_t resident_tasks; // that the device holds at once
    int64_t buckets;
    int32_t *bucket_rows;  // where each bucket starts among the sorted rows
    int64_t *bucket_tasks; // and among the tasks; after their total comes that of the inputs
};

rocsparse_status split_rows(sp_call *call, const Draft &draft, int32_t *left_lengths)
{
    const Indices offsets(draft.triangle.offsets);
    const Indices columns(draft.triangle.columns);
    TRY(for_each(call, 1,
                 [=] SP_LAMBDA(int64_t) { *draft.findings = {1, SP_NO_ROW, 0, 0, 0, 0}; }));
    return for_each(call, draft.triangle.rows, [=] SP_LAMBDA(int64_t row) {
        const int64_t begin = offsets[row];
        const int64_t end = offsets[row + 1];
        const int64_t split = first_at_least(columns, begin, end, row);
        const bool has_diagonal = split < end && columns[split] == row;
        sp_scheduled_row record;
        record.first = draft.triangle.is_upper ? split + has_diagonal : begin;
        record.length = (draft.triangle.is_upper ? end : split) - record.first;
        record.has_diagonal = has_diagonal;
        record.index = static_cast<int32_t>(row);
        draft.records[row] = record;
        draft.levels[row] = draft.workload.is_independent ? 1 : 0;
        if (left_lengths) {
            const bool counts_diagonal = has_diagonal && draft.workload.spans_whole_rows;
            left_lengths[row] = static_cast<int32_t>(split - begin) + counts_diagonal;
        }
        if (!has_diagonal && row < load_relaxed(&draft.findings->missing_diagonal)) {
            atomic_min(&draft.findings->missing_diagonal, row);
        }
    });
}

rocsparse_status find_levels(sp_call *call, Draft &draft, sp_schedule *schedule)
{
    const sp_triangle &triangle = draft.triangle;
    const bool eliminates = has_lanes && draft.workload.eliminations > 0;
    if (eliminates) {
        TRY(launch(call, sp_divide_up(triangle.rows, MeasureRows::rows_per_block),
                   MeasureRows{{}, triangle.rows, draft.records, draft.findings}));
    }
    if (has_lanes && !draft.workload.is_independent) {
        TRY(launch(call, FindLevels::blocks_for(triangle.rows),
                   FindLevels{{},
                              triangle.rows,
                              triangle.is_upper,
                              triangle.columns,
                              draft.records,
                              draft.levels,
                              draft.findings,
                              eliminates}));
    }
    Findings found;
    TRY(sp_read_back(call, &found, draft.findings, sizeof found));
    draft.buckets = found.levels * lane_classes;
    schedule->missing_diagonal = found.missing_diagonal;
    schedule->has_group_per_row =
        eliminates && found.missing_diagonal == SP_NO_ROW &&
        has_thin_levels(call, found, triangle.rows, draft.workload.eliminations);
    if (schedule->has_group_per_row) draft.workload.width = SP_TASK_LANES;
    return rocsparse_status_success;
}

// If there are input_starts, they get each row's length. The levels are then done with, and make
// room for each row's position.
rocsparse_status sort_rows(sp_call *call, const Draft &draft, const sp_schedule &schedule)
{
    const sp_triangle triangle = draft.triangle;
    sp_pairs pairs[2];
    for (sp_pairs &pair : pairs) {
        TRY(sp_scratch_indices(call, triangle.rows, sp_type_for(draft.buckets), &pair.keys));
        TRY(sp_scratch_indices(call, triangle.rows, rocsparse_indextype_i32, &pair.payload));
    }
    const Indices offsets(triangle.offsets);
    const Indices keys(pairs[0].keys);
    const Indices rows(pairs[0].payload);
    TRY(for_each(call, triangle.rows, [=] SP_LAMBDA(int64_t row) {
        const int64_t length =
            draft.workload.spans_whole_rows
                ? (offsets[row + 1] - offsets[row]) * triangle.block_dim
                : (draft.records[row].length + int64_t{1}) * triangle.block_dim - 1;
        const int64_t work = larger<int64_t>(length, draft.workload.depth) * draft.workload.width;
        int lane_class = 0;
        while (lane_class < lane_classes - 1 && draft.workload.depth << lane_class < work) {
            ++lane_class;
        }
        const int64_t level = draft.levels[triangle.is_upper ? triangle.rows - 1 - row : row] - 1;
        keys.set(row, level * lane_classes + lane_class);
        rows.set(row, row);
    }));
    TRY(sp_sort_pairs(call, triangle.rows, sp_bits_for(draft.buckets - 1), &pairs[0], &pairs[1]));

    const Indices sorted_keys(pairs[0].keys);
    const Indices order(pairs[0].payload);
    const Indices lengths(schedule.input_starts);
    sp_scheduled_row *sorted_rows = schedule.rows;
    TRY(for_each(call, triangle.rows, [=] SP_LAMBDA(int64_t i) {
        const sp_scheduled_row record = draft.records[order[i]];
        sorted_rows[i] = record;
        if (!lengths.data) return;
        draft.levels[record.index] = static_cast<int32_t>(i);
        lengths.set(i, record.length);
    }));
    return for_each(call, draft.buckets + 1, [=] SP_LAMBDA(int64_t bucket) {
        draft.bucket_rows[bucket] =
            static_cast<int32_t>(first_at_least(sorted_keys, 0, triangle.rows, bucket));
    });
}

// Reads the count of the inputs too, which spares the analysis a wait.
rocsparse_status count_tasks(sp_call *call, const Draft &draft, sp_schedule *schedule)
{
    const Indices input_starts(schedule->input_starts);
    TRY(for_each(call, draft.buckets, [=] SP_LAMBDA(int64_t bucket) {
        if (bucket == 0) {
            draft.bucket_tasks[draft.buckets + 1] =
                input_starts.data ? input_starts[draft.triangle.rows] : 0;
        }
        // Each step of a bucket gets whole waves.
        const int64_t rows = draft.bucket_rows[bucket + 1] - draft.bucket_rows[bucket];
        const int wave = larger<int>(platform::wave_size(), SP_TASK_LANES);
        const int64_t waves = ((rows << bucket % lane_classes) + wave - 1) / wave;
        draft.bucket_tasks[bucket] = waves * (wave / SP_TASK_LANES) * draft.triangle.block_dim;
    }));
    const sp_indices starts = sp_int64s(draft.bucket_tasks);
    TRY(sp_prefix_sum(call, draft.buckets, starts, starts));
    int64_t totals[2];
    TRY(sp_read_back(call, totals, &draft.bucket_tasks[draft.buckets], sizeof totals));
    schedule->task_count = totals[0];
    schedule->input_count = totals[1];
    return rocsparse_status_success;
}

// Tasks of a level spread their heralds over the first rows of the earlier level.
SP_DEVICE int32_t herald_of(const Draft &draft, int64_t level, int64_t rank, sp_task task)
{
    const int dim = draft.triangle.block_dim;
    const int64_t earlier = level * dim + task.step - SP_HERALD_LEAD;
    if (earlier < 0 || task.count == 0) return -1;
    if (earlier / dim == level) return task.first;
    // Behind more tasks than a device holds at once, there is nothing to wait for.
    const int64_t *tasks = &draft.bucket_tasks[(level - 1) * lane_classes];
    if (tasks[lane_classes] - tasks[0] > draft.resident_tasks * dim) return -1;
    const int32_t *starts = &draft.bucket_rows[earlier / dim * lane_classes];
    if (starts[lane_classes] == starts[0]) return -1;
    return starts[0] + static_cast<int32_t>(rank % (starts[lane_classes] - starts[0]));
}

rocsparse_status cut_tasks(sp_call *call, const Draft &draft, sp_schedule schedule)
{
    const Indices starts(sp_int64s(draft.bucket_tasks));
    return for_each(call, schedule.task_count, [=] SP_LAMBDA(int64_t i) {
        const int64_t bucket = first_at_least(starts, 0, draft.buckets, i + 1) - 1;
        const int64_t per_step = (starts[bucket + 1] - starts[bucket]) / draft.triangle.block_dim;
        const int64_t rank = (i - starts[bucket]) % per_step;
        const int64_t capacity = SP_TASK_LANES >> bucket % lane_classes;
        const int64_t end = draft.bucket_rows[bucket + 1];
        sp_task task;
        task.first =
            static_cast<int32_t>(smaller(draft.bucket_rows[bucket] + rank * capacity, end));
        task.step = static_cast<int32_t>((i - starts[bucket]) / per_step);
        task.count = static_cast<int16_t>(smaller(end - task.first, capacity));
        task.lanes = static_cast<int16_t>(SP_TASK_LANES / capacity);
        task.herald = herald_of(draft, bucket / lane_classes, rank, task);
        schedule.tasks[i] = task;
    });
}

struct ListInputs : Kernel<> {
    Indices columns, starts;
    bool is_upper;
    const int32_t *positions;
    int32_t *inputs;

    SP_DEVICE void operator()(const Share &share, Shared & /*shared*/) const
    {
        if (!share.has_row || share.step > 0) return;
        const int length = share.row.length;
        int32_t *list = inputs + starts[share.position];
        for (int n = share.rank; n < length; n += share.lanes) {
            const int64_t row = columns[share.row.first + (is_upper ? length - 1 - n : n)];
            list[n] = has_lanes ? positions[row] : static_cast<int32_t>(row);
        }
    }
};

rocsparse_status allocate_starts(sp_call *call, const sp_triangle &triangle, sp_indices *starts)
{
    return sp_scratch_indices(call, int64_t{triangle.rows} + 1, triangle.offsets.type, starts);
}

// Without lanes, once the rows are in order.
[[maybe_unused]] rocsparse_status count_inputs(sp_call *call, const sp_triangle &triangle,
                                               sp_schedule *schedule)
{
    sp_indices &starts = schedule->input_starts;
    TRY(allocate_starts(call, triangle, &starts));
    const Indices lengths(starts);
    const sp_scheduled_row *rows = schedule->rows;
    TRY(for_each(call, triangle.rows,
                 [=] SP_LAMBDA(int64_t i) { lengths.set(i, rows[i].length); }));
    TRY(sp_prefix_sum(call, triangle.rows, starts, starts));
    return sp_read_index(call, starts, triangle.rows, &schedule->input_count);
}

rocsparse_status make_tasks(sp_call *call, Draft &draft, sp_schedule *schedule)
{
    TRY(allocate(call, draft.buckets + 1, &draft.bucket_rows));
    TRY(allocate(call, draft.buckets + 2, &draft.bucket_tasks));
    TRY(allocate(call, draft.triangle.rows, &schedule->rows));
    sp_indices &starts = schedule->input_starts;
    if (draft.workload.lists_inputs) TRY(allocate_starts(call, draft.triangle, &starts));
    TRY(sort_rows(call, draft, *schedule));
    TRY(sp_release(call, draft.records));

    if (starts.data) TRY(sp_prefix_sum(call, draft.triangle.rows, starts, starts));
    TRY(count_tasks(call, draft, schedule));
    TRY(allocate(call, schedule->task_count, &schedule->tasks));
    return cut_tasks(call, draft, *schedule);
}

} // namespace
} // namespace sp

rocsparse_status sp_make_schedule(sp_call *call, const sp_triangle *triangle, sp_workload workload,
                                  sp_schedule *schedule, const int32_t **positions)
{
    using namespace sp;
    *schedule = {};
    Draft draft{};
    draft.triangle = *triangle;
    draft.workload = workload;
    draft.resident_tasks = sp_groups_to_fill(call);
    TRY(allocate(call, 1, &draft.findings));
    TRY(allocate(call, triangle->rows, &draft.records));
    TRY(allocate(call, triangle->rows, &draft.levels));
    if (!workload.lists_inputs) TRY(allocate(call, triangle->rows, &schedule->left_lengths));
    TRY(split_rows(call, draft, schedule->left_lengths));
    TRY(find_levels(call, draft, schedule));
    if constexpr (!has_lanes) {
        bool keeps_order = false;
        schedule->rows = draft.records;
        TRY(sp_cut_stretches(call, triangle, workload.is_independent, schedule, &keeps_order));
        if (workload.lists_inputs && !(keeps_order && workload.can_use_columns)) {
            TRY(count_inputs(call, *triangle, schedule));
        }
    }
    *positions = draft.levels;
    return has_lanes ? make_tasks(call, draft, schedule) : rocsparse_status_success;
}

rocsparse_status sp_list_inputs(sp_call *call, const sp_triangle *triangle,
                                const sp_schedule *schedule, const int32_t *positions)
{
    if (schedule->input_count == 0) return rocsparse_status_success;
    return sp::run_in_order(call, *schedule, 1, nullptr,
                            sp::ListInputs{{},
                                           triangle->columns,
                                           schedule->input_starts,
                                           triangle->is_upper,
                                           positions,
                                           schedule->inputs});
}
