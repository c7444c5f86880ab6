/* The buffer holds a record, the lookups, working values, and in what is left the history. */
#include "factor/itilu0.h"

#include "convert/coo.h"
#include "convert/copy.h"
#include "convert/transpose.h"
#include "core/context.h"
#include "parallel/sort.h"
#include "sort/sort.h"
#include "validate/input.h"

#include <float.h>
#include <stdio.h>
#include <string.h>

enum {
    ANALYSED = 0x494c5530
};

/* What a computation finds. It starts as zeros. */
typedef struct {
    int64_t history_offset, history_length; /* the offset is 0 if there is no history */
    sp_norm_bits matrix_norm;
    int64_t fingerprint, bad_row;
    sp_itilu0_norms latest; /* if there is no history */
} findings;

typedef struct {
    int64_t mark, rows, nnz;
    sp_itilu0_pattern pattern;
    sp_itilu0_survey survey;
    findings found;
} record;

typedef struct {
    record *record;
    sp_itilu0 work;
    sp_itilu0_norms *history;
    sp_norm_bits matrix_norm;
} iteration;

size_t sp_itilu0_record_size(void)
{
    return sp_scratch_size(1, sizeof(record));
}

size_t sp_itilu0_buffer_size(const sp_itilu0_job *job, int64_t history_length)
{
    const sp_matrix *A = &job->A;
    const size_t value_size = sp_value_size(A->value_type);
    return sp_itilu0_record_size() + 3 * sp_scratch_size(A->nnz, sizeof(rocsparse_int)) +
           2 * sp_scratch_size(A->rows + 1, sizeof(rocsparse_int)) +
           sp_scratch_size(A->rows, value_size) +
           (job->is_synchronous ? sp_scratch_size(A->nnz, value_size) : 0) +
           sp_scratch_size(history_length, sizeof(sp_itilu0_norms));
}

int64_t sp_itilu0_history_capacity(const sp_itilu0_job *job)
{
    return (int64_t)((job->buffer_bytes - sp_itilu0_buffer_size(job, 0)) / sizeof(sp_itilu0_norms));
}

/* Shares out the buffer. */
static iteration lay_out(sp_call *call, const sp_itilu0_job *job, void *factors)
{
    const sp_matrix *A = &job->A;
    const size_t value_size = sp_value_size(A->value_type);
    iteration it = {.work = {.A = *A, .factors = factors}};
    sp_itilu0 *work = &it.work;
    sp_lend(call, job->buffer, job->buffer_bytes);
    it.record = sp_scratch(call, 1, sizeof(record));
    work->rows = sp_scratch(call, A->nnz, sizeof(rocsparse_int));
    work->diagonals = sp_scratch(call, A->rows, sizeof(rocsparse_int));
    work->column_offsets = sp_scratch(call, A->rows + 1, sizeof(rocsparse_int));
    work->column_rows = sp_scratch(call, A->nnz, sizeof(rocsparse_int));
    work->column_entries = sp_scratch(call, A->nnz, sizeof(rocsparse_int));
    work->pivots = sp_scratch(call, A->rows, value_size);
    work->next_factors = job->is_synchronous ? sp_scratch(call, A->nnz, value_size) : factors;
    it.history = sp_scratch(call, sp_itilu0_history_capacity(job), sizeof(sp_itilu0_norms));
    sp_lend(call, NULL, 0);
    return it;
}

/* Where lay_out puts the record. */
static const record *record_in(sp_call *call, void *buffer, size_t buffer_bytes)
{
    sp_lend(call, buffer, buffer_bytes);
    const record *stored = sp_scratch(call, 1, sizeof(record));
    sp_lend(call, NULL, 0);
    return stored;
}

static rocsparse_status write_and_wait(sp_call *call, void *to, const void *from, size_t bytes)
{
    TRY_HIP(call, hipMemcpyAsync(to, from, bytes, hipMemcpyHostToDevice, call->stream));
    return sp_hip(call, hipStreamSynchronize(call->stream));
}

