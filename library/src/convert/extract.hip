#include "convert/extract.h"

#include "convert/coo.h"
#include "convert/entries.hpp"
#include "parallel/alarm.hpp"
#include "parallel/count_kept.hpp"
#include "parallel/fill_kept.hpp"

using namespace sp;

namespace {

struct ColumnsInTriangle {
    Indices rows, columns;
    int64_t cols;
    int64_t lowest, highest; // diagonals, counted upwards
    Alarm alarm;

    static constexpr int64_t dropped = INT64_MIN;

    SP_DEVICE void prepare() const {}
    // A column outside the matrix is in no triangle. It is kept, for the next reader to find.
    SP_DEVICE int64_t value(int64_t entry) const
    {
        const int64_t column = columns[entry];
        const int64_t diagonal = column - rows[entry];
        const bool is_inside_triangle = diagonal >= lowest && diagonal <= highest;
        return is_inside_triangle || !is_inside(column, cols) ? column : dropped;
    }
    SP_DEVICE bool keeps(int64_t column) const
    {
        if (column != dropped && !is_inside(column, cols)) alarm.raise();
        return column != dropped;
    }
};

template <class T>
struct EntriesInTriangle : ColumnsInTriangle {
    EntryArrays<T> from, to;
    int64_t room;

    SP_DEVICE T rest(int64_t entry) const { return from.value(entry); }
    SP_DEVICE void store(int64_t position, int64_t column, T value) const
    {
        if (position < room) to.set(position, column, value);
    }
};

} // namespace

rocsparse_status sp_filter_triangle(sp_call *call, sp_filter_stage stage, const sp_matrix *A,
                                    const sp_matrix *C)
{
    if constexpr (!has_lanes) {
        return sp_filter_triangle_on_cpu(call, stage, A, C);
    } else {
        sp_indices rows;
        TRY(sp_scratch_indices(call, A->nnz, sp_type_for(A->rows), &rows));
        TRY(sp_offsets_to_rows(call, A->rows, A->nnz, sp_offsets(A), rows));
        const int64_t gap = C->properties.diagonal == rocsparse_diag_type_unit;
        const bool is_lower = C->properties.fill == rocsparse_fill_mode_lower;
        const ColumnsInTriangle columns{rows,
                                        sp_col_indices(A),
                                        C->cols,
                                        is_lower ? INT64_MIN : gap,
                                        is_lower ? -gap : INT64_MAX,
                                        call};
        if (stage == SP_COUNT) {
            const bool is_heard = call->alarm != nullptr;
            int64_t *total = nullptr;
            return count_kept(call, *A, is_heard, columns, sp_filter_result(stage, C), &total);
        }
        return with_value_size(C->value_type, [&](auto value) {
            using Source = EntriesInTriangle<decltype(value)>;
            return fill_kept(call, *A, Source{columns, *A, *C, C->nnz}, *C);
        });
    }
}
