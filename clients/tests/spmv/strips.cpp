// The ways through a GPU's kernels for CSR. A strip has at most 2,048 rows and about 12,000 steps,
// a small matrix has strips of 1,000 steps, and only rows of more than 4,096 entries are split.
#include "support/dense.hpp"
#include "support/run.hpp"

extern "C" {
#include "reference/mv.h"
}

#include <cmath>
#include <utility>

namespace {

const Variant wide{c64, base_one, rocsparse_pointer_mode_device, i64, i64};

class MvStrips : public Library {
protected:
    struct Operand {
        host_csr host;
        stored_matrix stored;
        rocsparse_spmat_descr descr;
    };

    // Runs of {count, length}.
    host_csr with_rows(int64_t cols, const std::vector<std::pair<int, int>> &runs)
    {
        Integers lengths;
        for (const auto &[count, length] : runs) {
            lengths.insert(lengths.end(), count, length);
        }
        return matrix_with_row_lengths(memory, static_cast<int64_t>(lengths.size()), cols,
                                       lengths.data(), 3);
    }

    Operand on_device(const Variant &v, const host_csr &pattern)
    {
        const host_csr host = rounded_csr(memory, v.type, &pattern);
        const stored_matrix stored = upload_matrix(memory, &host, v.layout());
        return {host, stored, new_spmat_descr(memory, &stored)};
    }

    Numbers random(const Variant &v, int64_t size, int seed)
    {
        const number *values = random_values(memory, v.type, size, seed);
        return {values, values + size};
    }

    // 2 op(A) x - y
    Numbers multiply(const Variant &v, rocsparse_operation operation, const Operand &A,
                     const Numbers &x, const Numbers &y,
                     rocsparse_spmv_stage stage = rocsparse_spmv_stage_compute)
    {
        const auto x_size = static_cast<int64_t>(x.size());
        const auto y_size = static_cast<int64_t>(y.size());
        void *result = upload(v.type, y);
        size_t size = 0;
        EXPECT_OK(rocsparse_spmv(handle, operation, scalar(v, 2), A.descr,
                                 new_dnvec_descr(memory, v.type, x_size, upload(v.type, x)),
                                 scalar(v, -1), new_dnvec_descr(memory, v.type, y_size, result),
                                 v.type, rocsparse_spmv_alg_default, stage, &size, nullptr));
        return download(v.type, y_size, result);
    }

    void analyse(const Variant &v, const Operand &A)
    {
        multiply(v, plain, A, Numbers(A.host.cols), Numbers(A.host.rows),
                 rocsparse_spmv_stage_preprocess);
    }

    Numbers checked_product(const Variant &v, rocsparse_operation operation, const Operand &A)
    {
        const Numbers x = random(v, operation == plain ? A.host.cols : A.host.rows, 1);
        const Numbers y = random(v, operation == plain ? A.host.rows : A.host.cols, 2);
        const rounded_vector expected =
            reference_mv(memory, operation, false, 2, &A.host, x.data(), -1, y.data());
        Numbers found = multiply(v, operation, A, x, y);
        EXPECT_SAME(rounded_difference(memory, v.type, &expected, found.data()))
            << "operation " << operation;
        return found;
    }

