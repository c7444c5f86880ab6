// The triangular solves' arguments, analyses, pivots and awkward values.
#include "solve/systems.hpp"

namespace {

const double one = 1;

class SolveInterface : public Library {
protected:
    Typed typed(const host_csr &H) { return {memory, handle, Variant{}, H}; }
};

TEST_F(SolveInterface, BadArguments)
{
    BadArguments(rocsparse_scsrsv_buffer_size).wants_general().wants_sorted().sweep();
    BadArguments(rocsparse_dcsrsv_analysis).wants_general().wants_sorted().sweep();
    BadArguments(rocsparse_ccsrsv_solve).wants_general().wants_sorted().sweep();
    BadArguments(rocsparse_csrsv_zero_pivot).optional({1}).sweep();
    BadArguments(rocsparse_csrsv_clear).sweep();
    BadArguments(rocsparse_zcsrsm_buffer_size).with(4, 2).wants_general().sweep();
    BadArguments(rocsparse_scsrsm_analysis).with(4, 2).wants_sorted().sweep();
    BadArguments(rocsparse_dcsrsm_solve).refuses(12, 0, rocsparse_status_invalid_size).sweep();
    BadArguments(rocsparse_csrsm_zero_pivot).sweep();
    BadArguments(rocsparse_csrsm_clear).sweep();
    BadArguments(rocsparse_dbsrsv_buffer_size).refuses(9, 0, rocsparse_status_invalid_size).sweep();
    BadArguments(rocsparse_dbsrsv_analysis)
        .refuses(2, conjugated, rocsparse_status_not_implemented)
        .sweep();
    BadArguments(rocsparse_dbsrsv_solve).wants_general().wants_sorted().sweep();
    BadArguments(rocsparse_dbsrsm_buffer_size).sweep();
    BadArguments(rocsparse_dbsrsm_analysis).sweep();
    BadArguments(rocsparse_dbsrsm_solve).refuses(17, 0, rocsparse_status_invalid_size).sweep();
    BadArguments(rocsparse_dcsritsv_analysis).wants_sorted().sweep();
    BadArguments(rocsparse_dcsritsv_solve).optional({2, 3}).sweep();
    BadArguments(rocsparse_ccsritsv_solve_ex).optional({3, 4}).sweep();
    BadArguments(rocsparse_spsv).with(8, rocsparse_spsv_stage_buffer_size).optional({10}).sweep();
    BadArguments(rocsparse_spsm).with(9, rocsparse_spsm_stage_buffer_size).optional({11}).sweep();
    BadArguments(rocsparse_spitsv)
        .with(11, rocsparse_spitsv_stage_buffer_size)
        .optional({2, 3, 13})
        .sweep();

    rocsparse_sptrsv_descr for_one = nullptr;
    rocsparse_sptrsm_descr for_many = nullptr;
    ASSERT_OK(rocsparse_create_sptrsv_descr(&for_one));
    ASSERT_OK(rocsparse_create_sptrsm_descr(&for_many));
    BadArguments(rocsparse_sptrsv).with(1, for_one).sweep();
    BadArguments(rocsparse_sptrsv_buffer_size).with(1, for_one).sweep();
    BadArguments(rocsparse_sptrsv_set_input).with(1, for_one).sweep();
    BadArguments(rocsparse_sptrsv_get_output)
        .with(1, for_one)
        .refuses(4, size_t{4}, rocsparse_status_invalid_size)
        .sweep();
    BadArguments(rocsparse_sptrsm)
        .with(1, for_many)
        .refuses(5, rocsparse_sptrsm_stage(2), rocsparse_status_invalid_value)
        .sweep();
    BadArguments(rocsparse_sptrsm_set_input).with(1, for_many).sweep();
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

TEST_F(SolveInterface, PivotsAreMissingAfterAnalysisAndZeroAfterASolve)
{
    for_variants(some_variants(Api::typed), [&](const Variant &v) {
        const host_csr H = csr({{1, 0, 0, 1}, {1, 7, 0, 0}, {0, 1, 0, 1}, {1, 0, 1, 0}});
        const Typed t(memory, handle, v, H);
        for (const auto fill : {lower, upper}) {
            const auto op = fill == lower ? transposed : plain;
            t.choose(fill);
            ASSERT_OK(t.analyse(op));
            EXPECT_EQ(t.pivot(), 2);
            for (const double diagonal : {0, 7}) {
                H.values[3] = diagonal;
                overwrite_values(v.type, H.nnz, H.values, t.A.values);
                t.solved({1, 1, 1, 1}, op);
                EXPECT_EQ(t.pivot(), diagonal == 0 ? 1 : 2);
            }
            t.choose(fill, unit);
            EXPECT_EQ(t.solved({1, 1, 1, 1}, op),
                      fill == lower ? (Numbers{-1, 1, 0, 1}) : (Numbers{0, 1, 0, 1}));
            EXPECT_EQ(t.pivot(), -1);
        }
        const Typed blocks(memory, handle, v, H, 2);
        ASSERT_OK(blocks.analyse());
        EXPECT_EQ(blocks.pivot(), -1);
        blocks.solved({1, 1, 1, 1});
        EXPECT_EQ(blocks.pivot(), 1);
    });
}

TEST_F(SolveInterface, InfinitiesNansAndZerosAreData)
{
    const Typed t = typed(csr({{infinity, 0, 0}, {1, 2, 0}, {0, 1, 1}}));
    ASSERT_OK(t.analyse());
    EXPECT_EQ(t.solved({5, 4, 3}), (Numbers{0, 2, 1}));
    EXPECT_EQ(t.solved({0, infinity, 0}), (Numbers{0, infinity, -infinity}));
    EXPECT_TRUE(std::isnan(t.solved({not_a_number, 0, 0})[2].real()));
    for (const number x : t.solved({0, 0, 0})) {
        EXPECT_TRUE(x == 0.0 && !std::signbit(x.real()));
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

TEST_F(SolveInterface, ColumnsThatWouldDeadlockAreRefused)
{
    Typed t = typed(csr({{1, 0, 0}, {1, 1, 1}, {0, 1, 1}}));
    t.A.col_indices = upload(i32, {0, 2, 0, 1, 1, 2});
    EXPECT_STATUS(requires_sorted_storage, t.analyse());
    EXPECT_NE(std::string(rocsparse_ext_last_error()).find("row 1"), std::string::npos);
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

TEST_F(SolveInterface, AnotherMatrixsAnalysisIsNeverApplied)
{
    const Typed first = typed(csr({{1, 0, 0}, {0, 1, 0}, {1, 0, 1}}));
    Typed second = typed(csr({{1, 0, 0}, {1, 1, 0}, {0, 0, 1}}));
    second.info = first.info;
    ASSERT_OK(first.analyse());
    EXPECT_EQ(second.solved({1, 1, 1}), (Numbers{1, 0, 1}));
    EXPECT_EQ(first.solved({1, 1, 1}, transposed), (Numbers{0, 1, 1}));
}

TEST_F(SolveInterface, AnAnalysisForOneAbsentSideServesMany)
{
    const Typed t = typed(band(memory, 100, {-1, 0}));
    const stored_matrix &A = t.A;
    const rocsparse_mat_descr descr = t.descr;
    size_t size = 0;
    ASSERT_OK(call_with(rocsparse_dcsrsm_buffer_size, handle, plain, plain, 100, 1, A.nnz, &one,
                        CSR_MATRIX, nullptr, 100, t.info, automatic, &size));
    void *work = poisoned_buffer(memory, size);
    ASSERT_OK(call_with(rocsparse_dcsrsm_analysis, handle, plain, plain, 100, 1, A.nnz, &one,
                        CSR_MATRIX, nullptr, 100, t.info, reuse, automatic, work));
    void *B = upload(f64, Numbers(900, 1));
    ASSERT_OK(call_with(rocsparse_dcsrsm_solve, handle, plain, plain, 100, 9, A.nnz, &one,
                        CSR_MATRIX, B, 100, t.info, automatic, work));
    const Numbers X = download(f64, 900, B);
    for (int i = 0; i < 900; ++i) {
        ASSERT_EQ(X[i], number(1 - i % 2)) << i;
    }
}

TEST_F(SolveInterface, ACapturedSolveReplaysAndLeavesItsPivot)
{
    const Typed t = typed(csr({{2}}));
    void *x = upload(f64, {4});
    void *y = upload(f64, {0});
    void *work = t.buffer();
    ASSERT_OK(t.analyse());
    const auto replay = capture([&] { EXPECT_OK(t.solve(plain, &one, x, y, work)); });
    for (const double diagonal : {2, 0, 4}) {
        overwrite_values(f64, 1, Numbers{diagonal}.data(), t.A.values);
        replay();
        EXPECT_EQ(t.pivot(), diagonal == 0 ? 0 : -1);
        EXPECT_EQ(download(f64, 1, y), Numbers{diagonal == 0 ? 4 : 4 / diagonal});
    }
}

TEST_F(SolveInterface, JacobiCountsItsIterationsAndKeepsTheirResiduals)
{
    Typed t = typed(csr({{2, 0, 0}, {1, 2, 0}, {0, 1, 2}}));
    const stored_matrix &A = t.A;
    const rocsparse_mat_descr descr = t.descr;
    const rocsparse_mat_info source = t.info;
    ASSERT_OK(rocsparse_set_mat_type(descr, rocsparse_matrix_type_triangular));
    size_t size = 0;
    ASSERT_OK(
        call_with(rocsparse_dcsritsv_buffer_size, handle, plain, 3, 5, CSR_MATRIX, source, &size));
    void *work = poisoned_buffer(memory, size);
    ASSERT_OK(call_with(rocsparse_dcsritsv_analysis, handle, plain, 3, 5, CSR_MATRIX, source, force,
                        automatic, work));
    t.info = new_mat_info(memory);
    ASSERT_OK(rocsparse_copy_mat_info(t.info, source));
    ASSERT_OK(rocsparse_csritsv_clear(handle, descr, source));

    std::vector<double> history;
    const auto iterate = [&](rocsparse_int most, int free_sweeps, const double *tolerance,
                             double first) {
        void *y = upload(f64, {0, 0, 0});
        history.assign(most, -1);
        EXPECT_OK(call_with(rocsparse_dcsritsv_solve_ex, handle, &most, free_sweeps, tolerance,
                            history.data(), plain, 3, 5, &one, CSR_MATRIX, t.info,
                            upload(f64, {first, 0, 0}), y, automatic, work));
        history.resize(most);
        return download(f64, 3, y);
    };
    EXPECT_EQ(iterate(9, 0, &one, 8), (Numbers{4, -2, 1}));
    EXPECT_EQ(history, (std::vector<double>{8, 4, 2, 0}));
    EXPECT_EQ(iterate(9, 1, &one, 8), (Numbers{4, -2, 1}));
    EXPECT_EQ(history, (std::vector<double>{4, 0}));
    EXPECT_EQ(iterate(1, 0, nullptr, 8), (Numbers{4, 0, 0}));
    iterate(6, 0, &one, not_a_number);
    EXPECT_EQ(history.size(), 6) << "a NaN never counts as converged";

    overwrite_values(f64, 5, Numbers{2, 1, 0, 1, 2}.data(), A.values);
    iterate(1, 0, nullptr, 8);
    rocsparse_int pivot = 0;
    EXPECT_STATUS(zero_pivot, rocsparse_csritsv_zero_pivot(handle, descr, t.info, &pivot));
    EXPECT_EQ(pivot, 1);
}

} // namespace
