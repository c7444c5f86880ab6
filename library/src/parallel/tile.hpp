// One tile of tiles.h, as its block sees it. A slot is an entry's position within the tile.
#pragma once

#include "parallel/cuts.hpp"
#include "parallel/tuning.hpp"

namespace sp {

using TileKernel = Kernel<tuning::tiles::threads>;
using TileBlock = TileKernel::Block;

constexpr int slots_per_lane = SP_TILE_CAPACITY / TileBlock::size;

struct Tile {
    int64_t first_row, first_entry;
    int rows; // that end here; the entries after them belong to the next tile's first row
    int entries;
    bool is_void; // the offsets have no such entries, so it has none, and no rows
};

struct Tiles {
    CheckedOffsets offsets;
    const sp_cut *cuts;
    int64_t count;

    Tiles(const sp_tiles &tiles)
        : offsets(tiles.offsets, tiles.rows, tiles.nnz), cuts(tiles.cuts), count(tiles.count)
    {
    }

    // For cuts that this call has made.
    SP_DEVICE Tile operator[](int64_t index) const
    {
        return between(cuts[index], cuts[index + 1], cuts[index].entry >= 0);
    }

    // For cuts that may come from an analysis. The offsets may since have left out its entries,
    // whose columns are then garbage.
    SP_DEVICE Tile from_plan(int64_t index) const
    {
        const sp_cut begin = cuts[index];
        const sp_cut end = cuts[index + 1];
        const int64_t first = offsets[0];
        const int64_t last = offsets[offsets.rows];
        return between(begin, end,
                       (0 <= first) & (first <= begin.entry) & (end.entry <= last) &
                           (last <= offsets.nnz));
    }

    SP_DEVICE LooseTile loose(int64_t index) const
    {
        return {offsets, cuts[index], cuts[index + 1]};
    }

    // Whether a tile that is not void is still what it stands for. Ask after loading its offsets,
    // which are then in the cache.
    SP_DEVICE bool fits(int64_t index) const
    {
        const bool begin_holds = cut_holds(offsets, cuts[index]);
        const bool end_holds = cut_holds(offsets, cuts[index + 1]);
        return begin_holds & end_holds;
    }

    // The same for less, since most tiles consist of whole rows.
    template <class Starts>
    SP_DEVICE bool fits(int64_t index, const Tile &tile, const Starts &starts) const
    {
        return (starts.slots[0] == 0 && starts.slots[tile.rows] == tile.entries) || fits(index);
    }

private:
    static SP_DEVICE Tile between(const sp_cut &begin, const sp_cut &end, bool has_its_entries)
    {
        const auto rows = static_cast<uint64_t>(end.row - begin.row);
        const auto entries = static_cast<uint64_t>(end.entry - begin.entry);
        const bool is_sound =
            has_its_entries & (rows <= SP_TILE_CAPACITY) & (entries <= SP_TILE_CAPACITY - rows);
        return {begin.row, begin.entry, is_sound ? static_cast<int>(rows) : 0,
                is_sound ? static_cast<int>(entries) : 0, !is_sound};
    }
};

// For a block of one lane. Calls visit(row, begin, end) for the tile's entries of each row, up to
// the last that has any.
template <class Visit>
SP_DEVICE void for_lines(const Tiles &tiles, const Tile &tile, Visit visit)
{
    const int64_t open_row = tile.first_row + tile.rows;
    const int64_t end = tile.first_entry + tile.entries;
    for (int64_t row = tile.first_row, entry = tile.first_entry; entry < end; ++row) {
        const int64_t stop =
            row < open_row ? smaller(larger(tiles.offsets[row + 1], entry), end) : end;
        visit(row, entry, stop);
        entry = stop;
    }
}

// The slots at which a tile's rows start, kept in shared memory. Row `tile.rows` is the unfinished
// one at the end, which may be empty.
template <class Storage>
struct RowStartsIn {
    Storage slots; // tile.rows + 2 of them; -1 for a row that starts outside the tile

    SP_DEVICE int begin(int row) const { return larger<int>(slots[row], 0); }
    SP_DEVICE int end(int row) const { return slots[row + 1]; }
    SP_DEVICE bool is_continued(int row) const { return slots[row] < 0; }

    // Fills the starts, and runs `meanwhile` while the first loads are on their way. Sync next.
    template <class Block, class Work>
    SP_DEVICE void load(Block block, const Tiles &tiles, const Tile &tile, Work meanwhile)
    {
        constexpr int early_loads =
            has_lanes ? (tuning::tiles::early_rows - 1 + Block::size) / Block::size : 1;
        int64_t early[early_loads];
        SP_UNROLL
        for (int i = 0; i < early_loads; ++i) {
            early[i] =
                tiles.offsets[tile.first_row + smaller(i * block.size + block.rank, tile.rows)];
        }
        meanwhile();
        const auto set = [&](int row, int64_t offset) {
            const uint64_t slot = static_cast<uint64_t>(offset) - tile.first_entry;
            const bool is_here = slot <= static_cast<uint64_t>(tile.entries);
            slots[row] = is_here ? static_cast<int16_t>(slot) : int16_t{-1};
        };
        SP_UNROLL
        for (int i = 0; i < early_loads; ++i) {
            if (i * block.size + block.rank <= tile.rows)
                set(i * block.size + block.rank, early[i]);
        }
        for (int row = early_loads * block.size + block.rank; row <= tile.rows; row += block.size) {
            set(row, tiles.offsets[tile.first_row + row]);
        }
        if (block.rank == 0) slots[tile.rows + 1] = static_cast<int16_t>(tile.entries);
    }
};

using RowStarts = RowStartsIn<int16_t[SP_TILE_CAPACITY + 2]>;

// Calls visit(i, entry) for each of this lane's slots, i * block.size + block.rank. Slots past the
// tile's end repeat its last entry: with no branch between them, all the loads go out together.
template <class Visit>
SP_DEVICE void for_own_slots(TileBlock block, const Tile &tile, Visit visit)
{
    if (tile.entries == 0) return;
    SP_UNROLL
    for (int i = 0; i < (has_lanes ? slots_per_lane : tile.entries); ++i) {
        visit(i, tile.first_entry + smaller(i * block.size + block.rank, tile.entries - 1));
    }
}

} // namespace sp