    void expect_every_product(const host_csr &pattern,
                              const std::vector<Variant> &variants = {{f32}, {f64}, wide})
    {
        for_variants(variants, [&](const Variant &v) {
            const Operand A = on_device(v, pattern);
            const Numbers without_analysis = checked_product(v, plain, A);
            analyse(v, A);
            EXPECT_EQ(checked_product(v, plain, A), without_analysis);
            checked_product(v, conjugated, A);
        });
    }
};

TEST_F(MvStrips, EmptyRowsAmongShortOnes)
{
    std::vector<std::pair<int, int>> runs;
    for (int i = 0; i < 300; ++i) {
        runs.insert(runs.end(), {{i % 5, 0}, {1 + i % 19, 1}, {i % 2, 2 + i % 23}});
    }
    expect_every_product(with_rows(90, runs));
}

TEST_F(MvStrips, RowsOnBothSidesOfBeingSplit)
{
    expect_every_product(
        with_rows(9000, {{1, 7}, {1, 4096}, {2, 0}, {1, 5100}, {1, 8999}, {40, 3}, {1, 6000}}));
}

// A strip of long rows is loaded in another order, but for the chunks in which a row ends. A chunk
// has 64, 128 or 256 entries.
TEST_F(MvStrips, LongRowsEndAnywhereInAChunk)
{
    std::vector<std::pair<int, int>> runs = {{2, 4096}, {1, 0}};
    for (int i = 0; i < 12; ++i) {
        runs.insert(runs.end(), {{1, 3071 + 43 * i}, {i % 5 == 4, i % 3}});
    }
    expect_every_product(with_rows(4200, runs));
}

// More strips than a device takes in two rounds, so that a launch of its own finds the cuts.
TEST_F(MvStrips, ManyStripsOfManyRows)
{
    const int empty_rows = is_simulated() ? 1700000 : (is_small_run() ? 300000 : 7000000);
    const host_csr pattern =
        with_rows(5000, {{9, 4096}, {empty_rows, 0}, {4000, 1}, {900, 31}, {3, 4000}});
    checked_product({f32}, plain, on_device({f32}, pattern));
}

// Cuts that move apart from each other make the longest strips.
TEST_F(MvStrips, StripsOfManyEntries)
{
    const Operand A =
        on_device({f32}, with_rows(5000, {{is_small_run() ? 20 : 1150, 4096}, {9, 3}}));
    checked_product({f32}, plain, A);
    checked_product({f32}, transposed, A);
}

TEST_F(MvStrips, ArraysThatAreNotAlignedGiveTheSameBits)
{
    for_variants({{f32}, {f64}}, [&](const Variant &v) {
        const Operand A = on_device(v, with_rows(4000, {{50, 3}, {9, 300}, {3, 3900}, {70, 11}}));
        Numbers values(A.host.values, A.host.values + A.host.nnz);
        Integers columns(A.host.columns, A.host.columns + A.host.nnz);
        values.insert(values.begin(), not_a_number);
        columns.insert(columns.begin(), -1);
        Operand shifted = A;
        shifted.stored.values =
            static_cast<char *>(upload(v.type, values)) + (v.type == f32 ? 4 : 8);
        shifted.stored.col_indices = static_cast<rocsparse_int *>(upload(typed_int, columns)) + 1;
        shifted.descr = new_spmat_descr(memory, &shifted.stored);
        EXPECT_EQ(checked_product(v, plain, shifted), checked_product(v, plain, A));
    });
}

// Lanes also load entries of the neighbouring rows and strips.
TEST_F(MvStrips, AnInfinityReachesOnlyTheRowsThatReferToIt)
{
    const Integers distances = {-1, 0, 1};
    const Operand A = on_device({f32}, banded_matrix(memory, 1001, 1001, 3, distances.data()));
    for (const auto operation : {plain, transposed}) {
        for (int phase = 0; phase < 5; ++phase) {
            Numbers x(1001, 1);
            for (size_t i = phase; i < x.size(); i += 5) {
                x[i] = infinity;
            }
            const Numbers y = multiply({f32}, operation, A, x, Numbers(1001));
            for (size_t i = 0; i < y.size(); ++i) {
                const number near = x[i > 0 ? i - 1 : i] + x[i] + x[std::min(i + 1, y.size() - 1)];
                ASSERT_FALSE(std::isnan(y[i].real())) << i;
                ASSERT_EQ(std::isinf(y[i].real()), std::isinf(near.real())) << i;
            }
        }
    }
}

TEST_F(MvStrips, OffsetsAreRewrittenAroundSplitRows)
{
    const std::vector<host_csr> patterns = {
        with_rows(9000, {{20, 50}, {1, 9000}, {20, 50}}),
        with_rows(9000, {{20, 50}, {1, 8000}, {20, 100}}),
        with_rows(9000, {{1, 9000}, {40, 50}}),
        with_rows(9000, {{40, 275}, {1, 0}}),
    };
    for (const host_csr &analysed : {patterns.front(), patterns.back()}) {
        Operand A = on_device({}, analysed);
        analyse({}, A);
        for (const host_csr &rewritten : patterns) {
            A.host.offsets = rewritten.offsets;
            const Integers offsets(rewritten.offsets, rewritten.offsets + A.host.rows + 1);
            ASSERT_EQ(hipMemcpy(A.stored.offsets, upload(typed_int, offsets),
                                offsets.size() * sizeof(rocsparse_int), hipMemcpyDeviceToDevice),
                      hipSuccess);
            checked_product({}, plain, A);
            checked_product({}, transposed, A);
        }
    }
}

// Only the strips that hold them stray, of which one has a part of a split row.
TEST_F(MvStrips, TwoEntriesOfAnalysedCooChangePlaces)
{
    for_variants({{f32}, wide}, [&](const Variant &v) {
        Operand A = on_device(v, with_rows(9000, {{300, 9}, {1, 9000}, {5, 0}, {300, 9}}));
        A.stored = upload_matrix(memory, &A.host, v.layout(rocsparse_format_coo));
        A.descr = new_spmat_descr(memory, &A.stored);
        analyse(v, A);
        const Numbers sorted = checked_product(v, plain, A);
        EXPECT_EQ(checked_product(v, plain, A), sorted);
        for (const auto &[one, other] : {std::pair{8, 9}, {7000, 14399}}) {
            const auto exchange = [one = one, other = other](void *array, size_t size) {
                char *bytes = static_cast<char *>(array);
                std::vector<char> kept(2 * size);
                for (const int i : {0, 1}) {
                    ASSERT_EQ(hipMemcpy(&kept[i * size], bytes + (i ? other : one) * size, size,
                                        hipMemcpyDeviceToHost),
                              hipSuccess);
                }
                for (const int i : {0, 1}) {
                    ASSERT_EQ(hipMemcpy(bytes + (i ? one : other) * size, &kept[i * size], size,
                                        hipMemcpyHostToDevice),
                              hipSuccess);
                }
            };
            exchange(A.stored.row_indices, v.index_type == i64 ? 8 : 4);
            exchange(A.stored.col_indices, v.index_type == i64 ? 8 : 4);
            exchange(A.stored.values, v.type == f32 ? 4 : 16);
            checked_product(v, plain, A);
        }
        // This one withdraws the offsets, after which every strip strays.
        checked_product(v, transposed, A);
        checked_product(v, plain, A);
    });
}

TEST_F(MvStrips, TransposedBandsCrowdedColumnsAndMoreColumnsThanBins)
{
    const Integers distances = {-40, -9, -3, -2, -1, 0, 1, 2, 3, 9, 40};
    expect_every_product(banded_matrix(memory, 300, 333, 11, distances.data()));
    expect_every_product(with_rows(3, {{500, 2}, {100, 3}}));
    expect_every_product(with_rows(40001, {{2, 1500}, {500, 5}}));
}

// Scaling leaves -0 in the result. Terms that cancel make that +0 if they come one by one, and so
// must if they are added up first, or its sign would vary from run to run.
TEST_F(MvStrips, TransposedTermsThatCancelLeaveAPositiveZero)
{
    const triplet entries[] = {{0, 0, 1}, {1, 0, -1}};
    for (const Variant &variant : {Variant{f32}, Variant{f64}, Variant{c32}, wide}) {
        const Variant v = use(variant);
        const Operand A = on_device(v, csr_from_triplets(memory, 2, 1, 2, entries));
        Numbers results = multiply(v, transposed, A, {{1, 1}, {1, 1}}, {0});

        void *C = upload(v.type, {0, 0});
        const auto dense = [&](int64_t rows, void *values) {
            return new_dnmat_descr(memory, v.type, rows, 2, 2, rocsparse_order_row, values);
        };
        size_t size = 0;
        ASSERT_OK(rocsparse_spmm(handle, transposed, plain, scalar(v, -1), A.descr,
                                 dense(2, upload(v.type, Numbers(4, 1))), scalar(v, -1),
                                 dense(1, C), v.type, rocsparse_spmm_alg_default,
                                 rocsparse_spmm_stage_compute, &size, nullptr));
        results.push_back(download(v.type, 2, C)[0]);
        for (const number result : results) {
            EXPECT_EQ(result, number(0));
            EXPECT_FALSE(std::signbit(result.real()) || std::signbit(result.imag()));
        }
    }
}

TEST_F(MvStrips, EveryTypeAddsUpASplitRow)
{
    for (const Precisions &types : documented_precisions("spmv")) {
        host_csr H = with_rows(6000, {{30, 5}, {1, 6000}, {3, 200}});
        H.values = random_values(memory, types.left, H.nnz, 6);
        const stored_matrix A = upload_matrix(memory, &H, csr_layout(types.left, base_one));
        const Dense x(memory, types.right, H.cols, 1, {});
        const Dense y(memory, types.result, H.rows, 1, {});
        const auto mode = rocsparse_pointer_mode_host;
        size_t size = 0;
        ASSERT_OK(rocsparse_spmv(
            handle, plain, new_scalar(memory, types.compute, mode, 2), new_spmat_descr(memory, &A),
            new_dnvec_descr(memory, x.type, x.size, x.values),
            new_scalar(memory, types.compute, mode, -3),
            new_dnvec_descr(memory, y.type, y.size, y.values), types.compute,
            rocsparse_spmv_alg_default, rocsparse_spmv_stage_compute, &size, nullptr));
        EXPECT_SAME(product_difference(
            memory, types, reference_mm(memory, plain, 2, &H, x.host, -3, y.host, y.size),
            y.values))
            << type_name(types.left) << " " << type_name(types.result);
    }
}

} // namespace
