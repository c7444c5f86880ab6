/* The sizes of conversions between CSR and ELL. */
#include "convert/ell.h"

rocsparse_status sp_read_ell_width(sp_call *call, const sp_matrix *A, int64_t *width)
{
    int64_t *longest = NULL;
    TRY(sp_longest_row(call, A->rows, sp_offsets(A), &longest));
    return sp_read_back(call, width, longest, sizeof *width);
}

rocsparse_status sp_set_ell_width(sp_call *call, sp_matrix *E, int64_t width)
{
    int64_t nnz = 0;
    ENSURE(call, !__builtin_mul_overflow(E->rows, width, &nnz), invalid_size,
           "the result's size exceeds 64 bits");
    E->width = width;
    E->nnz = nnz;
    return rocsparse_status_success;
}

rocsparse_status sp_count_ell_entries(sp_call *call, const sp_matrix *E, const sp_matrix *C,
                                      sp_indices total)
{
    if (C->rows == 0) return sp_return_empty(call, 0, sp_offsets(C), total);
    TRY(sp_filter_padded(call, SP_COUNT, E, C));
    TRY(sp_counts_to_offsets(call, C, E->nnz));
    return sp_return_index(call, total, sp_offsets(C), C->rows);
}
