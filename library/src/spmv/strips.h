/* How a GPU shares out a product of CSR with a vector: each block takes a strip of the rows.
 *
 * Strips are cut as tiles are (parallel/tiles.h), with three differences. They are several times as
 * large, so that a block meets the same elements of the vectors again. A row counts for several
 * steps, since a block keeps something for each row and next to nothing for each entry. And a cut
 * moves far to reach either end of its row, so that few matrices have a split row. */
#pragma once

#include "parallel/tiles.h"

typedef struct {
    sp_indices offsets;
    int64_t rows, nnz;
    int64_t count, step, steps_per_row;
    const sp_cut *cuts; /* count + 1 of them, or null if each block searches for its own */
    bool may_split_rows;
} sp_strips;

enum {
    SP_PRODUCT_FACTS = SP_TILE_FACTS + 4
};

/* Takes them from the plan, which may be null, if that was made for A's arrays. Those may have been
 * rewritten since, so a kernel must ask whether its strip fits (strip.hpp). A has rows. */
SP_EXTERN rocsparse_status sp_find_strips(sp_call *call, const sp_matrix *A, const sp_plan *plan,
                                          sp_strips *strips);

/* The bytes of a plan's tiles and strips. A has rows. */
SP_EXTERN size_t sp_product_plan_size(const sp_call *call, const sp_matrix *A);

/* Keeps both in the plan, unless A's offsets are broken. They take the start of `memory`, which is
 * from sp_allocate, and the first SP_PRODUCT_FACTS facts. Blocks. */
SP_EXTERN rocsparse_status sp_plan_product(sp_call *call, const sp_matrix *A, sp_plan *plan,
                                           void *memory, bool *is_broken);
