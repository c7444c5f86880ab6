// The sums of a slice of diagonals.h, in a CPU's vectors. They need no gather from x.
#pragma once

#include "parallel/cpu/vectors.hpp"
#include "spmv/diagonals.h"

namespace sp {

// For real values, in code that with_vectors gives `Widest` bytes.
template <class T, int Widest>
class SliceSums {
public:
    // Adds the terms of a slot of the slice whose first row is `top`. A row with no entry there
    // adds 0 * 0, whatever x holds.
    void add(const sp_diagonals &copy, int64_t slot, int64_t top, const T *x)
    {
        const T *values = static_cast<const T *>(copy.values) + slot * SP_SLICE_ROWS;
        const int64_t first = top + copy.slots[slot].diagonal;
        const uint32_t rows = copy.slots[slot].rows;
        T padded[SP_SLICE_ROWS];
        const T *inputs = padded;
        if (__builtin_expect(first >= 0 && first + SP_SLICE_ROWS <= copy.cols, 1)) {
            inputs = x + first;
        } else {
            for (int i = 0; i < SP_SLICE_ROWS; ++i) {
                padded[i] = rows >> i & 1 ? x[first + i] : T{};
            }
        }
        const Words bits = lane_bits(std::make_index_sequence<Part::size>{}).of;
#pragma GCC unroll 16
        for (int i = 0; i < count; ++i) {
            const Part own = Part::template load<Widest>(inputs + i * Part::size);
            const auto is_absent = (bits & (rows >> i * Part::size)) == 0;
            parts[i].of += Part::template load<Widest>(values + i * Part::size).of *
                           (is_absent ? Part{}.of : own.of);
        }
    }

    void store(T *sums) const
    {
        std::memcpy(sums, parts, sizeof parts);
    }

private:
    using Part = Vector<T, Widest>;
    using Word = std::conditional_t<sizeof(T) == 4, uint32_t, uint64_t>;
    using Words = typename Vector<Word, Widest>::Reals;
    static constexpr int count = SP_SLICE_ROWS / Part::size;

    template <size_t... I>
    static Vector<Word, Widest> lane_bits(std::index_sequence<I...> /*lanes*/)
    {
        return {Words{(Word{1} << I)...}};
    }

    Part parts[count] = {};
};

// Starts to load the values of a later slot. `way` is -1 if the slots are taken backwards.
template <class T>
void fetch_slot(const sp_diagonals &copy, int64_t slot, int way = 1)
{
    for (size_t i = 0; i < SP_SLICE_ROWS; i += SP_CPU_LINE_BYTES / sizeof(T)) {
        fetch_early(static_cast<const T *>(copy.values) + i,
                    slot * SP_SLICE_ROWS + way * tuning::parts::stream_lead);
    }
}

} // namespace sp
