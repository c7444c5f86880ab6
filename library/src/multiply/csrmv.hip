#include "multiply/mv_operands.hpp"
#include "parallel/sum_rows.hpp"
#include "parallel/visit_entries.hpp"

using namespace sp;

#ifndef XV
#define XV 0
#endif
namespace {

template <class Operands>
struct ScatterEntry : Operands {
    using T = typename Operands::Sum;
    using Index = decltype(std::declval<Operands>().column(0));
    struct Item {
        T value;
        Index column;
    };

    bool skips_diagonal;

    SP_DEVICE Item load(int64_t entry) const { return {this->value(entry), this->column(entry)}; }
    SP_DEVICE void visit(int64_t row, int64_t /*entry*/, Item item) const
    {
        if (skips_diagonal && item.column == row) return;
        atomic_add(&this->y[item.column], item.value * (this->alpha.value * this->x[row]));
    }
};

#ifndef XH
#define XH 1024
#endif
template <class Operands>
struct ScatterMerged : TileKernel {
    using T = typename Operands::Sum;
    using Index = decltype(std::declval<Operands>().column(0));
    static constexpr int bins = sizeof(T) > 8 ? 512 : XH;
    struct Shared {
        SlotRows slots;
        T sums[bins];
        Index owners[bins];
        bool is_shared[bins];
    };
    Tiles tiles;
    Operands operands;
    bool skips_diagonal;

    static SP_DEVICE int bin_of(Index column)
    {
        const auto c = static_cast<uint32_t>(column);
        return static_cast<int>((c + (c / bins * 0x9e3779b1U >> 20 & ~15U)) % bins);
    }

    SP_DEVICE void operator()(Block block, Shared &shared)
    {
        const Tile tile = tiles[block.index];
        if (tile.entries == 0) return;
        operands.prepare();
        T values[slots_per_lane];
        Index columns[slots_per_lane];
        for (int bin = block.rank; bin < bins; bin += block.size)
            shared.sums[bin] = 0;
        shared.slots.find(block, tiles, tile, [&] {
            for_own_slots(block, tile, [&](int i, int64_t entry) {
                values[i] = operands.value(entry);
                columns[i] = operands.column(entry);
            });
            for_own_slots(block, tile,
                          [&](int i, int64_t) { shared.owners[bin_of(columns[i])] = columns[i]; });
        });
        for_own_slots(block, tile, [&](int i, int64_t entry) {
            values[i] *= operands.alpha.value *
                         operands.x[tile.first_row + shared.slots.rows[entry - tile.first_entry]];
        });
        for_own_slots(block, tile, [&](int i, int64_t) {
            const int slot = i * block.size + block.rank;
            if (slot >= tile.entries) return;
            if (skips_diagonal && columns[i] == tile.first_row + shared.slots.rows[slot]) return;
            const int bin = bin_of(columns[i]);
            if (shared.owners[bin] == columns[i])
                shared_add(&shared.sums[bin], values[i]);
            else
                atomic_add(&operands.y[columns[i]], values[i]);
        });
        block.sync();
        for (int bin = block.rank; bin < bins; bin += block.size) {
            if (shared.sums[bin] != T(0))
                atomic_add(&operands.y[shared.owners[bin]], shared.sums[bin]);
        }
    }
};

template <class Operands>
struct ScatterByRows : TileKernel {
    using T = typename Operands::Sum;
    using Index = decltype(std::declval<Operands>().column(0));
    struct Shared {
        RowStarts starts;
        T values[SP_TILE_CAPACITY];
        int32_t columns[SP_TILE_CAPACITY];
    };
    Tiles tiles;
    Operands operands;
    bool skips_diagonal;

    SP_DEVICE void operator()(Block block, Shared &shared)
    {
        const Tile tile = tiles[block.index];
        if (tile.entries == 0) return;
        operands.prepare();
        shared.starts.load(block, tiles, tile, [&] {
            T values[slots_per_lane];
            Index columns[slots_per_lane];
            for_own_slots(block, tile, [&](int i, int64_t entry) {
                values[i] = operands.value(entry);
                columns[i] = operands.column(entry);
            });
            for_own_slots(block, tile, [&](int i, int64_t) {
                shared.values[i * block.size + block.rank] = values[i];
                shared.columns[i * block.size + block.rank] = (int32_t)columns[i];
            });
        });
        block.sync();
        walk_rows<Nothing>(
            block, tile, shared.starts,
            [&](int row, int slot) {
                atomic_add(&operands.y[shared.columns[slot]],
                           shared.values[slot] *
                               (operands.alpha.value * operands.x[tile.first_row + row]));
                return Nothing{};
            },
            [](int, Nothing) {});
    }
};

} // namespace

rocsparse_status sp_csr_mv(sp_call *call, const sp_mv *product, const sp_tiles *tiles)
{
    return with_operands(*product, [&](auto operands) { return sum_rows(call, *tiles, operands); });
}

rocsparse_status sp_add_transposed_csr_mv(sp_call *call, const sp_mv *product,
                                          const sp_tiles *tiles, bool skips_diagonal)
{
    return with_operands(*product, [&](auto operands) {
#if XV == 0
        return visit_entries(call, *tiles,
                             ScatterEntry<decltype(operands)>{operands, skips_diagonal});
#elif XV == 1
        return launch(call, tiles->count, ScatterMerged<decltype(operands)>{{}, *tiles, operands, skips_diagonal});
#else
        return launch(call, tiles->count, ScatterByRows<decltype(operands)>{{}, *tiles, operands, skips_diagonal});
#endif
    });
}
