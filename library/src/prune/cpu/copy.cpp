// A CPU copies what a prune keeps of 64 entries at once.
#include "marks.hpp"
#include "parallel/parts.hpp"
#include "prune/above.hpp"

namespace sp {
namespace {

template <int Widest, class T>
int64_t copy_kept(const CsrEntriesAbove<T> source, int64_t entry, int64_t end, int64_t position,
                  int64_t limit)
{
    const int shift = source.result_columns.base - source.columns.base;
    for (; entry < end; entry += platform::marks_in_word) {
        const T *values = source.values + entry;
        const uint64_t kept =
            platform::marks_of(end - entry, [&](int i) { return source.keeps(values[i]); });
        const int count = __builtin_popcountll(kept);
        if (end - entry < platform::marks_in_word ||
            position + count + platform::marked_slack > limit) {
            platform::for_marks(kept, [&](int i) {
                if (position < limit) source.store(position, values[i], source.rest(entry + i));
                ++position;
            });
        } else if (count > 0) {
            rocsparse_int *columns = source.result_columns.data + position;
            platform::copy_marked<Widest>(values, kept, source.result_values + position);
            platform::copy_marked<Widest>(source.columns.data + entry, kept, columns);
            for (int i = 0; shift != 0 && i < count; ++i) {
                columns[i] += shift;
            }
            position += count;
        }
    }
    return position;
}

} // namespace

template <class T>
int64_t CsrEntriesAbove<T>::copy_alone(int64_t entry, int64_t end, int64_t position,
                                       int64_t limit) const
{
    with_vectors([&](auto widest) {
        position = copy_kept<widest.value>(*this, entry, end, position, limit);
    });
    return position;
}

template struct CsrEntriesAbove<float>;
template struct CsrEntriesAbove<double>;
template struct CsrEntriesAbove<Complex<float>>;
template struct CsrEntriesAbove<Complex<double>>;

} // namespace sp
