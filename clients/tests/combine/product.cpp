// Sparse times sparse.
#include "combine/combining.hpp"
#include "support/repeats.hpp"

#include <algorithm>

namespace {

constexpr auto size_stage = rocsparse_spgemm_stage_buffer_size;
constexpr auto nnz_stage = rocsparse_spgemm_stage_nnz;
constexpr auto compute_stage = rocsparse_spgemm_stage_compute;
constexpr auto symbolic_stage = rocsparse_spgemm_stage_symbolic;
constexpr auto numeric_stage = rocsparse_spgemm_stage_numeric;

template <class Base>
class Multiplying : public Combining<Base> {
protected:
    using Combining<Base>::descr;
    using Combining<Base>::entries;
    using Combining<Base>::handle;
    using Combining<Base>::memory;

    struct Problem {
        Variant v;
        Optional alpha, beta;
        stored_matrix A, B, D, C;
    };

    // B and C get the other base.
    Problem problem(const Variant &v, Optional alpha, const host_csr &A, const host_csr &B,
                    Optional beta = {}, const host_csr *D = nullptr,
                    std::optional<matrix_layout> blocks = {})
    {
        const matrix_layout layout = blocks.value_or(v.layout());
        Problem P{v,  alpha, beta, this->store(A, layout), this->store(B, in_other_base(layout)),
                  {}, {}};
        P.C = poisoned_csr(memory, P.A.rows, P.B.cols, in_other_base(layout));
        P.D.layout = layout;
        if (D) P.D = this->store(*D, layout);
        return P;
    }

    rounded_matrix reference(const Problem &P)
    {
        const host_csr A = entries(P.A);
        const host_csr B = entries(P.B);
        const bool has_D = P.beta && P.D.nnz > 0;
        const host_csr D = has_D ? entries(P.D) : new_csr(memory, P.C.rows, P.C.cols, 0);
        const bool has_blocks = P.A.layout.format == rocsparse_format_bsr;
        return reference_sparse_product(
            memory, P.alpha.value_or(0), P.alpha ? &A : nullptr, &B, P.beta.value_or(0), &D,
            has_blocks ? P.A.layout.block_rows : 1, P.A.layout.block_order);
    }

    rocsparse_status stage(const Problem &P, rocsparse_spmat_descr D, rocsparse_spmat_descr C,
                           rocsparse_spgemm_stage which)
    {
        const auto run = [&](rocsparse_spgemm_stage step, size_t *size, void *buffer) {
            return rocsparse_spgemm(handle, plain, plain, this->pointer_to(P.v, P.alpha),
                                    new_spmat_descr(memory, &P.A), new_spmat_descr(memory, &P.B),
                                    this->pointer_to(P.v, P.beta), D, C, P.v.type,
                                    rocsparse_spgemm_alg_default, step, size, buffer);
        };
        size_t size = 0;
        const rocsparse_status status = run(size_stage, &size, nullptr);
        if (status != rocsparse_status_success) return status;
        return run(which, nullptr, poisoned_buffer(memory, size));
    }

    rocsparse_status stage(const Problem &P, rocsparse_spgemm_stage which)
    {
        return stage(P, new_spmat_descr(memory, &P.D), new_spmat_descr(memory, &P.C), which);
    }

    static int64_t count_of(rocsparse_spmat_descr C)
    {
        int64_t rows = 0;
        int64_t cols = 0;
        int64_t nnz = 0;
        EXPECT_OK(rocsparse_spmat_get_size(C, &rows, &cols, &nnz));
        return nnz;
    }

    // Every stage has new descriptors and a new buffer.
    void generic(Problem &P)
    {
        rocsparse_spmat_descr C = new_spmat_descr(memory, &P.C);
        ASSERT_OK(stage(P, new_spmat_descr(memory, &P.D), C, nnz_stage));
        poison_entries(memory, &P.C, count_of(C));
        EXPECT_OK(stage(P, compute_stage));
    }

    void check_generic(Problem P)
    {
        generic(P);
        this->expect_near(reference(P), P.C);
    }

