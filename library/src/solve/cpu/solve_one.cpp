// One right-hand side on a CPU, by the plan's own list of rows.
#include "solve/cpu/stretches.hpp"

using namespace sp;

namespace {

// Works on its own copies, which no store can change, and with the direction known.
template <bool IsUpper, class Matrix, class T>
__attribute__((flatten, noinline)) void solve_rows(Matrix A, Sides<T> sides,
                                                   const sp_schedule &plan, int first, int end,
                                                   int count)
{
    constexpr int lead = tuning::cpu_solve::lead;
    A.is_upper = IsUpper;
    sides.alpha.fetch();
    if (Matrix::is_plain) sides.ldx = 1; // spares each entry a product
    const sp_scheduled_row *rows = plan.rows;
    // The matrix's own columns would bring the other half of each row into the caches.
    const int32_t *inputs =
        Matrix::is_plain ? plan.inputs + Indices(plan.input_starts)[first] : nullptr;
    for (int position = first; position < end; ++position) {
        const int64_t later = rows[position + smaller(lead, count - 1 - position)].first;
        const auto fetch = [&](int64_t n) {
            if (!Matrix::is_plain) return;
            fetch_early(A.values, later + n);
            fetch_stream(inputs, n);
        };
        for (int step = 0; step < A.side(); ++step) {
            const TriangleRow row =
                A.row_of({true, rows[position], position, step, -1, -1, 1, 0, 0});
            const auto term = [&](int64_t n) {
                const int64_t entry = row.farthest + (IsUpper ? -n : n);
                const int input = Matrix::is_plain ? inputs[n] : A.column(row.line, entry);
                return A.value(row.line, entry) * sides.unknown(input, 0);
            };
            // The nearest input comes last and alone, since it may only just have been made.
            T rest = sides.scaled(sides.given(row.index, 0));
            int64_t n = 0;
            for (; n + 4 < row.count; n += 4) {
                fetch(n);
                rest -= (term(n) + term(n + 1)) + (term(n + 2) + term(n + 3));
            }
            fetch(row.count);
            for (int i = 0; i < 4 && n + i < row.count; ++i) {
                rest -= term(n + i);
            }
            sides.unknown(row.index, 0) =
                A.has_unit_diagonal ? rest : divide_late(rest, A.pivot(row));
        }
        if (Matrix::is_plain) inputs += rows[position].length;
    }
}

} // namespace

rocsparse_status sp_solve_one_on_cpu(sp_call *call, const sp_system *system,
                                     const sp_equation *equation)
{
    const sp_schedule plan = system->schedule;
    const int count = system->triangle.rows;
    const auto run = [&](auto matrices) {
        const Sides<typename decltype(matrices)::Value> all_sides(call, *equation);
        return solve_in_stretches(call, *system, [=](int64_t member, Positions batch, Stretches &) {
            auto A = matrices;
            auto sides = all_sides;
            A.select(member);
            sides.select(member);
            if (A.is_upper) return solve_rows<true>(A, sides, plan, batch.first, batch.end, count);
            solve_rows<false>(A, sides, plan, batch.first, batch.end, count);
        });
    };
    if (equation->X.ld == 1) return with_entries(*system, run);
    return with_floating_type(system->type,
                              [&](auto value) { return run(Entries<decltype(value)>(*system)); });
}
