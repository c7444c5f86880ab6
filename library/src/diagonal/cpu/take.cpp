// The diagonal on a CPU. A row's columns are compared sixteen at a time, so that no branch depends
// on where its diagonal lies, or on the length of a short row.
#include "diagonal/diagonal.h"
#include "marks.hpp"
#include "parallel/alarm.hpp"
#include "parallel/cpu/whole_rows.hpp"
#include "parallel/dispatch.hpp"

#include <algorithm>

using namespace sp;

namespace {

template <class T, class Index>
struct TakeDiagonal {
    static constexpr int step = 16;

    CheckedOffsets offsets;
    const Index *columns;
    const T *values;
    T *diagonal;
    Alarm alarm;

    T sum(Index wanted, int64_t entry, int64_t end) const
    {
        T total{};
        if (__builtin_expect(end + step > offsets.nnz, 0)) { // vectors would leave the array
            for (; entry < end - step; entry += step) {
                add_marked(platform::marks_of_equal(columns + entry, wanted), entry, total);
            }
            for (; entry < end; ++entry) {
                if (columns[entry] == wanted) total += values[entry];
            }
            return total;
        }
        for (; entry < end; entry += platform::marks_in_word) {
            const int64_t length = smaller<int64_t>(end - entry, platform::marks_in_word);
            uint64_t marks = platform::marks_of_equal(columns + entry, wanted);
            for (int i = step; i < length; i += step) {
                marks |= platform::marks_of_equal(columns + entry + i, wanted) << i;
            }
            add_marked(marks & ~uint64_t{0} >> (platform::marks_in_word - length), entry, total);
        }
        return total;
    }

    void add_marked(uint64_t marks, int64_t first, T &total) const
    {
        platform::for_marks(marks, [&](int i) { total += values[first + i]; });
    }

    // Returns the first row whose offsets are broken, or the end.
    template <class Offset>
    static int64_t take(const TakeDiagonal own, const Offset *stored, RowRange rows)
    {
        const int base = own.offsets.base;
        const EntryRange all = own.offsets.of_all();
        int64_t begin = own.offsets[rows.first];
        if (all.part(begin, all.end).is_broken) return rows.first;
        for (int64_t row = rows.first; row < rows.end; ++row) {
            const int64_t end = int64_t{stored[row + 1]} - base;
            if (end < begin || end > all.end) return row;
            own.diagonal[row] =
                end > begin ? own.sum(static_cast<Index>(row + base), begin, end) : T{};
            begin = end;
        }
        return rows.end;
    }

    void operator()(int64_t part, RowRange rows) const
    {
        if (part == 0 && offsets.have_fault(0, 0, 1)) alarm.raise();
        const int64_t broken =
            with_stored(offsets, [&](const auto *stored) { return take(*this, stored, rows); });
        std::fill(diagonal + broken, diagonal + rows.end, no_value<T>());
        if (broken < rows.end) alarm.raise();
    }
};

} // namespace

rocsparse_status sp_take_diagonal_on_cpu(sp_call *call, const sp_matrix *top, double steps, void *d)
{
    const WholeRows rows(sp_extent_of(top), steps);
    return with_floating_and_index_type(
        top->value_type, top->index_type, [&](auto value, auto index) {
            using T = decltype(value);
            using Index = decltype(index);
            return rows.run(call,
                            TakeDiagonal<T, Index>{
                                rows.offsets, static_cast<const Index *>(top->col_indices),
                                static_cast<const T *>(top->values), static_cast<T *>(d), call});
        });
}
