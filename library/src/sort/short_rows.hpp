// A stable sort of each row that no tile splits: an entry's place is the number of its row's keys
// that come before it. Longer rows are left alone. The result may overwrite the source.
//
// `Rows` says what to sort:
//     Item load(int64_t entry) const;   with an unsigned member `key`, below its type's maximum
//     void store(int64_t position, Item) const;
#pragma once

#include "parallel/visit_entries.hpp"

namespace sp {

constexpr int longest_short_row = SP_TILE_SLACK;

template <class Rows>
struct SortShortRows : TileKernel {
    using Item = decltype(std::declval<Rows>().load(0));
    using Key = decltype(Item::key);
    struct Shared {
        Key keys[SP_TILE_CAPACITY];
        SlotRows slots;
    };

    Tiles tiles;
    Rows rows;

    SP_DEVICE void operator()(Block block, Shared &shared) const
    {
        const Tile tile = tiles[block.index];
        if (tile.entries == 0 || tile.rows == 0) return;
        Item items[slots_per_lane];
        shared.slots.find(block, tiles, tile, [&] {
            for_own_slots(block, tile, [&](int i, int64_t entry) { items[i] = rows.load(entry); });
            for_own_slots(block, tile, [&](int i, int64_t /*entry*/) {
                shared.keys[i * block.size + block.rank] = items[i].key;
            });
        });
        const RowStarts &starts = shared.slots.starts;
        for_own_slots(block, tile, [&](int i, int64_t /*entry*/) {
            const int slot = i * block.size + block.rank;
            if (slot >= tile.entries) return;
            const int row = shared.slots.rows[slot];
            if (row == tile.rows || starts.is_continued(row)) return;
            const int begin = starts.begin(row);
            const int end = starts.end(row);
            if (end - begin > longest_short_row) return;
            int place = begin;
            for (int other = begin; other < end; ++other) {
                place += shared.keys[other] < items[i].key + (other < slot ? 1 : 0) ? 1 : 0;
            }
            rows.store(tile.first_entry + place, items[i]);
        });
    }
};

template <class Rows>
rocsparse_status sort_short_rows(sp_call *call, const sp_matrix &A, const Rows &rows)
{
    sp_tiles tiles;
    TRY(sp_find_tiles(call, &A, &tiles));
    return launch(call, tiles.count, SortShortRows<Rows>{{}, tiles, rows});
}

} // namespace sp
