// The rows of a matrix that is being factorised, and where their columns match. With blocks, rows
// and entries are those of blocks.
#pragma once

#include "factor/factor.h"
#include "factor/tuning.hpp"
#include "parallel/schedule.hpp"

namespace sp {

// Some entries of one row.
struct alignas(8) Segment {
    int begin, length;
};

// Columns are in the matrix's base.
template <class T>
struct Row {
    const int32_t *columns;
    T *values;
    int length;

    // Replaces each column by its entry, or by -1. The searches overlap.
    template <int Count>
    SP_DEVICE void find(int (&wanted)[Count]) const
    {
        int entries[Count] = {};
        for (int left = length; left > 1; left -= left / 2) {
            SP_UNROLL
            for (int i = 0; i < Count; ++i) {
                const int middle = entries[i] + left / 2;
                if (columns[middle] <= wanted[i]) entries[i] = middle;
            }
        }
        SP_UNROLL
        for (int i = 0; i < Count; ++i) {
            wanted[i] = length > 0 && columns[entries[i]] == wanted[i] ? entries[i] : -1;
        }
    }

    SP_DEVICE int entry_of(int column, int guess = -1) const
    {
        if (is_inside(guess, length) && columns[guess] == column) return guess;
        int found[] = {column};
        find(found);
        return found[0];
    }
};

// The entries of two rows that have one column.
struct Match {
    int own = -1, theirs = -1;

    SP_DEVICE bool exists() const { return own >= 0 && theirs >= 0; }
};

// All the matches of two rows, among `length` candidates: it walks one row, and searches the other.
template <class T>
struct Matching {
    static constexpr int far_longer = tuning::eliminate::far_longer;

    Row<T> own, theirs;
    bool walks_own = theirs.length / far_longer > own.length;
    int length = walks_own ? own.length : theirs.length;

    SP_DEVICE Matching(Row<T> row, Row<T> other) : own(row), theirs(other) {}

    // Candidate i. A right guess at its own entry saves the search.
    SP_DEVICE Match at(int i, int guess = -1) const
    {
        if (walks_own) return {i, theirs.entry_of(own.columns[i])};
        return {own.entry_of(theirs.columns[i], guess), i};
    }
};

template <class T>
struct Factors {
    const int32_t *offsets, *columns, *left_lengths;
    T *values;
    int base, rows;
    int64_t values_stride;
    int member = 0; // of the batch

    explicit Factors(const sp_system &system)
        : offsets(static_cast<const int32_t *>(system.triangle.offsets.data)),
          columns(static_cast<const int32_t *>(system.triangle.columns.data)),
          left_lengths(system.schedule.left_lengths), values(static_cast<T *>(system.values)),
          base(system.triangle.columns.base), rows(system.triangle.rows),
          values_stride(system.values_stride)
    {
    }

    // Moves the values on to that matrix of the batch. Returns the rows that lie between, for the
    // caller to move its signals by.
    SP_DEVICE int64_t move_to(int wanted)
    {
        const int64_t distance = wanted - member;
        values += distance * values_stride;
        member = wanted;
        return distance * rows;
    }

    // An entry has `area` values.
    SP_DEVICE Row<T> row_at(Segment segment, int64_t area = 1) const
    {
        return {columns + segment.begin, values + segment.begin * area, segment.length};
    }

    // It ends at the diagonal, unless `uses_upper`.
    SP_DEVICE Row<T> row_of(const Share &share, bool uses_upper, int64_t area = 1) const
    {
        const auto begin = static_cast<int>(share.row.first);
        const int length = uses_upper && share.has_row
                               ? offsets[share.row.index + 1] - base - begin
                               : static_cast<int>(share.row.length + share.row.has_diagonal);
        return row_at({begin, length}, area);
    }

    // What is right of a row's diagonal if `uses_upper`, and else what is left of it. A negative
    // row has nothing.
    SP_DEVICE Segment segment_of(int row, bool uses_upper) const
    {
        if (row < 0) return {};
        const int begin = offsets[row] - base;
        if (!uses_upper) return {begin, left_lengths[row]};
        const int right = begin + left_lengths[row];
        return {right, offsets[row + 1] - base - right};
    }
};

} // namespace sp
