// CSR times a dense matrix, balanced however uneven the rows. A block takes one tile and one panel,
// and its teams take equal runs of the tile's entries, or whole rows if those are short and even.
// Sums meet in a fixed order.
#include "parallel/tile.hpp"
#include "spmm/mm_operands.hpp"
#include "spmm/tails.hpp"
#include "spmm/tuning.hpp"

using namespace sp;

namespace {

template <class Operands>
struct MultiplyTile : Kernel<> {
    using Sums = typename Operands::Sums;
    using Entry = typename Operands::Entry;
    static constexpr int teams = Block::size / team_size;
    static constexpr int resident_blocks =
        tuning::mm_tiles::resident_blocks<sizeof(typename Operands::Sum)>;
    struct Shared {
        // A team's sums up to the first row that ends in its run, and after the last.
        Sums heads[Block::size], tails[Block::size];
        typename Operands::template Board<Block::size> board;
        int16_t row_ending_at[SP_TILE_CAPACITY]; // or -1
        RowStarts starts;
        bool ends_a_row[teams];
        bool has_empty_rows, is_uneven, fits;
        // One lane works these out. What they are made of then takes no registers, of which the
        // loops over the entries have none to spare.
        int64_t index;
        typename Operands::Origin origin;
    };

    Tiles tiles;
    Operands operands;
    Tails<typename Operands::Sum> tails;

    SP_DEVICE void operator()(Block block, Shared &shared)
    {
        const Team team;
        // One panel is finished before the next, so that the caches hold more rows of it.
        const int64_t pass = block.index < tiles.count ? 0 : block.index / tiles.count;
        const int64_t index = block.index - pass * tiles.count;
        const Tile tile = tiles.from_plan(index);
        operands.alpha.fetch();
        operands.beta.fetch();
        if (block.rank == 0) {
            const auto origin = operands.origin_of(pass, tile.first_row, tile.first_entry);
            if (tile.entries >= tuning::mm_tiles::least_fetched_entries)
                operands.prefetch(origin.entry, origin.entry + tile.entries);
            shared.index = index;
            shared.origin = origin;
        }
        mark_rows(block, tile, shared);
        operands.move_to(team, shared.origin);
        if (!shared.fits) return multiply_loosely(team, shared);
        if (shared.is_uneven) {
            multiply_runs(block, team, tile, shared);
        } else {
            multiply_rows(team, tile, shared);
        }
        if (tails.sums && team.index == teams - 1)
            leave_tail(team, shared, shared.is_uneven ? open_before(team, teams, shared) : Sums{});
    }

    SP_DEVICE void leave_tail(const Team &team, const Shared &shared, const Sums &sums) const
    {
        if (operands.is_idle) return;
        auto *panel = tails.of(shared.origin.batch, shared.index) + shared.origin.column;
        reinterpret_cast<Sums *>(panel)[team.rank] = sums;
    }

    // A team for each row.
    SP_DEVICE void multiply_loosely(const Team &team, const Shared &shared) const
    {
        const LooseTile tile = tiles.loose(shared.index);
        for (int64_t row = tile.begin.row + team.index; row <= tile.end.row; row += teams) {
            const EntryRange range = tile.part_of(row);
            Sums sums = Sums::first(range.is_broken);
            SP_NO_UNROLL
            for (int64_t entry = range.begin; entry < range.end; ++entry) {
                operands.add_term(operands.entry(entry - tile.begin.entry), sums);
            }
            if (row < tile.end.row) {
                operands.finish(row - tile.begin.row, sums);
            } else if (tails.sums) {
                leave_tail(team, shared, sums);
            }
        }
    }

    SP_DEVICE Entry entry_at(const Tile &tile, int slot) const
    {
        return operands.entry(smaller(slot, tile.entries - 1));
    }

    // Neighbouring rows then run side by side, and find each other's rows of B in the cache.
    SP_DEVICE void multiply_rows(const Team &team, const Tile &tile, Shared &shared) const
    {
        const auto start_of = [&](int row) { return shared.starts.slots[smaller(row, tile.rows)]; };
        for (int row = team.index; team.group.ballot(row < tile.rows); row += teams) {
            int slot = start_of(row) + team.rank;
            const int end = start_of(row + 1);
            Sums sums{};
            for (Entry next = entry_at(tile, slot); team.group.ballot(slot < end);
                 slot += team_size) {
                const Entry entry = next;
                next = entry_at(tile, slot + team_size);
                operands.add_terms(team, shared.board, entry, slot < end, sums, [](int /*i*/) {});
            }
            if (row < tile.rows) operands.finish(row, sums);
        }
    }

