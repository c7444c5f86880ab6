#include "convert/nonzeros.h"

#include "convert/dense.h"
#include "convert/formats.h"

rocsparse_status sp_count_nonzeros(sp_call *call, const sp_dense_matrix *D, sp_indices counts,
                                   sp_indices total)
{
    const sp_matrix C = sp_row_structure(D->rows, 0, counts);
    TRY(sp_filter_nonzeros(call, SP_COUNT, D, NULL, &C));
    if (D->rows == 0 || D->cols == 0) return sp_return_value(call, total, 0);

    int64_t *sum = NULL;
    TRY(sp_sum_counts(call, D->rows, counts, &sum));
    /* The sum is read only if the shape leaves room for doubt. */
    if (D->rows * D->cols > SP_INT_MAX) {
        int64_t nnz = 0;
        TRY(sp_read_back(call, &nnz, sum, sizeof nnz));
        ENSURE(call, nnz <= SP_INT_MAX, invalid_size,
               "the matrix has %lld entries, too many for rocsparse_int", (long long)nnz);
    }
    return sp_return_index(call, total, sp_int64s(sum), 0);
}

rocsparse_status sp_gather_nonzeros(sp_call *call, const sp_dense_matrix *D, sp_indices counts,
                                    const sp_matrix *S)
{
    if (D->rows == 0 || D->cols == 0) return sp_fill_indices(call, D->rows + 1, sp_offsets(S), 0);
    sp_matrix C = *S;
    TRY(sp_provide_offsets(call, &C, D->rows));
    TRY(sp_checked_prefix_sum(call, D->rows, counts, sp_offsets(&C), D->rows * D->cols));
    return sp_filter_nonzeros(call, SP_FILL, D, NULL, &C);
}
