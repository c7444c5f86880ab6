// Jones and Plassmann's colouring: the greedy one, in an order that leaves many rows independent.
// A row's state is its colour, or if negative its claim to go first.
#include "reorder/color.h"

#include "parallel/counts.h"
#include "parallel/visit_entries.hpp"
#include "reorder/tuning.hpp"
#include "validate/input.h"

#include <utility>

using namespace sp;

namespace {

// The lowest goes first: longer rows by their length's logarithm, and then at random.
SP_DEVICE int32_t claim_of(uint32_t row, int64_t length)
{
    uint32_t logarithm = 0;
    while (length >> (logarithm + 1) > 0) {
        ++logarithm;
    }
    uint32_t hash = row * 0x9e3779b1U;
    hash = (hash ^ hash >> 15) * 0x85ebca6bU;
    hash = (hash ^ hash >> 13) * 0xc2b2ae35U;
    return -1 - static_cast<int32_t>(smaller(logarithm, 31U) << 26 | hash >> 6);
}

// Totals over all rounds.
struct Colored {
    int64_t rows, colors;
    int32_t is_broken, has_clash;
};

// Colours each row that no uncoloured neighbour goes before.
struct ColorRound : Kernel<> {
    static constexpr int rows_per_block = has_lanes ? threads : tuning::color::rows_per_cpu_block;
    static constexpr int longest_for_a_lane = tuning::color::longest_for_a_lane;

    int64_t rows;
    Indices offsets, columns;
    const rocsparse_int *before;
    rocsparse_int *after;
    Colored *totals;

    // The least colour that no neighbour has, or the row's claim if it must wait. Looks at 64
    // colours at a time.
    SP_DEVICE rocsparse_int next_state(int64_t row, bool as_group) const
    {
        const Group<> group;
        const int lanes = as_group ? group.size : 1;
        const rocsparse_int claim = before[row];
        const int64_t end = offsets[row + 1];
        for (rocsparse_int first = 0;; first += 64) {
            begin_round();
            uint64_t taken = 0;
            bool waits = false;
            for (int64_t entry = offsets[row] + group.rank % lanes; entry < end && !waits;
                 entry += lanes) {
                const int64_t neighbour = columns[entry];
                if (!is_inside(neighbour, rows)) continue;
                const rocsparse_int state = before[neighbour];
                waits = state < claim || (state == claim && neighbour < row);
                if (is_inside(int64_t{state} - first, 64)) taken |= uint64_t{1} << (state - first);
            }
            if (as_group ? group.ballot(waits) != 0 : waits) return claim;
            taken = group.reduce(
                taken, [](uint64_t a, uint64_t b) { return a | b; }, lanes);
            const auto low = static_cast<uint32_t>(~taken);
            const auto high = static_cast<uint32_t>(~taken >> 32);
            if (low | high) return first + (low ? lowest_bit(low) : 32 + lowest_bit(high));
        }
    }

    SP_DEVICE void operator()(Block block, Shared & /*shared*/) const
    {
        if (totals->is_broken) return;
        const Group<> group;
        int64_t colored = 0;
        int64_t colors = 0;
        for (int i = block.rank; i < rows_per_block; i += block.size) {
            const int64_t row = block.index * rows_per_block + i;
            rocsparse_int state = row < rows ? before[row] : 0;
            const bool is_open = state < 0;
            const bool is_long = is_open && offsets[row + 1] - offsets[row] > longest_for_a_lane;
            if (is_open && !is_long) state = next_state(row, false);
            for (uint32_t left = group.ballot(is_long); left; left &= left - 1) {
                begin_round();
                const int owner = lowest_bit(left);
                const rocsparse_int found = next_state(row - group.rank + owner, true);
                if (group.rank == owner) state = found;
            }
            if (row < rows) after[row] = state;
            if (!is_open || state < 0) continue;
            ++colored;
            colors = larger<int64_t>(colors, state + 1);
        }
        colored = block.sum(colored);
        colors = block.reduce(colors, Larger{});
        if (block.rank > 0 || colored == 0) return;
        atomic_add(&totals->rows, colored);
        atomic_max(&totals->colors, colors);
    }
};

// A row has avoided only the neighbours that it lists, so on an unsymmetric pattern two may clash.
struct CheckEntries {
    int64_t rows;
    Indices columns;
    const rocsparse_int *colors;
    Colored *totals;

