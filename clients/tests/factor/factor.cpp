#include "support/cases.hpp"
#include "support/repeats.hpp"
#include "support/systems.hpp"

extern "C" {
#include "common/read_matrix.h"
}

#include <filesystem>
#include <string>
#include <vector>

namespace {

using ::name_of; // which the overloads below would hide

constexpr bool lu = false;
constexpr bool cholesky = true;

template <class Base>
class Factoring : public Base {
protected:
    using Base::handle;
    using Base::memory;

    Typed factorised(const Variant &v, const host_csr &H, bool is_cholesky, int dim = 0,
                     rocsparse_direction order = by_rows)
    {
        Typed t(memory, handle, v, H, dim, order);
        EXPECT_OK(t.analyse_factor(is_cholesky));
        EXPECT_OK(t.factorise(is_cholesky));
        return t;
    }

    int64_t zero_pivot(const Typed &t, bool is_cholesky)
    {
        if (t.dim)
            return t.pivot(is_cholesky ? rocsparse_bsric0_zero_pivot
                                       : rocsparse_bsrilu0_zero_pivot);
        return t.pivot(is_cholesky ? rocsparse_csric0_zero_pivot : rocsparse_csrilu0_zero_pivot);
    }

    int64_t singular_pivot(const Typed &t, bool is_cholesky)
    {
        return t.pivot(
            is_cholesky ? rocsparse_csric0_singular_pivot : rocsparse_csrilu0_singular_pivot, true);
    }

    Numbers values(const Typed &t, const host_csr &H)
    {
        const number *found = download_values(memory, t.v.type, H.nnz, t.A.values);
        if (t.dim) found = values_by_rows(memory, &H, t.A.layout.block_order, t.dim, found);
        return {found, found + H.nnz};
    }