    // The product stage gets a fresh info and buffer.
    void typed(Problem &P, bool is_split)
    {
        const void *alpha = this->pointer_to(P.v, P.alpha);
        const void *beta = this->pointer_to(P.v, P.beta);
        const bool has_blocks = P.A.layout.format == rocsparse_format_bsr;
        rocsparse_mat_info info = new_mat_info(memory);
        rocsparse_int *total = this->poisoned_count(P.v);
        size_t size = 0;
#define CSR handle, plain, plain, P.C.rows, P.C.cols, P.A.cols
#define BSR                                                                     \
    handle, P.A.layout.block_order, plain, plain, P.C.rows, P.C.cols, P.A.cols, \
        P.A.layout.block_rows
#define QUERIED alpha, PATTERN(P.A), PATTERN(P.B), beta, PATTERN(P.D), info, &size
#define PATTERNS PATTERN(P.A), PATTERN(P.B), PATTERN(P.D)
#define COUNTED PATTERNS, descr(P.C), P.C.offsets, total, info, poisoned_buffer(memory, size)
#define TERMS alpha, MATRIX(P.A), MATRIX(P.B), beta, MATRIX(P.D)
#define FRESH new_mat_info(memory), poisoned_buffer(memory, size)
        ASSERT_OK(has_blocks ? TYPED(P.v.type, bsrgemm_buffer_size, BSR, QUERIED)
                             : TYPED(P.v.type, csrgemm_buffer_size, CSR, QUERIED));
        ASSERT_OK(has_blocks ? call_with(rocsparse_bsrgemm_nnzb, BSR, COUNTED)
                             : call_with(rocsparse_csrgemm_nnz, CSR, COUNTED));
        poison_entries(memory, &P.C, this->count_at(total));
        if (is_split) {
            EXPECT_OK(call_with(rocsparse_csrgemm_symbolic, CSR, PATTERNS, PATTERN(P.C), info,
                                poisoned_buffer(memory, size)));
            EXPECT_OK(TYPED(P.v.type, csrgemm_numeric, CSR, TERMS, MATRIX(P.C), FRESH));
        } else {
            EXPECT_OK(has_blocks
                          ? TYPED(P.v.type, bsrgemm, BSR, TERMS, descr(P.C), ENTRIES(P.C), FRESH)
                          : TYPED(P.v.type, csrgemm, CSR, TERMS, descr(P.C), ENTRIES(P.C), FRESH));
        }
    }

