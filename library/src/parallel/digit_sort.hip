// A pass is one launch. Each block takes a run of items by ticket, ranks them by their digits, and
// learns from the reports of earlier runs where its items of each digit go. It then sorts the run
// in shared memory, one array after another, so that neighbouring lanes store to neighbouring
// addresses. Where the table cannot hold the reports of all runs, they go in slabs, a launch each.
#include "parallel/digit_sort.hpp"

#include "parallel/bisect.hpp"
#include "parallel/lanes_alike.hpp"

using namespace sp;
using namespace sp::digit_sort;

namespace {

SP_HOST_DEVICE void *target_of(const sp_digit_sort &pass, const sp_carried &array)
{
    return pass.passes % 2 ? array.result : array.spare;
}

struct Run {
    int64_t index; // among all runs
    int64_t first; // of its items, where they are read
    int length;
    bool is_last;
};

// The lines of a run's items, which are found by a search among samples of their offsets. Mostly
// there is a sample for every line.
struct RunLines {
    static constexpr int sample_bits = 11;

    int64_t first, count;
    int bits, skipped_bits;           // that number the samples, and the lines between two
    uint16_t slots[1 << sample_bits]; // at which the sampled lines start

    // For one lane.
    SP_DEVICE void choose(const Extent &offsets, Indices first_lines, const Run &run)
    {
        const int64_t low = first_lines[run.index];
        const int64_t high = run.is_last ? offsets.rows - 1 : first_lines[run.index + 1];
        const int all_bits = bits_to_number(high - low + 1);
        first = low;
        count = larger<int64_t>(high - low, 0) + 1;
        bits = smaller(all_bits, sample_bits);
        skipped_bits = larger(all_bits - sample_bits, 0);
    }

    // For the block. Sync before and after.
    template <class Block>
    SP_DEVICE void load(Block block, const Extent &offsets, const Run &run)
    {
        SP_NO_UNROLL
        for (int i = block.rank; i < 1 << bits; i += block.size) {
            const int64_t line = int64_t{i} << skipped_bits;
            const int64_t start = line < count ? offsets[first + line] : INT64_MAX;
            slots[i] = static_cast<uint16_t>(
                smaller<int64_t>(larger(start, run.first) - run.first, run_length));
        }
    }

    // For each of the lane's slots.
    template <class Word>
    SP_DEVICE void find(const Extent &offsets, const Run &run, int base, Word *lines) const
    {
        // In bytes, since each step is then a load, a comparison and an addition.
        constexpr int size = sizeof *slots;
        const auto *bytes = reinterpret_cast<const char *>(slots);
        int samples[RunKernel::per_lane] = {};
        const int steps = bits;
        SP_UNROLL
        for (int step = sample_bits - 1; step >= 0; --step) {
            if (step >= steps) continue;
            RunKernel::for_padded(run.length, [&](int i, int slot) {
                const auto *next = bytes + samples[i] + (size << step);
                if (*reinterpret_cast<const uint16_t *>(next) <= slot) samples[i] += size << step;
            });
        }
        if (skipped_bits == 0) {
            const auto least = static_cast<Word>(first + base);
            RunKernel::for_padded(run.length, [&](int i, int /*slot*/) {
                lines[i] = least + static_cast<unsigned>(samples[i]) / size;
            });
        } else {
            RunKernel::for_own(run.length, [&](int i, int slot) {
                lines[i] = find_after(offsets, samples[i] / size, run.first + slot) + base;
            });
        }
    }

    SP_DEVICE int64_t find_after(const Extent &offsets, int64_t sample, int64_t item) const
    {
        const int64_t next = first + smaller((sample + 1) << skipped_bits, count);
        return first_at_least(offsets, first + (sample << skipped_bits) + 1, next, item + 1) - 1;
    }
};

// A Target is an unsigned position in the result.
template <class Key, class Target>
struct SortRuns : RunKernel {
    static constexpr int resident_blocks = tuning::digit_sort::resident_blocks;

    // Reports that a lane asks for at once.
    static constexpr int look_back = 8;

    struct Shared {
        union {
            uint16_t counts[Block::groups][most_digits]; // until the places are found
            uint64_t words[run_length];
        };
        Target shifts[most_digits];       // from a place in the sorted run to one in the result
        uint16_t begins[most_digits + 1]; // of each digit in the sorted run
        RunLines lines;
        Run run; // kept out of the registers
    };

    // For each of a lane's slots.
    struct Moves {
        int places[per_lane];     // to which its item goes in the sorted run
        Target targets[per_lane]; // of the item that comes to it
    };

    const Key *keys;
    int key_base, key_shift, bits;
    Indices first_lines, key_offsets;
    int64_t slab, runs; // of this launch
    int tag;
    const int64_t *digit_counts;
    int64_t lead; // the runs by which keys are fetched ahead

