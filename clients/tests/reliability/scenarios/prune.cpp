#include "reliability/scene.hpp"

namespace {

constexpr auto csr = rocsparse_format_csr;
constexpr double percentage = 40;

void compress(Scene &s)
{
    const stored_matrix A = s.matrix(Shape::uneven, s.layout(csr));
    stored_matrix C = s.target(A.rows, A.cols, A.layout);
    auto *descr = s.mat_descr();
    void *counts = s.blank_indices(A.rows);
    void *nnz = s.result(sizeof(rocsparse_int));
    const number least = 0.5;
    TYPED_STEP(blocking, nnz_compress, A.rows, descr, A.values, A.offsets, counts, nnz, least);
    s.allocate(C, s.count_at(nnz));
    TYPED_STEP(blocking, csr2csr_compress, A.rows, A.cols, descr, ARRAYS(A), A.nnz, counts,
               ARRAYS(C), least);
}

// What each prune has beside its source.
struct Pruned {
    Pruned(Scene &s, int64_t rows, int64_t cols)
        : C(s.target(rows, cols, s.layout(csr))), descr(s.mat_descr()),
          info(new_mat_info(s.memory)), threshold(s.scalar(0.5)),
          nnz(s.result(sizeof(rocsparse_int))), bytes(s.on_host<size_t>())
    {
    }

    stored_matrix C;
    rocsparse_mat_descr descr;
    rocsparse_mat_info info;
    void *threshold, *nnz;
    size_t *bytes;
};

#define SOURCE(A) (A).rows, (A).cols, (A).nnz, p.descr, ARRAYS(A)

void prune_csr(Scene &s)
{
    const stored_matrix A = s.matrix(Shape::uneven, s.layout(csr));
    Pruned p(s, A.rows, A.cols);
    REAL_STEP(capturable, prune_csr2csr_buffer_size, SOURCE(A), p.threshold, p.descr, ARRAYS(p.C),
              p.bytes);
    void *buffer = s.buffer(*p.bytes);
    REAL_STEP(blocking, prune_csr2csr_nnz, SOURCE(A), p.threshold, p.descr, p.C.offsets, p.nnz,
              buffer);
    s.allocate(p.C, s.count_at(p.nnz));
    REAL_STEP(blocking, prune_csr2csr, SOURCE(A), p.threshold, p.descr, ARRAYS(p.C), buffer);
}

void prune_csr_by_percentage(Scene &s)
{
    const stored_matrix A = s.matrix(Shape::uneven, s.layout(csr));
    Pruned p(s, A.rows, A.cols);
    REAL_STEP(capturable, prune_csr2csr_by_percentage_buffer_size, SOURCE(A), percentage, p.descr,
              ARRAYS(p.C), p.info, p.bytes);
    void *buffer = s.buffer(*p.bytes);
    REAL_STEP(blocking, prune_csr2csr_nnz_by_percentage, SOURCE(A), percentage, p.descr,
              p.C.offsets, p.nnz, p.info, buffer);
    s.allocate(p.C, s.count_at(p.nnz));
    REAL_STEP(blocking, prune_csr2csr_by_percentage, SOURCE(A), percentage, p.descr, ARRAYS(p.C),
              p.info, buffer);
}

void prune_dense(Scene &s, int64_t m, int64_t n)
{
    void *A = s.values(m * n);
    Pruned p(s, m, n);
    REAL_STEP(capturable, prune_dense2csr_buffer_size, m, n, A, m, p.threshold, p.descr,
              ARRAYS(p.C), p.bytes);
    void *buffer = s.buffer(*p.bytes);
    REAL_STEP(blocking, prune_dense2csr_nnz, m, n, A, m, p.threshold, p.descr, p.C.offsets, p.nnz,
              buffer);
    s.allocate(p.C, s.count_at(p.nnz));
    REAL_STEP(blocking, prune_dense2csr, m, n, A, m, p.threshold, p.descr, ARRAYS(p.C), buffer);
}

void prune_dense_by_percentage(Scene &s, int64_t m, int64_t n)
{
    void *A = s.values(m * n);
    Pruned p(s, m, n);
    REAL_STEP(capturable, prune_dense2csr_by_percentage_buffer_size, m, n, A, m, percentage,
              p.descr, ARRAYS(p.C), p.info, p.bytes);
    void *buffer = s.buffer(*p.bytes);
    REAL_STEP(blocking, prune_dense2csr_nnz_by_percentage, m, n, A, m, percentage, p.descr,
              p.C.offsets, p.nnz, p.info, buffer);
    s.allocate(p.C, s.count_at(p.nnz));
    REAL_STEP(blocking, prune_dense2csr_by_percentage, m, n, A, m, percentage, p.descr, ARRAYS(p.C),
              p.info, buffer);
}

const Scenarios added([] {
    add("compress", Api::typed, compress);
    add("prune_csr", Api::typed_real, prune_csr);
    add("prune_csr_by_percentage", Api::typed_real, prune_csr_by_percentage);
    for (const int64_t rows : {3, 20, 100}) {
        const std::string end = "_" + std::to_string(rows);
        add("prune_dense" + end, Api::typed_real,
            [=](Scene &s) { prune_dense(s, rows, 9000 * s.setting.scale / rows); });
        add("prune_dense_by_percentage" + end, Api::typed_real,
            [=](Scene &s) { prune_dense_by_percentage(s, rows, 9000 * s.setting.scale / rows); });
    }
});

} // namespace
