// How a CPU picks from many items with no branch for each, which it could not predict. A word of
// marks has a bit for each item.
#pragma once

#include "vectors.hpp"

#include <array>

namespace sp::platform {

constexpr int marks_in_word = 64;

// Items past the marked ones that copy_marked may overwrite.
constexpr int marked_slack = 8;

// Calls visit(i) for each bit that is set, from the lowest on.
template <class Visit>
void for_marks(uint64_t marks, Visit visit)
{
    for (; marks; marks &= marks - 1) {
        visit(__builtin_ctzll(marks));
    }
}

// A bit for each of sixteen numbers, which says whether it is the wanted one.
template <class Number>
uint64_t marks_of_equal(const Number *numbers, Number wanted)
{
    uint64_t marks = 0;
    for (int i = 0; i < 16; ++i) {
        marks |= uint64_t{numbers[i] == wanted} << i;
    }
    return marks;
}

#ifdef __x86_64__
inline uint64_t marks_of_equal(const int8_t *numbers, int8_t wanted)
{
    const __m128i all = _mm_loadu_si128(reinterpret_cast<const __m128i *>(numbers));
    return static_cast<uint32_t>(_mm_movemask_epi8(_mm_cmpeq_epi8(all, _mm_set1_epi8(wanted))));
}

inline uint64_t marks_of_equal(const int32_t *numbers, int32_t wanted)
{
    const auto four = [&](int i) {
        return _mm_cmpeq_epi32(_mm_loadu_si128(reinterpret_cast<const __m128i *>(numbers) + i),
                               _mm_set1_epi32(wanted));
    };
    return static_cast<uint32_t>(_mm_movemask_epi8(
        _mm_packs_epi16(_mm_packs_epi32(four(0), four(1)), _mm_packs_epi32(four(2), four(3)))));
}

// For each choice among the items of a vector, the places of the chosen ones' 32-bit words.
template <int Words>
inline constexpr auto packings = [] {
    std::array<std::array<int8_t, 8>, (1 << 8 / Words)> table{};
    for (size_t choice = 0; choice < table.size(); ++choice) {
        for (int word = 0, next = 0; word < 8; ++word) {
            if (choice >> word / Words & 1) table[choice][next++] = static_cast<int8_t>(word);
        }
    }
    return table;
}();

template <class T>
__attribute__((target("avx2"))) void copy_marked_by_vectors(const T *from, uint64_t marks, T *to)
{
    constexpr int items = 32 / sizeof(T);
#pragma GCC unroll 8
    for (int i = 0; i < marks_in_word; i += items, marks >>= items) {
        const uint64_t choice = marks % (1 << items);
        const __m256i places = _mm256_cvtepi8_epi32(_mm_loadu_si64(&packings<8 / items>[choice]));
        const __m256i all = _mm256_loadu_si256(reinterpret_cast<const __m256i *>(from + i));
        _mm256_storeu_si256(reinterpret_cast<__m256i *>(to),
                            _mm256_permutevar8x32_epi32(all, places));
        to += __builtin_popcountll(choice);
    }
}
#endif

// Copies the marked ones of a whole word of items, in code that with_vectors gives that many bytes.
template <int Widest, class T>
void copy_marked(const T *from, uint64_t marks, T *to)
{
#ifdef __x86_64__
    if constexpr (Widest > 16) return copy_marked_by_vectors(from, marks, to);
#endif
    for_marks(marks, [&](int i) { *to++ = from[i]; });
}

// Bit i is test(i), for up to a word of items. The tests run on vectors.
template <class Test>
uint64_t marks_of(int64_t count, Test test)
{
    int8_t flags[marks_in_word];
    if (count >= marks_in_word) {
        for (int i = 0; i < marks_in_word; ++i) {
            flags[i] = test(i) ? 1 : 0;
        }
    } else {
        for (int i = 0; i < marks_in_word; ++i) {
            flags[i] = i < count && test(i) ? 1 : 0;
        }
    }
    uint64_t marks = 0;
    for (int i = 0; i < marks_in_word; i += 16) {
        marks |= marks_of_equal(flags + i, int8_t{1}) << i;
    }
    return marks;
}

} // namespace sp::platform
