// How a row learns that its inputs are ready. Both kinds of signal start as zeros.
#pragma once

#include "parallel/numbers.hpp"

namespace sp {

// A value that is its own signal: no flag, and no fence. All-zero bits mean "not yet", and so +0 is
// posted as -0. That cannot show in a sum that starts from +0, and it leaves infinities and NaNs to
// be data.
template <class T>
struct Mailboxes {
    using Word = std::conditional_t<sizeof(RealOf<T>) == 4, uint32_t, uint64_t>;
    static constexpr int parts = sizeof(T) / sizeof(Word);
    static constexpr Word minus_zero = Word{1} << (8 * sizeof(Word) - 1);

    struct Letter {
        Word words[parts];

        SP_DEVICE bool has_come() const { return words[0] != 0 && words[parts - 1] != 0; }
    };

    Letter *boxes;

    explicit Mailboxes(void *zeros) : boxes(static_cast<Letter *>(zeros)) {}

    SP_DEVICE void post(int64_t box, T value) const
    {
        const auto letter = bit_cast<Letter>(value);
        SP_UNROLL
        for (int p = 0; p < parts; ++p) {
            store_relaxed(&boxes[box].words[p], letter.words[p] ? letter.words[p] : minus_zero);
        }
    }

    SP_DEVICE void await(int64_t box) const
    {
        wait_until([&] { return look(box).has_come(); });
    }

    // Waits for the value in each box. A negative box is none, and gives a zero.
    template <int Count>
    SP_DEVICE void collect(T (&values)[Count], const int (&from)[Count]) const
    {
        collect(
            values, [&](int j) { return from[j] >= 0; }, [&](int j) { return from[j]; });
    }

    template <int Count, class Exists, class Box>
    SP_DEVICE void collect(T (&values)[Count], Exists exists, Box box) const
    {
        Letter letters[Count];
        SP_UNROLL
        for (int j = 0; j < Count; ++j) {
            letters[j] = exists(j) ? Letter{} : bit_cast<Letter>(-T(0));
        }
        wait_until([&] {
            SP_UNROLL
            for (int j = 0; j < Count; ++j) {
                if (!letters[j].has_come()) letters[j] = look(box(j));
            }
            bool has_all = true;
            SP_UNROLL
            for (int j = 0; j < Count; ++j) {
                has_all &= letters[j].has_come();
            }
            return has_all;
        });
        SP_UNROLL
        for (int j = 0; j < Count; ++j) {
            values[j] = bit_cast<T>(letters[j]);
        }
    }

private:
    SP_DEVICE Letter look(int64_t box) const
    {
        Letter letter;
        SP_UNROLL
        for (int p = 0; p < parts; ++p) {
            letter.words[p] = load_relaxed(&boxes[box].words[p]);
        }
        return letter;
    }
};

// Waits until the flags of the first `due` rows are set, and looks at the others meanwhile. A row
// whose flag it sees becomes -1, which is none, and what was stored before that flag is then
// visible.
template <int Count>
SP_DEVICE void await_flags(const int32_t *flags, int (&rows)[Count], int due = Count)
{
    int32_t seen[Count];
    SP_UNROLL
    for (int j = 0; j < Count; ++j) {
        seen[j] = rows[j] < 0;
    }
    const auto has_all = [&] {
        bool has_seen = true;
        SP_UNROLL
        for (int j = 0; j < Count; ++j) {
            has_seen &= j >= due || seen[j];
        }
        return has_seen;
    };
    if (has_all()) return;
    wait_until([&] {
        SP_UNROLL
        for (int j = 0; j < Count; ++j) {
            if (!seen[j]) seen[j] = load_relaxed(&flags[rows[j]]);
        }
        return has_all();
    });
    acquire_fence();
    SP_UNROLL
    for (int j = 0; j < Count; ++j) {
        if (seen[j]) rows[j] = -1;
    }
}

} // namespace sp
