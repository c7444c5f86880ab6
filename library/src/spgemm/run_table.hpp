// One row of a product, which a team gathers in a hash table in shared memory. In each step the
// team takes terms of one run only, which share no column as a rule. So sums need no atomics, and
// their order is fixed.
#pragma once

#include "spgemm/product_terms.hpp"
#include "spgemm/run_team.hpp"
#include "spgemm/tuning.hpp"

namespace sp::spgemm {

// A group's shared memory, of which each team has as large a share as of its lanes.
template <class Index, class Value, int ColumnsPerLane, bool Writes>
struct RunRoom {
    using Key = std::make_unsigned_t<Index>;
    static constexpr int columns_per_lane = ColumnsPerLane;
    static constexpr int slots_per_lane = 2 * ColumnsPerLane;
    static constexpr int runs_per_lane = tuning::by_runs::runs_per_lane;
    static constexpr int slots = SP_GROUP_LANES * slots_per_lane;
    static constexpr int runs = SP_GROUP_LANES * runs_per_lane;
    static constexpr bool only_counts = !Writes;
    static constexpr bool has_values = !std::is_same_v<Value, NoValue>;

    // A place is skipped after each round of the banks, or a lane's neighbours would share its
    // bank.
    static SP_HOST_DEVICE constexpr int padded(int place)
    {
        return place + place / SP_SHARED_BANKS;
    }

    // A batch may look past a team's runs, and ignores what it finds there.
    struct LaidOut {
        static constexpr int room = runs + tuning::by_runs::batch + 1;

        uint64_t begins[room];
        Index lengths[room];
        Value scales[room];
    };

    Key keys[slots];
    Value sums[has_values ? slots : 1];
    union {
        LaidOut laid_out;
        Key sorted[Writes ? slots / 2 + slots / 2 / SP_SHARED_BANKS : 1];
    };
};

template <class Index, class Values, class Room>
struct RunTable {
    using Key = typename Room::Key; // unsigned, so that a vacant slot sorts last
    using Value = typename Values::Value;
    static constexpr Key vacant = ~Key{0};
    static constexpr int batch = tuning::by_runs::batch;
    static_assert(batch < Room::columns_per_lane,
                  "a batch must not fill a table that is half full");

    const RunTeam &team;
    Room &room;
    const Terms<Index, Values> &terms;
    RowSpan factors, row_of_D;
    // Their values. A term whose scalar is zero has only columns.
    bool reads_product = false, reads_D = false;

    int added = 0;        // the columns that this lane has brought
    bool is_full = false; // the row has outgrown its table, and the walk has ended early

    // Takes D's terms, and then the runs in order. Gives the number of columns.
    SP_DEVICE int gather()
    {
        SP_UNROLL
        for (int i = 0; i < Room::slots_per_lane; ++i) {
            room.keys[i * SP_GROUP_LANES + team.group.rank] = vacant;
            if constexpr (Room::has_values)
                room.sums[i * SP_GROUP_LANES + team.group.rank] = Value(0);
        }
        team.group.sync();
        walk_row_of_D();
        const int at_once = team.size * Room::runs_per_lane;
        for (int done = 0; any(done < factors.length && !is_full); done += at_once) {
            begin_round();
            lay_out(done);
            team.group.sync();
            walk_runs(static_cast<int>(smaller<int64_t>(factors.length - done, at_once)));
            team.group.sync();
        }
        return team.sum(added);
    }

    // Of a column that it has.
    SP_DEVICE Value sum_of(Key column) const
    {
        int slot = first_slot(column);
        SP_NO_UNROLL
        for (int stride = 1; room.keys[slot] != column; ++stride) {
            slot = next_slot(slot, stride);
        }
        return room.sums[slot];
    }

