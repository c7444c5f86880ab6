// A product on a CPU whose C is too wide for a sum in every column. Each thread gathers a row in a
// hash table of about its size, and sorts it by radix, so the work hardly depends on the width.
#include "parallel/sort.h"
#include "spgemm/cpu/operands.hpp"
#include "spgemm/cpu/product_job.hpp"

#include <algorithm>

using namespace sp;
using namespace sp::spgemm;

namespace {

template <class Key, class T>
struct Entry {
    static constexpr Key vacant = ~Key{0};

    Key column = vacant; // in the base of a walk
    [[no_unique_address]] T sum{};
};

// Both sorts take distinct columns, and say which of the two arrays has them in order.

template <class Item>
Item *sort_by_ranks(const Item *items, Item *spare, int count)
{
    decltype(Item::column) columns[tuning::cpu_product::longest_ranked_row];
    std::transform(items, items + count, columns, [](const Item &item) { return item.column; });
    for (int i = 0; i < count; ++i) {
        int rank = 0;
        for (int other = 0; other < count; ++other) {
            rank += columns[other] < columns[i] ? 1 : 0;
        }
        spare[rank] = items[i];
    }
    return spare;
}

template <class Item>
Item *sort_by_digits(Item *items, Item *spare, int64_t count, int column_bits)
{
    constexpr int widest_digit = tuning::cpu_product::widest_digit;
    const int64_t passes = sp_divide_up(column_bits, smaller(sp_bits_for(count), widest_digit));
    const int64_t bits = sp_divide_up(column_bits, passes);
    const size_t digits = size_t{1} << bits;
    for (int64_t shift = 0; shift < column_bits; shift += bits) {
        const auto digit_of = [=](const Item &item) { return item.column >> shift & (digits - 1); };
        int64_t places[1 << widest_digit];
        std::fill_n(places, digits, 0);
        std::for_each(items, items + count, [&](const Item &item) { ++places[digit_of(item)]; });
        for (int64_t digit = 0, place = 0; digit < static_cast<int64_t>(digits); ++digit) {
            place += std::exchange(places[digit], place);
        }
        std::for_each(items, items + count,
                      [&](const Item &item) { spare[places[digit_of(item)]++] = item; });
        std::swap(items, spare);
    }
    return items;
}

// For up to `room` columns, which leave half of its slots or more vacant.
template <class Item>
class RowTable {
public:
    static int bits_for(int64_t room)
    {
        return sp_bits_for(room - 1) + (room <= tuning::cpu_product::longest_roomy_row ? 2 : 1);
    }

    RowTable(Item *memory, int64_t most) : slots(memory), room(most), bits(bits_for(most))
    {
        std::fill_n(slots, int64_t{1} << bits, Item{});
    }

    // The column's slot, or the vacant one that it would get.
    Item &find(uint64_t column) const
    {
        const uint64_t mixed = column * 0x9e3779b97f4a7c15;
        uint64_t slot = (mixed ^ mixed >> 32) * 0x9e3779b97f4a7c15 >> (64 - bits);
        while (slots[slot].column != column && slots[slot].column != Item::vacant) {
            slot = (slot + 1) & ((uint64_t{1} << bits) - 1);
        }
        return slots[slot];
    }

    // One column more than there is room for is counted, but leaves its slot vacant.
    Item &insert(uint64_t column)
    {
        Item &slot = find(column);
        count += slot.column == Item::vacant ? 1 : 0;
        if (count <= room) slot.column = column;
        return slot;
    }

    int64_t size() const { return count; }

    // Ends its use as a table.
    const Item *sorted(int column_bits) const
    {
        Item *next = slots;
        std::for_each(slots, slots + (int64_t{1} << bits), [&](Item item) {
            *next = item;
            next += item.column != Item::vacant ? 1 : 0;
        });
        return count <= tuning::cpu_product::longest_ranked_row
                   ? sort_by_ranks(slots, slots + count, static_cast<int>(count))
                   : sort_by_digits(slots, slots + count, count, column_bits);
    }

private:
    Item *slots;
    int64_t room;
    int bits;
    int64_t count = 0;
};

template <class Index, class Values>
struct HashedRows : ProductJob<Index, Values> {
    using Job = ProductJob<Index, Values>;
    using Job::alarm, Job::base, Job::C, Job::cols, Job::counts, Job::pattern, Job::terms,
        Job::values, Job::writes_columns;
    using T = typename Values::Value;
    using Item = Entry<std::make_unsigned_t<Index>, T>;
    using Table = RowTable<Item>;
    static constexpr bool has_values = Terms<Index, Values>::has_values;

