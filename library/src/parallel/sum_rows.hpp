// A sum over each row of a CSR matrix, balanced however uneven the rows, and the same every run.
//
// `Rows` says what to add up:
//     using Sum = ...;
//     void prepare();                       called first, on each lane's own copy
//     Sum term(int64_t entry) const;
//     void finish(int64_t row, Sum) const;  called once for each row, empty ones too
#pragma once

#include "core/scratch.h"
#include "parallel/tile.hpp"

namespace sp {

// What a tile contributes to the split rows at its two ends.
template <class T>
struct Carry {
    T head, tail;
};

template <class Rows>
struct SumTile : TileKernel {
    using T = typename Rows::Sum;
    struct Shared {
        T terms[SP_TILE_CAPACITY];
        RowStarts starts;
    };

    Tiles tiles;
    Rows rows;
    Carry<T> *carries; // null if no row is split

    SP_DEVICE void operator()(Block block, Shared &shared)
    {
        const Tile tile = tiles[block.index];
        rows.prepare();
        // Lanes read the entries side by side, whatever the rows. A single lane has no need to.
        shared.starts.load(block, tiles, tile, [&] {
            if (!has_lanes) return;
            T terms[slots_per_lane] = {};
            for_own_slots(block, tile, [&](int i, int64_t entry) { terms[i] = rows.term(entry); });
            SP_UNROLL
            for (int i = 0; i < slots_per_lane; ++i) {
                shared.terms[i * block.size + block.rank] = terms[i];
            }
        });
        block.sync();

        const auto term = [&](int /*row*/, int slot) {
            return has_lanes ? shared.terms[slot] : rows.term(tile.first_entry + slot);
        };
        walk_rows<T>(block, tile, shared.starts, term, [&](int row, T sum) {
            if (row == tile.rows) {
                if (carries) carries[block.index].tail = sum;
            } else if (shared.starts.is_continued(row)) {
                carries[block.index].head = sum;
            } else {
                rows.finish(tile.first_row + row, sum);
            }
        });
    }
};

// A group for each tile, which finishes the split row that ends there, if one does.
template <class Rows>
struct SumSplitRows : Kernel<> {
    using T = typename Rows::Sum;
    static constexpr int tiles_per_block = threads / 32;

    Tiles tiles;
    Rows rows;
    const Carry<T> *carries;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/)
    {
        const Group<> group;
        const int64_t end = smaller(tiles.count, (block.index + 1) * tiles_per_block);
        rows.prepare();
        for (int64_t last = block.index * tiles_per_block + group.index; last < end;
             last += block.groups) {
            const Tile tile = tiles[last];
            if (tile.rows == 0 || !tiles.continues_row(tile)) continue;
            T sum{};
            for (int64_t i = tiles.first_tile_of(tile.first_row) + group.rank; i < last;
                 i += group.size) {
                sum += carries[i].tail;
            }
            sum = group.sum(sum);
            if (group.rank == 0) rows.finish(tile.first_row, sum + carries[last].head);
        }
    }
};

template <class Rows>
rocsparse_status sum_rows(sp_call *call, const sp_tiles &tiles, const Rows &rows)
{
    using Carries = Carry<typename Rows::Sum>;
    if (!tiles.may_split_rows)
        return launch(call, tiles.count, SumTile<Rows>{{}, tiles, rows, nullptr});

    auto *carries = static_cast<Carries *>(sp_scratch(call, tiles.count, sizeof(Carries)));
    if (!carries) return rocsparse_status_memory_error;
    TRY(launch(call, tiles.count, SumTile<Rows>{{}, tiles, rows, carries}));
    using Finish = SumSplitRows<Rows>;
    return launch(call, sp_divide_up(tiles.count, Finish::tiles_per_block),
                  Finish{{}, tiles, rows, carries});
}

} // namespace sp
