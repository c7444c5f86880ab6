/* The filter that keeps the entries of a CSR matrix by their position. Rows need not be sorted. */
#pragma once

#include "parallel/tiles.h"

/* Columns below `cols`, on the diagonals from `lowest` to `highest`, counted upwards. */
typedef struct {
    int64_t cols, lowest, highest;
} sp_region;

typedef struct {
    sp_matrix A;
    sp_region region;
    sp_tiles tiles;
    sp_indices rows;
} sp_region_filter;

/* A has entries. */
SP_EXTERN rocsparse_status sp_begin_region(sp_call *call, const sp_matrix *A, sp_region region,
                                           sp_region_filter *filter);

/* The first writes the offsets of C, and the second, given those, its entries. */
SP_EXTERN rocsparse_status sp_count_region(sp_call *call, const sp_region_filter *filter,
                                           const sp_matrix *C);
SP_EXTERN rocsparse_status sp_fill_region(sp_call *call, const sp_region_filter *filter,
                                          const sp_matrix *C);
