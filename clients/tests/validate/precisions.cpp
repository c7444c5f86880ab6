// The typed checks of every format and precision.
#include "support/fixture.hpp"

namespace {

using CheckTyped = Library;

// The size query, and then the check. The format's own arguments come between the handle and the
// properties.
#define FINDING(format, ...)                                                                      \
    [&] {                                                                                         \
        size_t size = 1;                                                                          \
        auto finding = rocsparse_data_status_invalid_fill;                                        \
        EXPECT_OK(TYPED(v.type, check_matrix_##format##_buffer_size, handle, __VA_ARGS__, v.base, \
                        general, lower, sorted, &size));                                          \
        EXPECT_OK(TYPED(v.type, check_matrix_##format, handle, __VA_ARGS__, v.base, general,      \
                        lower, sorted, &finding, poisoned_buffer(memory, size)));                 \
        return finding;                                                                           \
    }()

constexpr auto general = rocsparse_matrix_type_general;
constexpr auto lower = rocsparse_fill_mode_lower;
constexpr auto sorted = rocsparse_storage_mode_sorted;
constexpr auto by_row = rocsparse_direction_row;

// A diagonal matrix of two rows has the same indices in every format. Only a check that reads
// values of the right size finds a fault in the last one.
TEST_F(CheckTyped, EveryFormatAndPrecisionReadsItsLastValue)
{
    const std::pair<double, rocsparse_data_status> cases[] = {
        {1, rocsparse_data_status_success},
        {infinity, rocsparse_data_status_inf},
        {not_a_number, rocsparse_data_status_nan}};
    for_variants(some_variants(Api::typed), [&](const Variant &v) {
        void *offsets = upload(typed_int, {v.base, v.base + 1, v.base + 2});
        void *indices = upload(typed_int, {v.base, v.base + 1});
        for (const auto &[part, expected] : cases) {
            const number last = is_complex_type(v.type) ? number(1, part) : number(part);
            void *values = upload(v.type, {1, last});
            void *blocks = upload(v.type, {1, 1, 1, last});
            EXPECT_EQ(FINDING(csr, 2, 2, 2, values, offsets, indices), expected);
            EXPECT_EQ(FINDING(csc, 2, 2, 2, values, offsets, indices), expected);
            EXPECT_EQ(FINDING(coo, 2, 2, 2, values, indices, indices), expected);
            EXPECT_EQ(FINDING(ell, 2, 2, 1, values, indices), expected);
            EXPECT_EQ(FINDING(gebsr, by_row, 2, 2, 2, 1, 2, blocks, offsets, indices), expected);
            EXPECT_EQ(FINDING(gebsc, by_row, 2, 2, 2, 2, 1, blocks, offsets, indices), expected);
        }
    });
}

} // namespace
