// Small inputs of the kinds that have broken other sparse libraries. docs/reliability.md lists them
// all, with those that the families' own tests hold.
#include "reliability/periodic.hpp"
#include "reliability/watch.hpp"
#include "support/run.hpp"

extern "C" {
#include "common/target.h"
}

#include <map>
#include <numeric>

namespace {

constexpr double one = 1;
constexpr double zero = 0;
constexpr auto policy = rocsparse_solve_policy_auto;
constexpr auto force = rocsparse_analysis_policy_force;
// The generic routines number these alike.
constexpr int size_stage = rocsparse_spsv_stage_buffer_size;
constexpr int preprocess = rocsparse_spsv_stage_preprocess;
constexpr int compute = rocsparse_spsv_stage_compute;

class HardCase : public Library {
protected:
    stored_matrix store(const host_csr &A, rocsparse_datatype type = f64)
    {
        return upload_matrix(memory, &A, csr_layout(type, base_zero));
    }

    rocsparse_spmat_descr describe(const stored_matrix &A) { return new_spmat_descr(memory, &A); }

    rocsparse_dnvec_descr vector(const Numbers &values, rocsparse_datatype type = f64)
    {
        return new_dnvec_descr(memory, type, static_cast<int64_t>(values.size()),
                               upload(type, values));
    }

    Numbers contents(rocsparse_dnvec_descr descr)
    {
        int64_t size = 0;
        void *values = nullptr;
        rocsparse_datatype type = f64;
        must(rocsparse_dnvec_get(descr, &size, &values, &type));
        return download(type, size, values);
    }

    rocsparse_status spmv(rocsparse_operation op, rocsparse_spmat_descr A, rocsparse_dnvec_descr x,
                          rocsparse_dnvec_descr y)
    {
        return call_with(rocsparse_spmv, handle, op, &one, A, x, &zero, y, f64, 0, compute, &bytes,
                         nullptr);
    }

    // The size stage also makes the buffer.
    rocsparse_status spsv(int stage, rocsparse_operation op, rocsparse_spmat_descr A,
                          rocsparse_dnvec_descr x, rocsparse_dnvec_descr y)
    {
        const rocsparse_status status =
            call_with(rocsparse_spsv, handle, op, &one, A, x, y, f64, 0, stage, &bytes, buffer);
        if (stage == size_stage) buffer = poisoned_buffer(memory, bytes);
        return status;
    }

    Numbers solved(rocsparse_operation op, rocsparse_spmat_descr A, const Numbers &b)
    {
        auto *x = vector(b);
        auto *y = vector(Numbers(b.size()));
        for (const int stage : {size_stage, preprocess, compute}) {
            EXPECT_OK(spsv(stage, op, A, x, y));
        }
        return contents(y);
    }

    void spsm(rocsparse_operation op_b, rocsparse_dnmat_descr B, rocsparse_dnmat_descr C)
    {
        auto *identity = describe(store(csr({{1, 0}, {0, 1}})));
        for (const int stage : {size_stage, preprocess, compute}) {
            ASSERT_OK(call_with(rocsparse_spsm, handle, plain, op_b, &one, identity, B, C, f64, 0,
                                stage, &bytes, buffer));
            if (stage == size_stage) buffer = poisoned_buffer(memory, bytes);
        }
    }

    // All ones, with those diagonals.
    host_csr ones(int64_t order, const Integers &distances)
    {
        const host_csr A = banded_matrix(memory, order, order, static_cast<int>(distances.size()),
                                         distances.data());
        std::fill_n(A.values, A.nnz, 1);
        return A;
    }

    host_csr ones_in_rows(const Integers &lengths, int64_t cols)
    {
        const auto rows = static_cast<int64_t>(lengths.size());
        const host_csr A = new_csr(memory, rows, cols,
                                   std::accumulate(lengths.begin(), lengths.end(), int64_t{0}));
        for (int64_t row = 0; row < rows; ++row) {
            std::iota(A.columns + A.offsets[row], A.columns + A.offsets[row] + lengths[row], 0);
            A.offsets[row + 1] = A.offsets[row] + lengths[row];
        }
        std::fill_n(A.values, A.nnz, 1);
        return A;
    }

