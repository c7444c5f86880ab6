// An sp_extent, as kernels see it.
#pragma once

#include "parallel/checked_offsets.hpp"
#include "parallel/survey.h"

namespace sp {

struct Extent : CheckedOffsets {
    Extent(const sp_extent &extent) : CheckedOffsets(extent.offsets, extent.lines, extent.room) {}

    // Empty if the first or the last offset is broken.
    SP_DEVICE EntryRange entries() const { return data ? of_all() : EntryRange{0, nnz, false}; }

    SP_DEVICE int64_t count() const
    {
        const EntryRange all = entries();
        return all.end - all.begin;
    }
};

} // namespace sp
