// Transposed or symmetric CSR times a vector on a CPU.
#include "spmv/cpu/entries.hpp"
#include "spmv/cpu/rows.hpp"
#include "spmv/symmetric.hpp"
#include "spmv/tuning.hpp"

#include <algorithm>

using namespace sp;

namespace {

// What a row's values are multiplied by.
template <class Operands, class Value = typename Operands::Value>
struct Factor {
    using T = typename Operands::Sum;

    T scale;

    Factor(T scale, bool /*conjugated*/) : scale(scale) {}

    void add_product(const Operands &A, int64_t entry, T &sum) const
    {
        sum += A.value(entry) * scale;
    }
};

// The same roundings in one vector, with the signs settled once for the row.
template <class Operands>
struct Factor<Operands, Complex<double>> {
    using T = Complex<double>;
    using Parts = Vector<T, sizeof(T)>;

    Parts straight, crossed;

    Factor(T scale, bool conjugated)
        : straight{{scale.x, conjugated ? -scale.x : scale.x}}, crossed{{conjugated ? scale.y
                                                                                    : -scale.y,
                                                                         scale.y}}
    {
    }

    void add_product(const Operands &A, int64_t entry, T &sum) const
    {
        const auto value = Parts::load<16>(A.values + entry);
        Parts sums = Parts::load<16>(&sum);
        sums.of += value.of * straight.of + value.swapped().of * crossed.of;
        sums.store(&sum);
    }
};

// y = alpha * A^T * x + beta * y, with no atomics. Each part of the rows owns the pages of y that
// lie beside it, and adds to its own copy of any other page that it meets: few, if the matrix is
// banded. Where y is long and so are the rows, a part takes a range of columns from every row
// instead. A page is scaled when it is first met, which spares a pass over y. A symmetric
// matrix adds each row's own sum on the way.
template <class Operands>
struct Scatter {
    using T = typename Operands::Sum;
    static constexpr int64_t page_size = tuning::cpu_mv::page_size;

    RowEntries<Operands> entries;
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
        RowEntries<Operands> A = entries;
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
            const Factor<Operands> factor(A.alpha.value * A.x[row], A.conjugated);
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
                factor.add_product(A, i, array_for(column)[column]);
            });
            if (Mirrors && begin < end) array_for(row + base)[row + base] += A.alpha.value * sum;
        }
    }

    // The same sums for short, uneven rows, whose ends a CPU would mispredict. Each row spreads its
    // factor over a fixed number of places, of which the next overwrites what is too much.
    template <class Array>
    __attribute__((flatten, noinline)) void add_spread(RowCutter::Cut from, int64_t last,
                                                       Array array_for) const
    {
        constexpr int capacity = tuning::cpu_mv::spread_entries;
        constexpr int width = tuning::cpu_mv::spread_width;
        RowEntries<Operands> A = entries;
        A.prepare();
        const int base = std::exchange(A.columns.base, 0);
        const Indices offsets = cutter.offsets;
        T scales[capacity + width];
        for (int64_t row = from.row, entry = from.entry; entry < last;) {
            const int64_t first = entry;
            const int64_t limit = smaller(first + capacity, last);
            T *scale_of = scales - first;
            asm("" : "+r"(scale_of)); // or gcc subtracts for each entry
            for (;; ++row) {
                const int64_t end = smaller(offsets[row + 1], limit);
                if (__builtin_expect(end < entry, 0)) {
                    array_for(base)[base] += no_value<T>();
                    continue;
                }
                const T scale = A.alpha.value * A.x[row];
                do {
                    std::fill_n(scale_of + entry, width, scale);
                    asm("" : "+r"(entry)); // or gcc prepares for long rows
                    entry += width;
                } while (entry < end);
                entry = end;
                if (end == limit) break;
            }
            A.walk(first, limit, [&](int64_t i) {
                const int64_t column = A.column(i);
                array_for(column)[column] += A.value(i) * scale_of[i];
            });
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
            if constexpr (sizeof(T) == 4) { // wider factors cost as much as they save
                if (!shares_columns &&
                    entries.nnz < tuning::cpu_mv::most_spread_row * cutter.rows &&
                    cutter.are_uneven())
                    return add_spread(from, to.entry, array_for);
            }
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
