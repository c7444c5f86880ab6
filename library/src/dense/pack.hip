// Copying a dense matrix of any strides into packs. A lane gathers the values of a pack and stores
// them in one go. What it leaves of each sector that it reads, its neighbours find in the cache.
#include "dense/pack.h"

#include "dense/squares.hpp"
#include "dense/tuning.hpp"
#include "parallel/dispatch.hpp"

using namespace sp;

namespace {

// A block takes some rows of a band of columns.
template <class Bits>
struct FillPacks : Kernel<> {
    static constexpr int size = SP_PACK_BYTES / sizeof(Bits);
    static constexpr int rows_per_lane = tuning::pack::rows_per_lane;
    struct alignas(SP_PACK_BYTES) Pack {
        Bits of[size];
    };

    sp_strided from, to;
    int band_packs, rows_at_once;
    int64_t blocks_down, bands;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/) const
    {
        const int64_t line = block.index / bands;
        const int64_t batch = line < blocks_down ? 0 : line / blocks_down;
        const int down = block.rank / band_packs;
        const int64_t top = (line - batch * blocks_down) * rows_per_lane * rows_at_once + down;
        const int64_t left =
            ((block.index - line * bands) * band_packs + block.rank % band_packs) * size;
        if (down >= rows_at_once || top >= to.rows || left >= to.cols) return;

        const Bits *source =
            static_cast<const Bits *>(from.values) + position_in(from, batch, top, left);
        Pack packs[rows_per_lane] = {};
        SP_UNROLL
        for (int i = 0; i < rows_per_lane; ++i) {
            SP_UNROLL
            for (int j = 0; j < size; ++j) {
                if (top + i * rows_at_once < to.rows && left + j < from.cols)
                    packs[i].of[j] = source[position_in(from, 0, i * rows_at_once, j)];
            }
        }
        Bits *target = static_cast<Bits *>(to.values) + position_in(to, batch, top, left);
        SP_UNROLL
        for (int i = 0; i < rows_per_lane; ++i) {
            if (top + i * rows_at_once < to.rows)
                *reinterpret_cast<Pack *>(target + i * rows_at_once * to.row_stride) = packs[i];
        }
    }
};

} // namespace

rocsparse_status sp_fill_packs(sp_call *call, const sp_strided *from, const sp_strided *to)
{
    if (!has_lanes || from->conjugated) return sp_add_strided(call, from, sp_constant(0), to);
    return with_value_size(from->type, [&](auto bits) {
        using Work = FillPacks<decltype(bits)>;
        const int64_t packs = to->cols / Work::size;
        // Where the order changes, a narrow band leaves the block long stretches of each column.
        const int widest =
            from->col_stride == 1 ? Work::threads : SP_GPU_LINE_BYTES / SP_PACK_BYTES;
        const auto band_packs = static_cast<int>(smaller<int64_t>(packs, widest));
        const int rows_at_once = Work::threads / band_packs;
        const int64_t down = sp_divide_up(to->rows, int64_t{Work::rows_per_lane} * rows_at_once);
        const int64_t bands = sp_divide_up(packs, band_packs);
        return launch(call, to->batch_count * down * bands,
                      Work{{}, *from, *to, band_packs, rows_at_once, down, bands});
    });
}
