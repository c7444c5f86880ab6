// Each entry of B fetches its own from A, and then B's rows are sorted.
#include "reorder/permute.h"

#include "parallel/alarm.hpp"
#include "parallel/counts.h"
#include "parallel/dispatch.hpp"
#include "parallel/visit_entries.hpp"
#include "sort/sort.h"

using namespace sp;

namespace {

template <class T>
struct FetchEntries {
    const int64_t *shifts; // from the entries of each row of B to those of its source
    Indices from_columns, new_columns, to_columns;
    int64_t cols;
    const T *from_values;
    T *to_values;
    Alarm alarm;

    SP_DEVICE Nothing load(int64_t /*entry*/) const { return {}; }
    SP_DEVICE void visit(int64_t row, int64_t entry, Nothing /*item*/) const
    {
        const int64_t source = entry + shifts[row];
        int64_t column = from_columns[source];
        if (!is_inside(column, cols)) {
            alarm.raise();
            column = 0;
        }
        to_columns.set(entry, new_columns.data ? new_columns[column] : column);
        if (to_values) to_values[entry] = from_values[source];
    }
};

// Writes B's offsets, and the shifts.
rocsparse_status move_rows(sp_call *call, const sp_matrix &A, Indices old_rows, const sp_matrix &B,
                           int64_t *shifts)
{
    const Indices from = sp_offsets(&A);
    const Indices lengths = sp_filter_result(SP_COUNT, &B);
    const Indices to = sp_offsets(&B);
    TRY(for_each(call, A.rows, [=] SP_LAMBDA(int64_t row) {
        const int64_t source = old_rows.data ? old_rows[row] : row;
        shifts[row] = from[source];
        lengths.set(row, from[source + 1] - from[source]);
    }));
    TRY(sp_counts_to_offsets(call, &B, A.nnz));
    return for_each(call, A.rows, [=] SP_LAMBDA(int64_t row) { shifts[row] -= to[row]; });
}

} // namespace

rocsparse_status sp_permute_matrix(sp_call *call, const sp_matrix *A, sp_renumbering rows,
                                   sp_renumbering cols, const sp_matrix *B)
{
    if (A->nnz == 0) return sp_fill_indices(call, B->rows + 1, sp_offsets(B), 0);
    sp_matrix C = *B;
    C.nnz = A->nnz;
    int64_t *shifts = nullptr;
    sp_tiles tiles;
    TRY(allocate(call, A->rows, &shifts));
    TRY(move_rows(call, *A, rows.old_of_new, C, shifts));
    TRY(sp_find_tiles(call, &C, &tiles));
    TRY(with_value_size(A->value_type, [&](auto value) {
        using T = decltype(value);
        return visit_entries(
            call, tiles,
            FetchEntries<T>{shifts, sp_col_indices(A), cols.new_of_old, sp_col_indices(&C), A->cols,
                            static_cast<const T *>(A->values), static_cast<T *>(C.values), call});
    }));
    TRY(sp_release(call, shifts));
    return sp_sort_rows(call, &C, C.col_indices, {C.values, C.values, sp_value_size(C.value_type)});
}
