#include "spmv/strip.hpp"

using namespace sp;

namespace {

enum {
    fact_first_cut = SP_TILE_FACTS,
    fact_step,
    fact_steps_per_row,
    fact_splits_rows
};

// A group for each cut.
struct FindCuts : Kernel<> {
    Strips strips;
    sp_cut *cuts;
    int32_t *splits_rows; // may be null

    SP_DEVICE void operator()(Block block, Shared & /*shared*/) const
    {
        const Group<> group;
        const int64_t index = block.index * block.groups + group.index;
        if (index > strips.count) return;
        const sp_cut cut = strips.find_cut(group, index);
        if (group.rank > 0) return;
        cuts[index] = cut;
        if (splits_rows && cut.first_tile >= 0) store_relaxed(splits_rows, 1);
    }
};

rocsparse_status cut(sp_call *call, sp_strips *strips, sp_cut *cuts, int32_t *splits_rows)
{
    if (!cuts) return rocsparse_status_memory_error;
    strips->cuts = cuts;
    return launch(call, sp_divide_up(strips->count + 1, FindCuts::Block::groups),
                  FindCuts{{}, *strips, cuts, splits_rows});
}

sp_strips with_step(const sp_matrix *A, int64_t step, int64_t steps_per_row)
{
    const int64_t count = sp_divide_up(A->nnz + steps_per_row * A->rows, step);
    const bool may_split_rows = count > 1 && A->nnz > 2 * int64_t{tuning::strips::slack};
    return {sp_offsets(A), A->rows, A->nnz, count, step, steps_per_row, nullptr, may_split_rows};
}

int64_t strips_at_once(const sp_call *call, const sp_matrix *A)
{
    return sp_compute_units(call) * tuning::strips::resident_blocks(sp_value_size(A->value_type));
}

// As few as can hold the matrix, but no fewer than keep the device busy. A last round of blocks
// that is partly idle costs as much as a full one, so a few rounds are filled evenly.
int64_t wanted_count(const sp_call *call, const sp_matrix *A)
{
    using namespace tuning::strips;
    const int64_t steps = A->nnz + most_steps_per_row * A->rows;
    const int64_t fewest = sp_divide_up(steps, Strip::most_step);
    const int64_t at_once = strips_at_once(call, A);
    if (fewest >= few_rounds * at_once) return fewest;
    const int64_t most_of_use =
        sp_round_up(sp_divide_up(steps, ample_step), sp_compute_units(call));
    return smaller(sp_round_up(fewest, at_once), most_of_use);
}

// A row gets the fewest steps that keep a strip's rows in bounds.
sp_strips uncut_strips(const sp_call *call, const sp_matrix *A)
{
    using namespace tuning::strips;
    const int64_t count = wanted_count(call, A);
    for (int64_t steps_per_row = least_steps_per_row;; ++steps_per_row) {
        const int64_t steps = A->nnz + steps_per_row * A->rows;
        const auto step = larger<int64_t>(sp_divide_up(steps, count), least_step);
        if (step <= steps_per_row * Strip::rows_between_cuts)
            return with_step(A, step, steps_per_row);
    }
}

} // namespace

rocsparse_status sp_find_strips(sp_call *call, const sp_matrix *A, const sp_plan *plan,
                                sp_strips *strips)
{
    if (sp_plan_fits(plan, A)) {
        *strips = with_step(A, plan->facts[fact_step], plan->facts[fact_steps_per_row]);
        strips->cuts = static_cast<const sp_cut *>(plan->kept.memory) + plan->facts[fact_first_cut];
        strips->may_split_rows = plan->facts[fact_splits_rows] != 0;
        return rocsparse_status_success;
    }
    *strips = uncut_strips(call, A);
    // Each round of blocks would wait for its own search, and a few of those outweigh a launch.
    if (strips->count <= tuning::strips::searching_rounds * strips_at_once(call, A))
        return rocsparse_status_success;
    return cut(call, strips, scratch_for<sp_cut>(call, strips->count + 1), nullptr);
}

size_t sp_product_plan_size(const sp_call *call, const sp_matrix *A)
{
    const int64_t cuts = has_lanes ? uncut_strips(call, A).count + 1 : 0;
    return sp_cuts_size(call, A) + cuts * sizeof(sp_cut);
}

rocsparse_status sp_plan_product(sp_call *call, const sp_matrix *A, sp_plan *plan, void *memory,
                                 bool *is_broken)
{
    sp_cut_findings found{};
    auto *on_device = scratch_for<sp_cut_findings>(call, 1);
    if (!memory || !on_device) return rocsparse_status_memory_error;
    TRY_HIP(call, hipMemsetAsync(on_device, 0, sizeof found, call->stream));
    sp_strips strips = uncut_strips(call, A);
    const auto first_cut = static_cast<int64_t>(sp_cuts_size(call, A) / sizeof(sp_cut));
    if constexpr (has_lanes) {
        TRY(cut(call, &strips, static_cast<sp_cut *>(memory) + first_cut,
                &on_device->strips_split_rows));
    }
    TRY(sp_plan_tiles(call, A, plan, memory, on_device, &found));
    *is_broken = found.is_broken != 0;
    if (*is_broken) return rocsparse_status_success;
    plan->facts[fact_first_cut] = first_cut;
    plan->facts[fact_step] = strips.step;
    plan->facts[fact_steps_per_row] = strips.steps_per_row;
    plan->facts[fact_splits_rows] = found.strips_split_rows;
    return rocsparse_status_success;
}
