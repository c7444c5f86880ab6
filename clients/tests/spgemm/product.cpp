// The results of sparse times sparse.
#include "spgemm/product.hpp"

#include "support/cases.hpp"
#include "support/repeats.hpp"

#include <vector>

namespace {

TEST_F(SparseProduct, HandWorkedWithEitherTermAbsent)
{
    const host_csr A = csr({{1, 2}, {0, 0}, {0, 3}});
    const host_csr B = csr({{4, 0, 2}, {5, 0, -1}});
    const host_csr D = csr({{0, 7, 1}, {8, 0, 0}, {0, 0, 0}});
    const host_csr both = csr({{28, 21, 3}, {24, 0, 0}, {30, 0, -6}});
    const host_csr only_D = csr({{0, 21, 3}, {24, 0, 0}, {0, 0, 0}});
    const host_csr only_product = csr({{28, 0, 1}, {0, 0, 0}, {30, 0, -6}});
    only_product.values[1] = 0; // it cancels, and stays
    for_variants(every_variant(Api::typed), [&](const Variant &v) {
        const std::pair<Problem, host_csr> cases[] = {
            {problem(v, 2, A, B, 3, &D), both},
            {problem(v, {}, A, B, 3, &D), only_D},
            {problem(v, 2, A, B, {}, &D), only_product},
            {problem(v, 2, A, B, 0), only_product}, // D is 0 by 0, with null arrays
        };
        for (auto [P, expected] : cases) {
            expect_exact(expected, reference(P).matrix);
            typed(P, v.base == base_one);
            expect_exact(expected, entries(P.C));
            P.C = poisoned_csr(memory, 3, 3, P.C.layout);
            generic(P);
            expect_exact(expected, entries(P.C));
        }
    });
}

TEST_F(SparseProduct, AZeroScalarKeepsThePatternButNoNan)
{
    const host_csr A = csr({{not_a_number, 0}, {0, 0}});
    const host_csr D = csr({{0, 5}, {0, 0}});
    const host_csr expected = csr({{1, 5}, {0, 0}});
    expected.values[0] = 0;
    for_variants(some_variants(Api::generic), [&](const Variant &v) {
        const host_csr unit = csr({{1, 0}, {0, 1}});
        for (Problem P : {problem(v, 0, A, A, 1, &D), problem(v, 1, D, unit, 0, &A)}) {
            generic(P);
            expect_exact(expected, entries(P.C));
        }
    });
}

TEST_F(SparseProduct, NoInnerDimensionLeavesD)
{
    const host_csr D = csr({{0, 1}, {2, 3}});
    Problem P = problem({}, 1, new_csr(memory, 2, 0, 0), new_csr(memory, 0, 2, 0), 2, &D);
    typed(P, false);
    expect_exact(csr({{0, 2}, {4, 6}}), entries(P.C));
}

// Both sides of each tier's capacity and of the tables' sizes, in narrow and in wide matrices.
TEST_F(SparseProduct, UnsortedRowsOfEveryLength)
{
    const Integers lengths = {0,   1,   12,   13,   32,   33,   128,  129, 512,
                              513, 769, 2048, 2049, 4096, 4097, 8192, 8193};
    const auto count = static_cast<int64_t>(lengths.size());
    for_variants(some_variants(Api::generic), [&](const Variant &v) {
        if (v.type == c32) return;
        const int64_t cols = v.type == f32 ? 9000 : 600001;
        // Each row of B alone, and then some together.
        std::vector<Numbers> picks(count + 3, Numbers(count));
        for (int64_t i = 0; i < count; ++i) {
            picks[i][i] = picks[count + i / 6][i] = i + 1.0;
        }
        Integers extra(picks.size(), 5);
        std::fill_n(extra.begin(), count, 0);
        const host_csr D = unsorted(with_lengths(v, cols, extra, 4));
        check_generic(problem(v, -2, unsorted(csr(picks)),
                              unsorted(with_lengths(v, cols, lengths, 3)), 0.5, &D));
    });
}

// Each tier has a kernel for each value type and index width, and the last one for each mode too.
TEST_F(SparseProduct, EveryTierInEveryTypeAndMode)
{
    std::vector<Variant> variants;
    for (const auto type : {f32, f64, c32, c64}) {
        variants.push_back({type});
        variants.push_back({type, base_one, rocsparse_pointer_mode_device, i64, i64});
    }
    for_variants(variants, [&](const Variant &v) {
        const host_csr A = csr({{1, 0, 0, 0}, {2, 3, 0, 0}, {0, 4, 5, 0}, {0, 0, 6, 7}});
        const host_csr B = with_lengths(v, 900, {10, 80, 300, 600}, 1);
        for (const int is_deterministic : {0, 1}) {
            ASSERT_OK(rocsparse_ext_set_deterministic(handle, is_deterministic));
            check_generic(problem(v, 2, A, B));
        }
        Problem again = problem(v, 2, A, B);
        generic(again);
        overwrite_values(v.type, again.C.nnz, Numbers(again.C.nnz, not_a_number).data(),
                         again.C.values);
        ASSERT_OK(stage(again, numeric_stage));
        expect_near(reference(again), again.C);
        const host_csr square = scattered(v, 5, 5, 2, 1);
        check_generic(problem(v, 2, square, square, {}, nullptr, block_layout(v, by_row, 2)));
    });
}

TEST_F(SparseProduct, LongRowsOfAOrDWithShortResults)
{
    for_variants(some_variants(Api::generic), [&](const Variant &v) {
        const host_csr A = with_lengths(v, 3000, {8, 9, 32, 33, 128, 129, 1025, 1026, 3000, 0}, 1);
        const host_csr D = with_lengths(v, 700, {0, 0, 0, 0, 0, 0, 0, 0, 3, 700}, 2);
        host_csr B = scattered(v, 3000, 20, 2, 3);
        B.cols = 700;
        check_generic(problem(v, 1, A, B, 3, &D));
    });
}

TEST_F(SparseProduct, RepeatedColumnsAreSummed)
{
    const host_csr A = csr({{1, 2}});
    const host_csr B = csr({{1, 2, 3}, {0, 0, 5}});
    B.columns[0] = B.columns[1] = 2;
    Problem P = problem({}, 1, A, B);
    generic(P);
    expect_exact(csr({{0, 0, 16}}), entries(P.C));
}

// Neighbouring lanes then add to one entry, in each tier.
TEST_F(SparseProduct, RepeatedColumnsInLongerRowsAreSummed)
{
    for (const int64_t length : {100, 400, 3000}) {
        const host_csr B = scattered({}, 2, 4000, length, 1);
        for (int64_t entry = 0; entry + 2 < B.nnz; entry += 7) {
            B.columns[entry + 1 + entry % 2] = B.columns[entry];
        }
        check_generic(problem({}, 1, csr({{1, 0}, {2, 3}}), B, 2, &B));
    }
}

// Short rows repeat always. The others, and blocks of a repeated column, need the mode.
TEST_F(SparseProduct, ValuesRepeatBitForBit)
{
    const Variant v{f32};
    const auto check = [&](Problem P) {
        generic(P);
        const int64_t side = std::max<int64_t>(P.C.layout.block_rows, 1);
        expect_same_bits([&] {
            EXPECT_OK(stage(P, numeric_stage));
            return download(v.type, P.C.nnz * side * side, P.C.values);
        });
        expect_near(reference(P), P.C);
    };
    const host_csr square = scattered(v, 60, 60, 20, 1);
    check(problem(v, 1, square, square));

    ASSERT_OK(rocsparse_ext_set_deterministic(handle, 1));
    const host_csr A = with_lengths(v, 40, {40, 3, 25}, 2);
    Integers lengths(40, 700);
    std::fill_n(lengths.begin(), 20, 5);
    const host_csr B = with_lengths(v, 30000, lengths, 3);
    std::for_each(B.columns, B.columns + B.offsets[30], [](int64_t &column) { column %= 100; });
    const host_csr D = scattered(v, 3, 30000, 11000, 4); // more than shared memory holds
    check(problem(v, 1, A, B, 2, &D));

    Problem blocks = problem(v, 1, square, square, {}, nullptr, block_layout(v, by_row, 2));
    blocks.B.col_indices = upload(typed_int, Integers(blocks.B.nnz, 1));
    check(blocks);
}

TEST_F(SparseProduct, Blocks)
{
    for_variants(some_variants(Api::typed), [&](const Variant &v) {
        const host_csr A = scattered(v, 31, 40, 2, 1);
        const host_csr B = scattered(v, 40, 90, 2, 2);
        const host_csr D = scattered(v, 31, 90, 1, 3);
        for (const int side : {1, 3, 9}) {
            Problem P =
                problem(v, 2, A, B, -1, &D, block_layout(v, v.base ? by_row : by_column, side));
            const rounded_matrix expected = reference(P);
            typed(P, false);
            expect_near(expected, P.C);
        }
    });
}

TEST_F(SparseProduct, HandWorkedBlocks)
{
    const host_csr A = csr({{1, 2}, {3, 4}});
    const host_csr B = csr({{5, 6}, {7, 8}});
    const Variant v{c64, base_zero, rocsparse_pointer_mode_host, i64, i64};
    for (const auto order : {by_row, by_column}) {
        Problem P = problem(v, 1, A, B, {}, nullptr, block_layout(v, order, 2));
        const Numbers expected =
            order == by_row ? Numbers{19, 22, 43, 50} : Numbers{19, 43, 22, 50};
        generic(P);
        EXPECT_EQ(download(v.type, 4, P.C.values), expected);
        expect_near(reference(P), P.C);
    }
}

TEST_F(SparseProduct, Csc)
{
    const Variant v;
    const host_csr D = csr({{0, 0, 0}, {0, 1, 0}});
    Problem P = problem(v, 1, csr({{1, 2}, {0, 3}}), csr({{4, 0, 1}, {5, 0, 0}}), 2, &D,
                        v.layout(rocsparse_format_csc));
    P.C.offsets = poisoned_indices(memory, typed_int, 4);
    ASSERT_OK(stage(P, nnz_stage));
    poison_entries(memory, &P.C, 4);
    std::swap(P.C.row_indices, P.C.col_indices);
    ASSERT_OK(stage(P, compute_stage));
    EXPECT_EQ(download(typed_int, 4, P.C.offsets), (Integers{1, 3, 4, 5}));
    EXPECT_EQ(download(typed_int, 4, P.C.row_indices), (Integers{1, 2, 2, 1}));
    EXPECT_EQ(download(f64, 4, P.C.values), (Numbers{14, 15, 2, 1}));
}

std::vector<Pairing<rocsparse_datatype>> types_of_matrices()
{
    return {
        {{"no_rows", "stencil"}, {c64}},
        {{"no_columns", "no_entries", "one_column", "blocks"}, {c32}},
        {{"one_entry", "wide_rows", "power_law"}, {f64}},
        {{"one_huge_row", "mostly_empty", "exactly_one_tile", "fullest_tile", "barely_split"},
         {f32}},
    };
}

using SparseProductOn = MultiplyingSparse<InCases<rocsparse_datatype>>;
RUN_CASES(SparseProductOn, cases_on_matrices(types_of_matrices()));

TEST_P(SparseProductOn, MatchesTheReference)
{
    const Variant v = use(variant_of(Api::generic, choice()));
    const host_csr A = matrix(v.type);
    const host_csr B = scattered(v, A.cols, 777, 3, 1);
    const host_csr D = scattered(v, A.rows, B.cols, v.type == f32 ? 0 : 2, 2);
    check_generic(problem(v, -0.5, A, B, 2, &D));
}

} // namespace
