// CSR times a vector on a CPU, plain, transposed and symmetric.
#include "spmv/cpu/operands.hpp"
#include "spmv/cpu/rows.hpp"
#include "spmv/symmetric.hpp"
#include "spmv/tuning.hpp"

#include <algorithm>

using namespace sp;

namespace {

template <class Operands, bool Fetches = true>
struct Entries : Operands {
    using T = typename Operands::Sum;
    using Value = typename Operands::Value;
    static constexpr bool is_narrow =
        widens_by_fours<Value> && !std::is_same_v<typename Operands::Columns, AnyIndices>;

    int64_t nnz;
    bool gathers = platform::has_fast_gathers();

    void fetch(int64_t entry) const
    {
        if (!Fetches) return;
        fetch_stream(this->values, entry);
        if constexpr (!std::is_same_v<typename Operands::Columns, AnyIndices>) {
            fetch_stream(this->columns.data, entry);
        }
    }

    // Calls four(entry) for each four entries, and one(entry) for those that remain.
    template <class Four, class One>
    void walk(int64_t entry, int64_t end, Four four, One one) const
    {
        for (const int64_t stop = end - 3; entry < stop;) {
            fetch(entry);
            four(entry);
            entry += 4;
            // Or gcc keeps a pointer into each array, which short rows pay for.
            asm("" : "+r"(entry));
        }
        for (int i = 0; i < 3 && __builtin_expect(entry + i < end, 1); ++i) {
            one(entry + i);
        }
    }

    template <class One>
    void walk(int64_t begin, int64_t end, One one) const
    {
        const auto four = [&](int64_t entry) {
            for (int i = 0; i < 4; ++i) {
                one(entry + i);
            }
        };
        walk(begin, end, four, one);
    }

    // Wider vectors would spend on assembling x what they save.
    auto two_terms(int64_t i) const
    {
        using Pair [[gnu::vector_size(2 * sizeof(T))]] = T;
        return Pair{this->value(i), this->value(i + 1)} *
               Pair{this->x[this->column(i)], this->x[this->column(i + 1)]};
    }

    // Widening 16-bit values one by one would take most of the time.
    platform::FourFloats four_narrow_terms(int64_t i) const
    {
        platform::EightShorts inputs{};
#pragma GCC unroll 4
        for (int n = 0; n < 4; ++n) {
            inputs[n] = this->x.data[this->column(i + n)].bits;
        }
        return load_four(this->values + i) * widen_four<Value>(inputs);
    }

    // The sums of the even ones and of the odd ones, among four terms.
    auto folded_terms(int64_t i) const
    {
        if constexpr (is_narrow) {
            const auto terms = four_narrow_terms(i);
            return __builtin_shufflevector(terms, terms, 0, 1) +
                   __builtin_shufflevector(terms, terms, 2, 3);
        } else {
            return two_terms(i) + two_terms(i + 2);
        }
    }

    // Eight sums side by side, which repay a gather instruction where the CPU has a fast one.
    T sum_by_eights(int64_t entry, int64_t end) const
    {
        if constexpr (std::is_same_v<Operands, MvOperands<T, T, T, TypedIndices<int32_t>>>) {
            if (gathers) {
                const auto fetch_both = [](const T *values, const int32_t *columns) {
                    if (!Fetches) return;
                    fetch_stream(values, 0);
                    fetch_stream(columns, 0);
                };
                return platform::gathered_sum(this->values + entry, this->columns.data + entry,
                                              this->x.data, end - entry, fetch_both);
            }
        }
        if constexpr (is_narrow) {
            platform::FourFloats low{}, high{};
            for (; entry < end; entry += 8) {
                fetch(entry);
                low += four_narrow_terms(entry);
                high += four_narrow_terms(entry + 4);
            }
            low += high;
            return (low[0] + low[2]) + (low[1] + low[3]);
        }
        decltype(two_terms(0)) sums[4] = {};
        for (; entry < end; entry += 8) {
            fetch(entry);
            for (int i = 0; i < 4; ++i) {
                sums[i] += two_terms(entry + 2 * i);
            }
        }
        const auto halves = (sums[0] + sums[2]) + (sums[1] + sums[3]);
        return halves[0] + halves[1];
    }

