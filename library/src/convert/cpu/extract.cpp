// A triangle of CSR on a CPU, row by row. A column outside the matrix is in no triangle. It is
// kept, for the next reader to find.
#include "convert/extract.h"
#include "parallel/alarm.hpp"
#include "parallel/cpu/whole_rows.hpp"
#include "parallel/dispatch.hpp"
#include "parallel/narrow.hpp"
#include "parallel/spoiler.hpp"

using namespace sp;

namespace {

template <class Array>
struct Triangle {
    using Index = typename Array::Index;

    Extent offsets;
    Array columns;
    int64_t cols;
    bool is_lower;
    int gap; // between the triangle and the diagonal
    Alarm alarm;

    // Calls visit(entry, column, is_kept) for the row's entries.
    template <class Visit>
    void walk(int64_t row, EntryRange all, Visit visit) const
    {
        const EntryRange own = all.part(offsets[row], offsets[row + 1]);
        const int64_t first_dropped = is_lower ? smaller(row + 1 - gap, cols) : 0;
        const int64_t dropped = is_lower ? cols - first_dropped : smaller(row + gap, cols);
        bool is_broken = own.is_broken;
        for (int64_t entry = own.begin; entry < own.end; ++entry) {
            const Index column = columns[static_cast<Index>(entry)];
            is_broken |= !is_inside(column, cols);
            visit(entry, column, !is_inside(column - first_dropped, dropped));
        }
        if (is_broken) alarm.raise();
    }

    EntryRange all_entries() const
    {
        const EntryRange all = offsets.of_all();
        if (all.begin != 0) alarm.raise();
        return all;
    }
};

template <class Array>
void count_rows(const Triangle<Array> A, const Indices counts, RowRange rows)
{
    const EntryRange all = A.all_entries();
    for (int64_t row = rows.first; row < rows.end; ++row) {
        int64_t count = 0;
        A.walk(row, all,
               [&](int64_t /*entry*/, int64_t /*column*/, bool is_kept) { count += is_kept; });
        counts.set(row, count);
    }
}

// Stores the dropped entries too, where the next one overwrites them.
template <class T, class Array>
void fill_rows(const Triangle<Array> A, const T *from, const sp_matrix &C, RowRange rows)
{
    using Index = typename Array::Index;
    const Indices offsets(sp_offsets(&C));
    const Array columns(sp_col_indices(&C));
    T *const to = from ? static_cast<T *>(C.values) : nullptr;
    const EntryRange all = A.all_entries();
    const auto within_room = [room = C.nnz](int64_t offset) {
        return smaller(larger<int64_t>(offset, 0), room);
    };
    const int64_t first = within_room(offsets[rows.first]);
    const int64_t limit = within_room(offsets[rows.end]);
    int64_t position = first;
    bool fits = true;
    for (int64_t row = rows.first; row < rows.end; ++row) {
        A.walk(row, all, [&](int64_t entry, Index column, bool is_kept) {
            if (__builtin_expect(position < limit, 1)) {
                columns.set(static_cast<Index>(position), column);
                if (to) to[position] = from[entry];
            }
            position += is_kept;
        });
        fits &= position == offsets[row + 1];
    }
    if (fits) return;
    A.alarm.raise();
    Spoiler(C).spoil(first, limit);
}

} // namespace

rocsparse_status sp_filter_triangle_on_cpu(sp_call *call, sp_filter_stage stage, const sp_matrix *A,
                                           const sp_matrix *C)
{
    const WholeRows parts(sp_extent_of(A), static_cast<double>(A->nnz + A->rows));
    const auto filter = [&](auto columns) {
        const Triangle<decltype(columns)> triangle{parts.offsets,
                                                   columns,
                                                   C->cols,
                                                   C->properties.fill == rocsparse_fill_mode_lower,
                                                   C->properties.diagonal ==
                                                       rocsparse_diag_type_unit,
                                                   call};
        if (stage == SP_COUNT) {
            return parts.run(call,
                             [=, counts = sp_filter_result(stage, C)](int64_t, RowRange rows) {
                                 count_rows(triangle, counts, rows);
                             });
        }
        return with_value_size(C->value_type, [&](auto value) {
            const auto *from = static_cast<const decltype(value) *>(A->values);
            return parts.run(call, [=, result = *C](int64_t /*part*/, RowRange rows) {
                fill_rows(triangle, from, result, rows);
            });
        });
    };
    return is_narrow(*A) && is_narrow(*C) ? filter(NarrowIndices(sp_col_indices(A)))
                                          : filter(AnyIndices(sp_col_indices(A)));
}
