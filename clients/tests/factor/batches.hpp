// What the tests of the generic factorisations start from.
#pragma once

#include "factor/generic.hpp"
#include "support/cases.hpp"
#include "support/systems.hpp"

#include <memory>

extern "C" {
#include "reference/formats.h"
}

// Matrices with one pattern on the device, and a descriptor that has the inputs that analysis
// needs.
struct Batch {
    static constexpr double gap_value = 77;

    Variant v;
    host_csr H; // the first
    int dim;    // of the blocks, which H fills; 0 for CSR
    int64_t count, stride;
    stored_matrix A;
    rocsparse_spmat_descr descr;
    std::unique_ptr<Factoriser> factoriser;
};

struct Singularity {
    int64_t kind, row; // from 0, or -1

    bool operator==(const Singularity &other) const
    {
        return kind == other.kind && row == other.row;
    }
};

inline std::ostream &operator<<(std::ostream &out, const Singularity &found)
{
    return out << "kind " << found.kind << " in row " << found.row;
}

using Singularities = std::vector<Singularity>;

constexpr Singularity sound = {rocsparse_singularity_none, -1};

inline bool is_nan(number value)
{
    return std::isnan(value.real()) || std::isnan(value.imag());
}

template <class Base>
class Batching : public Base {
protected:
    using Base::handle;
    using Base::memory;

    // Each member has values in the order of H's. One value lies between two members.
    Batch pose(const Variant &v, Method method, const host_csr &H,
               std::vector<Numbers> members = {}, int dim = 0)
    {
        if (members.empty()) members = {Numbers(H.values, H.values + H.nnz)};
        matrix_layout layout = v.layout(dim ? rocsparse_format_bsr : rocsparse_format_csr);
        layout.block_rows = layout.block_cols = dim;
        layout.block_order = v.base == base_one ? by_columns : by_rows;
        Batch B = {v,         H,
                   dim,       static_cast<int64_t>(members.size()),
                   H.nnz + 1, upload_matrix(memory, &H, layout),
                   nullptr,   std::make_unique<Factoriser>(handle, method)};
        B.A.values = poisoned_values(memory, v.type, B.count * B.stride);
        refill(B, members);
        B.descr = new_spmat_descr(memory, &B.A);
        if (B.count > 1) {
            must(call_with(rocsparse_csr_set_strided_batch, B.descr, B.count, 0, B.stride));
        }
        must(B.factoriser->set(rocsparse_spildlt0_input_analysis_policy, reuse));
        must(B.factoriser->set(rocsparse_spildlt0_input_compute_datatype, v.type));
        return B;
    }

    void refill(const Batch &B, std::vector<Numbers> members)
    {
        Numbers all;
        for (Numbers &values : members) {
            host_csr M = B.H;
            M.values = values.data();
            if (B.dim) M = reference_blocks(memory, &M, B.A.layout.block_order, B.dim, B.dim);
            all.insert(all.end(), M.values, M.values + B.H.nnz);
            all.emplace_back(Batch::gap_value);
        }
        overwrite_values(B.v.type, B.count * B.stride, all.data(), B.A.values);
    }

    rocsparse_status run(const Batch &B, int stage)
    {
        size_t bytes = 0;
        const rocsparse_status status = B.factoriser->size(B.descr, stage, &bytes);
        if (status != rocsparse_status_success) return status;
        return B.factoriser->run(B.descr, stage, bytes, poisoned_buffer(memory, bytes));
    }

    // Both stages. Gives the first member's factors.
    Numbers factorise(const Batch &B)
    {
        EXPECT_OK(run(B, analysis_stage));
        EXPECT_OK(run(B, compute_stage));
        return factors(B);
    }

    Numbers factors(const Batch &B, int64_t member = 0)
    {
        const Numbers all = this->download(B.v.type, B.count * B.stride, B.A.values);
        const number *own = &all[member * B.stride];
        EXPECT_EQ(own[B.H.nnz], Batch::gap_value);
        if (B.dim) own = values_by_rows(memory, &B.H, B.A.layout.block_order, B.dim, own);
        return {own, own + B.H.nnz};
    }

    Singularities singularities(const Batch &B)
    {
        const auto output = [&](int which, rocsparse_indextype type, size_t size) {
            void *results = B.v.mode == rocsparse_pointer_mode_host
                                ? host_allocate(memory, B.count, size)
                                : poisoned_indices(memory, type, B.count);
            EXPECT_OK(B.factoriser->get(which, results, size));
            must_hip(hipDeviceSynchronize());
            return this->download(type, B.count, results);
        };
        const Integers kinds = output(rocsparse_spilu0_output_singularity, i32, 4);
        const Integers rows = output(rocsparse_spilu0_output_singularity_position, i64, 8);
        Singularities found;
        for (int64_t i = 0; i < B.count; ++i) {
            found.push_back({kinds[i], rows[i] < 0 ? rows[i] : rows[i] - B.v.base});
        }
        return found;
    }

    Numbers reference(Method method, const host_csr &H)
    {
        const host_factor F = method == Method::ilu0  ? reference_ilu0(memory, &H)
                              : method == Method::ic0 ? reference_ic0(memory, &H)
                                                      : reference_ildlt0(memory, &H);
        return {F.factor.values, F.factor.values + H.nnz};
    }

    // To that many epsilons.
    void expect_near(rocsparse_datatype type, Numbers expected, const Numbers &found,
                     double roundings = 16)
    {
        std::vector<double> leeway(expected.size(), roundings);
        const rounded_vector wanted = {static_cast<int64_t>(expected.size()), expected.data(),
                                       leeway.data()};
        EXPECT_SAME(rounded_difference(memory, type, &wanted, found.data()));
    }

    // Runs the body for each method in CSR, and in blocks of `dim` if the method takes them.
    void for_methods(int dim, const std::function<void(Method, int)> &body)
    {
        for (const Method method : all_methods) {
            SCOPED_TRACE(name_of(method));
            body(method, 0);
            SCOPED_TRACE("in blocks");
            if (dim && method != Method::ildlt0) body(method, dim);
        }
    }
};
