#include "support/bad_arguments.hpp"
#include "support/cases.hpp"
#include "support/repeats.hpp"

extern "C" {
#include "common/shuffle.h"
#include "reference/itilu0.h"
}

#include <string>
#include <vector>

namespace {

constexpr auto by_default = rocsparse_itilu0_alg_default;
constexpr auto in_place = rocsparse_itilu0_alg_async_inplace;
constexpr auto split = rocsparse_itilu0_alg_async_split;
constexpr auto synchronous = rocsparse_itilu0_alg_sync_split;
constexpr auto fused = rocsparse_itilu0_alg_sync_split_fusion;
constexpr int stops = rocsparse_itilu0_option_stopping_criteria;
constexpr int corrections = rocsparse_itilu0_option_compute_nrm_correction;
constexpr int residuals = rocsparse_itilu0_option_compute_nrm_residual;
constexpr int remembers = rocsparse_itilu0_option_convergence_history;

struct Problem {
    rocsparse_handle handle;
    stored_matrix A;
    rocsparse_itilu0_alg alg;
    int option, most;
    void *factors, *buffer;
    size_t size;
    rocsparse_int iterations;

    rocsparse_status preprocess() const
    {
        return call_with(rocsparse_csritilu0_preprocess, handle, alg, option, most, A.rows, A.nnz,
                         A.offsets, A.col_indices, A.layout.base, A.layout.value_type, size,
                         buffer);
    }

    rocsparse_status compute(double tolerance = 0, int free_sweeps = 0)
    {
        iterations = most;
        return TYPED(A.layout.value_type, csritilu0_compute_ex, handle, alg, option, &iterations,
                     free_sweeps, tolerance, A.rows, A.nnz, A.offsets, A.col_indices, A.values,
                     factors, A.layout.base, size, buffer);
    }
};

template <class Base>
class Iterating : public Base {
protected:
    using Base::handle;
    using Base::memory;

    // With factors of zeros.
    Problem pose(const Variant &v, const host_csr &H, rocsparse_itilu0_alg alg, int option,
                 int most)
    {
        Problem P = {handle, upload_matrix(memory, &H, v.layout()), alg,     option,
                     most,   this->upload(v.type, Numbers(H.nnz)),  nullptr, 0,
                     0};
        EXPECT_OK(call_with(rocsparse_csritilu0_buffer_size, handle, alg, option, most, H.rows,
                            H.nnz, P.A.offsets, P.A.col_indices, v.base, v.type, &P.size));
        P.buffer = poisoned_buffer(memory, P.size);
        return P;
    }

    Problem analyse(const Variant &v, const host_csr &H, rocsparse_itilu0_alg alg, int option,
                    int most)
    {
        Problem P = pose(v, H, alg, option, most);
        EXPECT_OK(P.preprocess());
        return P;
    }

    Numbers factors_of(const Problem &P)
    {
        return this->download(P.A.layout.value_type, P.A.nnz, P.factors);
    }

    Numbers history_of(const Problem &P)
    {
        const rocsparse_datatype type = P.A.layout.value_type;
        const rocsparse_datatype real = type == f32 || type == c32 ? f32 : f64;
        void *data = host_allocate(memory, 2 * int64_t{P.iterations}, value_size(real));
        rocsparse_int length = -1;
        EXPECT_OK(TYPED(type, csritilu0_history, handle, P.alg, &length, data, P.size, P.buffer));
        EXPECT_EQ(length, P.iterations);
        return this->download(real, 2 * int64_t{P.iterations}, data);
    }

    // The next few sweeps.
    void expect_reference_sweeps(Problem &P, const host_csr &A, int count)
    {
        for (int sweep = 0; sweep < count; ++sweep) {
            number *values = reference_itilu0_sweep(memory, &A, factors_of(P).data());
            std::vector<double> leeway(A.nnz);
            std::transform(values, values + A.nnz, leeway.begin(),
                           [](number x) { return 8 * (1 + std::abs(x)); });
            const rounded_vector expected = {A.nnz, values, leeway.data()};
            ASSERT_OK(P.compute());
            EXPECT_SAME(
                rounded_difference(memory, P.A.layout.value_type, &expected, factors_of(P).data()));
        }
    }

