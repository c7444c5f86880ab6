// Work on each entry of a CSR matrix that needs the entry's row, balanced however uneven the rows.
// Neighbouring lanes get neighbouring entries.
//
// `Entries` says what to do:
//     Item load(int64_t entry) const;   what can be read before the row is known; no side effects
//     void visit(int64_t row, int64_t entry, Item) const;
//
// If the offsets are broken, entries may be left out, or come with a row that they are not in. Both
// numbers stay in bounds all the same.
#pragma once

#include "parallel/tile.hpp"
#include "parallel/tuning.hpp"

namespace sp {

// Each slot's row within the tile, kept in shared memory.
struct SlotRows {
    RowStarts starts;
    int16_t rows[SP_TILE_CAPACITY];

    // Runs `meanwhile` while the offsets are on their way. Ends with a sync. A tile that no longer
    // fits gets garbage.
    template <class Work>
    SP_DEVICE void find(TileBlock block, const Tiles &tiles, const Tile &tile, Work meanwhile)
    {
        starts.load(block, tiles, tile, meanwhile);
        block.sync();
        mark(block, tile);
        block.sync();
    }

private:
    // The rows, the unfinished one too, share out the block's lanes evenly. A row far too long for
    // its lanes gets a whole group.
    SP_DEVICE void mark(TileBlock block, const Tile &tile)
    {
        const Group<> group;
        const auto mark_row = [&](int row, int lane, int lanes) {
            const int end = starts.end(row);
            // To unroll this, a compiler would divide by `lanes` to count the rounds.
            SP_NO_UNROLL
            for (int slot = starts.begin(row) + lane; slot < end; slot += lanes) {
                rows[slot] = static_cast<int16_t>(row);
            }
        };
        int shift = 0; // a row has 1 << shift lanes
        while ((2 << shift) <= group.size && (tile.rows + 1) * (2 << shift) <= block.size) {
            ++shift;
        }
        const int lanes = 1 << shift;
        const int lane = group.rank & (lanes - 1);
        for (int first = group.index * group.size >> shift; first <= tile.rows;
             first += block.size >> shift) {
            begin_round();
            const int row = first + (group.rank >> shift);
            const bool is_long =
                lanes < group.size && row <= tile.rows &&
                starts.end(row) - starts.begin(row) > tuning::tiles::long_row_per_lane * lanes;
            if (row <= tile.rows && !is_long) mark_row(row, lane, lanes);
            for (uint32_t owners = group.ballot(is_long && lane == 0); owners;
                 owners &= owners - 1) {
                mark_row(first + (lowest_bit(owners) >> shift), group.rank, group.size);
            }
        }
    }
};

// The item of work that loads nothing.
struct Nothing {};

template <class Entries>
struct VisitTile : TileKernel {
    using Shared = SlotRows;
    using Item = decltype(std::declval<Entries>().load(0));
    static constexpr int resident_blocks = tuning::visit_entries::resident_blocks<sizeof(Item)>;

    Tiles tiles;
    Entries entries;

    SP_DEVICE void operator()(Block block, Shared &shared)
    {
        const Tile tile = tiles[block.index];
        if (tile.entries == 0) return;
        if constexpr (has_lanes) {
            visit_by_slots(block, tile, shared);
        } else {
            for_lines(tiles, tile, [own = entries](int64_t row, int64_t entry, int64_t end) {
                for (; entry < end; ++entry) {
                    own.visit(row, entry, own.load(entry));
                }
            });
        }
    }

    SP_DEVICE void visit_by_slots(Block block, const Tile &tile, Shared &shared) const
    {
        Item items[slots_per_lane];
        shared.find(block, tiles, tile, [&] {
            for_own_slots(block, tile,
                          [&](int i, int64_t entry) { items[i] = entries.load(entry); });
        });
        for_own_slots(block, tile, [&](int i, int64_t entry) {
            const int slot = i * block.size + block.rank;
            if (slot < tile.entries)
                entries.visit(tile.first_row + shared.rows[slot], entry, items[i]);
        });
    }
};

template <class Entries>
rocsparse_status visit_entries(sp_call *call, const sp_tiles &tiles, const Entries &entries)
{
    return launch(call, tiles.count, VisitTile<Entries>{{}, tiles, entries});
}

} // namespace sp
