// CSR whose rows have many columns in common, as in a pruned layer, times a dense matrix. The limit
// is how fast the nearest cache delivers B, so a block sees to it that B is there. It takes as many
// rows as it can and walks along them side by side, or, if its whole panel stays in that cache,
// many more in turn.
#include "spmm/csr_operands.hpp"
#include "spmm/tuning.hpp"

using namespace sp;

namespace {

namespace tuned = tuning::mm_full_rows;

template <class Operands>
struct MultiplyFullRows : Kernel<tuned::threads> {
    using T = typename Operands::Sum;
    using Sums = typename Operands::Sums;
    using Entry = typename Operands::Entry;
    static constexpr int together = tuned::loads_together / Operands::loads;
    // A term for each lane of a team, and a gap that puts the next team's in other banks.
    static constexpr int team_slots = team_size + 2;
    struct Shared {
        Terms<T, Block::size / team_size * team_slots> terms;
        int32_t next_ticket;
    };

    // Where a lane stands in its row.
    struct Walk {
        uint32_t position; // of its next entry
        int left;          // entries, for all the row's lanes
        Entry next;
        Sums sums;
    };

    Operands operands;
    CheckedOffsets offsets;
    int blocks_per_pass;
    int row_lanes; // one team, or several of a group, which take turns along the row

    SP_DEVICE void operator()(Block block, Shared &shared)
    {
        const Team team;
        const Group<> group = team.group;
        const int64_t pass = block.index / blocks_per_pass;
        operands.take_pass(pass, 0);
        operands.take_columns(team.rank, 0, 0);
        // Neighbouring rows go to different blocks, which evens out their work. Within a block,
        // whoever is free draws the next.
        const auto first_row = static_cast<uint32_t>(block.index - pass * blocks_per_pass);
        const auto row_for = [&](uint32_t ticket) { return ticket * blocks_per_pass + first_row; };
        if (block.rank == 0) shared.next_ticket = block.size / row_lanes;
        block.sync();
        const auto rows = static_cast<uint32_t>(offsets.rows);
        const int rank = group.rank & (row_lanes - 1);
        uint32_t row = row_for(block.rank / row_lanes);
        Walk walk = start(smaller(row, rows), rank);
        // One loop for all rows, so that no team waits for the end of another's.
        while (group.ballot(row < rows)) {
            begin_round();
            add_round(team, rank, walk, shared);
            const bool is_done = walk.left == 0 && row < rows;
            if (!group.ballot(is_done)) continue;
            const int32_t drawn = is_done && rank == 0 ? shared_add(&shared.next_ticket, 1) : 0;
            const int32_t ticket = group.shuffle(drawn, group.rank - rank);
            const Sums sums = sum_of_teams(group, walk.sums);
            if (!is_done) continue;
            const uint32_t done = row;
            row = row_for(ticket);
            walk = start(smaller(row, rows), rank);
            if (rank < team_size) operands.finish(done, sums);
        }
    }

    SP_DEVICE Walk start(uint32_t row, int rank) const
    {
        const EntryRange range = offsets.of(row);
        const uint32_t position = static_cast<uint32_t>(range.begin) + rank;
        const auto length = static_cast<int>(range.end - range.begin);
        return {position, length, rank < length ? operands.entry(position) : Entry{},
                Sums::first(range.is_broken)};
    }

    // Each lane shows its team one term, and fetches the next while they add them.
    SP_DEVICE void add_round(const Team &team, int rank, Walk &walk, Shared &shared) const
    {
        const int first = team.index * team_slots;
        team.group.sync();
        shared.terms.set(first + team.rank, operands.term_of(walk.next));
        team.group.sync();
        const int count = walk.left - (rank - team.rank);
        walk.position += row_lanes;
        walk.left = larger(walk.left - row_lanes, 0);
        if (rank < walk.left) walk.next = operands.entry(walk.position);
        const auto add = [&](int terms) {
            SP_UNROLL
            for (int i = 0; i < team_size; i += together) {
                operands.template add_terms<together>(shared.terms, first + i, terms - i,
                                                      walk.sums);
            }
        };
        // The usual round is full, and then needs no test for each term.
        if (team.group.ballot(count < team_size && count > 0)) {
            add(count);
        } else if (count > 0) {
            add(team_size);
        }
    }

