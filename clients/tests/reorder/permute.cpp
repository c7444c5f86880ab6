#include "support/combining.hpp"

extern "C" {
#include "common/shuffle.h"
#include "common/target.h"
#include "reference/ordering.h"
}

namespace {

template <class Base>
class Permuting : public Combining<Base> {
protected:
    using Base::memory;

    rocsparse_status permute(const stored_matrix &A, const int64_t *rows, const int64_t *cols,
                             const stored_matrix &B)
    {
        const auto order = [&](const int64_t *indices, int64_t count) {
            return indices
                       ? upload_indices(memory, A.layout.index_type, A.layout.base, count, indices)
                       : nullptr;
        };
        return rocsparse_ext_permute(this->handle, new_spmat_descr(memory, &A), order(rows, A.rows),
                                     order(cols, A.cols), new_spmat_descr(memory, &B));
    }

    stored_matrix blank_like(const stored_matrix &A, const matrix_layout &layout)
    {
        stored_matrix B = blank_target(memory, A.rows, A.cols, layout);
        B.nnz = A.nnz;
        allocate_entries(memory, &B);
        return B;
    }

    void expect_stored(const host_csr &H, const stored_matrix &found)
    {
        const stored_matrix expected = this->store(H, found.layout);
        EXPECT_SAME(stored_difference(memory, &expected, &found));
    }
};

using Permute = Permuting<Library>;
using PermuteOn = Permuting<OnMatrices>;

TEST_F(Permute, GivesAWorkedCaseInEveryType)
{
    const host_csr H = csr({{1, 2, 0}, {0, 3, 4}});
    const Integers rows{1, 0};
    const Integers cols{2, 0, 1};
    const host_csr expected = csr({{4, 0, 3}, {0, 1, 2}});
    expect_exact(expected, reference_permuted(memory, &H, rows.data(), cols.data()));
    for (const auto type : {rocsparse_datatype_i8_r, rocsparse_datatype_f16_r, f32, c64}) {
        const stored_matrix A = store(H, csr_layout(type, base_one));
        const stored_matrix B = blank_like(A, Variant{type, base_zero, {}, i64, i64}.layout());
        ASSERT_OK(permute(A, rows.data(), cols.data(), B));
        expect_stored(expected, B);
    }
}

// The turns differ in format, in which orders they give, and in whether B is A.
TEST_P(PermuteOn, Agrees)
{
    int turn = 0;
    for_variants(some_variants(Api::generic), [&](const Variant &v) {
        const host_csr H = matrix(v.type);
        const int64_t *rows = turn == 1 ? nullptr : shuffled_order(memory, H.rows, 1);
        const int64_t *cols = turn == 2 ? nullptr : shuffled_order(memory, H.cols, 2);
        const host_csr expected = reference_permuted(memory, &H, rows, cols);
        const stored_matrix A = store(shuffled_rows(memory, &H, 3), v.layout());
        const stored_matrix C = store(H, v.layout(rocsparse_format_csc));
        for (const stored_matrix &from : {A, C}) {
            const stored_matrix to = turn % 2 ? from : blank_like(from, in_other_base(from.layout));
            ASSERT_OK(permute(from, rows, cols, to));
            expect_stored(expected, to);
        }
        ++turn;
    });
}

TEST_F(Permute, KeepsDuplicatesAndLeavesSpareEntries)
{
    const host_csr H = with_duplicates(scattered({}, 30, 40, 4, 1), 3);
    const int64_t *rows = shuffled_order(memory, H.rows, 1);
    const stored_matrix A = store_padded(H, Variant{}.layout(), 50);
    stored_matrix B = blank_like(A, A.layout);
    ASSERT_OK(permute(A, rows, nullptr, B));
    B.nnz = H.nnz;
    expect_stored(reference_permuted(memory, &H, rows, nullptr), B);
}

TEST_F(Permute, RefusesWhatIsNoPermutationAndLosesNothing)
{
    const host_csr H = csr({{1, 2, 0}, {0, 3, 4}, {5, 0, 6}});
    const stored_matrix A = store(H, csr_layout(f64, base_one));
    const Integers good{2, 0, 1};
    for (const Integers &bad : {Integers{0, 2, 2}, {0, 3, 2}, {2, -7, 0}}) {
        EXPECT_STATUS(invalid_value, permute(A, bad.data(), good.data(), A));
        EXPECT_STATUS(invalid_value, permute(A, good.data(), bad.data(), A));
        const std::string message = rocsparse_ext_last_error();
        EXPECT_TRUE(message.find("cols") != std::string::npos &&
                    message.find("lacks the index 2") != std::string::npos)
            << message;
    }
    expect_stored(H, A);
}

TEST_F(Permute, RefusesABrokenMatrixAndLosesNothing)
{
    const host_csr H = scattered({}, 40, 40, 3, 1);
    const int64_t *order = shuffled_order(memory, 40, 1);
    for (const stored_matrix &A : broken_copies(H, Variant{}.layout(), 20)) {
        EXPECT_STATUS(invalid_value, permute(A, order, order, blank_like(A, A.layout)));
        EXPECT_STATUS(invalid_value, permute(A, order, order, A));
        EXPECT_EQ(download(f64, H.nnz, A.values), Numbers(H.values, H.values + H.nnz));
    }
}

TEST_F(Permute, BadArguments)
{
    const auto sparse = [&](const std::vector<Numbers> &rows, const matrix_layout &layout) {
        const stored_matrix A = store(csr(rows), layout);
        return new_spmat_descr(memory, &A);
    };
    const auto unsupported = rocsparse_status_not_implemented;
    BadArguments(rocsparse_ext_permute)
        .optional({"rows", "cols"})
        .refuses("A", sparse({{1}}, Variant{}.layout(rocsparse_format_coo)), unsupported)
        .refuses("B", sparse({{1}}, Variant{}.layout(rocsparse_format_csc)), unsupported)
        .refuses("B", sparse({{1, 0}}, Variant{}.layout()), rocsparse_status_invalid_size)
        .refuses("B", sparse({{1}}, Variant{f32}.layout()), rocsparse_status_type_mismatch)
        .sweep();
}

RUN_ON_MATRICES(PermuteOn);

} // namespace