/* Points A at a sorted copy of its columns. *order gets where each entry came from. */
static rocsparse_status sort_columns(sp_call *call, sp_matrix *A, sp_indices *order)
{
    void *columns = sp_scratch(call, A->nnz, sizeof(rocsparse_int));
    if (!columns) return rocsparse_status_memory_error;
    TRY(sp_scratch_indices(call, A->nnz, SP_INT_TYPE, order));
    TRY(sp_fill_identity(call, A->nnz, *order));
    const sp_payload positions = {order->data, order->data, sp_index_size(order->type)};
    TRY(sp_sort_rows(call, A, columns, positions));
    A->col_indices = columns;
    return rocsparse_status_success;
}

static rocsparse_status read_survey(sp_call *call, const sp_itilu0_job *job, const iteration *it,
                                    sp_itilu0_survey *survey)
{
    TRY(sp_read_back(call, survey, &it->record->survey, sizeof *survey));
    if (!survey->is_broken) return rocsparse_status_success;
    TRY(sp_refuse_broken(call, &job->A, SP_ANY_ORDER));
    return sp_fail(call, rocsparse_status_invalid_value, "the matrix's pattern is broken");
}

/* Leaves the lookups of the rows and the diagonals, and in the work a sorted pattern. */
static rocsparse_status survey_pattern(sp_call *call, const sp_itilu0_job *job, iteration *it,
                                       sp_itilu0_pattern *pattern)
{
    sp_matrix *A = &it->work.A;
    sp_itilu0_survey *stored = &it->record->survey;
    sp_itilu0_survey survey;
    TRY(sp_itilu0_survey_offsets(call, A, stored));
    TRY(read_survey(call, job, it, &survey));
    A->nnz = survey.entries;
    const sp_itilu0_survey of_offsets = survey;
    TRY(sp_offsets_to_rows(call, A->rows, A->nnz, sp_offsets(A), sp_ints(it->work.rows, 0)));
    TRY(sp_itilu0_survey_entries(call, &it->work, stored));
    TRY(read_survey(call, job, it, &survey));
    *pattern = (sp_itilu0_pattern){survey.entries, survey.fingerprint, survey.unsorted_row > 0};
    if (pattern->is_unsorted) {
        sp_indices order;
        TRY(sort_columns(call, A, &order));
        TRY(write_and_wait(call, stored, &of_offsets, sizeof of_offsets));
        TRY(sp_itilu0_survey_entries(call, &it->work, stored));
        TRY(read_survey(call, job, it, &survey));
    }
    const long long base = A->properties.base;
    ENSURE(call, !survey.unsorted_row, invalid_value, "row %lld has an index twice",
           survey.unsorted_row - 1 + base);
    ENSURE(call, !survey.row_without_diagonal, zero_pivot, "row %lld has no diagonal entry",
           survey.row_without_diagonal - 1 + base);
    return rocsparse_status_success;
}

rocsparse_status sp_itilu0_analyse(sp_call *call, const sp_itilu0_job *job,
                                   sp_itilu0_pattern *pattern)
{
    const int held = call->allocation_count;
    iteration it = lay_out(call, job, NULL);
    const sp_itilu0 *work = &it.work;
    TRY_HIP(call, hipMemsetAsync(it.record, 0, sizeof *it.record, call->stream));
    TRY(survey_pattern(call, job, &it, pattern));
    TRY(sp_transpose_pattern(call, &work->A, sp_ints(work->column_offsets, 0),
                             sp_ints(work->column_rows, 0), sp_ints(work->column_entries, 0)));
    const record state = {
        .mark = ANALYSED, .rows = job->A.rows, .nnz = job->A.nnz, .pattern = *pattern};
    TRY(write_and_wait(call, it.record, &state, sizeof state));
    return sp_release_since(call, held);
}

rocsparse_status sp_itilu0_find_analysis(sp_call *call, const sp_itilu0_job *job, bool *exists,
                                         sp_itilu0_pattern *pattern)
{
    record state;
    TRY(sp_read_back(call, &state, record_in(call, job->buffer, job->buffer_bytes), sizeof state));
    *exists = state.mark == ANALYSED && state.rows == job->A.rows && state.nnz == job->A.nnz;
    *pattern = state.pattern;
    return rocsparse_status_success;
}

