// What a CPU finds out about the operands of a product before it starts.
#pragma once

#include "parallel/alarm.hpp"
#include "parallel/checked_offsets.hpp"
#include "parallel/parts.hpp"
#include "parallel/reduce.hpp"
#include "parallel/row_spans.hpp"
#include "spgemm/product.h"

namespace sp::spgemm {

inline bool has_same_pattern(const sp_matrix &A, const sp_matrix &B)
{
    return A.offsets == B.offsets && A.col_indices == B.col_indices && A.rows == B.rows &&
           A.cols == B.cols && A.nnz == B.nnz && A.offset_type == B.offset_type &&
           A.properties.base == B.properties.base;
}

// With no early exit, so that the loop runs on vectors.
template <class IsFault>
bool has_any(int64_t begin, int64_t end, IsFault is_fault)
{
    int faults = 0;
    with_vectors([&](auto /*widest*/) {
        int own = 0; // which no array can hold
        for (int64_t i = begin; i < end; ++i) {
            own |= is_fault(i) ? 1 : 0;
        }
        faults = own;
    });
    return faults != 0;
}

template <class IsFault>
rocsparse_status raise_if_any(sp_call *call, int64_t count, IsFault is_fault)
{
    const Alarm alarm(call);
    const int workers = workers_for(count);
    return for_parts(call, workers, workers, count,
                     [=](int /*worker*/, int64_t begin, int64_t end) {
                         if (has_any(begin, end, is_fault)) alarm.raise();
                     });
}

// Raises the alarm if the offsets are broken, or a column that they cover is out of range.
template <class Index>
rocsparse_status check_operand(sp_call *call, const sp_matrix &A)
{
    using Key = std::make_unsigned_t<Index>;
    const CsrPattern<Index> pattern(A, true);
    const Alarm alarm(call);
    const int64_t rows = A.rows;
    const auto cols = static_cast<Key>(A.cols);
    const auto check = [=](int /*worker*/, int64_t begin, int64_t end) {
        const RowSpans &spans = pattern.rows;
        const auto is_outside = [&](int64_t i) {
            return static_cast<Key>(pattern.column(i)) >= cols;
        };
        bool descends = false;
        with_vectors([&](auto /*widest*/) {
            descends =
                CheckedOffsets(spans.offsets, rows, spans.nnz).descend(begin, smaller(end, rows));
        });
        // The steps are the rows, and then the entries.
        if (descends || spans.begin(0) < 0 || spans.begin(rows) > spans.nnz ||
            has_any(larger(begin - rows, spans.bounded_begin(0)),
                    smaller(end - rows, spans.bounded_begin(rows)), is_outside)) {
            alarm.raise();
        }
    };
    const int workers = workers_for(rows + A.nnz);
    return for_parts(call, workers, workers, rows + A.nnz, check);
}

template <class Index>
rocsparse_status check_operands(sp_call *call, const sp_product &P)
{
    if (sp_multiplies(&P)) {
        TRY(check_operand<Index>(call, P.A));
        if (!has_same_pattern(P.A, P.B)) TRY(check_operand<Index>(call, P.B));
    }
    return P.D.nnz > 0 ? check_operand<Index>(call, P.D) : rocsparse_status_success;
}

// Adds to *reach how far from the diagonal A's entries lie at most. Blocks.
template <class Index>
rocsparse_status add_reach(sp_call *call, const CsrPattern<Index> &A, int64_t rows, int64_t *reach)
{
    if (!A.rows.exists) return rocsparse_status_success;
    const auto of_row = [A](int64_t row) {
        const RowSpan span = A.rows[row];
        if (!A.rows.holds(span)) return int64_t{0};
        auto lowest = static_cast<Index>(row);
        Index highest = lowest;
        for (int64_t entry = span.begin; entry < span.begin + span.length; ++entry) {
            lowest = smaller(lowest, A.column(entry));
            highest = larger(highest, A.column(entry));
        }
        // The bounds keep columns that are out of range from overflowing a sum of reaches.
        return larger(row - larger<int64_t>(lowest, 0),
                      smaller<int64_t>(highest, INT64_MAX / 8) - row);
    };
    int64_t own = 0;
    TRY(read_largest(call, rows, of_row, &own));
    *reach += own;
    return rocsparse_status_success;
}

} // namespace sp::spgemm
