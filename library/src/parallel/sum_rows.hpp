// A sum over each row of a CSR matrix, balanced however uneven the rows, and the same every run.
//
// `Rows` says what to add up:
//     using Sum = ...;
//     void prepare();                       called first, on each lane's own copy
//     Sum term(int64_t entry) const;
//     void finish(int64_t row, Sum) const;  called once for each row, empty ones too
//
// The sums are right even if the offsets have changed since the tiles were cut. A row whose offsets
// are broken gets no_value.
#pragma once

#include "parallel/tile.hpp"
#include "parallel/tuning.hpp"

namespace sp {

// What a tile contributes to the split rows at its two ends.
template <class T>
struct Carry {
    T head, tail;
    int64_t ended_row; // the split row that ends in the tile, or -1
};

template <class Rows>
struct SumTile : Kernel<tuning::sum_rows::threads> {
    using T = typename Rows::Sum;
    static constexpr int per_lane = SP_TILE_CAPACITY / Block::size;
    static constexpr int few_per_lane = per_lane / 4;
    static constexpr int resident_blocks = tuning::sum_rows::resident_blocks<sizeof(T)>;
    // The terms, then the row starts: the more of one, the fewer of the other. Whatever shared
    // memory a GPU is spared serves as cache for the gathers.
    struct Shared {
        T terms[SP_TILE_CAPACITY + 2];
    };
    static_assert(sizeof(T) >= sizeof(int16_t));

    Tiles tiles;
    Rows rows;
    Carry<T> *carries; // null if no row is split

    SP_DEVICE void operator()(Block block, Shared &shared)
    {
        const Tile tile = tiles.from_plan(block.index);
        rows.prepare();
        if (tile.is_void || !sum_tile(block, tile, shared)) sum_loosely(block);
    }

    // Does nothing, and returns false, if the tile no longer fits.
    SP_DEVICE bool sum_tile(Block block, const Tile &tile, Shared &shared) const
    {
        tiles.fetch_ahead(block, tile);
        if (has_lanes && tile.rows == 0) return sum_one_row(block, tile);
        RowStartsIn<int16_t *> starts{reinterpret_cast<int16_t *>(shared.terms + tile.entries)};
        // Lanes read the entries side by side, whatever the rows. A single lane has no need to.
        starts.load(block, tiles, tile, [&] {
            if constexpr (has_lanes) {
                const auto keep = [&](int slot, T term) {
                    if (slot < tile.entries) shared.terms[slot] = term;
                };
                // The fine tiles of a small matrix would spend their time on empty slots.
                if (tile.entries <= few_per_lane * block.size) {
                    for_terms<few_per_lane>(block, tile, keep);
                } else {
                    for_terms<per_lane>(block, tile, keep);
                }
            }
        });
        block.sync();
        if (!tiles.fits(block.index, tile, starts)) return false;

        const auto term = [&](int /*row*/, int slot) {
            return has_lanes ? shared.terms[slot] : rows.term(tile.first_entry + slot);
        };
        const bool ends_split_row = tile.rows > 0 && starts.is_continued(0);
        if (carries && block.rank == 0)
            carries[block.index].ended_row = ends_split_row ? tile.first_row : -1;
        walk_rows<T>(block, tile, starts, term, [&](int row, T sum) {
            if (row == tile.rows) {
                if (carries) carries[block.index].tail = sum;
            } else if (row == 0 && ends_split_row) {
                carries[block.index].head = sum;
            } else {
                rows.finish(tile.first_row + row, sum);
            }
        });
        return true;
    }

    // A group for each row.
    SP_DEVICE void sum_loosely(Block block) const
    {
        const Group<> group;
        const LooseTile tile = tiles.loose(block.index);
        const bool ends_split_row = tile.begin.first_tile >= 0 && tile.begin.row < tile.end.row;
        if (carries && block.rank == 0)
            carries[block.index].ended_row = ends_split_row ? tile.begin.row : -1;
        for (int64_t row = tile.begin.row + group.index; row <= tile.end.row; row += block.groups) {
            begin_round();
            const EntryRange range = tile.part_of(row);
            T sum = range.is_broken ? no_value<T>() : T{};
            SP_NO_UNROLL
            for (int64_t entry = range.begin + group.rank; entry < range.end; entry += group.size) {
                sum += rows.term(entry);
            }
            sum = group.sum(sum);
            if (group.rank > 0) continue;
            if (row == tile.end.row) {
                if (carries) carries[block.index].tail = sum;
            } else if (row == tile.begin.row && ends_split_row) {
                carries[block.index].head = sum;
            } else {
                rows.finish(row, sum);
            }
        }
    }

