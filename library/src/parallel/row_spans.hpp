// The pattern of a CSR or BSR matrix, as the kernels of sums and products read it.
#pragma once

#include "core/matrix.h"
#include "parallel/bisect.hpp"

namespace sp {

struct RowSpan {
    int64_t begin, length;
};

// With no overflow, however wrong the index.
template <class Index>
SP_DEVICE Index less_base(Index stored, int base)
{
    return static_cast<Index>(static_cast<std::make_unsigned_t<Index>>(stored) - base);
}

// A matrix that is absent has only empty rows, and its offsets are never read. Nobody has checked
// them: ask whether the arrays hold a span before reading its entries.
struct RowSpans {
    Indices offsets;
    int64_t nnz;
    bool exists;

    RowSpans(const sp_matrix &A, bool is_present)
        : offsets(sp_offsets(&A)), nnz(A.nnz), exists(is_present)
    {
    }

    SP_DEVICE bool holds(RowSpan span) const
    {
        const auto room = static_cast<uint64_t>(nnz);
        const auto begin = static_cast<uint64_t>(span.begin);
        return begin <= room && static_cast<uint64_t>(span.length) <= room - begin;
    }

    // The nearest place within the arrays.
    SP_DEVICE int64_t bounded_begin(int64_t row) const
    {
        return smaller(larger<int64_t>(begin(row), 0), nnz);
    }

    SP_DEVICE int64_t begin(int64_t row) const { return exists ? offsets[row] : 0; }

    // Loads through `begin` wait for each other, at the branch on the width. Those through
    // `narrow_begin` go out together, so a kernel with many asks this once.
    SP_DEVICE bool is_narrow() const { return exists && !offsets.is_wide; }

    SP_DEVICE int32_t narrow_begin(int64_t row) const
    {
        return less_base(static_cast<const int32_t *>(offsets.data)[row], offsets.base);
    }

    SP_DEVICE RowSpan operator[](int64_t row) const
    {
        if (!exists) return {0, 0};
        const int64_t first = offsets[row];
        return {first, static_cast<int64_t>(static_cast<uint64_t>(offsets[row + 1]) - first)};
    }
};

template <class Index>
struct CsrPattern {
    RowSpans rows;
    Index *columns;

    CsrPattern(const sp_matrix &A, bool is_present)
        : rows(A, is_present), columns(static_cast<Index *>(A.col_indices))
    {
    }

    SP_DEVICE Index column(int64_t entry) const
    {
        return less_base(columns[entry], rows.offsets.base);
    }

    SP_DEVICE void set_column(int64_t entry, Index column) const
    {
        columns[entry] = column + rows.offsets.base;
    }

    // The entry that has this column in a sorted row with entries, or -1.
    SP_DEVICE int64_t find(RowSpan row, Index wanted) const
    {
        while (row.length > 1) {
            const int64_t half = row.length / 2;
            row.begin += column(row.begin + half) <= wanted ? half : 0;
            row.length -= half;
        }
        return column(row.begin) == wanted ? row.begin : -1;
    }
};

} // namespace sp
