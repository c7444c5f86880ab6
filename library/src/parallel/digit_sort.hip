// Each block counts the digits of its run of items, and a scan of all counts says where the run's
// items of each digit go. The block then sorts its run in shared memory, one array after another,
// so that neighbouring lanes store to neighbouring addresses. Where the table cannot hold the
// counts of all runs, they go in slabs, whose places are found first in the same way.
#include "parallel/digit_sort.h"

#include "parallel/counts.h"
#include "parallel/extent.hpp"
#include "parallel/lanes_alike.hpp"
#include "parallel/sort.h"
#include "parallel/tuning.hpp"

using namespace sp;

namespace {

constexpr int run_length = tuning::digit_sort::run_length;
constexpr int most_digits = 1 << SP_MOST_DIGIT_BITS;

SP_HOST_DEVICE void *target_of(const sp_digit_sort &pass, const sp_carried &array)
{
    return pass.passes % 2 ? array.result : array.spare;
}

struct RunKernel : Kernel<tuning::digit_sort::threads> {
    static constexpr int per_lane = run_length / Block::size;

    sp_digit_sort pass;
    Extent items;
    Indices keys, table;
    int64_t first_run, runs; // of this launch

    RunKernel(const sp_digit_sort &sort, int64_t first, int64_t most)
        : pass(sort), items(sort.items), keys(sort.keys), table(sort.table), first_run(first),
          runs(smaller(most, sp_divide_up(sort.items.room, run_length) - first))
    {
    }

    SP_DEVICE bool is_called_off() const { return pass.only_if && !*pass.only_if; }

    struct Run {
        int64_t first;
        int length;
    };

    SP_DEVICE Run run_of(Block block) const
    {
        const EntryRange all = items.entries();
        const int64_t before = (first_run + block.index) * run_length;
        const int64_t left = larger<int64_t>(all.end - all.begin - before, 0);
        return {before + (pass.low_bit == 0 ? all.begin : 0),
                static_cast<int>(smaller<int64_t>(run_length, left))};
    }

    // Each group has consecutive slots of the run, so its lanes meet them in order.
    static SP_DEVICE int own_slot(int i)
    {
        const Group<> group;
        return (group.index * per_lane + i) * group.size + group.rank;
    }

    // Calls visit(i, slot) for this lane's slots.
    template <class Visit>
    static SP_DEVICE void for_own(int length, Visit visit)
    {
        const int first = own_slot(0);
        SP_UNROLL
        for (int i = 0; i < (has_lanes ? per_lane : length); ++i) {
            if (i * Group<>::size < length - first) visit(i, first + i * Group<>::size);
        }
    }

    SP_DEVICE void load_digits(int64_t first, int length, int *digits) const
    {
        const auto load = [&](const auto *stored, int base, int low_bit) {
            std::decay_t<decltype(*stored)> own[per_lane] = {};
            stored += first;
            for_own(length, [&](int i, int slot) { own[i] = stored[slot]; });
            SP_UNROLL
            for (int i = 0; i < (has_lanes ? per_lane : length); ++i) {
                digits[i] = static_cast<int>((own[i] - base) >> low_bit) & ((1 << pass.bits) - 1);
            }
        };
        if (pass.digits) return load(pass.digits, 0, 0);
        if (keys.is_wide)
            return load(static_cast<const int64_t *>(keys.data), keys.base, pass.low_bit);
        load(static_cast<const int32_t *>(keys.data), keys.base, pass.low_bit);
    }
};

struct CountDigits : RunKernel {
    struct Shared {
        int32_t counts[most_digits];
    };

    bool counts_slabs;

