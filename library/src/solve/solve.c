#include "solve/solve.h"

#include "dense/strided.h"
#include "solve/arrange.h"

static int64_t words_for(int64_t bytes)
{
    return SP_TICKET_WORDS + sp_divide_up(bytes, sizeof(int64_t));
}

rocsparse_status sp_begin_pass(sp_call *call, const sp_system *system, int64_t bytes,
                               int64_t **words)
{
    *words = sp_scratch(call, words_for(bytes), sizeof **words);
    if (!*words) return rocsparse_status_memory_error;
    return sp_restart(call, system, words_for(bytes), *words);
}

static int64_t vector_bytes(const sp_matrix *A)
{
    return sp_unknowns(A) * (int64_t)sp_value_size(A->value_type);
}

size_t sp_vector_buffer_size(const sp_matrix *A)
{
    return sp_scratch_size(words_for(sp_signal_bytes(A)), sizeof(int64_t)) + SP_ALIGNMENT +
           sp_stale_solve_size(A);
}

size_t sp_solve_buffer_size(const sp_problem *problem, bool are_row_major)
{
    const size_t for_one = sp_vector_buffer_size(&problem->A);
    const int64_t vectors = problem->right_sides * sp_batch_count(problem);
    if (vectors <= 1) return for_one;
    const size_t copy = sp_scratch_size(vectors, (size_t)vector_bytes(&problem->A));
    return for_one + (are_row_major ? 1 : 2) * copy;
}

/* Programs size the buffer when they analyse, and may then solve for more right-hand sides. */
static void lend_buffer(sp_call *call, const sp_problem *problem, const sp_system *system,
                        const sp_equation *equation, void *buffer)
{
    sp_problem sized = *problem;
    if (system->analysed_sides < sized.right_sides) sized.right_sides = system->analysed_sides;
    if (system->analysed_batch < sized.batch_count) sized.batch_count = system->analysed_batch;
    const bool are_row_major = equation->B.is_row_major && equation->X.is_row_major;
    sp_lend(call, buffer, sp_solve_buffer_size(&sized, are_row_major));
}

/* One column is row-major too. */
static sp_sides as_vector(sp_sides sides)
{
    return sides.is_row_major ? sides : (sp_sides){sides.values, 1, true, sides.batch_stride};
}

/* Row-major, and with no gaps. */
static sp_sides packed_sides(const sp_problem *problem, void *values, int64_t members)
{
    const int64_t count = problem->right_sides;
    return (sp_sides){values, count, true, members > 1 ? count * sp_unknowns(&problem->A) : 0};
}

/* Copies between the two orders, which turns a mailbox's -0 back into +0. */
static rocsparse_status reorder(sp_call *call, const sp_problem *problem, int64_t members,
                                sp_sides from, sp_sides to)
{
    sp_strided views[2];
    for (int i = 0; i < 2; ++i) {
        const sp_sides sides = i ? to : from;
        const sp_dense_matrix matrix = {
            .rows = sp_unknowns(&problem->A),
            .cols = problem->right_sides,
            .ld = sides.ld,
            .values = sides.values,
            .value_type = problem->A.value_type,
            .order = sides.is_row_major ? rocsparse_order_row : rocsparse_order_column,
            .batch_count = members,
            .batch_stride = sides.batch_stride,
        };
        views[i] = sp_strided_of(&matrix, rocsparse_operation_none);
    }
    return sp_add_strided(call, &views[0], sp_constant(0), &views[1]);
}

/* Replaces *B by a row-major copy in scratch. */
static rocsparse_status copy_sides(sp_call *call, const sp_problem *problem, sp_sides *B)
{
    const sp_sides given = *B;
    const int64_t members = given.batch_stride ? sp_batch_count(problem) : 1;
    void *values =
        sp_scratch(call, members * problem->right_sides, (size_t)vector_bytes(&problem->A));
    if (!values) return rocsparse_status_memory_error;
    *B = packed_sides(problem, values, members);
    return reorder(call, problem, members, given, *B);
}

/* Lanes run across the right-hand sides, so a column-major B goes through a copy, and a
 * column-major X through the mailboxes. */
static rocsparse_status solve_many(sp_call *call, const sp_problem *problem,
                                   const sp_system *system, sp_equation equation)
{
    const int64_t count = problem->right_sides;
    const int64_t bytes = count * vector_bytes(&problem->A);
    const sp_sides X = equation.X;
    if (!equation.B.is_row_major) TRY(copy_sides(call, problem, &equation.B));
    if (!X.is_row_major) equation.X.values = NULL;
    int64_t *words = NULL;
    TRY(sp_begin_pass(call, system, system->batch_count * bytes, &words));
    TRY(sp_solve_many(call, system, &equation, count, words));
    if (X.is_row_major) return sp_solve_if_stale(call, problem, system, &equation);
    equation.X = packed_sides(problem, words + SP_TICKET_WORDS, system->batch_count);
    TRY(sp_solve_if_stale(call, problem, system, &equation));
    return reorder(call, problem, system->batch_count, equation.X, X);
}

rocsparse_status sp_solve(sp_call *call, const sp_problem *problem, sp_equation equation,
                          void *buffer)
{
    if (sp_is_empty_problem(problem)) return rocsparse_status_success;
    const int64_t count = problem->right_sides;
    const int64_t members = sp_batch_count(problem);
    ENSURE(call,
           count <= INT32_MAX / members &&
               count * members <= INT64_MAX / 2 / vector_bytes(&problem->A),
           invalid_size, "there are too many right-hand sides");
    if (count == 1) {
        equation.B = as_vector(equation.B);
        equation.X = as_vector(equation.X);
    }
    sp_system system;
    TRY(sp_find_unchecked_system(call, problem, &system));
    const bool is_triangular_vector = count == 1 && !equation.is_diagonal;
    if (sp_waits_for_free(call) &&
        !(is_triangular_vector && sp_can_solve_as_stored(&system, &equation))) {
        TRY(sp_check_system(call, problem, &system));
    }
    lend_buffer(call, problem, &system, &equation, buffer);
    TRY(sp_add_up_duplicates(call, &system));

    if (equation.is_diagonal) {
        if (equation.B.values == equation.X.values &&
            equation.B.is_row_major != equation.X.is_row_major) {
            TRY(copy_sides(call, problem, &equation.B));
        }
        TRY(sp_solve_diagonal(call, &system, &equation, count));
    } else if (count > 1 || system.width > 1) {
        return solve_many(call, problem, &system, equation);
    } else {
        TRY(sp_solve_one(call, &system, &equation));
    }
    if (!is_triangular_vector || !sp_can_solve_as_stored(&system, &equation)) {
        return sp_solve_if_stale(call, problem, &system, &equation);
    }
    return sp_waits_for_free(call) ? sp_heed_stale_mark(call, problem, &system)
                                   : rocsparse_status_success;
}
