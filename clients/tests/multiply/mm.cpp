#include "multiply/dense.hpp"

extern "C" {
#include "common/shuffle.h"
}

namespace {

struct Product {
    int64_t columns;
    Storage B = {}, C = {};
    rocsparse_operation operation = plain;
    bool is_analysed = false;
};

template <class Base>
class Multiplying : public Base {
protected:
    using Base::handle;
    using Base::memory;

    void spmm(const Variant &v, const Product &p, rocsparse_spmat_descr A, const Dense &B,
              const Dense &C, number a = alpha, number b = beta)
    {
        size_t size = 0;
        void *buffer = nullptr;
        for (const auto stage : {rocsparse_spmm_stage_buffer_size, rocsparse_spmm_stage_preprocess,
                                 rocsparse_spmm_stage_compute}) {
            if (stage == rocsparse_spmm_stage_preprocess && !p.is_analysed) continue;
            ASSERT_OK(rocsparse_spmm(handle, p.operation, p.B.operation, this->scalar(v, a), A,
                                     B.descr, this->scalar(v, b), C.descr, v.type,
                                     rocsparse_spmm_alg_default, stage, &size, buffer));
            if (!buffer) buffer = poisoned_buffer(memory, size);
            size = 12345; // the later stages must not believe it
        }
    }

    void expect_product(rocsparse_operation operation, const host_csr &H, dense_view B,
                        const Dense &C, int64_t batch = 0)
    {
        const rounded_vector expected =
            reference_mm(memory, operation, alpha, &H, B, beta, C.in_batch(batch), C.size);
        EXPECT_SAME(product_difference(memory, uniform(C.type), expected,
                                       static_cast<char *>(C.values) +
                                           batch * C.size * value_size(C.type)));
    }

    void expect_spmm(const Variant &v, const Product &p, const host_csr &original,
                     matrix_layout layout)
    {
        SCOPED_TRACE(testing::Message()
                     << "format " << layout.format << ", " << p.columns << " columns, operations "
                     << p.operation << " " << p.B.operation << ", orders " << p.B.order << " "
                     << p.C.order);
        const stored_matrix A = upload_matrix(memory, &original, layout);
        const host_csr H = as_seen(memory, original, A);
        const Dense B(memory, v.type, p.operation == plain ? H.cols : H.rows, p.columns, p.B);
        const Dense C(memory, v.type, p.operation == plain ? H.rows : H.cols, p.columns, p.C);
        spmm(v, p, new_spmat_descr(memory, &A), B, C);
        expect_product(p.operation, H, B.host, C);
    }

    host_csr random(rocsparse_datatype type, int64_t rows, int64_t cols, int64_t draws,
                    uint64_t seed = 5)
    {
        const host_csr A = random_matrix(memory, rows, cols, draws, seed);
        return rounded_csr(memory, type, &A);
    }

