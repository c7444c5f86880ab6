#include "bench/bench.h"
#include "common/shuffle.h"

typedef struct {
    rocsparse_handle handle;
    rocsparse_int n;
    rocsparse_int *from, *to;
} job;

static void permute(void *data)
{
    const job *j = data;
    must(j->from ? rocsparse_inverse_permutation(j->handle, j->n, j->from, j->to,
                                                 rocsparse_index_base_zero)
                 : rocsparse_create_identity_permutation(j->handle, j->n, j->to));
}

static void run(bench *b, bool inverts)
{
    const rocsparse_indextype type = TYPED_INT;
    const int64_t n = option_integer(b->options, "sizen");
    int64_t *order = host_allocate(b->memory, n, sizeof *order);
    int64_t *inverse = host_allocate(b->memory, n, sizeof *inverse);
    for (int64_t i = 0; i < n; ++i) {
        order[i] = inverts ? shuffled_position(1, n, i) : i;
        inverse[order[i]] = i;
    }
    job j = {b->handle, (rocsparse_int)n,
             inverts ? upload_indices(b->memory, type, 0, n, order) : NULL,
             poisoned_indices(b->memory, type, n)};
    b->time = time_calls(b, permute, &j);
    b->bytes = (inverts ? 2.0 : 1.0) * (double)n * sizeof(rocsparse_int);
    if (b->verifies) {
        expect_none(b, index_difference(b->memory, "result", n, inverse,
                                        download_indices(b->memory, type, 0, n, j.to)));
    }
    add_integer(b, "N", n);
}

static void run_identity(bench *b)
{
    run(b, false);
}

static void run_inverse(bench *b)
{
    run(b, true);
}

BENCH_ROUTINE(identity, run_identity, "write the identity permutation of --sizen")
BENCH_ROUTINE(inverse_permutation, run_inverse, "invert a random permutation of --sizen")
