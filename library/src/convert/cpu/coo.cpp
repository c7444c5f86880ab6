// Between the offsets of rows and the row of each entry, on a CPU. Neither way has a branch for
// each row, since the lengths of short rows cannot be predicted.
#include "convert/coo.h"
#include "convert/row_starts.hpp"
#include "convert/tuning.hpp"
#include "parallel/cpu/whole_rows.hpp"
#include "parallel/dispatch.hpp"
#include "parallel/parts.hpp"
#include "parallel/tile.hpp"

#include <algorithm>

using namespace sp;

namespace {

// A row writes whole vectors, and the next rows overwrite what is too much.
template <class Index>
void write_rows(const Tiles tiles, const Tile tile, Index *row_indices, Index base)
{
    constexpr int width = 8;
    using Rows [[gnu::vector_size(width * sizeof(Index))]] = Index;
    const int64_t last_whole = tile.first_entry + tile.entries - width;
    for_lines(tiles, tile, [&](int64_t row, int64_t entry, int64_t end) {
        const auto stored = static_cast<Index>(row + base);
        if (__builtin_expect(end > last_whole, 0))
            return std::fill(row_indices + entry, row_indices + end, stored);
        const Rows rows = Rows{} + stored;
        do {
            std::memcpy(row_indices + entry, &rows, sizeof rows);
            asm("" : "+r"(entry)); // or gcc prepares for long rows
            entry += width;
        } while (entry < end);
    });
}

// Each row marks the entry at which it starts, where the empty rows before it are overwritten. An
// entry without a mark is in the row of the one before.
template <class Index>
void write_short_rows(const Tiles tiles, const Tile tile, Index *row_indices, Index base)
{
    uint16_t marks[SP_TILE_CAPACITY + 1];
    std::fill_n(marks, tile.entries, 0);
    with_stored(tiles.offsets, [&](const auto *offsets) {
        const uint64_t origin = tile.first_entry + tiles.offsets.base;
        for (int row = 1; row <= tile.rows; ++row) {
            const uint64_t slot = offsets[tile.first_row + row] - origin;
            marks[smaller<uint64_t>(slot, tile.entries)] = static_cast<uint16_t>(row);
        }
    });
    const auto first = static_cast<Index>(tile.first_row + base);
    uint16_t row = 0;
    for (int slot = 0; slot < tile.entries; ++slot) {
        row = larger(row, marks[slot]);
        row_indices[tile.first_entry + slot] = first + row;
    }
}

// Each stretch of entries writes the offsets of the rows after its predecessor's last.
template <class Index, class Offset>
struct MarkRowStarts {
    const Index *row_indices; // as stored
    Index base;
    RowStartsResult result;

    int64_t row_of(int64_t entry) const { return int64_t{row_indices[entry]} - base; }

    void fill(int64_t before, int64_t last, int64_t entry) const
    {
        auto *offsets = static_cast<Offset *>(result.offsets.data);
        if (before >= last) return;
        std::fill(offsets + before + 1, offsets + last + 1,
                  static_cast<Offset>(entry + result.offsets.base));
    }

    void take(int64_t begin, int64_t end, int64_t nnz) const
    {
        int descents = 0;
        for (int64_t entry = larger<int64_t>(begin, 1); entry < end; ++entry) {
            descents |= row_indices[entry] < row_indices[entry - 1] ? 1 : 0;
        }
        const int64_t before = begin > 0 ? row_of(begin - 1) : -1;
        const int64_t last = row_of(end - 1);
        if (descents || before < -1 || row_of(begin) < 0 || last >= result.rows)
            return result.report();
        // Disorder ends the work, since each stretch might then write much of the array.
        if (result.is_reported()) return;
        if (end == nnz) fill(last, result.marks_last ? result.rows - 1 : result.rows, nnz);
        const int64_t rows = last - before;
        if (rows > end - begin || rows < (end - begin) / tuning::cpu_coo::long_row) {
            for (int64_t entry = begin, done = before; done < last; ++entry) {
                if (row_of(entry) > done)
                    fill(std::exchange(done, row_of(entry)), row_of(entry), entry);
            }
            return;
        }
        // Going backwards, a row's first entry writes last. An empty row starts where the next
        // does.
        fill(before, last, end);
        auto *offsets = static_cast<Offset *>(result.offsets.data);
        const Index *first =
            std::upper_bound(row_indices + begin, row_indices + end, before + base);
        for (int64_t entry = end - 1; entry >= first - row_indices; --entry) {
            offsets[row_of(entry)] = static_cast<Offset>(entry + result.offsets.base);
        }
        Offset next = offsets[last];
        for (int64_t row = last; row > before; --row) {
            offsets[row] = next = smaller(offsets[row], next);
        }
    }
};

} // namespace

rocsparse_status sp_tiles_to_rows_on_cpu(sp_call *call, const sp_tiles *tiles,
                                         sp_indices row_indices)
{
    const int workers = workers_for(tiles->rows + tiles->nnz);
    return with_index_type(row_indices.type, [&](auto index) {
        using Index = decltype(index);
        auto *stored = static_cast<Index *>(row_indices.data);
        const auto write = [=, all = Tiles(*tiles),
                            base = Index(row_indices.base)](int64_t number) {
            const Tile tile = all[number];
            if (tile.entries < 2 * tile.rows) return write_short_rows(all, tile, stored, base);
            write_rows(all, tile, stored, base);
        };
        return for_parts(call, workers, workers, tiles->count, [=](int, int64_t tile, int64_t end) {
            with_vectors([&](auto /*widest*/) {
                for (; tile < end; ++tile) {
                    write(tile);
                }
            });
        });
    });
}

rocsparse_status sp::find_row_starts_on_cpu(sp_call *call, sp_indices row_indices,
                                            const sp_extent &extent, const RowStartsResult &result)
{
    const int workers = workers_for(extent.room);
    const Extent entries(extent);
    return with_index_type(row_indices.type, [&](auto index) {
        return with_index_type(result.offsets.type(), [&](auto offset) {
            using Mark = MarkRowStarts<decltype(index), decltype(offset)>;
            const Mark mark{static_cast<decltype(index) *>(row_indices.data), row_indices.base,
                            result};
            return for_parts(call, workers, workers, workers, [=](int, int64_t part, int64_t) {
                if (result.is_called_off()) return;
                const int64_t nnz = entries.count();
                if (nnz == 0 && part == 0)
                    mark.fill(-1, result.marks_last ? result.rows - 1 : result.rows, 0);
                const int64_t end = start_of_part(nnz, workers, part + 1);
                with_vectors([&](auto /*widest*/) {
                    const Mark own = mark; // which no store can change
                    constexpr int stretch = tuning::cpu_coo::stretch;
                    for (int64_t at = start_of_part(nnz, workers, part); at < end; at += stretch) {
                        own.take(at, smaller(at + stretch, end), nnz);
                    }
                });
            });
        });
    });
}
