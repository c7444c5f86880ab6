// CSR times a vector on a CPU.
#include "marks.hpp"
#include "spmv/cpu/entries.hpp"
#include "spmv/cpu/rows.hpp"
#include "spmv/tuning.hpp"

#include <algorithm>

using namespace sp;

namespace {

using NarrowOffsets = TypedIndices<int32_t>;

// A bit for each of sixteen rows, which says whether it ends at that entry.
uint64_t ends_at(NarrowOffsets ends, int64_t row, int64_t entry)
{
    return platform::marks_of_equal(ends.data + row, static_cast<int32_t>(entry + ends.base));
}

// Whether a run's middle lies in a stretch of empty rows, or close to one.
template <class T>
bool has_many_empty_rows(NarrowOffsets ends, const Run<T> &run)
{
    const int64_t middle = (run.first + run.last) / 2;
    return middle + 16 <= run.last &&
           __builtin_popcountll(ends_at(ends, middle, ends[middle + 8])) >= 8;
}

// On its own and with few variables, since short rows cannot afford a single one in memory.
template <bool SkipsEmpty, class Matrix, class Offsets, class T>
__attribute__((flatten, noinline)) void multiply_run(Matrix A, Offsets ends, const Run<T> &run)
{
    const T alpha = A.alpha.fetch();
    const T beta = run.beta;
    A.x.data -= std::exchange(A.columns.base, 0); // once, and not for each entry
    T *y = run.result - run.first;
    const auto for_rows = [&](auto finish) {
        for (int64_t row = run.first, last = run.last, entry = run.entry; row <= last; ++row) {
            if constexpr (SkipsEmpty) {
                for (int count = 16; count == 16 && row + 16 <= last; row += count) {
                    count = __builtin_ctzll(~ends_at(ends, row, entry));
                    const auto clear = [&](T &result) { finish(result, alpha * T{}); };
                    count == 16 ? std::for_each_n(y + row, 16, clear) // a known count unrolls
                                : std::for_each_n(y + row, count, clear);
                }
            }
            const int64_t begin = std::exchange(entry, ends[row]);
            finish(y[row], alpha * A.sum(begin, entry));
        }
    };
    if (beta == T(0)) return for_rows([](T &result, T product) { result = product; });
    for_rows([=](T &result, T product) { result = product + beta * result; });
}

// Even the short rows of such a matrix take gathers, whose masks spare them most of their branches.
// The rule looks at the whole matrix, so that no sum depends on the number of threads.
bool gathers_every_row(const sp_matrix &A)
{
    return platform::has_fast_gathers() && A.nnz >= tuning::cpu_mv::least_gathered_row * A.rows;
}

template <class Matrix, class T>
void gather_run(const Matrix &original, const Run<T> &original_run)
{
    with_vectors([&](auto widest) {
        if constexpr (widest.value == 64) {
            Matrix A = original; // which no store can change
            const Run<T> run = original_run;
            const T alpha = A.alpha.fetch();
            A.x.data -= std::exchange(A.columns.base, 0);
            T *y = run.result - run.first;
            for (int64_t row = run.first, entry = run.entry; row <= run.last; ++row) {
                const int64_t end = run.ends[row];
                const T sum = __builtin_expect(end < entry || end > A.nnz, 0)
                                  ? no_value<T>()
                                  : A.sum_by_gathers(std::exchange(entry, end), end);
                y[row] = plus_scaled(alpha * sum, run.beta, y[row]);
            }
        }
    });
}

// Adds the extras while the run's part of y is on its way into the cache, and leaves beta at 1.
template <class T>
void start_with_extras(const Extras<T> &extras, Run<T> &run)
{
    if (extras.count == 0 || run.result_row < 0) return;
    const T beta = std::exchange(run.beta, T(1));
    const auto set_rows = [&, y = run.result, count = run.last - run.first + 1](auto extra) {
        for (int64_t i = 0; i < count; ++i) {
            y[i] = plus_scaled(extra(i), beta, y[i]);
        }
    };
    if (extras.count > 1) return set_rows([&](int64_t i) { return extras[run.result_row + i]; });
    set_rows([gamma = extras.gammas[0], z = extras.first + run.result_row](int64_t i) {
        return gamma * z[i];
    });
}

} // namespace

rocsparse_status sp_csr_mv_on_cpu(sp_call *call, const sp_mv *product)
{
    return with_cpu_operands(*product, [&](auto operands) {
        using Operands = decltype(operands);
        using T = typename Operands::Sum;
        RowProducts<T> rows{product->A, operands.y, 1, 1, product->beta};
        const auto multiply = [operands, nnz = product->A.nnz, fetches = rows.are_large(),
                               gathers = gathers_every_row(product->A)](Run<T> run) {
            start_with_extras(operands.extras, run);
            const RowEntries<Operands> entries{operands, nnz};
            const RowEntries<Operands, false> cached{operands, nnz};
            if constexpr (can_gather<Operands>) {
                if (gathers) return fetches ? gather_run(entries, run) : gather_run(cached, run);
            }
            if (run.ends.is_wide) return multiply_run<false>(entries, run.ends, run);
            const NarrowOffsets ends(
                sp_int32s(static_cast<int32_t *>(run.ends.data), run.ends.base));
            if (has_many_empty_rows(ends, run)) return multiply_run<true>(entries, ends, run);
            if (fetches) return multiply_run<false>(entries, ends, run);
            multiply_run<false>(cached, ends, run);
        };
        return rows.run(call, multiply);
    });
}
