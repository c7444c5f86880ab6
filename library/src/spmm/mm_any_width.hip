// CSR times a dense matrix whose rows are not whole, aligned cache lines: a few columns, an odd
// width, or either order. A block takes one tile and one panel, and puts the tile's entries in
// shared memory. Its teams then need no shuffles, so they can have any size, and the narrower the
// panel, the more teams there are. Sums meet in a fixed order.
#include "parallel/bisect.hpp"
#include "parallel/divisor.hpp"
#include "spmm/csr_operands.hpp"
#include "spmm/tails.hpp"
#include "spmm/tuning.hpp"

using namespace sp;

namespace {

namespace tuned = tuning::mm_any_width;

template <class Operands, bool CoversALine>
struct MultiplyTerms : Kernel<> {
    using T = typename Operands::Sum;
    using Sums = typename Operands::Sums;
    using Starts = RowStartsIn<int16_t *>;
    static constexpr int together = tuned::together<CoversALine>;
    static constexpr int row_weight = tuned::steps_per_row_end;
    static constexpr int resident_blocks = tuned::resident_blocks<CoversALine>;
    struct Shared {
        // The row starts follow the terms: the more of one, the fewer of the other.
        Terms<T, SP_TILE_CAPACITY + 2> terms;
        Sums heads[Block::size]; // of the row that began before the lane's run
        bool is_uneven, fits;
    };

    // A lane's place in its block. The lanes that are left over form a team that gets no work.
    struct Seat {
        int team, rank;
    };

    Tiles tiles;
    Operands operands;
    Tails<T> tails;
    int teams;
    bool lanes_go_down; // neighbouring lanes are in different teams, to suit a column-major B
    Divisor neighbours; // the teams if so, and else the lanes of one

    SP_DEVICE void operator()(Block block, Shared &shared)
    {
        // One panel is finished before the next, so that the caches hold more rows of it.
        const int64_t pass = block.index < tiles.count ? 0 : block.index / tiles.count;
        const int64_t index = block.index - pass * tiles.count;
        const Tile tile = tiles.from_plan(index);
        operands.take_pass(pass, tile.first_entry);
        Starts starts{static_cast<int16_t *>(shared.terms.room_from(tile.entries))};
        starts.load(block, tiles, tile, [&] { load_terms(block, tile, shared); });
        survey_rows(block, index, tile, starts, shared);
        const Seat seat = seat_of(block.rank);
        operands.take_columns(seat.rank, 0, tile.first_row);
        if (!shared.fits) return multiply_loosely(seat, index);
        if (shared.is_uneven) return multiply_runs(block, seat, index, tile, starts, shared);
        multiply_rows(seat, tile, starts, shared);
        if (seat.team == 0) leave_tail(index, {});
    }

    SP_DEVICE Seat seat_of(int lane) const
    {
        if (lane >= teams * operands.team_lanes) return {teams, 0};
        const int major = neighbours.divide(lane);
        const int minor = lane - major * static_cast<int>(neighbours.value);
        return lanes_go_down ? Seat{minor, major} : Seat{major, minor};
    }

    // Slots past the tile's end repeat its last, so that no branch parts the loads.
    SP_DEVICE void load_terms(Block block, const Tile &tile, Shared &shared) const
    {
        if (tile.entries == 0) return;
        constexpr int per_lane = SP_TILE_CAPACITY / Block::size;
        const auto slot = [&](int i) {
            return static_cast<uint32_t>(smaller(i * block.size + block.rank, tile.entries - 1));
        };
        typename Operands::Entry entries[per_lane];
        SP_UNROLL
        for (int i = 0; i < per_lane; ++i) {
            entries[i] = operands.entry(slot(i));
        }
        SP_UNROLL
        for (int i = 0; i < per_lane; ++i) {
            shared.terms.set(slot(i), operands.term_of(entries[i]));
        }
    }

