// The tuned numbers of the orderings. The section "Tuning" of docs/kernels.md says what tuned,
// timed and reasoned mean, and on which machines.
#pragma once

#include "parallel/kernel.hpp"

namespace sp::tuning {

// color.hip. Reasoned.
namespace color {

// Rows in a block of one lane.
constexpr int rows_per_cpu_block = 1024;

// A row of more entries gets a whole group.
constexpr int longest_for_a_lane = 64;

} // namespace color

// breadth_first.hip. Reasoned.
namespace breadth_first {

// A vertex with more neighbours gets a whole group.
constexpr int longest_for_a_lane = 32;

// A level of more vertices gets launches of its own.
constexpr int widest_for_a_block = 512;

// Places of the queue by which a CPU fetches rows early. Timed on an EPYC.
constexpr int cpu_lead = 8;

} // namespace breadth_first

} // namespace sp::tuning
