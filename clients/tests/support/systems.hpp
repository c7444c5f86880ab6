// What the tests of solves and factorisations share.
#pragma once

#include "support/bad_arguments.hpp"
#include "support/run.hpp"

extern "C" {
#include "reference/factor.h"
#include "reference/solve.h"
}

#include <algorithm>

constexpr auto lower = rocsparse_fill_mode_lower;
constexpr auto upper = rocsparse_fill_mode_upper;
constexpr auto unit = rocsparse_diag_type_unit;
constexpr auto non_unit = rocsparse_diag_type_non_unit;
constexpr auto reuse = rocsparse_analysis_policy_reuse;
constexpr auto force = rocsparse_analysis_policy_force;
constexpr auto automatic = rocsparse_solve_policy_auto;
constexpr auto by_rows = rocsparse_direction_row;
constexpr auto by_columns = rocsparse_direction_column;

// A square matrix of at most `most` rows from the corner of A's pattern, with that corner also
// turned half round, so that both triangles have its long rows. The diagonal is real, and dominates
// rows and columns, as does a unit one.
inline host_csr well_conditioned(arena *memory, rocsparse_datatype type, const host_csr &A,
                                 int64_t most, bool is_mirrored = false)
{
    const int64_t n = std::min(std::max(A.rows, A.cols), most);
    std::vector<triplet> entries;
    for (int64_t i = 0; i < n; ++i) {
        entries.push_back({i, i, 1});
        for (int64_t e = i < A.rows ? A.offsets[i] : 0; i < A.rows && e < A.offsets[i + 1]; ++e) {
            const int64_t j = A.columns[e];
            if (j >= n) continue;
            entries.push_back({i, j, 1});
            entries.push_back({n - 1 - i, n - 1 - j, 1});
            if (is_mirrored) entries.push_back({j, i, 1});
        }
    }
    host_csr S =
        csr_from_triplets(memory, n, n, static_cast<int64_t>(entries.size()), entries.data());
    Integers heights(n);
    std::for_each(S.columns, S.columns + S.nnz, [&](int64_t j) { ++heights[j]; });
    S.values = random_values(memory, c64, S.nnz, 5);
    for (int64_t i = 0; i < n; ++i) {
        for (int64_t e = S.offsets[i]; e < S.offsets[i + 1]; ++e) {
            const int64_t j = S.columns[e];
            const int64_t longest = std::max(S.offsets[i + 1] - S.offsets[i], heights[j]);
            S.values[e] = i == j ? 3 + S.values[e].real()
                                 : S.values[e] / (1.5 * static_cast<double>(longest));
        }
    }
    return rounded_csr(memory, type, &S);
}

// Has ones for values.
inline host_csr band(arena *memory, int64_t rows, const Integers &distances)
{
    const host_csr A =
        banded_matrix(memory, rows, rows, static_cast<int>(distances.size()), distances.data());
    std::fill_n(A.values, A.nnz, 1);
    return A;
}

// Fibers and emulators are too slow for a million levels.
inline int64_t long_chain()
{
    return is_small_run() ? 300 : 1000000;
}

// A matrix on the device, with all that the typed routines need beside it. A block dimension of 0
// stands for CSR, and any other for BSR, whose blocks the host matrix must fill.
struct Typed {
    arena *memory;
    rocsparse_handle handle;
    Variant v;
    int dim;
    stored_matrix A;
    rocsparse_mat_descr descr;
    rocsparse_mat_info info;

    Typed(arena *owner, rocsparse_handle library, const Variant &variant, const host_csr &H,
          int block_dim = 0, rocsparse_direction order = by_rows)
        : memory(owner), handle(library), v(variant), dim(block_dim),
          descr(new_mat_descr(owner, variant.base)), info(new_mat_info(owner))
    {
        matrix_layout layout = v.layout(dim ? rocsparse_format_bsr : rocsparse_format_csr);
        layout.block_rows = layout.block_cols = dim;
        layout.block_order = order;
        A = upload_matrix(memory, &H, layout);
    }

