#include "bench/routines/sort.h"
#include "bench/peers/cusparse/peer.h"

#define SHAPE(j) peer_handle(), (j)->A.rows, (j)->A.cols, (j)->A.nnz

static void sort_rows(const sort_job *j)
{
    peer_ok(j->b, cusparseXcsrsort(SHAPE(j), j->descr, j->A.offsets, j->A.col_indices, j->perm,
                                   j->buffer));
}

static void sort_coo(const sort_job *j)
{
    peer_ok(j->b, (j->by_column ? cusparseXcoosortByColumn : cusparseXcoosortByRow)(
                      SHAPE(j), j->A.row_indices, j->A.col_indices, j->perm, j->buffer));
}

static void run(bench *b, const void *operands)
{
    sort_job j = *(const sort_job *)operands;
    size_t size = 0;
    const cusparseStatus_t status =
        j.shuffled_rows
            ? cusparseXcoosort_bufferSizeExt(SHAPE(&j), j.A.row_indices, j.A.col_indices, &size)
            : cusparseXcsrsort_bufferSizeExt(SHAPE(&j), j.A.offsets, j.A.col_indices, &size);
    if (!peer_ok(b, status)) return;
    j.descr = peer_mat_descr(b, j.A.layout.base);
    j.buffer = poisoned_buffer(b->memory, size);
    j.sort = j.shuffled_rows ? sort_coo : sort_rows;
    offer_peer_time(b, time_sort(&j));
}

BENCH_PEER(csrsort, run)
BENCH_PEER(coosort, run)