    // Reverses each row.
    host_csr unsorted(host_csr A)
    {
        for (int64_t row = 0; row < A.rows; ++row) {
            std::reverse(A.columns + A.offsets[row], A.columns + A.offsets[row + 1]);
        }
        return A;
    }
};

using SparseProduct = Multiplying<Library>;
using SparseProductOn = Multiplying<OnMatrices>;
RUN_ON_MATRICES(SparseProductOn);

TEST_F(SparseProduct, BadArguments)
{
    const auto missing = rocsparse_status_not_implemented;
    const void *none = nullptr;
    void *offsets = upload(i32, {0, 1});
    BadArguments(rocsparse_dcsrgemm_buffer_size)
        .optional({6, 15})
        .refuses(1, transposed, missing)
        .wants_general()
        .sweep();
    BadArguments(rocsparse_csrgemm_nnz)
        .refuses(2, conjugated, missing)
        .refuses(21, new_mat_info(memory), rocsparse_status_invalid_pointer)
        .wants_general()
        .sweep();
    BadArguments(rocsparse_dcsrgemm).with(25, offsets).optional({6, 17}).wants_general().sweep();
    BadArguments(rocsparse_csrgemm_symbolic).wants_general().sweep();
    BadArguments(rocsparse_zcsrgemm_numeric).optional({6, 17}).wants_general().sweep();
    BadArguments(rocsparse_sbsrgemm_buffer_size)
        .optional({8, 17})
        .refuses(7, 0, rocsparse_status_invalid_size)
        .sweep();
    BadArguments(rocsparse_bsrgemm_nnzb).wants_general().sweep();
    BadArguments(rocsparse_cbsrgemm).with(27, offsets).optional({8, 19}).wants_general().sweep();
    BadArguments(rocsparse_spgemm)
        .with(11, size_stage)
        .optional({3, 6, 13})
        .refuses(2, transposed, missing)
        .sweep();
    BadArguments(rocsparse_dcsrgemm_buffer_size)
        .with(15, none)
        .refuses(6, none, rocsparse_status_invalid_pointer);
}

TEST_F(SparseProduct, GenericOperandsMustAgree)
{
    const host_csr A = csr({{1, 2}});
    const host_csr B = csr({{1}, {2}});
    EXPECT_STATUS(invalid_size, stage(problem({}, 1, A, A), nnz_stage));
    EXPECT_STATUS(invalid_size, stage(problem({}, 1, A, B, 1, &A), nnz_stage));
    EXPECT_STATUS(invalid_pointer, stage(problem({}, {}, A, B), nnz_stage));
    Problem P = problem({}, 1, A, B);
    ASSERT_OK(stage(P, nnz_stage));
    EXPECT_STATUS(invalid_pointer, stage(P, compute_stage));
    P.B.layout.index_type = P.B.layout.offset_type = i64;
    EXPECT_STATUS(type_mismatch, stage(P, nnz_stage));
    P.B.layout.value_type = f32;
    EXPECT_STATUS(not_implemented, stage(P, nnz_stage));
}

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

TEST_F(SparseProduct, AnAbsentTermNeedsNoDescriptors)
{
    const host_csr H = csr({{2}});
    const stored_matrix A = store(H, csr_layout(f64, base_zero));
    const double one = 1;
    const auto check = [&](const double *alpha, const double *beta, auto... terms) {
        rocsparse_mat_info info = new_mat_info(memory);
        stored_matrix C = poisoned_csr(memory, 1, 1, A.layout);
        size_t size = 0;
        rocsparse_int total = 0;
        const auto query = [&](auto d1, auto n1, auto o1, auto c1, auto d2, auto n2, auto o2,
                               auto c2, auto... D) {
            return call_with(rocsparse_dcsrgemm_buffer_size, handle, plain, plain, 1, 1, 1, alpha,
                             d1, n1, o1, c1, d2, n2, o2, c2, beta, D..., info, &size);
        };
        ASSERT_OK(query(terms...));
        EXPECT_OK(call_with(rocsparse_csrgemm_nnz, handle, plain, plain, 1, 1, 1, terms...,
                            descr(C), C.offsets, &total, info, poisoned_buffer(memory, size)));
        EXPECT_EQ(total, 1);
    };
#define NOTHING nullptr, 0, nullptr, nullptr
    check(&one, nullptr, PATTERN(A), PATTERN(A), NOTHING);
    check(&one, &one, PATTERN(A), PATTERN(A), NOTHING);
    check(nullptr, &one, NOTHING, NOTHING, PATTERN(A));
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
    const Integers lengths = {0,   1,   32,   33,   48,   49,   128,  129, 512,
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

TEST_F(SparseProduct, ColumnsPast32Bits)
{
    const Variant v{f64, base_one, rocsparse_pointer_mode_host, i64, i64};
    const int64_t spread = int64_t{1} << 33;
    const host_csr A = csr({{1, 0, 0}, {1, 2, 0}, {1, 2, 3}});
    const host_csr B = with_lengths(v, 3000, {20, 600, 2500}, 1);
    const rounded_matrix expected = reference(problem(v, 1, A, B));
    for (const host_csr &M : {B, expected.matrix}) {
        // Two clusters, far apart.
        std::for_each(M.columns, M.columns + M.nnz,
                      [&](int64_t &column) { column += column / 1500 * spread; });
    }
    host_csr wide = B;
    rounded_matrix wide_expected = expected;
    wide.cols = wide_expected.matrix.cols = 2 * spread;
    Problem P = problem(v, 1, A, wide);
    generic(P);
    expect_near(wide_expected, P.C);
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

TEST_F(SparseProduct, TheNumericStageRepeatsWithNewValues)
{
    for_variants(some_variants(Api::generic), [&](const Variant &v) {
        const host_csr A = with_lengths(v, 40, {3, 0, 40, 12}, 1);
        Problem P = problem(v, 1, A, scattered(v, 40, 2000, 25, 2));
        generic(P);
        poison_entries(memory, &P.C, P.C.nnz);
        ASSERT_OK(stage(P, symbolic_stage));
        for (const uint64_t seed : {5, 6}) {
            overwrite_values(v.type, A.nnz, random_values(memory, v.type, A.nnz, seed), P.A.values);
            ASSERT_OK(stage(P, numeric_stage));
            expect_near(reference(P), P.C);
        }
    });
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
    blocks.B.col_indices = upload(i32, Integers(blocks.B.nnz, 1));
    check(blocks);
}

TEST_F(SparseProduct, CMayBeD)
{
    for_variants(some_variants(Api::generic), [&](const Variant &v) {
        const host_csr A = with_lengths(v, 30, {1, 0, 4, 30}, 1);
        const host_csr B = scattered(v, 30, 900, 30, 2);
        const host_csr D = with_lengths(v, 900, {0, 3, 2, 9}, 3);
        for (const auto &layout : {v.layout(), block_layout(v, by_column, 2)}) {
            Problem P = problem(v, 2, A, B, 1, &D, layout);
            generic(P);
            P.D = P.C;
            P.beta = -3;
            const rounded_matrix expected = reference(P);
            rocsparse_spmat_descr C = new_spmat_descr(memory, &P.C);
            ASSERT_OK(stage(P, C, C, nnz_stage));
            ASSERT_OK(stage(P, C, C, compute_stage));
            expect_near(expected, P.C);
        }
    });
}

TEST_F(SparseProduct, ACThatIsDMayStartUnwritten)
{
    for_variants(some_variants(Api::generic), [&](const Variant &v) {
        for (const Optional &beta : {Optional{}, Optional{0}}) {
            Problem P = problem(v, 2, with_lengths(v, 30, {1, 0, 30}, 1),
                                scattered(v, 30, 900, 30, 2), beta);
            rocsparse_spmat_descr C = new_spmat_descr(memory, &P.C);
            ASSERT_OK(stage(P, C, C, nnz_stage));
            poison_entries(memory, &P.C, count_of(C));
            ASSERT_OK(rocsparse_csr_set_pointers(C, P.C.offsets, P.C.col_indices, P.C.values));
            ASSERT_OK(stage(P, C, C, compute_stage));
            expect_near(reference(P), P.C);
        }
    });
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
    P.C.offsets = poisoned_indices(memory, i32, 4);
    ASSERT_OK(stage(P, nnz_stage));
    poison_entries(memory, &P.C, 4);
    std::swap(P.C.row_indices, P.C.col_indices);
    ASSERT_OK(stage(P, compute_stage));
    EXPECT_EQ(download(i32, 4, P.C.offsets), (Integers{1, 3, 4, 5}));
    EXPECT_EQ(download(i32, 4, P.C.row_indices), (Integers{1, 2, 2, 1}));
    EXPECT_EQ(download(f64, 4, P.C.values), (Numbers{14, 15, 2, 1}));
}

TEST_F(SparseProduct, ScratchIsSmallerThanTheMatrices)
{
    const host_csr A = scattered({}, 80, 80, 80, 1);
    Problem P = problem({}, 1, A, A);
    size_t size = 0;
    size_t pool = 0;
    const double one = 1;
    rocsparse_spmat_descr full = new_spmat_descr(memory, &P.A);
    ASSERT_OK(rocsparse_spgemm(handle, plain, plain, &one, full, full, nullptr, full, full, f64,
                               rocsparse_spgemm_alg_default, size_stage, &size, nullptr));
    check_generic(P);
    ASSERT_OK(rocsparse_ext_get_peak_scratch(handle, &pool));
    EXPECT_LT(size + pool, stored_bytes(&P.A) / 10);
}

// Over two billion terms: too many for fibers, so it runs only where ROCSPARSE_TEST_LARGE is set.
TEST_F(SparseProduct, ACountPast32BitsNeedsWideOffsets)
{
    if (!std::getenv("ROCSPARSE_TEST_LARGE")) GTEST_SKIP() << "set ROCSPARSE_TEST_LARGE to run it";
    const Variant v{f32};
    Problem P = problem(v, 1, scattered(v, 46341, 1, 1, 1), scattered(v, 1, 46341, 46341, 2));
    EXPECT_STATUS(invalid_size, stage(P, nnz_stage));
    EXPECT_NE(std::string(rocsparse_ext_last_error()).find("2147488281 entries"),
              std::string::npos);
    P.C.layout.offset_type = i64;
    P.C = poisoned_csr(memory, P.C.rows, P.C.cols, P.C.layout);
    rocsparse_spmat_descr C = new_spmat_descr(memory, &P.C);
    ASSERT_OK(stage(P, new_spmat_descr(memory, &P.D), C, nnz_stage));
    EXPECT_EQ(count_of(C), 2147488281);
}

TEST_F(SparseProduct, MillionsOfRows)
{
    if (!std::getenv("ROCSPARSE_TEST_LARGE")) GTEST_SKIP() << "set ROCSPARSE_TEST_LARGE to run it";
    const int64_t distances[] = {-1, 0, 1};
    const host_csr A = banded_matrix(memory, 4194305, 4194305, 3, distances);
    check_generic(problem({}, 1, A, A));
}

TEST_F(SparseProduct, AFullSquareNeedsLittleScratch)
{
    if (!std::getenv("ROCSPARSE_TEST_LARGE")) GTEST_SKIP() << "set ROCSPARSE_TEST_LARGE to run it";
    const host_csr A = scattered({}, 2000, 2000, 2000, 1);
    std::fill_n(A.values, A.nnz, 1);
    Problem P = problem({}, 1, A, A);
    generic(P);
    EXPECT_TRUE(download(f64, P.C.nnz, P.C.values) == Numbers(A.nnz, 2000));
    size_t pool = 0;
    ASSERT_OK(rocsparse_ext_get_peak_scratch(handle, &pool));
    EXPECT_LT(pool, stored_bytes(&P.A) / 100);
}

// As hipSPARSE ends a product: into fresh values, which may hold anything.
TEST_F(SparseProduct, AxpbyScalesTheResultIntoUnwrittenValues)
{
    const host_csr A = csr({{1, 2}, {0, 3}});
    Problem P = problem({}, 1, A, A);
    generic(P);
    void *places = poisoned_indices(memory, i32, 3);
    void *scaled = poisoned_values(memory, f64, 3);
    ASSERT_OK(rocsparse_set_identity_permutation(handle, 3, places, i32));
    rocsparse_spvec_descr x = nullptr;
    ASSERT_OK(rocsparse_create_spvec_descr(&x, 3, 3, places, P.C.values, i32, base_zero, f64));
    EXPECT_OK(rocsparse_axpby(handle, scalar({}, 2), x, scalar({}, 0),
                              new_dnvec_descr(memory, f64, 3, scaled)));
    EXPECT_OK(rocsparse_destroy_spvec_descr(x));
    EXPECT_EQ(download(f64, 3, scaled), (Numbers{2, 16, 18}));
}

TEST_P(SparseProductOn, MatchesTheReference)
{
    // The matrices take turns with the variants.
    const std::vector<Variant> variants = some_variants(Api::generic);
    for_variants({variants[GetParam().size() % variants.size()]}, [&](const Variant &v) {
        const host_csr A = matrix(v.type);
        const host_csr B = scattered(v, A.cols, 777, 3, 1);
        const host_csr D = scattered(v, A.rows, B.cols, v.type == f32 ? 0 : 2, 2);
        check_generic(problem(v, -0.5, A, B, 2, &D));
    });
}

} // namespace
