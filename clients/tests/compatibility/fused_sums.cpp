// Sums of single-complex products fuse each product, as rocSPARSE's references do. With e = 2^-13,
// the real part of ((1 + 2e) + (1 + e)i) (1 + (1 + e)i) is -e^2 if they do, and else 0.
#include "support/fixture.hpp"

#include <fstream>

namespace {

constexpr double e = 0x1p-13;

bool is_x86_without_fma()
{
    std::ifstream info("/proc/cpuinfo");
    for (std::string line; std::getline(info, line);) {
        if (line.rfind("flags", 0) == 0) return line.find(" fma ") == std::string::npos;
    }
    return false;
}

// Each operand is 2 x 2, as one block or as CSR, with only its first value not zero.
class FusedSums : public Library {
protected:
    void SetUp() override
    {
        if (is_x86_without_fma()) GTEST_SKIP() << "this CPU has no fused instruction";
    }

    double first_real_part() { return download(c32, 1, result)[0].real(); }

    static constexpr auto by_rows = rocsparse_direction_row;
    rocsparse_mat_descr descr = new_mat_descr(memory, base_zero);
    void *left = upload(c32, {number(1 + 2 * e, 1 + e), 0, 0, 0});
    void *right = upload(c32, {number(1, 1 + e), 0, 0, 0});
    void *result = poisoned_values(memory, c32, 4);
    void *offsets = upload(typed_int, {0, 1, 1});
    void *columns = upload(typed_int, {0});
    void *one = scalar({c32}, 1);
    void *zero = scalar({c32}, 0);
};

TEST_F(FusedSums, Csrmm)
{
    ASSERT_OK(call_with(rocsparse_ccsrmm, handle, plain, plain, 2, 2, 2, 1, one, descr, left,
                        offsets, columns, right, 2, zero, result, 2));
    EXPECT_EQ(first_real_part(), -e * e);
}

TEST_F(FusedSums, Bsrmm)
{
    ASSERT_OK(call_with(rocsparse_cbsrmm, handle, by_rows, plain, plain, 1, 2, 1, 1, one, descr,
                        left, offsets, columns, 2, right, 2, zero, result, 2));
    EXPECT_EQ(first_real_part(), -e * e);
}

TEST_F(FusedSums, Bsrmv)
{
    ASSERT_OK(call_with(rocsparse_cbsrmv, handle, by_rows, plain, 1, 1, 1, one, descr, left,
                        offsets, columns, 2, nullptr, right, zero, result));
    EXPECT_EQ(first_real_part(), -e * e);
}

TEST_F(FusedSums, Bsrgemm)
{
    rocsparse_mat_info info = new_mat_info(memory);
    size_t bytes = 0;
    ASSERT_OK(call_with(rocsparse_cbsrgemm_buffer_size, handle, by_rows, plain, plain, 1, 1, 1, 2,
                        one, descr, 1, offsets, columns, descr, 1, offsets, columns, nullptr,
                        nullptr, 0, nullptr, nullptr, info, &bytes));
    ASSERT_OK(call_with(rocsparse_cbsrgemm, handle, by_rows, plain, plain, 1, 1, 1, 2, one, descr,
                        1, left, offsets, columns, descr, 1, right, offsets, columns, nullptr,
                        nullptr, 0, nullptr, nullptr, nullptr, descr, result, offsets,
                        poisoned_indices(memory, typed_int, 1), info,
                        poisoned_buffer(memory, bytes)));
    EXPECT_EQ(first_real_part(), -e * e);
}

} // namespace
