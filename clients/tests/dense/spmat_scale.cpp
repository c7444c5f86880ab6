#include "support/dense.hpp"

extern "C" {
#include "reference/copy.h"
}

namespace {

using SpmatScale = Library;
using SpmatScaleOn = OnMatrices;

TEST_F(SpmatScale, TurnsBlocksOfTheOtherOrder)
{
    const host_csr H = csr({{1, 2, 5, 0}, {3, 4, 6, 7}});
    const matrix_layout layout = Variant{}.layout(rocsparse_format_bsr);
    const stored_matrix A =
        upload_matrix(memory, &H, with_blocks(layout, 2, 2, rocsparse_direction_row));
    const stored_matrix C =
        upload_matrix(memory, &H, with_blocks(layout, 2, 2, rocsparse_direction_column));
    auto *alpha = new_dnvec_descr(memory, f64, 1, upload(f64, {-2}));
    ASSERT_OK(rocsparse_spmat_scale(handle, alpha, new_spmat_descr(memory, &A),
                                    new_spmat_descr(memory, &C), nullptr));
    EXPECT_EQ(download(f64, 8, C.values), (Numbers{-2, -6, -4, -8, -10, -12, 0, -14}));
}

TEST_F(SpmatScale, ZeroClearsValuesAndNeedsNoIndices)
{
    void *values = upload(f32, {infinity, not_a_number, 3});
    const stored_matrix A = {csr_layout(f32, base_one), 2,     2, 3, 0, 0, dummy_pointer(), nullptr,
                             dummy_pointer(),           values};
    auto *descr = new_spmat_descr(memory, &A);
    const float zero = 0;
    auto *alpha = new_scalar_descr(memory, handle, f32, rocsparse_pointer_mode_host, &zero);
    ASSERT_OK(rocsparse_spmat_scale(handle, alpha, descr, descr, nullptr));
    EXPECT_EQ(download(f32, 3, values), Numbers(3, 0));
}

TEST_F(SpmatScale, BadArguments)
{
    void *any = dummy_pointer();
    const auto sparse = [&](const std::vector<Numbers> &rows, const matrix_layout &layout) {
        const host_csr H = csr(rows);
        const stored_matrix A = upload_matrix(memory, &H, layout);
        return new_spmat_descr(memory, &A);
    };
    auto *batch = sparse({{1}}, Variant{}.layout());
    ASSERT_OK(rocsparse_spmat_set_strided_batch(batch, 2));
    const auto unsupported = rocsparse_status_not_implemented;
    BadArguments(rocsparse_spmat_scale)
        .with("alpha", any)
        .with("source", any)
        .with("target", any)
        .sweep();
    BadArguments(rocsparse_spmat_scale)
        .refuses("alpha", new_dnvec_descr(memory, f64, 2, any), unsupported)
        .refuses("alpha", new_dnvec_descr(memory, f32, 1, any), rocsparse_status_type_mismatch)
        .refuses("source", batch, unsupported)
        .refuses("target", batch, unsupported)
        .refuses("target", sparse({{1}}, Variant{}.layout(rocsparse_format_coo)), unsupported)
        .refuses("target", sparse({{1, 0}}, Variant{}.layout()), rocsparse_status_invalid_size)
        .refuses("target", sparse({{1}}, Variant{f32}.layout()), rocsparse_status_type_mismatch);
}

TEST_P(SpmatScaleOn, AgreesInEveryFormat)
{
    for_variants(some_variants(Api::generic), [&](const Variant &v) {
        const host_csr H = matrix(v.type);
        for (const rocsparse_format format : every_format()) {
            const bool pads = format == rocsparse_format_ell || format == rocsparse_format_bell;
            if (pads && H.rows * H.cols > 1000000) continue;
            SCOPED_TRACE(format);
            const stored_matrix A = upload_matrix(memory, &H, awkward_layout(v, format));
            const int64_t count = stored_value_count(&A);
            stored_matrix C = A;
            C.layout.base = v.base == base_one ? base_zero : base_one;
            C.values = poisoned_values(memory, v.type, count);
            const number factor = is_complex_type(v.type) ? number(-1.5, 0.25) : -1.5;
            const rounded_vector expected = reference_scaled(
                memory, factor, count, download_values(memory, v.type, count, A.values));
            auto *alpha = new_scalar_descr(memory, handle, v.type, v.mode, scalar(v, factor));
            auto *source = new_spmat_descr(memory, &A);
            ASSERT_OK(
                rocsparse_spmat_scale(handle, alpha, source, new_spmat_descr(memory, &C), nullptr));
            ASSERT_OK(rocsparse_spmat_scale(handle, alpha, source, source, nullptr));
            for (const void *values : {C.values, A.values}) {
                EXPECT_SAME(rounded_difference(memory, v.type, &expected,
                                               download_values(memory, v.type, count, values)));
            }
        }
    });
}

RUN_ON_MATRICES(SpmatScaleOn);

} // namespace
