#include "convert/bits.hpp"
#include "convert/dense.h"
#include "convert/entries.hpp"
#include "convert/tuning.hpp"
#include "parallel/filter_pieces.hpp"

using namespace sp;

namespace {

// Either kernel of the filter for contiguous pieces: a group walks along each.
template <class Source, bool fills>
struct WalkPieces : Kernel<> {
    static constexpr int batch = tuning::from_dense::batch;
    static constexpr int pieces_per_block = threads / SP_GROUP_LANES;

    Pieces pieces;
    Source source;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/) const
    {
        if (!fills && pieces.are_in_memo()) return;
        for (int i = Group<>().index; i < pieces_per_block; i += block.groups) {
            walk(pieces[block.index * pieces_per_block + i]);
        }
    }

    SP_DEVICE void walk(const Piece &piece) const
    {
        const Group<> group;
        const int64_t end = piece.first_slot + piece.length;
        const Room room = fills ? pieces.room_of(piece) : Room{0, 0};
        int kept = 0;
        for (int64_t first = piece.first_slot; first < end; first += batch * group.size) {
            begin_round();
            decltype(source.value(0, 0)) values[batch];
            SP_UNROLL
            for (int i = 0; i < batch; ++i) {
                values[i] =
                    source.value(piece.row, smaller(first + i * group.size + group.rank, end - 1));
            }
            SP_UNROLL
            for (int i = 0; i < batch; ++i) {
                const int64_t column = first + i * group.size + group.rank;
                const bool keeps = column < end && source.keeps(values[i]);
                const uint32_t votes = group.ballot(keeps);
                const int rank = kept + group.count_before(votes);
                if (fills && keeps && rank < room.left)
                    source.store(room.position + rank, piece.row, column, values[i]);
                kept += count_bits(votes);
            }
        }
        if (!fills && group.rank == 0) pieces.record(piece, kept);
        if (!fills || kept == room.left) return;
        group.sync();
        if (group.rank == 0) pieces.finish(piece, room.left - kept);
    }
};

} // namespace

rocsparse_status sp_filter_nonzeros(sp_call *call, sp_filter_stage stage, const sp_dense_matrix *D,
                                    const void *job, const sp_matrix *C)
{
    const sp_indices offsets = sp_filter_result(stage, C);
    // An empty result is worth a look only if someone would hear that it is out of date.
    if (!offsets.data || (stage == SP_FILL && !C->values && !call->alarm))
        return rocsparse_status_success;
    sp_pieces pieces;
    TRY(sp_cut_pieces(call, D, job, &pieces));
    return with_value_size(D->value_type, [&](auto value) {
        using Source = DenseEntries<decltype(value), IsNonzero>;
        const Source source({magnitude_bits(D->value_type)}, *D, *C);
        if (!pieces.are_contiguous) return filter(call, stage, pieces, source, offsets, *C);
        return filter<Source, WalkPieces<Source, false>, WalkPieces<Source, true>>(
            call, stage, pieces, source, offsets, *C);
    });
}