    SP_DEVICE void operator()(Block block, Shared &shared) const
    {
        if (is_called_off()) return;
        const auto [first, length] = run_of(block);
        int digits[per_lane];
        load_digits(first, length, digits);
        for (int digit = block.rank; digit < most_digits; digit += block.size) {
            shared.counts[digit] = 0;
        }
        block.sync();
        for_own(length, [&](int i, int /*slot*/) { shared_add(&shared.counts[digits[i]], 1); });
        block.sync();
        for (int digit = block.rank; digit < 1 << pass.bits; digit += block.size) {
            if (counts_slabs) {
                atomic_add(&pass.slab_starts[digit * pass.slabs + block.index / pass.slab_runs],
                           int64_t{shared.counts[digit]});
            } else {
                table.set(digit * runs + block.index, shared.counts[digit]);
            }
        }
    }
};

struct SortRun : RunKernel {
    [[maybe_unused]] static constexpr int resident_blocks =
        tuning::digit_sort::resident_blocks; // only GPUs read it
    struct Shared {
        union {
            uint16_t counts[Block::groups][most_digits]; // until the places are found
            uint64_t words[run_length];
        };
        int64_t shifts[most_digits]; // from a place in the sorted run to one in the result
        uint16_t places[run_length]; // of each slot; registers would run out
        uint8_t digits[run_length];  // of the sorted run
        Run run;                     // likewise kept out of the registers
    };

    int64_t slab;

    SP_DEVICE void operator()(Block block, Shared &shared) const
    {
        if (is_called_off()) return;
        const Run run = run_of(block);
        if (run.length == 0) return;
        if (block.rank == 0) shared.run = run;
        find_places(block, run.first, run.length, shared);
        for (int i = 0; i < SP_MOST_CARRIED; ++i) {
            begin_round();
            const auto [first, length] = shared.run;
            const sp_carried array = i == 0   ? pass.carried[0]
                                     : i == 1 ? pass.carried[1]
                                              : pass.carried[2];
            switch (array.from ? array.item_size : 0) {
            case 1: carry<uint8_t>(block, first, length, array, shared); break;
            case 2: carry<uint16_t>(block, first, length, array, shared); break;
            case 4: carry<uint32_t>(block, first, length, array, shared); break;
            case 8: carry<uint64_t>(block, first, length, array, shared); break;
            case 16: carry<uint64_t, 2>(block, first, length, array, shared); break;
            default: break;
            }
        }
    }

    // Each slot's place in the sorted run.
    SP_DEVICE void find_places(Block block, int64_t first, int length, Shared &shared) const
    {
        const Group<> group;
        uint16_t *counts = shared.counts[group.index];
        int digits[per_lane];
        int places[per_lane];
        load_digits(first, length, digits);
        for (int digit = group.rank; digit < most_digits; digit += group.size) {
            counts[digit] = 0;
        }
        SP_UNROLL
        for (int i = 0; i < per_lane; ++i) {
            if (own_slot(i) - group.rank >= length) break;
            const uint32_t alike = lanes_alike(group, digits[i], own_slot(i) < length);
            group.sync();
            places[i] = counts[digits[i]] + group.count_before(alike);
            group.sync();
            if (alike >> group.rank == 1) counts[digits[i]] = static_cast<uint16_t>(places[i] + 1);
        }
        block.sync();
        add_up_counts(block, shared);
        block.sync();
        for_own(length, [&](int i, int slot) {
            places[i] += counts[digits[i]];
            shared.places[slot] = static_cast<uint16_t>(places[i]);
            shared.digits[places[i]] = static_cast<uint8_t>(digits[i]);
        });
    }

    // Turns each group's count of a digit into the place of its first one.
    SP_DEVICE void add_up_counts(Block block, Shared &shared) const
    {
        int place = 0;
        for (int digit = block.rank; digit < larger(most_digits, block.size); digit += block.size) {
            const bool exists = digit >> pass.bits == 0;
            int64_t target = exists ? table[digit * runs + block.index] : 0;
            if (exists && pass.slab_starts)
                target += pass.slab_starts[digit * pass.slabs + slab] - table[digit * runs];
            int total = 0;
            for (const auto &counts : shared.counts) {
                total += exists ? counts[digit] : 0;
            }
            place += block.exclusive_sum(total);
            if (!exists) continue;
            shared.shifts[digit] = target - place;
            for (auto &counts : shared.counts) {
                const int count = counts[digit];
                counts[digit] = static_cast<uint16_t>(place);
                place += count;
            }
        }
    }

