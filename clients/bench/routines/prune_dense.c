#include "bench/routines/prune.h"
#include "reference/prune.h"

/* The arguments with which all six routines begin. */
#define SOURCE(j) (j)->b->handle, (j)->A.rows, (j)->A.cols, (j)->A.values, (j)->ld

static void find_size(prune_job *j, size_t *size)
{
    if (j->by_percentage) {
        REAL_TYPED(j->b->type, prune_dense2csr_by_percentage_buffer_size, SOURCE(j), j->amount,
                   j->descr_C, j->C.values, j->C.offsets, j->C.col_indices, j->info, size);
    } else {
        REAL_TYPED(j->b->type, prune_dense2csr_buffer_size, SOURCE(j), j->amount_typed, j->descr_C,
                   j->C.values, j->C.offsets, j->C.col_indices, size);
    }
}

static void count(prune_job *j)
{
    if (j->by_percentage) {
        REAL_TYPED(j->b->type, prune_dense2csr_nnz_by_percentage, SOURCE(j), j->amount, j->descr_C,
                   j->C.offsets, &j->nnz_C, j->info, j->buffer);
    } else {
        REAL_TYPED(j->b->type, prune_dense2csr_nnz, SOURCE(j), j->amount_typed, j->descr_C,
                   j->C.offsets, &j->nnz_C, j->buffer);
    }
}

static void fill(prune_job *j)
{
    if (j->by_percentage) {
        REAL_TYPED(j->b->type, prune_dense2csr_by_percentage, SOURCE(j), j->amount, j->descr_C,
                   j->C.values, j->C.offsets, j->C.col_indices, j->info, j->buffer);
    } else {
        REAL_TYPED(j->b->type, prune_dense2csr, SOURCE(j), j->amount_typed, j->descr_C, j->C.values,
                   j->C.offsets, j->C.col_indices, j->buffer);
    }
}

static void run(bench *b, const char *amount, bool by_percentage)
{
    require_real_type(b);
    const host_dense D = bench_dense_matrix(b);
    const stored_matrix A = {
        .rows = D.rows,
        .cols = D.cols,
        .nnz = D.rows * D.cols,
        .values = upload_values(b->memory, b->type, D.ld * D.cols, D.values),
    };
    prune_job j = new_prune_job(b, A, amount, "indexbaseA");
    j.ld = D.ld;
    j.by_percentage = by_percentage;
    find_size(&j, &b->buffer_size);
    j.buffer = poisoned_buffer(b->memory, b->buffer_size);
    time_count_and_fill(b, &j, count, fill);
    if (b->verifies) {
        const double threshold =
            by_percentage ? reference_percentile(b->type, &D, j.amount) : j.amount;
        const host_csr expected = reference_prune_dense(b->memory, b->type, &D, threshold);
        expect_csr(b, &expected, &j.C);
    }
    if (option_given(b->options, "stats")) add_statistics(b, &j.C);
    time_peer(b, "prune_dense", &j);
    add_integer(b, "LD", D.ld);
    if (by_percentage) add_integer(b, "M", D.cols); /* as rocSPARSE's client labels the columns */
    add_integer(b, "nnz_A", j.nnz_C);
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

BENCH_ROUTINE(prune_dense2csr, run_by_threshold, "prune a dense matrix into CSR by --threshold")
BENCH_ROUTINE(prune_dense2csr_by_percentage, run_by_percentage,
              "prune a dense matrix into CSR by --percentage")
