// The strips of strips.h, as kernels see them.
#pragma once

#include "core/context.h"
#include "parallel/cuts.hpp"
#include "run_sparing_cache.hpp"
#include "spmv/strips.h"
#include "spmv/tuning.hpp"

namespace sp {

struct Strips {
    CheckedOffsets offsets;
    const sp_cut *cuts;
    int64_t count, step, steps_per_row;

    Strips(const sp_strips &strips)
        : offsets(strips.offsets, strips.rows, strips.nnz), cuts(strips.cuts), count(strips.count),
          step(strips.step), steps_per_row(strips.steps_per_row)
    {
    }

    // The lanes of a group search together. Even if the offsets are broken, the cuts run from
    // the first row to the last.
    template <class Searchers>
    SP_DEVICE sp_cut find_cut(Searchers group, int64_t index) const
    {
        const int64_t rows = offsets.rows;
        const int64_t first = offsets[0];
        const auto step_of = [&](int64_t row, int64_t start) {
            return static_cast<int64_t>(static_cast<uint64_t>(start) - first + row * steps_per_row);
        };
        int64_t row = 0; // the last that starts at or before the cut
        for (int64_t span = rows + 1; has_lanes && span > 1;) {
            span = (span + group.size - 1) / group.size;
            const int64_t probe = smaller(row + group.rank * span, rows);
            const bool is_passed = step_of(probe, offsets[probe]) <= index * step;
            row = smaller(row + count_bits(group.ballot(is_passed) >> 1) * span, rows);
        }
        if (index == 0 || index == count) row = index == 0 ? 0 : rows;
        const int64_t start = offsets[row];
        const int64_t end = offsets[smaller(row + 1, rows)];
        if (index == 0 || row == rows || entries_between(first, start, end).is_broken ||
            end > offsets.nnz)
            return {row, start, -1};
        // Where rows are split in any case, moving the cuts would only make the strips uneven.
        const int64_t slack =
            offsets.nnz > 2 * tuning::strips::slack * rows ? 0 : tuning::strips::slack;
        const int64_t behind = index * step - step_of(row, start);
        const int64_t ahead = end - start - behind;
        if (smaller(behind, ahead) > slack)
            return {row, start + behind, step_of(row, start) / step};
        return behind <= ahead ? sp_cut{row, start, -1} : sp_cut{row + 1, end, -1};
    }
};

// A block's own strip. It lies in shared memory, which spares the registers. A kernel calls take,
// load_starts and check_lines, and may start its own loads in between.
//
// A slot is an entry's distance from `origin`, which is at the start of a cache line. A line is the
// part of a row that lies in the strip. Line 1 is that of the first row, and the last line that of
// the row which the strip leaves unfinished, so it is mostly empty. Line 0 fills the slots before.
struct Strip {
    static constexpr int most_rows = tuning::strips::most_rows;
    static constexpr int rows_between_cuts = most_rows - 2; // before those move
    static constexpr int most_step = tuning::strips::most_steps_per_row * rows_between_cuts;
    // A multiple of what any group takes at once.
    static constexpr int most_slots =
        (most_step + 2 * tuning::strips::slack + SP_GROUP_LANES + 255) / 256 * 256;
    static_assert(most_slots < UINT16_MAX);

    sp_cut cuts[2];
    int64_t origin;
    int begin, end; // slots
    int last_line;
    int valid_slots; // so many from 0 on hold entries of the matrix, though not all of this strip
    bool fits;       // it was cut from the offsets as they are now, and those ascend
    uint16_t starts[most_rows + 3];

    SP_DEVICE int64_t row_of(int line) const { return cuts[0].row + line - 1; }
    SP_DEVICE bool continues_row() const { return cuts[0].first_tile >= 0; }

    // For a strip that does not fit.
    SP_DEVICE EntryRange loose_part(const Strips &strips, int64_t row) const
    {
        return LooseTile{strips.offsets, cuts[0], cuts[1]}.part_of(row);
    }

