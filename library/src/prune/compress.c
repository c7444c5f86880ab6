#include "prune/compress.h"

#include "prune/prune.h"
#include "validate/count.h"

rocsparse_status sp_compress_count(sp_call *call, const sp_matrix *A, sp_scalar tolerance,
                                   sp_indices counts, sp_indices total)
{
    const sp_matrix C = sp_row_structure(A->rows, 0, counts);
    int64_t *sum = NULL;
    TRY(sp_count_csr_above(call, A, tolerance, &C, true));
    TRY(sp_sum_counts(call, A->rows, counts, &sum));
    return sp_return_count(call, (sp_inputs){{A}}, total, sp_int64s(sum), 0, true);
}

rocsparse_status sp_compress_fill(sp_call *call, const sp_matrix *A, sp_scalar tolerance,
                                  const sp_matrix *C)
{
    return sp_filter_csr_above(call, SP_FILL, A, tolerance, C);
}
