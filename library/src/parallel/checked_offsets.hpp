// Offsets that nobody has checked. Whatever they hold, the ranges that these give lie within the
// arrays: a broken one is empty, and says so.
#pragma once

#include "parallel/numbers.hpp"

namespace sp {

// What a stage that cannot refuse its input writes where the result has no meaning.
template <class T>
SP_DEVICE T no_value()
{
    if constexpr (std::is_floating_point_v<RealOf<T>>) {
        return T(static_cast<RealOf<T>>(__builtin_nanf("")));
    } else {
        return T{};
    }
}

struct EntryRange {
    int64_t begin, end;
    bool is_broken;

    // That range, if it runs forwards within this one. No branch parts the loads of the bounds.
    SP_DEVICE EntryRange part(int64_t from, int64_t to) const
    {
        const bool is_within = !is_broken & (begin <= from) & (from <= to) & (to <= end);
        return {is_within ? from : 0, is_within ? to : 0, !is_within};
    }
};

// The entries from one offset to another, in arrays of that length.
SP_DEVICE EntryRange entries_between(int64_t from, int64_t to, int64_t nnz)
{
    return EntryRange{0, nnz, false}.part(from, to);
}

struct CheckedOffsets : Indices {
    // As the last offset, this empties every row. So one store calls off the use of offsets that
    // the library has derived, once the device finds them out of date.
    static constexpr int64_t withdrawn = INT32_MIN + 1;

    int64_t rows, nnz; // the arrays may be longer than the offsets say

    CheckedOffsets(const sp_indices &offsets, int64_t row_count, int64_t capacity)
        : Indices(offsets), rows(row_count), nnz(capacity)
    {
    }

    SP_DEVICE CheckedOffsets(const Indices &offsets, int64_t row_count, int64_t capacity)
        : Indices(offsets), rows(row_count), nnz(capacity)
    {
    }

    SP_DEVICE bool are_withdrawn() const { return (*this)[rows] == withdrawn; }

    // Broken by a wrong index base, if the arrays have no room to spare. With no early return,
    // behind which a compiler would move one load, to wait for the other.
    SP_DEVICE EntryRange of_all() const
    {
        const int64_t first = (*this)[0];
        const int64_t last = (*this)[rows];
        const EntryRange range = entries_between(first, last, nnz);
        return {range.begin, range.end, range.is_broken && last != withdrawn};
    }

    // Row `rows` is an empty one at the end.
    SP_DEVICE EntryRange of(int64_t row) const
    {
        const EntryRange range = of_all().part((*this)[row], (*this)[smaller(row + 1, rows)]);
        return {range.begin, range.end, range.is_broken && !are_withdrawn()};
    }

    // Whether an analysis must refuse them, as far as rows first, first + stride, ... tell.
    SP_DEVICE bool have_fault(int64_t first, int64_t end, int64_t stride) const
    {
        if (first == 0 && ((*this)[0] != 0 || (*this)[rows] > nnz)) return true;
        return descend(first, end, stride);
    }

    // Whether one of those rows runs backwards.
    SP_DEVICE bool descend(int64_t first, int64_t end, int64_t stride = 1) const
    {
        return is_wide ? descend_as<int64_t>(first, end, stride)
                       : descend_as<int32_t>(first, end, stride);
    }

private:
    // With no early exit, so that the loads go out together.
    template <class Stored>
    SP_DEVICE bool descend_as(int64_t first, int64_t end, int64_t stride) const
    {
        const auto *stored = static_cast<const Stored *>(data);
        int descents = 0;
        for (int64_t row = first; row < end; row += stride) {
            descents |= stored[row + 1] < stored[row] ? 1 : 0;
        }
        return descents != 0;
    }
};

} // namespace sp
