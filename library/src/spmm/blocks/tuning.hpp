// The tuned numbers of the products with blocks. The section "Tuning" of docs/kernels.md says what
// tuned, timed and reasoned mean, and on which machines.
#pragma once

#include "parallel/numbers.hpp"

namespace sp::tuning {

// A block's tile of C; the depth and number of its stages; its lanes; and the blocks that a compute
// unit should hold at once.
template <int Rows, int Cols, int Depth, int Stages, int Threads, int ResidentBlocks>
struct TileShape {
    static constexpr int rows = Rows, cols = Cols, depth = Depth, stages = Stages;
    static constexpr int threads = Threads, resident_blocks = ResidentBlocks;
};

// tiles.hip. Tuned on an H100.
namespace block_tiles {

// For values of 8 and 16 bits. Blocks take the lowest tiles that are as high as they are.
template <class X>
using Low = TileShape<16, 128, 64 / sizeof(X), 3, 128, 6>;
template <class X>
using Middle = TileShape<32, 128, 128 / sizeof(X), 2, 128, 4>;
template <class X>
using Wide = TileShape<32, 256, 64 / sizeof(X), 2, 128, 4>;
template <class X>
using High = TileShape<64, 128, 64 / sizeof(X), 3, 128, 4>;

// The last two give way to Middle unless each compute unit gets this many.
constexpr int least_tiles_per_unit = 2;

// Lower blocks of those go to strips.hip, as do those whose rows of C have fewer values than this.
constexpr int least_rows = 5;
constexpr int least_sums = 256;

using LowDoubles = TileShape<16, 32, 32, 2, 64, 8>;
using HighDoubles = TileShape<32, 32, 32, 2, 128, 5>;

// Doubles go to strips.hip unless they fill this much of each side of the tiles. On many cards
// they are so slow that none may be wasted.
constexpr int least_percent_filled = 75;

// A column-major B is read where it lies if a block meets this much of each of its columns.
constexpr int least_turned_bytes = 64;

// Values of A that a lane loads together, if they cannot be copied in chunks.
constexpr int values_together = 8;

} // namespace block_tiles

// strips.hip. Tuned on an H100.
namespace block_strips {

constexpr int threads = 128;

// The rows of a strip. Each kernel adds to the library, so the rarer types have only low ones.
template <class X>
constexpr int most_rows = std::is_floating_point_v<X> ? 8 : 4;

// Blocks that a compute unit should hold at once, by the rows of a strip.
template <class T, int Height>
constexpr int resident_blocks = Height > 4      ? 4
                                : is_complex<T> ? 6
                                                : 8;

// Rows of B that a lane loads together.
template <int Height>
constexpr int rows_together = Height <= 4 ? 4 : 8;

} // namespace block_strips

// spread.hip. Tuned on an H100.
namespace spread {

using Tile = TileShape<64, 128, 32, 3, 128, 4>;

// The least depth of a part, where tiles are cut to fill the device.
constexpr int least_part_depth = 256;

// Partial sums that a lane loads together.
constexpr int parts_together = 6;

// The values that a block spreads, and the entries that a lane loads together for that.
constexpr int window_values = 8192;
constexpr int entries_together = 4;

// The blocks of that kernel that a compute unit should hold at once.
constexpr int spreading_blocks = 8;

// Every window of a row reads all its entries, so wider matrices are not spread. Nor are those
// whose dense form has more values than this, or products with fewer columns.
constexpr int most_cols = 8 * window_values;
constexpr int64_t most_values = int64_t{1} << 28;
constexpr int least_cols = 32;

// What a compute unit does in a clock: terms of the sparse kernels, values spread, and terms of the
// fastest matrix units.
constexpr double sparse_terms_per_clock = 25;
constexpr double values_per_clock = 4.4;
constexpr int most_terms_per_clock = 1024;

// A row costs the sparse kernels as much as this many entries.
constexpr int entries_per_row = 12;

// The launches that the sparse kernels do not need.
constexpr int64_t extra_launches = 2;

} // namespace spread

} // namespace sp::tuning
