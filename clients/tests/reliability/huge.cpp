// More than 2^31 entries. Each test also runs at a small size, which shows that it is itself right.
#include "reliability/periodic.hpp"
#include "support/run.hpp"

extern "C" {
#include "common/target.h"
}

#include <chrono>

namespace {

// Whole numbers from 0 to 5, so that every sum is exact. The rows differ, and one is empty.
float element(int64_t i, int64_t j)
{
    return i == 3 || (2 * i + j) % 9 == 0 ? 0.0F : static_cast<float>(1 + (i + 3 * j) % 5);
}

float factor(int64_t row, int64_t column)
{
    return static_cast<float>((row + 2 * column) % period - 2);
}

constexpr int64_t small = 6000;
constexpr float one = 1;
constexpr float zero = 0;

class Size : public Library, public testing::WithParamInterface<int64_t> {
protected:
    void SetUp() override
    {
        if (GetParam() > small) {
            NEEDS_GIGABYTES(GetParam() * 36 / 1000000000);
        }
    }

    // Makes a call that can be repeated. A large run prints what the second time costs, for
    // docs/reliability.md; nothing depends on those figures.
    void measure(const std::string &job, size_t buffer_bytes,
                 const std::function<rocsparse_status()> &call)
    {
        size_t pool = 0;
        must(rocsparse_ext_get_peak_scratch(handle, &pool));
        ASSERT_OK(call());
        if (GetParam() == small) return;
        must_hip(hipDeviceSynchronize());
        const auto start = std::chrono::steady_clock::now();
        ASSERT_OK(call());
        must_hip(hipDeviceSynchronize());
        const std::chrono::duration<double, std::milli> time =
            std::chrono::steady_clock::now() - start;
        must(rocsparse_ext_get_peak_scratch(handle, &pool));
        std::printf("%s: %.3f ms, %zu bytes of scratch\n", job.c_str(), time.count(),
                    buffer_bytes + pool);
    }

    // With just over the parameter's number of entries.
    static Periodic shape(int64_t filled_cols, int64_t spread)
    {
        const auto in_a_period =
            static_cast<int64_t>(Periodic{element, period, filled_cols}.values().size());
        return {element, period * (GetParam() / in_a_period + 1), filled_cols, spread};
    }

    static Periodic square()
    {
        const int64_t tiles =
            GetParam() / static_cast<int64_t>(Periodic{element, period, period}.values().size());
        return shape(period * std::lround(std::sqrt(tiles)), 1);
    }

    static matrix_layout layout(rocsparse_format format)
    {
        matrix_layout result = Variant{f32, base_zero, {}, i64, typed_int}.layout(format);
        const bool has_blocks = format == rocsparse_format_bsr || format == rocsparse_format_bell;
        if (has_blocks) result.block_rows = result.block_cols = period;
        return result;
    }

    rocsparse_spmat_descr upload_csr(const Periodic &P, arena *owner)
    {
        const Integers offsets = P.offsets();
        stored_matrix A{};
        A.layout = layout(rocsparse_format_csr);
        A.rows = P.rows;
        A.cols = P.cols();
        A.nnz = offsets.back();
        A.offsets = Repeated(offsets).upload(owner);
        A.col_indices = Repeated(P.columns(), P.rows / period).upload(owner);
        A.values = Repeated(P.values(), P.rows / period).upload(owner);
        EXPECT_GT(A.nnz, GetParam());
        return new_spmat_descr(owner, &A);
    }

    static void expect_entries(const Periodic &P, const void *indices, const void *values)
    {
        EXPECT_TRUE(Repeated(P.columns(), P.rows / period).is_at(indices));
        EXPECT_TRUE(Repeated(P.values(), P.rows / period).is_at(values));
    }

