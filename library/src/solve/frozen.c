#include "solve/frozen.h"

#include "convert/extract.h"
#include "convert/formats.h"
#include "sort/sort.h"
#include "validate/digest.h"
#include "validate/input.h"

static bool is_transposed(const sp_problem *problem)
{
    return problem->operation != rocsparse_operation_none;
}

/* Among the four plans of a kind. */
static int place_of_copy(const sp_problem *problem)
{
    const bool is_lower = problem->A.properties.fill == rocsparse_fill_mode_lower;
    return (is_lower ? 0 : 2) + is_transposed(problem);
}

static bool uses_copy(const sp_frozen *frozen, const sp_problem *problem)
{
    return sp_keeps_copies(frozen, &problem->A) && !sp_is_empty_problem(problem);
}

rocsparse_status sp_copy_for_solve(sp_call *call, sp_frozen *frozen, const sp_problem *problem)
{
    if (!uses_copy(frozen, problem)) return rocsparse_status_success;
    sp_plan *copy = &frozen->plans[SP_TRIANGLE_BY_ROWS + place_of_copy(problem)];
    TRY(sp_check_promise(call, frozen, &problem->A));
    if (copy->exists) return rocsparse_status_success;
    TRY(sp_refuse_broken(call, &problem->A, SP_ANY_ORDER));

    const int held = call->allocation_count;
    const sp_matrix op_A = is_transposed(problem) ? sp_transposed(&problem->A) : problem->A;
    sp_matrix rows = op_A;
    if (op_A.format != rocsparse_format_csr) {
        rows = sp_blank_csr(op_A.value_type, op_A.rows, op_A.cols);
        TRY(sp_to_csr(call, &op_A, &rows));
    }
    const bool is_lower = problem->A.properties.fill == rocsparse_fill_mode_lower;
    sp_matrix triangle = sp_blank_csr(rows.value_type, rows.rows, rows.cols);
    triangle.offset_type = sp_type_for(rows.nnz + 1);
    triangle.properties.base = problem->A.properties.base; /* in which pivots are reported */
    triangle.properties.fill =
        is_lower != is_transposed(problem) ? rocsparse_fill_mode_lower : rocsparse_fill_mode_upper;
    int64_t nnz = 0;
    int64_t *counted = sp_scratch(call, 1, sizeof *counted);
    if (!counted) return rocsparse_status_memory_error;
    TRY(sp_provide_offsets(call, &triangle, triangle.rows));
    TRY(sp_triangle_count(call, &rows, &triangle, counted));
    TRY(sp_read_back(call, &nnz, counted, sizeof nnz));
    if (nnz > 0) {
        TRY(sp_provide_entries(call, &triangle, nnz, 1));
        TRY(sp_triangle_fill(call, &rows, &triangle));
        TRY(sp_sort_matrix(call, &triangle, &triangle));
        TRY(sp_keep_diagonals_for_solve(
            call, &triangle, &frozen->plans[SP_TRIANGLE_BY_DIAGONALS + place_of_copy(problem)]));
        TRY(sp_keep_csr(call, &triangle, copy));
    }
    return sp_release_since(call, held);
}

rocsparse_status sp_take_frozen_triangle(sp_call *call, const sp_frozen *frozen,
                                         sp_problem *problem, const sp_plan **diagonals)
{
    const sp_plan *copy = &frozen->plans[SP_TRIANGLE_BY_ROWS + place_of_copy(problem)];
    if (!uses_copy(frozen, problem) || !copy->exists) return rocsparse_status_success;
    TRY(sp_check_promise(call, frozen, &problem->A));
    *diagonals = &frozen->plans[SP_TRIANGLE_BY_DIAGONALS + place_of_copy(problem)];
    const sp_matrix rows = sp_kept_csr(copy);
    const sp_properties properties = problem->A.properties;
    /* The problem keeps its operation, and with that the place of its plan. */
    problem->A = is_transposed(problem) ? sp_transposed(&rows) : rows;
    problem->A.properties = properties;
    return rocsparse_status_success;
}
