// CSR times a vector or a matrix on a CPU: who takes which rows. Threads take runs of tiles. Only
// very long rows are split, and at the tiles' cuts, so no sum depends on the number of threads.
#pragma once

#include "core/scratch.h"
#include "parallel/parts.hpp"
#include "parallel/tiles.h"

namespace sp {

template <class T>
struct RowProducts {
    static constexpr int longest_whole_row = 8 * SP_TILE_CAPACITY;

    sp_tiles tiles;
    T *result;
    int64_t width, stride; // of its rows
    Scalar<T> beta;
    T *tails = nullptr;           // what each tile adds to the row that it leaves open
    int64_t *open_rows = nullptr; // or -1

    sp_cut cut(const Indices &offsets, int64_t tile) const
    {
        const sp_cut at = tiles.cuts[tile];
        const int64_t start = offsets[at.row];
        const bool splits = at.entry > start && offsets[at.row + 1] - start > longest_whole_row;
        return splits ? at : sp_cut{at.row, start};
    }

    // multiply(begin, end, beta, to) sets `to` to the product of those entries, plus *beta * to
    // unless beta is null.
    template <class Multiply>
    void take_tiles(int64_t first, int64_t last, Multiply multiply) const
    {
        const Indices offsets(tiles.offsets);
        const T scale = Scalar<T>(beta).fetch();
        const bool reads = scale != T(0);
        const int64_t step = stride;
        for (int64_t tile = first; tile < last; ++tile) {
            auto [row, entry] = cut(offsets, tile);
            const sp_cut end = cut(offsets, tile + 1);
            for (T *to = result + row * step; row < end.row; to += step) {
                const int64_t begin = entry;
                entry = offsets[++row];
                multiply(begin, entry, reads ? &scale : nullptr, to);
            }
            if (!tails) continue;
            open_rows[tile] = entry < end.entry ? row : -1;
            if (entry < end.entry) multiply(entry, end.entry, nullptr, tails + tile * width);
        }
    }

    // work(*this, first, last) must call take_tiles.
    template <class Work>
    rocsparse_status run(sp_call *call, Work work)
    {
        if (tiles.may_split_rows) {
            tails = static_cast<T *>(sp_scratch(call, tiles.count * width, sizeof(T)));
            open_rows = static_cast<int64_t *>(sp_scratch(call, tiles.count, sizeof(int64_t)));
            if (!tails || !open_rows) return rocsparse_status_memory_error;
        }
        const int64_t steps = (tiles.rows + tiles.nnz) * sp_divide_up(width, 16);
        const int workers = workers_for(steps);
        const int64_t parts = workers * smaller<int64_t>(steps / workers / 65536 + 1, 16);
        TRY(for_parts(call, workers, parts, tiles.count,
                      [=, *this](int, int64_t first, int64_t last) { work(*this, first, last); }));
        if (!tails) return rocsparse_status_success;
        return for_parts(call, 1, 1, tiles.count, [*this](int, int64_t first, int64_t last) {
            for (int64_t tile = first; tile < last; ++tile) {
                for (int64_t i = 0; open_rows[tile] >= 0 && i < width; ++i) {
                    result[open_rows[tile] * stride + i] += tails[tile * width + i];
                }
            }
        });
    }
};

} // namespace sp