    // Sets all but the starts. A strip that cannot fit gets no entries. Ends with a sync.
    template <class Block>
    SP_DEVICE void take(Block block, const Strips &strips)
    {
        if (block.rank < SP_GROUP_LANES) {
            const Group<SP_GROUP_LANES / 2> half;
            const EntryRange all = strips.offsets.of_all();
            const int64_t index = block.index + half.index;
            const sp_cut cut = strips.cuts ? strips.cuts[index] : strips.find_cut(half, index);
            if (half.rank == 0) cuts[half.index] = cut;
            Group<>().sync();
            if (block.rank == 0) measure(all);
        }
        block.sync();
    }

    template <class Block>
    SP_DEVICE void load_starts(Block block, const Strips &strips)
    {
        const int side = block.size - 1 - block.rank;
        if (side < 2 && !cut_holds(strips.offsets, cuts[side])) fits = false;
        if (strips.offsets.is_wide) {
            copy_starts<uint64_t>(block, strips.offsets);
        } else {
            copy_starts<uint32_t>(block, strips.offsets);
        }
    }

    // Calls visit(line, begin, end) for each line that has entries. Begins and ends with a sync,
    // after which `fits` is known.
    template <class Block, class Visit>
    SP_DEVICE void check_lines(Block block, Visit visit)
    {
        block.sync();
        const int last = last_line;
        const int limit = end;
        SP_NO_UNROLL
        for (int line = block.rank; line <= last; line += block.size) {
            const int from = starts[line];
            const int to = starts[line + 1];
            if (to < from || to > limit) {
                fits = false;
            } else if (to > from) {
                visit(line, from, to);
            }
        }
        block.sync();
    }

private:
    SP_DEVICE void measure(const EntryRange &all)
    {
        const EntryRange own = all.part(cuts[0].entry, cuts[1].entry);
        const auto rows = static_cast<uint64_t>(cuts[1].row - cuts[0].row);
        origin = own.begin & -SP_GROUP_LANES;
        fits = !own.is_broken && rows <= most_rows && own.end - origin <= most_slots;
        begin = fits ? static_cast<int>(own.begin - origin) : 0;
        end = fits ? static_cast<int>(own.end - origin) : 0;
        last_line = fits ? static_cast<int>(rows) + 1 : 1;
        valid_slots = begin < end && all.begin <= origin
                          ? static_cast<int>(smaller<int64_t>(all.end - origin, INT32_MAX))
                          : 0;
        starts[0] = 0;
        starts[1] = static_cast<uint16_t>(begin);
        starts[last_line + 1] = static_cast<uint16_t>(end);
    }

    // An offset outside the strip gives a start beyond its end.
    template <class Offset, class Block>
    SP_DEVICE void copy_starts(Block block, const Indices &offsets)
    {
        constexpr int together = tuning::strips::offset_bytes_together / sizeof(Offset);
        const int rows = last_line - 1;
        SP_NO_UNROLL
        for (int first = 1 + block.rank; first <= rows; first += together * block.size) {
            const Offset *stored = static_cast<const Offset *>(offsets.data) + cuts[0].row + first;
            const auto at_origin = static_cast<Offset>(origin + offsets.base);
            Offset loaded[together] = {};
            SP_UNROLL
            for (int i = 0; i < together; ++i) {
                if (first + i * block.size <= rows) loaded[i] = stored[i * block.size];
            }
            SP_UNROLL
            for (int i = 0; i < together; ++i) {
                const auto slot = smaller<Offset>(loaded[i] - at_origin, UINT16_MAX);
                if (first + i * block.size <= rows)
                    starts[first + i * block.size + 1] = static_cast<uint16_t>(slot);
            }
        }
    }
};

// A block for each strip.
template <class Work>
rocsparse_status launch_on_strips(sp_call *call, const Work &work)
{
    const int shared_bytes = call->context->device_size.shared_bytes_per_unit;
    return sp_hip(call, platform::run_sparing_cache(call->stream, work.strips.count,
                                                    BlockOf<Work>{work}, shared_bytes));
}

} // namespace sp
