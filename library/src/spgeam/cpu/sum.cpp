// The sum of CSR on a CPU. A part whose rows are not all tidy leaves them to unordered.hip.
#include "spgeam/sum.h"
#include "parallel/cpu/whole_rows.hpp"
#include "parallel/dispatch.hpp"

#include <algorithm>

using namespace sp;

namespace {

template <class Index>
RowSpan next_row(const CsrPattern<Index> &M, RowSpan before, int64_t row)
{
    const int64_t begin = before.begin + before.length;
    return {begin, M.rows.begin(row + 1) - begin};
}

template <class Index>
struct Patterns {
    CsrPattern<Index> A, B;
    int64_t cols;

    Patterns(const sp_sum &S) : A(S.A, S.A.nnz > 0), B(S.B, S.B.nnz > 0), cols(S.C.cols) {}

    enum Verdict {
        untidy,
        tidy,
        alike // both have the same columns in each row, as they do in many programs
    };

    Verdict judge(RowRange rows) const
    {
        Verdict verdict = untidy;
        with_vectors([&](auto /*widest*/) {
            if (!are_tidy(A, cols, rows)) return;
            verdict = are_alike(rows) ? alike : are_tidy(B, cols, rows) ? tidy : untidy;
        });
        return verdict;
    }

    bool are_alike(RowRange rows) const
    {
        if (!A.rows.exists || !B.rows.exists || A.rows.offsets.base != B.rows.offsets.base)
            return false;
        const RowSpan a = entries_of(A, rows);
        const RowSpan b = entries_of(B, rows);
        return a.length == b.length && B.rows.holds(b) &&
               std::equal(A.columns + a.begin, A.columns + a.begin + a.length,
                          B.columns + b.begin) &&
               have_same_lengths(A.rows.offsets, B.rows.offsets, rows);
    }

    static RowSpan entries_of(const CsrPattern<Index> &M, RowRange rows)
    {
        const uint64_t begin = M.rows.begin(rows.first);
        return {static_cast<int64_t>(begin), static_cast<int64_t>(M.rows.begin(rows.end) - begin)};
    }

    // Says no unless the offsets have one type.
    static bool have_same_lengths(const Indices &one, const Indices &other, RowRange rows)
    {
        return one.is_wide == other.is_wide && with_stored(one, [&](const auto *starts) {
                   using Unsigned = std::make_unsigned_t<std::decay_t<decltype(*starts)>>;
                   const auto *others = static_cast<const Unsigned *>(other.data);
                   const Unsigned shift = others[rows.first] - starts[rows.first];
                   Unsigned differences = 0;
                   for (int64_t row = rows.first; row <= rows.end; ++row) {
                       differences |= (starts[row] + shift) ^ others[row];
                   }
                   return differences == 0;
               });
    }
};

template <class Index>
struct CountRows : Patterns<Index> {
    using Patterns<Index>::A, Patterns<Index>::B;
    static constexpr int width = 8;
    using Columns [[gnu::vector_size(width * sizeof(Index))]] = Index;

    Index *counts;

    // Each column of A's next eight meets each of B's. That has no branch to mispredict.
    Index count_common(RowSpan a, RowSpan b) const
    {
        const Columns lanes{0, 1, 2, 3, 4, 5, 6, 7};
        const Index shift = B.rows.offsets.base - A.rows.offsets.base;
        Columns hits{};
        while (a.length > 0 && b.length > 0 && a.begin + width <= A.rows.nnz &&
               b.begin + width <= B.rows.nnz) {
            const int64_t taken_a = smaller<int64_t>(a.length, width);
            const int64_t taken_b = smaller<int64_t>(b.length, width);
            Columns of_b;
            std::memcpy(&of_b, B.columns + b.begin, sizeof of_b);
            of_b = (lanes < static_cast<Index>(taken_b) ? of_b : Columns{} - 2) - shift;
            Columns is_common{};
#pragma GCC unroll 8
            for (int64_t i = 0; i < width; ++i) {
                is_common |= of_b == A.columns[a.begin + smaller(i, taken_a - 1)];
            }
            hits -= is_common;
            const Index last_a = A.column(a.begin + taken_a - 1);
            const Index last_b = B.column(b.begin + taken_b - 1);
            drop(a, taken_a & -int64_t{last_a <= last_b});
            drop(b, taken_b & -int64_t{last_b <= last_a});
        }
        Index common = 0;
        while (a.length > 0 && b.length > 0) { // at the end of an array
            const Index of_a = A.column(a.begin);
            const Index of_b = B.column(b.begin);
            common += of_a == of_b ? 1 : 0;
            drop(a, of_a <= of_b ? 1 : 0);
            drop(b, of_b <= of_a ? 1 : 0);
        }
        for (int i = 0; i < width; ++i) {
            common += hits[i];
        }
        return common;
    }

