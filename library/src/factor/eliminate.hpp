// The factorisation of CSR whose levels are wide, and of any CSR on a CPU. Short rows share a
// group. methods.hpp has the arithmetic, and strips.hip the kernel for thin levels.
//
// Matches depend on the pattern alone. So they are found for a chunk of pivot rows at once, before
// waiting for any of them, and only loads and arithmetic are left for afterwards.
//
// A row posts its pivot, and flags that the entries which others match are final. The flag costs a
// fence, which many patterns avoid: there no row has a match, or none changes such an entry.
#pragma once

#include "factor/pivot_rules.hpp"
#include "factor/rows.hpp"
#include "factor/tuning.hpp"
#include "solve/signals.hpp"

namespace sp {

template <class T, class Method>
struct Eliminate : Kernel<tuning::eliminate::threads> {
    static constexpr int resident_blocks =
        tuning::eliminate::resident_blocks<sizeof(T), Method::uses_upper>;
    static constexpr int staged_per_lane = tuning::eliminate::staged_per_lane;
    static constexpr int pivots_per_lane = tuning::eliminate::pivots_per_lane;
    static constexpr int longest_chunk = tuning::eliminate::longest_chunk;
    static constexpr int most_held = tuning::eliminate::most_held;

    struct alignas(4) Matches {
        int16_t of[most_held];
    };

    struct Shared {
        T values[Block::size * staged_per_lane];
        int32_t columns[Block::size * staged_per_lane];
        Segment segments[Block::size * pivots_per_lane];
        Matches matches[longest_chunk][Block::size];
    };

    Factors<T> A;
    Mailboxes<T> mail;
    int32_t *flags;
    Method method;

    bool is_flagged = false; // the present row

    SP_DEVICE void select(int member)
    {
        const int64_t rows_between = A.move_to(member);
        mail.boxes += rows_between;
        flags += rows_between;
    }

    SP_DEVICE void operator()(const Share &share, Shared &shared)
    {
        const Group<> group;
        const Row<T> stored = A.row_of(share, Method::uses_upper);
        if constexpr (!has_lanes) {
            factorise_alone(share, stored);
        } else if (group.ballot(stored.length > share.lanes * staged_per_lane)) {
            factorise<1, 0>(share, stored, shared); // too long to be worth more code
        } else {
            const int start = (platform::thread_rank() - share.rank) * staged_per_lane;
            const Row<T> staged{shared.columns + start, shared.values + start, stored.length};
            for (int entry = share.rank; entry < stored.length; entry += share.lanes) {
                shared.columns[start + entry] = stored.columns[entry];
                staged.values[entry] = stored.values[entry];
            }
            group.sync();
            factorise<tuning::eliminate::batch, most_held>(share, staged, shared);
            group.sync();
            const int changed = is_flagged ? through_diagonal(share) : stored.length;
            for (int entry = share.rank; entry < changed; entry += share.lanes) {
                stored.values[entry] = staged.values[entry];
            }
        }
        group.sync();
        if (share.has_row && share.rank == 0 && !is_flagged) {
            store_release(&flags[share.row.index], 1);
        }
    }

private:
    // Some of a row's entries left of the diagonal. Those below 0 or past its last are none.
    struct Chunk {
        int first, size, count;
        Segment *segments;

        SP_DEVICE bool has(int pivot) const { return is_inside(first + pivot, count); }

        SP_DEVICE bool group_has(int pivot, int batch) const
        {
            return Group<>().ballot(first + pivot + batch > 0 && first + pivot < count) != 0;
        }
    };

    // A CPU seldom waits, so it gains nothing by looking ahead.
    SP_DEVICE void factorise_alone(const Share &share, Row<T> row)
    {
        method.begin();
        for (int entry = 0; entry < share.row.length; ++entry) {
            const int pivot_row = row.columns[entry] - A.base;
            const Segment from = A.segment_of(pivot_row, Method::uses_upper);
            wait_until([&] { return load_relaxed(&flags[pivot_row]) != 0; });
            acquire_fence();
            T pivot[1];
            mail.collect(pivot, {pivot_row});
            method.step(share, row.values, entry, pivot[0],
                        [&](auto visit) { search_matches(share, row, from, visit); });
        }
        finish(share, row);
    }

    // Takes Batch pivot rows at a time. A lane keeps its first Held matches in each.
    template <int Batch, int Held>
    SP_DEVICE void factorise(const Share &share, Row<T> row, Shared &shared)
    {
        const Group<> group;
        is_flagged = false;
        method.begin();
        // The nearest pivot rows are done last, and so share the last chunk.
        Chunk chunk{0, smaller(pivots_per_lane * share.lanes, +longest_chunk),
                    static_cast<int>(share.row.length),
                    shared.segments + (platform::thread_rank() - share.rank) * pivots_per_lane};
        const bool is_one_chunk = !group.ballot(chunk.count > chunk.size);
        chunk.first = -(-chunk.count & (chunk.size - 1));
        for (; group.ballot(chunk.first < chunk.count); chunk.first += chunk.size) {
            int awaited[pivots_per_lane];
            SP_UNROLL
            for (int i = 0; i < pivots_per_lane; ++i) {
                const int pivot = i * share.lanes + share.rank;
                awaited[i] = pivot < chunk.size ? pivot_row(row, chunk, pivot) : -1;
                const Segment from = A.segment_of(awaited[i], Method::uses_upper);
                if (pivot < chunk.size) chunk.segments[pivot] = from;
            }
            group.sync();
            const int last_match = find_matches<Batch, Held>(share, row, chunk, shared);
            if (Method::uses_upper && is_one_chunk &&
                !group.ballot(last_match >= through_diagonal(share))) {
                flag_early(share);
            }
            const bool reads_entries = group.ballot(last_match >= 0) != 0;

            // A long row has early entries to get on with.
            if (is_one_chunk && share.herald >= 0) mail.await(share.herald_row);
            for (int pivot = 0; pivot < chunk.size; pivot += Batch) {
                if (!chunk.group_has(pivot, Batch)) continue;
                if (reads_entries) {
                    const int before_end = pivot + Batch - share.rank + share.lanes - 1;
                    await_flags(flags, awaited, before_end >> lowest_bit(share.lanes));
                    group.sync();
                }
                take_batch<Batch, Held>(share, row, chunk, pivot, shared);
            }
            group.sync();
        }
        finish(share, row);
    }

