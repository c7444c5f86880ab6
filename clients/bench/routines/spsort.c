/* The generic sort, of a shuffled source into another matrix. */
#include "bench/routines/spsort.h"
#include "common/shuffle.h"
#include "common/target.h"
#include "reference/convert.h"
#include "reference/formats.h"

/* The entries of a matrix in some order. A line is a row, or a column if the sort goes by those. */
typedef struct {
    int64_t *lines, *others;
    number *values;
} entry_list;

/* How one side lays out its batch. */
typedef struct {
    int count;
    int64_t offsets_stride, entries_stride;
} batch_layout;

static batch_layout batch_of(const bench *b, const host_csr *A, bool is_source)
{
    const options *set = b->options;
    const int count = (int)option_integer(set, is_source ? "batch_count_A" : "batch_count_B");
    if (count == 1) return (batch_layout){1, 0, 0};
    const int64_t pad = option_integer(set, is_source ? "pad_A" : "pad_B");
    const bool shares_offsets = option_integer(set, is_source ? "offsets-batch-stride-zero-A"
                                                              : "offsets-batch-stride-zero-B");
    return (batch_layout){count, shares_offsets ? 0 : A->rows + 1 + pad, A->nnz + pad};
}

static entry_list gathered(arena *memory, int64_t count, entry_list from, const int64_t *order)
{
    const entry_list to = {host_allocate(memory, count, sizeof(int64_t)),
                           host_allocate(memory, count, sizeof(int64_t)),
                           host_allocate(memory, count, sizeof(number))};
    for (int64_t i = 0; i < count; ++i) {
        to.lines[i] = from.lines[order[i]];
        to.others[i] = from.others[order[i]];
        to.values[i] = from.values[order[i]];
    }
    return to;
}

/* COO is shuffled as a whole, and the others within each line. */
static entry_list shuffled(arena *memory, const host_csr *A, bool is_coo)
{
    const host_csr S = shuffled_rows(memory, A, 1);
    const entry_list within_lines = {reference_row_indices(memory, &S), S.columns, S.values};
    if (!is_coo) return within_lines;
    int64_t *order = host_allocate(memory, A->nnz, sizeof *order);
    for (int64_t i = 0; i < A->nnz; ++i) {
        order[i] = shuffled_position(99, A->nnz, i);
    }
    return gathered(memory, A->nnz, within_lines, order);
}

static void *repeated_indices(bench *b, rocsparse_indextype type, int base, int count,
                              int64_t stride, int64_t length, const int64_t *indices)
{
    arena temporary = {0};
    const int64_t total = (count - 1) * stride + length;
    int64_t *all = host_allocate(&temporary, total, sizeof *all);
    for (int64_t i = 0; i < count * length; ++i) {
        all[i / length * stride + i % length] = indices[i % length];
    }
    void *array = upload_indices(b->memory, type, base, total, all);
    arena_close(&temporary);
    return array;
}

/* With `alternates`, every other matrix has its values negated, so that a mix-up shows. */
static stored_matrix upload_batch(bench *b, const spsort_job *j, const host_csr *A,
                                  entry_list entries, batch_layout batch, bool alternates)
{
    const matrix_layout L = j->from.layout;
    stored_matrix S = {L, b->input->rows, b->input->cols, .nnz = A->nnz};
    const int64_t total = (batch.count - 1) * batch.entries_stride + A->nnz;
    number *values = host_allocate(b->memory, total, sizeof *values);
    for (int64_t i = 0; i < batch.count * A->nnz; ++i) {
        const number value = entries.values[i % A->nnz];
        values[i / A->nnz * batch.entries_stride + i % A->nnz] =
            alternates && i / A->nnz % 2 ? -value : value;
    }
    S.values = upload_values(b->memory, L.value_type, total, values);
    *(j->by_column ? &S.row_indices : &S.col_indices) = repeated_indices(
        b, L.index_type, (int)L.base, batch.count, batch.entries_stride, A->nnz, entries.others);
    if (L.format == rocsparse_format_coo) {
        *(j->by_column ? &S.col_indices : &S.row_indices) = repeated_indices(
            b, L.index_type, (int)L.base, batch.count, batch.entries_stride, A->nnz, entries.lines);
    } else {
        S.offsets = repeated_indices(b, L.offset_type, (int)L.base, batch.count,
                                     batch.offsets_stride, A->rows + 1, A->offsets);
    }
    return S;
}

