// The results of the typed triangular solves.
#include "solve/solving.hpp"
#include "support/repeats.hpp"

#include <algorithm>
#include <vector>

namespace solving {
namespace {

using solving::name_of;

// How a solve for many gets its operands. CSR has a `dim` of 0, and always solves in place.
struct Many {
    int count;
    rocsparse_operation trans_B = plain;
    int dim = 0;
    rocsparse_direction order = by_rows;
    bool is_in_place = true;
};

std::string name_of_blocks(int dim, rocsparse_direction order)
{
    return dim ? joined({"bsr", std::to_string(dim), name_of(order)}) : "csr";
}

std::string name_of(const Many &many)
{
    return joined({name_of_blocks(many.dim, many.order), counted(many.count, "sides"),
                   name_of(many.trans_B), many.is_in_place ? "in_place" : "apart"});
}

template <class Base>
class TypedSolving : public Solving<Base> {
protected:
    using Base::handle;
    using Base::memory;
    using Solving<Base>::alpha;

    void check_one(const Variant &v, const host_csr &H, Shape s, int dim, rocsparse_direction order)
    {
        SCOPED_TRACE(joined({name_of(s), name_of_blocks(dim, order)}));
        const Typed t(memory, handle, v, H, dim, order);
        t.choose(s.fill, s.diagonal);
        const number *b = random_values(memory, v.type, H.rows, 3);
        void *x = upload_values(memory, v.type, H.rows, b);
        void *y = poisoned_values(memory, v.type, H.rows);
        ASSERT_OK(t.analyse(s.operation));
        ASSERT_OK(t.solve(s.operation, this->scalar(v, alpha), x, y, t.buffer()));
        EXPECT_EQ(t.pivot(), -1);
        this->expect_solution(v, this->triangle(H, s), b,
                              download_values(memory, v.type, H.rows, y));
        ASSERT_OK(t.solve(s.operation, this->scalar(v, alpha), x, x, t.buffer()));
        EXPECT_EQ(this->download(v.type, H.rows, x), this->download(v.type, H.rows, y));
    }

