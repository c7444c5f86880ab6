// The factorisation of a pattern that has changed since its analysis, where the host cannot be told
// in time. It trusts nothing but the caller's arrays, and a single lane takes each matrix, so it is
// right for rows in any order, and slow.
#include "factor/pivot_rules.hpp"
#include "factor/tuning.hpp"
#include "parallel/bisect.hpp"
#include "parallel/dispatch.hpp"

using namespace sp;

namespace {

// The pattern of CSR, or of the blocks of BSR.
struct StoredPattern {
    Indices offsets, columns;
    int64_t rows, nnz;
    bool is_sorted = true;

    // The whole block calls this, before anything else.
    SP_DEVICE bool survey(Kernel<>::Block block)
    {
        int faults = 0;
        int disorder = 0;
        for (int64_t row = block.rank; row < rows; row += block.size) {
            const int64_t begin = offsets[row];
            const int64_t end = offsets[row + 1];
            if (begin < 0 || begin > end || end > nnz) faults = 1;
            bool ascends = true;
            for (int64_t entry = begin; entry < end && !faults; ++entry) {
                if (!is_inside(columns[entry], rows)) faults = 1;
                ascends &= entry == begin || columns[entry - 1] < columns[entry];
            }
            if (!ascends) disorder = 1;
            if (!ascends && !faults && !has_distinct_columns(begin, end)) faults = 1;
        }
        is_sorted = block.sum(disorder) == 0;
        return block.sum(faults) == 0;
    }

    // The entry with the least column from `column` on, or -1.
    SP_DEVICE int64_t next_entry(int64_t row, int64_t column) const
    {
        const int64_t end = offsets[row + 1];
        int64_t found = end;
        if (is_sorted || end - offsets[row] > tuning::unplanned::longest_unsorted_row) {
            found = first_at_least(columns, offsets[row], end, column);
        } else {
            for (int64_t entry = offsets[row]; entry < end; ++entry) {
                const bool is_nearer = found == end || columns[entry] < columns[found];
                if (columns[entry] >= column && is_nearer) found = entry;
            }
        }
        return found < end ? found : -1;
    }

private:
    // False too for a row that is too long to compare its entries in pairs.
    SP_DEVICE bool has_distinct_columns(int64_t begin, int64_t end) const
    {
        if (end - begin > tuning::unplanned::longest_unsorted_row) return false;
        for (int64_t entry = begin; entry < end; ++entry) {
            for (int64_t other = begin; other < entry; ++other) {
                if (columns[other] == columns[entry]) return false;
            }
        }
        return true;
    }
};

template <class T>
struct FactoriseUnplanned : Kernel<> {
    StoredPattern pattern;
    T *values;
    int64_t members, values_stride;
    int dim;
    bool is_row_major;
    sp_factor_method method;
    PivotRules<T> rules;
    RealOf<T> *diagonal;
    const int32_t *is_stale;

    // A scalar of the matrix. One that does not exist has no value, and a column past all others.
    struct Element {
        int column;
        T *value;
    };

    SP_DEVICE void operator()(Block block, Shared & /*shared*/)
    {
        if (!*is_stale) return;
        if (!pattern.survey(block)) return spoil(block);
        for (int64_t member = block.rank; member < members; member += block.size) {
            rules.pivots[member] = {SP_NO_ROW, SP_NO_ROW, SP_NO_ROW};
            for (int row = 0; row < pattern.rows * dim; ++row) {
                take_row(static_cast<int>(member), row);
            }
        }
    }

private:
    SP_DEVICE void spoil(Block block) const
    {
        const int64_t count = pattern.nnz * dim * dim;
        for (int64_t i = block.rank; i < members * count; i += block.size) {
            values[i / count * values_stride + i % count] = as_divisor(T(0));
        }
        for (int64_t i = block.rank; diagonal && i < members * pattern.rows; i += block.size) {
            diagonal[i] = RealOf<T>(NAN);
        }
    }

