#include "parallel/sum_rows.hpp"
#include "spmv/mv_operands.hpp"
#include "spmv/symmetric.hpp"
#include "spmv/tuning.hpp"

using namespace sp;

namespace {

// y += alpha * A^T * x, with an atomic addition for each entry. A symmetric matrix adds A * x too.
//
// The entries are read side by side, but added row beside row: in a banded matrix neighbouring
// lanes then add to neighbouring elements, which the memory system does at once. Additions to one
// element queue up instead, so a column that is frequent in the tile is first summed in a bin.
template <class Operands>
struct ScatterTile : TileKernel {
    using T = typename Operands::Sum;
    using Index = decltype(std::declval<Operands>().column(0));
    static constexpr int bins = tuning::scatter::bins;
    static constexpr int resident_blocks = tuning::scatter::resident_blocks<sizeof(T)>;
    static constexpr int frequent = tuning::scatter::frequent;
    static constexpr int long_row = tuning::scatter::long_row;
    // Both would not fit in shared memory for the widest types.
    static constexpr bool stages_columns = sizeof(T) + sizeof(Index) <= 16;
    struct Shared {
        RowStarts starts;
        T values[SP_TILE_CAPACITY];
        Index columns[stages_columns ? SP_TILE_CAPACITY : 1];
        int32_t visits[bins];
        Index owners[bins];
        T sums[bins];
    };

    Tiles tiles;
    Operands operands;
    Mirroring mirroring;
    int64_t cols;

    // Runs of columns keep distinct bins, and strides of a power of two do not collide.
    static SP_DEVICE int bin_of(Index column)
    {
        const auto bits = static_cast<uint32_t>(column);
        return static_cast<int>((bits + (bits / bins * 0x9e3779b1U >> 24)) % bins);
    }

    SP_DEVICE void operator()(Block block, Shared &shared)
    {
        const Tile tile = tiles.from_plan(block.index);
        operands.prepare();
        mirroring.fetch();
        if (tile.is_void || !scatter(block, tile, shared)) scatter_loosely(block);
    }

    // Adds nothing, and returns false, if the tile no longer fits.
    SP_DEVICE bool scatter(Block block, const Tile &tile, Shared &shared) const
    {
        if (tile.entries == 0) return tiles.fits(block.index);
        for (int bin = block.rank; bin < bins; bin += block.size) {
            shared.visits[bin] = 0;
            shared.owners[bin] = -1;
            shared.sums[bin] = T{};
        }
        shared.starts.load(block, tiles, tile, [&] { stage(block, tile, shared); });
        block.sync();
        if (!tiles.fits(block.index, tile, shared.starts)) return false;
        SP_NO_UNROLL
        for (int row = block.rank; row < tile.rows; row += block.size) {
            if (shared.starts.end(row) < shared.starts.begin(row)) operands.spoil(0);
        }
        if (mirroring.applies()) {
            add_row_sums(block, tile, shared);
            add_terms(block, tile, shared, [&](int row, Index column) {
                return mirroring.takes_image(tile.first_row + row, column);
            });
        } else {
            add_terms(block, tile, shared, [](int /*row*/, Index /*column*/) { return true; });
        }
        block.sync();
        for (int bin = block.rank; bin < bins; bin += block.size) {
            if (shared.owners[bin] >= 0)
                atomic_add(&operands.y[shared.owners[bin]], shared.sums[bin]);
        }
        return true;
    }

    // Adds the terms of the entries for which takes(row, column) holds, to their bins or to y.
    template <class Takes>
    SP_DEVICE void add_terms(Block block, const Tile &tile, Shared &shared, Takes takes) const
    {
        const auto add = [&](int row, int slot) {
            const Index column = column_at(tile, shared, slot);
            if (!takes(row, column)) return Nothing{};
            const T term = shared.values[slot] * operands.x[tile.first_row + row];
            const int bin = bin_of(column);
            if (shared.owners[bin] == column) {
                shared_add(&shared.sums[bin], term);
            } else {
                atomic_add(&operands.y[column], term);
            }
            return Nothing{};
        };
        if (tile.entries >= long_row * (tile.rows + 1)) {
            // Few rows would leave most groups idle.
            int row = 0;
            for (int slot = block.rank; slot < tile.entries; slot += block.size) {
                while (shared.starts.end(row) <= slot) {
                    ++row;
                }
                add(row, slot);
            }
        } else {
            walk_rows<Nothing>(block, tile, shared.starts, add,
                               [](int /*row*/, Nothing /*sum*/) {});
        }
    }

