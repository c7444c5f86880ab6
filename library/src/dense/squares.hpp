// Moving a dense matrix into one of the other order.
#pragma once

#include "dense/strided.h"
#include "dense/tuning.hpp"

namespace sp {

SP_DEVICE int64_t position_in(const sp_strided &A, int64_t batch, int64_t row, int64_t column)
{
    return batch * A.batch_stride + row * A.row_stride + column * A.col_stride;
}

// A square goes through shared memory: it is read along rows and written along columns, or the
// reverse. A narrow matrix has taller ones, of the same area. Columns that `from` lacks count as
// zeros.
template <class T, class Store>
struct TurnSquare : Kernel<> {
    static constexpr int area_bits = 2 * tuning::turn::side_bits;
    static constexpr int area = 1 << area_bits;
    static constexpr int per_lane = area / Block::size;
    struct Shared {
        T cells[area + area / SP_SHARED_BANKS]; // row by row, with gaps that spread a column
    };

    sp_strided from, to;
    Store store;
    int width_bits;
    int64_t squares_down, squares_across;

    SP_DEVICE void operator()(Block block, Shared &shared)
    {
        const int bits_across = has_lanes ? width_bits : tuning::turn::side_bits;
        const int bits_down = area_bits - bits_across;
        const int64_t band = block.index / squares_across;
        const int64_t batch = band < squares_down ? 0 : band / squares_down;
        const int64_t top = (band - batch * squares_down) << bits_down;
        const int64_t left = (block.index - band * squares_across) << bits_across;
        const auto for_elements = [&](const sp_strided &A, int64_t cols, auto visit) {
            const int64_t corner = position_in(A, batch, top, left);
            const int minor_bits = A.col_stride == 1 ? bits_across : bits_down;
            SP_UNROLL
            for (int i = 0; i < per_lane; ++i) {
                const int major = (i * block.size + block.rank) >> minor_bits;
                const int minor = (i * block.size + block.rank) & ((1 << minor_bits) - 1);
                const int row = A.col_stride == 1 ? major : minor;
                const int column = A.col_stride == 1 ? minor : major;
                if (top + row >= to.rows || left + column >= cols) continue;
                const unsigned cell = (row << bits_across) + column;
                visit(i, corner + position_in(A, 0, row, column),
                      shared.cells[cell + cell / SP_SHARED_BANKS]);
            }
        };
        T held[per_lane] = {};
        for_elements(from, from.cols, [&](int i, int64_t at, T & /*cell*/) {
            held[i] = static_cast<const T *>(from.values)[at];
        });
        for_elements(from, to.cols, [&](int i, int64_t /*at*/, T &cell) { cell = held[i]; });
        block.sync();
        for_elements(to, to.cols, [&](int /*i*/, int64_t at, T &cell) { store(batch, at, cell); });
    }
};

// Calls store(batch, position in `to`, value) for each element.
template <class T, class Store>
rocsparse_status turn_by_squares(sp_call *call, const sp_strided &from, const sp_strided &to,
                                 Store store)
{
    using Work = TurnSquare<T, Store>;
    int width_bits = tuning::turn::side_bits;
    while (has_lanes && width_bits > 0 && to.cols <= 1 << (width_bits - 1)) {
        --width_bits;
    }
    const int64_t down = sp_divide_up(to.rows, Work::area >> width_bits);
    const int64_t across = sp_divide_up(to.cols, 1 << width_bits);
    return launch(call, to.batch_count * down * across,
                  Work{{}, from, to, store, width_bits, down, across});
}

} // namespace sp
