// The generic conversions, on unsorted, repeated, padded, broken and rewritten input.
#include "convert/hard_cases.hpp"

namespace {

class HardGeneric : public HardCases {
protected:
    struct Sides {
        stored_matrix T;
        rocsparse_spmat_descr source, target;
    };

    Sides sides_for(const stored_matrix &S, const matrix_layout &to)
    {
        const stored_matrix T = blank_target(memory, rows_of(S), cols_of(S), to);
        return {T, new_spmat_descr(memory, &S), new_spmat_descr(memory, &T)};
    }

    rocsparse_status convert(Sides &sides)
    {
        const rocsparse_status status = run(sides.source, sides.target, analysis);
        if (status != rocsparse_status_success) return status;
        complete_target(memory, sides.target, &sides.T);
        return run(sides.source, sides.target, compute);
    }

    rocsparse_status to_dense(const stored_matrix &S, void **values)
    {
        const rocsparse_datatype type = S.layout.value_type;
        *values = poisoned_values(memory, type, rows_of(S) * cols_of(S));
        rocsparse_dnmat_descr D = new_dnmat_descr(memory, type, rows_of(S), cols_of(S), rows_of(S),
                                                  rocsparse_order_column, *values);
        size_t size = 0;
        return rocsparse_sparse_to_dense(handle, new_spmat_descr(memory, &S), D,
                                         rocsparse_sparse_to_dense_alg_default, &size,
                                         poisoned_buffer(memory, 512));
    }

    void expect_same_in_dense(const stored_matrix &S)
    {
        void *values = nullptr;
        ASSERT_OK(to_dense(S, &values));
        EXPECT_TRUE(elements_of(S.layout.value_type, rows_of(S), rows_of(S), cols_of(S), values) ==
                    elements_of(S));
    }

    void expect_same_in(const stored_matrix &S, const matrix_layout &to)
    {
        SCOPED_TRACE("to " + description_of(to));
        Sides sides = sides_for(S, to);
        ASSERT_OK(convert(sides));
        EXPECT_TRUE(elements_of(sides.T) == elements_of(S));
    }

