#include "convert/refusals.hpp"
#include "support/bad_arguments.hpp"

extern "C" {
#include "common/shuffle.h"
#include "reference/convert.h"
#include "reference/formats.h"
}

namespace {

template <class Base>
class Sorting : public Base {
protected:
    using Base::handle;
    using Base::memory;

    void *identity(int64_t length)
    {
        void *order = poisoned_indices(memory, typed_int, length);
        EXPECT_OK(call_with(rocsparse_create_identity_permutation, handle, length, order));
        return order;
    }

    void expect_gathered(const void *found, int base, const int64_t *from, const int64_t *order,
                         int64_t length)
    {
        Integers expected(length);
        for (int64_t i = 0; i < length; ++i) {
            expected[i] = from ? from[order[i]] : order[i];
        }
        EXPECT_SAME(index_difference(memory, from ? "indices" : "perm", length, expected.data(),
                                     download_indices(memory, typed_int, base, length, found)));
    }

    void expect_rows_sorted(const host_csr &A, rocsparse_index_base base, bool as_csc,
                            bool has_perm)
    {
        const stored_matrix S = upload_matrix(memory, &A, csr_layout(f32, base));
        const int64_t m = as_csc ? A.cols : A.rows;
        const int64_t n = as_csc ? A.rows : A.cols;
        void *perm = has_perm ? identity(A.nnz) : nullptr;
        size_t size = 0;
        ASSERT_OK(call_with(as_csc ? rocsparse_cscsort_buffer_size : rocsparse_csrsort_buffer_size,
                            handle, m, n, A.nnz, S.offsets, S.col_indices, &size));
        rocsparse_mat_descr descr = new_mat_descr(memory, base);
        void *buffer = poisoned_buffer(memory, size);
        this->capture([&] {
            EXPECT_OK(call_with(as_csc ? rocsparse_cscsort : rocsparse_csrsort, handle, m, n, A.nnz,
                                descr, S.offsets, S.col_indices, perm, buffer));
        })();
        const int64_t *order =
            reference_sorted_order(memory, A.nnz, reference_row_indices(memory, &A), A.columns);
        expect_gathered(S.col_indices, base, A.columns, order, A.nnz);
        if (perm) expect_gathered(perm, 0, nullptr, order, A.nnz);
    }

