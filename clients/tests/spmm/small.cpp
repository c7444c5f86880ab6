#include "support/mm.hpp"

namespace {

// A small matrix has tiles of 256 steps, whose cuts move back by up to 1792 entries.
TEST_F(Mm, RowsAsLongAsTheSlackOfFineTiles)
{
    for (const int64_t longest : {1792, 1793, 2049, 4097}) {
        const Integers lengths = {255, longest, 0, 3, longest, 1};
        const host_csr drawn = matrix_with_row_lengths(memory, 6, 4100, lengths.data(), 1);
        const host_csr A = rounded_csr(memory, f64, &drawn);
        for (const bool is_analysed : {false, true}) {
            for (const int64_t columns : {1, 2, 16}) { // an SpMV, part of a line, and a whole one
                const Storage storage{columns == 16 ? by_row : by_column};
                expect_spmm({f64}, {columns, storage, storage, plain, is_analysed}, A,
                            Variant{f64}.layout());
            }
        }
    }
}

// Only about a million steps make tiles of the full size, which here have even rows, uneven ones,
// empty ones and a split one.
TEST_F(Mm, FullTiles)
{
    Integers lengths(32000, 31);
    std::fill_n(lengths.begin() + 100, 3000, 0);
    for (int row = 4000; row < 5000; ++row) {
        lengths[row] = row % 270;
    }
    lengths[6000] = 5000;
    const host_csr drawn = matrix_with_row_lengths(memory, 32000, 5000, lengths.data(), 1);
    const host_csr A = rounded_csr(memory, f32, &drawn);
    for (const int64_t columns : {1, 4, 32}) {
        expect_spmm({f32}, {columns, {}, {}, plain, true}, A, Variant{f32}.layout());
    }
}

} // namespace
