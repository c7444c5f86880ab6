// What the kernels that find the offsets of sorted COO share.
#pragma once

#include "parallel/alarm.hpp"
#include "parallel/extent.hpp"

namespace sp {

// The offsets that are to be written, and whom to tell if the rows do not ascend.
struct RowStartsResult {
    Indices offsets;
    int64_t rows;
    int32_t *verdict;
    bool marks_last; // which has then been written beforehand
    Alarm alarm;
    const int32_t *only_if;

    SP_DEVICE bool is_called_off() const { return only_if && !*only_if; }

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

rocsparse_status find_row_starts_on_cpu(sp_call *call, sp_indices row_indices,
                                        const sp_extent &extent, const RowStartsResult &result);

} // namespace sp
