// Division by a number that is the same for a whole launch. GPUs have no instruction for it.
#pragma once

#include "parallel/kernel.hpp"

namespace sp {

struct Divisor {
    int64_t value;
    uint32_t reciprocal = 0; // rounded up, and exact enough for dividends below 2^31
    int shift = 31;

    Divisor(int64_t divisor) : value(divisor)
    {
        if (value < 1 || value > INT32_MAX) return;
        while (int64_t{1} << (shift - 31) < value) {
            ++shift;
        }
        reciprocal = static_cast<uint32_t>(((int64_t{1} << shift) + value - 1) / value);
    }

    SP_HOST_DEVICE operator int64_t() const { return value; }

    // The dividend is not negative.
    SP_DEVICE int32_t divide(int32_t dividend) const
    {
        return static_cast<int32_t>(uint64_t{reciprocal} * static_cast<uint32_t>(dividend) >>
                                    shift);
    }

    SP_DEVICE int64_t divide(int64_t dividend) const
    {
        return dividend > INT32_MAX ? dividend / value : divide(static_cast<int32_t>(dividend));
    }
};

} // namespace sp