static double relative(sp_norm_bits norm, sp_norm_bits matrix_norm)
{
    double values[2];
    memcpy(values, (sp_norm_bits[]){norm, matrix_norm}, sizeof values);
    /* A finite complex number may have no finite magnitude, which would make every norm 0. */
    if (values[1] > DBL_MAX) values[1] = DBL_MAX;
    return values[1] > 0 ? values[0] / values[1] : values[0];
}

static rocsparse_status sweep(sp_call *call, sp_itilu0 *work, sp_norm_bits *correction)
{
    TRY(sp_itilu0_take(call, work, SP_SWEEP_PIVOTS, NULL));
    TRY(sp_itilu0_take(call, work, SP_SWEEP_ENTRIES, correction));
    void *spent = work->factors;
    work->factors = work->next_factors;
    work->next_factors = spent;
    return rocsparse_status_success;
}

static rocsparse_status iterate(sp_call *call, const sp_itilu0_settings *settings, iteration *it,
                                rocsparse_int index, bool *has_converged)
{
    const bool stops = settings->stops_early;
    const bool prints = settings->prints;
    const bool is_watched = stops || prints || settings->keeps_history;
    const bool wants_correction = is_watched && settings->measures_correction;
    const bool wants_residual = is_watched && (!wants_correction || settings->measures_residual);
    sp_itilu0_norms *slot =
        settings->keeps_history ? &it->history[index] : &it->record->found.latest;

    for (rocsparse_int i = 0; i < settings->free_sweeps; ++i) {
        TRY(sweep(call, &it->work, NULL));
    }
    if (is_watched) TRY_HIP(call, hipMemsetAsync(slot, 0, sizeof *slot, call->stream));
    TRY(sweep(call, &it->work, wants_correction ? &slot->correction : NULL));
    if (wants_residual) TRY(sp_itilu0_take(call, &it->work, SP_MEASURE_RESIDUAL, &slot->residual));
    if (!stops && !prints) return rocsparse_status_success;

    sp_itilu0_norms found;
    TRY(sp_read_back(call, &found, slot, sizeof found));
    const double correction = relative(found.correction, it->matrix_norm);
    const double residual = relative(found.residual, it->matrix_norm);
    *has_converged = stops && correction <= settings->tolerance && residual <= settings->tolerance;
    if (!prints) return rocsparse_status_success;
    printf("csritilu0 iteration %lld:", index + 1LL);
    if (wants_correction) printf(" correction %.3e", correction);
    if (wants_residual) printf(" residual %.3e", residual);
    putchar('\n');
    return rocsparse_status_success;
}

/* Starts a computation on that many entries. Gives their fingerprint, as they are now. */
static rocsparse_status measure_matrix(sp_call *call, iteration *it, int64_t entries,
                                       int64_t *fingerprint)
{
    findings *stored = &it->record->found;
    findings found;
    it->work.A.nnz = entries;
    TRY_HIP(call, hipMemsetAsync(stored, 0, sizeof *stored, call->stream));
    TRY(sp_itilu0_take(call, &it->work, SP_MEASURE_MATRIX, &stored->matrix_norm));
    TRY(sp_itilu0_fingerprint(call, &it->work.A, &stored->fingerprint));
    TRY(sp_read_back(call, &found, stored, sizeof found));
    it->matrix_norm = found.matrix_norm;
    *fingerprint = found.fingerprint;
    return rocsparse_status_success;
}

/* Points *values at a copy in that order. */
static rocsparse_status reorder(sp_call *call, const sp_matrix *A, sp_indices order, void **values)
{
    const void *from = *values;
    *values = sp_scratch(call, A->nnz, sp_value_size(A->value_type));
    if (!*values) return rocsparse_status_memory_error;
    return sp_gather_runs(call, A->value_type, A->nnz, 1, order, from, *values);
}