    void expect_same_everywhere(const stored_matrix &S, uint64_t seed)
    {
        SCOPED_TRACE(description_of(S.layout));
        expect_same_in_dense(S);
        for (int format = 0; format < format_count; ++format) {
            expect_same_in(S, seeded_layout(format, S.layout.value_type, seed + format));
        }
    }
};

TEST_F(HardGeneric, CooListedByColumn)
{
    stored_matrix L = sized(Variant{}.layout(rocsparse_format_coo), 3, 3, 6);
    L.row_indices = upload(typed_int, {0, 1, 2, 1, 2, 2});
    L.col_indices = upload(typed_int, {0, 0, 0, 1, 1, 2});
    L.values = upload(f64, {4, 1, 2, 5, 3, 9});
    Sides sides = sides_for(L, Variant{}.layout());
    ASSERT_OK(run(sides.source, sides.target, analysis));
    complete_target(memory, sides.target, &sides.T);
    capture([&] { EXPECT_OK(run(sides.source, sides.target, compute)); })();
    expect_stored(csr({{4, 0, 0}, {1, 5, 0}, {2, 3, 9}}), sides.T);
}

TEST_F(HardGeneric, UnsortedEntriesWithDuplicates)
{
    const host_csr sorted = with_duplicates(random_matrix(memory, 13, 11, 3, 1));
    const host_csr shuffled = shuffled_rows(memory, &sorted, 1);
    for (int format = 0; format < format_count; ++format) {
        const rocsparse_datatype type = type_of_each_size[format % 5];
        expect_same_everywhere(as_given(sorted, seeded_layout(format, f64, format)), 10 * format);
        expect_same_everywhere(as_given(shuffled, seeded_layout(format, type, format + 50)),
                               format);
    }
}

TEST_F(HardGeneric, DuplicatesAddUpInEveryType)
{
    const host_csr A = with_duplicates(random_matrix(memory, 9, 8, 3, 1));
    for (const auto type :
         {rocsparse_datatype_i8_r, rocsparse_datatype_i32_r, rocsparse_datatype_f16_r,
          rocsparse_datatype_bf16_r, f32, f64, c32, c64}) {
        for (int64_t entry = 0; entry < A.nnz && is_complex_type(type); ++entry) {
            A.values[entry].imag(static_cast<double>(entry % 5));
        }
        const stored_matrix S = as_given(A, Variant{type}.layout());
        expect_same_in_dense(S);
        expect_same_in_dense(as_given(A, Variant{type}.layout(rocsparse_format_coo)));
        expect_same_in(S, seeded_layout(rocsparse_format_bsr, type, 1));
    }
}

// Few long rows, many empty ones, and enough entries and indices for several blocks and passes.
TEST_F(HardGeneric, ShuffledCooOfEveryShape)
{
    for (const auto &[rows, cols, length] : {std::tuple{3, 900, 300}, {700, 300, 45}}) {
        const host_csr A = with_duplicates(random_matrix(memory, rows, cols, length, 1));
        const stored_matrix S = as_given(A, Variant{f32, base_one}.layout(rocsparse_format_coo));
        expect_same_in(S, Variant{f32}.layout());
        expect_same_in_dense(S);
    }
    const Integers lengths{0, 0, 2, 0, 0, 0, 1, 0, 1, 0};
    const host_csr sparse = whole(matrix_with_row_lengths(memory, 10, 9, lengths.data(), 1));
    expect_same_everywhere(as_given(sparse, Variant{}.layout(rocsparse_format_coo)), 1);
}

TEST_F(HardGeneric, TheOffsetsDecide)
{
    const host_csr A = whole(stencil_matrix(memory, 4, 3, 1, false, 1));
    for (const auto format : {rocsparse_format_csr, rocsparse_format_csc, rocsparse_format_bsr}) {
        for (const auto type : {rocsparse_datatype_f16_r, f64}) {
            stored_matrix S = as_given(A, seeded_layout(format, type, format + type));
            pad(S, 37);
            expect_same_everywhere(S, format);
        }
    }
}

TEST_F(HardGeneric, APaddedSourceCanBeCaptured)
{
    stored_matrix S = as_given(whole(random_matrix(memory, 13, 11, 3, 1)), Variant{}.layout());
    const int64_t nnz = S.nnz;
    pad(S, 5);
    for (const auto format : {rocsparse_format_coo, rocsparse_format_csr, rocsparse_format_csc}) {
        Sides sides = sides_for(S, Variant{}.layout(format));
        ASSERT_OK(run(sides.source, sides.target, analysis));
        complete_target(memory, sides.target, &sides.T);
        EXPECT_EQ(sides.T.nnz, nnz);
        capture([&] { EXPECT_OK(run(sides.source, sides.target, compute)); })();
        EXPECT_TRUE(elements_of(sides.T) == elements_of(S));
    }
}

TEST_F(HardGeneric, BrokenOffsetsAreRefusedByTheAnalysis)
{
    const host_csr A = whole(random_matrix(memory, 13, 11, 3, 1));
    for (const auto from : {rocsparse_format_csr, rocsparse_format_csc, rocsparse_format_bsr,
                            rocsparse_format_sell}) {
        const stored_matrix sound = as_given(A, seeded_layout(from, f32, from));
        const int64_t count = lengths_of_arrays(&sound).offsets;
        for (const auto &[position, offset] : {std::pair<int64_t, int64_t>{0, 1},
                                               {0, -1},
                                               {1, 100000},
                                               {2, -100000},
                                               {count - 1, 100020}}) {
            stored_matrix S = sound;
            replace(S, S.offsets, count, position, offset);
            for (int to = 0; to < format_count; ++to) {
                Sides sides = sides_for(S, seeded_layout(to, f32, to));
                expect_refusal(run(sides.source, sides.target, analysis), "source (argument");
            }
            void *values = nullptr;
            if (offset == 1 || to_dense(S, &values) == rocsparse_status_invalid_value) continue;
            EXPECT_FALSE(waits_for_free());
            EXPECT_TRUE(has_nan(f32, rows_of(S) * cols_of(S), values)) << name_of(from);
        }
    }
}

// Any column outside plain ELL is padding. A stage that does not wait leaves the fault in sight.
TEST_F(HardGeneric, AnIndexOutsideIsRefusedOrPassedOn)
{
    const host_csr A = whole(random_matrix(memory, 12, 12, 3, 1));
    for (int from = 0; from < format_count; ++from) {
        if (from == rocsparse_format_ell) continue;
        for (const bool spoils_rows : {false, true}) {
            stored_matrix S = as_given(A, seeded_layout(from, f32, from));
            const array_lengths n = lengths_of_arrays(&S);
            void *&array = spoils_rows ? S.row_indices : S.col_indices;
            if (!array) continue;
            replace(S, array, spoils_rows ? n.row_indices : n.col_indices, 0, 12);
            for (int to = 0; to < format_count; ++to) {
                SCOPED_TRACE(description_of(S.layout) + " to format " + std::to_string(to));
                Sides sides = sides_for(S, seeded_layout(to, f32, to));
                const rocsparse_status status = convert(sides);
                if (status != rocsparse_status_success || waits_for_free()) {
                    expect_refusal(status, "index 1");
                    continue;
                }
                rocsparse_data_status finding = rocsparse_data_status_success;
                rocsparse_check_spmat(handle, sides.target, &finding,
                                      rocsparse_check_spmat_stage_compute, nullptr,
                                      poisoned_buffer(memory, 1 << 12));
                EXPECT_TRUE(finding == rocsparse_data_status_invalid_index ||
                            finding == rocsparse_data_status_invalid_offset_ptr ||
                            finding == rocsparse_data_status_nan)
                    << finding;
            }
            void *values = nullptr;
            if (to_dense(S, &values) == rocsparse_status_invalid_value) continue;
            EXPECT_FALSE(waits_for_free());
            EXPECT_TRUE(has_nan(f32, rows_of(S) * cols_of(S), values)) << from;
        }
    }
}

TEST_F(HardGeneric, APatternRewrittenBetweenTheStagesIsRightOrRefused)
{
    const host_csr before = csr({{1, 2, 0, 0}, {3, 4, 0, 0}, {0, 0, 5, 0}, {0, 0, 0, 6}});
    const host_csr as_many = csr({{1, 2, 3, 4}, {0, 0, 0, 0}, {5, 0, 0, 0}, {0, 0, 0, 6}});
    const host_csr fewer = csr({{0, 0, 0, 1}, {0, 0, 0, 0}, {2, 0, 0, 0}, {0, 0, 0, 3}});
    for (const host_csr &after : {as_many, fewer}) {
        for (int to = 0; to < format_count; ++to) {
            const stored_matrix S = upload_matrix(memory, &before, Variant{}.layout());
            stored_matrix R = upload_matrix(memory, &after, S.layout);
            pad(R, S.nnz - R.nnz);
            matrix_layout layout = Variant{}.layout(static_cast<rocsparse_format>(to));
            layout.block_rows = layout.block_cols = layout.slice_height = 2;
            Sides sides = sides_for(S, layout);
            ASSERT_OK(run(sides.source, sides.target, analysis));
            complete_target(memory, sides.target, &sides.T);
            must(rocsparse_csr_set_pointers(sides.source, R.offsets, R.col_indices, R.values));
            const rocsparse_status status = run(sides.source, sides.target, compute);
            if (status == rocsparse_status_invalid_size) continue;
            EXPECT_OK(status);
            EXPECT_TRUE(elements_of(sides.T) == elements_of(R)) << to;
        }
    }
}

TEST_F(HardGeneric, ExtractRefusesWhatIsBrokenOrRewritten)
{
    const host_csr A = csr({{1, 2, 0}, {0, 3, 4}, {0, 5, 6}});
    stored_matrix S = upload_matrix(memory, &A, Variant{}.layout());
    pad(S, 3);
    Sides sides = sides_for(S, S.layout);
    rocsparse_extract_descr descr = nullptr;
    must(rocsparse_create_extract_descr(&descr, sides.source, sides.target,
                                        rocsparse_extract_alg_default));
    const auto run_on = [&](const stored_matrix &M, rocsparse_extract_stage stage) {
        must(rocsparse_csr_set_pointers(sides.source, M.offsets, M.col_indices, M.values));
        return rocsparse_extract(handle, descr, sides.source, sides.target, stage, 0, nullptr);
    };
    stored_matrix outside = S;
    replace(outside, outside.col_indices, S.nnz, 3, 3);
    expect_refusal_if_free(run_on(outside, rocsparse_extract_stage_analysis),
                           "row 1 has the index 3");
    stored_matrix backwards = S;
    replace(backwards, backwards.offsets, 4, 2, 1);
    expect_refusal_if_free(run_on(backwards, rocsparse_extract_stage_analysis), "row 1 runs from");

    ASSERT_OK(run_on(S, rocsparse_extract_stage_analysis));
    must(rocsparse_spmat_set_nnz(sides.target, 4));
    complete_target(memory, sides.target, &sides.T);
    ASSERT_OK(run_on(S, rocsparse_extract_stage_compute));
    expect_stored(csr({{1, 0, 0}, {0, 3, 0}, {0, 5, 6}}), sides.T);
    stored_matrix fuller = S;
    replace(fuller, fuller.col_indices, S.nnz, 3, 0);
    expect_refusal_if_free(run_on(fuller, rocsparse_extract_stage_compute), "count again");
    EXPECT_TRUE(has_nan(f64, 4, sides.T.values));
    must(rocsparse_destroy_extract_descr(descr));
}

} // namespace
