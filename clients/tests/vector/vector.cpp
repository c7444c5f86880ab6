#include "support/dense.hpp"

extern "C" {
#include "reference/vector.h"
}

namespace {

class SparseVector : public Library {
protected:
    // Makes x and y afresh.
    void prepare(Variant v, rocsparse_datatype type, int64_t nnz)
    {
        v.type = type;
        H = matrix_with_row_lengths(memory, 1, 2 * nnz + 3, &nnz, 11);
        H.values = random_values(memory, type, nnz, 12);
        x = upload_matrix(memory, &H, v.layout());
        first_y = random_values(memory, type, H.cols, 13);
        y = upload_values(memory, type, H.cols, first_y);
        sparse = new_spvec_descr(memory, type, v.index_type, v.base, H.cols, nnz, x.col_indices,
                                 x.values);
        dense = new_dnvec_descr(memory, type, H.cols, y);
    }

    // Runs the body for the typed routine, if the variant allows, and for the generic one.
    void for_cases(Api api, const std::function<void(const Variant &, bool is_typed)> &body)
    {
        for_variants(some_variants(api), [&](const Variant &v) {
            for (const int64_t nnz : {0, 1, 1024, 5000}) {
                for (const bool is_typed : {true, false}) {
                    if (is_typed && v.index_type != typed_int) continue;
                    prepare(v, v.type, nnz);
                    body(v, is_typed);
                }
            }
        });
    }

    void expect_near(rocsparse_datatype type, rounded_vector expected, const void *found)
    {
        EXPECT_SAME(product_difference(memory, uniform(type), expected, found));
    }

    void expect_exactly(rocsparse_datatype type, int64_t size, const number *expected,
                        const void *found)
    {
        EXPECT_EQ(download(type, size, found), Numbers(expected, expected + size));
    }

    void spvv(rocsparse_operation operation, rocsparse_datatype type, void *result)
    {
        size_t size = 0;
        ASSERT_OK(rocsparse_spvv(handle, operation, sparse, dense, result, type, &size, nullptr));
        ASSERT_OK(rocsparse_spvv(handle, operation, sparse, dense, result, type, &size,
                                 poisoned_buffer(memory, size)));
    }

