// Compress and the two prunes of a CSR matrix.
#include "support/bad_arguments.hpp"
#include "support/on_cpu.hpp"

extern "C" {
#include "reference/prune.h"
}

namespace {

template <class Base>
class Dropping : public Base {
protected:
    using Base::handle;
    using Base::memory;

    host_csr compress(const Variant &v, const host_csr &H, number tolerance)
    {
        return compress(v, upload_matrix(memory, &H, v.layout()), tolerance, tolerance);
    }

    // The fill may be told another tolerance than the count.
    host_csr compress(const Variant &v, const stored_matrix &A, number counted, number tolerance)
    {
        stored_matrix C = poisoned_csr(memory, A.rows, A.cols, v.layout());
        rocsparse_mat_descr descr = new_mat_descr(memory, v.base);
        void *per_row = poisoned_indices(memory, typed_int, A.rows);
        rocsparse_int *total = this->poisoned_count(v);
        EXPECT_OK(TYPED(v.type, nnz_compress, handle, A.rows, descr, A.values, A.offsets, per_row,
                        total, counted));
        poison_entries(memory, &C, this->count_at(total));
        EXPECT_OK(TYPED(v.type, csr2csr_compress, handle, A.rows, A.cols, descr, A.values,
                        A.offsets, A.col_indices, A.nnz, per_row, C.values, C.offsets,
                        C.col_indices, tolerance));
        return download_csr(memory, &C);
    }

    host_csr prune(const Variant &v, const host_csr &H, double amount, bool by_percentage)
    {
        return prune(v, upload_matrix(memory, &H, v.layout()), amount, by_percentage);
    }

    // C gets the other base.
    host_csr prune(const Variant &v, const stored_matrix &A, double amount, bool by_percentage)
    {
        const auto base_C = v.base == base_zero ? base_one : base_zero;
        stored_matrix C = poisoned_csr(memory, A.rows, A.cols, csr_layout(v.type, base_C));
        rocsparse_mat_descr descr_A = new_mat_descr(memory, v.base);
        rocsparse_mat_descr descr_C = new_mat_descr(memory, base_C);
        rocsparse_mat_info info = new_mat_info(memory);
        const void *threshold = this->scalar(v, amount);
        rocsparse_int *total = this->poisoned_count(v);
        size_t size = 0;
#define STEP(by_threshold, by_share, last, ...)                                               \
    (by_percentage                                                                            \
         ? REAL_TYPED(v.type, by_share, handle, A.rows, A.cols, A.nnz, descr_A, A.values,     \
                      A.offsets, A.col_indices, amount, descr_C, __VA_ARGS__, info, last)     \
         : REAL_TYPED(v.type, by_threshold, handle, A.rows, A.cols, A.nnz, descr_A, A.values, \
                      A.offsets, A.col_indices, threshold, descr_C, __VA_ARGS__, last))
        EXPECT_OK(STEP(prune_csr2csr_buffer_size, prune_csr2csr_by_percentage_buffer_size, &size,
                       nullptr, C.offsets, nullptr));
        void *buffer = poisoned_buffer(memory, size);
        EXPECT_OK(
            STEP(prune_csr2csr_nnz, prune_csr2csr_nnz_by_percentage, buffer, C.offsets, total));
        poison_entries(memory, &C, this->count_at(total));
        EXPECT_OK(STEP(prune_csr2csr, prune_csr2csr_by_percentage, buffer, C.values, C.offsets,
                       C.col_indices));
#undef STEP
        return download_csr(memory, &C);
    }

