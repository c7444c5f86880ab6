// The extra vectors of v2_spmv.
#include "support/dense.hpp"

namespace {

template <class Base>
class AddingExtras : public Base {
protected:
    using Base::handle;
    using Base::memory;

    template <class Value>
    rocsparse_status set(rocsparse_spmv_descr descr, rocsparse_spmv_input input, Value value)
    {
        return rocsparse_spmv_set_input(handle, descr, input, &value, sizeof value, nullptr);
    }

    rocsparse_spmv_descr settings(rocsparse_datatype type, rocsparse_operation operation = plain)
    {
        rocsparse_spmv_descr descr = new_spmv_descr(memory);
        EXPECT_OK(set(descr, rocsparse_spmv_input_operation, operation));
        EXPECT_OK(set(descr, rocsparse_spmv_input_scalar_datatype, type));
        EXPECT_OK(set(descr, rocsparse_spmv_input_compute_datatype, type));
        return descr;
    }

    rocsparse_dnvec_descr vector(rocsparse_datatype type, const Numbers &values)
    {
        return new_dnvec_descr(memory, type, static_cast<int64_t>(values.size()),
                               this->upload(type, values));
    }

    Numbers values_of(rocsparse_dnvec_descr descr)
    {
        int64_t size = 0;
        void *values = nullptr;
        rocsparse_datatype type{};
        must(rocsparse_dnvec_get(descr, &size, &values, &type));
        return this->download(type, size, values);
    }

    // The gammas are spoilt afterwards, since the call must have copied them.
    rocsparse_status set_extra(const Variant &v, rocsparse_spmv_descr descr, const Numbers &gammas,
                               std::vector<rocsparse_const_dnvec_descr> z)
    {
        const auto count = static_cast<int64_t>(gammas.size());
        const size_t bytes = count * value_size(v.type);
        const bool is_on_host = v.mode == rocsparse_pointer_mode_host;
        void *array = is_on_host ? host_allocate(memory, 1, bytes) : this->upload(v.type, gammas);
        if (is_on_host) pack_values(v.type, count, gammas.data(), array);
        const rocsparse_status status = rocsparse_spmv_set_extra(
            handle, descr, static_cast<int64_t>(z.size()),
            new_dnvec_descr(memory, v.type, count, array), z.data(), nullptr);
        if (is_on_host) std::memset(array, 0xff, bytes);
        if (!is_on_host) must_hip(hipMemset(array, 0xff, bytes));
        return status;
    }

    rocsparse_status run(const Variant &v, rocsparse_spmv_descr descr, number alpha,
                         rocsparse_spmat_descr A, rocsparse_dnvec_descr x, number beta,
                         rocsparse_dnvec_descr y,
                         rocsparse_v2_spmv_stage stage = rocsparse_v2_spmv_stage_compute)
    {
        return rocsparse_v2_spmv(handle, descr, this->scalar(v, alpha), A, x, this->scalar(v, beta),
                                 y, stage, 0, nullptr, nullptr);
    }

    rocsparse_spmat_descr describe(const host_csr &H, matrix_layout layout)
    {
        const stored_matrix A = upload_matrix(memory, &H, layout);
        return new_spmat_descr(memory, &A);
    }

