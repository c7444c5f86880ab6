// The filter, for CSR: count what each row keeps, let the caller
// scan the counts into offsets, then fill. Order is preserved. filter_pieces.hpp has the
// other kind.
//
// `Source` gives the entries and the predicate:
//     void prepare();                       called first, on each lane's own copy
//     Value value(int64_t entry) const;     all that the predicate needs
//     bool keeps(Value) const;
//     Rest rest(int64_t entry) const;       what else the result needs
//     void store(int64_t position, Value, Rest) const;
//
// The fill writes nothing beyond what was counted. A tile that now keeps another number of entries
// raises the alarm, and spoils its part of the result.
#pragma once

#include "parallel/alarm.hpp"
#include "parallel/counts.h"
#include "parallel/spoiler.hpp"
#include "parallel/sum_rows.hpp"
#include "parallel/tuning.hpp"

namespace sp {

template <class Source>
struct KeptInRow {
    using Sum = rocsparse_int;

    Source source;
    Indices counts;

    SP_DEVICE void prepare() { source.prepare(); }
    SP_DEVICE Sum term(int64_t entry) const { return source.keeps(source.value(entry)) ? 1 : 0; }
    SP_DEVICE void finish(int64_t row, Sum kept) const { counts.set(row, kept); }
};

// What one row keeps must fit a rocsparse_int.
template <class Source>
rocsparse_status count_kept(sp_call *call, const sp_tiles &tiles, const Source &source,
                            sp_indices counts)
{
    return sum_rows(call, tiles, KeptInRow<Source>{source, counts});
}

// What each tile keeps of its unfinished row. A group for each tile, since most have no such row.
template <class Source>
struct CountTails : Kernel<> {
    static constexpr int tiles_per_block = threads / SP_GROUP_LANES;

    Tiles tiles;
    Source source;
    int64_t *kept_in_tail;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/)
    {
        constexpr int batch = tuning::filter_rows::batch;
        const Group<> group;
        const int64_t end = smaller(tiles.count, (block.index + 1) * tiles_per_block);
        source.prepare();
        for (int64_t index = block.index * tiles_per_block + group.index; index < end;
             index += block.groups) {
            begin_round();
            const Tile tile = tiles[index];
            const int64_t first =
                smaller(larger(tile.first_entry, tiles.offsets[tile.first_row + tile.rows]),
                        tile.first_entry + tile.entries);
            const auto length = static_cast<int>(tile.first_entry + tile.entries - first);
            int kept = 0;
            for (int start = group.rank; start < length; start += batch * group.size) {
                SP_UNROLL
                for (int i = 0; i < batch; ++i) {
                    const int place = start + i * group.size;
                    const bool keeps =
                        source.keeps(source.value(first + smaller(place, length - 1)));
                    kept += keeps && place < length ? 1 : 0;
                }
            }
            kept = group.sum(kept);
            if (group.rank == 0) kept_in_tail[index] = kept;
        }
    }
};

// Each group compacts one run of the tile.
template <class Source>
struct FillTile : TileKernel {
    static constexpr int resident_blocks =
        tuning::filter_rows::resident_blocks<sizeof(std::declval<Source>().value(0))>;

    struct Shared {
        int kept[Block::groups];
    };

    Tiles tiles;
    Source source;
    Indices result_offsets;
    const int64_t *tails_before; // the prefix sums of CountTails; null if no row is split
    Spoiler result;
    Alarm alarm;

    // Where the tile of that index starts in the result.
    SP_DEVICE int64_t position_of(int64_t index) const
    {
        const sp_cut cut = tiles.cuts[index];
        const int64_t start = result_offsets[cut.row];
        if (cut.first_tile < 0) return start;
        return smaller(start + tails_before[index] - tails_before[cut.first_tile],
                       result_offsets[cut.row + 1]);
    }

    SP_DEVICE void operator()(Block block, Shared &shared)
    {
        const Tile tile = tiles[block.index];
        if (tile.entries > 0 && fill(block, shared, tile)) return;
        const int64_t first = position_of(block.index);
        const int64_t end = position_of(block.index + 1);
        if (tile.entries > 0 || first != end) alarm.raise();
        result.spoil(first + block.rank, end, block.size);
    }

    // Writes nothing, and returns false, unless the tile keeps as many entries as it has room for.
    SP_DEVICE bool fill(Block block, Shared &shared, const Tile &tile)
    {
        tiles.fetch_ahead(block, tile);
        const Group<> group;
        const int first_slot = group.index * group.size * slots_per_lane + group.rank;
        source.prepare();

        decltype(source.value(0)) values[slots_per_lane];
        decltype(source.rest(0)) rests[slots_per_lane];
        SP_UNROLL
        for (int i = 0; i < slots_per_lane; ++i) {
            const int slot = smaller(first_slot + i * group.size, tile.entries - 1);
            values[i] = source.value(tile.first_entry + slot);
            rests[i] = source.rest(tile.first_entry + slot);
        }
        int64_t position = position_of(block.index);
        auto room = static_cast<int>(
            smaller<int64_t>(position_of(block.index + 1) - position, SP_TILE_CAPACITY + 1));

        uint32_t votes[slots_per_lane];
        int kept = 0;
        SP_UNROLL
        for (int i = 0; i < slots_per_lane; ++i) {
            votes[i] =
                group.ballot(first_slot + i * group.size < tile.entries && source.keeps(values[i]));
            kept += count_bits(votes[i]);
        }
        if (group.rank == 0) shared.kept[group.index] = kept;
        block.sync();
        SP_UNROLL
        for (int other = 0; other < block.groups; ++other) {
            position += other < group.index ? shared.kept[other] : 0;
            room -= shared.kept[other];
        }
        if (room != 0) return false;
        SP_UNROLL
        for (int i = 0; i < slots_per_lane; ++i) {
            if (votes[i] >> group.rank & 1) {
                source.store(position + group.count_before(votes[i]), values[i], rests[i]);
            }
            position += count_bits(votes[i]);
        }
        return true;
    }
};

// Needs nothing from the count but the offsets made from it.
template <class Source>
rocsparse_status fill_kept(sp_call *call, const sp_tiles &tiles, const Source &source,
                           sp_indices result_offsets, const Spoiler &result = {})
{
    int64_t *tails = nullptr;
    if (tiles.may_split_rows) {
        using Count = CountTails<Source>;
        tails = scratch_for<int64_t>(call, tiles.count + 1);
        if (!tails) return rocsparse_status_memory_error;
        TRY(launch(call, sp_divide_up(tiles.count, Count::tiles_per_block),
                   Count{{}, tiles, source, tails}));
        TRY(sp_prefix_sum(call, tiles.count, sp_int64s(tails), sp_int64s(tails)));
    }
    return launch(call, tiles.count,
                  FillTile<Source>{{}, tiles, source, result_offsets, tails, result, call});
}

} // namespace sp
