// The tuned numbers of the sampled product. The section "Tuning" of docs/kernels.md says what
// tuned, timed and reasoned mean, and on which machines.
#pragma once

#include "parallel/kernel.hpp"

namespace sp::tuning {

// sddmm.hip. Tuned on an H100.
namespace sample {

// Blocks that a compute unit should hold at once, by the size of a sum and the depth.
template <size_t bytes, bool IsShallow>
constexpr int resident_blocks = (bytes > 4 ? 2 : 3) + (IsShallow ? 2 : 0);

// Runs grow only once there are this many blocks for each compute unit.
constexpr int enough_blocks_per_unit = 32;

// The most that they grow to.
constexpr int most_positions_per_lane = 16;

} // namespace sample

// full_rows.hip. Tuned on an H100.
namespace sample_rows {

// The least mean length of a row.
constexpr int least_length = 16;

// The lanes that share a dot product. Those of 16-bit values have more to do for each pack.
template <class X>
constexpr int most_lanes = sizeof(X) > 2 ? 8 : 4;

// Packs of the right factor that a lane loads together, at least.
constexpr int least_loads = 4;

// A row gets no more lanes than leave each this many rounds.
constexpr int least_rounds = 2;

// Blocks that a compute unit should hold at once, by the size of a sum.
template <size_t bytes>
constexpr int resident_blocks = bytes > 4 ? 2 : 4;

} // namespace sample_rows

// cpu/sample.cpp. Timed on an EPYC.
namespace cpu_sample {

// Entries by which a row of the right factor is fetched early.
constexpr int lead = 16;

} // namespace cpu_sample

} // namespace sp::tuning
