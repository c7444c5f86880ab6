#include "bench/routines/sort.h"
#include "common/shuffle.h"
#include "reference/convert.h"
#include "reference/formats.h"

static void shuffle_again(void *data)
{
    const sort_job *j = data;
    const size_t bytes = (size_t)j->A.nnz * sizeof(rocsparse_int);
    const hipMemcpyKind way = hipMemcpyDeviceToDevice;
    if (j->shuffled_rows)
        must_hip(hipMemcpyAsync(j->A.row_indices, j->shuffled_rows, bytes, way, NULL));
    must_hip(hipMemcpyAsync(j->A.col_indices, j->shuffled_columns, bytes, way, NULL));
    must(rocsparse_create_identity_permutation(j->b->handle, j->A.nnz, j->perm));
}

static void shuffle_and_sort(void *data)
{
    const sort_job *j = data;
    shuffle_again(data);
    j->sort(j);
}

timing time_sort(sort_job *job)
{
    const timing shuffle = time_calls(job->b, shuffle_again, job);
    const timing both = time_calls(job->b, shuffle_and_sort, job);
    if (both.mean <= shuffle.mean || both.median <= shuffle.median) return both;
    return (timing){both.mean - shuffle.mean, both.median - shuffle.median};
}

static void sort_compressed(const sort_job *j)
{
    const stored_matrix *A = &j->A;
    must(j->by_column ? rocsparse_cscsort(j->b->handle, A->cols, A->rows, A->nnz, j->descr,
                                          A->offsets, A->col_indices, j->perm, j->buffer)
                      : rocsparse_csrsort(j->b->handle, A->rows, A->cols, A->nnz, j->descr,
                                          A->offsets, A->col_indices, j->perm, j->buffer));
}

static void sort_coo(const sort_job *j)
{
    const stored_matrix *A = &j->A;
    must((j->by_column ? rocsparse_coosort_by_column : rocsparse_coosort_by_row)(
        j->b->handle, A->rows, A->cols, A->nnz, A->row_indices, A->col_indices, j->perm,
        j->buffer));
}

static sort_job new_job(bench *b, const host_csr *A, const int64_t *columns, bool by_column)
{
    const matrix_layout layout = bench_csr_layout(b, "indexbaseA");
    add_integer(b, "M", b->input->rows);
    add_integer(b, "N", b->input->cols);
    add_integer(b, "nnz_A", A->nnz);
    return (sort_job){
        .b = b,
        .A = {layout, A->rows, A->cols, A->nnz,
              .col_indices = poisoned_indices(b->memory, layout.index_type, A->nnz)},
        .shuffled_columns =
            upload_indices(b->memory, layout.index_type, (int)layout.base, A->nnz, columns),
        .perm = poisoned_indices(b->memory, layout.index_type, A->nnz),
        .by_column = by_column,
    };
}

static void measure(bench *b, sort_job *j, const int64_t *major, const int64_t *minor)
{
    const int64_t nnz = j->A.nnz;
    j->buffer = poisoned_buffer(b->memory, b->buffer_size);
    b->time = time_sort(j);
    b->bytes = (j->shuffled_rows ? 6.0 : 4.0) * (double)nnz * sizeof(rocsparse_int);
    if (!b->verifies) return;
    expect_none(b, index_difference(b->memory, "perm", nnz,
                                    reference_sorted_order(b->memory, nnz, major, minor),
                                    download_indices(b->memory, TYPED_INT, 0, nnz, j->perm)));
}

static void run_compressed(bench *b, bool by_column)
{
    const host_csr sorted =
        by_column ? reference_transpose(b->memory, bench_matrix(b)) : *bench_matrix(b);
    const host_csr S = shuffled_rows(b->memory, &sorted, 1);
    sort_job j = new_job(b, &S, S.columns, by_column);
    j.A.offsets = upload_indices(b->memory, TYPED_INT, (int)j.A.layout.base, S.rows + 1, S.offsets);
    j.descr = bench_mat_descr(b, "indexbaseA");
    j.sort = sort_compressed;
    must(by_column ? rocsparse_cscsort_buffer_size(b->handle, S.cols, S.rows, S.nnz, j.A.offsets,
                                                   j.A.col_indices, &b->buffer_size)
                   : rocsparse_csrsort_buffer_size(b->handle, S.rows, S.cols, S.nnz, j.A.offsets,
                                                   j.A.col_indices, &b->buffer_size));
    measure(b, &j, b->verifies ? reference_row_indices(b->memory, &S) : NULL, S.columns);
    time_peer(b, "csrsort", &j);
}

static void run_csrsort(bench *b)
{
    run_compressed(b, false);
}

static void run_cscsort(bench *b)
{
    run_compressed(b, true);
}

static void run_coosort(bench *b)
{
    const host_csr *A = bench_matrix(b);
    const int64_t *rows =
        shuffled_indices(b->memory, A->nnz, reference_row_indices(b->memory, A), 99);
    const int64_t *columns = shuffled_indices(b->memory, A->nnz, A->columns, 99);
    sort_job j =
        new_job(b, A, columns, bench_operation(b, "transposeA") != rocsparse_operation_none);
    j.A.row_indices = poisoned_indices(b->memory, TYPED_INT, A->nnz);
    j.shuffled_rows = upload_indices(b->memory, TYPED_INT, (int)j.A.layout.base, A->nnz, rows);
    j.sort = sort_coo;
    must(rocsparse_coosort_buffer_size(b->handle, A->rows, A->cols, A->nnz, j.A.row_indices,
                                       j.A.col_indices, &b->buffer_size));
    measure(b, &j, j.by_column ? columns : rows, j.by_column ? rows : columns);
    time_peer(b, "coosort", &j);
    add_text(b, "dir_A", j.by_column ? "column" : "row");
}

BENCH_ROUTINE(csrsort, run_csrsort, "sort shuffled rows, with a permutation")
BENCH_ROUTINE(cscsort, run_cscsort, "sort shuffled columns, with a permutation")
BENCH_ROUTINE(coosort, run_coosort, "sort shuffled COO by row, or by column with --transposeA T")
