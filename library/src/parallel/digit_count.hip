// What comes before the passes of digit_sort.h: its plan, and one look at the keys and the offsets.
#include "parallel/alarm.hpp"
#include "parallel/digit_sort.hpp"
#include "parallel/dispatch.hpp"
#include "parallel/sort.h"

using namespace sp;
using namespace sp::digit_sort;

namespace {

// Counts the digits of all passes, and finds the line in which each run starts.
template <class Key>
struct CountDigits : RunKernel {
    static constexpr int resident_blocks = 2048 / threads;
    static constexpr int most_passes = (8 * sizeof(Key) + widest_digit - 1) / widest_digit;

    struct Shared {
        int32_t counts[most_passes * most_digits];
    };

    const Key *keys;
    int stride, base;
    Indices first_lines;
    Alarm alarm;
    int64_t blocks;

    SP_DEVICE void operator()(Block block, Shared &shared) const
    {
        if (is_called_off()) return;
        const EntryRange all = items.entries();
        if (all.is_broken) report();
        const int counters = sort.passes << sort.widest;
        for (int i = block.rank; i < counters; i += block.size) {
            shared.counts[i] = 0;
        }
        block.sync();
        for (int64_t first = all.begin + block.index * run_length; first < all.end;
             first += blocks * run_length) {
            // The usual case is compiled apart, with no branches.
            if (all.end - first >= run_length && stride == 1) {
                count(keys + first, 1, shared, [](auto visit) { for_padded(run_length, visit); });
            } else {
                const auto length = static_cast<int>(smaller<int64_t>(run_length, all.end - first));
                count(keys + first * stride, stride, shared,
                      [=](auto visit) { for_own(length, visit); });
            }
        }
        if (first_lines.data && !items.are_withdrawn()) find_first_lines(block, all);
        block.sync();
        for (int i = block.rank; i < counters; i += block.size) {
            if (shared.counts[i] > 0)
                atomic_add(&sort.tally.digit_counts[i], int64_t{shared.counts[i]});
        }
    }

    SP_DEVICE void report() const
    {
        store_relaxed(sort.tally.is_broken, 1);
        alarm.raise();
    }

    template <class ForSlots>
    SP_DEVICE void count(const Key *stored, int step, Shared &shared, ForSlots for_slots) const
    {
        Key own[per_lane] = {};
        stored += own_slot(0) * step;
        for_slots([&](int i, int /*slot*/) { own[i] = stored[i * Group<>::size * step]; });
        Key highest = 0;
        for_slots([&](int i, int /*slot*/) {
            own[i] -= base;
            highest = larger(highest, own[i]);
        });
        if (highest >= static_cast<uint64_t>(sort.key_limit)) report();
        for (int pass = 0, shift = 0; pass < sort.passes; ++pass) {
            int32_t *counts = shared.counts + (pass << sort.widest);
            const int bits = next_digit_bits(sort.bits_left - shift, sort.passes - pass);
            for_slots([&](int i, int /*slot*/) {
                shared_add(&counts[own[i] >> shift & ((1 << bits) - 1)], 1);
            });
            shift += bits;
        }
    }

    SP_DEVICE void find_first_lines(Block block, EntryRange all) const
    {
        if (all.begin != 0) alarm.raise();
        const int64_t share = (items.rows + blocks - 1) / blocks;
        const int64_t end = smaller(items.rows, (block.index + 1) * share);
        for (int64_t line = block.index * share + block.rank; line < end; line += block.size) {
            const EntryRange own = all.part(items[line], items[line + 1]);
            if (own.is_broken) return report();
            // Broken offsets could make every line span all runs.
            if (own.end - own.begin > run_length && load_relaxed(sort.tally.is_broken)) return;
            for (int64_t run = (own.begin - all.begin + run_length - 1) / run_length;
                 run * run_length < own.end - all.begin; ++run) {
                first_lines.set(run, line);
            }
        }
    }
};

// The parts of the tally, in words of 8 bytes from its start.
struct TallyLayout {
    int64_t slab_counts, is_broken, first_lines, tickets;
    size_t bytes;

    TallyLayout(const sp_digit_sort &sort)
        : slab_counts(sort.passes << sort.widest), is_broken(slab_counts + (2 << sort.widest)),
          first_lines(is_broken + 1),
          tickets(first_lines +
                  sp_divide_up(run_count(sort), sort.items.lines > INT32_MAX ? 1 : 2)),
          bytes(tickets * sizeof(int64_t) + table_bytes(sort))
    {
    }
};

bool wants_lines(const sp_digit_sort &sort)
{
    bool is_wanted = false;
    for (const sp_carried &array : sort.carried) {
        is_wanted = is_wanted || array.origin == SP_ITEM_LINES;
    }
    return is_wanted;
}

} // namespace

sp_digit_sort sp_digit_sort_of(sp_extent items, int64_t key_limit, int64_t table_room,
                               bool has_byte_digits)
{
    const int bits = sp_bits_for(key_limit - 1);
    sp_digit_sort sort{};
    sort.items = items;
    sort.key_limit = key_limit;
    sort.passes =
        static_cast<int>(sp_divide_up(bits, has_byte_digits ? +SP_MOST_DIGIT_BITS : widest_digit));
    sort.bits_left = bits;
    sort.widest = static_cast<int>(sp_divide_up(bits, sort.passes));
    const int64_t runs = run_count(sort);
    const int64_t most = smaller(larger<int64_t>(table_room >> sort.widest, 1), Report::most_runs);
    sort.slab_runs = sp_divide_up(runs, sp_divide_up(runs, most));
    return sort;
}

rocsparse_status sp_carry(sp_call *call, const sp_digit_sort *sort, void *result, size_t item_size,
                          sp_carried *array)
{
    void *spare = sp_scratch(call, sort->items.room, item_size);
    *array = {sort->passes % 2 ? spare : result, result, spare, item_size, SP_STORED_ITEMS, 0};
    return spare ? rocsparse_status_success : rocsparse_status_memory_error;
}

size_t sp_digit_tally_size(const sp_digit_sort *sort)
{
    return sp_scratch_size(1, TallyLayout(*sort).bytes);
}

rocsparse_status sp_count_digits(sp_call *call, sp_digit_sort *sort, sp_indices keys, int stride)
{
    const TallyLayout layout(*sort);
    auto *words = static_cast<int64_t *>(sp_scratch(call, 1, layout.bytes));
    if (!words) return rocsparse_status_memory_error;
    TRY_HIP(call, hipMemsetAsync(words, 0, layout.bytes, call->stream));
    const int64_t lines = wants_lines(*sort) ? sort->items.lines : 0;
    sort->tally = {
        words,
        words + layout.slab_counts,
        reinterpret_cast<int32_t *>(words + layout.is_broken),
        sp_indices_of(lines > 0 ? words + layout.first_lines : nullptr, sp_type_for(lines), 0),
        reinterpret_cast<int32_t *>(words + layout.tickets),
        reinterpret_cast<uint32_t *>(words + layout.tickets) + Report::tags};

    return with_index_type(keys.type, [&](auto index) {
        using Key = std::make_unsigned_t<decltype(index)>;
        using Work = CountDigits<Key>;
        // A block counts in 32 bits.
        const int64_t most = larger(blocks_at_once<Work>(call), (sort->items.room >> 30) + 1);
        const int64_t blocks =
            smaller(larger(run_count(*sort), sp_divide_up(lines, run_length)), most);
        return launch(call, blocks,
                      Work{*sort, static_cast<const Key *>(keys.data), stride, keys.base,
                           sort->tally.first_lines, call, blocks});
    });
}
