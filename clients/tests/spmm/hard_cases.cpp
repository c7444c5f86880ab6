// Patterns as real programs bring them. One column makes a product with a vector.
#include "support/mm.hpp"

#include <cmath>

namespace {

constexpr auto csr_format = rocsparse_format_csr;
constexpr auto coo_format = rocsparse_format_coo;

// The parameter says whether the mode is deterministic.
class ProductsOfOddInput : public Mm, public testing::WithParamInterface<bool> {
protected:
    void SetUp() override { ASSERT_OK(rocsparse_ext_set_deterministic(handle, GetParam())); }

    host_csr with_lengths(const Variant &v, int64_t cols, const Integers &lengths)
    {
        const host_csr A = matrix_with_row_lengths(memory, static_cast<int64_t>(lengths.size()),
                                                   cols, lengths.data(), lengths[0] + 1);
        return rounded_csr(memory, v.type, &A);
    }

    static void overwrite(void *to, const void *from, size_t bytes)
    {
        if (to) must_hip(hipMemcpy(to, from, bytes, hipMemcpyDeviceToDevice));
    }

    // Puts H, which has no more entries, into the arrays of CSR or COO.
    void rewrite(const stored_matrix &A, const host_csr &H)
    {
        const stored_matrix fresh = upload_matrix(memory, &H, A.layout);
        const size_t index_bytes = H.nnz * index_size(A.layout.index_type);
        must_hip(hipMemset(A.col_indices, 0x7f, A.nnz * index_size(A.layout.index_type)));
        overwrite(A.offsets, fresh.offsets, (A.rows + 1) * index_size(A.layout.offset_type));
        overwrite(A.row_indices, fresh.row_indices, index_bytes);
        overwrite(A.col_indices, fresh.col_indices, index_bytes);
        overwrite(A.values, fresh.values, H.nnz * value_size(A.layout.value_type));
    }

    rocsparse_status preprocess(const Variant &v, rocsparse_spmat_descr A, int64_t rows,
                                int64_t cols)
    {
        size_t size = 0;
        return rocsparse_spmm(
            handle, plain, plain, scalar(v, 1), A, Dense(memory, v.type, cols, 2, {}).descr,
            scalar(v, 0), Dense(memory, v.type, rows, 2, {}).descr, v.type,
            rocsparse_spmm_alg_default, rocsparse_spmm_stage_preprocess, &size, nullptr);
    }

    // Multiplies by a vector and by two matrices, plain and transposed, with no new analysis.
    void for_products(
        const Variant &v, rocsparse_spmat_descr A, int64_t rows, int64_t cols,
        const std::function<void(const MmCase &, const Dense &, const Dense &)> &judge)
    {
        for (const auto operation : {plain, conjugated}) {
            const auto whole_line = static_cast<int64_t>(128 / value_size(v.type));
            for (const int64_t columns : {int64_t{1}, int64_t{3}, whole_line}) {
                if (columns == whole_line && (operation != plain || GetParam())) continue;
                SCOPED_TRACE(testing::Message() << operation << ", " << columns << " columns");
                const MmCase p{columns, {}, {}, operation};
                const Dense B(memory, v.type, operation == plain ? cols : rows, columns, {});
                const Dense C(memory, v.type, operation == plain ? rows : cols, columns, {});
                spmm(v, p, A, B, C);
                judge(p, B, C);
            }
        }
    }

    void expect_products(const Variant &v, rocsparse_spmat_descr A, const host_csr &H)
    {
        for_products(v, A, H.rows, H.cols, [&](const MmCase &p, const Dense &B, const Dense &C) {
            expect_product(p.operation, H, B.host, C);
        });
    }

    void expect_nan(const Variant &v, rocsparse_spmat_descr A, int64_t rows, int64_t cols,
                    bool only_plain = false)
    {
        for_products(v, A, rows, cols, [&](const MmCase &p, const Dense & /*B*/, const Dense &C) {
            const Numbers found = download(v.type, C.size, C.values);
            EXPECT_TRUE((only_plain && p.operation != plain) ||
                        std::any_of(found.begin(), found.end(),
                                    [](number value) { return std::isnan(value.real()); }));
        });
    }

    Numbers times_ones(rocsparse_operation operation, rocsparse_spmat_descr A, int64_t rows,
                       int64_t depth, int64_t columns)
    {
        const Dense B(memory, f64, depth, columns, {});
        const Dense C(memory, f64, rows, columns, {});
        overwrite_values(f64, B.size, Numbers(B.size, 1).data(), B.values);
        spmm({}, {columns, {}, {}, operation}, A, B, C, 1, 0);
        return download(f64, C.size, C.values);
    }

    // Of doubles, with base zero. For COO the first list has the rows, and for CSR the offsets.
    stored_matrix by_hand(rocsparse_format format, int64_t rows, int64_t cols,
                          const Integers &first, const Integers &columns, const Numbers &values)
    {
        stored_matrix A{};
        A.layout = Variant{}.layout(format);
        A.rows = rows;
        A.cols = cols;
        A.nnz = static_cast<int64_t>(values.size());
        (format == csr_format ? A.offsets : A.row_indices) = upload(typed_int, first);
        A.col_indices = upload(typed_int, columns);
        A.values = upload(f64, values);
        return A;
    }

