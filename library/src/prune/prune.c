/* A threshold that comes from a percentage lives at the start of the caller's buffer, where the
 * count leaves it for the fill. */
#include "prune/prune.h"

#include "parallel/select.h"
#include "parallel/tiles.h"
#include "validate/count.h"

/* Cutting the tiles checks the offsets for less, but also refuses a first one above the base. */
rocsparse_status sp_count_csr_above(sp_call *call, const sp_matrix *A, sp_scalar threshold,
                                    const sp_matrix *C, bool waits)
{
    if (waits) TRY(sp_arm_count_alarm(call));
    TRY(sp_filter_csr_above(call, SP_COUNT, A, threshold, C));
    if (waits) return rocsparse_status_success;
    TRY(sp_arm_count_alarm(call));
    return sp_watch_offsets(call, A);
}

static size_t filter_size(const sp_call *call, const sp_pruning *job)
{
    if (job->is_dense) return sp_pieces_scratch_size(call, &job->values);
    const int64_t cuts = sp_tile_count(job->A.rows, job->A.nnz) + 1;
    return sp_scratch_size(cuts, sizeof(sp_cut)) + sp_scratch_size(cuts, sizeof(int64_t));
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
    TRY(sp_count_csr_above(call, &job->A, setup.threshold, C, sp_count_waits(call)));
    TRY(sp_counts_to_offsets(call, C, count));
    return sp_return_count(call, (sp_inputs){{&job->A}}, total, sp_offsets(C), C->rows, false);
}

rocsparse_status sp_prune_fill(sp_call *call, const sp_pruning *job, void *buffer)
{
    filter_setup setup;
    TRY(share_buffer(call, job, buffer, &setup));
    if (job->is_dense) return filter_dense(call, SP_FILL, job, &setup);
    return sp_filter_csr_above(call, SP_FILL, &job->A, setup.threshold, &job->C);
}
