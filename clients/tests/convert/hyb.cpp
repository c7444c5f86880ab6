#include "support/bad_arguments.hpp"

extern "C" {
#include "common/hyb_fields.h"
}

namespace {

constexpr auto automatic = rocsparse_hyb_partition_auto;
constexpr auto user = rocsparse_hyb_partition_user;
constexpr auto longest = rocsparse_hyb_partition_max;

template <class Base>
class Converting : public Base {
protected:
    using Base::handle;
    using Base::memory;

    rocsparse_status to_hyb(const Variant &v, const host_csr &H, rocsparse_hyb_mat hyb,
                            rocsparse_hyb_partition partition, int64_t width = 0)
    {
        stored_matrix A = upload_matrix(memory, &H, v.layout());
        if (A.nnz == 0) A.values = A.col_indices = dummy_pointer();
        return TYPED(v.type, csr2hyb, handle, A.rows, A.cols, new_mat_descr(memory, v.base),
                     A.values, A.offsets, A.col_indices, hyb, width, partition);
    }

    void expect_way_back(const Variant &v, const host_csr &H, rocsparse_hyb_mat hyb)
    {
        rocsparse_mat_descr descr = new_mat_descr(memory, v.base);
        stored_matrix B = poisoned_csr(memory, H.rows, H.cols, v.layout());
        poison_entries(memory, &B, H.nnz);
        size_t size = 0;
        ASSERT_OK(call_with(rocsparse_hyb2csr_buffer_size, handle, descr, hyb, B.offsets, &size));
        ASSERT_OK(TYPED(v.type, hyb2csr, handle, descr, hyb, B.values, B.offsets, B.col_indices,
                        poisoned_buffer(memory, size)));
        const host_csr found = download_csr(memory, &B);
        EXPECT_SAME(csr_difference(memory, &H, &found));
    }
};

using Hyb = Converting<Library>;
using HybOn = Converting<OnMatrices>;
RUN_ON_MATRICES(HybOn);

TEST_F(Hyb, BadArguments)
{
    BadArguments(rocsparse_dcsr2hyb)
        .optional({"user_ell_width"})
        .wants_general()
        .wants_sorted()
        .sweep();
    BadArguments(rocsparse_hyb2csr_buffer_size).wants_general().wants_sorted().sweep();
    BadArguments(rocsparse_chyb2csr).wants_general().wants_sorted().sweep();
    BadArguments(rocsparse_copy_hyb_mat).sweep();
}

TEST_F(Hyb, HandWorked)
{
    const host_csr A = csr({{1, 2, 3, 4}, {0, 0, 0, 0}, {0, 5, 0, 0}});
    for_variants(every_variant(Api::typed), [&](const Variant &v) {
        rocsparse_hyb_mat hyb = new_hyb_mat(memory);
        ASSERT_OK(to_hyb(v, A, hyb, automatic));
        const hyb_fields *H = fields_of(hyb);
        const int64_t b = v.base;
        ASSERT_EQ((Integers{H->ell_width, H->ell_nnz, H->coo_nnz}), (Integers{2, 6, 2}));
        EXPECT_EQ(download(typed_int, 6, H->ell_col_ind), (Integers{b, -1, b + 1, b + 1, -1, -1}));
        EXPECT_EQ(download(v.type, 6, H->ell_val), (Numbers{1, 0, 5, 2, 0, 0}));
        EXPECT_EQ(download(typed_int, 2, H->coo_row_ind), (Integers{b, b}));
        EXPECT_EQ(download(typed_int, 2, H->coo_col_ind), (Integers{b + 2, b + 3}));
        EXPECT_EQ(download(v.type, 2, H->coo_val), (Numbers{3, 4}));
        EXPECT_SAME(hyb_difference(memory, &A, 2, v.type, v.base, hyb));
        EXPECT_NE(hyb_difference(memory, &A, 3, v.type, v.base, hyb), nullptr);
        expect_way_back(v, A, hyb);
    });
}

TEST_F(Hyb, ARefusedWidthLeavesTheMatrixAsItWas)
{
    const host_csr A = csr({{1, 2, 3, 4}, {0, 0, 0, 0}, {0, 0, 0, 0}});
    rocsparse_hyb_mat hyb = new_hyb_mat(memory);
    ASSERT_OK(to_hyb({}, A, hyb, user, 3));
    EXPECT_STATUS(invalid_value, to_hyb({}, A, hyb, user, 4));
    EXPECT_STATUS(invalid_value, to_hyb({}, A, hyb, user, -1));
    EXPECT_STATUS(invalid_value, to_hyb({}, A, hyb, longest));
    EXPECT_SAME(hyb_difference(memory, &A, 3, f64, base_zero, hyb));
}

TEST_F(Hyb, ACopyIsIndependentAndAnObjectCanBeReused)
{
    const host_csr A = csr({{1, 2, 3}, {0, 0, 4}});
    const host_csr empty = csr({});
    rocsparse_hyb_mat hyb = new_hyb_mat(memory);
    rocsparse_hyb_mat copy = new_hyb_mat(memory);
    ASSERT_OK(to_hyb({}, A, hyb, automatic));
    ASSERT_OK(rocsparse_copy_hyb_mat(copy, hyb));
    ASSERT_OK(to_hyb({}, empty, hyb, automatic));
    EXPECT_SAME(hyb_difference(memory, &empty, 0, f64, base_zero, hyb));
    expect_way_back({}, A, copy);
    BadArguments(rocsparse_shybmv).refuses("hyb", copy, rocsparse_status_type_mismatch);
    ASSERT_OK(to_hyb({}, A, copy, user, 0));
    expect_way_back({}, A, copy);
}

TEST_F(Hyb, KeepsUnsortedRowsAndDuplicates)
{
    host_csr A = csr({{1, 2, 3, 4}, {0, 0, 0, 0}, {0, 5, 6, 0}});
    const Integers columns{3, 0, 3, 1, 2, 2};
    std::copy(columns.begin(), columns.end(), A.columns);
    rocsparse_hyb_mat hyb = new_hyb_mat(memory);
    ASSERT_OK(to_hyb({}, A, hyb, automatic));
    expect_way_back({}, A, hyb);
}

TEST_F(Hyb, ConvertsBackToAnotherBase)
{
    const host_csr A = csr({{1, 2, 3, 4}, {0, 0, 0, 0}, {0, 5, 6, 7}});
    rocsparse_hyb_mat hyb = new_hyb_mat(memory);
    ASSERT_OK(to_hyb({f64, base_one}, A, hyb, user, 1));
    expect_way_back({f64, base_zero}, A, hyb);
}

TEST_F(Hyb, ABrokenMatrixLeavesTheObjectAsItWas)
{
    const auto fresh = [&] { return csr({{1, 2, 0, 0}, {0, 3, 4, 5}, {0, 0, 0, 6}}); };
    const host_csr A = fresh();
    rocsparse_hyb_mat hyb = new_hyb_mat(memory);
    ASSERT_OK(to_hyb({}, A, hyb, automatic));
    for (const auto partition : {automatic, user, longest}) {
        for (const int entry : {2, 4}) {
            const host_csr outside = fresh();
            outside.columns[entry] = 4;
            EXPECT_STATUS(invalid_value, to_hyb({}, outside, hyb, partition));
            EXPECT_NE(strstr(rocsparse_ext_last_error(), "row 1 has the index 4"), nullptr);
        }
        const host_csr backwards = fresh();
        backwards.offsets[2] = 1;
        EXPECT_STATUS(invalid_value, to_hyb({}, backwards, hyb, partition));
        EXPECT_NE(strstr(rocsparse_ext_last_error(), "row 1 runs from 2 to 1"), nullptr);
    }
    expect_way_back({}, A, hyb);
}

TEST_P(HybOn, MatchesTheReferenceAndConvertsBack)
{
    for_variants(some_variants(Api::typed), [&](const Variant &v) {
        const host_csr A = matrix(v.type);
        rocsparse_hyb_mat hyb = new_hyb_mat(memory);
        const int64_t user_width = v.base == base_zero ? 0 : 1;
        for (const auto partition : {automatic, is_complex_type(v.type) ? user : longest}) {
            const int64_t width = reference_hyb_width(&A, partition, user_width);
            if (width < 0) {
                EXPECT_STATUS(invalid_value, to_hyb(v, A, hyb, partition, user_width));
                continue;
            }
            ASSERT_OK(to_hyb(v, A, hyb, partition, user_width));
            EXPECT_SAME(hyb_difference(memory, &A, width, v.type, v.base, hyb));
            expect_way_back(v, A, hyb);
        }
    });
}

} // namespace
