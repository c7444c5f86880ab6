#include "parallel/counts.h"

#include "core/context.h"
#include "parallel/reduce.hpp"
#include "platform.h"

using namespace sp;

namespace {

// One block, and so one launch, where a platform's scan takes two.
struct ShortScan : Kernel<tuning::counts::scan_threads> {
    static constexpr int per_lane = tuning::counts::scanned_per_lane;
    static constexpr int capacity = per_lane * threads;

    int length;
    Indices counts, offsets;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/) const
    {
        const Group<> group;
        const int first = group.index * per_lane * group.size;
        int64_t sums[per_lane];
        SP_UNROLL
        for (int i = 0; i < per_lane; ++i) {
            const int place = first + i * group.size + group.rank;
            sums[i] = place < length ? counts[place] : 0;
        }
        int64_t of_group = 0;
        SP_UNROLL
        for (int i = 0; i < per_lane; ++i) {
            const int64_t running = of_group + group.inclusive_sum(sums[i]);
            sums[i] = running - sums[i];
            of_group = group.shuffle(running, group.size - 1);
        }
        const int64_t earlier = block.sum_of_earlier_groups(of_group);
        SP_UNROLL
        for (int i = 0; i < per_lane; ++i) {
            const int place = first + i * group.size + group.rank;
            if (place <= length) offsets.set(place, earlier + sums[i]);
        }
    }
};

} // namespace

rocsparse_status sp_prefix_sum(sp_call *call, int64_t length, sp_indices counts, sp_indices offsets)
{
    if (has_lanes && length < ShortScan::capacity)
        return launch(call, 1, ShortScan{{}, static_cast<int>(length), counts, offsets});
    const sp_platform_scan_job job{
        counts.data, offsets.data, Indices(counts).is_wide, Indices(offsets).is_wide,
        length,      offsets.base};
    size_t bytes = 0;
    TRY_HIP(call, sp_platform_scan(call->stream, &job, nullptr, &bytes));
    void *workspace = sp_scratch(call, static_cast<int64_t>(bytes), 1);
    if (!workspace) return rocsparse_status_memory_error;
    return sp_hip(call, sp_platform_scan(call->stream, &job, workspace, &bytes));
}

rocsparse_status sp_require_room(sp_call *call, const sp_matrix *A, int64_t count)
{
    ENSURE(call, sp_is_coo(A) || count <= sp_index_limit(A->offset_type) - A->properties.base,
           invalid_size, "the result has %lld entries, too many for 32-bit offsets",
           static_cast<long long>(count));
    return rocsparse_status_success;
}

rocsparse_status sp_checked_prefix_sum(sp_call *call, int64_t length, sp_indices counts,
                                       sp_indices offsets, int64_t bound)
{
    sp_matrix C = sp_row_structure(length, 0, offsets);
    if (bound > sp_index_limit(offsets.type) - offsets.base)
        TRY(sp_read_sum(call, length, counts, &C.nnz));
    TRY(sp_require_room(call, &C, C.nnz));
    return sp_prefix_sum(call, length, counts, offsets);
}

rocsparse_status sp_sum_counts(sp_call *call, int64_t length, sp_indices counts, int64_t **total)
{
    const Indices from(counts);
    const auto count = [=] SP_LAMBDA(int64_t i) { return from[i]; };
    return reduce_integers(call, length, count, Add{}, total);
}

rocsparse_status sp_read_sum(sp_call *call, int64_t length, sp_indices counts, int64_t *total)
{
    int64_t *sum = nullptr;
    TRY(sp_sum_counts(call, length, counts, &sum));
    return sp_read_back(call, total, sum, sizeof *total);
}

rocsparse_status sp_longest_row(sp_call *call, int64_t rows, sp_indices offsets, int64_t **longest)
{
    const Indices starts(offsets);
    const auto length = [=] SP_LAMBDA(int64_t row) { return starts[row + 1] - starts[row]; };
    return reduce_integers(call, rows, length, Larger{}, longest);
}

rocsparse_status sp_fill_indices(sp_call *call, int64_t length, sp_indices indices, int64_t value)
{
    if (!indices.data) return rocsparse_status_success;
    const Indices to(indices);
    return for_each(call, length, [=] SP_LAMBDA(int64_t i) { to.set(i, value); });
}

rocsparse_status sp_return_index(sp_call *call, sp_indices result, sp_indices from,
                                 int64_t position)
{
    const bool is_for_host = call->context->pointer_mode == rocsparse_pointer_mode_host;
    if (is_for_host && sp_may_wait(call)) {
        int64_t value = 0;
        TRY(sp_read_index(call, from, position, &value));
        return sp_return_value(call, result, value);
    }
    const size_t size = sp_index_size(result.type);
    Indices to(result);
    if (is_for_host) to.data = sp_scratch(call, 1, size);
    if (!to.data) return rocsparse_status_memory_error;
    const Indices source(from);
    TRY(for_each(call, 1, [=] SP_LAMBDA(int64_t) { to.set(0, source[position]); }));
    return is_for_host ? sp_return_to_host(call, result.data, to.data, size)
                       : rocsparse_status_success;
}

rocsparse_status sp_return_value(sp_call *call, sp_indices result, int64_t value)
{
    if (call->context->pointer_mode == rocsparse_pointer_mode_device) {
        return sp_fill_indices(call, 1, result, value);
    }
    if (result.type == rocsparse_indextype_i64) {
        *static_cast<int64_t *>(result.data) = value + result.base;
    } else {
        *static_cast<int32_t *>(result.data) = static_cast<int32_t>(value + result.base);
    }
    return rocsparse_status_success;
}

rocsparse_status sp_return_empty(sp_call *call, int64_t rows, sp_indices offsets, sp_indices total)
{
    TRY(sp_fill_indices(call, rows + 1, offsets, 0));
    return sp_return_value(call, total, 0);
}
