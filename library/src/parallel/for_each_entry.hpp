// Work on each entry of a CSR matrix whose entry count only the device knows. Each group takes an
// equal run. Where the host knows the count, visit_entries.hpp is faster.
//
// The offsets decide which entries there are. Broken ones raise the call's alarm. Entries may then
// be left out, but each that is visited lies within its row and the arrays.
#pragma once

#include "parallel/alarm.hpp"
#include "parallel/bisect.hpp"
#include "parallel/checked_offsets.hpp"
#include "parallel/tuning.hpp"

namespace sp {

// Each entry stands for `scale` items, such as the values of a block.
struct RowsOfEntries {
    CheckedOffsets offsets;
    int64_t rows, scale;

    // `nnz` is the room in the arrays, for a caller that knows it.
    RowsOfEntries(const sp_indices &row_offsets, int64_t row_count, int64_t items_per_entry,
                  int64_t nnz = INT64_MAX / 4)
        : offsets(row_offsets, row_count, smaller(nnz, INT64_MAX / 4 / items_per_entry)),
          rows(row_count), scale(items_per_entry)
    {
    }

    // The row that holds the entry, which is `row` or usually soon after it.
    SP_DEVICE int64_t advance(int64_t row, int64_t entry) const
    {
        int64_t step = 1;
        for (; row + step < rows && offsets[row + step] <= entry; step *= 2) {
            row += step;
        }
        return first_at_least(offsets, row + 1, smaller(row + step, rows), entry + 1) - 1;
    }
};

template <class Visit>
struct ForEachEntry : Kernel<> {
    RowsOfEntries matrix;
    int64_t blocks;
    const int32_t *is_needed;
    Visit visit;
    Alarm alarm;
    bool checks_offsets;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/) const
    {
        if (is_needed && !*is_needed) return;
        const Group<> group;
        if (checks_offsets) {
            const int64_t share = matrix.rows / blocks + 1;
            const int64_t last = smaller(matrix.rows, (block.index + 1) * share);
            if (matrix.offsets.have_fault(block.index * share + block.rank, last, block.size))
                alarm.raise();
        }
        const EntryRange all = matrix.offsets.of_all();
        const int64_t total = (all.end - all.begin) * matrix.scale;
        const int64_t run = (total / (blocks * block.size) + 1) * group.size;
        const int64_t first =
            all.begin * matrix.scale + (block.index * block.groups + group.index) * run;
        const int64_t end = smaller(all.end * matrix.scale, first + run);
        int64_t row = 0;
        int64_t row_begin = 0;
        int64_t row_end = 0;
        for (int64_t item = first + group.rank; item < end; item += group.size) {
            if (item >= row_end) {
                row = matrix.advance(row, item / matrix.scale);
                const EntryRange own = all.part(matrix.offsets[row], matrix.offsets[row + 1]);
                row_begin = own.begin * matrix.scale;
                row_end = own.end * matrix.scale;
                if (item < row_begin || item >= row_end) return;
            }
            visit(row, item, item - row_begin);
        }
    }
};

// Calls visit(row, item, rank within the row), unless `is_needed` points to a zero on the device.
// `guess`, the number of items, only sets how many blocks share the work.
template <class Visit>
rocsparse_status for_each_entry(sp_call *call, const RowsOfEntries &matrix, double guess,
                                const Visit &visit, const int32_t *is_needed = nullptr)
{
    if (matrix.rows == 0) return rocsparse_status_success;
    const auto most =
        static_cast<double>(tuning::for_each_entry::most_blocks_per_unit * sp_compute_units(call));
    const auto blocks =
        static_cast<int64_t>(smaller(guess / tuning::for_each_entry::items_per_block + 1, most));
    return launch(
        call, blocks,
        ForEachEntry<Visit>{{}, matrix, blocks, is_needed, visit, call, call->alarm != nullptr});
}

inline double guess_entries(int64_t rows, int64_t cols)
{
    const auto m = static_cast<double>(rows);
    const auto n = static_cast<double>(cols);
    return smaller(m * n, tuning::for_each_entry::guessed_entries_per_line * (m + n));
}

} // namespace sp
