// What only sptrsv and sptrsm have: settings, singularity outputs and diagonal solves. And batches.
#include "solve/solver.hpp"

namespace solving {
namespace {

constexpr auto diagonal_mode = rocsparse_solve_mode_diagonal;
constexpr int64_t none = rocsparse_singularity_none;
constexpr int64_t symbolic = rocsparse_singularity_symbolic;
constexpr int64_t exact = rocsparse_singularity_numeric_exact;

class SolverDescriptor : public WithSolver<Library> {
protected:
    // The matrices have one pattern, and only the first one's indices exist.
    rocsparse_spmat_descr batch_of(const Variant &v, const std::vector<host_csr> &members,
                                   rocsparse_format format, Shape s)
    {
        stored_matrix A = upload_matrix(memory, members.data(), layout_of(v, format));
        const int64_t count = A.nnz * (format == rocsparse_format_bsr ? 4 : 1);
        const int64_t stride = count + 3;
        Numbers values;
        for (const host_csr &H : members) {
            const stored_matrix member = upload_matrix(memory, &H, A.layout);
            const Numbers own = download(v.type, count, member.values);
            values.insert(values.end(), own.begin(), own.end());
            values.resize(values.size() + stride - count, not_a_number);
        }
        A.values = upload(v.type, values);
        rocsparse_spmat_descr descr = describe(A, s);
        must(rocsparse_csr_set_strided_batch(descr, static_cast<int>(members.size()), 0, stride));
        return descr;
    }

