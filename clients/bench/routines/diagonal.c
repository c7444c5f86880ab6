#include "reference/diagonal.h"

#include "bench/bench.h"

typedef struct {
    rocsparse_handle handle;
    rocsparse_spmat_descr A;
    rocsparse_dnvec_descr d, left, right;
} job;

static void take_diagonal(void *data)
{
    const job *j = data;
    must(rocsparse_ext_diagonal(j->handle, j->A, j->d));
}

static void scale(void *data)
{
    const job *j = data;
    must(rocsparse_ext_scale(j->handle, j->left, j->A, j->right));
}

static stored_matrix upload(bench *b)
{
    require_own_library();
    const stored_matrix A = bench_upload(b, bench_layout(b, rocsparse_format_csr, "indexbaseA"));
    add_integer(b, "M", A.rows);
    add_integer(b, "N", A.cols);
    add_integer(b, "nnz_A", A.nnz);
    return A;
}

static void run_diagonal(bench *b)
{
    const stored_matrix A = upload(b);
    const int64_t size = A.rows < A.cols ? A.rows : A.cols;
    void *d = poisoned_values(b->memory, b->type, size);
    job j = {b->handle, bench_spmat_descr(b, &A),
             .d = new_dnvec_descr(b->memory, b->type, size, d)};
    b->time = time_calls(b, take_diagonal, &j);
    /* All of the pattern, and a value in and out for each row. */
    b->bytes = stored_bytes(&A) + (double)(2 * size - A.nnz) * (double)value_size(b->type);
    if (!b->verifies) return;
    const rounded_vector expected = reference_main_diagonal(b->memory, bench_matrix(b));
    expect_none(b, rounded_difference(b->memory, b->type, &expected,
                                      download_values(b->memory, b->type, size, d)));
}

/* Near 1, so that repeated calls keep the values in range. */
static number *factors(bench *b, int64_t count, uint64_t seed, rocsparse_dnvec_descr *descr)
{
    number *values = random_values(b->memory, b->type, count, seed);
    for (int64_t i = 0; i < count; ++i) {
        values[i] = (i % 3 == 0 ? -1 : 1) + values[i] / 4096;
    }
    *descr = new_dnvec_descr(b->memory, b->type, count,
                             upload_values(b->memory, b->type, count, values));
    return rounded_values(b->memory, b->type, count, values);
}

static void run_scale(bench *b)
{
    const stored_matrix A = upload(b);
    job j = {b->handle, .A = bench_spmat_descr(b, &A)};
    const number *left = factors(b, A.rows, 3, &j.left);
    const number *right = factors(b, A.cols, 4, &j.right);
    if (b->verifies) {
        scale(&j);
        const rounded_vector expected =
            reference_scaled_sides(b->memory, left, bench_matrix(b), right);
        expect_none(b, rounded_difference(b->memory, b->type, &expected,
                                          download_values(b->memory, b->type, A.nnz, A.values)));
    }
    b->time = time_calls(b, scale, &j);
    b->bytes = stored_bytes(&A) + (double)(A.nnz + A.rows + A.cols) * (double)value_size(b->type);
}

BENCH_ROUTINE(ext_diagonal, run_diagonal, "the diagonal of CSR")
BENCH_ROUTINE(ext_scale, run_scale, "A = diag(left) A diag(right), in CSR")