    // How often the calls allocate, launch, copy or wait.
    static int64_t operations_of(const std::function<void()> &calls)
    {
        Watch watch;
        watch.until_failure = INT64_MAX;
        calls();
        return INT64_MAX - watch.until_failure;
    }

    // The full size in a large run.
    static int64_t up_to(int64_t size, int64_t usual) { return is_large_run() ? size : usual; }

    size_t bytes = 0;
    void *buffer = nullptr;
};

TEST_F(HardCase, AnEmptyMatrixIsTheSameWithNullArraysAndRealOnes)
{
    stored_matrix A = store(csr({{0}}));
    ASSERT_EQ(A.values, nullptr);
    for (int round = 0; round < 2; ++round) {
        auto *y = vector({7});
        EXPECT_OK(spmv(plain, describe(A), vector({1}), y));
        EXPECT_EQ(contents(y), Numbers{0});
        A.col_indices = upload(typed_int, {0});
        A.values = upload(f64, {5});
    }
}

TEST_F(HardCase, OneDescriptorSolvesWithEachOperationAndFillMode)
{
    auto *A = describe(store(csr({{2, 1}, {3, 4}})));
    for (const auto fill : {rocsparse_fill_mode_upper, rocsparse_fill_mode_lower}) {
        const bool is_upper = fill == rocsparse_fill_mode_upper;
        ASSERT_OK(rocsparse_spmat_set_attribute(A, rocsparse_spmat_fill_mode, &fill, sizeof fill));
        EXPECT_EQ(solved(transposed, A, is_upper ? Numbers{2, 5} : Numbers{5, 4}), (Numbers{1, 1}));
        EXPECT_EQ(solved(plain, A, is_upper ? Numbers{3, 4} : Numbers{2, 7}), (Numbers{1, 1}));
    }
}

TEST_F(HardCase, ARecreatedDescriptorNamesItsMissingAnalysis)
{
    const stored_matrix A = store(csr({{2}}));
    EXPECT_EQ(solved(plain, describe(A), {4}), Numbers{2});
    EXPECT_STATUS(invalid_pointer, spsv(compute, plain, describe(A), vector({4}), vector({0})));
    EXPECT_NE(std::string(rocsparse_ext_last_error()).find("analysis"), std::string::npos);
}

TEST_F(HardCase, ASplitProductTakesBothScalarsInEitherMode)
{
    for_variants(some_variants(Api::typed_real), [&](const Variant &v) {
        auto *A = describe(store(csr({{2}}), v.type));
        auto *B = describe(store(csr({{3}}), v.type));
        auto *D = describe(store(csr({{4}}), v.type));
        stored_matrix stored = blank_target(memory, 1, 1, csr_layout(v.type, base_zero));
        auto *C = describe(stored);
        void *unit = scalar(v, 1);
        for (const auto stage : {rocsparse_spgemm_stage_buffer_size, rocsparse_spgemm_stage_nnz,
                                 rocsparse_spgemm_stage_symbolic, rocsparse_spgemm_stage_numeric}) {
            ASSERT_OK(call_with(rocsparse_spgemm, handle, plain, plain, unit, A, B, unit, D, C,
                                v.type, 0, stage, &bytes, buffer));
            if (stage == rocsparse_spgemm_stage_buffer_size)
                buffer = poisoned_buffer(memory, bytes);
            if (stage == rocsparse_spgemm_stage_nnz) complete_target(memory, C, &stored);
        }
        EXPECT_EQ(download(v.type, 1, stored.values), Numbers{10});
    });
}

TEST_F(HardCase, ASolveTransposesItsRightHandSides)
{
    void *C = poisoned_values(memory, f64, 6);
    spsm(transposed,
         new_dnmat_descr(memory, f64, 3, 2, 3, rocsparse_order_column,
                         upload(f64, {1, 2, 3, 4, 5, 6})),
         new_dnmat_descr(memory, f64, 2, 3, 2, rocsparse_order_column, C));
    EXPECT_EQ(download(f64, 6, C), (Numbers{1, 4, 2, 5, 3, 6}));
}

TEST_F(HardCase, ASolveTakesEveryPairOfPaddedOrders)
{
    const std::map<rocsparse_order, std::pair<int64_t, Numbers>> forms = {
        {rocsparse_order_row, {4, {1, 2, 3, -1, 4, 5, 6, -1}}},
        {rocsparse_order_column, {3, {1, 4, -1, 2, 5, -1, 3, 6, -1}}},
    };
    for (const auto &[order_b, b] : forms) {
        for (const auto &[order_c, c] : forms) {
            void *C = upload(f64, Numbers(c.second.size(), -1));
            spsm(plain, new_dnmat_descr(memory, f64, 2, 3, b.first, order_b, upload(f64, b.second)),
                 new_dnmat_descr(memory, f64, 2, 3, c.first, order_c, C));
            EXPECT_EQ(download(f64, c.second.size(), C), c.second);
        }
    }
}

TEST_F(HardCase, TheDefaultAlgorithmTransposes)
{
    auto *A = describe(store(csr({{1, 2}})));
    auto *x = vector({1});
    auto *y = vector({0, 0});
    EXPECT_OK(spmv(transposed, A, x, y));
    EXPECT_EQ(contents(y), (Numbers{1, 2}));

    y = vector({0, 0});
    auto *descr = new_spmv_descr(memory);
    ASSERT_OK(rocsparse_spmv_set_input(handle, descr, rocsparse_spmv_input_operation, &transposed,
                                       sizeof transposed, nullptr));
    for (const auto stage : {rocsparse_v2_spmv_stage_analysis, rocsparse_v2_spmv_stage_compute}) {
        ASSERT_OK(
            rocsparse_v2_spmv(handle, descr, &one, A, x, &zero, y, stage, 0, nullptr, nullptr));
    }
    EXPECT_EQ(contents(y), (Numbers{1, 2}));
}

TEST_F(HardCase, TheLastCornerOfADenseMatrixPast32Bits)
{
    NEEDS_GIGABYTES(10);
    constexpr int64_t order = 46341;
    const triplet corner = {order - 1, order - 1, 5};
    const stored_matrix A = store(csr_from_triplets(memory, order, order, 1, &corner), f32);
    auto *D = static_cast<float *>(poisoned_values(memory, f32, order * order));
    ASSERT_OK(call_with(rocsparse_scsr2dense, handle, order, order,
                        new_mat_descr(memory, base_zero), A.values, A.offsets, A.col_indices, D,
                        order));
    EXPECT_TRUE(Repeated(std::vector<float>{0}, order * order - 1).is_at(D));
    EXPECT_EQ(download(f32, 1, D + order * order - 1), Numbers{5});
}

// Rows times the longest row wraps to 0 in 32 bits.
TEST_F(HardCase, AHybMatrixPast32BitsIsRefused)
{
    constexpr int64_t order = 1 << 16;
    Integers lengths(order);
    lengths[0] = order;
    const stored_matrix A = store(ones_in_rows(lengths, order));
    EXPECT_STATUS(invalid_value,
                  call_with(rocsparse_dcsr2hyb, handle, order, order,
                            new_mat_descr(memory, base_zero), A.values, A.offsets, A.col_indices,
                            new_hyb_mat(memory), 0, rocsparse_hyb_partition_max));
}

TEST_F(HardCase, ABlockSolveWhoseColumnsLiePast32Bits)
{
    NEEDS_GIGABYTES(10);
    constexpr int64_t ld = (1 << 30) + 8;
    matrix_layout layout = csr_layout(f32, base_zero);
    layout.format = rocsparse_format_bsr;
    layout.block_rows = layout.block_cols = 2;
    const host_csr H = csr({{2, 0}, {1, 1}});
    const stored_matrix A = upload_matrix(memory, &H, layout);
    auto *B = static_cast<float *>(poisoned_values(memory, f32, 2 * ld + 4));
    for (int column = 0; column < 3; ++column) {
        overwrite_values(f32, 2, Numbers{2.0 * column, 9}.data(), B + column * ld);
    }
    auto *descr = new_mat_descr(memory, base_zero);
    auto *info = new_mat_info(memory);
    const auto order = layout.block_order;
    const float unit = 1;
    ASSERT_OK(call_with(rocsparse_sbsrsm_buffer_size, handle, order, plain, plain, 1, 3, 1, descr,
                        A.values, A.offsets, A.col_indices, 2, info, &bytes));
    buffer = poisoned_buffer(memory, bytes);
    ASSERT_OK(call_with(rocsparse_sbsrsm_analysis, handle, order, plain, plain, 1, 3, 1, descr,
                        A.values, A.offsets, A.col_indices, 2, info, force, policy, buffer));
    ASSERT_OK(call_with(rocsparse_sbsrsm_solve, handle, order, plain, plain, 1, 3, 1, &unit, descr,
                        A.values, A.offsets, A.col_indices, 2, info, B, ld, B + 2, ld, policy,
                        buffer));
    for (int column = 0; column < 3; ++column) {
        EXPECT_EQ(download(f32, 2, B + column * ld + 2), (Numbers{1.0 * column, 9.0 - column}));
    }
}

TEST_F(HardCase, AHalfResultOfOddLengthLosesNoUpdate)
{
    const auto half = rocsparse_datatype_f16_r;
    const float unit = 1;
    const float nothing = 0;
    auto *A = describe(store(ones_in_rows(Integers(256, 3), 3), half));
    auto *x = vector(Numbers(256, 1), half);
    auto *y = vector({0, 0, 0}, half);
    for (int run = 0; run < (is_small_run() ? 5 : 1000); ++run) {
        ASSERT_OK(call_with(rocsparse_spmv, handle, transposed, &unit, A, x, &nothing, y, f32, 0,
                            compute, &bytes, nullptr));
        ASSERT_EQ(contents(y), Numbers(3, 256));
    }
}

TEST_F(HardCase, FullProductsGiveTheSameBitsFiftyTimes)
{
    const int64_t order = is_small_run() ? 60 : 1000;
    constexpr int64_t width = 4;
    const host_csr H =
        matrix_with_row_lengths(memory, order, order, Integers(order, order / 4).data(), 1);
    auto *A = describe(store(H, f32));
    void *x =
        upload_values(memory, f32, order * width, random_values(memory, f32, order * width, 2));
    void *y = poisoned_values(memory, f32, order * (width + 1));
    auto *B = new_dnmat_descr(memory, f32, order, width, width, rocsparse_order_row, x);
    auto *C = new_dnmat_descr(memory, f32, order, width, width, rocsparse_order_row, y);
    auto *from = new_dnvec_descr(memory, f32, order, x);
    auto *to = new_dnvec_descr(memory, f32, order, static_cast<float *>(y) + order * width);
    const float unit = 1;
    const float nothing = 0;
    for (const auto op : {plain, transposed}) {
        ASSERT_OK(rocsparse_ext_set_deterministic(handle, op == transposed));
        ASSERT_OK(call_with(rocsparse_spmm, handle, op, plain, &unit, A, B, &nothing, C, f32, 0,
                            size_stage, &bytes, nullptr));
        buffer = poisoned_buffer(memory, bytes);
        Numbers first;
        for (int run = 0; run < (is_small_run() ? 2 : 50); ++run) {
            ASSERT_OK(call_with(rocsparse_spmv, handle, op, &unit, A, from, &nothing, to, f32, 0,
                                compute, &bytes, nullptr));
            ASSERT_OK(call_with(rocsparse_spmm, handle, op, plain, &unit, A, B, &nothing, C, f32, 0,
                                compute, &bytes, buffer));
            if (run == 0) first = download(f32, order * (width + 1), y);
            ASSERT_TRUE(download(f32, order * (width + 1), y) == first) << "run " << run;
        }
    }
}

// With 2 on the diagonal after a first 1, and ones beside it, both factors are all ones.
TEST_F(HardCase, ALongTridiagonalIsFactorised)
{
    const host_csr H = ones(up_to(1000000, 2000), {-1, 0, 1});
    for (int64_t row = 1; row < H.rows; ++row) {
        H.values[H.offsets[row] + 1] = 2;
    }
    const stored_matrix A = store(H);
    auto *descr = new_mat_descr(memory, base_zero);
    auto *info = new_mat_info(memory);
    ASSERT_OK(call_with(rocsparse_dcsrilu0_buffer_size, handle, A.rows, A.nnz, descr, A.values,
                        A.offsets, A.col_indices, info, &bytes));
    buffer = poisoned_buffer(memory, bytes);
    ASSERT_OK(call_with(rocsparse_dcsrilu0_analysis, handle, A.rows, A.nnz, descr, A.values,
                        A.offsets, A.col_indices, info, force, policy, buffer));
    ASSERT_OK(call_with(rocsparse_dcsrilu0, handle, A.rows, A.nnz, descr, A.values, A.offsets,
                        A.col_indices, info, policy, buffer));
    EXPECT_TRUE(Repeated(std::vector<double>{1}, A.nnz).is_at(A.values));
}

TEST_F(HardCase, ThePivotOutlivesTheGraphOfItsSolve)
{
    const stored_matrix A = store(csr({{2}}));
    auto *descr = new_mat_descr(memory, base_zero);
    auto *info = new_mat_info(memory);
    void *x = upload(f64, {4});
    void *y = upload(f64, {0});
    ASSERT_OK(call_with(rocsparse_dcsrsv_buffer_size, handle, plain, 1, 1, descr, A.values,
                        A.offsets, A.col_indices, info, &bytes));
    buffer = poisoned_buffer(memory, bytes);
    ASSERT_OK(call_with(rocsparse_dcsrsv_analysis, handle, plain, 1, 1, descr, A.values, A.offsets,
                        A.col_indices, info, force, policy, buffer));
    // The graph ends with the variant's arena.
    for_variants({Variant{}}, [&](const Variant & /*only*/) {
        capture([&] {
            EXPECT_OK(call_with(rocsparse_dcsrsv_solve, handle, plain, 1, 1, &one, descr, A.values,
                                A.offsets, A.col_indices, info, x, y, policy, buffer));
        })();
    });
    rocsparse_int pivot = 0;
    EXPECT_OK(rocsparse_csrsv_zero_pivot(handle, descr, info, &pivot));
    EXPECT_EQ(pivot, -1);
    EXPECT_EQ(download(f64, 1, y), Numbers{2});
}

TEST_F(HardCase, ANewHandleFollowsItsStreamAndWaitsForNoOther)
{
    auto *A = describe(store(csr({{2}})));
    void *late = upload(f64, {3});
    void *x = upload(f64, {1});
    auto *y = vector({0});
    const size_t ballast_bytes = is_small_run() ? 1 : 1 << 24;
    void *ballast = poisoned_buffer(memory, ballast_bytes);
    hipStream_t stream = nullptr;
    must_hip(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));
    must_hip(hipDeviceSynchronize());
    for (int delay = 0; delay < 100; ++delay) {
        must_hip(hipMemsetAsync(ballast, delay, ballast_bytes, stream));
    }
    must_hip(hipMemcpyAsync(x, late, sizeof(double), hipMemcpyDeviceToDevice, stream));

