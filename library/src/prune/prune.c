/* A threshold that comes from a percentage lives at the start of the caller's buffer, where the
 * count leaves it for the fill. */
#include "prune/prune.h"

#include "parallel/runs.h"
#include "parallel/select.h"
#include "validate/count.h"

static size_t filter_size(const sp_call *call, const sp_pruning *job)
{
    return job->is_dense ? sp_pieces_scratch_size(call, &job->values) : sp_runs_size(call, &job->A);
}

size_t sp_prune_size(const sp_call *call, const sp_pruning *job)
{
    if (job->mode == SP_BY_THRESHOLD) return filter_size(call, job);
    const size_t for_selection =
        sp_select_scratch_size(job->values.value_type, sp_candidate_count(job));
    return sizeof(double) + for_selection + filter_size(call, job);
}

/* What the filter needs beside the matrices. */
typedef struct {
    sp_scalar threshold;
    sp_pieces pieces; /* of a dense matrix */
} filter_setup;

/* The pieces come first, so that the fill finds the count's memo. */
static rocsparse_status share_buffer(sp_call *call, const sp_pruning *job, void *buffer,
                                     filter_setup *setup)
{
    *setup = (filter_setup){.threshold = job->threshold};
    const size_t bytes = sp_prune_size(call, job);
    if (job->mode == SP_BY_PERCENTAGE) {
        setup->threshold = (sp_scalar){.device = buffer, .type = job->values.value_type};
        sp_lend(call, (char *)buffer + sizeof(double), bytes - sizeof(double));
    } else {
        sp_lend(call, buffer, bytes);
    }
    if (!job->is_dense) return rocsparse_status_success;
    return sp_cut_pieces(call, &job->values, buffer ? job->C.offsets : NULL, &setup->pieces);
}

static rocsparse_status filter_dense(sp_call *call, sp_filter_stage stage, const sp_pruning *job,
                                     const filter_setup *setup)
{
    return sp_filter_dense_above(call, stage, &job->values, &setup->pieces, setup->threshold,
                                 &job->C);
}

rocsparse_status sp_prune_count(sp_call *call, const sp_pruning *job, void *buffer,
                                sp_indices total)
{
    const sp_matrix *C = &job->C;
    const int64_t count = sp_candidate_count(job);
    if (count == 0) return sp_return_empty(call, C->rows, sp_offsets(C), total);
    filter_setup setup;
    TRY(share_buffer(call, job, buffer, &setup));
    if (job->mode == SP_BY_PERCENTAGE) {
        const sp_matrix *owner = job->is_dense ? NULL : &job->A;
        TRY(sp_select_percentile(call, &job->values, owner, job->percentage, buffer));
    }
    if (job->is_dense) {
        TRY(filter_dense(call, SP_COUNT, job, &setup));
        TRY(sp_counts_to_offsets(call, C, count));
        return sp_return_index(call, total, sp_offsets(C), C->rows);
    }
    int64_t *sum = NULL;
    TRY(sp_count_csr_above(call, &job->A, setup.threshold, sp_count_waits(call),
                           sp_filter_result(SP_COUNT, C), &sum));
    TRY(sp_counts_to_offsets(call, C, count));
    return sp_return_total(call, &job->A, total, sum, false);
}

rocsparse_status sp_prune_fill(sp_call *call, const sp_pruning *job, void *buffer)
{
    filter_setup setup;
    TRY(share_buffer(call, job, buffer, &setup));
    if (job->is_dense) return filter_dense(call, SP_FILL, job, &setup);
    return sp_fill_csr_above(call, &job->A, setup.threshold, &job->C);
}
