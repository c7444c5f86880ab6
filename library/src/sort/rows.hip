// Short rows are sorted in shared memory. The long ones are packed together, and sorted many at
// once by a key made of the row's rank among them and the column.
#include "sort/sort.h"

#include "parallel/counts.h"
#include "parallel/dispatch.hpp"
#include "parallel/sort.h"
#include "parallel/visit_entries.hpp"

using namespace sp;

namespace {

constexpr int longest_short_row = SP_TILE_SLACK; // so no tile splits it

// An entry's place is the number of its row's keys that come before it. Long rows are left alone.
template <class Index>
struct SortShortRows : TileKernel {
    using Key = std::make_unsigned_t<Index>;
    struct Shared {
        Key keys[SP_TILE_CAPACITY];
        SlotRows slots;
    };

    Tiles tiles;
    Indices columns, payload;

    SP_DEVICE void operator()(Block block, Shared &shared) const
    {
        const Tile tile = tiles[block.index];
        if (tile.entries == 0 || tile.rows == 0) return;
        Key keys[slots_per_lane];
        Index carried[slots_per_lane];
        shared.slots.find(block, tiles, tile, [&] {
            for_own_slots(block, tile, [&](int i, int64_t entry) {
                keys[i] = static_cast<Key>(columns[entry]);
                carried[i] = static_cast<Index>(payload.data ? payload[entry] : 0);
            });
            for_own_slots(block, tile, [&](int i, int64_t /*entry*/) {
                shared.keys[i * block.size + block.rank] = keys[i];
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
                place += shared.keys[other] < keys[i] + (other < slot ? 1 : 0) ? 1 : 0;
            }
            columns.set(tile.first_entry + place, static_cast<int64_t>(keys[i]));
            if (payload.data) payload.set(tile.first_entry + place, carried[i]);
        });
    }
};

// Moves the long rows into the pairs, or back.
struct MoveLongRows {
    Indices offsets, packed_offsets, ranks, columns, payload, keys, carried;
    int column_bits;
    bool packs;

    SP_DEVICE Nothing load(int64_t /*packed*/) const { return {}; }
    SP_DEVICE void visit(int64_t row, int64_t packed, Nothing /*item*/) const
    {
        const int64_t entry = offsets[row] + packed - packed_offsets[row];
        if (packs) {
            keys.set(packed, ranks[row] << column_bits | columns[entry]);
            carried.set(packed, payload.data ? payload[entry] : 0);
        } else {
            columns.set(entry, keys[packed] & (INT64_MAX >> (63 - column_bits)));
            if (payload.data) payload.set(entry, carried[packed]);
        }
    }
};

rocsparse_status find_long_rows(sp_call *call, const sp_matrix &A, sp_indices *packed_offsets,
                                sp_indices *ranks)
{
    TRY(sp_scratch_indices(call, A.rows + 1, sp_type_for(A.nnz), packed_offsets));
    TRY(sp_scratch_indices(call, A.rows + 1, sp_type_for(A.nnz), ranks));
    const Indices offsets(sp_offsets(&A));
    const Indices lengths(*packed_offsets);
    const Indices are_long(*ranks);
    TRY(for_each(call, A.rows, [=] SP_LAMBDA(int64_t row) {
        const int64_t length = offsets[row + 1] - offsets[row];
        lengths.set(row, length > longest_short_row ? length : 0);
        are_long.set(row, length > longest_short_row ? 1 : 0);
    }));
    TRY(sp_prefix_sum(call, A.rows, *packed_offsets, *packed_offsets));
    return sp_prefix_sum(call, A.rows, *ranks, *ranks);
}

// Does nothing if there are several, and their pairs would not fit the room.
rocsparse_status try_sorting_long_rows(sp_call *call, const sp_matrix &A, sp_indices payload,
                                       size_t room, bool *is_done)
{
    sp_indices packed_offsets;
    sp_indices ranks;
    int64_t length = 0;
    int64_t long_rows = 0;
    TRY(find_long_rows(call, A, &packed_offsets, &ranks));
    TRY(sp_read_index(call, packed_offsets, A.rows, &length));
    TRY(sp_read_index(call, ranks, A.rows, &long_rows));
    const int column_bits = sp_bits_for(A.cols - 1);
    const int bits = column_bits + (long_rows > 1 ? sp_bits_for(long_rows - 1) : 0);
    const auto key_type = bits > 32 ? rocsparse_indextype_i64 : rocsparse_indextype_i32;
    const size_t bytes = 2 * length * (sp_index_size(key_type) + sp_index_size(payload.type));
    *is_done = long_rows <= 1 || (bits <= 63 && bytes <= A.nnz * room);
    if (!*is_done || length == 0) return rocsparse_status_success;

    sp_pairs pairs[2];
    for (sp_pairs &pair : pairs) {
        TRY(sp_scratch_indices(call, length, key_type, &pair.keys));
        TRY(sp_scratch_indices(call, length, payload.type, &pair.payload));
    }
    const sp_matrix packed = sp_row_structure(A.rows, length, packed_offsets);
    sp_tiles tiles;
    TRY(sp_find_tiles(call, &packed, &tiles));
    const auto move = [&](bool packs) {
        return visit_entries(call, tiles,
                             MoveLongRows{sp_offsets(&A), packed_offsets, ranks, sp_col_indices(&A),
                                          payload, pairs[0].keys, pairs[0].payload, column_bits,
                                          packs});
    };
    TRY(move(true));
    TRY(sp_sort_pairs(call, length, bits, &pairs[0], &pairs[1]));
    return move(false);
}

// Halves the range of rows until its sort fits. Each range keeps A's nnz.
rocsparse_status sort_long_rows(sp_call *call, const sp_matrix &A, sp_indices payload, size_t room)
{
    const int held = call->allocation_count;
    sp_matrix range = A;
    for (int64_t first = 0; first < A.rows;) {
        bool is_done = false;
        range.offsets = sp_index_at(sp_offsets(&A), first);
        TRY(try_sorting_long_rows(call, range, payload, room, &is_done));
        TRY(sp_release_since(call, held));
        if (is_done) first += range.rows;
        range.rows = is_done ? A.rows - first : range.rows / 2;
    }
    return rocsparse_status_success;
}

} // namespace

rocsparse_status sp_sort_rows(sp_call *call, const sp_matrix *A, sp_indices payload, size_t room)
{
    if (A->rows == 0 || A->nnz == 0) return rocsparse_status_success;
    int64_t *found = nullptr;
    int64_t longest = 0;
    TRY(sp_longest_row(call, A->rows, sp_offsets(A), &found));
    sp_tiles tiles;
    TRY(sp_find_tiles(call, A, &tiles));
    const auto widest = Indices(payload).is_wide ? payload.type : A->index_type;
    TRY(with_index_type(widest, [&](auto index) {
        using Sort = SortShortRows<decltype(index)>;
        return launch(call, tiles.count, Sort{{}, tiles, sp_col_indices(A), payload});
    }));
    TRY(sp_read_back(call, &longest, found, sizeof longest));
    return longest > longest_short_row ? sort_long_rows(call, *A, payload, room)
                                       : rocsparse_status_success;
}
