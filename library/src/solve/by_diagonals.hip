// Which frozen solves take a copy by diagonals. A GPU's rows wait for each other, not for bytes.
#include "parallel/kernel.hpp"
#include "solve/frozen.h"

using namespace sp;

namespace {

[[maybe_unused]] bool is_for_one_vector(const sp_problem &problem, const sp_equation &equation)
{
    return problem.right_sides == 1 && sp_batch_count(&problem) == 1 && !equation.is_diagonal &&
           equation.B.is_row_major && equation.X.is_row_major && equation.B.ld == 1 &&
           equation.X.ld == 1;
}

} // namespace

rocsparse_status sp_keep_diagonals_for_solve(sp_call *call, const sp_matrix *triangle,
                                             sp_plan *plan)
{
    if (has_lanes || sp_is_complex(triangle->value_type)) return rocsparse_status_success;
    return sp_keep_diagonals(call, triangle, plan);
}

rocsparse_status sp_solve_frozen(sp_call *call, const sp_problem *problem, sp_equation equation,
                                 const sp_plan *diagonals, void *buffer)
{
    if constexpr (!has_lanes) {
        if (diagonals && diagonals->exists && is_for_one_vector(*problem, equation)) {
            sp_system system;
            TRY(sp_find_unchecked_system(call, problem, &system));
            const sp_diagonals copy = sp_kept_diagonals(diagonals, system.type);
            // With duplicates or many sides, the schedule would leave it all to one thread.
            if (system.width == 1 && !system.runs.data)
                return sp_solve_by_diagonals_on_cpu(call, &system, &equation, &copy);
        }
    }
    return sp_solve(call, problem, equation, buffer);
}
