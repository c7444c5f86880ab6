// Binary search.
#pragma once

#include "parallel/numbers.hpp"

namespace sp {

// The first i in [first, last) for which is_past(i) holds, or `last`. Once true, it must stay so.
template <class Index, class Predicate>
SP_DEVICE Index first_where(std::common_type_t<Index> first, Index last, Predicate is_past)
{
    while (first < last) {
        const Index middle = first + (last - first) / 2;
        if (is_past(middle)) {
            last = middle;
        } else {
            first = middle + 1;
        }
    }
    return first;
}

// The same, in few steps if the answer is near the guess. A CPU pays for each far one with a miss.
template <class Predicate>
SP_DEVICE int64_t first_near(int64_t first, int64_t last, int64_t guess, Predicate is_past)
{
    for (int64_t step = 8; first <= guess && guess < last; step *= 4) {
        if (is_past(guess)) {
            last = guess;
            guess -= step;
        } else {
            first = guess + 1;
            guess += step;
        }
    }
    return first_where(first, last, is_past);
}

// The same for a position of an ascending sequence that holds at least `wanted`.
template <class Index = int64_t, class Sequence>
SP_DEVICE Index first_at_least(const Sequence &sequence, std::common_type_t<Index> first,
                               std::common_type_t<Index> last, std::common_type_t<Index> wanted)
{
    return first_where(first, last, [&](Index i) { return sequence[i] >= wanted; });
}

} // namespace sp
