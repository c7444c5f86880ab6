// The runs of runs.h, as a group sees them.
#pragma once

#include "parallel/extent.hpp"
#include "parallel/runs.h"

namespace sp {

struct RunKernel : Kernel<> {
    static constexpr int resident_blocks = tuning::runs::resident_blocks;
};

struct Place {
    int64_t row, entry;
};

// Whatever the offsets hold, a run goes forwards, and stays within the arrays.
struct Run {
    Place begin, end; // end.row is open: a later run finishes it
    bool is_broken;   // the first or the last offset is, so the run has no entries
};

// A run's first batch is cut short by this, so that the loads of the others start on a cache line.
SP_DEVICE int misalignment(int64_t entry)
{
    return static_cast<int>(entry & (SP_GROUP_LANES - 1));
}

struct Runs {
    Extent offsets;
    bool must_start_at_base;
    int64_t count;
    sp_run_note *notes; // in scratch

    // A has rows. An nnz of 0 stands for an unknown one.
    Runs(sp_call *call, const sp_matrix &A, bool must_start_at_base)
        : offsets(sp_extent_of(&A)), must_start_at_base(must_start_at_base),
          count(sp_number_of_runs(call, sp_extent_of(&A))),
          notes(scratch_for<sp_run_note>(call, count))
    {
    }

    // With a group for each run.
    template <class Work>
    rocsparse_status launch(sp_call *call, const Work &work) const
    {
        if (!notes) return rocsparse_status_memory_error;
        return sp::launch(call, sp_divide_up(count, Work::Block::groups), work);
    }

    // The whole group must ask.
    SP_DEVICE Run find(int64_t index) const
    {
        EntryRange all = offsets.of_all();
        if (offsets.are_withdrawn() || (must_start_at_base && all.begin != 0)) all = {0, 0, true};
        const int64_t steps = offsets.rows + all.end - all.begin;
        const int64_t length = larger<int64_t>((steps - 1) / count + 1, tuning::runs::least_steps);
        Search begin(*this, all, smaller(index * length, steps));
        Search end(*this, all, smaller((index + 1) * length, steps));
        while (begin.low < begin.high || end.low < end.high) {
            // Both searches wait for memory at once.
            const bool begin_is_past = begin.probe(offsets);
            const bool end_is_past = end.probe(offsets);
            begin.narrow(begin_is_past);
            end.narrow(end_is_past);
        }
        Run run{begin.place(), end.place(), all.is_broken};
        if (run.end.row < run.begin.row) run.end = run.begin;
        run.end.entry = larger(run.end.entry, run.begin.entry);
        return run;
    }

private:
    // For the last row that starts at or before a step. In each round, each lane probes one row.
    struct Search {
        int64_t goal; // a place's row plus its entry
        int64_t low, high;

        SP_DEVICE Search(const Runs &runs, EntryRange all, int64_t step)
            : goal(all.begin + step), low(larger<int64_t>(goal - all.end, 0)),
              high(smaller(step, runs.offsets.rows))
        {
        }

        SP_DEVICE int64_t stride() const
        {
            return static_cast<int64_t>(static_cast<uint64_t>(high - low) / (Group<>::size + 1)) +
                   1;
        }

        SP_DEVICE bool probe(const Extent &offsets) const
        {
            const int64_t row = low + (Group<>().rank + 1) * stride();
            const int64_t start = offsets[smaller(row, high)];
            return (row <= high) & (start <= goal - row);
        }

        SP_DEVICE void narrow(bool is_past)
        {
            const int64_t rows = stride();
            low += count_bits(Group<>().ballot(is_past)) * rows;
            high = smaller(high, low + rows - 1);
        }

        SP_DEVICE Place place() const { return {low, goal - low}; }
    };
};

} // namespace sp
