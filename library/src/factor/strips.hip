// The factorisation of CSR whose levels are thin. Its time is that from one row's last input to its
// own result, times the levels. So a row has a whole group, does all that depends on the pattern
// alone before it waits, and hands its values over without a fence (blanks.hpp).
//
// A strip is as many neighbouring entries of a pivot row as a group has lanes. Strips pass through
// three stages, each of which runs far ahead of the next: the row lists them, finds its own entry
// for each of their columns, and takes their values as those come.
#include "factor/blanks.hpp"
#include "factor/methods.hpp"
#include "factor/rows.hpp"
#include "parallel/dispatch.hpp"
#include "solve/signals.hpp"

namespace sp {
namespace {

template <class T, class Method>
struct EliminateByStrips : Kernel<tuning::eliminate_by_strips::threads> {
    static constexpr int resident_blocks = tuning::eliminate_by_strips::resident_blocks<sizeof(T)>;
    static constexpr int longest_staged = UINT8_MAX; // so that a byte names an entry, or none
    static constexpr int most_listed = tuning::eliminate_by_strips::most_listed;
    static constexpr int batch = tuning::eliminate_by_strips::batch;
    static constexpr int lanes = Group<>::size;
    // Entries are counted from the pivot, away from the diagonal.
    static constexpr int direction = Method::uses_upper ? 1 : -1;

    struct alignas(8) Strip {
        int first;    // the entry of the first lane
        uint8_t step; // from the first of the list
        uint8_t length;
        bool has_pivot;
        bool awaits_flag; // its row's flag has not been seen
    };

    // The row's own entry for each lane of the strips ahead, or none.
    template <class Entry>
    struct Ring {
        static constexpr Entry none = static_cast<Entry>(-1);
        static constexpr int size =
            tuning::eliminate_by_strips::ring_bytes / SP_GROUP_LANES / sizeof(Entry);

        Entry entries[size][lanes];

        SP_DEVICE Entry &operator[](unsigned strip)
        {
            return entries[strip % size][Group<>().rank];
        }
    };

    // A group's shared memory.
    struct Desk {
        T values[longest_staged];
        Strip strips[most_listed];
        int32_t columns[longest_staged];
        union {
            Ring<uint8_t> of_staged;
            Ring<int32_t> of_long;
        } ring;
    };
    struct Shared {
        Desk of[Block::groups];
    };

    Factors<T> A;
    int32_t *flags;
    Method method;

    SP_DEVICE void operator()(const Share &share, Shared &shared)
    {
        if (!share.has_row) return;
        if (share.copy > 0) flags += A.move_to(share.copy);
        Desk &desk = shared.of[Group<>().index];
        const Row<T> stored = A.row_of(share, Method::uses_upper);
        if (stored.length <= longest_staged) {
            factorise_staged(share, stored, desk);
        } else {
            factorise_in_place(share, stored, desk);
        }
    }

private:
    // The first of a row's entries that other rows read. The rest follow.
    static SP_DEVICE int first_posted(const Share &share)
    {
        return Method::uses_upper ? share.row.length : 0;
    }

    SP_DEVICE void set_flag(const Share &share) const
    {
        Group<>().sync();
        if (share.rank == 0) store_release(&flags[share.row.index], 1);
    }

    SP_DEVICE T final_pivot(const Share &share, Row<T> row) const
    {
        return method.finish(row.values[share.row.length], {A.member, share.row.index});
    }

    SP_DEVICE void factorise_staged(const Share &share, Row<T> stored, Desk &desk)
    {
        const Row<T> row{desk.columns, desk.values, stored.length};
        for (int entry = share.rank; entry < row.length; entry += lanes) {
            desk.columns[entry] = stored.columns[entry];
            desk.values[entry] = stored.values[entry];
            if (entry >= first_posted(share)) Blanks<T>::erase(&stored.values[entry]);
        }
        set_flag(share);

        const int diagonal = share.row.length;
        take_steps(share, row, desk, desk.ring.of_staged, [&](int entry, T kept, T result) {
            row.values[entry] = kept;
            if (!Method::uses_upper) Blanks<T>::post(&stored.values[entry], result);
        });
        for (int entry = diagonal + share.rank; entry < row.length; entry += lanes) {
            const T result = entry == diagonal ? final_pivot(share, row) : row.values[entry];
            Blanks<T>::post(&stored.values[entry], result);
        }
        for (int entry = share.rank; entry < first_posted(share); entry += lanes) {
            stored.values[entry] = row.values[entry];
        }
    }

