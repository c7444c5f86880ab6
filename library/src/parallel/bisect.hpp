// Binary search.
#pragma once

#include "parallel/numbers.hpp"

namespace sp {

// The first position in [first, last) of an ascending sequence that holds at least `wanted`, or
// `last` if there is none.
template <class Index = int64_t, class Sequence>
SP_DEVICE Index first_at_least(const Sequence &sequence, std::common_type_t<Index> first,
                               std::common_type_t<Index> last, std::common_type_t<Index> wanted)
{
    while (first < last) {
        const Index middle = first + (last - first) / 2;
        if (sequence[middle] < wanted) {
            first = middle + 1;
        } else {
            last = middle;
        }
    }
    return first;
}

} // namespace sp
