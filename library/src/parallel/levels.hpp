// The level of each row of a triangle, in one launch.
//
// Rows are taken in their own order, a lane for each, so a row may depend on its own group. Lanes
// therefore never block: they poll for rows of earlier groups, and settle the rest by shuffles.
// Rows are numbered by position here, which counts from the last row of an upper triangle.
#pragma once

#include "parallel/numbers.hpp"
#include "parallel/schedule.h"
#include "parallel/tuning.hpp"

namespace sp {

struct Findings {
    int64_t levels, missing_diagonal;
    int32_t ticket;
    int64_t entries, entries_of_long_rows, longest_row; // for thin_levels.hpp
};

struct FindLevels : Kernel<> {
    static constexpr int resident_blocks = tuning::levels::resident_blocks;
    static constexpr int window = 4; // the levels that a lane awaits at once
    static constexpr int none = -1;
    // Tuned on an H100: the steps that count as a level, and the fewest that count at all.
    static constexpr int steps_per_level = 2;
    static constexpr int least_counted_steps = 16;

    struct Shared {
        int ticket;
    };

    int rows;
    bool is_upper;
    Indices columns;
    const sp_scheduled_row *records;
    int32_t *levels; // by position, from 1; they start as 0
    Findings *findings;
    bool counts_steps; // as an elimination does (schedule.h)

    static int64_t blocks_for(int64_t rows)
    {
        return sp_divide_up(rows, threads / SP_WIDEST_WAVE * Group<>::size);
    }

    SP_DEVICE void operator()(Block block, Shared &shared) const
    {
        if (block.rank == 0) shared.ticket = atomic_add(&findings->ticket, 1);
        block.sync();
        // Two groups of one wave must not wait for each other, so only its first one works.
        const int wave = platform::wave_size();
        const int64_t first =
            (int64_t{shared.ticket} * (threads / wave) + block.rank / wave) * Group<>::size;
        const bool works = first < rows && block.rank % wave < Group<>::size;
        const int highest = block.reduce(works ? settle(static_cast<int>(first)) : 0, Larger{});
        if (block.rank == 0 && highest > 0) atomic_max(&findings->levels, highest);
    }

private:
    struct Row {
        int64_t farthest; // the entry
        int position;
        int next, end; // the dependencies not yet looked at, from the farthest
        int level, length;
    };

    SP_DEVICE int flipped(int row) const { return is_upper ? rows - 1 - row : row; }

    SP_DEVICE Row row_at(int position) const
    {
        const sp_scheduled_row record = records[flipped(position)];
        const int length = record.length;
        return {record.first + (is_upper ? length - 1 : 0), position, 0, length, 1, length};
    }

    SP_DEVICE int dependency(const Row &row, int n) const
    {
        return flipped(static_cast<int>(columns[row.farthest + (is_upper ? -n : n)]));
    }

    // The levels by which a row follows a dependency that has so many others after it. Those lie
    // between the two rows, so there are still no more levels than rows.
    SP_DEVICE int lead(int later) const
    {
        return counts_steps && later >= least_counted_steps ? 1 + later / steps_per_level : 1;
    }

    // Takes in the awaited levels that are known. True if that is all of them. Unless a lane has
    // other work, the group first waits for any one of them. That loop must stay short, since the
    // groups that wait take turns with those that work. `later` dependencies come after the first
    // awaited one, and `stride` fewer after each next.
    SP_DEVICE bool poll(int (&awaited)[window], int &level, int later, int stride,
                        bool has_work) const
    {
        int seen[window] = {};
        while (true) {
            begin_round();
            int news = has_work;
            SP_UNROLL
            for (int w = 0; w < window; ++w) {
                if (awaited[w] != none) seen[w] = load_relaxed(&levels[awaited[w]]);
                news |= seen[w];
            }
            if (Group<>().ballot(news != 0)) break;
            give_way();
        }
        bool has_all = true;
        SP_UNROLL
        for (int w = 0; w < window; ++w) {
            if (seen[w] > 0) {
                level = larger(level, seen[w] + lead(later - w * stride));
                awaited[w] = none;
            }
            has_all &= awaited[w] == none;
        }
        return has_all;
    }

