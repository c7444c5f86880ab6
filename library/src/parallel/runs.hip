#include "parallel/runs.h"

#include "parallel/alarm.hpp"
#include "parallel/numbers.hpp"

using namespace sp;

namespace {

struct AddUnlessBroken {
    SP_DEVICE int64_t operator()(int64_t a, int64_t b) const { return a < 0 || b < 0 ? -1 : a + b; }
};

// One block.
struct JoinRuns : Kernel<tuning::runs::join_threads> {
    int64_t runs;
    const sp_run_note *notes;
    Indices counts;
    int64_t *total;
    Alarm alarm;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/) const
    {
        constexpr int batch = tuning::runs::join_batch;
        int64_t kept = 0;
        for (int64_t first = block.rank; first < runs; first += batch * block.size) {
            sp_run_note own[batch];
            SP_UNROLL
            for (int i = 0; i < batch; ++i) {
                const sp_run_note &note = notes[smaller(first + i * block.size, runs - 1)];
                own[i].open_row = note.open_row;
                own[i].kept_in_open_row = note.kept_in_open_row;
                own[i].kept = note.kept;
            }
            SP_UNROLL
            for (int i = 0; i < batch; ++i) {
                if (first + i * block.size >= runs) break;
                kept = AddUnlessBroken{}(kept, own[i].kept);
                if (own[i].kept_in_open_row > 0) add(own[i].open_row, own[i].kept_in_open_row);
            }
        }
        kept = block.reduce(kept, AddUnlessBroken{});
        if (block.rank > 0) return;
        *total = kept;
        if (kept < 0) alarm.raise();
    }

    // Several runs may lie in one row.
    SP_DEVICE void add(int64_t row, int64_t kept) const
    {
        if (counts.is_wide) {
            atomic_add(static_cast<int64_t *>(counts.data) + row, kept);
        } else {
            atomic_add(static_cast<int32_t *>(counts.data) + row, static_cast<int32_t>(kept));
        }
    }
};

} // namespace

int64_t sp_number_of_runs(const sp_call *call, sp_extent extent)
{
    return smaller(sp_divide_up(extent.lines + extent.room, tuning::runs::least_steps),
                   tuning::runs::runs_per_unit * sp_compute_units(call));
}

size_t sp_runs_size(const sp_call *call, const sp_matrix *A)
{
    return sp_scratch_size(sp_number_of_runs(call, sp_extent_of(A)), sizeof(sp_run_note)) +
           sp_scratch_size(1, sizeof(int64_t));
}

rocsparse_status sp_join_runs(sp_call *call, int64_t runs, const sp_run_note *notes,
                              sp_indices counts, int64_t **total)
{
    *total = scratch_for<int64_t>(call, 1);
    if (!*total) return rocsparse_status_memory_error;
    return launch(call, 1, JoinRuns{{}, runs, notes, counts, *total, call});
}
