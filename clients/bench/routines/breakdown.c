/* Verifies solves and factorisations that break down, as those of real matrices do: a pivot is
 * missing, zero or negative, or the numbers outgrow the type. Each row is judged by what the
 * library found for the rows before it, since rounding decides where the breakdown comes. */
#include "bench/routines/solve.h"
#include "reference/factor.h"

#include <math.h>
#include <stdlib.h>

static double roundings_in(const host_csr *A, int64_t row)
{
    return 6 + 2 * sqrt((double)(A->offsets[row + 1] - A->offsets[row]));
}

static bool is_finite(number value)
{
    return isfinite(creal(value)) && isfinite(cimag(value));
}

/* Or near enough for a step of the arithmetic to do so. Also true of a NaN. */
static bool outgrows(rocsparse_datatype type, double size)
{
    return !(size < largest_of(type) / 4);
}

const char *broken_solve_difference(bench *b, const host_triangle *T, number alpha,
                                    const number *right_side, const number *x)
{
    const host_csr *A = &T->matrix;
    for (int64_t step = 0; step < A->rows; ++step) {
        const int64_t row = T->is_upper ? A->rows - 1 - step : step;
        number rest = alpha * right_side[row];
        number pivot = 0;
        double size = cabs(rest);
        for (int64_t entry = A->offsets[row]; entry < A->offsets[row + 1]; ++entry) {
            const int64_t column = A->columns[entry];
            if (column == row) {
                pivot = A->values[entry];
                continue;
            }
            rest -= A->values[entry] * x[column];
            size += cabs(A->values[entry]) * cabs(x[column]);
        }
        if (pivot == 0) {
            add_note(b, arena_text(b->memory, "row %lld has no pivot", (long long)row));
            if (!is_finite(x[row]) || library_is_foreign) continue;
            return arena_text(b->memory, "unknown %lld is finite, but has no pivot",
                              (long long)row);
        }
        const bool may_overflow =
            !is_finite(pivot) || outgrows(b->type, size) || outgrows(b->type, size / cabs(pivot));
        if (may_overflow) {
            if (is_finite(x[row])) continue;
            add_note(b, arena_text(b->memory, "the solution is not finite from row %lld on",
                                   (long long)row));
            continue;
        }
        number nothing = 0;
        number residual = rest - pivot * x[row];
        double leeway = roundings_in(A, row) * (size + cabs(rest));
        if (rounded_difference(b->memory, b->type, &(rounded_vector){1, &nothing, &leeway},
                               &residual)) {
            return arena_text(b->memory, "unknown %lld leaves a residual of %g", (long long)row,
                              cabs(residual));
        }
    }
    return NULL;
}

/* The position of an entry, or -1. */
static int64_t find(const host_csr *A, int64_t row, int64_t column)
{
    const int64_t *found =
        bsearch(&column, A->columns + A->offsets[row],
                (size_t)(A->offsets[row + 1] - A->offsets[row]), sizeof column, compare_indices);
    return found ? found - A->columns : -1;
}

/* Works out the row of the factors F from those above it. False if it breaks down. */
static bool eliminate(rocsparse_datatype type, bool is_cholesky, const host_csr *A, int64_t i,
                      number *F)
{
    if (find(A, i, i) < 0) return false;
    for (int64_t ij = A->offsets[i]; ij < A->offsets[i + 1]; ++ij) {
        const int64_t j = A->columns[ij];
        if (is_cholesky && j > i) break;
        number rest = A->values[ij];
        double size = cabs(rest);
        for (int64_t ik = A->offsets[i]; A->columns[ik] < (j < i ? j : i); ++ik) {
            const int64_t other =
                is_cholesky ? find(A, j, A->columns[ik]) : find(A, A->columns[ik], j);
            if (other < 0) continue;
            const number term = F[ik] * (is_cholesky ? conj(F[other]) : F[other]);
            rest -= term;
            size += cabs(term);
        }
        F[ij] = j < i ? rest / F[find(A, j, j)] : rest;
        if (outgrows(type, size) || outgrows(type, cabs(F[ij]))) return false;
        if (j != i) continue;
        const double noise = roundings_in(A, i) * epsilon_of(type) * size;
        if (!is_cholesky && cabs(rest) <= noise) return false;
        if (is_cholesky && (creal(rest) <= noise || fabs(cimag(rest)) > noise)) return false;
        if (is_cholesky) F[ij] = sqrt(creal(rest));
    }
    return true;
}

int64_t find_breakdown(bench *b, const factor_operands *P, const number *found)
{
    const host_csr *A = &P->scalar;
    const int64_t side = P->A.layout.format == rocsparse_format_bsr ? P->A.layout.block_rows : 1;
    number *F = host_allocate(b->memory, A->nnz, sizeof *F);
    /* A breakdown may spoil all the rows of its block. */
    for (int64_t first = 0; first < A->rows; first += side) {
        for (int64_t row = first; row < first + side; ++row) {
            if (!eliminate(b->type, P->is_cholesky, A, row, F)) return first;
        }
        for (int64_t entry = A->offsets[first]; entry < A->offsets[first + side]; ++entry) {
            F[entry] = found[entry];
        }
    }
    return -1;
}

const char *leading_factor_difference(bench *b, const factor_operands *P, const number *found,
                                      int64_t rows)
{
    const host_csr *A = &P->scalar;
    /* The later rows become those of the identity, which factors into itself. */
    const int64_t kept = A->offsets[rows];
    host_csr leading = new_csr(b->memory, A->rows, A->cols, kept + A->rows - rows);
    number *factors = host_allocate(b->memory, leading.nnz, sizeof *factors);
    for (int64_t row = 0; row <= A->rows; ++row) {
        leading.offsets[row] = row < rows ? A->offsets[row] : kept + row - rows;
    }
    for (int64_t entry = 0; entry < leading.nnz; ++entry) {
        leading.columns[entry] = entry < kept ? A->columns[entry] : rows + entry - kept;
        leading.values[entry] = entry < kept ? A->values[entry] : 1;
        factors[entry] = entry < kept ? found[entry] : 1;
    }
    return factor_difference(b->memory, b->type, P->is_cholesky, &leading, factors);
}