    static void drop(RowSpan &span, int64_t count)
    {
        span.begin += count;
        span.length -= count;
    }

    static void count_rows(const CountRows own, RowRange rows)
    {
        RowSpan a{own.A.rows.begin(rows.first), 0};
        RowSpan b{own.B.rows.begin(rows.first), 0};
        for (int64_t row = rows.first; row < rows.end; ++row) {
            a = next_row(own.A, a, row);
            b = next_row(own.B, b, row);
            const Index common = a.length > 0 && b.length > 0 ? own.count_common(a, b) : 0;
            own.counts[row] = static_cast<Index>(a.length + b.length - common);
        }
    }

    bool take(RowRange rows) const
    {
        const auto verdict = this->judge(rows);
        if (verdict == this->tidy) with_vectors([&](auto /*widest*/) { count_rows(*this, rows); });
        if (verdict != this->alike) return verdict == this->tidy;
        with_stored(A.rows.offsets, [rows, to = counts](const auto *starts) {
            for (int64_t row = rows.first; row < rows.end; ++row) {
                to[row] = static_cast<Index>(starts[row + 1] - starts[row]);
            }
        });
        return true;
    }
};

// alpha * A or beta * B. A matrix whose scalar is zero is not read, so a NaN in it does not
// survive.
template <class T>
struct Term {
    const T *values;
    Scalar<T> scalar;
    bool conjugated;

    bool is_plain() const { return scalar.value != T(0) && !(is_complex<T> && conjugated); }

    template <bool IsPlain>
    T at(int64_t entry) const
    {
        if constexpr (IsPlain) return scalar.value * values[entry];
        return scalar.value == T(0) ? T(0) : scalar.value * conjugate_if(conjugated, values[entry]);
    }
};

template <class T, class Index>
struct FillRows : Patterns<Index> {
    using Patterns<Index>::A, Patterns<Index>::B;

    CsrPattern<Index> C;
    Term<T> of_a, of_b;
    T *values;
    int64_t all_rows;

    // Returns whether each row fills its room, and writes nothing beyond that of all.
    template <bool IsPlain>
    __attribute__((flatten, noinline)) static bool merge(FillRows own, RowRange rows)
    {
        const Indices a = own.A.rows.offsets, b = own.B.rows.offsets, c = own.C.rows.offsets;
        const Index shift_a = IsPlain ? 0 : c.base - a.base;
        const Index shift_b = IsPlain ? 0 : c.base - b.base;
        int64_t i = a[rows.first], j = b[rows.first], k = c[rows.first];
        const int64_t limit = c[rows.end];
        const auto set = [&](Index column, T value) {
            if (__builtin_expect(k < limit, 1)) {
                own.C.columns[k] = column;
                own.values[k] = value;
            }
            ++k;
        };
        const auto term_a = [&](int64_t entry) { return own.of_a.template at<IsPlain>(entry); };
        const auto term_b = [&](int64_t entry) { return own.of_b.template at<IsPlain>(entry); };
        for (int64_t row = rows.first; row < rows.end; ++row) {
            const int64_t end_a = a[row + 1], end_b = b[row + 1];
            while (i < end_a && j < end_b) {
                const Index column_a = own.A.columns[i] + shift_a;
                const Index column_b = own.B.columns[j] + shift_b;
                if (column_a == column_b) {
                    set(column_a, term_a(i++) + term_b(j++));
                } else if (column_a < column_b) {
                    set(column_a, term_a(i++) + T(0));
                } else {
                    set(column_b, T(0) + term_b(j++));
                }
            }
            for (; i < end_a; ++i) {
                set(own.A.columns[i] + shift_a, term_a(i) + T(0));
            }
            for (; j < end_b; ++j) {
                set(own.B.columns[j] + shift_b, T(0) + term_b(j));
            }
            if (k != c[row + 1]) return false;
        }
        return true;
    }

