// The filter, for a dense array whose rows are cut into pieces (pieces.h). Its own kernels suit a
// column-major one, in which neighbouring rows lie side by side: each lane walks along one piece.
//
// `Source` gives the slots and the predicate:
//     void prepare();                                 called first, on each lane's own copy
//     Value value(int64_t row, int64_t slot) const;   all that the predicate needs
//     bool keeps(Value) const;
//     void store(int64_t position, int64_t row, int64_t slot, Value) const;
//
// The fill writes nothing beyond what was counted. A piece that now keeps another number of entries
// raises the alarm, and spoils its part of the result.
#pragma once

#include "parallel/alarm.hpp"
#include "parallel/counts.h"
#include "parallel/numbers.hpp"
#include "parallel/pieces.h"
#include "parallel/spoiler.hpp"
#include "parallel/tuning.hpp"

namespace sp {

struct Piece {
    int64_t row, first_slot, index;
    int length;
};

// Where a piece's next entry goes in the result, and how many more were counted.
struct Room {
    int64_t position;
    int left; // negative once the piece has kept too many
};

struct Pieces {
    sp_pieces cut;
    Indices counts, offsets; // of the pieces, and sp_filter_result
    sp_filter_stage stage;
    Spoiler result;
    Alarm alarm;

    // They are dealt out with the row running fastest. Numbers past the end have the index -1.
    SP_DEVICE Piece operator[](int64_t number) const
    {
        const int64_t rank = number / cut.rows;
        const int64_t row = number - rank * cut.rows;
        const int64_t first_slot = rank * cut.length;
        const int64_t length = smaller<int64_t>(cut.length, cut.row_length - first_slot);
        const int64_t index = rank < cut.per_row ? row * cut.per_row + rank : -1;
        return {row, first_slot, index, static_cast<int>(larger<int64_t>(length, 0))};
    }

    SP_DEVICE bool are_in_memo() const
    {
        return stage == SP_FILL && cut.expected_stamp && *cut.stamp == cut.expected_stamp;
    }

    SP_DEVICE void record(const Piece &piece, int kept) const
    {
        if (piece.index < 0) return;
        if (!counts.data) return offsets.set(piece.row, kept);
        counts.set(piece.index, kept);
        if (stage == SP_FILL) return;
        if (piece.index == 0) *cut.stamp = cut.expected_stamp;
        if (offsets.is_wide) {
            atomic_add(static_cast<int64_t *>(offsets.data) + piece.row, int64_t{kept});
        } else {
            atomic_add(static_cast<int32_t *>(offsets.data) + piece.row, kept);
        }
    }

    SP_DEVICE int64_t first_position(const Piece &piece) const
    {
        if (piece.length == 0) return 0;
        if (!counts.data) return offsets[piece.row];
        return offsets[piece.row] + counts[piece.index] - counts[piece.row * cut.per_row];
    }

    // A row's last piece has all that the others leave of it.
    SP_DEVICE Room room_of(const Piece &piece) const
    {
        if (piece.length == 0) return {0, 0};
        const int64_t first = first_position(piece);
        int64_t end = offsets[piece.row + 1];
        if (piece.first_slot + piece.length < cut.row_length)
            end = smaller(end, first + counts[piece.index + 1] - counts[piece.index]);
        const int64_t length = smaller<int64_t>(larger<int64_t>(end - first, 0), INT32_MAX);
        return {smaller(first, end), static_cast<int>(length)};
    }

    // Due after a piece's last store, from one lane. `left` is what remains of its room.
    SP_DEVICE void finish(const Piece &piece, int left) const
    {
        if (left == 0) return;
        alarm.raise();
        const Room room = room_of(piece);
        result.spoil(room.position, room.position + room.left);
    }
};

constexpr int strided_batch = tuning::filter_pieces::batch;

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
struct CountPieces : Kernel<tuning::filter_pieces::count_threads> {
    static constexpr int pieces_per_block = threads;

    Pieces pieces;
    Source source;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/)
    {
        if (pieces.are_in_memo()) return;
        constexpr int per_lane = threads / Block::size;
        Piece own[per_lane];
        int kept[per_lane] = {};
        for (int i = 0; i < per_lane; ++i) {
            own[i] = pieces[block.index * threads + block.rank + i];
        }
        source.prepare();
        for (int start = 0; start < pieces.cut.length; start += strided_batch) {
            for (int i = 0; i < per_lane; ++i) {
                filter_batch(source, own[i], start,
                             [&](int /*slot*/, auto /*value*/) { ++kept[i]; });
            }
        }
        for (int i = 0; i < per_lane; ++i) {
            pieces.record(own[i], kept[i]);
        }
    }
};

