// A product on a CPU, by Gustavson's method: each thread has a mark and a sum for every column.
#include "combine/product_terms.hpp"
#include "core/scratch.h"
#include "parallel/dispatch.hpp"
#include "parallel/parts.hpp"

#include <algorithm>

using namespace sp;
using namespace sp::combine;

namespace {

// Calls visit(column, value) for each term, in the order of the other tiers.
template <class AnyTerms, class Visit>
void walk(const AnyTerms &terms, int64_t row, Visit visit)
{
    const Span own = terms.D.rows[row];
    for (int64_t entry = own.begin; entry < own.begin + own.length; ++entry) {
        visit(terms.D.column(entry), terms.values.of_D(entry));
    }
    const Span factors = terms.A.rows[row];
    for (int64_t i = 0; i < factors.length; ++i) {
        const auto [run, scale] = terms.run_of(factors, i);
        for (int64_t entry = run.begin; entry < run.begin + run.length; ++entry) {
            visit(terms.B.column(entry), scale * terms.values.of_B(entry));
        }
    }
}

// The distinct columns of one row. Marks and bits are zeros again after each use.
template <class Index>
struct Columns {
    Index *list;
    uint8_t *marks;
    uint64_t *words, *summary; // a bit for each column, and one for each of those words

    int64_t find(const Terms<Index> &terms, int64_t row) const
    {
        int64_t count = 0;
        walk(terms, row, [&](Index column, NoValue /*value*/) {
            list[count] = column;
            count += 1 - std::exchange(marks[column], 1);
        });
        std::for_each(list, list + count, [&](Index column) { marks[column] = 0; });
        return count;
    }

    // Through the bits, unless the columns are too few for their span.
    void sort(int64_t count) const
    {
        uint64_t least = INT64_MAX, most = 0;
        for (int64_t i = 0; i < count; ++i) {
            least = smaller<uint64_t>(least, list[i]);
            most = larger<uint64_t>(most, list[i]);
        }
        if (count <= 16 || (most - least) / 4096 > 8 * uint64_t(count))
            return std::sort(list, list + count);
        std::for_each(list, list + count, [&](uint64_t column) {
            words[column / 64] |= uint64_t{1} << column % 64;
            summary[column / 4096] |= uint64_t{1} << column / 64 % 64;
        });
        const auto take_bits = [](uint64_t *array, uint64_t i, auto visit) {
            for (uint64_t bits = std::exchange(array[i], 0); bits; bits &= bits - 1) {
                visit(64 * i + __builtin_ctzll(bits));
            }
        };
        Index *next = list;
        for (uint64_t i = least / 4096; i <= most / 4096; ++i) {
            take_bits(summary, i, [&](uint64_t word) {
                take_bits(words, word, [&](uint64_t column) { *next++ = column; });
            });
        }
    }
};

// Counts if `counts` is given, and else writes C's columns, its values or both.
template <class Index, class Values>
struct ProductRows {
    using T = typename Values::Value;
    static constexpr bool has_values = Terms<Index, Values>::has_values;

    RowTiers tiers;
    Terms<Index> pattern;
    Terms<Index, Values> terms;
    Pattern<Index> C;
    T *values;
    Indices counts;
    bool writes_columns;

    void take_row(int64_t row, const Columns<Index> &own, [[maybe_unused]] T *sums) const
    {
        if (!has_values && counts.data) return counts.set(row, own.find(pattern, row));
        auto [first, length] = C.rows[row];
        if (length <= 0 || (tiers.wanted.data && tiers.wanted[row] != length)) return;
        if (writes_columns) {
            const int64_t count = own.find(pattern, row);
            own.sort(count);
            length = smaller(length, count);
            for (int64_t i = 0; i < length; ++i) {
                C.set_column(first + i, own.list[i]);
            }
        }
        if constexpr (has_values) {
            for (int64_t entry = first; entry < first + length; ++entry) {
                sums[C.column(entry)] = T(0);
            }
            walk(terms, row, [&](Index column, T term) { sums[column] += term; });
            for (int64_t entry = first; entry < first + length; ++entry) {
                values[entry] = sums[C.column(entry)];
            }
        }
    }

    // A step is a row or an entry of A. Takes the rows that start in that range of them.
    __attribute__((flatten)) void take_steps(int64_t begin, int64_t end, Columns<Index> own,
                                             T *sums) const
    {
        ProductRows copy = *this; // which no store can change
        if constexpr (has_values) copy.terms.fetch_scalars();
        const auto row_at = [&](int64_t step) {
            return first_where(tiers.rows, [&](int64_t row) {
                return tiers.A.begin(row) - tiers.A.begin(0) + row >= step;
            });
        };
        for (int64_t row = row_at(begin), last = row_at(end); row < last; ++row) {
            copy.take_row(row, own, sums);
        }
    }

    rocsparse_status run(sp_call *call, const sp_product &P) const
    {
        const int64_t steps = P.A.rows + P.A.nnz;
        const int workers = workers_for(steps * static_cast<int64_t>(1 + tiers.mean_length_B),
                                        smaller(P.A.rows / 128, tiers.dense_rows));
        const int64_t width = (tiers.cols / 64 + 1) * 64;
        const int64_t zeros = width / 8 + width / 64 + width / 4096 + 8;
        auto *words = static_cast<uint64_t *>(sp_scratch(call, workers * zeros, sizeof(uint64_t)));
        auto *lists = static_cast<Index *>(sp_scratch(call, workers * width, sizeof(Index)));
        auto *sums = static_cast<T *>(sp_scratch(call, workers * width, sizeof(T)));
        if (!words || !lists || !sums) return rocsparse_status_memory_error;
        TRY_HIP(call, hipMemsetAsync(words, 0, workers * zeros * sizeof *words, call->stream));
        return for_parts(call, workers, 32 * workers, steps,
                         [=, *this](int worker, int64_t begin, int64_t end) {
                             uint64_t *own = words + worker * zeros;
                             take_steps(begin, end,
                                        {lists + worker * width, reinterpret_cast<uint8_t *>(own),
                                         own + width / 8, own + width / 8 + width / 64},
                                        sums + worker * width);
                         });
    }
};

} // namespace

rocsparse_status sp_product_on_cpu(sp_call *call, const sp_product *P, const sp_row_tiers *tiers,
                                   bool writes_columns, sp_indices counts)
{
    const RowTiers rows(*P, *tiers);
    if (rows.dense_rows == 0) return rocsparse_status_success;
    return with_index_type(P->C.index_type, [&](auto index) {
        const auto run = [&](auto values) {
            using Work = ProductRows<decltype(index), decltype(values)>;
            auto *results = static_cast<typename Work::T *>(P->C.values);
            return Work{rows, {*P}, {*P, values}, {P->C, true}, results, counts, writes_columns}
                .run(call, *P);
        };
        if (!tiers->wants_values) return run(NoValues{});
        return with_floating_type(P->C.value_type,
                                  [&](auto value) { return run(TermValues<decltype(value)>(*P)); });
    });
}
