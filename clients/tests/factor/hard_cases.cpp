// The patterns and values that real programs bring.
#include "factor/batches.hpp"

extern "C" {
#include "common/shuffle.h"
}

namespace {

class HardFactor : public Batching<Library> {
protected:
    host_csr F() { return csr({{4, 1, 2}, {1, 5, 3}, {2, 3, 9}}); }

    host_csr pattern(const Integers &offsets, const Integers &columns, const Numbers &values)
    {
        const auto copy = [&](const auto &items) {
            using Item = typename std::decay_t<decltype(items)>::value_type;
            const auto count = static_cast<int64_t>(items.size());
            auto *owned = static_cast<Item *>(host_allocate(memory, count, sizeof(Item)));
            std::copy(items.begin(), items.end(), owned);
            return owned;
        };
        host_csr H = {};
        H.rows = H.cols = static_cast<int64_t>(offsets.size()) - 1;
        H.nnz = static_cast<int64_t>(columns.size());
        H.offsets = copy(offsets);
        H.columns = copy(columns);
        H.values = copy(values);
        return H;
    }

    // Overwrites A's pattern with that of `next`, which has the same sizes.
    static void rewrite(const stored_matrix &A, const stored_matrix &next)
    {
        const auto copy = [](void *to, const void *from, int64_t count, rocsparse_indextype type) {
            must_hip(hipMemcpy(to, from, count * (type == i32 ? 4 : 8), hipMemcpyDeviceToDevice));
        };
        copy(A.offsets, next.offsets, A.rows + 1, A.layout.offset_type);
        copy(A.col_indices, next.col_indices, A.nnz, A.layout.index_type);
    }

