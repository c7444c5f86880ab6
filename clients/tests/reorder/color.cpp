#include "support/combining.hpp"
#include "support/repeats.hpp"

extern "C" {
#include "reference/coloring.h"
}

namespace {

struct Coloring {
    rocsparse_int count = -1;
    Integers colors, order;
};

template <class Base>
class Coloured : public Combining<Base> {
protected:
    using Base::memory;

    rocsparse_status color(const Variant &v, const stored_matrix &A, double fraction, bool orders,
                           Coloring *found)
    {
        void *colors = poisoned_indices(memory, typed_int, A.rows);
        void *order = orders ? poisoned_indices(memory, typed_int, A.rows) : nullptr;
        const rocsparse_status status =
            TYPED(v.type, csrcolor, this->handle, A.rows, A.nnz, new_mat_descr(memory, v.base),
                  A.values, A.offsets, A.col_indices,
                  new_scalar(memory, v.type, rocsparse_pointer_mode_host, fraction), &found->count,
                  colors, order, new_mat_info(memory));
        found->colors = this->download(typed_int, A.rows, colors);
        if (orders) found->order = this->download(typed_int, A.rows, order);
        return status;
    }

    Coloring color(const Variant &v, const host_csr &G, double fraction, bool orders = true)
    {
        Coloring found;
        EXPECT_OK(color(v, this->store(G, v.layout()), fraction, orders, &found));
        return found;
    }

    Coloring expect_valid(const Variant &v, const host_csr &G, double fraction, bool orders = true)
    {
        Coloring found = color(v, G, fraction, orders);
        EXPECT_SAME(
            coloring_fault(memory, &G, found.count, found.colors.data(), found.order.data()));
        return found;
    }
};

using Color = Coloured<Library>;
using ColorOn = Coloured<OnMatrices>;
RUN_ON_MATRICES(ColorOn);

TEST_F(Color, BadArguments)
{
    const double fractions[] = {-1, not_a_number};
    BadArguments(rocsparse_dcsrcolor)
        .optional({"reordering"})
        .wants_general()
        .wants_sorted()
        .refuses("fraction_to_color", &fractions[0], rocsparse_status_invalid_value)
        .refuses("fraction_to_color", &fractions[1], rocsparse_status_invalid_value)
        .sweep();
    for (const int m : {0, 7}) {
        EXPECT_OK(rocsparse_ccsrcolor(handle, m, 7 - m, nullptr, nullptr, nullptr, nullptr, nullptr,
                                      nullptr, nullptr, nullptr, nullptr));
    }
}

TEST_F(Color, Info)
{
    rocsparse_color_info info = nullptr;
    rocsparse_color_info copy = nullptr;
    EXPECT_STATUS(invalid_pointer, rocsparse_create_color_info(nullptr));
    ASSERT_OK(rocsparse_create_color_info(&info));
    ASSERT_OK(rocsparse_create_color_info(&copy));
    EXPECT_OK(rocsparse_copy_color_info(copy, info));
    EXPECT_STATUS(invalid_pointer, rocsparse_copy_color_info(info, info));
    EXPECT_STATUS(invalid_pointer, rocsparse_copy_color_info(nullptr, info));
    EXPECT_STATUS(invalid_pointer, rocsparse_copy_color_info(copy, nullptr));
    for (rocsparse_color_info each : {info, copy, rocsparse_color_info{}}) {
        EXPECT_OK(rocsparse_destroy_color_info(each));
    }
}

TEST_F(Color, HandWorked)
{
    // The centre of a star has the longest row, so it goes first.
    const host_csr star = csr({{0, 1, 0}, {1, 1, 1}, {0, 1, 0}});
    for_variants(every_variant(Api::typed), [&](const Variant &v) {
        const Coloring found = expect_valid(v, star, 1);
        EXPECT_EQ(found.colors, (Integers{1, 0, 1}));
        EXPECT_EQ(found.order, (Integers{1, 0, 2}));
        EXPECT_EQ(expect_valid(v, star, 0.25, false).colors, (Integers{1, 0, 2}));
        EXPECT_EQ(expect_valid(v, star, 0).colors, (Integers{0, 1, 2}));
    });
    EXPECT_NE(coloring_fault(memory, &star, 2, Integers{0, 0, 1}.data(), nullptr), nullptr);
    EXPECT_NE(coloring_fault(memory, &star, 3, Integers{2, 0, 2}.data(), nullptr), nullptr);
    EXPECT_NE(coloring_fault(memory, &star, 2, Integers{1, 0, 1}.data(), Integers{0, 1, 2}.data()),
              nullptr);
}

TEST_F(Color, ACliqueNeedsAColourForEachRow)
{
    for (const int rows : {33, 65, 131}) {
        EXPECT_EQ(expect_valid({}, csr(std::vector<Numbers>(rows, Numbers(rows, 1))), 1).count,
                  rows);
    }
}

// The reference looks at every entry, and so at each edge of A + A'.
TEST_F(Color, NeighboursDifferInAnUnsymmetricPattern)
{
    for_variants(some_variants(Api::typed), [&](const Variant &v) {
        EXPECT_EQ(expect_valid(v, csr({{1, 1}, {0, 1}}), 1).count, 2);
        EXPECT_EQ(expect_valid(v, csr({{1, 0}, {1, 1}}), 1).count, 2);
        const host_csr G = random_matrix(memory, 300, 300, 5, 1);
        expect_valid(v, G, 1);
        expect_valid(v, G, 0.6);
    });
}

TEST_F(Color, RowsMayBeUnsortedRepeatedOrPadded)
{
    const Variant v;
    const host_csr G = shuffled(with_duplicates(random_matrix(memory, 200, 200, 6, 1), 3));
    const Coloring found = expect_valid(v, G, 1);
    Coloring padded;
    EXPECT_OK(color(v, store_padded(G, v.layout(), 3000), 1, true, &padded));
    EXPECT_EQ(padded.colors, found.colors);
}

TEST_F(Color, RefusesABrokenPattern)
{
    const Variant v{f64, base_one};
    const host_csr G = stencil_matrix(memory, 6, 6, 1, false, 1);
    std::vector<stored_matrix> copies = broken_copies(G, v.layout(), 9);
    copies.push_back(store(G, Variant{}.layout()));
    for (const stored_matrix &A : copies) {
        Coloring found;
        EXPECT_STATUS(invalid_value, color(v, A, 1, false, &found));
        EXPECT_STATUS(invalid_value, color(v, A, 0, false, &found));
    }
}

TEST_F(Color, RepeatsWhateverTheThreads)
{
    const host_csr G = stencil_matrix(memory, 92, 92, 1, false, 1);
    expect_same_bits([&] {
        const Integers colors = color({}, G, 0.5, false).colors;
        return Numbers(colors.begin(), colors.end());
    });
}

TEST_P(ColorOn, IsValidGreedyAndRepeatable)
{
    const host_csr A = matrix(f32);
    const host_csr G = symmetric_graph(memory, &A);
    const Coloring found = expect_valid({f32}, G, 1);
    for (int64_t row = 0; row < G.rows; ++row) {
        ASSERT_LE(found.colors[row], G.offsets[row + 1] - G.offsets[row]);
    }
    EXPECT_EQ(color({c64, base_one}, G, 1, false).colors, found.colors);
    EXPECT_LE(expect_valid({}, G, 0.5).count, found.count + G.rows / 2);
}

} // namespace