    Watch watch;
    watch.only_stream = stream;
    handle = new_handle(memory);
    ASSERT_OK(rocsparse_set_stream(handle, stream));
    EXPECT_OK(spmv(plain, A, new_dnvec_descr(memory, f64, 1, x), y));
    EXPECT_STREQ(watch.stray, nullptr);
    EXPECT_EQ(contents(y), Numbers{6});
    must_hip(hipStreamDestroy(stream));
}

TEST_F(HardCase, ACopiedInfoAndAReusedHybAreFreedOnce)
{
    const stored_matrix A = store(csr({{1, 0}, {2, 3}}));
    const stored_matrix empty = store(csr({{0, 0}, {0, 0}}));
    auto *descr = new_mat_descr(memory, base_zero);
    const Watch watch;
    arena own{};
    handle = new_handle(&own); // whose workspace must go too
    auto *info = new_mat_info(&own);
    ASSERT_OK(call_with(rocsparse_dcsritsv_buffer_size, handle, plain, 2, 3, descr, A.values,
                        A.offsets, A.col_indices, info, &bytes));
    ASSERT_OK(call_with(rocsparse_dcsritsv_analysis, handle, plain, 2, 3, descr, A.values,
                        A.offsets, A.col_indices, info, force, policy,
                        poisoned_buffer(memory, bytes)));
    EXPECT_OK(rocsparse_copy_mat_info(new_mat_info(&own), info));
    auto *hyb = new_hyb_mat(&own);
    for (const stored_matrix &source : {A, empty}) {
        // This routine wants arrays even for no entries.
        EXPECT_OK(call_with(rocsparse_dcsr2hyb, handle, 2, 2, descr, A.values, source.offsets,
                            A.col_indices, hyb, 0, rocsparse_hyb_partition_auto));
    }
    arena_close(&own);
    EXPECT_TRUE(watch.allocations.empty());
}

