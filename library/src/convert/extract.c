#include "convert/extract.h"

#include "convert/copy.h"
#include "parallel/runs.h"

/* The row of each entry, and a little for each run. */
size_t sp_triangle_size(const sp_call *call, const sp_matrix *A)
{
    return sp_scratch_size(A->nnz, sp_index_size(sp_type_for(A->rows))) + sp_runs_size(call, A);
}

rocsparse_status sp_triangle_count(sp_call *call, const sp_matrix *A, const sp_matrix *C,
                                   int64_t *nnz)
{
    if (A->nnz == 0) {
        TRY(sp_fill_indices(call, C->rows + 1, sp_offsets(C), 0));
        return sp_fill_indices(call, 1, sp_int64s(nnz), 0);
    }
    sp_indices last = sp_offsets(C);
    last.data = sp_index_at(last, C->rows);
    TRY(sp_filter_triangle(call, SP_COUNT, A, C));
    TRY(sp_counts_to_offsets(call, C, A->nnz));
    return sp_copy_indices(call, 1, last, 1, sp_int64s(nnz), 1);
}

rocsparse_status sp_triangle_fill(sp_call *call, const sp_matrix *A, const sp_matrix *C)
{
    /* An empty result is worth a look only if someone would hear that it is out of date. */
    if (A->nnz == 0 || (C->nnz == 0 && !call->alarm)) return rocsparse_status_success;
    return sp_filter_triangle(call, SP_FILL, A, C);
}
