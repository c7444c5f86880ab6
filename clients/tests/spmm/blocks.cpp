// BSR and blocked ELL times a dense matrix, with blocks for each of the GPU's kernels.
#include "spmm/mixed.hpp"
#include "support/run.hpp"

#include <numeric>

namespace {

constexpr auto bsr = rocsparse_format_bsr;
constexpr auto bell = rocsparse_format_bell;
constexpr auto across = rocsparse_direction_row;
constexpr auto down = rocsparse_direction_column;

// The columns of each row of blocks. Blocked ELL keeps -1 as an empty slot, and BSR leaves it out.
using BlockPattern = std::vector<Integers>;

struct Blocks {
    rocsparse_format format;
    int64_t side;
    rocsparse_direction order = across;
    // Unsorted, with a duplicate, an empty row, and a column that only the last row has.
    BlockPattern pattern = {{4, -1, 0, 4, 1}, {-1}, {2}};
    int64_t cols = 5;     // of blocks
    int64_t overhang = 0; // of blocked ELL's last blocks, beyond its rows and columns
};

class BlockMm : public MixedMm {
protected:
    struct Matrix {
        host_csr H;
        stored_matrix A;
    };

    Matrix make(Variant v, rocsparse_datatype type, const Blocks &b, const number *all = nullptr)
    {
        v.type = type;
        const auto lines = static_cast<int64_t>(b.pattern.size());
        const int64_t rows = lines * b.side - b.overhang;
        const int64_t cols = b.cols * b.side - b.overhang;
        size_t width = 0;
        for (const Integers &line : b.pattern) {
            width = std::max(width, line.size());
        }
        Integers offsets{0}, columns;
        for (Integers line : b.pattern) {
            if (b.format == bell) line.resize(width, -1);
            std::copy_if(line.begin(), line.end(), std::back_inserter(columns),
                         [&](int64_t column) { return b.format == bell || column >= 0; });
            offsets.push_back(static_cast<int64_t>(columns.size()));
        }

        // What is no entry holds a value that would show.
        const int64_t count = offsets.back() * b.side * b.side;
        Numbers values(count, type == int8 ? 99 : not_a_number);
        const number *drawn = random_values(memory, type, count, b.side);
        host_csr H = new_csr(memory, rows, cols, count);
        H.nnz = 0;
        for (int64_t row = 0; row < rows; ++row) {
            const int64_t line = row / b.side;
            const int64_t i = row % b.side;
            for (int64_t k = 0; k < (offsets[line + 1] - offsets[line]) * b.side; ++k) {
                const int64_t block = offsets[line] + k / b.side;
                const int64_t j = k % b.side;
                const int64_t column = columns[block] * b.side + j;
                if (column < 0 || column >= cols) continue;
                const int64_t at = b.format == bell    ? row * width * b.side + k
                                   : b.order == across ? (block * b.side + i) * b.side + j
                                                       : (block * b.side + j) * b.side + i;
                H.columns[H.nnz] = column;
                H.values[H.nnz++] = values[at] = all ? *all : drawn[at];
            }
            H.offsets[row + 1] = H.nnz;
        }

        stored_matrix A{};
        A.layout = with_blocks(v.layout(b.format), b.side, b.side, b.order);
        A.rows = b.format == bell ? rows : lines;
        A.cols = b.format == bell ? cols : b.cols;
        A.nnz = offsets.back();
        A.width = b.format == bell ? width * b.side : 0;
        if (b.format == bell) values.resize(rows * A.width);
        if (b.format == bsr) A.offsets = upload(v.offset_type, based(v, offsets));
        A.col_indices = upload(v.index_type, based(v, columns));
        A.values = upload(type, values);
        return {H, A};
    }

    static Integers based(const Variant &v, Integers indices)
    {
        for (int64_t &index : indices) {
            index += v.base;
        }
        return indices;
    }

