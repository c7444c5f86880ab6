#include "combine/product.h"

#include "core/scratch.h"
#include "parallel/counts.h"

static bool is_empty(const sp_product *P)
{
    return P->C.rows == 0 || P->C.cols == 0 || (!sp_multiplies(P) && P->D.nnz == 0);
}

size_t sp_product_buffer_size(const sp_product *P)
{
    if (is_empty(P) || !sp_multiplies(P)) return 0;
    const size_t index_size = sp_index_size(P->C.index_type);
    return sp_scratch_size(P->C.rows, index_size) + sp_scratch_size(P->C.rows, 2 * index_size) +
           sp_scratch_size(SP_TIER_COUNTERS, sizeof(int64_t));
}

/* Sets *counts to scratch that holds the length of each row of the result. */
static rocsparse_status count_rows(sp_call *call, const sp_product *P, sp_row_tiers *tiers,
                                   sp_indices *counts)
{
    const rocsparse_indextype type = P->C.index_type;
    *counts = sp_indices_of(sp_scratch(call, P->C.rows, sp_index_size(type)), type, 0);
    if (!counts->data) return rocsparse_status_memory_error;
    TRY(sp_list_rows(call, P, tiers));
    TRY(sp_merge_product_pattern(call, P, tiers, *counts));
    return sp_count_product_rows(call, P, tiers, *counts);
}

rocsparse_status sp_product_offsets(sp_call *call, const sp_product *P)
{
    const sp_matrix *C = &P->C;
    if (is_empty(P)) return sp_fill_indices(call, C->rows + 1, sp_offsets(C), 0);
    sp_row_tiers tiers = {0};
    sp_indices counts;
    TRY(count_rows(call, P, &tiers, &counts));
    const int64_t bound = C->rows > INT64_MAX / C->cols ? INT64_MAX : C->rows * C->cols;
    return sp_checked_prefix_sum(call, C->rows, counts, sp_offsets(C), bound);
}

static rocsparse_status write_columns(sp_call *call, const sp_product *P, sp_row_tiers *tiers)
{
    if (is_empty(P)) return rocsparse_status_success;
    sp_product job = *P;
    if (P->D.nnz > 0 && P->D.col_indices == P->C.col_indices) {
        /* D is C, whose columns may have been attached unwritten since the count. A row that the
         * product fills alone is written from it. Any other had entries of D, so it is right. */
        sp_indices counts;
        job.D.nnz = 0;
        TRY(count_rows(call, &job, tiers, &counts));
        tiers->wanted = counts;
    }
    tiers->knows_lengths = true;
    TRY(sp_list_rows(call, &job, tiers));
    TRY(sp_merge_product_pattern(call, &job, tiers, (sp_indices){0}));
    return sp_fill_product_columns(call, &job, tiers);
}

rocsparse_status sp_product_columns(sp_call *call, const sp_product *P)
{
    return write_columns(call, P, &(sp_row_tiers){0});
}

rocsparse_status sp_multiply_sparse(sp_call *call, sp_product P, const void *alpha,
                                    const void *beta, bool writes_columns)
{
    if (P.C.rows == 0 || P.C.cols == 0) return rocsparse_status_success;
    P.alpha = alpha ? sp_pointer_scalar(call, P.C.value_type, alpha) : sp_constant(0);
    P.beta = beta ? sp_pointer_scalar(call, P.C.value_type, beta) : sp_constant(0);
    sp_row_tiers tiers = {0};
    const bool in_one_pass = writes_columns && P.C.block_rows <= 1 && !sp_is_in_place(&P);
    if (writes_columns && !in_one_pass) TRY(write_columns(call, &P, &tiers));
    if (P.C.block_rows > 1) return sp_fill_product_blocks(call, &P);
    tiers.knows_lengths = tiers.wants_values = true;
    tiers.wanted.data = NULL;
    TRY(sp_list_rows(call, &P, &tiers));
    TRY(sp_merge_product_values(call, &P, &tiers, in_one_pass));
    if (in_one_pass) TRY(sp_fill_product_columns(call, &P, &tiers));
    return sp_fill_product_values(call, &P, &tiers);
}
