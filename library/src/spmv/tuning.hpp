// The tuned numbers of the products with a vector. The section "Tuning" of docs/kernels.md says
// what tuned, timed and reasoned mean, and on which machines.
#pragma once

#include "parallel/kernel.hpp"

namespace sp::tuning {

// strips.hip and strip.hpp. Tuned on an H100.
namespace strips {

// The most rows of a strip, whose sums must fit in shared memory.
constexpr int most_rows = 2048;

// The steps that a row counts for: as near its true cost, the least, as the rows above allow.
constexpr int least_steps_per_row = 2;
constexpr int most_steps_per_row = 6;

// Entries by which a cut moves to an end of its row. No row of up to twice as many is split,
// unless the mean row is longer.
constexpr int slack = 2048;

// A compute unit gets a further strip of a small matrix only if they would exceed this.
constexpr int ample_step = 4096;

// No strip is cut finer than this many steps.
constexpr int least_step = 1000;

// Blocks that a compute unit should hold at once, by the size of a sum.
constexpr int resident_blocks(size_t bytes)
{
    return bytes > 8 ? 2 : 3;
}

// Fewer rounds of blocks than this are filled evenly.
constexpr int few_rounds = 8;

// Without an analysis, blocks search for their own cuts if they take at most so many rounds.
constexpr int searching_rounds = 2;

// What a lane loads of the offsets at once.
constexpr int offset_bytes_together = 16;

} // namespace strips

// csrmv.hip. Tuned on an H100.
namespace sum_strip {

// Lanes of a block.
constexpr int threads = 512;

// Neighbouring entries that a lane takes, by the sizes of a sum and of an index.
template <size_t sum_bytes, size_t index_bytes>
constexpr int run = sum_bytes > 8 ? 2 : (sum_bytes + index_bytes > 8 ? 4 : 8);

// A strip whose mean line is longer than this gathers x in the order of its entries. With shorter
// ones, too many chunks end a line.
constexpr int long_line = 1024;

// What a lane loads of COO's row indices at once.
constexpr int named_bytes_together = 32;

} // namespace sum_strip

// scatter.hip. Tuned on an H100.
namespace scatter {

// Lanes of a block.
constexpr int threads = 512;

// Blocks that a compute unit should hold at once, by the size of a sum.
template <size_t bytes>
constexpr int resident_blocks = bytes > 8 ? 2 : 3;

// Entries that a lane loads together, if it takes slots and if it takes lines.
constexpr int slots_together = 2;
constexpr int entries_of_line_together = 4;

// Slots that a block fetches ahead while it finds its lines.
constexpr int fetched_slots = 2048;

// The columns of one bin, and of all of them by the size of a sum.
constexpr int bin_width = 8;
template <size_t bytes>
constexpr int binned_columns = bytes > 8 ? 2048 : 4096;

// How often a lane tries to add to a bin.
constexpr int tries = 3;

// Lanes take the lines of a strip if none is longer than the first, and at most one in so many
// differs in length from the line before.
constexpr unsigned short_line = 12;
constexpr int lines_per_odd_one = 4;

// They pass the bins by if this many of a group's terms are for the column after their neighbour's.
constexpr int least_band = 12;

} // namespace scatter

// bsrmv.hip. Tuned on an H100.
namespace bsrmv {

// Loads that a lane has in flight.
constexpr int loads_together = 5;

// Blocks for each lane in a row of the mean length, unless the team is at its largest.
constexpr int blocks_per_lane = 4;

// Blocks that a compute unit should hold at once, by the size of a sum.
template <size_t bytes>
constexpr int resident_blocks = bytes > 8 ? 3 : 4;

} // namespace bsrmv

// coomv.hip. Tuned on an H100.
namespace coomv {

// Entries for a block, which its groups divide evenly.
constexpr int entries_per_block = 2048;

// Neighbouring entries that a lane takes in a round.
constexpr int per_lane = 4;

} // namespace coomv

// planned_coo.hip. Timed on an H100.
namespace planned_coo {

// Entries whose rows a block checks.
constexpr int entries_per_block = has_lanes ? 2048 : 32768;

// Blocks that a compute unit should hold at once, by the size of an index.
template <size_t bytes>
constexpr int resident_blocks = bytes > 4 ? 4 : 6;

// Entries by which a block fetches ahead for a later one.
constexpr int64_t prefetch_lead = 524288;

// On a CPU, SpMV goes entry by entry if the mean row is shorter. Timed on an EPYC.
constexpr int least_cpu_row = 6;

} // namespace planned_coo

// The search of symmetric.hip. Reasoned.
namespace symmetric {

// The fewest rows for a block.
constexpr int rows_per_block = has_lanes ? 8 : 4096;

// The most blocks for each compute unit, since they mostly have nothing to do.
constexpr int64_t blocks_per_unit = 4;

} // namespace symmetric

// diagonals.hip. Timed on an H100 and on a Xeon.
namespace diagonals {

// The copy is kept if it has at most this share of the bytes of CSR,
constexpr int most_percent = 92;

// if no slice has more slots than this,
constexpr int most_slots = 512;

// and on a GPU, if each compute unit gets this many slices.
constexpr int least_slices_per_unit = 8;

// One slice in this many is counted first.
constexpr int sample_step = 61;

// Slots that a lane loads together, by the size of a value.
template <size_t bytes>
constexpr int slots_together = bytes > 8 ? 4 : 7;

// Blocks that a compute unit should hold at once, likewise.
template <size_t bytes>
constexpr int resident_blocks = bytes > 8 ? 3 : (bytes > 4 ? 5 : 6);

// Values that count as one step of workers_for.
constexpr int values_per_cpu_step = 3;

} // namespace diagonals

// ellmv.hip. Tuned on an H100.
namespace ellmv {

// Slots that a lane loads together.
constexpr int together = 4;

} // namespace ellmv

// by_entries.hpp and by_rows.hip. Reasoned.
namespace by_entries {

// Positions for a group, which share the two searches for their rows.
constexpr int run = 128;

} // namespace by_entries

// cpu/rows.hpp, which counts work in steps of one entry each. Timed on a Xeon.
namespace cpu_rows {

// What a row costs beside its entries.
constexpr int64_t row_steps = 3;

// The longest row that is taken whole.
constexpr int64_t piece = 16384;

// The steps whose data a thread's own caches hold.
constexpr int64_t cached_steps = 100000;

// Columns of a dense matrix that cost as much as a vector does.
constexpr int columns_per_step = 16;

// Parts for each thread, if the matrix overflows the caches.
constexpr int parts_per_worker = 16;

// The rows whose lengths say whether a matrix is uneven: so many neighbours in so many places.
constexpr int sampled_places = 8;
constexpr int sampled_neighbours = 8;

// A CPU learns the lengths of fewer rows than this by heart, when a product is repeated.
constexpr int64_t least_uneven_rows = 4096;

} // namespace cpu_rows

// cpu/csrmv.cpp. Timed on a Xeon.
namespace cpu_mv {

// From this length on, a row keeps eight sums side by side.
constexpr int long_row = 32;

// From this mean length on, all rows use gather instructions, if the CPU has fast ones.
constexpr int least_gathered_row = 12;

// In the transposed product, uneven rows get a factor for each entry if their mean length is below
// this. A row writes so many at once, and so many are kept. Timed on an EPYC.
constexpr int most_spread_row = 32;
constexpr int spread_width = 16;
constexpr int spread_entries = 512;

// Elements of y that a part of the transposed product owns or copies as one.
constexpr int64_t page_size = 1024;

// Its entries that count as one step of workers_for.
constexpr int entries_per_step = 2;

// The most scratch that the copies of y may take.
constexpr int copied_values_per_entry = 8;

// Parts take ranges of columns only if each gets more entries than this from a mean row.
constexpr int least_piece = 64;

// They must also have fewer entries than this each, for every element of y.
constexpr int most_entries_per_column = 8;

// Entries of COO whose indices are checked together, while they stay in the nearest cache.
constexpr int64_t checked_entries = 256;

} // namespace cpu_mv

} // namespace sp::tuning