    // Calls visit(slot, term) for `Count` slots of this lane. Those past the tile's end are junk.
    // The slots are rotated so that each group's loads start on a cache line.
    template <int Count, class Visit>
    SP_DEVICE void for_terms(Block block, const Tile &tile, Visit visit) const
    {
        if (tile.entries == 0) return;
        const int first = block.rank - static_cast<int>(tile.first_entry & (SP_GROUP_LANES - 1));
        const auto slot = [&](int i) {
            return i == 0 && first < 0 ? first + Count * block.size : first + i * block.size;
        };
        T terms[Count];
        SP_UNROLL
        for (int i = 0; i < Count; ++i) {
            terms[i] = rows.term(tile.first_entry + smaller(slot(i), tile.entries - 1));
        }
        SP_UNROLL
        for (int i = 0; i < Count; ++i) {
            visit(slot(i), terms[i]);
        }
    }

    // The whole tile lies inside one row.
    SP_DEVICE bool sum_one_row(Block block, const Tile &tile) const
    {
        T sum{};
        for_terms<per_lane>(block, tile, [&](int slot, T term) {
            if (slot < tile.entries) sum += term;
        });
        if (!tiles.fits(block.index)) return false;
        sum = block.sum(sum);
        if (block.rank == 0 && carries) carries[block.index] = {T{}, sum, -1};
        return true;
    }
};

// A lane for each tile, which finishes the split row that ends there, if one does. Its group helps
// with a row of many tiles.
template <class Rows>
struct SumSplitRows : Kernel<tuning::sum_rows::threads> {
    using T = typename Rows::Sum;
    static constexpr int few_tiles = tuning::sum_rows::few_tiles;

    Tiles tiles;
    Rows rows;
    const Carry<T> *carries;

    SP_DEVICE T sum_tails(int64_t first, int64_t end, int stride) const
    {
        T sum{};
        for (int64_t start = first; start < end; start += few_tiles * stride) {
            SP_UNROLL
            for (int i = 0; i < few_tiles; ++i) {
                const T tail = carries[smaller(start + i * stride, end - 1)].tail;
                if (start + i * stride < end) sum += tail;
            }
        }
        return sum;
    }

    SP_DEVICE void operator()(Block block, Shared & /*shared*/)
    {
        const Group<> group;
        rows.prepare();
        for (int i = block.rank; i < threads; i += block.size) {
            const int64_t last = block.index * threads + i;
            const int64_t row = last < tiles.count ? carries[last].ended_row : -1;
            const int64_t begun = tiles.cuts[smaller(last, tiles.count)].first_tile;
            const int64_t first = row < 0 ? last : begun;
            const bool is_long = last - first > few_tiles;
            T sum = is_long ? T{} : sum_tails(first, last, 1);
            for (uint32_t owners = group.ballot(is_long); owners; owners &= owners - 1) {
                const int owner = lowest_bit(owners);
                const int64_t start = group.shuffle(first, owner) + group.rank;
                const T whole = group.sum(sum_tails(start, last - group.rank + owner, group.size));
                if (group.rank == owner) sum = whole;
            }
            if (row >= 0) rows.finish(row, sum + carries[last].head);
        }
    }
};

template <class Rows>
rocsparse_status sum_rows(sp_call *call, const sp_tiles &tiles, const Rows &rows)
{
    using Carries = Carry<typename Rows::Sum>;
    if (!tiles.may_split_rows)
        return launch(call, tiles.count, SumTile<Rows>{{}, tiles, rows, nullptr});

    auto *carries = scratch_for<Carries>(call, tiles.count);
    if (!carries) return rocsparse_status_memory_error;
    TRY(launch(call, tiles.count, SumTile<Rows>{{}, tiles, rows, carries}));
    using Finish = SumSplitRows<Rows>;
    return launch(call, sp_divide_up(tiles.count, Finish::threads),
                  Finish{{}, tiles, rows, carries});
}

} // namespace sp