    rocsparse_spmat_descr describe(const stored_matrix &A) { return new_spmat_descr(memory, &A); }

    static std::vector<Variant> two_variants()
    {
        return {{f32, base_one}, {c64, base_zero, rocsparse_pointer_mode_device, i64, i64}};
    }
};

INSTANTIATE_TEST_SUITE_P(, ProductsOfOddInput, testing::Bool());

TEST_P(ProductsOfOddInput, CooInColumnOrderAndDuplicatesAddUp)
{
    for (const bool is_analysed : {false, true}) {
        auto *by_column =
            describe(by_hand(coo_format, 2, 2, {0, 1, 0, 1}, {0, 0, 1, 1}, {1, 3, 2, 4}));
        auto *coo = describe(by_hand(coo_format, 2, 2, {0, 0, 1}, {0, 0, 1}, {1, 2, 5}));
        auto *rows = describe(by_hand(csr_format, 2, 2, {0, 3, 4}, {1, 0, 1, 1}, {1, 2, 4, 8}));
        for (auto *A : {by_column, coo, rows}) {
            if (!is_analysed) break;
            ASSERT_OK(preprocess({}, A, 2, 2));
        }
        EXPECT_EQ(times_ones(plain, by_column, 2, 2, 1), (Numbers{3, 7}));
        EXPECT_EQ(times_ones(plain, by_column, 2, 2, 2), (Numbers{3, 3, 7, 7}));
        EXPECT_EQ(times_ones(plain, coo, 2, 2, 1), (Numbers{3, 5}));
        EXPECT_EQ(times_ones(transposed, coo, 2, 2, 2), (Numbers{3, 3, 5, 5}));
        EXPECT_EQ(times_ones(plain, rows, 2, 2, 2), (Numbers{7, 7, 8, 8}));
        EXPECT_EQ(times_ones(transposed, rows, 2, 2, 1), (Numbers{2, 13}));
    }
}

TEST_P(ProductsOfOddInput, EllMayHavePaddingInTheMiddleOfARow)
{
    stored_matrix A = by_hand(coo_format, 2, 2, {}, {1, -1, -1, 0, 1, 0},
                              {1, not_a_number, not_a_number, 2, 4, 8});
    A.layout.format = rocsparse_format_ell;
    A.row_indices = nullptr;
    A.width = 3;
    EXPECT_EQ(times_ones(plain, describe(A), 2, 2, 1), (Numbers{5, 10}));
    EXPECT_EQ(times_ones(plain, describe(A), 2, 2, 2), (Numbers{5, 5, 10, 10}));
    EXPECT_EQ(times_ones(transposed, describe(A), 2, 2, 1), (Numbers{10, 5}));
    EXPECT_EQ(times_ones(transposed, describe(A), 2, 2, 2), (Numbers{10, 10, 5, 5}));
}

TEST_P(ProductsOfOddInput, AnEntryPastTheLastOffsetDoesNotCount)
{
    auto *A = describe(by_hand(csr_format, 2, 2, {0, 1, 2}, {0, 1, 0}, {1, 2, 7}));
    EXPECT_EQ(times_ones(transposed, A, 2, 2, 2), (Numbers{1, 1, 2, 2}));
    ASSERT_OK(preprocess({}, A, 2, 2));
    EXPECT_EQ(times_ones(plain, A, 2, 2, 2), (Numbers{1, 1, 2, 2}));
}

// The arrays are those of a larger matrix, whose first and last rows are left out.
TEST_P(ProductsOfOddInput, TheOffsetsMayTakeTheMiddleOfTheArrays)
{
    for_variants(two_variants(), [&](const Variant &v) {
        const host_csr whole = with_lengths(v, 6000, {40, 250, 9, 3, 0, 2600, 1, 7, 2, 230, 5, 9});
        for (const auto format : {csr_format, rocsparse_format_bsr, rocsparse_format_sell}) {
            SCOPED_TRACE(format);
            matrix_layout layout = awkward_layout(v, format);
            layout.slice_height = 3;
            stored_matrix A = upload_matrix(memory, &whole, layout);
            A.offsets = static_cast<char *>(A.offsets) +
                        (format == csr_format ? 3 : 1) * index_size(v.offset_type);
            A.rows = format == rocsparse_format_bsr ? 2 : 6;
            if (format == rocsparse_format_sell) A.nnz = 2613;

            Integers offsets(whole.offsets + 3, whole.offsets + 10);
            for (int64_t &offset : offsets) {
                offset -= whole.offsets[3];
            }
            host_csr middle = whole;
            middle.rows = 6;
            middle.nnz = offsets.back();
            middle.offsets = offsets.data();
            middle.columns += whole.offsets[3];
            middle.values += whole.offsets[3];
            expect_products(v, describe(A), middle);
        }
    });
}

TEST_P(ProductsOfOddInput, CooRewrittenAfterItsAnalysis)
{
    const stored_matrix A = by_hand(coo_format, 2, 3, {0, 0, 0, 1}, {0, 1, 2, 2}, {1, 2, 3, 4});
    auto *descr = describe(A);
    ASSERT_OK(preprocess({}, descr, 2, 3));
    EXPECT_EQ(times_ones(plain, descr, 2, 3, 1), (Numbers{6, 4}));
    rewrite(A, csr({{1, 0, 0}, {2, 3, 4}}));
    EXPECT_EQ(times_ones(plain, descr, 2, 3, 1), (Numbers{1, 9}));
    overwrite(A.row_indices, upload(typed_int, Integers{1, 0, 1, 0}), 4 * sizeof(rocsparse_int));
    EXPECT_EQ(times_ones(plain, descr, 2, 3, 2), (Numbers{6, 6, 4, 4}));
}

// Rows are split in one pattern and not in the next, and some tiles still fit while others do not.
TEST_P(ProductsOfOddInput, APatternRewrittenAfterItsAnalysis)
{
    const std::vector<Integers> patterns = {
        {3, 2500, 0, 60, 4200, 1, 30, 6},   {3, 2500, 0, 61, 4199, 1, 6, 30},
        {4300, 0, 0, 0, 0, 0, 0, 2500},     {850, 850, 850, 850, 850, 850, 850, 850},
        {3, 2500, 0, 60, 1700, 2531, 0, 6}, {0, 0, 0, 0, 0, 2500, 0, 4300}};
    for_variants(two_variants(), [&](const Variant &v) {
        for (const auto format : {csr_format, coo_format}) {
            for (size_t i = v.type == f32 ? 0 : 1; i < patterns.size(); i += 2) {
                SCOPED_TRACE(testing::Message() << "format " << format << ", pattern " << i);
                const host_csr first = with_lengths(v, 4300, patterns[i / 3 * 3]);
                const stored_matrix A = upload_matrix(memory, &first, v.layout(format));
                auto *descr = describe(A);
                ASSERT_OK(preprocess(v, descr, first.rows, first.cols));
                const host_csr second = with_lengths(v, 4300, patterns[i % 3 ? i : i + 2]);
                rewrite(A, second);
                expect_products(v, descr, second);
            }
        }
    });
}

TEST_P(ProductsOfOddInput, ShortRowsRewrittenToFewerEntriesOrToOneLongRow)
{
    const Variant v{f64};
    const host_csr first = with_lengths(v, 3000, Integers(1000, 3));
    const stored_matrix A = upload_matrix(memory, &first, v.layout());
    auto *descr = describe(A);
    ASSERT_OK(preprocess(v, descr, first.rows, first.cols));
    Integers lengths(1000, 0);
    lengths[700] = 3000;
    for (const host_csr &H :
         {with_lengths(v, 3000, Integers(1000, 1)), with_lengths(v, 3000, lengths)}) {
        rewrite(A, H);
        expect_products(v, descr, H);
    }
}

TEST_P(ProductsOfOddInput, AnalysisRefusesWhatIsBroken)
{
    for (const Integers &offsets : {Integers{1, 2, 3, 4},
                                    {-1, 0, 1, 2},
                                    {0, 2, 1, 3},
                                    {0, 1, 2, 4},
                                    {0, INT32_MAX, 2, 3},
                                    {0, 1, INT32_MIN, 3}}) {
        stored_matrix A = by_hand(csr_format, 3, 3, offsets, {0, 1, 2}, {1, 2, 3});
        EXPECT_STATUS(invalid_value, preprocess({}, describe(A), 3, 3));
        EXPECT_STATUS(invalid_value, TYPED(f64, csrmv_analysis, handle, plain, 3, 3, 3,
                                           new_mat_descr(memory, base_zero), A.values, A.offsets,
                                           A.col_indices, new_mat_info(memory)));
        A.layout.format = rocsparse_format_csc;
        std::swap(A.row_indices, A.col_indices);
        EXPECT_STATUS(invalid_value, preprocess({}, describe(A), 3, 3));
    }
    for (const int64_t index : {-1, 2}) {
        for (const stored_matrix &A : {by_hand(coo_format, 2, 2, {0, index}, {0, 1}, {1, 2}),
                                       by_hand(coo_format, 2, 2, {0, 1}, {index, 1}, {1, 2})}) {
            EXPECT_STATUS(invalid_value, preprocess({}, describe(A), 2, 2));
            expect_nan({}, describe(A), 2, 2);
        }
    }
}

TEST_P(ProductsOfOddInput, WithoutAnalysisBrokenOffsetsGiveNan)
{
    for (const Integers &offsets : {Integers{1, 2, 3, 4}, {-1, 0, 1, 2}}) {
        expect_nan({}, describe(by_hand(csr_format, 3, 3, offsets, {0, 1, 2}, {1, 2, 3})), 3, 3);
    }
    for (const Integers &offsets : {Integers{0, 2, 1, 3}, {0, 9999, 2, 3}, {0, 1, -9999, 3}}) {
        const bool only_plain = true;
        expect_nan({}, describe(by_hand(csr_format, 3, 3, offsets, {0, 1, 2}, {1, 2, 3})), 3, 3,
                   only_plain);
    }
}

} // namespace