/* Has the work use sorted copies of A and the guess. *places gets where each entry went. */
static rocsparse_status sort_work(sp_call *call, sp_itilu0 *work, sp_indices *places)
{
    const bool is_in_place = work->next_factors == work->factors;
    sp_indices order;
    TRY(sort_columns(call, &work->A, &order));
    TRY(reorder(call, &work->A, order, &work->A.values));
    TRY(reorder(call, &work->A, order, &work->factors));
    if (is_in_place) work->next_factors = work->factors;
    TRY(sp_scratch_indices(call, work->A.nnz, SP_INT_TYPE, places));
    return sp_invert(call, work->A.nnz, order, *places);
}

static rocsparse_status conclude(sp_call *call, const sp_itilu0_settings *settings,
                                 const iteration *it, rocsparse_int iterations)
{
    findings *stored = &it->record->found;
    findings found;
    if (iterations > 0) TRY(sp_itilu0_take(call, &it->work, SP_FIND_ZERO_PIVOT, &stored->bad_row));
    TRY(sp_read_back(call, &found, stored, sizeof found));
    if (settings->keeps_history) {
        found.history_offset = (char *)it->history - (char *)it->record;
        found.history_length = iterations;
        TRY(write_and_wait(call, stored, &found, sizeof found));
    }
    ENSURE(call, !found.bad_row, zero_pivot, "the pivot of row %lld is 0",
           (long long)found.bad_row - 1 + it->work.A.properties.base);
    return rocsparse_status_success;
}

rocsparse_status sp_itilu0_factorise(sp_call *call, const sp_itilu0_job *job,
                                     sp_itilu0_pattern pattern, const sp_itilu0_settings *settings,
                                     void *factors, rocsparse_int *iterations)
{
    iteration it = lay_out(call, job, factors);
    sp_itilu0 *work = &it.work;
    const sp_matrix *A = &work->A;
    const size_t value_size = sp_value_size(A->value_type);
    int64_t fingerprint = 0;
    TRY(measure_matrix(call, &it, pattern.entries, &fingerprint));
    if (fingerprint != pattern.fingerprint) {
        TRY(sp_itilu0_analyse(call, job, &pattern));
        TRY(measure_matrix(call, &it, pattern.entries, &fingerprint));
    }
    if (!job->is_synchronous && call->context->is_deterministic) { /* sweeps in place race */
        work->next_factors = sp_scratch(call, A->nnz, value_size);
        if (!work->next_factors) return rocsparse_status_memory_error;
    }
    sp_indices places = {0};
    if (pattern.is_unsorted) TRY(sort_work(call, work, &places));

    bool has_converged = false;
    rocsparse_int done = 0;
    for (; done < *iterations && !has_converged; ++done) {
        TRY(iterate(call, settings, &it, done, &has_converged));
    }
    *iterations = done;
    if (pattern.is_unsorted) {
        TRY(sp_gather_runs(call, A->value_type, A->nnz, 1, places, work->factors, factors));
    } else if (work->factors != factors) {
        TRY_HIP(call, hipMemcpyAsync(factors, work->factors, (size_t)A->nnz * value_size,
                                     hipMemcpyDeviceToDevice, call->stream));
    }
    return conclude(call, settings, &it, done);
}

rocsparse_status sp_itilu0_find_history(sp_call *call, void *buffer, size_t buffer_bytes,
                                        sp_itilu0_history *history)
{
    const record *stored = record_in(call, buffer, buffer_bytes);
    record state;
    TRY(sp_read_back(call, &state, stored, sizeof state));
    *history = (sp_itilu0_history){.length = state.found.history_length,
                                   .matrix_norm = state.found.matrix_norm};
    if (state.mark == ANALYSED && state.found.history_offset > 0) {
        history->norms =
            (const sp_itilu0_norms *)((const char *)stored + state.found.history_offset);
    }
    return rocsparse_status_success;
}

rocsparse_status sp_itilu0_read_history(sp_call *call, const sp_itilu0_history *history,
                                        rocsparse_datatype type, void *norms)
{
    for (int64_t i = 0; i < history->length; ++i) {
        sp_itilu0_norms found;
        TRY(sp_read_back(call, &found, history->norms + i, sizeof found));
        sp_store_real(type, norms, i, relative(found.correction, history->matrix_norm));
        sp_store_real(type, norms, history->length + i,
                      relative(found.residual, history->matrix_norm));
    }
    return rocsparse_status_success;
}
