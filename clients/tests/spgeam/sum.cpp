// Sparse plus sparse.
#include "spgeam/sum.hpp"

#include "support/repeats.hpp"

namespace {

using SparseSumOn = Adding<OnMatrices>;
RUN_ON_MATRICES(SparseSumOn);

TEST_F(SparseSum, BadArguments)
{
    const auto size = rocsparse_status_invalid_size;
    void *offsets = upload(typed_int, {0, 1});
    BadArguments(rocsparse_csrgeam_nnz).wants_general().wants_sorted().sweep();
    BadArguments(rocsparse_dcsrgeam)
        .with("csr_row_ptr_C", offsets)
        .wants_general()
        .wants_sorted()
        .sweep();
    BadArguments(rocsparse_bsrgeam_nnzb)
        .refuses("block_dim", 0, size)
        .wants_general()
        .wants_sorted()
        .sweep();
    BadArguments(rocsparse_cbsrgeam)
        .with("bsr_row_ptr_C", offsets)
        .wants_general()
        .wants_sorted()
        .sweep();

    rocsparse_spgeam_descr sum = new_sum();
    BadArguments(rocsparse_create_spgeam_descr).sweep();
    BadArguments(rocsparse_spgeam_set_input)
        .with("descr", sum)
        .refuses("data_size_in_bytes", size_t{1}, size)
        .sweep();
    BadArguments(rocsparse_spgeam_get_output)
        .with("descr", sum)
        .refuses("data_size_in_bytes", size_t{4}, size)
        .sweep();
    BadArguments(rocsparse_spgeam_buffer_size).with("stage", analysis).optional({"mat_C"}).sweep();
    BadArguments(rocsparse_spgeam).with("stage", compute).sweep();
    EXPECT_OK(rocsparse_destroy_spgeam_descr(nullptr));
}

TEST_F(SparseSum, GenericStagesCheckWhatCameBefore)
{
    const Variant v;
    const stored_matrix A = store(csr({{1, 0}}), v.layout());
    const stored_matrix B = store(csr({{0, 1}}), v.layout());
    rocsparse_spgeam_descr sum = new_sum();
    EXPECT_STATUS(invalid_size, stage(sum, A, store(csr({{1}}), v.layout()), nullptr, analysis));
    EXPECT_STATUS(invalid_value, stage(sum, A, B, &A, compute));
    ASSERT_OK(stage(sum, A, B, nullptr, analysis));
    EXPECT_STATUS(invalid_size, stage(sum, A, B, &A, compute));
    const stored_matrix C = result_like(sum, B);
    EXPECT_STATUS(invalid_pointer, stage(sum, A, B, &C, compute)); // no scalars
}

TEST_F(SparseSum, GenericStagesComeInRocsparsesOrder)
{
    constexpr auto symbolic_analysis = rocsparse_spgeam_stage_symbolic_analysis;
    constexpr auto symbolic = rocsparse_spgeam_stage_symbolic_compute;
    constexpr auto numeric_analysis = rocsparse_spgeam_stage_numeric_analysis;
    constexpr auto numeric = rocsparse_spgeam_stage_numeric_compute;
    struct Step {
        std::vector<rocsparse_spgeam_stage> refused;
        rocsparse_spgeam_stage taken;
    };
    const std::vector<Step> whole = {{{compute}, analysis},
                                     {{analysis, symbolic_analysis, numeric_analysis}, compute},
                                     {{analysis, symbolic, numeric_analysis, numeric}, compute}};
    const std::vector<Step> split = {{{symbolic}, symbolic_analysis},
                                     {{symbolic_analysis}, symbolic},
                                     {{symbolic, compute}, numeric_analysis},
                                     {{numeric_analysis}, numeric},
                                     {{symbolic, compute}, numeric}};
    const Variant v;
    const stored_matrix A = store(csr({{1, 0}, {0, 1}}), v.layout());
    for (const std::vector<Step> &steps : {whole, split}) {
        const stored_matrix C = store(csr({{0, 7}, {7, 0}}), v.layout());
        rocsparse_spgeam_descr sum = new_sum(v, 1, 1);
        for (const Step &step : steps) {
            for (const auto refused : step.refused) {
                EXPECT_STATUS(invalid_value, stage(sum, A, A, &C, refused));
            }
            ASSERT_OK(stage(sum, A, A, &C, step.taken));
        }
        expect_exact(csr({{2, 0}, {0, 2}}), entries(C));
    }
}

TEST_F(SparseSum, HandWorked)
{
    const host_csr left = csr({{1, 0, 3}, {0, 0, 0}, {0, 4, 0}});
    const host_csr right = csr({{0, 5, -2}, {0, 0, 0}, {6, 1, 0}});
    const host_csr expected = csr({{2, 15, 1}, {0, 0, 0}, {18, 11, 0}});
    expected.values[2] = 0; // it cancels, and stays
    for_variants(every_variant(Api::generic), [&](const Variant &v) {
        const stored_matrix A = store(left, v.layout());
        const stored_matrix B = store(right, in_other_base(v.layout()));
        expect_exact(expected, reference(2, A, 3, B).matrix);
        expect_exact(expected, entries(generic(new_sum(v, 2, 3), A, B)));
        if (v.suits_typed_routines()) expect_exact(expected, entries(typed(v, 2, A, 3, B)));
    });
}

TEST_F(SparseSum, AnEmptyShapeIgnoresTheCounts)
{
    rocsparse_mat_descr general = new_mat_descr(memory, base_zero);
    const double one = 1;
    for (const int m : {0, 3}) {
        rocsparse_int total = -1;
        EXPECT_OK(rocsparse_csrgeam_nnz(handle, m, 3 - m, general, 9, nullptr, nullptr, general, 9,
                                        nullptr, nullptr, general, nullptr, &total));
        EXPECT_EQ(total, 0);
        EXPECT_OK(rocsparse_dcsrgeam(handle, m, 3 - m, &one, general, 9, nullptr, nullptr, nullptr,
                                     &one, general, 9, nullptr, nullptr, nullptr, general, nullptr,
                                     nullptr, nullptr));
    }
}

TEST_F(SparseSum, ScalarsMayBeWiderThanTheValues)
{
    const stored_matrix A = store(csr({{1}}), csr_layout(f32, base_zero));
    const stored_matrix B = store(csr({{2}}), csr_layout(f32, base_zero));
    for_variants(some_variants(Api::typed_real), [&](Variant v) {
        v.type = f64;
        expect_exact(csr({{3}}), entries(generic(new_sum(v, 1, 1), A, B)));
    });
}

// Rows that span tiles, whose columns are all shared, interleaved, apart, or in one matrix only.
TEST_F(SparseSum, LongRows)
{
    for_variants(some_variants(Api::generic), [&](const Variant &v) {
        const host_csr A = with_lengths(v, 5000, {1, 5000, 2500, 0, 3000, 130, 5000, 2}, 1);
        const host_csr B = with_lengths(v, 5000, {0, 5000, 2500, 4000, 0, 130, 7, 1}, 2);
        check_generic(v, A, B, v.layout());
        check_generic(v, A, A, v.layout());
        check_generic(v, new_csr(memory, 8, 5000, 0), B, v.layout());
    });
}

TEST_F(SparseSum, ValuesRepeatBitForBit)
{
    const Variant v{f32};
    const stored_matrix A = store(scattered(v, 4, 5000, 2000, 1), v.layout());
    const stored_matrix B = store(scattered(v, 4, 5000, 2000, 2), v.layout());
    expect_same_bits([&] {
        const stored_matrix C = typed(v, 0.3, A, -0.7, B);
        return download(v.type, C.nnz, C.values);
    });
}

TEST_F(SparseSum, InPlaceWithoutACount)
{
    for_variants(some_variants(Api::typed), [&](const Variant &v) {
        const stored_matrix X = store(with_lengths(v, 4000, {2, 0, 1500, 9}, 1), v.layout());
        const stored_matrix Y =
            typed(v, 1, X, 1, store(with_lengths(v, 4000, {1, 3, 3000, 0}, 2), v.layout()));
        const rounded_matrix expected = reference(3, X, 1, Y);
        add(v, 3, X, 1, Y, Y);
        expect_near(expected, Y);
    });
}

TEST_F(SparseSum, AZeroScalarKeepsThePatternButNoNan)
{
    const Variant v;
    const stored_matrix C = typed(v, 0, store(csr({{not_a_number, infinity}}), v.layout()), 2,
                                  store(csr({{0, 1}}), v.layout()));
    EXPECT_EQ(download(f64, 2, C.values), (Numbers{0, 2}));
}

TEST_F(SparseSum, Blocks)
{
    for_variants(some_variants(Api::typed), [&](const Variant &v) {
        const host_csr left = with_lengths(v, 1500, {3, 0, 9, 400, 0, 0, 1, 2, 2, 5, 0, 7}, 1);
        const host_csr right = scattered(v, 12, 1500, 6, 2);
        for (const int side : {1, 3, 11}) {
            const matrix_layout layout = block_layout(v, v.base ? by_row : by_column, side);
            const stored_matrix A = store(left, layout);
            const stored_matrix B = store(right, in_other_base(layout));
            expect_near(reference(2, A, -1, B), typed(v, 2, A, -1, B));
        }
        check_generic(v, left, right, block_layout(v, by_row, 2));
    });
}

TEST_F(SparseSum, SymbolicThenNumeric)
{
    for_variants(some_variants(Api::generic), [&](const Variant &v) {
        const stored_matrix A = store(scattered(v, 20, 30, 4, 1), v.layout());
        const stored_matrix B = store(scattered(v, 20, 30, 9, 2), v.layout());
        rocsparse_spgeam_descr symbolic = new_sum();
        ASSERT_OK(stage(symbolic, A, B, nullptr, rocsparse_spgeam_stage_symbolic_analysis));
        const stored_matrix C = result_like(symbolic, B);
        ASSERT_OK(stage(symbolic, A, B, &C, rocsparse_spgeam_stage_symbolic_compute));
        rocsparse_spgeam_descr numeric = new_sum(v, 2, 3);
        for (const uint64_t seed : {5, 6}) {
            overwrite_values(v.type, A.nnz, random_values(memory, v.type, A.nnz, seed), A.values);
            ASSERT_OK(stage(numeric, A, B, &C, rocsparse_spgeam_stage_numeric_analysis));
            ASSERT_OK(stage(numeric, A, B, &C, rocsparse_spgeam_stage_numeric_compute));
            expect_near(reference(2, A, 3, B), C);
        }
    });
}

TEST_F(SparseSum, Transposes)
{
    const Variant v{c64, base_one};
    const stored_matrix A = store(csr({{{1, 1}, 0}, {0, 0}, {2, {0, 3}}}), v.layout());
    const stored_matrix B = store(csr({{1, 1, 0}, {0, 0, 1}}), v.layout());
    for (const double sign : {1, -1}) {
        rocsparse_spgeam_descr sum = new_sum(v, 1, 1);
        set(sum, rocsparse_spgeam_input_operation_A, sign > 0 ? transposed : conjugated);
        expect_exact(csr({{{2, sign}, 1, 2}, {0, 0, {1, 3 * sign}}}), entries(generic(sum, A, B)));
    }
}

TEST_F(SparseSum, CscWithBTransposed)
{
    const Variant v;
    const stored_matrix A = store(csr({{1, 2}, {0, 0}}), v.layout(rocsparse_format_csc));
    rocsparse_spgeam_descr sum = new_sum(v, 1, 10);
    set(sum, rocsparse_spgeam_input_operation_B, transposed);
    ASSERT_OK(stage(sum, A, A, nullptr, analysis));
    stored_matrix C = result_like(sum, A);
    std::swap(C.row_indices, C.col_indices);
    ASSERT_OK(stage(sum, A, A, &C, compute));
    EXPECT_EQ(download(typed_int, 3, C.offsets), (Integers{0, 2, 3}));
    EXPECT_EQ(download(typed_int, 3, C.row_indices), (Integers{0, 1, 0}));
    EXPECT_EQ(download(f64, 3, C.values), (Numbers{11, 20, 2}));
}

TEST_P(SparseSumOn, MatchesTheReference)
{
    for_variants(some_variants(Api::generic), [&](const Variant &v) {
        const host_csr A = matrix(v.type);
        check_generic(v, A,
                      A.rows == A.cols ? reference_transpose(memory, &A)
                                       : scattered(v, A.rows, A.cols, v.base ? 3 : 0, 1),
                      v.layout());
    });
}

} // namespace
