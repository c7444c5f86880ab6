// The tuned numbers of the triangular solves. The section "Tuning" of docs/kernels.md says what
// tuned, timed and reasoned mean, and on which machines.
#pragma once

#include "parallel/kernel.hpp"

namespace sp::tuning {

// fingerprint.hpp. Reasoned, but the blocks beside a solve were tuned on an H100.
namespace fingerprint {

// 32-bit words of a pattern that a group hashes at once.
constexpr int slice_words = 512;

// Slices that a group takes in a launch of their own.
constexpr int slices_per_group = has_lanes ? 1 : 16;

// Blocks on each compute unit that check the pattern beside a solve.
constexpr int64_t blocks_per_unit = 1;

} // namespace fingerprint

// restart.hip. Reasoned.
namespace restart {

// Words of signals that a lane clears.
constexpr int64_t words_per_lane = has_lanes ? 4 : 4096;

} // namespace restart

// solve_many.hip. The analysis is C, so tuning.h has the entries and right-hand sides for each
// lane. Timed on an H100.
namespace solve_many {

// Lanes of a block.
constexpr int threads = 128;

// Blocks that a compute unit should hold at once, by the size of a value. More would spill
// registers.
template <size_t bytes>
constexpr int resident_blocks = bytes > 8 ? 2 : 4;

} // namespace solve_many

// cpu/. Timed on a Xeon.
namespace cpu_solve {

// Rows by which values are fetched early.
constexpr int lead = 16;

// Fewer stretches than this go to one thread.
constexpr int least_stretches = 16;

// Rows that are read as stored are checked in runs of about this many entries, and at most this
// many rows. Reasoned.
constexpr int run_entries = 1024;
constexpr int most_run_rows = 128;

} // namespace cpu_solve

} // namespace sp::tuning
