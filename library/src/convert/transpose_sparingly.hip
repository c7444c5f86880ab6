// Sorts only the entries' positions, and fetches everything else through them.
#include "convert/coo.h"
#include "convert/copy.h"
#include "convert/transpose.h"
#include "convert/tuning.hpp"
#include "parallel/alarm.hpp"
#include "parallel/digit_sort.h"
#include "parallel/extent.hpp"
#include "parallel/sort.h"

using namespace sp;

namespace {

// to[i] = from[order[i]], where `to` may be `order` itself. An index that is not below `size`
// becomes -1.
rocsparse_status gather_indices(sp_call *call, Extent entries, Indices order, Indices from,
                                int stride, int64_t size, Indices to)
{
    const Alarm alarm(call);
    return for_each(call, entries.nnz, [=] SP_LAMBDA(int64_t i) {
        if (i >= entries.count()) return;
        const int64_t index = from[order[i] * stride];
        to.set(i, is_inside(index, size) ? index : -1);
        if (!is_inside(index, size)) alarm.raise();
    });
}

} // namespace

rocsparse_status sp_transpose_sparingly(sp_call *call, const sp_matrix *A, const sp_matrix *T)
{
    // T's own arrays hold the positions and the digits meanwhile.
    const bool fits = larger(A->nnz, larger(A->rows, A->cols)) <= sp_index_limit(T->index_type);
    if (!fits || A->nnz == 0 || A->rows == 0 || A->cols == 0) return sp_transpose(call, A, T);
    const sp_indices order = sp_indices_of(T->col_indices, T->index_type, 0);
    const int stride = sp_index_stride(A);
    const Indices columns(sp_col_indices(A));
    const sp_extent extent = sp_extent_of(A);
    const Extent entries(extent);
    sp_digit_sort sort = sp_digit_sort_of(
        extent, A->cols, larger<int64_t>(A->rows, tuning::transpose_sparingly::least_table_room),
        true);
    sp_carried &positions = sort.carried[0];
    TRY(sp_carry(call, &sort, order.data, sp_index_size(order.type), &positions));
    auto *digits = static_cast<uint8_t *>(T->values ? T->values : sp_scratch(call, A->nnz, 1));
    if (!digits) return rocsparse_status_memory_error;
    sort.digits = digits;

    positions.origin = SP_ITEM_POSITIONS;
    TRY(sp_count_digits(call, &sort, sp_col_indices(A), stride));
    while (sort.passes > 0) {
        const Indices from(sp_indices_of(positions.from, order.type, 0));
        const int low_bit = sort.low_bit;
        TRY(for_each(call, A->nnz, [=] SP_LAMBDA(int64_t i) {
            if (low_bit > 0 && i >= entries.count()) return;
            const int64_t entry = low_bit > 0 ? from[i] : i;
            digits[i] = static_cast<uint8_t>(columns[entry * stride] >> low_bit);
        }));
        TRY(sp_sort_by_digit(call, &sort));
    }

    const sp_indices spare = sp_indices_of(positions.spare, order.type, 0);
    if (T->values)
        TRY(sp_gather_runs_of(call, A->value_type, extent, 1, order, A->values, T->values));
    TRY(gather_indices(call, entries, order, columns, stride, A->cols, spare));
    TRY(sp_rows_to_offsets_or_alarm(call, A->cols, extent, spare, sp_offsets(T), nullptr));
    if (A->offsets) TRY(sp_offsets_to_rows(call, A->rows, A->nnz, sp_offsets(A), spare));
    return gather_indices(call, entries, order, A->offsets ? spare : sp_row_indices(A), stride,
                          A->rows, sp_col_indices(T));
}