    std::function<void()> captured(const Batch &B)
    {
        size_t bytes = 0;
        must(B.factoriser->size(B.descr, compute_stage, &bytes));
        void *buffer = poisoned_buffer(memory, bytes);
        return capture(
            [&] { EXPECT_OK(B.factoriser->run(B.descr, compute_stage, bytes, buffer)); });
    }
};

TEST_F(HardFactor, Csrilu0TakesAnUnsortedRow)
{
    const host_csr H =
        pattern({0, 3, 6, 9}, {0, 1, 2, 0, 1, 2, 1, 0, 2}, {4, 1, 2, 1, 5, 3, 3, 2, 9});
    for_variants(some_variants(Api::typed), [&](const Variant &v) {
        const Typed t(memory, handle, v, H);
        ASSERT_OK(t.analyse_factor(false));
        ASSERT_OK(t.factorise(false));
        expect_near(v.type, {4, 1, 2, 0.25, 4.75, 2.5, 10.0 / 19, 0.5, 127.0 / 19},
                    download(v.type, 9, t.A.values));
    });
}

TEST_F(HardFactor, UnsortedRowsGetTheirFactorsInTheirOwnOrder)
{
    for_variants(some_variants(Api::generic), [&](const Variant &v) {
        host_csr H = well_conditioned(memory, v.type, stencil_matrix(memory, 3, 3, 2, true, 1), 18);
        for_methods(0, [&](Method method, int /*dim*/) {
            Numbers sorted = factorise(pose(v, method, H));
            host_csr factor = H;
            factor.values = sorted.data();
            const number *expected = shuffled_rows(memory, &factor, 3).values;
            const host_csr S = shuffled_rows(memory, &H, 3);
            const Batch B =
                pose(v, method, S, std::vector<Numbers>(2, {S.values, S.values + S.nnz}));
            factorise(B);
            EXPECT_EQ(factors(B, 1), Numbers(expected, expected + H.nnz));
        });
    });
}

// [4I 2I; 2I 5I], with both rows of blocks backwards.
TEST_F(HardFactor, UnsortedBlocks)
{
    const host_csr H = csr({{1, 1, 1, 1}, {1, 1, 1, 1}, {1, 1, 1, 1}, {1, 1, 1, 1}});
    for (const bool is_cholesky : {false, true}) {
        Typed t(memory, handle, {}, H, 2);
        t.A.col_indices = upload(typed_int, {1, 0, 1, 0});
        t.A.values = upload(f64, {2, 0, 0, 2, 4, 0, 0, 4, 5, 0, 0, 5, 2, 0, 0, 2});
        ASSERT_OK(t.analyse_factor(is_cholesky));
        ASSERT_OK(t.factorise(is_cholesky));
        EXPECT_EQ(download(f64, 16, t.A.values),
                  is_cholesky ? (Numbers{2, 0, 0, 2, 2, 0, 0, 2, 2, 0, 0, 2, 1, 0, 0, 1})
                              : (Numbers{2, 0, 0, 2, 4, 0, 0, 4, 4, 0, 0, 4, 0.5, 0, 0, 0.5}));
    }
}

TEST_F(HardFactor, AnalysisRefusesDuplicatesAndBrokenPatterns)
{
    const Numbers halves = {2, 2, 1, 2, 1, 2.5, 2.5, 3, 2, 3, 4.5, 4.5, 1};
    const host_csr faulty[] = {
        pattern({0, 4, 8, 12, 13}, {0, 0, 1, 2, 0, 1, 1, 2, 0, 1, 2, 2, 3}, halves),
        pattern({0, 1, 4, 5}, {0, 0, 1, 0, 2}, Numbers(5, 1)),
        pattern({0, 1, 3, 4}, {0, 1, 3, 2}, Numbers(4, 1)),
        pattern({1, 2, 3, 4}, {1, 2, 3}, Numbers(3, 1)),
        pattern({0, 2, 1, 3}, {0, 1, 2}, Numbers(3, 1)),
    };
    const auto expect_refusal = [](rocsparse_status status) {
        EXPECT_STATUS(invalid_value, status);
        EXPECT_NE(std::string(rocsparse_ext_last_error()).find("row "), std::string::npos);
    };
    for (const host_csr &H : faulty) {
        for (const bool is_cholesky : {false, true}) {
            expect_refusal(Typed(memory, handle, {}, H).analyse_factor(is_cholesky));
        }
        for (const Method method : all_methods) {
            expect_refusal(run(pose({}, method, H), analysis_stage));
        }
    }
}

TEST_F(HardFactor, TheOffsetsDecide)
{
    const host_csr H = pattern({0, 2, 4, 5}, {0, 1, 0, 1, 2, 0, 99}, {4, 2, 2, 5, 1, 7, 7});
    for_variants(some_variants(Api::generic), [&](const Variant &v) {
        for_methods(0, [&](Method method, int /*dim*/) {
            EXPECT_EQ(factorise(pose(v, method, H)), method == Method::ic0
                                                         ? (Numbers{2, 2, 1, 2, 1, 7, 7})
                                                         : (Numbers{4, 2, 0.5, 4, 1, 7, 7}));
        });
    });
}

// In the new pattern, rows depend on rows that the analysis has put beside or after them.
TEST_F(HardFactor, APatternThatIsRewrittenInPlaceIsFactorisedAsItIs)
{
    const host_csr before = csr({{1, 1, 1, 1}, {0, 1, 1, 1}, {0, 0, 1, 1}, {0, 0, 0, 1}});
    const host_csr after = csr({{1, 1, 0, 0}, {1, 1, 0, 0}, {1, 1, 1, 0}, {0, 1, 1, 1}});
    const auto filled = [&](const Variant &v, const host_csr &P, int dim) {
        std::vector<Numbers> dense(4 * size_t{dim ? 2U : 1U});
        const auto size = static_cast<int64_t>(dense.size());
        const number *drawn = random_values(memory, c64, size * size, 2);
        for (int64_t i = 0; i < size; ++i) {
            const int64_t *row = P.columns + P.offsets[i * 4 / size];
            const int64_t *end = P.columns + P.offsets[i * 4 / size + 1];
            for (int64_t j = 0; j < size; ++j) {
                const bool exists = std::count(row, end, j * 4 / size) > 0;
                dense[i].push_back(i == j ? 4 : exists ? drawn[i * size + j] / 2.0 : 0);
            }
        }
        const host_csr H = csr(dense);
        return rounded_csr(memory, v.type, &H);
    };
    for_variants(some_variants(Api::generic), [&](const Variant &v) {
        for_methods(2, [&](Method method, int dim) {
            const host_csr H = filled(v, after, dim);
            const std::vector<Numbers> members(2, Numbers(H.values, H.values + H.nnz));
            for (const bool is_captured : {false, true}) {
                Batch B = pose(v, method, filled(v, before, dim), members, dim);
                ASSERT_OK(run(B, analysis_stage));
                const auto replay = is_captured ? captured(B) : nullptr;
                rewrite(B.A, upload_matrix(memory, &H, B.A.layout));
                B.H = H;
                refill(B, members);
                if (is_captured) replay();
                EXPECT_OK(is_captured ? rocsparse_status_success : run(B, compute_stage));
                expect_near(v.type, reference(method, H), factors(B, 1));
                EXPECT_EQ(singularities(B), Singularities(2, sound));
            }
        });
    });
}

TEST_F(HardFactor, AGraphTakesRowsThatBecomeUnsortedAndGivesNanForBrokenOnes)
{
    for_methods(0, [&](Method method, int /*dim*/) {
        host_csr H = F();
        const Batch B = pose({}, method, H);
        ASSERT_OK(run(B, analysis_stage));
        const auto replay = captured(B);
        const auto replayed = [&](const Integers &columns, const Numbers &values) {
            rewrite(B.A, pose({}, method, pattern({0, 3, 6, 9}, columns, values)).A);
            refill(B, {values});
            replay();
            return factors(B);
        };
        Numbers expected = reference(method, H);
        std::swap(expected[6], expected[7]);
        expect_near(f64, expected,
                    replayed({0, 1, 2, 0, 1, 2, 1, 0, 2}, {4, 1, 2, 1, 5, 3, 3, 2, 9}));
        replayed({0, 1, 2, 0, 1, 2, 1, 0, 2}, {1, 1, 1, 1, 1, 1, 1, 1, 1});
        EXPECT_EQ(singularities(B), (Singularities{{rocsparse_singularity_numeric_exact, 1}}));
        for (const int64_t last : {1, 3}) {
            const Numbers found = replayed({0, 1, 2, 0, 1, 2, 1, 0, last}, Numbers(9, 1));
            EXPECT_TRUE(std::all_of(found.begin(), found.end(), is_nan));
        }
    });
}

// A chain of four rows whose first pivot is zero or missing, and a row that stands apart. With
// blocks, each entry is that multiple of the identity.
TEST_F(HardFactor, WhatDependsOnAZeroOrMissingPivotIsNan)
{
    for (const bool is_stored : {true, false}) {
        for_methods(2, [&](Method method, int dim) {
            const int64_t side = dim ? dim : 1;
            std::vector<Numbers> dense(5 * side, Numbers(5 * side));
            for (int64_t i = 0; i < 5 * side; ++i) {
                dense[i][i] = i >= side || is_stored ? 4 : 0;
                if (i < 3 * side) dense[i][i + side] = dense[i + side][i] = 1;
            }
            host_csr H = csr(dense);
            if (is_stored) H.values[0] = 0;
            if (dim) H = reference_filled_blocks(memory, &H, dim);
            const Batch B = pose({}, method, H, {}, dim);
            const Numbers found = factorise(B);
            const auto kind =
                is_stored ? rocsparse_singularity_numeric_exact : rocsparse_singularity_symbolic;
            EXPECT_EQ(singularities(B), (Singularities{{kind, 0}}));
            const auto at = [&](int64_t i, int64_t j) {
                const int64_t *row = H.columns + H.offsets[i * side];
                return found[std::find<const int64_t *>(row, H.columns + H.nnz, j * side) -
                             H.columns];
            };
            EXPECT_EQ(at(0, 1), 1.0);
            for (int64_t i = 1; i < 4; ++i) {
                EXPECT_TRUE(is_nan(at(i, i - 1)) && is_nan(at(i, i))) << i;
            }
            EXPECT_EQ(at(4, 4), method == Method::ic0 ? 2.0 : 4.0);
        });
    }
}

// t [4 2; 2 5] has exact factors, for a t that is a power of 4.
TEST_F(HardFactor, TinyAndHugePivots)
{
    for_variants(some_variants(Api::generic), [&](const Variant &v) {
        const bool is_single = v.type == f32 || v.type == c32;
        for (const double t : {is_single ? 0x1p-148 : 0x1p-1074, is_single ? 0x1p124 : 0x1p1020}) {
            for_methods(2, [&](Method method, int dim) {
                // Its parts are finite, and the sum that a complex division forms is not.
                const bool is_turned = method == Method::ilu0 && is_complex_type(v.type);
                const number s = is_turned ? number(3, 3) * t : t;
                const double root = std::sqrt(t);
                const Batch B =
                    pose(v, method, csr({{4.0 * s, 2.0 * s}, {2.0 * s, 5.0 * s}}), {}, dim);
                EXPECT_EQ(factorise(B), method == Method::ic0
                                            ? (Numbers{2 * root, 2 * t, root, 2 * root})
                                            : (Numbers{4.0 * s, 2.0 * s, 0.5, 4.0 * s}));
                EXPECT_EQ(singularities(B), Singularities{sound});
            });
        }
    });
}

// The squares of these pivots and tolerances underflow or overflow.
TEST_F(HardFactor, TheToleranceHoldsAtAnyScale)
{
    for (const double t : {0x1p-1070, 0x1p1000}) {
        for_methods(0, [&](Method method, int /*dim*/) {
            const number entry = method == Method::ilu0 ? number(3, -4) * t : 5 * t;
            const double size = method == Method::ic0 ? std::sqrt(5 * t) : 5 * t;
            for (const double tolerance : {size, 0.9 * size}) {
                const Batch B = pose({c64}, method, csr({{entry}}));
                ASSERT_OK(B.factoriser->set(rocsparse_spildlt0_input_singularity_tolerance,
                                            &tolerance, sizeof tolerance));
                factorise(B);
                EXPECT_EQ(singularities(B)[0].row, tolerance == size ? 0 : -1);
            }
        });
    }
}

} // namespace
