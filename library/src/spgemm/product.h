/* C = alpha A B + beta D, for CSR or for BSR with square blocks. */
#pragma once

#include "validate/count.h"

/* A term is absent if one of its matrices has no entries, and its arrays are then not read. The
 * matrices share one type of column index. Rows may be unsorted, and may repeat a column. */
typedef struct {
    sp_matrix A, B, D, C;
    sp_scalar alpha, beta;
} sp_product;

static inline bool sp_multiplies(const sp_product *P)
{
    return P->A.nnz > 0 && P->B.nnz > 0;
}

static inline bool sp_is_in_place(const sp_product *P)
{
    return P->D.nnz > 0 &&
           (P->D.col_indices == P->C.col_indices || (P->D.values && P->D.values == P->C.values));
}

/* Those that the count reads. */
SP_EXTERN sp_inputs sp_inputs_of_product(const sp_product *P);

/* The most entries that C can have, as far as the host knows. */
SP_EXTERN int64_t sp_product_bound(const sp_product *P);

/* What each stage can use of the caller's buffer. No stage leaves anything in it. */
SP_EXTERN size_t sp_product_buffer_size(const sp_product *P);

/* The stages. Each needs only the operands and what the earlier ones wrote to C: first its offsets,
 * then its columns and its values, one after the other or both as its entries. The last two alone
 * use alpha, and take only a C with rows and columns. The columns need beta if D is C.
 *
 * The first arms the call's alarm, and raises it if an operand is broken. The others spoil C if one
 * is, or if the terms do not fit what C has from the earlier stages. */
SP_EXTERN rocsparse_status sp_product_offsets(sp_call *call, const sp_product *P);
SP_EXTERN rocsparse_status sp_product_columns(sp_call *call, const sp_product *P);
SP_EXTERN rocsparse_status sp_product_values(sp_call *call, const sp_product *P);
SP_EXTERN rocsparse_status sp_product_entries(sp_call *call, const sp_product *P);

/* The rest is for product.c and the kernels. */

/* Rows are worked on in tiers: by single lanes, by teams of 16 or 32, by teams as wide as a run, or
 * by whole blocks. */
enum {
    SP_RUN_TIER = 3,
    SP_BLOCK_TIER,
    SP_TIER_COUNTERS = SP_BLOCK_TIER + 3
};

/* One pass over the terms. */
typedef struct {
    bool writes_columns, writes_values;
    sp_indices counts; /* if not null, it only counts; a tier may then pass a row on */
    sp_indices wanted; /* if not null, a row whose length in C is not this one is left out */
    sp_indices lists;  /* two elements for each row */
    int64_t *counters;
} sp_product_pass;

/* Where D is C: takes the rows out of `wanted` whose values count, and so depend on their columns
 * as they are. */
SP_EXTERN rocsparse_status sp_keep_rows_of_D(sp_call *call, const sp_product *P, sp_indices wanted);

/* Spoils the arrays that C has, if the alarm is raised. */
SP_EXTERN rocsparse_status sp_spoil_if_alarmed(sp_call *call, const sp_matrix *C);

/* The first tier, which also lists the rows of the others. */
SP_EXTERN rocsparse_status sp_merge_product_rows(sp_call *call, const sp_product *P,
                                                 sp_product_pass *pass);

/* What that calls where there are no lanes. It takes all rows, and the other tiers none. */
SP_EXTERN rocsparse_status sp_product_on_cpu(sp_call *call, const sp_product *P,
                                             const sp_product_pass *pass);

/* The tier of runs, for a pass that counts or writes columns. */
SP_EXTERN rocsparse_status sp_take_rows_by_runs(sp_call *call, const sp_product *P,
                                                const sp_product_pass *pass);

/* The other tiers. In BSR, the second takes every row, and needs no first tier. */
SP_EXTERN rocsparse_status sp_find_product_pattern(sp_call *call, const sp_product *P,
                                                   const sp_product_pass *pass);
SP_EXTERN rocsparse_status sp_fill_product_values(sp_call *call, const sp_product *P,
                                                  const sp_product_pass *pass);

/* The rows that sp_find_product_pattern has listed as too scattered for its bitmaps. */
SP_EXTERN rocsparse_status sp_find_scattered_rows(sp_call *call, const sp_product *P,
                                                  const sp_product_pass *pass);
