// What needs all the bits of rocsparse_int, however many this build gives it.
#include "support/bad_arguments.hpp"

namespace {

constexpr bool is_wide = typed_int == i64;
// If it is wide, the low 32 bits of a column past this one are those of a column before it.
constexpr int64_t far = int64_t{1} << (is_wide ? 62 : 30);
constexpr auto by_row = rocsparse_direction_row;

// Four rows, so that the product of the shape wraps to 0.
class FarColumns : public Library {
protected:
    static constexpr int64_t rows = 4, cols = far, nnz = 5, last = far / 2 + 1;

    void expect_result(const Integers &its_offsets, const Integers &its_columns,
                       const Numbers &its_values)
    {
        const int64_t count = its_offsets.back();
        EXPECT_EQ(download(typed_int, rows + 1, out_offsets), its_offsets);
        EXPECT_EQ(download(typed_int, count, out_columns), its_columns);
        EXPECT_EQ(download(f64, count, out_values), its_values);
    }

    void expect_copy() { expect_result({0, 3, 3, 4, 5}, sorted, {1, 2, 3, 4, 5}); }

    const Integers sorted = {1, 2, last, last, far - 1};
    void *offsets = upload(typed_int, {0, 3, 3, 4, 5});
    void *columns = upload(typed_int, sorted);
    void *values = upload(f64, {1, 2, 3, 4, 5});
    void *out_offsets = poisoned_indices(memory, typed_int, rows + 1);
    void *out_columns = poisoned_indices(memory, typed_int, 32);
    void *out_values = poisoned_values(memory, f64, 32);
    rocsparse_mat_descr descr = new_mat_descr(memory, base_zero);
    rocsparse_int count = -1;
    size_t size = 0;
    const double one = 1;
};

TEST_F(FarColumns, AreSortedInCsr)
{
    void *shuffled = upload(typed_int, {last, 2, 1, last, far - 1});
    ASSERT_OK(call_with(rocsparse_csrsort_buffer_size, handle, rows, cols, nnz, offsets, shuffled,
                        &size));
    ASSERT_OK(call_with(rocsparse_csrsort, handle, rows, cols, nnz, descr, offsets, shuffled,
                        nullptr, poisoned_buffer(memory, size)));
    EXPECT_EQ(download(typed_int, nnz, shuffled), sorted);
}

TEST_F(FarColumns, AreSortedInCooOfTheLargestShape)
{
    constexpr auto most = std::numeric_limits<rocsparse_int>::max();
    void *lines = upload(typed_int, {last, 1, 1, 2});
    void *others = upload(typed_int, {0, last, 2, far});
    ASSERT_OK(
        call_with(rocsparse_coosort_buffer_size, handle, most, most, 4, lines, others, &size));
    ASSERT_OK(call_with(rocsparse_coosort_by_row, handle, most, most, 4, lines, others, nullptr,
                        poisoned_buffer(memory, size)));
    EXPECT_EQ(download(typed_int, 4, lines), (Integers{1, 1, 2, last}));
    EXPECT_EQ(download(typed_int, 4, others), (Integers{2, last, far, 0}));
}

TEST_F(FarColumns, GoThroughEll)
{
    void *ell_columns = poisoned_indices(memory, typed_int, rows * 3);
    void *ell_values = poisoned_values(memory, f64, rows * 3);
    ASSERT_OK(call_with(rocsparse_dcsr2ell, handle, rows, descr, values, offsets, columns, descr, 3,
                        ell_values, ell_columns));
    ASSERT_OK(call_with(rocsparse_ell2csr_nnz, handle, rows, cols, descr, 3, ell_columns, descr,
                        out_offsets, &count));
    ASSERT_OK(call_with(rocsparse_dell2csr, handle, rows, cols, descr, 3, ell_values, ell_columns,
                        descr, out_values, out_offsets, out_columns));
    expect_copy();
}

TEST_F(FarColumns, GoThroughHyb)
{
    rocsparse_hyb_mat hyb = new_hyb_mat(memory);
    ASSERT_OK(call_with(rocsparse_dcsr2hyb, handle, rows, cols, descr, values, offsets, columns,
                        hyb, 0, rocsparse_hyb_partition_auto));
    ASSERT_OK(call_with(rocsparse_hyb2csr_buffer_size, handle, descr, hyb, out_offsets, &size));
    ASSERT_OK(call_with(rocsparse_dhyb2csr, handle, descr, hyb, out_values, out_offsets,
                        out_columns, poisoned_buffer(memory, size)));
    expect_copy();
}

TEST_F(FarColumns, GoThroughBlocks)
{
    void *block_offsets = poisoned_indices(memory, typed_int, 3);
    void *block_columns = poisoned_indices(memory, typed_int, 5);
    void *blocks = poisoned_values(memory, f64, 20);
    ASSERT_OK(call_with(rocsparse_csr2bsr_nnz, handle, by_row, rows, cols, descr, offsets, columns,
                        2, descr, block_offsets, &count));
    ASSERT_EQ(count, 5);
    ASSERT_OK(call_with(rocsparse_dcsr2bsr, handle, by_row, rows, cols, descr, values, offsets,
                        columns, 2, descr, blocks, block_offsets, block_columns));
    EXPECT_EQ(download(typed_int, 5, block_columns),
              (Integers{0, 1, last / 2, last / 2, far / 2 - 1}));
    ASSERT_OK(call_with(rocsparse_dbsr2csr, handle, by_row, 2, cols / 2, descr, blocks,
                        block_offsets, block_columns, 2, descr, out_values, out_offsets,
                        out_columns));
    EXPECT_EQ(download(typed_int, 6, out_columns), (Integers{0, 1, 2, 3, last - 1, last}));
    EXPECT_EQ(download(f64, 6, out_values), (Numbers{0, 1, 2, 0, 0, 3}));
}

TEST_F(FarColumns, SurviveAPrune)
{
    ASSERT_OK(call_with(rocsparse_dprune_csr2csr_nnz, handle, rows, cols, nnz, descr, values,
                        offsets, columns, &one, descr, out_offsets, &count, nullptr));
    ASSERT_OK(call_with(rocsparse_dprune_csr2csr, handle, rows, cols, nnz, descr, values, offsets,
                        columns, &one, descr, out_values, out_offsets, out_columns, nullptr));
    expect_result({0, 2, 2, 3, 4}, {2, last, last, far - 1}, {2, 3, 4, 5});
}

TEST_F(FarColumns, StayApartInASum)
{
    ASSERT_OK(call_with(rocsparse_csrgeam_nnz, handle, rows, cols, descr, nnz, offsets, columns,
                        descr, nnz, offsets, columns, descr, out_offsets, &count));
    EXPECT_EQ(count, nnz);
    ASSERT_OK(call_with(rocsparse_dcsrgeam, handle, rows, cols, &one, descr, nnz, values, offsets,
                        columns, &one, descr, nnz, values, offsets, columns, descr, out_values,
                        out_offsets, out_columns));
    expect_result({0, 3, 3, 4, 5}, sorted, {2, 4, 6, 8, 10});
}

// The first row of the left factor adds up all rows, and its others are empty.
TEST_F(FarColumns, StayApartInAProduct)
{
    void *left_offsets = upload(typed_int, {0, 4, 4, 4, 4});
    void *left_columns = upload(typed_int, {0, 1, 2, 3});
    void *ones = upload(f64, Numbers(4, 1));
    rocsparse_mat_info info = new_mat_info(memory);
    ASSERT_OK(call_with(rocsparse_dcsrgemm_buffer_size, handle, plain, plain, rows, cols, rows,
                        &one, descr, 4, left_offsets, left_columns, descr, nnz, offsets, columns,
                        nullptr, nullptr, 0, nullptr, nullptr, info, &size));
    void *buffer = poisoned_buffer(memory, size);
    ASSERT_OK(call_with(rocsparse_csrgemm_nnz, handle, plain, plain, rows, cols, rows, descr, 4,
                        left_offsets, left_columns, descr, nnz, offsets, columns, nullptr, 0,
                        nullptr, nullptr, descr, out_offsets, &count, info, buffer));
    ASSERT_OK(call_with(rocsparse_dcsrgemm, handle, plain, plain, rows, cols, rows, &one, descr, 4,
                        ones, left_offsets, left_columns, descr, nnz, values, offsets, columns,
                        nullptr, nullptr, 0, nullptr, nullptr, nullptr, descr, out_values,
                        out_offsets, out_columns, info, buffer));
    expect_result({0, 4, 4, 4, 4}, {1, 2, last, far - 1}, {1, 2, 7, 5});
}

class WideInt : public Library {
protected:
    void SetUp() override
    {
        if (!is_wide) GTEST_SKIP() << "it needs BUILD_ROCSPARSE_ILP64";
    }

