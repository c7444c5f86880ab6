/* The order in which solves and factorisations take the rows of a triangle.
 *
 * A row depends on the rows that its columns name, and its level is one more than their highest.
 * Rows are sorted by level, then by how many lanes they deserve, and cut into tasks that each fill
 * a group. No wave gets tasks of two levels, so no lane ever waits for its own wave.
 *
 * An elimination that meets a dependency early in a long row has many steps left after it. So that
 * such rows do not fill the device while they wait, that dependency counts for several levels.
 *
 * With blocks, levels are those of the block rows, and a task takes one step: the same row of each
 * of its block rows.
 *
 * Without lanes the tasks are long stretches of rows instead (cpu/schedule.cpp). */
#pragma once

#include "core/types.h"
#include "parallel/hardware.h"
#include "parallel/tuning.h"

/* One side of the diagonal of a square pattern, whose rows strictly ascend within the matrix. */
typedef struct {
    int32_t rows, block_dim; /* rows of blocks; the product fits too */
    bool is_upper;
    sp_indices offsets, columns;
} sp_triangle;

enum {
    SP_TASK_LANES = SP_GROUP_LANES,
    SP_NO_ROW = INT32_MAX
};

/* What the rows' work is like. */
typedef struct {
    bool spans_whole_rows; /* and not only the triangle */
    bool is_independent;   /* all rows are then of one level */
    bool lists_inputs;     /* see sp_schedule */
    bool can_use_columns;  /* in place of that list, if the rows keep their own order */
    int width;             /* the least lanes for a row: a power of 2 */
    int depth;             /* the entries that so many lanes should take */
    /* If not 0, the work is the elimination of so many matrices of scalars side by side. A row
     * takes a step for each dependency, in order. */
    int64_t eliminations;
} sp_workload;

/* The entries of a row that are strictly inside the triangle. */
typedef struct __attribute__((aligned(16))) {
    int64_t first;
    uint32_t length : 31, has_diagonal : 1;
    int32_t index;
} sp_scheduled_row;

typedef struct __attribute__((aligned(16))) {
    int32_t first; /* a position */
    int32_t step;
    /* The position of a row that has a step SP_HERALD_LEAD before this one, or -1. Until that step
     * is done the task's own inputs are not due, and watching one row instead of all of them keeps
     * the memory system free. */
    int32_t herald;
    int16_t count, lanes; /* rows, and the lanes for each */
} sp_task;

/* It starts where the one before ends. Its row i needs no more than the first `after` stretches,
 * and the one before up to its row i + lead. */
typedef struct {
    int32_t end, steps, after, lead;
} sp_stretch;

/* The rows that a stretch of that length takes between two signals. */
static inline int sp_batch_of(int length)
{
    return length / SP_SIGNALS_PER_STRETCH < SP_LEAST_BATCH ? SP_LEAST_BATCH
                                                            : length / SP_SIGNALS_PER_STRETCH;
}

typedef struct {
    union {
        sp_task *tasks;
        sp_stretch *stretches; /* of the same size */
    };
    sp_scheduled_row *rows; /* a row's position is its place here */
    /* Unless the workload lists inputs, by row: how many entries are left of the diagonal. If it
     * spans whole rows, the diagonal counts too. */
    int32_t *left_lengths;
    /* If the workload lists them: the positions of the rows that each row depends on, from the
     * farthest, and by position where each list starts. Without lanes, the rows themselves. */
    int32_t *inputs;
    sp_indices input_starts;
    int64_t task_count, input_count;
    bool has_group_per_row;   /* for an elimination with thin levels and a whole diagonal */
    int64_t missing_diagonal; /* the first row without one, or SP_NO_ROW */
    /* Null, or a word on the device. Unless that is 0, the pattern is no longer the one that was
     * scheduled, and run_in_order does nothing. */
    int32_t *is_stale;
} sp_schedule;

/* Makes all but the inputs. The arrays are scratch. The triangle has rows. Blocks. */
SP_EXTERN rocsparse_status sp_make_schedule(sp_call *call, const sp_triangle *triangle,
                                            sp_workload workload, sp_schedule *schedule,
                                            const int32_t **positions);

/* Fills the inputs, from the positions that sp_make_schedule gave. They are the largest array, so
 * the caller first points them at where they are to stay. */
SP_EXTERN rocsparse_status sp_list_inputs(sp_call *call, const sp_triangle *triangle,
                                          const sp_schedule *schedule, const int32_t *positions);

/* The last step of sp_make_schedule where there are no lanes. The schedule's rows come in the
 * matrix's order. */
SP_EXTERN rocsparse_status sp_cut_stretches(sp_call *call, const sp_triangle *triangle,
                                            bool is_independent, sp_schedule *schedule,
                                            bool *keeps_order);
