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

struct Slices {
    Indices offsets, columns;
    int64_t height, cols;

    Slices(const sp_matrix &S)
        : offsets(sp_offsets(&S)), columns(sp_col_indices(&S)), height(S.slice_height), cols(S.cols)
    {
    }

    template <class Visit>
    SP_DEVICE void for_entries_of(int64_t row, Visit visit) const
    {
        const int64_t end = offsets[row / height + 1];
        for (int64_t slot = offsets[row / height] + row % height; slot < end; slot += height) {
            if (is_inside(columns[slot], cols)) visit(slot);
        }
    }
};

struct CountRow {
    Slices slices;
    Indices counts;

    SP_DEVICE void operator()(int64_t row) const
    {
        int64_t count = 0;
        slices.for_entries_of(row, [&](int64_t /*slot*/) { ++count; });
        counts.set(row, count);
    }
};

template <class T>
struct GatherRow {
    Slices slices;
    Indices offsets;
    EntryArrays<T> sell, csr;

    SP_DEVICE void operator()(int64_t row) const
    {
        int64_t entry = offsets[row];
        slices.for_entries_of(
            row, [&](int64_t slot) { csr.set(entry++, sell.columns[slot], sell.value(slot)); });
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
