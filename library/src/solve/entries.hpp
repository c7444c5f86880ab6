// An analysed matrix as scalar rows, whatever its blocks. CSR is the case of 1 x 1 blocks.
#pragma once

#include "parallel/dispatch.hpp"
#include "parallel/schedule.hpp"
#include "solve/analysis.h"

namespace sp {

// Divides numbers below 2^31 by a constant, exactly, with a product and a shift.
struct Divisor {
    int value;
    int shift = 31;
    uint32_t factor;

    explicit Divisor(int divisor) : value(divisor)
    {
        while (int64_t{1} << (shift - 31) < divisor) {
            ++shift;
        }
        factor = static_cast<uint32_t>(sp_divide_up(int64_t{1} << shift, divisor));
    }

    SP_DEVICE int quotient(int n) const
    {
        return static_cast<int>(uint64_t{static_cast<uint32_t>(n)} * factor >> shift);
    }
};

// Row `within` of the blocks from `first` on. Its entries are numbered from 0.
struct Line {
    int64_t first;
    int within;
};

// A scalar row of the triangle. Its dependencies are numbered from the farthest.
struct TriangleRow {
    int index;
    Line line;
    int count, farthest, direction;
    int diagonal; // the entry, or -1

    SP_DEVICE int entry(int n) const { return farthest + n * direction; }
};

// What a kernel may assume. The work on an entry is so slight that finding it would dominate.
enum class Storage {
    plain,  // 32-bit indices, values in the pattern's order, and no blocks
    blocks, // the same with blocks
    any
};

template <class T, Storage S = Storage::any>
struct Entries {
    using Value = T;

    Indices columns, sources;
    T *values;
    Divisor dim;
    bool is_upper, has_row_major_blocks, is_conjugated, has_unit_diagonal;
    sp_pivots *pivots;

    explicit Entries(const sp_system &system)
        : columns(system.triangle.columns), sources(system.sources),
          values(static_cast<T *>(system.values)), dim(system.triangle.block_dim),
          is_upper(system.triangle.is_upper), has_row_major_blocks(system.has_row_major_blocks),
          is_conjugated(system.is_conjugated), has_unit_diagonal(system.has_unit_diagonal),
          pivots(system.pivots)
    {
    }

    SP_DEVICE int side() const { return S == Storage::plain ? 1 : dim.value; }
    SP_DEVICE int block_of(int n) const { return S == Storage::plain ? n : dim.quotient(n); }

    SP_DEVICE int column(Line line, int entry) const
    {
        const int block = block_of(entry);
        const int block_column =
            S == Storage::any
                ? static_cast<int>(columns[line.first + block])
                : static_cast<const int *>(columns.data)[static_cast<int>(line.first) + block] -
                      columns.base;
        return (block_column - block) * side() + entry;
    }

    SP_DEVICE T &stored(Line line, int entry) const
    {
        const int block = block_of(entry);
        int64_t source =
            S == Storage::any ? line.first + block : static_cast<int>(line.first) + block;
        if (S == Storage::any && sources.data) source = sources[source];
        const int across = entry - block * side();
        const int major = has_row_major_blocks ? line.within : across;
        const int minor = has_row_major_blocks ? across : line.within;
        return S == Storage::plain ? values[source]
                                   : values[(source * side() + major) * side() + minor];
    }

    SP_DEVICE T value(Line line, int entry) const
    {
        return conjugate_if(is_conjugated, stored(line, entry));
    }

    SP_DEVICE TriangleRow row_of(const Share &share) const
    {
        const bool has_diagonal = share.row.has_diagonal;
        const int step = S == Storage::plain ? 0 : share.step;
        const int within = is_upper ? side() - 1 - step : step;
        const int index = share.row.index * side() + within;
        const int count = share.row.length * side() + (has_diagonal ? step : 0);
        if (!is_upper) {
            return {index, {share.row.first, within}, count, 0, 1, has_diagonal ? count : -1};
        }
        const int diagonal = has_diagonal ? within : -1;
        return {index,   {share.row.first - has_diagonal, within}, count, diagonal + count, -1,
                diagonal};
    }

    // The diagonal entry that a solve divides by. A zero one is reported; it and a missing one
    // count as 1.
    SP_DEVICE T pivot(const TriangleRow &row) const
    {
        if (has_unit_diagonal || row.diagonal < 0) return T(1);
        const T diagonal = value(row.line, row.diagonal);
        if (diagonal != T(0)) return diagonal;
        atomic_min(&pivots->zero, block_of(row.index));
        return T(1);
    }
};

// Calls work(entries), with plain ones if the system allows that, and else with Otherwise.
template <Storage Otherwise, class Work>
rocsparse_status with_entries(const sp_system &system, Work work)
{
    const sp_triangle &shape = system.triangle;
    const bool is_plain = shape.block_dim == 1 && !system.sources.data &&
                          shape.offsets.type == rocsparse_indextype_i32 &&
                          shape.columns.type == rocsparse_indextype_i32;
    return with_floating_type(system.type, [&](auto value) {
        using T = decltype(value);
        return is_plain ? work(Entries<T, Storage::plain>(system))
                        : work(Entries<T, Otherwise>(system));
    });
}

template <int Count>
struct Flags {
    int32_t of[Count];
};

// Waits until the flags of these rows are set, and returns them. A negative row is none.
template <int Count>
SP_DEVICE Flags<Count> await_rows(const int32_t *flags, const int (&rows)[Count])
{
    Flags<Count> seen{};
    wait_until([&] {
        SP_UNROLL
        for (int j = 0; j < Count; ++j) {
            if (rows[j] >= 0 && !seen.of[j]) seen.of[j] = load_relaxed(&flags[rows[j]]);
        }
        bool has_all = true;
        SP_UNROLL
        for (int j = 0; j < Count; ++j) {
            has_all &= rows[j] < 0 || seen.of[j];
        }
        return has_all;
    });
    acquire_fence();
    return seen;
}

} // namespace sp