    // The first element of the row from `column` on.
    SP_DEVICE Element next(int member, int row, int column) const
    {
        const int64_t entry = pattern.next_entry(row / dim, column / dim);
        if (entry < 0) return {INT32_MAX, nullptr};
        column = larger(column, static_cast<int>(pattern.columns[entry]) * dim);
        const int64_t major = (is_row_major ? row : column) % dim;
        const int64_t minor = (is_row_major ? column : row) % dim;
        return {column, values + member * values_stride + (entry * dim + major) * dim + minor};
    }

    SP_DEVICE T *find(int member, int row, int column) const
    {
        const Element found = next(member, row, column);
        return found.column == column ? found.value : nullptr;
    }

    SP_DEVICE T pivot_of(int member, int row) const
    {
        const T *pivot = find(member, row, row);
        return pivot ? *pivot : T(0);
    }

    // Calls visit(column, value) for the row's elements from `first` up to `end`.
    template <class Visit>
    SP_DEVICE void for_elements(int member, int row, int first, int end, Visit visit) const
    {
        for (int column = first; column < end; ++column) {
            const Element element = next(member, row, column);
            if (element.column >= end) return;
            column = element.column;
            visit(column, *element.value);
        }
    }

    // For each k < i in row i: l_ik = a_ik / u_kk, then a_ij -= l_ik * u_kj wherever both exist.
    SP_DEVICE void eliminate_by_lu(int member, int row) const
    {
        for_elements(member, row, 0, row, [&](int k, T &lower) {
            lower = quotient(lower, as_divisor(pivot_of(member, k)));
            for_elements(member, k, k + 1, INT32_MAX, [&](int j, T upper) {
                if (T *target = find(member, row, j)) *target -= lower * upper;
            });
        });
    }

    // For each j <= i in row i: a_ij -= l_ik * d_k * conj(l_jk) over k < j, and then for j < i the
    // division by the pivot. Cholesky's d_k is 1.
    SP_DEVICE void eliminate_by_symmetry(int member, int row) const
    {
        for_elements(member, row, 0, row + 1, [&](int j, T &target) {
            for_elements(member, j, 0, j, [&](int k, T theirs) {
                const T *own = find(member, row, k);
                if (!own) return;
                const T left = method == SP_LDL ? *own * pivot_of(member, k) : *own;
                const T term = left * conjugate_if(true, theirs);
                target -= j == row ? T(real_part(term)) : term;
            });
            if (j < row) target = quotient(target, as_divisor(pivot_of(member, j)));
        });
    }

    SP_DEVICE void take_row(int member, int row) const
    {
        if (method == SP_LU) {
            eliminate_by_lu(member, row);
        } else {
            eliminate_by_symmetry(member, row);
        }
        const PivotPlace place = {member, row / dim};
        T *pivot = find(member, row, row);
        if (!pivot) {
            atomic_min(&rules.pivots[member].missing, place.row);
            atomic_min(&rules.pivots[member].zero, place.row);
        } else if (method == SP_CHOLESKY) {
            *pivot = rules.settle_root(*pivot, place);
        } else {
            *pivot = rules.settle(method == SP_LDL ? T(real_part(*pivot)) : *pivot, place);
        }
        if (diagonal) diagonal[member * pattern.rows + row] = pivot ? real_part(*pivot) : 0;
    }
};

} // namespace

rocsparse_status sp_factorise_if_stale(sp_call *call, const sp_problem *problem,
                                       const sp_system *system, const sp_factor_settings *settings)
{
    if (system->is_checked) return rocsparse_status_success;
    const sp_matrix &A = problem->A;
    return with_floating_type(A.value_type, [&](auto value) {
        using T = decltype(value);
        return launch(call, 1,
                      FactoriseUnplanned<T>{{},
                                            {sp_offsets(&A), sp_col_indices(&A), A.rows, A.nnz},
                                            static_cast<T *>(A.values),
                                            system->batch_count,
                                            problem->values_stride,
                                            system->triangle.block_dim,
                                            system->has_row_major_blocks,
                                            settings->method,
                                            PivotRules<T>(*settings, system->pivots),
                                            static_cast<RealOf<T> *>(settings->diagonal),
                                            system->schedule.is_stale});
    });
}
