// The results of sparse times dense.
#include "support/mm.hpp"
#include "support/run.hpp"

extern "C" {
#include "common/shuffle.h"
}

namespace {

using MmOn = MultiplyingDense<OnMatrices>;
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
        const MmCase p = v.type == f32   ? MmCase{36}
                         : v.type == f64 ? MmCase{5, {by_column}, {by_column}, plain, true}
                         : v.type == c32 ? MmCase{3, {by_row, plain, 0, 1}}
                                         : MmCase{2, {}, {}, conjugated};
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
    expect_spmm({f32}, {32}, random(f32, 1030, 150, 100), csr_layout(f32, base_one));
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
                const Integers own = one.offsets ? download(typed_int, 4, one.offsets)
                                                 : download(typed_int, 2101, one.row_indices);
                const Integers own_columns = download(typed_int, 2101, one.col_indices);
                rows.insert(rows.end(), own.begin(), own.end());
                columns.insert(columns.end(), own_columns.begin(), own_columns.end());
                values.insert(values.end(), H[i].values, H[i].values + 2101);
            }
            stored_matrix A = upload_matrix(memory, H.data(), v.layout(format));
            (A.offsets ? A.offsets : A.row_indices) = upload(typed_int, rows);
            A.col_indices = upload(typed_int, columns);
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
    if (is_small_run()) GTEST_SKIP() << "it runs tens of millions of lanes";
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

} // namespace