    // One that is out of range counts as 0, and stage() leaves its entry no value.
    SP_DEVICE Index column_at(const Tile &tile, const Shared &shared, int slot) const
    {
        if (stages_columns) return shared.columns[slot];
        const Index column = operands.column(tile.first_entry + slot);
        return is_inside(column, cols) ? column : 0;
    }

    SP_DEVICE void add_row_sums(Block block, const Tile &tile, const Shared &shared) const
    {
        const auto term = [&](int row, int slot) {
            const Index column = column_at(tile, shared, slot);
            const T product = shared.values[slot] * operands.x[column];
            return mirroring.counts(tile.first_row + row, column) ? product : T{};
        };
        walk_rows<T>(block, tile, shared.starts, term, [&](int row, T sum) {
            if (shared.starts.end(row) > shared.starts.begin(row))
                atomic_add(&operands.y[tile.first_row + row], sum);
        });
    }

    // A group for each row.
    SP_DEVICE void scatter_loosely(Block block) const
    {
        const Group<> group;
        const LooseTile tile = tiles.loose(block.index);
        for (int64_t row = tile.begin.row + group.index; row <= tile.end.row; row += block.groups) {
            const EntryRange range = tile.part_of(row);
            if (range.is_broken && group.rank == 0) operands.spoil(smaller(row, cols - 1));
            SP_NO_UNROLL
            for (int64_t entry = range.begin + group.rank; entry < range.end; entry += group.size) {
                add_entry(row, operands.column(entry),
                          operands.alpha.value * operands.value(entry));
            }
        }
    }

    SP_DEVICE void add_entry(int64_t row, int64_t column, T value) const
    {
        if (!is_inside(column, cols)) return operands.spoil(0);
        if (mirroring.takes_image(row, column))
            atomic_add(&operands.y[column], value * operands.x[row]);
        if (mirroring.applies() && mirroring.counts(row, column))
            atomic_add(&operands.y[row], value * operands.x[column]);
    }

    // A bin goes to the column that makes its visits frequent.
    SP_DEVICE void stage(Block block, const Tile &tile, Shared &shared) const
    {
        T values[slots_per_lane];
        Index columns[slots_per_lane];
        for_own_slots(block, tile, [&](int i, int64_t entry) {
            values[i] = operands.value(entry);
            columns[i] = operands.column(entry);
        });
        block.sync(); // the bins are clear
        for_own_slots(block, tile, [&](int i, int64_t /*entry*/) {
            const int slot = i * block.size + block.rank;
            if (slot >= tile.entries) return;
            const bool is_in_range = is_inside(columns[i], cols);
            if (!is_in_range) columns[i] = 0;
            shared.values[slot] = is_in_range ? operands.alpha.value * values[i] : no_value<T>();
            if (stages_columns) shared.columns[slot] = columns[i];
            if (i % 2) return;
            const int bin = bin_of(columns[i]);
            if (shared_add(&shared.visits[bin], 1) == frequent) shared.owners[bin] = columns[i];
        });
    }
};

} // namespace

rocsparse_status sp_csr_mv(sp_call *call, const sp_mv *product, const sp_plan *plan)
{
    if constexpr (!has_lanes) return sp_csr_mv_on_cpu(call, product);
    sp_tiles tiles;
    TRY(sp_find_product_tiles(call, &product->A, plan, &tiles));
    tiles.row_stream = {static_cast<const char *>(product->extras.first),
                        static_cast<int>(sp_value_size(product->y_type))};
    return with_operands(*product, [&](auto operands) { return sum_rows(call, tiles, operands); });
}

rocsparse_status sp_scattering_csr_mv(sp_call *call, const sp_mv *product, const sp_plan *plan,
                                      sp_mirroring mirroring)
{
    if constexpr (!has_lanes) return sp_scattering_csr_mv_on_cpu(call, product, mirroring);
    sp_tiles tiles;
    TRY(sp_find_product_tiles(call, &product->A, plan, &tiles));
    TRY(sp_start_y(call, product));
    return with_operands(*product, [&](auto operands) {
        using Scatter = ScatterTile<decltype(operands)>;
        return launch(call, tiles.count, Scatter{{}, tiles, operands, mirroring, product->A.cols});
    });
}
