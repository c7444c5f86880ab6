#include "bench/routines/prune.h"
#include "reference/prune.h"

/* The arguments with which all six routines begin. */
#define SOURCE(j)                                                                      \
    (j)->b->handle, (j)->A.rows, (j)->A.cols, (j)->A.nnz, (j)->descr_A, (j)->A.values, \
        (j)->A.offsets, (j)->A.col_indices

static void find_size(prune_job *j, size_t *size)
{
    if (j->by_percentage) {
        REAL_TYPED(j->b->type, prune_csr2csr_by_percentage_buffer_size, SOURCE(j), j->amount,
                   j->descr_C, j->C.values, j->C.offsets, j->C.col_indices, j->info, size);
    } else {
        REAL_TYPED(j->b->type, prune_csr2csr_buffer_size, SOURCE(j), j->amount_typed, j->descr_C,
                   j->C.values, j->C.offsets, j->C.col_indices, size);
    }
}

static void count(prune_job *j)
{
    if (j->by_percentage) {
        REAL_TYPED(j->b->type, prune_csr2csr_nnz_by_percentage, SOURCE(j), j->amount, j->descr_C,
                   j->C.offsets, &j->nnz_C, j->info, j->buffer);
    } else {
        REAL_TYPED(j->b->type, prune_csr2csr_nnz, SOURCE(j), j->amount_typed, j->descr_C,
                   j->C.offsets, &j->nnz_C, j->buffer);
    }
}

static void fill(prune_job *j)
{
    if (j->by_percentage) {
        REAL_TYPED(j->b->type, prune_csr2csr_by_percentage, SOURCE(j), j->amount, j->descr_C,
                   j->C.values, j->C.offsets, j->C.col_indices, j->info, j->buffer);
    } else {
        REAL_TYPED(j->b->type, prune_csr2csr, SOURCE(j), j->amount_typed, j->descr_C, j->C.values,
                   j->C.offsets, j->C.col_indices, j->buffer);
    }
}

static void run(bench *b, const char *amount, bool by_percentage)
{
    require_real_type(b);
    const stored_matrix A = bench_upload(b, bench_csr_layout(b, "indexbaseA"));
    prune_job j = new_prune_job(b, A, amount, "indexbaseB");
    j.by_percentage = by_percentage;
    find_size(&j, &b->buffer_size);
    j.buffer = poisoned_buffer(b->memory, b->buffer_size);
    time_count_and_fill(b, &j, count, fill);
    if (b->verifies) {
        const host_dense values = values_of(b->input);
        const double threshold =
            by_percentage ? reference_percentile(b->type, &values, j.amount) : j.amount;
        const host_csr expected = reference_prune_csr(b->memory, b->type, b->input, threshold);
        expect_csr(b, &expected, &j.C);
    }
    time_peer(b, "prune_csr", &j);
    add_integer(b, "nnz_A", A.nnz);
    add_integer(b, "nnz_C", j.nnz_C);
    add_real(b, amount, j.amount);
}

static void run_by_threshold(bench *b)
{
    run(b, "threshold", false);
}

static void run_by_percentage(bench *b)
{
    run(b, "percentage", true);
}

BENCH_ROUTINE(prune_csr2csr, run_by_threshold, "prune a CSR matrix by --threshold")
BENCH_ROUTINE(prune_csr2csr_by_percentage, run_by_percentage, "prune a CSR matrix by --percentage")
