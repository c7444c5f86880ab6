/* op(A) * X = alpha * B, where every triangular solve meets. */
#pragma once

#include "parallel/hardware.h"
#include "solve/analysis.h"

/* A dense operand with a row for each unknown. A vector is one row-major column. */
typedef struct {
    void *values;
    int64_t ld;
    bool is_row_major;
    int64_t batch_stride; /* 0 if the batch shares it */
} sp_sides;

static inline sp_sides sp_one_side(const void *values)
{
    const sp_sides sides = {(void *)values, 1, true, 0};
    return sides;
}

typedef struct {
    const void *alpha; /* follows the pointer mode */
    rocsparse_datatype alpha_type;
    sp_sides B, X; /* they may be the same */
    bool conjugates_B;
    bool is_diagonal; /* only A's diagonal counts */
    bool is_absolute; /* and then only its magnitudes */
} sp_equation;

/* Jacobi's settings, all in host memory. Tolerance and history, which may be null, are real numbers
 * of the matrix's precision. */
typedef struct {
    rocsparse_int *iterations; /* the most to run, which becomes the number that ran */
    int64_t free_sweeps;
    const void *tolerance;
    void *history;
} sp_iteration;

/* A value and a flag for each unknown. */
static inline int64_t sp_signal_bytes(const sp_matrix *A)
{
    return sp_unknowns(A) * (int64_t)(sp_value_size(A->value_type) + sizeof(int32_t));
}

/* The buffer for one right-hand side, a factorisation or Jacobi's method: callers mix them. */
SP_EXTERN size_t sp_vector_buffer_size(const sp_matrix *A);

/* The buffer for the problem's right-hand sides and batch. `are_row_major` is true if both B and X
 * are. */
SP_EXTERN size_t sp_solve_buffer_size(const sp_problem *problem, bool are_row_major);

/* The buffer may be null. */
SP_EXTERN rocsparse_status sp_solve(sp_call *call, const sp_problem *problem, sp_equation equation,
                                    void *buffer);

/* The same for one right-hand side, by Jacobi's method, starting from X. Waits for the
 * stream in each iteration if there is a tolerance or a history. */
SP_EXTERN rocsparse_status sp_iterate(sp_call *call, const sp_problem *problem,
                                      sp_equation equation, sp_iteration iteration, void *buffer);

/* The launchers. Operands are row-major unless it says otherwise. `words` are zeros: a ticket
 * counter, and after SP_TICKET_WORDS a mailbox for each element of each X of the batch.
 * sp_solve_many leaves X there too, so X itself may be null. */

enum {
    /* So that rows of mailboxes do not straddle cache lines. */
    SP_TICKET_WORDS = SP_GPU_LINE_BYTES / sizeof(int64_t)
};

SP_EXTERN rocsparse_status sp_solve_one(sp_call *call, const sp_system *system,
                                        const sp_equation *equation);
SP_EXTERN rocsparse_status sp_solve_one_on_cpu(sp_call *call, const sp_system *system,
                                               const sp_equation *equation);
SP_EXTERN rocsparse_status sp_solve_many(sp_call *call, const sp_system *system,
                                         const sp_equation *equation, int64_t right_sides,
                                         int64_t *words);

/* Whether a CPU can take the rows straight from the caller's arrays. That is right whatever they
 * hold by now, so it needs no check of the pattern, and marks the plan if that is stale. */
static inline bool sp_can_solve_as_stored(const sp_system *system, const sp_equation *equation)
{
    return system->width == 1 && !system->schedule.input_starts.data && equation->X.ld == 1;
}

SP_EXTERN rocsparse_status sp_solve_as_stored_on_cpu(sp_call *call, const sp_system *system,
                                                     const sp_equation *equation);

/* These two take operands in either order. */
SP_EXTERN rocsparse_status sp_solve_diagonal(sp_call *call, const sp_system *system,
                                             const sp_equation *equation, int64_t right_sides);

/* The last step of a solve whose pattern only the device has checked. If the plan proved stale,
 * solves without it, slowly. X is then NaN if the pattern is broken. */
SP_EXTERN rocsparse_status sp_solve_if_stale(sp_call *call, const sp_problem *problem,
                                             const sp_system *system, const sp_equation *equation);

/* The scratch that this takes. */
SP_EXTERN size_t sp_stale_solve_size(const sp_matrix *A);

/* X = inverse(D) * (alpha * B - (A - D) * previous). Unless `residual` is null, raises that
 * double to the largest magnitude in alpha * B - A * previous, or to a NaN. */
SP_EXTERN rocsparse_status sp_jacobi_sweep(sp_call *call, const sp_system *system,
                                           const sp_equation *equation, const void *previous,
                                           int64_t *residual);

/* Sets *words to such zeros, with `bytes` after the counter, and does what sp_restart does. */
SP_EXTERN rocsparse_status sp_begin_pass(sp_call *call, const sp_system *system, int64_t bytes,
                                         int64_t **words);
