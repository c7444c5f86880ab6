// The tuned numbers of the factorisations. The section "Tuning" of docs/kernels.md says what tuned,
// timed and reasoned mean, and on which machines.
#pragma once

#include "parallel/kernel.hpp"

namespace sp::tuning {

// eliminate.hpp. Timed on an H100.
namespace eliminate {

// Lanes of a block.
constexpr int threads = 128;

// Blocks that a compute unit should hold at once, by the size of a value. More would spill
// registers. LU needs more of them than the others.
template <size_t bytes, bool is_lu>
constexpr int resident_blocks = bytes > 8 ? 3
                                : is_lu   ? 5
                                          : 6;

// Entries of a row that shared memory holds for each of its lanes. Odd, to spread the rows over the
// banks.
constexpr int staged_per_lane = 9;

// Pivot rows of a chunk for each lane of the row.
constexpr int pivots_per_lane = 4;

// The most pivot rows in a chunk.
constexpr int longest_chunk = 16;

// Matches in one pivot row that each lane holds.
constexpr int most_held = 2;

// Pivot rows whose loads go out together.
constexpr int batch = 4;

// A row walks its own entries only if the pivot row is this many times as long.
constexpr int far_longer = 4;

} // namespace eliminate

// strips.hip. Tuned on an H100.
namespace eliminate_by_strips {

// Lanes of a block.
constexpr int threads = 128;

// Blocks that a compute unit should hold at once, by the size of a value.
template <size_t bytes>
constexpr int resident_blocks = bytes > 8 ? 4 : 8;

// Strips that a row lists at once. A byte must count them.
constexpr int most_listed = 192;

// Shared memory for a row's matches in the strips ahead.
constexpr int ring_bytes = 2048;

// Strips whose loads go out together.
constexpr int batch = 4;

// A pivot row of up to this many strips is walked, however short the row.
constexpr int always_walked = 4;

} // namespace eliminate_by_strips

// eliminate_blocks.hpp. Timed on an H100.
namespace eliminate_blocks {

// Lanes of a block.
constexpr int threads = 128;

// Blocks that a compute unit should hold at once, by the size of a value. More would spill
// registers.
template <size_t bytes>
constexpr int resident_blocks = bytes > 8 ? 3 : 4;

// Shared memory for the values of a group's row. A pivot row gets half as much.
constexpr int row_bytes = 4096;

// Columns of that row that shared memory holds.
constexpr int column_room = 128;

// Loads that a lane has in flight.
constexpr int batch = 4;

} // namespace eliminate_blocks

// unplanned.hip. Reasoned.
namespace unplanned {

// An unsorted row costs the square of its length, for each entry. A longer one is given up.
constexpr int longest_unsorted_row = 1024;

} // namespace unplanned

// sweeps.hip. Reasoned, but the length of a piece was timed on 2 cores of an AMD EPYC.
namespace itilu0 {

// Neighbouring rows or entries that a lane takes.
constexpr int piece_length = has_lanes ? 1 : 512;

// Pieces for a block: on a GPU, one for each lane.
constexpr int pieces_per_block = has_lanes ? 256 : 8;

// A row of this many entries takes its terms from the rows of U, and not from the columns,
constexpr int long_row = 128;

// unless it is this many times as long as those columns.
constexpr int far_longer = 4;

} // namespace itilu0

} // namespace sp::tuning
