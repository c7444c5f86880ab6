#include "parallel/tiles.h"

#include "parallel/bisect.hpp"
#include "parallel/checked_offsets.hpp"
#include "parallel/tuning.hpp"

using namespace sp;

namespace {

enum {
    fact_splits_rows,
    fact_step
};

// Where a launch notes what it finds, on the device. Either may be null.
struct Findings {
    int32_t *is_broken, *splits_rows;
};

struct FindCuts : Kernel<> {
    static constexpr int cuts_per_block = has_lanes ? threads : tuning::tiles::cuts_per_cpu_block;
    static constexpr int rows_per_block = tuning::tiles::checked_rows_per_block;

    CheckedOffsets offsets;
    int64_t count, tile_step;
    sp_cut *cuts;
    Findings findings;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/) const
    {
        const int64_t end = smaller(count + 1, (block.index + 1) * cuts_per_block);
        for (int64_t i = block.index * cuts_per_block + block.rank; i < end; i += block.size) {
            const EntryRange all = offsets.of_all();
            const bool follows_two = !has_lanes && i >= block.index * cuts_per_block + 2;
            sp_cut cut =
                find(i, all.begin, follows_two ? 2 * cuts[i - 1].row - cuts[i - 2].row : -1);
            if (all.part(cut.entry, cut.entry).is_broken) cut.entry = -1;
            cuts[i] = cut;
            if (findings.splits_rows && cut.first_tile >= 0) store_relaxed(findings.splits_rows, 1);
        }
        if (!findings.is_broken) return;
        const int64_t first = block.index * rows_per_block;
        if (offsets.have_fault(first + block.rank, smaller(first + rows_per_block, offsets.rows),
                               block.size)) {
            store_relaxed(findings.is_broken, 1);
        }
    }

    // Even if the offsets are broken, the cuts run from the first row to the last.
    SP_DEVICE sp_cut find(int64_t cut, int64_t first, int64_t guess) const
    {
        const int64_t rows = offsets.rows;
        if (cut == 0) return {0, first, -1};
        if (cut == count) return {rows, offsets[rows], -1};
        const int64_t step = first + cut * tile_step;
        const int64_t row = row_at(step, guess);
        const int64_t start = offsets[row];
        if (row == rows || start < first || start >= step - row - (SP_TILE_CAPACITY - tile_step))
            return {row, start, -1};
        return {row, step - row, (start - first + row) / tile_step};
    }

    // The last row that starts at or before the step.
    SP_DEVICE int64_t row_at(int64_t step, [[maybe_unused]] int64_t guess) const
    {
        const int64_t rows = offsets.rows;
        if constexpr (!has_lanes) {
            return first_near(1, rows + 1, guess,
                              [&](int64_t row) { return offsets[row] > step - row; }) -
                   1;
        }
        // Each round waits for memory once, so it probes several places in it.
        constexpr int ways = tuning::tiles::search_ways;
        int64_t row = 0;
        for (int64_t span = rows + 1; span > 1;) {
            span = (span + ways - 1) / ways;
            int passed = 0;
            SP_UNROLL
            for (int way = 1; way < ways; ++way) {
                const int64_t probe = smaller(row + way * span, rows);
                passed += offsets[probe] <= step - probe ? 1 : 0;
            }
            row = smaller(row + passed * span, rows);
        }
        return row;
    }
};

// Aims at a few tiles for each compute unit, but leaves slack for rows near the mean length, since
// a split row costs a second launch.
int64_t product_step(const sp_call *call, const sp_matrix *A)
{
    const auto tiles = static_cast<int64_t>(tuning::tiles::tiles_per_unit *
                                            static_cast<double>(sp_compute_units(call)));
    const int64_t wanted = (A->rows + A->nnz) / tiles;
    if (!has_lanes || wanted >= SP_TILE_STEP) return SP_TILE_STEP;
    const int64_t slack =
        larger<int64_t>(tuning::tiles::least_fine_slack,
                        tuning::tiles::fine_slack_in_half_rows * A->nnz / (2 * A->rows));
    return larger<int64_t>(smaller(wanted, SP_TILE_CAPACITY - slack), tuning::tiles::least_step);
}

sp_tiles uncut_tiles(const sp_matrix *A, int64_t step)
{
    const int64_t count = sp_divide_up(A->rows + A->nnz, step);
    return {sp_offsets(A), A->rows, A->nnz, count, step, nullptr, count > 1};
}

rocsparse_status cut(sp_call *call, sp_tiles *tiles, void *memory, Findings findings)
{
    if (!memory) return rocsparse_status_memory_error;
    auto *cuts = static_cast<sp_cut *>(memory);
    tiles->cuts = cuts;
    const int64_t blocks =
        larger(sp_divide_up(tiles->count + 1, FindCuts::cuts_per_block),
               sp_divide_up(findings.is_broken ? tiles->rows : 0, FindCuts::rows_per_block));
    const CheckedOffsets offsets(tiles->offsets, tiles->rows, tiles->nnz);
    return launch(call, blocks, FindCuts{{}, offsets, tiles->count, tiles->step, cuts, findings});
}

} // namespace

int64_t sp_tile_count(int64_t rows, int64_t nnz)
{
    return sp_divide_up(rows + nnz, SP_TILE_STEP);
}

size_t sp_cuts_size(const sp_call *call, const sp_matrix *A)
{
    return (uncut_tiles(A, product_step(call, A)).count + 1) * sizeof(sp_cut);
}

rocsparse_status sp_find_tiles(sp_call *call, const sp_matrix *A, sp_tiles *tiles)
{
    *tiles = uncut_tiles(A, SP_TILE_STEP);
    return cut(call, tiles, sp_scratch(call, tiles->count + 1, sizeof(sp_cut)),
               {call->alarm, nullptr});
}

rocsparse_status sp_find_product_tiles(sp_call *call, const sp_matrix *A, const sp_plan *plan,
                                       sp_tiles *tiles)
{
    if (!sp_plan_fits(plan, A)) {
        *tiles = uncut_tiles(A, product_step(call, A));
        return cut(call, tiles, sp_scratch(call, 1, sp_cuts_size(call, A)), {call->alarm, nullptr});
    }
    *tiles = uncut_tiles(A, plan->facts[fact_step]);
    tiles->cuts = static_cast<const sp_cut *>(plan->kept.memory);
    tiles->may_split_rows = plan->facts[fact_splits_rows] != 0;
    return rocsparse_status_success;
}

rocsparse_status sp_plan_tiles(sp_call *call, const sp_matrix *A, sp_plan *plan, void *memory,
                               sp_cut_findings *on_device, sp_cut_findings *found)
{
    sp_tiles tiles = uncut_tiles(A, product_step(call, A));
    TRY(cut(call, &tiles, memory, {&on_device->is_broken, &on_device->tiles_split_rows}));
    TRY(sp_read_back(call, found, on_device, sizeof *found));
    if (found->is_broken) return sp_clear_plan(call, plan);
    TRY(sp_set_plan(call, plan, A, memory));
    plan->facts[fact_step] = tiles.step;
    plan->facts[fact_splits_rows] = found->tiles_split_rows;
    return rocsparse_status_success;
}
