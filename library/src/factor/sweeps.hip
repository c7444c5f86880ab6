// Chow and Patel's sweep: every entry of the factors is recomputed from its own equation,
// (L U)[i][j] = A[i][j], and the present values of the others.
#include "factor/sweeps.h"

#include "factor/tuning.hpp"
#include "parallel/bisect.hpp"
#include "parallel/dispatch.hpp"
#include "parallel/reduce.hpp"

using namespace sp;

namespace {

template <class T>
SP_DEVICE sp_norm_bits norm_bits(T value)
{
    using Wide = std::conditional_t<is_complex<T>, Complex<double>, double>;
    return bit_cast<int64_t>(magnitude(static_cast<Wide>(value))) & INT64_MAX;
}

// Ascending indices.
struct Run {
    const rocsparse_int *indices;
    int base;
    int64_t at, end;

    SP_DEVICE rocsparse_int front() const { return indices[at] - base; }

    // Gallops, so that a short run is matched against a long one in about its own length.
    SP_DEVICE void skip_below(rocsparse_int index)
    {
        int64_t step = 1;
        for (; at + step <= end && indices[at + step - 1] - base < index; step *= 2) {
            at += step;
        }
        for (step /= 2; step > 0; step /= 2) {
            if (at + step <= end && indices[at + step - 1] - base < index) at += step;
        }
    }

    // The same for a run whose indices are at least `least`. Without gaps, one load finds it.
    SP_DEVICE void jump_to(rocsparse_int index, rocsparse_int least)
    {
        const int64_t farthest = smaller(at + (index - least), end);
        const auto has_reached = [&](int64_t i) { return indices[i] - base >= index; };
        const bool is_nearer = farthest > at && has_reached(farthest - 1);
        at = is_nearer ? first_where(at, farthest - 1, has_reached) : farthest;
    }
};

// Calls visit(a.at, b.at) for each index below `limit` that both runs have.
template <class Visit>
SP_DEVICE void for_common(Run a, Run b, rocsparse_int limit, Visit visit)
{
    while (a.at < a.end && b.at < b.end) {
        const rocsparse_int in_a = a.front();
        const rocsparse_int in_b = b.front();
        if (larger(in_a, in_b) >= limit) break;
        if (in_a < in_b) {
            a.skip_below(in_b);
        } else if (in_b < in_a) {
            b.skip_below(in_a);
        } else {
            visit(a.at++, b.at++);
        }
    }
}

// The length of the shorter run, if both have the same indices that far and no gaps. Else 0.
SP_DEVICE int64_t gapless_match(Run a, Run b)
{
    const int64_t length = smaller(a.end - a.at, b.end - b.at);
    const auto is_gapless = [&](Run run) {
        return run.indices[run.at + length - 1] - run.indices[run.at] == length - 1;
    };
    return length > 0 && a.front() == b.front() && is_gapless(a) && is_gapless(b) ? length : 0;
}

constexpr int piece_length = tuning::itilu0::piece_length;

template <class T>
struct Step {
    sp_itilu0 work;
    sp_itilu0_step step;
    int64_t count; // of rows or entries
    const T *A = static_cast<const T *>(work.A.values);
    const T *factors = static_cast<const T *>(work.factors);
    T *pivots = static_cast<T *>(work.pivots);

    // Takes that piece of them.
    SP_DEVICE int64_t operator()(int64_t piece) const
    {
        const int64_t first = piece * piece_length;
        const int64_t end = has_lanes ? first + 1 : smaller(first + piece_length, count);
        if (step == SP_SWEEP_ENTRIES || step == SP_MEASURE_RESIDUAL) {
            return take_entries(first, end);
        }
        int64_t largest = 0;
        for (int64_t at = first; at < end; ++at) {
            const auto row = static_cast<rocsparse_int>(at);
            if (step == SP_SWEEP_PIVOTS)
                pivots[row] = remainder(work.diagonals[row], row_of(row), row, row);
            if (step == SP_FIND_ZERO_PIVOT && pivots[row] == T(0)) largest = at + 1;
            if (step == SP_MEASURE_MATRIX) largest = larger(largest, norm_bits(A[at]));
        }
        return largest;
    }

private:
    SP_DEVICE Run row_of(rocsparse_int row) const
    {
        const auto *offsets = static_cast<const rocsparse_int *>(work.A.offsets);
        const int base = work.A.properties.base;
        return {static_cast<const rocsparse_int *>(work.A.col_indices), base, offsets[row] - base,
                offsets[row + 1] - base};
    }

    SP_DEVICE Run rows_in_column(rocsparse_int j) const
    {
        return {work.column_rows, 0, work.column_offsets[j], work.column_offsets[j + 1]};
    }

    SP_DEVICE rocsparse_int column_of(int64_t entry) const
    {
        return static_cast<const rocsparse_int *>(work.A.col_indices)[entry] -
               work.A.properties.base;
    }

