#include "common/recipe.h"

#include <stdlib.h>

int64_t random_below(uint64_t seed, int64_t draw, int64_t limit)
{
    return (int64_t)(random_fraction(seed, (uint64_t)draw) * (double)limit);
}

/* After the recipe's own draws come those of the diagonal. */
static bool find_draw(const recipe *R, int64_t draw, position *at)
{
    *at = draw < R->draws ? R->draw(R, draw) : (position){draw - R->draws, draw - R->draws};
    return at->column >= 0 && at->column < R->cols;
}

static int64_t sort_unique(int64_t count, int64_t *columns)
{
    qsort(columns, (size_t)count, sizeof *columns, compare_indices);
    int64_t kept = 0;
    for (int64_t i = 0; i < count; ++i) {
        if (kept == 0 || columns[i] != columns[kept - 1]) columns[kept++] = columns[i];
    }
    return kept;
}

/* The columns drawn for each row, in any order. Row r's start at starts[r]. */
static int64_t *deal_draws(arena *memory, const recipe *R, int64_t *starts)
{
    const int64_t draws = R->draws + (R->rows == R->cols ? R->rows : 0);
#pragma omp parallel for if (draws > PARALLEL_COUNT)
    for (int64_t draw = 0; draw < draws; ++draw) {
        position at;
        if (find_draw(R, draw, &at)) __atomic_fetch_add(&starts[at.row + 1], 1, __ATOMIC_RELAXED);
    }
    int64_t *drawn = host_allocate(memory, accumulate_offsets(R->rows, starts), sizeof *drawn);
    int64_t *dealt = host_allocate(memory, R->rows, sizeof *dealt);
#pragma omp parallel for if (draws > PARALLEL_COUNT)
    for (int64_t draw = 0; draw < draws; ++draw) {
        position at;
        if (!find_draw(R, draw, &at)) continue;
        drawn[starts[at.row] + __atomic_fetch_add(&dealt[at.row], 1, __ATOMIC_RELAXED)] = at.column;
    }
    return drawn;
}

host_csr follow_recipe(arena *memory, recipe R)
{
    arena temporary = {0};
    int64_t *starts = host_allocate(&temporary, R.rows + 1, sizeof *starts);
    int64_t *drawn = deal_draws(&temporary, &R, starts);

    host_csr A = {.rows = R.rows, .cols = R.cols};
    A.offsets = host_allocate(memory, R.rows + 1, sizeof *A.offsets);
#pragma omp parallel for schedule(dynamic, 64) if (R.draws > PARALLEL_COUNT)
    for (int64_t row = 0; row < R.rows; ++row) {
        A.offsets[row + 1] = sort_unique(starts[row + 1] - starts[row], drawn + starts[row]);
    }
    A.nnz = accumulate_offsets(R.rows, A.offsets);
    A.columns = host_allocate(memory, A.nnz, sizeof *A.columns);
    A.values = random_values(memory, rocsparse_datatype_f64_c, A.nnz, R.seed + 1);
#pragma omp parallel for if (R.draws > PARALLEL_COUNT)
    for (int64_t row = 0; row < R.rows; ++row) {
        const int64_t length = A.offsets[row + 1] - A.offsets[row];
        for (int64_t i = 0; i < length; ++i) {
            const int64_t entry = A.offsets[row] + i;
            A.columns[entry] = drawn[starts[row] + i];
            if (R.rows == R.cols && A.columns[entry] == row) A.values[entry] = (double)length + 1;
        }
    }
    arena_close(&temporary);
    return A;
}