    SP_DEVICE void multiply_runs(Block block, const Team &team, const Tile &tile,
                                 Shared &shared) const
    {
        const int run = (tile.entries + block.size - 1) / block.size * team_size;
        const int begin = team.index * run;
        Entry next = run > 0 ? entry_at(tile, begin + team.rank) : Entry{};
        Sums sums{};
        int first_row = -1;
        for (int slot = begin; slot < begin + run; slot += team_size) {
            const Entry entry = next;
            next = entry_at(tile, slot + team_size + team.rank);
            const uint32_t ends = team.ballot(shared.row_ending_at[slot + team.rank] >= 0);
            operands.add_terms(team, shared.board, entry, slot + team.rank < tile.entries, sums,
                               [&](int i) {
                                   if (!(ends >> i & 1)) return;
                                   const int row = shared.row_ending_at[slot + i];
                                   if (first_row < 0) {
                                       first_row = row;
                                       shared.heads[block.rank] = sums;
                                   } else {
                                       operands.finish(row, sums);
                                   }
                                   sums = {};
                               });
        }
        shared.tails[block.rank] = sums;
        if (team.rank == 0) shared.ends_a_row[team.index] = first_row >= 0;
        for (int row = team.index; shared.has_empty_rows && row < tile.rows; row += teams) {
            if (shared.starts.end(row) == shared.starts.begin(row)) operands.finish(row, {});
        }
        block.sync();

        if (first_row >= 0) {
            sums = open_before(team, team.index, shared);
            operands.finish(first_row, sums += shared.heads[block.rank]);
        }
    }

    SP_DEVICE void mark_rows(Block block, const Tile &tile, Shared &shared) const
    {
        const RowStarts &starts = shared.starts;
        shared.starts.load(block, tiles, tile, [&] {
            SP_NO_UNROLL
            for (int slot = block.rank; slot - block.rank < tile.entries; slot += block.size) {
                shared.row_ending_at[slot] = -1;
            }
            if (block.rank > 0) return;
            shared.fits = !tile.is_void;
            shared.has_empty_rows = false;
            shared.is_uneven =
                tuning::mm_tiles::most_teams_per_row * tile.rows < teams || tile.entries == 0;
        });
        block.sync();
        if (block.rank == block.size - 1 && !tiles.fits(shared.index, tile, starts))
            shared.fits = false;
        SP_NO_UNROLL
        for (int row = block.rank; row < tile.rows; row += block.size) {
            const int begin = starts.begin(row);
            const int end = starts.end(row);
            const bool is_long = (end - begin - team_size) * tile.rows >
                                 tile.entries * tuning::mm_tiles::long_row_in_half_rows / 2;
            const bool leaves_entries = row == tile.rows - 1 && end < tile.entries;
            if (is_long || starts.is_continued(row) || leaves_entries) shared.is_uneven = true;
            if (end > begin) {
                shared.row_ending_at[end - 1] = static_cast<int16_t>(row);
            } else if (end == begin) {
                shared.has_empty_rows = true;
            } else {
                shared.fits = false;
            }
        }
        block.sync();
    }

    // What the teams before `later` have of the row that they leave open.
    static SP_DEVICE Sums open_before(const Team &team, int later, const Shared &shared)
    {
        Sums sums{};
        for (int earlier = later - 1; earlier >= 0; --earlier) {
            sums += shared.tails[earlier * team_size + team.rank];
            if (shared.ends_a_row[earlier]) break;
        }
        return sums;
    }
};

} // namespace

rocsparse_status sp_mm_by_tiles(sp_call *call, const sp_mm *product, const sp_plan *plan)
{
    const sp_matrix &A = product->A;
    const sp_strided &C = product->C;
    if constexpr (!has_lanes) {
        if (sp_suits_cpu_mm(product)) return sp_mm_on_cpu(call, product);
    }
    if (A.format != rocsparse_format_csr) return sp_mm_by_rows(call, product);
    const bool shares_offsets = A.batch_count == 1 || A.offsets_stride == 0;
    if (!shares_offsets || sp_has_many_full_rows(&A)) return sp_mm_by_rows(call, product);
    sp_tiles tiles;
    TRY(sp_find_product_tiles(call, &A, plan, &tiles));
    return with_operands(*product, [&](auto operands) {
        using Operands = decltype(operands);
        using T = typename Operands::Sum;
        const int64_t width = sp_divide_up(C.cols, Operands::size) * Operands::size;
        return with_tails<T>(call, *product, tiles, width, [&](Tails<T> tails) {
            return launch(call, tiles.count * operands.passes(),
                          MultiplyTile<Operands>{{}, tiles, operands, tails});
        });
    });
}
