// The tile product: a block multiplies two small dense matrices in its shared memory, and keeps the
// sums in its registers. Matrix units do it where the target has them for the type, and a plain
// loop elsewhere. No input is rounded, and sums are of float, int32_t or double.
#pragma once

#include "matrix_unit.hpp"
#include "parallel/values.hpp"

namespace sp {

// A lane's copies from global to shared memory, which may run in the background.
//
//   start(to, array, bytes, exists)  copies the Chunk that many bytes on, or else writes zeros.
//                                    The array's first chunk must be readable in any case
//   close_batch()                    ends a batch of copies, which may be empty
//   finish_all_but<n>()              waits for all but the last n. Other lanes then need a sync
using platform::Chunk;
using platform::Copies;

// An integer or a pointer that a loop should find in a register, however cheap it seems to work
// out.
using platform::kept;

using platform::Spot;

template <class X>
constexpr platform::UnitInput unit_input = std::is_same_v<X, Half>       ? platform::UnitInput::f16
                                           : std::is_same_v<X, Bfloat16> ? platform::UnitInput::bf16
                                           : std::is_same_v<X, int8_t>   ? platform::UnitInput::i8
                                                                         : platform::UnitInput::f64;

template <class X>
using UnitSum =
    std::conditional_t<sizeof(X) == 1, int32_t, std::conditional_t<sizeof(X) == 2, float, double>>;

// The sides of what one unit multiplies at a time.
constexpr int square_side = 16;

// A factor in shared memory. Each row has its chunks in another order, which spreads a column over
// the banks. Padding would too, but makes NVIDIA's copies fetch every other row twice.
template <class X, int Rows, int Cols>
class alignas(Chunk) Factor {
    static constexpr unsigned all_banks = SP_SHARED_BANKS * SP_BANK_BYTES / sizeof(X);
    // The values that stay together: a chunk, or the four doubles that a unit takes at a time.
    static constexpr unsigned grain = larger<unsigned>(sizeof(Chunk) / sizeof(X), 4);
    static constexpr unsigned orders = smaller<unsigned>(Cols, all_banks) / grain;
    static constexpr unsigned rows_per_order = larger(1U, all_banks / Cols);
    static_assert((Cols & (Cols - 1)) == 0 && Cols >= grain);

    X values[Rows * Cols];

public:
    // The bytes before a value.
    static SP_DEVICE constexpr uint32_t place(unsigned row, unsigned column)
    {
        return (row * Cols + (column ^ row / rows_per_order % orders * grain)) * sizeof(X);
    }

    // The value that far from the one at a place. Neither distance may share a bit with that one's
    // row or column: then the orders combine, and constant distances cost next to nothing.
    SP_DEVICE X *at(uint32_t from, unsigned rows = 0, unsigned columns = 0)
    {
        constexpr unsigned period = rows_per_order * orders;
        const uint32_t bytes =
            (from ^ place(rows % period, columns)) + place(rows / period * period, 0);
        return reinterpret_cast<X *>(reinterpret_cast<char *>(values) + bytes);
    }
};

// Stands in for platform::MatrixUnit. Each lane has a rectangle of the sums.
template <class X>
struct PlainUnit {
    using Sum = UnitSum<X>;
    static constexpr bool exists = false;
    static constexpr bool truncates = false;
    static constexpr int lanes = Group<>::size;
    static constexpr int depth = 1;
    static constexpr int cols = has_lanes ? 4 : square_side;
    static constexpr int rows = square_side * square_side / lanes / cols;
    static constexpr int lanes_across = square_side / cols;

    template <int Size>
    struct Side {
        Sum of[Size];
    };

    static SP_DEVICE Spot sum_spot(int lane, int i)
    {
        return {lane / lanes_across * rows + i / cols, lane % lanes_across * cols + i % cols};
    }

