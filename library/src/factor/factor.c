#include "factor/factor.h"

#include "solve/arrange.h"

size_t sp_factor_buffer_size(const sp_problem *problem)
{
    const int64_t others = (sp_batch_count(problem) - 1) * sp_signal_bytes(&problem->A);
    return sp_vector_buffer_size(&problem->A) + (size_t)others;
}

rocsparse_status sp_factorise(sp_call *call, const sp_problem *problem,
                              const sp_factor_settings *settings, void *buffer, size_t buffer_bytes)
{
    if (sp_is_empty_problem(problem)) return rocsparse_status_success;
    sp_system system;
    sp_system sorted;
    int64_t *words = NULL;
    TRY(sp_find_system(call, problem, &system));
    sp_lend(call, buffer, buffer_bytes);
    TRY(sp_begin_pass(call, &system, system.batch_count * sp_signal_bytes(&problem->A), &words));
    TRY(sp_gather_values(call, &system, &sorted));
    TRY(system.schedule.has_group_per_row ? sp_eliminate_by_strips(call, &sorted, settings, words)
                                          : sp_eliminate(call, &sorted, settings, words));
    TRY(sp_copy_pivots(call, &sorted, settings));
    TRY(sp_scatter_values(call, &sorted, &system));
    return sp_factorise_if_stale(call, problem, &system, settings);
}
