#include "reference/banded.h"
#include "bench/bench.h"

typedef struct {
    rocsparse_handle handle;
    device_systems systems;
} job;

static void solve(void *data)
{
    const job *j = data;
    must(call_banded(j->handle, &j->systems, NULL));
}

static void run(bench *b, banded_form form, const char *count_option, const char *stride_option)
{
    const int64_t rows = option_integer(b->options, "sizem");
    const int64_t count = option_integer(b->options, count_option);
    const int64_t least = is_interleaved(form) ? count : rows;
    const int64_t stride =
        option_given(b->options, stride_option) ? option_integer(b->options, stride_option) : least;
    if (stride < least) give_up("--%s must be at least %lld", stride_option, (long long)least);
    if (rows > INT32_MAX || count > INT32_MAX || stride > INT32_MAX) {
        give_up("banded systems have only 32-bit sizes");
    }
    const int algorithm =
        form == GTSV_INTERLEAVED ? (int)option_integer(b->options, "gtsv_interleaved_alg") : 0;

    /* Diagonally dominant, so that every form can solve them. */
    const host_systems S = random_systems(b->memory, form, b->type, rows, count, stride - least, 8);
    job j = {b->handle, upload_systems(b->memory, &S, algorithm)};
    must(call_banded(b->handle, &j.systems, &b->buffer_size));
    j.systems.buffer = poisoned_buffer(b->memory, b->buffer_size);
    if (b->verifies) {
        solve(&j);
        const number *x = download_values(b->memory, b->type, S.x_size, j.systems.x);
        expect_none(b, banded_residual_fault(b->memory, &S, x));
    }
    b->time = time_calls(b, solve, &j);
    if (form == GTSV_INTERLEAVED) {
        /* Thomas is no peer of an algorithm that must solve any regular system. */
        const bool is_thomas = algorithm == rocsparse_gtsv_interleaved_alg_thomas;
        b->peer_algorithms = (algorithm_choice){"gtsv_interleaved_alg", is_thomas ? "1" : "23"};
    }
    time_peer(b, "banded", &j.systems);

    const bool is_batch = form != GTSV && form != GTSV_NO_PIVOT;
    const int64_t matrices = is_batch ? count : 1;
    b->bytes =
        (double)(rows * ((2 * S.reach + 1) * matrices + 2 * count)) * (double)value_size(b->type);
    add_integer(b, "M", rows);
    add_integer(b, is_batch ? "batch_count_A" : "N", count);
    if (is_batch) add_integer(b, "batch_stride", stride);
}

static void run_columns(bench *b, banded_form form)
{
    run(b, form, "sizen", "denseld");
}

static void run_batch(bench *b, banded_form form)
{
    run(b, form, "batch_count", "batch_stride");
}

static void run_gtsv(bench *b)
{
    run_columns(b, GTSV);
}

static void run_no_pivot(bench *b)
{
    run_columns(b, GTSV_NO_PIVOT);
}

/* rocSPARSE's client gives this batch its size and stride as if it were a dense matrix. */
static void run_strided(bench *b)
{
    run(b, GTSV_STRIDED, option_given(b->options, "sizen") ? "sizen" : "batch_count",
        option_given(b->options, "denseld") ? "denseld" : "batch_stride");
}

static void run_interleaved(bench *b)
{
    run_batch(b, GTSV_INTERLEAVED);
    add_integer(b, "algorithm", option_integer(b->options, "gtsv_interleaved_alg"));
}

static void run_gpsv(bench *b)
{
    run_batch(b, GPSV_INTERLEAVED);
}

BENCH_ROUTINE(gtsv, run_gtsv, "a tridiagonal system of -m rows, with -n right-hand sides")
BENCH_ROUTINE(gtsv_no_pivot, run_no_pivot, "the same without pivoting")
BENCH_ROUTINE(gtsv_no_pivot_strided_batch, run_strided, "-n systems, one after another")
BENCH_ROUTINE(gtsv_interleaved_batch, run_interleaved, "--batch_count systems, interleaved")
BENCH_ROUTINE(gpsv_interleaved_batch, run_gpsv, "the same for pentadiagonal systems")