    const char *difference(const host_csr &expected, const host_csr &found)
    {
        return csr_difference(memory, &expected, &found);
    }
};

using PruneCsr = Dropping<Library>;
using PruneCsrOn = Dropping<OnMatrices>;
RUN_ON_MATRICES(PruneCsrOn);

TEST_F(PruneCsr, BadArguments)
{
    const auto invalid = rocsparse_status_invalid_value;
    void *offsets = upload(typed_int, {0, 1});
    void *ones = upload(typed_int, {1});
    BadArguments(rocsparse_dnnz_compress)
        .with("csr_row_ptr_A", offsets)
        .refuses("tol", -1.0, invalid)
        .wants_sorted()
        .sweep();
    BadArguments(rocsparse_scsr2csr_compress)
        .with("nnz_per_row", ones)
        .with("csr_row_ptr_C", offsets)
        .refuses("tol", -1.0F, invalid)
        .wants_sorted()
        .sweep();
    BadArguments(rocsparse_dprune_csr2csr_buffer_size)
        .optional({"threshold", "csr_val_C", "csr_col_ind_C"})
        .wants_sorted()
        .sweep();
    BadArguments(rocsparse_dprune_csr2csr_nnz).optional({"temp_buffer"}).wants_sorted().sweep();
    const double threshold = 1;
    BadArguments(rocsparse_dprune_csr2csr)
        .with("threshold", &threshold)
        .with("csr_row_ptr_C", offsets)
        .optional({"temp_buffer"})
        .wants_sorted()
        .sweep();
    BadArguments(rocsparse_dprune_csr2csr_by_percentage_buffer_size)
        .optional({"csr_val_C", "csr_col_ind_C"})
        .refuses("percentage", -1.0, invalid)
        .wants_sorted()
        .sweep();
    BadArguments(rocsparse_dprune_csr2csr_nnz_by_percentage)
        .refuses("percentage", 100.5, invalid)
        .wants_sorted()
        .sweep();
    BadArguments(rocsparse_dprune_csr2csr_by_percentage)
        .with("csr_row_ptr_C", offsets)
        .refuses("percentage", not_a_number, invalid)
        .wants_sorted()
        .sweep();
}

TEST_F(PruneCsr, HandWorkedThreshold)
{
    // What equals the threshold goes.
    const host_csr A = csr({{1, -2, 3}, {0, 0, 0}, {-2.5, FLT_MIN, 2}});
    const host_csr above_two = csr({{0, 0, 3}, {0, 0, 0}, {-2.5, 0, 0}});
    for_variants(every_variant(Api::typed), [&](const Variant &v) {
        EXPECT_SAME(difference(above_two, reference_prune_csr(memory, v.type, &A, 2)));
        EXPECT_SAME(difference(A, reference_prune_csr(memory, v.type, &A, 0)));
        EXPECT_SAME(difference(above_two, compress(v, A, 2)));
        EXPECT_SAME(difference(A, compress(v, A, 0)));
        if (is_complex_type(v.type)) return;
        EXPECT_SAME(difference(above_two, prune(v, A, 2, false)));
        EXPECT_SAME(difference(A, prune(v, A, -1, false)));
    });
}

TEST_F(PruneCsr, ComplexEntriesCountByModulusAgainstTheRealPart)
{
    const host_csr A = csr({{{3, 4}, {4, -4}, {0, -6}}});
    for (const auto type : {c32, c64}) {
        EXPECT_SAME(difference(csr({{0, {4, -4}, {0, -6}}}), compress({type}, A, {5, 100})));
    }
    EXPECT_SAME(difference(csr({{0, {3e200, 3e200}}}),
                           compress({c64}, csr({{{1e200, 1e200}, {3e200, 3e200}}}), 2e200)));
}

TEST_F(PruneCsr, AModulusIsJudgedAtEveryScale)
{
    const auto expect_limit = [&](rocsparse_datatype type, int exponent, double below, double at) {
        const double unit = std::ldexp(1, exponent);
        const host_csr A = csr({{{3 * unit, -4 * unit}}});
        EXPECT_EQ(compress({type}, A, below * unit).nnz, 1) << exponent;
        EXPECT_EQ(compress({type}, A, at * unit).nnz, 0) << exponent;
    };
    for (const int exponent : {-120, -60, 0, 60, 125}) {
        expect_limit(c32, exponent, std::nextafter(5.0F, 0.0F), 5);
        expect_limit(c64, 3 * exponent, std::nextafter(5.0, 0.0), 5);
    }
    // A GPU's hypot may be off in its last bit.
    for (const int exponent : {-1074, -1030, -600, -453, 448, 600, 1021}) {
        expect_limit(c64, exponent, 4, 6);
        expect_limit(c64, exponent, 0, INFINITY);
    }
}

// A CPU copies 64 entries at a time, with vectors that overrun what is kept.
TEST_F(PruneCsr, AnyShareOfTheEntriesMayStay)
{
    for_variants(some_variants(Api::typed), [&](const Variant &v) {
        const host_csr drawn = random_matrix(memory, 9, 300, 100, 1);
        for (const uint64_t kept_of_64 : {0, 1, 32, 63, 64}) {
            for (int64_t entry = 0; entry < drawn.nnz; ++entry) {
                const bool stays = random_bits(2, entry) % 64 < kept_of_64;
                drawn.values[entry] = static_cast<double>(stays ? entry + 2 : 1);
            }
            const host_csr expected = reference_prune_csr(memory, v.type, &drawn, 1);
            EXPECT_SAME(difference(expected, compress(v, drawn, 1)));
            if (is_complex_type(v.type)) continue;
            EXPECT_SAME(difference(expected, prune(v, drawn, 1, false)));
        }
    });
}

TEST_F(PruneCsr, OnlyZerosAreWithinAToleranceOfZero)
{
    for_variants(every_variant(Api::typed), [&](const Variant &v) {
        const double least = v.type == f32 || v.type == c32 ? FLT_TRUE_MIN : DBL_TRUE_MIN;
        Numbers kept = {1e-40, least, -least, not_a_number, infinity};
        if (is_complex_type(v.type)) {
            kept.insert(kept.end(), {{0, least}, {least, least}, {3e38, 3e38}, {0, not_a_number}});
        }
        for (const number value : kept) {
            const host_csr A = csr({{1, 1, value, -5}});
            A.values[1] = 0;
            std::vector<host_csr> results = {compress(v, A, 0)};
            if (!is_complex_type(v.type)) results.push_back(prune(v, A, 0, false));
            for (const host_csr &C : results) {
                EXPECT_EQ(Integers(C.columns, C.columns + C.nnz), (Integers{0, 2, 3})) << value;
            }
        }
    });
}

TEST_F(PruneCsr, NoPercentageDropsANan)
{
    const host_csr A = csr({{not_a_number, 1, -infinity, 2, -not_a_number}});
    const std::pair<double, Integers> cases[] = {
        {20, {0, 2, 3, 4}}, {40, {0, 2, 4}}, {60, {0, 4}}, {80, {0, 4}}, {100, {0, 4}}};
    for_variants(some_variants(Api::typed_real), [&](const Variant &v) {
        for (const auto &[percentage, columns] : cases) {
            const host_csr C = prune(v, A, percentage, true);
            EXPECT_EQ(Integers(C.columns, C.columns + C.nnz), columns) << percentage;
        }
    });
}

TEST_F(PruneCsr, EntriesPastTheLastOffsetCountForNothing)
{
    const host_csr longer = csr({{1, 2, 0, 0}, {3, 0, 4, 0}, {9, 9, 9, 9}});
    const host_csr expected = csr({{0, 0, 0, 0}, {3, 0, 4, 0}});
    for_variants(every_variant(Api::typed_real), [&](const Variant &v) {
        stored_matrix A = upload_matrix(memory, &longer, v.layout());
        A.rows = 2;
        EXPECT_SAME(difference(expected, compress(v, A, 2, 2)));
        EXPECT_SAME(difference(expected, prune(v, A, 2, false)));
        EXPECT_SAME(difference(expected, prune(v, A, 50, true)));
    });
}

TEST_F(PruneCsr, TheCountNoticesBrokenOffsets)
{
    const Integers broken[] = {{0, 3, 2, 4}, {0, 9000, 2, 4}, {0, -7, 2, 4}, {0, 1, 2, 5}};
    for_variants(every_variant(Api::typed_real), [&](const Variant &v) {
        if (v.base != base_zero) return;
        rocsparse_mat_descr descr = new_mat_descr(memory, base_zero);
        void *values = upload(v.type, {1, 2, 3, 4});
        void *out = poisoned_indices(memory, typed_int, 4);
        rocsparse_int *total = poisoned_count(v);
        const auto count_prune = [&](const Integers &offsets) {
            return REAL_TYPED(v.type, prune_csr2csr_nnz, handle, 3, 4, 4, descr, values,
                              upload(typed_int, offsets), upload(typed_int, {0, 1, 2, 3}),
                              scalar(v, 0), descr, out, total, nullptr);
        };
        for (const Integers &offsets : broken) {
            if (v.mode == rocsparse_pointer_mode_host) {
                EXPECT_STATUS(invalid_value, count_prune(offsets));
            } else {
                EXPECT_OK(count_prune(offsets));
                EXPECT_EQ(count_at(total), -1);
            }
        }
        for (const Integers &offsets : {broken[0], broken[1], broken[2], Integers{1, 2, 3, 4}}) {
            EXPECT_STATUS(invalid_value, REAL_TYPED(v.type, nnz_compress, handle, 3, descr, values,
                                                    upload(typed_int, offsets), out, total, 0.0));
        }
    });
}

// The guard zones show that it stays within the count.
TEST_F(PruneCsr, AFillThatDoesNotMatchItsCountIsNotFinite)
{
    const int64_t lengths[] = {3, 0, 7000, 40, 2500};
    const host_csr H = matrix_with_row_lengths(memory, 5, 8000, lengths, 1);
    const stored_matrix A = upload_matrix(memory, &H, Variant{}.layout());
    for (const double tolerance : {0.1, 0.9}) {
        const host_csr C = compress({}, A, 0.5, tolerance);
        EXPECT_TRUE(std::any_of(C.values, C.values + C.nnz,
                                [](number value) { return std::isnan(value.real()); }));
        EXPECT_TRUE(std::all_of(C.columns, C.columns + C.nnz,
                                [](int64_t column) { return column >= 0 && column < 8000; }));
    }
}

// A row that more runs share than a group has lanes, and runs that consist of empty rows.
TEST_F(PruneCsr, AHugeRowAmongEmptyOnes)
{
    Integers lengths(6000, 0);
    lengths[0] = 5;
    lengths[2500] = 70000;
    lengths[2501] = 1024;
    lengths[4000] = 1;
    const host_csr H = matrix_with_row_lengths(memory, 6000, 80000, lengths.data(), 1);
    const Variant v;
    const host_csr A = rounded_csr(memory, v.type, &H);
    const host_csr expected = reference_prune_csr(memory, v.type, &A, 0.5);
    EXPECT_SAME(difference(expected, compress(v, A, 0.5)));
    EXPECT_SAME(difference(expected, prune(v, A, 0.5, false)));
}

TEST_F(PruneCsr, HandWorkedPercentage)
{
    const host_csr A = csr({{-1, 5, 1}, {4, 0, -3}, {2, -8, 7}});
    const host_dense values = values_of(&A);
    for_variants(every_variant(Api::typed_real), [&](const Variant &v) {
        const std::pair<double, double> thresholds[] = {{0, 1},  {25, 1}, {26, 2},
                                                        {50, 3}, {51, 4}, {100, 8}};
        for (const auto &[percentage, threshold] : thresholds) {
            EXPECT_EQ(reference_percentile(v.type, &values, percentage), threshold);
            EXPECT_SAME(difference(reference_prune_csr(memory, v.type, &A, threshold),
                                   prune(v, A, percentage, true)));
        }
    });
}

TEST_F(PruneCsr, ThePercentileIsExactToTheLastBit)
{
    // A few neighbours among many others: the search sets them aside, and needs every digit.
    for_variants(some_variants(Api::typed_real), [&](const Variant &v) {
        Numbers row(20000, 1e-3);
        std::fill(row.begin() + 10000, row.end(), infinity);
        for (int i = 0; i < 20; ++i) {
            row[9990 + i * 7 % 20] = (1 + i * epsilon_of(v.type)) * (i % 2 ? -1 : 1);
        }
        host_csr A = csr({row});
        A = rounded_csr(memory, v.type, &A);
        const host_csr C = prune(v, A, 50, true);
        EXPECT_EQ(C.nnz, 10000);
        EXPECT_SAME(
            difference(reference_prune_csr(memory, v.type, &A, 1 + 9 * epsilon_of(v.type)), C));
    });
}

// A CPU starts from a sample of every 128th value, which here are far from the others.
TEST_F(PruneCsr, NoSampleMisleadsThePercentile)
{
    if (!runs_cpu_kernels()) GTEST_SKIP() << "only host takes a sample";
    const host_csr A = matrix_with_row_lengths(memory, 400, 256, Integers(400, 256).data(), 1);
    for (const auto type : {f32, f64}) {
        for (const double sampled : {0.0, 1e30}) {
            for (const uint64_t distinct : {3, 1000000}) {
                for (int64_t entry = 0; entry < A.nnz; ++entry) {
                    const auto drawn = static_cast<double>(1 + random_bits(2, entry) % distinct);
                    A.values[entry] = static_cast<float>(entry % 128 == 0 ? sampled : drawn);
                }
                const host_dense values = values_of(&A);
                const double threshold = reference_percentile(type, &values, 40);
                EXPECT_SAME(difference(reference_prune_csr(memory, type, &A, threshold),
                                       prune({type}, A, 40, true)));
            }
        }
    }
}

TEST_P(PruneCsrOn, CompressMatchesTheReference)
{
    for_variants(some_variants(Api::typed), [&](const Variant &v) {
        const host_csr A = matrix(v.type);
        EXPECT_SAME(difference(reference_prune_csr(memory, v.type, &A, 0.5), compress(v, A, 0.5)));
    });
}

TEST_P(PruneCsrOn, PruneMatchesTheReference)
{
    for_variants(some_variants(Api::typed_real), [&](const Variant &v) {
        const host_csr A = matrix(v.type);
        const host_dense values = values_of(&A);
        const double percentile = reference_percentile(v.type, &values, 63.7);
        EXPECT_SAME(
            difference(reference_prune_csr(memory, v.type, &A, 0.1), prune(v, A, 0.1, false)));
        EXPECT_SAME(difference(reference_prune_csr(memory, v.type, &A, percentile),
                               prune(v, A, 63.7, true)));
    });
}

} // namespace
