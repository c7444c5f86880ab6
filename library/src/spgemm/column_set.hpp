// A set of columns in shared memory, and sorting what it holds.
#pragma once

#include "spgemm/product_terms.hpp"

namespace sp::spgemm {

// A hash table of 2^bits slots. Keys are unsigned, so that a vacant slot sorts last.
template <class Key>
struct ColumnSet {
    static constexpr Key vacant = ~Key{0};

    Key *slots;
    int bits;
    int patience; // the slots that an insertion tries before it gives up

    int added = 0; // by this lane
    bool gave_up = false;

    template <class Lanes>
    SP_DEVICE void clear(const Lanes &lanes) const
    {
        for (int first = 0; first < 1 << bits; first += lanes.size) {
            slots[first + lanes.rank] = vacant;
        }
        lanes.sync();
    }

    // Inserts a term of a walk.
    SP_DEVICE void operator()(std::make_signed_t<Key> column, NoValue /*value*/, int /*left*/)
    {
        if (column < 0) return;
        const Key key = column;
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

    // Moves the keys to the first slots, of at most `Slots`. The last lane gets their number.
    template <int Slots, class Lanes>
    SP_DEVICE int compact(const Lanes &lanes) const
    {
        constexpr int per_lane = Slots / Lanes::size;
        Key keys[per_lane];
        int count = 0;
        SP_UNROLL
        for (int i = 0; i < per_lane; ++i) {
            keys[i] = i * lanes.size < 1 << bits ? slots[i * lanes.size + lanes.rank] : vacant;
            count += keys[i] != vacant ? 1 : 0;
        }
        int position = lanes.exclusive_sum(count);
        SP_UNROLL
        for (const Key key : keys) {
            if (key != vacant) slots[position++] = key;
        }
        lanes.sync();
        return position;
    }
};

// Leaves the set's `count` keys in order in its first slots, and ends with a barrier. The sort is
// bitonic, like that of a RunTeam.
template <int Slots, class Block, class Key>
SP_DEVICE void sort_in_shared(Block block, const ColumnSet<Key> &set, int count)
{
    Key *keys = set.slots;
    set.template compact<Slots>(block);
    for (int half = 1; half < count; half *= 2) {
        begin_round();
        for (int distance = half; distance > 0; distance /= 2) {
            for (int pair = block.rank; pair < count; pair += block.size) {
                const int low = 2 * pair - (pair & (distance - 1));
                const int high = low ^ (distance == half ? 2 * half - 1 : distance);
                if (high >= count) continue;
                const Key least = smaller(keys[low], keys[high]);
                keys[high] = larger(keys[low], keys[high]);
                keys[low] = least;
            }
            block.sync();
        }
    }
}

} // namespace sp::spgemm
