// What ILU0 and IC0 have in common. A row takes its entries left of the diagonal in order. Each
// names an earlier row, the pivot row, and combines the two where their columns match.
//
// Matches depend on the pattern alone. So they are found for several pivot rows at once, before
// waiting for any of them, and only loads and arithmetic are left for afterwards.
#pragma once

#include "factor/factor.h"
#include "solve/entries.hpp"

namespace sp {

// A row where it is stored.
template <class Matrix>
struct StoredRow {
    // It is too long to be worth more code.
    static constexpr int batch = 1;
    static constexpr int held = 0;

    const Matrix &A;
    Line line;
    int length;

    SP_DEVICE int column(int entry) const { return A.column(line, entry); }
    SP_DEVICE auto &operator[](int entry) const { return A.stored(line, entry); }
};

// A copy of one in shared memory.
template <class T>
struct StagedRow {
    static constexpr int batch = 4; // of pivot rows
    static constexpr int held = 2;  // of each one's entries, by each lane

    int *columns;
    T *values;
    int length;

    SP_DEVICE int column(int entry) const { return columns[entry]; }
    SP_DEVICE T &operator[](int entry) const { return values[entry]; }
};

// Replaces each column by its entry in the row, or by -1. The searches overlap.
template <class Row, int Count>
SP_DEVICE void find_entries(const Row &row, int (&columns)[Count])
{
    int entries[Count] = {};
    for (int left = row.length; left > 1; left -= left / 2) {
        SP_UNROLL
        for (int i = 0; i < Count; ++i) {
            if (row.column(entries[i] + left / 2) <= columns[i]) entries[i] += left / 2;
        }
    }
    SP_UNROLL
    for (int i = 0; i < Count; ++i) {
        columns[i] = row.length > 0 && row.column(entries[i]) == columns[i] ? entries[i] : -1;
    }
}

// A Method provides:
//   uses_upper      whether pivot rows count right of their diagonal, or left of it
//   begin()         called before each row
//   step(...)       one pivot row's effect; the whole group calls it, and it ends in a sync
//   finish(d, row)  the final diagonal entry, for which it reports any pivot
template <class Matrix, class Method>
struct Eliminate : Kernel<128> {
    using T = typename Matrix::Value;
    static constexpr int resident_blocks = sizeof(T) > 8 ? 4 : 6;
    static constexpr int staged_per_lane = 9; // odd, to spread the rows over the memory banks

    enum State : int32_t {
        pending,
        has_pivot,
        lacks_pivot
    };

    struct Shared {
        T values[Block::size * staged_per_lane];
        int columns[Block::size * staged_per_lane];
    };

    Matrix A;
    const int32_t *offsets;
    const int32_t *left_lengths;
    int32_t *states;
    Method method;

    SP_DEVICE void operator()(const Share &share, [[maybe_unused]] Shared &shared)
    {
        const Group<> group;
        const TriangleRow row = A.row_of(share);
        int length = row.count + (row.diagonal >= 0);
        if (Method::uses_upper && share.has_row) length = length_of(share.row.index, row.line);
        const StoredRow<Matrix> stored{A, row.line, length};

        State state = pending;
        if (!has_lanes || group.ballot(length > share.lanes * staged_per_lane)) {
            state = factorise(share, row, stored);
        } else if constexpr (has_lanes) {
            const int start = (platform::thread_rank() - share.rank) * staged_per_lane;
            const StagedRow<T> staged{shared.columns + start, shared.values + start, length};
            for (int entry = share.rank; entry < length; entry += share.lanes) {
                staged.columns[entry] = stored.column(entry);
                staged[entry] = stored[entry];
            }
            group.sync();
            state = factorise(share, row, staged);
            group.sync();
            for (int entry = share.rank; entry < length; entry += share.lanes) {
                stored[entry] = staged[entry];
            }
        }
        group.sync();
        if (share.has_row && share.rank == 0) store_release<int32_t>(&states[row.index], state);
    }

private:
    // The part of a pivot row that counts.
    struct Segment {
        Line line;
        int begin, end;

        SP_DEVICE int diagonal() const { return Method::uses_upper ? begin - 1 : end; }
    };

    SP_DEVICE int length_of(int block_row, Line line) const
    {
        return (offsets[block_row + 1] - A.columns.base - static_cast<int>(line.first)) * A.side();
    }

    SP_DEVICE Segment segment_of(int row) const
    {
        if (row < 0) return {};
        const int block_row = A.block_of(row);
        const Line line{offsets[block_row] - A.columns.base, row - block_row * A.side()};
        const int diagonal = left_lengths[block_row] * A.side() + line.within;
        const int length = length_of(block_row, line);
        if (Method::uses_upper) return {line, diagonal + 1, length};
        return {line, 0, smaller(diagonal, length)};
    }

