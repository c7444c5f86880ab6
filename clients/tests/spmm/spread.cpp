// 16-bit CSR that is full enough for a GPU to spread it into a dense matrix. Where launches cost
// time, the products must be large for that.
#include "spmm/mixed.hpp"
#include "support/run.hpp"

extern "C" {
#include "common/shuffle.h"
}

namespace {

class SpreadMm : public MixedMm {
protected:
    // Unsorted. Row 1 is empty, and the others have four in five of the columns.
    host_csr pruned(rocsparse_datatype type, int64_t rows, int64_t cols)
    {
        Integers lengths(rows, cols * 4 / 5);
        lengths[1] = 0;
        const host_csr drawn = matrix_with_row_lengths(memory, rows, cols, lengths.data(), 3);
        const host_csr A = rounded_csr(memory, type, &drawn);
        return shuffled_rows(memory, &A, 4);
    }

    stored_matrix stored(Variant v, rocsparse_datatype type, const host_csr &H)
    {
        v.type = type;
        return upload_matrix(memory, &H, v.layout());
    }

    void expect(const host_csr &H, const MixedProduct &p, const Variant &v = {})
    {
        expect_product(v, p, H, stored(v, p.types.left, H));
    }

    const int64_t scale = is_small_run() ? 1 : 5;
    const int64_t rows = 122 * scale;
    const int64_t columns = 120 * scale;
    // One that is taken whole, and one that is cut into parts.
    const int64_t shallow = is_small_run() ? 168 : 248;
    const int64_t deep = 290;
};

TEST_F(SpreadMm, EveryPrecision)
{
    for_variants(narrow_and_wide(), [&](const Variant &v) {
        const auto type = v.base == base_one ? bf16 : f16;
        const host_csr H = pruned(type, rows, shallow);
        expect(H, {{type, type, f32, f32}, columns}, v);
        expect(H, {{type, type, type, f32}, columns + 1, {by_column}, {by_column}, 0}, v);
    });
}

TEST_F(SpreadMm, SeveralTiles)
{
    expect(pruned(f16, rows + 110, shallow - 3), {halves, columns + 50, {by_column}});
}

TEST_F(SpreadMm, PartsOfTheDepthInEitherOrderAndInABatch)
{
    const host_csr H = pruned(f16, rows + 1, deep);
    expect(H, {{f16, f16, f16, f32}, columns - 1, {}, {by_row, plain, 1}});
    expect(H, {halves, columns, {}, {by_column}, -3, 2});
}

TEST_F(SpreadMm, RowsLongerThanAWindow)
{
    const int64_t cols = 8200;
    const int64_t few = 72 * scale;
    const host_csr drawn =
        matrix_with_row_lengths(memory, few, cols, Integers(few, cols - 100).data(), 5);
    expect(rounded_csr(memory, f16, &drawn), {halves, 32});
}

TEST_F(SpreadMm, InfinityAndNanReachOnlyTheRowsThatReferToThem)
{
    for (const int64_t depth : {shallow, deep}) {
        const Storage storage{depth == shallow ? by_column : by_row};
        MixedProduct p{halves, columns, storage, storage};
        p.edit_b = [&](Numbers &B) {
            B[1] = not_a_number;
            B[7 * columns + 2] = infinity;
            B[depth * columns - 1] = -infinity;
        };
        expect(pruned(f16, rows, depth), p);
    }
}

// Neither sum fits 16 bits: the first overflows, and the second loses its small term.
TEST_F(SpreadMm, DuplicatesAddUpInFullPrecision)
{
    for (const int64_t depth : {shallow, deep}) {
        const host_csr H = pruned(f16, rows, depth);
        const Numbers pairs[] = {{60000, 60000}, {2048, 0.5}, {0, 3}};
        for (int i = 0; i < 3; ++i) {
            const int64_t first = H.offsets[2 + i];
            const int64_t last = H.offsets[3 + i] - 1;
            H.columns[first] = H.columns[last] = i * (depth - 1) / 2;
            H.values[first] = pairs[i][0];
            H.values[last] = pairs[i][1];
        }
        expect(H, {halves, columns});
    }
}

TEST_F(SpreadMm, TheOffsetsDecideAndARowThatRunsBackwardsGetsNan)
{
    host_csr H = pruned(f16, rows, shallow);
    stored_matrix A = stored({}, f16, H);
    H.offsets[0] += 3;
    H.offsets[rows] -= 2;
    Integers offsets(H.offsets, H.offsets + rows + 1);
    A.offsets = upload(typed_int, offsets);
    expect_product({}, {halves, columns}, H, A);

    offsets[2] -= 1;
    A.offsets = upload(typed_int, offsets);
    EXPECT_EQ(nan_rows(multiply({}, {halves, columns}, H, new_spmat_descr(memory, &A)).C),
              Integers{1});
}

} // namespace
