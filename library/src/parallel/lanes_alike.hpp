// The step of a stable radix sort that ranks a group's digits.
#pragma once

#include "parallel/digit_sort.h"
#include "parallel/kernel.hpp"

namespace sp {

// A bit for each lane that has an item, and the same digit as this one.
template <int Bits = SP_MOST_DIGIT_BITS>
SP_DEVICE uint32_t lanes_alike(Group<> group, int digit, bool has_item)
{
    uint32_t alike = group.ballot(has_item);
    SP_UNROLL
    for (int bit = 0; bit < (has_lanes ? Bits : 0); ++bit) {
        const bool is_set = (digit & 1 << bit) != 0;
        const uint32_t votes = group.ballot(is_set);
        alike &= is_set ? votes : ~votes;
    }
    return alike;
}

} // namespace sp
