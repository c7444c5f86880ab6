// The second stage of the filter for CSR: copying the kept entries, in their order.
//
// `Source` is that of count_kept.hpp, and also has:
//     Rest rest(int64_t entry) const;       what else the result needs
//     void store(int64_t position, Value, Rest) const;
// Where there are no lanes, it needs instead what stands for FillRuns::copy_by_group:
//     int64_t copy_alone(int64_t entry, int64_t end, int64_t position, int64_t limit) const;
//
// The fill writes nothing beyond what was counted. A run that now keeps another number of entries
// raises the alarm, and spoils its part of the result.
#pragma once

#include "parallel/alarm.hpp"
#include "parallel/runs.hpp"
#include "parallel/spoiler.hpp"
#include "vectorise.hpp"

namespace sp {

// Notes where each run lies, and what it keeps of its open row.
template <class Source>
struct CountOpenRows : RunKernel {
    Runs runs;
    Source source;
    Alarm alarm;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/)
    {
        const Group<> group;
        const int64_t index = block.index * block.groups + group.index;
        if (index >= runs.count) return;
        source.prepare();
        const Run run = runs.find(index);
        const int64_t end = run.end.entry;
        const int64_t begin = smaller(larger(runs.offsets[run.end.row], run.begin.entry), end);
        const int64_t kept = has_lanes ? count_by_group(begin, end) : count_alone(begin, end);
        if (group.rank > 0) return;
        if (run.is_broken) alarm.raise();
        sp_run_note &note = runs.notes[index];
        note.open_row = run.end.row;
        note.kept_in_open_row = kept;
        note.entries = {run.begin.entry, end};
    }

private:
    SP_DEVICE int64_t count_by_group(int64_t begin, int64_t end) const
    {
        constexpr int batch = tuning::runs::batch<sizeof(source.value(0))>;
        const Group<> group;
        int64_t kept = 0;
        for (int64_t first = begin + group.rank; first < end; first += batch * group.size) {
            const auto left = static_cast<int>(smaller<int64_t>(end - first, batch * group.size));
            SP_UNROLL
            for (int i = 0; i < batch; ++i) {
                const bool keeps =
                    source.keeps(source.value(first + smaller(i * group.size, left - 1)));
                kept += keeps && i * group.size < left ? 1 : 0;
            }
        }
        return group.sum(kept);
    }

    SP_DEVICE int64_t count_alone(int64_t begin, int64_t end) const
    {
        int64_t total = 0;
        platform::vectorise([&] {
            int64_t kept = 0;
            for (int64_t entry = begin; entry < end; ++entry) {
                kept += source.keeps(source.value(entry)) ? 1 : 0;
            }
            total = kept;
        });
        return total;
    }
};

template <class Source>
struct FillRuns : RunKernel {
    Runs runs;
    Source source;
    Indices result_offsets;
    Spoiler result;
    Alarm alarm;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/)
    {
        const Group<> group;
        const int64_t index = block.index * block.groups + group.index;
        if (index >= runs.count) return;
        source.prepare();
        const sp_run_note own = runs.notes[index];
        const int64_t first_row = index > 0 ? runs.notes[index - 1].open_row : 0;
        const int64_t kept_before = kept_by_earlier_runs(index, first_row);
        const int64_t first = position_in(first_row, kept_before);
        const int64_t end = position_in(
            own.open_row, own.kept_in_open_row + (own.open_row == first_row ? kept_before : 0));

        int64_t reached = 0;
        if constexpr (has_lanes) {
            reached = copy_by_group(own.entries.begin, own.entries.end, first, end);
        } else {
            reached = source.copy_alone(own.entries.begin, own.entries.end, first, end);
        }
        if (reached == end) return;
        alarm.raise();
        group.sync();
        result.spoil(first + group.rank, end, group.size);
    }

private:
    // Of the row that the run before `index` left open.
    SP_DEVICE int64_t kept_by_earlier_runs(int64_t index, int64_t row) const
    {
        const Group<> group;
        int64_t kept = 0;
        for (int64_t end = index; end > 0; end -= group.size) {
            const int64_t earlier = end - 1 - group.rank;
            const sp_run_note &note = runs.notes[larger<int64_t>(earlier, 0)];
            const int64_t share = note.kept_in_open_row;
            const bool is_in_row = (earlier >= 0) & (note.open_row == row);
            kept += is_in_row ? share : 0;
            if (group.ballot(!is_in_row)) break;
        }
        return group.sum(kept);
    }

    // In the result, and within that row's room.
    SP_DEVICE int64_t position_in(int64_t row, int64_t rank) const
    {
        return smaller(result_offsets[row] + rank,
                       result_offsets[smaller(row + 1, runs.offsets.rows)]);
    }

    // Returns the position after the last kept entry, but writes nothing from `limit` on.
    SP_DEVICE int64_t copy_by_group(int64_t entry, int64_t end, int64_t position,
                                    int64_t limit) const
    {
        constexpr int batch = tuning::runs::batch<sizeof(source.value(0)) + sizeof(source.rest(0))>;
        const Group<> group;
        while (entry < end) {
            begin_round();
            const auto length = static_cast<int>(
                smaller<int64_t>(end - entry, batch * group.size - misalignment(entry)));
            decltype(source.value(0)) values[batch];
            decltype(source.rest(0)) rests[batch];
            SP_UNROLL
            for (int i = 0; i < batch; ++i) {
                const int slot = smaller(i * group.size + group.rank, length - 1);
                values[i] = source.value(entry + slot);
                rests[i] = source.rest(entry + slot);
            }
            const auto room =
                static_cast<int>(smaller<int64_t>(larger<int64_t>(limit - position, 0), length));
            int kept = 0;
            SP_UNROLL
            for (int i = 0; i < batch; ++i) {
                const bool keeps = i * group.size + group.rank < length && source.keeps(values[i]);
                const uint32_t votes = group.ballot(keeps);
                const int place = kept + group.count_before(votes);
                if (keeps && place < room) source.store(position + place, values[i], rests[i]);
                kept += count_bits(votes);
            }
            position += kept;
            entry += length;
        }
        return position;
    }
};

// Needs nothing from the count but the offsets made from it. A has entries.
template <class Source>
rocsparse_status fill_kept(sp_call *call, const sp_matrix &A, const Source &source,
                           const sp_matrix &C)
{
    const Runs runs(call, A, call->alarm != nullptr);
    TRY(runs.launch(call, CountOpenRows<Source>{{}, runs, source, call}));
    return runs.launch(call, FillRuns<Source>{{}, runs, source, sp_offsets(&C), C, call});
}

} // namespace sp