    SP_DEVICE void finish(const Share &share, Row<T> row) const
    {
        if (share.has_row && share.rank == 0) {
            const int diagonal = share.row.length;
            T pivot = 0;
            if (share.row.has_diagonal) {
                const PivotPlace place = {A.member, share.row.index};
                pivot = row.values[diagonal] = method.finish(row.values[diagonal], place);
            }
            mail.post(share.row.index, as_divisor(pivot));
        }
        if (method.defers_division()) divide_by_pivots(share, row);
    }

    // They have all come.
    SP_DEVICE void divide_by_pivots(const Share &share, Row<T> row) const
    {
        for (int entry = share.rank; entry < share.row.length; entry += share.lanes) {
            T pivot[1];
            mail.collect(pivot, {row.columns[entry] - A.base});
            const Reciprocal<RealOf<T>> inverse(real_part(pivot[0]));
            row.values[entry] = times_reciprocal(row.values[entry], inverse);
        }
    }

    static SP_DEVICE int through_diagonal(const Share &share)
    {
        return share.row.length + share.row.has_diagonal;
    }

    SP_DEVICE int pivot_row(Row<T> row, const Chunk &chunk, int pivot) const
    {
        return chunk.has(pivot) ? row.columns[chunk.first + pivot] - A.base : -1;
    }

    SP_DEVICE void flag_early(const Share &share)
    {
        is_flagged = true;
        if (share.has_row && share.rank == 0) store_relaxed(&flags[share.row.index], 1);
    }

    // Returns the last of the row's entries that this lane may match, or -1.
    template <int Batch, int Held>
    SP_DEVICE int find_matches(const Share &share, Row<T> row, const Chunk &chunk,
                               [[maybe_unused]] Shared &shared) const
    {
        int last = -1;
        for (int pivot = 0; pivot < chunk.size; pivot += Batch) {
            if (!chunk.group_has(pivot, Batch)) continue;
            int matches[larger(Batch * Held, 1)];
            SP_UNROLL
            for (int b = 0; b < Batch; ++b) {
                const Segment from = chunk.segments[pivot + b];
                if (from.length > Held * share.lanes) last = row.length;
                SP_UNROLL
                for (int turn = 0; turn < Held; ++turn) {
                    const int theirs = turn * share.lanes + share.rank;
                    matches[b * Held + turn] =
                        theirs < from.length ? A.columns[from.begin + theirs] : -1;
                }
            }
            if constexpr (Held > 0) row.find(matches);
            SP_UNROLL
            for (int i = 0; i < Batch * Held; ++i) {
                last = larger(last, matches[i]);
                shared.matches[pivot + i / most_held][platform::thread_rank()].of[i % most_held] =
                    static_cast<int16_t>(matches[i]);
            }
        }
        return last;
    }

    // Calls visit(own entry, their value) for this lane's matches in that part of a pivot row.
    template <class Visit>
    SP_DEVICE void search_matches(const Share &share, Row<T> row, Segment from, Visit visit) const
    {
        const Matching<T> matching(row, A.row_at(from));
        Match match;
        for (int i = share.rank; i < matching.length; i += share.lanes) {
            match = matching.at(i, match.own + share.lanes);
            if (match.exists()) visit(match.own, matching.theirs.values[match.theirs]);
        }
    }

    template <int Batch, int Held>
    SP_DEVICE void take_batch(const Share &share, Row<T> row, const Chunk &chunk, int first,
                              const Shared &shared)
    {
        int pivot_rows[Batch];
        Matches matches[Batch];
        T values[Batch][most_held] = {};
        SP_UNROLL
        for (int b = 0; b < Batch; ++b) {
            pivot_rows[b] = pivot_row(row, chunk, first + b);
            matches[b] = Held > 0 ? shared.matches[first + b][platform::thread_rank()] : Matches{};
            const T *theirs = A.values + chunk.segments[first + b].begin;
            SP_UNROLL
            for (int turn = 0; turn < Held; ++turn) {
                if (matches[b].of[turn] < 0) continue;
                values[b][turn] = theirs[turn * share.lanes + share.rank];
            }
        }
        T pivots[Batch];
        mail.collect(pivots, pivot_rows);

        SP_UNROLL
        for (int b = 0; b < Batch; ++b) {
            const auto for_matches = [&](auto visit) {
                SP_UNROLL
                for (int turn = 0; turn < Held; ++turn) {
                    if (matches[b].of[turn] >= 0) visit(matches[b].of[turn], values[b][turn]);
                }
                const Segment from = chunk.segments[first + b];
                const int held = Held * share.lanes;
                if (from.length <= held) return;
                search_matches(share, row, {from.begin + held, from.length - held}, visit);
            };
            if (!Group<>().ballot(pivot_rows[b] >= 0)) continue;
            const int entry = pivot_rows[b] < 0 ? -1 : chunk.first + first + b;
            method.step(share, row.values, entry, pivots[b], for_matches);
        }
    }
};

} // namespace sp
