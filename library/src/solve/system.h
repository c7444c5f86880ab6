/* A triangular problem as its caller states it, and as its analysis leaves it. */
#pragma once

#include "objects/plan.h"
#include "parallel/schedule.h"
#include "solve/tuning.h"

/* The triangle of op(A) that A's fill mode names, and where its plan belongs. A is CSR, CSC, COO,
 * ELL or BSR with square blocks. Its entries may come in any order, and repeat. */
typedef struct {
    sp_matrix A;
    rocsparse_operation operation;
    int64_t right_sides;
    sp_plans *plans;
    sp_plan_kind family;
    /* Matrices that all have the pattern of A's first, and the number of values from one to the
     * next. A count of 0 stands for 1. */
    int64_t batch_count, values_stride;
} sp_problem;

/* On the device: the first row of each kind, from 0, or SP_NO_ROW. A missing diagonal entry counts
 * as zero too. */
typedef struct {
    int64_t zero, singular, missing;
} sp_pivots;

/* What a plan remembers of the caller's pattern: a hash for each slice of its arrays. */
typedef struct {
    const uint32_t *arrays[2];
    int64_t words[2];
    uint64_t *hashes;
} sp_fingerprint;

/* An analysed problem: op(A) by rows that strictly ascend, whatever its format and order. */
typedef struct {
    sp_triangle triangle;
    int64_t entries;    /* of both triangles */
    int64_t capacity;   /* of the caller's arrays, in entries */
    sp_indices sources; /* each entry's position among the values; null if that is its own */
    /* Null unless the matrix has duplicates. Then entry i is the sum of the sources from runs[i] up
     * to runs[i + 1], and kernels need sp_add_up_duplicates first. */
    sp_indices runs;
    void *values;
    rocsparse_datatype type;
    int64_t batch_count, values_stride;
    bool has_row_major_blocks, is_conjugated, has_unit_diagonal;
    sp_schedule schedule;
    int width; /* of the schedule's workload */
    /* What the caller asked the analysis for, or 0 if it did not ask for this one. */
    int64_t analysed_sides, analysed_batch;
    sp_pivots *pivots; /* for each matrix of the batch */
    sp_fingerprint fingerprint;
    bool is_checked; /* whether this call has found the pattern to be the analysed one */
} sp_system;

static inline bool sp_is_factorisation(sp_plan_kind family)
{
    return family < SP_PLAN_CSRSV;
}

static inline int64_t sp_block_dim(const sp_matrix *A)
{
    return A->format == rocsparse_format_bsr ? A->block_rows : 1;
}

static inline int64_t sp_unknowns(const sp_matrix *A)
{
    return A->rows * sp_block_dim(A);
}

static inline int64_t sp_unknowns_of(const sp_system *system)
{
    return (int64_t)system->triangle.rows * system->triangle.block_dim;
}

static inline int64_t sp_batch_count(const sp_problem *problem)
{
    return problem->batch_count > 1 ? problem->batch_count : 1;
}

static inline bool sp_is_empty_problem(const sp_problem *problem)
{
    return problem->A.rows == 0 || problem->right_sides == 0;
}

/* The matrix whose pattern the whole batch has. The others' indices need not exist. */
static inline sp_matrix sp_first_matrix(const sp_problem *problem)
{
    sp_matrix A = problem->A;
    A.batch_count = 1;
    return A;
}

/* Whether the stored rows are the columns of op(A). CSC is CSR transposed, so transposing it leaves
 * nothing to do. */
static inline bool sp_needs_transposing(const sp_problem *problem)
{
    return (problem->operation != rocsparse_operation_none) !=
           (problem->A.format == rocsparse_format_csc);
}
