// For the kernels of a CPU in which one thread takes all of a row.
#pragma once

#include "parallel/bisect.hpp"
#include "parallel/extent.hpp"
#include "parallel/parts.hpp"
#include "parallel/row_spans.hpp"

namespace sp {

// Rows that follow each other.
struct RowRange {
    int64_t first, end;
};

// Parts with equally many rows and entries together. They hold each row once, even if the offsets
// are broken.
struct WholeRows {
    Extent offsets;
    int workers;
    int64_t parts;

    // `steps` is about the work of all rows, counted in entries.
    WholeRows(const sp_extent &extent, double steps)
        : offsets(extent), workers(workers_for(static_cast<int64_t>(smaller(steps, 1e15)))),
          parts(larger<int64_t>(workers,
                                static_cast<int64_t>(smaller(steps / tuning::parts::whole_row_steps,
                                                             static_cast<double>(extent.lines)))))
    {
    }

    // Calls work(part, rows).
    template <class Work>
    rocsparse_status run(sp_call *call, Work work) const
    {
        const int64_t shares = smaller<int64_t>(parts, tuning::parts::shares_per_worker * workers);
        return for_parts(call, workers, shares, parts, [=, *this](int, int64_t part, int64_t end) {
            const int64_t last = first_row(end, 0, offsets.rows, -1);
            const int64_t first = first_row(part, 0, offsets.rows, -1);
            for (RowRange rows{first, first}; part < end; ++part) {
                const int64_t guess = 2 * rows.end - rows.first;
                rows = {rows.end,
                        part + 1 == end ? last : first_row(part + 1, rows.end, last, guess)};
                work(part, rows);
            }
        });
    }

private:
    // With no guess, this is a binary search, which never ends earlier for a larger key.
    int64_t first_row(int64_t part, int64_t least, int64_t most, int64_t guess) const
    {
        if (part == 0 || part == parts) return part == 0 ? 0 : offsets.rows;
        const EntryRange all = offsets.entries();
        const int64_t goal =
            all.begin + start_of_part(all.end - all.begin + offsets.rows, parts, part);
        return first_near(least, most, guess,
                          [&](int64_t row) { return offsets[row] >= goal - row; });
    }
};

// Calls work(array) with the stored indices, for a loop that should run on vectors.
template <class Work>
auto with_stored(const Indices &indices, Work work)
{
    return indices.is_wide ? work(static_cast<const int64_t *>(indices.data))
                           : work(static_cast<const int32_t *>(indices.data));
}

// Whether those rows lie within the arrays, and their columns ascend strictly within the matrix.
// It counts the places where a column does not, which must all be starts of rows. That loop knows
// nothing of rows, and so runs on vectors.
template <class Index>
bool are_tidy(const CsrPattern<Index> &A, int64_t cols, RowRange rows)
{
    if (!A.rows.exists || rows.first == rows.end) return true;
    const CheckedOffsets offsets(A.rows.offsets, rows.end, A.rows.nnz);
    const EntryRange all = entries_between(offsets[rows.first], offsets[rows.end], offsets.nnz);
    if (all.is_broken || offsets.descend(rows.first, rows.end)) return false;
    if (all.begin == all.end) return true;

    using Unsigned = std::make_unsigned_t<Index>;
    const Index *columns = A.columns;
    const auto base = static_cast<Unsigned>(offsets.base);
    Unsigned most = columns[all.begin] - base;
    Unsigned descents = 0;
    for (int64_t entry = all.begin + 1; entry < all.end; ++entry) {
        descents += columns[entry - 1] >= columns[entry] ? 1 : 0;
        most = larger<Unsigned>(most, columns[entry] - base);
    }
    with_stored(offsets, [&](const auto *starts) {
        for (int64_t row = rows.first + 1; row < rows.end && descents > 0; ++row) {
            const int64_t start = starts[row] - offsets.base;
            if (starts[row] == starts[row - 1] || start == all.end) continue;
            descents -= columns[start - 1] >= columns[start] ? 1 : 0;
        }
    });
    return descents == 0 && most < static_cast<uint64_t>(cols);
}

} // namespace sp
