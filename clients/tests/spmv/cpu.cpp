// The limits within the CPUs' own product with a vector, and that small ones start no threads.
#include "support/multiply_on_cpu.hpp"
#include "support/repeats.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <filesystem>
#include <numeric>
#include <set>
#include <thread>

namespace {

TEST_F(MultiplyOnCpu, OnlyTheLongestRowsAreSplit)
{
    const Integers lengths = {3, 16384, 0, 16385, 40000, 1, 2000, 30000};
    const host_csr drawn = matrix_with_row_lengths(memory, 8, 50000, lengths.data(), 1);
    const host_csr H = rounded_csr(memory, f64, &drawn);
    const Variant v{f64, base_one};
    for (const int64_t columns : {1, 6}) {
        expect_spmm(v, {columns}, H, v.layout());
        expect_spmm(v, {columns, {}, {}, plain, true}, H, v.layout());
        expect_same_bits([&] { return product(v, {columns}, H, beta); });
    }
}

// Rows of 32 entries or more keep eight sums. ctest runs this at 128 and at 256 bits.
TEST_F(MultiplyOnCpu, EveryWidthUpTo256BitsAddsALongRowByEights)
{
    const char *bits = std::getenv("ROCSPARSE_VECTOR_BITS");
    if (!bits || std::stoi(bits) > 256) GTEST_SKIP() << "AVX-512's gathers fuse their terms";
    const Integers lengths = {32, 40, 1000};
    const host_csr drawn = matrix_with_row_lengths(memory, 3, 5000, lengths.data(), 1);
    const auto expect_bits = [&](rocsparse_datatype type, auto zero) {
        using T = decltype(zero);
        const host_csr H = rounded_csr(memory, type, &drawn);
        const Dense x(memory, type, H.cols, 1, {});
        const Numbers y = product({type, base_one}, {1}, H, 0);
        for (int64_t row = 0; row < H.rows; ++row) {
            T s[8] = {};
            for (int64_t i = H.offsets[row]; i < H.offsets[row + 1]; ++i) {
                const volatile T term = static_cast<T>(H.values[i].real()) *
                                        static_cast<T>(x.host.values[H.columns[i]].real());
                s[i % 8] += term;
            }
            const T sum = ((s[0] + s[4]) + (s[2] + s[6])) + ((s[1] + s[5]) + (s[3] + s[7]));
            EXPECT_EQ(y[row], number(sum)) << "row " << row;
        }
    };
    expect_bits(f32, float{});
    expect_bits(f64, double{});
}

// With gather instructions, a mask ends each row. It must let no neighbour's entry in.
TEST_F(MultiplyOnCpu, RowsOfEveryLengthEndWhereTheyShould)
{
    Integers lengths(50);
    std::iota(lengths.begin(), lengths.end(), 0);
    for (const int64_t rows : {50, 500}) { // whose mean lengths are long and short
        lengths.resize(rows, 0);
        const host_csr drawn = matrix_with_row_lengths(memory, rows, 5000, lengths.data(), 1);
        for (const Variant &v : {Variant{f32, base_one}, Variant{f64}}) {
            host_csr H = rounded_csr(memory, v.type, &drawn);
            expect_spmm(v, {1}, H, v.layout());
            for (int64_t row = 1; row < 50; row += 2) {
                std::fill(H.values + H.offsets[row], H.values + H.offsets[row + 1], infinity);
            }
            const Numbers y = product(v, {1}, H, 0);
            for (int64_t row = 0; row < 50; ++row) {
                EXPECT_EQ(std::isfinite(y[row].real()), row % 2 == 0) << "row " << row;
            }
        }
    }
}

// A piece ends at a multiple of 16,384 steps, of which an entry takes one and a row's end three.
TEST_F(MultiplyOnCpu, APieceMayEndAnywhereNearTheEndOfItsRow)
{
    for (int64_t length = 32764; length <= 32769; ++length) {
        const Integers lengths = {length, 20000, 1};
        const host_csr drawn = matrix_with_row_lengths(memory, 3, 40000, lengths.data(), 1);
        const host_csr H = rounded_csr(memory, f64, &drawn);
        expect_spmm({f64}, {1}, H, Variant{f64}.layout());
        expect_spmm({f64}, {1, {}, {}, transposed}, H, Variant{f64}.layout());
        expect_same_bits([&] { return product({f64}, {1}, H, beta); });
    }
}

TEST_F(MultiplyOnCpu, TransposedPartsScalePagesThatNoneOfThemMeets)
{
    host_csr H = random(f64, 9000, 700, 4);
    H.cols = 9000;
    expect_spmm({f64}, {1, {}, {}, transposed}, H, Variant{f64}.layout());
}

TEST_F(MultiplyOnCpu, TransposedPartsMeetInSharedPages)
{
    const host_csr patterns[] = {stencil_matrix(memory, 64, 128, 1, false, 1),
                                 random_matrix(memory, 3000, 5121, 10, 1),
                                 random_matrix(memory, 9000, 700, 4, 2)};
    for (const host_csr &pattern : patterns) {
        for (const Variant &v : {Variant{f64, base_one}, Variant{c32, base_zero}}) {
            const host_csr H = rounded_csr(memory, v.type, &pattern);
            expect_spmm(v, {1, {}, {}, conjugated}, H, v.layout());
        }
    }
}

// The transposed product spreads the factors of 4096 or more uneven rows over their entries.
TEST_F(MultiplyOnCpu, TransposedUnevenRowsOfAnyLength)
{
    Integers lengths(5000);
    for (size_t row = 0; row < lengths.size(); ++row) {
        lengths[row] = static_cast<int64_t>(random_bits(1, row) % (row % 500 == 7 ? 1500 : 35));
    }
    const host_csr drawn = matrix_with_row_lengths(memory, 5000, 3000, lengths.data(), 1);
    for (const int threads : {1, 3}) {
        use_threads(threads);
        for (const Variant &v : {Variant{f32, base_one}, Variant{f64}, Variant{c64}}) {
            const host_csr H = rounded_csr(memory, v.type, &drawn);
            expect_spmm(v, {1, {}, {}, conjugated}, H, v.layout());
        }
    }
}

TEST_F(MultiplyOnCpu, StretchesOfEmptyRowsAreScaledToo)
{
    Integers lengths(30000);
    for (size_t row = 0, gap = 0; row < lengths.size(); row += 1 + gap++ % 70) {
        lengths[row] = 1 + static_cast<int64_t>(gap % 5);
    }
    const host_csr drawn = matrix_with_row_lengths(memory, 30000, 50, lengths.data(), 1);
    for (const Variant &v : {Variant{f32, base_one}, Variant{c64}}) {
        const host_csr H = rounded_csr(memory, v.type, &drawn);
        expect_spmm(v, {1}, H, v.layout());
        expect_same_bits([&] { return product(v, {1}, H, 0); });
    }
}

TEST_F(MultiplyOnCpu, ManyThreadsCopyAtMostEightValuesOfYForEachEntry)
{
    use_threads(64);
    const host_csr H = random(f64, 8000, 40000, 5);
    expect_spmm({f64}, {1, {by_column}, {by_column}, transposed}, H, Variant{f64}.layout());
    size_t peak = 0;
    must(rocsparse_ext_get_peak_scratch(handle, &peak));
    EXPECT_GT(peak, H.cols * sizeof(double));
    EXPECT_LE(peak, 8 * H.nnz * sizeof(double) + (1 << 16));
}

TEST_F(MultiplyOnCpu, TransposedPartsShareLongRowsEvenIfUnsorted)
{
    const Variant v{f64, base_one};
    const host_csr H = random(f64, 30, 9000, 1500);
    expect_spmm(v, {1, {}, {}, transposed}, H, v.layout());
    std::rotate(H.columns, H.columns + 700, H.columns + H.offsets[1]);
    std::reverse(H.columns + H.offsets[1], H.columns + H.offsets[2]);
    expect_spmm(v, {1, {}, {}, transposed}, H, v.layout());
}

// OpenMP gives each thread that starts a team its own workers, which last as long as it does.
TEST_F(MultiplyOnCpu, OnlyLargeCallsStartThreads)
{
    const auto threads_started = [&](int64_t rows) {
        const host_csr H = random(f64, rows, rows, 8);
        const stored_matrix A = upload_matrix(memory, &H, Variant{}.layout());
        const Dense x(memory, f64, rows, 1, {}), y(memory, f64, rows, 1, {});
        // By name, since those of an earlier team may still be ending.
        const auto threads = [] {
            return std::set<std::filesystem::path>(
                std::filesystem::directory_iterator("/proc/self/task"), {});
        };
        int64_t started = 0;
        std::thread([&] {
            use_threads(5);
            const auto before = threads();
            for (const auto operation : {plain, transposed}) {
                spmm({}, {1, {}, {}, operation}, new_spmat_descr(memory, &A), x, y);
            }
            for (const auto &thread : threads()) {
                started += before.count(thread) == 0 ? 1 : 0;
            }
        }).join();
        return started;
    };
    EXPECT_EQ(threads_started(1000), 0);
    EXPECT_GT(threads_started(10000), 0);
}

} // namespace
