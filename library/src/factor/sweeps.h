/* The kernels of the iterative ILU0, and what they work on. */
#pragma once

#include "core/matrix.h"

/* A largest magnitude, as the bits of a double. They order as integers do, with NaN on top. */
typedef int64_t sp_norm_bits;

/* A matrix with the lookups that a sweep needs, all from 0. For a sweep, its rows are sorted, and
 * its nnz is its last offset. */
typedef struct {
    sp_matrix A;
    rocsparse_int *rows;                         /* of each entry */
    rocsparse_int *diagonals;                    /* each row's diagonal entry */
    rocsparse_int *column_offsets, *column_rows; /* the pattern by columns */
    rocsparse_int *column_entries;               /* where those entries are in A */
    void *pivots;                                /* U's diagonal in the sweep under way */
    void *factors, *next_factors;                /* the same for sweeps in place */
} sp_itilu0;

/* What each step gives: the first two for each row, the others for each entry. */
typedef enum {
    SP_FIND_ZERO_PIVOT, /* 1 + such a row */
    SP_SWEEP_PIVOTS,  /* nothing; it goes first, so that a guess of zeros divides by A's diagonal */
    SP_SWEEP_ENTRIES, /* the norm of the change from the factors to the next ones */
    SP_MEASURE_MATRIX,  /* the norm of A */
    SP_MEASURE_RESIDUAL /* the norm of A - L U, in A's pattern */
} sp_itilu0_step;

/* Raises *largest, unless that is null, to the largest that the step gives. */
SP_EXTERN rocsparse_status sp_itilu0_take(sp_call *call, const sp_itilu0 *work, sp_itilu0_step step,
                                          int64_t *largest);

/* What a pattern turns out to be. It is on the device, and starts as zeros. Rows count from 1. */
typedef struct {
    int64_t entries; /* the last offset */
    int64_t fingerprint;
    int64_t is_broken;
    int64_t unsorted_row, row_without_diagonal; /* a duplicate is out of order too */
} sp_itilu0_survey;

/* Takes any offsets. Counts the entries, and finds the empty rows. */
SP_EXTERN rocsparse_status sp_itilu0_survey_offsets(sp_call *call, const sp_matrix *A,
                                                    sp_itilu0_survey *survey);

/* Takes any columns, and needs the rows of the entries. Fills the diagonals. What it finds of those
 * holds only if all rows are sorted. */
SP_EXTERN rocsparse_status sp_itilu0_survey_entries(sp_call *call, const sp_itilu0 *work,
                                                    sp_itilu0_survey *survey);

/* Adds to *fingerprint what those two would. */
SP_EXTERN rocsparse_status sp_itilu0_fingerprint(sp_call *call, const sp_matrix *A,
                                                 int64_t *fingerprint);
