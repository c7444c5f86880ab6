// The tuned numbers of the sorts. The section "Tuning" of docs/kernels.md says what tuned, timed
// and reasoned mean, and on which machines.
#pragma once

#include <cstddef>

namespace sp::tuning {

// rows.hip. Tuned on an H100.
namespace sort_rows {

// In a row of up to this many entries, each is compared with all the others. A power of two.
constexpr int longest_counted = 32;

// The same for the runs from which a tile with a longer row starts to merge.
constexpr int first_run = 16;

// Blocks that a compute unit should hold at once, by the size of a key and its item.
template <size_t bytes>
constexpr int resident_blocks = bytes > 16 ? 2 : (bytes > 8 ? 3 : 4);

// Entries of a split row that a lane merges together. A power of two.
constexpr int merged_per_lane = 4;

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
