#include "support/bad_arguments.hpp"

extern "C" {
#include "reference/prune.h"
}

namespace {

class PruneDense : public Library {
protected:
    struct Job {
        Variant v;
        host_dense H;
        double amount;
        bool by_percentage;
        void *A, *threshold;
        rocsparse_mat_descr descr;
        rocsparse_mat_info info;
        stored_matrix C;
    };

#define STEP(j, by_threshold, by_share, last, ...)                                                \
    ((j).by_percentage ? REAL_TYPED((j).v.type, by_share, handle, (j).H.rows, (j).H.cols, (j).A,  \
                                    (j).H.ld, (j).amount, (j).descr, __VA_ARGS__, (j).info, last) \
                       : REAL_TYPED((j).v.type, by_threshold, handle, (j).H.rows, (j).H.cols,     \
                                    (j).A, (j).H.ld, (j).threshold, (j).descr, __VA_ARGS__, last))

    Job job(const Variant &v, const host_dense &H, double amount, bool by_percentage)
    {
        return {v,
                H,
                amount,
                by_percentage,
                upload_values(memory, v.type, H.ld * H.cols, H.values),
                scalar(v, amount),
                new_mat_descr(memory, v.base),
                new_mat_info(memory),
                poisoned_csr(memory, H.rows, H.cols, v.layout())};
    }

    size_t buffer_size(const Job &j)
    {
        size_t size = 0;
        EXPECT_OK(STEP(j, prune_dense2csr_buffer_size, prune_dense2csr_by_percentage_buffer_size,
                       &size, nullptr, j.C.offsets, nullptr));
        return size;
    }

    void count(Job &j, void *buffer)
    {
        rocsparse_int *total = poisoned_count(j.v);
        EXPECT_OK(STEP(j, prune_dense2csr_nnz, prune_dense2csr_nnz_by_percentage, buffer,
                       j.C.offsets, total));
        poison_entries(memory, &j.C, count_at(total));
    }

    host_csr fill(const Job &j, void *buffer)
    {
        EXPECT_OK(STEP(j, prune_dense2csr, prune_dense2csr_by_percentage, buffer, j.C.values,
                       j.C.offsets, j.C.col_indices));
        return download_csr(memory, &j.C);
    }

    host_csr prune(const Variant &v, const host_dense &H, double amount, bool by_percentage)
    {
        Job j = job(v, H, amount, by_percentage);
        void *buffer = poisoned_buffer(memory, buffer_size(j));
        count(j, buffer);
        return fill(j, buffer);
    }

    host_dense random(rocsparse_datatype type, int64_t rows, int64_t cols, int64_t ld, int seed = 1)
    {
        return {rows, cols, ld, random_values(memory, type, ld * cols, seed)};
    }

