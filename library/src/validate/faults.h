/* The searches for faults. Each keeps, on the device, the first of the gravest that it finds. */
#pragma once

#include "core/matrix.h"

/* Blocks count as entries, and CSC is judged as the CSR matrix that its arrays would be. */
static inline sp_matrix sp_judged_pattern(const sp_matrix *A)
{
    sp_matrix P = sp_has_blocks(A) ? sp_pattern_of_blocks(A) : sp_by_rows(A);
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

typedef enum {
    SP_NO_FAULT,
    SP_OUT_OF_ORDER,
    SP_ROW_OUT_OF_ORDER,
    SP_OUTSIDE_TRIANGLE,
    SP_DUPLICATE,
    SP_NOT_A_NUMBER,
    SP_INFINITE,
    SP_BAD_INDEX,
    SP_BAD_ROW,
    SP_BAD_OFFSET
} sp_fault;

typedef struct {
    int64_t *worst;   /* starts at 0; the fault above SP_PLACE_BITS, and its place inverted below */
    unsigned ignored; /* a bit for each fault that is none to this caller */
} sp_search;

enum {
    SP_PLACE_BITS = 56
};

typedef struct {
    sp_fault fault;
    int64_t place; /* in the offsets, or else in the indices */
} sp_finding;

/* Blocks. */
SP_EXTERN rocsparse_status sp_read_finding(sp_call *call, sp_search search, sp_finding *finding);

/* For CSR or sliced ELL. Also writes the offsets, moved to start at the base, to `moved`, which may
 * be null, and is of no use after a fault. */
SP_EXTERN rocsparse_status sp_find_offset_faults(sp_call *call, const sp_matrix *A, int64_t *moved,
                                                 sp_search search);

/* For a judged pattern with sound offsets. Finds duplicates only side by side. */
SP_EXTERN rocsparse_status sp_find_index_faults(sp_call *call, const sp_matrix *A,
                                                sp_search search);

/* For any format but CSC. Skips padding. */
SP_EXTERN rocsparse_status sp_find_value_faults(sp_call *call, const sp_matrix *A,
                                                sp_search search);

/* For the `count` rows of CSR that a mask, if any, chooses. Each stops at its element of `ends`.
 * The place is that of the row, or for a bad row that in the mask. */
SP_EXTERN rocsparse_status sp_find_masked_faults(sp_call *call, const sp_matrix *A, int64_t count,
                                                 const rocsparse_int *mask,
                                                 const rocsparse_int *ends, sp_search search);
