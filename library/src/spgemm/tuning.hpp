// The tuned numbers of the product of sparse matrices. The section "Tuning" of docs/kernels.md says
// what tuned, timed and reasoned mean, and on which machines.
#pragma once

#include "parallel/kernel.hpp"

namespace sp::tuning {

// product_tiers.hpp and product_terms.hpp. Tier 0 is a lane, and tiers 1 and 2 are teams. Tuned on
// an H100.
namespace tiers {

// Lanes of a team.
template <int Tier>
constexpr int team_size = 8 << Tier;

// The longest row of C that a team takes.
template <int Tier>
constexpr int capacity = 32 << 2 * Tier;

// Lanes of a block of teams.
template <int Tier>
constexpr int threads = Tier == 2 ? 64 : 128;

// The most runs that one lane merges.
constexpr int most_merged_runs = 9;

// The longest rows that one lane merges: to count, to write columns, and with values.
struct MergeLimits {
    int counted_terms, columns, values;
};

// A longer merge with values outgrows the cache.
constexpr MergeLimits merges_of_many_rows{256, 128, 48};

// A merge waits for memory at each column, and only other rows can hide that.
constexpr MergeLimits merges_of_few_rows{32, 32, 12};

// The rows for each compute unit that count as many.
constexpr int many_rows_per_unit = 512;

// A launch of teams has a block for about this many terms.
constexpr int terms_per_block = 2048;

// Its least and most blocks for each compute unit, if there are rows for them.
constexpr int least_blocks_per_unit = 24;
constexpr int most_blocks_per_unit = 400;

// It has the least where the mean row has few runs and up to this many terms, since lanes then
// merge most rows.
constexpr int usually_merged_terms = 64;

// Runs that a walk lays out in shared memory.
constexpr int most_runs_at_once = 256;

// Loads that a lane has in flight during a walk.
constexpr int batch = 4;

} // namespace tiers

// product_merge.hip. Timed on an H100.
namespace merge_rows {

// Lanes of a block.
constexpr int threads = 128;

// Entries that a lane makes before its group writes them.
constexpr int batch = 8;

// The smallest merge that is compiled.
constexpr int few_runs = 5;

// The one between that and tiers::most_merged_runs.
constexpr int more_runs = 7;

// Blocks that a compute unit should hold at once, by the sizes of a value and a column.
template <size_t value_bytes, size_t index_bytes>
constexpr int resident_blocks = index_bytes > 4 || value_bytes > 8 ? 1
                                : value_bytes == 8                 ? 5
                                                                   : 6;

// The same without values.
template <size_t index_bytes>
constexpr int resident_patterns = index_bytes > 4 ? 7 : 8;

// The most columns of C that a group asks for ahead, in the numeric stage.
constexpr int longest_prefetch = 4096;

} // namespace merge_rows

// product_by_runs.hip and run_table.hpp. Tuned on an H100.
namespace by_runs {

// Lanes of a block.
constexpr int threads = 64;

// The fewest lanes of a team.
constexpr int least_team_size = 8;

// It has at least this many for each entry of the mean run.
constexpr double least_share_of_run = 0.75;

// Teams also grow until all the rows together have this many lanes for each compute unit.
constexpr int wanted_lanes_per_unit = 512;

// The columns that a team's table holds for each of its lanes, in a count.
constexpr int counted_per_lane = 16;

// The same when it writes them.
constexpr int written_per_lane = 8;

// Runs that each lane lays out at once.
constexpr int runs_per_lane = 2;

// Terms that a lane has in flight.
constexpr int batch = 4;

// Lanes that a compute unit should hold at once, by the size of a column with its value.
template <size_t bytes>
constexpr int resident_lanes = bytes <= 12 ? 896 : 512;

// The same in a count, by the size of a column.
template <size_t bytes>
constexpr int resident_counting_lanes = bytes > 4 ? 768 : 1152;

} // namespace by_runs

// product_pattern.hip. Timed on an H100.
namespace pattern {

// Slots of a team's table for each column of its capacity.
constexpr int slots_per_column = 2;

// Lanes of teams that a compute unit should hold at once.
constexpr int resident_team_lanes = 1024;

// Lanes of a block that takes a long row.
constexpr int long_row_threads = 256;

// Such blocks that a compute unit should hold at once.
constexpr int resident_long_rows = 4;

// Words of 32 columns in its bitmap, whose memory also serves as its table.
constexpr int bitmap_words = 8192;

// A count tries the table for a row with up to this many terms for each slot.
constexpr int most_terms_per_slot = 16;

// The table is tried only if C has more columns than this for each term, or each known entry.
constexpr int columns_per_hashed_term = 64;

// Slots that a block tries for a column before it turns to the bitmap.
constexpr int long_row_patience = 64;

// A matrix is very wide if its columns fill more bitmaps than this. Reasoned.
constexpr int very_wide_windows = 64;

// A row of such a matrix is passed on once it has taken this many. Reasoned.
constexpr int most_windows = 8;

} // namespace pattern

// product_scattered.hip. Reasoned.
namespace scattered {

// The blocks of the first launch, which share the scratch for their tables.
constexpr int most_blocks = 256;

// Each further launch has this many times fewer, and so larger tables.
constexpr int growth = 8;

// Slots of all the tables together, unless the rows need fewer, or one may need more.
constexpr int slots = 1 << 22;

} // namespace scattered

// product_guards.hip. Reasoned.
namespace guards {

// Rows of C for each block that may have to spoil it.
constexpr int rows_per_block = 1 << 16;

} // namespace guards

// product_values.hip. Timed on an H100, but for the blocks of BSR, which are reasoned.
namespace values {

// Lanes of teams that a compute unit should hold at once, by the sizes of a value and a column.
template <size_t value_bytes, size_t index_bytes>
constexpr int resident_team_lanes = value_bytes + index_bytes > 12 ? (value_bytes > 8 ? 512 : 896)
                                                                   : 1152;

// Places in a run for which the larger team remembers where its search led. A power of two.
constexpr int hints = 128;

// Lanes of a block that takes a long row.
constexpr int long_row_threads = 384;

// Such blocks that a compute unit should hold at once, by the size of a value.
template <size_t bytes>
constexpr int resident_long_rows = bytes > 8 ? 2 : 3;

// A row whose bitmap would have more words than this for each entry is searched instead.
constexpr int most_words_per_entry = 16;

// Loads that a lane has in flight while it marks the bitmap.
constexpr int batch = 4;

// Lanes that take a row of BSR.
constexpr int block_row_threads = 64;

} // namespace values

// cpu/. Timed on a Xeon, but for the hashed rows, which are timed on an EPYC.
namespace cpu_product {

// The threads' marks and sums may cover this many columns in all for each entry of A and B.
constexpr int dense_columns_per_entry = 8;

// They may cover this many more, whatever the operands.
constexpr int dense_columns = 4096;

// Where that is too little for one row, rows are hashed. A table for up to this many columns is
// twice as roomy as a larger one, which must spare the cache.
constexpr int longest_roomy_row = 512;

// A hashed row of up to this many columns is sorted by counting the smaller ones for each.
constexpr int longest_ranked_row = 64;

// A longer one is sorted by digits of up to this many bits.
constexpr int widest_digit = 11;

// So many columns of a row are sorted by comparing each with all the others. Timed on an EPYC.
constexpr int most_counted_columns = 16;

// Only a longer row of A is compared with the one before, and counted with a branch for each term.
constexpr int short_row = 16;

// Only a longer run is compared with the one before.
constexpr int short_run = 16;

// A row is sorted through its bits if it spans at most this many summary words for each column.
constexpr int summary_words_per_column = 8;

// Rows that it takes to start another thread.
constexpr int least_rows_per_worker = 128;

// Parts for each thread, since steps say little of what a row costs.
constexpr int parts_per_worker = 32;

} // namespace cpu_product

} // namespace sp::tuning
