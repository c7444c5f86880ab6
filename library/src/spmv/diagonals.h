/* A copy of a frozen matrix that needs no index for each entry, if neighbouring rows have their
 * entries on the same diagonals, as those of a regular mesh do.
 *
 * A slice is 32 rows. It has a slot for each diagonal that it meets, with a value for each row. */
#pragma once

#include "spmv/mv.h"

enum {
    SP_SLICE_ROWS = 32
};

typedef struct {
    int32_t diagonal; /* the column less the row */
    uint32_t rows;    /* a bit for each that has an entry there */
} sp_slot;

typedef struct {
    int64_t rows, cols;
    int64_t *starts; /* of each slice's slots */
    sp_slot *slots;
    void *values;
} sp_diagonals;

/* Keeps such a copy of A in the plan, if that moves fewer bytes. A is sound CSR with entries, whose
 * rows may be in any order. Blocks. */
SP_EXTERN rocsparse_status sp_keep_diagonals(sp_call *call, const sp_matrix *A, sp_plan *plan);

/* That copy, whose values have that type. */
SP_EXTERN sp_diagonals sp_kept_diagonals(const sp_plan *plan, rocsparse_datatype type);

/* The product with it. Its vectors have the type of the values. */
SP_EXTERN rocsparse_status sp_diagonals_mv(sp_call *call, const sp_mv *product,
                                           const sp_plan *plan);

/* What that calls where there are no lanes. */
SP_EXTERN rocsparse_status sp_diagonals_mv_on_cpu(sp_call *call, const sp_mv *product,
                                                  const sp_diagonals *copy, int64_t slots);
