// The form of sp_mirroring that kernels use.
#pragma once

#include "parallel/kernel.hpp"
#include "spmv/symmetric.h"

namespace sp {

struct Mirroring {
    const int32_t *verdict;
    bool is_lower, is_doubled = false;

    Mirroring(const sp_mirroring &mirroring)
        : verdict(mirroring.is_doubled), is_lower(mirroring.is_lower)
    {
    }

    SP_HOST_DEVICE bool applies() const { return verdict != nullptr; }

    // A kernel calls this before the two below.
    SP_DEVICE void fetch() { is_doubled = verdict && *verdict != 0; }

    SP_DEVICE bool counts(int64_t row, int64_t column) const
    {
        return !is_doubled || (is_lower ? column <= row : column >= row);
    }

    // Whether a transposed product takes the entry. It takes all those of a general matrix.
    SP_DEVICE bool takes_image(int64_t row, int64_t column) const
    {
        return !verdict || (column != row && counts(row, column));
    }
};

} // namespace sp
