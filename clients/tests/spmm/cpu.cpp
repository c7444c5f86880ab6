// The limits within the CPUs' own product of a sparse and a dense matrix.
#include "support/multiply_on_cpu.hpp"
#include "support/repeats.hpp"

#include <cmath>
#include <cstdlib>

namespace {

bool fuses_vectors()
{
#ifdef __x86_64__
    const char *bits = std::getenv("ROCSPARSE_VECTOR_BITS");
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
           (!bits || std::stoi(bits) >= 256);
#else
    return false;
#endif
}

// 252 columns take a panel of every size. ctest repeats this with narrower vectors.
TEST_F(MultiplyOnCpu, EveryVectorWidthAddsInTheEntriesOrder)
{
    const host_csr H = random(f32, 150, 200, 20);
    const Dense B(memory, f32, H.cols, 252, {});
    const Numbers C = product({f32}, {252}, H, 0);
    Numbers fused(H.rows * 252), rounded_twice(H.rows * 252);
    for (int64_t i = 0; i < H.rows * 252; ++i) {
        float fused_sum = 0;
        float sum = 0;
        for (int64_t entry = H.offsets[i / 252]; entry < H.offsets[i / 252 + 1]; ++entry) {
            const auto a = static_cast<float>(H.values[entry].real());
            const auto b =
                static_cast<float>(B.host.values[H.columns[entry] * 252 + i % 252].real());
            const volatile float term = a * b;
            sum += term;
            fused_sum = std::fma(a, b, fused_sum);
        }
        fused[i] = fused_sum;
        rounded_twice[i] = sum;
    }
    EXPECT_TRUE(C == (fuses_vectors() ? fused : rounded_twice));
}

TEST_F(MultiplyOnCpu, EveryTypeInEveryPanel)
{
    for (const auto type : {f64, c32, c64}) {
        const host_csr H = random(type, 40, 30, 6);
        for (const int64_t columns : {2, 4, 8, 16, 63}) {
            expect_spmm({type}, {columns}, H, Variant{type}.layout());
            expect_spmm({type}, {columns, {}, {}, conjugated}, H, Variant{type}.layout());
        }
    }
}

// In the band, a thread skips most entries. The scattered ones it must all read.
TEST_F(MultiplyOnCpu, ThreadsOwnTheRowsThatTheyAddTo)
{
    const host_csr band = stencil_matrix(memory, 70, 70, 1, false, 1);
    for (const host_csr &H : {rounded_csr(memory, f32, &band), random(f32, 3000, 3000, 7)}) {
        const MmCase turned{9, {}, {}, transposed};
        expect_spmm({f32}, turned, H, Variant{f32}.layout());
        expect_same_bits([&] { return product({f32}, turned, H, beta); });
        for (const auto format : {rocsparse_format_coo, rocsparse_format_coo_aos}) {
            expect_spmm({f32}, turned, H, Variant{f32}.layout(format));
            expect_spmm({f32}, {1}, H, Variant{f32}.layout(format));
            expect_spmm({f32}, {1, {}, {}, transposed}, H, Variant{f32}.layout(format));
        }
    }
}

// One thread fetches the rows of a C of over 16 MiB early, but for the last entries.
TEST_F(MultiplyOnCpu, OneThreadAddsToALargeResult)
{
    use_threads(1);
    for (const int64_t rows : {2, 60}) {
        const host_csr H = random(f64, rows, 270000, 5);
        expect_spmm({f64, base_one}, {8, {}, {}, transposed}, H, Variant{f64, base_one}.layout());
    }
}

TEST_F(MultiplyOnCpu, ALargeResultIsWrittenPastTheCaches)
{
    const host_csr H = random(f64, 67000, 50, 1);
    const Dense B(memory, f64, H.cols, 64, {});
    const Numbers C = product({}, {64}, H, 0);
    int64_t wrong = 0;
    for (int64_t i = 0; i < H.rows * 64; ++i) {
        const number factor = B.host.values[H.columns[i / 64] * 64 + i % 64];
        wrong += C[i].real() != H.values[i / 64].real() * factor.real();
    }
    EXPECT_EQ(wrong, 0);
}

// A piece has 512 scalar columns, rounded up to whole blocks.
TEST_F(MultiplyOnCpu, ALongRowOfBlocksIsTakenInPieces)
{
    for (const int64_t cols : {510, 513, 516, 1539}) {
        for (const Variant &v : {Variant{f32, base_one}, Variant{c64}}) {
            matrix_layout layout = v.layout(rocsparse_format_bsr);
            layout.block_rows = layout.block_cols = 3;
            expect_spmm(v, {20}, random(v.type, 6, cols, cols), layout);
        }
    }
}

TEST_F(MultiplyOnCpu, ColumnMajorOperandsOfSeveralSquares)
{
    const Storage by_columns{by_column, plain, 3};
    expect_spmm({f32}, {68, by_columns, by_columns}, random(f32, 450, 390, 5),
                Variant{f32}.layout());
}

} // namespace
