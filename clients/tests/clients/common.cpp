// The generators, and that the checks which judge the library can fail.
#include "support/fixture.hpp"

#include <algorithm>
#include <sstream>

namespace {

using Common = Library;

TEST_F(Common, StencilsHaveTheirEntries)
{
    EXPECT_EQ(stencil_matrix(memory, 10, 10, 1, false, 1).nnz, 5 * 100 - 4 * 10);
    EXPECT_EQ(stencil_matrix(memory, 4, 4, 4, false, 1).nnz, 7 * 64 - 6 * 16);
    EXPECT_EQ(stencil_matrix(memory, 4, 4, 4, true, 3).nnz, 10 * 10 * 10 * 9);
}

TEST_F(Common, NamedMatricesAreSortedWithAHeavyDiagonal)
{
    host_csr A{};
    std::istringstream names(matrix_names);
    for (std::string name; names >> name;) {
        ASSERT_TRUE(named_matrix(memory, name.c_str(), 4096, &A)) << name;
        for (int64_t row = 0; row < A.rows; ++row) {
            const int64_t *first = A.columns + A.offsets[row];
            const int64_t *end = A.columns + A.offsets[row + 1];
            ASSERT_EQ(std::adjacent_find(first, end, std::greater_equal<>()), end) << name;
            if (A.rows != A.cols) continue;
            const int64_t *diagonal = std::find(first, end, row);
            ASSERT_NE(diagonal, end) << name;
            ASSERT_EQ(A.values[diagonal - A.columns], number(static_cast<double>(end - first + 1)))
                << name;
        }
    }
    EXPECT_FALSE(named_matrix(memory, "unknown", 1, &A));
}

TEST_F(Common, ComparisonsNoticeDifferences)
{
    const host_csr A = csr({{1, 0}, {0, 2}});
    for (const host_csr &B : {csr({{1, 0}, {0, 3}}), csr({{0, 1}, {0, 2}}), csr({{1, 2}, {0, 0}}),
                              csr({Numbers{1, 0}})}) {
        EXPECT_NE(csr_difference(memory, &A, &B), nullptr);
    }
    number one = 1;
    double leeway = 4;
    const rounded_vector expected{1, &one, &leeway};
    for (const number found : {1 + 5 * DBL_EPSILON, not_a_number, infinity}) {
        EXPECT_NE(rounded_difference(memory, f64, &expected, &found), nullptr);
    }
    const number near = 1 + 4 * DBL_EPSILON;
    EXPECT_SAME(rounded_difference(memory, f64, &expected, &near));
}

#ifndef __SANITIZE_ADDRESS__ // which has guard zones of its own
TEST_F(Common, GuardZonesNoticeAStrayWrite)
{
    for (const int place : {-1, 8}) {
        arena own{};
        char *array = static_cast<char *>(poisoned_buffer(&own, 8));
        EXPECT_TRUE(guards_are_intact(&own));
        must_hip(hipMemset(array + place, 0, 1));
        EXPECT_FALSE(guards_are_intact(&own));
        arena_close(&own);
    }
}
#endif

} // namespace