    // The same pattern, with other values.
    host_csr varied(const Variant &v, const host_csr &H, int seed)
    {
        host_csr other = H;
        other.values = random_values(memory, f64, H.nnz, seed);
        for (int64_t entry = 0; entry < H.nnz; ++entry) {
            other.values[entry] = H.values[entry] * (1 + other.values[entry].real() / 4);
        }
        return rounded_csr(memory, v.type, &other);
    }
};

TEST_F(SolverDescriptor, DescriptorsCarrySettingsAndPivots)
{
    for_variants(some_variants(Api::generic), [&](const Variant &v) {
        rocsparse_sptrsv_descr one = nullptr;
        rocsparse_sptrsm_descr many = nullptr;
        ASSERT_OK(rocsparse_create_sptrsv_descr(&one));
        ASSERT_OK(rocsparse_create_sptrsm_descr(&many));
        const void *two = new_scalar(memory, f64, v.mode, 2);
        EXPECT_OK(rocsparse_sptrsv_set_input(handle, one, rocsparse_sptrsv_input_scalar_alpha, two,
                                             sizeof two, nullptr));
        EXPECT_OK(rocsparse_sptrsv_set_input(handle, one, rocsparse_sptrsv_input_scalar_datatype,
                                             &f64, sizeof f64, nullptr));
        EXPECT_OK(rocsparse_sptrsv_set_input(handle, one, rocsparse_sptrsv_input_operation,
                                             &transposed, sizeof transposed, nullptr));
        EXPECT_OK(rocsparse_sptrsm_set_input(handle, many, rocsparse_sptrsm_input_scalar_alpha,
                                             scalar(v, 2), sizeof two, nullptr));
        EXPECT_OK(rocsparse_sptrsm_set_input(handle, many, rocsparse_sptrsm_input_operation_X,
                                             &transposed, sizeof transposed, nullptr));

        for (const double corner : {4, 0}) {
            const auto A = generic(v, csr({{2, 1}, {0, corner}}), rocsparse_format_csr,
                                   {plain, upper, non_unit});
            void *x = upload(v.type, {1, 2.5});
            void *Y = poisoned_values(memory, v.type, 4);
            const auto vector = new_dnvec_descr(memory, v.type, 2, x);
            const auto from = new_dnmat_descr(memory, v.type, 2, 2, 2, column_major,
                                              upload(v.type, {1.5, 3, 2, 4}));
            const auto to = new_dnmat_descr(memory, v.type, 2, 2, 2, column_major, Y);
            for (const int stage : {0, 1}) {
                const auto of_one = static_cast<rocsparse_sptrsv_stage>(stage);
                const auto of_many = static_cast<rocsparse_sptrsm_stage>(stage);
                size_t size = 0;
                EXPECT_OK(rocsparse_sptrsv_buffer_size(handle, one, A, vector, vector, of_one,
                                                       &size, nullptr));
                EXPECT_OK(rocsparse_sptrsv(handle, one, A, vector, vector, of_one, size,
                                           poisoned_buffer(memory, size), nullptr));
                EXPECT_OK(rocsparse_sptrsm_buffer_size(handle, many, A, from, to, of_many, &size,
                                                       nullptr));
                EXPECT_OK(rocsparse_sptrsm(handle, many, A, from, to, of_many, size,
                                           poisoned_buffer(memory, size), nullptr));
            }
            void *pivots[] = {new_scalar(memory, f64, v.mode, 7),
                              new_scalar(memory, f64, v.mode, 7)};
            const auto status =
                corner == 0 ? rocsparse_status_zero_pivot : rocsparse_status_success;
            EXPECT_EQ(status, rocsparse_sptrsv_get_output(
                                  handle, one, rocsparse_sptrsv_output_zero_pivot_position,
                                  pivots[0], sizeof(int64_t), nullptr));
            EXPECT_EQ(status, rocsparse_sptrsm_get_output(
                                  handle, many, rocsparse_sptrsm_output_zero_pivot_position,
                                  pivots[1], sizeof(int64_t), nullptr));
            for (const void *pivot : pivots) {
                EXPECT_EQ(download(i64, 1, pivot), Integers{corner == 0 ? 1 + v.base : -1});
            }
            if (corner == 0) continue;
            EXPECT_EQ(download(v.type, 2, x), (Numbers{1, 1}));
            EXPECT_EQ(download(v.type, 4, Y), (Numbers{1, 1, 2, 2}));
        }
        EXPECT_OK(rocsparse_destroy_sptrsv_descr(one));
        EXPECT_OK(rocsparse_destroy_sptrsm_descr(many));
    });
}

TEST_F(SolverDescriptor, EitherDestroyerFreesEitherOrigin)
{
    rocsparse_sptrsv_descr descr = nullptr;
    ASSERT_OK(rocsparse_create_sptrsv_descr(&descr));
    EXPECT_STATUS(invalid_handle, rocsparse_sptrsv_descr_destroy(nullptr, descr, nullptr));
    EXPECT_OK(rocsparse_sptrsv_descr_destroy(handle, descr, nullptr));
    ASSERT_OK(rocsparse_sptrsv_descr_create(handle, &descr, nullptr));
    EXPECT_OK(rocsparse_destroy_sptrsv_descr(descr));
    EXPECT_OK(rocsparse_sptrsv_descr_destroy(handle, nullptr, nullptr));
    BadArguments(rocsparse_sptrsv_descr_create).sweep();
}

// The descriptors crash whoever looks inside them.
TEST_F(SolverDescriptor, OtherArgumentsAreCheckedBeforeAnyDescriptorIsRead)
{
    void *dummy = dummy_pointer();
    BadArguments(rocsparse_sptrsv_buffer_size)
        .with("sptrsv_descr", dummy)
        .with("spmat_descr", dummy)
        .with("x", dummy)
        .with("y", dummy)
        .sweep();
    BadArguments(rocsparse_sptrsm_buffer_size)
        .with("sptrsm_descr", dummy)
        .with("A", dummy)
        .with("X", dummy)
        .with("Y", dummy)
        .sweep();
    BadArguments(rocsparse_sptrsv)
        .with("sptrsv_descr", dummy)
        .with("A", dummy)
        .with("x", dummy)
        .with("y", dummy)
        .sweep();
    BadArguments(rocsparse_sptrsm)
        .with("sptrsm_descr", dummy)
        .with("A", dummy)
        .with("X", dummy)
        .with("Y", dummy)
        .sweep();
    BadArguments(rocsparse_sptrsv_get_output)
        .with("output", rocsparse_sptrsv_output_singularity)
        .refuses("data_size_in_bytes", size_t{0}, rocsparse_status_invalid_size)
        .refuses("data_size_in_bytes", size_t{8}, rocsparse_status_invalid_value)
        .sweep();
    BadArguments(rocsparse_sptrsm_get_output)
        .with("output", rocsparse_sptrsm_output_singularity_position)
        .refuses("data_size_in_bytes", size_t{0}, rocsparse_status_invalid_size)
        .refuses("data_size_in_bytes", size_t{4}, rocsparse_status_invalid_value)
        .sweep();
}

TEST_F(SolverDescriptor, TheAnalysisComesFirst)
{
    const auto A = generic({}, csr({{2}}), rocsparse_format_csr, shape(0));
    for (const int sides : {0, 2}) {
        const Solver solver = solver_for({}, 1, {sides});
        solver.set_alpha(scalar({}, 1));
        EXPECT_EQ(solver.kinds(), Integers{none});
        EXPECT_STATUS(invalid_value, solver.solve(A));
    }
}

TEST_F(SolverDescriptor, TheDiagonalReferenceMatchesAHandWorkedCase)
{
    const host_csr A = csr({{-2, 7}, {5, {3, 4}}});
    const auto entries = [&](rocsparse_operation operation, bool is_absolute) {
        const host_csr D = reference_diagonal(memory, &A, operation, is_absolute).matrix;
        return Numbers(D.values, D.values + D.nnz);
    };
    EXPECT_EQ(entries(transposed, false), (Numbers{-2, {3, 4}}));
    EXPECT_EQ(entries(conjugated, false), (Numbers{-2, {3, -4}}));
    EXPECT_EQ(entries(plain, true), (Numbers{2, 5}));
}

TEST_F(SolverDescriptor, DiagonalSolvesNeedNoAnalysisOfTheirOwn)
{
    int turn = 0;
    for_variants(some_variants(Api::generic), [&](const Variant &v) {
        host_csr H = small(v, 2);
        for (int64_t entry = 0; entry < H.nnz; ++entry) {
            H.values[entry] *= entry % 3 ? number{-1} : is_complex_type(v.type) ? number{0, 1} : 1;
        }
        for (const auto format : formats) {
            const Shape s = shape(turn * 5);
            const Operands operands = some_operands()[(turn + turn / 6) % 6];
            const bool is_absolute = ++turn % 4 == 0;
            SCOPED_TRACE(joined({name_of(format), name_of(s)}));
            const auto A = generic(v, H, format, s);
            Solver solver = solver_for(v, H.rows, operands);
            ASSERT_OK(analyse(solver, v, A, s.operation));
            solver.set(diagonal_mode);
            if (is_absolute) solver.set(rocsparse_diagonal_modifier_absolute);
            const auto replay = capture([&] { EXPECT_OK(solver.solve(A)); });
            replay();
            expect_solved(solver, v, reference_diagonal(memory, &H, s.operation, is_absolute));
            if (operands.is_in_place) continue;
            solver.set(rocsparse_solve_mode_triangular);
            ASSERT_OK(solver.solve(A));
            expect_solved(solver, v, triangle(H, s));
        }
    });
}

TEST_F(SolverDescriptor, ADiagonalSolveMayTransposeInPlace)
{
    void *values = upload(f64, {2, 4, 6, 8});
    const auto A = generic({}, csr({{2, 0}, {1, 4}}), rocsparse_format_csr, shape(0));
    const auto X = new_dnmat_descr(memory, f64, 2, 2, 2, row_major, values);
    const auto Y = new_dnmat_descr(memory, f64, 2, 2, 2, column_major, values);
    rocsparse_sptrsm_descr descr = nullptr;
    ASSERT_OK(rocsparse_create_sptrsm_descr(&descr));
    EXPECT_OK(rocsparse_sptrsm_set_input(handle, descr, rocsparse_sptrsm_input_scalar_alpha,
                                         scalar({}, 1), sizeof(void *), nullptr));
    EXPECT_OK(rocsparse_sptrsm_set_input(handle, descr, rocsparse_sptrsm_input_solve_mode,
                                         &diagonal_mode, sizeof diagonal_mode, nullptr));
    for (const auto stage : {rocsparse_sptrsm_stage_analysis, rocsparse_sptrsm_stage_compute}) {
        EXPECT_OK(rocsparse_sptrsm(handle, descr, A, X, Y, stage, 0, nullptr, nullptr));
    }
    EXPECT_EQ(download(f64, 4, values), (Numbers{1, 1.5, 2, 2}));
    EXPECT_OK(rocsparse_destroy_sptrsm_descr(descr));
}

TEST_F(SolverDescriptor, BatchesInEveryFormat)
{
    int turn = 0;
    for_variants(some_variants(Api::generic), [&](const Variant &v) {
        const host_csr H = small(v, 2);
        const std::vector<host_csr> members = {H, varied(v, H, 1), varied(v, H, 2)};
        for (const auto format : formats) {
            const Shape s = shape(turn * 7);
            Operands operands = some_operands()[(turn + turn / 6) % 6];
            operands.members = 3;
            operands.shares_B = turn % 4 == 1 && !operands.is_in_place;
            const bool shares_A = turn % 5 == 2;
            const bool is_diagonal = ++turn % 7 == 0;
            SCOPED_TRACE(joined({name_of(format), name_of(s)}));
            const auto A = shares_A ? generic(v, H, format, s) : batch_of(v, members, format, s);
            Solver solver = solver_for(v, H.rows, operands);
            if (is_diagonal) solver.set(diagonal_mode);
            ASSERT_OK(analyse(solver, v, A, s.operation));
            size_t scratch = 0;
            ASSERT_OK(rocsparse_ext_get_peak_scratch(handle, &scratch));
            ASSERT_OK(solver.solve(A));
            ASSERT_OK(rocsparse_ext_get_peak_scratch(handle, &scratch));
            EXPECT_EQ(scratch, 0) << "the buffer suffices";
            for (int member = 0; member < 3; ++member) {
                const host_csr &own = members[shares_A ? 0 : member];
                expect_solved(solver, v,
                              is_diagonal ? reference_diagonal(memory, &own, s.operation, false)
                                          : triangle(own, s),
                              member);
            }
            EXPECT_EQ(solver.positions(), Integers(3, -1));
        }
    });
}

TEST_F(SolverDescriptor, EachMatrixOfABatchHasItsOwnSingularity)
{
    for_variants(some_variants(Api::generic), [&](const Variant &v) {
        const auto with_zero_at = [&](int entry) {
            const host_csr H = csr({{1, 0, 0, 0}, {1, 1, 0, 0}, {0, 1, 0, 0}, {0, 0, 0, 1}});
            H.values[entry] = 0;
            return H;
        };
        const auto A = batch_of(v, {with_zero_at(4), with_zero_at(2), with_zero_at(0)},
                                rocsparse_format_csr, shape(0));
        for (const int sides : {0, 5}) {
            Solver solver = solver_for(v, 4, {sides, false, false, false, 3});
            ASSERT_OK(analyse(solver, v, A));
            EXPECT_EQ(solver.positions(), (Integers{2, 2, 2}));
            EXPECT_EQ(solver.kinds(), Integers(3, symbolic));
            for (const auto mode : {rocsparse_solve_mode_triangular, diagonal_mode}) {
                solver.set(mode);
                ASSERT_OK(solver.solve(A));
                EXPECT_EQ(solver.positions(), (Integers{2, 1, 0}));
                EXPECT_EQ(solver.kinds(), (Integers{symbolic, exact, exact}));
                const Numbers x = download(v.type, 4, solver.solution(1));
                EXPECT_TRUE(is_finite(x[0]) && !is_finite(x[1]) && !is_finite(x[2]));
            }
        }
    });
}

TEST_F(SolverDescriptor, AnEmptyBatchHasNoSingularity)
{
    const auto A = generic({}, csr({}), rocsparse_format_csr, shape(0));
    Solver solver = solver_for({}, 0, {0, false, false, false, 2});
    ASSERT_OK(analyse(solver, {}, A));
    ASSERT_OK(solver.solve(A));
    EXPECT_EQ(solver.positions(), (Integers{-1, -1}));
}

TEST_F(SolverDescriptor, BatchesThatDoNotFitAreRefused)
{
    stored_matrix stored = Typed(memory, handle, {}, csr({{1, 0}, {0, 1}})).A;
    stored.offsets = upload(typed_int, {0, 1, 2, 0, 1, 2, 0, 0, 2});
    stored.values = upload(f64, Numbers(6, 1));
    const auto A = describe(stored, shape(0));
    const auto x = new_dnvec_descr(memory, f64, 2, upload(f64, Numbers(6, 1)));
    const auto y = new_dnvec_descr(memory, f64, 2, upload(f64, Numbers(6, 1)));
    const auto analysed = [&](int A_count, int64_t A_stride, int x_count, int y_count,
                              int64_t y_stride) {
        must(rocsparse_csr_set_strided_batch(A, A_count, 3, A_stride));
        must(rocsparse_dnvec_set_strided_batch(x, x_count, 2));
        must(rocsparse_dnvec_set_strided_batch(y, y_count, y_stride));
        return rocsparse_spsv(handle, plain, scalar({}, 1), A, x, y, f64,
                              rocsparse_spsv_alg_default, rocsparse_spsv_stage_preprocess, nullptr,
                              nullptr);
    };
    EXPECT_OK(analysed(2, 2, 2, 2, 2));
    EXPECT_STATUS(not_implemented, analysed(2, 2, 1, 3, 2));
    EXPECT_STATUS(not_implemented, analysed(1, 0, 2, 1, 2));
    EXPECT_STATUS(invalid_size, analysed(2, 1, 2, 2, 2));
    EXPECT_STATUS(not_implemented, analysed(3, 2, 3, 3, 2)) << "the third has other offsets";
}

} // namespace
} // namespace solving
