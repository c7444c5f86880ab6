// Neighbouring items of an array that is read once, as one lane holds them.
#pragma once

#include "parallel/numbers.hpp"
#include "wide_load.hpp"

namespace sp {

template <class Item, int Size>
struct WideRun {
    static constexpr int word_count = Size * sizeof(Item) / 4;
    static constexpr size_t alignment = smaller(16, 4 * word_count);

    uint32_t words[word_count]; // so that narrow items share registers

    static bool suits(const Item *array)
    {
        return reinterpret_cast<uintptr_t>(array) % alignment == 0;
    }

    // With the widest loads. The array suits, and `first` is a multiple of the size.
    static SP_DEVICE WideRun at(const Item *array, int first)
    {
        if constexpr (alignment < 16) {
            using Bits = std::conditional_t<alignment == 8, uint64_t, uint32_t>;
            return bit_cast<WideRun>(load_once(reinterpret_cast<const Bits *>(array + first)));
        } else {
            const auto *stored = reinterpret_cast<const uint32_t *>(array + first);
            WideRun run;
            SP_UNROLL
            for (int i = 0; i < word_count; i += 4) {
                platform::load_four_words_once(run.words + i, stored + i);
            }
            return run;
        }
    }

    // Item by item, from any array. Positions before `least` or after `most` repeat those.
    static SP_DEVICE WideRun within(const Item *array, int first, int least, int most)
    {
        Item items[Size];
        SP_UNROLL
        for (int i = 0; i < Size; ++i) {
            items[i] = array[larger(smaller(first + i, most), least)];
        }
        WideRun run;
        __builtin_memcpy(run.words, items, sizeof items);
        return run;
    }

    // Not a run, but as many items that lie a group's width apart.
    static SP_DEVICE WideRun striped(const Item *first)
    {
        Item items[Size];
        SP_UNROLL
        for (int i = 0; i < Size; ++i) {
            items[i] = load_once(first + i * SP_GROUP_LANES);
        }
        WideRun run;
        __builtin_memcpy(run.words, items, sizeof items);
        return run;
    }

    SP_DEVICE Item operator[](int i) const
    {
        if constexpr (sizeof(Item) < 4) {
            using Bits = std::conditional_t<sizeof(Item) == 1, uint8_t, uint16_t>;
            const size_t byte = i * sizeof(Item);
            return bit_cast<Item>(static_cast<Bits>(words[byte / 4] >> byte % 4 * 8));
        } else {
            Item item;
            __builtin_memcpy(&item, words + i * sizeof(Item) / 4, sizeof item);
            return item;
        }
    }
};

} // namespace sp