    SP_DEVICE sp_norm_bits take_entries(int64_t first, int64_t end) const
    {
        sp_norm_bits largest = 0;
        while (first < end) {
            const rocsparse_int i = work.rows[first];
            Run own = row_of(i);
            const bool is_long = own.end - own.at >= tuning::itilu0::long_row;
            own.at = first;
            first = own.end = has_lanes ? end : smaller(own.end, end);
            const bool goes_by_rows = is_long && has_long_columns(i, own);
            largest = larger(largest, goes_by_rows ? take_by_rows(i, own) : take_each(i, own));
        }
        return largest;
    }

    // A[i][j] less the sum of L[i][k] U[k][j] over k < min(i, j).
    SP_DEVICE T remainder(int64_t entry, Run row, rocsparse_int i, rocsparse_int j) const
    {
        T sum = A[entry];
        for_common(row, rows_in_column(j), smaller(i, j), [&](int64_t left, int64_t above) {
            sum -= factors[left] * factors[work.column_entries[above]];
        });
        return sum;
    }

    // For the entries `own` of row i.
    SP_DEVICE sp_norm_bits take_each(rocsparse_int i, Run own) const
    {
        const Run row = row_of(i);
        sp_norm_bits largest = 0;
        for (; own.at < own.end; ++own.at) {
            const rocsparse_int j = own.front();
            const bool is_known = step == SP_SWEEP_ENTRIES && i == j;
            const T rest = is_known ? T(0) : remainder(own.at, row, i, j);
            largest = larger(largest, finish(own.at, i, j, rest));
        }
        return largest;
    }

    // If not, as in an arrow, most of the rows that take_by_rows visits would have no match.
    SP_DEVICE bool has_long_columns(rocsparse_int i, Run own) const
    {
        const int64_t pivot_rows = smaller<int64_t>(own.end, work.diagonals[i]) - row_of(i).at;
        int64_t heights = 0;
        for (; own.at < own.end; ++own.at) {
            const Run column = rows_in_column(own.front());
            heights += column.end - column.at;
        }
        return heights * tuning::itilu0::far_longer >= pivot_rows;
    }

    // The same terms in the same order, but from the rows of U. Down a long column, each term is in
    // a cache line and a page of its own; along a row, neighbouring entries and lanes share them.
    SP_DEVICE sp_norm_bits take_by_rows(rocsparse_int i, Run own) const
    {
        const int64_t first = own.at;
        const int64_t diagonal = work.diagonals[i];
        T rests[piece_length];
        const auto rest_of = [&](int64_t entry) -> T & {
            return rests[has_lanes ? 0 : entry - first];
        };
        const auto subtract_row = [&](int64_t left) {
            const rocsparse_int k = column_of(left);
            const T lower = factors[left];
            Run upper = row_of(k);
            upper.at = work.diagonals[k] + 1;
            upper.jump_to(own.front(), k + 1);
            Run targets = own;
            const int64_t common = has_lanes ? 0 : gapless_match(targets, upper);
            for (int64_t n = 0; n < common; ++n) {
                rest_of(targets.at + n) -= lower * factors[upper.at + n];
            }
            targets.at += common;
            upper.at += common;
            constexpr auto no_limit = static_cast<rocsparse_int>(SP_INT_MAX);
            for_common(targets, upper, no_limit, [&](int64_t entry, int64_t above) {
                rest_of(entry) -= lower * factors[above];
            });
        };
        for (int64_t entry = first; entry < own.end; ++entry) {
            rest_of(entry) = A[entry];
        }
        for (int64_t left = row_of(i).at; left < smaller(first, diagonal); ++left) {
            subtract_row(left);
        }
        sp_norm_bits largest = 0;
        while (own.at < own.end) {
            const int64_t entry = own.at++;
            largest = larger(largest, finish(entry, i, column_of(entry), rest_of(entry)));
            if (entry < diagonal && own.at < own.end) subtract_row(entry);
        }
        return largest;
    }

    // From the entry's remainder, gives the norm of its residual or of its change.
    SP_DEVICE sp_norm_bits finish(int64_t entry, rocsparse_int i, rocsparse_int j, T rest) const
    {
        const T own = factors[entry];
        if (step == SP_MEASURE_RESIDUAL) {
            return norm_bits(rest - (j < i ? own * factors[work.diagonals[j]] : own));
        }
        const T value = j < i ? quotient(rest, pivots[j]) : j == i ? pivots[i] : rest;
        static_cast<T *>(work.next_factors)[entry] = value;
        return norm_bits(value - own);
    }
};

} // namespace

rocsparse_status sp_itilu0_take(sp_call *call, const sp_itilu0 *work, sp_itilu0_step step,
                                int64_t *largest)
{
    const int64_t count = step < SP_SWEEP_ENTRIES ? work->A.rows : work->A.nnz;
    return with_floating_type(work->A.value_type, [&](auto value) {
        return reduce_into<Larger, tuning::itilu0::pieces_per_block>(
            call, sp_divide_up(count, piece_length), Step<decltype(value)>{*work, step, count},
            largest);
    });
}
