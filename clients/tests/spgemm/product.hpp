// What the tests of sparse times sparse share.
#pragma once

#include "support/combining.hpp"

#include <algorithm>

constexpr auto size_stage = rocsparse_spgemm_stage_buffer_size;
constexpr auto nnz_stage = rocsparse_spgemm_stage_nnz;
constexpr auto compute_stage = rocsparse_spgemm_stage_compute;
constexpr auto symbolic_stage = rocsparse_spgemm_stage_symbolic;
constexpr auto numeric_stage = rocsparse_spgemm_stage_numeric;

template <class Base>
class MultiplyingSparse : public Combining<Base> {
protected:
    using Combining<Base>::descr;
    using Combining<Base>::entries;
    using Combining<Base>::handle;
    using Combining<Base>::memory;

    struct Problem {
        Variant v;
        Optional alpha, beta;
        stored_matrix A, B, D, C;
        rocsparse_operation trans_A = plain, trans_B = plain; // for the generic routine
    };

    // B and C get the other base.
    Problem problem(const Variant &v, Optional alpha, const host_csr &A, const host_csr &B,
                    Optional beta = {}, const host_csr *D = nullptr,
                    std::optional<matrix_layout> blocks = {})
    {
        const matrix_layout layout = blocks.value_or(v.layout());
        Problem P{v,  alpha, beta, this->store(A, layout), this->store(B, in_other_base(layout)),
                  {}, {}};
        P.C = poisoned_csr(memory, P.A.rows, P.B.cols, in_other_base(layout));
        P.D.layout = layout;
        if (D) P.D = this->store(*D, layout);
        return P;
    }

    rounded_matrix reference(const Problem &P)
    {
        const host_csr A = entries(P.A);
        const host_csr B = entries(P.B);
        const bool has_D = P.beta && P.D.nnz > 0;
        const host_csr D = has_D ? entries(P.D) : new_csr(memory, P.C.rows, P.C.cols, 0);
        const bool has_blocks = P.A.layout.format == rocsparse_format_bsr;
        return reference_sparse_product(
            memory, P.alpha.value_or(0), P.alpha ? &A : nullptr, &B, P.beta.value_or(0), &D,
            has_blocks ? P.A.layout.block_rows : 1, P.A.layout.block_order);
    }

    rocsparse_status stage(const Problem &P, rocsparse_spmat_descr D, rocsparse_spmat_descr C,
                           rocsparse_spgemm_stage which)
    {
        const auto run = [&](rocsparse_spgemm_stage step, size_t *size, void *buffer) {
            return rocsparse_spgemm(handle, P.trans_A, P.trans_B, this->pointer_to(P.v, P.alpha),
                                    new_spmat_descr(memory, &P.A), new_spmat_descr(memory, &P.B),
                                    this->pointer_to(P.v, P.beta), D, C, P.v.type,
                                    rocsparse_spgemm_alg_default, step, size, buffer);
        };
        size_t size = 0;
        const rocsparse_status status = run(size_stage, &size, nullptr);
        if (status != rocsparse_status_success) return status;
        return run(which, nullptr, poisoned_buffer(memory, size));
    }

    rocsparse_status stage(const Problem &P, rocsparse_spgemm_stage which)
    {
        return stage(P, new_spmat_descr(memory, &P.D), new_spmat_descr(memory, &P.C), which);
    }

    static int64_t count_of(rocsparse_spmat_descr C)
    {
        int64_t rows = 0;
        int64_t cols = 0;
        int64_t nnz = 0;
        EXPECT_OK(rocsparse_spmat_get_size(C, &rows, &cols, &nnz));
        return nnz;
    }

    // Every stage has new descriptors and a new buffer.
    void generic(Problem &P)
    {
        rocsparse_spmat_descr C = new_spmat_descr(memory, &P.C);
        ASSERT_OK(stage(P, new_spmat_descr(memory, &P.D), C, nnz_stage));
        poison_entries(memory, &P.C, count_of(C));
        EXPECT_OK(stage(P, compute_stage));
    }

    void check_generic(Problem P)
    {
        generic(P);
        this->expect_near(reference(P), P.C);
    }

    // The product stage gets a fresh info and buffer.
    void typed(Problem &P, bool is_split)
    {
        const void *alpha = this->pointer_to(P.v, P.alpha);
        const void *beta = this->pointer_to(P.v, P.beta);
        const bool has_blocks = P.A.layout.format == rocsparse_format_bsr;
        rocsparse_mat_info info = new_mat_info(memory);
        rocsparse_int *total = this->poisoned_count(P.v);
        size_t size = 0;
#define CSR handle, plain, plain, P.C.rows, P.C.cols, P.A.cols
#define BSR                                                                     \
    handle, P.A.layout.block_order, plain, plain, P.C.rows, P.C.cols, P.A.cols, \
        P.A.layout.block_rows
#define QUERIED alpha, PATTERN(P.A), PATTERN(P.B), beta, PATTERN(P.D), info, &size
#define PATTERNS PATTERN(P.A), PATTERN(P.B), PATTERN(P.D)
#define COUNTED PATTERNS, descr(P.C), P.C.offsets, total, info, poisoned_buffer(memory, size)
#define TERMS alpha, MATRIX(P.A), MATRIX(P.B), beta, MATRIX(P.D)
#define FRESH new_mat_info(memory), poisoned_buffer(memory, size)
        ASSERT_OK(has_blocks ? TYPED(P.v.type, bsrgemm_buffer_size, BSR, QUERIED)
                             : TYPED(P.v.type, csrgemm_buffer_size, CSR, QUERIED));
        ASSERT_OK(has_blocks ? call_with(rocsparse_bsrgemm_nnzb, BSR, COUNTED)
                             : call_with(rocsparse_csrgemm_nnz, CSR, COUNTED));
        poison_entries(memory, &P.C, this->count_at(total));
        if (is_split) {
            EXPECT_OK(call_with(rocsparse_csrgemm_symbolic, CSR, PATTERNS, PATTERN(P.C), info,
                                poisoned_buffer(memory, size)));
            EXPECT_OK(TYPED(P.v.type, csrgemm_numeric, CSR, TERMS, MATRIX(P.C), FRESH));
        } else {
            EXPECT_OK(has_blocks
                          ? TYPED(P.v.type, bsrgemm, BSR, TERMS, descr(P.C), ENTRIES(P.C), FRESH)
                          : TYPED(P.v.type, csrgemm, CSR, TERMS, descr(P.C), ENTRIES(P.C), FRESH));
        }
    }

    // Reverses each row.
    host_csr unsorted(host_csr A)
    {
        for (int64_t row = 0; row < A.rows; ++row) {
            std::reverse(A.columns + A.offsets[row], A.columns + A.offsets[row + 1]);
        }
        return A;
    }
};

using SparseProduct = MultiplyingSparse<Library>;
