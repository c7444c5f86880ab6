#include "support/bad_arguments.hpp"

extern "C" {
#include "reference/formats.h"
#include "reference/mv.h"
}

namespace {

enum class Route {
    csrmv,
    analysed_csrmv,
    spmv,
    analysed_spmv,
    v2_spmv,
    hybmv
};

struct Product {
    Route route = Route::csrmv;
    rocsparse_operation operation = plain;
    rocsparse_format format = rocsparse_format_csr;
    rocsparse_matrix_type matrix_type = rocsparse_matrix_type_general;
    number alpha = 1, beta = 0;
};

template <class Base>
class Multiplying : public Base {
protected:
    using Base::handle;
    using Base::memory;

    Numbers multiply(const Variant &v, const Product &p, const host_csr &H, const Numbers &x,
                     const Numbers &y)
    {
        stored_matrix A = upload_matrix(memory, &H, v.layout(p.format));
        const Vectors d{this->scalar(v, p.alpha),       this->upload(v.type, x),
                        this->scalar(v, p.beta),        this->upload(v.type, y),
                        static_cast<int64_t>(x.size()), static_cast<int64_t>(y.size())};
        if (p.route == Route::hybmv) {
            through_hyb(v, p, A, d);
        } else if (p.route == Route::csrmv || p.route == Route::analysed_csrmv) {
            through_csrmv(v, p, A, d);
        } else {
            through_descriptors(v, p, A, d);
        }
        return this->download(v.type, d.y_size, d.y);
    }

    void expect_reference_product(const Variant &v, Product p, const host_csr &A)
    {
        const auto random = [&](int64_t size, int seed) {
            const number *values = random_values(memory, v.type, size, seed);
            return Numbers(values, values + size);
        };
        const bool is_plain = p.operation == plain;
        const Numbers x = random(is_plain ? A.cols : A.rows, 1);
        const Numbers y = random(is_plain ? A.rows : A.cols, 2);
        p.alpha = random(1, 3)[0];
        p.beta = random(1, 4)[0];
        const bool is_symmetric = p.matrix_type == rocsparse_matrix_type_symmetric;
        const rounded_vector expected = reference_mv(memory, p.operation, is_symmetric, p.alpha, &A,
                                                     x.data(), p.beta, y.data());
        EXPECT_SAME(rounded_difference(memory, v.type, &expected, multiply(v, p, A, x, y).data()))
            << "route " << static_cast<int>(p.route) << ", format " << p.format << ", operation "
            << p.operation;
    }

private:
    struct Vectors {
        void *alpha, *x, *beta, *y;
        int64_t x_size, y_size;
    };

    void through_csrmv(const Variant &v, const Product &p, const stored_matrix &A, const Vectors &d)
    {
        rocsparse_mat_descr descr = new_mat_descr(memory, v.base);
        ASSERT_OK(rocsparse_set_mat_type(descr, p.matrix_type));
        rocsparse_mat_info info = nullptr;
        if (p.route == Route::analysed_csrmv) {
            info = new_mat_info(memory);
            ASSERT_OK(TYPED(v.type, csrmv_analysis, handle, p.operation, A.rows, A.cols, A.nnz,
                            descr, A.values, A.offsets, A.col_indices, info));
        }
        ASSERT_OK(TYPED(v.type, csrmv, handle, p.operation, A.rows, A.cols, A.nnz, d.alpha, descr,
                        A.values, A.offsets, A.col_indices, info, d.x, d.beta, d.y));
    }

    void through_hyb(const Variant &v, const Product &p, stored_matrix A, const Vectors &d)
    {
        if (A.nnz == 0) A.values = A.col_indices = dummy_pointer();
        rocsparse_mat_descr descr = new_mat_descr(memory, v.base);
        rocsparse_hyb_mat hyb = new_hyb_mat(memory);
        ASSERT_OK(TYPED(v.type, csr2hyb, handle, A.rows, A.cols, descr, A.values, A.offsets,
                        A.col_indices, hyb, 0, rocsparse_hyb_partition_auto));
        ASSERT_OK(TYPED(v.type, hybmv, handle, p.operation, d.alpha, descr, hyb, d.x, d.beta, d.y));
    }