TEST_F(HardCase, ASquareNeedsLessScratchThanItsInput)
{
    const int64_t order = up_to(2000, 60);
    for (const host_csr &H :
         {ones_in_rows(Integers(order, order), order), ones(up_to(4194305, 3000), {-1, 0, 1})}) {
        const stored_matrix stored = store(H);
        stored_matrix result = blank_target(memory, H.rows, H.rows, stored.layout);
        auto *A = describe(stored);
        auto *C = describe(result);
        for (const auto stage : {rocsparse_spgemm_stage_buffer_size, rocsparse_spgemm_stage_nnz,
                                 rocsparse_spgemm_stage_compute}) {
            ASSERT_OK(call_with(rocsparse_spgemm, handle, plain, plain, &one, A, A, nullptr, A, C,
                                f64, 0, stage, &bytes, buffer));
            if (stage == rocsparse_spgemm_stage_buffer_size)
                buffer = poisoned_buffer(memory, bytes);
            if (stage == rocsparse_spgemm_stage_nnz) complete_target(memory, C, &result);
        }
        size_t pool = 0;
        ASSERT_OK(rocsparse_ext_get_peak_scratch(handle, &pool));
        EXPECT_LT(bytes + pool, stored_bytes(&stored));
        const auto *values = static_cast<double *>(result.values);
        if (H.rows == order) {
            ASSERT_EQ(result.nnz, order * order);
            EXPECT_TRUE(Repeated(std::vector<double>{1.0 * order}, result.nnz).is_at(values));
        } else {
            ASSERT_EQ(result.nnz, 5 * H.rows - 6);
            EXPECT_TRUE(Repeated(std::vector<double>{1, 2, 3, 2, 1}, H.rows - 4).is_at(values + 7));
        }
    }
}

