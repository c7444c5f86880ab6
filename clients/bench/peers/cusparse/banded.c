#include "reference/banded.h"
#include "bench/peers/cusparse/peer.h"

enum {
    THOMAS,
    PIVOTED_LU,
    QR
};

typedef struct {
    bench *b;
    device_systems systems;
} job;

#define IN_PRECISION(letter, routine, ...)                                              \
    (size ? cusparse##letter##routine##_bufferSizeExt(peer_handle(), __VA_ARGS__, size) \
          : cusparse##letter##routine(peer_handle(), __VA_ARGS__, D->buffer))
#define CALL(...)                                                         \
    (S->type == rocsparse_datatype_f32_r   ? IN_PRECISION(S, __VA_ARGS__) \
     : S->type == rocsparse_datatype_f64_r ? IN_PRECISION(D, __VA_ARGS__) \
     : S->type == rocsparse_datatype_f32_c ? IN_PRECISION(C, __VA_ARGS__) \
                                           : IN_PRECISION(Z, __VA_ARGS__))

static cusparseStatus_t call(const device_systems *D, size_t *size)
{
    const host_systems *S = D->host;
    const int m = (int)S->rows;
    const int count = (int)S->count;
    const int stride = (int)S->stride;
    void *const *d = D->diagonals;
    if (is_interleaved(S->form) && stride != count) return CUSPARSE_STATUS_NOT_SUPPORTED;
    switch (S->form) {
    case GTSV: return CALL(gtsv2, m, count, d[0], d[1], d[2], D->x, stride);
    case GTSV_NO_PIVOT: return CALL(gtsv2_nopivot, m, count, d[0], d[1], d[2], D->x, stride);
    case GTSV_STRIDED: return CALL(gtsv2StridedBatch, m, d[0], d[1], d[2], D->x, count, stride);
    case GTSV_INTERLEAVED:
        return CALL(gtsvInterleavedBatch, D->algorithm, m, d[0], d[1], d[2], D->x, count);
    default: return CALL(gpsvInterleavedBatch, 0, m, d[0], d[1], d[2], d[3], d[4], D->x, count);
    }
}

static void solve(void *data)
{
    const job *j = data;
    peer_ok(j->b, call(&j->systems, NULL));
}

/* On a copy, since the interleaved solvers overwrite their diagonals. */
static void try_algorithm(bench *b, const host_systems *S, int algorithm)
{
    job j = {b, upload_systems(b->memory, S, algorithm)};
    size_t size = 0;
    if (!peer_ok(b, call(&j.systems, &size))) return;
    j.systems.buffer = poisoned_buffer(b->memory, size);
    solve(&j);
    if (b->verifies && !b->peer_fault) {
        const number *x = download_values(b->memory, S->type, S->x_size, j.systems.x);
        b->peer_fault = banded_residual_fault(b->memory, S, x);
    }
    if (!b->peer_fault) offer_peer_time(b, time_calls(b, solve, &j));
}

/* Thomas is no peer of an algorithm that must solve any regular system. */
static void run(bench *b, const void *operands)
{
    const device_systems *ours = operands;
    if (ours->host->form == GTSV_INTERLEAVED &&
        ours->algorithm != rocsparse_gtsv_interleaved_alg_thomas) {
        try_algorithm(b, ours->host, PIVOTED_LU);
        try_algorithm(b, ours->host, QR);
    } else {
        try_algorithm(b, ours->host, THOMAS);
    }
}

BENCH_PEER(banded, run)
