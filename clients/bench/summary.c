/* The main job: statistics, prune, compress, HYB and SpMV, each step on the last one's result. */
#include "bench/bench.h"
#include "bench/text.h"
#include "reference/prune.h"

#include <stdio.h>

typedef struct {
    arena memory;
    options set;
    host_csr matrix;
    bool all_are_right;
} pipeline;

static void print_row(const char *step, const char *time, const char *rate, const char *verdict,
                      const char *outcome)
{
    printf("%-12s%13s%10s  %-10s%s\n", step, time, rate, verdict, outcome);
    flush_output();
}

static bench run_step(pipeline *job, const char *function)
{
    set_option(&job->set, "function", function);
    return run_routine(&job->memory, &job->set, &job->matrix);
}

static void report(pipeline *job, const char *step, const bench *b, const char *outcome)
{
    const double time = b->time.median;
    if (b->peer_time.median > 0) {
        outcome =
            arena_text(&job->memory, "%s; %.2fx the peer", outcome, b->peer_time.median / time);
    }
    if (b->peer_fault && peer_is_a_library(b->options)) {
        outcome = arena_text(&job->memory, "%s; the peer failed: %s", outcome, b->peer_fault);
    }
    print_row(step,
              time > 0 ? arena_text(&job->memory, "%s ms", measure_text(&job->memory, time)) : "",
              time > 0 ? measure_text(&job->memory, b->bytes / time / 1e6) : "",
              b->fault ? "FAILED" : "yes", b->fault ? b->fault : outcome);
    job->all_are_right &= !b->fault;
}

static void show_statistics(pipeline *job)
{
    const bench b = run_step(job, "statistics");
    const spread rows = b.statistics.per_row;
    const spread cols = b.statistics.per_col;
    report(job, "statistics", &b,
           arena_text(&job->memory, "min/median/max %lld/%lld/%lld a row, %lld/%lld/%lld a column",
                      (long long)rows.min, (long long)rows.median, (long long)rows.max,
                      (long long)cols.min, (long long)cols.median, (long long)cols.max));
}

static void drop_entries(pipeline *job, const char *step, const char *function, const char *which)
{
    const bench b = run_step(job, function);
    report(job, step, &b,
           arena_text(&job->memory, "%s: %lld entries left", which, (long long)b.output.nnz));
    if (!b.fault) job->matrix = b.output;
}

static void prune_and_compress(pipeline *job, rocsparse_datatype type)
{
    if (is_complex_type(type)) {
        print_row("prune", "", "", "skipped", "pruning has no complex form");
    } else {
        if (!option_given(&job->set, "percentage")) set_option(&job->set, "percentage", "10");
        drop_entries(
            job, "prune", "prune_csr2csr_by_percentage",
            arena_text(&job->memory, "the smallest %s%%", option_text(&job->set, "percentage")));
    }
    /* A tolerance that suits the matrix's scale: what a tenth of the entries are under. */
    const host_dense values = values_of(&job->matrix);
    const double tenth = reference_percentile(type, &values, 10);
    const char *tolerance = arena_text(&job->memory, "%.2g", tenth < 1e300 ? tenth : 0);
    set_option(&job->set, "alpha", tolerance);
    drop_entries(job, "compress", "csr2csr_compress",
                 arena_text(&job->memory, "tolerance %s", tolerance));
    set_option(&job->set, "alpha", "1");
}

static void multiply(pipeline *job, const char *step, const char *function, const char *operation)
{
    set_option(&job->set, "transposeA", operation);
    const bench b = run_step(job, function);
    const double rate = b.time.median > 0 ? b.flops / b.time.median / 1e6 : 0;
    report(job, step, &b, arena_text(&job->memory, "%s GFlop/s", measure_text(&job->memory, rate)));
}

bool run_summary(const options *set)
{
    pipeline job = {.set = *set, .all_are_right = true};
    if (!names_a_matrix(set)) set_option(&job.set, "matrix", "fem-small");
    /* The step that needs the most memory. */
    set_option(&job.set, "function", "csrmv");
    set_option(&job.set, "precision", "d");
    set_option(&job.set, "verify", "1");
    const matrix_source *source = load_matrix(&job.set);
    const rocsparse_datatype type =
        source->is_complex ? rocsparse_datatype_f64_c : rocsparse_datatype_f64_r;
    set_option(&job.set, "precision", source->is_complex ? "z" : "d");
    job.matrix = rounded_csr(&job.memory, type, &source->matrix);

    printf("\n%s: %lld x %lld, %lld entries, %s%s\n\n", source->import, (long long)job.matrix.rows,
           (long long)job.matrix.cols, (long long)job.matrix.nnz, type_name(type),
           source->is_pattern ? " (a pattern, given seeded random values)" : "");
    print_row("step", "time", "GB/s", "verified", "result");
    show_statistics(&job);
    prune_and_compress(&job, type);

    const bench hyb = run_step(&job, "csr2hyb");
    report(&job, "CSR to HYB", &hyb,
           arena_text(&job.memory, "%s slots in ELL, %s entries in COO",
                      column_value(&hyb, "ell_nnz"), column_value(&hyb, "coo_nnz")));
    multiply(&job, "HYB A*x", "hybmv", "N");
    multiply(&job, "CSR A*x", "csrmv", "N");
    multiply(&job, "CSR A'*x", "csrmv", "C");
    arena_close(&job.memory);
    return job.all_are_right;
}