    // Such a row has nowhere else to keep its values, and so sets its flag last.
    SP_DEVICE void factorise_in_place(const Share &share, Row<T> row, Desk &desk)
    {
        take_steps(share, row, desk, desk.ring.of_long,
                   [&](int entry, T kept, T /*result*/) { row.values[entry] = kept; });
        const int diagonal = share.row.length;
        if (share.rank == 0) row.values[diagonal] = final_pivot(share, row);
        Group<>().sync();
        for (int entry = first_posted(share) + share.rank; entry < row.length; entry += lanes) {
            T result = row.values[entry];
            if (method.defers_division() && entry < diagonal) {
                const Segment from = from_pivot(row.columns[entry] - A.base);
                const T pivot = as_divisor(Blanks<T>::await(&A.values[from.begin]));
                result = times_reciprocal(result, Reciprocal<RealOf<T>>(real_part(pivot)));
            }
            Blanks<T>::post(&row.values[entry], result);
        }
        set_flag(share);
    }

    // What counts of a pivot row. It begins at the pivot, and goes in `direction`.
    SP_DEVICE Segment from_pivot(int pivot_row) const
    {
        const Segment rest = A.segment_of(pivot_row, Method::uses_upper);
        return {Method::uses_upper ? rest.begin - 1 : rest.begin + rest.length, rest.length + 1};
    }

    // A step takes its strips in this order: LU needs the pivot first, and the others last.
    static SP_DEVICE int in_turn(int turn, int turns)
    {
        return Method::uses_upper ? turn : turns - 1 - turn;
    }

    // Calls keep(entry, what the row is to hold, the result) for each change.
    template <class Entry, class Keep>
    SP_DEVICE void take_steps(const Share &share, Row<T> row, Desk &desk, Ring<Entry> &ring,
                              Keep keep)
    {
        const int steps = share.row.length;
        for (int first_step = 0; first_step < steps;) {
            begin_round();
            const List list = list_strips(row, first_step, steps, desk.strips);
            // Strips with no match drop out, and the others move up.
            List matched{list.strips, 0, first_step, list.steps};
            for (int searched = 0, taken = 0;; taken += batch) {
                begin_round();
                for (; searched < list.count && matched.count + batch <= taken + ring.size;
                     searched += batch) {
                    matched.count += find_matches(row, list, searched, matched.count, ring);
                }
                if (taken >= matched.count) break;
                take_batch(row, matched, taken, ring, keep);
                if (searched >= list.count && taken + batch >= matched.count) break;
            }
            if (list.steps == 0) take_long_pivot_row(row, first_step, keep);
            first_step += larger(list.steps, 1);
        }
    }

    // The strips of some whole steps.
    struct List {
        Strip *strips;
        int count, first_step, steps;

        SP_DEVICE Strip operator[](int i) const { return i < count ? strips[i] : Strip{}; }
    };

    // As many as there is room for. It stops before a pivot row that is too long to walk.
    SP_DEVICE List list_strips(Row<T> row, int first_step, int end_step, Strip *strips) const
    {
        const Group<> group;
        const int in_proportion =
            tuning::eliminate::far_longer * smaller(row.length, most_listed * lanes);
        const int longest =
            smaller(larger(in_proportion, tuning::eliminate_by_strips::always_walked * lanes),
                    most_listed * lanes);
        List list{strips, 0, first_step, 0};
        for (int fitting = lanes; fitting == lanes && first_step + list.steps < end_step;) {
            begin_round();
            const int step = list.steps + group.rank;
            Segment from{};
            bool awaits_flag = false;
            int turns = most_listed + 1;
            if (step < end_step - first_step) {
                const int pivot_row = row.columns[first_step + step] - A.base;
                awaits_flag = load_relaxed(&flags[pivot_row]) == 0;
                from = from_pivot(pivot_row);
                if (from.length <= longest) turns = (from.length + lanes - 1) / lanes;
            }
            const int end = list.count + group.inclusive_sum(turns);
            const bool fits = end <= most_listed;
            SP_NO_UNROLL
            for (int turn = 0; fits && turn < turns; ++turn) {
                const int skipped = in_turn(turn, turns) * lanes;
                strips[end - turns + turn] = {
                    from.begin + direction * skipped, static_cast<uint8_t>(step),
                    static_cast<uint8_t>(smaller(from.length - skipped, +lanes)), skipped == 0,
                    awaits_flag};
            }
            fitting = count_bits(group.ballot(fits));
            if (fitting > 0) list.count = group.shuffle(end, fitting - 1);
            list.steps += fitting;
        }
        acquire_fence();
        group.sync();
        return list;
    }

    // Moves the strips of a batch that have any match to `kept` and on. Returns how many do.
    template <class Entry>
    SP_DEVICE int find_matches(Row<T> row, List list, int first, int kept, Ring<Entry> &ring) const
    {
        const Group<> group;
        int matches[batch];
        SP_UNROLL
        for (int b = 0; b < batch; ++b) {
            const Strip strip = list[first + b];
            matches[b] =
                group.rank < strip.length ? A.columns[strip.first + direction * group.rank] : -1;
        }
        row.find(matches);
        int count = 0;
        uint32_t wanted = 0;
        SP_UNROLL
        for (int b = 0; b < batch; ++b) {
            ring[kept + count] = static_cast<Entry>(matches[b]);
            const bool has_match = group.ballot(matches[b] >= 0) != 0;
            wanted |= uint32_t{has_match} << b;
            count += has_match;
        }
        if (kept + count == smaller(first + batch, list.count)) return count;
        const Strip own = list[first + group.rank];
        group.sync();
        if (wanted >> group.rank & 1) list.strips[kept + group.count_before(wanted)] = own;
        group.sync();
        return count;
    }

