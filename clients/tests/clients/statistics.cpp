#include "support/fixture.hpp"

extern "C" {
#include "common/statistics.h"
}

namespace {

Integers figures(const stored_matrix &A)
{
    const matrix_statistics s = statistics_of(&A);
    return {s.per_row.min, s.per_row.median, s.per_row.max,
            s.per_col.min, s.per_col.median, s.per_col.max};
}

using Statistics = Library;

TEST_F(Statistics, AreTheSameInEveryScalarFormat)
{
    // Rows have 0, 1, 4 and 5 entries, so their median is 5 / 2.
    const host_csr A = csr({{1, 1, 1, 1, 1}, {0, 0, 0, 0, 0}, {1, 0, 0, 0, 0}, {1, 1, 0, 1, 1}});
    const host_csr empties[] = {csr({}), csr({Numbers{}}), csr({Numbers{0, 0}})};
    for_variants(some_variants(Api::generic), [&](const Variant &v) {
        for (const auto format : {rocsparse_format_csr, rocsparse_format_csc, rocsparse_format_coo,
                                  rocsparse_format_coo_aos, rocsparse_format_ell}) {
            EXPECT_EQ(figures(upload_matrix(memory, &A, v.layout(format))),
                      (Integers{0, 2, 5, 1, 2, 3}));
            for (const host_csr &empty : empties) {
                EXPECT_EQ(figures(upload_matrix(memory, &empty, v.layout(format))), Integers(6, 0));
            }
        }
    });
}

TEST_F(Statistics, CountBlocksOfGebsr)
{
    const host_csr A = csr({{1, 0, 0, 0, 1}, {0, 1, 0, 0, 0}, {0, 0, 1, 0, 0}});
    matrix_layout layout = Variant{f32, base_one}.layout(rocsparse_format_bsr);
    layout.block_rows = 2;
    layout.block_cols = 3;
    EXPECT_EQ(figures(upload_matrix(memory, &A, layout)), (Integers{1, 1, 2, 1, 1, 2}));
}

TEST_F(Statistics, ReadHostMemoryToo)
{
    rocsparse_int offsets[] = {1, 3, 4};
    rocsparse_int columns[] = {1, 3, 3};
    stored_matrix A{};
    A.layout = csr_layout(f64, base_one);
    A.rows = 2;
    A.cols = A.nnz = 3;
    A.offsets = offsets;
    A.col_indices = columns;
    EXPECT_EQ(figures(A), (Integers{1, 1, 2, 0, 1, 2}));
}

} // namespace
