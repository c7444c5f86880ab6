#include "assembly/assembly.h"
#include "parallel/dispatch.hpp"
#include "parallel/sum_rows.hpp"

using namespace sp;

namespace {

template <class T, class Index>
struct TripletTerms {
    using Value = T;
    static constexpr int resident_blocks = TileKernel::resident_blocks;
    struct Shared {
        T terms[SP_TILE_CAPACITY];
    };

    const Index *positions;
    const T *values;

    SP_DEVICE T sum(int64_t /*run*/, int64_t begin, int64_t end) const
    {
        T total{};
        for (int64_t i = begin; i < end; ++i) {
            total += values[positions[i]];
        }
        return total;
    }

    SP_DEVICE void stage(TileBlock block, const Tiles &tiles, const Tile &tile, RowStarts &starts,
                         Shared &shared) const
    {
        starts.load(block, tiles, tile, [&] {
            T own[slots_per_lane];
            for_own_slots(block, tile, [&](int i, int64_t entry) {
                own[i] = values[load_once(positions + entry)];
            });
            for_own_slots(block, tile, [&](int i, int64_t /*entry*/) {
                shared.terms[i * block.size + block.rank] = own[i];
            });
        });
    }

    SP_DEVICE T sum_staged(const Tile & /*tile*/, const Shared &shared, int /*row*/, int begin,
                           int end) const
    {
        T total{};
        for (int slot = begin; slot < end; ++slot) {
            total += shared.terms[slot];
        }
        return total;
    }
};

} // namespace

rocsparse_status sp_assemble_values(sp_call *call, const sp_assembly *assembly,
                                    rocsparse_datatype type, const void *of_triplets,
                                    void *of_entries)
{
    const sp_matrix *runs = &assembly->runs;
    if (runs->rows == 0) return rocsparse_status_success;
    sp_tiles tiles;
    TRY(sp_find_product_tiles(call, runs, &assembly->tiles, &tiles));
    return with_floating_and_index_type(type, runs->index_type, [&](auto value, auto index) {
        using T = decltype(value);
        using Index = decltype(index);
        const TripletTerms<T, Index> terms{static_cast<const Index *>(runs->col_indices),
                                           static_cast<const T *>(of_triplets)};
        return sum_rows(call, tiles, terms, static_cast<T *>(of_entries));
    });
}
