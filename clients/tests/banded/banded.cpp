#include "support/bad_arguments.hpp"
#include "support/cases.hpp"
#include "support/repeats.hpp"
#include "support/untouched.hpp"

extern "C" {
#include "reference/banded.h"
}

#include <algorithm>
#include <functional>
#include <string>
#include <utility>
#include <vector>

namespace {

constexpr banded_form forms[] = {GTSV, GTSV_NO_PIVOT, GTSV_STRIDED, GTSV_INTERLEAVED,
                                 GPSV_INTERLEAVED};
constexpr banded_form pivoting_forms[] = {GTSV, GTSV_INTERLEAVED, GPSV_INTERLEAVED};
constexpr double dominant = 8;
constexpr int gtsv_default = rocsparse_gtsv_interleaved_alg_default;
constexpr int gtsv_thomas = rocsparse_gtsv_interleaved_alg_thomas;
constexpr int gtsv_lu = rocsparse_gtsv_interleaved_alg_lu;
constexpr int gtsv_qr = rocsparse_gtsv_interleaved_alg_qr;
constexpr int gpsv_default = rocsparse_gpsv_interleaved_alg_default;
constexpr int gpsv_qr = rocsparse_gpsv_interleaved_alg_qr;

class Banded : public Library {
protected:
    void for_types(const std::function<void(rocsparse_datatype)> &body)
    {
        for_variants({{f32}, {f64}, {c32}, {c64}}, [&](const Variant &v) { body(v.type); });
    }

    device_systems prepare(const host_systems &S, int algorithm = 0)
    {
        device_systems D = upload_systems(memory, &S, algorithm);
        size_t size = 0;
        EXPECT_OK(call_banded(handle, &D, &size));
        D.buffer = poisoned_buffer(memory, size);
        return D;
    }

    Numbers solve(const host_systems &S, int algorithm = 0)
    {
        const device_systems D = prepare(S, algorithm);
        EXPECT_OK(call_banded(handle, &D, nullptr));
        return download(S.type, S.x_size, D.x);
    }

    Numbers expect_small_residual(const host_systems &S, int algorithm = 0)
    {
        Numbers x = solve(S, algorithm);
        EXPECT_SAME(banded_residual_fault(memory, &S, x.data()))
            << "form " << S.form << ", " << S.count << " systems of " << S.rows << " rows";
        return x;
    }

    // For a well-conditioned system, whose solution is about 1 at most, or `scale`.
    void expect_near(const host_systems &S, Numbers expected, const number *found, double scale = 1)
    {
        std::vector<double> leeway(expected.size(), 4 * scale);
        const rounded_vector wanted = {S.x_size, expected.data(), leeway.data()};
        EXPECT_SAME(rounded_difference(memory, S.type, &wanted, found)) << "form " << S.form;
    }

    void expect_reference(const host_systems &S, int algorithm = 0)
    {
        const number *x = reference_banded_solve(memory, &S);
        expect_near(S, Numbers(x, x + S.x_size), expect_small_residual(S, algorithm).data());
    }

