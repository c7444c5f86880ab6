/* Jacobi's method on a triangle. It is exact after as many sweeps as the triangle has levels. */
#include "solve/arrange.h"
#include "solve/solve.h"

typedef struct {
    sp_system system;
    sp_equation equation;
    void *latest, *spare;
} iterates;

static rocsparse_status sweep(sp_call *call, iterates *state, int64_t *residual)
{
    void *previous = state->latest;
    state->latest = state->equation.X.values = state->spare;
    state->spare = previous;
    return sp_jacobi_sweep(call, &state->system, &state->equation, previous, residual);
}

/* Takes one sweep, enters its residual in the history, and says if that is small enough. */
static rocsparse_status measure(sp_call *call, iterates *state, sp_iteration iteration, int64_t k,
                                int64_t *residual, bool *has_converged)
{
    double norm = 0;
    TRY_HIP(call, hipMemsetAsync(residual, 0, sizeof *residual, call->stream));
    TRY(sweep(call, state, residual));
    TRY(sp_read_back(call, &norm, residual, sizeof norm));

    const rocsparse_datatype type = state->system.type;
    if (iteration.history) sp_store_real(type, iteration.history, k, norm);
    *has_converged = iteration.tolerance && norm <= sp_load_real(type, iteration.tolerance);
    return rocsparse_status_success;
}

static rocsparse_status copy(sp_call *call, void *to, const void *from, size_t bytes)
{
    return sp_hip(call, hipMemcpyAsync(to, from, bytes, hipMemcpyDeviceToDevice, call->stream));
}

rocsparse_status sp_iterate(sp_call *call, const sp_problem *problem, sp_equation equation,
                            sp_iteration iteration, void *buffer)
{
    const sp_matrix *A = &problem->A;
    if (A->rows == 0) {
        *iteration.iterations = 0;
        return rocsparse_status_success;
    }

    void *x = equation.X.values;
    iterates state = {.equation = equation, .latest = x};
    TRY(sp_find_system(call, problem, &state.system));
    /* Each iteration will wait then. */
    if (iteration.tolerance || iteration.history)
        TRY(sp_check_system(call, problem, &state.system));
    TRY(sp_add_up_duplicates(call, &state.system));
    const size_t bytes = (size_t)sp_unknowns(A) * sp_value_size(A->value_type);
    int64_t *residual = NULL;
    sp_lend(call, buffer, sp_vector_buffer_size(A));
    TRY(sp_begin_pass(call, &state.system, 0, &residual));
    state.spare = sp_scratch(call, 1, bytes);
    if (!state.spare) return rocsparse_status_memory_error;
    if (equation.B.values == x) {
        state.equation.B.values = sp_scratch(call, 1, bytes);
        if (!state.equation.B.values) return rocsparse_status_memory_error;
        TRY(copy(call, state.equation.B.values, x, bytes));
    }

    rocsparse_int k = 0;
    for (bool has_converged = false; k < *iteration.iterations && !has_converged; ++k) {
        for (int64_t i = 0; i < iteration.free_sweeps; ++i) {
            TRY(sweep(call, &state, NULL));
        }
        TRY(iteration.tolerance || iteration.history
                ? measure(call, &state, iteration, k, residual, &has_converged)
                : sweep(call, &state, NULL));
    }
    *iteration.iterations = k;
    if (state.latest != x) TRY(copy(call, x, state.latest, bytes));
    if (k == 0) return rocsparse_status_success;
    state.equation.X.values = x;
    return sp_solve_if_stale(call, problem, &state.system, &state.equation);
}