    void expect_reference(const Variant &v, const host_csr &original, rocsparse_format format,
                          rocsparse_operation operation, int count, bool is_symmetric = false)
    {
        SCOPED_TRACE(testing::Message() << "format " << format << ", operation " << operation);
        const stored_matrix stored = upload_matrix(memory, &original, awkward_layout(v, format));
        const host_csr H = as_seen(memory, original, stored);
        const auto random = [&](int64_t size, int seed) {
            const number *values = random_values(memory, v.type, size, seed);
            return Numbers(values, values + size);
        };
        const Numbers x = random(operation == plain ? H.cols : H.rows, 1);
        const Numbers y = random(operation == plain ? H.rows : H.cols, 2);
        const Numbers gammas = random(count, 3);
        const number beta = count == 1 ? 0 : -0.5;
        rounded_vector expected =
            reference_mv(memory, operation, is_symmetric, 1.5, &H, x.data(), beta, y.data());
        std::vector<rocsparse_const_dnvec_descr> z;
        for (int k = 0; k < count; ++k) {
            const Numbers values = random(expected.size, 4 + k);
            reference_add_extra(&expected, gammas[k], values.data());
            z.push_back(vector(v.type, values));
        }

        rocsparse_spmat_descr A = new_spmat_descr(memory, &stored);
        const auto type =
            is_symmetric ? rocsparse_matrix_type_symmetric : rocsparse_matrix_type_general;
        ASSERT_OK(
            rocsparse_spmat_set_attribute(A, rocsparse_spmat_matrix_type, &type, sizeof type));
        rocsparse_spmv_descr descr = settings(v.type, operation);
        rocsparse_dnvec_descr result = vector(v.type, y);
        ASSERT_OK(set_extra(v, descr, gammas, z));
        for (const auto stage :
             {rocsparse_v2_spmv_stage_analysis, rocsparse_v2_spmv_stage_compute}) {
            ASSERT_OK(run(v, descr, 1.5, A, vector(v.type, x), beta, result, stage));
        }
        EXPECT_SAME(rounded_difference(memory, v.type, &expected, values_of(result).data()));
    }
};

using Extras = AddingExtras<Library>;
using ExtrasOn = AddingExtras<OnMatrices>;
RUN_ON_MATRICES(ExtrasOn);

TEST_F(Extras, ReferenceGivesAHandWorkedResidual)
{
    const host_csr A = csr({{1, 0, 2}, {0, 3, 4}});
    rounded_vector r =
        reference_mv(memory, plain, false, -1, &A, Numbers{1, 2, 3}.data(), 0, nullptr);
    reference_add_extra(&r, 2, Numbers{5, 10}.data());
    EXPECT_EQ(Numbers(r.values, r.values + 2), (Numbers{3, 2}));
}

TEST_F(Extras, AreSwitchedReplacedAndCleared)
{
    for_variants(some_variants(Api::generic), [&](const Variant &v) {
        auto *A = describe(csr({{1, 0, 2}, {0, 3, 4}}), v.layout());
        auto *descr = settings(v.type);
        const auto residual = [&] {
            auto *y = vector(v.type, {not_a_number, not_a_number});
            EXPECT_OK(run(v, descr, -1, A, vector(v.type, {1, 2, 3}), 0, y));
            return values_of(y);
        };
        auto *b = vector(v.type, {10, 20});
        ASSERT_OK(rocsparse_spmv_clear_extra(handle, descr, nullptr));
        ASSERT_OK(set_extra(v, descr, {1}, {b}));
        EXPECT_EQ(residual(), (Numbers{3, 2}));
        ASSERT_OK(set(descr, rocsparse_spmv_input_enable_extra, int32_t{0}));
        EXPECT_EQ(residual(), (Numbers{-7, -18}));
        ASSERT_OK(set(descr, rocsparse_spmv_input_enable_extra, int32_t{1}));
        void *values = nullptr;
        ASSERT_OK(rocsparse_dnvec_get_values(b, &values));
        overwrite_values(v.type, 2, Numbers{7, 19}.data(), values);
        EXPECT_EQ(residual(), (Numbers{0, 1}));
        ASSERT_OK(set(descr, rocsparse_spmv_input_enable_extra, int32_t{0}));
        ASSERT_OK(set_extra(v, descr, {2, -1}, {b, vector(v.type, {1, 2})}));
        EXPECT_EQ(residual(), (Numbers{6, 18}));
        ASSERT_OK(rocsparse_spmv_clear_extra(handle, descr, nullptr));
        EXPECT_EQ(residual(), (Numbers{-7, -18}));
        EXPECT_STATUS(invalid_value, set(descr, rocsparse_spmv_input_enable_extra, int32_t{1}));
    });
}

TEST_F(Extras, CountWithoutAProductAndMayIncludeY)
{
    for (const auto operation : {plain, transposed}) {
        for (const host_csr &H : {csr({{0, 0}, {0, 0}}), csr({{1, 2}, {3, 4}})}) {
            auto *descr = settings(f64, operation);
            auto *y = vector(f64, {1, 2});
            ASSERT_OK(set_extra({}, descr, {10, 100}, {vector(f64, {3, 4}), y}));
            ASSERT_OK(
                run({}, descr, 0, describe(H, Variant{}.layout()), vector(f64, {5, 6}), 1, y));
            EXPECT_EQ(values_of(y), (Numbers{131, 242}));
        }
    }
}

TEST_F(Extras, JoinIntegerSumsAndThoseOfSixteenBitsBeforeTheirRounding)
{
    for (const auto format : {rocsparse_format_csr, rocsparse_format_csc, rocsparse_format_coo}) {
        for (const auto stored : {int8, f16, bf16}) {
            const Variant v{stored == int8 ? int32 : f32};
            auto *descr = settings(v.type);
            auto *y = vector(stored == int8 ? int32 : stored, {0});
            ASSERT_OK(set_extra(v, descr, {-1}, {vector(v.type, {4096})}));
            ASSERT_OK(run(v, descr, 1, describe(csr({{64, 1}}), Variant{stored}.layout(format)),
                          vector(stored, {64, 1}), 0, y));
            EXPECT_EQ(values_of(y), Numbers{1});
        }
    }
}

TEST_F(Extras, EveryFormatOperationAndMode)
{
    for (const int is_deterministic : {0, 1}) {
        ASSERT_OK(rocsparse_ext_set_deterministic(handle, is_deterministic));
        for_variants(some_variants(Api::generic), [&](const Variant &v) {
            const host_csr drawn = random_matrix(memory, 21, 30, 150, 5);
            const host_csr H = rounded_csr(memory, v.type, &drawn);
            for (const auto format : every_format()) {
                expect_reference(v, H, format, plain, 1 + is_deterministic);
                expect_reference(v, H, format, conjugated, 3 - 2 * is_deterministic);
            }
            expect_reference(v, csr({{1, 0}, {2, 3}}), rocsparse_format_csr, plain, 2, true);
        });
    }
}

TEST_P(ExtrasOn, MatchTheReference)
{
    expect_reference({f32}, matrix(f32), rocsparse_format_csr, plain, 1);
    expect_reference({c64, base_one}, matrix(c64), rocsparse_format_csr, conjugated, 2);
}

TEST_F(Extras, BadArguments)
{
    auto *descr = settings(f64);
    rocsparse_const_dnvec_descr z = vector(f64, {1});
    BadArguments(rocsparse_spmv_clear_extra).sweep();
    BadArguments(rocsparse_spmv_set_extra)
        .with("descr", descr)
        .optional({"num_extras"})
        .refuses("num_extras", int64_t{0}, rocsparse_status_invalid_value)
        .sweep();

    EXPECT_STATUS(invalid_value, set_extra({}, new_spmv_descr(memory), {1}, {z}));
    EXPECT_STATUS(invalid_value, set_extra({f32}, descr, {1}, {z}));
    EXPECT_STATUS(invalid_value, set_extra({}, descr, {1}, {vector(f32, {1})}));
    EXPECT_STATUS(invalid_size, set_extra({}, descr, {1, 2}, {z}));
    EXPECT_STATUS(invalid_size, set_extra({}, descr, {1, 2}, {z, vector(f64, {1, 2})}));
    EXPECT_STATUS(invalid_pointer, set_extra({}, descr, {1, 2}, {z, nullptr}));

    ASSERT_OK(set_extra({}, descr, {1}, {z}));
    EXPECT_STATUS(invalid_size, set(descr, rocsparse_spmv_input_enable_extra, true));
    auto *A = describe(csr({{1}, {2}}), Variant{}.layout());
    EXPECT_STATUS(invalid_size, run({}, descr, 1, A, vector(f64, {1}), 0, vector(f64, {0, 0})));
    ASSERT_OK(set(descr, rocsparse_spmv_input_scalar_datatype, f32));
    EXPECT_STATUS(not_implemented, set_extra({}, descr, {1}, {z}));
}

TEST_F(Extras, NoOperandOfTheProductMayBeABatch)
{
    for (int batched = 0; batched < 3; ++batched) {
        auto *A = describe(csr({{1}}), Variant{}.layout());
        auto *x = vector(f64, {1});
        auto *y = vector(f64, {1});
        ASSERT_OK(batched == 0 ? rocsparse_csr_set_strided_batch(A, 2, 0, 0)
                               : rocsparse_dnvec_set_strided_batch(batched == 1 ? x : y, 2, 1));
        EXPECT_STATUS(not_implemented, run({}, settings(f64), 1, A, x, 0, y));
    }
}

} // namespace
