// One sum for each row of a CSR matrix, balanced however uneven the rows. A row's terms are added
// in their own order, unless tiles split it: it then takes a second launch, which adds up its
// parts.
//
// `Terms` says what to add:
//     using Value, Shared;
//     static constexpr int resident_blocks;
//     Value sum(int64_t row, int64_t begin, int64_t end) const;  of those entries, from memory
// Where there are lanes, the whole block first loads what its rows need:
//     void stage(TileBlock, const Tiles &, const Tile &, RowStarts &, Shared &) const;
//     Value sum_staged(const Tile &, const Shared &, int row, int begin, int end) const;
// `stage` loads the starts too, so that its own loads can go out beside theirs.
//
// Rows whose offsets are broken get NaNs.
#pragma once

#include "parallel/tile.hpp"
#include "vectorise.hpp"

namespace sp {

template <class T>
struct RowSums {
    T *sums;
    T *tails; // what each tile adds to the row that it leaves unfinished; null if none does
};

template <class Terms>
struct SumRowsOfTile : TileKernel {
    using T = typename Terms::Value;
    static constexpr int resident_blocks = Terms::resident_blocks;
    struct Shared {
        RowStarts starts;
        typename Terms::Shared staged;
    };

    Tiles tiles;
    Terms terms;
    RowSums<T> to;

    SP_DEVICE void operator()(Block block, Shared &shared) const
    {
        const Tile tile = tiles[block.index];
        if (tile.is_void) return spoil(block);
        if constexpr (has_lanes) {
            sum_in_block(block, tile, shared);
        } else {
            platform::vectorise([&] { sum_in_turn(block, tile); });
        }
    }

    SP_DEVICE void sum_in_block(Block block, const Tile &tile, Shared &shared) const
    {
        terms.stage(block, tiles, tile, shared.starts, shared.staged);
        block.sync();
        SP_NO_UNROLL
        for (int row = block.rank; row <= tile.rows; row += block.size) {
            const int begin = shared.starts.begin(row);
            const int end = shared.starts.end(row);
            const bool is_sound = begin <= end && (row == 0 || !shared.starts.is_continued(row));
            const T sum =
                is_sound ? terms.sum_staged(tile, shared.staged, row, begin, end) : no_value<T>();
            if (row < tile.rows) {
                to.sums[tile.first_row + row] = sum;
            } else if (to.tails) {
                to.tails[block.index] = sum;
            }
        }
    }

    SP_DEVICE void sum_in_turn(Block block, const Tile &tile) const
    {
        const Terms own = terms; // which no store can change
        const Indices offsets = tiles.offsets;
        T *const sums = to.sums;
        const int64_t open_row = tile.first_row + tile.rows;
        const int64_t last = tile.first_entry + tile.entries;
        int64_t begin = tile.first_entry;
        for (int64_t row = tile.first_row; row < open_row; ++row) {
            const int64_t end = offsets[row + 1];
            if (end < begin || end > last) return spoil(block);
            sums[row] = own.sum(row, begin, end);
            begin = end;
        }
        if (to.tails) to.tails[block.index] = own.sum(open_row, begin, last);
    }

    SP_DEVICE void spoil(Block block) const
    {
        const int64_t end = tiles.cuts[block.index + 1].row;
        for (int64_t row = tiles.cuts[block.index].row + block.rank; row < end; row += block.size) {
            to.sums[row] = no_value<T>();
        }
        if (to.tails && block.rank == 0) to.tails[block.index] = no_value<T>();
    }
};

// For each tile: completes the split row that ends there, if one does.
template <class T>
struct JoinRowSums {
    const sp_cut *cuts;
    RowSums<T> to;

    SP_DEVICE void operator()(int64_t last) const
    {
        const sp_cut cut = cuts[last];
        if (cut.first_tile < 0 || cuts[last + 1].row <= cut.row) return;
        T sum{};
        for (int64_t tile = cut.first_tile; tile < last; ++tile) {
            sum += to.tails[tile];
        }
        to.sums[cut.row] += sum;
    }
};

template <class Terms, class T = typename Terms::Value>
rocsparse_status sum_rows(sp_call *call, const sp_tiles &tiles, const Terms &terms, T *sums)
{
    const RowSums<T> to{sums, tiles.may_split_rows ? scratch_for<T>(call, tiles.count) : nullptr};
    if (tiles.may_split_rows && !to.tails) return rocsparse_status_memory_error;
    TRY(launch(call, tiles.count, SumRowsOfTile<Terms>{{}, tiles, terms, to}));
    return for_each(call, to.tails ? tiles.count : 0, JoinRowSums<T>{tiles.cuts, to});
}

} // namespace sp
