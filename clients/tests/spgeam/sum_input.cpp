// Sums of matrices that are unsorted, repeat columns, have spare room, or are broken.
#include "spgeam/sum.hpp"

#include "support/repeats.hpp"
#include "support/run.hpp"

namespace {

// Rows for a lane, for a block, across tiles, and for the scratch of all blocks together.
const Integers lengths_A = {50, 0, 3, 2500, 9, 129, 0, 1, 7000, 4, 2, 60};
const Integers lengths_B = {60, 5, 0, 1700, 9, 0, 0, 1, 6500, 4, 300, 70};

TEST_F(SparseSum, ARowStoredBackwards)
{
    const host_csr backwards = csr({{2, 1}});
    std::swap(backwards.columns[0], backwards.columns[1]);
    for_variants(every_variant(Api::typed), [&](const Variant &v) {
        const stored_matrix A = store(backwards, v.layout());
        const stored_matrix B = store(csr({{10, 20}}), v.layout());
        expect_exact(csr({{11, 22}}), entries(typed(v, 1, A, 1, B)));
        expect_exact(csr({{11, 22}}), entries(generic(new_sum(v, 1, 1), B, A)));
    });
}

TEST_F(SparseSum, UnsortedRowsAndDuplicatesOfEveryLength)
{
    for_variants(some_variants(Api::generic), [&](const Variant &v) {
        const host_csr A = with_lengths(v, 9000, lengths_A, 1);
        const host_csr B = with_lengths(v, 9000, lengths_B, 2);
        if (v.base == base_zero) {
            check_generic(v, with_duplicates(A, 5), shuffled(B), v.layout());
        } else {
            check_generic(v, shuffled(A, 2), with_duplicates(B, 7), v.layout());
        }
    });
}

// A CPU takes each part of the rows in one of three ways.
TEST_F(SparseSum, RowsThatAreAlikeThenOthersThenUnsorted)
{
    const Variant v;
    const Integers lengths(is_small_run() ? 1300 : 4000, 11);
    const host_csr A = with_lengths(v, 40, lengths, 1);
    const host_csr B = with_lengths(v, 40, lengths, 2);
    std::copy_n(A.columns, A.nnz / 2 / 11 * 11, B.columns);
    std::swap(B.columns[B.nnz - 1], B.columns[B.nnz - 2]);
    const stored_matrix left = store(A, v.layout());
    const stored_matrix right = store(B, v.layout());
    expect_near(reference(2, left, -0.5, right), typed(v, 2, left, -0.5, right));
}

// Wherever it lies among the lanes and the tiles of the merge.
TEST_F(SparseSum, ASingleFaultOfOrderIsNoticed)
{
    const Variant v;
    for (const int64_t entry : {0, 2, 3, 4, 6, 7, 13, 20, 830, 831, 832, 833, 898}) {
        for (const bool is_duplicate : {false, true}) {
            const host_csr sorted = with_lengths(v, 900, {900}, 1);
            const host_csr faulty = with_lengths(v, 900, {900}, 2);
            faulty.columns[entry + 1] = entry;
            if (!is_duplicate) faulty.columns[entry] = entry + 1;
            check_generic(v, entry % 2 ? sorted : faulty, entry % 2 ? faulty : sorted, v.layout());
        }
    }
}

// A lane takes a pair of entries in one move, even if the second is the next lane's step.
TEST_F(SparseSum, FaultsOfOrderWhereTwoLanesMeet)
{
    const Variant v;
    for (int64_t choice = 0; choice < 729; choice += 7) {
        const host_csr A = with_lengths(v, 5, {5}, 1);
        const host_csr B = with_lengths(v, 5, {5}, 2);
        int64_t digits = choice;
        for (int i = 0; i < 6; ++i, digits /= 3) {
            (i < 3 ? A : B).columns[2 + i % 3] = 2 + digits % 3;
        }
        check_generic(v, A, B, v.layout());
    }
}

TEST_F(SparseSum, UnsortedBlocks)
{
    const Variant v{c32, base_one};
    const matrix_layout layout = block_layout(v, by_column, 3);
    stored_matrix A = store(scattered(v, 9, 600, 90, 1), layout);
    const stored_matrix B = store(scattered(v, 9, 600, 4, 2), layout);
    Integers columns = download(typed_int, A.nnz, A.col_indices);
    for (int64_t &column : columns) {
        column = 1 + column * 37 % 150;
    }
    A.col_indices = upload(typed_int, columns);
    expect_near(reference(2, A, -1, B), typed(v, 2, A, -1, B));
}

TEST_F(SparseSum, DuplicatesAddUpInTheSameOrderEachTime)
{
    const Variant v{f32};
    const host_csr H = with_lengths(v, 5000, {100, 900}, 1);
    std::for_each(H.columns, H.columns + H.nnz, [](int64_t &column) { column %= 7; });
    const stored_matrix A = store(H, v.layout());
    expect_same_bits([&] {
        const stored_matrix C = typed(v, 0.3, A, -0.7, A);
        return download(v.type, C.nnz, C.values);
    });
}

// Some tiles are in order, and must not be added twice.
TEST_F(SparseSum, UnsortedInPlace)
{
    for_variants(some_variants(Api::typed), [&](const Variant &v) {
        Integers lengths(300, 9);
        lengths[v.base == base_zero ? 1 : 0] = 1200;
        const host_csr X = with_lengths(v, 2000, lengths, 1);
        const host_csr Y = entries(
            typed(v, 1, store(X, v.layout()), 1, store(scattered(v, 300, 2000, 3, 2), v.layout())));
        const stored_matrix A = store(shuffled(X, 290), v.layout());
        const stored_matrix B = store(shuffled(Y, 145), v.layout());
        const rounded_matrix expected = reference(3, A, 2, B);
        add(v, 3, A, 2, B, B);
        expect_near(expected, B);
    });
}

TEST_F(SparseSum, InPlaceADuplicateKeepsItsPlaceAsAZero)
{
    const Variant v;
    const host_csr H = csr({{1, 2, 3}});
    H.columns[0] = 2;
    const stored_matrix Y = store(H, v.layout());
    add(v, 1, store(csr({{0, 10, 20}}), v.layout()), 1, Y, Y);
    const Numbers values = download(f64, 3, Y.values);
    EXPECT_EQ(download(typed_int, 3, Y.col_indices), (Integers{1, 2, 2}));
    EXPECT_EQ(values[0], 12.0);
    EXPECT_EQ(values[1] + values[2], 24.0);
}

TEST_F(SparseSum, SharedColumnsKeepTheirOrder)
{
    const Variant v;
    const host_csr H = csr({{1, 2}});
    std::swap(H.columns[0], H.columns[1]);
    const stored_matrix A = store(H, v.layout());
    stored_matrix C = A;
    C.values = poisoned_values(memory, f64, 2);
    add(v, 1, A, 1, store(csr({{10, 20}}), v.layout()), C);
    EXPECT_EQ(download(typed_int, 2, A.col_indices), (Integers{1, 0}));
    EXPECT_EQ(download(f64, 2, C.values), (Numbers{21, 12}));
}

TEST_F(SparseSum, ACapturedSumFollowsTheOrderOfEachLaunch)
{
    const Variant v = use({f64, base_zero, rocsparse_pointer_mode_device});
    const host_csr H = scattered(v, 30, 40, 6, 1);
    const stored_matrix A = store(H, v.layout());
    const stored_matrix B = store(scattered(v, 30, 40, 4, 2), v.layout());
    const stored_matrix C = typed(v, 1, A, 1, B);
    const void *two = scalar(v, 2);
    rocsparse_int *total = poisoned_count(v);
    const auto launch = capture([&] {
        EXPECT_OK(call_with(rocsparse_csrgeam_nnz, handle, 30, 40, PATTERN(A), PATTERN(B), descr(C),
                            C.offsets, total));
        EXPECT_OK(call_with(rocsparse_dcsrgeam, handle, 30, 40, two, MATRIX(A), two, MATRIX(B),
                            descr(C), ENTRIES(C)));
    });
    for (const stored_matrix &next : {store(H, v.layout()), store(shuffled(H), v.layout())}) {
        must_hip(hipMemcpy(A.col_indices, next.col_indices, A.nnz * sizeof(rocsparse_int),
                           hipMemcpyDeviceToDevice));
        overwrite_values(f64, A.nnz, download(f64, A.nnz, next.values).data(), A.values);
        launch();
        EXPECT_EQ(count_at(total), C.nnz);
        expect_near(reference(2, A, 2, B), C);
    }
}

TEST_F(SparseSum, TheOffsetsDecide)
{
    for_variants(some_variants(Api::typed), [&](const Variant &v) {
        const host_csr left = scattered(v, 70, 70, 5, 1);
        const host_csr right = scattered(v, 70, 70, 8, 2);
        const rounded_matrix expected =
            reference(2, store(left, v.layout()), 3, store(right, v.layout()));
        const stored_matrix A = store_padded(left, v.layout(), 4000);
        expect_near(expected, typed(v, 2, A, 3, store_padded(right, v.layout(), 1)));
    });
}

TEST_F(SparseSum, ABrokenTermIsRefusedOrSpoilsTheSum)
{
    for_variants(some_variants(Api::typed), [&](const Variant &v) {
        const host_csr H = with_lengths(v, 3000, {4, 2200, 3, 5, 6}, 1);
        const stored_matrix B = store(H, v.layout());
        const stored_matrix C = typed(v, 1, B, 1, B);
        for (const stored_matrix &A : broken_copies(H, v.layout(), v.base == base_zero ? 1 : 3)) {
            rocsparse_int *total = poisoned_count(v);
            const rocsparse_status status =
                call_with(rocsparse_csrgeam_nnz, handle, 5, 3000, PATTERN(A), PATTERN(B), descr(C),
                          poisoned_indices(memory, typed_int, 6), total);
            if (v.mode == rocsparse_pointer_mode_host) {
                EXPECT_STATUS(invalid_value, status);
            } else {
                EXPECT_EQ(count_at(total), -1);
            }
            EXPECT_STATUS(invalid_value, stage(new_sum(), B, A, nullptr, analysis));
            add(v, 1, B, 1, A, C);
            expect_spoilt(C);
        }
    });
}

TEST_F(SparseSum, ATransposedTermMayBeUnsortedOrPaddedButNotBroken)
{
    const Variant v{f64, base_one};
    const auto transposing = [&] {
        rocsparse_spgeam_descr sum = new_sum(v, 2, 3);
        set(sum, rocsparse_spgeam_input_operation_A, transposed);
        return sum;
    };
    const host_csr H = scattered(v, 20, 20, 5, 1);
    const stored_matrix B = store(H, v.layout());
    const rounded_matrix expected =
        reference(2, store(reference_transpose(memory, &H), v.layout()), 3, B);
    const stored_matrix A = store_padded(shuffled(with_duplicates(H, 3)), v.layout(), 50);
    expect_near(expected, generic(transposing(), A, B));
    for (const stored_matrix &broken : broken_copies(H, v.layout(), 7)) {
        EXPECT_STATUS(invalid_value, stage(transposing(), broken, B, nullptr, analysis));
        const stored_matrix C = generic(transposing(), B, B);
        ASSERT_OK(stage(transposing(), broken, B, &C, rocsparse_spgeam_stage_numeric_compute));
        expect_spoilt(C);
    }
}

TEST_F(SparseSum, TheWrongBaseIsRefused)
{
    const stored_matrix B = store(csr({{1, 0, 0}, {0, 2, 0}}), csr_layout(f64, base_zero));
    stored_matrix A = store_padded(csr({{1, 0, 0}, {0, 2, 0}}), csr_layout(f64, base_one), 1);
    A.layout.base = base_zero;
    EXPECT_STATUS(invalid_value, stage(new_sum(), A, B, nullptr, analysis));
}

TEST_F(SparseSum, APatternRewrittenAfterTheCountIsRightOrNotFinite)
{
    const Variant v;
    const stored_matrix A = store(csr({{1, 0, 0}, {0, 0, 0}, {0, 2, 0}}), v.layout());
    const stored_matrix moved = store(csr({{0, 0, 1}, {0, 0, 0}, {2, 0, 0}}), v.layout());
    const stored_matrix grown = store(csr({{1, 0, 0}, {3, 0, 0}, {0, 2, 0}}), v.layout());
    const stored_matrix C = typed(v, 1, A, 1, A);
    rocsparse_spgeam_descr numeric = new_sum(v, 1, 1);
    ASSERT_OK(stage(numeric, moved, moved, &C, rocsparse_spgeam_stage_numeric_compute));
    expect_near(reference(1, moved, 1, moved), C);
    for (const stored_matrix &B : {moved, grown}) {
        add(v, 1, A, 1, B, C);
        expect_spoilt(C);
        const stored_matrix Y = typed(v, 1, A, 1, A);
        add(v, 1, B, 1, Y, Y);
        expect_spoilt(Y);
    }
}

} // namespace
