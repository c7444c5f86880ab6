// The tuned numbers of the sorts. The section "Tuning" of docs/kernels.md says what tuned, timed
// and reasoned mean, and on which machines.
#pragma once

namespace sp::tuning {

// rows.hip. Reasoned.
namespace sort_rows {

// Entries whose order is found by comparing each with all the others.
constexpr int shortest_run = 32;

// Runs that a round merges into one.
constexpr int ways = 4;

} // namespace sort_rows

// order.hip. Reasoned.
namespace order {

// The fewest entries that are worth a group, and its row of counters.
constexpr int entries_per_group = 2048;

// Keys that a lane loads together.
constexpr int batch = 4;

} // namespace order

// cpu/rows.cpp. Reasoned.
namespace cpu_sort_rows {

// In a row of up to this many entries, each is compared with all the others.
constexpr int longest_counted = 64;

// The bits of a radix pass: narrow ones up to a row of this many entries, and then wide ones.
constexpr int narrow_digit = 8;
constexpr int longest_narrow = 4096;
constexpr int wide_digit = 11;

// Entries in a part.
constexpr int entries_per_part = 16384;

} // namespace cpu_sort_rows

} // namespace sp::tuning