    // A period of the rows of op(P) times `factor`.
    static std::vector<float> product(const Periodic &P, int64_t width)
    {
        std::vector<float> items(period * width);
        for (int64_t i = 0; i < period * width; ++i) {
            for (int64_t j = 0; j < P.filled_cols; ++j) {
                items[i] += P.at(i / width, j % period) * factor(j * P.spread, i % width);
            }
        }
        return items;
    }

    // P is op(A). A width of 1 goes to spmv.
    void expect_product(rocsparse_spmat_descr A, rocsparse_operation op, const Periodic &P,
                        int64_t width)
    {
        SCOPED_TRACE(testing::Message() << "operation " << op << ", width " << width);
        arena own{};
        std::vector<float> rows(period * width);
        for (int64_t i = 0; i < period * width; ++i) {
            rows[i] = factor(i / width, i % width);
        }
        void *x = Repeated(rows, P.cols() / period).upload(&own);
        void *y = poisoned_values(&own, f32, P.rows * width);
        size_t bytes = 0;
        void *buffer = nullptr;
        // The two routines number their stages alike.
        const auto stage = [&](int which) {
            if (width == 1) {
                return call_with(
                    rocsparse_spmv, handle, op, &one, A, new_dnvec_descr(&own, f32, P.cols(), x),
                    &zero, new_dnvec_descr(&own, f32, P.rows, y), f32, 0, which, &bytes, buffer);
            }
            return call_with(rocsparse_spmm, handle, op, plain, &one, A,
                             by_rows(&own, P.cols(), width, x), &zero,
                             by_rows(&own, P.rows, width, y), f32, 0, which, &bytes, buffer);
        };
        EXPECT_OK(stage(rocsparse_spmv_stage_buffer_size));
        buffer = poisoned_buffer(&own, bytes);
        EXPECT_OK(stage(rocsparse_spmv_stage_preprocess));
        measure((op == plain ? "product of width " : "transposed product of width ") +
                    std::to_string(width),
                bytes, [&] { return stage(rocsparse_spmv_stage_compute); });
        EXPECT_TRUE(Repeated(product(P, width), P.rows / period).is_at(y));
        arena_close(&own);
    }

    static rocsparse_dnmat_descr by_rows(arena *owner, int64_t rows, int64_t cols, void *values)
    {
        return new_dnmat_descr(owner, f32, rows, cols, cols, rocsparse_order_row, values);
    }

    static rocsparse_dnmat_descr dense(arena *owner, const Periodic &P, rocsparse_order order,
                                       void *values)
    {
        return new_dnmat_descr(owner, f32, P.rows, P.cols(),
                               order == rocsparse_order_row ? P.cols() : P.rows, order, values);
    }

    static Repeated dense_values(const Periodic &P, rocsparse_order order)
    {
        const Periodic lines = order == rocsparse_order_row ? P : P.transpose();
        return {lines.dense(), lines.rows / period};
    }

    void expect_dense(rocsparse_spmat_descr A, const Periodic &P, rocsparse_order order)
    {
        arena own{};
        void *values = poisoned_values(&own, f32, P.rows * P.cols());
        auto *D = dense(&own, P, order, values);
        size_t bytes = 0;
        EXPECT_OK(call_with(rocsparse_sparse_to_dense, handle, A, D, 0, &bytes, nullptr));
        void *buffer = poisoned_buffer(&own, bytes);
        measure("sparse_to_dense", bytes, [&] {
            return call_with(rocsparse_sparse_to_dense, handle, A, D, 0, &bytes, buffer);
        });
        EXPECT_TRUE(dense_values(P, order).is_at(values));
        arena_close(&own);
    }

