// Cuts that come from an analysis, since which the offsets may have been rewritten.
#pragma once

#include "parallel/checked_offsets.hpp"
#include "parallel/tiles.h"

namespace sp {

// Whether the cut is still at the start of its row or, if it split that, still inside.
SP_DEVICE bool cut_holds(const CheckedOffsets &offsets, const sp_cut &cut)
{
    const int64_t least = offsets[cut.row];
    const int64_t most = offsets[cut.first_tile < 0 ? cut.row : cut.row + 1];
    return (least <= cut.entry) & (cut.entry <= most);
}

// What a tile stands for by the offsets as they are now, which may be far more than fits a block.
// It keeps its rows, and a cut that splits a row keeps its entry as nearly as that row allows. So
// neighbours agree on their border, and a tile that no longer fits can go its own slow way.
struct LooseTile {
    const CheckedOffsets &offsets;
    const sp_cut &begin, &end; // the rows run from begin.row to end.row, the unfinished one

    SP_DEVICE EntryRange part_of(int64_t row) const
    {
        const EntryRange whole = offsets.of(row);
        const auto place = [&](const sp_cut &cut) {
            return cut.first_tile < 0 ? whole.begin
                                      : smaller(larger(cut.entry, whole.begin), whole.end);
        };
        return {row == begin.row ? place(begin) : whole.begin,
                row == end.row ? place(end) : whole.end, whole.is_broken};
    }
};

} // namespace sp