    // Readies sorted_column for the first `length` places. That is its count, or else 0.
    SP_DEVICE void sort(int length) const
    {
        team.group.sync();
        const Key *slots = room.keys + team.first * Room::slots_per_lane + team.rank;
        Key *list = room.sorted + team.first * Room::columns_per_lane;
        uint32_t taken = 0;
        SP_UNROLL
        for (int i = 0; i < Room::slots_per_lane; ++i) {
            taken |= slots[i * team.size] != vacant ? 1U << i : 0;
        }
        if (length == 0) taken = 0;
        for (int place = team.exclusive_sum(count_bits(taken)); taken; taken &= taken - 1) {
            list[place++] = slots[lowest_bit(taken) * team.size];
        }
        team.group.sync();
        Key keys[Room::columns_per_lane];
        SP_UNROLL
        for (int i = 0; i < Room::columns_per_lane; ++i) {
            keys[i] = i * team.size + team.rank < length ? list[i * team.size + team.rank] : vacant;
        }
        team.sort(keys);
        team.group.sync();
        SP_UNROLL
        for (int i = 0; i < Room::columns_per_lane; ++i) {
            room.sorted[Room::padded(team.group.rank * Room::columns_per_lane + i)] = keys[i];
        }
        team.group.sync();
    }

    SP_DEVICE Key sorted_column(int place) const
    {
        return room.sorted[Room::padded(team.first * Room::columns_per_lane + place)];
    }

private:
    SP_DEVICE bool any(bool holds) const { return team.group.ballot(holds) != 0; }

    SP_DEVICE int first_slot(Key column) const
    {
        const auto folded = static_cast<uint32_t>(column ^ static_cast<uint64_t>(column) >> 32);
        const uint64_t fraction = folded * 0x9e3779b1U;
        const auto slots = static_cast<uint32_t>(team.size * Room::slots_per_lane);
        return team.first * Room::slots_per_lane + static_cast<int>(fraction * slots >> 32);
    }

    // Strides that grow by one lead through all slots of the team.
    SP_DEVICE int next_slot(int slot, int stride) const
    {
        const int mask = team.size * Room::slots_per_lane - 1;
        return (slot & ~mask) | ((slot + stride) & mask);
    }

    SP_DEVICE int insert_from(int slot, Key column)
    {
        SP_NO_UNROLL
        for (int stride = 1;; ++stride) {
            const Key found = shared_compare_exchange(&room.keys[slot], vacant, column);
            added += found == vacant ? 1 : 0;
            if (found == vacant || found == column) return slot;
            slot = next_slot(slot, stride);
        }
    }

    // The terms of several steps.
    template <int Steps>
    SP_DEVICE void add(const Index (&columns)[Steps],
                       [[maybe_unused]] const Value (&numbers)[Steps])
    {
        int slots[Steps];
        Key found[Steps];
        SP_UNROLL
        for (int i = 0; i < Steps; ++i) {
            slots[i] = first_slot(columns[i]);
            found[i] = room.keys[slots[i]];
        }
        SP_UNROLL
        for (int i = 0; i < Steps; ++i) {
            if (columns[i] >= 0 && found[i] != Key(columns[i]))
                slots[i] = insert_from(slots[i], columns[i]);
        }
        if (any(added > Room::columns_per_lane))
            is_full |= team.sum(added) > team.size * Room::columns_per_lane;
        if constexpr (Room::has_values) {
            bool may_clash = false;
            SP_UNROLL
            for (const Index column : columns) {
                const Key before =
                    team.group.shuffle(column, team.group.rank - 1 + team.group.size);
                may_clash |= static_cast<Key>(column) <= before && column >= 0;
            }
            const auto add_step = [&](int i) {
                if (columns[i] >= 0) room.sums[slots[i]] += numbers[i];
            };
            if (any(may_clash && team.rank > 0)) {
                SP_UNROLL
                for (int i = 0; i < Steps; ++i) {
                    add_in_turns(team, columns[i], false, [&] { add_step(i); });
                }
            } else {
                SP_UNROLL
                for (int i = 0; i < Steps; ++i) {
                    add_step(i);
                    team.group.sync();
                }
            }
        }
    }

    SP_DEVICE void walk_row_of_D()
    {
        for (int64_t done = 0; any(done < row_of_D.length && !is_full); done += team.size) {
            begin_round();
            const int64_t entry = row_of_D.begin + done + team.rank;
            const bool has_term = done + team.rank < row_of_D.length && !is_full;
            const Index columns[] = {has_term ? terms.D.column(entry) : -1};
            const Value numbers[] = {has_term && reads_D ? terms.values.of_D(entry) : Value{}};
            if (has_term && !is_inside(columns[0], terms.cols)) terms.alarm.raise();
            add(columns, numbers);
        }
    }

