// Pivots that are missing, zero, tiny, huge or infinite, and other awkward values.
#include "solve/solving.hpp"

#include <cmath>

namespace solving {
namespace {

class SolveValues : public Solving<Library> {
protected:
    Typed typed(const host_csr &H) { return {memory, handle, Variant{}, H}; }

    // What each kernel makes of H * x = b.
    std::vector<Numbers> solutions(const Variant &v, const host_csr &H, const Numbers &b)
    {
        std::vector<Numbers> found;
        const int64_t n = H.rows;
        const void *one = scalar(v, 1);
        for (const auto format : {rocsparse_format_csr, rocsparse_format_csc}) {
            const auto A = generic(v, H, format, shape(0));
            void *values = upload(v.type, b);
            const auto x = new_dnvec_descr(memory, v.type, n, values);
            run_stages([&](int stage, size_t *size, void *work) {
                return rocsparse_spsv(handle, plain, one, A, x, x, v.type,
                                      rocsparse_spsv_alg_default,
                                      static_cast<rocsparse_spsv_stage>(stage), size, work);
            });
            found.push_back(download(v.type, n, values));
        }
        const auto A = generic(v, H, rocsparse_format_csr, shape(0));
        Numbers twice = b;
        twice.insert(twice.end(), b.begin(), b.end());
        void *values = upload(v.type, twice);
        const auto X = new_dnmat_descr(memory, v.type, n, 2, n, column_major, values);
        run_stages([&](int stage, size_t *size, void *work) {
            return rocsparse_spsm(handle, plain, plain, one, A, X, X, v.type,
                                  rocsparse_spsm_alg_default,
                                  static_cast<rocsparse_spsm_stage>(stage), size, work);
        });
        found.push_back(download(v.type, n, values));

        overwrite_values(v.type, n, b.data(), values);
        const auto x = new_dnvec_descr(memory, v.type, n, values);
        rocsparse_int sweeps = 4;
        run_stages([&](int stage, size_t *size, void *work) {
            return rocsparse_spitsv(handle, &sweeps, nullptr, nullptr, plain, one, A, x, x, v.type,
                                    rocsparse_spitsv_alg_default,
                                    static_cast<rocsparse_spitsv_stage>(stage), size, work);
        });
        found.push_back(download(v.type, n, values));
        return found;
    }
};

TEST_F(SolveValues, TinyAndHugePivotsAreAsGoodAsAny)
{
    for_variants(some_variants(Api::generic), [&](const Variant &v) {
        const bool is_single = v.type == f32 || v.type == c32;
        const number phase = is_complex_type(v.type) ? number{1, -1} : 1;
        for (const int exponent : {is_single ? -140 : -1030, is_single ? 122 : 1018}) {
            const number t = phase * std::ldexp(1, exponent);
            const host_csr L = csr({{4.0 * t, 0, 0}, {t, 5.0 * t, 0}, {2.0 * t, 3.0 * t, 9.0 * t}});
            for (const Numbers &x : solutions(v, L, {4.0 * t, 11.0 * t, 35.0 * t})) {
                for (int i = 0; i < 3; ++i) {
                    EXPECT_LE(std::abs(x[i] - (i + 1.0)), is_single ? 1e-6 : 2e-15) << exponent;
                }
            }
        }
    });
}

TEST_F(SolveValues, AnInfinitePivotGivesZero)
{
    for_variants(some_variants(Api::generic), [&](const Variant &v) {
        for (const Numbers &x : solutions(v, csr({{infinity, 0}, {1, 2}}), {5, 4})) {
            EXPECT_EQ(x, (Numbers{0, 2}));
        }
    });
}

TEST_F(SolveValues, AZeroOrMissingPivotGivesNoFiniteNumber)
{
    for_variants(some_variants(Api::generic), [&](const Variant &v) {
        const host_csr stored_zero = csr({{2, 0}, {1, 1}});
        stored_zero.values[2] = 0;
        for (const host_csr &H : {stored_zero, csr({{2, 0}, {1, 0}})}) {
            for (const double last : {5, 1}) {
                for (const Numbers &x : solutions(v, H, {2, last})) {
                    EXPECT_EQ(x[0], 1.0);
                    EXPECT_FALSE(is_finite(x[1]));
                }
            }
        }
    });
}

TEST_F(SolveValues, PivotsAreMissingAfterAnalysisAndZeroAfterASolve)
{
    for_variants(some_variants(Api::typed), [&](const Variant &v) {
        const host_csr H = csr({{1, 0, 0, 1}, {1, 7, 0, 0}, {0, 1, 0, 1}, {1, 0, 1, 0}});
        const Typed t(memory, handle, v, H);
        for (const auto fill : {lower, upper}) {
            const auto op = fill == lower ? transposed : plain;
            t.choose(fill);
            ASSERT_OK(t.analyse(op));
            EXPECT_EQ(t.pivot(), 2);
            for (const double diagonal : {0, 7}) {
                H.values[3] = diagonal;
                overwrite_values(v.type, H.nnz, H.values, t.A.values);
                t.solved({1, 1, 1, 1}, op);
                EXPECT_EQ(t.pivot(), diagonal == 0 ? 1 : 2);
            }
            t.choose(fill, unit);
            EXPECT_EQ(t.solved({1, 1, 1, 1}, op),
                      fill == lower ? (Numbers{-1, 1, 0, 1}) : (Numbers{0, 1, 0, 1}));
            EXPECT_EQ(t.pivot(), -1);
        }
        const Typed blocks(memory, handle, v, H, 2);
        ASSERT_OK(blocks.analyse());
        EXPECT_EQ(blocks.pivot(), -1);
        blocks.solved({1, 1, 1, 1});
        EXPECT_EQ(blocks.pivot(), 1);
    });
}

TEST_F(SolveValues, InfinitiesNansAndZerosAreData)
{
    const Typed t = typed(csr({{infinity, 0, 0}, {1, 2, 0}, {0, 1, 1}}));
    ASSERT_OK(t.analyse());
    EXPECT_EQ(t.solved({5, 4, 3}), (Numbers{0, 2, 1}));
    EXPECT_EQ(t.solved({0, infinity, 0}), (Numbers{0, infinity, -infinity}));
    EXPECT_TRUE(std::isnan(t.solved({not_a_number, 0, 0})[2].real()));
    for (const number x : t.solved({0, 0, 0})) {
        EXPECT_TRUE(x == 0.0 && !std::signbit(x.real()));
    }
}

TEST_F(SolveValues, AColumnMajorZeroKeepsItsSign)
{
    for (const int rows : {1, 3}) {
        const Typed t = typed(band(memory, rows, {0}));
        const double one = 1;
        void *B = upload(f64, Numbers(2 * rows, 0));
#define SYSTEM                                                                                    \
    handle, plain, plain, rows, 2, rows, &one, t.descr, t.A.values, t.A.offsets, t.A.col_indices, \
        B, rows, t.info
        size_t size = 0;
        ASSERT_OK(call_with(rocsparse_dcsrsm_buffer_size, SYSTEM, automatic, &size));
        void *buffer = poisoned_buffer(memory, size);
        ASSERT_OK(call_with(rocsparse_dcsrsm_analysis, SYSTEM, force, automatic, buffer));
        ASSERT_OK(call_with(rocsparse_dcsrsm_solve, SYSTEM, automatic, buffer));
        for (const number x : download(f64, 2 * rows, B)) {
            EXPECT_TRUE(x == 0.0 && !std::signbit(x.real()));
        }
    }
}

} // namespace
} // namespace solving