    SP_DEVICE Sums sum_of_teams(Group<> group, Sums sums) const
    {
        for (int distance = team_size; distance < row_lanes; distance *= 2) {
            sums += group.shuffle(sums, group.rank ^ distance);
        }
        return sums;
    }
};

int64_t lines_in_row(const sp_strided &C)
{
    return sp_divide_up(C.cols * static_cast<int64_t>(sp_value_size(C.type)), SP_GPU_LINE_BYTES);
}

// Whether A's rows keep the device busy, if each has that many lanes in each of so many panels.
bool fills_device(const sp_call *call, const sp_mm &product, int row_lanes, int64_t panels)
{
    return product.A.rows * row_lanes * panels * product.C.batch_count >=
           tuned::least_lanes_per_unit * sp_compute_units(call);
}

// Each compute unit runs one block at a time. The last round of blocks takes as long however few
// they are, so they may as well be many.
[[maybe_unused]] int64_t blocks_for_a_pass(const sp_call *call, const sp_matrix &A, int row_lanes,
                                           int64_t passes)
{
    const int64_t units = sp_compute_units(call);
    if (A.cols > tuned::most_cached_rows) {
        const int64_t needed = sp_divide_up(A.rows * row_lanes, tuned::threads);
        return sp_divide_up(needed * passes, units) * units / passes;
    }
    int64_t places = units;
    while (places % passes * tuned::places_per_idle_unit > places) {
        places += units;
    }
    return places / passes;
}

template <class Operands>
rocsparse_status multiply(sp_call *call, const sp_mm &product)
{
    const sp_matrix &A = product.A;
    const Operands operands(product, team_size);
    int row_lanes = team_size;
    while (row_lanes < SP_GROUP_LANES && !fills_device(call, product, row_lanes, operands.panels)) {
        row_lanes *= 2;
    }
    const auto blocks = static_cast<int>(blocks_for_a_pass(call, A, row_lanes, operands.passes()));
    return launch(call, blocks * operands.passes(),
                  MultiplyFullRows<Operands>{
                      {}, operands, {sp_offsets(&A), A.rows, A.nnz}, blocks, row_lanes});
}

} // namespace

bool sp_suits_full_rows_mm(const sp_call *call, const sp_mm *product)
{
    const sp_matrix &A = product->A;
    const sp_strided &B = product->B;
    if (!has_lanes || !sp_is_unmixed_csr_mm(product) || !sp_is_floating(B.type) ||
        sp_is_complex(B.type) || !sp_is_packed(&B) || A.nnz > INT32_MAX) {
        return false;
    }
    if (2 * B.cols * sp_value_size(B.type) <= SP_GPU_LINE_BYTES) return false; // half idle teams
    const int64_t mean = A.nnz / A.rows;
    const int64_t lines = lines_in_row(product->C);
    if (mean >= SP_LEAST_FULL_LENGTH) {
        return mean >= A.cols / SP_FULL_ROW_SPARSITY &&
               fills_device(call, *product, SP_GROUP_LANES, lines);
    }
    // Short rows pay only with panels of two lines.
    const bool has_wide_panels =
        product->C.cols * sp_value_size(B.type) % (2 * SP_GPU_LINE_BYTES) == 0;
    return mean >= tuned::least_cached_length && A.cols <= tuned::most_cached_rows &&
           has_wide_panels &&
           fills_device(call, *product, team_size / tuned::least_rows_per_team, lines);
}

rocsparse_status sp_full_rows_mm(sp_call *call, const sp_mm *product)
{
    return with_real_type(product->B.type, [&](auto value) {
        using T = decltype(value);
        if constexpr (!has_lanes) {
            return rocsparse_status_internal_error;
        } else {
            // Two lines of B for each term halve what the terms themselves take of the cache's
            // time.
            const int64_t cols = product->C.cols;
            constexpr int two_lines = 2 * panel_width<T>;
            if (cols % two_lines == 0 &&
                fills_device(call, *product, SP_GROUP_LANES, cols / two_lines))
                return multiply<CsrOperands<T, T, pack_size<T>, 2>>(call, *product);
            return multiply<CsrOperands<T, T, pack_size<T>, 1>>(call, *product);
        }
    });
}