// An analysis that launched once for each level would launch as often as there are rows.
TEST_F(HardCase, ADeepTriangleIsAnalysedInAFewLaunches)
{
    Integers lengths(up_to(4000, 150));
    std::iota(lengths.begin(), lengths.end(), 1);
    for (const host_csr &H :
         {ones(up_to(1000000, 2000), {-1, 0}), ones_in_rows(lengths, lengths.back())}) {
        auto *A = describe(store(H));
        Numbers sums(H.rows);
        for (int64_t row = 0; row < H.rows; ++row) {
            sums[row] = static_cast<double>(H.offsets[row + 1] - H.offsets[row]);
        }
        const int64_t operations =
            operations_of([&] { EXPECT_TRUE(solved(plain, A, sums) == Numbers(H.rows, 1)); });
        EXPECT_LT(operations, 100);
    }
}

TEST_F(HardCase, OneLongRowAndManyEmptyOnes)
{
    const int64_t order = up_to(1000000, 5000);
    for (const int64_t gap : {order, int64_t{100}}) {
        Integers lengths(order);
        for (int64_t row = gap / 2; row < order; row += gap) {
            lengths[row] = gap;
        }
        auto *A = describe(store(ones_in_rows(lengths, order)));
        auto *y = vector(Numbers(order, not_a_number));
        EXPECT_OK(spmv(plain, A, vector(Numbers(order, 1)), y));
        EXPECT_TRUE(contents(y) == Numbers(lengths.begin(), lengths.end()));

        void *x = upload(f64, Numbers(2 * order, 1));
        auto *result = static_cast<double *>(poisoned_values(memory, f64, 2 * order));
        auto *B = new_dnmat_descr(memory, f64, order, 2, order, rocsparse_order_column, x);
        auto *C = new_dnmat_descr(memory, f64, order, 2, order, rocsparse_order_column, result);
        EXPECT_OK(call_with(rocsparse_spmm, handle, plain, plain, &one, A, B, &zero, C, f64, 0,
                            compute, &bytes, nullptr));
        EXPECT_TRUE(Repeated(std::vector<double>(lengths.begin(), lengths.end()), 2).is_at(result));
    }
}

} // namespace
