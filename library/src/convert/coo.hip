#include "convert/coo.h"

#include "convert/row_starts.hpp"
#include "convert/tuning.hpp"
#include "parallel/bisect.hpp"
#include "parallel/dispatch.hpp"
#include "parallel/extent.hpp"
#include "parallel/visit_entries.hpp"

using namespace sp;

namespace {

// Each entry writes the offsets of the rows since its predecessor's.
template <class Index, class Offset>
struct MarkRowStarts : Kernel<> {
    using Row = std::make_unsigned_t<Index>; // so that a negative one is outside too
    static constexpr int run = tuning::coo::run;
    static constexpr int items = run * threads;

    const Index *row_indices; // as stored
    Index base;
    Row rows; // as far as an index reaches
    Extent entries;
    RowStartsResult result;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/) const
    {
        if (result.is_called_off()) return;
        const int64_t nnz = entries.count();
        for (int turn = 0; turn < threads / block.size; ++turn) {
            const int64_t first = block.index * items + turn * run + 1;
            const auto count = static_cast<int>(smaller<int64_t>(items, nnz - first));
            if (first >= nnz || !mark(block, first, count)) break;
        }
        if (block.index == 0) mark_ends(block, nnz);
    }

    // Disorder ends the work, since each entry might then write much of the array.
    SP_DEVICE bool mark(Block block, int64_t first, int count) const
    {
        const Index *own = row_indices + first;
        Index before[run];
        Index after[run];
        SP_UNROLL
        for (int i = 0; i < run; ++i) {
            const int slot = i * block.size + block.rank;
            before[i] = slot < count ? own[slot - 1] : 0;
            after[i] = slot < count ? own[slot] : 0;
        }
        bool descends = false;
        uint32_t gaps = 0; // a bit for each entry that leaves its rows to the group
        auto *offsets = static_cast<Offset *>(result.offsets.data);
        SP_UNROLL
        for (int i = 0; i < run; ++i) {
            if (before[i] == after[i]) continue;
            descends |= before[i] > after[i];
            Row row = static_cast<Row>(before[i]) - base;
            const Row last = static_cast<Row>(after[i]) - base;
            if (row > last || last >= rows || last - row > tuning::coo::rows_for_a_lane) {
                gaps |= 1U << i;
                continue;
            }
            const int64_t entry = first + i * block.size + block.rank;
            SP_NO_UNROLL
            do {
                offsets[++row] = static_cast<Offset>(entry + result.offsets.base);
            } while (row < last);
        }
        const Group<> group;
        if (!group.ballot(gaps != 0)) return true;
        if (descends) result.report();
        return !group.ballot(descends) && fill_gaps(block, first + block.rank - group.rank, gaps);
    }

    // A long run of empty rows is work for the whole group, whose first entry is `first`.
    SP_DEVICE bool fill_gaps(Block block, int64_t first, uint32_t gaps) const
    {
        const Group<> group;
        SP_NO_UNROLL
        for (int i = 0; i < run; ++i) {
            begin_round();
            for (uint32_t owners = group.ballot(gaps >> i & 1); owners; owners &= owners - 1) {
                begin_round();
                const int64_t entry = first + i * block.size + lowest_bit(owners);
                const int64_t filled = int64_t{row_indices[entry - 1]} - base;
                const int64_t last = int64_t{row_indices[entry]} - base;
                const bool is_long = filled < last - SP_GROUP_LANES;
                if (is_long && group.ballot(result.is_reported())) return false;
                fill(group, filled, last, entry);
            }
        }
        return true;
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
    RowStartsResult result;

    SP_DEVICE void operator()(int64_t row) const
    {
        if (result.is_called_off()) return;
        const int64_t nnz = entries.count();
        result.set(row, first_at_least(row_indices, 0, nnz, row));
        if (row >= nnz) return;
        const int64_t entry = row == result.rows ? nnz - 1 : row;
        const int64_t before = entry > 0 ? row_indices[entry - 1] : 0;
        if (row_indices[entry] < before || row_indices[entry] >= result.rows) result.report();
    }
};

rocsparse_status find_offsets(sp_call *call, sp_indices row_indices, const sp_extent &entries,
                              const RowStartsResult &result, bool must_judge_all)
{
    if constexpr (!has_lanes) return find_row_starts_on_cpu(call, row_indices, entries, result);
    // A search for each row is faster where rows are long, and where most are empty.
    const int64_t nnz = entries.room;
    if (nnz <= result.rows || (!must_judge_all && nnz / tuning::coo::long_row >= result.rows)) {
        return for_each(call, result.rows + 1, FindRowStart{row_indices, entries, result});
    }
    return with_index_type(row_indices.type, [&](auto index) {
        return with_index_type(result.offsets.type(), [&](auto offset) {
            using Index = decltype(index);
            using Mark = MarkRowStarts<Index, decltype(offset)>;
            const auto *stored = static_cast<const Index *>(row_indices.data);
            const auto rows = static_cast<typename Mark::Row>(
                smaller(result.rows, sp_index_limit(row_indices.type)));
            return launch(call, sp_divide_up(nnz, Mark::items),
                          Mark{{}, stored, row_indices.base, rows, entries, result});
        });
    });
}

// The work is so light that it pays to know the type.
template <class Index>
struct WriteRow {
    Index *row_indices;
    Index base;

    SP_DEVICE Nothing load(int64_t /*entry*/) const { return {}; }
    SP_DEVICE void visit(int64_t row, int64_t entry, Nothing /*item*/) const
    {
        row_indices[entry] = static_cast<Index>(row + base);
    }
};

} // namespace

rocsparse_status sp_offsets_to_rows(sp_call *call, int64_t rows, int64_t nnz, sp_indices offsets,
                                    sp_indices row_indices)
{
    if (rows == 0 || nnz == 0) return rocsparse_status_success;
    const sp_matrix A = sp_row_structure(rows, nnz, offsets);
    sp_tiles tiles;
    TRY(sp_find_tiles(call, &A, &tiles));
    if constexpr (!has_lanes) return sp_tiles_to_rows_on_cpu(call, &tiles, row_indices);
    return with_index_type(row_indices.type, [&](auto index) {
        using Index = decltype(index);
        auto *stored = static_cast<Index *>(row_indices.data);
        return visit_entries(call, tiles, WriteRow<Index>{stored, row_indices.base});
    });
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
                        {offsets, rows, verdict, false, call, nullptr}, verdict != nullptr);
}

rocsparse_status sp_rows_to_offsets_or_alarm(sp_call *call, int64_t rows, sp_extent entries,
                                             sp_indices row_indices, sp_indices offsets,
                                             const int32_t *only_if)
{
    const RowStartsResult result{offsets, rows, nullptr, true, call, only_if};
    const Extent extent(entries);
    TRY(for_each(call, 1, [=] SP_LAMBDA(int64_t) {
        result.offsets.set(rows, extent.count());
        if (extent.entries().is_broken) result.report();
    }));
    return find_offsets(call, row_indices, entries, result, call->alarm != nullptr);
}
