// One right-hand side on a CPU. Rows read X itself, and a flag for each says that it is there.
// Flags are raised in batches, or a thread would pull at cache lines that another is still filling.
#include "parallel/parts.hpp"
#include "solve/sides.hpp"

using namespace sp;

namespace {

template <bool Waits, class Matrix, class T>
__attribute__((flatten)) void solve_rows(Matrix A, Sides<T> sides, const sp_scheduled_row *rows,
                                         int first, int end, uint8_t *flags)
{
    constexpr int batch = 32;
    const int lowest = rows[A.is_upper ? end - 1 : first].index * A.side();
    const int own_rows = (end - first) * A.side();
    int flagged = first;
    const auto flag_until = [&](int position) {
        for (; flagged < position; ++flagged) {
            store_release<uint8_t>(&flags[rows[flagged].index], 1);
        }
    };
    sides.alpha.fetch();
    for (int position = first; position < end; ++position) {
        for (int step = 0; step < A.side(); ++step) {
            const TriangleRow row =
                A.row_of({true, rows[position], position, step, -1, -1, 1, 0, 0});
            const T inverse = T(1) / A.pivot(row);
            T rest = sides.scaled(sides.given(row.index, 0));
            for (int n = 0; n < row.count; ++n) {
                const int input = A.column(row.line, row.entry(n));
                if (Waits && !load_acquire(&flags[A.block_of(input)]) &&
                    !is_inside(input - lowest, own_rows)) {
                    flag_until(position);
                    wait_until([&] { return load_acquire(&flags[A.block_of(input)]); });
                }
                rest -= A.value(row.line, row.entry(n)) * sides.unknown(input, 0);
            }
            sides.unknown(row.index, 0) = A.has_unit_diagonal ? rest : rest * inverse;
        }
        if (Waits && (position + 1 == end || position % batch == 0)) flag_until(position + 1);
    }
}

} // namespace

rocsparse_status sp_solve_one_on_cpu(sp_call *call, const sp_system *system,
                                     const sp_equation *equation)
{
    const sp_schedule plan = system->schedule;
    const int count = system->triangle.rows;
    const int workers = plan.task_count < 16 ? 1 : platform::thread_count();
    int64_t *words = nullptr;
    TRY(sp_begin_pass(call, system, workers > 1 ? count : 0, &words));
    auto *flags = reinterpret_cast<uint8_t *>(words + SP_TICKET_WORDS);
    return with_entries(*system, [&](auto A) {
        const Sides<typename decltype(A)::Value> sides(call, *equation);
        const int64_t parts = workers > 1 ? plan.task_count : 1;
        return for_parts(call, workers, parts, parts, [=](int, int64_t task, int64_t) {
            if (workers == 1) return solve_rows<false>(A, sides, plan.rows, 0, count, flags);
            solve_rows<true>(A, sides, plan.rows, plan.tasks[task].first, plan.tasks[task].end,
                             flags);
        });
    });
}
