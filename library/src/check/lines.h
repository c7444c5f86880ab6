/* Every format as the searches for faults take it. */
#pragma once

#include "convert/formats.h"

/* Blocks count as entries, and CSC is judged as the CSR matrix that its arrays would be. */
static inline sp_matrix sp_judged_pattern(const sp_matrix *A)
{
    sp_matrix P = sp_has_blocks(A) ? sp_pattern_of_blocks(A) : *A;
    if (A->format == rocsparse_format_csc) P = sp_transposed(A);
    P.properties = A->properties;
    P.values = NULL;
    return P;
}

/* The rows or slices that have offsets. */
static inline int64_t sp_line_count(const sp_matrix *P)
{
    if (P->format == rocsparse_format_sell) return sp_divide_up(P->rows, P->slice_height);
    return P->format == rocsparse_format_csr ? P->rows : 0;
}

static inline int64_t sp_slot_count(const sp_matrix *P)
{
    return P->format == rocsparse_format_sell ? P->slots : P->nnz;
}
