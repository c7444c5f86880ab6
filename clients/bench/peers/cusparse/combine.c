#include "bench/routines/combine.h"
#include "bench/peers/cusparse/peer.h"

enum {
    BUFFERS = 5
};

typedef struct {
    bench *b;
    const combination *P;
    stored_matrix C;
    size_t sizes[BUFFERS];
    void *buffers[BUFFERS];

    cusparseSpMatDescr_t A, B, result;
    cusparseSpGEMMDescr_t descr;
    cusparseSpGEMMAlg_t algorithm;
    cusparseMatDescr_t descr_A, descr_B, descr_C;
    int nnz_C;
} job;

static const double zero[2];

#define PLAIN peer_handle(), CUSPARSE_OPERATION_NON_TRANSPOSE, CUSPARSE_OPERATION_NON_TRANSPOSE
#define PATTERNS(j) PLAIN, (j)->A, (j)->B, (j)->result, (j)->algorithm, (j)->descr
#define OPERANDS(j)                                                                   \
    PLAIN, (j)->P->alpha, (j)->A, (j)->B, zero, (j)->result, peer_type((j)->b->type), \
        (j)->algorithm, (j)->descr
#define BUFFER(j, i) &(j)->sizes[i], (j)->buffers[i]
#define STEP(j, call)                             \
    do {                                          \
        if (!peer_ok((j)->b, call)) return false; \
    } while (0)

/* These buffers can be larger than the device, which is the peer's failure and not the run's. */
static cusparseStatus_t allocate(job *j, int first, int count)
{
    for (int i = first; i < first + count; ++i) {
        if (hipMalloc(&j->buffers[i], j->sizes[i] + 1) != hipSuccess)
            return CUSPARSE_STATUS_ALLOC_FAILED;
    }
    return CUSPARSE_STATUS_SUCCESS;
}

static bool attach_entries(job *j, int64_t nnz)
{
    if (nnz != j->P->C.nnz) {
        j->b->peer_fault = arena_text(j->b->memory, "it finds %lld entries", (long long)nnz);
        return false;
    }
    poison_entries(j->b->memory, &j->C, nnz);
    return true;
}

static bool attach_product(job *j)
{
    int64_t nnz = 0;
    STEP(j, cusparseSpMatGetSize(j->result, &j->C.rows, &j->C.cols, &nnz));
    if (!attach_entries(j, nnz)) return false;
    STEP(j, cusparseCsrSetPointers(j->result, j->C.offsets, j->C.col_indices, j->C.values));
    return true;
}

static bool prepare_product(job *j)
{
    STEP(j, cusparseSpGEMM_workEstimation(OPERANDS(j), BUFFER(j, 0)));
    STEP(j, allocate(j, 0, 1));
    STEP(j, cusparseSpGEMM_workEstimation(OPERANDS(j), BUFFER(j, 0)));
    STEP(j, cusparseSpGEMM_compute(OPERANDS(j), BUFFER(j, 1)));
    STEP(j, allocate(j, 1, 1));
    STEP(j, cusparseSpGEMM_compute(OPERANDS(j), BUFFER(j, 1)));
    return attach_product(j);
}

static void run_all_stages(void *data)
{
    job *j = data;
    if (!peer_ok(j->b, cusparseSpGEMM_workEstimation(OPERANDS(j), BUFFER(j, 0)))) return;
    if (!peer_ok(j->b, cusparseSpGEMM_compute(OPERANDS(j), BUFFER(j, 1)))) return;
    peer_ok(j->b, cusparseSpGEMM_copy(OPERANDS(j)));
}

static bool prepare_reuse(job *j)
{
    STEP(j, cusparseSpGEMMreuse_workEstimation(PATTERNS(j), BUFFER(j, 0)));
    STEP(j, allocate(j, 0, 1));
    STEP(j, cusparseSpGEMMreuse_workEstimation(PATTERNS(j), BUFFER(j, 0)));
    STEP(j, cusparseSpGEMMreuse_nnz(PATTERNS(j), BUFFER(j, 1), BUFFER(j, 2), BUFFER(j, 3)));
    STEP(j, allocate(j, 1, 3));
    STEP(j, cusparseSpGEMMreuse_nnz(PATTERNS(j), BUFFER(j, 1), BUFFER(j, 2), BUFFER(j, 3)));
    if (!attach_product(j)) return false;
    STEP(j, cusparseSpGEMMreuse_copy(PATTERNS(j), BUFFER(j, 4)));
    STEP(j, allocate(j, 4, 1));
    STEP(j, cusparseSpGEMMreuse_copy(PATTERNS(j), BUFFER(j, 4)));
    return true;
}