    SP_DEVICE void operator()(Block block, Shared &shared) const
    {
        if (is_called_off()) return;
        const EntryRange all = items.entries();
        while (true) {
            begin_round();
            if (block.rank == 0) start_run(all, shared);
            block.sync();
            if (shared.run.length < 0) return;
            Moves moves;
            sort_keys(block, shared, moves);
            carry_arrays(block, shared, moves);
            block.sync();
        }
    }

    // The run gets a negative length if none is left. The first exists even if it is empty.
    SP_DEVICE void start_run(EntryRange all, Shared &shared) const
    {
        const int ticket = atomic_add(&sort.tally.tickets[tag], 1);
        const int64_t index = slab * sort.slab_runs + ticket;
        const int64_t left = all.end - all.begin - index * run_length;
        const bool exists = ticket < runs && (left > 0 || index == 0);
        const Run run{index, index * run_length + (sort.low_bit == 0 ? all.begin : 0),
                      exists ? static_cast<int>(smaller<int64_t>(run_length, left)) : -1,
                      left <= run_length};
        shared.run = run;
        if (!exists) return;
        SP_UNROLL
        for (const sp_carried &array : sort.carried) {
            if (array.from && array.origin == SP_STORED_ITEMS)
                prefetch(array.from, array.item_size, run.first, run.length);
        }
        if (left > (lead + 1) * run_length)
            prefetch(keys, sizeof(Key), run.first + lead * run_length, run_length);
        if (first_lines.data) shared.lines.choose(items, first_lines, run);
    }

    static SP_DEVICE void prefetch(const void *array, size_t item_size, int64_t first, int count)
    {
        const char *begin = static_cast<const char *>(array) + first * item_size;
        platform::prefetch(begin, begin + count * item_size);
    }

    SP_DEVICE int digit_of(Key key) const
    {
        return static_cast<int>(static_cast<Key>(key - key_base) >> key_shift) & ((1 << bits) - 1);
    }

    SP_DEVICE void carry_arrays(Block block, Shared &shared, const Moves &moves) const
    {
        SP_NO_UNROLL
        for (int i = 0; i < SP_MOST_CARRIED; ++i) {
            begin_round();
            const sp_carried array = i == 0 ? sort.carried[0] : sort.carried[1];
            switch (array.from ? array.item_size : 0) {
            case 1: carry<uint8_t>(block, array, shared, moves); break;
            case 2: carry<uint16_t>(block, array, shared, moves); break;
            case 4: carry<uint32_t>(block, array, shared, moves); break;
            case 8: carry<uint64_t>(block, array, shared, moves); break;
            case 16: carry<uint64_t, 2>(block, array, shared, moves); break;
            default: break;
            }
        }
    }

    SP_DEVICE void sort_keys(Block block, Shared &shared, Moves &moves) const
    {
        const int length = shared.run.length;
        const Key *from = keys + shared.run.first + own_slot(0);
        Key own[per_lane];
        // Only the last run has padding. It sorts last, and no run reads the reports that it
        // spoils.
        for_padded(length, [&](int i, int slot) {
            own[i] = slot < length ? load_once(from + i * Group<>::size) : Key(key_base - 1);
        });
        if (first_lines.data) shared.lines.load(block, items, shared.run);
        find_places(block, shared, own, moves.places);

        auto *sorted = reinterpret_cast<Key *>(shared.words);
        block.sync(); // the readers of the counts
        for_padded(length, [&](int i, int /*slot*/) { sorted[moves.places[i]] = own[i]; });
        add_earlier_runs(block, shared);
        block.sync();
        for_padded(length, [&](int i, int place) {
            own[i] = sorted[place];
            moves.targets[i] = shared.shifts[digit_of(own[i])] + place;
        });
        if (key_offsets.data) return write_key_offsets(block, shared);
        if (Key *to = static_cast<Key *>(target_of(sort, sort.keys)))
            for_own(length, [&](int i, int /*place*/) { to[moves.targets[i]] = own[i]; });
    }

    SP_DEVICE void find_places(Block block, Shared &shared, const Key *own, int *places) const
    {
        const Group<> group;
        const int length = shared.run.length;
        uint16_t *counts = shared.counts[group.index];
        auto *in_fours = shared.words + group.index * (most_digits / 4);
        SP_UNROLL
        for (int i = 0; i < most_digits / 4; i += group.size) {
            in_fours[i + group.rank] = 0;
        }
        int digits[per_lane];
        for_padded(length, [&](int i, int /*slot*/) {
            digits[i] = digit_of(own[i]);
            const uint32_t alike = lanes_alike<widest_digit>(group, digits[i], true);
            group.sync();
            places[i] = counts[digits[i]] + group.count_before(alike);
            group.sync();
            if (alike >> group.rank == 1) counts[digits[i]] = static_cast<uint16_t>(places[i] + 1);
        });
        block.sync();
        add_up_counts(block, shared);
        block.sync();
        for_padded(length, [&](int i, int /*slot*/) { places[i] += counts[digits[i]]; });
    }

