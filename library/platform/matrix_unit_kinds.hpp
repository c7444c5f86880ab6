// What every platform's matrix_unit.hpp starts from. Kernels use parallel/tile_product.hpp.
#pragma once

#include "device.hpp"

namespace sp::platform {

// What a matrix unit multiplies. It adds up the first two as floats, and i8 as int32_t.
enum class UnitInput {
    f16,
    bf16,
    i8,
    f64
};

struct Spot {
    int row, column;
};

// One instruction, or a few, by which a wave adds (16 x depth) times (depth x 16) to 16 x 16 sums.
// A platform specialises this for the inputs that its target has a unit for, with:
//
//   lanes, depth                      the lanes that take part, and the inner dimension
//   truncates                         whether its sums round towards zero
//   left_spot(lane), load_left(at)    where the lane starts to read a factor, and its share of it
//   right_spot(lane), load_right(at)
//   turned_spot(lane), load_turned(at)    the same for the right factor's transpose
//   multiply(left, right, sums)       on the lane's 256 / lanes sums
//   sum_spot(lane, i)                 where the lane's sum i belongs
//
// at(rows, columns) is the address in shared memory of the value that far from the lane's spot.
// Neither distance may share a bit with the spot's. The chunks of a row are whole and aligned.
template <UnitInput Input>
struct MatrixUnit {
    static constexpr bool exists = false;
};

// What the host needs to know to choose between the matrix units and a sparse kernel.
struct UnitSpeed {
    int terms_per_clock;   // 16-bit multiply-adds that a compute unit sustains, or 0
    int clocks_per_launch; // what one more kernel costs
};

struct alignas(16) Chunk {
    uint32_t words[4];
};

// Copies, where there is no way to make them in the background.
struct PlainCopies {
    // It loads in any case, so that no branch parts the loads.
    SP_DEVICE void start(void *to, const void *array, uint64_t bytes, bool exists)
    {
        const char *from = static_cast<const char *>(array) + (exists ? bytes : 0);
        Chunk chunk = *reinterpret_cast<const Chunk *>(from);
        SP_UNROLL
        for (uint32_t &word : chunk.words) {
            word = exists ? word : 0;
        }
        *static_cast<Chunk *>(to) = chunk;
    }

    SP_DEVICE void close_batch() {}

    template <int Batches>
    SP_DEVICE void finish_all_but()
    {
    }
};

} // namespace sp::platform
