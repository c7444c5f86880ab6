// The tuned numbers of the vectors. The section "Tuning" of docs/kernels.md says what tuned,
// timed and reasoned mean, and on which machines.
#pragma once

#include "parallel/kernel.hpp"

namespace sp::tuning {

// add.hip. Reasoned.
namespace add {

// Entries that a lane has on their way together.
constexpr int per_lane = 4;

// On a CPU: the fewest entries of a part, and the most parts.
constexpr int least_part = 4096;
constexpr int most_parts = 64;

} // namespace add

// sum_terms.hpp. Reasoned.
namespace dot {

// The most partial sums, which one block then adds up.
constexpr int most_runs = 2048;

// A block's terms are a multiple of this.
constexpr int shortest_run = 1024;

} // namespace dot

// dense.hip. Reasoned.
namespace dense_vector {

// The elements of a vector that a lane loads together.
constexpr int streams = 4;

} // namespace dense_vector

} // namespace sp::tuning