    // Chooses how the tile is taken. Its terms and starts are on their way to shared memory.
    SP_DEVICE void survey_rows(Block block, int64_t index, const Tile &tile, const Starts &starts,
                               Shared &shared) const
    {
        if (block.rank == 0) {
            shared.fits = !tile.is_void;
            shared.is_uneven = tuning::mm_tiles::most_teams_per_row * tile.rows < teams;
        }
        block.sync();
        if (block.rank == block.size - 1 && !tiles.fits(index, tile, starts)) shared.fits = false;
        SP_NO_UNROLL
        for (int row = block.rank; row < tile.rows; row += block.size) {
            const int begin = starts.begin(row);
            const int end = starts.end(row);
            const bool is_long = (end - begin - tuned::short_row) * tile.rows >
                                 tile.entries * tuning::mm_tiles::long_row_in_half_rows / 2;
            const bool leaves_entries = row == tile.rows - 1 && end < tile.entries;
            if (is_long || leaves_entries) shared.is_uneven = true;
            if (end < begin) shared.fits = false;
        }
        block.sync();
    }

    SP_DEVICE void leave_tail(int64_t index, const Sums &sums) const
    {
        if (!tails.sums) return;
        T *tail = tails.of(operands.batch, index);
        SP_UNROLL
        for (int i = 0; i < Operands::size; ++i) {
            if (operands.has_column(i)) tail[operands.column + operands.offset_of(i)] = sums.of[i];
        }
    }

    // A team for each row, straight from A's arrays.
    SP_DEVICE void multiply_loosely(Seat seat, int64_t index) const
    {
        if (seat.team == teams) return;
        const LooseTile tile = tiles.loose(index);
        for (int64_t row = tile.begin.row + seat.team; row <= tile.end.row; row += teams) {
            const EntryRange range = tile.part_of(row);
            Sums sums = Sums::first(range.is_broken);
            SP_NO_UNROLL
            for (int64_t entry = range.begin; entry < range.end; ++entry) {
                const Term<T> term = operands.term_of(operands.entry(entry - tile.begin.entry));
                Operands::add_to(sums, term.value, operands.inputs(term.row));
            }
            if (row < tile.end.row) {
                operands.finish(row - tile.begin.row, sums);
            } else {
                leave_tail(index, sums);
            }
        }
    }

    // Neighbouring rows then run side by side, and find each other's rows of B in the cache.
    SP_DEVICE void multiply_rows(Seat seat, const Tile &tile, const Starts &starts,
                                 const Shared &shared) const
    {
        if (seat.team == teams) return;
        SP_NO_UNROLL
        for (int row = seat.team; row < tile.rows; row += teams) {
            const int end = starts.end(row);
            Sums sums{};
            SP_NO_UNROLL
            for (int slot = starts.begin(row); slot < end; slot += together) {
                operands.template add_terms<together>(shared.terms, slot, end - slot, sums);
            }
            operands.finish(row, sums);
        }
    }