    static constexpr int64_t two_to_32 = int64_t{1} << 32;
    static constexpr auto too_large = rocsparse_status_invalid_size;
};

TEST_F(WideInt, SizesThatWouldWrapAreRefused)
{
    BadArguments(rocsparse_dbsrmv).refuses("block_dim", two_to_32 + 1, too_large);
    BadArguments(rocsparse_dgebsrmv).refuses("row_block_dim", two_to_32 + 1, too_large);
    BadArguments(rocsparse_dbsr2csr).with("nb", far).refuses("block_dim", two_to_32, too_large);
    BadArguments(rocsparse_dgebsr2csr).with("nb", far).refuses("col_block_dim", 4, too_large);
    BadArguments(rocsparse_dbsrsv_analysis).with("mb", far).refuses("block_dim", 4, too_large);
    BadArguments(rocsparse_dellmv).with("m", two_to_32).refuses("ell_width", two_to_32, too_large);
    BadArguments(rocsparse_ddense2csr).with("n", two_to_32).refuses("ld", two_to_32, too_large);
    BadArguments(rocsparse_dgtsv_buffer_size)
        .with("n", two_to_32)
        .with("ldb", two_to_32)
        .refuses("m", two_to_32, too_large);
}

TEST_F(WideInt, ASolveNamesItsLimit)
{
    void *any = dummy_pointer();
    EXPECT_STATUS(invalid_size,
                  call_with(rocsparse_dcsrsv_analysis, handle, plain, two_to_32 + 1, 1,
                            new_mat_descr(memory, base_zero), any, any, any, new_mat_info(memory),
                            rocsparse_analysis_policy_force, rocsparse_solve_policy_auto, any));
    EXPECT_NE(std::string(rocsparse_ext_last_error()).find("2147483647"), std::string::npos);
}

// A factorisation works on 32-bit copies of the indices, in which this one would be 1.
TEST_F(WideInt, AnIndexIsJudgedByAllItsBits)
{
    void *offsets = upload(typed_int, {0, 1, 2});
    void *columns = upload(typed_int, {0, two_to_32 + 1});
    EXPECT_STATUS(invalid_value,
                  call_with(rocsparse_dcsrilu0_analysis, handle, 2, 2,
                            new_mat_descr(memory, base_zero), upload(f64, {1, 1}), offsets, columns,
                            new_mat_info(memory), rocsparse_analysis_policy_force,
                            rocsparse_solve_policy_auto, poisoned_buffer(memory, 1 << 12)));
    EXPECT_NE(std::string(rocsparse_ext_last_error()).find("4294967297"), std::string::npos);
}

} // namespace
