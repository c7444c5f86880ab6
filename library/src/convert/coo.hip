#include "convert/coo.h"

#include "convert/tuning.hpp"
#include "parallel/alarm.hpp"
#include "parallel/bisect.hpp"
#include "parallel/dispatch.hpp"
#include "parallel/extent.hpp"
#include "parallel/visit_entries.hpp"

using namespace sp;

namespace {

// The offsets that are to be written, and whom to tell if the rows do not ascend.
struct Result {
    Indices offsets;
    int64_t rows;
    int32_t *verdict;
    bool marks_last; // which has then been written beforehand
    Alarm alarm;

    SP_DEVICE void set(int64_t row, int64_t entry) const
    {
        if (is_inside(row, marks_last ? rows : rows + 1)) offsets.set(row, entry);
    }

    SP_DEVICE bool is_reported() const
    {
        if (!marks_last) return verdict && load_relaxed(verdict) != 0;
        return (offsets.is_wide ? load_relaxed(static_cast<int64_t *>(offsets.data) + rows)
                                : load_relaxed(static_cast<int32_t *>(offsets.data) + rows)) < 0;
    }

    SP_DEVICE void report() const
    {
        if (verdict) store_relaxed(verdict, 1);
        if (!marks_last) return;
        offsets.set(rows, -1 - offsets.base);
        alarm.raise();
    }
};

// Each entry writes the offsets of the rows since its predecessor's.
template <class Index>
struct MarkRowStarts : Kernel<> {
    static constexpr int run = tuning::coo::run;
    static constexpr int items = run * threads;

    const Index *row_indices; // as stored
    Index base;
    Extent entries;
    Result result;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/) const
    {
        const int64_t nnz = entries.count();
        const int64_t first = block.index * items + 1;
        const auto count =
            static_cast<int>(larger<int64_t>(smaller<int64_t>(items, nnz - first), 0));
        const Index *own = row_indices + first;
        for (int start = 0; start < count; start += run * block.size) {
            begin_round();
            Index before[run];
            Index row[run];
            bool descends = false;
            SP_UNROLL
            for (int i = 0; i < run; ++i) {
                const int slot = smaller(start + i * block.size + block.rank, count - 1);
                before[i] = own[slot - 1];
                row[i] = own[slot];
                descends |= before[i] > row[i];
            }
            // Disorder ends the work, since each entry might then write much of the array.
            if (Group<>().ballot(descends)) {
                if (descends) result.report();
                break;
            }
            SP_UNROLL
            for (int i = 0; i < run; ++i) {
                const int slot = start + i * block.size + block.rank;
                mark(slot < count ? before[i] : row[i], row[i], first + slot);
            }
        }
        if (block.index == 0) mark_ends(block, nnz);
    }

    // A run of empty rows is work for the whole group.
    SP_DEVICE void mark(Index before, Index row, int64_t entry) const
    {
        const Group<> group;
        if (before < row) result.set(int64_t{row} - base, entry);
        for (uint32_t owners = group.ballot(before < row && before + 1 < row); owners;
             owners &= owners - 1) {
            const int owner = lowest_bit(owners);
            const int64_t last = int64_t{group.shuffle(row, owner)} - base - 1;
            const int64_t filled = int64_t{group.shuffle(before, owner)} - base;
            if (last - filled > SP_GROUP_LANES && group.ballot(result.is_reported())) return;
            fill(group, filled, last, entry - group.rank + owner);
        }
    }

    SP_DEVICE void mark_ends(Block block, int64_t nnz) const
    {
        if (nnz == 0) return fill(block, -1, result.rows, 0);
        const int64_t first = int64_t{row_indices[0]} - base;
        const int64_t last = int64_t{row_indices[nnz - 1]} - base;
        if (block.rank == 0 && (first < 0 || last >= result.rows)) result.report();
        fill(block, -1, first, 0);
        fill(block, smaller(last, result.rows), result.rows, nnz);
    }

    template <class Lanes>
    SP_DEVICE void fill(Lanes lanes, int64_t before, int64_t last, int64_t entry) const
    {
        for (int64_t row = larger<int64_t>(before + 1, 0) + lanes.rank;
             row <= smaller(last, result.rows); row += lanes.size) {
            result.set(row, entry);
        }
    }
};

// Each row searches for its start, and judges one entry. That is all of them, unless rows are long.
struct FindRowStart {
    Indices row_indices;
    Extent entries;
    Result result;

    SP_DEVICE void operator()(int64_t row) const
    {
        const int64_t nnz = entries.count();
        result.set(row, first_at_least(row_indices, 0, nnz, row));
        if (row >= nnz) return;
        const int64_t entry = row == result.rows ? nnz - 1 : row;
        const int64_t before = entry > 0 ? row_indices[entry - 1] : 0;
        if (row_indices[entry] < before || row_indices[entry] >= result.rows) result.report();
    }
};

rocsparse_status find_offsets(sp_call *call, sp_indices row_indices, const sp_extent &entries,
                              const Result &result, bool must_judge_all)
{
    // A search for each row is faster where rows are long, and where most are empty.
    const int64_t nnz = entries.room;
    if (nnz <= result.rows || (!must_judge_all && nnz / tuning::coo::long_row >= result.rows)) {
        return for_each(call, result.rows + 1, FindRowStart{row_indices, entries, result});
    }
    return with_index_type(row_indices.type, [&](auto index) {
        using Index = decltype(index);
        using Mark = MarkRowStarts<Index>;
        const auto *stored = static_cast<const Index *>(row_indices.data);
        return launch(call, sp_divide_up(nnz, Mark::items),
                      Mark{{}, stored, row_indices.base, entries, result});
    });
}

} // namespace

rocsparse_status sp_offsets_to_rows(sp_call *call, int64_t rows, int64_t nnz, sp_indices offsets,
                                    sp_indices row_indices)
{
    if (rows == 0 || nnz == 0) return rocsparse_status_success;
    const sp_matrix A = sp_row_structure(rows, nnz, offsets);
    sp_tiles tiles;
    TRY(sp_find_tiles(call, &A, &tiles));
    return visit_entries(call, tiles, Label{row_indices, sp_int32s(nullptr, 0)});
}

rocsparse_status sp_rows_to_offsets(sp_call *call, int64_t rows, int64_t nnz,
                                    sp_indices row_indices, sp_indices offsets)
{
    return sp_rows_to_offsets_or_verdict(call, rows, nnz, row_indices, offsets, nullptr);
}

rocsparse_status sp_rows_to_offsets_or_verdict(sp_call *call, int64_t rows, int64_t nnz,
                                               sp_indices row_indices, sp_indices offsets,
                                               int32_t *verdict)
{
    return find_offsets(call, row_indices, sp_full_extent(nnz),
                        {offsets, rows, verdict, false, call}, verdict != nullptr);
}

rocsparse_status sp_rows_to_offsets_or_alarm(sp_call *call, int64_t rows, sp_extent entries,
                                             sp_indices row_indices, sp_indices offsets)
{
    const Result result{offsets, rows, nullptr, true, call};
    const Extent extent(entries);
    TRY(for_each(call, 1, [=] SP_LAMBDA(int64_t) {
        result.offsets.set(rows, extent.count());
        if (extent.entries().is_broken) result.report();
    }));
    return find_offsets(call, row_indices, entries, result, !has_lanes || call->alarm);
}
