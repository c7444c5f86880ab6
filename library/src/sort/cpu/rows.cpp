// A thread sorts whole rows. In a short one it counts the columns that come before each, and a long
// one gets a radix sort on the bits in which its columns differ.
#include "sort/rows.hpp"

#include "parallel/bisect.hpp"
#include "parallel/parts.hpp"
#include "sort/tuning.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

namespace sp {
namespace {

using namespace tuning::cpu_sort_rows;

template <class Index, class Item>
struct RowSorter {
    using Side = Entries<Index, Item>;
    static constexpr int few = 8;
    using Keys [[gnu::vector_size(few * sizeof(Index))]] = Index;
    using Key = std::make_unsigned_t<Index>;

    Indices offsets;
    int64_t rows;
    Side from, to, spare;
    const sp_offset_survey *survey;

    // Takes the rows that start in that range of entries.
    void operator()(int /*worker*/, int64_t first, int64_t last) const
    {
        if (survey->longest == SP_ENDLESS) return;
        with_vectors([&](auto /*widest*/) { RowSorter(*this).take(first, last); });
    }

    void take(int64_t first, int64_t last) const
    {
        for (int64_t row = first_at_least(offsets, 0, rows, first);
             row < rows && offsets[row] < last; ++row) {
            const int64_t begin = offsets[row];
            const int64_t end = offsets[row + 1];
            if (std::is_sorted(from.columns + begin, from.columns + end)) {
                copy(from, to, begin, end);
            } else if (end - begin <= few) {
                sort_few(begin, end - begin);
            } else if (end - begin <= longest_counted) {
                sort_by_counting(begin, static_cast<int>(end - begin));
            } else {
                sort_by_digits(begin, end);
            }
        }
    }

    static void copy(Side source, Side target, int64_t begin, int64_t end)
    {
        if (source.columns != target.columns)
            std::copy(source.columns + begin, source.columns + end, target.columns + begin);
        if (source.items != target.items)
            std::copy(source.items + begin, source.items + end, target.items + begin);
    }

    // Adds 1 to each place whose key, with that position, comes after the other.
    static void count_before(Index other, Index other_position, const Keys &keys,
                             const Keys &positions, Keys &places)
    {
        places -= (other < keys) | ((other == keys) & (other_position < positions));
    }

    // With no branch: the last entry stands in for those that the row lacks.
    void sort_few(int64_t begin, int64_t length) const
    {
        Keys keys, positions, places{};
        Item items[few];
#pragma GCC unroll 8
        for (int i = 0; i < few; ++i) {
            positions[i] = smaller<Index>(i, length - 1);
            keys[i] = from.columns[begin + positions[i]];
            items[i] = from.item(begin + positions[i]);
        }
#pragma GCC unroll 8
        for (int i = 0; i < few; ++i) {
            const Index other = i < length ? keys[i] : std::numeric_limits<Index>::max();
            count_before(other, i, keys, positions, places);
        }
        for (int i = 0; i < few; ++i) {
            to.set(begin + places[i], keys[i], items[i]);
        }
    }

    void sort_by_counting(int64_t begin, int length) const
    {
        Index keys[longest_counted + few];
        Item items[longest_counted];
        for (int i = 0; i < length; ++i) {
            keys[i] = from.columns[begin + i];
            items[i] = from.item(begin + i);
        }
        std::fill_n(keys + length, few, 0);
        for (int first = 0; first < length; first += few) {
            Keys own, places{};
            std::memcpy(&own, keys + first, sizeof own);
            const Keys positions = Keys{0, 1, 2, 3, 4, 5, 6, 7} + first;
            for (int other = 0; other < length; ++other) {
                count_before(keys[other], other, own, positions, places);
            }
            for (int i = first; i < smaller(first + few, length); ++i) {
                to.set(begin + places[i - first], keys[i], items[i]);
            }
        }
    }

    __attribute__((noinline)) void sort_by_digits(int64_t begin, int64_t end) const
    {
        const auto extremes = std::minmax_element(from.columns + begin, from.columns + end);
        const auto least = static_cast<Key>(*extremes.first);
        const Key range = static_cast<Key>(*extremes.second) - least;
        const int bits = 64 - __builtin_clzll(range);
        const auto passes = static_cast<int>(
            sp_divide_up(bits, end - begin > longest_narrow ? wide_digit : narrow_digit));
        const auto digit_bits = static_cast<int>(sp_divide_up(bits, passes));
        Side source = from;
        for (int pass = 0; pass < passes; ++pass) {
            const Side target = pass % 2 ? to : spare;
            const auto digit = [&](int64_t entry) {
                const Key key = static_cast<Key>(source.columns[entry]) - least;
                return key >> (pass * digit_bits) & ((1U << digit_bits) - 1);
            };
            int64_t next[1 << wide_digit];
            std::fill_n(next, 1 << digit_bits, 0);
            for (int64_t entry = begin; entry < end; ++entry) {
                ++next[digit(entry)];
            }
            std::exclusive_scan(next, next + (1 << digit_bits), next, begin);
            for (int64_t entry = begin; entry < end; ++entry) {
                target.set(next[digit(entry)]++, source.columns[entry], source.item(entry));
            }
            source = target;
        }
        copy(source, to, begin, end);
    }
};

template <class Index, class Item>
rocsparse_status sort_parts(sp_call *call, const sp_matrix &A, const sp_offset_survey *survey,
                            Entries<Index, Item> from, Entries<Index, Item> to,
                            Entries<Index, Item> spare)
{
    return for_parts(call, workers_for(A.nnz), sp_divide_up(A.nnz, entries_per_part), A.nnz,
                     RowSorter<Index, Item>{sp_offsets(&A), A.rows, from, to, spare, survey});
}

} // namespace

rocsparse_status sort_rows_on_cpu(sp_call *call, const sp_matrix &A, const SortArrays &arrays,
                                  const sp_offset_survey *survey)
{
    return arrays.with_types([&](auto... sides) { return sort_parts(call, A, survey, sides...); });
}

} // namespace sp
