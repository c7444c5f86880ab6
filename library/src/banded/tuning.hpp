// The tuned numbers of the banded solvers. The section "Tuning" of docs/kernels.md says what tuned,
// timed and reasoned mean, and on which machines.
#pragma once

#include "parallel/kernel.hpp"

namespace sp::tuning {

// partition.hip. Timed on an H100.
namespace partition {

// Lanes of a block, and so the leaves of its tree.
constexpr int threads = 256;

// Blocks that a compute unit should hold at once, by the size of a value.
template <size_t bytes>
constexpr int resident_blocks = bytes == 16  ? 1
                                : bytes == 8 ? 2
                                             : 3;

// The rows that a lane reduces in its registers.
constexpr int rows_per_lane(size_t value_size)
{
    return value_size == 16 ? 4 : 8;
}

} // namespace partition

// lu.hip. Reasoned.
namespace lu {

// Lanes of a block.
constexpr int threads = 64;

// Systems in a block of one lane.
constexpr int systems_per_cpu_block = 8;

// Rows that are loaded together, by the size of a value. Compiled for gfx1030, 8 rows of floats
// spill 12 registers.
template <size_t bytes>
constexpr int rows_ahead = smaller<int>(7, 32 / bytes);

} // namespace lu

} // namespace sp::tuning
