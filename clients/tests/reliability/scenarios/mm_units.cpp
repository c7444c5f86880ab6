// The products that a GPU gives to its matrix units.
#include "reliability/scenarios/products.hpp"

extern "C" {
#include "common/generate.h"
}

namespace {

// With as few values as still reach those kernels where launches cost nothing.
void spmm(Scene &s, rocsparse_format format, int block_side)
{
    const int64_t rows = 64, cols = 32, width = 32;
    matrix_layout layout = s.layout(format, block_side);
    layout.value_type = f16;
    host_csr H = random_matrix(s.memory, rows, cols, 24, 3);
    H.values = s.host_matrix(Shape::even, f16).values; // it has more of them
    const stored_matrix stored = s.matrix(H, layout);
    auto *A = s.constant(new_spmat_descr(s.memory, &stored));
    auto *B = s.dense_matrix(cols, width, rocsparse_order_row, input, f16);
    auto *C = s.dense_matrix(rows, width, rocsparse_order_column, changed, f32);
    void *alpha = s.scalar(2, f32);
    void *beta = s.scalar(-1, f32);
    auto *bytes = s.on_host<size_t>();
    void *buffer = nullptr;
    const auto stage = [&](Kind kind, rocsparse_spmm_stage which) {
        STEP(kind, spmm, plain, plain, alpha, A, B, beta, C, f32, rocsparse_spmm_alg_default, which,
             bytes, buffer);
    };
    stage(capturable, rocsparse_spmm_stage_buffer_size);
    buffer = s.buffer(*bytes);
    stage(blocking, rocsparse_spmm_stage_preprocess);
    stage(capturable, rocsparse_spmm_stage_compute);
}

const Scenarios added([] {
    add("spmm_csr_spread", Api::generic, [](Scene &s) { spmm(s, rocsparse_format_csr, 1); });
    add("spmm_bsr_tiles", Api::generic, [](Scene &s) { spmm(s, rocsparse_format_bsr, 16); });
});

} // namespace
