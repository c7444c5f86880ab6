/* The steps of the iterative ILU0. */
#pragma once

#include "core/matrix.h"

typedef struct {
    rocsparse_datatype type; /* or datatype */
    rocsparse_itilu0_alg alg;
    rocsparse_int option, nmaxiter, nfreeiter, m, nnz;
    rocsparse_int *count; /* or *nmaxiter */
    const rocsparse_int *csr_row_ptr, *csr_col_ind;
    rocsparse_index_base idx_base;
    const void *tol, *csr_val;
    void *ilu0, *buffer;
    size_t buffer_size;
    size_t *size; /* or *buffer_size */
} sp_itilu0_arguments;

/* A matrix with the lookups that a sweep needs, all from 0. */
typedef struct {
    sp_matrix A;
    int32_t *rows;                         /* of each entry */
    int32_t *diagonals;                    /* each row's diagonal entry */
    int32_t *column_offsets, *column_rows; /* the pattern by columns */
    int32_t *column_entries;               /* where those entries are in A */
    void *pivots;                          /* U's diagonal in the sweep under way */
    void *factors, *next_factors;          /* the same for sweeps in place */
} sp_itilu0;

/* A largest magnitude, as the bits of a double. They order as integers do, with NaN on top. */
typedef int64_t sp_norm_bits;

/* What each step gives: the first three for each row, the others for each entry. */
typedef enum {
    SP_FIND_DIAGONALS,  /* fills them, and gives 1 + a row that has none */
    SP_FIND_ZERO_PIVOT, /* 1 + such a row */
    SP_SWEEP_PIVOTS,  /* nothing; it goes first, so that a guess of zeros divides by A's diagonal */
    SP_SWEEP_ENTRIES, /* the norm of the change from the factors to the next ones */
    SP_MEASURE_MATRIX,  /* the norm of A */
    SP_MEASURE_RESIDUAL /* the norm of A - L U, in A's pattern */
} sp_itilu0_step;

/* Raises *largest, unless that is null, to the largest that the step gives. */
SP_EXTERN rocsparse_status sp_itilu0_take(sp_call *call, const sp_itilu0 *work, sp_itilu0_step step,
                                          int64_t *largest);
