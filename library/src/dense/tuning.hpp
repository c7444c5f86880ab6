// The tuned numbers of the work on dense matrices. The section "Tuning" of docs/kernels.md says
// what tuned, timed and reasoned mean, and on which machines.
#pragma once

#include "parallel/kernel.hpp"

namespace sp::tuning {

// squares.hpp. Timed on an H100.
namespace turn {

// The square that a block turns in shared memory has a side of 2 to this power.
constexpr int side_bits = 5;

// A copy of a narrower matrix would leave most of each square empty. Reasoned.
constexpr int least_side = 8;

} // namespace turn

// pack.hip. Timed on an H100.
namespace pack {

// Rows whose packs a lane loads together.
constexpr int rows_per_lane = 4;

} // namespace pack

// cpu/strided.cpp. Timed on a Xeon.
namespace cpu_turn {

// Of the square that a thread turns in its buffer.
constexpr int side = 64;

// Elements that count as one step of workers_for.
constexpr int elements_per_step = 2;

// Parts for each thread.
constexpr int parts_per_worker = 4;

} // namespace cpu_turn

} // namespace sp::tuning
