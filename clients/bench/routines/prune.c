#include "bench/routines/prune.h"

prune_job new_prune_job(bench *b, stored_matrix A, const char *amount, const char *base_C)
{
    return (prune_job){
        .b = b,
        .A = A,
        .amount = option_real(b->options, amount),
        .amount_typed = bench_scalar(b, amount),
        .descr_A = bench_mat_descr(b, "indexbaseA"),
        .descr_C = bench_mat_descr(b, base_C),
        .info = new_mat_info(b->memory),
        .C = poisoned_csr(b->memory, A.rows, A.cols, bench_csr_layout(b, base_C)),
    };
}

typedef struct {
    prune_job *job;
    void (*count)(prune_job *), (*fill)(prune_job *);
} both_steps;

static void count_and_fill(void *data)
{
    const both_steps *steps = data;
    steps->count(steps->job);
    steps->fill(steps->job);
}

void time_count_and_fill(bench *b, prune_job *job, void (*count)(prune_job *),
                         void (*fill)(prune_job *))
{
    count(job);
    poison_entries(b->memory, &job->C, job->nnz_C);
    b->time = time_calls(b, count_and_fill, &(both_steps){job, count, fill});
    /* The count reads the values, and the fill reads everything. */
    const double values = (double)job->A.nnz * (double)value_size(b->type);
    b->bytes = values + (job->A.offsets ? stored_bytes(&job->A) : values) + stored_bytes(&job->C);
    add_integer(b, "M", job->A.rows);
    add_integer(b, "N", job->A.cols);
}