    // The buffer is larger than asked for by `spare_bytes`.
    rocsparse_spmat_descr converted(rocsparse_spmat_descr A, stored_matrix *stored,
                                    size_t spare_bytes = 0)
    {
        rocsparse_spmat_descr C = new_spmat_descr(memory, stored);
        rocsparse_sparse_to_sparse_descr descr = nullptr;
        must(call_with(rocsparse_create_sparse_to_sparse_descr, &descr, A, C, 0));
        for (const auto stage : {rocsparse_sparse_to_sparse_stage_analysis,
                                 rocsparse_sparse_to_sparse_stage_compute}) {
            if (stage == rocsparse_sparse_to_sparse_stage_compute)
                complete_target(memory, C, stored);
            size_t bytes = 0;
            EXPECT_OK(rocsparse_sparse_to_sparse_buffer_size(handle, descr, A, C, stage, &bytes));
            if (stage == rocsparse_sparse_to_sparse_stage_compute) bytes += spare_bytes;
            void *buffer = poisoned_buffer(memory, bytes);
            const auto call = [&] {
                return rocsparse_sparse_to_sparse(handle, descr, A, C, stage, bytes, buffer);
            };
            if (stage == rocsparse_sparse_to_sparse_stage_compute) {
                measure("sparse_to_sparse", bytes, call);
            } else {
                EXPECT_OK(call());
            }
        }
        must(rocsparse_destroy_sparse_to_sparse_descr(descr));
        return C;
    }

    void expect_transpose(size_t spare_bytes)
    {
        const Periodic P = square();
        stored_matrix T = blank_target(memory, P.rows, P.cols(), layout(rocsparse_format_csc));
        converted(upload_csr(P, memory), &T, spare_bytes);
        EXPECT_TRUE(Repeated(P.transpose().offsets()).is_at(T.offsets));
        expect_entries(P.transpose(), T.row_indices, T.values);
    }

