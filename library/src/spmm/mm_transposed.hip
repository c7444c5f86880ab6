// C += alpha * A^T * B for CSR. Each entry adds to the row of C that its column names, and atomics
// are dear. But the rows of a tile mostly have columns in common. So a block first sorts its
// entries by column, and then adds each column's sum to C once.
#include "packed_add.hpp"
#include "parallel/bisect.hpp"
#include "parallel/tile.hpp"
#include "spmm/csr_operands.hpp"
#include "spmm/tuning.hpp"

using namespace sp;

namespace {

namespace tuned = tuning::mm_transposed;

template <class Operands>
struct ScatterTile : Kernel<> {
    using T = typename Operands::Sum;
    using Sums = typename Operands::Sums;
    static constexpr int together = tuned::values_together / Operands::size;
    static constexpr int resident_blocks = tuned::resident_blocks<sizeof(T)>;
    static constexpr int per_lane = SP_TILE_CAPACITY / Block::size;

    // The sort goes by a column's last bits. Columns that share those may end up mixed, which only
    // takes more atomics.
    static constexpr int buckets = tuned::buckets;
    static constexpr int buckets_per_lane = buckets / Block::size;

    // A bit of a term's row, once they are sorted.
    static constexpr uint32_t last_of_column = 1U << 31;

    struct Sorting {
        int32_t counts[buckets + Block::size]; // with a gap after each lane's, for the banks
        RowStarts starts;
    };
    struct Sorted {
        Terms<T, SP_TILE_CAPACITY> terms;
        uint32_t columns[SP_TILE_CAPACITY];
    };
    struct Shared {
        union {
            Sorting sorting;
            Sorted sorted;
        };
    };

    Tiles tiles;
    Operands operands;
    int teams;

    SP_DEVICE void operator()(Block block, Shared &shared)
    {
        const int64_t pass = block.index < tiles.count ? 0 : block.index / tiles.count;
        const int64_t index = block.index - pass * tiles.count;
        const Tile tile = tiles.from_plan(index);
        operands.take_pass(pass, tile.first_entry);
        const bool fits = sort_by_column(block, index, tile, shared);
        const int team = block.rank / operands.team_lanes;
        if (team >= teams) return;
        operands.take_columns(block.rank % operands.team_lanes, tile.first_row, 0);
        if (!fits) return scatter_loosely(team, index);

        const Sorted &sorted = shared.sorted;
        // Odd, so that the teams read their terms from different banks.
        const int run = (tile.entries + teams - 1) / teams | 1;
        const int end = smaller((team + 1) * run, tile.entries);
        Sums sums{};
        SP_NO_UNROLL
        for (int slot = team * run; slot < end; slot += together) {
            bool is_last[together] = {};
            const auto term = [&](int i) {
                const Term<T> marked = sorted.terms[slot + i];
                is_last[i] = marked.row & last_of_column || slot + i == end - 1;
                return Term<T>{marked.row & ~last_of_column, marked.value};
            };
            operands.template add_terms<together>(end - slot, term, sums, [&](int i) {
                if (!is_last[i]) return;
                add_to_c(sorted.columns[slot + i], sums);
                sums = {};
            });
        }
    }

    static SP_DEVICE int bucket_of(uint32_t column)
    {
        const int bucket = static_cast<int>(column % buckets);
        return bucket + bucket / buckets_per_lane;
    }

    // Returns false if the tile no longer fits. The terms name rows of B from the tile's first on.
    SP_DEVICE bool sort_by_column(Block block, int64_t index, const Tile &tile,
                                  Shared &shared) const
    {
        int32_t *counts = shared.sorting.counts;
        RowStarts &starts = shared.sorting.starts;
        const auto for_slots = [&](auto visit) {
            SP_UNROLL
            for (int i = 0; i < per_lane; ++i) {
                const int slot = i * block.size + block.rank;
                if (slot < tile.entries) visit(i, slot);
            }
        };
        typename Operands::Entry entries[per_lane] = {};
        starts.load(block, tiles, tile, [&] {
            for_slots(
                [&](int i, int slot) { entries[i] = operands.entry(static_cast<uint32_t>(slot)); });
            for (int bucket = block.rank; bucket < buckets + block.size; bucket += block.size) {
                counts[bucket] = 0;
            }
        });
        block.sync();

        int32_t faults = tile.is_void || !tiles.fits(index, tile, starts) ? 1 : 0;
        for (int row = block.rank; row < tile.rows; row += block.size) {
            if (starts.end(row) < starts.begin(row)) faults = 1;
        }
        Term<T> terms[per_lane] = {};
        int places[per_lane] = {};
        for_slots([&](int i, int /*slot*/) {
            terms[i] = operands.term_of(entries[i]);
            places[i] = shared_add(&counts[bucket_of(terms[i].row)], 1);
        });
        if (block.sum(faults) > 0) return false;

        int32_t *own = counts + block.rank * (buckets_per_lane + 1);
        int32_t total = 0;
        SP_UNROLL
        for (int i = 0; i < buckets_per_lane; ++i) {
            total += own[i];
        }
        total = block.exclusive_sum(total);
        SP_UNROLL
        for (int i = 0; i < buckets_per_lane; ++i) {
            const int32_t count = own[i];
            own[i] = total;
            total += count;
        }
        block.sync();

        uint32_t rows[per_lane] = {};
        for_slots([&](int i, int slot) {
            places[i] += counts[bucket_of(terms[i].row)];
            rows[i] = first_where(0, tile.rows, [&](int row) { return starts.end(row) > slot; });
        });
        block.sync();
        Sorted &sorted = shared.sorted;
        for_slots([&](int i, int /*slot*/) {
            sorted.terms.set(places[i], {rows[i], terms[i].value});
            sorted.columns[places[i]] = terms[i].row;
        });
        block.sync();
        for_slots([&](int /*i*/, int slot) {
            if (slot + 1 < tile.entries && sorted.columns[slot + 1] != sorted.columns[slot])
                sorted.terms.row(slot) |= last_of_column;
        });
        block.sync();
        return true;
    }

