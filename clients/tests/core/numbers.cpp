// The C++ operators of the public number types.
#include "support/fixture.hpp"

#include <sstream>

namespace {

TEST(ComplexType, Arithmetic)
{
    using Z = rocsparse_double_complex;
    const Z a(1, 2);
    const Z b(3, -4);
    EXPECT_EQ(a + b, Z(4, -2));
    EXPECT_EQ(a - b, Z(-2, 6));
    EXPECT_EQ(a * b, Z(11, 2));
    EXPECT_EQ(Z(11, 2) / b, a);
    EXPECT_EQ(Z(11, 2) / a, b);
    EXPECT_EQ(Z(2e300, 2e300) / Z(1e300, 1e300), Z(2));
    EXPECT_EQ(2.0 * -a, Z(-2, -4));
    EXPECT_EQ(std::conj(a), Z(1, -2));
    EXPECT_EQ(std::abs(b), 5);
    EXPECT_EQ(std::fma(a, b, a), Z(12, 4));
    EXPECT_EQ((std::ostringstream() << rocsparse_float_complex(a)).str(), "(1,2)");
    static_assert(sizeof(rocsparse_float_complex) == 8 && alignof(rocsparse_float_complex) == 4);
}

TEST(Bfloat16Type, RoundsToNearestEven)
{
    EXPECT_EQ(rocsparse_bfloat16(1.0F).data, 0x3f80);
    EXPECT_EQ(rocsparse_bfloat16(1 + 0x1p-8F).data, 0x3f80);
    EXPECT_EQ(rocsparse_bfloat16(1 + 0x3p-8F).data, 0x3f82);
    EXPECT_TRUE(std::isnan(static_cast<float>(rocsparse_bfloat16(NAN))));
    rocsparse_bfloat16 value = 1.5F;
    value *= value;
    EXPECT_EQ(value + 1, 3.25F);
    EXPECT_LT(rocsparse_bfloat16(2.0F), value);
}

} // namespace
