// The first stage of the filter for CSR: how many entries each row keeps. The caller then scans the
// counts into offsets, and fill_kept.hpp copies the entries. filter_pieces.hpp filters dense
// arrays.
//
// `Source` gives the entries and the predicate:
//     void prepare();                       called first, on each lane's own copy
//     Value value(int64_t entry) const;     all that the predicate needs
//     bool keeps(Value) const;
#pragma once

#include "parallel/narrow.hpp"
#include "parallel/runs.hpp"
#include "vectorise.hpp"

namespace sp {

// Which of up to 32 × 32 consecutive entries are kept. Each lane of a group knows it for 32.
class KeptBits {
public:
    static constexpr int capacity = SP_GROUP_LANES * SP_GROUP_LANES;

    template <class Source>
    SP_DEVICE KeptBits(const Source &source, int64_t first, int length) : length(length)
    {
        using Value = decltype(source.value(0));
        constexpr int batch = tuning::runs::batch<sizeof(Value)>;
        const Group<> group;
        for (int word = 0; word * group.size < length; word += batch) {
            Value values[batch];
            SP_UNROLL
            for (int i = 0; i < batch; ++i) {
                const int slot = (word + i) * group.size + group.rank;
                values[i] = source.value(first + smaller(slot, length - 1));
            }
            SP_UNROLL
            for (int i = 0; i < batch; ++i) {
                const uint32_t votes = group.ballot(source.keeps(values[i]));
                if (group.rank == word + i) bits = votes;
            }
        }
        const int own_slots = length - group.rank * group.size;
        if (own_slots < group.size) bits &= (1U << larger(own_slots, 0)) - 1;
        kept_to_end = group.inclusive_sum(count_bits(bits));
    }

    // Every lane of the group must ask. The slot may be `length`.
    SP_DEVICE int kept_before(int slot) const
    {
        const Group<> group;
        const int owner = larger(slot - 1, 0) / group.size;
        const uint64_t later = uint64_t{group.shuffle(bits, owner)} >> (slot - owner * group.size);
        return group.shuffle(kept_to_end, owner) - count_bits(static_cast<uint32_t>(later));
    }

    const int length;

private:
    uint32_t bits = 0;
    int kept_to_end;
};

// The same for one lane, which keeps a byte for each entry: so few that their sums fit one.
class KeptBytes {
public:
    static constexpr int capacity = 192;

    template <class Source>
    SP_DEVICE KeptBytes(const Source &source, int64_t first, int length)
    {
        uint8_t *kept = before + word_bytes;
        const auto judge = [&](int count) {
            for (int i = 0; i < count; ++i) {
                kept[i] = source.keeps(source.value(first + i)) ? 1 : 0;
            }
        };
        length == capacity ? judge(capacity) : judge(length); // a known count unrolls
        // A product adds each byte to all the later ones of its word.
        constexpr uint64_t ones = 0x0101010101010101;
        uint64_t earlier = 0;
        for (int i = 0; i < length; i += word_bytes) {
            uint64_t word = 0;
            __builtin_memcpy(&word, kept + i, word_bytes);
            const uint64_t sums = (word + earlier) * ones;
            __builtin_memcpy(kept + i, &sums, word_bytes);
            earlier += word * ones >> 56;
        }
    }

    SP_DEVICE int kept_before(int64_t slot) const { return before[word_bytes - 1 + slot]; }

private:
    static constexpr int word_bytes = 8;

    uint8_t before[word_bytes + capacity] = {};
};

template <class Source>
struct CountRuns : RunKernel {
    // How far a run has come.
    struct Progress {
        Place place;
        int64_t kept, kept_in_row;
        bool has_descent;
    };

