// The tuned numbers of the conversions. The section "Tuning" of docs/kernels.md says what tuned,
// timed and reasoned mean, and on which machines.
#pragma once

#include "parallel/kernel.hpp"

namespace sp::tuning {

// blocks.hip. Reasoned.
namespace blocks {

// Lanes that search the last row of blocks for its diagonal.
constexpr int padding_lanes = 256;

} // namespace blocks

// coo.hip. Timed on an H100.
namespace coo {

// Entries that a lane loads together.
constexpr int run = 8;

// An entry that starts more rows than this leaves them to its group.
constexpr unsigned rows_for_a_lane = 8;

// From this mean length on, a search for each row beats a look at each entry.
constexpr int long_row = 64;

} // namespace coo

// dense_to_bell.hip. Reasoned.
namespace dense_to_bell {

// Loads that a lane has in flight while it marks.
constexpr int batch = 8;

// Values of a row for one lane, if the dense matrix is column-major.
constexpr int run = 8;

} // namespace dense_to_bell

// from_dense.hip. Timed on an H100.
namespace from_dense {

// Loads that a lane has in flight.
constexpr int batch = 8;

} // namespace from_dense

// from_padded.hip. Reasoned.
namespace from_padded {

// A row of more slots gets a whole group.
constexpr int longest_for_a_lane = 128;

} // namespace from_padded

// to_dense.hip. Timed on an H100.
namespace to_dense {

// Rows of a patch.
constexpr int height = 32;

// Its columns, by the size of a value.
template <size_t bytes>
constexpr int width = bytes > 4 ? 1024 / bytes : 256;

// Patches that a block takes side by side, so that their searches overlap.
constexpr int patches = has_lanes ? 2 : 4;

// Into how many a round of a search divides a row.
constexpr int search_ways = has_lanes ? 4 : 2;

// Blocks that a compute unit should hold at once.
constexpr int resident_blocks = 5;

// Loads that a lane has in flight.
constexpr int batch = 4;

// For coo_to_dense.hip, whose blocks each give one verdict. Reasoned.
constexpr int coo_entries_per_block = has_lanes ? 1024 : 4096;

} // namespace to_dense

// to_ell.hip. Timed on an H100.
namespace to_ell {

// Slots of a row for one lane.
constexpr int run = 8;

} // namespace to_ell

// transpose.hip. Timed on an H100.
namespace transpose {

// Blocks that a compute unit should hold at once while they try the mirror.
constexpr int resident_blocks = 5;

// Elements that the sort's table may have however small the matrix.
constexpr int least_table_room = 1 << 19;

} // namespace transpose

// transpose_sparingly.hip. Reasoned.
namespace transpose_sparingly {

// Elements that the sort's table may have however small the matrix.
constexpr int least_table_room = 1 << 16;

} // namespace transpose_sparingly

// cpu/transpose.cpp. Timed on a Xeon.
namespace cpu_transpose {

// Entries by which the scatter fetches its places early.
constexpr int lead = 16;

// With 32-bit arrays it does so only if most stretches of this many entries span more than that
// many columns.
constexpr int stretch = 256;
constexpr int near_columns = 256;

// Columns in a part, while the counters are added up.
constexpr int columns_per_part = 4096;

} // namespace cpu_transpose

// cpu/coo.cpp. Timed on an EPYC.
namespace cpu_coo {

// Entries whose rows are checked and then marked, while they are in the nearest cache.
constexpr int stretch = 2048;

// From this mean length on, a branch at the end of each row costs less than a store for each entry.
constexpr int long_row = 64;

} // namespace cpu_coo

// cpu/to_dense.cpp. Timed on an EPYC.
namespace cpu_to_dense {

// Of the rows that are cleared and then filled together.
constexpr int64_t band_bytes = 128 << 10;

// A larger matrix is cleared past the caches, unless it has an entry in every so many bytes.
constexpr int64_t most_cached_bytes = 16 << 20;
constexpr int least_bytes_per_entry = 256;

} // namespace cpu_to_dense

} // namespace sp::tuning
