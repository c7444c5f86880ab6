#include "reference/ordering.h"

#include "bench/bench.h"
#include "common/shuffle.h"

typedef struct {
    rocsparse_handle handle;
    rocsparse_spmat_descr A, B;
    void *rows, *cols;
} job;

static void find_order(void *data)
{
    const job *j = data;
    must(rocsparse_ext_rcm(j->handle, j->A, j->rows));
}

static void permute(void *data)
{
    const job *j = data;
    must(rocsparse_ext_permute(j->handle, j->A, j->rows, j->cols, j->B));
}

static void run_rcm(bench *b)
{
    require_own_library();
    const host_csr *H = bench_matrix(b);
    require_square(H, "ext_rcm");
    const stored_matrix A = bench_upload(b, bench_layout(b, rocsparse_format_csr, "indexbaseA"));
    const rocsparse_indextype type = A.layout.index_type;
    job j = {b->handle, bench_spmat_descr(b, &A),
             .rows = poisoned_indices(b->memory, type, A.rows)};
    b->time = time_calls(b, find_order, &j);
    b->bytes = stored_bytes(&A) - (double)A.nnz * (double)value_size(b->type);
    const int64_t *order = download_indices(b->memory, type, (int)A.layout.base, A.rows, j.rows);
    if (b->verifies)
        expect_none(
            b, index_difference(b->memory, "order", A.rows, reference_rcm(b->memory, H), order));
    add_integer(b, "M", A.rows);
    add_integer(b, "nnz_A", A.nnz);
    add_integer(b, "band_before", reference_bandwidth(H));
    if (b->fault) return;
    const host_csr reordered = reference_permuted(b->memory, H, order, order);
    add_integer(b, "band_after", reference_bandwidth(&reordered));
}

static void run_permute(bench *b)
{
    require_own_library();
    const stored_matrix A = bench_upload(b, bench_layout(b, rocsparse_format_csr, "indexbaseA"));
    stored_matrix B = poisoned_csr(b->memory, A.rows, A.cols,
                                   bench_layout(b, rocsparse_format_csr, "indexbaseB"));
    poison_entries(b->memory, &B, A.nnz);
    const int64_t *rows = shuffled_order(b->memory, A.rows, 1);
    const int64_t *cols = shuffled_order(b->memory, A.cols, 2);
    const rocsparse_indextype type = A.layout.index_type;
    job j = {b->handle, bench_spmat_descr(b, &A), new_spmat_descr(b->memory, &B),
             upload_indices(b->memory, type, (int)A.layout.base, A.rows, rows),
             upload_indices(b->memory, type, (int)A.layout.base, A.cols, cols)};
    b->time = time_calls(b, permute, &j);
    b->bytes = 2 * stored_bytes(&A) + (double)(A.rows + A.cols) * (double)index_size(type);
    add_integer(b, "M", A.rows);
    add_integer(b, "N", A.cols);
    add_integer(b, "nnz_A", A.nnz);
    if (!b->verifies) return;
    const host_csr expected = reference_permuted(b->memory, bench_matrix(b), rows, cols);
    expect_csr(b, &expected, &B);
}

BENCH_ROUTINE(ext_rcm, run_rcm, "the reverse Cuthill-McKee order, and the bandwidth that it gives")
BENCH_ROUTINE(ext_permute, run_permute, "shuffle the rows and the columns of CSR")