    SP_DEVICE void add_to_c(uint32_t row, Sums sums) const
    {
        T *to = operands.c_start + row * operands.C.row_stride;
        SP_UNROLL
        for (T &sum : sums.of) {
            // Never -0, so that an exact result does not depend on how its terms were grouped.
            sum = operands.alpha.value * sum + T{};
        }
        if constexpr (Operands::reads_packs) {
            if (operands.has_column(0)) platform::add_pack(to, sums.of);
        } else {
            SP_UNROLL
            for (int i = 0; i < Operands::size; ++i) {
                if (operands.has_column(i)) atomic_add(to + operands.offset_of(i), sums.of[i]);
            }
        }
    }

    // A team for each row, straight from A's arrays.
    SP_DEVICE void scatter_loosely(int team, int64_t index) const
    {
        const LooseTile tile = tiles.loose(index);
        for (int64_t row = tile.begin.row + team; row <= tile.end.row; row += teams) {
            const EntryRange range = tile.part_of(row);
            if (range.is_broken) add_to_c(0, Sums::first(true));
            SP_NO_UNROLL
            for (int64_t entry = range.begin; entry < range.end; ++entry) {
                const Term<T> term = operands.term_of(operands.entry(entry - tile.begin.entry));
                Sums sums{};
                Operands::add_to(sums, term.value,
                                 operands.inputs(static_cast<uint32_t>(row - tile.begin.row)));
                add_to_c(term.row, sums);
            }
        }
    }
};

template <class Operands>
rocsparse_status scatter(sp_call *call, const sp_mm &product, const sp_tiles &tiles)
{
    using Work = ScatterTile<Operands>;
    const bool has_few_uses = product.A.nnz / product.C.rows < tuned::least_uses_for_wide_panel;
    const int widest = Operands::reads_packs && has_few_uses ? team_size : SP_GROUP_LANES;
    const int lanes = equal_team(sp_divide_up(product.C.cols, Operands::size), widest);
    const Operands operands(product, lanes);
    return launch(call, tiles.count * operands.passes(),
                  Work{{}, tiles, operands, Work::Block::size / lanes});
}

} // namespace

// A sorted tile of double complex values would not fit in shared memory.
bool sp_suits_transposed_mm(const sp_mm *product)
{
    return has_lanes && product->transposed && sp_is_unmixed_csr_mm(product) &&
           sp_value_size(product->C.type) <= sizeof(double) && product->A.cols <= INT32_MAX &&
           has_near_rows(product->B);
}

rocsparse_status sp_add_transposed_mm(sp_call *call, const sp_mm *product, const sp_plan *plan)
{
    sp_tiles tiles;
    TRY(sp_find_product_tiles(call, &product->A, plan, &tiles));
    return with_input_and_sum_type(product->B.type, product->C.type, [&](auto input, auto sum) {
        using X = decltype(input);
        using T = decltype(sum);
        if constexpr (!has_lanes || sizeof(T) > sizeof(double)) {
            return rocsparse_status_internal_error;
        } else {
            if constexpr (platform::adds_packs && std::is_same_v<X, float>) {
                if (sp_is_packed(&product->B) && sp_is_packed(&product->C))
                    return scatter<CsrOperands<X, T, pack_size<X>, 1>>(call, *product, tiles);
            }
            return scatter<CsrOperands<X, T, 1, 2>>(call, *product, tiles);
        }
    });
}
