// Rows may be unsorted and may repeat their diagonal, so every column is read. Few values are.
#include "diagonal/diagonal.h"
#include "parallel/dispatch.hpp"
#include "parallel/sum_rows.hpp"

using namespace sp;

namespace {

template <class T, class Index>
struct DiagonalTerms {
    using Value = T;
    static constexpr int word_bits = SP_GROUP_LANES;
    struct Shared {
        uint32_t marks[SP_TILE_CAPACITY / word_bits]; // a bit for each slot on the diagonal
    };

    const Index *columns;
    const T *values;
    int base;

    // A slot needs no search for its row: it is on the diagonal if the row of its column holds it.
    SP_DEVICE void stage(TileBlock block, const Tiles &tiles, const Tile &tile, RowStarts &starts,
                         Shared &shared) const
    {
        const Group<> group;
        Index own[slots_per_lane] = {};
        starts.load(block, tiles, tile, [&] {
            for_own_slots(block, tile,
                          [&](int i, int64_t entry) { own[i] = load_once(columns + entry); });
        });
        block.sync();
        SP_UNROLL
        for (int i = 0; i < slots_per_lane; ++i) {
            const int slot = i * block.size + block.rank;
            const uint64_t distance = static_cast<uint64_t>(own[i]) - base - tile.first_row;
            const bool is_near = distance <= static_cast<uint64_t>(tile.rows);
            const int row = is_near ? static_cast<int>(distance) : 0;
            const int begin = starts.begin(row);
            const int end = starts.end(row);
            const uint32_t marks = group.ballot(is_near && begin <= slot && slot < end);
            if (group.rank == 0) shared.marks[slot / word_bits] = marks;
        }
    }

    SP_DEVICE T sum_staged(const Tile &tile, const Shared &shared, int begin, int end) const
    {
        T total{};
        for (int slot = begin; slot < end; slot += word_bits - slot % word_bits) {
            uint32_t marks = shared.marks[slot / word_bits] >> slot % word_bits;
            if (end - slot < word_bits) marks &= (1U << (end - slot)) - 1;
            for (; marks; marks &= marks - 1) {
                total += values[tile.first_entry + slot + lowest_bit(marks)];
            }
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