    // Each strip is taken as soon as its own values have come.
    template <class Entry, class Keep>
    SP_DEVICE void take_batch(Row<T> row, List list, int first, Ring<Entry> &ring, Keep keep)
    {
        const Group<> group;
        const Strip own = group.rank < batch ? list[first + group.rank] : Strip{};
        if (group.ballot(own.awaits_flag)) {
            int rows[] = {own.awaits_flag ? row.columns[list.first_step + own.step] - A.base : -1};
            await_flags(flags, rows);
            group.sync();
        }
        const uint32_t with_pivot = group.ballot(own.has_pivot);

        int places[batch];
        typename Blanks<T>::Seen seen[batch] = {};
        SP_UNROLL
        for (int b = 0; b < batch; ++b) {
            places[b] = list[first + b].first + direction * group.rank;
            if (first + b < list.count && ring[first + b] != ring.none) {
                seen[b] = Blanks<T>::look(&A.values[places[b]]);
            }
        }
        // In two loops, so that no load waits for the one before.
        const auto look_again = [&](int begin, int end) {
            bool is_missing[batch];
            SP_UNROLL
            for (int b = 0; b < batch; ++b) {
                is_missing[b] = b >= begin && b < end && seen[b].is_blank();
            }
            SP_UNROLL
            for (int b = 0; b < batch; ++b) {
                if (is_missing[b]) seen[b] = Blanks<T>::look(&A.values[places[b]]);
            }
        };
        SP_UNROLL
        for (int b = 0; b < batch; ++b) {
            if (first + b >= list.count) break;
            const Entry entry = ring[first + b];
            const bool exists = entry != ring.none;
            const T mine = exists ? row.values[entry] : T(0);
            const int length = list.strips[first + b].length;
            // Thousands of rows wait at once, so each polls one strip alone.
            if (group.ballot(seen[b].is_blank())) {
                do {
                    begin_round();
                    give_way();
                    look_again(b, b + 1);
                } while (group.ballot(seen[b].is_blank()));
                look_again(b + 1, batch);
            }
            method.take(Term<T>{exists, mine, seen[b].value()}, with_pivot >> b & 1, length,
                        [&](T kept, T result) { keep(entry, kept, result); });
            group.sync();
        }
    }

    // One whole step, with no looking ahead. Candidate 0 is the pivot.
    template <class Keep>
    SP_DEVICE void take_long_pivot_row(Row<T> row, int step, Keep keep)
    {
        const Group<> group;
        const int pivot_row = row.columns[step] - A.base;
        const Matching<T> matching(row, A.row_at(A.segment_of(pivot_row, Method::uses_upper)));
        const Match pivot{step, Method::uses_upper ? -1 : matching.theirs.length};
        const int turns = matching.length / lanes + 1;
        int awaited[] = {pivot_row};
        for (int turn = 0; turn < turns; ++turn) {
            begin_round();
            const int candidate = in_turn(turn, turns) * lanes + group.rank;
            const Match match = candidate == 0                 ? pivot
                                : candidate <= matching.length ? matching.at(candidate - 1)
                                                               : Match{};
            await_flags(flags, awaited);
            Term<T> term{candidate == 0 || match.exists(), 0, 0};
            if (term.exists) {
                term.own = row.values[match.own];
                term.theirs = Blanks<T>::await(matching.theirs.values + match.theirs);
            }
            method.take(term, candidate < lanes, lanes,
                        [&](T kept, T result) { keep(match.own, kept, result); });
            group.sync();
        }
    }
};

template <template <class> class Method>
rocsparse_status eliminate(sp_call *call, const sp_system &S, const sp_factor_settings &settings,
                           int64_t *words)
{
    return with_floating_type(S.type, [&](auto value) {
        using T = decltype(value);
        if constexpr (has_lanes) {
            auto *flags = reinterpret_cast<int32_t *>(words + SP_TICKET_WORDS);
            const EliminateByStrips<T, Method<T>> work{
                {}, Factors<T>(S), flags, {settings, S.pivots}};
            return run_in_order(call, S.schedule, static_cast<int>(S.batch_count), words, work);
        } else {
            return rocsparse_status_internal_error; // a CPU has no groups to give
        }
    });
}

} // namespace
} // namespace sp

rocsparse_status sp_eliminate_by_strips(sp_call *call, const sp_system *system,
                                        const sp_factor_settings *settings, int64_t *words)
{
    using namespace sp;
    if (settings->method == SP_LU) return eliminate<Ilu>(call, *system, *settings, words);
    return eliminate<CholeskyOrLdl>(call, *system, *settings, words);
}
