#include "convert/hyb.h"

#include "convert/coo.h"
#include "convert/ell.h"
#include "convert/entries.hpp"
#include "parallel/alarm.hpp"

using namespace sp;

namespace {

// A row's overflow ends where the row does.
template <class T>
struct MoveOverflow {
    Indices csr_offsets, coo_offsets, coo_rows;
    EntryArrays<T> csr, coo;
    bool goes_to_coo;
    int64_t cols;
    Alarm alarm;

    SP_DEVICE void operator()(int64_t entry) const
    {
        const int64_t row = coo_rows[entry];
        const int64_t position = csr_offsets[row + 1] - (coo_offsets[row + 1] - entry);
        if (!goes_to_coo) return csr.set(position, coo.columns[entry], coo.values[entry]);
        const int64_t column = csr.columns[position];
        coo.set(entry, column, csr.values[position]);
        if (!is_inside(column, cols)) alarm.raise();
    }
};

rocsparse_status move_overflow(sp_call *call, const sp_matrix &A, const sp_matrix &O,
                               sp_indices coo_offsets, bool goes_to_coo)
{
    return with_floating_size(A.value_type, [&](auto value) {
        using Move = MoveOverflow<decltype(value)>;
        return for_each(
            call, O.nnz,
            Move{sp_offsets(&A), coo_offsets, sp_row_indices(&O), A, O, goes_to_coo, A.cols, call});
    });
}

} // namespace

rocsparse_status sp_count_overflow(sp_call *call, const sp_matrix *A, int64_t width,
                                   sp_indices counts)
{
    const Indices offsets(sp_offsets(A));
    const Indices overflow(counts);
    return for_each(call, A->rows, [=] SP_LAMBDA(int64_t row) {
        overflow.set(row, larger<int64_t>(offsets[row + 1] - offsets[row] - width, 0));
    });
}

rocsparse_status sp_fill_overflow(sp_call *call, const sp_matrix *A, const sp_matrix *O)
{
    TRY(sp_offsets_to_rows(call, O->rows, O->nnz, sp_offsets(O), sp_row_indices(O)));
    return move_overflow(call, *A, *O, sp_offsets(O), true);
}

rocsparse_status sp_join_ell_and_coo(sp_call *call, const sp_matrix *E, const sp_matrix *O,
                                     const sp_matrix *A)
{
    sp_indices starts;
    TRY(sp_scratch_indices(call, A->rows + 1, A->offset_type, &starts));
    TRY(sp_rows_to_offsets(call, A->rows, O->nnz, sp_row_indices(O), starts));
    const Indices coo_offsets(starts);
    const Indices lengths(sp_filter_result(SP_COUNT, A));
    TRY(sp_filter_padded(call, SP_COUNT, E, A));
    TRY(for_each(call, A->rows, [=] SP_LAMBDA(int64_t row) {
        lengths.set(row, lengths[row] + coo_offsets[row + 1] - coo_offsets[row]);
    }));
    TRY(sp_prefix_sum(call, A->rows, sp_filter_result(SP_COUNT, A), sp_offsets(A)));
    TRY(sp_fill_starts_of_rows(call, E, A));
    return move_overflow(call, *A, *O, starts, false);
}
