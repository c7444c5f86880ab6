#include "reliability/scene.hpp"

namespace {

int64_t entries(const Scene &s)
{
    return int64_t{3000} * s.setting.scale;
}

void *every_other(Scene &s, int64_t nnz)
{
    Integers positions(nnz);
    for (int64_t i = 0; i < nnz; ++i) {
        positions[i] = 2 * i + 1;
    }
    return s.indices(positions);
}

void level1(Scene &s)
{
    const int64_t nnz = entries(s), size = 2 * nnz;
    void *positions = every_other(s, nnz);
    void *x = s.values(nnz, changed);
    void *y = s.values(size, changed);
    void *alpha = s.scalar(2);
    void *dot = s.result(value_size(s.type));
    TYPED_STEP(capturable, axpyi, nnz, alpha, x, positions, y, s.base);
    TYPED_STEP(capturable, doti, nnz, x, positions, y, dot, s.base);
    if (s.type == c32) STEP(capturable, cdotci, nnz, x, positions, y, dot, s.base);
    if (s.type == c64) STEP(capturable, zdotci, nnz, x, positions, y, dot, s.base);
    if (!is_complex_type(s.type)) {
        REAL_STEP(capturable, roti, nnz, x, positions, y, alpha, alpha, s.base);
    }
    TYPED_STEP(capturable, gthrz, nnz, y, x, positions, s.base);
    TYPED_STEP(capturable, sctr, nnz, x, positions, y, s.base);
    void *gathered = s.blank_values(nnz);
    TYPED_STEP(capturable, gthr, nnz, y, gathered, positions, s.base);
    void *scattered = s.indices(Integers(size), changed);
    STEP(capturable, isctr, nnz, positions, positions, scattered, s.base);
}

void generic_vectors(Scene &s, rocsparse_datatype stored, rocsparse_datatype compute)
{
    const int64_t nnz = entries(s), size = 2 * nnz;
    void *positions = every_other(s, nnz);
    auto *x = new_spvec_descr(s.memory, stored, s.setting.variant.index_type, s.base, size, nnz,
                              positions, s.values(nnz, changed, stored));
    auto *y = s.dense_vector(size, changed, stored);
    void *alpha = s.scalar(2, compute);
    void *dot = s.result(value_size(compute));
    auto *bytes = s.on_host<size_t>();
    STEP(capturable, spvv, plain, x, y, dot, compute, bytes, nullptr);
    void *buffer = s.buffer(*bytes);
    STEP(capturable, spvv, plain, x, y, dot, compute, bytes, buffer);
    if (stored != rocsparse_datatype_i8_r) STEP(capturable, axpby, alpha, x, alpha, y);
    if (stored == compute) STEP(capturable, rot, alpha, alpha, x, y);
    STEP(capturable, scatter, x, y);
    STEP(capturable, gather, y, x);
}

void gemvi(Scene &s, int64_t rows)
{
    const int64_t count = entries(s) / 20, cols = 2 * count;
    void *A = s.values(rows * cols);
    void *x = s.values(count);
    void *x_indices = every_other(s, count);
    void *y = s.values(rows, changed);
    void *alpha = s.scalar(2);
    auto *bytes = s.on_host<size_t>();
    TYPED_STEP(capturable, gemvi_buffer_size, plain, rows, cols, count, bytes);
    void *buffer = s.buffer(*bytes);
    TYPED_STEP(capturable, gemvi, plain, rows, cols, alpha, A, rows, count, x, x_indices, alpha, y,
               s.base, buffer);
}

const Scenarios added([] {
    add("level1", Api::typed, level1);
    add("generic_vectors", Api::generic, [](Scene &s) { generic_vectors(s, s.type, s.type); });
    for (const auto stored :
         {rocsparse_datatype_f16_r, rocsparse_datatype_bf16_r, rocsparse_datatype_i8_r}) {
        add(std::string("generic_vectors_") + type_name(stored), Api::generic,
            [=](Scene &s) { generic_vectors(s, stored, f32); });
    }
    add("generic_vectors_integer", Api::generic,
        [](Scene &s) { generic_vectors(s, rocsparse_datatype_i8_r, rocsparse_datatype_i32_r); });
    add(
        "gemvi_aligned", Api::typed, [](Scene &s) { gemvi(s, 48); }, Bits::same_on_request);
    add(
        "gemvi_unaligned", Api::typed, [](Scene &s) { gemvi(s, 37); }, Bits::same_on_request);
});

} // namespace
