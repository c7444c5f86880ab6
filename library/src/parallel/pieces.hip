#include "parallel/pieces.h"

#include "parallel/numbers.hpp"

using namespace sp;

namespace {

struct RowsOfPieces {
    static constexpr int run = 16; // counts that a lane takes at once

    sp_pieces pieces;
    Indices row_counts;

    SP_DEVICE bool is_done() const
    {
        return !row_counts.data && pieces.expected_stamp && *pieces.stamp == pieces.expected_stamp;
    }

    // Scans the run that starts at piece `first`, from what start_of(the run's sum) gives.
    template <class Start>
    SP_DEVICE int32_t scan_run(int64_t row, int64_t first, Start start_of) const
    {
        int32_t *counts = pieces.counts + row * pieces.per_row;
        int32_t own[run];
        int32_t sum = 0;
        SP_UNROLL
        for (int i = 0; i < run; ++i) {
            own[i] = first + i < pieces.per_row ? counts[first + i] : 0;
            sum += own[i];
        }
        int32_t before = start_of(sum);
        SP_UNROLL
        for (int i = 0; i < run; ++i) {
            if (first + i < pieces.per_row) counts[first + i] = before;
            before += own[i];
        }
        return sum;
    }

    SP_DEVICE void finish(int64_t row, int32_t total) const
    {
        if (!row_counts.data) return;
        row_counts.set(row, total);
        if (row == 0) *pieces.stamp = pieces.expected_stamp;
    }
};

// Each row has `Width` lanes: one, a few, or a whole block.
template <int Width>
struct ScanRows : Kernel<> {
    static constexpr int rows_per_block = threads / Width;

    RowsOfPieces rows;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/) const
    {
        if (rows.is_done()) return;
        if constexpr (Width == threads) {
            scan_row(block.index, block, [&](int32_t sum) { return block.exclusive_sum(sum); });
        } else {
            const Group<Width> group;
            const int64_t end = smaller(rows.pieces.rows, (block.index + 1) * rows_per_block);
            for (int64_t row = block.index * rows_per_block + group.index; row < end;
                 row += block.size / group.size) {
                scan_row(row, group, [&](int32_t sum) { return group.inclusive_sum(sum) - sum; });
            }
        }
    }

    template <class Lanes, class Before>
    SP_DEVICE void scan_row(int64_t row, Lanes lanes, Before sum_before) const
    {
        int32_t total = 0;
        for (int64_t first = 0; first < rows.pieces.per_row;
             first += RowsOfPieces::run * lanes.size) {
            const auto start_of = [&](int32_t sum) { return total + sum_before(sum); };
            total +=
                lanes.sum(rows.scan_run(row, first + RowsOfPieces::run * lanes.rank, start_of));
        }
        if (lanes.rank == 0) rows.finish(row, total);
    }
};

template <int Width>
rocsparse_status scan_rows(sp_call *call, const RowsOfPieces &rows)
{
    using Scan = ScanRows<Width>;
    return launch(call, sp_divide_up(rows.pieces.rows, Scan::rows_per_block), Scan{{}, rows});
}

} // namespace

rocsparse_status sp_scan_pieces(sp_call *call, const sp_pieces *pieces, sp_indices row_counts)
{
    const RowsOfPieces rows{*pieces, row_counts};
    if (pieces->per_row <= 16) return scan_rows<1>(call, rows);
    return pieces->per_row <= 512 ? scan_rows<8>(call, rows) : scan_rows<256>(call, rows);
}
