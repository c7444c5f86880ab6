// Rows of A that several tiles share. The tile in which such a row ends writes it to C, with only
// its own terms. The others leave tails, which a second launch adds.
#pragma once

#include "dense/squares.hpp"
#include "parallel/tile.hpp"
#include "spmm/mm.h"
#include "spmm/tuning.hpp"

namespace sp {

// What each tile adds to the row that it leaves unfinished.
template <class T>
struct Tails {
    T *sums; // null if no row is split
    int64_t tiles, width;

    SP_DEVICE T *of(int64_t batch, int64_t tile) const
    {
        return sums + (batch * tiles + tile) * width;
    }
};

// A lane for each tile and column, which completes the split row that ends there, if one does.
template <class T>
struct AddTails {
    Tiles tiles;
    Tails<T> tails;
    sp_strided C;
    Scalar<T> alpha;

    SP_DEVICE void operator()(int64_t i)
    {
        constexpr int together = tuning::mm_tails::together;
        const int64_t line = i / C.cols;
        const int64_t column = i - line * C.cols;
        const int64_t batch = line / tiles.count;
        const int64_t last = line - batch * tiles.count;
        const sp_cut cut = tiles.cuts[last];
        if (cut.first_tile < 0 || tiles.cuts[last + 1].row <= cut.row) return;
        T sum{};
        for (int64_t first = cut.first_tile; first < last; first += together) {
            T partial{};
            SP_UNROLL
            for (int j = 0; j < together; ++j) {
                partial += first + j < last ? tails.of(batch, first + j)[column] : T{};
            }
            sum += partial;
        }
        static_cast<T *>(C.values)[position_in(C, batch, cut.row, column)] += alpha.fetch() * sum;
    }
};

// Calls multiply(tails), which launches the tiles, and then adds those. A tail has `width` sums.
template <class T, class Multiply>
rocsparse_status with_tails(sp_call *call, const sp_mm &product, const sp_tiles &tiles,
                            int64_t width, Multiply multiply)
{
    if (!tiles.may_split_rows) return multiply(Tails<T>{nullptr, tiles.count, width});
    const int64_t lines = product.C.batch_count * tiles.count;
    const Tails<T> tails{scratch_for<T>(call, lines * width), tiles.count, width};
    if (!tails.sums) return rocsparse_status_memory_error;
    TRY(multiply(tails));
    return for_each(call, lines * product.C.cols,
                    AddTails<T>{tiles, tails, product.C, product.alpha});
}

} // namespace sp
