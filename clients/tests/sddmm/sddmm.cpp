#include "support/dense.hpp"

namespace {

template <class Base>
class Sampling : public Base {
protected:
    using Base::handle;
    using Base::memory;

    void expect_sddmm(const Variant &v, const Precisions &types, const host_csr &H,
                      matrix_layout layout, int64_t depth, Storage a = {}, Storage b = {by_column},
                      number beta = -0.5)
    {
        SCOPED_TRACE(testing::Message() << "format " << layout.format << ", depth " << depth
                                        << ", inputs " << type_name(types.left));
        layout.value_type = types.result;
        const stored_matrix C = upload_matrix(memory, &H, layout);
        const Dense A(memory, types.left, H.rows, depth, a);
        const Dense B(memory, types.right, depth, H.cols, b);
        rocsparse_spmat_descr descr = new_spmat_descr(memory, &C);
        const auto stage = [&](auto routine, auto last) {
            return routine(handle, a.operation, b.operation,
                           new_scalar(memory, types.compute, v.mode, 1.5), A.descr, B.descr,
                           new_scalar(memory, types.compute, v.mode, beta), descr, types.compute,
                           rocsparse_sddmm_alg_default, last);
        };
        size_t size = 0;
        ASSERT_OK(stage(rocsparse_sddmm_buffer_size, &size));
        void *buffer = poisoned_buffer(memory, size);
        ASSERT_OK(stage(rocsparse_sddmm_preprocess, buffer));
        ASSERT_OK(stage(rocsparse_sddmm, buffer));

        const rounded_vector in_rows = reference_sddmm(memory, 1.5, A.host, B.host, beta, &H);
        Numbers values = as_stored(H, layout, Numbers(in_rows.values, in_rows.values + H.nnz));
        std::vector<double> leeway;
        for (const number one :
             as_stored(H, layout, Numbers(in_rows.leeway, in_rows.leeway + H.nnz))) {
            leeway.push_back(one.real());
        }
        Precisions judged = types;
        if (types.compute == f16) judged.compute = f32;
        EXPECT_SAME(product_difference(
            memory, judged, {static_cast<int64_t>(values.size()), values.data(), leeway.data()},
            C.values));
    }

    // One number for each entry, in the order of the format, with zeros for its padding.
    Numbers as_stored(host_csr H, matrix_layout layout, Numbers values)
    {
        H.values = values.data();
        layout.value_type = c64;
        const stored_matrix S = upload_matrix(memory, &H, layout);
        const bool has_blocks =
            layout.format == rocsparse_format_bsr || layout.format == rocsparse_format_bell;
        return this->download(c64, has_blocks ? H.nnz : std::max(S.nnz, S.slots), S.values);
    }

