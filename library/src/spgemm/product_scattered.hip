// The pattern of long rows that are scattered over a very wide matrix. A block hashes its row's
// columns in scratch, and then sorts them in C, so the work does not depend on the width.
#include "parallel/dispatch.hpp"
#include "spgemm/product_terms.hpp"
#include "spgemm/tuning.hpp"

using namespace sp;
using namespace sp::spgemm;

namespace {

// Merges neighbouring sorted runs of that width, of distinct keys. Each lane makes an equal part of
// the output, and finds its inputs by a search.
template <class Block, class Key>
SP_DEVICE void merge_runs(Block block, const Key *from, Key *to, int64_t count, int64_t width)
{
    const int64_t share = (count + block.size - 1) / block.size;
    const int64_t end = smaller(count, (block.rank + 1) * share);
    for (int64_t output = block.rank * share; output < end;) {
        const int64_t start = output - (output & (2 * width - 1));
        const int64_t middle = smaller(start + width, count);
        const int64_t stop = smaller(middle + width, count);
        int64_t left =
            first_where(larger(start, output - (stop - middle)), smaller(output, middle),
                        [&](int64_t i) { return from[i] > from[middle + output - 1 - i]; });
        int64_t right = middle + output - left;
        for (; output < smaller(end, stop); ++output) {
            const bool takes_left = right == stop || (left < middle && from[left] < from[right]);
            to[output] = from[takes_left ? left++ : right++];
        }
    }
}

template <class Block, class Key>
SP_DEVICE void sort_keys(Block block, Key *keys, Key *spare, int64_t count)
{
    // Two rounds at a time, so that the keys end where they began.
    for (int64_t width = 1; width < count; width *= 4) {
        begin_round();
        block.sync();
        merge_runs(block, keys, spare, count, width);
        block.sync();
        merge_runs(block, spare, keys, count, 2 * width);
    }
}

// Takes the listed rows whose table fits its room, and did not fit that of the launch before.
template <class Index>
struct ScatteredRows : Kernel<> {
    using Key = std::make_unsigned_t<Index>; // a column in C's base
    static constexpr Key vacant = ~Key{0};

    struct Shared {
        Runs<NoValue, Block::size> runs;
    };

    RowTiers tiers;
    Terms<Index> terms;
    CsrPattern<Index> C;
    int64_t longest; // that a row can be
    Key *tables;
    int64_t blocks, room, earlier_room;

    SP_DEVICE void operator()(Block block, Shared &shared) const
    {
        for (int64_t i = block.index; i < tiers.counters[RowTiers::scattered]; i += blocks) {
            begin_round();
            const int64_t row = tiers.lists[tiers.place(RowTiers::scattered, i)];
            const int64_t bound = C.rows.exists ? C.rows[row].length : terms.count(block, row);
            const int64_t slots = 2 * smaller(larger<int64_t>(bound, 1), longest);
            if (slots > earlier_room && slots <= room) take(block, shared, row, slots);
        }
    }

    SP_DEVICE void take(Block block, Shared &shared, int64_t row, int64_t slots) const
    {
        Key *table = tables + block.index * room;
        block.sync();
        for (int64_t slot = block.rank; slot < slots; slot += block.size) {
            table[slot] = vacant;
        }
        block.sync();
        int64_t added = 0;
        bool is_full = false; // only if the row has outgrown its count, or is broken
        terms.walk(block, shared.runs, terms.start(row, block.rank),
                   [&](Index column, NoValue /*value*/, int /*left*/) {
                       if (is_full || !is_inside(column, tiers.cols)) return;
                       is_full = !insert(table, slots,
                                         static_cast<Key>(column) + C.rows.offsets.base, added);
                   });
        const int64_t count = block.sum(added);
        const RowSpan result = C.rows[row];
        if (!C.rows.exists) {
            if (block.rank == 0) tiers.counts.set(row, count);
        } else if (count != result.length) {
            tiers.alarm.raise();
        } else {
            write_sorted(block, table, slots, result);
        }
    }

    // Returns false if the table is full.
    static SP_DEVICE bool insert(Key *table, int64_t slots, Key key, int64_t &added)
    {
        const uint64_t mixed = key * uint64_t{0x9e3779b97f4a7c15};
        auto slot = static_cast<int64_t>((mixed ^ mixed >> 32) % static_cast<uint64_t>(slots));
        for (int64_t tries = 0; tries < slots; ++tries) {
            Key found = load_relaxed(&table[slot]);
            if (found == vacant) found = platform::compare_exchange(&table[slot], vacant, key);
            added += found == vacant ? 1 : 0;
            if (found == vacant || found == key) return true;
            slot = slot + 1 < slots ? slot + 1 : 0;
        }
        return false;
    }

    SP_DEVICE void write_sorted(Block block, Key *table, int64_t slots, RowSpan result) const
    {
        Key *keys = reinterpret_cast<Key *>(C.columns + result.begin);
        int64_t own = 0;
        for (int64_t slot = block.rank; slot < slots; slot += block.size) {
            own += load_relaxed(&table[slot]) != vacant ? 1 : 0;
        }
        int64_t position = block.exclusive_sum(own);
        for (int64_t slot = block.rank; slot < slots; slot += block.size) {
            const Key key = load_relaxed(&table[slot]);
            if (key != vacant) keys[position++] = key;
        }
        sort_keys(block, keys, table, result.length);
    }
};

template <class Index>
rocsparse_status find_rows(sp_call *call, const sp_product &P, const sp_product_pass &pass)
{
    if constexpr (has_lanes) {
        const int64_t longest = smaller(P.C.cols, (sp_multiplies(&P) ? P.B.nnz : 0) + P.D.nnz);
        if (longest == 0) return rocsparse_status_success;
        const int64_t most_blocks = smaller<int64_t>(P.C.rows, tuning::scattered::most_blocks);
        const int64_t slots = larger(
            2 * longest, smaller<int64_t>(2 * longest * most_blocks, tuning::scattered::slots));
        using Work = ScatteredRows<Index>;
        auto *tables = scratch_for<typename Work::Key>(call, slots);
        if (!tables) return rocsparse_status_memory_error;
        const CsrPattern<Index> C{P.C, !pass.counts.data};
        Work work{{}, {call, P, pass}, {call, P}, C, longest, tables, most_blocks, 0, 0};
        while (work.earlier_room < 2 * longest) {
            work.room = slots / work.blocks;
            TRY(launch(call, work.blocks, work));
            work.earlier_room = work.room;
            work.blocks = sp_divide_up(work.blocks, tuning::scattered::growth);
        }
    }
    return rocsparse_status_success;
}

} // namespace

rocsparse_status sp_find_scattered_rows(sp_call *call, const sp_product *P,
                                        const sp_product_pass *pass)
{
    return with_index_type(P->C.index_type,
                           [&](auto index) { return find_rows<decltype(index)>(call, *P, *pass); });
}
