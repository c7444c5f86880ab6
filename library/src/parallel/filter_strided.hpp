// The filter, for a source in which neighbouring rows lie side by side: a column-major matrix, or
// ELL. Lanes run across the rows, each along one piece (pieces.h).
//
// `Source` gives the slots and the predicate:
//     void prepare();                                 called first, on each lane's own copy
//     Value value(int64_t row, int64_t slot) const;   all that the predicate needs
//     bool keeps(Value) const;
//     void store(int64_t position, int64_t row, int64_t slot, Value) const;
#pragma once

#include "parallel/numbers.hpp"
#include "parallel/pieces.h"

namespace sp {

struct Piece {
    int64_t row, first_slot, index;
    int length;
};

// Pieces are dealt out with the row running fastest. Numbers past the end give an empty piece.
SP_DEVICE Piece piece_by_number(const sp_pieces &pieces, int64_t number)
{
    const int64_t part = number / pieces.rows;
    const int64_t row = number - part * pieces.rows;
    const int64_t first_slot = part * pieces.length;
    const int64_t length = smaller<int64_t>(pieces.length, pieces.row_length - first_slot);
    if (length <= 0) return {row, 0, part < pieces.per_row ? row * pieces.per_row + part : -1, 0};
    return {row, first_slot, row * pieces.per_row + part, static_cast<int>(length)};
}

// Slots that a lane loads together. A CPU's caches hold few lines that are a power of two apart.
constexpr int strided_batch = has_lanes ? 16 : 4;

// Calls visit(slot, value) for what the piece keeps of the batch that starts at its slot `start`.
template <class Source, class Visit>
SP_DEVICE void filter_batch(const Source &source, const Piece &piece, int start, Visit visit)
{
    if (start >= piece.length) return;
    if (start + strided_batch > piece.length) {
        for (int slot = start; slot < piece.length; ++slot) {
            const auto value = source.value(piece.row, piece.first_slot + slot);
            if (source.keeps(value)) visit(slot, value);
        }
        return;
    }
    decltype(source.value(0, 0)) values[strided_batch];
    SP_UNROLL
    for (int i = 0; i < strided_batch; ++i) {
        values[i] = source.value(piece.row, piece.first_slot + start + i);
    }
    SP_UNROLL
    for (int i = 0; i < strided_batch; ++i) {
        if (source.keeps(values[i])) visit(start + i, values[i]);
    }
}

template <class Source>
struct CountPieces : Kernel<128> {
    sp_pieces pieces;
    Source source;
    Indices counts;
    bool trusts_memo;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/)
    {
        if (trusts_memo && *pieces.stamp == pieces.expected_stamp) return;
        constexpr int per_lane = threads / Block::size;
        Piece own[per_lane];
        int kept[per_lane] = {};
        for (int i = 0; i < per_lane; ++i) {
            own[i] = piece_by_number(pieces, block.index * threads + block.rank + i);
        }
        source.prepare();
        for (int start = 0; start < pieces.length; start += strided_batch) {
            for (int i = 0; i < per_lane; ++i) {
                filter_batch(source, own[i], start,
                             [&](int /*slot*/, auto /*value*/) { ++kept[i]; });
            }
        }
        for (int i = 0; i < per_lane; ++i) {
            if (own[i].index >= 0) counts.set(own[i].index, kept[i]);
        }
    }
};

template <class Source>
rocsparse_status count_pieces(sp_call *call, const sp_pieces &pieces, const Source &source,
                              sp_indices counts, bool trusts_memo)
{
    using Count = CountPieces<Source>;
    const int64_t blocks = sp_divide_up(pieces.rows * pieces.per_row, Count::threads);
    return launch(call, blocks, Count{{}, pieces, source, counts, trusts_memo});
}

// A row keeps fewer than 2^31 entries.
template <class Source>
rocsparse_status count_kept(sp_call *call, const sp_pieces &pieces, const Source &source,
                            sp_indices counts)
{
    if (pieces.per_row == 1) return count_pieces(call, pieces, source, counts, false);
    TRY(count_pieces(call, pieces, source, sp_int32s(pieces.counts, 0), false));
    return sp_scan_pieces(call, &pieces, counts);
}

