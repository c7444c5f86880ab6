// What rocsparse-ext.h offers to solvers.
#include "reliability/scene.hpp"

extern "C" {
#include "common/shuffle.h"
}

namespace {

constexpr auto csr = rocsparse_format_csr;

void diagonal(Scene &s, rocsparse_format format)
{
    const stored_matrix stored = s.matrix(Shape::grid, s.layout(format));
    auto *A = s.constant(new_spmat_descr(s.memory, &stored));
    auto *d = s.dense_vector(stored.rows, output);
    STEP(format == csr ? capturable : blocking, ext_diagonal, A, d);
}

void scale_sides(Scene &s, rocsparse_format format)
{
    const stored_matrix stored = s.matrix(Shape::uneven, s.layout(format), changed);
    auto *A = new_spmat_descr(s.memory, &stored);
    auto *left = s.dense_vector(stored.rows, input);
    auto *right = s.dense_vector(stored.cols, input);
    STEP(capturable, ext_scale, left, A, right);
}

void *some_order(Scene &s, int64_t count)
{
    const int64_t *order = shuffled_order(s.memory, count, 1);
    return s.indices({order, order + count});
}

void permute(Scene &s)
{
    const stored_matrix from = s.matrix(Shape::uneven, s.layout(csr));
    stored_matrix to = s.target(from.rows, from.cols, from.layout);
    s.allocate(to, from.nnz);
    auto *A = s.constant(new_spmat_descr(s.memory, &from));
    auto *B = new_spmat_descr(s.memory, &to);
    void *rows = some_order(s, from.rows);
    void *cols = some_order(s, from.cols);
    STEP(blocking, ext_permute, A, rows, cols, B);
}

// The lone vertices make the first level wide.
void rcm(Scene &s)
{
    host_csr H = s.host_matrix(Shape::grid);
    Integers offsets(H.offsets, H.offsets + H.rows + 1);
    H.rows = H.cols = H.rows + int64_t{600} * s.setting.scale;
    offsets.resize(H.rows + 1, H.nnz);
    H.offsets = offsets.data();
    const stored_matrix stored = s.matrix(H, s.layout(csr));
    auto *A = s.constant(new_spmat_descr(s.memory, &stored));
    void *order = s.blank_indices(H.rows);
    STEP(blocking, ext_rcm, A, order);
}

// The triplets are the arrays of a COO matrix, so that they can have its habits.
void assembly(Scene &s)
{
    const host_csr H = s.host_matrix(Shape::uneven);
    const stored_matrix T = s.matrix(H, s.layout(rocsparse_format_coo));
    stored_matrix stored = s.target(H.rows, H.cols, s.layout(csr));
    auto *A = new_spmat_descr(s.memory, &stored);
    auto *values = s.constant(new_dnvec_descr(s.memory, s.type, T.nnz, T.values));
    rocsparse_ext_assembly_descr descr = nullptr;
    s.step("ext_create_assembly_descr", handleless,
           [&] { return rocsparse_ext_create_assembly_descr(&descr); });
    s.finally([=] { return rocsparse_ext_destroy_assembly_descr(descr); });
    STEP(blocking, ext_assembly_analysis, descr, T.nnz, T.row_indices, T.col_indices, A);
    s.complete(A, stored);
    STEP(capturable, ext_assemble_pattern, descr, A);
    STEP(capturable, ext_assemble, descr, values, A);
}

void dense_vectors(Scene &s)
{
    for (const int64_t size : {100, 9000 * s.setting.scale}) {
        auto *x = s.dense_vector(size, input);
        auto *y = s.dense_vector(size, changed);
        void *alpha = s.scalar(2);
        void *dot = s.result(value_size(s.type));
        void *norm = s.result(value_size(s.type) / (is_complex_type(s.type) ? 2 : 1));
        STEP(capturable, ext_dot, conjugated, x, y, dot);
        STEP(capturable, ext_norm, x, norm);
        STEP(capturable, ext_axpby, alpha, x, alpha, y);
    }
}

const Scenarios added([] {
    add("diagonal_csr", Api::generic, [](Scene &s) { diagonal(s, csr); });
    add("diagonal_coo", Api::generic, [](Scene &s) { diagonal(s, rocsparse_format_coo); });
    add("scale_sides_csr", Api::generic, [](Scene &s) { scale_sides(s, csr); });
    add("scale_sides_coo", Api::generic, [](Scene &s) { scale_sides(s, rocsparse_format_coo); });
    add("permute", Api::generic, permute);
    add("rcm", Api::generic, rcm);
    add("assembly", Api::generic, assembly);
    add("dense_vectors", Api::generic, dense_vectors);
});

} // namespace