    // Converts CSR to the format, multiplies with that, and converts it back.
    void expect_round_trip(rocsparse_format format)
    {
        const Periodic P = square();
        arena source{};
        stored_matrix there = blank_target(memory, P.rows, P.cols(), layout(format));
        rocsparse_spmat_descr A = converted(upload_csr(P, &source), &there);
        must_hip(hipDeviceSynchronize());
        arena_close(&source);
        ASSERT_FALSE(HasFailure());
        expect_product(A, plain, P, 1);
        expect_product(A, plain, P, 4);
        // Blocks add zeros, which stay.
        if (there.layout.block_rows > 1) return expect_dense(A, P, rocsparse_order_row);
        stored_matrix back = blank_target(memory, P.rows, P.cols(), layout(rocsparse_format_csr));
        converted(A, &back);
        EXPECT_TRUE(Repeated(P.offsets()).is_at(back.offsets));
        expect_entries(P, back.col_indices, back.values);
    }
};

TEST_P(Size, ProductsWithLongRows)
{
    const Periodic P = square();
    rocsparse_spmat_descr A = upload_csr(P, memory);
    for (const int64_t width : {1, 4}) {
        expect_product(A, plain, P, width);
        expect_product(A, transposed, P.transpose(), width);
    }
}

// The wide result has over 2^31 elements too.
TEST_P(Size, ProductsWithShortRows)
{
    const Periodic P = shape(3 * period, 100);
    rocsparse_spmat_descr A = upload_csr(P, memory);
    expect_product(A, plain, P, 1);
    expect_product(A, plain, P, 20);
}

TEST_P(Size, CsrToCsc)
{
    expect_transpose(0);
}

TEST_P(Size, CsrToCscInTheCallersBuffer)
{
    expect_transpose(17 * GetParam());
}

TEST_P(Size, ThroughCoo)
{
    expect_round_trip(rocsparse_format_coo);
}

TEST_P(Size, ThroughEll)
{
    expect_round_trip(rocsparse_format_ell);
}

TEST_P(Size, ThroughSlicedEll)
{
    expect_round_trip(rocsparse_format_sell);
}

TEST_P(Size, ThroughBsr)
{
    expect_round_trip(rocsparse_format_bsr);
}

TEST_P(Size, SparseToDense)
{
    const Periodic P = square();
    rocsparse_spmat_descr A = upload_csr(P, memory);
    expect_dense(A, P, rocsparse_order_row);
    expect_dense(A, P, rocsparse_order_column);
}

TEST_P(Size, DenseToSparse)
{
    const Periodic P = square();
    for (const auto order : {rocsparse_order_row, rocsparse_order_column}) {
        arena own{};
        auto *D = dense(&own, P, order, dense_values(P, order).upload(&own));
        stored_matrix stored = blank_target(&own, P.rows, P.cols(), layout(rocsparse_format_csr));
        auto *C = new_spmat_descr(&own, &stored);
        size_t bytes = 0;
        EXPECT_OK(call_with(rocsparse_dense_to_sparse, handle, D, C, 0, &bytes, nullptr));
        void *buffer = poisoned_buffer(&own, bytes);
        EXPECT_OK(call_with(rocsparse_dense_to_sparse, handle, D, C, 0, nullptr, buffer));
        complete_target(&own, C, &stored);
        ASSERT_EQ(stored.nnz, P.offsets().back());
        measure("dense_to_sparse", bytes, [&] {
            return call_with(rocsparse_dense_to_sparse, handle, D, C, 0, &bytes, buffer);
        });
        EXPECT_TRUE(Repeated(P.offsets()).is_at(stored.offsets));
        expect_entries(P, stored.col_indices, stored.values);
        arena_close(&own);
    }
}

TEST_P(Size, PruneByPercentage)
{
    const Periodic P = square();
    // The middle of the threes, which are all dropped.
    double percentage = 0;
    for (const float value : Periodic{element, period, period}.dense()) {
        percentage += (value < 3 ? 100.0 : value == 3 ? 50.0 : 0.0) / (period * period);
    }
    const Periodic kept{[](int64_t i, int64_t j) { return element(i, j) > 3 ? element(i, j) : 0; },
                        P.rows, P.cols()};
    void *A = dense_values(P, rocsparse_order_column).upload(memory);
    stored_matrix C = poisoned_csr(memory, P.rows, P.cols(), csr_layout(f32, base_zero));
    auto *descr = new_mat_descr(memory, base_zero);
    auto *info = new_mat_info(memory);
    size_t bytes = 0;
    rocsparse_int nnz = 0;
    ASSERT_OK(call_with(rocsparse_sprune_dense2csr_by_percentage_buffer_size, handle, C.rows,
                        C.cols, A, C.rows, percentage, descr, nullptr, C.offsets, nullptr, info,
                        &bytes));
    void *buffer = poisoned_buffer(memory, bytes);
    measure("percentile and count", bytes, [&] {
        return call_with(rocsparse_sprune_dense2csr_nnz_by_percentage, handle, C.rows, C.cols, A,
                         C.rows, percentage, descr, C.offsets, &nnz, info, buffer);
    });
    ASSERT_EQ(nnz, kept.offsets().back());
    poison_entries(memory, &C, nnz);
    ASSERT_OK(call_with(rocsparse_sprune_dense2csr_by_percentage, handle, C.rows, C.cols, A, C.rows,
                        percentage, descr, C.values, C.offsets, C.col_indices, info, buffer));
    EXPECT_EQ(download(typed_int, C.rows + 1, C.offsets), kept.offsets());
    expect_entries(kept, C.col_indices, C.values);
}

TEST_P(Size, TheComparisonNoticesTheLastByte)
{
    const Repeated expected(std::vector<char>{1, 2, 3}, GetParam());
    auto *array = static_cast<char *>(expected.upload(memory));
    EXPECT_TRUE(expected.is_at(array));
    must_hip(hipMemset(array + expected.bytes - 1, 0, 1));
    EXPECT_FALSE(expected.is_at(array));
}

INSTANTIATE_TEST_SUITE_P(Small, Size, testing::Values(small));
// The size of the benchmarks, and ten times that.
INSTANTIATE_TEST_SUITE_P(Growing, Size, testing::Values(50000000, 500000000));
INSTANTIATE_TEST_SUITE_P(Huge, Size, testing::Values((int64_t{1} << 31) + (1 << 24)));

} // namespace
