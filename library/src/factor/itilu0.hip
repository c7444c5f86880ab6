// Chow and Patel's sweep: every entry of the factors is recomputed from its own equation,
// (L U)[i][j] = A[i][j], and the present values of the others.
#include "factor/itilu0.h"

#include "parallel/dispatch.hpp"
#include "parallel/reduce.hpp"

namespace sp {
namespace {

// Calls term(i) for each i, and raises *result, unless that is null, to the largest value.
template <class Term>
rocsparse_status raise_to_largest(sp_call *call, int64_t count, int64_t *result, const Term &term)
{
    constexpr int per_block = has_lanes ? 256 : 4096;
    return reduce_into<Larger, per_block>(call, count, term, result);
}

template <class T>
SP_DEVICE sp_norm_bits norm_bits(T value)
{
    return bit_cast<int64_t>(static_cast<double>(magnitude(value))) & INT64_MAX;
}

// A stretch of ascending indices.
struct Run {
    const int32_t *indices;
    int base;
    int64_t at, end;

    SP_DEVICE int32_t front() const { return indices[at] - base; }

    // Gallops, so that a short run is matched against a long one in about its own length.
    SP_DEVICE void skip_below(int32_t index)
    {
        int64_t step = 1;
        for (; at + step <= end && indices[at + step - 1] - base < index; step *= 2) {
            at += step;
        }
        for (step /= 2; step > 0; step /= 2) {
            if (at + step <= end && indices[at + step - 1] - base < index) at += step;
        }
    }
};

SP_DEVICE Run row_of(const sp_matrix &A, int64_t row)
{
    const auto *offsets = static_cast<const int32_t *>(A.offsets);
    const int base = A.properties.base;
    return {static_cast<const int32_t *>(A.col_indices), base, offsets[row] - base,
            offsets[row + 1] - base};
}

template <class T>
struct Factors {
    sp_itilu0 work;
    const T *values;

    SP_DEVICE int32_t column_of(int64_t entry) const
    {
        return static_cast<const int32_t *>(work.A.col_indices)[entry] - work.A.properties.base;
    }

    // A[i][j] less the sum of L[i][k] U[k][j] over k < min(i, j).
    SP_DEVICE T remainder(int64_t entry, int32_t i, int32_t j) const
    {
        Run row = row_of(work.A, i);
        Run column = {work.column_rows, 0, work.column_offsets[j], work.column_offsets[j + 1]};
        T sum = static_cast<const T *>(work.A.values)[entry];
        // Both runs hold min(i, j), which ends the loop.
        while (row.at < row.end && column.at < column.end) {
            const int32_t in_row = row.front();
            const int32_t in_column = column.front();
            if (larger(in_row, in_column) >= smaller(i, j)) break;
            if (in_row < in_column) {
                row.skip_below(in_column);
            } else if (in_column < in_row) {
                column.skip_below(in_row);
            } else {
                sum -= values[row.at++] * values[work.column_entries[column.at++]];
            }
        }
        return sum;
    }
};

template <class T>
rocsparse_status sweep(sp_call *call, const Factors<T> &old, T *to, sp_norm_bits *norm)
{
    // Pivots go first, so that a guess of zeros divides by A's diagonal.
    T *pivots = static_cast<T *>(old.work.pivots);
    TRY(for_each(call, old.work.A.rows, [=] SP_LAMBDA(int64_t row) {
        const auto i = static_cast<int32_t>(row);
        pivots[i] = old.remainder(old.work.diagonals[i], i, i);
    }));
    return raise_to_largest(call, old.work.A.nnz, norm, [=] SP_LAMBDA(int64_t entry) {
        const int32_t i = old.work.rows[entry];
        const int32_t j = old.column_of(entry);
        T value = i == j ? pivots[i] : old.remainder(entry, i, j);
        if (j < i) value /= pivots[j];
        const T change = value - old.values[entry];
        to[entry] = value;
        return norm_bits(change);
    });
}

template <class T>
rocsparse_status measure_residual(sp_call *call, const Factors<T> &factors, sp_norm_bits *norm)
{
    return raise_to_largest(call, factors.work.A.nnz, norm, [=] SP_LAMBDA(int64_t entry) {
        const int32_t i = factors.work.rows[entry];
        const int32_t j = factors.column_of(entry);
        const T remainder = factors.remainder(entry, i, j);
        const T own = factors.values[entry];
        return norm_bits(remainder -
                         (j < i ? own * factors.values[factors.work.diagonals[j]] : own));
    });
}

template <class T>
rocsparse_status measure(sp_call *call, int64_t count, const T *values, sp_norm_bits *norm)
{
    return raise_to_largest(call, count, norm,
                            [=] SP_LAMBDA(int64_t i) { return norm_bits(values[i]); });
}

template <class T>
rocsparse_status find_zero(sp_call *call, int64_t count, const T *values, int64_t *last)
{
    return raise_to_largest(call, count, last,
                            [=] SP_LAMBDA(int64_t i) { return values[i] == T(0) ? i + 1 : 0; });
}

} // namespace
} // namespace sp

rocsparse_status sp_itilu0_find_diagonals(sp_call *call, const sp_itilu0 *work, int64_t *last_row)
{
    const sp_matrix A = work->A;
    int32_t *diagonals = work->diagonals;
    return sp::raise_to_largest(call, A.rows, last_row, [=] SP_LAMBDA(int64_t i) {
        sp::Run row = sp::row_of(A, i);
        row.skip_below(static_cast<int32_t>(i));
        diagonals[i] = static_cast<int32_t>(row.at);
        return row.at < row.end && row.front() == i ? 0 : i + 1;
    });
}

rocsparse_status sp_itilu0_find_zero_pivot(sp_call *call, const sp_itilu0 *work, int64_t *last_row)
{
    return sp::with_floating_type(work->A.value_type, [&](auto value) {
        using T = decltype(value);
        return sp::find_zero(call, work->A.rows, static_cast<const T *>(work->pivots), last_row);
    });
}

rocsparse_status sp_itilu0_matrix_norm(sp_call *call, const sp_matrix *A, sp_norm_bits *norm)
{
    return sp::with_floating_type(A->value_type, [&](auto value) {
        return sp::measure(call, A->nnz, static_cast<const decltype(value) *>(A->values), norm);
    });
}

rocsparse_status sp_itilu0_residual(sp_call *call, const sp_itilu0 *work, const void *factors,
                                    sp_norm_bits *norm)
{
    return sp::with_floating_type(work->A.value_type, [&](auto value) {
        using T = decltype(value);
        return sp::measure_residual<T>(call, {*work, static_cast<const T *>(factors)}, norm);
    });
}

rocsparse_status sp_itilu0_sweep(sp_call *call, const sp_itilu0 *work, const void *from, void *to,
                                 sp_norm_bits *norm)
{
    return sp::with_floating_type(work->A.value_type, [&](auto value) {
        using T = decltype(value);
        return sp::sweep<T>(call, {*work, static_cast<const T *>(from)}, static_cast<T *>(to),
                            norm);
    });
}
