// Whether a factorisation is to give each row a whole group. Rows that share a group take their
// steps together, so each waits for the inputs of all, and a level costs what its longest row does.
// A group for each row makes a level cheap, and a row dear.
#pragma once

#include "parallel/levels.hpp"

namespace sp {

// Tuned on an H100. Lengths count the entries inside the triangle.
namespace tuning::thin_levels {

// The mean level is thin up to so many rows for each compute unit. Rows that are all alike lose
// less by sharing a group, and the short ones of 5- and 7-point stencils hardly anything.
constexpr int64_t uneven_rows_per_unit = 32;
constexpr int64_t even_rows_per_unit = 16;
constexpr int64_t short_even_rows_per_unit = 2;

// Rows are uneven if the longest is over this many times the mean,
constexpr double uneven = 1.5;

// and short if none is longer than this.
constexpr int64_t short_row = 3;

// Levels of any width count as thin if rows longer than this, which nearly fill a group anyway,
constexpr int long_row = 16;

// have one in this many of the entries.
constexpr int64_t long_share = 8;

// Rows that a block measures.
constexpr int64_t rows_per_block = 4096;

} // namespace tuning::thin_levels

struct MeasureRows : Kernel<> {
    static constexpr int64_t rows_per_block = tuning::thin_levels::rows_per_block;

    int64_t rows;
    const sp_scheduled_row *records;
    Findings *findings;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/) const
    {
        const int64_t end = smaller(rows, (block.index + 1) * rows_per_block);
        int64_t entries = 0;
        int64_t of_long_rows = 0;
        int64_t longest = 0;
        for (int64_t row = block.index * rows_per_block + block.rank; row < end;
             row += block.size) {
            const int64_t length = records[row].length;
            entries += length;
            of_long_rows += length > tuning::thin_levels::long_row ? length : 0;
            longest = larger(longest, length);
        }
        entries = block.sum(entries);
        of_long_rows = block.sum(of_long_rows);
        longest = block.reduce(longest, Larger{});
        if (block.rank > 0) return;
        atomic_add(&findings->entries, entries);
        atomic_add(&findings->entries_of_long_rows, of_long_rows);
        atomic_max(&findings->longest_row, longest);
    }
};

inline bool has_thin_levels(const sp_call *call, const Findings &found, int64_t rows,
                            int64_t members)
{
    namespace tuned = tuning::thin_levels;
    if (found.entries_of_long_rows * tuned::long_share > found.entries) return true;
    const double mean_length = static_cast<double>(found.entries) / static_cast<double>(rows);
    const bool is_uneven = static_cast<double>(found.longest_row) > tuned::uneven * mean_length;
    const int64_t per_unit = is_uneven ? tuned::uneven_rows_per_unit
                             : found.longest_row > tuned::short_row
                                 ? tuned::even_rows_per_unit
                                 : tuned::short_even_rows_per_unit;
    return rows <= per_unit * sp_compute_units(call) * found.levels / members;
}

} // namespace sp