    // H is well conditioned, and its entries are at most 4.
    void check(const Variant &v, const host_csr &H, bool is_cholesky, int dim = 0,
               rocsparse_direction order = by_rows)
    {
        SCOPED_TRACE(testing::Message() << (is_cholesky ? "IC0" : "ILU0") << ", blocks of " << dim);
        const Typed t = factorised(v, H, is_cholesky, dim, order);
        EXPECT_EQ(zero_pivot(t, is_cholesky), -1);
        const Numbers found = values(t, H);
        EXPECT_SAME(factor_difference(memory, v.type, is_cholesky, &H, found.data()));
        std::vector<double> leeway(H.nnz, 4 * (6 + 2 * std::sqrt(static_cast<double>(H.rows))));
        const host_factor F = (is_cholesky ? reference_ic0 : reference_ilu0)(memory, &H);
        const rounded_vector expected{H.nnz, F.factor.values, leeway.data()};
        EXPECT_SAME(rounded_difference(memory, v.type, &expected, found.data()));
    }
};

using Factor = Factoring<Library>;

TEST_F(Factor, BadArguments)
{
    BadArguments(rocsparse_scsrilu0_buffer_size).wants_general().wants_sorted().sweep();
    BadArguments(rocsparse_dcsrilu0_analysis).wants_general().wants_sorted().sweep();
    BadArguments(rocsparse_ccsrilu0).wants_general().wants_sorted().sweep();
    BadArguments(rocsparse_zcsric0_analysis).sweep();
    BadArguments(rocsparse_dcsric0).sweep();
    BadArguments(rocsparse_dbsrilu0_analysis)
        .refuses("block_dim", 0, rocsparse_status_invalid_size)
        .sweep();
    BadArguments(rocsparse_dbsrilu0).wants_general().wants_sorted().sweep();
    BadArguments(rocsparse_dbsric0_buffer_size).sweep();
    BadArguments(rocsparse_dbsric0).sweep();
    BadArguments(rocsparse_csric0_singular_pivot).sweep();
    BadArguments(rocsparse_bsrilu0_zero_pivot).sweep();
    for (const auto clear : {rocsparse_csrilu0_clear, rocsparse_csric0_clear,
                             rocsparse_bsrilu0_clear, rocsparse_bsric0_clear}) {
        BadArguments(clear).sweep();
    }
    BadArguments(rocsparse_csrilu0_get_tolerance).sweep();
    BadArguments(rocsparse_csric0_set_tolerance)
        .refuses("tolerance", -1.0, rocsparse_status_invalid_value)
        .sweep();
    BadArguments(rocsparse_zcsrilu0_numeric_boost).optional({"enable_boost"}).sweep();
    BadArguments(rocsparse_dsbsrilu0_numeric_boost).optional({"enable_boost"}).sweep();
    EXPECT_STATUS(invalid_pointer, Typed(memory, handle, {}, csr({{1}})).factorise(lu));
}

TEST_F(Factor, HandWorkedCases)
{
    // The fill-in at (1, 2) is dropped.
    const host_csr A = csr({{2, 1, 4}, {4, 5, 0}, {2, 7, 9}});
    const Numbers LU = {2, 1, 4, 2, 3, 1, 2, 5};
    EXPECT_SAME(
        value_difference(memory, "LU", 8, LU.data(), reference_ilu0(memory, &A).factor.values));
    EXPECT_EQ(values(factorised({}, A, lu), A), LU);
    EXPECT_NE(factor_difference(memory, f64, lu, &A, A.values), nullptr);

    // L = [2 0 0; i 1 0; 1 1+i 2]. The upper triangle is not A's, and must be left alone.
    const host_csr H = csr({{4, 9, 0}, {{0, 2}, 2, 9}, {2, 1, 7}});
    const Numbers L = {2, 9, {0, 1}, 1, 9, 1, {1, 1}, 2};
    EXPECT_SAME(
        value_difference(memory, "L", 8, L.data(), reference_ic0(memory, &H).factor.values));
    EXPECT_EQ(values(factorised({c32}, H, cholesky), H), L);
    EXPECT_NE(factor_difference(memory, f64, cholesky, &H, H.values), nullptr);
}

struct Factorisation {
    rocsparse_datatype type;
    bool is_cholesky;
};

std::string name_of(const Factorisation &choice)
{
    return joined({type_name(choice.type), choice.is_cholesky ? "ic0" : "ilu0"});
}

std::vector<Pairing<Factorisation>> factorisations()
{
    return {
        {{"no_rows", "one_entry", "wide_rows", "stencil", "power_law"},
         {{f32, cholesky}, {f64, lu}, {c32, cholesky}, {c64, lu}}},
        {{"no_columns", "no_entries", "one_column", "one_huge_row", "mostly_empty",
          "exactly_one_tile", "fullest_tile", "barely_split", "blocks"},
         {{f32, lu}, {f64, cholesky}, {c32, lu}, {c64, cholesky}}},
    };
}

using FactorOn = Factoring<InCases<Factorisation>>;
RUN_CASES(FactorOn, cases_on_matrices(factorisations()));

TEST_P(FactorOn, ProductsMatchOnThePattern)
{
    const Variant v = use(variant_of(Api::typed, choice().type));
    const bool is_mirrored = is_complex_type(v.type);
    const host_csr H =
        well_conditioned(memory, v.type, matrix(v.type), is_mirrored ? 60 : 200, is_mirrored);
    check(v, H, choice().is_cholesky);
}

TEST_F(Factor, LongRowsMeetShortOnes)
{
    Integers lengths(700, 2);
    lengths[0] = lengths[5] = lengths[350] = 650;
    const host_csr A = matrix_with_row_lengths(memory, 700, 700, lengths.data(), 8);
    for (const bool is_cholesky : {lu, cholesky}) {
        check({}, well_conditioned(memory, f64, A, 700, true), is_cholesky);
    }
}

// More blocks than a group has lanes or shared memory has room, beside rows of far fewer.
TEST_F(Factor, LongBlockRowsMeetShortOnes)
{
    Integers lengths(300, 0);
    lengths[0] = lengths[150] = 280;
    const host_csr A = matrix_with_row_lengths(memory, 300, 300, lengths.data(), 8);
    const host_csr H = well_conditioned(memory, f64, A, 300, true);
    for (const bool is_cholesky : {lu, cholesky}) {
        check({}, reference_filled_blocks(memory, &H, 2), is_cholesky, 2);
    }
}

// A = L * L' exactly, with ones in L.
TEST_F(Factor, LongChainsOfRowsAndOfBlocks)
{
    const host_csr A = band(memory, long_chain() / 10, {-1, 0, 1});
    for (int64_t row = 1; row < A.rows; ++row) {
        A.values[A.offsets[row] + 1] = 2;
    }
    for (const auto &[is_cholesky, dim] : {std::pair{cholesky, 0}, {cholesky, 2}, {lu, 2}}) {
        const host_csr H = dim ? reference_filled_blocks(memory, &A, dim) : A;
        Numbers expected(H.values, H.values + H.nnz);
        std::replace(expected.begin(), expected.end(), 2.0, 1.0);
        EXPECT_TRUE(values(factorised({}, H, is_cholesky, dim), H) == expected) << dim;
    }
}

struct Blocks {
    rocsparse_datatype type;
    int dim;
    rocsparse_direction lu_order, cholesky_order;
    uint64_t seed;
};

std::string name_of(const Blocks &choice)
{
    return joined({type_name(choice.type), counted(choice.dim, "wide"), "ilu0",
                   name_of(choice.lu_order), "ic0", name_of(choice.cholesky_order)});
}

std::vector<Blocks> blocks_of_many_sizes()
{
    return {
        {f32, 1, by_rows, by_columns, 1},  {f32, 2, by_columns, by_rows, 2},
        {f32, 3, by_rows, by_columns, 3},  {f32, 4, by_rows, by_columns, 4},
        {f64, 1, by_columns, by_rows, 5},  {f64, 2, by_rows, by_columns, 6},
        {f64, 3, by_columns, by_rows, 7},  {f64, 33, by_columns, by_rows, 8},
        {c32, 1, by_rows, by_columns, 9},  {c32, 2, by_columns, by_rows, 10},
        {c32, 3, by_rows, by_columns, 11}, {c32, 6, by_rows, by_columns, 12},
        {c64, 1, by_columns, by_rows, 13}, {c64, 2, by_rows, by_columns, 14},
        {c64, 3, by_columns, by_rows, 15}, {c64, 7, by_columns, by_rows, 16},
    };
}

using FactorInBlocks = Factoring<InCases<Blocks>>;
RUN_CASES(FactorInBlocks, cases_of(blocks_of_many_sizes()));

TEST_P(FactorInBlocks, BlocksOfManySizes)
{
    const auto [type, dim, lu_order, cholesky_order, seed] = choice();
    const Variant v = use(variant_of(Api::typed, type));
    const int64_t rows = dim < 7 ? 5 * dim : 2 * dim;
    const host_csr A =
        well_conditioned(memory, type, random_matrix(memory, rows, rows, 1, seed), rows, true);
    const host_csr H = reference_filled_blocks(memory, &A, dim);
    check(v, H, lu, dim, lu_order);
    check(v, H, cholesky, dim, cholesky_order);
}

TEST_F(Factor, FactorsRepeatBitForBit)
{
    const int64_t rows = std::min<int64_t>(long_chain() / 3, 4000);
    const host_csr A =
        well_conditioned(memory, f32, random_matrix(memory, rows, rows, 2, 1), rows, true);
    for (const int dim : {0, 2}) {
        const host_csr H = dim ? reference_filled_blocks(memory, &A, dim) : A;
        for (const bool is_cholesky : {lu, cholesky}) {
            expect_same_bits([&] { return values(factorised({f32}, H, is_cholesky, dim), H); });
        }
    }
}

TEST_F(Factor, PivotsAreReportedToEveryFamilyAndNothingHangs)
{
    for_variants(some_variants(Api::typed), [&](const Variant &v) {
        for (const bool is_cholesky : {lu, cholesky}) {
            const Typed t(memory, handle, v,
                          csr({{1, 1, 0, 0}, {1, 1, 1, 0}, {0, 1, 0, 1}, {0, 0, 1, 1}}));
            ASSERT_OK(t.analyse_factor(is_cholesky));
            EXPECT_EQ(zero_pivot(t, is_cholesky), 2);
            EXPECT_EQ(t.pivot(), 2);
            ASSERT_OK(t.factorise(is_cholesky));
            EXPECT_EQ(t.pivot(), 1);
            t.choose(lower, unit);
            ASSERT_OK(t.analyse());
            EXPECT_EQ(zero_pivot(t, is_cholesky), 1);
            EXPECT_EQ(singular_pivot(t, is_cholesky), 1);

            EXPECT_EQ(zero_pivot(factorised(v, csr({{0, 1}, {1, 1}}), is_cholesky), is_cholesky),
                      0);
            const host_csr N = csr({{not_a_number, 1}, {1, 1}});
            EXPECT_TRUE(std::isnan(values(factorised(v, N, is_cholesky), N)[3].real()));
            for (const double corner : {0, 1}) { // no first diagonal block; a zero in the second
                const host_csr B =
                    csr({{corner, 0, 1, 0}, {0, corner, 0, 1}, {1, 0, 2, 0}, {0, 1, 0, 1}});
                EXPECT_EQ(zero_pivot(factorised(v, B, is_cholesky, 2), is_cholesky), corner);
            }
        }
    });
}

TEST_F(Factor, TheToleranceFindsSingularPivots)
{
    for (const bool is_cholesky : {lu, cholesky}) {
        const Typed t(memory, handle, {}, csr({{1, 0}, {0, 0.25}}));
        double tolerance = 1;
        ASSERT_OK((is_cholesky ? rocsparse_csric0_get_tolerance
                               : rocsparse_csrilu0_get_tolerance)(handle, t.info, &tolerance));
        EXPECT_EQ(tolerance, 0);
        ASSERT_OK(t.analyse_factor(is_cholesky));
        for (const double scale : {1.0, 0.99}) {
            tolerance = scale * (is_cholesky ? 0.5 : 0.25);
            ASSERT_OK((is_cholesky ? rocsparse_csric0_set_tolerance
                                   : rocsparse_csrilu0_set_tolerance)(handle, t.info, tolerance));
            overwrite_values(f64, 2, Numbers{1, 0.25}.data(), t.A.values);
            ASSERT_OK(t.factorise(is_cholesky));
            EXPECT_EQ(singular_pivot(t, is_cholesky), scale == 1 ? 1 : -1);
            EXPECT_EQ(zero_pivot(t, is_cholesky), -1);
        }
    }
    const host_csr indefinite = csr({{1, 0}, {0, -4}});
    const Typed t = factorised({}, indefinite, cholesky);
    EXPECT_EQ(values(t, indefinite), (Numbers{1, 2}));
    EXPECT_EQ(singular_pivot(t, cholesky), 1);
    EXPECT_EQ(zero_pivot(t, cholesky), -1);
}

TEST_F(Factor, BoostReplacesSmallPivots)
{
    const host_csr H = csr({{1, 1, 1}, {1, 1.25, 2}, {1, 2, 9}});
    for_variants(every_variant(Api::typed), [&](const Variant &v) {
        const Typed t(memory, handle, v, H, v.base == base_one ? 3 : 0);
        const bool is_single = v.type == f32 || v.type == c32;
        const bool is_mixed = is_single && v.mode == rocsparse_pointer_mode_device;
        const void *limit = new_scalar(memory, is_single && !is_mixed ? f32 : f64, v.mode, 0.25);
#define BOOST handle, t.info, 1, limit, scalar(v, t.dim ? -2 : 2)
        if (!is_mixed) {
            ASSERT_OK(t.dim ? TYPED(v.type, bsrilu0_numeric_boost, BOOST)
                            : TYPED(v.type, csrilu0_numeric_boost, BOOST));
        } else if (v.type == f32) {
            ASSERT_OK(call_with(t.dim ? rocsparse_dsbsrilu0_numeric_boost
                                      : rocsparse_dscsrilu0_numeric_boost,
                                BOOST));
        } else {
            ASSERT_OK(call_with(t.dim ? rocsparse_dcbsrilu0_numeric_boost
                                      : rocsparse_dccsrilu0_numeric_boost,
                                BOOST));
        }
        ASSERT_OK(t.analyse_factor(lu));
        ASSERT_OK(t.factorise(lu));
        EXPECT_EQ(values(t, H), (Numbers{1, 1, 1, 1, 2, 1, 1, 0.5, 7.5}));
        EXPECT_EQ(zero_pivot(t, lu), -1);

        // The sign is the pivot's.
        overwrite_values(v.type, 9, Numbers{1, 1, 1, 1, 0.75, 1, 1, 1, 9}.data(), t.A.values);
        ASSERT_OK(t.factorise(lu));
        EXPECT_EQ(values(t, H)[4], -2.0);

        ASSERT_OK(rocsparse_dcsrilu0_numeric_boost(handle, t.info, 0, nullptr, nullptr));
        overwrite_values(v.type, 9, H.values, t.A.values);
        ASSERT_OK(t.factorise(lu));
        EXPECT_EQ(values(t, H), (Numbers{1, 1, 1, 1, 0.25, 1, 1, 4, 4}));
    });
}

// A = L * U exactly, with ones in both factors.
TEST_F(Factor, OneInfoAndOneBufferServeACapturedFactorisationAndSolvesOfALongChain)
{
    const host_csr H = band(memory, long_chain(), {-1, 0, 1});
    for (int64_t row = 1; row < H.rows; ++row) {
        H.values[H.offsets[row] + 1] = 2;
    }
    const Typed t(memory, handle, {}, H);
    size_t size = 0;
    ASSERT_OK(TYPED(f64, csrsv_buffer_size, handle, plain, H.rows, H.nnz, t.descr, t.A.values,
                    t.A.offsets, t.A.col_indices, t.info, &size));
    EXPECT_EQ(t.factor_buffer_size(lu), size);
    EXPECT_EQ(t.factor_buffer_size(cholesky), size);
    EXPECT_LE(size, H.rows * (sizeof(double) + sizeof(int32_t)) + 1024);

    Numbers b(H.rows, 4);
    b.front() = 2;
    b.back() = 3;
    void *x = upload(f64, b);
    void *work = poisoned_buffer(memory, size);
    const double one = 1;
    ASSERT_OK(t.analyse_factor(lu));
    for (const auto fill : {lower, upper}) {
        t.choose(fill);
        ASSERT_OK(t.analyse(plain, reuse));
    }
    capture([&] {
        EXPECT_OK(t.factorise(lu, work));
        for (const auto fill : {lower, upper}) {
            t.choose(fill, fill == lower ? unit : non_unit);
            EXPECT_OK(t.solve(plain, &one, x, x, work));
        }
    })();
    EXPECT_TRUE(download(f64, H.rows, x) == Numbers(H.rows, 1));
}

// Rows count from 0. IC0 is tried on the definite matrices only.
TEST_F(Factor, RealMatricesHaveTheirKnownPivots)
{
    constexpr int64_t untried = -2;
    const struct {
        const char *name;
        int64_t lu_zero, cholesky_singular;
    } known[] = {{"bcsstk28", -1, 907},    {"bodyy6", -1, -1},      {"OPF_6000", 1546, untried},
                 {"mhd4800a", 1, untried}, {"bayer10", 0, untried}, {"add32", -1, untried},
                 {"mhd1280b", -1, -1},     {"young1c", -1, untried}};
    const char *folder = std::getenv("ROCSPARSE_TEST_MATRICES");
    int found = 0;
    for (const auto &[name, lu_zero, cholesky_singular] : known) {
        const std::string path = std::string(folder ? folder : "") + "/" + name + ".mtx.gz";
        if (!folder || !std::filesystem::exists(path)) continue;
        SCOPED_TRACE(name);
        ++found;
        matrix_file file;
        ASSERT_EQ(read_matrix(memory, path.c_str(), &file), nullptr);
        const host_csr &H = file.matrix;
        const Variant v{file.is_complex ? c64 : f64};
        for (const bool is_cholesky : {lu, cholesky}) {
            const int64_t expected = is_cholesky ? cholesky_singular : lu_zero;
            if (expected == untried) continue;
            const Typed t = factorised(v, H, is_cholesky);
            EXPECT_EQ(is_cholesky ? singular_pivot(t, cholesky) : zero_pivot(t, lu), expected);
            EXPECT_EQ((is_cholesky ? reference_ic0 : reference_ilu0)(memory, &H).singular_pivot,
                      expected);
            if (expected >= 0) continue;
            EXPECT_SAME(factor_difference(memory, v.type, is_cholesky, &H, values(t, H).data()));
        }
    }
    if (found == 0) GTEST_SKIP() << "ROCSPARSE_TEST_MATRICES names no folder with these files";
}

} // namespace