    SP_DEVICE uint32_t *reports_of(const Run &run) const
    {
        return sort.tally.table + ((run.index - slab * sort.slab_runs) << bits);
    }

    // Reports the run's counts, and turns each group's count of a digit into the place of its first
    // one. The shifts get the items of lower digits in all runs.
    SP_DEVICE void add_up_counts(Block block, Shared &shared) const
    {
        const int digits = 1 << bits;
        const int share = (digits + block.size - 1) / block.size;
        const int first = block.rank * share;
        const int end = smaller(first + share, digits);
        uint32_t *reports = reports_of(shared.run);
        int64_t both = 0; // of all runs and of this one, so that one scan serves
        for (int digit = first; digit < end; ++digit) {
            both += digit_counts[digit] << 16;
            uint32_t count = 0;
            for (const auto &counts : shared.counts) {
                count += counts[digit];
            }
            store_relaxed(&reports[digit],
                          Report::of(tag, reports == sort.tally.table, count).word);
            both += count;
        }
        both = block.exclusive_sum(both);
        int64_t start = both >> 16;
        auto place = static_cast<int>(both & 0xffff);
        for (int digit = first; digit < end; ++digit) {
            shared.begins[digit] = static_cast<uint16_t>(place);
            shared.shifts[digit] = static_cast<Target>(start - place);
            start += digit_counts[digit];
            for (auto &counts : shared.counts) {
                const int count = counts[digit];
                counts[digit] = static_cast<uint16_t>(place);
                place += count;
            }
        }
        if (block.rank == 0) shared.begins[digits] = static_cast<uint16_t>(shared.run.length);
    }

    // Adds to the shifts the items of the same digit in earlier runs.
    SP_DEVICE void add_earlier_runs(Block block, Shared &shared) const
    {
        const int digits = 1 << bits;
        const auto run = static_cast<int>(shared.run.index - slab * sort.slab_runs);
        const int64_t *of_slabs = sort.tally.slab_counts + slab % 2 * digits;
        int64_t *with_this_slab = sort.tally.slab_counts + (slab + 1) % 2 * digits;
        for (int digit = block.rank; digit < digits; digit += block.size) {
            const uint32_t earlier = run > 0 ? count_before(run, digit) : 0;
            const uint32_t through = earlier + shared.begins[digit + 1] - shared.begins[digit];
            store_relaxed(&reports_of(shared.run)[digit], Report::of(tag, true, through).word);
            const int64_t before_slab = slab > 0 ? of_slabs[digit] : 0;
            shared.shifts[digit] += static_cast<Target>(before_slab + earlier);
            if (run == runs - 1) with_this_slab[digit] = before_slab + through;
        }
    }

    // Adds up reports back to one that is inclusive, as that of the slab's first run is.
    SP_DEVICE uint32_t count_before(int run, int digit) const
    {
        const auto report_of = [&](int other) {
            return Report{load_relaxed(&sort.tally.table[(larger(other, 0) << bits) + digit])};
        };
        uint32_t count = 0;
        for (;; run -= look_back) {
            Report reports[look_back];
            SP_UNROLL
            for (int i = 0; i < look_back; ++i) {
                reports[i] = report_of(run - 1 - i);
            }
            SP_UNROLL
            for (int i = 0; i < look_back; ++i) {
                Report &report = reports[i];
                if (report.tag() != tag)
                    wait_until([&] { return (report = report_of(run - 1 - i)).tag() == tag; });
                count += report.count();
                if (report.is_inclusive()) return count;
            }
        }
    }

    // The last pass reads keys whose lower bits ascend. So a run knows where all those keys start
    // whose lower bits it is the first to reach, whatever their digit.
    SP_DEVICE void write_key_offsets(Block block, Shared &shared) const
    {
        const Run &run = shared.run;
        const auto *sorted = reinterpret_cast<const Key *>(shared.words);
        const int64_t mask = (int64_t{1} << sort.low_bit) - 1;
        const auto low_bits = [&](Key key) {
            return static_cast<int64_t>((key - key_base) & mask);
        };
        const int64_t least = run.index > 0 ? low_bits(keys[run.first - 1]) + 1 : 0;
        const int64_t most = run.is_last ? mask : low_bits(keys[run.first + run.length - 1]);
        if (run.is_last && block.rank == 0) {
            key_offsets.set(sort.key_limit,
                            *sort.tally.is_broken ? -1 - key_offsets.base : items.count());
        }
        if (least > most) return;
        const int span_bits = bits_to_number(most - least + 1);
        const int64_t digits = ((sort.key_limit - 1) >> sort.low_bit) + 1;
        for (int64_t i = block.rank; i < digits << span_bits; i += block.size) {
            const int64_t digit = i >> span_bits;
            const int64_t low = least + i - (digit << span_bits);
            const int64_t key = (digit << sort.low_bit) + low;
            if (low > most || key >= sort.key_limit) continue;
            const int place = first_where<int>(shared.begins[digit], shared.begins[digit + 1],
                                               [&](int at) { return low_bits(sorted[at]) >= low; });
            key_offsets.set(key, static_cast<Target>(shared.shifts[digit] + place));
        }
    }

