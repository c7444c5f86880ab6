// Products of matrices that are unsorted, have spare room, are broken, or change between stages.
#include "spgemm/product.hpp"

#include <map>

namespace {

class ProductInput : public SparseProduct {
protected:
    // Rows of C for a lane, either team, and a block.
    host_csr picks()
    {
        return csr(
            {{1, 2, 0, 0, 0}, {0, 1, 3, 0, 0}, {0, 0, 0, 4, 0}, {0, 0, 0, 0, 0}, {5, 0, 0, 0, 6}});
    }

    host_csr runs(const Variant &v, int64_t cols, uint64_t seed = 1)
    {
        return with_lengths(v, cols, {4, 6, 90, 300, 700}, seed);
    }

    static host_csr sorted(host_csr A)
    {
        for (int64_t row = 0; row < A.rows; ++row) {
            std::map<int64_t, number> by_column;
            for (int64_t entry = A.offsets[row]; entry < A.offsets[row + 1]; ++entry) {
                by_column[A.columns[entry]] = A.values[entry];
            }
            int64_t entry = A.offsets[row];
            for (const auto &[column, value] : by_column) {
                A.columns[entry] = column;
                A.values[entry++] = value;
            }
        }
        return A;
    }

    // The second is too wide for a CPU's marks.
    static Integers widths() { return {2000, 200000}; }
};

TEST_F(ProductInput, ShuffledRowsWithDuplicatesAndSpareRoom)
{
    for_variants(some_variants(Api::generic), [&](const Variant &v) {
        const host_csr A = shuffled(with_duplicates(picks(), 2));
        const host_csr B = shuffled(with_duplicates(runs(v, widths()[v.base]), 5), 2);
        const host_csr D = shuffled(with_duplicates(scattered(v, 5, B.cols, 3, 2), 2));
        Problem P = problem(v, 2, A, B, -1, &D);
        const rounded_matrix expected = reference(P);
        P.A = store_padded(A, P.A.layout, 7);
        P.B = store_padded(B, P.B.layout, 300);
        P.D = store_padded(D, P.D.layout, 1);
        generic(P);
        expect_near(expected, P.C);
    });
}

TEST_F(ProductInput, ABrokenOperandIsRefusedOrSpoilsTheProduct)
{
    const Variant v{f32, base_one};
    for (const int64_t cols : widths()) {
        const host_csr B = runs(v, cols);
        const host_csr D = scattered(v, 5, cols, 2, 2);
        Problem sound = problem(v, 1, picks(), B, 1, &D);
        generic(sound);
        const auto check = [&](stored_matrix Problem::*operand, const host_csr &H, int64_t row) {
            for (const stored_matrix &broken : broken_copies(H, (sound.*operand).layout, row)) {
                Problem P = sound;
                P.*operand = broken;
                ASSERT_OK(stage(P, row % 2 ? compute_stage : numeric_stage));
                expect_spoilt(P.C);
                P.C = poisoned_csr(memory, 5, cols, P.C.layout);
                EXPECT_STATUS(invalid_value, stage(P, nnz_stage));
            }
        };
        check(&Problem::A, picks(), 1);
        check(&Problem::D, D, 1);
        check(&Problem::B, B, cols == 2000 ? 1 : 3);
        ASSERT_OK(stage(sound, symbolic_stage));
        check(&Problem::B, B, 4);
    }
}

TEST_F(ProductInput, ATypedCountThatDoesNotWaitGivesMinusOne)
{
    for_variants(some_variants(Api::typed), [&](const Variant &v) {
        const host_csr H = csr({{1, 2}, {3, 4}});
        const stored_matrix B = store(H, v.layout());
        for (const stored_matrix &A : broken_copies(H, v.layout(), 1)) {
            rocsparse_mat_info info = new_mat_info(memory);
            rocsparse_int *total = poisoned_count(v);
            size_t size = 0;
            ASSERT_OK(TYPED(v.type, csrgemm_buffer_size, handle, plain, plain, 2, 2, 2,
                            scalar(v, 1), PATTERN(A), PATTERN(B), nullptr, nullptr, 0, nullptr,
                            nullptr, info, &size));
            const rocsparse_status status = call_with(
                rocsparse_csrgemm_nnz, handle, plain, plain, 2, 2, 2, PATTERN(A), PATTERN(B),
                nullptr, 0, nullptr, nullptr, descr(A), poisoned_indices(memory, typed_int, 3),
                total, info, poisoned_buffer(memory, size));
            if (v.mode == rocsparse_pointer_mode_host) {
                EXPECT_STATUS(invalid_value, status);
            } else {
                EXPECT_EQ(count_at(total), -1);
            }
        }
    });
}

TEST_F(ProductInput, BrokenBlocksAreRefusedOrSpoilTheProduct)
{
    const Variant v;
    const host_csr H = scattered(v, 8, 8, 8, 1);
    Problem P = problem(v, 1, H, H, {}, nullptr, block_layout(v, by_row, 2));
    generic(P);
    Integers columns = download(typed_int, P.A.nnz, P.A.col_indices);
    columns[5] = 4;
    P.A.col_indices = upload(typed_int, columns);
    ASSERT_OK(stage(P, numeric_stage));
    expect_spoilt(P.C);
    EXPECT_STATUS(invalid_value, stage(P, nnz_stage));
}

// Rows shrink, outgrow their tables, or keep their length and change their columns.
TEST_F(ProductInput, APatternRewrittenBetweenStagesIsRightOrNotFinite)
{
    const Variant v;
    const host_csr one = csr({{1, 0}, {0, 1}});
    for (const int64_t cols : {int64_t{10000}, int64_t{600000}}) {
        for (const int64_t length : {0, 5, 100, 400, 900}) {
            const auto rewritten = [&](int64_t new_length, rocsparse_spgemm_stage which) {
                Problem P = problem(v, 1, one, with_lengths(v, cols, {length, 1}, 1));
                generic(P);
                host_csr B = with_lengths(v, cols, {new_length, 1}, 1);
                if (new_length == length) B = with_lengths(v, cols, {length, 1}, 2);
                P.B = store(B, P.B.layout);
                EXPECT_OK(stage(P, which));
                return P;
            };
            const Problem same_lengths = rewritten(length, compute_stage);
            expect_near(reference(same_lengths), same_lengths.C);
            expect_spoilt(rewritten(length, numeric_stage).C);
            expect_spoilt(rewritten(3 * length + 300, compute_stage).C);
            expect_spoilt(rewritten(length + 1, numeric_stage).C);
            if (length > 0) expect_spoilt(rewritten(length - 1, compute_stage).C);
        }
    }
}

TEST_F(ProductInput, TheNumericStageTakesCInAnyOrder)
{
    for_variants(some_variants(Api::generic), [&](const Variant &v) {
        Problem P = problem(v, 2, picks(), runs(v, widths()[v.base]));
        generic(P);
        const rounded_matrix expected = reference(P);
        P.C = store(shuffled(entries(P.C)), P.C.layout);
        overwrite_values(v.type, P.C.nnz, Numbers(P.C.nnz, not_a_number).data(), P.C.values);
        ASSERT_OK(stage(P, numeric_stage));
        expect_near(expected, store(sorted(entries(P.C)), P.C.layout));
    });
}

TEST_F(ProductInput, ACThatIsDMayBeUnsorted)
{
    for_variants(some_variants(Api::generic), [&](const Variant &v) {
        Problem P = problem(v, 2, picks(), runs(v, widths()[v.base]));
        generic(P);
        P.D = P.C = store(shuffled(entries(P.C)), P.C.layout);
        P.beta = -3;
        const rounded_matrix expected = reference(P);
        rocsparse_spmat_descr C = new_spmat_descr(memory, &P.C);
        for (const auto which : {nnz_stage, symbolic_stage, compute_stage}) {
            ASSERT_OK(stage(P, C, C, which));
        }
        expect_near(expected, store(sorted(entries(P.C)), P.C.layout));
    });
}

// The narrow product, with its columns spread apart, is the reference.
TEST_F(ProductInput, LongRowsScatteredOverAVeryWideMatrix)
{
    for (const Variant &v :
         {Variant{f32, base_one}, Variant{f64, base_zero, rocsparse_pointer_mode_host, i64, i64}}) {
        const int64_t spread = v.index_type == i32 ? 100000 : 1000000007;
        const host_csr A = csr({{1, 0, 0}, {2, 3, 0}, {0, 0, 4}, {0, 5, 0}});
        host_csr B = shuffled(with_lengths(v, 20000, {4200, 9000, 600}, 1), 2);
        rounded_matrix expected = reference(problem(v, 2, A, B));
        for (host_csr *M : {&B, &expected.matrix}) {
            M->cols *= spread;
            std::for_each(M->columns, M->columns + M->nnz,
                          [=](int64_t &column) { column *= spread; });
        }
        Problem P = problem(v, 2, A, B);
        generic(P);
        expect_near(expected, P.C);

        P.A = store(csr({{0, 1, 0}, {2, 3, 0}, {0, 0, 4}, {0, 5, 0}}), P.A.layout);
        ASSERT_OK(stage(P, compute_stage));
        expect_spoilt(P.C);
    }
}

} // namespace
