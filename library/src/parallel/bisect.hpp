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

// The same for a position of an ascending sequence that holds at least `wanted`.
template <class Index = int64_t, class Sequence>
SP_DEVICE Index first_at_least(const Sequence &sequence, std::common_type_t<Index> first,
                               std::common_type_t<Index> last, std::common_type_t<Index> wanted)
{
    return first_where(first, last, [&](Index i) { return sequence[i] >= wanted; });
}

} // namespace sp