    // An item of several words takes a round for each.
    template <class Word, int words = 1>
    SP_DEVICE void carry(Block block, int64_t first, int length, const sp_carried &array,
                         Shared &shared) const
    {
        auto *sorted = reinterpret_cast<Word *>(shared.words);
        for (int word = 0; word < words; ++word) {
            const Word *from = static_cast<const Word *>(array.from) + first * words + word;
            Word *to = static_cast<Word *>(target_of(pass, array)) + word;
            Word own[per_lane] = {};
            for_own(length, [&](int i, int slot) { own[i] = load_once(from + slot * words); });
            block.sync(); // the last round's readers
            for_own(length, [&](int i, int slot) { sorted[shared.places[slot]] = own[i]; });
            block.sync();
            for_own(length, [&](int /*i*/, int place) {
                to[(shared.shifts[shared.digits[place]] + place) * words] = sorted[place];
            });
        }
    }
};

rocsparse_status find_slab_starts(sp_call *call, sp_digit_sort *sort)
{
    const int64_t count = sort->slabs << sort->bits;
    int64_t *&starts = sort->slab_starts;
    if (!starts) starts = scratch_for<int64_t>(call, count + 1);
    if (!starts) return rocsparse_status_memory_error;
    TRY_HIP(call, hipMemsetAsync(starts, 0, count * sizeof *starts, call->stream));
    const RunKernel all(*sort, 0, INT64_MAX);
    TRY(launch(call, all.runs, CountDigits{all, true}));
    return sp_prefix_sum(call, count, sp_int64s(starts), sp_int64s(starts));
}

} // namespace

sp_digit_sort sp_digit_sort_of(sp_extent items, int64_t key_limit, int64_t table_room)
{
    const int64_t length = items.room;
    const int bits = sp_bits_for(key_limit - 1);
    sp_digit_sort sort{};
    sort.items = items;
    sort.passes = static_cast<int>(sp_divide_up(bits, SP_MOST_DIGIT_BITS));
    sort.bits = static_cast<int>(sp_divide_up(bits, sort.passes));
    const int64_t runs = larger<int64_t>(sp_divide_up(length, run_length), 1);
    sort.slabs = sp_divide_up(runs, larger<int64_t>(table_room >> sort.bits, 1));
    sort.slab_runs = sp_divide_up(runs, sort.slabs);
    sort.table.type = sp_type_for(length);
    return sort;
}

rocsparse_status sp_carry(sp_call *call, const sp_digit_sort *sort, void *result, size_t item_size,
                          sp_carried *array)
{
    void *spare = sp_scratch(call, sort->items.room, item_size);
    *array = {sort->passes % 2 ? spare : result, result, spare, item_size};
    return spare ? rocsparse_status_success : rocsparse_status_memory_error;
}

rocsparse_status sp_sort_by_digit(sp_call *call, sp_digit_sort *sort)
{
    sort->keys.data = sort->carried[0].from;
    if (sort->slabs > 1) TRY(find_slab_starts(call, sort));
    const int held = call->allocation_count;
    for (int64_t slab = 0; slab < sort->slabs; ++slab) {
        const RunKernel work(*sort, slab * sort->slab_runs, sort->slab_runs);
        TRY(launch(call, work.runs, CountDigits{work, false}));
        TRY(sp_prefix_sum(call, work.runs << sort->bits, sort->table, sort->table));
        TRY(launch(call, work.runs, SortRun{work, slab}));
        TRY(sp_release_since(call, held));
    }
    for (sp_carried &array : sort->carried) {
        array.from = target_of(*sort, array);
    }
    --sort->passes;
    sort->low_bit += sort->bits;
    return rocsparse_status_success;
}
