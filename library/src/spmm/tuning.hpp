// The tuned numbers of the products with a dense matrix. The section "Tuning" of docs/kernels.md
// says what tuned, timed and reasoned mean, and on which machines.
#pragma once

#include "parallel/kernel.hpp"

namespace sp::tuning {

// mm_tiles.hip. Tuned on an H100.
namespace mm_tiles {

// Blocks that a compute unit should hold at once, by the size of a sum.
template <size_t bytes>
constexpr int resident_blocks = bytes > 4 ? 3 : 4;

// A tile with more teams than this for each row is taken in runs.
constexpr int most_teams_per_row = 2;

// So is one with a row that is longer than this many halves of the tile's mean, plus a team's size.
constexpr int long_row_in_half_rows = 3;

// Smaller tiles mostly come from a matrix that is in the cache, and a prefetch only delays them.
constexpr int least_fetched_entries = 512;

} // namespace mm_tiles

// tails.hpp. Tuned on an H100.
namespace mm_tails {

// Tails that a lane loads together.
constexpr int together = 16;

} // namespace mm_tails

// mm_any_width.hip. Tuned on an H100. It tells even tiles from uneven ones as mm_tiles.hip does.
namespace mm_any_width {

// Rows of B that a lane loads together, and blocks that a compute unit should hold at once. Teams
// that cover a cache line have long runs, which gain more from loads on their way than from blocks.
template <bool covers_a_line>
constexpr int together = covers_a_line ? 8 : 5;
template <bool covers_a_line>
constexpr int resident_blocks = covers_a_line ? 3 : 4;

// The most lanes of a team. A wider panel spreads a tile's fixed costs over more columns.
constexpr int widest_team = 32;

// If a packed B has whole panels of this many lanes, the caches gain more from those.
constexpr int even_team = 16;

// The steps that a row's end counts for, in an uneven tile. Its last round is partly empty.
constexpr int steps_per_row_end = 4;

// A row may exceed the others by this many entries before it makes its tile uneven.
constexpr int short_row = 8;

// A row-major B is copied into packs if it has this many columns, and as many entries of A refer to
// its mean row. Otherwise the copy costs more than the wider loads save.
constexpr int least_packed_columns = 16;
constexpr int least_uses_of_packed_row = 32;

// A column-major B costs a sector for each value, unless neighbouring rows of A have neighbouring
// columns. It is read where it lies only up to these.
constexpr int most_unturned_columns = 8;
constexpr int most_uses_of_unturned_row = 10;

// The same for a column-major C, whose uneven tiles write a sector for each value.
constexpr int most_scattered_columns = 16;

} // namespace mm_any_width

// mm_full_rows.hip. Tuned on an H100.
namespace mm_full_rows {

// Lanes of a block, which has a compute unit and its cache to itself.
constexpr int threads = 1024;

// Loads that a lane has on their way at once.
constexpr int loads_together = 8;

// The rows must give each compute unit this many lanes.
constexpr int least_lanes_per_unit = 704;

// A panel of up to this many rows of B stays in the cache, so rows need not be long, nor in step.
constexpr int most_cached_rows = 512;

// Their least mean length then.
constexpr int least_cached_length = 16;

// Fewer short rows than this for each team would not even out its work.
constexpr int least_rows_per_team = 4;

// Such panels get as few blocks as leave no more than one in this many compute units idle.
constexpr int places_per_idle_unit = 10;

} // namespace mm_full_rows

// mm_transposed.hip. Tuned on an H100.
namespace mm_transposed {

// Values of B that a lane loads together.
constexpr int values_together = 16;

// Blocks that a compute unit should hold at once, by the size of a sum.
template <size_t bytes>
constexpr int resident_blocks = bytes > 4 ? 3 : 4;

// Into how many buckets a tile's entries are sorted. A power of 2.
constexpr int buckets = 4096;

// With fewer entries than this for each row of C, the time goes into fetching those rows. Panels of
// one cache line then let L2 hold more of them.
constexpr int least_uses_for_wide_panel = 12;

} // namespace mm_transposed

// mm_rows.hip. Tuned on an H100.
namespace mm_rows {

// Blocks that a compute unit should hold at once, by the size of a sum.
template <size_t bytes>
constexpr int resident_blocks = bytes > 4 ? 2 : 4;

} // namespace mm_rows

// by_entries.hip. Reasoned.
namespace mm_by_entries {

// Rows of B that a lane loads together.
constexpr int together = has_lanes ? 8 : 1;

} // namespace mm_by_entries

// cpu/mm.cpp. Timed on a Xeon.
namespace cpu_mm {

// Vectors of a row of C that stay in registers.
constexpr int widest_panel = 8;

// A row of C that is one panel of up to this many vectors has a loop of its own.
constexpr int widest_whole_row = 4;

// Rows of a block that are summed together, and the vectors of each. AVX-512 has twice the
// registers.
constexpr int band_rows = 4;
template <int Widest>
constexpr int band_panel = Widest == 64 ? 4 : 2;

// A longer row of blocks is taken in pieces of this many scalar columns. Timed on an EPYC.
constexpr int block_piece_columns = 512;

// A's arrays are fetched ahead from a row's start, and from this many entries on.
constexpr int second_fetch = 16;

// A larger C is written past the caches.
constexpr int most_cached_result_bytes = 32 << 20;

// The bytes that scatter.cpp adds at once. Wider ones gain nothing, and split cache lines.
constexpr int widest_scattered = 32;

// It fetches rows of C so many entries early, unless C has at most so many bytes. Timed on an EPYC.
constexpr int scatter_lead = 16;
constexpr int most_unfetched_bytes = 16 << 20;

} // namespace cpu_mm

} // namespace sp::tuning
