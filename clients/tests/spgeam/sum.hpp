// What the tests of sparse plus sparse share.
#pragma once

#include "support/combining.hpp"

constexpr auto analysis = rocsparse_spgeam_stage_analysis;
constexpr auto compute = rocsparse_spgeam_stage_compute;

template <class Base>
class Adding : public Combining<Base> {
protected:
    using Combining<Base>::descr;
    using Combining<Base>::entries;
    using Combining<Base>::handle;
    using Combining<Base>::memory;

#define CSR handle, A.rows, A.cols
#define BSR handle, A.layout.block_order, A.rows, A.cols, A.layout.block_rows

    void add(const Variant &v, number alpha, const stored_matrix &A, number beta,
             const stored_matrix &B, const stored_matrix &C)
    {
#define ADDED \
    this->scalar(v, alpha), MATRIX(A), this->scalar(v, beta), MATRIX(B), descr(C), ENTRIES(C)
        EXPECT_OK(A.layout.format == rocsparse_format_bsr ? TYPED(v.type, bsrgeam, BSR, ADDED)
                                                          : TYPED(v.type, csrgeam, CSR, ADDED));
    }

    stored_matrix typed(const Variant &v, number alpha, const stored_matrix &A, number beta,
                        const stored_matrix &B)
    {
        stored_matrix C = poisoned_csr(memory, A.rows, A.cols, B.layout);
        rocsparse_int *total = this->poisoned_count(v);
#define COUNTED PATTERN(A), PATTERN(B), descr(C), C.offsets, total
        EXPECT_OK(A.layout.format == rocsparse_format_bsr
                      ? call_with(rocsparse_bsrgeam_nnzb, BSR, COUNTED)
                      : call_with(rocsparse_csrgeam_nnz, CSR, COUNTED));
        poison_entries(memory, &C, this->count_at(total));
        add(v, alpha, A, beta, B, C);
        return C;
    }

    rocsparse_spgeam_descr new_sum()
    {
        rocsparse_spgeam_descr sum = nullptr;
        must(rocsparse_create_spgeam_descr(&sum));
        arena_adopt(memory, sum, [](void *object) {
            must(rocsparse_destroy_spgeam_descr(static_cast<rocsparse_spgeam_descr>(object)));
        });
        return sum;
    }

    template <class Enum>
    void set(rocsparse_spgeam_descr sum, rocsparse_spgeam_input input, Enum value)
    {
        EXPECT_OK(rocsparse_spgeam_set_input(handle, sum, input, &value, sizeof value, nullptr));
    }

    rocsparse_spgeam_descr new_sum(const Variant &v, number alpha, number beta)
    {
        rocsparse_spgeam_descr sum = new_sum();
        set(sum, rocsparse_spgeam_input_scalar_datatype, v.type);
        EXPECT_OK(rocsparse_spgeam_set_input(handle, sum, rocsparse_spgeam_input_scalar_alpha,
                                             this->scalar(v, alpha), sizeof(void *), nullptr));
        EXPECT_OK(rocsparse_spgeam_set_input(handle, sum, rocsparse_spgeam_input_scalar_beta,
                                             this->scalar(v, beta), sizeof(void *), nullptr));
        return sum;
    }

    rocsparse_status stage(rocsparse_spgeam_descr sum, const stored_matrix &A,
                           const stored_matrix &B, const stored_matrix *C,
                           rocsparse_spgeam_stage which)
    {
        rocsparse_spmat_descr mat_A = new_spmat_descr(memory, &A);
        rocsparse_spmat_descr mat_B = new_spmat_descr(memory, &B);
        rocsparse_spmat_descr mat_C = C ? new_spmat_descr(memory, C) : nullptr;
        size_t size = 0;
        const rocsparse_status status =
            rocsparse_spgeam_buffer_size(handle, sum, mat_A, mat_B, mat_C, which, &size, nullptr);
        if (status != rocsparse_status_success) return status;
        return rocsparse_spgeam(handle, sum, mat_A, mat_B, mat_C, which, size,
                                poisoned_buffer(memory, size), nullptr);
    }

    // A result of B's shape and layout, with room for what the analysis found.
    stored_matrix result_like(rocsparse_spgeam_descr sum, const stored_matrix &B)
    {
        int64_t nnz = 0;
        EXPECT_OK(rocsparse_spgeam_get_output(handle, sum, rocsparse_spgeam_output_nnz, &nnz,
                                              sizeof nnz, nullptr));
        stored_matrix C = poisoned_csr(memory, B.rows, B.cols, B.layout);
        poison_entries(memory, &C, nnz);
        return C;
    }

    stored_matrix generic(rocsparse_spgeam_descr sum, const stored_matrix &A,
                          const stored_matrix &B)
    {
        EXPECT_OK(stage(sum, A, B, nullptr, analysis));
        const stored_matrix C = result_like(sum, B);
        EXPECT_OK(stage(sum, A, B, &C, compute));
        return C;
    }

    rounded_matrix reference(number alpha, const stored_matrix &A, number beta,
                             const stored_matrix &B)
    {
        const host_csr left = entries(A);
        const host_csr right = entries(B);
        const bool has_blocks = A.layout.format == rocsparse_format_bsr;
        return reference_sparse_sum(memory, alpha, &left, beta, &right,
                                    has_blocks ? A.layout.block_rows * A.layout.block_cols : 1);
    }

    void check_generic(const Variant &v, const host_csr &left, const host_csr &right,
                       matrix_layout layout)
    {
        const stored_matrix A = this->store(left, layout);
        const stored_matrix B = this->store(right, in_other_base(layout));
        this->expect_near(reference(2, A, -0.5, B), generic(new_sum(v, 2, -0.5), A, B));
    }
};

using SparseSum = Adding<Library>;
