// Values of the factors as their own signals. A row that has a copy of its values overwrites those
// that other rows read with blanks, sets its flag, and later posts each result in its place. A
// reader that has seen the flag polls the values themselves. So the fence that a flag needs comes
// early, and one trip through memory hands over a whole row.
#pragma once

#include "parallel/numbers.hpp"

namespace sp {

template <class T>
struct Blanks {
    using Word = std::conditional_t<sizeof(RealOf<T>) == 4, uint32_t, uint64_t>;
    static constexpr int parts = sizeof(T) / sizeof(Word);
    // Both are NaNs. A result that has the bits of the first is posted as the second.
    static constexpr Word blank = ~Word{0};
    static constexpr Word other_nan = blank >> 1;

    // What a look at a value has found.
    struct Seen {
        Word words[parts];

        SP_DEVICE bool is_blank() const { return words[0] == blank || words[parts - 1] == blank; }
        SP_DEVICE T value() const { return bit_cast<T>(*this); }
    };

    static SP_DEVICE void erase(T *place)
    {
        SP_UNROLL
        for (int p = 0; p < parts; ++p) {
            store_relaxed(reinterpret_cast<Word *>(place) + p, blank);
        }
    }

    static SP_DEVICE void post(T *place, T value)
    {
        Word words[parts];
        __builtin_memcpy(words, &value, sizeof value);
        SP_UNROLL
        for (int p = 0; p < parts; ++p) {
            store_relaxed(reinterpret_cast<Word *>(place) + p,
                          words[p] == blank ? other_nan : words[p]);
        }
    }

    static SP_DEVICE Seen look(const T *place)
    {
        Seen seen;
        SP_UNROLL
        for (int p = 0; p < parts; ++p) {
            seen.words[p] = load_relaxed(reinterpret_cast<const Word *>(place) + p);
        }
        return seen;
    }

    static SP_DEVICE T await(const T *place)
    {
        Seen seen;
        wait_until([&] {
            seen = look(place);
            return !seen.is_blank();
        });
        return seen.value();
    }
};

} // namespace sp