    host_csr random(rocsparse_datatype type, int64_t rows, int64_t cols, int64_t length)
    {
        const host_csr A =
            matrix_with_row_lengths(memory, rows, cols, Integers(rows, length).data(), 9);
        return rounded_csr(memory, type, &A);
    }
};

using Sddmm = Sampling<Library>;
using SddmmOn = Sampling<OnMatrices>;
RUN_ON_MATRICES(SddmmOn);

TEST_F(Sddmm, ReferenceGivesAHandWorkedProduct)
{
    const host_csr C = csr({{10, 0}, {20, 30}});
    const Numbers A = {1, 2, 3, 4};
    const Numbers B = {5, 6, 7, 8};
    const rounded_vector result =
        reference_sddmm(memory, 2, view_of(plain, by_row, 2, 2, 2, A.data()),
                        view_of(plain, by_row, 2, 2, 2, B.data()), -1, &C);
    EXPECT_EQ(Numbers(result.values, result.values + 3), (Numbers{28, 66, 70}));
}

TEST_P(SddmmOn, MatchesTheReference)
{
    for_variants(some_variants(Api::generic), [&](const Variant &v) {
        const auto format = v.type == c32   ? rocsparse_format_csc
                            : v.type == c64 ? rocsparse_format_coo
                                            : rocsparse_format_csr;
        expect_sddmm(v, uniform(v.type), matrix(v.type), v.layout(format), v.type == f32 ? 36 : 3);
    });
}

TEST_F(Sddmm, EveryFormat)
{
    for_variants(some_variants(Api::generic), [&](const Variant &v) {
        const host_csr uneven =
            matrix_with_row_lengths(memory, 7, 40, Integers{3, 0, 40, 1, 0, 9, 2}.data(), 1);
        for (const auto format : every_format()) {
            // Every element of a stored block is an entry.
            const bool has_blocks =
                format == rocsparse_format_bsr || format == rocsparse_format_bell;
            expect_sddmm(v, uniform(v.type),
                         has_blocks ? random(v.type, 9, 12, 12)
                                    : rounded_csr(memory, v.type, &uneven),
                         awkward_layout(v, format), 19);
        }
    });
}

TEST_F(Sddmm, EveryOrderOperationAndDepth)
{
    const Storage ways[] = {
        {by_row}, {by_column}, {by_row, transposed, 3}, {by_column, transposed, 1, 1}};
    for (const int64_t length : {1, 20}) {
        const host_csr C = random(f32, 9, 30, length);
        for (const Storage &a : ways) {
            for (const Storage &b : ways) {
                expect_sddmm({f32}, uniform(f32), C, csr_layout(f32, base_zero), 70, a, b);
            }
        }
        for (const int64_t depth : {0, 1, 128}) {
            expect_sddmm({f32}, uniform(f32), C, csr_layout(f32, base_zero), depth);
        }
    }
}

TEST_F(Sddmm, ManyFullRows)
{
    expect_sddmm({f32}, uniform(f32), random(f32, 1030, 150, 70), csr_layout(f32, base_one), 4);
}

// From one lane for each dot product to a team, in short rows, in long ones, and in pieces of rows.
TEST_F(Sddmm, EveryNumberOfLanesForADotProduct)
{
    const Integers uneven = {40, 0, 17, 9, 33, 1, 64};
    const host_csr patterns[] = {random(f16, 9, 30, 5), random(f16, 3, 700, 300),
                                 matrix_with_row_lengths(memory, 7, 64, uneven.data(), 2)};
    for (const host_csr &pattern : patterns) {
        const host_csr C = rounded_csr(memory, f16, &pattern);
        for (const int64_t depth : {4, 7, 12, 16, 20, 68}) {
            expect_sddmm({f32}, uniform(f32), C, csr_layout(f32, base_one), depth);
            expect_sddmm({f32}, {f16, f16, f16, f32}, C, csr_layout(f16, base_zero), 2 * depth);
        }
    }
}

TEST_F(Sddmm, FullRowsInEveryPrecisionAndIndexWidth)
{
    const Variant wide{f64, base_one, rocsparse_pointer_mode_device, i64, i64};
    for_variants({Variant{}, wide}, [&](const Variant &v) {
        for (const Precisions &types : documented_precisions("sddmm")) {
            expect_sddmm(v, types, random(types.result, 5, 50, 21), v.layout(),
                         v.base == base_one ? 2 : 75);
        }
    });
}

TEST_F(Sddmm, ZeroBetaOverwritesNan)
{
    expect_sddmm({}, uniform(f64), csr({{not_a_number, 0, infinity}}), csr_layout(f64, base_zero),
                 2, {}, {}, 0);
}

TEST_F(Sddmm, EveryDocumentedPrecision)
{
    for_variants(some_variants(Api::typed_real), [&](const Variant &v) {
        for (const Precisions &types : documented_precisions("sddmm")) {
            const host_csr C = random(types.result, 9, 30, 11);
            for (const auto format : {rocsparse_format_csr, rocsparse_format_coo}) {
                expect_sddmm(v, types, C, v.layout(format), 75, {by_column});
            }
        }
    });
}

TEST_F(Sddmm, BadArguments)
{
    const auto refused = rocsparse_status_not_implemented;
    BadArguments(rocsparse_sddmm_buffer_size).refuses("opA", conjugated, refused).sweep();
    BadArguments(rocsparse_sddmm_preprocess)
        .optional({"temp_buffer"})
        .refuses("opB", conjugated, refused)
        .sweep();
    BadArguments(rocsparse_sddmm).with("alg", rocsparse_sddmm_alg_dense).sweep();

    const host_csr H = csr({{1, 2}});
    const stored_matrix C = upload_matrix(memory, &H, csr_layout(f64, base_zero));
    const auto status = [&](const Dense &B) {
        return rocsparse_sddmm(handle, plain, plain, dummy_pointer(),
                               Dense(memory, f64, 1, 3, {}).descr, B.descr, dummy_pointer(),
                               new_spmat_descr(memory, &C), f64, rocsparse_sddmm_alg_default,
                               nullptr);
    };
    EXPECT_STATUS(invalid_size, status(Dense(memory, f64, 2, 2, {})));
    EXPECT_STATUS(not_implemented, status(Dense(memory, f32, 3, 2, {})));
    EXPECT_STATUS(invalid_value, status(Dense(memory, f64, 3, 2, {}, 2)));
}

} // namespace
