// What the products with a vector and with a matrix have in common when they go entry by entry.
#pragma once

#include "parallel/pattern.hpp"
#include "parallel/values.hpp"
#include "spmv/tuning.hpp"

namespace sp {

// Each group takes a run of positions.
template <class T>
struct EntryKernel : Kernel<> {
    static constexpr int run = tuning::by_entries::run;
    static constexpr int positions_per_block = run * Block::groups;

    Pattern A;
    Values<T> values;
    bool transposed, conjugated;
    Scalar<T> alpha;

    template <class Product>
    EntryKernel(const Product &product)
        : A(product.A), values(product.A.values, product.A.value_type),
          transposed(product.transposed), conjugated(product.conjugated), alpha(product.alpha)
    {
    }

    // Calls visit(i, place in op(A)) for the positions of the run, with row -1 for padding, and
    // returns their number. What is broken comes with some row, and with position -1.
    template <class Visit>
    SP_DEVICE int for_run(Group<> group, int64_t block, Visit visit) const
    {
        const int64_t first = block * positions_per_block + group.index * run;
        return A.for_run(group, first, run, [&](int i, Place place) {
            const Place turned =
                transposed ? Place{place.column, place.row, place.position} : place;
            visit(i, A.holds(place) ? turned : stand_in_for(place));
        });
    }

    SP_DEVICE Place stand_in_for(const Place &place) const
    {
        const int64_t rows = transposed ? A.cols : A.rows;
        return {A.is_fault(place) ? smaller(place.position, rows - 1) : -1, 0, -1};
    }

    SP_DEVICE T value(const Place &place, int64_t first_value = 0) const
    {
        if (place.position < 0) return no_value<T>();
        return conjugate_if(conjugated, values[first_value + place.position]);
    }
};

} // namespace sp
