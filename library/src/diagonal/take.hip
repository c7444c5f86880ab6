// Rows may be unsorted and may repeat their diagonal, so every column is read. Few values are.
#include "diagonal/diagonal.h"
#include "diagonal/tuning.hpp"
#include "parallel/dispatch.hpp"
#include "parallel/sum_rows.hpp"

using namespace sp;

namespace {

template <class T, class Index>
struct DiagonalTerms {
    using Value = T;
    using Unsigned = std::make_unsigned_t<Index>;
    static constexpr int resident_blocks = tuning::take::resident_blocks<sizeof(T) + sizeof(Index)>;
    struct Shared {
        // For each row, a sum over its slots on the diagonal: of the slot plus a tile's capacity.
        // That tells none from one and one from several.
        int32_t found[SP_TILE_CAPACITY + 1];
    };

    const Index *columns;
    const T *values;
    int base;

    // A slot needs no search for its row: it is on the diagonal if the row of its column holds it.
    SP_DEVICE void stage(TileBlock block, const Tiles &tiles, const Tile &tile, RowStarts &starts,
                         Shared &shared) const
    {
        Index own[slots_per_lane] = {};
        starts.load(block, tiles, tile, [&] {
            for_own_slots(block, tile,
                          [&](int i, int64_t entry) { own[i] = load_once(columns + entry); });
            SP_NO_UNROLL
            for (int row = block.rank; row <= tile.rows; row += block.size) {
                shared.found[row] = 0;
            }
        });
        block.sync();
        const auto first_diagonal = static_cast<Unsigned>(tile.first_row + base);
        SP_UNROLL
        for (int i = 0; i < slots_per_lane; ++i) {
            const int slot = i * block.size + block.rank;
            const Unsigned distance = own[i] - first_diagonal;
            if (distance > static_cast<Unsigned>(tile.rows)) continue;
            const auto row = static_cast<int>(distance);
            const int begin = starts.begin(row);
            const int end = starts.end(row);
            if (begin <= slot && slot < end)
                shared_add(&shared.found[row], SP_TILE_CAPACITY + slot);
        }
    }

    SP_DEVICE T sum_staged(const Tile &tile, const Shared &shared, int row, int begin,
                           int end) const
    {
        const int only_slot = shared.found[row] - SP_TILE_CAPACITY;
        if (only_slot < 0) return T{};
        if (only_slot < SP_TILE_CAPACITY) return T{} + values[tile.first_entry + only_slot];
        T total{};
        SP_NO_UNROLL
        for (int64_t entry = tile.first_entry + begin; entry < tile.first_entry + end; ++entry) {
            if (columns[entry] == tile.first_row + row + base) total += values[entry];
        }
        return total;
    }
};

} // namespace

rocsparse_status sp_take_diagonal(sp_call *call, const sp_matrix *A, void *d)
{
    sp_matrix top = *A;
    top.rows = smaller(A->rows, A->cols);
    if (top.rows == 0) return rocsparse_status_success;
    if (A->nnz == 0) {
        const size_t bytes = top.rows * sp_value_size(A->value_type);
        return sp_hip(call, hipMemsetAsync(d, 0, bytes, call->stream));
    }
    if constexpr (has_lanes) {
        sp_tiles tiles;
        TRY(sp_find_product_tiles(call, &top, nullptr, &tiles));
        return with_floating_and_index_type(
            A->value_type, A->index_type, [&](auto value, auto index) {
                using T = decltype(value);
                using Index = decltype(index);
                const DiagonalTerms<T, Index> terms{static_cast<const Index *>(A->col_indices),
                                                    static_cast<const T *>(A->values),
                                                    static_cast<int>(A->properties.base)};
                return sum_rows(call, tiles, terms, static_cast<T *>(d));
            });
    } else {
        const double share = static_cast<double>(top.rows) / static_cast<double>(A->rows);
        return sp_take_diagonal_on_cpu(call, &top, share * static_cast<double>(A->nnz + A->rows),
                                       d);
    }
}