    void through_descriptors(const Variant &v, const Product &p, const stored_matrix &A,
                             const Vectors &d)
    {
        rocsparse_spmat_descr mat = new_spmat_descr(memory, &A);
        rocsparse_dnvec_descr x = new_dnvec_descr(memory, v.type, d.x_size, d.x);
        rocsparse_dnvec_descr y = new_dnvec_descr(memory, v.type, d.y_size, d.y);
        ASSERT_OK(rocsparse_spmat_set_attribute(mat, rocsparse_spmat_matrix_type, &p.matrix_type,
                                                sizeof p.matrix_type));
        size_t size = 99;
        if (p.route == Route::v2_spmv) {
            rocsparse_spmv_descr descr = new_spmv_descr(memory);
            ASSERT_OK(rocsparse_spmv_set_input(handle, descr, rocsparse_spmv_input_operation,
                                               &p.operation, sizeof p.operation, nullptr));
            for (const auto stage :
                 {rocsparse_v2_spmv_stage_analysis, rocsparse_v2_spmv_stage_compute}) {
                ASSERT_OK(
                    rocsparse_v2_spmv_buffer_size(handle, descr, mat, x, y, stage, &size, nullptr));
                ASSERT_OK(rocsparse_v2_spmv(handle, descr, d.alpha, mat, x, d.beta, y, stage, size,
                                            poisoned_buffer(memory, size), nullptr));
            }
            return;
        }
        void *buffer = nullptr;
        for (const auto stage : {rocsparse_spmv_stage_buffer_size, rocsparse_spmv_stage_preprocess,
                                 rocsparse_spmv_stage_compute}) {
            if (stage == rocsparse_spmv_stage_preprocess && p.route == Route::spmv) continue;
            ASSERT_OK(rocsparse_spmv(handle, p.operation, d.alpha, mat, x, d.beta, y, v.type,
                                     rocsparse_spmv_alg_default, stage, &size, buffer));
            if (!buffer) buffer = poisoned_buffer(memory, size);
        }
    }
};

// Every route that the variant's index types allow, with every format that the route takes.
std::vector<Product> every_route(const Variant &v)
{
    std::vector<Product> products = {{Route::spmv}, {Route::analysed_spmv}};
    for (const auto format : {rocsparse_format_csr, rocsparse_format_csc, rocsparse_format_coo,
                              rocsparse_format_coo_aos, rocsparse_format_ell}) {
        products.push_back({Route::v2_spmv, plain, format});
    }
    if (v.suits_typed_routines())
        products.insert(products.end(), {{Route::csrmv}, {Route::analysed_csrmv}, {Route::hybmv}});
    return products;
}

using Mv = Multiplying<Library>;
using MvOn = Multiplying<OnMatrices>;
RUN_ON_MATRICES(MvOn);

TEST_F(Mv, ReferenceGivesHandWorkedProducts)
{
    const auto product = [&](rocsparse_operation operation, bool is_symmetric, const host_csr &A,
                             const Numbers &x, const Numbers &y) {
        const rounded_vector result =
            reference_mv(memory, operation, is_symmetric, 2, &A, x.data(), -1, y.data());
        return Numbers(result.values, result.values + result.size);
    };
    const host_csr A = csr({{1, 0, {0, 2}}, {0, 3, 4}});
    EXPECT_EQ(product(plain, false, A, {1, 2, 3}, {10, 20}), (Numbers{{-8, 12}, 16}));
    EXPECT_EQ(product(transposed, false, A, {1, 2}, {1, 1, 1}), (Numbers{1, 11, {15, 4}}));
    EXPECT_EQ(product(conjugated, false, A, {1, 2}, {1, 1, 1}), (Numbers{1, 11, {15, -4}}));
    EXPECT_EQ(product(plain, true, csr({{1, 0}, {{0, 2}, 3}}), {1, 10}, {0, 0}),
              (Numbers{{2, 40}, {60, 4}}));
    EXPECT_EQ(product(transposed, true, csr({{1, 7}, {2, 3}}), {1, 10}, {0, 0}), (Numbers{42, 64}));
}

TEST_F(Mv, HandWorkedByEveryRoute)
{
    const host_csr A = csr({{1, 0, 2}, {0, 3, 4}});
    for_variants(every_variant(Api::generic), [&](const Variant &v) {
        for (Product p : every_route(v)) {
            p.alpha = 2;
            p.beta = -1;
            EXPECT_EQ(multiply(v, p, A, {1, 2, 3}, {10, 20}), (Numbers{4, 16}));
            p.operation = transposed;
            EXPECT_EQ(multiply(v, p, A, {1, 2}, {1, 1, 1}), (Numbers{1, 11, 19}));
        }
    });
}

TEST_F(Mv, ZeroBetaOverwritesNanAndEmptyMatricesStillScale)
{
    for_variants(some_variants(Api::generic), [&](const Variant &v) {
        for (Product p : every_route(v)) {
            for (const auto operation : {plain, transposed, conjugated}) {
                p.operation = operation;
                EXPECT_EQ(
                    multiply(v, p, csr({{1, 0}, {0, 0}}), {1, 1}, {not_a_number, not_a_number}),
                    (Numbers{1, 0}));
            }
            p.operation = plain;
            EXPECT_EQ(multiply(v, p, csr({Numbers{}}), {}, {7}), Numbers{0});
            EXPECT_EQ(multiply(v, p, csr({{0}}), {1}, {7}), Numbers{0});
            p.beta = 2;
            EXPECT_EQ(multiply(v, p, csr({Numbers{}}), {}, {7}), Numbers{14});
        }
    });
}

TEST_F(Mv, ZeroAlphaAndUnitBetaTouchNothing)
{
    for (Product p : every_route({})) {
        p.alpha = 0;
        p.beta = 1;
        EXPECT_EQ(multiply({}, p, csr({{not_a_number}}), {1}, {7}), Numbers{7});
    }
}

TEST_F(Mv, SymmetricIsMirroredAndTriangularIsNot)
{
    const host_csr L = csr({{1, 0}, {{0, 2}, 3}});
    const Variant v{c64};
    for (Product p :
         {Product{Route::csrmv}, {Route::spmv}, {Route::spmv, plain, rocsparse_format_csc}}) {
        p.matrix_type = rocsparse_matrix_type_triangular;
        EXPECT_EQ(multiply(v, p, L, {1, 10}, {0, 0}), (Numbers{1, {30, 2}}));
        p.matrix_type = rocsparse_matrix_type_symmetric;
        EXPECT_EQ(multiply(v, p, L, {1, 10}, {0, 0}), (Numbers{{1, 20}, {30, 2}}));
        p.operation = conjugated;
        EXPECT_EQ(multiply(v, p, L, {1, 10}, {0, 0}), (Numbers{{1, -20}, {30, -2}}));
    }
}

TEST_P(MvOn, CsrMatchesTheReference)
{
    for_variants(some_variants(Api::generic), [&](const Variant &v) {
        const host_csr A = matrix(v.type);
        const bool is_typed = v.suits_typed_routines();
        expect_reference_product(v, {is_typed ? Route::csrmv : Route::spmv}, A);
        expect_reference_product(v, {is_typed ? Route::analysed_csrmv : Route::v2_spmv}, A);
        expect_reference_product(v, {Route::analysed_spmv, v.type == c32 ? transposed : conjugated},
                                 A);
        if (A.rows != A.cols) return;
        expect_reference_product(
            v, {Route::spmv, plain, rocsparse_format_csr, rocsparse_matrix_type_symmetric}, A);
    });
}

TEST_P(MvOn, OtherFormatsMatchTheReference)
{
    for_variants(some_variants(Api::generic), [&](const Variant &v) {
        const host_csr A = matrix(v.type);
        const auto operation = v.type == f32 || v.type == c64 ? plain : conjugated;
        const auto coo = is_complex_type(v.type) ? rocsparse_format_coo : rocsparse_format_coo_aos;
        expect_reference_product(v, {Route::analysed_spmv, operation, rocsparse_format_csc}, A);
        expect_reference_product(v, {Route::spmv, operation, coo}, A);
        expect_reference_product(v, {Route::analysed_spmv, operation, rocsparse_format_coo}, A);
        if (reference_longest_row(&A) * A.rows > 1000000) return;
        expect_reference_product(v, {Route::spmv, operation, rocsparse_format_ell}, A);
    });
}

TEST_P(MvOn, HybMatchesTheReference)
{
    for_variants(some_variants(Api::typed), [&](const Variant &v) {
        const host_csr A = matrix(v.type);
        expect_reference_product(v, {Route::hybmv}, A);
        expect_reference_product(v, {Route::hybmv, v.type == c32 ? transposed : conjugated}, A);
    });
}

TEST_P(MvOn, TheDeterministicModeMatchesTheReference)
{
    ASSERT_OK(rocsparse_ext_set_deterministic(handle, 1));
    const Variant v{c32, base_one};
    const host_csr A = matrix(v.type);
    expect_reference_product(v, {Route::csrmv, conjugated}, A);
    expect_reference_product(v, {Route::hybmv}, A);
    if (A.rows != A.cols) return;
    expect_reference_product(
        v, {Route::spmv, conjugated, rocsparse_format_csr, rocsparse_matrix_type_symmetric}, A);
}

TEST_P(MvOn, AnalysisChangesNoBit)
{
    const host_csr A = matrix(f32);
    const Numbers x(A.cols, 0.3);
    const Numbers y(A.rows, 0);
    EXPECT_EQ(multiply({f32}, {Route::csrmv}, A, x, y),
              multiply({f32}, {Route::analysed_csrmv}, A, x, y));
}

} // namespace
