// One right-hand side on a CPU. Rows read X itself, and a flag for each says that it is there.
// Flags are raised in batches, or a thread would pull at cache lines that another is still filling.
#include "parallel/parts.hpp"
#include "solve/sides.hpp"

using namespace sp;

namespace {

template <class Matrix, class T = typename Matrix::Value>
struct SolveRows {
    Matrix A;
    Sides<T> sides;
    sp_schedule plan;
    int64_t *tickets;
    uint8_t *task_flags, *row_flags;

    // Calls await(input) before it reads that unknown, and done(position + 1) after a row.
    template <class Await, class Done>
    void solve(int first, int end, Await await, Done done)
    {
        constexpr int lead = 16; // rows
        sides.alpha.fetch();
        if (Matrix::is_plain) sides.ldx = 1;
        const int base = Matrix::is_plain ? std::exchange(A.columns.base, 0) : 0;
        const T *x = sides.X - base;
        for (int position = first; position < end; done(++position)) {
            const int64_t later = plan.rows[smaller(position + lead, end - 1)].first;
            const auto fetch = [&](int64_t n) {
                if (!Matrix::is_plain) return;
                fetch_early(A.values, later + n);
                fetch_early(static_cast<const int32_t *>(A.columns.data), later + n);
            };
            for (int step = 0; step < A.side(); ++step) {
                const TriangleRow row =
                    A.row_of({true, plan.rows[position], position, step, -1, -1, 1, 0, 0});
                const auto term = [&](int64_t n) {
                    const int64_t entry = row.farthest + (A.is_upper ? -n : n);
                    const int64_t input = A.column(row.line, entry);
                    await(input - base);
                    return A.value(row.line, entry) * x[input * sides.ldx];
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
                    A.has_unit_diagonal ? rest : rest * (T(1) / A.pivot(row));
            }
        }
    }

    void take_tasks()
    {
        constexpr int batch = 32;
        const int count = plan.tasks[plan.task_count - 1].end;
        for (int64_t settled = 0, task;
             (task = atomic_add(tickets, int64_t{1})) < plan.task_count;) {
            while (settled < task && load_acquire(&task_flags[settled]))
                ++settled;
            // Only the rows of earlier tasks that are still running need a look at their flags.
            const int first = plan.tasks[task].first, end = plan.tasks[task].end;
            const int64_t doubtful = first - plan.tasks[settled].first;
            const int64_t lowest = A.is_upper ? count - first : first - doubtful;
            int flagged = first;
            const auto flag_until = [&](int position) {
                for (; flagged < position; ++flagged) {
                    store_release<uint8_t>(&row_flags[A.is_upper ? count - 1 - flagged : flagged],
                                           1);
                }
            };
            const auto await = [&](int64_t input) {
                const int64_t row = Matrix::is_plain ? input : A.block_of(input);
                if (is_inside(row - lowest, doubtful) && !load_acquire(&row_flags[row]))
                    await_flag(&row_flags[row]);
            };
            solve(first, end, await, [&](int position) {
                if (position % batch == 0) flag_until(position);
            });
            flag_until(end);
            store_release<uint8_t>(&task_flags[task], 1);
        }
    }

    __attribute__((noinline, cold)) static void await_flag(const uint8_t *flag)
    {
        wait_until([=] { return load_acquire(flag); });
    }

    // On a copy, which no store can change, and with the direction known.
    template <bool IsUpper>
    __attribute__((flatten)) static void run(SolveRows own, int rows)
    {
        own.A.is_upper = IsUpper;
        if (own.tickets) return own.take_tasks();
        own.solve(
            0, rows, [](int64_t /*input*/) {}, [](int /*position*/) {});
    }
};

} // namespace

rocsparse_status sp_solve_one_on_cpu(sp_call *call, const sp_system *system,
                                     const sp_equation *equation)
{
    const int64_t tasks = system->schedule.task_count;
    const int rows = system->triangle.rows;
    const int workers = tasks < 16 ? 1 : platform::thread_count();
    int64_t *words = nullptr;
    TRY(sp_begin_pass(call, system, workers > 1 ? tasks + rows : 0, &words));
    auto *flags = reinterpret_cast<uint8_t *>(words + SP_TICKET_WORDS);
    const auto solve = [&](auto A) {
        using Work = SolveRows<decltype(A)>;
        const Work work{A,     {call, *equation}, system->schedule, workers > 1 ? words : nullptr,
                        flags, flags + tasks};
        const auto run = A.is_upper ? Work::template run<true> : Work::template run<false>;
        return for_parts(call, workers, workers, workers,
                         [=](int, int64_t, int64_t) { run(work, rows); });
    };
    if (equation->X.ld == 1) return with_entries(*system, solve);
    return with_floating_type(system->type,
                              [&](auto value) { return solve(Entries<decltype(value)>(*system)); });
}
