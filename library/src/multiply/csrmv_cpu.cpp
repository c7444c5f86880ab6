#include "multiply/mv_operands.hpp"
#include "multiply/rows_cpu.hpp"
#include "parallel/bisect.hpp"

#include <algorithm>

using namespace sp;

namespace {

// Calls four(entry) for each four entries, and one(entry) for those that remain. One core has too
// few loads on their way to keep the memory busy, unless it asks early.
template <class Operands, class Four, class One>
void walk(const Operands &A, int64_t entry, int64_t end, Four four, One one)
{
    constexpr int lead = 256;
    for (const int64_t stop = end - 3; entry < stop;) {
        fetch_early(A.values + lead, entry);
        if constexpr (!std::is_same_v<typename Operands::Columns, AnyIndices>) {
            fetch_early(A.columns.data + lead, entry);
        }
        four(entry);
        entry += 4;
        asm("" : "+r"(entry)); // or gcc keeps a pointer into each array, which short rows pay for
    }
    if (entry < end) one(entry);
    if (entry + 1 < end) one(entry + 1);
    if (entry + 2 < end) one(entry + 2);
}

template <class Operands, class One>
void walk(const Operands &A, int64_t begin, int64_t end, One one)
{
    const auto four = [&](int64_t entry) {
        for (int i = 0; i < 4; ++i) {
            one(entry + i);
        }
    };
    walk(A, begin, end, four, one);
}

template <class Operands, class T>
__attribute__((flatten)) void multiply_tiles(Operands A, const RowProducts<T> &rows, int64_t first,
                                             int64_t last)
{
    A.prepare();
    A.x.data -= A.columns.base; // once, and not for each entry
    A.columns.base = 0;
    rows.take_tiles(first, last, [&](int64_t begin, int64_t end, const T *beta, T *y) {
        T sum{};
        const auto add = [&](int64_t i) { sum += A.term(i); };
        if constexpr (is_complex<T>) {
            walk(A, begin, end, add);
        } else {
            // Wider vectors would spend on gathering x what they save.
            using Pair [[gnu::vector_size(2 * sizeof(T))]] = T;
            const auto terms = [&](int64_t i) {
                return Pair{A.value(i), A.value(i + 1)} *
                       Pair{A.x[A.column(i)], A.x[A.column(i + 1)]};
            };
            Pair sums{};
            walk(
                A, begin, end, [&](int64_t i) { sums += terms(i) + terms(i + 2); }, add);
            sum += sums[0] + sums[1];
        }
        *y = beta ? A.alpha.value * sum + *beta * *y : A.alpha.value * sum;
    });
}

// y += alpha * A^T * x, with no atomics. Each part of the rows owns the pages of y that lie beside
// it, and adds to its own copy of any other page that it meets: few, if the matrix is banded.
// Where y is long and so are the rows, a part takes a range of columns from every row instead.
template <class Operands>
struct Scatter {
    using T = typename Operands::Sum;
    static constexpr int64_t page_size = 1024;

    Operands operands;
    sp_tiles tiles;
    bool skips_diagonal, shares_columns;
    int64_t cols, pages, parts;
    T **tables; // for each part and page: null, or the array that its columns index, base and all
    T *copies;

    int64_t first_page_of(int64_t part) const { return pages * part / parts; }

    // Where a part's columns start in a row. A binary search never ends earlier for a larger key,
    // so even in an unsorted row the pieces leave out no entry and repeat none.
    int64_t start_of_piece(const Operands &A, int64_t part, int64_t begin, int64_t end) const
    {
        if (part == 0) return begin;
        if (part == parts) return end;
        return first_at_least(A.columns, begin, end, first_page_of(part) * page_size);
    }

    template <bool SkipsDiagonal, class Array>
    __attribute__((flatten)) void add_terms(int64_t part, sp_cut from, sp_cut to,
                                            Array array_for) const
    {
        Operands A = operands;
        A.prepare();
        const int base = A.columns.base;
        A.columns.base = 0; // the arrays allow for it
        const Indices offsets(tiles.offsets);
        for (int64_t row = from.row, entry = from.entry; entry < to.entry; ++row) {
            const T scale = A.alpha.value * A.x[row];
            const auto add = [&](int64_t i) {
                const int64_t column = A.column(i);
                if (!SkipsDiagonal || column != row + base)
                    array_for(column)[column] += A.value(i) * scale;
            };
            const int64_t row_begin = entry;
            entry = smaller(offsets[row + 1], to.entry);
            const int64_t begin =
                shares_columns ? start_of_piece(A, part, row_begin, entry) : row_begin;
            const int64_t end =
                shares_columns ? start_of_piece(A, part + 1, row_begin, entry) : entry;
            walk(A, begin, end, add);
        }
    }

