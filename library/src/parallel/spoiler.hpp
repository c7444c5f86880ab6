// What a fill stage leaves where its input no longer matches the count. It may not wait, and so
// cannot refuse: the entries get a column that is in range, and values that are plainly not finite.
#pragma once

#include "core/matrix.h"
#include "parallel/numbers.hpp"

namespace sp {

// For CSR, BSR or COO. A null array is left alone.
class Spoiler {
public:
    Spoiler(const sp_matrix &C = {})
        : rows(sp_row_indices(&C)), columns(sp_col_indices(&C)),
          values(static_cast<uint8_t *>(C.values)), stride(sp_index_stride(&C)),
          entry_bytes(C.values ? larger<int64_t>(C.block_rows * C.block_cols, 1) *
                                     static_cast<int64_t>(sp_value_size(C.value_type))
                               : 0)
    {
    }

    // Spoils the entries first, first + step, ... below `end`.
    SP_DEVICE void spoil(int64_t first, int64_t end, int64_t step = 1) const
    {
        SP_NO_UNROLL
        for (int64_t entry = first; entry < end; entry += step) {
            if (rows.data) rows.set(entry * stride, 0);
            if (columns.data) columns.set(entry * stride, 0);
            SP_NO_UNROLL
            for (int64_t i = entry * entry_bytes; i < (entry + 1) * entry_bytes; ++i) {
                values[i] = 0xff; // a NaN in every floating type
            }
        }
    }

private:
    Indices rows, columns;
    uint8_t *values;
    int stride;
    int64_t entry_bytes;
};

} // namespace sp
