// The routines on sparse vectors round as rocSPARSE's do. With e = 2^-30, (1 + e)^2 - (1 + 2e) is
// e^2 if the product is fused with the sum, and 0 if it is rounded first.
#include "support/fixture.hpp"

namespace {

constexpr double e = 0x1p-30;
using Rounding = Library;

TEST_F(Rounding, AxpyiFuses)
{
    for (const auto type : {f64, c64}) {
        void *y = upload(type, {-1 - 2 * e});
        ASSERT_OK(TYPED(type, axpyi, handle, 1, scalar({type}, 1 + e), upload(type, {1 + e}),
                        upload(typed_int, {0}), y, base_zero));
        EXPECT_EQ(download(type, 1, y), Numbers{e * e});
    }
}

TEST_F(Rounding, RotiFusesTheCosine)
{
    void *x = upload(f64, {1 + e, 1 + 2 * e});
    void *y = upload(f64, {-1 - 2 * e, 1 + e});
    ASSERT_OK(call_with(rocsparse_droti, handle, 2, x, upload(typed_int, {0, 1}), y,
                        scalar({}, 1 + e), scalar({}, 1), base_zero));
    EXPECT_EQ(download(f64, 2, x)[0], e * e);
    EXPECT_EQ(download(f64, 2, y)[1], e * e);
}

TEST_F(Rounding, AxpbyFusesTheRealPartOfBeta)
{
    void *y = upload(c64, {number(1 + e, 1 + 2 * e)});
    ASSERT_OK(
        rocsparse_axpby(handle, scalar({c64}, 1),
                        new_spvec_descr(memory, c64, typed_int, base_zero, 1, 0, nullptr, nullptr),
                        scalar({c64}, number(1 + e, 1)), new_dnvec_descr(memory, c64, 1, y)));
    EXPECT_EQ(download(c64, 1, y)[0].real(), e * e);
}

} // namespace