static void find_values(void *data)
{
    job *j = data;
    peer_ok(j->b, cusparseSpGEMMreuse_compute(OPERANDS(j)));
}

static job new_job(bench *b, const combination *P)
{
    b->peer_fault = NULL;
    return (job){.b = b, .P = P, .C = poisoned_csr(b->memory, P->C.rows, P->C.cols, P->C.layout)};
}

static void time_job(job *j, void (*step)(void *))
{
    bench *b = j->b;
    const timing time = time_calls(b, step, j);
    if (!b->peer_fault) b->peer_fault = combination_difference(j->P, &j->C);
    if (!b->peer_fault) offer_peer_time(b, time);
}

static void try_product(bench *b, const combination *P, cusparseSpGEMMAlg_t algorithm,
                        bool (*prepare)(job *), void (*step)(void *))
{
    if (P->beta) return; /* it has no D */
    job j = new_job(b, P);
    j.algorithm = algorithm;
    j.A = peer_matrix(b, &P->A);
    j.B = peer_matrix(b, &P->B);
    j.result = peer_matrix(b, &j.C);
    if (b->peer_fault || !peer_ok(b, cusparseSpGEMM_createDescr(&j.descr))) return;
    if (prepare(&j)) time_job(&j, step);
    peer_ok(b, cusparseSpGEMM_destroyDescr(j.descr));
    for (int i = 0; i < BUFFERS; ++i) {
        must_hip(hipFree(j.buffers[i]));
    }
}

/* Its other algorithms trade time for memory. */
static void run_product(bench *b, const void *P)
{
    try_product(b, P, CUSPARSE_SPGEMM_DEFAULT, prepare_product, run_all_stages);
}

static void run_reuse(bench *b, const void *P)
{
    try_product(b, P, CUSPARSE_SPGEMM_CSR_ALG_NONDETERMINITIC, prepare_reuse, find_values);
    try_product(b, P, CUSPARSE_SPGEMM_CSR_ALG_DETERMINITIC, prepare_reuse, find_values);
    if (b->peer_time.median > 0) b->peer_fault = NULL;
}

#define TYPED_SUM(j, routine, last)                                                     \
    ((j)->b->type == rocsparse_datatype_f32_r   ? cusparseS##routine(SUMMANDS(j), last) \
     : (j)->b->type == rocsparse_datatype_f64_r ? cusparseD##routine(SUMMANDS(j), last) \
     : (j)->b->type == rocsparse_datatype_f32_c ? cusparseC##routine(SUMMANDS(j), last) \
                                                : cusparseZ##routine(SUMMANDS(j), last))
#define ENTRIES(M) (M).values, (M).offsets, (M).col_indices
#define SUMMANDS(j)                                                                        \
    peer_handle(), (j)->C.rows, (j)->C.cols, (j)->P->alpha, (j)->descr_A, (j)->P->A.nnz,   \
        ENTRIES((j)->P->A), (j)->P->beta, (j)->descr_B, (j)->P->B.nnz, ENTRIES((j)->P->B), \
        (j)->descr_C, ENTRIES((j)->C)

static bool count_sum(job *j)
{
    const stored_matrix *A = &j->P->A;
    const stored_matrix *B = &j->P->B;
    return peer_ok(j->b, cusparseXcsrgeam2Nnz(peer_handle(), A->rows, A->cols, j->descr_A, A->nnz,
                                              A->offsets, A->col_indices, j->descr_B, B->nnz,
                                              B->offsets, B->col_indices, j->descr_C, j->C.offsets,
                                              &j->nnz_C, j->buffers[0]));
}

static void count_and_add(void *data)
{
    job *j = data;
    if (count_sum(j)) peer_ok(j->b, TYPED_SUM(j, csrgeam2, j->buffers[0]));
}

static void run_sum(bench *b, const void *operands)
{
    const combination *P = operands;
    if (P->A.layout.format != rocsparse_format_csr) return;
    job j = new_job(b, P);
    j.descr_A = peer_mat_descr(b, P->A.layout.base);
    j.descr_B = peer_mat_descr(b, P->B.layout.base);
    j.descr_C = peer_mat_descr(b, P->C.layout.base);
    if (!peer_ok(b, TYPED_SUM(&j, csrgeam2_bufferSizeExt, &j.sizes[0]))) return;
    j.buffers[0] = poisoned_buffer(b->memory, j.sizes[0]);
    if (count_sum(&j) && attach_entries(&j, j.nnz_C)) time_job(&j, count_and_add);
}

BENCH_PEER(sparse_product, run_product)
BENCH_PEER(sparse_product_reuse, run_reuse)
BENCH_PEER(sparse_sum, run_sum)
