#include "reliability/scene.hpp"

namespace {

constexpr auto csr = rocsparse_format_csr;
constexpr auto bsr = rocsparse_format_bsr;

// An operand of the typed routines, with and without values.
#define FULL(A) descr, (A).nnz, ARRAYS(A)
#define BARE(A) descr, (A).nnz, PATTERN(A)

struct Terms {
    stored_matrix A, B, D, C;
    void *alpha, *beta;
};

// Rows of two entries at random, in that shape.
stored_matrix sprinkled(Scene &s, const host_csr &rows, const host_csr &cols,
                        const matrix_layout &layout)
{
    host_csr D = random_matrix(s.memory, rows.rows, cols.cols, 2, 9);
    D.values = random_values(s.memory, rocsparse_datatype_i8_r, D.nnz, 9);
    return s.matrix(D, layout);
}

Terms product_terms(Scene &s, Shape left, Shape right, const matrix_layout &layout)
{
    const host_csr A = s.host_matrix(left);
    const host_csr B = s.host_matrix(right);
    return {s.matrix(A, layout),
            s.matrix(B, layout),
            sprinkled(s, A, B, layout),
            s.target(A.rows, B.cols, layout),
            s.scalar(2),
            s.scalar(-1)};
}

Terms sum_terms(Scene &s, Shape shape, const matrix_layout &layout)
{
    const host_csr A = s.host_matrix(shape);
    return {s.matrix(A, layout),
            sprinkled(s, A, A, layout),
            {},
            s.target(A.rows, A.cols, layout),
            s.scalar(2),
            s.scalar(-1)};
}

void csrgemm(Scene &s, bool is_split)
{
    Terms t = product_terms(s, Shape::uneven, Shape::tall, s.layout(csr));
    const int64_t m = t.A.rows, n = t.B.cols, k = t.A.cols;
    auto *descr = s.mat_descr();
    auto *info = new_mat_info(s.memory);
    auto *bytes = s.on_host<size_t>();
    void *nnz = s.result(sizeof(rocsparse_int));
    TYPED_STEP(blocking, csrgemm_buffer_size, plain, plain, m, n, k, t.alpha, BARE(t.A), BARE(t.B),
               t.beta, BARE(t.D), info, bytes);
    void *buffer = s.buffer(*bytes);
    STEP(blocking, csrgemm_nnz, plain, plain, m, n, k, BARE(t.A), BARE(t.B), BARE(t.D), descr,
         t.C.offsets, nnz, info, buffer);
    s.allocate(t.C, s.count_at(nnz));
    if (!is_split) {
        TYPED_STEP(blocking, csrgemm, plain, plain, m, n, k, t.alpha, FULL(t.A), FULL(t.B), t.beta,
                   FULL(t.D), descr, ARRAYS(t.C), info, buffer);
        return;
    }
    STEP(blocking, csrgemm_symbolic, plain, plain, m, n, k, BARE(t.A), BARE(t.B), BARE(t.D),
         BARE(t.C), info, buffer);
    TYPED_STEP(blocking, csrgemm_numeric, plain, plain, m, n, k, t.alpha, FULL(t.A), FULL(t.B),
               t.beta, FULL(t.D), FULL(t.C), info, buffer);
}

void bsrgemm(Scene &s)
{
    Terms t = product_terms(s, Shape::grid, Shape::grid, s.layout(bsr, 3));
    const int64_t m = t.A.rows;
    const auto order = t.A.layout.block_order;
    auto *descr = s.mat_descr();
    auto *info = new_mat_info(s.memory);
    auto *bytes = s.on_host<size_t>();
    void *nnz = s.result(sizeof(rocsparse_int));
    TYPED_STEP(blocking, bsrgemm_buffer_size, order, plain, plain, m, m, m, 3, t.alpha, BARE(t.A),
               BARE(t.B), t.beta, BARE(t.D), info, bytes);
    void *buffer = s.buffer(*bytes);
    STEP(blocking, bsrgemm_nnzb, order, plain, plain, m, m, m, 3, BARE(t.A), BARE(t.B), BARE(t.D),
         descr, t.C.offsets, nnz, info, buffer);
    s.allocate(t.C, s.count_at(nnz));
    TYPED_STEP(blocking, bsrgemm, order, plain, plain, m, m, m, 3, t.alpha, FULL(t.A), FULL(t.B),
               t.beta, FULL(t.D), descr, ARRAYS(t.C), info, buffer);
}

void spgemm(Scene &s, Shape left, Shape right, const matrix_layout &layout, bool is_split,
            rocsparse_operation trans_A = plain)
{
    Terms t = product_terms(s, left, right, layout);
    auto *A = s.constant(new_spmat_descr(s.memory, &t.A));
    auto *B = s.constant(new_spmat_descr(s.memory, &t.B));
    auto *D = s.constant(new_spmat_descr(s.memory, &t.D));
    auto *C = new_spmat_descr(s.memory, &t.C);
    auto *bytes = s.on_host<size_t>();
    void *buffer = nullptr;
    const auto stage = [&](rocsparse_spgemm_stage which) {
        STEP(blocking, spgemm, trans_A, plain, t.alpha, A, B, t.beta, D, C, s.type,
             rocsparse_spgemm_alg_default, which, bytes, buffer);
    };
    stage(rocsparse_spgemm_stage_buffer_size);
    buffer = s.buffer(*bytes);
    stage(rocsparse_spgemm_stage_nnz);
    s.complete(C, t.C);
    stage(is_split ? rocsparse_spgemm_stage_symbolic : rocsparse_spgemm_stage_compute);
    if (is_split) stage(rocsparse_spgemm_stage_numeric);
}

void csrgeam(Scene &s)
{
    Terms t = sum_terms(s, Shape::uneven, s.layout(csr));
    auto *descr = s.mat_descr();
    void *nnz = s.result(sizeof(rocsparse_int));
    STEP(blocking, csrgeam_nnz, t.A.rows, t.A.cols, BARE(t.A), BARE(t.B), descr, t.C.offsets, nnz);
    s.allocate(t.C, s.count_at(nnz));
    TYPED_STEP(blocking, csrgeam, t.A.rows, t.A.cols, t.alpha, FULL(t.A), t.beta, FULL(t.B), descr,
               ARRAYS(t.C));
}

void bsrgeam(Scene &s)
{
    Terms t = sum_terms(s, Shape::even, s.layout(bsr, 3));
    const auto order = t.A.layout.block_order;
    auto *descr = s.mat_descr();
    void *nnz = s.result(sizeof(rocsparse_int));
    STEP(blocking, bsrgeam_nnzb, order, t.A.rows, t.A.cols, 3, BARE(t.A), BARE(t.B), descr,
         t.C.offsets, nnz);
    s.allocate(t.C, s.count_at(nnz));
    TYPED_STEP(blocking, bsrgeam, order, t.A.rows, t.A.cols, 3, t.alpha, FULL(t.A), t.beta,
               FULL(t.B), descr, ARRAYS(t.C));
}

void spgeam(Scene &s, rocsparse_operation op, bool is_split)
{
    Terms t = sum_terms(s, Shape::grid, s.layout(csr));
    auto *A = s.constant(new_spmat_descr(s.memory, &t.A));
    auto *B = s.constant(new_spmat_descr(s.memory, &t.B));
    auto *C = new_spmat_descr(s.memory, &t.C);
    rocsparse_spgeam_descr descr = nullptr;
    CREATE(spgeam_descr, descr);
    STEP(blocking, spgeam_set_input, descr, rocsparse_spgeam_input_operation_A, &op, sizeof op,
         nullptr);
    STEP(blocking, spgeam_set_input, descr, rocsparse_spgeam_input_scalar_alpha, t.alpha,
         sizeof t.alpha, nullptr);
    STEP(blocking, spgeam_set_input, descr, rocsparse_spgeam_input_scalar_beta, t.beta,
         sizeof t.beta, nullptr);
    auto *bytes = s.on_host<size_t>();
    auto *nnz = s.on_host<int64_t>();
    const auto stage = [&](rocsparse_spgeam_stage which) {
        STEP(blocking, spgeam_buffer_size, descr, A, B, C, which, bytes, nullptr);
        void *buffer = s.buffer(*bytes);
        const bool repeats = which == rocsparse_spgeam_stage_compute ||
                             which == rocsparse_spgeam_stage_numeric_compute;
        STEP(repeats ? blocking : once, spgeam, descr, A, B, C, which, *bytes, buffer, nullptr);
    };
    stage(is_split ? rocsparse_spgeam_stage_symbolic_analysis : rocsparse_spgeam_stage_analysis);
    STEP(blocking, spgeam_get_output, descr, rocsparse_spgeam_output_nnz, nnz, sizeof *nnz,
         nullptr);
    s.complete(C, t.C);
    stage(is_split ? rocsparse_spgeam_stage_symbolic_compute : rocsparse_spgeam_stage_compute);
    if (!is_split) return;
    stage(rocsparse_spgeam_stage_numeric_analysis);
    stage(rocsparse_spgeam_stage_numeric_compute);
}

const Scenarios added([] {
    const Bits on_request = Bits::same_on_request;
    add(
        "csrgemm", Api::typed, [](Scene &s) { csrgemm(s, false); }, on_request);
    add(
        "csrgemm_split", Api::typed, [](Scene &s) { csrgemm(s, true); }, on_request);
    add("bsrgemm", Api::typed, bsrgemm, on_request);
    add(
        "spgemm", Api::generic,
        [](Scene &s) { spgemm(s, Shape::uneven, Shape::tall, s.layout(csr), false); }, on_request);
    add(
        "spgemm_scattered", Api::generic,
        [](Scene &s) { spgemm(s, Shape::uneven, Shape::scattered, s.layout(csr), true); },
        on_request);
    add(
        "spgemm_csc", Api::generic,
        [](Scene &s) { spgemm(s, Shape::grid, Shape::grid, s.layout(rocsparse_format_csc), true); },
        on_request);
    add(
        "spgemm_bsr", Api::generic,
        [](Scene &s) { spgemm(s, Shape::grid, Shape::grid, s.layout(bsr, 2), false); }, on_request);
    add(
        "spgemm_transposed", Api::generic,
        [](Scene &s) { spgemm(s, Shape::grid, Shape::grid, s.layout(csr), true, conjugated); },
        on_request);
    add("csrgeam", Api::typed, csrgeam);
    add("bsrgeam", Api::typed, bsrgeam);
    add("spgeam", Api::generic, [](Scene &s) { spgeam(s, plain, true); });
    add("spgeam_transposed", Api::generic, [](Scene &s) { spgeam(s, conjugated, false); });
});

} // namespace
