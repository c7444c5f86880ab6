#include "validate/count.h"

#include "core/context.h"
#include "parallel/alarm.hpp"
#include "parallel/checked_offsets.hpp"
#include "parallel/counts.h"
#include "validate/input.h"

using namespace sp;

namespace {

bool is_read(const sp_matrix *A)
{
    return A && A->offsets && A->nnz > 0;
}

struct WatchOffsets : Kernel<> {
    static constexpr int rows_per_block = tuning::tiles::checked_rows_per_block;

    CheckedOffsets offsets;
    Alarm alarm;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/) const
    {
        const int64_t first = block.index * rows_per_block;
        const int64_t end = smaller(first + rows_per_block, offsets.rows);
        const EntryRange all = offsets.of_all();
        const bool descends = offsets.descend(first + block.rank, end, block.size);
        if (descends || all.is_broken || offsets.are_withdrawn()) alarm.raise();
    }
};

// Writes the count, or -1.
struct Report {
    Indices to, from;
    int64_t position;
    Alarm alarm;
    Indices offsets[3]; // those that are not null must start at their base

    SP_DEVICE void operator()(int64_t /*only*/) const
    {
        bool is_broken = alarm.is_raised();
        for (const Indices &input : offsets) {
            is_broken = is_broken || (input.data && input[0] != 0);
        }
        to.set(0, is_broken ? -1 : from[position]);
    }
};

rocsparse_status report(sp_call *call, const sp_inputs &from_base, sp_indices to, sp_indices from,
                        int64_t position)
{
    if (!to.data) return rocsparse_status_memory_error;
    const auto offsets = [&](int i) {
        return is_read(from_base.of[i]) ? sp_offsets(from_base.of[i]) : sp_indices{};
    };
    const Report work{to, from, position, call, {offsets(0), offsets(1), offsets(2)}};
    call->alarm = nullptr;
    return for_each(call, 1, work);
}

rocsparse_status refuse(sp_call *call, const sp_inputs &inputs)
{
    for (const sp_matrix *A : inputs.of) {
        if (!is_read(A)) continue;
        const bool has_indices = A->col_indices || A->row_indices;
        TRY(sp_refuse_broken(call, A, has_indices ? SP_ANY_ORDER : SP_OFFSETS_ONLY));
    }
    return sp_fail(call, rocsparse_status_invalid_value,
                   "an input is broken, or has a row too long to sort");
}

} // namespace

bool sp_count_waits(const sp_call *call)
{
    return call->context->pointer_mode == rocsparse_pointer_mode_host && sp_may_wait(call);
}

rocsparse_status sp_arm_count_alarm(sp_call *call)
{
    if (call->alarm) return rocsparse_status_success;
    TRY(allocate(call, 1, &call->alarm));
    return sp_hip(call, hipMemsetAsync(call->alarm, 0, sizeof *call->alarm, call->stream));
}

rocsparse_status sp_watch_offsets(sp_call *call, const sp_matrix *A)
{
    if (!is_read(A)) return rocsparse_status_success;
    return launch(call, sp_divide_up(A->rows, WatchOffsets::rows_per_block),
                  WatchOffsets{{}, {sp_offsets(A), A->rows, A->nnz}, call});
}

rocsparse_status sp_read_count(sp_call *call, sp_inputs inputs, sp_indices from, int64_t position,
                               int64_t *count)
{
    auto *word = scratch_for<int64_t>(call, 1);
    int64_t found = 0;
    TRY(report(call, inputs, sp_int64s(word), from, position));
    TRY(sp_read_back(call, &found, word, sizeof found));
    if (found >= 0) {
        *count = found;
        return rocsparse_status_success;
    }
    return refuse(call, inputs);
}

rocsparse_status sp_return_count(sp_call *call, sp_inputs inputs, sp_indices result,
                                 sp_indices from, int64_t position, bool has_waited)
{
    if (has_waited || sp_count_waits(call)) {
        int64_t count = 0;
        TRY(sp_read_count(call, inputs, from, position, &count));
        return sp_return_value(call, result, count);
    }
    if (call->context->pointer_mode == rocsparse_pointer_mode_device) {
        return report(call, {}, result, from, position);
    }
    const size_t size = sp_index_size(result.type);
    sp_indices copy = result;
    copy.data = sp_scratch(call, 1, size);
    TRY(report(call, {}, copy, from, position));
    return sp_return_to_host(call, result.data, copy.data, size);
}

rocsparse_status sp_return_total(sp_call *call, const sp_matrix *A, sp_indices result,
                                 int64_t *total, bool must_wait)
{
    if (!must_wait && !sp_count_waits(call))
        return sp_return_count(call, {}, result, sp_int64s(total), 0, false);
    int64_t found = 0;
    TRY(sp_read_back(call, &found, total, sizeof found));
    if (found >= 0) return sp_return_value(call, result, found);
    sp_matrix whole = *A;
    if (whole.nnz == 0) TRY(sp_read_nnz(call, &whole));
    return refuse(call, {{&whole}});
}
