// The state of the search of select.hip.
#pragma once

#include "parallel/numbers.hpp"

namespace sp::selection {

constexpr int digit_bits = 11;
constexpr int buckets = 1 << digit_bits;

// Starts as zeros.
struct Search {
    int64_t counts[buckets];
    uint64_t prefix;   // the bits found so far, in place
    int64_t passed;    // keys known to be smaller than the wanted one
    int64_t survivors; // keys set aside
    bool sets_aside, reads_survivors;
};

template <class Real>
using Key = std::conditional_t<sizeof(Real) == 4, uint32_t, uint64_t>;

// The digit is the bits from `low` up to `high`, and the prefix those from `high` on.
struct Digit {
    int low, high;
};

// Adds the digits of the matching ones among a block's values to `counts`, and sets them aside if
// that is due. Only where there are no lanes.
template <class Real>
void count_on_cpu(const Real *values, int length, Digit digit, Search &search, int32_t *counts,
                  Real *survivors);

} // namespace sp::selection
