// The recipes of the wide board.
#include "support/fixture.hpp"

extern "C" {
#include "common/generate_wide.h"
}

#include <algorithm>
#include <cmath>
#include <set>

namespace {

using WideMatrices = Library;
using Pattern = std::set<std::pair<int64_t, int64_t>>;

int64_t length_of(const host_csr &A, int64_t row)
{
    return A.offsets[row + 1] - A.offsets[row];
}

// Also checks what every recipe promises: sorted rows, and in a square matrix a heavy diagonal.
Pattern pattern_of(const host_csr &A)
{
    Pattern pattern;
    int64_t unsorted = 0;
    int64_t heavy = 0;
    for (int64_t row = 0; row < A.rows; ++row) {
        const number weight = static_cast<double>(length_of(A, row) + 1);
        for (int64_t entry = A.offsets[row]; entry < A.offsets[row + 1]; ++entry) {
            unsorted += entry > A.offsets[row] && A.columns[entry - 1] >= A.columns[entry];
            heavy += A.columns[entry] == row && A.values[entry] == weight;
            pattern.emplace_hint(pattern.end(), row, A.columns[entry]);
        }
    }
    EXPECT_EQ(unsorted, 0);
    EXPECT_EQ(heavy, A.rows == A.cols ? A.rows : 0);
    return pattern;
}

TEST_F(WideMatrices, LayersOfASquareMatrixAreTiedToTheirNeighbours)
{
    const triplet entries[] = {{0, 0, 7}, {0, 1, 7}};
    const host_csr A = csr_from_triplets(memory, 2, 2, 2, entries);
    // clang-format off
    const Pattern expected = {
        {0, 0}, {0, 1}, {0, 2},
                {1, 1},         {1, 3},
        {2, 0},         {2, 2}, {2, 3}, {2, 4},
                {3, 1},         {3, 3},         {3, 5},
                        {4, 2},         {4, 4}, {4, 5},
                                {5, 3},         {5, 5}};
    // clang-format on
    EXPECT_EQ(pattern_of(layered_matrix(memory, &A, 3)), expected);
    EXPECT_EQ(entries_in_layer(&A), 7);
}

TEST_F(WideMatrices, LayersOfAnOblongMatrixAreOnlyCopies)
{
    const triplet entries[] = {{0, 2, 7}, {1, 0, 7}};
    const host_csr A = csr_from_triplets(memory, 2, 3, 2, entries);
    const host_csr layers = layered_matrix(memory, &A, 2);
    EXPECT_EQ(pattern_of(layers), (Pattern{{0, 2}, {1, 0}, {2, 5}, {3, 3}}));
    EXPECT_EQ(layers.cols, 6);
    EXPECT_EQ(entries_in_layer(&A), 2);
}

Pattern ties_by_brute_force(const cloud_point *points, int64_t count)
{
    Pattern ties;
    for (int64_t point = 0; point < count; ++point) {
        std::vector<std::pair<int64_t, int64_t>> by_distance;
        for (int64_t other = 0; other < count; ++other) {
            int64_t square = 0;
            for (int axis = 0; axis < 3; ++axis) {
                const int64_t gap = points[point].along[axis] - points[other].along[axis];
                square += gap * gap;
            }
            by_distance.emplace_back(square, other);
        }
        std::sort(by_distance.begin(), by_distance.end());
        by_distance.resize(std::min<size_t>(by_distance.size(), 1 + 12)); // it is its own nearest
        for (const auto &[square, other] : by_distance) {
            ties.insert({{point, other}, {other, point}});
        }
    }
    return ties;
}

TEST_F(WideMatrices, ACloudTiesEachPointBothWaysToItsTwelveNearest)
{
    for (const int64_t count : {1, 5, 14, 500}) {
        EXPECT_EQ(pattern_of(cloud_matrix(memory, count)),
                  ties_by_brute_force(cloud_points(memory, count), count))
            << count;
    }
}

TEST_F(WideMatrices, ACloudIsNumberedCellByCell)
{
    // It has 10 layers of cells, each of about 400 points. A tie seldom passes the next layer.
    const Pattern ties = pattern_of(cloud_matrix(memory, 4000));
    const auto is_far = [](const auto &tie) { return std::abs(tie.first - tie.second) > 600; };
    EXPECT_LT(std::count_if(ties.begin(), ties.end(), is_far), ties.size() / 100);
}

TEST_F(WideMatrices, ClustersHaveLogNormalRowsThatAreMostlyNearTheDiagonal)
{
    const host_csr A = clusters_matrix(memory, 8000);
    std::vector<int64_t> lengths;
    int64_t near = 0;
    for (int64_t row = 0; row < A.rows; ++row) {
        lengths.push_back(length_of(A, row));
        for (int64_t entry = A.offsets[row]; entry < A.offsets[row + 1]; ++entry) {
            near += std::abs(A.columns[entry] - row) <= 1000;
        }
    }
    std::sort(lengths.begin(), lengths.end());
    EXPECT_NEAR(A.nnz, 50 * A.rows, 3 * A.rows);
    // The median, and a deviation to each side: 50 e^-0.5 times 1/e, 1 and e, and the diagonal.
    EXPECT_NEAR(lengths[A.rows * 16 / 100], 12, 1);
    EXPECT_NEAR(lengths[A.rows / 2], 31, 2);
    EXPECT_NEAR(lengths[A.rows * 84 / 100], 82, 5);
    // At this size, a quarter of the others fall there too.
    EXPECT_NEAR(static_cast<double>(near) / static_cast<double>(A.nnz), 0.85, 0.02);
}

TEST_F(WideMatrices, PrunedMatricesHaveTheirShare)
{
    EXPECT_NEAR(pattern_of(pruned_matrix(memory, 200, 0.3)).size(), 200 + 0.3 * 200 * 199, 300);
    EXPECT_EQ(pruned_matrix(memory, 9, 0).nnz, 9);
    EXPECT_EQ(pruned_matrix(memory, 9, 1).nnz, 81);
}

TEST_F(WideMatrices, EqualRowsSpreadOverAllColumns)
{
    const host_csr A = equal_rows_matrix(memory, 128, 16);
    std::vector<int> in_column(128);
    for (const auto &[row, column] : pattern_of(A)) {
        ASSERT_EQ(length_of(A, row), 16);
        ++in_column.at(column);
    }
    EXPECT_GE(*std::min_element(in_column.begin(), in_column.end()), 4);
    EXPECT_LE(*std::max_element(in_column.begin(), in_column.end()), 32);
    EXPECT_EQ(equal_rows_matrix(memory, 8, 1).nnz, 8);
}

TEST_F(WideMatrices, EachEntryBecomesAFullBlock)
{
    const host_csr A = cloud_matrix(memory, 40);
    Pattern expected;
    for (const auto &[row, column] : pattern_of(A)) {
        for (int inside = 0; inside < 9; ++inside) {
            expected.emplace(3 * row + inside / 3, 3 * column + inside % 3);
        }
    }
    EXPECT_EQ(pattern_of(blocked_matrix(memory, &A, 3)), expected);
}

TEST_F(WideMatrices, AProlongationTakesEachPointFromItsNeighboursAggregates)
{
    const host_csr box = stencil_matrix(memory, 7, 7, 7, true, 1);
    const host_csr star = stencil_matrix(memory, 7, 7, 7, false, 1);
    const auto aggregates = [&](const host_csr &A, int64_t x, int64_t y, int64_t z) {
        const host_csr P = prolongation_matrix(memory, &A);
        EXPECT_EQ(P.cols, 27);
        const int64_t row = (z * 7 + y) * 7 + x;
        return std::vector<int64_t>(P.columns + P.offsets[row], P.columns + P.offsets[row + 1]);
    };
    EXPECT_EQ(aggregates(box, 4, 4, 4), (std::vector<int64_t>{13}));
    EXPECT_EQ(aggregates(box, 2, 2, 2), (std::vector<int64_t>{0, 1, 3, 4, 9, 10, 12, 13}));
    EXPECT_EQ(aggregates(star, 2, 2, 2), (std::vector<int64_t>{0, 1, 3, 9}));
    EXPECT_EQ(aggregates(box, 6, 0, 0), (std::vector<int64_t>{1, 2}));
}

} // namespace