    void expect_coo_sorted(const host_csr &A, int base, bool by_column, bool has_perm)
    {
        const int64_t *rows = shuffled_indices(memory, A.nnz, reference_row_indices(memory, &A), 7);
        const int64_t *columns = shuffled_indices(memory, A.nnz, A.columns, 7);
        void *row_array = upload_indices(memory, typed_int, base, A.nnz, rows);
        void *column_array = upload_indices(memory, typed_int, base, A.nnz, columns);
        void *perm = has_perm ? identity(A.nnz) : nullptr;
        size_t size = 0;
        ASSERT_OK(call_with(rocsparse_coosort_buffer_size, handle, A.rows, A.cols, A.nnz, row_array,
                            column_array, &size));
        ASSERT_OK(call_with(by_column ? rocsparse_coosort_by_column : rocsparse_coosort_by_row,
                            handle, A.rows, A.cols, A.nnz, row_array, column_array, perm,
                            poisoned_buffer(memory, size)));
        const int64_t *order = reference_sorted_order(memory, A.nnz, by_column ? columns : rows,
                                                      by_column ? rows : columns);
        expect_gathered(row_array, base, rows, order, A.nnz);
        expect_gathered(column_array, base, columns, order, A.nnz);
        if (perm) expect_gathered(perm, 0, nullptr, order, A.nnz);
    }
};

using Sort = Sorting<Library>;
using SortOn = Sorting<OnMatrices>;
RUN_ON_MATRICES(SortOn);

TEST_F(Sort, BadArguments)
{
    BadArguments(rocsparse_csrsort_buffer_size).sweep();
    BadArguments(rocsparse_csrsort).optional({"perm"}).sweep();
    BadArguments(rocsparse_cscsort_buffer_size).sweep();
    BadArguments(rocsparse_cscsort).optional({"perm"}).sweep();
    BadArguments(rocsparse_coosort_buffer_size).sweep();
    BadArguments(rocsparse_coosort_by_row).optional({"perm"}).sweep();
    BadArguments(rocsparse_coosort_by_column).optional({"perm"}).sweep();
    BadArguments(rocsparse_create_identity_permutation).sweep();
    BadArguments(rocsparse_set_identity_permutation)
        .refuses("n", int64_t{1} << 32, rocsparse_status_invalid_size)
        .sweep();
    BadArguments(rocsparse_inverse_permutation).sweep();
}

TEST_F(Sort, HandWorked)
{
    const Integers major{1, 0, 1, 1};
    const Integers minor{5, 9, 2, 5};
    const int64_t *order = reference_sorted_order(memory, 4, major.data(), minor.data());
    EXPECT_EQ(Integers(order, order + 4), (Integers{1, 2, 0, 3}));

    void *result = poisoned_indices(memory, i64, 3);
    ASSERT_OK(rocsparse_set_identity_permutation(handle, 3, result, i64));
    EXPECT_EQ(download(i64, 3, result), (Integers{0, 1, 2}));
    ASSERT_OK(call_with(rocsparse_inverse_permutation, handle, 3, upload(typed_int, {2, 3, 1}),
                        result, base_one));
    EXPECT_EQ(download(typed_int, 3, result), (Integers{3, 1, 2}));
}

TEST_P(SortOn, MatchesTheReference)
{
    const host_csr sorted = matrix(f32);
    const host_csr A = shuffled_rows(memory, &sorted, 1);
    expect_rows_sorted(A, base_one, false, true);
    expect_rows_sorted(A, base_zero, true, false);
    expect_coo_sorted(A, 1, false, true);
    expect_coo_sorted(A, 0, true, false);
}

TEST_F(Sort, LongRowsTakeLessThanTwiceTheMatrix)
{
    const Integers lengths(70, 900);
    const host_csr A = matrix_with_row_lengths(memory, 70, 1 << 30, lengths.data(), 3);
    expect_rows_sorted(shuffled_rows(memory, &A, 1), base_one, false, true);
    size_t scratch = 0;
    ASSERT_OK(rocsparse_ext_get_peak_scratch(handle, &scratch));
    EXPECT_LE(scratch, 2 * A.nnz * (sizeof(rocsparse_int) + sizeof(float)));
}

TEST_F(Sort, EqualKeysKeepTheirOrder)
{
    const Integers lengths{127, 128, 129, 0, 3000, 1, 130, 70000};
    for (const int64_t cols :
         {int64_t{1} << 17, int64_t{1} << 27, int64_t{1} << 30, int64_t{INT32_MAX}}) {
        const int64_t rows = cols == 1 << 17 ? 8 : 7;
        host_csr A = matrix_with_row_lengths(memory, rows, 1 << 17, lengths.data(), 1);
        A.cols = cols;
        for (int64_t entry = 0; entry < A.nnz; ++entry) {
            A.columns[entry] = (cols - 1) / static_cast<int64_t>(1 + random_bits(2, entry) % 40);
        }
        expect_rows_sorted(A, base_one, false, true);
        expect_coo_sorted(A, 1, cols == 1 << 30, true);
    }
}

// A CPU ranks eight keys at once, and pads a shorter row with the largest.
TEST_F(Sort, ShortRowsOfFewKeys)
{
    Integers lengths(400);
    for (size_t row = 0; row < lengths.size(); ++row) {
        lengths[row] = static_cast<int64_t>(row < 300 ? row % 10 : row - 300);
    }
    host_csr A = matrix_with_row_lengths(memory, 400, 100, lengths.data(), 1);
    A.cols = INT32_MAX;
    for (int64_t entry = 0; entry < A.nnz; ++entry) {
        A.columns[entry] = A.cols - 1 - static_cast<int64_t>(random_bits(2, entry) % 4);
    }
    expect_rows_sorted(A, base_one, false, true);
}

// A tile merges pairs of runs of 16 entries or more, and a round those of tiles of about 1920.
TEST_F(Sort, RowsOnBothSidesOfEachMerge)
{
    const Integers lengths{31, 32,   33,   64, 65, 127,  129, 511, 513,
                           1,  1919, 2049, 0,  0,  7600, 3,   7800};
    const host_csr A = matrix_with_row_lengths(memory, 17, 9000, lengths.data(), 1);
    expect_rows_sorted(shuffled_rows(memory, &A, 1), base_one, false, true);
}

// A lane merges eight neighbouring entries, which may belong to as many rows.
TEST_F(Sort, ShortRowsShareATileWithALongOne)
{
    Integers lengths(900);
    for (size_t row = 0; row < lengths.size(); ++row) {
        lengths[row] = row % 150 == 70 ? 33 + static_cast<int64_t>(row) : random_bits(3, row) % 4;
    }
    const host_csr A = matrix_with_row_lengths(memory, 900, 1000, lengths.data(), 1);
    expect_rows_sorted(shuffled_rows(memory, &A, 1), base_one, false, true);
}

TEST_F(Sort, TheOffsetsDecideWhatIsSorted)
{
    void *columns = upload(typed_int, {9, 8, 2, 1, 1, 0, 7, 6});
    void *perm = identity(8);
    ASSERT_OK(call_with(rocsparse_csrsort, handle, 2, 3, 8, new_mat_descr(memory, base_zero),
                        upload(typed_int, {2, 4, 6}), columns, perm,
                        poisoned_buffer(memory, 1 << 14)));
    EXPECT_EQ(download(typed_int, 8, columns), (Integers{9, 8, 1, 2, 0, 1, 7, 6}));
    EXPECT_EQ(download(typed_int, 8, perm), (Integers{0, 1, 3, 2, 5, 4, 6, 7}));
}

TEST_F(Sort, NothingIsLostUnderTheWrongBase)
{
    void *buffer = poisoned_buffer(memory, 1 << 14);
    for (const Integers &offsets : {Integers{0, 2, 4}, {1, 3, 6}, {1, 5, 4}}) {
        void *columns = upload(typed_int, {1, 0, 2, 0});
        expect_refusal_if_free(call_with(rocsparse_csrsort, handle, 2, 3, 4,
                                         new_mat_descr(memory, base_one),
                                         upload(typed_int, offsets), columns, nullptr, buffer),
                               "row ");
        EXPECT_EQ(download(typed_int, 4, columns), (Integers{1, 0, 2, 0}));
    }
    void *columns = upload(typed_int, {1, 0, 0, INT32_MIN, INT32_MAX, 0});
    ASSERT_OK(call_with(rocsparse_csrsort, handle, 1, 3, 6, new_mat_descr(memory, base_one),
                        upload(typed_int, {1, 7}), columns, nullptr, buffer));
    EXPECT_EQ(download(typed_int, 6, columns), (Integers{INT32_MIN, 0, 0, 0, 1, INT32_MAX}));
}

TEST_F(Sort, AnEntryOutsideCooIsRefusedOrStaysOutside)
{
    void *rows = upload(typed_int, {1, 0, 0});
    void *columns = upload(typed_int, {0, 5, 1});
    size_t size = 0;
    ASSERT_OK(call_with(rocsparse_coosort_buffer_size, handle, 3, 3, 3, rows, columns, &size));
    expect_refusal_if_free(call_with(rocsparse_coosort_by_row, handle, 3, 3, 3, rows, columns,
                                     nullptr, poisoned_buffer(memory, size)),
                           "row 0 has the index 5");
    EXPECT_EQ(download(typed_int, 3, columns),
              (waits_for_free() ? Integers{0, 5, 1} : Integers{1, 0, -1}));
}

TEST_F(Sort, OnlyAPermutationHasAnInverse)
{
    for (const Integers &order : {Integers{0, 1, 3}, {0, 2, 2}, {1, 1, 1}, {-1, 0, 1}}) {
        expect_refusal_if_free(call_with(rocsparse_inverse_permutation, handle, 3,
                                         upload(typed_int, order),
                                         poisoned_indices(memory, typed_int, 3), base_zero),
                               "each of 0 to 2 once");
    }
}

} // namespace
