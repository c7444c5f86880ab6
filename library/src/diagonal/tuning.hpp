// The tuned numbers of diagonals and scaling. The section "Tuning" of docs/kernels.md says what
// tuned, timed and reasoned mean, and on which machines.
#pragma once

#include "parallel/kernel.hpp"

namespace sp::tuning {

// take.hip. Tuned on an H200.
namespace take {

// Blocks that a compute unit should hold at once, by the size of a value and an index. Each waits
// for memory three times in a row, and does little else.
template <size_t bytes>
constexpr int resident_blocks = bytes > 12 ? 6 : 8;

} // namespace take

// scale.hip. Reasoned.
namespace scale {

// The values for which a group looks up its rows once, in formats other than CSR and CSC.
constexpr int positions_per_group = has_lanes ? 256 : 4096;

} // namespace scale

} // namespace sp::tuning
