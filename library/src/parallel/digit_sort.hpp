// What the two kernels of digit_sort.h share. Both work on runs of items.
#pragma once

#include "parallel/digit_sort.h"
#include "parallel/extent.hpp"
#include "parallel/tuning.hpp"

namespace sp::digit_sort {

constexpr int run_length = tuning::digit_sort::run_length;

// A tenth bit scatters a run so finely that two passes take longer than three.
constexpr int widest_digit = 9;
constexpr int most_digits = 1 << widest_digit;

// What a run tells later ones about a digit, in one word of the table: how many such items it has,
// or how many its slab has up to its end. The tag tells it from the words of earlier launches.
struct Report {
    static constexpr int count_bits = 29;
    static constexpr int tags = 4; // 0 is that of a cleared table
    static constexpr int64_t most_runs = (1 << (count_bits - 1)) / run_length;

    uint32_t word;

    static SP_DEVICE Report of(int tag, bool is_inclusive, uint32_t count)
    {
        return {(2 * static_cast<uint32_t>(tag) + (is_inclusive ? 1 : 0)) << count_bits | count};
    }

    SP_DEVICE int tag() const { return static_cast<int>(word >> (count_bits + 1)); }
    SP_DEVICE bool is_inclusive() const { return (word >> count_bits & 1) != 0; }
    SP_DEVICE uint32_t count() const { return word & ((1U << count_bits) - 1); }
};

// Wider digits scatter more, and come last, where the keys of real matrices are the least even.
SP_HOST_DEVICE int next_digit_bits(int bits_left, int passes)
{
    return bits_left / passes;
}

inline int64_t run_count(const sp_digit_sort &sort)
{
    return larger<int64_t>(sp_divide_up(sort.items.room, run_length), 1);
}

// The tickets and the table, which lie together.
inline size_t table_bytes(const sp_digit_sort &sort)
{
    return Report::tags * sizeof(int32_t) + (sort.slab_runs << sort.widest) * sizeof(Report);
}

struct RunKernel : Kernel<tuning::digit_sort::threads> {
    static constexpr int per_lane = run_length / Block::size;

    sp_digit_sort sort;
    Extent items;

    RunKernel(const sp_digit_sort &whole) : sort(whole), items(whole.items) {}

    SP_DEVICE bool is_called_off() const { return sort.only_if && !*sort.only_if; }

    // Each group has consecutive slots of the run, so its lanes meet them in order.
    static SP_DEVICE int own_slot(int i)
    {
        const Group<> group;
        return (group.index * per_lane + i) * group.size + group.rank;
    }

    // Calls visit(i, slot) for this lane's slots.
    template <class Visit>
    static SP_DEVICE void for_own(int length, Visit visit)
    {
        const int first = own_slot(0);
        SP_UNROLL
        for (int i = 0; i < (has_lanes ? per_lane : length); ++i) {
            if (i * Group<>::size < length - first) visit(i, first + i * Group<>::size);
        }
    }

    // The same, but lanes also visit their slots past the length, which spares them the branches.
    template <class Visit>
    static SP_DEVICE void for_padded(int length, Visit visit)
    {
        SP_UNROLL
        for (int i = 0; i < (has_lanes ? per_lane : length); ++i) {
            visit(i, own_slot(0) + i * Group<>::size);
        }
    }
};

} // namespace sp::digit_sort
