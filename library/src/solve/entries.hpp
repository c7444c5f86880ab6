// An analysed matrix as scalar rows, whatever its blocks. CSR is the case of 1 x 1 blocks.
#pragma once

#include "parallel/dispatch.hpp"
#include "parallel/divisor.hpp"
#include "parallel/schedule.hpp"
#include "solve/system.h"

namespace sp {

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

// A plain matrix has 32-bit indices, values in the pattern's order, and no blocks. The work on an
// entry is so slight that finding it would dominate if a kernel could not assume that.
template <class T, bool IsPlain = false>
struct Entries {
    using Value = T;
    static constexpr bool is_plain = IsPlain;

    Indices columns, sources;
    const T *values;
    Divisor dim;
    bool is_upper, has_row_major_blocks, is_conjugated, has_unit_diagonal;
    sp_pivots *pivots;
    int64_t values_stride;

    explicit Entries(const sp_system &system)
        : columns(system.triangle.columns), sources(system.sources),
          values(static_cast<const T *>(system.values)), dim(system.triangle.block_dim),
          is_upper(system.triangle.is_upper), has_row_major_blocks(system.has_row_major_blocks),
          is_conjugated(system.is_conjugated), has_unit_diagonal(system.has_unit_diagonal),
          pivots(system.pivots), values_stride(system.values_stride)
    {
    }

    // Moves on to that matrix of a batch.
    SP_DEVICE void select(int64_t member)
    {
        values += member * values_stride;
        pivots += member;
    }

    SP_DEVICE int side() const { return is_plain ? 1 : static_cast<int>(dim.value); }
    SP_DEVICE int block_of(int n) const { return is_plain ? n : dim.divide(n); }

    // The row of a block that a step takes.
    SP_DEVICE int within(int step) const
    {
        return is_plain ? 0 : is_upper ? side() - 1 - step : step;
    }

    SP_DEVICE int herald_step(const Share &share) const
    {
        return (share.step + SP_HERALD_LEAD * (side() - 1)) % side();
    }

    SP_DEVICE int column(Line line, int entry) const
    {
        if (is_plain) {
            const auto *narrow = static_cast<const int32_t *>(columns.data);
            return narrow[static_cast<int>(line.first) + entry] - columns.base;
        }
        const int block = block_of(entry);
        return (static_cast<int>(columns[line.first + block]) - block) * side() + entry;
    }

    SP_DEVICE T value(Line line, int entry) const
    {
        if (is_plain)
            return conjugate_if(is_conjugated, values[static_cast<int>(line.first) + entry]);
        const int block = block_of(entry);
        const int64_t source = sources.data ? sources[line.first + block] : line.first + block;
        const int across = entry - block * side();
        const int major = has_row_major_blocks ? line.within : across;
        const int minor = has_row_major_blocks ? across : line.within;
        return conjugate_if(is_conjugated, values[(source * side() + major) * side() + minor]);
    }

    SP_DEVICE TriangleRow row_of(const Share &share) const
    {
        const bool has_diagonal = share.row.has_diagonal;
        const int step = is_plain ? 0 : share.step;
        const int index = share.row.index * side() + within(step);
        const int count = share.row.length * side() + (has_diagonal ? step : 0);
        const Line line{share.row.first - (is_upper && has_diagonal), within(step)};
        if (!is_upper) return {index, line, count, 0, 1, has_diagonal ? count : -1};
        const int diagonal = has_diagonal ? line.within : -1;
        return {index, line, count, diagonal + count, -1, diagonal};
    }

    // The diagonal entry that a solve divides by. A missing one is 0, and was reported by the
    // analysis.
    SP_DEVICE T pivot(const TriangleRow &row) const
    {
        if (has_unit_diagonal) return T(1);
        if (row.diagonal < 0) return T(0);
        const T diagonal = value(row.line, row.diagonal);
        if (diagonal == T(0)) atomic_min(&pivots->zero, block_of(row.index));
        return diagonal;
    }
};

// Calls work(entries), with plain ones if the system allows that.
template <class Work>
rocsparse_status with_entries(const sp_system &system, Work work)
{
    const sp_triangle &shape = system.triangle;
    const bool is_plain = shape.block_dim == 1 && !system.sources.data &&
                          shape.offsets.type == rocsparse_indextype_i32 &&
                          shape.columns.type == rocsparse_indextype_i32;
    return with_floating_type(system.type, [&](auto value) {
        using T = decltype(value);
        return is_plain ? work(Entries<T, true>(system)) : work(Entries<T>(system));
    });
}

} // namespace sp