    static void add_alike(const FillRows own, RowRange rows, RowSpan c)
    {
        const int64_t a = own.A.rows.begin(rows.first);
        const int64_t b = own.B.rows.begin(rows.first);
        for (int64_t i = 0; i < c.length; ++i) {
            own.C.set_column(c.begin + i, own.A.column(a + i));
        }
        for (int64_t i = 0; i < c.length; ++i) {
            own.values[c.begin + i] =
                own.of_a.template at<true>(a + i) + own.of_b.template at<true>(b + i);
        }
    }

    bool take(RowRange rows)
    {
        of_a.scalar.fetch();
        of_b.scalar.fetch();
        const RowSpan c = this->entries_of(C, rows);
        const bool fits = C.rows.holds(c) && c.begin + c.length <= C.rows.begin(all_rows);
        const auto verdict = fits ? this->judge(rows) : this->untidy;
        if (verdict == this->untidy) return false;
        const int base = C.rows.offsets.base;
        if (!of_a.is_plain() || !of_b.is_plain() || A.rows.offsets.base != base ||
            B.rows.offsets.base != base)
            return merge<false>(*this, rows);
        if (verdict == this->tidy || !this->have_same_lengths(A.rows.offsets, C.rows.offsets, rows))
            return merge<true>(*this, rows);
        add_alike(*this, rows, c);
        return true;
    }
};

template <class Work>
rocsparse_status run(sp_call *call, const sp_sum &S, const Work &work, sp_sum_leftovers *left)
{
    const sp_matrix &larger_term = S.A.nnz >= S.B.nnz ? S.A : S.B;
    const WholeRows rows(sp_extent_of(&larger_term),
                         static_cast<double>(S.A.nnz + S.B.nnz + S.C.rows));
    *left = {scratch_for<sp_sum_verdict>(call, 1), scratch_for<sp_row_range>(call, rows.parts),
             rows.parts};
    if (!left->verdict || !left->tiles) return rocsparse_status_memory_error;
    TRY_HIP(call, hipMemsetAsync(left->verdict, 0, sizeof *left->verdict, call->stream));
    return rows.run(call, [work, undone = *left](int64_t part, RowRange range) {
        const bool is_done = Work(work).take(range);
        undone.tiles[part] = {range.first, is_done ? range.first : range.end};
        if (!is_done) store_relaxed(&undone.verdict->leaves_tiles, int32_t{1});
    });
}

} // namespace

rocsparse_status sp_count_sum_on_cpu(sp_call *call, const sp_sum *S, sp_indices counts,
                                     sp_sum_leftovers *left)
{
    return with_index_type(S->C.index_type, [&](auto index) {
        using Index = decltype(index);
        return run(call, *S, CountRows<Index>{*S, static_cast<Index *>(counts.data)}, left);
    });
}

rocsparse_status sp_fill_sum_on_cpu(sp_call *call, const sp_sum *S, sp_sum_leftovers *left)
{
    const sp_matrix &C = S->C;
    return with_floating_and_index_type(C.value_type, C.index_type, [&](auto value, auto index) {
        using T = decltype(value);
        const FillRows<T, decltype(index)> work{
            *S,
            {C, true},
            {static_cast<const T *>(S->A.values), S->alpha, S->conjugates_A},
            {static_cast<const T *>(S->B.values), S->beta, S->conjugates_B},
            static_cast<T *>(C.values),
            C.rows};
        return run(call, *S, work, left);
    });
}
