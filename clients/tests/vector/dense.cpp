#include "support/bad_arguments.hpp"
#include "support/repeats.hpp"

extern "C" {
#include "reference/vector.h"
}

namespace {

class DenseVectors : public Library {
protected:
    rocsparse_dnvec_descr vector_of(const Variant &v, const Numbers &values)
    {
        latest = upload(v.type, values);
        return new_dnvec_descr(memory, v.type, static_cast<int64_t>(values.size()), latest);
    }

    number dot(const Variant &v, rocsparse_operation operation, const Numbers &x, const Numbers &y)
    {
        void *result = scalar(v, not_a_number);
        EXPECT_OK(rocsparse_ext_dot(handle, operation, vector_of(v, x), vector_of(v, y), result));
        return download(v.type, 1, result)[0];
    }

    double norm(const Variant &v, const Numbers &x)
    {
        Variant real = v;
        real.type = v.type == f32 || v.type == c32 ? f32 : f64;
        void *result = scalar(real, -1);
        EXPECT_OK(rocsparse_ext_norm(handle, vector_of(v, x), result));
        return download(real.type, 1, result)[0].real();
    }

    Numbers axpby(const Variant &v, number alpha, const Numbers &x, number beta, const Numbers &y)
    {
        auto *from = vector_of(v, x);
        auto *to = vector_of(v, y);
        EXPECT_OK(rocsparse_ext_axpby(handle, scalar(v, alpha), from, scalar(v, beta), to));
        return download(v.type, static_cast<int64_t>(y.size()), latest);
    }

    void expect_near(const Variant &v, const rounded_vector &expected, const Numbers &found)
    {
        EXPECT_SAME(rounded_difference(memory, v.type, &expected, found.data()));
    }

    void *latest = nullptr;
};

TEST_F(DenseVectors, GiveAWorkedCase)
{
    const Variant v{c64};
    Numbers x{number(0, 3), 4, number(12, 0)};
    const Numbers y{1, number(0, 2), -1};
    EXPECT_EQ(dot(v, plain, x, y), number(-12, 11));
    EXPECT_EQ(dot(v, conjugated, x, y), number(-12, 5));
    EXPECT_EQ(norm(v, x), 13);
    const host_csr row = full_row(memory, 3, x.data());
    EXPECT_EQ(reference_norm(memory, &row).values[0], 13.0);
    EXPECT_EQ(axpby(v, 2, x, number(0, 1), y), (Numbers{number(0, 7), 6, number(24, -1)}));
}

TEST_F(DenseVectors, AgreeAtEveryLength)
{
    for_variants(some_variants(Api::generic), [&](const Variant &v) {
        for (const int64_t size : {0, 1, 2, 5, 1023, 1025, 4096, 4097, 13001}) {
            SCOPED_TRACE(size);
            Numbers x = random_numbers(v, size, 1);
            const Numbers y = random_numbers(v, size, 2);
            const host_csr row = full_row(memory, size, x.data());
            expect_near(v, reference_dot(memory, true, &row, y.data()), {dot(v, conjugated, x, y)});
            expect_near(v, reference_norm(memory, &row), {norm(v, x)});
            expect_near(v, reference_axpby(memory, 1.5, &row, -2, y.data()),
                        axpby(v, 1.5, x, -2, y));
        }
    });
}

TEST_F(DenseVectors, SumsRepeatTheirBits)
{
    const Variant v{f32};
    const Numbers x = random_numbers(v, 70000, 1);
    expect_same_bits([&] { return Numbers{dot(v, plain, x, x), norm(v, x)}; });
}

TEST_F(DenseVectors, NormNeitherOverflowsNorUnderflows)
{
    for (const int exponent : {-1074, -600, -452, -451, -450, 0, 447, 448, 449, 600, 1020}) {
        // Side by side, and so far apart that they fall into different sums.
        Numbers apart(9000);
        apart[1] = std::ldexp(3, exponent);
        apart[1500] = std::ldexp(-4, exponent);
        EXPECT_EQ(norm({}, {apart[1], apart[1500]}), std::ldexp(5, exponent)) << exponent;
        EXPECT_EQ(norm({}, apart), std::ldexp(5, exponent)) << exponent;
    }
    for (const int exponent : {-149, 124}) {
        EXPECT_EQ(norm({c32}, {number(3, 4) * std::ldexp(1, exponent)}), std::ldexp(5, exponent));
    }
    EXPECT_EQ(norm({}, {1e-300, 1, 1e300, 0, 0}), 1e300);
    EXPECT_EQ(norm({}, {1, -infinity}), infinity);
    EXPECT_TRUE(std::isnan(norm({}, {1e-300, not_a_number, 1e300, 1, 1})));
}

TEST_F(DenseVectors, AZeroScalarHidesItsVector)
{
    for_variants(some_variants(Api::generic), [&](const Variant &v) {
        const Numbers garbage(2000, not_a_number);
        const Numbers ones(2000, 1);
        EXPECT_EQ(axpby(v, 2, ones, 0, garbage), Numbers(2000, 2));
        EXPECT_EQ(axpby(v, 0, garbage, 3, ones), Numbers(2000, 3));
        EXPECT_EQ(axpby(v, 0, garbage, 0, garbage), Numbers(2000, 0));
        auto *y = vector_of(v, ones);
        ASSERT_OK(rocsparse_ext_axpby(handle, scalar(v, 2), y, scalar(v, 3), y));
        EXPECT_EQ(download(v.type, 2000, latest), Numbers(2000, 5));
    });
}

TEST_F(DenseVectors, BadArguments)
{
    auto *longer = new_dnvec_descr(memory, f64, 2, dummy_pointer());
    auto *single = new_dnvec_descr(memory, f32, 1, dummy_pointer());
    auto *whole = new_dnvec_descr(memory, rocsparse_datatype_i32_r, 1, dummy_pointer());
    BadArguments(rocsparse_ext_dot).refuses("y", longer, rocsparse_status_invalid_size).sweep();
    BadArguments(rocsparse_ext_norm).refuses("x", whole, rocsparse_status_not_implemented).sweep();
    BadArguments(rocsparse_ext_axpby).refuses("y", single, rocsparse_status_type_mismatch).sweep();
}

} // namespace
