// A pass of select.hip over one block's keys, with no branch for each.
#include "marks.hpp"
#include "parallel/parts.hpp"
#include "parallel/select.hpp"

#include <numeric>

namespace sp::selection {
namespace {

using platform::marks_in_word;

// Neighbours have counters of their own, or each would wait for the one before.
constexpr int ways = 4;
using Counters = uint32_t[(buckets + 1) * ways]; // with a spare bucket for keys that do not match

template <class Real>
void count(const Real *from, int length, Digit digit, Search &search, int32_t *counts,
           Real *survivors)
{
    Counters counters = {};
    const auto prefix = static_cast<Key<Real>>(search.prefix);
    const bool sets_aside = search.sets_aside;
    const auto spare = Key<Real>{1} << (digit.high - digit.low);
    const bool all_match = digit.high == 8 * sizeof(Real) - 1;
    for (const Real *end = from + length; from < end; from += marks_in_word) {
        fetch_stream(from, 0);
        const auto digit_of = [&](int i) {
            return ((bit_cast<Key<Real>>(from[i]) << 1 >> 1) ^ prefix) >> digit.low;
        };
        const bool is_whole = end - from >= marks_in_word;
        const uint64_t matches =
            all_match && is_whole
                ? ~uint64_t{0}
                : platform::marks_of(end - from, [&](int i) { return digit_of(i) < spare; });
        const int64_t found = __builtin_popcountll(matches);
        if (is_whole && found > tuning::select::most_counted_singly) {
            uint32_t places[marks_in_word];
            for (int i = 0; i < marks_in_word; ++i) {
                places[i] = static_cast<uint32_t>(smaller(digit_of(i), spare) * ways + i % ways);
            }
#pragma GCC unroll 8
            for (const uint32_t place : places) {
                ++counters[place];
            }
        } else {
            platform::for_marks(matches, [&](int i) { ++counters[digit_of(i) * ways]; });
        }
        if (!sets_aside || found == 0) continue;
        Real *next = survivors + atomic_add(&search.survivors, found);
        platform::for_marks(matches, [&](int i) { *next++ = from[i]; });
    }
    for (size_t bucket = 0; bucket < spare; ++bucket) {
        const uint32_t *own = counters + bucket * ways;
        counts[bucket] += static_cast<int32_t>(std::accumulate(own, own + ways, 0U));
    }
}

} // namespace

template <class Real>
void count_on_cpu(const Real *values, int length, Digit digit, Search &search, int32_t *counts,
                  Real *survivors)
{
    with_vectors([&](auto /*widest*/) { count(values, length, digit, search, counts, survivors); });
}

template void count_on_cpu(const float *, int, Digit, Search &, int32_t *, float *);
template void count_on_cpu(const double *, int, Digit, Search &, int32_t *, double *);

} // namespace sp::selection