    void choose(rocsparse_fill_mode fill, rocsparse_diag_type diagonal = non_unit) const
    {
        must(rocsparse_set_mat_fill_mode(descr, fill));
        must(rocsparse_set_mat_diag_type(descr, diagonal));
    }

#define CSR_MATRIX descr, A.values, A.offsets, A.col_indices
#define BSR_MATRIX CSR_MATRIX, dim
#define BSR_START handle, A.layout.block_order

    // The one for a single right-hand side, which the factorisations use too.
    void *buffer() const
    {
        size_t size = 0;
        must(dim ? TYPED(v.type, bsrsv_buffer_size, BSR_START, plain, A.rows, A.nnz, BSR_MATRIX,
                         info, &size)
                 : TYPED(v.type, csrsv_buffer_size, handle, plain, A.rows, A.nnz, CSR_MATRIX, info,
                         &size));
        return poisoned_buffer(memory, size);
    }

    rocsparse_status analyse(rocsparse_operation op = plain,
                             rocsparse_analysis_policy policy = force) const
    {
        return dim ? TYPED(v.type, bsrsv_analysis, BSR_START, op, A.rows, A.nnz, BSR_MATRIX, info,
                           policy, automatic, buffer())
                   : TYPED(v.type, csrsv_analysis, handle, op, A.rows, A.nnz, CSR_MATRIX, info,
                           policy, automatic, buffer());
    }

    rocsparse_status solve(rocsparse_operation op, const void *alpha, const void *x, void *y,
                           void *work) const
    {
        return dim ? TYPED(v.type, bsrsv_solve, BSR_START, op, A.rows, A.nnz, alpha, BSR_MATRIX,
                           info, x, y, automatic, work)
                   : TYPED(v.type, csrsv_solve, handle, op, A.rows, A.nnz, alpha, CSR_MATRIX, info,
                           x, y, automatic, work);
    }

    // In place, with an alpha of 1.
    Numbers solved(const Numbers &b, rocsparse_operation op = plain) const
    {
        const auto size = static_cast<int64_t>(b.size());
        void *x = upload_values(memory, v.type, size, b.data());
        EXPECT_OK(solve(op, new_scalar(memory, v.type, v.mode, 1), x, x, buffer()));
        const number *result = download_values(memory, v.type, size, x);
        return {result, result + size};
    }

#define FACTORISATION(stage, ...)                                                                  \
    (dim ? (is_cholesky ? TYPED(v.type, bsric0##stage, BSR_START, A.rows, A.nnz, BSR_MATRIX, info, \
                                __VA_ARGS__)                                                       \
                        : TYPED(v.type, bsrilu0##stage, BSR_START, A.rows, A.nnz, BSR_MATRIX,      \
                                info, __VA_ARGS__))                                                \
         : (is_cholesky ? TYPED(v.type, csric0##stage, handle, A.rows, A.nnz, CSR_MATRIX, info,    \
                                __VA_ARGS__)                                                       \
                        : TYPED(v.type, csrilu0##stage, handle, A.rows, A.nnz, CSR_MATRIX, info,   \
                                __VA_ARGS__)))

    size_t factor_buffer_size(bool is_cholesky) const
    {
        size_t size = 0;
        must(FACTORISATION(_buffer_size, &size));
        return size;
    }

    rocsparse_status analyse_factor(bool is_cholesky) const
    {
        return FACTORISATION(_analysis, reuse, automatic, buffer());
    }

    rocsparse_status factorise(bool is_cholesky, void *work = nullptr) const
    {
        return FACTORISATION(, automatic, work ? work : buffer());
    }

    // The row from 0, or -1. The status must agree.
    int64_t pivot(rocsparse_status (*query)(rocsparse_handle, rocsparse_mat_info,
                                            rocsparse_int *) = nullptr,
                  bool always_succeeds = false) const
    {
        auto *position = new_count(memory, v.mode, -7);
        const rocsparse_status status =
            query ? query(handle, info, position)
            : dim ? rocsparse_bsrsv_zero_pivot(handle, info, position)
                  : rocsparse_csrsv_zero_pivot(handle, descr, info, position);
        const int64_t row = *download_indices(memory, typed_int, 0, 1, position);
        EXPECT_GE(row, -1);
        EXPECT_EQ(status, row < 0 || always_succeeds ? rocsparse_status_success
                                                     : rocsparse_status_zero_pivot);
        return row < 0 ? row : row - v.base;
    }
};
