// What a CPU's two ways of making the rows of a product share.
#pragma once

#include "parallel/dispatch.hpp"
#include "parallel/parts.hpp"
#include "spgemm/product_terms.hpp"
#include "spgemm/tuning.hpp"

namespace sp::spgemm {

// Calls visit(column, value) for each term, in the order of the other tiers. Columns keep B's base.
template <class Index, class Values, class Visit>
void walk(const Terms<Index, Values> &terms, int64_t row, Visit visit)
{
    const Indices starts = terms.B.rows.offsets;
    const RowSpan own = terms.D.rows[row];
    for (int64_t entry = own.begin; entry < own.begin + own.length; ++entry) {
        visit(terms.D.column(entry) + starts.base, terms.values.of_D(entry));
    }
    const RowSpan factors = terms.A.rows[row];
    const Index *columns = terms.B.columns;
    [[maybe_unused]] RowSpan previous{0, 0};
    for (int64_t i = factors.begin; i < factors.begin + factors.length; ++i) {
        const int64_t begin = starts[terms.A.column(i)];
        const int64_t end = starts[terms.A.column(i) + 1];
        if constexpr (!Terms<Index, Values>::has_values) {
            // Unknowns that share a node have the same columns. Only long runs repay the test.
            const bool repeats =
                end - begin > tuning::cpu_product::short_run && end - begin == previous.length &&
                columns[begin] == columns[previous.begin] &&
                std::equal(columns + begin, columns + end, columns + previous.begin);
            if (repeats) continue;
            previous = {begin, end - begin};
        }
        const auto scale = terms.values.of_A(i);
#pragma GCC unroll 2
        for (int64_t entry = begin; entry < end; ++entry) {
            visit(columns[entry], scale * terms.values.of_B(entry));
        }
    }
}

// Counts if `counts` is given, and else writes C's columns, its values or both.
template <class Index, class Values>
struct ProductJob {
    using T = typename Values::Value;

    Terms<Index> pattern;
    Terms<Index, Values> terms; // lacks those whose scalar is zero
    CsrPattern<Index> C;
    T *values;
    int64_t rows, cols;
    Indices counts, wanted;
    Alarm alarm;
    bool writes_columns;

    ProductJob(const sp_call *call, const sp_product &P, const sp_product_pass &pass,
               const Values &numbers)
        : pattern(call, P), terms(call, P, numbers), C(P.C, !pass.counts.data),
          values(static_cast<T *>(P.C.values)), rows(P.C.rows), cols(P.C.cols), counts(pass.counts),
          wanted(pass.wanted), alarm(call), writes_columns(pass.counts.data || pass.writes_columns)
    {
    }

    // Of the columns that a walk gives.
    int base() const { return terms.B.rows.offsets.base; }

    // A term whose scalar is zero still has columns, which a walk of the values would miss.
    bool has_all_terms() const
    {
        return terms.A.rows.exists == pattern.A.rows.exists &&
               terms.D.rows.exists == pattern.D.rows.exists;
    }

    // Whether to work on the row, which has that span in C.
    bool takes(int64_t row, RowSpan result) const
    {
        if (C.rows.holds(result)) return !wanted.data || wanted[row] == result.length;
        alarm.raise();
        return false;
    }

    // A step is a row or an entry of A. Gives the rows that start in that range of steps, and none
    // if an operand is broken.
    RowSpan rows_in(int64_t begin, int64_t end) const
    {
        if (alarm.is_raised()) {
            for (int64_t row = 0; begin == 0 && end > 0 && counts.data && row < rows; ++row) {
                counts.set(row, 0);
            }
            return {0, 0};
        }
        const RowSpans &A = pattern.A.rows;
        const auto row_at = [&](int64_t step) {
            return first_where(
                0, rows, [&](int64_t row) { return A.begin(row) - A.begin(0) + row >= step; });
        };
        const int64_t first = row_at(begin);
        return {first, row_at(end) - first};
    }
};

inline int64_t steps_of(const sp_product &P)
{
    return P.C.rows + (sp_multiplies(&P) ? P.A.nnz : 0);
}

// The threads to start, if the scratch allows `most`.
inline int workers_for_product(const sp_product &P, int64_t most)
{
    const int64_t terms_per_step = sp_multiplies(&P) ? 1 + P.B.nnz / P.B.rows : 1;
    return workers_for(steps_of(P) * terms_per_step,
                       smaller(P.C.rows / tuning::cpu_product::least_rows_per_worker, most));
}

// Calls Work<Index, Values>{job}.run(call, P) for the types of the pass.
template <template <class, class> class Work>
rocsparse_status run_product_job(sp_call *call, const sp_product &P, const sp_product_pass &pass)
{
    return with_index_type(P.C.index_type, [&](auto index) {
        const auto run = [&](auto values) {
            return Work<decltype(index), decltype(values)>{{call, P, pass, values}}.run(call, P);
        };
        if (!pass.writes_values) return run(NoValues{});
        return with_floating_type(P.C.value_type,
                                  [&](auto value) { return run(TermValues<decltype(value)>(P)); });
    });
}

// The way for a C whose columns far outnumber the entries of the operands.
rocsparse_status hash_product_rows(sp_call *call, const sp_product &P, const sp_product_pass &pass);

} // namespace sp::spgemm
