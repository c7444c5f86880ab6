/* cuSPARSE sorts the indices with a permutation, and then gathers the values by that. */
#include "bench/routines/spsort.h"
#include "bench/peers/cusparse/peer.h"
#include "bench/routines/sort.h"

typedef struct {
    sort_job indices; /* first, so that its sort can find the rest */
    cusparseDnVecDescr_t values;
    cusparseSpVecDescr_t sorted_values;
} job;

#define SHAPE(j) peer_handle(), (j)->A.rows, (j)->A.cols, (j)->A.nnz

static void sort_and_gather(const sort_job *j)
{
    const job *whole = (const job *)j;
    peer_ok(j->b, j->shuffled_rows ? cusparseXcoosortByRow(SHAPE(j), j->A.row_indices,
                                                           j->A.col_indices, j->perm, j->buffer)
                                   : cusparseXcsrsort(SHAPE(j), j->descr, j->A.offsets,
                                                      j->A.col_indices, j->perm, j->buffer));
    peer_ok(j->b, cusparseGather(peer_handle(), whole->values, whole->sorted_values));
}

/* A sort by column is one of the transpose by row. */
static stored_matrix by_rows(stored_matrix A, bool by_column)
{
    if (!by_column) return A;
    return (stored_matrix){A.layout,
                           A.cols,
                           A.rows,
                           A.nnz,
                           .offsets = A.offsets,
                           .row_indices = A.col_indices,
                           .col_indices = A.row_indices,
                           .values = A.values};
}

static void run(bench *b, const void *operands)
{
    const spsort_job *ours = operands;
    const stored_matrix from = by_rows(ours->from, ours->by_column);
    if (ours->batch_count > 1 || from.layout.offset_type != rocsparse_indextype_i32) {
        b->peer_fault = "cuSPARSE sorts neither batches nor 64-bit indices";
        return;
    }
    job j = {{.b = b,
              .A = by_rows(ours->to, ours->by_column),
              .shuffled_rows = from.row_indices,
              .shuffled_columns = from.col_indices,
              .perm = poisoned_indices(b->memory, rocsparse_indextype_i32, from.nnz),
              .descr = peer_mat_descr(b, from.layout.base),
              .sort = sort_and_gather},
             .values = peer_vector(b, b->type, from.nnz, from.values)};
    sort_job *s = &j.indices;
    size_t size = 0;
    const cusparseStatus_t status =
        s->shuffled_rows
            ? cusparseXcoosort_bufferSizeExt(SHAPE(s), s->A.row_indices, s->A.col_indices, &size)
            : cusparseXcsrsort_bufferSizeExt(SHAPE(s), s->A.offsets, s->A.col_indices, &size);
    if (!peer_ok(b, status) ||
        !peer_ok(b, cusparseCreateSpVec(&j.sorted_values, from.nnz, from.nnz, s->perm, s->A.values,
                                        CUSPARSE_INDEX_32I, CUSPARSE_INDEX_BASE_ZERO,
                                        peer_type(b->type)))) {
        return;
    }
    s->buffer = poisoned_buffer(b->memory, size);
    offer_peer_time(b, time_sort(s));
    peer_ok(b, cusparseDestroySpVec(j.sorted_values));
}

BENCH_PEER(spsort, run)