    SP_DEVICE int64_t load(int64_t entry) const { return columns[entry]; }
    SP_DEVICE void visit(int64_t row, int64_t /*entry*/, int64_t column) const
    {
        if (!is_inside(column, rows)) {
            store_relaxed(&totals->is_broken, int32_t{1});
        } else if (column != row && colors[column] == colors[row]) {
            store_relaxed(&totals->has_clash, int32_t{1});
        }
    }
};

// Gives each row that the rounds have left a colour of its own.
rocsparse_status write_colors(sp_call *call, int64_t rows, const Colored &done,
                              const rocsparse_int *states, rocsparse_int *ranks,
                              rocsparse_int *colors)
{
    if (done.rows < rows) {
        TRY(for_each(call, rows, [=] SP_LAMBDA(int64_t row) { ranks[row] = states[row] < 0; }));
        TRY(sp_prefix_sum(call, rows, sp_ints(ranks, 0), sp_ints(ranks, 0)));
    }
    const auto first_free = static_cast<rocsparse_int>(done.colors);
    return for_each(call, rows, [=] SP_LAMBDA(int64_t row) {
        colors[row] = states[row] < 0 ? first_free + ranks[row] : states[row];
    });
}

} // namespace

rocsparse_status sp_color_as_listed(sp_call *call, const sp_matrix *A, double fraction,
                                    rocsparse_int *colors, rocsparse_int *count, bool *has_clash)
{
    const int64_t rows = A->rows;
    const Indices offsets = sp_offsets(A);
    auto *states = scratch_for<rocsparse_int>(call, rows + 1);
    auto *next = scratch_for<rocsparse_int>(call, rows + 1);
    auto *totals = scratch_for<Colored>(call, 1);
    if (!states || !next || !totals) return rocsparse_status_memory_error;
    TRY_HIP(call, hipMemsetAsync(totals, 0, sizeof *totals, call->stream));
    sp_tiles tiles;
    call->alarm = &totals->is_broken; // so cutting the tiles checks the offsets
    TRY(sp_find_tiles(call, A, &tiles));
    call->alarm = nullptr;
    TRY(for_each(call, rows, [=] SP_LAMBDA(int64_t row) {
        states[row] = claim_of(static_cast<uint32_t>(row), offsets[row + 1] - offsets[row]);
    }));

    // Every round colours at least the row with the best claim, so this ends on any pattern.
    Colored done{};
    while (!done.is_broken &&
           static_cast<double>(done.rows) < smaller(fraction, 1.0) * static_cast<double>(rows)) {
        TRY(launch(call, sp_divide_up(rows, ColorRound::rows_per_block),
                   ColorRound{{}, rows, offsets, sp_col_indices(A), states, next, totals}));
        TRY(sp_read_back(call, &done, totals, sizeof done));
        std::swap(states, next);
    }
    if (!done.is_broken) {
        TRY(write_colors(call, rows, done, states, next, colors));
        TRY(visit_entries(call, tiles, CheckEntries{rows, sp_col_indices(A), colors, totals}));
        TRY(sp_read_back(call, &done, totals, sizeof done));
    }
    if (done.is_broken) TRY(sp_refuse_broken(call, A, SP_ANY_ORDER));
    ENSURE(call, !done.is_broken, invalid_value, "the matrix's pattern is broken");
    *count = static_cast<rocsparse_int>(done.colors + rows - done.rows);
    *has_clash = done.has_clash != 0;
    return rocsparse_status_success;
}
