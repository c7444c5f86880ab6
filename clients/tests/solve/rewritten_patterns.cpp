// Patterns that change after their analysis.
#include "solve/patterns.hpp"

namespace solving {
namespace {

class SolveRewrittenPatterns : public SolvePatterns {
protected:
    void overwrite(const Variant &v, const stored_matrix &A, const Arrays &arrays)
    {
        const stored_matrix from = store(v, A.layout.format, A.rows, arrays);
        const auto copy = [](void *to, const void *source, size_t bytes) {
            if (bytes > 0) must_hip(hipMemcpy(to, source, bytes, hipMemcpyDeviceToDevice));
        };
        const auto size = [](rocsparse_indextype type) { return type == i64 ? 8 : 4; };
        copy(A.offsets, from.offsets, arrays.offsets.size() * size(A.layout.offset_type));
        copy(A.row_indices, from.row_indices, arrays.row_indices.size() * size(v.index_type));
        copy(A.col_indices, from.col_indices, arrays.col_indices.size() * size(v.index_type));
        copy(A.values, from.values, arrays.values.size() * value_size(v.type));
        must_hip(hipDeviceSynchronize());
    }

    // With as many sweeps as make Jacobi's method exact.
    rocsparse_status iterate(const Variant &v, rocsparse_spmat_descr A, Shape s, void *values,
                             rocsparse_int unknowns, rocsparse_spitsv_stage stage)
    {
        const auto x = new_dnvec_descr(memory, v.type, unknowns, values);
        return rocsparse_spitsv(handle, &unknowns, nullptr, nullptr, s.operation, scalar(v, alpha),
                                A, x, x, v.type, rocsparse_spitsv_alg_default, stage, nullptr,
                                nullptr);
    }
};

// A captured solve has the device's own verdict alone, on a CPU too.
TEST_F(SolveRewrittenPatterns, ARewrittenPatternIsSolvedAsItIsNow)
{
    for (const bool is_captured : {false, true}) {
        int turn = is_captured;
        for_cases([&](const Variant &v, rocsparse_format format, Shape s, Operands operands) {
            const Listing first = turn % 3 ? listing(v, format) : split(listing(v, format));
            const Listing second = turn % 2 ? shuffled(renumbered(first)) : renumbered(first);
            const bool is_diagonal = ++turn % 5 == 0;
            operands.members = turn % 4 ? 1 : 2;
            const host_csr H = matrix_of(second);
            const stored_matrix stored = store(v, format, first.rows, arrays_of(first, format));
            const auto A = describe(stored, s);
            Solver solver = solver_for(v, H.rows, operands);
            if (is_diagonal) solver.set(rocsparse_solve_mode_diagonal);
            ASSERT_OK(analyse(solver, v, A, s.operation));
            std::function<void()> solve = [&] { EXPECT_OK(solver.solve(A)); };
            if (is_captured) solve = capture(solve);
            overwrite(v, stored, arrays_of(second, format));
            for (int round = operands.is_in_place; round < 2; ++round) {
                solve();
                expect_solved(solver, v,
                              is_diagonal ? reference_diagonal(memory, &H, s.operation, false)
                                          : triangle(H, s),
                              operands.members - 1);
            }
            EXPECT_EQ(solver.positions(), Integers(operands.members, -1));
        });
    }
}

TEST_F(SolveRewrittenPatterns, OneThatIsBrokenAfterwardsIsRefusedOrGivesNan)
{
    int turn = 0;
    for_cases([&](const Variant &v, rocsparse_format format, Shape s, Operands operands) {
        const Listing list = listing(v, format);
        Arrays arrays = arrays_of(list, format);
        const stored_matrix stored = store(v, format, list.rows, arrays);
        const auto A = describe(stored, s);
        Solver solver = solver_for(v, list.rows * list.dim, operands);
        ASSERT_OK(analyse(solver, v, A, s.operation));
        const auto replay = capture([&] { EXPECT_OK(solver.solve(A)); });
        const auto spoilers = faults(!arrays.offsets.empty());
        spoilers[turn++ % spoilers.size()](arrays, list.rows);
        overwrite(v, stored, arrays);
        replay();
        const Numbers x = download(v.type, solver.X.size(), solver.solution(0));
        EXPECT_FALSE(std::all_of(x.begin(), x.end(), is_finite));
        const rocsparse_status status = solver.solve(A);
        if (status != rocsparse_status_success) {
            EXPECT_STATUS(invalid_value, status);
        }
    });
}

TEST_F(SolveRewrittenPatterns, JacobiTakesAnyOrderAndFollowsARewrite)
{
    int turn = 0;
    for_variants({variant_of(Api::generic, c32)}, [&](const Variant &v) {
        for (const auto format : formats) {
            const Shape s = shape(5 * turn++);
            const Listing first = shuffled(split(listing(v, format)));
            const stored_matrix stored = store(v, format, first.rows, arrays_of(first, format));
            const auto A = describe(stored, s);
            const auto rows = static_cast<int>(first.rows * first.dim);
            const number *b = random_values(memory, v.type, rows, 3);
            void *x = upload_values(memory, v.type, rows, b);
            ASSERT_OK(iterate(v, A, s, x, rows, rocsparse_spitsv_stage_preprocess));
            for (const Listing &list : {first, renumbered(first)}) {
                overwrite(v, stored, arrays_of(list, format));
                overwrite_values(v.type, rows, b, x);
                ASSERT_OK(iterate(v, A, s, x, rows, rocsparse_spitsv_stage_compute));
                expect_solution(v, triangle(matrix_of(list), s), b,
                                download(v.type, rows, x).data());
            }
        }
    });
}

// The arrays span several slices of the fingerprint, and one index changes.
TEST_F(SolveRewrittenPatterns, AChangeAnywhereIsNoticed)
{
    const int64_t rows = 700;
    Listing list{rows, 1, {}};
    for (int64_t row = 0; row < rows; ++row) {
        if (row > 1) list.entries.push_back({row, 0, {1}});
        list.entries.push_back({row, row, {1}});
    }
    Numbers b(rows, 0);
    b[1] = 1;
    for (const auto format : {rocsparse_format_csr, rocsparse_format_csc, rocsparse_format_coo}) {
        const stored_matrix stored = store({}, format, rows, arrays_of(list, format));
        const auto A = describe(stored, shape(0));
        for (const int64_t row : {int64_t{2}, rows / 2, rows - 1}) {
            overwrite({}, stored, arrays_of(list, format));
            EXPECT_EQ(spsv(A, b), b);
            Listing changed = list;
            changed.entries[2 * row - 2].column = 1;
            overwrite({}, stored, arrays_of(changed, format));
            Numbers x = b;
            x[row] = -1;
            EXPECT_EQ(spsv(A, b, false), x);
        }
    }
}

TEST_F(SolveRewrittenPatterns, PivotsAreThoseOfTheRewrittenPattern)
{
    const Arrays whole{{0, 1, 3}, {}, {0, 0, 1}, {1, 1, 1}};
    const Arrays lacking{{0, 2, 3}, {}, {0, 1, 0}, {1, 1, 1}};
    for (const bool lacks_first : {false, true}) {
        const auto stored = store({}, rocsparse_format_csr, 2, lacks_first ? lacking : whole);
        const auto A = describe(stored, shape(0));
        Solver solver = solver_for({}, 2, {});
        ASSERT_OK(analyse(solver, {}, A));
        overwrite({}, stored, lacks_first ? whole : lacking);
        ASSERT_OK(solver.solve(A));
        EXPECT_EQ(solver.positions(), Integers{lacks_first ? -1 : 1});
        EXPECT_EQ(solver.kinds(), Integers{lacks_first ? rocsparse_singularity_none
                                                       : rocsparse_singularity_symbolic});
    }
}

TEST_F(SolveRewrittenPatterns, TheReusePolicyKeepsOnlyTheSamePattern)
{
    const Typed t(memory, handle, {}, csr({{2, 0, 0}, {1, 2, 0}, {1, 0, 2}}));
    const auto analyses = [&] {
        size_t scratch = 0;
        EXPECT_OK(rocsparse_ext_get_peak_scratch(handle, &scratch));
        EXPECT_OK(t.analyse(plain, reuse));
        EXPECT_OK(rocsparse_ext_get_peak_scratch(handle, &scratch));
        return scratch > 0;
    };
    EXPECT_TRUE(analyses());
    EXPECT_FALSE(analyses());
    overwrite({}, t.A, {{0, 1, 3, 5}, {}, {0, 0, 1, 1, 2}, {2, 1, 2, 1, 2}});
    EXPECT_TRUE(analyses());
    EXPECT_EQ(t.solved({2, 5, 8}), (Numbers{1, 2, 3}));
}

TEST_F(SolveRewrittenPatterns, NewPointersNeedNoNewAnalysis)
{
    const auto format = rocsparse_format_csr;
    const auto A = generic({}, csr({{4, 0, 0}, {1, 5, 0}, {2, 3, 9}}), format, shape(0));
    const auto point_at = [&](const Arrays &arrays) {
        const stored_matrix other = store({}, format, 3, arrays);
        must(rocsparse_csr_set_pointers(A, other.offsets, other.col_indices, other.values));
    };
    expect_one_two_three(spsv(A, {4, 11, 35}));
    point_at({{0, 1, 3, 6}, {}, {0, 0, 1, 0, 1, 2}, {8, 2, 10, 4, 6, 18}});
    expect_one_two_three(spsv(A, {4, 11, 35}, false), 0.5);
    point_at({{0, 3, 4, 6}, {}, {0, 1, 2, 1, 1, 2}, {1, 7, 7, 1, 1, 1}});
    expect_one_two_three(spsv(A, {1, 2, 5}, false));
}

} // namespace
} // namespace solving