    // A row that runs backwards looks long, so short rows pay for no check. One whose offsets are
    // broken has no value, and ends where it begins.
    T sum(int64_t begin, int64_t &end) const
    {
        T total{};
        const auto add = [&](int64_t i) { total += this->term(i); };
        const uint64_t length = static_cast<uint64_t>(end) - begin;
        if (length < 4) {
            for (int i = 0; i < 3 && begin + i < end; ++i) {
                add(begin + i);
            }
            return total;
        }
        if (__builtin_expect(length >= tuning::cpu_mv::long_row, 0)) {
            if (end < begin || end > nnz) {
                end = begin;
                return no_value<T>();
            }
            if constexpr (!is_complex<T>) {
                const int64_t rest = end - (end - begin) % 8;
                total = sum_by_eights(std::exchange(begin, rest), rest);
            }
        }
        if constexpr (is_complex<T>) {
            walk(begin, end, add);
        } else {
            decltype(two_terms(0)) sums{};
            walk(
                begin, end, [&](int64_t i) { sums += folded_terms(i); }, add);
            total += sums[0] + sums[1];
        }
        return total;
    }
};

// On its own and with few variables, since short rows cannot afford a single one in memory.
template <class Matrix, class Offsets, class T>
__attribute__((flatten, noinline)) void multiply_run(Matrix A, Offsets ends, const Run<T> &run)
{
    const T alpha = A.alpha.fetch();
    const T beta = run.beta;
    A.x.data -= std::exchange(A.columns.base, 0); // once, and not for each entry
    T *y = run.result - run.first;
    const auto for_rows = [&](auto finish) {
        for (int64_t row = run.first, last = run.last, entry = run.entry; row <= last; ++row) {
            const int64_t begin = std::exchange(entry, ends[row]);
            finish(y[row], alpha * A.sum(begin, entry));
        }
    };
    if (beta == T(0)) return for_rows([](T &result, T product) { result = product; });
    for_rows([=](T &result, T product) { result = product + beta * result; });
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

// y = alpha * A^T * x + beta * y, with no atomics. Each part of the rows owns the pages of y that
// lie beside it, and adds to its own copy of any other page that it meets: few, if the matrix is
// banded. Where y is long and so are the rows, a part takes a range of columns from every row
// instead. A page is scaled when it is first met, which spares a pass over y. A symmetric
// matrix adds each row's own sum on the way.
template <class Operands>
struct Scatter {
    using T = typename Operands::Sum;
    static constexpr int64_t page_size = tuning::cpu_mv::page_size;

    Entries<Operands> entries;
    RowCutter cutter;
    Mirroring mirroring;
    bool shares_columns;
    int64_t cols, pages, parts;
    T **tables; // for each part and page: null, or the array that its columns index, base and all
    T *copies;

    int64_t first_page_of(int64_t part) const { return pages * part / parts; }
    T *based_y() const { return entries.y - entries.columns.base; }

    // Sets each element of the page to change(element, column).
    template <class Change>
    void change_page(int64_t page, Change change) const
    {
        const int64_t base = entries.columns.base;
        const int64_t end = smaller((page + 1) * page_size, cols + base);
        T *y = based_y();
        for (int64_t column = larger(page * page_size, base); column < end; ++column) {
            y[column] = change(y[column], column);
        }
    }

    void scale_page(int64_t page) const
    {
        const T beta = Scalar<T>(entries.beta).fetch();
        if (entries.extras.count > 0) {
            return change_page(page, [&](const T &old, int64_t column) {
                return plus_scaled(entries.extras[column - entries.columns.base], beta, old);
            });
        }
        if (beta == T(1)) return;
        change_page(page, [=](const T &old, int64_t) { return beta == T(0) ? T{} : beta * old; });
    }

    // Where a part's columns start in a row. A binary search never ends earlier for a larger key,
    // so even in an unsorted row the pieces leave out no entry and repeat none.
    int64_t start_of_piece(const Operands &A, int64_t part, int64_t begin, int64_t end) const
    {
        if (part == 0) return begin;
        if (part == parts) return end;
        return first_at_least(A.columns, begin, end, first_page_of(part) * page_size);
    }

    template <bool Mirrors, class Array>
    __attribute__((flatten)) void add_terms(int64_t part, RowCutter::Cut from, RowCutter::Cut to,
                                            Array array_for) const
    {
        Entries<Operands> A = entries;
        A.prepare();
        const int base = A.columns.base;
        A.columns.base = 0; // the arrays allow for it
        const Indices offsets = cutter.offsets;
        const bool cuts_rows = shares_columns;
        Mirroring rule = mirroring;
        rule.fetch();
        for (int64_t row = from.row, entry = from.entry; entry < to.entry; ++row) {
            int64_t begin = entry;
            int64_t end = smaller(offsets[row + 1], to.entry);
            if (end <= begin) {
                if (end < begin) array_for(base)[base] += no_value<T>();
                continue;
            }
            const T scale = A.alpha.value * A.x[row];
            entry = end;
            if (__builtin_expect(cuts_rows, 0)) {
                end = start_of_piece(A, part + 1, begin, entry);
                begin = start_of_piece(A, part, begin, entry);
            }
            T sum{};
            A.walk(begin, end, [&](int64_t i) {
                const int64_t column = A.column(i);
                if constexpr (Mirrors) {
                    if (!rule.counts(row + base, column)) return;
                    sum += A.value(i) * A.x[column - base];
                    if (column == row + base) return;
                }
                array_for(column)[column] += A.value(i) * scale;
            });
            if (Mirrors && begin < end) array_for(row + base)[row + base] += A.alpha.value * sum;
        }
    }

    __attribute__((noinline)) T *open_page(int64_t part, int64_t page, int64_t first_row,
                                           int64_t end_row, T *&spare) const
    {
        const auto beside = static_cast<int64_t>(static_cast<double>(page) / pages * cutter.rows);
        if (shares_columns ? first_page_of(part) <= page && page < first_page_of(part + 1)
                           : first_row <= beside && beside < end_row) {
            scale_page(page);
            return based_y();
        }
        spare = std::fill_n(spare, page_size, T{});
        return spare - (page + 1) * page_size;
    }

    template <class Array>
    void spoil(Array array_for) const
    {
        for (int64_t column = entries.columns.base; column < cols + entries.columns.base;
             ++column) {
            array_for(column)[column] = no_value<T>();
        }
    }

    void take_part(int64_t part, int64_t first_step, int64_t end_step) const
    {
        const RowCutter::Cut from = cutter.cut(shares_columns ? 0 : first_step);
        const RowCutter::Cut to = cutter.cut(shares_columns ? cutter.steps : end_step);
        const auto run = [&](auto array_for) {
            if (part == 0 && cutter.offsets.of_all().is_broken) spoil(array_for);
            if (mirroring.applies()) return add_terms<true>(part, from, to, array_for);
            add_terms<false>(part, from, to, array_for);
        };
        if (parts == 1) return run([y = based_y()](int64_t /*column*/) { return y; });
        T **table = tables + part * pages;
        T *spare = copies + part * pages * page_size;
        std::fill_n(table, pages, nullptr);
        run([&, table](uint64_t column) {
            T *&array = table[column / page_size];
            if (__builtin_expect(array == nullptr, 0))
                array = open_page(part, column / page_size, from.row, to.row, spare);
            return array;
        });
    }

    void finish_page(int64_t page) const
    {
        bool is_scaled = false;
        for (int64_t part = 0; part < parts; ++part) {
            is_scaled |= tables[part * pages + page] == based_y();
        }
        if (!is_scaled) scale_page(page);
        for (int64_t part = 0; part < parts; ++part) {
            const T *copy = tables[part * pages + page];
            if (copy && copy != based_y())
                change_page(page, [=](T sum, int64_t column) { return sum + copy[column]; });
        }
    }
};

} // namespace

rocsparse_status sp_csr_mv_on_cpu(sp_call *call, const sp_mv *product)
{
    return with_cpu_operands(*product, [&](auto operands) {
        using Operands = decltype(operands);
        using T = typename Operands::Sum;
        RowProducts<T> rows{product->A, operands.y, 1, 1, product->beta};
        const auto multiply = [operands, nnz = product->A.nnz,
                               fetches = rows.are_large()](Run<T> run) {
            start_with_extras(operands.extras, run);
            const Entries<Operands> entries{operands, nnz};
            if (run.ends.is_wide) return multiply_run(entries, run.ends, run);
            const TypedIndices<int32_t> ends(
                sp_int32s(static_cast<int32_t *>(run.ends.data), run.ends.base));
            if (fetches) return multiply_run(entries, ends, run);
            multiply_run(Entries<Operands, false>{operands, nnz}, ends, run);
        };
        return rows.run(call, multiply);
    });
}

rocsparse_status sp_scattering_csr_mv_on_cpu(sp_call *call, const sp_mv *product,
                                             sp_mirroring mirroring)
{
    const sp_matrix &A = product->A;
    const int workers = workers_for(A.nnz / tuning::cpu_mv::entries_per_step,
                                    tuning::cpu_mv::copied_values_per_entry * A.nnz / A.cols);
    const bool shares_columns = workers > 1 &&
                                A.nnz / A.rows > tuning::cpu_mv::least_piece * workers &&
                                A.cols > A.nnz / workers / tuning::cpu_mv::most_entries_per_column;
    if (workers == 1) TRY(sp_start_y(call, product));
    return with_cpu_operands(*product, [&](auto operands) {
        using Work = Scatter<decltype(operands)>;
        using T = typename Work::T;
        const int64_t pages = A.cols / Work::page_size + 1;
        Work work{{operands, A.nnz}, A, mirroring, shares_columns, A.cols, pages, workers, {}, {}};
        if (workers > 1) {
            work.tables = scratch_for<T *>(call, workers * pages);
            work.copies =
                static_cast<T *>(sp_scratch(call, workers * pages, work.page_size * sizeof(T)));
            if (!work.tables || !work.copies) return rocsparse_status_memory_error;
        }
        TRY(for_parts(call, workers, workers, workers, [work](int, int64_t part, int64_t next) {
            const int64_t steps = work.cutter.steps;
            work.take_part(part, steps * part / work.parts, steps * next / work.parts);
        }));
        if (workers == 1) return rocsparse_status_success;
        return for_parts(call, workers, workers, pages, [work](int, int64_t page, int64_t end) {
            for (; page < end; ++page) {
                work.finish_page(page);
            }
        });
    });
}
