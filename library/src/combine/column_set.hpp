// A set of columns in shared memory, and sorting what it holds.
#pragma once

#include "combine/product_tiers.hpp"

#include <algorithm>

namespace sp::combine {

// A hash table of 2^bits slots. Keys are unsigned, so that a vacant slot sorts last.
template <class Key>
struct ColumnSet {
    static constexpr Key vacant = ~Key{0};

    Key *slots;
    int bits;
    int patience; // the slots that an insertion tries before it gives up

    int added = 0; // by this lane
    bool gave_up = false;

    SP_DEVICE void clear(int lane, int lanes) const
    {
        for (int first = 0; first < 1 << bits; first += lanes) {
            slots[first + lane] = vacant;
        }
    }

    SP_DEVICE void insert(Key key)
    {
        const auto folded = static_cast<uint32_t>(key ^ static_cast<uint64_t>(key) >> 32);
        uint32_t slot = folded * 0x9e3779b1U >> (32 - bits);
        Key found = slots[slot];
        for (int tries = 1; found != key && !gave_up; ++tries) {
            if (found == vacant) found = shared_compare_exchange(&slots[slot], vacant, key);
            added += found == vacant ? 1 : 0;
            if (found == vacant || found == key) break;
            gave_up = tries == patience;
            slot = (slot + 1) & ((1U << bits) - 1);
            found = slots[slot];
        }
    }

    // Moves the keys to the first slots. A lane takes at most PerLane, and sum_before(count) is an
    // exclusive sum over the lanes, and a barrier. Sync next.
    template <int PerLane, class Sum>
    SP_DEVICE void compact(int lane, int lanes, Sum sum_before) const
    {
        Key keys[PerLane];
        int count = 0;
        SP_UNROLL
        for (int i = 0; i < PerLane; ++i) {
            keys[i] = i * lanes < 1 << bits ? slots[i * lanes + lane] : vacant;
            count += keys[i] != vacant ? 1 : 0;
        }
        int position = sum_before(count);
        SP_UNROLL
        for (int i = 0; i < PerLane; ++i) {
            if (keys[i] != vacant) slots[position++] = keys[i];
        }
    }
};

SP_HOST_DEVICE constexpr int bits_for(int64_t count)
{
    int bits = 0;
    while (int64_t{1} << bits < count) {
        ++bits;
    }
    return bits;
}

template <class Key>
SP_DEVICE void put_in_order(Key &low, Key &high)
{
    const Key least = smaller(low, high);
    high = larger(low, high);
    low = least;
}

// Both sorts are bitonic, in the form whose every comparison points the same way: a merge first
// pairs each key with its mirror image, and then with those at falling distances.

// The lane of rank r ends up with the keys from r * Count on.
template <int Tier, class Key, int Count>
SP_DEVICE void sort_in_registers(const Team<Tier> &team, Key (&keys)[Count])
{
    constexpr int levels = bits_for(Count * Team<Tier>::size);
    SP_UNROLL
    for (int level = 0; level < levels; ++level) {
        SP_UNROLL
        for (int step = 0; step < levels; ++step) {
            if (step > level) continue;
            const int distance = 1 << (level - step);
            const int flip = step == 0 ? 2 * distance - 1 : distance;
            Key partners[Count];
            SP_UNROLL
            for (int i = 0; i < Count; ++i) {
                partners[i] = keys[i ^ flip % Count];
                if (distance < Count) continue;
                partners[i] = team.group.shuffle(partners[i], team.group.rank ^ flip / Count);
            }
            SP_UNROLL
            for (int i = 0; i < Count; ++i) {
                const bool is_low =
                    (distance < Count ? i & distance : team.rank & distance / Count) == 0;
                keys[i] = is_low ? smaller(keys[i], partners[i]) : larger(keys[i], partners[i]);
            }
        }
    }
}

// Ends with a barrier.
template <class Block, class Key>
SP_DEVICE void sort_in_shared(Block block, Key *keys, int count)
{
    if constexpr (Block::size == 1) {
        std::sort(keys, keys + count);
    } else {
        for (int half = 1; half < count; half *= 2) {
            for (int distance = half; distance > 0; distance /= 2) {
                for (int pair = block.rank; pair < count; pair += block.size) {
                    const int low = 2 * pair - (pair & (distance - 1));
                    const int high = low ^ (distance == half ? 2 * half - 1 : distance);
                    if (high < count) put_in_order(keys[low], keys[high]);
                }
                block.sync();
            }
        }
    }
}

} // namespace sp::combine
