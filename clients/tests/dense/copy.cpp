// dnmat_copy_data and dnmat_transpose.
#include "support/dense.hpp"

extern "C" {
#include "reference/copy.h"
}

namespace {

constexpr auto on_host = rocsparse_pointer_mode_host;
constexpr auto on_device = rocsparse_pointer_mode_device;

// A batch within an array.
struct Layout {
    rocsparse_order order;
    int64_t ld;
    int count = 1;
    int64_t stride = 0, start = 0;
};

class DenseCopy : public Library {
protected:
    rocsparse_dnmat_descr matrix(rocsparse_datatype type, int64_t rows, int64_t cols,
                                 const Layout &L, void *array)
    {
        auto *descr = new_dnmat_descr(memory, type, rows, cols, L.ld, L.order,
                                      static_cast<char *>(array) + L.start * value_size(type));
        must(rocsparse_dnmat_set_strided_batch(descr, L.count, L.stride));
        return descr;
    }

    rocsparse_dnvec_descr factors(rocsparse_datatype type, rocsparse_pointer_mode mode,
                                  const Numbers &values)
    {
        if (values.empty()) return nullptr;
        const auto count = static_cast<int>(values.size());
        void *array =
            mode == on_host ? host_allocate(memory, count, value_size(type)) : upload(type, values);
        if (mode == on_host) pack_values(type, count, values.data(), array);
        auto *descr = new_scalar_descr(memory, handle, type, mode, array);
        must(rocsparse_dnvec_set_strided_batch(descr, count, count > 1));
        return descr;
    }