    void check_many(const Variant &v, const host_csr &H, Shape s, const Many &many)
    {
        SCOPED_TRACE(joined({name_of(s), name_of(many)}));
        const int count = many.count;
        const int dim = many.dim;
        const rocsparse_operation trans_B = many.trans_B;
        const Typed t(memory, handle, v, H, dim, many.order);
        const stored_matrix &A = t.A;
        const rocsparse_mat_descr descr = t.descr;
        t.choose(s.fill, s.diagonal);
        const Sides B{H.rows, count, trans_B != plain};
        const number *b = random_values(memory, v.type, B.size(), 3);
        void *sides = upload_values(memory, v.type, B.size(), b);
        void *result = many.is_in_place ? sides : upload_values(memory, v.type, B.size(), b);
        const void *scale = this->scalar(v, alpha);
        size_t size = 0;
#define SIZES s.operation, trans_B, A.rows, count, A.nnz
        ASSERT_OK(
            dim ? TYPED(v.type, bsrsm_buffer_size, BSR_START, SIZES, BSR_MATRIX, t.info, &size)
                : TYPED(v.type, csrsm_buffer_size, handle, SIZES, scale, CSR_MATRIX, sides, B.ld,
                        t.info, automatic, &size));
        void *work = poisoned_buffer(memory, size);
        ASSERT_OK(dim ? TYPED(v.type, bsrsm_analysis, BSR_START, SIZES, BSR_MATRIX, t.info, force,
                              automatic, work)
                      : TYPED(v.type, csrsm_analysis, handle, SIZES, scale, CSR_MATRIX, sides, B.ld,
                              t.info, force, automatic, work));
        ASSERT_OK(rocsparse_ext_get_peak_scratch(handle, &size));
        ASSERT_OK(dim ? TYPED(v.type, bsrsm_solve, BSR_START, SIZES, scale, BSR_MATRIX, t.info,
                              sides, B.ld, result, B.ld, automatic, work)
                      : TYPED(v.type, csrsm_solve, handle, SIZES, scale, CSR_MATRIX, sides, B.ld,
                              t.info, automatic, work));
        ASSERT_OK(rocsparse_ext_get_peak_scratch(handle, &size));
        EXPECT_EQ(size, 0) << "the buffer suffices";
        EXPECT_EQ(t.pivot(dim ? rocsparse_bsrsm_zero_pivot : rocsparse_csrsm_zero_pivot), -1);
        this->expect_solutions(v, this->triangle(H, s), B, b, trans_B == conjugated, B, b, result);
    }
};

using Solve = TypedSolving<Library>;

TEST_F(Solve, TheReferenceMatchesAHandWorkedCase)
{
    const host_csr A = csr({{2, {0, 1}}, {3, 4}});
    const auto solved = [&](Shape s, const Numbers &b) {
        const host_triangle T = triangle(A, s);
        const number *x = reference_solve(memory, &T, 2, b.data()).values;
        EXPECT_SAME(residual_difference(memory, f64, &T, 2, b.data(), x));
        EXPECT_NE(residual_difference(memory, f64, &T, 2.001, b.data(), x), nullptr);
        return Numbers(x, x + 2);
    };
    EXPECT_EQ(solved({plain, lower, non_unit}, {1, 3.5}), (Numbers{1, 1}));
    EXPECT_EQ(solved({transposed, lower, unit}, {4, 1}), (Numbers{2, 2}));
    EXPECT_EQ(solved({conjugated, upper, non_unit}, {4, 2}), (Numbers{4, {1, 1}}));
}

struct OneSide {
    rocsparse_datatype type;
    Shape shape;
    int dim;
    rocsparse_direction order;
};

std::string name_of(const OneSide &choice)
{
    return joined(
        {name_of(choice.type), name_of(choice.shape), name_of_blocks(choice.dim, choice.order)});
}

// Each type meets each shape, in CSR and in BSR, whose sizes and orders take turns.
std::vector<OneSide> solves_for_one_side()
{
    std::vector<OneSide> choices;
    int turn = 0;
    for (const auto type : types) {
        for (int i = 0; i < 12; ++i, ++turn) {
            const Shape s = shape(i);
            choices.push_back({type, s, 0, by_rows});
            if (s.operation == conjugated) continue; // which bsrsv refuses
            choices.push_back({type, s, 1 + turn % 5, turn % 2 ? by_rows : by_columns});
        }
    }
    return choices;
}

using SolveOneSide = TypedSolving<InCases<OneSide>>;
RUN_CASES(SolveOneSide, cases_of(solves_for_one_side()));

TEST_P(SolveOneSide, EveryShapeInCsrAndBsr)
{
    const auto [type, s, dim, order] = choice();
    const Variant v = use(variant_of(Api::typed, type));
    check_one(v, small(v, dim), s, dim, order);
}

struct ManySides {
    rocsparse_datatype type;
    Shape shape;
    Many many;
};

std::string name_of(const ManySides &choice)
{
    return joined({name_of(choice.type), name_of(choice.shape), name_of(choice.many)});
}

// Each type meets each shape: in BSR for single precision, and in CSR for double. The rest take
// turns.
std::vector<ManySides> solves_for_many_sides()
{
    const int counts[] = {1, 2, 7, 16, 35};
    std::vector<ManySides> choices;
    int turn = 0;
    for (const auto type : types) {
        for (int i = 0; i < 12; ++i, ++turn) {
            Many many{counts[turn % 5], operations[turn / 2 % 3]};
            if (type == f32 || type == c32) {
                many.dim = 1 + turn % 4;
                many.order = many.count % 2 ? by_rows : by_columns;
                many.is_in_place = many.dim % 2 == 0;
            }
            choices.push_back({type, shape(i), many});
        }
    }
    return choices;
}

using SolveManySides = TypedSolving<InCases<ManySides>>;
RUN_CASES(SolveManySides, cases_of(solves_for_many_sides()));

TEST_P(SolveManySides, EveryShapeInCsrAndBsr)
{
    const auto [type, s, many] = choice();
    const Variant v = use(variant_of(Api::typed, type));
    check_many(v, small(v, many.dim), s, many);
}

TEST_F(Solve, BlocksLargerThanAWave)
{
    const Variant v;
    const host_csr A = well_conditioned(memory, f64, random_matrix(memory, 140, 140, 9, 2), 140);
    const host_csr H = reference_filled_blocks(memory, &A, 70);
    check_one(v, H, {plain, lower, non_unit}, 70, by_columns);
    check_many(v, H, {plain, upper, non_unit}, {3, plain, 70, by_rows});
}

TEST_F(Solve, RowsOfEveryLengthForEveryWidthOfSides)
{
    const host_csr H = well_conditioned(memory, f64, random_matrix(memory, 150, 150, 150, 2), 150);
    check_many({}, H, {plain, upper, non_unit}, {3});
    check_many({}, H, {conjugated, lower, unit}, {8});
    check_many({}, H, {transposed, lower, non_unit}, {13});
    check_many({}, H, {plain, upper, unit}, {33});
}

struct System {
    rocsparse_datatype type;
    Shape shape;
    int sides;
};

std::string name_of(const System &choice)
{
    return joined({name_of(choice.type), name_of(choice.shape),
                   choice.sides == 1 ? "one_side" : counted(choice.sides, "sides")});
}

std::vector<Pairing<System>> systems_of_matrices()
{
    return {
        {{"no_rows", "stencil"},
         {{f32, {conjugated, lower, non_unit}, 1},
          {f64, {plain, upper, unit}, 1},
          {f64, {plain, lower, non_unit}, 6},
          {c32, {transposed, upper, non_unit}, 1},
          {c64, {conjugated, upper, unit}, 1}}},
        {{"no_columns", "no_entries", "one_column"},
         {{f32, {conjugated, upper, non_unit}, 1},
          {f64, {plain, lower, non_unit}, 1},
          {f64, {plain, upper, non_unit}, 6},
          {c32, {transposed, lower, unit}, 1},
          {c64, {conjugated, lower, non_unit}, 1}}},
        {{"one_entry", "wide_rows", "power_law"},
         {{f32, {transposed, upper, non_unit}, 1},
          {f64, {conjugated, upper, unit}, 1},
          {f64, {conjugated, lower, non_unit}, 6},
          {c32, {plain, lower, unit}, 1},
          {c64, {transposed, lower, non_unit}, 1}}},
        {{"one_huge_row", "mostly_empty", "fullest_tile", "barely_split"},
         {{f32, {transposed, lower, unit}, 1},
          {f64, {conjugated, lower, non_unit}, 1},
          {f64, {conjugated, upper, non_unit}, 6},
          {c32, {plain, upper, unit}, 1},
          {c64, {transposed, upper, non_unit}, 1}}},
        {{"exactly_one_tile"},
         {{f32, {conjugated, upper, unit}, 1},
          {f64, {plain, lower, unit}, 1},
          {f64, {plain, upper, unit}, 6},
          {c32, {transposed, lower, non_unit}, 1},
          {c64, {conjugated, lower, unit}, 1}}},
        {{"blocks"},
         {{f32, {transposed, lower, non_unit}, 1},
          {f64, {conjugated, lower, unit}, 1},
          {f64, {conjugated, upper, unit}, 6},
          {c32, {plain, upper, non_unit}, 1},
          {c64, {transposed, upper, unit}, 1}}},
    };
}

using SolveOn = TypedSolving<InCases<System>>;
RUN_CASES(SolveOn, cases_on_matrices(systems_of_matrices()));

TEST_P(SolveOn, OneSideAndMany)
{
    const auto [type, s, sides] = choice();
    const Variant v = use(variant_of(Api::typed, type));
    const host_csr H = well_conditioned(memory, type, matrix(type), type == f32 ? 400 : 100);
    if (sides == 1) {
        check_one(v, H, s, 0, by_rows);
    } else {
        check_many(v, H, s, {sides});
    }
}

TEST_F(Solve, WideLevelsAndLongRowsRepeatBitForBit)
{
    const int64_t rows = std::min<int64_t>(long_chain() * 4, 60000);
    Integers lengths(rows, 3);
    lengths[rows / 2] = lengths[rows - 9] = rows / 2;
    const host_csr pattern = matrix_with_row_lengths(memory, rows, rows, lengths.data(), 4);
    const host_csr H = well_conditioned(memory, f32, pattern, rows);
    check_one({f32}, H, {plain, lower, non_unit}, 0, by_rows);
    check_one({f32}, H, {transposed, lower, non_unit}, 0, by_rows);

    const Typed t(memory, handle, {f32}, H);
    const stored_matrix &A = t.A;
    const rocsparse_mat_descr descr = t.descr;
    const number *b = random_values(memory, f32, 2 * rows, 3);
    for (const int count : {1, 2}) {
        expect_same_bits([&] {
            void *X = upload_values(memory, f32, count * rows, b);
#define SYSTEM \
    handle, plain, plain, rows, count, A.nnz, scalar({f32}, 1), CSR_MATRIX, X, rows, t.info
            size_t size = 0;
            EXPECT_OK(call_with(rocsparse_scsrsm_buffer_size, SYSTEM, automatic, &size));
            void *work = poisoned_buffer(memory, size);
            EXPECT_OK(call_with(rocsparse_scsrsm_analysis, SYSTEM, reuse, automatic, work));
            EXPECT_OK(call_with(rocsparse_scsrsm_solve, SYSTEM, automatic, work));
            return download(f32, count * rows, X);
        });
    }
}

} // namespace
} // namespace solving