    void expect(const Blocks &b, const MixedProduct &p, const Variant &v = {})
    {
        const Matrix M = make(v, p.types.left, b);
        expect_product(v, p, M.H, M.A);
    }
};

// A block of each height that has a kernel of its own, whether of strips or of tiles.
TEST_F(BlockMm, EveryPrecisionAndHeight)
{
    for (const Precisions &types : documented_precisions("spmm")) {
        for (const int64_t side : {2, 3, 6, 7, 16, 32}) {
            expect({bsr, side}, {types, 16});
        }
        if (value_size(types.left) <= 2) expect({bell, 64}, {types, 16});
    }
}

// A unit that rounded the whole sum towards zero at each step would lose twice the leeway.
TEST_F(BlockMm, SmallTermsAfterALargeOneAreNotRoundedAway)
{
    Blocks b{bsr, 16, across, {Integers(1024)}, 1024};
    std::iota(b.pattern[0].begin(), b.pattern[0].end(), 0);
    for (const auto type : {f16, bf16}) {
        MixedProduct p{{type, type, f32, f32}, 16};
        p.edit_b = [](Numbers &B) {
            for (size_t i = 0; i < B.size(); ++i) {
                B[i] = i < 16 ? 2048 : std::ldexp(1 + i / 16 * 37 % 251, -17);
            }
        };
        const number one = 1;
        const Matrix M = make({}, type, b, &one);
        expect_product({}, p, M.H, M.A);
    }
}

// These tiles need two for each compute unit, which empty rows of blocks give at little cost.
TEST_F(BlockMm, HighAndWideTiles)
{
    int units = 0;
    must_hip(hipDeviceGetAttribute(&units, hipDeviceAttributeMultiprocessorCount, 0));
    // A CPU plans for the compute units of a large GPU.
    if (is_simulated()) units = 128;
    for (const Precisions &types :
         {halves, {bf16, bf16, f32, f32}, {int8, int8, int32, int32}, bytes_to_floats}) {
        for (const auto &[side, columns] : {std::pair{64, 4}, {32, 129}}) {
            Blocks b{bsr, side};
            b.pattern.resize(2 * units + 1);
            const Storage B = {types.result == int32 || types.left == bf16 ? by_column : by_row};
            expect(b, {types, columns, B});
        }
    }
}

TEST_F(BlockMm, BlocksOfAnySideAndDirection)
{
    for_variants(narrow_and_wide(), [&](const Variant &v) {
        const auto order = v.base == base_one ? down : across;
        for (const int64_t side : {5, 13, 24}) {
            expect({bsr, side, order}, {halves, 53}, v);
            expect({bsr, side, order}, {{int8, int8, int32, int32}, 53}, v);
            expect({bsr, side, order}, {uniform(f64), 14}, v);
        }
        expect({bsr, 70, order, {{1, 2}}}, {halves, 16}, v);
        expect({bsr, 33, order, {{1, 2}}}, {uniform(f32), 3}, v);
    });
}

TEST_F(BlockMm, TheLastBlocksOfBlockedEllMayOverhang)
{
    for_variants(narrow_and_wide(), [&](const Variant &v) {
        for (const auto &[side, overhang] : {std::pair{4, 1}, {16, 8}, {16, 3}}) {
            Blocks b{bell, side};
            b.overhang = overhang;
            expect(b, {halves, 16}, v);
            expect(b, {uniform(f64), 16}, v);
        }
    });
}

TEST_F(BlockMm, EveryOrderWidthAndAlignmentOfTheResult)
{
    const Storage ways[] = {
        {by_row}, {by_column}, {by_row, plain, 1}, {by_column, plain, 3}, {by_row, plain, 0, 1}};
    for (const Storage &C : ways) {
        const Storage B = {C.order, C.padding ? transposed : plain};
        expect({bsr, 18, across, {{0}, {1}}}, {{bf16, bf16, bf16, f32}, 132, B, C});
        expect({bsr, 16, across, {{0}, {1}}}, {uniform(f64), 46, B, C, 0});
        expect({bsr, 3}, {uniform(f64), 67, B, C});
        expect({bsr, 3}, {{f16, f16, f16, f32}, 5, B, C, 0});
    }
    expect({bsr, 64, across, {{2}}}, {halves, 130, {}, {by_column}});
}

TEST_F(BlockMm, AColumnMajorBIsReadWhereItLies)
{
    for (const Precisions &types :
         {halves, {bf16, bf16, f32, f32}, bytes_to_floats, uniform(f64)}) {
        expect({bell, 32}, {types, 45, {by_column, plain, 16}});
    }
    expect({bsr, 32}, {halves, 131, {by_row, transposed}, {}, -3, 2});
}

TEST_F(BlockMm, Batches)
{
    for (const int64_t side : {3, 16}) {
        expect({bell, side}, {halves, 16, {}, {by_column}, -3, 3});
    }
}

TEST_F(BlockMm, InfinityAndNanReachOnlyTheRowsThatReferToThem)
{
    for (const Precisions &types : {halves, uniform(f64)}) {
        for (const int64_t side : {3, 12, 16}) {
            MixedProduct p{types, 32};
            // Row 0 is what padding would read, and the last row of block 2 ends a strip.
            p.edit_b = [&](Numbers &B) {
                B[1] = not_a_number;
                B[(3 * side - 1) * p.columns + 2] = not_a_number;
                B[(3 * side - 1) * p.columns + 5] = -infinity;
            };
            expect({bsr, side}, p);
            expect({bell, side}, p);
        }
    }
}

TEST_F(BlockMm, SubnormalHalvesCount)
{
    MixedProduct p{halves, 16, {}, {}, 0};
    p.edit_b = [](Numbers &B) { std::fill(B.begin(), B.end(), 0x3p-24); };
    const number tiny = 0x1p-24;
    const Matrix M = make({}, f16, {bsr, 16}, &tiny);
    expect_product({}, p, M.H, M.A);
}

TEST_F(BlockMm, AFloatSumOfBytesDoesNotWrap)
{
    Integers line(is_small_run() ? 1640 : 26400);
    std::iota(line.begin(), line.end(), 0);
    MixedProduct p{bytes_to_floats, 52};
    p.edit_b = [](Numbers &B) { std::fill(B.begin(), B.end(), -128); };
    const number lowest = -128;
    const Matrix M = make({}, int8, {bsr, 5, across, {line}, line.back() + 1}, &lowest);
    expect_product({}, p, M.H, M.A);
}

TEST_F(BlockMm, ARowThatRunsBackwardsGetsNan)
{
    for (const int64_t side : {2, 16}) {
        Matrix M = make({}, f16, {bsr, side});
        M.A.offsets = upload(typed_int, {0, 4, 3, 5});
        const Operands o = multiply({}, {halves, 16}, M.H, new_spmat_descr(memory, &M.A));
        Integers second(side);
        std::iota(second.begin(), second.end(), side);
        EXPECT_EQ(nan_rows(o.C), second);
    }
}

} // namespace