    Runs runs;
    Source source;
    Indices counts;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/)
    {
        const Group<> group;
        const int64_t index = block.index * block.groups + group.index;
        if (index >= runs.count) return;
        source.prepare();
        const Run run = runs.find(index);
        Progress progress{run.begin, 0, 0, false};
        if constexpr (has_lanes) {
            count_by_group(run.end, progress);
        } else {
            platform::vectorise([&] {
                progress =
                    runs.offsets.is_wide || counts.is_wide
                        ? count_alone(source, AnyIndices(runs.offsets), AnyIndices(counts), run)
                        : count_alone(source, NarrowIndices(runs.offsets), NarrowIndices(counts),
                                      run);
            });
        }
        const bool is_broken = group.ballot(progress.has_descent) || run.is_broken;
        if (group.rank > 0) return;
        sp_run_note &note = runs.notes[index];
        note.open_row = run.end.row;
        note.kept_in_open_row = run.end.row < runs.offsets.rows ? progress.kept_in_row : 0;
        note.kept = is_broken ? -1 : progress.kept;
    }

private:
    // As the next, so that no branch depends on the length of a row.
    template <class Array>
    static SP_DEVICE Progress count_alone(const Source source, const Array offsets,
                                          const Array counts, const Run run)
    {
        using Index = typename Array::Index;
        auto row = static_cast<Index>(run.begin.row);
        auto entry = static_cast<Index>(run.begin.entry);
        Index start = offsets[row];
        Index kept_in_row = 0;
        int64_t kept_in_all = 0;
        bool has_descent = false;
        do {
            const auto length =
                static_cast<Index>(smaller<int64_t>(KeptBytes::capacity, run.end.entry - entry));
            const Index batch_end = entry + length;
            const KeptBytes bytes(source, entry, static_cast<int>(length));
            Index taken = -kept_in_row; // by earlier rows
            for (; row < run.end.row; ++row) {
                Index stop = offsets[row + 1];
                if (__builtin_expect(stop < start || stop < entry || stop > batch_end, 0)) {
                    if (stop > batch_end && batch_end < run.end.entry) break;
                    has_descent |= stop < start;
                    stop = smaller(larger(stop, larger(start, entry)), batch_end);
                }
                const Index kept = bytes.kept_before(stop - entry);
                counts.set(row, kept - taken);
                taken = kept;
                start = stop;
            }
            kept_in_all += bytes.kept_before(length);
            kept_in_row = bytes.kept_before(length) - taken;
            entry = batch_end;
        } while (entry < run.end.entry);
        return {run.end, kept_in_all, kept_in_row, has_descent};
    }

    // Takes the entries a batch at a time, whatever the rows, and then the rows that end in it.
    SP_DEVICE void count_by_group(Place end, Progress &progress) const
    {
        Place &place = progress.place;
        while (place.entry < end.entry || place.row < end.row) {
            begin_round();
            const int most = KeptBits::capacity - misalignment(place.entry);
            const KeptBits bits(source, place.entry,
                                static_cast<int>(smaller<int64_t>(end.entry - place.entry, most)));
            while (finish_rows(bits, end, progress)) {
            }
            progress.kept += bits.kept_before(bits.length);
            place.entry += bits.length;
        }
    }

    // Returns false once it has come to a row that does not end within the batch.
    SP_DEVICE bool finish_rows(const KeptBits &bits, Place end, Progress &progress) const
    {
        begin_round();
        constexpr int batch = tuning::runs::row_batch;
        const Group<> group;
        Place &place = progress.place;
        const int64_t batch_end = place.entry + bits.length;
        const auto slot_of = [&](int64_t entry) {
            return static_cast<int>(smaller(larger(entry, place.entry), batch_end) - place.entry);
        };
        int64_t stops[batch];
        int64_t start = runs.offsets[place.row];
        SP_UNROLL
        for (int i = 0; i < batch; ++i) {
            stops[i] = runs.offsets[smaller(place.row + i * group.size + group.rank + 1,
                                            runs.offsets.rows)];
        }
        SP_UNROLL
        for (int i = 0; i < batch; ++i) {
            const int64_t row = place.row + group.rank;
            const int64_t neighbour = group.shuffle(stops[i], group.rank + group.size - 1);
            const int64_t own_start = group.rank > 0 ? neighbour : start;
            start = neighbour; // lane 0 now has the last lane's
            progress.has_descent |= stops[i] < own_start;
            const int own =
                bits.kept_before(slot_of(stops[i])) - bits.kept_before(slot_of(own_start));
            const int64_t kept = larger(own, 0) + (group.rank == 0 ? progress.kept_in_row : 0);
            const bool goes_on = row >= end.row || (stops[i] > batch_end && batch_end < end.entry);
            const uint32_t open = group.ballot(goes_on);
            const int finished = open ? lowest_bit(open) : group.size;
            if (group.rank < finished) counts.set(row, kept);
            place.row += finished;
            progress.kept_in_row = open ? group.shuffle(kept, finished) : 0;
            if (open) return false;
        }
        return true;
    }
};

// Writes the counts, and sets *total to scratch that holds their sum. Broken offsets make that -1,
// and raise the alarm. A has rows; an nnz of 0 stands for an unknown one.
template <class Source>
rocsparse_status count_kept(sp_call *call, const sp_matrix &A, bool must_start_at_base,
                            const Source &source, sp_indices counts, int64_t **total)
{
    const Runs runs(call, A, must_start_at_base);
    TRY(runs.launch(call, CountRuns<Source>{{}, runs, source, counts}));
    return sp_join_runs(call, runs.count, runs.notes, counts, total);
}

} // namespace sp
