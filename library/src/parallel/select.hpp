// What the two searches for a percentile share: select.hip and cpu/select.cpp.
#pragma once

#include "parallel/checked_offsets.hpp"
#include "parallel/tuning.hpp"

namespace sp::selection {

constexpr int digit_bits = 11;
constexpr int buckets = 1 << digit_bits;

inline int64_t survivor_capacity(int64_t count)
{
    return count / tuning::select::keys_per_survivor;
}

// Which of an array's values take part: all, unless there are offsets.
struct Candidates {
    CheckedOffsets offsets;

    SP_DEVICE EntryRange range() const
    {
        return offsets.data ? offsets.of_all() : EntryRange{0, offsets.nnz, false};
    }

    // ceil(count * share) - 1, rounded in the value type, as the interface demands.
    template <class Real>
    SP_DEVICE int64_t position_at(Real share) const
    {
        const EntryRange all = range();
        const int64_t count = all.end - all.begin;
        if (share == 1) return count - 1; // a float may round the count down
        const auto rank = static_cast<int64_t>(std::ceil(static_cast<Real>(count) * share));
        return smaller(larger<int64_t>(rank, 1), count) - 1;
    }
};

// For values with no gaps between them, where there are no lanes.
template <class Real>
rocsparse_status select_on_cpu(sp_call *call, const Real *values, const Candidates &candidates,
                               Real share, Real *result);

} // namespace sp::selection
