// The tuned numbers of the kernel vocabulary. The section "Tuning" of docs/kernels.md says what
// tuned, timed and reasoned mean, and on which machines.
#pragma once

#include "device.hpp"
#include "parallel/tuning.h"

#include <cstddef>
#include <cstdint>

namespace sp::tuning {

using platform::has_lanes;

// kernel.hpp and bundle.hpp. Reasoned.
namespace kernel {

// Lanes of a block, unless its kernel chooses otherwise.
constexpr int threads = 256;

// Items of for_each in a block of one lane.
constexpr int items_per_cpu_block = 4096;

// Light blocks that a CPU runs as one.
constexpr int blocks_per_bundle = 64;

} // namespace kernel

// tiles.hip and tile.hpp; tuning.h has the size of a tile. Tuned on an H100.
namespace tiles {

// Lanes of a block that takes a tile.
constexpr int threads = 256;

// Row offsets whose loads go out before those of the entries.
constexpr int early_rows = 384;

// A row with more entries than this for each of its lanes gets a whole group.
constexpr int long_row_per_lane = 32;

// Into how many a round of the search for a cut divides the rows.
constexpr int search_ways = 4;

// Cuts that a block of one lane finds. Few, so that threads share those of a million entries or
// two.
constexpr int cuts_per_cpu_block = 128;

// Rows whose offsets a block checks. Reasoned.
constexpr int checked_rows_per_block = has_lanes ? 2048 : 131072;

// The tiles of a small product for each compute unit. Four run at once. Aiming at exactly four
// gives a few more by rounding, and their second round costs a tenth.
constexpr double tiles_per_unit = 3.79;

// The slack of those finer tiles is at least this many entries.
constexpr int least_fine_slack = 3 * SP_TILE_SLACK;

// It is also at least this many halves of the mean row.
constexpr int fine_slack_in_half_rows = 3;

// No tile is cut finer than this many steps.
constexpr int least_step = 256;

} // namespace tiles

// visit_entries.hpp. Timed on an H100.
namespace visit_entries {

// Blocks that a compute unit should hold at once, by the size of what is loaded for an entry.
template <size_t bytes>
constexpr int resident_blocks = bytes > 16 ? 2 : (bytes > 4 ? 4 : 6);

} // namespace visit_entries

// for_each_entry.hpp. Reasoned.
namespace for_each_entry {

// Items for a block, if the guess at their number is right.
constexpr int items_per_block = 4096;

// Beyond this many blocks for each compute unit, the runs grow instead.
constexpr int most_blocks_per_unit = 32;

// The guess, for each row and each column.
constexpr int guessed_entries_per_line = 16;

} // namespace for_each_entry

// runs.hip, count_kept.hpp and fill_kept.hpp. Tuned on an H100. A CPU's numbers are reasoned.
namespace runs {

// Runs for each compute unit, if the matrix is large.
constexpr int runs_per_unit = has_lanes ? 32 : 1;

// The fewest steps of a run. On a GPU these fit one batch of the count, wherever they start.
constexpr int least_steps = has_lanes ? 992 : 4096;

// Blocks that a compute unit should hold at once.
constexpr int resident_blocks = 4;

// Entries that a lane has in flight, by the size of what it loads of one.
template <size_t bytes>
constexpr int batch = bytes > 12 ? 4 : (bytes > 4 ? 8 : 16);

// Rows whose offsets a lane loads together.
constexpr int row_batch = 4;

// Lanes of the block that joins the runs, and runs that each loads together.
constexpr int join_threads = 1024;
constexpr int join_batch = 5;

} // namespace runs

// counts.hip. Timed on an H100.
namespace counts {

// Counts for each lane of the one block that scans a short array.
constexpr int scanned_per_lane = 16;

// The lanes of that block.
constexpr int scan_threads = 256;

} // namespace counts

// filter_pieces.hpp; tuning.h has the length of a piece. Tuned on an H100. The CPU's batch is
// reasoned.
namespace filter_pieces {

// Lanes of a block that counts.
constexpr int count_threads = 128;

// Lanes of a block that fills. Each has a queue in shared memory.
constexpr int fill_threads = 64;

// Slots that a lane loads together. A CPU's caches hold few lines that are a power of two apart.
constexpr int batch = has_lanes ? 16 : 4;

// Slots of a lane's queue, by the size of a value.
template <size_t bytes>
constexpr int queue_depth = bytes > 4 ? 32 : 40;

// Lanes that write out one queue.
constexpr int writers = 8;

} // namespace filter_pieces

// reduce.hpp. Reasoned.
namespace reduce {

// Terms for a block, unless the caller chooses otherwise.
constexpr int items_per_block = 4096;

} // namespace reduce

// select.hip. Timed on an H100.
namespace select {

// Loads that a lane has in flight.
constexpr int batch = 8;

// Keys that a block counts before it adds its buckets to the totals.
constexpr int64_t keys_per_block = 32768;

// There is room to set aside one key in this many, which keeps scratch under 1% of the input.
constexpr int keys_per_survivor = 512;

// A CPU's sample takes one key in so many, up to a limit. Timed on an EPYC.
constexpr int keys_per_sample = 128;
constexpr int most_samples = 4096;

// The keys that count as one step of workers_for. Reasoned.
constexpr int keys_per_step = 8;

} // namespace select

// digit_sort.hip. Timed on an H100.
namespace digit_sort {

// Lanes of a block.
constexpr int threads = 512;

// Items that a block sorts in shared memory.
constexpr int run_length = 4096;

// Blocks that a compute unit should hold at once while they sort.
constexpr int resident_blocks = 2;

} // namespace digit_sort

// levels.hpp. Timed on an H100.
namespace levels {

// Blocks that a compute unit should hold at once.
constexpr int resident_blocks = 6;

// A row that has more dependencies left than this for each lane of a group gets the whole group.
constexpr int long_row_per_lane = 2;

} // namespace levels

// parts.hpp. Timed on a Xeon.
namespace parts {

// Less work than this starts no threads, which would take about 5 microseconds.
constexpr int64_t least_steps = 12000;

// Elements by which an array that is read in order is fetched ahead.
constexpr int stream_lead = 512;

// The steps of a part of whole rows. It is read twice, so it should stay in the nearest caches.
constexpr double whole_row_steps = 8192;

// A thread takes this many shares of those, so that a slow one leaves some to the others.
constexpr int shares_per_worker = 8;

} // namespace parts

// cpu/owners.hpp. Reasoned.
namespace owners {

// Entries that a thread takes or skips together.
constexpr int64_t stretch = 1024;

// Entries whose targets decide who owns which.
constexpr int samples = 512;

} // namespace owners

// cpu/schedule.cpp, whose simulation counts time in steps of one entry each. Timed on a Xeon.
namespace stretches {

// What a row costs beside its entries.
constexpr int64_t row_steps = 3;

// What it costs to hear from another thread.
constexpr int64_t handover_steps = 256;

// The least work of a stretch in the rows' own order.
constexpr int64_t least_steps = 4096;

// The same in the order of levels.
constexpr int64_t least_steps_by_level = least_steps / 4;
constexpr int64_t least_steps_in_thin_level = least_steps / 16;

// A triangle with no more work than this is never sorted by level.
constexpr int64_t least_steps_to_sort = 16 * least_steps;

// A row's input is far back if it is beyond one in this many of the stretch's rows so far.
constexpr int far_fraction = 4;

// It is also far back beyond this many rows.
constexpr int far_rows = 1024;

// How many times as long rows take once they are sorted by level, and so far apart.
constexpr int cost_of_sorted_rows = 2;

} // namespace stretches

} // namespace sp::tuning
