// The tuned numbers of the sum of sparse matrices. The section "Tuning" of docs/kernels.md says
// what tuned, timed and reasoned mean, and on which machines.
#pragma once

#include "parallel/kernel.hpp"

namespace sp::tuning {

// merge.hpp and sum.hip. Timed on an H100.
namespace merge {

// Lanes of a block.
constexpr int threads = 256;

// Steps of the merge for each lane. Odd, to spread the lanes over the banks.
constexpr int steps_per_lane = 7;

// A cut this close to its row's start moves back to there.
constexpr int slack = 128;

// The fewest steps of a tile, however many values an entry has.
constexpr int least_tile_steps = 16;

// Loads that a lane has in flight.
constexpr int batch = 4;

// Blocks of the count that a compute unit should hold at once, by the size of a column.
template <size_t index_bytes>
constexpr int resident_counts = index_bytes > 4 ? 5 : 6;

// The same for the fill, by the sizes of a value and a column.
template <size_t value_bytes, size_t index_bytes>
constexpr int resident_fills = value_bytes + index_bytes > 12 ? 4 : 5;

} // namespace merge

// unordered.hip. Reasoned.
namespace unordered {

// A row with more entries in A and B together gets a whole block.
constexpr int longest_for_a_lane = 128;

// There is a block for this many tiles of the merge,
constexpr int tiles_per_block = 8;

// but no more than this many for each compute unit.
constexpr int blocks_per_unit = 4;

// The blocks share scratch for sorting this many entries, or two full rows if those have more.
constexpr int least_room = 1 << 23;

} // namespace unordered

} // namespace sp::tuning