    const char *difference(const host_csr &expected, const host_csr &found)
    {
        return csr_difference(memory, &expected, &found);
    }
};

TEST_F(PruneDense, BadArguments)
{
    const auto invalid = rocsparse_status_invalid_value;
    const double threshold = 1;
    void *offsets = upload(typed_int, {0, 1});
    BadArguments(rocsparse_dprune_dense2csr_buffer_size)
        .optional({"threshold", "csr_val", "csr_col_ind"})
        .wants_sorted()
        .sweep();
    BadArguments(rocsparse_dprune_dense2csr_nnz)
        .optional({"temp_buffer"})
        .refuses("lda", 0, rocsparse_status_invalid_size)
        .wants_sorted()
        .sweep();
    BadArguments(rocsparse_dprune_dense2csr)
        .with("threshold", &threshold)
        .with("csr_row_ptr", offsets)
        .optional({"temp_buffer"})
        .wants_sorted()
        .sweep();
    BadArguments(rocsparse_dprune_dense2csr_by_percentage_buffer_size)
        .optional({"csr_val", "csr_col_ind"})
        .refuses("percentage", -1.0, invalid)
        .wants_sorted()
        .sweep();
    BadArguments(rocsparse_sprune_dense2csr_nnz_by_percentage)
        .refuses("percentage", 101.0F, invalid)
        .wants_sorted()
        .sweep();
    BadArguments(rocsparse_dprune_dense2csr_by_percentage)
        .with("csr_row_ptr", offsets)
        .refuses("percentage", 101.0, invalid)
        .wants_sorted()
        .sweep();
}

TEST_F(PruneDense, HandWorked)
{
    // [1 0 -4; -2 3 FLT_MIN], with a row of padding that must count for nothing.
    Numbers values = {1, -2, 99, 0, 3, 99, -4, FLT_MIN, 99};
    const host_dense A{2, 3, 3, values.data()};
    const host_csr nonzero = csr({{1, 0, -4}, {-2, 3, FLT_MIN}});
    const host_csr above_one = csr({{0, 0, -4}, {-2, 3, 0}});
    for_variants(every_variant(Api::typed_real), [&](const Variant &v) {
        EXPECT_SAME(difference(above_one, reference_prune_dense(memory, v.type, &A, 1)));
        EXPECT_EQ(reference_percentile(v.type, &A, 50), 1);
        EXPECT_SAME(difference(above_one, prune(v, A, 1, false)));
        EXPECT_SAME(difference(above_one, prune(v, A, 50, true)));
        EXPECT_SAME(difference(nonzero, prune(v, A, 0, false)));
        EXPECT_SAME(difference(nonzero, prune(v, A, 0, true)));
        EXPECT_EQ(prune(v, A, 100, true).nnz, 0);
        EXPECT_EQ(prune(v, A, -1, false).nnz, 6);
    });
}

TEST_F(PruneDense, TinyValuesAndNansStay)
{
    Numbers values = {1e-40, 0, not_a_number, -infinity, FLT_TRUE_MIN};
    const host_dense A{1, 5, 1, values.data()};
    const auto columns = [](const host_csr &C) { return Integers(C.columns, C.columns + C.nnz); };
    for_variants(every_variant(Api::typed_real), [&](const Variant &v) {
        EXPECT_EQ(columns(prune(v, A, 0, false)), (Integers{0, 2, 3, 4}));
        EXPECT_EQ(columns(prune(v, A, 40, true)), (Integers{0, 2, 3}));
        EXPECT_EQ(columns(prune(v, A, 100, true)), (Integers{2}));
    });
}

// The guard zones show that it stays within the count. Rows are one piece, or many.
TEST_F(PruneDense, AFillThatDoesNotMatchItsCountIsNotFinite)
{
    for (const int64_t cols : {100, 3000}) {
        for (const double threshold : {0.1, 0.9}) {
            for (const bool has_memo : {false, true}) {
                Job j = job({}, random(f64, 5, cols, 5), 0.5, false);
                void *buffer = has_memo ? poisoned_buffer(memory, buffer_size(j)) : nullptr;
                count(j, buffer);
                j.threshold = scalar(j.v, threshold);
                const host_csr C = fill(j, buffer);
                EXPECT_TRUE(std::any_of(C.values, C.values + C.nnz,
                                        [](number value) { return std::isnan(value.real()); }));
                EXPECT_TRUE(std::all_of(C.columns, C.columns + C.nnz, [=](int64_t column) {
                    return column >= 0 && column < cols;
                }));
            }
        }
    }
}

TEST_F(PruneDense, EveryShapeMatchesTheReference)
{
    // A row is one piece below 256 columns.
    const int64_t shapes[][3] = {{0, 5, 0},     {5, 0, 5},     {1, 1, 1},     {300, 17, 300},
                                 {33, 255, 40}, {31, 256, 31}, {65, 800, 66}, {3, 20000, 3},
                                 {1, 66049, 1}, {2, 70001, 2}};
    for_variants(some_variants(Api::typed_real), [&](const Variant &v) {
        for (const auto &[rows, cols, ld] : shapes) {
            SCOPED_TRACE(testing::Message() << rows << " x " << cols);
            const host_dense A = random(v.type, rows, cols, ld);
            const double percentile = reference_percentile(v.type, &A, 90);
            EXPECT_SAME(difference(reference_prune_dense(memory, v.type, &A, 0.02),
                                   prune(v, A, 0.02, false)));
            EXPECT_SAME(difference(reference_prune_dense(memory, v.type, &A, percentile),
                                   prune(v, A, 90, true)));
        }
    });
}

TEST_F(PruneDense, ByThresholdTheBufferMayBeSharedFreshOrAbsent)
{
    Job first = job({}, random(f64, 5, 900, 5, 1), 0.5, false);
    Job second = job({}, random(f64, 5, 900, 5, 2), 0.8, false);
    const host_csr first_result = reference_prune_dense(memory, f64, &first.H, 0.5);
    const host_csr second_result = reference_prune_dense(memory, f64, &second.H, 0.8);
    void *buffer = poisoned_buffer(memory, buffer_size(first));
    count(first, buffer);
    count(second, buffer);
    EXPECT_SAME(difference(first_result, fill(first, buffer)));
    EXPECT_SAME(difference(second_result, fill(second, buffer)));
    count(first, nullptr);
    EXPECT_SAME(difference(first_result, fill(first, nullptr)));
    count(first, buffer);
    EXPECT_SAME(difference(first_result, fill(first, poisoned_buffer(memory, buffer_size(first)))));
}

TEST_F(PruneDense, TheBufferIsUnderTwoPercentOfALargeInput)
{
    for (const int cols : {64, 511, 512, 8192, 1 << 20}) {
        const int rows = (1 << 26) / cols;
        size_t size = 0;
        ASSERT_OK(REAL_TYPED(f32, prune_dense2csr_by_percentage_buffer_size, handle, rows, cols,
                             dummy_pointer(), rows, 90, new_mat_descr(memory, base_zero), nullptr,
                             dummy_pointer(), nullptr, new_mat_info(memory), &size));
        EXPECT_LT(size, sizeof(float) * rows * cols / 50);
    }
}

} // namespace