    // Count one step for each entry, and a few for each row's end. The teams take equal runs of
    // steps, and a row is finished by the team in whose run it begins.
    SP_DEVICE void multiply_runs(Block block, Seat seat, int64_t index, const Tile &tile,
                                 const Starts &starts, Shared &shared) const
    {
        const Group<> group;
        // Odd, so that the teams in a long row read their terms from different banks.
        const int run = (tile.entries + row_weight * (tile.rows + 1) + teams - 1) / teams | 1;
        const int first_step = seat.team * run;
        int row = first_where(0, tile.rows, [&](int later) {
            return starts.end(later) + row_weight * (later + 1) > first_step;
        });
        bool is_head = starts.begin(row) + row_weight * row < first_step;
        int slot = larger(starts.begin(row), first_step - row_weight * row);
        int run_end = first_step + run - row_weight * row; // as a slot of this row
        int row_end = starts.end(row);
        Sums sums{};
        bool is_open = false; // the row goes on after the run
        // One loop for all rows, so that no team waits for the end of another's.
        for (bool is_busy = true; group.ballot(is_busy);) {
            begin_round();
            if (!is_busy) continue;
            const int count = smaller(row_end, run_end) - slot;
            operands.template add_terms<together>(shared.terms, slot, count, sums);
            slot += together;
            if (count > together) continue;
            is_open = !is_head && (run_end < row_end || row == tile.rows);
            if (is_head) {
                shared.heads[block.rank] = sums;
            } else if (!is_open) {
                operands.finish(row, sums);
            }
            run_end -= row_weight;
            is_busy = row < tile.rows && row_end < run_end;
            if (!is_busy) continue;
            slot = row_end;
            row_end = starts.end(++row);
            is_head = false;
            sums = {};
        }
        block.sync();
        if (!is_open) return;

        const int last_team = (row_end - 1 + row_weight * row) / run;
        const int to_next_team = lanes_go_down ? 1 : operands.team_lanes;
        for (int later = 1; later <= last_team - seat.team; ++later) {
            sums += shared.heads[block.rank + later * to_next_team];
        }
        if (row < tile.rows) {
            operands.finish(row, sums);
        } else {
            leave_tail(index, sums);
        }
    }
};

template <class Operands>
int team_lanes_for(int64_t cols)
{
    const int64_t lanes = sp_divide_up(cols, Operands::size);
    if (Operands::reads_packs && lanes % tuned::even_team == 0) return tuned::even_team;
    return equal_team(lanes, tuned::widest_team);
}

template <class Operands>
rocsparse_status multiply(sp_call *call, const sp_mm &product, const sp_tiles &tiles)
{
    using T = typename Operands::Sum;
    const int lanes = team_lanes_for<Operands>(product.C.cols);
    const int teams = Kernel<>::threads / lanes;
    const bool lanes_go_down = product.B.col_stride != 1;
    const Divisor neighbours = lanes_go_down ? teams : lanes;
    const Operands operands(product, lanes);
    const int64_t blocks = tiles.count * operands.passes();
    return with_tails<T>(call, product, tiles, product.C.cols, [&](Tails<T> tails) {
        const auto run = [&](auto covers_a_line) {
            using Work = MultiplyTerms<Operands, decltype(covers_a_line)::value>;
            return launch(call, blocks,
                          Work{{}, tiles, operands, tails, teams, lanes_go_down, neighbours});
        };
        return lanes >= team_size ? run(std::true_type{}) : run(std::false_type{});
    });
}

bool has_kernel(const sp_mm *product)
{
    return has_lanes && sp_is_unmixed_csr_mm(product) && sp_is_floating(product->B.type);
}

} // namespace

bool sp_mm_spares_copy_of_b(const sp_mm *product)
{
    const sp_strided &B = product->B;
    if constexpr (!has_lanes) { // which reads as far as C's packs go, at any address
        const size_t sum_size = sp_value_size(sp_sum_type(product->C.type));
        return sp_suits_cpu_mm(product) && B.col_stride == 1 &&
               B.cols * sum_size % SP_PACK_BYTES == 0;
    }
    if (!has_kernel(product) || sp_is_complex(B.type) || !has_near_rows(B)) return false;
    const int64_t uses = product->A.nnz / B.rows;
    if (B.col_stride == 1)
        return B.cols < tuned::least_packed_columns || uses < tuned::least_uses_of_packed_row;
    return B.cols <= tuned::most_unturned_columns && uses < tuned::most_uses_of_unturned_row;
}

bool sp_mm_spares_copy_of_c(const sp_mm *product)
{
    const sp_strided &C = product->C;
    return has_kernel(product) && (C.col_stride == 1 || C.cols <= tuned::most_scattered_columns);
}

bool sp_suits_any_width_mm(const sp_mm *product)
{
    const sp_strided &C = product->C;
    const bool has_whole_lines = C.cols * sp_value_size(C.type) % SP_GPU_LINE_BYTES == 0 &&
                                 sp_is_packed(&C) && sp_is_packed(&product->B);
    return has_kernel(product) && !has_whole_lines;
}

rocsparse_status sp_any_width_mm(sp_call *call, const sp_mm *product, const sp_plan *plan)
{
    sp_tiles tiles;
    TRY(sp_find_product_tiles(call, &product->A, plan, &tiles));
    return with_floating_type(product->B.type, [&](auto value) {
        using T = decltype(value);
        if constexpr (!has_lanes) {
            return rocsparse_status_internal_error;
        } else {
            if constexpr (!is_complex<T>) {
                if (!sp_is_packed(&product->B))
                    return multiply<CsrOperands<T, T, 1, pack_size<T>>>(call, *product, tiles);
            }
            return multiply<CsrOperands<T, T, pack_size<T>, 1>>(call, *product, tiles);
        }
    });
}
