#include "support/combining.hpp"
#include "support/layouts.hpp"

extern "C" {
#include "common/shuffle.h"
#include "reference/ordering.h"
}

namespace {

template <class Base>
class Ordering : public Combining<Base> {
protected:
    using Base::memory;

    rocsparse_status order_of(const stored_matrix &A, int64_t rows)
    {
        void *order = poisoned_indices(memory, A.layout.index_type, rows);
        const rocsparse_status status =
            rocsparse_ext_rcm(this->handle, new_spmat_descr(memory, &A), order);
        found = download_indices(memory, A.layout.index_type, A.layout.base, rows, order);
        return status;
    }

    // Compares the order with the reference's, and returns the bandwidth that it gives.
    int64_t check(const host_csr &H, const Variant &v = {})
    {
        EXPECT_OK(order_of(this->store(H, v.layout()), H.rows));
        const char *difference =
            index_difference(memory, "order", H.rows, reference_rcm(memory, &H), found);
        EXPECT_SAME(difference);
        if (difference) return -1;
        const host_csr reordered = reference_permuted(memory, &H, found, found);
        return reference_bandwidth(&reordered);
    }

    host_csr renumbered(const host_csr &H)
    {
        const int64_t *order = shuffled_order(memory, H.rows, 1);
        return reference_permuted(memory, &H, order, order);
    }

    // With each edge in one direction only.
    host_csr graph_of(int64_t vertices, const std::vector<triplet> &edges)
    {
        return csr_from_triplets(memory, vertices, vertices, static_cast<int64_t>(edges.size()),
                                 edges.data());
    }

    const int64_t *found = nullptr;
};

using Rcm = Ordering<Library>;
using RcmOn = Ordering<OnMatrices>;

TEST_F(Rcm, GivesAWorkedCase)
{
    // 4 is alone. The rest start at 1, and 3 meets 5 before 0, which has more neighbours.
    const host_csr H = graph_of(6, {{1, 3, 1}, {3, 0, 1}, {3, 5, 1}, {0, 2, 1}});
    for (const Variant &v : some_variants(Api::generic)) {
        EXPECT_EQ(check(H, v), 2);
        EXPECT_EQ(Integers(found, found + 6), (Integers{2, 0, 5, 3, 1, 4}));
    }
}

TEST_F(Rcm, RestoresShuffledPathsAndGrids)
{
    EXPECT_EQ(check(renumbered(stencil_matrix(memory, 300, 1, 1, false, 1))), 1);
    EXPECT_LE(check(renumbered(stencil_matrix(memory, 40, 9, 1, false, 1))), 10);
    EXPECT_LE(check(renumbered(stencil_matrix(memory, 10, 10, 10, false, 1))), 85);
}

TEST_F(Rcm, MovesAwayFromAStartInTheMiddle)
{
    // A ladder, with one more vertex hanging from its middle.
    std::vector<triplet> edges{{80, 40, 1}};
    for (int64_t vertex = 0; vertex < 80; ++vertex) {
        if (vertex % 2 == 0) edges.push_back({vertex, vertex + 1, 1});
        if (vertex < 78) edges.push_back({vertex, vertex + 2, 1});
    }
    EXPECT_LE(check(graph_of(81, edges)), 3);
}

// Levels on both sides of what one block takes, and rows on both sides of what one lane does.
TEST_F(Rcm, TakesHubsAndManyComponents)
{
    std::vector<triplet> edges;
    int64_t next = 0;
    for (const int64_t leaves : {31, 32, 33, 700, 300}) {
        const int64_t hub = next++;
        for (int64_t leaf = 0; leaf < leaves; ++leaf, next += 2) {
            edges.push_back({hub, next, 1});
            edges.push_back({next + 1, next, 1});
            if (leaf % 3 == 1) edges.push_back({next + 1, next - 2, 1});
        }
    }
    EXPECT_GT(check(renumbered(graph_of(next, edges))), 0);
    for (int pair = 0; pair < 600; ++pair, next += 3) {
        edges.push_back({next, next + 1, 1});
    }
    EXPECT_GT(check(renumbered(graph_of(next, edges)), {f32, base_one, {}, i64, i64}), 0);
}

TEST_P(RcmOn, AgreesOnTheSquareAroundIt)
{
    const host_csr H = matrix(f64);
    const int64_t size = std::max(H.rows, H.cols);
    if (size > 200000) GTEST_SKIP() << "it would be nearly all lone vertices";
    host_csr square = H;
    square.rows = square.cols = size;
    square.offsets = static_cast<int64_t *>(host_allocate(memory, size + 1, sizeof(int64_t)));
    std::fill(std::copy_n(H.offsets, H.rows + 1, square.offsets), square.offsets + size + 1, H.nnz);
    EXPECT_GE(check(square), 0);
}

TEST_F(Rcm, DependsOnThePatternAlone)
{
    const host_csr H = scattered({}, 60, 60, 2, 1);
    const int64_t *expected = reference_rcm(memory, &H);
    const host_csr untidy = shuffled(with_duplicates(H, 2));
    std::vector<stored_matrix> forms{store_padded(untidy, Variant{}.layout(), 9)};
    for (const rocsparse_format format : every_format()) {
        forms.push_back(store(H, with_blocks(Variant{}.layout(format), 1, 1, by_row)));
    }
    for (const stored_matrix &A : forms) {
        ASSERT_OK(order_of(A, 60));
        EXPECT_SAME(index_difference(memory, "order", 60, expected, found)) << A.layout.format;
    }
}

TEST_F(Rcm, RefusesABrokenMatrix)
{
    for (const stored_matrix &A :
         broken_copies(scattered({}, 40, 40, 3, 1), Variant{}.layout(), 20)) {
        EXPECT_STATUS(invalid_value, order_of(A, 40));
    }
}

TEST_F(Rcm, BadArguments)
{
    const stored_matrix oblong = store(csr({{1, 2}}), Variant{}.layout());
    BadArguments(rocsparse_ext_rcm)
        .refuses("A", new_spmat_descr(memory, &oblong), rocsparse_status_invalid_size)
        .sweep();
}

RUN_ON_MATRICES(RcmOn);

} // namespace
