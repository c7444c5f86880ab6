#include "parallel/tiles.h"

#include "core/scratch.h"
#include "parallel/reduce.hpp"

using namespace sp;

namespace {

enum {
    fact_splits_rows
};

struct FindCut {
    Indices offsets;
    int64_t rows;
    sp_cut *cuts;

    // The last row that starts at or before the cut's step.
    SP_DEVICE void operator()(int64_t cut) const
    {
        const int64_t step = offsets[0] + cut * SP_TILE_STEP;
        // Each round waits for memory once, so a GPU probes several places in it.
        constexpr int parts = has_lanes ? 4 : 2;
        int64_t row = 0;
        for (int64_t span = rows + 1; span > 1;) {
            span = (span + parts - 1) / parts;
            int passed = 0;
            SP_UNROLL
            for (int part = 1; part < parts; ++part) {
                const int64_t probe = smaller(row + part * span, rows);
                passed += offsets[probe] + probe <= step ? 1 : 0;
            }
            row = smaller(row + passed * span, rows);
        }
        const int64_t start = offsets[row];
        const bool splits = row < rows && step - row - start > SP_TILE_SLACK;
        cuts[cut] = {row, splits ? step - row : start};
    }
};

struct SplitsItsRow {
    Indices offsets;
    const sp_cut *cuts;

    SP_DEVICE int64_t operator()(int64_t cut) const
    {
        return cuts[cut].entry > offsets[cuts[cut].row] ? 1 : 0;
    }
};

rocsparse_status find_cuts(sp_call *call, const sp_matrix *A, int64_t count, sp_cut *cuts)
{
    if (!cuts) return rocsparse_status_memory_error;
    return for_each(call, count + 1, FindCut{sp_offsets(A), A->rows, cuts});
}

} // namespace

int64_t sp_tile_count(int64_t rows, int64_t nnz)
{
    return sp_divide_up(rows + nnz, SP_TILE_STEP);
}

void sp_stream_entries(sp_tiles *tiles, const sp_matrix *A)
{
    tiles->streams[0] = {static_cast<const char *>(A->values),
                         static_cast<int>(sp_value_size(A->value_type))};
    tiles->streams[1] = {static_cast<const char *>(A->col_indices),
                         static_cast<int>(sp_index_size(A->index_type))};
}

rocsparse_status sp_find_tiles(sp_call *call, const sp_matrix *A, const sp_plan *plan,
                               sp_tiles *tiles)
{
    const int64_t count = sp_tile_count(A->rows, A->nnz);
    *tiles = {sp_offsets(A), A->rows, count, nullptr, count > 1, A->nnz, {}};
    if (sp_plan_fits(plan, A)) {
        tiles->cuts = static_cast<const sp_cut *>(plan->memory);
        tiles->may_split_rows = plan->facts[fact_splits_rows] != 0;
        return rocsparse_status_success;
    }
    auto *cuts = static_cast<sp_cut *>(sp_scratch(call, count + 1, sizeof(sp_cut)));
    tiles->cuts = cuts;
    return find_cuts(call, A, count, cuts);
}

rocsparse_status sp_plan_tiles(sp_call *call, const sp_matrix *A, sp_plan *plan)
{
    if (A->nnz == 0 || A->rows == 0) return sp_clear_plan(call, plan);
    const size_t bytes = sp_cuts_size(A);
    return sp_plan_tiles_in(call, A, plan, sp_allocate(call, 1, bytes), bytes);
}

rocsparse_status sp_plan_tiles_in(sp_call *call, const sp_matrix *A, sp_plan *plan, void *memory,
                                  size_t bytes)
{
    const int64_t count = sp_tile_count(A->rows, A->nnz);
    auto *cuts = static_cast<sp_cut *>(memory);
    TRY(find_cuts(call, A, count, cuts));

    int64_t *verdict = nullptr;
    int64_t splits_rows = 0;
    TRY(reduce_integers(call, count, SplitsItsRow{sp_offsets(A), cuts}, Larger{}, &verdict));
    TRY(sp_read_back(call, &splits_rows, verdict, sizeof splits_rows));
    TRY(sp_set_plan(call, plan, A, memory, bytes));
    plan->facts[fact_splits_rows] = splits_rows;
    return rocsparse_status_success;
}
