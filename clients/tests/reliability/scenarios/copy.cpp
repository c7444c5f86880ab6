// Scaled copies.
#include "reliability/scene.hpp"

namespace {

rocsparse_dnvec_descr factor(Scene &s)
{
    rocsparse_dnvec_descr alpha = nullptr;
    const void *value = s.scalar(2);
    s.step("dnvec_descr_create_scalar", handleless, [&] {
        return rocsparse_dnvec_descr_create_scalar(s.handle, &alpha, s.setting.variant.mode, s.type,
                                                   value, nullptr, nullptr);
    });
    s.finally([=] { return rocsparse_destroy_dnvec_descr(alpha); });
    return alpha;
}

void spmat_scale(Scene &s)
{
    auto *alpha = factor(s);
    const stored_matrix A = s.matrix(Shape::uneven, s.layout(rocsparse_format_csr));
    const stored_matrix C = s.matrix(Shape::uneven, s.layout(rocsparse_format_csr), changed);
    auto *source = s.constant(new_spmat_descr(s.memory, &A));
    auto *target = new_spmat_descr(s.memory, &C);
    STEP(capturable, spmat_scale, alpha, source, target, nullptr);
}

// Between them, the steps copy a run, single elements and squares, with and without a factor.
void dense_copies(Scene &s)
{
    const auto by_rows = rocsparse_order_row;
    for (const rocsparse_dnvec_descr alpha : {factor(s), rocsparse_dnvec_descr{}}) {
        for (const int64_t cols : {3, 40}) {
            auto *X = s.dense_matrix(70, cols, by_rows, input);
            auto *Y = s.dense_matrix(70, cols, by_rows, output);
            auto *T = s.dense_matrix(cols, 70, by_rows, output);
            STEP(capturable, dnmat_copy_data, alpha, X, Y, nullptr);
            STEP(capturable, dnmat_transpose, alpha, X, T, nullptr);
        }
    }
}

void transpose_in_place(Scene &s)
{
    auto *Y = s.dense_matrix(40, 40, rocsparse_order_column, changed);
    STEP(capturable, dnmat_transpose, nullptr, Y, Y, nullptr);
}

const Scenarios added([] {
    add("spmat_scale", Api::generic, spmat_scale);
    add("dense_copies", Api::typed, dense_copies);
    add("dnmat_transpose_in_place", Api::typed, transpose_in_place);
});

} // namespace
