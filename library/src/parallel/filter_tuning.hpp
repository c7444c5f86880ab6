#pragma once
#include "parallel/tuning.hpp"
namespace sp::tuning {
// runs.hip, count_kept.hpp and fill_kept.hpp. Tuned on an H100. A CPU's numbers are reasoned.
namespace runs {

// Runs for each compute unit, if the matrix is large.
constexpr int runs_per_unit = has_lanes ? 32 : 4;

// The fewest steps of a run. On a GPU these fit one batch of the count, wherever they start.
constexpr int least_steps = has_lanes ? 992 : 2048;

// Blocks that a compute unit should hold at once.
constexpr int resident_blocks = 4;

// Entries that a lane has in flight, by the size of what it loads of one.
template <size_t bytes>
constexpr int batch = bytes > 12 ? 4 : (bytes > 4 ? 8 : 16);

// Rows whose offsets a lane loads together.
constexpr int row_batch = 4;

// Lanes of the block that joins the runs, and runs that each loads together.
constexpr int join_threads = 1024;
constexpr int join_batch = 5;

} // namespace runs
namespace counts {

// Counts for each lane of the one block that scans a short array.
constexpr int scanned_per_lane = 16;

// The lanes of that block.
constexpr int scan_threads = 256;

} // namespace counts
} // namespace sp::tuning