    static SP_DEVICE Spot left_spot(int lane) { return {sum_spot(lane, 0).row, 0}; }
    static SP_DEVICE Spot right_spot(int lane) { return {0, sum_spot(lane, 0).column}; }
    static SP_DEVICE Spot turned_spot(int lane) { return {sum_spot(lane, 0).column, 0}; }

    template <class At>
    static SP_DEVICE Side<rows> load_left(At at)
    {
        return load<rows>([&](int i) { return at(i, 0); });
    }

    template <class At>
    static SP_DEVICE Side<cols> load_right(At at)
    {
        return load<cols>([&](int i) { return at(0, i); });
    }

    template <class At>
    static SP_DEVICE Side<cols> load_turned(At at)
    {
        return load<cols>([&](int i) { return at(i, 0); });
    }

    static SP_DEVICE void multiply(const Side<rows> &left, const Side<cols> &right,
                                   Sum (&sums)[rows * cols])
    {
        SP_UNROLL
        for (int i = 0; i < rows * cols; ++i) {
            sums[i] += left.of[i / cols] * right.of[i % cols];
        }
    }

private:
    template <int Size, class Address>
    static SP_DEVICE Side<Size> load(Address address)
    {
        Side<Size> side;
        SP_UNROLL
        for (int i = 0; i < Size; ++i) {
            side.of[i] = convert<Sum>(*address(i));
        }
        return side;
    }
};

// Into how many bands of columns that many waves cut a tile, to get parts that are nearly square.
constexpr int waves_across(int rows, int cols, int waves)
{
    int bands = 1;
    for (; waves > 1; waves /= 2) {
        if (cols / bands >= rows) {
            bands *= 2;
        } else {
            rows /= 2;
        }
    }
    return bands;
}

// Rows x Cols sums, which start as zeros, of a block of that many threads. X is Half, Bfloat16,
// int8_t or double. A unit may take a whole wave, so all lanes of the block make the same calls.
// Which lane has which sum depends on the target: this is for a kernel's locals, not its members.
template <class X, int Rows, int Cols, int Depth, int Threads>
class TileProduct {
    using Hardware = platform::MatrixUnit<unit_input<X>>;
    using Unit = std::conditional_t<Hardware::exists, Hardware, PlainUnit<X>>;
    static constexpr int waves = Block<Threads>::size / Unit::lanes;
    static constexpr int bands = waves_across(Rows, Cols, waves);
    // The squares of one wave.
    static constexpr int down = Rows / square_side / (waves / bands);
    static constexpr int across = Cols / square_side / bands;
    static constexpr int per_square = square_side * square_side / Unit::lanes;
    // Errors that all point towards zero add up. So a unit that truncates starts from zeros every
    // few steps, and what it has is added to the sums outside it.
    static constexpr int chain = Unit::truncates ? 2 : 1;
    static_assert(Threads % SP_WIDEST_WAVE == 0 && Depth % (chain * Unit::depth) == 0);
    static_assert(down * across * per_square * Block<Threads>::size == Rows * Cols);

public:
    using Sum = UnitSum<X>;
    using Left = Factor<X, Rows, Depth>;
    using Right = Factor<X, Depth, Cols>;
    using Turned = Factor<X, Cols, Depth>; // the right factor's transpose

    // Sums beyond that many columns have no meaning, so a wave that has only those rests.
    SP_DEVICE TileProduct(int wanted_cols, bool is_turned)
    {
        const Spot first = first_spot();
        const Spot left = Unit::left_spot(lane());
        const Spot right = is_turned ? Unit::turned_spot(lane()) : Unit::right_spot(lane());
        left_place = kept(Left::place(first.row + left.row, left.column));
        right_place = kept(is_turned ? Turned::place(first.column + right.row, right.column)
                                     : Right::place(right.row, first.column + right.column));
        spare_cols = kept(wanted_cols - first.column);
    }