    static constexpr number alpha = 1.5, beta = -0.5;
};

using Mm = Multiplying<Library>;
using MmOn = Multiplying<OnMatrices>;
RUN_ON_MATRICES(MmOn);

// Without the deterministic mode, and with it.
class MmInMode : public Mm, public testing::WithParamInterface<bool> {
protected:
    MmInMode() { must(rocsparse_ext_set_deterministic(handle, GetParam())); }
};
INSTANTIATE_TEST_SUITE_P(, MmInMode, testing::Bool());

TEST_F(Mm, ReferenceGivesAHandWorkedProduct)
{
    const host_csr A = csr({{1, 0, 2}, {0, 3, 4}});
    const Numbers B = {1, 2, {0, 1}, 4, 5, 6};
    const Numbers C = {10, 20, 99, 30, 40, 99};
    const rounded_vector result =
        reference_mm(memory, plain, 2, &A, view_of(conjugated, by_row, 3, 2, 3, B.data()), -1,
                     view_of(plain, by_column, 2, 2, 3, C.data()), 6);
    EXPECT_EQ(Numbers(result.values, result.values + 6),
              (Numbers{{-8, -4}, {-8, -8}, 99, 2, 38, 99}));
}

TEST_P(MmOn, CsrMatchesTheReference)
{
    for_variants(some_variants(Api::generic), [&](const Variant &v) {
        const Product p = v.type == f32   ? Product{36}
                          : v.type == f64 ? Product{5, {by_column}, {by_column}, plain, true}
                          : v.type == c32 ? Product{3, {by_row, plain, 0, 1}}
                                          : Product{2, {}, {}, conjugated};
        expect_spmm(v, p, matrix(v.type), v.layout());
    });
}

TEST_P(MmOn, CooAndBsrMatchTheReference)
{
    const host_csr A = matrix(f32);
    for (const bool is_analysed : {false, true}) {
        expect_spmm({f32}, {3, {}, {}, plain, is_analysed}, A,
                    Variant{f32}.layout(rocsparse_format_coo));
    }
    if (A.rows > 2000) return;
    expect_spmm({f32}, {3}, A, awkward_layout({f32}, rocsparse_format_bsr));
}

TEST_P(MmInMode, EveryFormatAndOperation)
{
    for_variants(some_variants(Api::generic), [&](const Variant &v) {
        const host_csr A = random(v.type, 13, 47, 14);
        for (const auto format : every_format()) {
            expect_spmm(v, {35}, A, awkward_layout(v, format));
            expect_spmm(v, {1, {by_column}, {by_column}}, A, awkward_layout(v, format));
            if (format == rocsparse_format_bell) continue;
            expect_spmm(v, {35, {}, {}, v.type == c32 ? transposed : conjugated}, A,
                        awkward_layout(v, format));
        }
    });
}

TEST_F(Mm, EveryOrderAndPaddingIsLeftAlone)
{
    const Variant v{c32};
    for (const int64_t draws : {1, 12}) { // decides whether a transposed product copies B
        const host_csr A = random(v.type, 11, 40, draws);
        for (const auto order_b : {by_row, by_column}) {
            for (const auto order_c : {by_row, by_column}) {
                for (const auto operation : {plain, transposed, conjugated}) {
                    expect_spmm(v, {34, {order_b, operation, 3}, {order_c, plain, 2}}, A,
                                v.layout());
                    expect_spmm(v, {3, {order_b, operation, 1}, {order_c, plain, 1}, transposed}, A,
                                v.layout());
                }
            }
        }
    }
}

TEST_F(Mm, ManyFullRows)
{
    expect_spmm({f32}, {8}, random(f32, 1030, 150, 100), csr_layout(f32, base_one));
}

TEST_P(MmInMode, EveryBatchMode)
{
    const Variant v{f64, base_one};
    const Integers lengths[] = {{1, 2100, 0}, {2100, 0, 1}, {700, 701, 700}};
    for (const auto format : {rocsparse_format_csr, rocsparse_format_coo}) {
        for (const auto &[a_count, b_count] : {std::pair{1, 3}, {3, 1}, {3, 3}}) {
            std::vector<host_csr> H;
            Integers rows, columns;
            Numbers values;
            for (int i = 0; i < a_count; ++i) {
                const host_csr drawn =
                    matrix_with_row_lengths(memory, 3, 2100, lengths[i].data(), i);
                H.push_back(rounded_csr(memory, f64, &drawn));
                const stored_matrix one = upload_matrix(memory, &H[i], v.layout(format));
                const Integers own = one.offsets ? download(i32, 4, one.offsets)
                                                 : download(i32, 2101, one.row_indices);
                const Integers own_columns = download(i32, 2101, one.col_indices);
                rows.insert(rows.end(), own.begin(), own.end());
                columns.insert(columns.end(), own_columns.begin(), own_columns.end());
                values.insert(values.end(), H[i].values, H[i].values + 2101);
            }
            stored_matrix A = upload_matrix(memory, H.data(), v.layout(format));
            (A.offsets ? A.offsets : A.row_indices) = upload(i32, rows);
            A.col_indices = upload(i32, columns);
            A.values = upload(f64, values);
            rocsparse_spmat_descr descr = new_spmat_descr(memory, &A);
            ASSERT_OK(A.offsets ? rocsparse_csr_set_strided_batch(descr, a_count, 4, 2101)
                                : rocsparse_coo_set_strided_batch(descr, a_count, 2101));
            const Dense B(memory, f64, 2100, 3, {by_column}, b_count);
            const Dense C(memory, f64, 3, 3, {by_column, plain, 1}, 3);
            spmm(v, {3, {}, {}, plain, true}, descr, B, C);
            for (int i = 0; i < 3; ++i) {
                expect_product(plain, H[i % a_count], B.in_batch(i % b_count), C, i);
            }
        }
    }
}

TEST_F(Mm, MoreColumnsThanOneSideOfAGridHolds)
{
    const int count = 65536;
    const host_csr H = csr({{2}});
    const stored_matrix A = upload_matrix(memory, &H, csr_layout(f32, base_zero));
    const Dense B(memory, f32, count, 1, {});
    const Dense C(memory, f32, count, 1, {});
    ASSERT_OK(TYPED(f32, gemmi, handle, plain, transposed, count, 1, 1, 1, scalar({f32}, alpha),
                    B.values, count, new_mat_descr(memory, base_zero), A.values, A.offsets,
                    A.col_indices, scalar({f32}, beta), C.values, count));
    const dense_view row = view_of(plain, by_row, 1, count, count, B.host.values);
    EXPECT_SAME(product_difference(memory, uniform(f32),
                                   reference_mm(memory, plain, alpha, &H, row, beta, row, count),
                                   C.values));
}

TEST_F(Mm, MoreBatchesThanOneSideOfAGridHolds)
{
#ifdef __SANITIZE_ADDRESS__
    GTEST_SKIP() << "simt would run tens of millions of fibers";
#endif
    const int count = 65536;
    const host_csr H = csr({{2}});
    const stored_matrix A = upload_matrix(memory, &H, csr_layout(f32, base_zero));
    const Dense B(memory, f32, 1, 1, {}, count);
    const Dense C(memory, f32, 1, 1, {}, count);
    spmm({f32}, {1}, new_spmat_descr(memory, &A), B, C, 1, 0);
    const dense_view row = view_of(plain, by_row, 1, count, count, B.host.values);
    EXPECT_SAME(product_difference(
        memory, uniform(f32), reference_mm(memory, plain, 1, &H, row, 0, row, count), C.values));
}

TEST_F(Mm, ZeroBetaOverwritesNanAndUnusedRowsOfBAreNotRead)
{
    const host_csr H = csr({{0, 2}, {0, 0}});
    for (const auto format :
         {rocsparse_format_csr, rocsparse_format_csc, rocsparse_format_coo, rocsparse_format_ell}) {
        for (const auto order : {by_row, by_column}) {
            const stored_matrix A = upload_matrix(memory, &H, Variant{}.layout(format));
            const Dense B(memory, f64, 2, 2, {});
            const Dense C(memory, f64, 2, 2, {order});
            overwrite_values(f64, 4, Numbers{infinity, not_a_number, 3, 0}.data(), B.values);
            overwrite_values(f64, 4, Numbers(4, not_a_number).data(), C.values);
            spmm({}, {2}, new_spmat_descr(memory, &A), B, C, 1, 0);
            EXPECT_EQ(download(f64, 4, C.values), (Numbers{6, 0, 0, 0}));
        }
    }
}

TEST_F(Mm, RepeatsBitForBitWithOrWithoutAnalysis)
{
    const host_csr H = random(f32, 40, 1000, 250);
    const stored_matrix A = upload_matrix(memory, &H, csr_layout(f32, base_zero));
    rocsparse_spmat_descr descr = new_spmat_descr(memory, &A);
    const Dense B(memory, f32, 1000, 8, {});
    const Dense C(memory, f32, 40, 8, {});
    Numbers first;
    for (int run = 0; run < 5; ++run) {
        spmm({f32}, {8, {}, {}, plain, run > 2}, descr, B, C, 1, 0);
        if (run == 0) first = download(f32, C.size, C.values);
        EXPECT_EQ(download(f32, C.size, C.values), first);
    }
}

TEST_F(Mm, UnsortedRowsServeUnderADefaultDescriptor)
{
    const host_csr sorted = random(f64, 30, 200, 40);
    for (const auto operation : {plain, transposed}) {
        expect_spmm({}, {5, {}, {}, operation, true}, shuffled_rows(memory, &sorted, 1),
                    csr_layout(f64, base_zero));
    }
}

TEST_F(Mm, OneDescriptorSurvivesNewValuesPointersAndAnalyses)
{
    const host_csr H = random(f64, 30, 300, 100);
    const stored_matrix A = upload_matrix(memory, &H, csr_layout(f64, base_zero));
    rocsparse_spmat_descr descr = new_spmat_descr(memory, &A);
    const auto expect = [&](const host_csr &now, rocsparse_operation operation, bool analyses) {
        const Dense B(memory, f64, operation == plain ? 300 : 30, 4, {});
        const Dense C(memory, f64, operation == plain ? 30 : 300, 4, {});
        spmm({}, {4, {}, {}, operation, analyses}, descr, B, C);
        expect_product(operation, now, B.host, C);
    };
    expect(H, plain, true);
    expect(H, transposed, true);
    host_csr revalued = H;
    revalued.values = random_values(memory, f64, H.nnz, 9);
    ASSERT_OK(
        rocsparse_spmat_set_values(descr, upload_values(memory, f64, H.nnz, revalued.values)));
    expect(revalued, plain, false);

    // As many entries, in rows that the old plan would cut wrongly.
    Integers lengths(30, 0);
    for (int64_t entry = 0; entry < H.nnz; ++entry) {
        ++lengths[29 - entry / 300];
    }
    const host_csr drawn = matrix_with_row_lengths(memory, 30, 300, lengths.data(), 2);
    const host_csr uneven = rounded_csr(memory, f64, &drawn);
    const stored_matrix other = upload_matrix(memory, &uneven, csr_layout(f64, base_zero));
    ASSERT_OK(rocsparse_csr_set_pointers(descr, other.offsets, other.col_indices, other.values));
    expect(uneven, plain, false);
}

TEST_F(Mm, TheSizeQueryReadsNoArrayAndIsPositive)
{
    int32_t lone = -7; // on the host, as in JAX
    for (const auto format : every_format()) {
        const host_csr H = random(f32, 6, 9, 3);
        stored_matrix A = upload_matrix(memory, &H, awkward_layout({f32}, format));
        A.offsets = A.row_indices = A.col_indices = A.values = &lone;
        size_t size = 0;
        EXPECT_OK(rocsparse_spmm(handle, plain, plain, &lone, new_spmat_descr(memory, &A),
                                 new_dnmat_descr(memory, f32, 9, 2, 9, by_column, &lone), &lone,
                                 new_dnmat_descr(memory, f32, 6, 2, 6, by_column, &lone), f32,
                                 rocsparse_spmm_alg_default, rocsparse_spmm_stage_buffer_size,
                                 &size, nullptr));
        EXPECT_GT(size, 0);
    }
    EXPECT_EQ(lone, -7);
}

TEST_F(Mm, TypedRoutinesMatchTheReference)
{
    for_variants(some_variants(Api::typed), [&](const Variant &v) {
        const host_csr H = random(v.type, 14, 23, 6);
        rocsparse_mat_descr descr = new_mat_descr(memory, v.base);
        const void *a = scalar(v, alpha);
        const void *b = scalar(v, beta);
        const stored_matrix A = upload_matrix(memory, &H, v.layout());
        for (const auto operation : {plain, transposed, conjugated}) {
            const Dense B(memory, v.type, operation == plain ? 23 : 14, 5,
                          {by_column, operation, 2});
            const Dense C(memory, v.type, operation == plain ? 14 : 23, 5, {by_column, plain, 1});
            ASSERT_OK(TYPED(v.type, csrmm, handle, operation, operation, 14, 5, 23, A.nnz, a, descr,
                            A.values, A.offsets, A.col_indices, B.values, B.ld, b, C.values, C.ld));
            expect_product(operation, H, B.host, C);
        }
        for (const int64_t cols : {4, 3}) {
            const auto order = cols == 4 ? rocsparse_direction_row : rocsparse_direction_column;
            const auto operation = cols == 4 ? plain : transposed;
            const stored_matrix G = upload_matrix(
                memory, &H, with_blocks(v.layout(rocsparse_format_bsr), 4, cols, order));
            const Dense B(memory, v.type, 24, 5, {by_column, operation, 2});
            const Dense C(memory, v.type, 16, 5, {by_column});
            ASSERT_OK(cols == 4 ? TYPED(v.type, bsrmm, handle, order, plain, operation, G.rows, 5,
                                        G.cols, G.nnz, a, descr, G.values, G.offsets, G.col_indices,
                                        4, B.values, B.ld, b, C.values, C.ld)
                                : TYPED(v.type, gebsrmm, handle, order, plain, operation, G.rows, 5,
                                        G.cols, G.nnz, a, descr, G.values, G.offsets, G.col_indices,
                                        4, 3, B.values, B.ld, b, C.values, C.ld));
            expect_product(plain, as_seen(memory, H, G), B.host, C);
        }
        const Dense left(memory, v.type, 23, 9, {by_row, plain, 2});
        const Dense C(memory, v.type, 14, 9, {by_row, plain, 1});
        ASSERT_OK(TYPED(v.type, gemmi, handle, plain, transposed, 9, 14, 23, A.nnz, a, left.values,
                        left.ld, descr, A.values, A.offsets, A.col_indices, b, C.values, C.ld));
        expect_product(plain, H, left.host, C);
    });
}

TEST_P(MmInMode, GemviMatchesTheReference)
{
    for_variants(some_variants(Api::typed), [&](const Variant &v) {
        for (const int64_t nnz : {0, 7, 2500}) {
            const host_csr drawn = matrix_with_row_lengths(memory, 1, 2600, &nnz, 3);
            const host_csr H = rounded_csr(memory, v.type, &drawn);
            const stored_matrix x = upload_matrix(memory, &H, v.layout());
            const int64_t m = nnz == 7 ? 40 : 5;
            const Dense A(memory, v.type, 2600, m, {by_row, plain, nnz == 7 ? 0 : 1});
            const Dense y(memory, v.type, 1, m, {});
            size_t size = 1;
            ASSERT_OK(TYPED(v.type, gemvi_buffer_size, handle, plain, m, 2600, nnz, &size));
            ASSERT_OK(TYPED(v.type, gemvi, handle, plain, m, 2600, scalar(v, alpha), A.values, A.ld,
                            nnz, x.values, x.col_indices, scalar(v, beta), y.values, v.base,
                            poisoned_buffer(memory, size)));
            expect_product(plain, H, A.host, y);
        }
    });
}

TEST_F(Mm, ACapturedProductRunsWithItsGraph)
{
    const host_csr H = random(f64, 30, 300, 100);
    const stored_matrix A = upload_matrix(memory, &H, csr_layout(f64, base_zero));
    rocsparse_spmat_descr descr = new_spmat_descr(memory, &A);
    const Dense B(memory, f64, 300, 4, {by_column});
    const Dense C(memory, f64, 30, 4, {by_column});
    const double scalars[] = {alpha.real(), beta.real()};
    capture([&] {
        EXPECT_OK(rocsparse_spmm(handle, plain, plain, &scalars[0], descr, B.descr, &scalars[1],
                                 C.descr, f64, rocsparse_spmm_alg_default,
                                 rocsparse_spmm_stage_compute, nullptr, nullptr));
    })();
    expect_product(plain, H, B.host, C);
}

TEST_F(Mm, BadArguments)
{
    const auto refused = rocsparse_status_not_implemented;
    const auto bad_size = rocsparse_status_invalid_size;
    const auto bad_value = rocsparse_status_invalid_value;
    BadArguments(rocsparse_dcsrmm)
        .wants_general()
        .wants_sorted()
        .refuses(13, 0, bad_size)
        .refuses(16, 0, bad_size)
        .sweep();
    BadArguments(rocsparse_sbsrmm)
        .wants_general()
        .wants_sorted()
        .refuses(2, transposed, refused)
        .refuses(3, conjugated, refused)
        .refuses(13, 0, bad_size)
        .sweep();
    BadArguments(rocsparse_zgebsrmm)
        .wants_general()
        .wants_sorted()
        .refuses(14, 0, bad_size)
        .sweep();
    BadArguments(rocsparse_cgemmi)
        .with(2, transposed)
        .wants_general()
        .refuses(1, transposed, refused)
        .refuses(2, plain, refused)
        .sweep();
    BadArguments(rocsparse_dgemvi)
        .optional({13})
        .refuses(1, transposed, refused)
        .refuses(7, 2, bad_size)
        .refuses(6, 0, bad_size)
        .sweep();
    BadArguments(rocsparse_dgemvi_buffer_size).sweep();
    BadArguments(rocsparse_spmm)
        .with(10, rocsparse_spmm_stage_buffer_size)
        .optional({12})
        .refuses(9, rocsparse_spmm_alg_bell, bad_value)
        .sweep();

    const host_csr H = csr({{1, 2}});
    const auto status = [&](rocsparse_format format, rocsparse_operation operation, const Dense &B,
                            const Dense &C) {
        const stored_matrix A = upload_matrix(memory, &H, Variant{}.layout(format));
        return rocsparse_spmm(handle, operation, plain, dummy_pointer(),
                              new_spmat_descr(memory, &A), B.descr, dummy_pointer(), C.descr, f64,
                              rocsparse_spmm_alg_default, rocsparse_spmm_stage_compute, nullptr,
                              nullptr);
    };
    const Dense B(memory, f64, 2, 1, {});
    const Dense C(memory, f64, 1, 1, {});
    EXPECT_STATUS(invalid_size, status(rocsparse_format_csr, plain, C, C));
    EXPECT_STATUS(invalid_value,
                  status(rocsparse_format_csr, plain, B, Dense(memory, f64, 1, 1, {}, 5)));
    EXPECT_STATUS(not_implemented, status(rocsparse_format_bell, transposed, C, B));
}

} // namespace