    // Calls visit(entry, value) for this lane's share of the matches that no lane holds. It walks
    // the shorter of the two rows, and searches the longer.
    template <class Row, class Visit>
    SP_DEVICE void match_rest(const Share &share, const Row &row, Segment from, Visit visit) const
    {
        constexpr int far_longer = 4;
        const int begin = from.begin + Row::held * share.lanes;
        if (begin >= from.end) return;
        const StoredRow<Matrix> other{A, from.line, from.end};
        if ((from.end - begin) / far_longer > row.length) {
            for (int entry = share.rank; entry < row.length; entry += share.lanes) {
                int theirs[] = {row.column(entry)};
                find_entries(other, theirs);
                if (theirs[0] >= begin) visit(entry, other[theirs[0]]);
            }
            return;
        }
        for (int theirs = begin + share.rank; theirs < from.end; theirs += share.lanes) {
            int entry[] = {other.column(theirs)};
            find_entries(row, entry);
            if (entry[0] >= 0) visit(entry[0], other[theirs]);
        }
    }

    // Takes the row's entries from `first` on. Those below 0 or past its last are none.
    template <class Row>
    SP_DEVICE void take_batch(const Share &share, const Row &row, int first, int count)
    {
        constexpr int batch = Row::batch;
        int pivot_rows[batch];
        Segment segments[batch];
        SP_UNROLL
        for (int b = 0; b < batch; ++b) {
            pivot_rows[b] = is_inside(first + b, count) ? row.column(first + b) : -1;
            segments[b] = segment_of(pivot_rows[b]);
        }
        constexpr int slots = larger(batch * Row::held, 1);
        int matches[slots] = {};
        SP_UNROLL
        for (int i = 0; i < batch * Row::held; ++i) {
            const Segment &from = segments[i % batch];
            const int theirs = from.begin + i / batch * share.lanes + share.rank;
            matches[i] = theirs < from.end ? A.column(from.line, theirs) : -1;
        }
        if constexpr (Row::held > 0) find_entries(row, matches);

        if (share.herald >= 0 && count <= batch) {
            wait_until([&] { return load_relaxed(&states[share.herald]) != pending; });
        }
        const Flags<batch> seen = await_rows(states, pivot_rows);
        T pivots[batch];
        T values[slots] = {};
        SP_UNROLL
        for (int b = 0; b < batch; ++b) {
            const Segment &from = segments[b];
            pivots[b] = seen.of[b] == has_pivot ? A.stored(from.line, from.diagonal()) : T(1);
        }
        SP_UNROLL
        for (int i = 0; i < batch * Row::held; ++i) {
            const Segment &from = segments[i % batch];
            const int theirs = from.begin + i / batch * share.lanes + share.rank;
            if (matches[i] >= 0) values[i] = A.stored(from.line, theirs);
        }

        SP_UNROLL
        for (int b = 0; b < batch; ++b) {
            const auto for_matches = [&](auto visit) {
                SP_UNROLL
                for (int turn = 0; turn < Row::held; ++turn) {
                    const int i = turn * batch + b;
                    if (matches[i] >= 0) visit(matches[i], values[i]);
                }
                match_rest(share, row, segments[b], visit);
            };
            if (!Group<>().ballot(pivot_rows[b] >= 0)) continue;
            method.step(share, row, seen.of[b] == has_pivot ? first + b : -1, pivots[b],
                        for_matches);
        }
    }

    // Only the row's first lane gets its true state.
    template <class Row>
    SP_DEVICE State factorise(const Share &share, const TriangleRow &shape, const Row &row)
    {
        constexpr int batch = Row::batch;
        method.begin();
        // The nearest pivot rows are done last, and so share the last batch.
        const int spare = (batch - shape.count % batch) % batch;
        for (int first = -spare; Group<>().ballot(first < shape.count); first += batch) {
            take_batch(share, row, first, shape.count);
        }
        if (share.rank != 0 || shape.diagonal < 0) return lacks_pivot;
        const T pivot = method.finish(row[shape.diagonal], share.row.index);
        row[shape.diagonal] = pivot;
        return pivot == T(0) ? lacks_pivot : has_pivot;
    }
};

template <template <class> class Method>
rocsparse_status eliminate(sp_call *call, const sp_system &S, const sp_pivot_rules &rules,
                           int64_t *words)
{
    return with_entries<Storage::blocks>(S, [&](auto A) {
        using Work = Eliminate<decltype(A), Method<typename decltype(A)::Value>>;
        const auto *offsets = static_cast<const int32_t *>(S.triangle.offsets.data);
        auto *states = reinterpret_cast<int32_t *>(words + 1);
        return run_in_order(
            call, S.schedule, 1, words,
            Work{{}, A, offsets, S.schedule.left_lengths, states, {rules, S.pivots}});
    });
}

} // namespace sp