    // sums += left * right. Whether that is turned must be as the constructor was told.
    SP_DEVICE void add(Left &left, Right &right)
    {
        add_steps(left, [&](int k, int column) {
            return Unit::load_right(
                [&](int rows, int cols) { return right.at(right_place, k + rows, column + cols); });
        });
    }

    SP_DEVICE void add_turned(Left &left, Turned &right)
    {
        add_steps(left, [&](int k, int column) {
            return Unit::load_turned(
                [&](int rows, int cols) { return right.at(right_place, column + rows, k + cols); });
        });
    }

    // Calls visit(row, column, sum) for the lane's sums in the rows from `begin` to `end`, which
    // are multiples of square_side.
    template <class Visit>
    SP_DEVICE void for_sums(int begin, int end, Visit visit) const
    {
        const Spot first = first_spot();
        SP_UNROLL
        for (int i = 0; i < down; ++i) {
            const int top = first.row + i * square_side;
            if (top < begin || top >= end) continue;
            SP_UNROLL
            for (int j = 0; j < across; ++j) {
                SP_UNROLL
                for (int own = 0; own < per_square; ++own) {
                    const Spot spot = Unit::sum_spot(lane(), own);
                    visit(top + spot.row, first.column + j * square_side + spot.column,
                          sums[i][j][own]);
                }
            }
        }
    }

private:
    static SP_DEVICE int lane() { return platform::thread_rank() & (Unit::lanes - 1); }

    // Of the wave's part.
    static SP_DEVICE Spot first_spot()
    {
        const unsigned wave = static_cast<unsigned>(platform::thread_rank()) / Unit::lanes;
        return {static_cast<int>(wave / bands) * down * square_side,
                static_cast<int>(wave % bands) * across * square_side};
    }

    template <class LoadRight>
    SP_DEVICE void add_steps(Left &left, LoadRight load_right)
    {
        if (spare_cols <= 0) return;
        if constexpr (Unit::exists) {
            SP_UNROLL
            for (int k = 0; k < Depth; k += chain * Unit::depth) {
                add_chain(left, load_right, k);
            }
        } else {
            SP_NO_UNROLL
            for (int k = 0; k < Depth; ++k) {
                add_chain(left, load_right, k);
            }
        }
    }

    template <class LoadRight>
    SP_DEVICE void add_chain(Left &left, LoadRight load_right, int first)
    {
        const auto load_left = [&](int k, int top) {
            return Unit::load_left(
                [&](int rows, int cols) { return left.at(left_place, top + rows, k + cols); });
        };
        decltype(load_left(0, 0)) lefts[down][chain];
        SP_UNROLL
        for (int i = 0; i < down * chain; ++i) {
            lefts[i / chain][i % chain] =
                load_left(first + i % chain * Unit::depth, i / chain * square_side);
        }
        SP_UNROLL
        for (int j = 0; j < across; ++j) {
            decltype(load_right(0, 0)) rights[chain];
            SP_UNROLL
            for (int step = 0; step < chain; ++step) {
                rights[step] = load_right(first + step * Unit::depth, j * square_side);
            }
            SP_UNROLL
            for (int i = 0; i < down; ++i) {
                add_square(lefts[i], rights, sums[i][j]);
            }
        }
    }

    template <class LeftShare, class RightShare>
    static SP_DEVICE void add_square(const LeftShare *lefts, const RightShare *rights,
                                     Sum (&square)[per_square])
    {
        if constexpr (Unit::truncates) {
            Sum partial[per_square] = {};
            SP_UNROLL
            for (int step = 0; step < chain; ++step) {
                Unit::multiply(lefts[step], rights[step], partial);
            }
            SP_UNROLL
            for (int own = 0; own < per_square; ++own) {
                square[own] += partial[own];
            }
        } else {
            Unit::multiply(lefts[0], rights[0], square);
        }
    }

    uint32_t left_place, right_place; // of the lane's spots
    int spare_cols;                   // that are wanted, from the wave's first
    Sum sums[down][across][per_square] = {};
};

} // namespace sp
