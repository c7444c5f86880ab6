// One hand-worked case in every precision, for the routines whose own tests try only some.
// A = [4 2; 2 5], whose CSR arrays are also those of BSR with blocks of one entry.
#include "support/fixture.hpp"

extern "C" {
#include "common/conversions.h"
}

namespace {

constexpr auto by_row = rocsparse_direction_row;
constexpr auto force = rocsparse_analysis_policy_force;
constexpr auto automatic = rocsparse_solve_policy_auto;

class EveryPrecision : public Library {
protected:
    void for_each_type(const std::function<void()> &body)
    {
        for_variants({{f32}, {f64}, {c32}, {c64}}, [&](const Variant &v) {
            type = v.type;
            u = is_complex_type(type) ? number(1, 2) : number(3);
            one = scalar(v, 1);
            offsets = upload(typed_int, {0, 2, 4});
            columns = upload(typed_int, {0, 1, 0, 1});
            descr = new_mat_descr(memory, base_zero);
            refresh();
            body();
        });
    }

    void refresh()
    {
        values = upload(type, {4, 2, 2, 5});
        info = new_mat_info(memory);
    }

    rocsparse_datatype type = f32;
    number u; // has an imaginary part where the type has
    void *one = nullptr, *offsets = nullptr, *columns = nullptr, *values = nullptr;
    rocsparse_mat_descr descr = nullptr;
    rocsparse_mat_info info = nullptr;
    size_t size = 0;
};

#define CSR descr, values, offsets, columns
#define BSR CSR, 1

TEST_F(EveryPrecision, SparseVectors)
{
    for_each_type([&] {
        void *x = upload(type, {u});
        void *where = upload(typed_int, {1});
        void *y = upload(type, {7, 2});
        void *result = scalar({type}, 0);
        ASSERT_OK(TYPED(type, doti, handle, 1, x, where, y, result, base_zero));
        EXPECT_EQ(download(type, 1, result), Numbers{2. * u});
        if (is_complex_type(type)) {
            ASSERT_OK(type == c32
                          ? call_with(rocsparse_cdotci, handle, 1, x, where, y, result, base_zero)
                          : call_with(rocsparse_zdotci, handle, 1, x, where, y, result, base_zero));
            EXPECT_EQ(download(type, 1, result), Numbers{2. * conj(u)});
        }
        ASSERT_OK(TYPED(type, axpyi, handle, 1, one, x, where, y, base_zero));
        ASSERT_OK(TYPED(type, gthr, handle, 1, y, x, where, base_zero));
        EXPECT_EQ(download(type, 1, x), Numbers{2. + u});
        ASSERT_OK(TYPED(type, sctr, handle, 1, x, upload(typed_int, {0}), y, base_zero));
        ASSERT_OK(TYPED(type, gthrz, handle, 1, y, x, where, base_zero));
        EXPECT_EQ(download(type, 2, y), (Numbers{2. + u, 0}));
    });
}

TEST_F(EveryPrecision, BlockProducts)
{
    for_each_type([&] {
        void *x = upload(type, {u, 2. * u});
        void *y = upload(type, {0, 0});
        ASSERT_OK(TYPED(type, bsrmv_analysis, handle, by_row, plain, 2, 2, 4, BSR, info));
        ASSERT_OK(TYPED(type, bsrmv, handle, by_row, plain, 2, 2, 4, one, BSR, info, x, one, y));
        ASSERT_OK(rocsparse_bsrmv_clear(handle, info));
        ASSERT_OK(TYPED(type, bsrmv_ex_analysis, handle, by_row, plain, 2, 2, 4, BSR, info));
        ASSERT_OK(TYPED(type, bsrmv_ex, handle, by_row, plain, 2, 2, 4, one, BSR, info, x, one, y));
        EXPECT_EQ(download(type, 2, y), (Numbers{16. * u, 24. * u}));
    });
}

TEST_F(EveryPrecision, SolvesWithManySides)
{
    for_each_type([&] {
        const Numbers sides = {4. * u, 2. * u, 8, 4};
        const Numbers solutions = {u, 0, 2, 0};
        void *B = upload(type, sides);
        void *X = poisoned_values(memory, type, 4);
#define SIZES handle, by_row, plain, plain, 2, 2, 4
        ASSERT_OK(TYPED(type, bsrsm_buffer_size, SIZES, BSR, info, &size));
        void *buffer = poisoned_buffer(memory, size);
        ASSERT_OK(TYPED(type, bsrsm_analysis, SIZES, BSR, info, force, automatic, buffer));
        ASSERT_OK(TYPED(type, bsrsm_solve, SIZES, one, BSR, info, B, 2, X, 2, automatic, buffer));
        EXPECT_EQ(download(type, 4, X), solutions);

#define SYSTEM handle, plain, plain, 2, 2, 4, one, CSR, B, 2, info
        refresh();
        ASSERT_OK(TYPED(type, csrsm_buffer_size, SYSTEM, automatic, &size));
        buffer = poisoned_buffer(memory, size);
        ASSERT_OK(TYPED(type, csrsm_analysis, SYSTEM, force, automatic, buffer));
        ASSERT_OK(TYPED(type, csrsm_solve, SYSTEM, automatic, buffer));
        EXPECT_EQ(download(type, 4, B), solutions);
    });
}

// Gives the factors, made in a buffer of the size that the routine's own query asks for.
#define FACTORS(routine, ...)                                                                      \
    [&] {                                                                                          \
        refresh();                                                                                 \
        EXPECT_OK(TYPED(type, routine##_buffer_size, handle, __VA_ARGS__, info, &size));           \
        void *buffer = poisoned_buffer(memory, size);                                              \
        EXPECT_OK(                                                                                 \
            TYPED(type, routine##_analysis, handle, __VA_ARGS__, info, force, automatic, buffer)); \
        EXPECT_OK(TYPED(type, routine, handle, __VA_ARGS__, info, automatic, buffer));             \
        return download(type, 4, values);                                                          \
    }()

TEST_F(EveryPrecision, Factorisations)
{
    for_each_type([&] {
        const Numbers lu = {4, 2, 0.5, 4};
        const Numbers cholesky = {2, 2, 1, 2};
        EXPECT_EQ(FACTORS(csrilu0, 2, 4, CSR), lu);
        EXPECT_EQ(FACTORS(csric0, 2, 4, CSR), cholesky);
        EXPECT_EQ(FACTORS(bsrilu0, by_row, 2, 4, BSR), lu);
        EXPECT_EQ(FACTORS(bsric0, by_row, 2, 4, BSR), cholesky);
    });
}

TEST_F(EveryPrecision, Conversions)
{
    for_each_type([&] {
        const host_csr A = csr({{u, 0, 2}, {0, 0, 0}, {4, 5. * u, 0}});
        matrix_layout layout = csr_layout(type, base_zero);
        layout.block_rows = layout.block_cols = 2;
        for (const conversion_kind *kind = conversion_kinds; kind->name; ++kind) {
            conversion c = prepare_conversion(memory, handle, kind, &A, layout, layout, 3);
            ASSERT_OK(kind->fill(&c)) << kind->name;
            EXPECT_SAME(conversion_difference(memory, &c, &A)) << kind->name;
        }
    });
}

TEST_F(EveryPrecision, HybChecks)
{
    for_each_type([&] {
        rocsparse_hyb_mat hyb = new_hyb_mat(memory);
        auto finding = rocsparse_data_status_success;
        values = upload(type, {4, 2, 2, infinity});
        ASSERT_OK(TYPED(type, csr2hyb, handle, 2, 2, CSR, hyb, 1, rocsparse_hyb_partition_user));
#define HYB                                                                           \
    handle, hyb, base_zero, rocsparse_matrix_type_general, rocsparse_fill_mode_lower, \
        rocsparse_storage_mode_sorted
        ASSERT_OK(rocsparse_check_matrix_hyb_buffer_size(HYB, &size));
        ASSERT_OK(rocsparse_check_matrix_hyb(HYB, &finding, poisoned_buffer(memory, size)));
        EXPECT_EQ(finding, rocsparse_data_status_inf);
    });
}

TEST_F(EveryPrecision, DescriptorsGiveBackWhatTheyGot)
{
    for_each_type([&] {
        void *array = nullptr;
        ASSERT_OK(rocsparse_dnvec_get_values(new_dnvec_descr(memory, type, 4, values), &array));
        EXPECT_EQ(array, values);
        ASSERT_OK(rocsparse_dnmat_get_values(
            new_dnmat_descr(memory, type, 1, 1, 1, rocsparse_order_row, one), &array));
        EXPECT_EQ(array, one);

        rocsparse_spvec_descr x =
            new_spvec_descr(memory, type, typed_int, base_one, 9, 2, columns, values);
        int64_t length = 0;
        int64_t nnz = 0;
        void *indices = nullptr;
        auto index_type = i64;
        auto base = base_zero;
        auto value_type = rocsparse_datatype_i8_r;
        ASSERT_OK(rocsparse_spvec_get(x, &length, &nnz, &indices, &array, &index_type, &base,
                                      &value_type));
        EXPECT_EQ(std::tie(length, nnz, indices, array, index_type, base, value_type),
                  std::make_tuple(9, 2, columns, values, typed_int, base_one, type));
        base = base_zero;
        ASSERT_OK(rocsparse_spvec_get_index_base(x, &base));
        EXPECT_EQ(base, base_one);

        const host_csr A = csr({{1}});
        const stored_matrix stored = upload_matrix(memory, &A, csr_layout(type, base_zero));
        rocsparse_spmat_descr batch = new_spmat_descr(memory, &stored);
        rocsparse_int count = 0;
        ASSERT_OK(rocsparse_spmat_set_strided_batch(batch, 3));
        ASSERT_OK(rocsparse_spmat_get_strided_batch(batch, &count));
        EXPECT_EQ(count, 3);
    });
}

// COO to CSC is no direct conversion, so programs written for rocSPARSE ask for leave first.
TEST_F(EveryPrecision, APermissiveConversion)
{
    for_each_type([&] {
        const host_csr A = csr({{0, u}, {2, 0}});
        const host_csr other = csr({{1, 1}, {0, 0}});
        const stored_matrix from =
            upload_matrix(memory, &A, Variant{type}.layout(rocsparse_format_coo));
        const stored_matrix to =
            upload_matrix(memory, &other, Variant{type}.layout(rocsparse_format_csc));
        rocsparse_spmat_descr source = new_spmat_descr(memory, &from);
        rocsparse_spmat_descr target = new_spmat_descr(memory, &to);
        rocsparse_sparse_to_sparse_descr job = nullptr;
        ASSERT_OK(rocsparse_create_sparse_to_sparse_descr(&job, source, target,
                                                          rocsparse_sparse_to_sparse_alg_default));
        EXPECT_OK(rocsparse_sparse_to_sparse_permissive(job));
        for (const auto stage : {rocsparse_sparse_to_sparse_stage_analysis,
                                 rocsparse_sparse_to_sparse_stage_compute}) {
            EXPECT_OK(
                rocsparse_sparse_to_sparse_buffer_size(handle, job, source, target, stage, &size));
            EXPECT_OK(rocsparse_sparse_to_sparse(handle, job, source, target, stage, size,
                                                 poisoned_buffer(memory, size)));
        }
        EXPECT_EQ(download(type, 2, to.values), (Numbers{2, u}));
        EXPECT_OK(rocsparse_destroy_sparse_to_sparse_descr(job));
    });
}

} // namespace
