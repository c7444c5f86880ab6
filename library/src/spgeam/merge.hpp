// A sum is one merge of the two matrices: a step takes an entry of A, an entry of B, or ends a row.
// The steps are cut into tiles of nearly equal size, and a tile's steps evenly among its lanes, so
// the lengths of the rows do not matter. Of two entries in one column A's comes first, and its lane
// takes both.
//
// That needs rows whose columns strictly ascend. A tile notices if its own do not, or if their
// offsets are broken, and then leaves them to unordered.hip.
#pragma once

#include "parallel/row_spans.hpp"
#include "spgeam/sum.h"
#include "spgeam/tuning.hpp"

#include <limits>

namespace sp::spgeam {

using MergeKernel = Kernel<tuning::merge::threads>;
using MergeBlock = MergeKernel::Block;

constexpr int capacity = tuning::merge::steps_per_lane * MergeKernel::threads;
constexpr int slack = tuning::merge::slack;

// A place in the merge: the row, and the next entry of each matrix.
struct Cut {
    int64_t row, a, b;
    int64_t c; // where C starts that row, once it has offsets
    bool splits_row;
    bool is_sound; // within the arrays, and between smaller columns and larger ones
};

// How many of the first `steps` entries of a row come from A.
template <class Integer, class ColumnA, class ColumnB>
SP_DEVICE Integer taken_from_A(Integer steps, Integer length_A, Integer length_B, ColumnA column_A,
                               ColumnB column_B)
{
    const Integer least = larger<Integer>(steps - length_B, 0);
    return least + first_where(0, smaller(steps, length_A) - least, [&](Integer i) {
               return column_A(least + i) > column_B(steps - 1 - least - i);
           });
}

template <class Index>
struct Merge {
    CsrPattern<Index> A, B, C;
    int64_t rows;
    Index last_column;
    int64_t tile_steps, tiles;
    Cut *cuts = nullptr;
    int *tails = nullptr; // each tile's outputs in a row that it leaves unfinished
    Index *counts;        // of each row's outputs, if they are wanted
    sp_sum_leftovers left{};
    bool is_in_place;

    // Entries of many values make for smaller tiles.
    Merge(const sp_sum &S, int64_t area, void *row_counts)
        : A(S.A, S.A.nnz > 0), B(S.B, S.B.nnz > 0), C(S.C, !row_counts), rows(S.C.rows),
          last_column(static_cast<Index>(
              smaller<int64_t>(S.C.cols - 1, std::numeric_limits<Index>::max()))),
          tile_steps(
              larger<int64_t>((capacity - slack - 1) / area, tuning::merge::least_tile_steps)),
          tiles(sp_divide_up(rows + S.A.nnz + S.B.nnz, tile_steps)),
          counts(static_cast<Index *>(row_counts)), is_in_place(!row_counts && sp_host_of_sum(&S))
    {
    }

    SP_DEVICE int64_t first_step(int64_t row) const
    {
        return A.rows.bounded_begin(row) + B.rows.bounded_begin(row) + row;
    }

    // The outputs that earlier tiles have in the tile's first row.
    SP_DEVICE int64_t earlier_outputs(MergeBlock block) const
    {
        const int64_t first = (first_step(cuts[block.index].row) - first_step(0)) / tile_steps;
        int64_t sum = 0;
        for (int64_t i = larger<int64_t>(first, 0) + block.rank; i < block.index; i += block.size) {
            sum += tails[i];
        }
        return block.sum(sum);
    }

    SP_DEVICE bool shares_rows(int64_t tile) const
    {
        return cuts[tile].splits_row || cuts[tile + 1].splits_row;
    }

    // A row that tiles share cannot be left by one of them alone.
    SP_DEVICE void leave(int64_t tile) const
    {
        left.tiles[tile] = {cuts[tile].row, cuts[tile + 1].row};
        store_relaxed(shares_rows(tile) ? &left.verdict->leaves_all : &left.verdict->leaves_tiles,
                      int32_t{1});
    }

    // Finds that cut. Tiles add to the count of a row that they share.
    SP_DEVICE void operator()(int64_t cut) const
    {
        if (cut == 0) *left.verdict = {};
        if (cut < tiles) left.tiles[cut] = {0, 0};
        if (cut == 0 || cut == tiles) {
            cuts[cut] = start_of(cut == 0 ? 0 : rows);
            return;
        }
        const int64_t step = first_step(0) + cut * tile_steps;
        const int64_t row =
            first_where(0, rows, [&](int64_t i) { return first_step(i + 1) > step; });
        const int64_t steps = step - first_step(row);
        const bool splits_row = row < rows && steps > slack;
        cuts[cut] = splits_row ? split(row, steps) : start_of(row);
        if (splits_row && counts) counts[row] = 0;
    }

    SP_DEVICE Cut start_of(int64_t row) const
    {
        const int64_t a = A.rows.begin(row);
        const int64_t b = B.rows.begin(row);
        return {row, a, b, C.rows.begin(row), false, A.rows.holds({a, 0}) && B.rows.holds({b, 0})};
    }

