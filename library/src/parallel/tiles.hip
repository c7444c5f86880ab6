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
        int64_t row = 0;
        for (int64_t last = rows; row < last;) {
            const int64_t middle = last - (last - row) / 2;
            if (offsets[middle] + middle <= step) {
                row = middle;
            } else {
                last = middle - 1;
            }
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

rocsparse_status sp_find_tiles(sp_call *call, const sp_matrix *A, const sp_plan *plan,
                               sp_tiles *tiles)
{
    const int64_t count = sp_tile_count(A->rows, A->nnz);
    *tiles = {sp_offsets(A), A->rows, count, nullptr, count > 1};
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
    const int64_t count = sp_tile_count(A->rows, A->nnz);
    auto *cuts = static_cast<sp_cut *>(sp_allocate(call, count + 1, sizeof(sp_cut)));
    TRY(find_cuts(call, A, count, cuts));

    int64_t *verdict = nullptr;
    int64_t splits_rows = 0;
    TRY(reduce_integers(call, count, SplitsItsRow{sp_offsets(A), cuts}, Larger{}, &verdict));
    TRY(sp_read_back(call, &splits_rows, verdict, sizeof splits_rows));
    TRY(sp_set_plan(call, plan, A, cuts, (count + 1) * sizeof(sp_cut)));
    plan->facts[fact_splits_rows] = splits_rows;
    return rocsparse_status_success;
}
