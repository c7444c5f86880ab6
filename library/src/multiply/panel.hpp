// Reading rows of a dense matrix at random. A panel is a band of columns about a cache line wide.
// A team of neighbouring lanes reads a row of it in one go, each lane its own pack, and has as many
// rows on their way as it has lanes.
#pragma once

#include "multiply/strided.h"
#include "parallel/values.hpp"

namespace sp {

constexpr int team_size = has_lanes ? 8 : 1;
constexpr uint32_t no_row = UINT32_MAX; // reads as zeros

// The columns of a panel whose sums are of type T.
template <class T>
constexpr int panel_width = 8 * SP_PACK_BYTES / static_cast<int>(sizeof(T));

struct Team {
    Group<> group;
    int rank = group.rank % team_size;
    int index = platform::thread_rank() / team_size; // within the block

    // All teams of the group must take part.
    template <class T>
    SP_DEVICE T from(int source, T value) const
    {
        return group.shuffle(value, group.rank - rank + source);
    }

    SP_DEVICE uint32_t ballot(bool vote) const { return group.ballot(vote) >> (group.rank - rank); }
};

// Held as words, so that narrow values share registers.
template <class X, int Size>
struct alignas(smaller<size_t>(Size * sizeof(X), SP_PACK_BYTES)) Pack {
    uint32_t words[Size * sizeof(X) / 4];

    SP_DEVICE X operator[](int i) const
    {
        if constexpr (sizeof(X) < 4) {
            using Bits = std::conditional_t<sizeof(X) == 1, uint8_t, uint16_t>;
            return bit_cast<X>(
                static_cast<Bits>(words[i * sizeof(X) / 4] >> i * sizeof(X) % 4 * 8));
        } else {
            X value;
            __builtin_memcpy(&value, words + i * sizeof(X) / 4, sizeof value);
            return value;
        }
    }
};

template <class X, int Width>
struct Panel {
    static constexpr int size = Width / team_size;
    using Pack = sp::Pack<X, size>;

    const X *values;
    int64_t cols, row_stride, col_stride, batch_stride;
    bool is_aligned;

    Panel(const sp_strided &A)
        : values(static_cast<const X *>(A.values)), cols(A.cols), row_stride(A.row_stride),
          col_stride(A.col_stride), batch_stride(A.batch_stride),
          is_aligned(sp_has_aligned_rows(&A))
    {
    }

    // This lane's packs, which start at `column`. What lies outside the matrix reads as zero.
    template <int Count>
    SP_DEVICE void load(int64_t column, const uint32_t (&rows)[Count], Pack (&packs)[Count]) const
    {
        if (is_aligned && column + size <= cols) {
            SP_UNROLL
            for (int i = 0; i < Count; ++i) {
                packs[i] = {};
                if (rows[i] != no_row)
                    packs[i] =
                        *reinterpret_cast<const Pack *>(values + column + rows[i] * row_stride);
            }
            return;
        }
        SP_UNROLL
        for (int i = 0; i < Count; ++i) {
            X elements[size] = {};
            SP_UNROLL
            for (int j = 0; j < size; ++j) {
                if (rows[i] == no_row || column + j >= cols) break;
                elements[j] = values[rows[i] * row_stride + (column + j) * col_stride];
            }
            __builtin_memcpy(&packs[i], elements, sizeof elements);
        }
    }
};

} // namespace sp