    SP_DEVICE Cut split(int64_t row, int64_t steps) const
    {
        const RowSpan a = A.rows[row];
        const RowSpan b = B.rows[row];
        if (!A.rows.holds(a) || !B.rows.holds(b) || steps > a.length + b.length)
            return {row, 0, 0, 0, true, false};
        const auto column_A = [&](int64_t i) { return A.column(a.begin + i); };
        const auto column_B = [&](int64_t i) { return B.column(b.begin + i); };
        int64_t from_A = taken_from_A(steps, a.length, b.length, column_A, column_B);
        const int64_t from_B = steps - from_A;
        if (from_A > 0 && from_B < b.length && column_A(from_A - 1) == column_B(from_B)) --from_A;

        const auto last = larger<Index>(from_A > 0 ? column_A(from_A - 1) : -1,
                                        from_B > 0 ? column_B(from_B - 1) : -1);
        const bool is_sound = (from_A == a.length || column_A(from_A) > last) &&
                              (from_B == b.length || column_B(from_B) > last);
        return {row, a.begin + from_A, b.begin + from_B, C.rows.begin(row), true, is_sound};
    }
};

// Slots of a tile's entries: first A's, then B's. As the source of an output, either may be absent.
struct alignas(4) Slots {
    static constexpr int16_t absent = -1;
    static constexpr int16_t row_end = -2; // in a, for a step that ends the row b

    int16_t a, b;
};

// One tile, in shared memory. Its row `rows` is the unfinished one at the end, which may be empty.
template <class Index>
struct MergeTile {
    static constexpr int steps_per_lane = capacity / MergeBlock::size;

    struct Shared {
        Index columns[capacity + 1];
        Slots starts[capacity + 2];
        alignas(8) bool offsets_descend[MergeBlock::groups];
        bool is_left; // known after replay and a sync
    };

    Shared &shared;
    Cut begin;
    int rows = 0, entries_A = 0, entries = 0;
    bool is_loaded = false;      // the same for all lanes; if not, the offsets are to blame
    Slots moves[steps_per_lane]; // each makes an output or ends a row
    int own_moves = 0, own_outputs = 0;
    int first_of_A = 0, own_of_A = 0; // this lane's entries
    bool ascends = true;              // and whether their columns do, within C's

    // Calls for_row(row, its end in C) for each row that ends here.
    template <class Work>
    SP_DEVICE MergeTile(MergeBlock block, Shared &memory, const Merge<Index> &merge, Work for_row)
        : shared(memory), begin(merge.cuts[block.index])
    {
        const Cut end = merge.cuts[block.index + 1];
        if (!begin.is_sound || !end.is_sound || end.a < begin.a || end.b < begin.b ||
            end.row - begin.row + end.a - begin.a + end.b - begin.b > capacity) {
            return;
        }
        rows = static_cast<int>(end.row - begin.row);
        entries_A = static_cast<int>(end.a - begin.a);
        entries = entries_A + static_cast<int>(end.b - begin.b);
        load_columns(block, merge, [&] {
            if (merge.A.rows.is_narrow() && merge.B.rows.is_narrow() &&
                (merge.C.rows.is_narrow() || !merge.C.rows.exists)) {
                load_starts<int32_t>(block, merge, for_row);
            } else {
                load_starts<int64_t>(block, merge, for_row);
            }
        });
        block.sync();
        int descents = 0;
        SP_UNROLL
        for (const bool descend : shared.offsets_descend) {
            descents |= int{descend};
        }
        is_loaded = descents == 0;
        if (is_loaded) walk(block.rank * steps_per_lane, merge.last_column);
    }

    // The offset's place among the `count` entries from `first` on.
    template <class Offset>
    static SP_DEVICE int place_of(Offset offset, int64_t first, int count)
    {
        const auto least = static_cast<Offset>(first);
        return static_cast<int>(smaller<Offset>(larger(offset, least) - least, count));
    }

    static SP_DEVICE Slots slots(int a, int b)
    {
        return {static_cast<int16_t>(a), static_cast<int16_t>(b)};
    }

    // Runs `meanwhile` while the loads are on their way.
    template <class Work>
    SP_DEVICE void load_columns(MergeBlock block, const Merge<Index> &merge, Work meanwhile)
    {
        if constexpr (has_lanes) {
            const Index *columns_A = merge.A.columns + begin.a;
            const Index *columns_B = merge.B.columns + begin.b;
            Index own[steps_per_lane];
            SP_UNROLL
            for (int i = 0; i < steps_per_lane; ++i) {
                const int slot = i * block.size + block.rank;
                const Index *from = slot < entries_A ? columns_A : columns_B;
                own[i] = slot < entries ? from[slot < entries_A ? slot : slot - entries_A] : 0;
            }
            meanwhile();
            SP_UNROLL
            for (int i = 0; i < steps_per_lane; ++i) {
                const int slot = i * block.size + block.rank;
                shared.columns[slot] =
                    less_base(own[i], (slot < entries_A ? merge.A : merge.B).rows.offsets.base);
            }
        } else {
            for (int slot = 0; slot < entries_A; ++slot) {
                shared.columns[slot] = merge.A.column(begin.a + slot);
            }
            for (int slot = entries_A; slot < entries; ++slot) {
                shared.columns[slot] = merge.B.column(begin.b + slot - entries_A);
            }
            shared.columns[entries] = 0;
            meanwhile();
        }
    }

