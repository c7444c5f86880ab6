/* The load balancer: it cuts the rows of a CSR matrix into tiles of nearly equal work.
 *
 * Count one step for each entry and one for each row's end. A cut falls every SP_TILE_STEP steps,
 * so neither a huge row nor a run of empty ones makes a heavy tile. A cut within SP_TILE_SLACK
 * entries of its row's start moves back to there, so only longer rows are ever split.
 * Products cut a small matrix more finely, so that its tiles fill a GPU, and their slack grows by
 * as much. Tiles depend on the offsets alone, never on the device, which keeps sums repeatable.
 *
 * The offsets decide which entries there are: the first may lie above the base, and the last below
 * nnz. Whatever they hold, a tile stays within the rows and the first nnz entries. */
#pragma once

#include "objects/plan.h"
#include "parallel/tuning.h"

enum {
    SP_TILE_STEP = SP_TILE_CAPACITY - SP_TILE_SLACK,
    SP_TILE_FACTS = 2
};

typedef struct {
    int64_t row;
    int64_t entry;      /* or -1, if broken offsets put it outside their first and last */
    int64_t first_tile; /* in which the row begins, if the cut splits it; else -1 */
} sp_cut;

typedef struct {
    sp_indices offsets;
    int64_t rows, nnz;
    int64_t count, step;
    const sp_cut *cuts; /* count + 1 of them */
    bool may_split_rows;
} sp_tiles;

SP_EXTERN int64_t sp_tile_count(int64_t rows, int64_t nnz);

/* Cuts the tiles into scratch. A has rows. If the call's alarm is armed, the same launch reads all
 * the offsets, and raises it unless they ascend from the base to nnz or less. */
SP_EXTERN rocsparse_status sp_find_tiles(sp_call *call, const sp_matrix *A, sp_tiles *tiles);

/* The same for a product, which takes them from the plan if that was made for A's arrays. They may
 * have been rewritten since, so the kernel must take each tile with from_plan(), and ask
 * whether it still fits (tile.hpp). */
SP_EXTERN rocsparse_status sp_find_product_tiles(sp_call *call, const sp_matrix *A,
                                                 const sp_plan *plan, sp_tiles *tiles);

/* What the launches of an analysis find. They start from zeros. */
typedef struct {
    int32_t is_broken, tiles_split_rows;
    int32_t strips_split_rows; /* see spmv/strips.h */
} sp_cut_findings;

/* Keeps A's tiles in the plan, unless its offsets are broken. It adds to the findings on the
 * device, and blocks to read them. The plan may hold more: the tiles take the first sp_cuts_size()
 * bytes of `memory`, which is from sp_allocate, and the first SP_TILE_FACTS facts. */
SP_EXTERN rocsparse_status sp_plan_tiles(sp_call *call, const sp_matrix *A, sp_plan *plan,
                                         void *memory, sp_cut_findings *on_device,
                                         sp_cut_findings *found);

/* Of a product. */
SP_EXTERN size_t sp_cuts_size(const sp_call *call, const sp_matrix *A);

/* Whether a CSR matrix is best taken a whole row at a time, and not in tiles. It is then so full
 * that no row can be far above the mean, and that rows which run side by side meet the same columns
 * while those are still in the nearest cache. */
static inline bool sp_has_many_full_rows(const sp_matrix *A)
{
    if (A->format != rocsparse_format_csr || A->rows < SP_LEAST_FULL_ROWS) return false;
    const int64_t mean = A->nnz / A->rows;
    return mean >= SP_LEAST_FULL_LENGTH && mean >= A->cols / SP_FULL_ROW_SPARSITY;
}
