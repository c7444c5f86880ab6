// A CPU's transposition, whose threads each count the columns that they span.
#include "support/on_cpu.hpp"

extern "C" {
#include "common/conversions.h"
}

namespace {

using TransposeOnCpu = OnCpu<Library>;

TEST_F(TransposeOnCpu, PartsWithNarrowWideAndSharedRows)
{
    const conversion_kind *kind = conversion_kinds;
    while (std::string(kind->name) != "csr2csc") {
        ++kind;
    }
    const Integers lengths = {0, 2, 9000, 0, 0, 9000, 1, 0};
    const host_csr patterns[] = {stencil_matrix(memory, 90, 100, 1, false, 1),
                                 random_matrix(memory, 3000, 9000, 6, 1),
                                 matrix_with_row_lengths(memory, 8, 10000, lengths.data(), 2)};
    for (const host_csr &pattern : patterns) {
        for (const Variant &v : {Variant{f32, base_one}, Variant{c64, base_zero}}) {
            const host_csr A = rounded_csr(memory, v.type, &pattern);
            conversion c = prepare_conversion(memory, handle, kind, &A, v.layout(), v.layout(), 0);
            ASSERT_OK(kind->fill(&c));
            EXPECT_SAME(conversion_difference(memory, &c, &A));
        }
    }
}

TEST_F(TransposeOnCpu, AColumnOutsideTheMatrixWritesNothingOutside)
{
    const auto *offsets = static_cast<rocsparse_int *>(upload(typed_int, Integers{0, 2, 4}));
    const auto *columns =
        static_cast<rocsparse_int *>(upload(typed_int, Integers{0, 1 << 30, -(1 << 30), 1}));
    auto *rows = static_cast<rocsparse_int *>(poisoned_indices(memory, typed_int, 4));
    auto *starts = static_cast<rocsparse_int *>(poisoned_indices(memory, typed_int, 3));
    constexpr auto symbolic = rocsparse_action_symbolic;
    size_t size = 0;
    ASSERT_OK(rocsparse_csr2csc_buffer_size(handle, 2, 2, 4, offsets, columns, symbolic, &size));
    EXPECT_STATUS(invalid_value,
                  rocsparse_scsr2csc(handle, 2, 2, 4, nullptr, offsets, columns, nullptr, rows,
                                     starts, symbolic, base_zero, poisoned_buffer(memory, size)));
    EXPECT_EQ(download(typed_int, 3, starts), (Integers{0, 1, -1}));
}

} // namespace
