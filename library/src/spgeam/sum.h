/* C = alpha A + beta B, for CSR or BSR. Rows may be unsorted, and may repeat a column. */
#pragma once

#include "core/matrix.h"

/* The matrices share one type of column index. The arrays of one with no entries are not read. */
typedef struct {
    sp_matrix A, B, C;
    sp_scalar alpha, beta;
    bool conjugates_A, conjugates_B;
} sp_sum;

static inline bool sp_shares_columns(const sp_matrix *A, const sp_matrix *C)
{
    return A->nnz > 0 && A->col_indices == C->col_indices;
}

static inline bool sp_shares_values(const sp_matrix *A, const sp_matrix *C)
{
    return A->nnz > 0 && C->values && A->values == C->values;
}

/* The term in whose arrays C lives, or null. */
static inline const sp_matrix *sp_host_of_sum(const sp_sum *S)
{
    if (sp_shares_values(&S->A, &S->C)) return &S->A;
    if (sp_shares_values(&S->B, &S->C)) return &S->B;
    if (sp_shares_columns(&S->A, &S->C)) return &S->A;
    return sp_shares_columns(&S->B, &S->C) ? &S->B : NULL;
}

/* A broken term raises the call's alarm, which this arms. */
SP_EXTERN rocsparse_status sp_sum_offsets(sp_call *call, const sp_sum *S);

/* Writes C's columns, and its values unless that array is null. C may be A or B, if that one has
 * the pattern of the sum. If a term is broken, or C's offsets are not the sum's, C is spoilt. */
SP_EXTERN rocsparse_status sp_sum_entries(sp_call *call, const sp_sum *S);

/* The rest is for the kernels. */

typedef struct {
    int32_t leaves_tiles, leaves_all, has_long_rows, alarm;
} sp_sum_verdict;

typedef struct {
    int64_t first, end;
} sp_row_range;

/* What the merge has left undone, on the device. */
typedef struct {
    sp_sum_verdict *verdict;
    sp_row_range *tiles; /* empty for one that is done */
    int64_t tile_count;
} sp_sum_leftovers;

/* Does that: the counts of those rows if `counts` is given, and else their entries. */
SP_EXTERN rocsparse_status sp_sum_unordered(sp_call *call, const sp_sum *S, sp_sum_leftovers left,
                                            sp_indices counts);

/* The merges where there are no lanes. The fill is for CSR whose three matrices each have columns
 * and values of their own. */
SP_EXTERN rocsparse_status sp_count_sum_on_cpu(sp_call *call, const sp_sum *S, sp_indices counts,
                                               sp_sum_leftovers *left);
SP_EXTERN rocsparse_status sp_fill_sum_on_cpu(sp_call *call, const sp_sum *S,
                                              sp_sum_leftovers *left);
