#include "convert/dense.h"
#include "convert/entries.hpp"
#include "convert/is_nonzero.hpp"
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
        int64_t position = fills ? pieces.first_position(piece) : 0;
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
                if (keeps && fills)
                    source.store(position + group.count_before(votes), piece.row, column,
                                 values[i]);
                position += count_bits(votes);
            }
        }
        if (!fills && group.rank == 0) pieces.record(piece, static_cast<int>(position));
    }
};

} // namespace

rocsparse_status sp_filter_nonzeros(sp_call *call, sp_filter_stage stage, const sp_dense_matrix *D,
                                    const void *job, const sp_matrix *C)
{
    const sp_indices offsets = sp_filter_result(stage, C);
    if (!offsets.data || (stage == SP_FILL && !C->values)) return rocsparse_status_success;
    sp_pieces pieces;
    TRY(sp_cut_pieces(call, D, job, &pieces));
    return with_value_size(D->value_type, [&](auto value) {
        using Source = DenseEntries<decltype(value), IsNonzero>;
        const Source source({magnitude_bits(D->value_type)}, *D, *C);
        if (!pieces.are_contiguous) return filter(call, stage, pieces, source, offsets);
        return filter<Source, WalkPieces<Source, false>, WalkPieces<Source, true>>(
            call, stage, pieces, source, offsets);
    });
}
