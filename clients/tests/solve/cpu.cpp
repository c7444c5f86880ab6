// Each way in which a CPU's threads share a triangle.
#include "support/on_cpu.hpp"
#include "support/repeats.hpp"
#include "support/systems.hpp"

extern "C" {
#include "reference/formats.h"
}

namespace {

class SolveOnCpu : public OnCpu<Library> {
protected:
    // Threads follow each other down lines, then down planes; then rows go by level; then one
    // thread takes a chain.
    std::vector<host_csr> patterns()
    {
        return {stencil_matrix(memory, 1100, 20, 1, false, 1),
                stencil_matrix(memory, 18, 18, 20, true, 1),
                random_matrix(memory, 30000, 30000, 4, 1), band(memory, 30000, {-1, 1})};
    }

    void check(const Variant &v, const host_csr &H, rocsparse_operation operation,
               rocsparse_fill_mode fill, int dim = 0)
    {
        SCOPED_TRACE(testing::Message() << H.rows << " rows, " << v << ", " << operation << fill);
        const Typed t(memory, handle, v, H, dim);
        t.choose(fill);
        const number *b = random_values(memory, v.type, H.rows, 3);
        const host_triangle T = reference_triangle(memory, &H, operation, fill, non_unit);
        const auto solve = [&] {
            EXPECT_OK(t.analyse(operation));
            return t.solved({b, b + H.rows}, operation);
        };
        EXPECT_SAME(residual_difference(memory, v.type, &T, 1, b, solve().data()));
        expect_same_bits(solve);
    }
};

TEST_F(SolveOnCpu, BothTrianglesInEitherBase)
{
    for (const host_csr &pattern : patterns()) {
        const host_csr H = well_conditioned(memory, f32, pattern, pattern.rows);
        check({f64, base_one}, H, plain, lower);
        check({f32, base_zero}, H, plain, upper);
        check({c64, base_one}, H, transposed, lower);
    }
}

// The stretches of a grid meet rows that need others from anywhere, some of them out of order.
TEST_F(SolveOnCpu, ThreadsWaitForTheInputsOfARewrittenPattern)
{
    const host_csr grid = patterns()[0];
    const host_csr H = well_conditioned(memory, f64, grid, grid.rows);
    host_csr changed = H;
    Integers columns(H.columns, H.columns + H.nnz);
    changed.columns = columns.data();
    for (int64_t row = 0; row < H.rows; row += 97) {
        for (const int64_t entry : {H.offsets[row], H.offsets[row + 1] - 1}) {
            const int64_t way = columns[entry] < row ? -1 : 1;
            const int64_t column = row + way * (2 + row % 3000);
            if (columns[entry] != row && column >= 0 && column < H.rows) columns[entry] = column;
        }
    }
    const number *b = random_values(memory, f64, H.rows, 3);
    for (const auto fill : {lower, upper}) {
        const Typed t(memory, handle, {}, H);
        t.choose(fill);
        ASSERT_OK(t.analyse());
        must_hip(hipMemcpy(t.A.col_indices, upload(typed_int, columns),
                           H.nnz * sizeof(rocsparse_int), hipMemcpyDeviceToDevice));
        const host_triangle T = reference_triangle(memory, &changed, plain, fill, non_unit);
        for (int round = 0; round < 2; ++round) {
            EXPECT_SAME(
                residual_difference(memory, f64, &T, 1, b, t.solved({b, b + H.rows}).data()));
        }
    }
}

TEST_F(SolveOnCpu, ThreadsShareEachMatrixOfASmallBatchAndDealOutALargeOne)
{
    const host_csr grid = patterns()[0];
    const host_csr H = well_conditioned(memory, f64, grid, grid.rows);
    const host_triangle T = reference_triangle(memory, &H, plain, lower, non_unit);
    const Typed t(memory, handle, {}, H);
    for (const int members : {2, 6}) {
        const auto A = new_spmat_descr(memory, &t.A);
        const number *b = random_values(memory, f64, members * H.rows, 3);
        void *values = upload_values(memory, f64, members * H.rows, b);
        const auto x = new_dnvec_descr(memory, f64, H.rows, values);
        must(rocsparse_dnvec_set_strided_batch(x, members, H.rows));
        for (const auto stage : {rocsparse_spsv_stage_preprocess, rocsparse_spsv_stage_compute}) {
            ASSERT_OK(rocsparse_spsv(handle, plain, scalar({}, 1), A, x, x, f64,
                                     rocsparse_spsv_alg_default, stage, nullptr, nullptr));
        }
        const Numbers found = download(f64, members * H.rows, values);
        for (int64_t first = 0; first < members * H.rows; first += H.rows) {
            EXPECT_SAME(residual_difference(memory, f64, &T, 1, b + first, &found[first]));
        }
    }
}

TEST_F(SolveOnCpu, Blocks)
{
    for (const host_csr &pattern : patterns()) {
        const host_csr full = reference_filled_blocks(memory, &pattern, 2);
        const host_csr H = well_conditioned(memory, f64, full, full.rows);
        check({f64, base_one}, H, plain, upper, 2);
    }
}

TEST_F(SolveOnCpu, FactorisationsShareTheSchedule)
{
    for (const host_csr &pattern : patterns()) {
        const host_csr H = well_conditioned(memory, f64, pattern, pattern.rows);
        const auto factorise = [&] {
            const Typed t(memory, handle, {}, H);
            EXPECT_OK(t.analyse_factor(false));
            EXPECT_OK(t.factorise(false));
            return download(f64, H.nnz, t.A.values);
        };
        EXPECT_SAME(factor_difference(memory, f64, false, &H, factorise().data()));
        expect_same_bits(factorise);
    }
}

} // namespace