static rocsparse_spmat_descr describe(bench *b, const stored_matrix *A, batch_layout batch)
{
    rocsparse_spmat_descr descr = new_spmat_descr(b->memory, A);
    const rocsparse_format format = A->layout.format;
    if (format == rocsparse_format_coo) {
        must(rocsparse_coo_set_strided_batch(descr, batch.count, batch.entries_stride));
    } else {
        must((format == rocsparse_format_csr ? rocsparse_csr_set_strided_batch
                                             : rocsparse_csc_set_strided_batch)(
            descr, batch.count, batch.offsets_stride, batch.entries_stride));
    }
    return descr;
}

static void analyse(bench *b, spsort_job *j)
{
    const rocsparse_spsort_alg alg = (rocsparse_spsort_alg)option_integer(b->options, "spsort_alg");
    const rocsparse_direction direction =
        j->by_column ? rocsparse_direction_column : rocsparse_direction_row;
    must(rocsparse_spsort_descr_create(j->handle, &j->descr, NULL));
    must(rocsparse_spsort_set_input(j->handle, j->descr, rocsparse_spsort_input_alg, &alg,
                                    sizeof alg, NULL));
    must(rocsparse_spsort_set_input(j->handle, j->descr, rocsparse_spsort_input_direction,
                                    &direction, sizeof direction, NULL));
    must(rocsparse_spsort(j->handle, j->descr, j->source, j->target,
                          rocsparse_spsort_stage_analysis, 0, NULL, NULL));
    must(rocsparse_spsort_buffer_size(j->handle, j->descr, j->source, j->target,
                                      rocsparse_spsort_stage_compute, &j->buffer_size, NULL));
    j->buffer = j->buffer_size > 0 ? poisoned_buffer(b->memory, j->buffer_size) : NULL;
}

static void sort(void *data)
{
    const spsort_job *j = data;
    must(rocsparse_spsort(j->handle, j->descr, j->source, j->target, rocsparse_spsort_stage_compute,
                          j->buffer_size, j->buffer, NULL));
}

/* The arrays of a whole batch, as those of one long matrix. */
static stored_matrix flattened(stored_matrix A, const host_csr *lines, batch_layout batch)
{
    A.nnz += (batch.count - 1) * batch.entries_stride;
    A.rows = A.cols = lines->rows + (batch.count - 1) * batch.offsets_stride;
    return A;
}

static void run(bench *b, rocsparse_format format)
{
    const bool is_coo = format == rocsparse_format_coo;
    spsort_job j = {b->handle, .from.layout = bench_layout(b, format, "indexbaseA")};
    j.by_column = is_coo ? option_integer(b->options, "direction") == rocsparse_direction_column
                         : format == rocsparse_format_csc;
    const host_csr A =
        j.by_column ? reference_transpose(b->memory, bench_matrix(b)) : *bench_matrix(b);
    const batch_layout from = batch_of(b, &A, true);
    const batch_layout to = batch_of(b, &A, false);
    if (from.count > 1 && from.count != to.count) give_up("--batch_count_A must be 1 or B's");
    const entry_list entries = shuffled(b->memory, &A, is_coo);
    j.batch_count = to.count;
    j.from = upload_batch(b, &j, &A, entries, from, true);
    j.to = upload_batch(b, &j, &A, entries, to, false);
    j.source = describe(b, &j.from, from);
    j.target = describe(b, &j.to, to);
    add_integer(b, "M", b->input->rows);
    add_integer(b, "N", b->input->cols);
    add_integer(b, "nnz_A", A.nnz);
    add_integer(b, "batch_count_A", from.count);
    add_integer(b, "batch_count_B", to.count);

    analyse(b, &j);
    b->time = time_calls(b, sort, &j);
    b->bytes = (from.count + to.count) * stored_bytes(&j.from);
    b->buffer_size = j.buffer_size;
    must(rocsparse_spsort_descr_destroy(j.handle, j.descr, NULL));
    if (b->verifies) {
        const int64_t *order =
            reference_sorted_order(b->memory, A.nnz, entries.lines, entries.others);
        const entry_list sorted = gathered(b->memory, A.nnz, entries, order);
        const stored_matrix expected =
            flattened(upload_batch(b, &j, &A, sorted, to, from.count > 1), &A, to);
        const stored_matrix found = flattened(j.to, &A, to);
        expect_none(b, stored_difference(b->memory, &expected, &found));
    }
    time_peer(b, "spsort", &j);
}

static void run_coo(bench *b)
{
    run(b, rocsparse_format_coo);
}

static void run_csr(bench *b)
{
    run(b, rocsparse_format_csr);
}

static void run_csc(bench *b)
{
    run(b, rocsparse_format_csc);
}

BENCH_ROUTINE(spsort_coo, run_coo, "sort shuffled COO by --direction, values and all")
BENCH_ROUTINE(spsort_csr, run_csr, "sort shuffled rows, values and all")
BENCH_ROUTINE(spsort_csc, run_csc, "sort shuffled columns, values and all")
