// A symmetric matrix gives one product, however it is stored.
#include "support/dense.hpp"

namespace {

constexpr auto lower = rocsparse_fill_mode_lower;
constexpr auto upper = rocsparse_fill_mode_upper;

// The parameter says whether the mode is deterministic.
class SymmetricMv : public Library, public testing::WithParamInterface<bool> {
protected:
    void SetUp() override { ASSERT_OK(rocsparse_ext_set_deterministic(handle, GetParam())); }

    rocsparse_spmat_descr describe(const stored_matrix &A, rocsparse_fill_mode fill)
    {
        const auto type = rocsparse_matrix_type_symmetric;
        rocsparse_spmat_descr mat = new_spmat_descr(memory, &A);
        must(rocsparse_spmat_set_attribute(mat, rocsparse_spmat_matrix_type, &type, sizeof type));
        must(rocsparse_spmat_set_attribute(mat, rocsparse_spmat_fill_mode, &fill, sizeof fill));
        return mat;
    }

    // Returns the call of one stage of y = A * x.
    std::function<void(rocsparse_spmv_stage)> product(const Variant &v, rocsparse_spmat_descr A,
                                                      const Numbers &x, void *y)
    {
        const auto size = static_cast<int64_t>(x.size());
        auto *input = new_dnvec_descr(memory, v.type, size, upload(v.type, x));
        auto *result = new_dnvec_descr(memory, v.type, size, y);
        return [=, one = scalar(v, 1), zero = scalar(v, 0)](rocsparse_spmv_stage stage) {
            size_t bytes = 0;
            EXPECT_OK(rocsparse_spmv(handle, plain, one, A, input, zero, result, v.type,
                                     rocsparse_spmv_alg_default, stage, &bytes, nullptr));
        };
    }

    Numbers multiply(const Variant &v, rocsparse_format format, const host_csr &H,
                     rocsparse_fill_mode fill, const Numbers &x)
    {
        void *y = upload(v.type, Numbers(x.size(), not_a_number));
        product(v, describe(upload_matrix(memory, &H, v.layout(format)), fill), x,
                y)(rocsparse_spmv_stage_compute);
        return download(v.type, H.rows, y);
    }
};

INSTANTIATE_TEST_SUITE_P(, SymmetricMv, testing::Bool());

TEST_P(SymmetricMv, BothTrianglesOrEitherOrEachPairOnce)
{
    const host_csr forms[] = {
        csr({{4, 1, 2}, {1, 5, 3}, {2, 3, 9}}), csr({{4, 0, 0}, {1, 5, 0}, {2, 3, 9}}),
        csr({{4, 1, 2}, {0, 5, 3}, {0, 0, 9}}), csr({{4, 0, 2}, {1, 5, 0}, {0, 3, 9}})};
    for_variants(some_variants(Api::generic), [&](const Variant &v) {
        for (const auto format : {rocsparse_format_csr, rocsparse_format_csc}) {
            for (const host_csr &H : forms) {
                EXPECT_EQ(multiply(v, format, H, lower, {1, 2, 3}), (Numbers{12, 20, 35}));
                EXPECT_EQ(multiply(v, format, H, upper, {1, 2, 3}), (Numbers{12, 20, 35}));
            }
        }
    });
}

TEST_P(SymmetricMv, TheFillModeChoosesBetweenTrianglesThatDiffer)
{
    const host_csr H = csr({{4, 10, 20}, {1, 5, 30}, {0, 3, 9}});
    for (const auto format : {rocsparse_format_csr, rocsparse_format_csc}) {
        EXPECT_EQ(multiply({}, format, H, lower, {1, 2, 3}), (Numbers{6, 20, 33}));
        EXPECT_EQ(multiply({}, format, H, upper, {1, 2, 3}), (Numbers{84, 110, 107}));
    }
}

TEST_P(SymmetricMv, UnsortedRowsAndDuplicatesThroughTheTypedRoutine)
{
    rocsparse_mat_descr descr = new_mat_descr(memory, base_zero);
    ASSERT_OK(rocsparse_set_mat_type(descr, rocsparse_matrix_type_symmetric));
    void *y = upload(f64, Numbers(3));
    ASSERT_OK(TYPED(f64, csrmv, handle, plain, 3, 3, 10, scalar({}, 1), descr,
                    upload(f64, {4, 2, 1, 5, 3, 1, 9, 1, 2, 2}),
                    upload(typed_int, Integers{0, 3, 6, 10}),
                    upload(typed_int, Integers{0, 2, 1, 1, 2, 0, 2, 1, 0, 1}), nullptr,
                    upload(f64, {1, 2, 3}), scalar({}, 0), y));
    EXPECT_EQ(download(f64, 3, y), (Numbers{12, 20, 35}));
}

// An arrow over a band, of whole numbers. It goes through the arrays that a plan and a graph have
// seen, once whole and once as each triangle.
TEST_P(SymmetricMv, TheRuleIsAppliedAtEachRunOfAGraph)
{
    const int64_t size = 2500;
    const auto part = [&](bool has_lower, bool has_upper) {
        std::vector<triplet> entries;
        const auto add = [&](int64_t i, int64_t j, double value) {
            if (has_lower) entries.push_back({i, j, value});
            if (has_upper) entries.push_back({j, i, value});
        };
        for (int64_t i = 0; i < size; ++i) {
            entries.push_back({i, i, 2});
            if (i > 0) add(i, 0, static_cast<double>(i % 7));
            if (i > 1) add(i, i - 1, static_cast<double>(i % 3 + 1));
        }
        return csr_from_triplets(memory, size, size, static_cast<int64_t>(entries.size()),
                                 entries.data());
    };
    Numbers x(size);
    for (int64_t i = 0; i < size; ++i) {
        x[i] = static_cast<double>(i % 5);
    }
    const host_csr whole = part(true, true);
    const number *expected =
        reference_mv(memory, plain, false, 1, &whole, x.data(), 0, x.data()).values;
    const stored_matrix A = upload_matrix(memory, &whole, Variant{}.layout());
    void *y = upload(f64, x);
    const auto stage = product({}, describe(A, lower), x, y);
    stage(rocsparse_spmv_stage_preprocess);
    const auto replay = capture([&] { stage(rocsparse_spmv_stage_compute); });
    for (const host_csr &H : {whole, part(false, true), part(true, false), whole}) {
        const stored_matrix fresh = upload_matrix(memory, &H, A.layout);
        must_hip(hipMemcpy(A.offsets, fresh.offsets, (size + 1) * sizeof(rocsparse_int),
                           hipMemcpyDeviceToDevice));
        must_hip(hipMemcpy(A.col_indices, fresh.col_indices, H.nnz * sizeof(rocsparse_int),
                           hipMemcpyDeviceToDevice));
        must_hip(hipMemcpy(A.values, fresh.values, H.nnz * 8, hipMemcpyDeviceToDevice));
        must_hip(hipDeviceSynchronize());
        replay();
        EXPECT_EQ(download(f64, size, y), Numbers(expected, expected + size));
    }
}

} // namespace