    // Its factors are [2 2 0; 2 4 4; 0 2 8], and each sweep gets one more row right.
    host_csr small() { return this->csr({{2, 2, 0}, {4, 8, 4}, {0, 8, 16}}); }
};

using Itilu0 = Iterating<Library>;

TEST_F(Itilu0, BadArguments)
{
    constexpr auto bad_value = rocsparse_status_invalid_value;
    BadArguments(rocsparse_csritilu0_buffer_size)
        .optional({"option", "nmaxiter"})
        .refuses("option", -1, bad_value)
        .refuses("nmaxiter", -1, bad_value)
        .refuses("nnz", 0, rocsparse_status_zero_pivot)
        .refuses("datatype", rocsparse_datatype_i32_r, rocsparse_status_not_implemented)
        .sweep();
    BadArguments(rocsparse_csritilu0_preprocess)
        .optional({"option", "nmaxiter"})
        .refuses("option", -1, bad_value)
        .refuses("nmaxiter", -1, bad_value)
        .refuses("buffer_size", size_t{8}, rocsparse_status_invalid_size)
        .sweep();
    BadArguments(rocsparse_ccsritilu0_compute)
        .optional({"option"})
        .refuses("option", -1, bad_value)
        .refuses("tol", -1.0F, bad_value)
        .sweep();
    BadArguments(rocsparse_zcsritilu0_compute_ex)
        .optional({"option"})
        .refuses("tol", not_a_number, bad_value)
        .sweep();
    BadArguments(rocsparse_scsritilu0_history).sweep();
}

TEST_F(Itilu0, HandWorked)
{
    const host_csr A = small();
    const Numbers exact = {2, 2, 2, 4, 4, 2, 8};
    const number *first = reference_itilu0_sweep(memory, &A, Numbers(7).data());
    EXPECT_EQ(Numbers(first, first + 7), (Numbers{2, 2, 2, 8, 4, 1, 16}));
    EXPECT_EQ(itilu0_residual(memory, &A, first), 0.25);
    EXPECT_EQ(itilu0_residual(memory, &A, exact.data()), 0);

    for_variants(every_variant(Api::typed), [&](const Variant &v) {
        Problem P = analyse(v, A, synchronous, stops | residuals | corrections | remembers, 10);
        ASSERT_OK(P.compute());
        EXPECT_EQ(factors_of(P), exact);
        EXPECT_EQ(history_of(P), (Numbers{1, 0.25, 0.25, 0, 0.25, 0.25, 0, 0}));
        ASSERT_OK(P.compute());
        EXPECT_EQ(P.iterations, 1);
    });
}

TEST_F(Itilu0, OptionsChooseWhenItStops)
{
    const auto iterations = [&](int option, double tolerance, int free_sweeps) {
        Problem P = analyse({}, small(), synchronous, option, 9);
        EXPECT_OK(P.compute(tolerance, free_sweeps));
        return P.iterations;
    };
    EXPECT_EQ(iterations(0, 1, 0), 9);
    EXPECT_EQ(iterations(residuals | corrections | remembers, 1, 0), 9);
    EXPECT_EQ(iterations(stops, 0, 0), 3);
    EXPECT_EQ(iterations(stops | rocsparse_itilu0_option_coo_format, 0.25, 0), 1);
    EXPECT_EQ(iterations(stops | corrections, 0.25, 0), 2);
    EXPECT_EQ(iterations(stops | residuals, 0, 1), 2);
    EXPECT_EQ(iterations(stops | residuals, 0, 2), 1);

    testing::internal::CaptureStdout();
    iterations(stops | rocsparse_itilu0_option_verbose, 0.25, 0);
    EXPECT_EQ(testing::internal::GetCapturedStdout(),
              "csritilu0 iteration 1: residual 2.500e-01\n");
}

TEST_F(Itilu0, TheOlderCallAndALongHistory)
{
    for_variants(some_variants(Api::typed), [&](const Variant &v) {
        const int most = v.type == f64 ? 300 : 5;
        Problem P = analyse(v, small(), synchronous, remembers, most);
        P.iterations = most;
        ASSERT_OK(TYPED(v.type, csritilu0_compute, handle, P.alg, P.option, &P.iterations, 0, 3, 7,
                        P.A.offsets, P.A.col_indices, P.A.values, P.factors, v.base, P.size,
                        P.buffer));
        Numbers expected(size_t{2} * most);
        expected[most] = expected[most + 1] = 0.25;
        EXPECT_EQ(history_of(P), expected);
        EXPECT_EQ(factors_of(P), (Numbers{2, 2, 2, 4, 4, 2, 8}));
    });
}

TEST_F(Itilu0, SweepsMatchTheReference)
{
    for_variants(some_variants(Api::typed), [&](const Variant &v) {
        const host_csr drawn = stencil_matrix(memory, 3, 4, 3, true, 2);
        const host_csr A = rounded_csr(memory, v.type, &drawn);
        Problem P = analyse(v, A, rocsparse_itilu0_alg_sync_split_fusion, 0, 1);
        expect_reference_sweeps(P, A, 3);
    });
}

TEST_F(Itilu0, InDeterministicModeEveryAlgorithmIsSynchronous)
{
    const host_csr A = stencil_matrix(memory, 90, 90, 1, false, 1);
    const auto factors = [&](rocsparse_itilu0_alg alg) {
        Problem P = analyse({}, A, alg, 0, 3);
        EXPECT_OK(P.compute());
        return factors_of(P);
    };
    const Numbers expected = factors(synchronous);
    ASSERT_OK(rocsparse_ext_set_deterministic(handle, 1));
    expect_same_bits([&] { return factors(in_place); });
    EXPECT_TRUE(factors(rocsparse_itilu0_alg_async_split) == expected);
}

TEST_F(Itilu0, PivotsThatAreMissingZeroOrNotANumber)
{
    Problem missing = pose({f64, base_one}, csr({{0, 1}, {1, 1}}), in_place, 0, 5);
    EXPECT_STATUS(zero_pivot, missing.preprocess());
    EXPECT_NE(std::string(rocsparse_ext_last_error()).find("row 1 "), std::string::npos);
    EXPECT_STATUS(invalid_pointer, missing.compute());

    EXPECT_STATUS(zero_pivot, analyse({}, csr({{1, 1}, {1, 1}}), in_place, stops, 5).compute());

    Problem spoilt = analyse({}, csr({{1, not_a_number}, {1, 1}}), in_place, stops, 5);
    ASSERT_OK(spoilt.compute(1));
    EXPECT_EQ(spoilt.iterations, 5);

    Problem bad_guess = analyse({}, small(), synchronous, stops, 9);
    bad_guess.factors = poisoned_values(memory, f64, 7);
    ASSERT_OK(bad_guess.compute());
    EXPECT_EQ(factors_of(bad_guess), (Numbers{2, 2, 2, 4, 4, 2, 8}));
}

// Full rows, rows with gaps, and an arrow's, whose columns are short.
TEST_F(Itilu0, LongRowsMatchTheReference)
{
    const auto expect_right = [&](int64_t rows, const std::function<bool(int64_t, int64_t)> &has) {
        const number *drawn = random_values(memory, f64, rows, 3);
        std::vector<Numbers> dense(rows, Numbers(rows));
        for (int64_t i = 0; i < rows; ++i) {
            for (int64_t j = 0; j < rows; ++j) {
                if (has(i, j)) dense[i][j] = drawn[(i + 7 * j) % rows].real() / 32;
            }
            dense[i][i] = 2;
        }
        const host_csr A = csr(dense);
        Problem P = analyse({f64, base_one}, A, synchronous, residuals | remembers, 1);
        expect_reference_sweeps(P, A, 2);
        EXPECT_NEAR(history_of(P)[1].real(), itilu0_residual(memory, &A, factors_of(P).data()),
                    1e-15);
    };
    expect_right(130, [](int64_t, int64_t) { return true; });
    expect_right(160, [](int64_t i, int64_t j) { return (i * i + 3 * j) % 7 > 0; });
    expect_right(600, [](int64_t i, int64_t j) { return i == 599 || i == 300 || j == 599; });
}

TEST_F(Itilu0, UnsortedRowsGetTheirFactorsInTheirOwnOrder)
{
    const host_csr A = small();
    host_csr F = A;
    Numbers exact = {2, 2, 2, 4, 4, 2, 8};
    F.values = exact.data();
    const host_csr shuffled = shuffled_rows(memory, &A, 1);
    const host_csr expected = shuffled_rows(memory, &F, 1);
    ASSERT_FALSE(std::equal(A.columns, A.columns + A.nnz, shuffled.columns));
    for_variants(some_variants(Api::typed), [&](const Variant &v) {
        for (const auto alg : {in_place, synchronous}) {
            Problem P = analyse(v, shuffled, alg, stops, 9);
            ASSERT_OK(P.compute());
            EXPECT_EQ(factors_of(P), Numbers(expected.values, expected.values + A.nnz));
            ASSERT_OK(P.compute()); // the guess is in that order too
            EXPECT_EQ(P.iterations, 1);
        }
    });
}

TEST_F(Itilu0, ABrokenPatternIsRefusedByEitherStage)
{
    const struct {
        Integers offsets, columns;
        rocsparse_status status;
        const char *words;
    } cases[] = {
        {{0, 2, 5, 7}, {0, 1, 1, 0, 1, 1, 2}, rocsparse_status_invalid_value, "row 1 has"},
        {{0, 2, 5, 7}, {0, 1, 0, 1, 2, 2, 2}, rocsparse_status_invalid_value, "row 2 has"},
        {{0, 2, 5, 7}, {0, 1, 0, 1, 3, 1, 2}, rocsparse_status_invalid_value, "row 1 has"},
        {{0, 2, 5, 7}, {0, 1, 0, 1, 2, -9, 2}, rocsparse_status_invalid_value, "row 2 has"},
        {{1, 3, 6, 8}, {1, 2, 1, 2, 3, 2, 3}, rocsparse_status_invalid_value, "row 0 starts"},
        {{0, 6, 5, 7}, {0, 1, 0, 1, 2, 1, 2}, rocsparse_status_invalid_value, "row 1 runs"},
        {{0, 2, 5, 99}, {0, 1, 0, 1, 2, 1, 2}, rocsparse_status_invalid_value, "row 2, the last"},
        {{0, 2, 4, 7}, {0, 1, 2, 0, 0, 1, 2}, rocsparse_status_zero_pivot, "row 1 has no"},
        {{0, 2, 2, 4}, {0, 1, 1, 2, 0, 0, 0}, rocsparse_status_zero_pivot, "row 1 has no"},
        {{0, 2, 5, 7}, {0, 1, 0, 1, 2, 0, 1}, rocsparse_status_zero_pivot, "row 2 has no"},
    };
    for (const auto &[offsets, columns, status, words] : cases) {
        Problem P = analyse({}, small(), in_place, 0, 2);
        P.A.offsets = upload(typed_int, offsets);
        P.A.col_indices = upload(typed_int, columns);
        EXPECT_EQ(P.compute(), status) << words;
        EXPECT_EQ(P.preprocess(), status) << words;
        EXPECT_NE(std::string(rocsparse_ext_last_error()).find(words), std::string::npos)
            << rocsparse_ext_last_error();
    }
}

// [2 0 2; 0 4 0; 4 0 8] has two entries fewer than the arrays, and than the pattern before it.
TEST_F(Itilu0, TheOffsetsDecideAndANewPatternIsAnalysed)
{
    for (const auto alg : {in_place, synchronous}) {
        for (const bool analyses_again : {false, true}) {
            Problem P = analyse({}, small(), alg, 0, 3);
            P.A.offsets = upload(typed_int, {0, 2, 3, 5});
            P.A.col_indices = upload(typed_int, {0, 2, 1, 0, 2, 1, 99});
            P.A.values = upload(f64, {2, 2, 4, 4, 8, not_a_number, 1});
            P.factors = upload(f64, {0, 0, 0, 0, 0, 7, 7});
            EXPECT_OK(analyses_again ? P.preprocess() : rocsparse_status_success);
            ASSERT_OK(P.compute());
            EXPECT_EQ(factors_of(P), (Numbers{2, 2, 4, 2, 4, 7, 7}));
        }
    }
}

// [d 0; d/2 d]. The huge complex d has no finite magnitude.
TEST_F(Itilu0, TinyAndHugePivots)
{
    for_variants(some_variants(Api::typed), [&](const Variant &v) {
        const bool is_single = v.type == f32 || v.type == c32;
        const number phase = is_complex_type(v.type) ? number(6, 4) : 6;
        for (const double size :
             {is_single ? 0x1p-149 : 0x1p-1074, is_single ? 0x1.4p125 : 0x1.4p1021}) {
            const number d = phase * size;
            Problem P =
                analyse(v, csr({{d, 0}, {0.5 * d, d}}), synchronous, stops | corrections, 9);
            ASSERT_OK(P.compute(epsilon_of(v.type)));
            EXPECT_EQ(P.iterations, 2);
            EXPECT_LE(std::abs(factors_of(P)[1] - 0.5), epsilon_of(v.type));
        }
    });
}

TEST_F(Itilu0, RefusesABufferThatCannotServe)
{
    Problem P = pose({}, small(), in_place, 0, 500);
    EXPECT_STATUS(invalid_pointer, P.compute());
    ASSERT_OK(P.preprocess());
    P.most = 2;
    ASSERT_OK(P.compute());
    double data[4];
    EXPECT_STATUS(invalid_pointer, rocsparse_dcsritilu0_history(handle, P.alg, &P.iterations, data,
                                                                P.size, P.buffer));
    P.option = remembers;
    EXPECT_STATUS(invalid_size, P.compute());
    P.option = 0;
    P.alg = synchronous;
    EXPECT_STATUS(invalid_size, P.compute());
    P.factors = P.A.values;
    EXPECT_STATUS(invalid_pointer, P.compute());
}

// A's pattern, made square, with a dominant diagonal. Sweeps are costly, so a large matrix keeps
// only its first rows' entries.
host_csr with_dominant_diagonal(arena *memory, rocsparse_datatype type, const host_csr &A)
{
    std::vector<triplet> entries;
    const int64_t size = std::max(A.rows, A.cols);
    const int64_t kept = std::lower_bound(A.offsets, A.offsets + A.rows, 30000) - A.offsets;
    for (int64_t row = 0; row < size; ++row) {
        double sum = 1;
        for (int64_t k = A.offsets[std::min(row, kept)]; k < A.offsets[std::min(row + 1, kept)];
             ++k) {
            entries.push_back({row, A.columns[k], A.values[k]});
            sum += 3 * std::abs(A.values[k]);
        }
        entries.push_back({row, row, sum});
    }
    const host_csr B =
        csr_from_triplets(memory, size, size, static_cast<int64_t>(entries.size()), entries.data());
    return rounded_csr(memory, type, &B);
}

struct Iteration {
    rocsparse_datatype type;
    rocsparse_itilu0_alg alg;
};

std::string name_of(const Iteration &choice)
{
    const char *const algorithms[] = {"default", "async_inplace", "async_split", "sync_split",
                                      "sync_split_fusion"};
    return joined({type_name(choice.type), algorithms[choice.alg]});
}

std::vector<Pairing<Iteration>> iterations()
{
    return {
        {{"no_rows", "one_huge_row", "mostly_empty", "fullest_tile", "barely_split", "stencil"},
         {{f32, split}, {f64, synchronous}, {c32, fused}, {c64, by_default}}},
        {{"no_columns", "no_entries", "one_column"},
         {{f32, by_default}, {f64, in_place}, {c32, split}, {c64, synchronous}}},
        {{"one_entry", "wide_rows", "power_law"},
         {{f32, fused}, {f64, by_default}, {c32, in_place}, {c64, split}}},
        {{"exactly_one_tile", "blocks"},
         {{f32, in_place}, {f64, split}, {c32, synchronous}, {c64, fused}}},
    };
}

using Itilu0On = Iterating<InCases<Iteration>>;
RUN_CASES(Itilu0On, cases_on_matrices(iterations()));

TEST_P(Itilu0On, Converges)
{
    const Variant v = use(variant_of(Api::typed, choice().type));
    const host_csr A = with_dominant_diagonal(memory, v.type, matrix(v.type));
    const double tolerance = 8 * epsilon_of(v.type);
    Problem P = analyse(v, A, choice().alg, stops | residuals | remembers, 100);
    ASSERT_OK(P.compute(tolerance));
    EXPECT_LT(P.iterations, 100);
    EXPECT_LE(itilu0_residual(memory, &A, factors_of(P).data()), 2 * tolerance);
    const Numbers history = history_of(P);
    EXPECT_EQ(history.empty(), A.rows == 0);
    EXPECT_LE(history.empty() ? 0 : history.back().real(), tolerance);
}

} // namespace
