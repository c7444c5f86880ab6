// Neighbouring lanes of a group that work on one row of a product, a run at a time.
#pragma once

#include "parallel/kernel.hpp"

namespace sp::spgemm {

// Its size is a power of two that is known only at run time. A group's teams keep in step,
// since votes and shuffles are cheapest for a whole group.
struct RunTeam {
    int size;
    Group<> group;
    int rank = group.rank & (size - 1);
    int first = group.rank - rank; // its first lane in the group
    uint32_t lanes = ~0U >> (SP_GROUP_LANES - size) << first;

    SP_DEVICE explicit RunTeam(int lane_count) : size(lane_count) {}

    SP_DEVICE int sum(int value) const { return group.sum(value, size); }

    SP_DEVICE int exclusive_sum(int value) const
    {
        const int before = group.inclusive_sum(value) - value;
        return before - group.shuffle(before, first);
    }

    // Bit i is the vote of rank i.
    SP_DEVICE uint32_t ballot(bool vote) const { return (group.ballot(vote) & lanes) >> first; }

    // The lane of rank r ends up with the keys from r * Count on. The sort is bitonic, in the form
    // whose every comparison points the same way: a merge first pairs each key with its mirror
    // image, and then with those at falling distances.
    template <class Key, int Count>
    SP_DEVICE void sort(Key (&keys)[Count]) const
    {
        sort_own<Count>(keys);
        SP_NO_UNROLL
        for (int half = 1; half < size; half *= 2) {
            exchange<Count - 1>(keys, 2 * half - 1, half);
            SP_NO_UNROLL
            for (int distance = half / 2; distance > 0; distance /= 2) {
                exchange<0>(keys, distance, distance);
            }
            merge_own<Count / 2>(keys);
        }
    }

private:
    // Pairs key i with key i ^ Flip of the lane whose rank differs by `flip`.
    template <int Flip, class Key, int Count>
    SP_DEVICE void exchange(Key (&keys)[Count], int flip, int distance) const
    {
        const bool is_low = (rank & distance) == 0;
        Key partners[Count];
        SP_UNROLL
        for (int i = 0; i < Count; ++i) {
            partners[i] = group.shuffle(keys[i ^ Flip], group.rank ^ flip);
        }
        SP_UNROLL
        for (int i = 0; i < Count; ++i) {
            keys[i] = is_low ? smaller(keys[i], partners[i]) : larger(keys[i], partners[i]);
        }
    }

    template <int Flip, class Key, int Count>
    static SP_DEVICE void order_pairs(Key (&keys)[Count])
    {
        SP_UNROLL
        for (int i = 0; i < Count; ++i) {
            if ((i ^ Flip) < i) continue;
            const Key least = smaller(keys[i], keys[i ^ Flip]);
            keys[i ^ Flip] = larger(keys[i], keys[i ^ Flip]);
            keys[i] = least;
        }
    }

    template <int Distance, class Key, int Count>
    static SP_DEVICE void merge_own(Key (&keys)[Count])
    {
        if constexpr (Distance > 0) {
            order_pairs<Distance>(keys);
            merge_own<Distance / 2>(keys);
        }
    }

    // Sorts each stretch of that width.
    template <int Width, class Key, int Count>
    static SP_DEVICE void sort_own(Key (&keys)[Count])
    {
        if constexpr (Width > 1) {
            sort_own<Width / 2>(keys);
            order_pairs<Width - 1>(keys);
            merge_own<Width / 4>(keys);
        }
    }
};

} // namespace sp::spgemm
