// Patterns as programs bring them: in any order, with duplicates and spare room, or broken.
#include "solve/patterns.hpp"

namespace solving {
namespace {

class SolveUntidyPatterns : public SolvePatterns {
protected:
    void check(const Variant &v, const stored_matrix &stored, const host_csr &H, Shape s,
               Operands operands)
    {
        const auto A = describe(stored, s);
        Solver solver = solver_for(v, H.rows, operands);
        ASSERT_OK(analyse(solver, v, A, s.operation));
        ASSERT_OK(solver.solve(A));
        expect_solved(solver, v, triangle(H, s));
        EXPECT_EQ(solver.positions(), Integers(operands.members, -1));
    }
};

TEST_F(SolveUntidyPatterns, CooListedByColumn)
{
    const Arrays L{{}, {0, 1, 2, 1, 2, 2}, {0, 0, 0, 1, 1, 2}, {4, 1, 2, 5, 3, 9}};
    expect_one_two_three(
        spsv(describe(store({}, rocsparse_format_coo, 3, L), shape(0)), {4, 11, 35}));
}

TEST_F(SolveUntidyPatterns, RowsThatStartWithTheirDiagonal)
{
    const Arrays F{{0, 3, 6, 9}, {}, {0, 1, 2, 1, 0, 2, 2, 0, 1}, {4, 1, 2, 5, 1, 3, 9, 2, 3}};
    const auto A = describe(store({}, rocsparse_format_csr, 3, F), {plain, upper, non_unit});
    expect_one_two_three(spsv(A, {12, 19, 27}));
    const auto unsorted = rocsparse_storage_mode_unsorted;
    must(
        rocsparse_spmat_set_attribute(A, rocsparse_spmat_storage_mode, &unsorted, sizeof unsorted));
    expect_one_two_three(spsv(A, {12, 19, 27}));
}

TEST_F(SolveUntidyPatterns, EntriesInAnyOrder)
{
    for_cases([&](const Variant &v, rocsparse_format format, Shape s, Operands operands) {
        const Listing list = shuffled(listing(v, format));
        check(v, store(v, format, list.rows, arrays_of(list, format)), matrix_of(list), s,
              operands);
    });
}

TEST_F(SolveUntidyPatterns, DuplicatesAddUp)
{
    bool shuffles = false;
    for_cases([&](const Variant &v, rocsparse_format format, Shape s, Operands operands) {
        const Listing whole = listing(v, format);
        if (format == formats[0]) shuffles = !shuffles;
        const Listing list = shuffles ? shuffled(split(whole)) : split(whole);
        operands.members = shuffles ? 1 : 2;
        check(v, store(v, format, list.rows, arrays_of(list, format)), matrix_of(whole), s,
              operands);
    });
}

TEST_F(SolveUntidyPatterns, DuplicatesThatCancelAreAZeroPivot)
{
    Typed t(memory, handle, {}, csr({{1, 0}, {1, 1}}));
    t.A = store({}, rocsparse_format_csr, 2, {{0, 1, 3}, {}, {0, 1, 1}, {1, 2, -2}});
    ASSERT_OK(t.analyse());
    EXPECT_FALSE(is_finite(t.solved({1, 1})[1]));
    EXPECT_EQ(t.pivot(), 1);
}

TEST_F(SolveUntidyPatterns, TheOffsetsDecide)
{
    for_cases([&](const Variant &v, rocsparse_format format, Shape s, Operands operands) {
        const Listing list = listing(v, format);
        Arrays arrays = arrays_of(list, format);
        if (arrays.offsets.empty()) return;
        indices_of(arrays).insert(indices_of(arrays).end(), {0, -7, 1000000});
        arrays.values.resize(arrays.values.size() + 3 * list.dim * list.dim, not_a_number);
        check(v, store(v, format, list.rows, arrays), matrix_of(list), s, operands);
    });
}

// A GPU checks the slices in the middle of 32-bit arrays in another way than those at their ends.
TEST_F(SolveUntidyPatterns, OneFlawInTheMiddleOfLongArraysIsSeen)
{
    constexpr int64_t rows = 1100;
    Arrays sound{{0, 1}, {}, {0}, {4}};
    for (int64_t row = 1; row < rows; ++row) {
        sound.col_indices.insert(sound.col_indices.end(), {row - 1, row});
        sound.values.insert(sound.values.end(), {1, 3});
        sound.offsets.push_back(2 * row + 1);
    }
    for (const int64_t row : {512, 700, 1023}) {
        SCOPED_TRACE(row);
        Variant v{};
        v.base = row == 700 ? base_one : base_zero;
        Arrays unsorted = sound;
        std::swap(unsorted.col_indices[2 * row - 1], unsorted.col_indices[2 * row]);
        std::swap(unsorted.values[2 * row - 1], unsorted.values[2 * row]);
        const auto A = describe(store(v, rocsparse_format_csr, rows, unsorted), shape(0));
        EXPECT_EQ(spsv(A, Numbers(rows, 4)), Numbers(rows, 1));

        std::vector<Arrays> broken(5, sound);
        broken[0].col_indices[2 * row] = rows;
        broken[1].col_indices[2 * row - 1] = -1;
        broken[2].offsets[row] = -1;
        broken[3].offsets[row] = INT32_MAX - 1;
        broken[4].offsets[row] = sound.offsets[row + 1] + 1;
        for (const Arrays &arrays : broken) {
            const auto B = describe(store(v, rocsparse_format_csr, rows, arrays), shape(0));
            Solver solver = solver_for(v, rows, some_operands().front());
            EXPECT_STATUS(invalid_value, analyse(solver, v, B, plain));
        }
    }
}

TEST_F(SolveUntidyPatterns, TheAnalysisRefusesBrokenOnes)
{
    for_cases([&](const Variant &v, rocsparse_format format, Shape s, Operands operands) {
        const Listing list = listing(v, format);
        const Arrays sound = arrays_of(list, format);
        Solver solver = solver_for(v, list.rows * list.dim, operands);
        for (const auto &spoil : faults(!sound.offsets.empty())) {
            Arrays arrays = sound;
            spoil(arrays, list.rows);
            const auto A = describe(store(v, format, list.rows, arrays), s);
            EXPECT_STATUS(invalid_value, analyse(solver, v, A, s.operation));
        }
    });
}

TEST_F(SolveUntidyPatterns, TheWrongBaseIsRefusedByRow)
{
    Typed t(memory, handle, {f64, base_one}, csr({{1, 0}, {1, 1}}));
    must(rocsparse_set_mat_index_base(t.descr, base_zero));
    EXPECT_STATUS(invalid_value, t.analyse());
    EXPECT_NE(std::string(rocsparse_ext_last_error()).find("row 0"), std::string::npos);
}

} // namespace
} // namespace solving