    host_csr H{};
    stored_matrix x{};
    const number *first_y = nullptr;
    void *y = nullptr;
    rocsparse_spvec_descr sparse = nullptr;
    rocsparse_dnvec_descr dense = nullptr;
};

TEST_F(SparseVector, ReferencesGiveHandWorkedResults)
{
    const host_csr u = csr({{0, {0, 1}, 2}});
    const Numbers w = {10, 20, 30};
    const auto three = [](const number *values) { return Numbers(values, values + 3); };
    EXPECT_EQ(three(reference_axpby(memory, 2, &u, -1, w.data()).values),
              (Numbers{-10, {-20, 2}, -26}));
    EXPECT_EQ(*reference_dot(memory, false, &u, w.data()).values, number(60, 20));
    EXPECT_EQ(*reference_dot(memory, true, &u, w.data()).values, number(60, -20));
    EXPECT_EQ(reference_gather(memory, &u, w.data())[1], number(30));
    EXPECT_EQ(three(reference_scatter(memory, &u, w.data())), (Numbers{10, {0, 1}, 2}));
    const rotated_vectors rotated = reference_rotation(memory, 2, 3, &u, w.data());
    EXPECT_EQ(rotated.x.values[1], number(94));
    EXPECT_EQ(three(rotated.y.values), (Numbers{10, {40, -3}, 54}));
}

TEST_F(SparseVector, Sums)
{
    for_cases(Api::generic, [&](const Variant &v, bool is_typed) {
        const number beta = is_typed ? 1 : -0.5;
        ASSERT_OK(is_typed
                      ? TYPED(v.type, axpyi, handle, H.nnz, scalar(v, 1.5), x.values, x.col_indices,
                              y, v.base)
                      : rocsparse_axpby(handle, scalar(v, 1.5), sparse, scalar(v, beta), dense));
        expect_near(v.type, reference_axpby(memory, 1.5, &H, beta, first_y), y);
    });
}

// Ascending with repeats, one index throughout, and in no order. Whole numbers make the sums exact.
TEST_F(SparseVector, EntriesWithOneIndexAddUp)
{
    for (const int is_deterministic : {0, 1}) {
        ASSERT_OK(rocsparse_ext_set_deterministic(handle, is_deterministic));
        for (const auto type : {f32, c64, f16}) {
            const int64_t nnz = type == f16 ? 300 : 9000;
            for (const auto &[factor, divisor] : {std::pair{1, 7}, {0, 1}, {7919, 3}}) {
                Integers indices(nnz);
                Numbers expected(nnz + 1, 1);
                for (int64_t i = 0; i < nnz; ++i) {
                    indices[i] = i * factor % nnz / divisor + 1;
                    expected[indices[i] - 1] += 2;
                }
                void *ones = upload(type, Numbers(nnz, 1));
                y = upload(type, Numbers(nnz + 1, 1));
                const Variant v{type == f16 ? f32 : type};
                ASSERT_OK(type == f16
                              ? rocsparse_axpby(
                                    handle, scalar(v, 2),
                                    new_spvec_descr(memory, type, typed_int, base_one, nnz + 1, nnz,
                                                    upload(typed_int, indices), ones),
                                    scalar(v, 1), new_dnvec_descr(memory, type, nnz + 1, y))
                              : TYPED(type, axpyi, handle, nnz, scalar(v, 2), ones,
                                      upload(typed_int, indices), y, base_one));
                EXPECT_EQ(download(type, nnz + 1, y), expected);
            }
        }
    }
}

TEST_F(SparseVector, DotProducts)
{
    for_cases(Api::generic, [&](const Variant &v, bool is_typed) {
        for (const bool conjugates : {false, true}) {
            void *result = scalar(v, not_a_number);
            const auto call = [&](auto routine) {
                return call_with(routine, handle, H.nnz, x.values, x.col_indices, y, result,
                                 v.base);
            };
            if (!is_typed) {
                spvv(conjugates ? conjugated : plain, v.type, result);
            } else if (conjugates && is_complex_type(v.type)) {
                ASSERT_OK(v.type == c32 ? call(rocsparse_cdotci) : call(rocsparse_zdotci));
            } else {
                ASSERT_OK(
                    TYPED(v.type, doti, handle, H.nnz, x.values, x.col_indices, y, result, v.base));
            }
            expect_near(v.type, reference_dot(memory, conjugates, &H, first_y), result);
        }
    });
}

TEST_F(SparseVector, GatherAndScatter)
{
    for_cases(Api::generic, [&](const Variant &v, bool is_typed) {
        ASSERT_OK(is_typed ? TYPED(v.type, gthr, handle, H.nnz, y, x.values, x.col_indices, v.base)
                           : rocsparse_gather(handle, dense, sparse));
        expect_exactly(v.type, H.nnz, reference_gather(memory, &H, first_y), x.values);
        prepare(v, v.type, H.nnz);
        ASSERT_OK(is_typed ? TYPED(v.type, sctr, handle, H.nnz, x.values, x.col_indices, y, v.base)
                           : rocsparse_scatter(handle, sparse, dense));
        expect_exactly(v.type, H.cols, reference_scatter(memory, &H, first_y), y);
        if (!is_typed) return;
        prepare(v, v.type, H.nnz);
        ASSERT_OK(TYPED(v.type, gthrz, handle, H.nnz, y, x.values, x.col_indices, v.base));
        expect_exactly(v.type, H.nnz, reference_gather(memory, &H, first_y), x.values);
        std::fill_n(H.values, H.nnz, 0);
        expect_exactly(v.type, H.cols, reference_scatter(memory, &H, first_y), y);
    });
    prepare({}, int32, 9);
    ASSERT_OK(call_with(rocsparse_isctr, handle, 9, x.values, x.col_indices, y, base_zero));
    expect_exactly(int32, H.cols, reference_scatter(memory, &H, first_y), y);
}

TEST_F(SparseVector, Rotations)
{
    for_cases(Api::generic, [&](const Variant &v, bool is_typed) {
        const void *c = scalar(v, 0.75);
        const void *s = scalar(v, -1.5);
        ASSERT_OK(
            is_typed && !is_complex_type(v.type)
                ? REAL_TYPED(v.type, roti, handle, H.nnz, x.values, x.col_indices, y, c, s, v.base)
                : rocsparse_rot(handle, c, s, sparse, dense));
        const rotated_vectors expected = reference_rotation(memory, 0.75, -1.5, &H, first_y);
        expect_near(v.type, expected.x, x.values);
        expect_near(v.type, expected.y, y);
    });
}

TEST_F(SparseVector, EveryDocumentedPrecision)
{
    for (const Precisions &types : documented_precisions("spvv")) {
        const auto type = types.left;
        const auto sum_type = types.compute;
        prepare({}, type, 1500);
        void *result = scalar({sum_type}, 99);
        spvv(plain, sum_type, result);
        expect_near(sum_type, reference_dot(memory, false, &H, first_y), result);
        ASSERT_OK(rocsparse_gather(handle, dense, sparse));
        expect_exactly(type, H.nnz, reference_gather(memory, &H, first_y), x.values);
        if (value_size(type) != 2) continue;
        prepare({}, type, 300);
        ASSERT_OK(rocsparse_axpby(handle, scalar({f32}, 1.5), sparse, scalar({f32}, 2), dense));
        EXPECT_SAME(product_difference(memory, {type, type, type, f32},
                                       reference_axpby(memory, 1.5, &H, 2, first_y), y));
    }
}

TEST_F(SparseVector, ZeroBetaOverwritesNan)
{
    for_variants(some_variants(Api::generic), [&](const Variant &v) {
        prepare(v, v.type, 4);
        overwrite_values(v.type, H.cols, Numbers(H.cols, not_a_number).data(), y);
        ASSERT_OK(rocsparse_axpby(handle, scalar(v, 1), sparse, scalar(v, 0), dense));
        expect_exactly(v.type, H.cols, reference_scatter(memory, &H, Numbers(H.cols, 0).data()), y);
    });
}

TEST_F(SparseVector, ACapturedDotProductReachesTheHostWhenItsGraphRuns)
{
    prepare({}, f64, 3000);
    double result = 0;
    const auto replay = capture([&] {
        EXPECT_OK(call_with(rocsparse_ddoti, handle, H.nnz, x.values, x.col_indices, y, &result,
                            base_zero));
    });
    EXPECT_EQ(result, 0);
    replay();
    expect_near(f64, reference_dot(memory, false, &H, first_y), &result);
}

TEST_F(SparseVector, BadArguments)
{
    BadArguments(rocsparse_saxpyi).sweep();
    BadArguments(rocsparse_ddoti).sweep();
    BadArguments(rocsparse_zdotci).sweep();
    BadArguments(rocsparse_cgthr).sweep();
    BadArguments(rocsparse_dgthrz).sweep();
    BadArguments(rocsparse_droti).sweep();
    BadArguments(rocsparse_isctr).sweep();
    BadArguments(rocsparse_axpby).sweep();
    BadArguments(rocsparse_gather).sweep();
    BadArguments(rocsparse_scatter).sweep();
    BadArguments(rocsparse_rot).sweep();
    BadArguments(rocsparse_spvv).with("temp_buffer", nullptr).optional({"temp_buffer"}).sweep();

    prepare({}, f64, 2);
    EXPECT_STATUS(invalid_size,
                  rocsparse_gather(handle, new_dnvec_descr(memory, f64, 3, y), sparse));
    EXPECT_STATUS(not_implemented,
                  rocsparse_scatter(handle, sparse, new_dnvec_descr(memory, f32, 7, y)));
}

} // namespace
