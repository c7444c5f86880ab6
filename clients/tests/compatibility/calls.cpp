// Calls whose outcome rocSPARSE's tests pin, although its manual does not.
#include "support/fixture.hpp"

namespace {

using AsInRocsparse = Library;

TEST_F(AsInRocsparse, AShortLeadingDimensionOutranksNullArrays)
{
    rocsparse_mat_descr descr = new_mat_descr(memory, base_zero);
    EXPECT_STATUS(invalid_size, rocsparse_dprune_dense2csr(handle, 3, 2, nullptr, 2, nullptr, descr,
                                                           nullptr, nullptr, nullptr, nullptr));
    EXPECT_STATUS(invalid_size, rocsparse_dprune_dense2csr_by_percentage(
                                    handle, 3, 2, nullptr, 2, 50, descr, nullptr, nullptr, nullptr,
                                    new_mat_info(memory), nullptr));
}

TEST_F(AsInRocsparse, CompressWritesNothingForEntriesWithoutColumns)
{
    void *offsets = upload(typed_int, {7, 7, 7});
    void *indices = upload(typed_int, {0, 0, 0});
    void *values = upload(f64, {1});
    const auto compress = [&](int nnz) {
        return call_with(rocsparse_dcsr2csr_compress, handle, 2, 0,
                         new_mat_descr(memory, base_zero), values, indices, indices, nnz, indices,
                         values, offsets, indices, 0.5);
    };
    EXPECT_OK(compress(1));
    EXPECT_EQ(download(typed_int, 3, offsets), (Integers{7, 7, 7}));
    EXPECT_OK(compress(0));
    EXPECT_EQ(download(typed_int, 3, offsets), (Integers{0, 0, 0}));
}

TEST_F(AsInRocsparse, ACapturedEllWidthReachesTheHost)
{
    rocsparse_mat_descr descr = new_mat_descr(memory, base_zero);
    void *offsets = upload(typed_int, {0, 1, 4, 6});
    rocsparse_int widths[] = {-1, -1};
    capture([&] {
        EXPECT_OK(call_with(rocsparse_csr2ell_width, handle, 3, descr, offsets, descr, widths));
    })();
    EXPECT_EQ(widths[0], 3);
    EXPECT_EQ(widths[1], -1);
}

// -(1 + 2e) + (1 + e)^2 leaves e^2 only in this order, and only if the product is not rounded.
TEST_F(AsInRocsparse, GemmiFusesItsTermsInOrder)
{
    constexpr double e = 0x1p-30;
    void *C = upload(f64, {not_a_number});
    EXPECT_OK(call_with(rocsparse_dgemmi, handle, plain, transposed, 1, 1, 2, 2, scalar({}, 1),
                        upload(f64, {-1, 1 + e}), 1, new_mat_descr(memory, base_zero),
                        upload(f64, {1 + 2 * e, 1 + e}), upload(typed_int, {0, 2}),
                        upload(typed_int, {0, 1}), scalar({}, 0), C, 1));
    EXPECT_EQ(download(f64, 1, C), Numbers{e * e});
}

} // namespace
