// Binary search.
#pragma once

#include "parallel/numbers.hpp"

namespace sp {

// The first position in [first, last) of an ascending sequence that holds at least `wanted`, or
// `last` if there is none.
template <class Sequence>
SP_DEVICE int64_t first_at_least(const Sequence &sequence, int64_t first, int64_t last,
                                 int64_t wanted)
{
    while (first < last) {
        const int64_t middle = first + (last - first) / 2;
        if (sequence[middle] < wanted) {
            first = middle + 1;
        } else {
            last = middle;
        }
    }
    return first;
}

} // namespace sp