    int64_t longest = 0; // that a row can be

    // The most columns that the row's terms can have. The operands may be broken.
    int64_t bound(int64_t row) const
    {
        const RowSpan factors = pattern.A.rows[row];
        const RowSpan of_D = pattern.D.rows[row];
        if (!pattern.A.rows.holds(factors) || !pattern.D.rows.holds(of_D)) return 0;
        int64_t count = of_D.length;
        for (int64_t i = 0; i < factors.length && count < longest; ++i) {
            count += pattern.checked(pattern.selected_by(factors.begin + i)).length;
        }
        return smaller(count, longest);
    }

    void count_row(int64_t row, Item *memory) const
    {
        Table table(memory, bound(row));
        walk(pattern, row, [&](Index column, NoValue /*term*/) { table.insert(column); });
        counts.set(row, table.size());
    }

    void write_row(int64_t row, RowSpan result, Item *memory) const
    {
        if (result.length > longest) return alarm.raise();
        Table table(memory, result.length);
        if (!has_values || !Job::has_all_terms())
            walk(pattern, row, [&](Index column, NoValue /*term*/) { table.insert(column); });
        if constexpr (has_values)
            walk(terms, row, [&](Index column, T term) { table.insert(column).sum += term; });
        if (table.size() != result.length) return alarm.raise();
        const Item *items = table.sorted(sp_bits_for(cols - 1 + base()));
        for (int64_t i = 0; i < result.length; ++i) {
            C.set_column(result.begin + i, static_cast<Index>(items[i].column - base()));
            if constexpr (has_values) values[result.begin + i] = items[i].sum;
        }
    }

    // For the columns that C has, in any order. They may be more than the terms have.
    void write_values(int64_t row, RowSpan result, Item *memory) const
    {
        Table table(memory, bound(row));
        walk(terms, row, [&](Index column, T term) { table.insert(column).sum += term; });
        int64_t placed = 0;
        for (int64_t entry = result.begin; entry < result.begin + result.length; ++entry) {
            if (!is_inside(C.column(entry), cols)) return alarm.raise();
            Item &item = table.find(C.column(entry) + base());
            values[entry] = item.sum;
            if (item.column == Item::vacant) continue;
            // So that a repeated column gets the sum once.
            item.column = Item::vacant - 1;
            ++placed;
        }
        if (placed != table.size()) alarm.raise();
    }

    __attribute__((flatten)) void take_steps(int64_t begin, int64_t end, Item *memory) const
    {
        const RowSpan part = Job::rows_in(begin, end);
        HashedRows copy = *this; // which no store can change
        if constexpr (has_values) copy.terms.fetch_scalars();
        for (int64_t row = part.begin; row < part.begin + part.length; ++row) {
            const RowSpan result = C.rows[row];
            if (!Job::takes(row, result)) continue;
            if constexpr (has_values) {
                writes_columns ? copy.write_row(row, result, memory)
                               : copy.write_values(row, result, memory);
            } else {
                counts.data ? copy.count_row(row, memory) : copy.write_row(row, result, memory);
            }
        }
    }

    rocsparse_status run(sp_call *call, const sp_product &P)
    {
        TRY(check_operands<Index>(call, P));
        const int64_t entries = (sp_multiplies(&P) ? P.B.nnz : 0) + P.D.nnz;
        longest = smaller(cols, entries);
        if (sp_may_wait(call)) {
            const auto bound_of = [*this](int64_t row) { return bound(row); };
            TRY(read_largest(call, P.C.rows, bound_of, &longest));
        }
        // A cache line lies between two workers.
        const int64_t slots = (int64_t{1} << Table::bits_for(longest)) + SP_CPU_LINE_BYTES;
        const int64_t affordable =
            tuning::cpu_product::dense_columns_per_entry * (steps_of(P) + entries);
        const int workers = workers_for_product(P, affordable / slots);
        Item *memory = scratch_for<Item>(call, workers * slots);
        if (!memory) return rocsparse_status_memory_error;
        return for_parts(call, workers, tuning::cpu_product::parts_per_worker * workers,
                         steps_of(P), [=, *this](int worker, int64_t begin, int64_t end) {
                             take_steps(begin, end, memory + worker * slots);
                         });
    }
};

} // namespace

rocsparse_status sp::spgemm::hash_product_rows(sp_call *call, const sp_product &P,
                                               const sp_product_pass &pass)
{
    return run_product_job<HashedRows>(call, P, pass);
}
