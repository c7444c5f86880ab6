// The smaller teams of the tier of runs, and the longest merges. A GPU uses those only if there are
// many rows.
#include "spgemm/product.hpp"

#include <numeric>

namespace {

class ProductOfManyRows : public SparseProduct {
protected:
    static constexpr int64_t many = 70000;

    // With empty rows after its own.
    host_csr lengthened(const host_csr &A)
    {
        host_csr longer = A;
        longer.rows = many;
        longer.offsets = new_csr(memory, many, A.cols, 0).offsets;
        std::fill_n(longer.offsets, many + 1, A.nnz);
        std::copy_n(A.offsets, A.rows, longer.offsets);
        return longer;
    }

    // Row i takes the next runs[i] rows of B.
    host_csr taking(const Integers &runs)
    {
        host_csr A = with_lengths({f32}, many, runs, 5);
        std::iota(A.columns, A.columns + A.nnz, 0);
        return lengthened(A);
    }

    void check_every_stage(Problem P)
    {
        const rounded_matrix expected = reference(P);
        generic(P);
        expect_near(expected, P.C);
        poison_entries(memory, &P.C, P.C.nnz);
        ASSERT_OK(stage(P, symbolic_stage));
        ASSERT_OK(stage(P, numeric_stage));
        expect_near(expected, P.C);
    }
};

// The mean run sets a team's size, and that its table's. A count starts again where one fills.
TEST_F(ProductOfManyRows, RowsOnBothSidesOfEachTable)
{
    const Variant v{f32, base_one};
    Integers runs;
    for (const int64_t length : {64, 65, 128, 129, 256, 257, 512, 513}) {
        runs.insert(runs.end(), {10, length, 12, 17, 13});
    }
    const host_csr A = taking(runs);
    const host_csr B = scattered(v, A.nnz, 3000000, 1, 2);
    check_every_stage(problem(v, 2, A, lengthened(B)));

    // Teams of 16, for a mean run of 12.
    host_csr few = taking({10, 11, 12, 21, 22, 43});
    few.cols = few.nnz;
    check_every_stage(problem(v, 2, few, scattered(v, few.nnz, 3000000, 12, 3)));
}

TEST_F(ProductOfManyRows, RunsThatShareColumnsInAnyOrder)
{
    const Variant v = use({f64, base_zero, rocsparse_pointer_mode_device, i64, i64});
    const host_csr A = taking({10, 40, 1, 0, 100, 3, 27, 27, 70});
    Integers lengths(A.nnz);
    for (int64_t i = 0; i < A.nnz; ++i) {
        lengths[i] = i % 23;
    }
    const host_csr B = lengthened(shuffled(with_duplicates(with_lengths(v, 30, lengths, 2), 5), 2));
    const host_csr D = lengthened(shuffled(scattered(v, 12, 30, 9, 3)));
    check_every_stage(problem(v, 2, A, B, -1, &D));
}

TEST_F(ProductOfManyRows, MergesOnBothSidesOfTheirLimits)
{
    const Variant v{f32};
    const host_csr A = taking({5, 7, 9, 1, 1, 1, 1, 1, 1});
    Integers lengths(21, 5);
    lengths.insert(lengths.end(), {48, 49, 128, 129, 256, 257});
    check_every_stage(problem(v, 2, A, lengthened(with_lengths(v, 400, lengths, 2))));
}

} // namespace