    // The whole group advances one long row, as far as its dependencies are known.
    SP_DEVICE Row advance(Group<> group, Row row) const
    {
        for (bool is_blocked = false; !is_blocked && row.next < row.end;) {
            const int stop = row.next + smaller(row.end - row.next, window * group.size);
            int awaited[window];
            SP_UNROLL
            for (int w = 0; w < window; ++w) {
                const int ahead = w * group.size + group.rank;
                awaited[w] = ahead < stop - row.next ? dependency(row, row.next + ahead) : none;
            }
            const int later = row.length - 1 - row.next - group.rank;
            is_blocked = group.ballot(!poll(awaited, row.level, later, group.size, true)) != 0;
            int reached = stop;
            SP_UNROLL
            for (int w = window - 1; w >= 0; --w) {
                const uint32_t unknown = is_blocked ? group.ballot(awaited[w] != none) : 0;
                if (unknown) reached = row.next + w * group.size + lowest_bit(unknown);
            }
            row.next = reached;
        }
        row.level = group.reduce(row.level, Larger{});
        return row;
    }

    // Finds the levels of the group's rows, and returns this lane's.
    SP_DEVICE int settle(int first) const
    {
        const Group<> group;
        const uint32_t me = 1U << group.rank;
        const bool exists = group.rank < rows - first;
        Row row = exists ? row_at(first + group.rank) : Row{};

        uint32_t inner = 0; // the lanes that this one depends on
        for (; row.end > 0; --row.end) {
            const int nearest = dependency(row, row.end - 1);
            if (nearest < first) break;
            inner |= 1U << (nearest - first);
        }
        // In a run, each lane depends on the one before. A scan settles a run at once.
        const uint32_t chained = group.ballot((inner & me >> 1) != 0);
        int run_start = group.rank;
        while (chained >> run_start & 1) {
            --run_start;
        }
        const uint32_t run = 2 * me - (1U << run_start);
        inner &= ~run;
        const uint32_t wanted = group.reduce(inner, [](uint32_t a, uint32_t b) { return a | b; });

        int awaited[window] = {none, none, none, none};
        int later = 0;
        uint32_t done = 0;
        uint32_t unblocked = 0;
        while (~done) {
            begin_round();
            const bool awaits_none = (awaited[0] & awaited[1] & awaited[2] & awaited[3]) == none;
            const bool has_all =
                poll(awaited, row.level, later, 1, awaits_none && !(unblocked & me));
            const uint32_t now_unblocked = group.ballot(has_all && row.next == row.end);
            for (bool has_news = now_unblocked != unblocked; has_news;) {
                unblocked = now_unblocked;
                const uint32_t able = unblocked & group.ballot(!(inner & ~done));
                const uint32_t fresh = group.ballot(!(run & ~able)) & ~done;
                if (!fresh) break;
                for (int distance = 1; distance < group.size; distance *= 2) {
                    const int lower = group.shuffle(row.level, group.rank - distance + group.size);
                    if (group.rank - distance < run_start) continue;
                    row.level = larger(row.level, lower + distance);
                }
                if (fresh & me && exists) store_relaxed(&levels[row.position], row.level);
                for (uint32_t news = fresh & wanted; news; news &= news - 1) {
                    const int theirs = group.shuffle(row.level, lowest_bit(news));
                    if (inner >> lowest_bit(news) & 1) row.level = larger(row.level, theirs + 1);
                }
                done |= fresh;
                has_news = (fresh & wanted) != 0;
            }

            uint32_t long_rows = group.ballot(
                has_all && row.end - row.next > tuning::levels::long_row_per_lane * group.size);
            for (; long_rows; long_rows &= long_rows - 1) {
                const Row advanced = advance(group, group.shuffle(row, lowest_bit(long_rows)));
                if (group.rank == lowest_bit(long_rows)) row = advanced;
            }
            if (has_all && row.next < row.end) {
                // The nearest dependencies come last, and so share the last window.
                const int count = (row.end - row.next - 1) % window + 1;
                SP_UNROLL
                for (int w = 0; w < window; ++w) {
                    awaited[w] = w < count ? dependency(row, row.next + w) : none;
                }
                later = row.length - 1 - row.next;
                row.next += count;
            }
            give_way();
        }
        return row.level;
    }
};

} // namespace sp
