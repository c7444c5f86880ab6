// The tuned numbers of the products with a vector. The section "Tuning" of docs/kernels.md says
// what tuned, timed and reasoned mean, and on which machines.
#pragma once

#include "parallel/kernel.hpp"

namespace sp::tuning {

// The transposed product of csrmv.hip. The plain one is sum_rows, in parallel/tuning.hpp. Tuned on
// an H100.
namespace scatter {

// Sums in shared memory for a tile's frequent columns. The hash of bin_of has 8 bits to match.
constexpr int bins = 256;

// Blocks that a compute unit should hold at once, by the size of a sum.
template <size_t bytes>
constexpr int resident_blocks = bytes > 8 ? 2 : 4;

// Visits after which a column takes its bin. Every other entry is counted.
constexpr int frequent = 9;

// From this mean length of a tile's rows on, lanes take entries and not rows.
constexpr int long_row = 48;

} // namespace scatter

// bsrmv.hip. Tuned on an H100. The CPU's numbers are reasoned.
namespace bsrmv {

// Loads that a lane has in flight.
constexpr int loads_together = has_lanes ? 5 : 1;

// Blocks for each lane in a row of the mean length, unless the team is at its largest.
constexpr int blocks_per_lane = 4;

// The lanes that a block of one lane stands in for.
constexpr int lanes_per_cpu_block = 64;

// Blocks that a compute unit should hold at once, by the size of a sum.
template <size_t bytes>
constexpr int resident_blocks = bytes > 8 ? 3 : 4;

} // namespace bsrmv

// coomv.hip. Tuned on an H100.
namespace coomv {

// Entries for a block, which its groups divide evenly.
constexpr int entries_per_block = 2048;

// Neighbouring entries that a lane takes in a round.
constexpr int per_lane = has_lanes ? 4 : 1;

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

} // namespace planned_coo

// The search of symmetric.hip. Reasoned.
namespace symmetric {

// The fewest rows for a block.
constexpr int rows_per_block = has_lanes ? 8 : 4096;

// The most blocks for each compute unit, since they mostly have nothing to do.
constexpr int64_t blocks_per_unit = 4;

} // namespace symmetric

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

} // namespace cpu_rows

// cpu/csrmv.cpp. Timed on a Xeon.
namespace cpu_mv {

// From this length on, a row keeps eight sums side by side.
constexpr int long_row = 32;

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

} // namespace cpu_mv

} // namespace sp::tuning
