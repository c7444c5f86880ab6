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
        const auto mark = [&](int row, int slot) {
            rows[slot] = static_cast<int16_t>(row);
            return Nothing{};
        };
        walk_rows<Nothing>(block, tile, starts, mark, [](int /*row*/, Nothing /*sum*/) {});
        block.sync();
    }
};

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

// Writes each entry's row, and its position unless that array is null.
struct Label {
    Indices rows, sources;

    SP_DEVICE Nothing load(int64_t /*entry*/) const { return {}; }
    SP_DEVICE void visit(int64_t row, int64_t entry, Nothing /*item*/) const
    {
        rows.set(entry, row);
        if (sources.data) sources.set(entry, entry);
    }
};

} // namespace sp