// Each lane queues what its piece keeps. Before a queue can overflow, the group writes them all
// out, a few pieces at a time, so that neighbouring lanes store to neighbouring addresses.
template <class Source>
struct FillPieces : Kernel<64> {
    using Value = decltype(std::declval<Source>().value(0, 0));
    static constexpr int depth = sizeof(Value) > 4 ? 32 : 40;
    struct Shared {
        // The padding spreads the lanes over the banks.
        Value values[Block::size][depth + 1];
        int16_t slots[Block::size][depth + 2];
    };

    sp_pieces pieces;
    Source source;
    Indices result_offsets;

    SP_DEVICE void operator()(Block block, Shared &shared)
    {
        // The counts may by now be those of another job than the stamp says.
        if (pieces.stamp && block.index == 0 && block.rank == 0) *pieces.stamp = 0;
        source.prepare();
        if constexpr (has_lanes) {
            fill_through_queues(block, shared);
        } else {
            fill_directly(block);
        }
    }

    SP_DEVICE int64_t first_position(const Piece &piece) const
    {
        if (piece.length == 0) return 0;
        return result_offsets[piece.row] + (pieces.counts ? pieces.counts[piece.index] : 0);
    }

    SP_DEVICE void fill_through_queues(Block block, Shared &shared) const
    {
        const Group<> group;
        const Piece piece = piece_by_number(pieces, block.index * threads + block.rank);
        int64_t position = first_position(piece);
        int queued = 0;
        for (int start = 0; start < pieces.length; start += strided_batch) {
            filter_batch(source, piece, start, [&](int slot, Value value) {
                shared.values[block.rank][queued] = value;
                shared.slots[block.rank][queued++] = static_cast<int16_t>(slot);
            });
            const bool is_last = start + strided_batch >= pieces.length;
            if (!is_last && !group.ballot(queued > depth - strided_batch)) continue;

            group.sync();
            constexpr int writers = smaller(8, Group<>::size); // for each queue
            for (int first = 0; first < group.size; first += group.size / writers) {
                const int owner = first + group.rank / writers;
                const int queue = block.rank - group.rank + owner;
                const int length = group.shuffle(queued, owner);
                const int64_t to = group.shuffle(position, owner);
                const int64_t row = group.shuffle(piece.row, owner);
                const int64_t first_slot = group.shuffle(piece.first_slot, owner);
                for (int i = group.rank % writers; i < length; i += writers) {
                    source.store(to + i, row, first_slot + shared.slots[queue][i],
                                 shared.values[queue][i]);
                }
            }
            group.sync();
            position += queued;
            queued = 0;
        }
    }

    SP_DEVICE void fill_directly(Block block) const
    {
        Piece own[threads];
        int64_t positions[threads];
        for (int i = 0; i < threads; ++i) {
            own[i] = piece_by_number(pieces, block.index * threads + i);
            positions[i] = first_position(own[i]);
        }
        for (int start = 0; start < pieces.length; start += strided_batch) {
            for (int i = 0; i < threads; ++i) {
                filter_batch(source, own[i], start, [&](int slot, Value value) {
                    source.store(positions[i]++, own[i].row, own[i].first_slot + slot, value);
                });
            }
        }
    }
};

// Row r's entries go to result_offsets[r] and on.
template <class Source>
rocsparse_status fill_kept(sp_call *call, const sp_pieces &pieces, const Source &source,
                           sp_indices result_offsets)
{
    if (pieces.per_row > 1) {
        TRY(count_pieces(call, pieces, source, sp_int32s(pieces.counts, 0),
                         pieces.expected_stamp != 0));
        TRY(sp_scan_pieces(call, &pieces, sp_int32s(nullptr, 0)));
    }
    using Fill = FillPieces<Source>;
    const int64_t blocks = sp_divide_up(pieces.rows * pieces.per_row, Fill::threads);
    return launch(call, blocks, Fill{{}, pieces, source, result_offsets});
}

} // namespace sp
