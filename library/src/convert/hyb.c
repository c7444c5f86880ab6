/* CSR to HYB and back. A row's first entries are in the ELL part, and the rest in the COO part. */
#include "convert/hyb.h"

#include "convert/ell.h"
#include "objects/hyb_mat.h"
#include "parallel/counts.h"
#include "parallel/survey.h"

static rocsparse_status allocate_arrays(sp_call *call, rocsparse_hyb_mat hyb)
{
    for (int array = 0; array < SP_HYB_ARRAYS; ++array) {
        const bool holds_values = array == SP_ELL_VALUES || array == SP_COO_VALUES;
        const size_t size = holds_values ? sp_value_size(hyb->value_type) : sizeof(rocsparse_int);
        const int64_t count = array < SP_COO_ROWS ? hyb->ell_nnz : hyb->coo_nnz;
        if (count == 0) continue;
        hyb->owned[array].memory = sp_allocate(call, count, size);
        if (!hyb->owned[array].memory) return rocsparse_status_memory_error;
    }
    sp_expose_hyb_arrays(hyb);
    return rocsparse_status_success;
}

static rocsparse_status split(sp_call *call, const sp_matrix *A, int64_t width, int64_t longest_row,
                              rocsparse_hyb_mat hyb)
{
    int64_t overflow = 0;
    rocsparse_int *coo_offsets = NULL;
    if (longest_row > width) {
        coo_offsets = sp_scratch(call, A->rows + 1, sizeof *coo_offsets);
        if (!coo_offsets) return rocsparse_status_memory_error;
        const sp_indices offsets = sp_ints(coo_offsets, (int)A->properties.base);
        TRY(sp_count_overflow(call, A, width, sp_ints(coo_offsets, 0)));
        TRY(sp_prefix_sum(call, A->rows, sp_ints(coo_offsets, 0), offsets));
        TRY(sp_read_index(call, offsets, A->rows, &overflow));
    }
    hyb->ell_width = (rocsparse_int)width;
    hyb->ell_nnz = (rocsparse_int)(width * A->rows);
    hyb->coo_nnz = (rocsparse_int)overflow;
    hyb->padding = hyb->ell_nnz + overflow - A->nnz;
    TRY(allocate_arrays(call, hyb));

    const sp_matrix E = sp_ell_part(hyb, A->value_type, A->properties);
    sp_matrix O = sp_coo_part(hyb, A->value_type, A->properties);
    O.offsets = coo_offsets;
    TRY(sp_fill_ell(call, A, &E, SP_STARTS_OF_ROWS));
    return overflow > 0 ? sp_fill_overflow(call, A, &O) : rocsparse_status_success;
}

rocsparse_status sp_csr_to_hyb(sp_call *call, const sp_matrix *A, rocsparse_hyb_partition partition,
                               int64_t width, int64_t longest_row, rocsparse_hyb_mat hyb)
{
    const int64_t slots = width * A->rows; /* about twice the entries, at most */
    ENSURE(call, slots <= SP_INT_MAX, invalid_size,
           "the ELL part would have %lld slots, too many for rocsparse_int", (long long)slots);
    struct _rocsparse_hyb_mat fresh = {
        .m = (rocsparse_int)A->rows,
        .n = (rocsparse_int)A->cols,
        .partition = partition,
        .value_type = A->value_type,
        .base = A->properties.base,
    };
    if (A->rows == 0 || A->cols == 0) return sp_replace_hyb(call, hyb, &fresh);
    TRY(split(call, A, width, longest_row, &fresh));
    TRY(sp_stop_at_alarm(call));
    for (int array = 0; array < SP_HYB_ARRAYS; ++array) {
        fresh.owned[array] = sp_keep(call, fresh.owned[array].memory);
    }
    return sp_replace_hyb(call, hyb, &fresh);
}

/* The offsets of the COO part. */
size_t sp_hyb_to_csr_size(rocsparse_hyb_mat hyb)
{
    return hyb->m == 0 ? 0 : sp_scratch_size(hyb->m + 1LL, sizeof(rocsparse_int));
}

rocsparse_status sp_hyb_to_csr(sp_call *call, rocsparse_hyb_mat hyb, const sp_matrix *A,
                               void *buffer)
{
    if (A->nnz == 0) return sp_fill_indices(call, A->rows + 1, sp_offsets(A), 0);
    const sp_matrix E = sp_ell_part(hyb, A->value_type, A->properties);
    const sp_matrix O = sp_coo_part(hyb, A->value_type, A->properties);
    sp_lend(call, buffer, sp_hyb_to_csr_size(hyb));
    return sp_join_ell_and_coo(call, &E, &O, A);
}