    // An item of several words takes a round for each.
    template <class Word, int words = 1>
    SP_DEVICE void carry(Block block, const sp_carried &array, Shared &shared,
                         const Moves &moves) const
    {
        constexpr bool is_index = words == 1 && sizeof(Word) >= sizeof(int32_t);
        const Run &run = shared.run;
        const int length = run.length;
        auto *sorted = reinterpret_cast<Word *>(shared.words);
        for (int word = 0; word < words; ++word) {
            const Word *from =
                static_cast<const Word *>(array.from) + (run.first + own_slot(0)) * words + word;
            Word *to = static_cast<Word *>(target_of(sort, array)) + word;
            Word own[per_lane] = {};
            if (is_index && array.origin == SP_ITEM_LINES) {
                shared.lines.find(items, run, array.base, own);
            } else if (is_index && array.origin == SP_ITEM_POSITIONS) {
                const int64_t first = run.first + array.base;
                for_own(length, [&](int i, int slot) { own[i] = static_cast<Word>(first + slot); });
            } else {
                for_own(length, [&](int i, int /*slot*/) {
                    own[i] = load_once(from + i * Group<>::size * words);
                });
            }
            block.sync(); // the last round's readers
            for_padded(length, [&](int i, int /*slot*/) { sorted[moves.places[i]] = own[i]; });
            block.sync();
            for_padded(length, [&](int i, int place) { own[i] = sorted[place]; });
            for_own(length,
                    [&](int i, int /*place*/) { to[uint64_t{moves.targets[i]} * words] = own[i]; });
        }
    }
};

template <class Key, class Target = uint64_t>
rocsparse_status sort_slabs(sp_call *call, sp_digit_sort &sort, const void *keys, int key_base,
                            int key_shift)
{
    using Work = SortRuns<Key, Target>;
    const sp_indices none = sp_int32s(nullptr, 0);
    const int64_t all_runs = run_count(sort);
    for (int64_t slab = 0; slab * sort.slab_runs < all_runs; ++slab, ++sort.launches) {
        const auto tag = static_cast<int>(sort.launches % (Report::tags - 1) + 1);
        if (tag == 1 && sort.launches > 0)
            TRY_HIP(call, hipMemsetAsync(sort.tally.tickets, 0, table_bytes(sort), call->stream));
        const int64_t runs = smaller(sort.slab_runs, all_runs - slab * sort.slab_runs);
        const int64_t blocks = smaller(runs, blocks_at_once<Work>(call));
        const Work work{sort,
                        static_cast<const Key *>(keys),
                        key_base,
                        key_shift,
                        next_digit_bits(sort.bits_left, sort.passes),
                        sort.low_bit == 0 ? sort.tally.first_lines : none,
                        sort.passes == 1 ? sort.key_offsets : none,
                        slab,
                        runs,
                        tag,
                        sort.tally.digit_counts + (sort.passes_done << sort.widest),
                        blocks / 2};
        TRY(launch(call, blocks, work));
    }
    return rocsparse_status_success;
}

} // namespace

rocsparse_status sp_sort_by_digit(sp_call *call, sp_digit_sort *sort)
{
    sp_carried &keys = sort->keys;
    if (sort->digits) {
        TRY(sort_slabs<uint8_t>(call, *sort, sort->digits, 0, 0));
    } else if (keys.item_size > sizeof(uint32_t)) {
        TRY(sort_slabs<uint64_t>(call, *sort, keys.from, sort->key_base, sort->low_bit));
    } else if (sort->items.room > UINT32_MAX) {
        TRY(sort_slabs<uint32_t>(call, *sort, keys.from, sort->key_base, sort->low_bit));
    } else {
        TRY((
            sort_slabs<uint32_t, uint32_t>(call, *sort, keys.from, sort->key_base, sort->low_bit)));
    }
    keys.from = target_of(*sort, keys);
    for (sp_carried &array : sort->carried) {
        array.from = target_of(*sort, array);
        array.origin = SP_STORED_ITEMS;
    }
    const int bits = next_digit_bits(sort->bits_left, sort->passes);
    sort->low_bit += bits;
    sort->bits_left -= bits;
    ++sort->passes_done;
    --sort->passes;
    return rocsparse_status_success;
}
