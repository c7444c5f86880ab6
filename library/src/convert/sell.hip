#include "convert/ell.h"

#include "convert/entries.hpp"
#include "parallel/sweep.hpp"

using namespace sp;

namespace {

template <class T>
struct FillSlot {
    Indices offsets;
    EntryArrays<T> csr, sell;
    int64_t rows, height;

    SP_DEVICE void operator()(int64_t slice, int64_t slot, int64_t rank) const
    {
        const int64_t row = slice * height + rank % height;
        const int64_t entry = offsets[smaller(row, rows)] + rank / height;
        if (row < rows && entry < offsets[row + 1]) {
            sell.set(slot, csr.columns[entry], csr.value(entry));
        } else {
            sell.set(slot, sell.padding(), T{});
        }
    }
};

// The rows of sliced or blocked ELL, less all columns from `cols` on.
struct PaddedRows {
    Indices offsets, columns; // blocked ELL has no offsets
    int64_t height, cols;
    int64_t lines, slots, block_cols; // of blocked ELL
    bool is_by_row;

    PaddedRows(const sp_matrix &S)
        : offsets(sp_offsets(&S)), columns(sp_col_indices(&S)),
          height(S.slice_height + S.block_rows), cols(S.cols), lines(sp_divide_up(S.rows, height)),
          slots(S.offsets ? 0 : sp_pattern_of_blocks(&S).nnz), block_cols(S.block_cols),
          is_by_row(S.block_order == rocsparse_direction_row)
    {
    }

    // Calls visit(column, position of the value).
    template <class Visit>
    SP_DEVICE void for_entries_of(int64_t row, Visit visit) const
    {
        const int64_t line = row / height;
        const int64_t i = row % height;
        if (offsets.data) {
            for (int64_t slot = offsets[line] + i; slot < offsets[line + 1]; slot += height) {
                if (is_inside(columns[slot], cols)) visit(columns[slot], slot);
            }
            return;
        }
        for (int64_t slot = line; slot < slots; slot += lines) {
            const int64_t left = is_inside(columns[slot], cols) ? columns[slot] * block_cols : cols;
            for (int64_t j = 0; j < smaller(block_cols, cols - left); ++j) {
                const int64_t within = is_by_row ? i * block_cols + j : j * height + i;
                visit(left + j, slot * height * block_cols + within);
            }
        }
    }
};

struct CountRow {
    PaddedRows rows;
    Indices counts;

    SP_DEVICE void operator()(int64_t row) const
    {
        int64_t count = 0;
        rows.for_entries_of(row, [&](int64_t /*column*/, int64_t /*position*/) { ++count; });
        counts.set(row, count);
    }
};

template <class T>
struct GatherRow {
    PaddedRows rows;
    Indices offsets;
    EntryArrays<T> sell, csr;

    SP_DEVICE void operator()(int64_t row) const
    {
        int64_t entry = offsets[row];
        rows.for_entries_of(row, [&](int64_t column, int64_t position) {
            csr.set(entry++, column, sell.value(position));
        });
    }
};

} // namespace

rocsparse_status sp_count_slots(sp_call *call, const sp_matrix *A, int64_t height, int64_t *slots)
{
    const size_t bytes = sp_divide_up(A->rows, height) * sizeof *slots;
    const Indices offsets(sp_offsets(A));
    TRY_HIP(call, hipMemsetAsync(slots, 0, bytes, call->stream));
    return for_each(call, A->rows, [=] SP_LAMBDA(int64_t row) {
        atomic_max(slots + row / height, (offsets[row + 1] - offsets[row]) * height);
    });
}

rocsparse_status sp_fill_sell(sp_call *call, const sp_matrix *A, const sp_matrix *S)
{
    const SweptRows slices{sp_offsets(S), sp_divide_up(S->rows, S->slice_height), 1};
    return with_value_size(A->value_type, [&](auto value) {
        return sweep(call, slices, static_cast<double>(S->slots),
                     FillSlot<decltype(value)>{sp_offsets(A), *A, *S, A->rows, S->slice_height});
    });
}

rocsparse_status sp_count_sell(sp_call *call, const sp_matrix *S, sp_indices counts)
{
    return for_each(call, S->rows, CountRow{*S, counts});
}

rocsparse_status sp_gather_sell(sp_call *call, const sp_matrix *S, const sp_matrix *A)
{
    return with_value_size(S->value_type, [&](auto value) {
        return for_each(call, S->rows, GatherRow<decltype(value)>{*S, sp_offsets(A), *S, *A});
    });
}
