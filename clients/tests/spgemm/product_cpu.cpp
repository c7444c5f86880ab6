// Each way in which a CPU finds and orders the columns of a product.
#include "spgemm/product.hpp"
#include "support/on_cpu.hpp"
#include "support/repeats.hpp"

namespace {

class ProductOnCpu : public OnCpu<SparseProduct> {
protected:
    void check(const host_csr &left, const host_csr &right, number alpha = 2, number beta = -1)
    {
        const host_csr A = rounded_csr(memory, f64, &left);
        const host_csr B = rounded_csr(memory, f64, &right);
        const host_csr drawn = random_matrix(memory, A.rows, B.cols, 1, 9);
        const host_csr D = rounded_csr(memory, f64, &drawn);
        check_generic(problem({}, alpha, A, B));
        Problem P = problem({f64, base_one}, alpha, A, B, beta, &D);
        bool is_split = false;
        expect_same_bits([&] {
            typed(P, is_split = !is_split);
            return download(f64, P.C.nnz, P.C.values);
        });
        expect_near(reference(P), P.C);
    }
};

TEST_F(ProductOnCpu, RowsThatResembleTheirNeighbours)
{
    const host_csr grid = stencil_matrix(memory, 40, 30, 3, false, 1);
    const host_csr nodes = stencil_matrix(memory, 12, 20, 1, true, 3);
    check(grid, grid);
    check(nodes, nodes);
}

// With no D, such a row takes the columns of the one before.
TEST_F(ProductOnCpu, RowsThatRepeatTheirNeighbours)
{
    const host_csr nodes = stencil_matrix(memory, 12, 20, 1, true, 3);
    const host_csr A = rounded_csr(memory, f64, &nodes);
    for (const bool is_split : {false, true}) {
        Problem P = problem({f64, base_one}, 2, A, A);
        typed(P, is_split);
        expect_near(reference(P), P.C);
    }
}

// D reaches further from the diagonal than the product does.
TEST_F(ProductOnCpu, BandedRowsShareAWindow)
{
    const host_csr grid = stencil_matrix(memory, 30, 200, 1, false, 1);
    const host_csr wide = stencil_matrix(memory, 100, 60, 1, false, 1);
    const host_csr A = rounded_csr(memory, f64, &grid);
    const host_csr D = rounded_csr(memory, f64, &wide);
    size_t peak = 0;
    check_generic(problem({}, 2, A, A));
    must(rocsparse_ext_get_peak_scratch(handle, &peak));
    EXPECT_LT(peak, A.cols * sizeof(double));
    for (const bool is_split : {false, true}) {
        Problem P = problem({f64, base_one}, 2, A, A, -1, &D);
        typed(P, is_split);
        expect_near(reference(P), P.C);
    }
}

TEST_F(ProductOnCpu, AZeroScalarKeepsItsColumns)
{
    const host_csr A = random_matrix(memory, 700, 700, 5, 1);
    check(A, A, 0, 1);
    check(A, A, 1, 0);
}

// Sorted through bits; by comparisons; and too wide for a sum in every column.
TEST_F(ProductOnCpu, EverThinnerRows)
{
    const host_csr A = random_matrix(memory, 600, 20000, 2, 1);
    for (const int64_t cols : {5000, 300000, 30000000}) {
        check(A, random_matrix(memory, A.cols, cols, 2, 2));
    }
}

// Hashed, and sorted by ranks or by digits of several widths.
TEST_F(ProductOnCpu, RowsOfEveryLengthInAVeryWideMatrix)
{
    const Integers lengths = {0, 1, 62, 63, 64, 65, 512, 513, 5000};
    const auto count = static_cast<int64_t>(lengths.size());
    const host_csr A = random_matrix(memory, 300, count, 1, 1);
    const host_csr B = matrix_with_row_lengths(memory, count, 100000000, lengths.data(), 2);
    check(A, B);
    check(random_matrix(memory, 20, count, 4, 3), B, 0, 1);
}

} // namespace
