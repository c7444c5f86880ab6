#include "solve/pivots.h"

#include "core/context.h"
#include "parallel/counts.h"
#include "parallel/numbers.hpp"

using namespace sp;

namespace {

const sp_plan *latest_plan(const sp_plans &plans)
{
    const sp_plan *plan = &plans.of[plans.latest_pivots];
    return plans.latest_pivots && plan->exists ? plan : nullptr;
}

// They come first in a plan's memory.
const sp_pivots *pivots_of(const sp_plan *plan)
{
    return plan ? static_cast<const sp_pivots *>(plan->kept.memory) : nullptr;
}

SP_DEVICE rocsparse_singularity kind_of(const sp_pivots &pivots, int64_t row)
{
    if (row == SP_NO_ROW) return rocsparse_singularity_none;
    if (row == pivots.missing) return rocsparse_singularity_symbolic;
    return row == pivots.zero ? rocsparse_singularity_numeric_exact
                              : rocsparse_singularity_numeric_near;
}

} // namespace

rocsparse_status sp_return_pivot(sp_call *call, const sp_plans *plans, const sp_plan *preferred,
                                 bool is_singular, sp_indices position, bool *exists)
{
    const sp_plan *plan = preferred && preferred->exists ? preferred : latest_plan(*plans);
    const int64_t members = !plan ? 0 : plan == latest_plan(*plans) ? plans->latest_batch : 1;
    constexpr int64_t most_at_once = 256;
    sp_pivots found[most_at_once];
    int64_t row = SP_NO_ROW;
    for (int64_t first = 0; first < members; first += most_at_once) {
        const int64_t count = smaller(members - first, most_at_once);
        TRY(sp_read_back(call, found, pivots_of(plan) + first, count * sizeof(sp_pivots)));
        for (int64_t i = 0; i < count; ++i) {
            row = smaller(row, found[i].zero);
            if (is_singular) row = smaller(row, found[i].singular);
        }
    }
    *exists = plan && row != SP_NO_ROW;
    TRY(sp_return_value(call, position, *exists ? row + plan->base : -1));
    return sp_hip(call, hipStreamSynchronize(call->stream));
}

rocsparse_status sp_return_singularities(sp_call *call, const sp_plans *plans,
                                         sp_singularity_output output, void *results)
{
    static_assert(sizeof(rocsparse_singularity) == sizeof(int32_t));
    const sp_plan *plan = latest_plan(*plans);
    const sp_pivots *pivots = pivots_of(plan);
    const int64_t base = plan ? plan->base : 0;
    const int64_t members = larger<int64_t>(plans->latest_batch, 1);
    const bool is_kind = output == SP_SINGULARITY_KIND;
    const bool is_for_host = call->context->pointer_mode == rocsparse_pointer_mode_host;
    sp_indices to =
        sp_indices_of(results, is_kind ? rocsparse_indextype_i32 : rocsparse_indextype_i64, 0);
    if (is_for_host) TRY(sp_scratch_indices(call, members, to.type, &to));
    const Indices answers(to);
    TRY(for_each(call, members, [=] SP_LAMBDA(int64_t member) {
        const sp_pivots own = pivots ? pivots[member] : sp_pivots{SP_NO_ROW, SP_NO_ROW, SP_NO_ROW};
        const int64_t row = smaller(own.zero, own.singular);
        const int64_t position = row == SP_NO_ROW ? -1 : row + base;
        answers.set(member, is_kind ? int64_t{kind_of(own, row)} : position);
    }));
    if (!is_for_host) return rocsparse_status_success;
    return sp_return_to_host(call, results, to.data, members * sp_index_size(to.type));
}