    void take_part(int64_t part) const
    {
        const sp_cut from = tiles.cuts[shares_columns ? 0 : tiles.count * part / parts];
        const sp_cut to =
            tiles.cuts[shares_columns ? tiles.count : tiles.count * (part + 1) / parts];
        T *y = operands.y - operands.columns.base;
        const auto run = [&](auto array_for) {
            if (skips_diagonal) return add_terms<true>(part, from, to, array_for);
            add_terms<false>(part, from, to, array_for);
        };
        if (parts == 1) return run([y](int64_t /*column*/) { return y; });
        T **table = tables + part * pages;
        for (int64_t page = 0; page < pages; ++page) {
            const auto row_beside =
                static_cast<int64_t>(static_cast<double>(page) / pages * tiles.rows);
            const bool has_row = from.row <= row_beside && row_beside < to.row;
            const bool has_columns = first_page_of(part) <= page && page < first_page_of(part + 1);
            table[page] = (shares_columns ? has_columns : has_row) ? y : nullptr;
        }
        run([table, spare = copies + part * pages * page_size](uint64_t column) mutable {
            T *&array = table[column / page_size];
            if (__builtin_expect(array != nullptr, 1)) return array;
            std::fill_n(spare, page_size, T{});
            array = spare - column / page_size * page_size;
            spare += page_size;
            return array;
        });
    }

    void add_copies(int64_t page) const
    {
        const int64_t base = operands.columns.base;
        const int64_t first = larger(page * page_size, base);
        const int64_t end = smaller((page + 1) * page_size, cols + base);
        T *y = operands.y - base;
        for (int64_t part = 0; part < parts; ++part) {
            const T *copy = tables[part * pages + page];
            if (copy && copy != y)
                std::transform(y + first, y + end, copy + first, y + first, Add{});
        }
    }
};

} // namespace

rocsparse_status sp_csr_mv_on_cpu(sp_call *call, const sp_mv *product, const sp_tiles *tiles)
{
    return with_operands(*product, [&](auto A) {
        RowProducts<typename decltype(A)::Sum> all{*tiles, A.y, 1, 1, product->beta};
        return all.run(call, [A](const auto &rows, int64_t first, int64_t last) {
            multiply_tiles(A, rows, first, last);
        });
    });
}

rocsparse_status sp_add_transposed_csr_mv_on_cpu(sp_call *call, const sp_mv *product,
                                                 const sp_tiles *tiles, bool skips_diagonal)
{
    const sp_matrix &A = product->A;
    const int workers = workers_for(A.nnz / 2, 8 * A.nnz / A.cols);
    const bool shares_columns =
        workers > 1 && A.nnz / A.rows > 64 * workers && A.cols > A.nnz / workers / 8;
    return with_operands(*product, [&](auto operands) {
        using Work = Scatter<decltype(operands)>;
        using T = typename Work::T;
        const int64_t pages = A.cols / Work::page_size + 1;
        Work work{operands, *tiles,  skips_diagonal, shares_columns, A.cols,
                  pages,    workers, nullptr,        nullptr};
        if (workers > 1) {
            work.tables = static_cast<T **>(sp_scratch(call, workers * pages, sizeof(void *)));
            work.copies =
                static_cast<T *>(sp_scratch(call, workers * pages, work.page_size * sizeof(T)));
            if (!work.tables || !work.copies) return rocsparse_status_memory_error;
        }
        TRY(for_parts(call, workers, workers, workers,
                      [work](int, int64_t part, int64_t) { work.take_part(part); }));
        if (workers == 1) return rocsparse_status_success;
        return for_parts(call, workers, workers, pages, [work](int, int64_t page, int64_t end) {
            for (; page < end; ++page) {
                work.add_copies(page);
            }
        });
    });
}