    // Y is rows x cols. X and Y lie in arrays of that size, or in the same one.
    void compare(const Variant &v, rocsparse_operation operation, int64_t rows, int64_t cols,
                 const Numbers &alphas, const Layout &X, const Layout &Y, int64_t size,
                 bool share_array = false)
    {
        const number *x = random_values(memory, v.type, size, 1);
        const number *y = share_array ? x : random_values(memory, v.type, size, 2);
        const number *rounded =
            rounded_values(memory, v.type, static_cast<int64_t>(alphas.size()), alphas.data());
        const rounded_vector expected = exact_vector(memory, size, y);
        for (int i = 0; i < Y.count; ++i) {
            reference_copy(
                alphas.empty() ? 1 : rounded[i % alphas.size()],
                view_of(operation, X.order, rows, cols, X.ld, x + X.start + i * X.stride),
                view_of(plain, Y.order, rows, cols, Y.ld, expected.values + Y.start + i * Y.stride),
                expected);
        }
        void *from = upload_values(memory, v.type, size, x);
        void *to = share_array ? from : upload_values(memory, v.type, size, y);
        auto *alpha = factors(v.type, v.mode == on_host ? on_device : on_host, alphas);
        auto *target = matrix(v.type, rows, cols, Y, to);
        ASSERT_OK(operation == plain
                      ? rocsparse_dnmat_copy_data(
                            handle, alpha, matrix(v.type, rows, cols, X, from), target, nullptr)
                      : rocsparse_dnmat_transpose(
                            handle, alpha, matrix(v.type, cols, rows, X, from), target, nullptr));
        EXPECT_SAME(rounded_difference(memory, v.type, &expected,
                                       download_values(memory, v.type, size, to)));
    }
};

TEST_F(DenseCopy, AWorkedCase)
{
    const Numbers x = {1, 2, {3, 1}, 4, 5, 6};
    const Numbers wanted = {2, 8, 9, 4, 10, 9, {6, 2}, 12, 9};
    const Numbers nines(9, 9);
    const rounded_vector expected = exact_vector(memory, 9, nines.data());
    reference_copy(2, view_of(transposed, by_row, 3, 2, 3, x.data()),
                   view_of(plain, by_row, 3, 2, 3, expected.values), expected);
    EXPECT_EQ(Numbers(expected.values, expected.values + 9), wanted);

    void *y = upload(c64, nines);
    ASSERT_OK(rocsparse_dnmat_transpose(handle, factors(c64, on_host, {2}),
                                        matrix(c64, 2, 3, {by_row, 3}, upload(c64, x)),
                                        matrix(c64, 3, 2, {by_row, 3}, y), nullptr));
    EXPECT_EQ(download(c64, 9, y), wanted);
}

TEST_F(DenseCopy, AgreesInEveryOrderAndShape)
{
    const std::pair<int64_t, int64_t> shapes[] = {{0, 3}, {1, 1}, {1, 40}, {37, 3}, {33, 41}};
    for_variants(some_variants(Api::typed), [&](const Variant &v) {
        for (const auto &[rows, cols] : shapes) {
            for (int choice = 0; choice < 16; ++choice) {
                SCOPED_TRACE(testing::Message() << rows << " x " << cols << ", choice " << choice);
                const auto operation = choice & 1 ? transposed : plain;
                const auto x_order = choice & 2 ? by_row : by_column;
                const auto y_order = choice & 4 ? by_row : by_column;
                const int64_t padding = choice / 8;
                const int64_t x_line = (x_order == by_row) == (operation == plain) ? cols : rows;
                const int64_t y_line = y_order == by_row ? cols : rows;
                compare(v, operation, rows, cols, choice % 3 ? Numbers{{-1.5, 0.3}} : Numbers{},
                        {x_order, x_line + padding}, {y_order, y_line + 2 * padding},
                        (rows + 2) * (cols + 2));
            }
        }
    });
}

TEST_F(DenseCopy, TakesBatchesThatFollowOrFlankOrShare)
{
    const Layout following = {by_column, 9, 3, 90}, flanking = {by_column, 27, 3, 9};
    const Layout rows = {by_row, 10, 3, 95}, shared = {by_column, 9};
    for_variants(some_variants(Api::typed), [&](const Variant &v) {
        for (const Numbers &alphas : {Numbers{}, Numbers{3}, Numbers{{2, 1}, 0, 1}}) {
            for (const Layout &X : {following, flanking, shared}) {
                for (const Layout &Y : {following, flanking, rows}) {
                    compare(v, plain, 9, 10, alphas, X, Y, 300);
                }
            }
        }
    });
}

TEST_F(DenseCopy, OperandsMayOverlap)
{
    for_variants(some_variants(Api::typed), [&](const Variant &v) {
        for (const Numbers &alpha : {Numbers{}, Numbers{3}}) {
            compare(v, plain, 35, 35, alpha, {by_row, 35}, {by_row, 35}, 1300, true);
            compare(v, transposed, 35, 35, alpha, {by_row, 35}, {by_row, 35}, 1300, true);
            compare(v, transposed, 5, 70, alpha, {by_row, 5}, {by_row, 70}, 400, true);
            compare(v, plain, 30, 30, alpha, {by_row, 30}, {by_row, 30, 1, 0, 7}, 1000, true);
            compare(v, plain, 9, 9, alpha, {by_row, 9}, {by_row, 9, 3, 81}, 300, true);
        }
    });
}

TEST_F(DenseCopy, AlphaMayBeAnElementOfY)
{
    void *array = upload(f64, Numbers(600, 2));
    auto *Y = matrix(f64, 1, 600, {by_row, 600}, array);
    ASSERT_OK(
        rocsparse_dnmat_copy_data(handle, new_dnvec_descr(memory, f64, 1, array), Y, Y, nullptr));
    EXPECT_EQ(download(f64, 600, array), Numbers(600, 4));
}

TEST_F(DenseCopy, OneKeepsEveryValueAndZeroNone)
{
    const Numbers x = {{infinity, 1}, {2, not_a_number}, {-0.0, 0}};
    auto *X = matrix(c64, 1, 3, {by_row, 3}, upload(c64, x));
    void *y = poisoned_values(memory, c64, 3);
    auto *Y = matrix(c64, 1, 3, {by_row, 3}, y);
    for (const auto mode : {on_host, on_device}) {
        ASSERT_OK(rocsparse_dnmat_copy_data(handle, factors(c64, mode, {1}), X, Y, nullptr));
        const Numbers found = download(c64, 3, y);
        EXPECT_EQ(found[0], x[0]);
        EXPECT_EQ(found[1].real(), 2);
        EXPECT_TRUE(std::signbit(found[2].real()));
        ASSERT_OK(rocsparse_dnmat_copy_data(handle, factors(c64, mode, {0}), X, Y, nullptr));
        EXPECT_EQ(download(c64, 3, y), Numbers(3, 0));
    }
}

TEST_F(DenseCopy, MovesNarrowTypes)
{
    for (const auto type : {f16, bf16, int8, int32}) {
        compare({type}, transposed, 33, 9, {}, {by_row, 33}, {by_row, 10}, 330);
        compare({type}, plain, 33, 9, {}, {by_row, 9}, {by_row, 10}, 330);
    }
}

TEST_F(DenseCopy, BadArguments)
{
    void *any = dummy_pointer();
    const auto invalid = rocsparse_status_invalid_value;
    const auto unsupported = rocsparse_status_not_implemented;
    for (const auto routine : {rocsparse_dnmat_copy_data, rocsparse_dnmat_transpose}) {
        BadArguments(routine)
            .optional({"alpha"})
            .with("alpha", any)
            .with("X", any)
            .with("Y", any)
            .sweep();
        BadArguments(routine)
            .refuses("Y", matrix(f32, 1, 1, {by_row, 1}, any), unsupported)
            .refuses("Y", matrix(f64, 1, 2, {by_row, 2}, any), invalid)
            .refuses("Y", matrix(f64, 1, 1, {by_row, 1, 2, 0}, any), invalid)
            .refuses("X", matrix(f64, 1, 1, {by_row, 1, 2, 1}, any), invalid)
            .refuses("alpha", factors(f32, on_host, {1}), unsupported)
            .refuses("alpha", factors(f64, on_host, {1, 2}), invalid)
            .refuses("alpha", new_dnvec_descr(memory, f64, 2, any), invalid);
        BadArguments(routine)
            .with("Y", matrix(f64, 1, 1, {by_row, 1, 2, 1}, any))
            .refuses("X", matrix(f64, 1, 1, {by_row, 1, 1, 6}, any), invalid);
        auto *halves = matrix(f16, 1, 1, {by_row, 1}, any);
        EXPECT_STATUS(not_implemented,
                      routine(handle, factors(f16, on_host, {2}), halves, halves, nullptr));
    }
}

} // namespace