// Each lane queues what its piece keeps. Before a queue can overflow, the group writes them all
// out, a few pieces at a time, so that neighbouring lanes store to neighbouring addresses.
template <class Source>
struct FillPieces : Kernel<tuning::filter_pieces::fill_threads> {
    using Value = decltype(std::declval<Source>().value(0, 0));
    static constexpr int pieces_per_block = threads;
    static constexpr int depth = tuning::filter_pieces::queue_depth<sizeof(Value)>;
    struct Shared {
        // The padding spreads the lanes over the banks.
        Value values[Block::size][depth + 1];
        int16_t slots[Block::size][depth + 2];
    };

    Pieces pieces;
    Source source;

    SP_DEVICE void operator()(Block block, Shared &shared)
    {
        source.prepare();
        if constexpr (has_lanes) {
            fill_through_queues(block, shared);
        } else {
            fill_directly(block);
        }
    }

    SP_DEVICE void fill_through_queues(Block block, Shared &shared) const
    {
        const Group<> group;
        const Piece piece = pieces[block.index * threads + block.rank];
        Room room = pieces.room_of(piece);
        int queued = 0;
        for (int start = 0; start < pieces.cut.length; start += strided_batch) {
            begin_round();
            filter_batch(source, piece, start, [&](int slot, Value value) {
                shared.values[block.rank][queued] = value;
                shared.slots[block.rank][queued++] = static_cast<int16_t>(slot);
            });
            const bool is_last = start + strided_batch >= pieces.cut.length;
            if (!is_last && !group.ballot(queued > depth - strided_batch)) continue;

            group.sync();
            constexpr int writers =
                smaller(tuning::filter_pieces::writers, Group<>::size); // for each queue
            for (int first = 0; first < group.size; first += group.size / writers) {
                const int owner = first + group.rank / writers;
                const int queue = block.rank - group.rank + owner;
                const int length = group.shuffle(smaller(queued, room.left), owner);
                const int64_t to = group.shuffle(room.position, owner);
                const int64_t row = group.shuffle(piece.row, owner);
                const int64_t first_slot = group.shuffle(piece.first_slot, owner);
                for (int i = group.rank % writers; i < length; i += writers) {
                    source.store(to + i, row, first_slot + shared.slots[queue][i],
                                 shared.values[queue][i]);
                }
            }
            group.sync();
            room = {room.position + queued, room.left - queued};
            queued = 0;
        }
        pieces.finish(piece, room.left);
    }

    SP_DEVICE void fill_directly(Block block) const
    {
        Piece own[threads];
        Room rooms[threads];
        for (int i = 0; i < threads; ++i) {
            own[i] = pieces[block.index * threads + i];
            rooms[i] = pieces.room_of(own[i]);
        }
        for (int start = 0; start < pieces.cut.length; start += strided_batch) {
            for (int i = 0; i < threads; ++i) {
                filter_batch(source, own[i], start, [&](int slot, Value value) {
                    if (rooms[i].left-- <= 0) return;
                    source.store(rooms[i].position++, own[i].row, own[i].first_slot + slot, value);
                });
            }
        }
        for (int i = 0; i < threads; ++i) {
            pieces.finish(own[i], rooms[i].left);
        }
    }
};

// One stage of the filter. `offsets` are those of sp_filter_result.
template <class Source, class Count = CountPieces<Source>, class Fill = FillPieces<Source>>
rocsparse_status filter(sp_call *call, sp_filter_stage stage, const sp_pieces &cut,
                        const Source &source, sp_indices offsets, const Spoiler &result = {})
{
    const Pieces pieces{cut, cut.counts, offsets, stage, result, call};
    const int64_t count = cut.rows * cut.per_row;
    const auto run = [&](auto work) {
        return launch(call, sp_divide_up(count, work.pieces_per_block), work);
    };
    if (stage == SP_COUNT) {
        if (cut.per_row > 1) TRY(sp_fill_indices(call, cut.rows, offsets, 0));
        return run(Count{{}, pieces, source});
    }
    if (cut.per_row > 1) {
        TRY(run(Count{{}, pieces, source}));
        // The scan uses up the memo.
        TRY_HIP(call, hipMemsetAsync(cut.stamp, 0, sizeof *cut.stamp, call->stream));
        TRY(sp_prefix_sum(call, count, cut.counts, cut.counts));
    }
    return run(Fill{{}, pieces, source});
}

} // namespace sp