    // Like Terms::selected_by, but with all the loads at once where the offsets are narrow.
    template <int Count>
    SP_DEVICE void find_runs(const Index (&rows)[Count], RowSpan (&runs)[Count]) const
    {
        const RowSpans &B = terms.B.rows;
        const auto find = [&](auto span_of) {
            SP_UNROLL
            for (int i = 0; i < Count; ++i) {
                const bool exists = is_inside(rows[i], terms.depth);
                runs[i] = span_of(exists ? rows[i] : 0);
                if (!exists) runs[i].length = -1;
            }
        };
        if (!B.is_narrow()) return find([&](int64_t row) { return B[row]; });
        find([&](int64_t row) {
            const int64_t begin = B.narrow_begin(row);
            return RowSpan{begin, B.narrow_begin(row + 1) - begin};
        });
    }

    // Puts the next runs in shared memory. Sync next.
    SP_DEVICE void lay_out(int done)
    {
        constexpr auto longest = static_cast<int64_t>(vacant >> 1);
        Index rows[Room::runs_per_lane];
        Value scales[Room::runs_per_lane];
        SP_UNROLL
        for (int i = 0; i < Room::runs_per_lane; ++i) {
            const int factor = done + i * team.size + team.rank;
            const bool exists = factor < factors.length;
            rows[i] = exists ? terms.A.column(factors.begin + factor) : 0;
            scales[i] =
                exists && reads_product ? terms.values.of_A(factors.begin + factor) : Value{};
        }
        RowSpan spans[Room::runs_per_lane] = {};
        if (done < factors.length) find_runs(rows, spans);
        bool is_long = false;
        SP_UNROLL
        for (int i = 0; i < Room::runs_per_lane; ++i) {
            const int place = i * team.size + team.rank;
            if (spans[i].length > longest) spans[i].length = -1;
            const RowSpan span =
                done + place < factors.length ? terms.checked(spans[i]) : RowSpan{};
            is_long = is_long || span.length > team.size * Room::columns_per_lane;
            const int run = team.first * Room::runs_per_lane + place;
            room.laid_out.begins[run] = span.begin;
            room.laid_out.lengths[run] = static_cast<Index>(span.length);
            if constexpr (Room::has_values) room.laid_out.scales[run] = scales[i];
        }
        // A count need not start on a run that is too long by itself, unless it repeats columns.
        if (Room::only_counts && team.ballot(is_long)) is_full = true;
    }

    // Each team goes from run to run at its own pace. All the loads of a batch go out together.
    SP_DEVICE void walk_runs(int runs)
    {
        const auto &laid_out = room.laid_out;
        const int base = terms.B.rows.offsets.base;
        int run = team.first * Room::runs_per_lane;
        const int end = run + larger(runs, 0);
        Key done = 0; // of the run's terms
        Key highest = 0;
        while (true) {
            begin_round();
            run = is_full ? end : smaller(run, end);
            if (!any(run < end)) break;
            Index columns[batch];
            Value numbers[batch];
            SP_UNROLL
            for (int i = 0; i < batch; ++i) {
                const Key length = laid_out.lengths[run];
                const Key own = done + team.rank;
                const bool has_term = (run < end) & (own < length);
                const uint64_t entry = laid_out.begins[run] + own;
                columns[i] = less_base<Index>(has_term ? terms.B.columns[entry] : base - 1, base);
                highest = larger<Key>(highest, has_term ? columns[i] : 0);
                if constexpr (Room::has_values) {
                    const Value factor =
                        has_term && reads_product ? terms.values.of_B(entry) : Value{};
                    numbers[i] = laid_out.scales[run] * factor;
                }
                done += team.size;
                run += done >= length ? 1 : 0;
                if (done >= length) done = 0;
            }
            add(columns, numbers);
        }
        if (static_cast<uint64_t>(highest) >= static_cast<uint64_t>(terms.cols))
            terms.alarm.raise();
    }
};

} // namespace sp::spgemm
