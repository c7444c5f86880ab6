// The triangular solves' arguments and analyses.
#include "support/systems.hpp"
#include "support/untouched.hpp"

namespace {

const double one = 1;

class SolveInterface : public Library {
protected:
    Typed typed(const host_csr &H) { return {memory, handle, Variant{}, H}; }
};

TEST_F(SolveInterface, BadArguments)
{
    BadArguments(rocsparse_scsrsv_buffer_size).wants_sorted().sweep();
    BadArguments(rocsparse_dcsrsv_analysis).wants_sorted().sweep();
    BadArguments(rocsparse_ccsrsv_solve).wants_sorted().sweep();
    BadArguments(rocsparse_csrsv_zero_pivot).optional({"descr"}).sweep();
    BadArguments(rocsparse_csrsv_clear).sweep();
    BadArguments(rocsparse_zcsrsm_buffer_size).with("nrhs", 2).wants_general().sweep();
    BadArguments(rocsparse_scsrsm_analysis).with("nrhs", 2).wants_sorted().sweep();
    BadArguments(rocsparse_dcsrsm_solve).refuses("ldb", 0, rocsparse_status_invalid_size).sweep();
    BadArguments(rocsparse_csrsm_zero_pivot).sweep();
    BadArguments(rocsparse_csrsm_clear).sweep();
    BadArguments(rocsparse_dbsrsv_buffer_size)
        .refuses("block_dim", 0, rocsparse_status_invalid_size)
        .sweep();
    BadArguments(rocsparse_dbsrsv_analysis)
        .refuses("trans", conjugated, rocsparse_status_not_implemented)
        .sweep();
    BadArguments(rocsparse_dbsrsv_solve).wants_general().wants_sorted().sweep();
    BadArguments(rocsparse_bsrsv_clear).sweep();
    BadArguments(rocsparse_bsrsm_clear).sweep();
    BadArguments(rocsparse_dbsrsm_buffer_size).sweep();
    BadArguments(rocsparse_dbsrsm_analysis).sweep();
    BadArguments(rocsparse_dbsrsm_solve).refuses("ldx", 0, rocsparse_status_invalid_size).sweep();
    BadArguments(rocsparse_dcsritsv_analysis).wants_sorted().sweep();
    BadArguments(rocsparse_dcsritsv_solve).optional({"host_tol", "host_history"}).sweep();
    BadArguments(rocsparse_ccsritsv_solve_ex).optional({"host_tol", "host_history"}).sweep();
    BadArguments(rocsparse_spsv)
        .with("stage", rocsparse_spsv_stage_buffer_size)
        .optional({"temp_buffer"})
        .sweep();
    BadArguments(rocsparse_spsm)
        .with("stage", rocsparse_spsm_stage_buffer_size)
        .optional({"temp_buffer"})
        .sweep();
    BadArguments(rocsparse_spitsv)
        .with("stage", rocsparse_spitsv_stage_buffer_size)
        .optional({"host_tol", "host_history", "temp_buffer"})
        .sweep();

    rocsparse_sptrsv_descr for_one = nullptr;
    rocsparse_sptrsm_descr for_many = nullptr;
    ASSERT_OK(rocsparse_create_sptrsv_descr(&for_one));
    ASSERT_OK(rocsparse_create_sptrsm_descr(&for_many));
    BadArguments(rocsparse_sptrsv).with("sptrsv_descr", for_one).sweep();
    BadArguments(rocsparse_sptrsv_buffer_size).with("sptrsv_descr", for_one).sweep();
    BadArguments(rocsparse_sptrsv_set_input).with("descr", for_one).sweep();
    BadArguments(rocsparse_sptrsv_get_output)
        .with("descr", for_one)
        .refuses("data_size_in_bytes", size_t{4}, rocsparse_status_invalid_size)
        .sweep();
    BadArguments(rocsparse_sptrsm)
        .with("sptrsm_descr", for_many)
        .refuses("sptrsm_stage", rocsparse_sptrsm_stage(2), rocsparse_status_invalid_value)
        .sweep();
    BadArguments(rocsparse_sptrsm_set_input).with("descr", for_many).sweep();
    EXPECT_OK(rocsparse_destroy_sptrsv_descr(for_one));
    EXPECT_OK(rocsparse_destroy_sptrsm_descr(for_many));
}

TEST_F(SolveInterface, AnalysisIsRequiredUnlessThereAreNoRows)
{
    Typed t = typed(csr({{2}}));
    void *x = upload(f64, {4});
    EXPECT_EQ(t.pivot(), -1);
    EXPECT_STATUS(invalid_pointer, t.solve(plain, &one, x, x, t.buffer()));
    EXPECT_NE(std::string(rocsparse_ext_last_error()).find("analysis"), std::string::npos);
    t.A.rows = 0;
    t.A.offsets = t.A.col_indices = t.A.values = nullptr;
    t.A.nnz = 10;
    EXPECT_OK(t.analyse());
    EXPECT_OK(t.solve(plain, &one, nullptr, nullptr, nullptr));
    EXPECT_EQ(t.pivot(), -1);
}

TEST_F(SolveInterface, OnlyTheTypesOfATriangleAreTaken)
{
    const Typed t = typed(csr({{4, 0, 0}, {1, 4, 0}, {2, 3, 8}}));
    must(rocsparse_set_mat_type(t.descr, rocsparse_matrix_type_triangular));
    void *x = upload(f64, {4, 9, 32});
    void *work = t.buffer();
    ASSERT_OK(t.analyse());
    ASSERT_OK(t.solve(plain, &one, x, x, work));
    EXPECT_EQ(download(f64, 3, x), (Numbers{1, 2, 3}));
    for (const auto type : {rocsparse_matrix_type_symmetric, rocsparse_matrix_type_hermitian}) {
        must(rocsparse_set_mat_type(t.descr, type));
        EXPECT_STATUS(not_implemented, t.solve(plain, &one, x, x, work));
    }
}

TEST_F(SolveInterface, ALongChainFinishes)
{
    const Typed t = typed(band(memory, long_chain(), {-1, 0, 1}));
    Numbers b(long_chain(), 2);
    b[0] = 1;
    ASSERT_OK(t.analyse());
    EXPECT_TRUE(t.solved(b) == Numbers(long_chain(), 1));
}

TEST_F(SolveInterface, AnalysesSurviveNewValuesCopyingAndOthersClearing)
{
    Typed t = typed(csr({{1, 1}, {1, 1}}));
    const rocsparse_mat_info copy = t.info;
    ASSERT_OK(rocsparse_create_mat_info(&t.info));
    for (const auto fill : {lower, upper}) {
        t.choose(fill);
        ASSERT_OK(t.analyse(plain, reuse));
        ASSERT_OK(t.analyse(transposed, reuse));
        ASSERT_OK(t.analyse(transposed, force));
    }
    ASSERT_OK(t.analyse_factor(false));
    ASSERT_OK(rocsparse_copy_mat_info(copy, t.info));
    ASSERT_OK(rocsparse_destroy_mat_info(std::exchange(t.info, copy)));
    ASSERT_OK(rocsparse_csrilu0_clear(handle, t.info));
    t.choose(lower);
    ASSERT_OK(rocsparse_csrsv_clear(handle, t.descr, t.info));

    overwrite_values(f64, 4, Numbers{2, 1, 9, 4}.data(), t.A.values);
    t.choose(upper);
    size_t scratch = 0;
    ASSERT_OK(rocsparse_ext_get_peak_scratch(handle, &scratch));
    EXPECT_EQ(t.solved({2, 5}, transposed), (Numbers{1, 1}));
    EXPECT_EQ(t.solved({3, 4}), (Numbers{1, 1}));
    ASSERT_OK(rocsparse_ext_get_peak_scratch(handle, &scratch));
    EXPECT_EQ(scratch, 0) << "a solve that has its analysis allocates nothing";

    ASSERT_OK(rocsparse_csrsv_clear(handle, t.descr, t.info));
    EXPECT_STATUS(invalid_pointer, t.solve(plain, &one, t.A.values, t.A.values, t.buffer()));
}

TEST_F(SolveInterface, EachClearDropsOnlyItsOwnRoutinesAnalysis)
{
    const host_csr H = csr({{4, 0}, {0, 4}});
    const Typed t = typed(H);
    Typed blocks(memory, handle, {}, H, 2);
    blocks.info = t.info;
    void *x = upload(f64, {1, 1});
    void *work = t.buffer();
    const auto solve_many = [&](const Typed &u, bool analyses) {
        const stored_matrix &A = u.A;
        const rocsparse_mat_descr descr = u.descr;
        const int dim = u.dim;
#define CSR_START handle, plain, plain, 2, 1, 2, &one, CSR_MATRIX, x, 2, u.info
        if (analyses) {
            return dim ? call_with(rocsparse_dbsrsm_analysis, BSR_START, plain, plain, 1, 1, 1,
                                   BSR_MATRIX, u.info, force, automatic, work)
                       : call_with(rocsparse_dcsrsm_analysis, CSR_START, force, automatic, work);
        }
        return dim ? call_with(rocsparse_dbsrsm_solve, BSR_START, plain, plain, 1, 1, 1, &one,
                               BSR_MATRIX, u.info, x, 2, x, 2, automatic, work)
                   : call_with(rocsparse_dcsrsm_solve, CSR_START, automatic, work);
    };
    // For CSR and then BSR: ILU0, IC0, a solve for many, and a solve for one.
    const auto run = [&](int routine, bool analyses) {
        const Typed &u = routine < 4 ? t : blocks;
        if (routine % 4 < 2)
            return analyses ? u.analyse_factor(routine % 2) : u.factorise(routine % 2);
        if (routine % 4 == 2) return solve_many(u, analyses);
        return analyses ? u.analyse() : u.solve(plain, &one, x, x, work);
    };
    using Clear = rocsparse_status (*)(rocsparse_handle, rocsparse_mat_info);
    const Clear clears[] = {rocsparse_csrilu0_clear, rocsparse_csric0_clear,
                            rocsparse_csrsm_clear,   nullptr,
                            rocsparse_bsrilu0_clear, rocsparse_bsric0_clear,
                            rocsparse_bsrsm_clear,   rocsparse_bsrsv_clear};
    for (int routine = 0; routine < 8; ++routine) {
        ASSERT_OK(run(routine, true));
    }
    for (int cleared = 0; cleared < 8; ++cleared) {
        for (int repeat = 0; repeat < 2; ++repeat) {
            ASSERT_OK(clears[cleared] ? clears[cleared](handle, t.info)
                                      : rocsparse_csrsv_clear(handle, t.descr, t.info));
        }
        for (int routine = 0; routine < 8; ++routine) {
            EXPECT_EQ(run(routine, false), routine == cleared ? rocsparse_status_invalid_pointer
                                                              : rocsparse_status_success)
                << "routine " << routine << ", after clearing " << cleared;
        }
        ASSERT_OK(run(cleared, true));
    }
}

TEST_F(SolveInterface, ValuesMayMoveAfterAnalysis)
{
    Typed t = typed(csr({{1, 0}, {1, 1}}));
    ASSERT_OK(t.analyse());
    ASSERT_OK(t.analyse(transposed));
    t.A.values = upload(f64, {2, 1, 4});
    EXPECT_EQ(t.solved({2, 5}), (Numbers{1, 1}));
    EXPECT_EQ(t.solved({3, 4}, transposed), (Numbers{1, 1}));
}

TEST_F(SolveInterface, AGenericDescriptorServesEveryOperationButANewOneNeedsAnalysis)
{
    const Typed t = typed(csr({{2, 1}, {0, 4}}));
    const auto describe = [&] {
        rocsparse_spmat_descr U = new_spmat_descr(memory, &t.A);
        must(rocsparse_spmat_set_attribute(U, rocsparse_spmat_fill_mode, &upper, sizeof upper));
        return U;
    };
    void *x = upload(f64, {2, 5});
    const auto vector = new_dnvec_descr(memory, f64, 2, x);
    const auto run = [&](rocsparse_spmat_descr U, rocsparse_operation op,
                         rocsparse_spsv_stage stage) {
        return rocsparse_spsv(handle, op, &one, U, vector, vector, f64, rocsparse_spsv_alg_default,
                              stage, nullptr, t.buffer());
    };
    rocsparse_spmat_descr U = describe();
    ASSERT_OK(run(U, transposed, rocsparse_spsv_stage_preprocess));
    ASSERT_OK(run(U, transposed, rocsparse_spsv_stage_compute));
    EXPECT_EQ(download(f64, 2, x), (Numbers{1, 1}));
    overwrite_values(f64, 2, Numbers{3, 4}.data(), x);
    ASSERT_OK(run(U, plain, rocsparse_spsv_stage_compute));
    EXPECT_EQ(download(f64, 2, x), (Numbers{1, 1}));
    EXPECT_STATUS(invalid_pointer, run(describe(), plain, rocsparse_spsv_stage_compute));
    EXPECT_NE(std::string(rocsparse_ext_last_error()).find("analysis"), std::string::npos);
}

TEST_F(SolveInterface, AnotherMatrixsAnalysisIsNeverApplied)
{
    const Typed first = typed(csr({{1, 0, 0}, {0, 1, 0}, {1, 0, 1}}));
    Typed second = typed(csr({{1, 0, 0}, {1, 1, 0}, {0, 0, 1}}));
    second.info = first.info;
    ASSERT_OK(first.analyse());
    EXPECT_EQ(second.solved({1, 1, 1}), (Numbers{1, 0, 1}));
    EXPECT_EQ(first.solved({1, 1, 1}, transposed), (Numbers{0, 1, 1}));
}

// With one right-hand side, analysis does not ask for it.
TEST_F(SolveInterface, AnAnalysisServesAnyNumberOfSides)
{
    const Typed t = typed(band(memory, 100, {-1, 0}));
    const stored_matrix &A = t.A;
    const rocsparse_mat_descr descr = t.descr;
    for (const auto &[analysed, solved] : {std::pair{1, 9}, {9, 1}}) {
        void *B = upload(f64, Numbers(900, 1));
        void *shown = analysed == 1 ? nullptr : B;
        size_t size = 0;
        ASSERT_OK(call_with(rocsparse_dcsrsm_buffer_size, handle, plain, plain, 100, analysed,
                            A.nnz, &one, CSR_MATRIX, shown, 100, t.info, automatic, &size));
        void *work = poisoned_buffer(memory, size);
        ASSERT_OK(call_with(rocsparse_dcsrsm_analysis, handle, plain, plain, 100, analysed, A.nnz,
                            &one, CSR_MATRIX, shown, 100, t.info, reuse, automatic, work));
        ASSERT_OK(call_with(rocsparse_dcsrsm_solve, handle, plain, plain, 100, solved, A.nnz, &one,
                            CSR_MATRIX, B, 100, t.info, automatic, work));
        const Numbers X = download(f64, 900, B);
        for (int i = 0; i < 900; ++i) {
            ASSERT_EQ(X[i], number(i < 100 * solved ? 1 - i % 2 : 1)) << i;
        }
    }
}

// Of 8 GiB, only three short stretches are touched.
TEST_F(SolveInterface, SidesPast32Bits)
{
    constexpr int64_t ld = (1 << 30) + 8;
    auto *first = static_cast<float *>(untouched_memory(memory, (2 * ld + 3) * sizeof(float)));
    if (!first) GTEST_SKIP() << "there is too little memory, or a sanitizer would poison it all";
    const Typed t(memory, handle, {f32}, csr({{1, 0, 0}, {1, 1, 0}, {0, 1, 1}}), 3);
    const stored_matrix &A = t.A;
    const rocsparse_mat_descr descr = t.descr;
    const int dim = t.dim;
    const float alpha = 1;
    for (const auto trans_X : {plain, transposed}) {
        size_t size = 0;
#define SIZES BSR_START, plain, trans_X, 1, 3, 1
        ASSERT_OK(call_with(rocsparse_sbsrsm_buffer_size, SIZES, BSR_MATRIX, t.info, &size));
        void *work = poisoned_buffer(memory, size);
        ASSERT_OK(call_with(rocsparse_sbsrsm_analysis, SIZES, BSR_MATRIX, t.info, force, automatic,
                            work));
        const Numbers B[] = {{1, 3, 5}, {3, 7, 9}, {5, 9, 8}}; // symmetric
        for (int line = 0; line < 3; ++line) {
            overwrite_values(f32, 3, B[line].data(), first + line * ld);
        }
        ASSERT_OK(call_with(rocsparse_sbsrsm_solve, SIZES, &alpha, BSR_MATRIX, t.info, first, ld,
                            first, ld, automatic, work));
        EXPECT_EQ(download(f32, 3, first + 2 * ld),
                  trans_X == plain ? (Numbers{5, 4, 4}) : (Numbers{3, 5, 4}));
    }
}

TEST_F(SolveInterface, ACapturedSolveReplaysAndLeavesItsPivot)
{
    const Typed t = typed(csr({{2}}));
    void *x = upload(f64, {4});
    void *y = upload(f64, {0});
    void *work = t.buffer();
    ASSERT_OK(t.analyse());
    for_variants({{}}, [&](const Variant & /*v*/) {
        const auto replay = capture([&] { EXPECT_OK(t.solve(plain, &one, x, y, work)); });
        for (const double diagonal : {2, 0, 4}) {
            overwrite_values(f64, 1, Numbers{diagonal}.data(), t.A.values);
            replay();
            EXPECT_EQ(t.pivot(), diagonal == 0 ? 0 : -1);
            EXPECT_EQ(download(f64, 1, y), Numbers{diagonal == 0 ? infinity : 4 / diagonal});
        }
    });
    EXPECT_EQ(t.pivot(), -1) << "the graph is gone";
}

TEST_F(SolveInterface, JacobiCountsItsIterationsAndKeepsTheirResiduals)
{
    for_variants(some_variants(Api::typed), [&](const Variant &v) {
        Typed t(memory, handle, v, csr({{2, 0, 0}, {1, 2, 0}, {0, 1, 2}}));
        const stored_matrix &A = t.A;
        const rocsparse_mat_descr descr = t.descr;
        const rocsparse_mat_info source = t.info;
        ASSERT_OK(rocsparse_set_mat_type(descr, rocsparse_matrix_type_triangular));
        size_t size = 0;
        ASSERT_OK(
            TYPED(v.type, csritsv_buffer_size, handle, plain, 3, 5, CSR_MATRIX, source, &size));
        void *work = poisoned_buffer(memory, size);
        ASSERT_OK(TYPED(v.type, csritsv_analysis, handle, plain, 3, 5, CSR_MATRIX, source, force,
                        automatic, work));
        t.info = new_mat_info(memory);
        ASSERT_OK(rocsparse_copy_mat_info(t.info, source));
        ASSERT_OK(rocsparse_csritsv_clear(handle, descr, source));

        const rocsparse_datatype real = v.type == f32 || v.type == c32 ? f32 : f64;
        const void *tolerance = new_scalar(memory, real, rocsparse_pointer_mode_host, 1);
        Numbers history;
        // Without free sweeps, through the older call.
        const auto iterate = [&](rocsparse_int most, int free_sweeps, const void *limit,
                                 number first) {
            void *y = upload(v.type, {0, 0, 0});
            void *norms = host_allocate(memory, most, value_size(real));
#define EQUATION \
    plain, 3, 5, scalar(v, 1), CSR_MATRIX, t.info, upload(v.type, {first, 0, 0}), y, automatic, work
            EXPECT_OK(free_sweeps
                          ? TYPED(v.type, csritsv_solve_ex, handle, &most, free_sweeps, limit,
                                  norms, EQUATION)
                          : TYPED(v.type, csritsv_solve, handle, &most, limit, norms, EQUATION));
            history = download(real, most, norms);
            return download(v.type, 3, y);
        };
        const number eight = is_complex_type(v.type) ? number{0, 8} : 8;
        const Numbers solution = {eight / 2.0, eight / -4.0, eight / 8.0};
        EXPECT_EQ(iterate(9, 0, tolerance, eight), solution);
        EXPECT_EQ(history, (Numbers{8, 4, 2, 0}));
        EXPECT_EQ(iterate(9, 1, tolerance, eight), solution);
        EXPECT_EQ(history, (Numbers{4, 0}));
        EXPECT_EQ(iterate(1, 0, nullptr, 8), (Numbers{4, 0, 0}));
        iterate(6, 0, tolerance, not_a_number);
        EXPECT_EQ(history.size(), 6) << "a NaN never counts as converged";

        overwrite_values(v.type, 5, Numbers{2, 1, 0, 1, 2}.data(), A.values);
        iterate(1, 0, nullptr, 8);
        rocsparse_int *pivot = poisoned_count(v);
        EXPECT_STATUS(zero_pivot, rocsparse_csritsv_zero_pivot(handle, descr, t.info, pivot));
        EXPECT_EQ(count_at(pivot), 1 + v.base);
    });
}

} // namespace