    static void fill_diagonal(const host_systems &S, int distance, number value)
    {
        std::fill_n(S.diagonals[S.reach + distance], S.matrix_size, value);
    }
};

TEST_F(Banded, BadArguments)
{
    constexpr auto too_small = rocsparse_status_invalid_size;
    const auto columns_or_strided = [&](auto routine, const char *stride,
                                        const std::vector<const char *> &optional) {
        BadArguments(routine)
            .with("m", 4)
            .with(stride, 4)
            .optional(optional)
            .refuses("m", 1, too_small)
            .refuses("m", 0, too_small)
            .refuses(stride, 3, too_small)
            .sweep();
    };
    columns_or_strided(rocsparse_sgtsv_buffer_size, "ldb", {});
    columns_or_strided(rocsparse_dgtsv, "ldb", {});
    columns_or_strided(rocsparse_cgtsv_no_pivot_buffer_size, "ldb", {});
    columns_or_strided(rocsparse_zgtsv_no_pivot, "ldb", {"temp_buffer"});
    columns_or_strided(rocsparse_sgtsv_no_pivot_strided_batch_buffer_size, "batch_stride", {});
    columns_or_strided(rocsparse_dgtsv_no_pivot_strided_batch, "batch_stride", {"temp_buffer"});
    BadArguments(rocsparse_dgtsv_no_pivot).with("m", 513).with("ldb", 513).sweep();
    BadArguments(rocsparse_dgtsv_no_pivot_strided_batch)
        .with("m", 513)
        .with("batch_stride", 513)
        .sweep();

    const auto interleaved = [&](auto routine, int least_rows) {
        BadArguments(routine)
            .with("m", least_rows)
            .refuses("m", least_rows - 1, too_small)
            .refuses("batch_stride", 0, too_small)
            .sweep();
    };
    interleaved(rocsparse_cgtsv_interleaved_batch_buffer_size, 2);
    interleaved(rocsparse_zgtsv_interleaved_batch, 2);
    interleaved(rocsparse_sgpsv_interleaved_batch_buffer_size, 3);
    interleaved(rocsparse_dgpsv_interleaved_batch, 3);
}

TEST_F(Banded, HandWorked)
{
    // [4 1 0; 2 5 1; 0 3 6] (1, 2, 3) = (6, 15, 24). gpsv has 1 and 2 in the corners as well.
    for_types([&](rocsparse_datatype type) {
        for (const banded_form form : forms) {
            host_systems S = random_systems(memory, form, type, 3, 1, 0, 0);
            Numbers diagonals[] = {{0, 0, 2}, {0, 2, 3}, {4, 5, 6}, {1, 1, 0}, {1, 0, 0}};
            Numbers b = S.reach == 1 ? Numbers{6, 15, 24} : Numbers{9, 15, 26};
            for (int i = 0; i <= 2 * S.reach; ++i) {
                S.diagonals[i] = diagonals[i + 2 - S.reach].data();
            }
            S.right_sides = b.data();
            expect_near(S, {1, 2, 3}, reference_banded_solve(memory, &S), 3);
            expect_near(S, {1, 2, 3}, expect_small_residual(S).data(), 3);
            EXPECT_NE(banded_residual_fault(memory, &S, Numbers{1, 2, 3.001}.data()), nullptr);
            EXPECT_NE(banded_residual_fault(memory, &S, Numbers{1, not_a_number, 3}.data()),
                      nullptr);
        }
    });
}

// Only the interleaved forms take an algorithm.
struct Batch {
    int rows, count, padding, gtsv_algorithm, gpsv_algorithm;
};

// A lane has 4 or 8 rows, and a block 256 lanes, which interleaved systems share 2 to 32 ways.
constexpr Batch batches[] = {
    {2, 300, 2, gtsv_lu, gpsv_default},
    {3, 1, 0, gtsv_default, gpsv_default},
    {8, 3, 2, gtsv_qr, gpsv_qr},
    {9, 130, 0, gtsv_qr, gpsv_qr},
    {63, 33, 0, gtsv_default, gpsv_default},
    {257, 9, 2, gtsv_lu, gpsv_default},
    {512, 5, 2, gtsv_thomas, gpsv_qr},
    {513, 34, 0, gtsv_qr, gpsv_qr},
    {1025, 1, 2, gtsv_lu, gpsv_default},
    {2048, 2, 2, gtsv_lu, gpsv_default},
    {2049, 3, 0, gtsv_default, gpsv_default},
};

struct Systems {
    banded_form form;
    Batch batch;
};

std::string name_of(const Systems &choice)
{
    const char *const routines[] = {"gtsv", "gtsv_no_pivot", "gtsv_strided", "gtsv_interleaved",
                                    "gpsv_interleaved"};
    return joined({routines[choice.form], counted(choice.batch.count, "systems"),
                   counted(choice.batch.rows, "rows")});
}

std::vector<Systems> every_form_and_batch()
{
    std::vector<Systems> choices;
    for (const banded_form form : forms) {
        for (const Batch &batch : batches) {
            if (form != GPSV_INTERLEAVED || batch.rows >= 3) choices.push_back({form, batch});
        }
    }
    return choices;
}

class BandedAtSize : public Banded, public testing::WithParamInterface<Case<Systems>> {};
RUN_CASES(BandedAtSize, cases_of(every_form_and_batch()));

TEST_P(BandedAtSize, MatchesTheReference)
{
    const banded_form form = GetParam().choice.form;
    const Batch &batch = GetParam().choice.batch;
    for_types([&](rocsparse_datatype type) {
        expect_reference(
            random_systems(memory, form, type, batch.rows, batch.count, batch.padding, dominant),
            form == GTSV_INTERLEAVED ? batch.gtsv_algorithm : batch.gpsv_algorithm);
    });
}

TEST_F(Banded, ASystemOfThreeLevels)
{
    expect_small_residual(random_systems(memory, GTSV, c64, (1 << 18) + 5, 1, 0, 0));
}

TEST_F(Banded, PivotsWhereTheDiagonalIsSmallOrZero)
{
    for_types([&](rocsparse_datatype type) {
        for (const banded_form form : pivoting_forms) {
            for (const auto &[rows, algorithm] :
                 {std::pair{4, gtsv_qr}, {100, gtsv_qr}, {4100, gtsv_lu}}) {
                const host_systems S = random_systems(memory, form, type, rows, 3, 1, 0);
                expect_small_residual(S);
                // Every run of an odd number of rows is singular by itself.
                fill_diagonal(S, 0, 0);
                fill_diagonal(S, -1, 1);
                fill_diagonal(S, 1, -1);
                expect_small_residual(S, form == GTSV_INTERLEAVED ? algorithm : 0);
                // Helmholtz's equation: indefinite, and nothing decays along the rows.
                fill_diagonal(S, 0, 1.75);
                fill_diagonal(S, 1, 1);
                expect_small_residual(S);
            }
        }
    });
}

TEST_F(Banded, SolutionsRepeatBitForBit)
{
    for (const banded_form form : forms) {
        const host_systems S = random_systems(memory, form, f32, 40, 70, 0, dominant);
        expect_same_bits([&] { return solve(S); });
    }
}

TEST_F(Banded, PoissonNeedsNoPivoting)
{
    for (const banded_form form : {GTSV_NO_PIVOT, GTSV_STRIDED, GTSV_INTERLEAVED}) {
        const host_systems S = random_systems(memory, form, f64, 5000, 2, 0, 0);
        fill_diagonal(S, -1, -1);
        fill_diagonal(S, 0, 2);
        fill_diagonal(S, 1, -1);
        expect_small_residual(S, rocsparse_gtsv_interleaved_alg_thomas);
    }
}

TEST_F(Banded, IgnoresTheCornersAndKeepsTheDiagonals)
{
    for (const banded_form form : forms) {
        const host_systems S = random_systems(memory, form, f64, 21, 3, 2, dominant);
        const Numbers expected = solve(S);
        for (int i = 0; i <= 2 * S.reach; ++i) {
            std::replace(S.diagonals[i], S.diagonals[i] + S.matrix_size, number(0),
                         number(infinity));
        }
        const device_systems D = prepare(S);
        ASSERT_OK(call_banded(handle, &D, nullptr));
        EXPECT_EQ(download(f64, S.x_size, D.x), expected);
        for (int i = 0; i <= 2 * S.reach; ++i) {
            EXPECT_EQ(download(f64, S.matrix_size, D.diagonals[i]),
                      Numbers(S.diagonals[i], S.diagonals[i] + S.matrix_size));
        }
    }
}

TEST_F(Banded, ASingularSystemSpoilsNoOther)
{
    for (const banded_form form : {GTSV_STRIDED, GTSV_INTERLEAVED, GPSV_INTERLEAVED}) {
        const host_systems S = random_systems(memory, form, f32, 40, 3, 0, dominant);
        const Numbers expected = solve(S);
        for (int i = 0; i <= 2 * S.reach; ++i) {
            S.diagonals[i][matrix_position(&S, 1, 17)] = 0;
        }
        const Numbers found = solve(S);
        EXPECT_FALSE(std::isfinite(found[x_position(&S, 1, 17)].real()));
        for (int row = 0; row < S.rows; ++row) {
            for (const int system : {0, 2}) {
                EXPECT_EQ(found[x_position(&S, system, row)],
                          expected[x_position(&S, system, row)]);
            }
        }
    }
}

// Diagonal 4t, off-diagonals t, and x = (1, 2, 3, 1, 2, 3, ...). The tiny t has lost 8 bits.
TEST_F(Banded, TinyAndHugeSystemsHaveTheSameSolution)
{
    for_types([&](rocsparse_datatype type) {
        const bool is_single = type == f32 || type == c32;
        const number phase = is_complex_type(type) ? number(1, -1) : 1;
        for (const double size :
             {is_single ? 0x1p-134 : 0x1p-1030, is_single ? 0x1p123 : 0x1p1019}) {
            for (const banded_form form : forms) {
                for (const int64_t rows : {3, 2100}) {
                    const number t = size * phase;
                    const host_systems S = random_systems(memory, form, type, rows, 1, 0, 0);
                    for (int distance = -S.reach; distance <= S.reach; ++distance) {
                        fill_diagonal(S, distance,
                                      distance ? std::abs(distance) % 2 * 1.0 * t : 4.0 * t);
                    }
                    Numbers x(rows);
                    const auto wanted = [&](int64_t i) {
                        return i < 0 || i == rows ? 0 : i % 3 + 1;
                    };
                    for (int64_t i = 0; i < rows; ++i) {
                        x[i] = static_cast<double>(wanted(i));
                        S.right_sides[i] =
                            static_cast<double>(wanted(i - 1) + 4 * wanted(i) + wanted(i + 1)) * t;
                    }
                    expect_near(S, x, solve(S).data(), size < 1 ? 256 : 3);
                }
            }
        }
    });
}

TEST_F(Banded, ExtremePivotsAreAsGoodAsADivision)
{
    for_types([&](rocsparse_datatype type) {
        const bool is_single = type == f32 || type == c32;
        const number phase = is_complex_type(type) ? number(3, 2) : 3;
        const number least = phase * (is_single ? 0x1p-149 : 0x1p-1074);
        const number most = phase * (is_single ? 0x1.4p126 : 0x1.4p1022);
        const number boundless = is_complex_type(type) ? number(infinity, -infinity) : infinity;
        for (const banded_form form : forms) {
            host_systems S = random_systems(memory, form, type, 4, 1, 0, 0);
            for (int distance = -S.reach; distance <= S.reach; ++distance) {
                fill_diagonal(S, distance, 0);
            }
            Numbers diagonal = {least, most, boundless, 1};
            Numbers b = {-least, 0.75 * most, 5, 1};
            S.diagonals[S.reach] = diagonal.data();
            S.right_sides = b.data();
            expect_near(S, {-1, 0.75, 0, 1}, solve(S).data(), 0.5);
        }
    });
}

// [1 1 0; 1 1 0; 0 0 1], whose second pivot is zero with or without swaps.
TEST_F(Banded, AZeroPivotLeavesNoFiniteSolution)
{
    for_types([&](rocsparse_datatype type) {
        for (const banded_form form : forms) {
            host_systems S = random_systems(memory, form, type, 3, 1, 0, 0);
            Numbers diagonals[] = {{0, 0, 0}, {0, 1, 0}, {1, 1, 1}, {1, 0, 0}, {0, 0, 0}};
            for (int i = 0; i <= 2 * S.reach; ++i) {
                S.diagonals[i] = diagonals[i + 2 - S.reach].data();
            }
            for (Numbers b : {Numbers{1, 2, 3}, Numbers{0, 0, 0}}) {
                S.right_sides = b.data();
                const Numbers x = solve(S);
                EXPECT_FALSE(std::isfinite(std::abs(x[0])) || std::isfinite(std::abs(x[1])))
                    << form;
            }
        }
    });
}

TEST_F(Banded, NoSystemsAndNoBuffer)
{
    for (const banded_form form : forms) {
        const host_systems none = random_systems(memory, form, f64, 600, 0, 0, dominant);
        const device_systems D = upload_systems(memory, &none, 0);
        EXPECT_OK(call_banded(handle, &D, nullptr));
    }
    for (const banded_form form : {GTSV_NO_PIVOT, GTSV_STRIDED}) {
        const host_systems S = random_systems(memory, form, c64, 512, 3, 0, dominant);
        const device_systems D = upload_systems(memory, &S, 0);
        ASSERT_OK(call_banded(handle, &D, nullptr));
        EXPECT_SAME(banded_residual_fault(memory, &S, download(c64, S.x_size, D.x).data()));
    }
}

// The arrays share one allocation of 8 GiB, of which only three short stretches are touched.
TEST_F(Banded, PositionsPast32Bits)
{
    constexpr int64_t stride = (1 << 30) + 8;
    auto *first = static_cast<float *>(untouched_memory(memory, (2 * stride + 8) * sizeof(float)));
    if (!first) GTEST_SKIP() << "there is too little memory, or a sanitizer would poison it all";
    // ds, dl, d, du, dw and x.
    const Numbers rows[] = {{0, 0, 4, 1, 0, 6}, {0, 2, 5, 1, 0, 15}, {0, 3, 6, 0, 0, 24}};
    for (const banded_form form : {GTSV_INTERLEAVED, GPSV_INTERLEAVED}) {
        host_systems S = random_systems(memory, form, f32, 3, 1, 0, 0);
        S.stride = stride;
        device_systems D = {&S, 0, {}, first + 5, nullptr};
        for (int i = 0; i <= 2 * S.reach; ++i) {
            D.diagonals[i] = first + i + 2 - S.reach;
        }
        size_t size = 0;
        ASSERT_OK(call_banded(handle, &D, &size));
        D.buffer = poisoned_buffer(memory, size);
        for (int row = 0; row < 3; ++row) {
            overwrite_values(f32, 6, rows[row].data(), first + row * stride);
        }
        ASSERT_OK(call_banded(handle, &D, nullptr));
        for (int row = 0; row < 3; ++row) {
            EXPECT_NEAR(download(f32, 1, first + row * stride + 5)[0].real(), row + 1, 1e-6);
        }
    }
}

TEST_F(Banded, ReplaysFromAGraphWithinItsBuffer)
{
    for (const banded_form form : forms) {
        const host_systems S = random_systems(memory, form, f64, 2500, 2, 0, dominant);
        const Numbers expected = solve(S);
        const device_systems D = prepare(S);
        const auto replay = capture([&] { EXPECT_OK(call_banded(handle, &D, nullptr)); });
        for (int round = 0; round < 2; ++round) {
            overwrite_values(f64, S.x_size, S.right_sides, D.x);
            replay();
            EXPECT_EQ(download(f64, S.x_size, D.x), expected);
        }
    }
    size_t from_pool = 1;
    ASSERT_OK(rocsparse_ext_get_peak_scratch(handle, &from_pool));
    EXPECT_EQ(from_pool, 0U);
}

} // namespace