    template <class Offset, class Work>
    SP_DEVICE void load_starts(MergeBlock block, const Merge<Index> &merge, Work for_row)
    {
        const auto offset = [&](const CsrPattern<Index> &matrix, int row) -> Offset {
            return sizeof(Offset) == sizeof(int32_t) ? matrix.rows.narrow_begin(begin.row + row)
                                                     : matrix.rows.begin(begin.row + row);
        };
        bool descend = false;
        SP_NO_UNROLL
        for (int row = block.rank; row <= rows; row += block.size) {
            const int next = smaller(row + 1, rows);
            const Offset a = offset(merge.A, row);
            const Offset b = offset(merge.B, row);
            const Offset next_a = offset(merge.A, next);
            const Offset next_b = offset(merge.B, next);
            if (merge.C.rows.exists && row < rows) for_row(row, offset(merge.C, next));
            descend = descend || next_a < a || next_b < b;
            shared.starts[row] = slots(place_of(a, begin.a, entries_A),
                                       entries_A + place_of(b, begin.b, entries - entries_A));
        }
        const Group<> group;
        descend = group.ballot(descend) != 0;
        if (group.rank == 0) shared.offsets_descend[group.index] = descend;
        if (block.rank > 0) return;
        shared.starts[rows + 1] = slots(entries_A, entries);
        shared.is_left = false;
    }

    SP_DEVICE int first_step(int row) const
    {
        const Slots start = shared.starts[row];
        return start.a + start.b - entries_A + row;
    }

    // Takes this lane's steps. A pair of entries in one column is two steps, but one move.
    SP_DEVICE void walk(int first, Index last_column)
    {
        if (first >= rows + entries) return;
        const Index *columns = shared.columns;
        int row = first_where(0, rows, [&](int i) { return first_step(i + 1) > first; });
        const Slots start = shared.starts[row];
        Slots end = shared.starts[row + 1];
        const int before = first - first_step(row);
        const int from_A = taken_from_A<int>(
            before, end.a - start.a, end.b - start.b, [&](int i) { return columns[start.a + i]; },
            [&](int i) { return columns[start.b + i]; });
        int a = start.a + from_A;
        int b = start.b + before - from_A;
        const Index last_A = a > start.a ? columns[a - 1] : -1;
        const Index last_B = b > start.b ? columns[b - 1] : -1;
        // The lane before has taken a pair that reaches into this one's steps.
        if (last_A > last_B && b < end.b && last_A == columns[b]) ++b;
        Index previous = larger(last_A, last_B);
        const int stop = smaller(first + steps_per_lane, rows + entries) + entries_A;
        const int first_row = row;
        first_of_A = a;
        SP_UNROLL
        for (int i = 0; i < steps_per_lane; ++i) {
            if (a + b + row >= stop) break;
            own_moves = i + 1;
            const bool has_A = a < end.a;
            const bool has_B = b < end.b;
            if (!has_A && !has_B) {
                moves[i] = slots(Slots::row_end, row);
                end = shared.starts[++row + 1];
                previous = -1;
                continue;
            }
            // A row that is used up offers the other's column, but does not give it.
            const Index column_A = columns[has_A ? a : b];
            const Index column_B = columns[has_B ? b : a];
            const bool takes_A = has_A && column_A <= column_B;
            const bool takes_B = has_B && column_B <= column_A;
            moves[i] = slots(takes_A ? a : Slots::absent, takes_B ? b : Slots::absent);
            const Index column = smaller(column_A, column_B);
            ascends = ascends && column > previous && column <= last_column;
            previous = column;
            a += takes_A ? 1 : 0;
            b += takes_B ? 1 : 0;
        }
        own_of_A = a - first_of_A;
        own_outputs = own_moves - (row - first_row);
    }

    // Calls output(position, source) and end_row(position, row) for this lane's moves, where
    // positions count the tile's outputs. `starts` is free for them to overwrite. The last lane
    // gets the number of outputs.
    template <class Output, class EndRow>
    SP_DEVICE int replay(MergeBlock block, Output output, EndRow end_row) const
    {
        // Among unsorted columns a lane may not have started where the one before stopped. The
        // scan's upper half tells.
        const int before = block.exclusive_sum(own_of_A << 16 | own_outputs);
        const bool has_steps = block.rank * steps_per_lane < rows + entries;
        if (!ascends || (has_steps && before >> 16 != first_of_A)) shared.is_left = true;
        int position = before & 0xffff;
        SP_UNROLL
        for (int i = 0; i < steps_per_lane; ++i) {
            if (i >= own_moves) break;
            if (moves[i].a == Slots::row_end) {
                end_row(position, moves[i].b);
            } else {
                output(position++, moves[i]);
            }
        }
        return position;
    }
};

} // namespace sp::spgeam
