// rocsparse_ext_freeze: results with each kind of copy, and how the promise ends.
#include "support/repeats.hpp"
#include "support/run.hpp"

extern "C" {
#include "reference/mv.h"
#include "reference/solve.h"
}

namespace {

constexpr auto csr_format = rocsparse_format_csr;
constexpr auto lower = rocsparse_fill_mode_lower;
constexpr auto upper = rocsparse_fill_mode_upper;
constexpr auto non_unit = rocsparse_diag_type_non_unit;
constexpr rocsparse_format unpadded_formats[] = {csr_format, rocsparse_format_csc,
                                                 rocsparse_format_coo, rocsparse_format_coo_aos};

class Frozen : public Library {
protected:
    struct Matrix {
        host_csr H;
        stored_matrix stored;
        rocsparse_spmat_descr descr;
    };

    // A GPU keeps diagonals only if each compute unit gets 8 slices of 32 rows. The lines have 97
    // points, so slices straddle them, and the last is not whole.
    host_csr mesh()
    {
        int units = 0;
        must_hip(hipDeviceGetAttribute(&units, hipDeviceAttributeMultiprocessorCount, 0));
        const int64_t rows = 8 * 32 * int64_t{is_simulated() ? 128 : std::max(units, 4)};
        return stencil_matrix(memory, 97, rows / 97 + 1, 1, false, 1);
    }

    Matrix frozen(const Variant &v, const host_csr &given, rocsparse_format format = csr_format)
    {
        const host_csr H = rounded_csr(memory, v.type, &given);
        const stored_matrix stored = upload_matrix(memory, &H, v.layout(format));
        rocsparse_spmat_descr descr = new_spmat_descr(memory, &stored);
        EXPECT_OK(rocsparse_ext_freeze(handle, descr, 1));
        return {H, stored, descr};
    }

    rocsparse_status stage(const Variant &v, const Matrix &A, rocsparse_operation op,
                           const Numbers &x, Numbers &y, rocsparse_spmv_stage which,
                           number beta = 0)
    {
        void *result = upload(v.type, y);
        size_t size = 0;
        const rocsparse_status status =
            rocsparse_spmv(handle, op, scalar(v, 2), A.descr,
                           new_dnvec_descr(memory, v.type, x.size(), upload(v.type, x)),
                           scalar(v, beta), new_dnvec_descr(memory, v.type, y.size(), result),
                           v.type, rocsparse_spmv_alg_default, which, &size, nullptr);
        y = download(v.type, y.size(), result);
        return status;
    }

    Numbers expect_product(const Variant &v, const Matrix &A, rocsparse_operation op,
                           number beta = 0, bool analyses = true)
    {
        const Numbers x = random_numbers(v, op == plain ? A.H.cols : A.H.rows, 1);
        Numbers y = random_numbers(v, op == plain ? A.H.rows : A.H.cols, 2);
        const rounded_vector expected =
            reference_mv(memory, op, false, 2, &A.H, x.data(), beta, y.data());
        if (analyses) {
            EXPECT_OK(stage(v, A, op, x, y, rocsparse_spmv_stage_preprocess));
        }
        EXPECT_OK(stage(v, A, op, x, y, rocsparse_spmv_stage_compute, beta));
        EXPECT_SAME(rounded_difference(memory, v.type, &expected, y.data()));
        return y;
    }

    void expect_solution(const Variant &v, const Matrix &A, rocsparse_operation op,
                         rocsparse_fill_mode fill, bool analyses = true)
    {
        EXPECT_OK(
            rocsparse_spmat_set_attribute(A.descr, rocsparse_spmat_fill_mode, &fill, sizeof fill));
        const Numbers b = random_numbers(v, A.H.rows, 1);
        void *values = upload(v.type, b);
        rocsparse_dnvec_descr x = new_dnvec_descr(memory, v.type, A.H.rows, values);
        for (const auto which : {rocsparse_spsv_stage_preprocess, rocsparse_spsv_stage_compute}) {
            if (which == rocsparse_spsv_stage_preprocess && !analyses) continue;
            EXPECT_OK(rocsparse_spsv(handle, op, scalar(v, 2), A.descr, x, x, v.type,
                                     rocsparse_spsv_alg_default, which, nullptr, nullptr));
        }
        const host_triangle T = reference_triangle(memory, &A.H, op, fill, non_unit);
        EXPECT_SAME(residual_difference(memory, v.type, &T, 2, b.data(),
                                        download(v.type, A.H.rows, values).data()));
    }

    // Doubles the values on the device, and gives the matrix as it now is.
    Matrix doubled(Matrix A)
    {
        number *values = random_values(memory, f64, A.H.nnz, 0);
        std::transform(A.H.values, A.H.values + A.H.nnz, values, [](number z) { return 2.0 * z; });
        A.H.values = values;
        overwrite_values(A.stored.layout.value_type, A.H.nnz, values, A.stored.values);
        return A;
    }
};

TEST_F(Frozen, AMeshInEveryPrecision)
{
    const host_csr H = mesh();
    for_variants(some_variants(Api::generic), [&](const Variant &v) {
        const Matrix A = frozen(v, H);
        expect_product(v, A, plain, v.base == base_one ? -1 : 0);
        if (is_complex_type(v.type)) expect_product(v, A, conjugated);
    });
}

TEST_F(Frozen, AMeshWithUnsortedRowsAndADuplicate)
{
    const host_csr H = mesh();
    std::swap(H.columns[H.offsets[200]], H.columns[H.offsets[200] + 3]);
    H.columns[H.offsets[300] + 1] = H.columns[H.offsets[300]];
    expect_product({}, frozen({}, H), plain);
}

// A slot holds zeros for the rows that lack its diagonal.
TEST_F(Frozen, AnInfinityReachesOnlyTheRowsThatReferToIt)
{
    const Matrix A = frozen({}, mesh());
    Numbers x(A.H.cols, 1), y(A.H.rows);
    x[5 * 97] = infinity; // the first point of a line
    ASSERT_OK(stage({}, A, plain, x, y, rocsparse_spmv_stage_preprocess));
    ASSERT_OK(stage({}, A, plain, x, y, rocsparse_spmv_stage_compute));
    Integers reached;
    for (int64_t row = 0; row < A.H.rows; ++row) {
        if (!std::isfinite(y[row].real())) reached.push_back(row);
    }
    EXPECT_EQ(reached, (Integers{4 * 97, 5 * 97, 5 * 97 + 1, 6 * 97}));
}

TEST_F(Frozen, ScatteredEntriesInEveryFormatAndOperation)
{
    const Variant v = use({c64, base_one, rocsparse_pointer_mode_device});
    const host_csr H = random_matrix(memory, 90, 70, 6, 1);
    for (const auto format : {csr_format, rocsparse_format_csc, rocsparse_format_coo,
                              rocsparse_format_coo_aos, rocsparse_format_ell}) {
        const Matrix A = frozen(v, H, format);
        for (const auto op : {plain, transposed, conjugated}) {
            expect_product(v, A, op, -1);
        }
    }
}

TEST_F(Frozen, TheTransposedProductRepeats)
{
    const Matrix A = frozen({f32}, random_matrix(memory, is_small_run() ? 300 : 9000, 100, 9, 1));
    expect_same_bits([&] { return expect_product({f32}, A, transposed); });
}

// Diagonals would not serve those.
TEST_F(Frozen, AMeshIsCopiedForVectorsOfAnotherType)
{
    const Matrix A = frozen({f32}, mesh());
    expect_product({f64}, A, transposed);
    doubled(A);
    expect_product({f64}, A, transposed, 0, false);
}

TEST_F(Frozen, EveryTriangleOfOneMatrix)
{
    const Variant v{c64, base_one};
    const host_csr H = random_matrix(memory, 60, 60, 5, 1);
    for (const auto format : unpadded_formats) {
        const Matrix A = frozen(v, H, format);
        for (const bool analyses : {true, false}) {
            for (const auto op : {plain, transposed, conjugated}) {
                expect_solution(v, A, op, lower, analyses);
                expect_solution(v, A, op, upper, analyses);
            }
        }
    }
}

// A CPU solves those by diagonals. Lines of 12 points put some diagonals within a slice, and with
// lines of 1,500 the threads follow each other.
TEST_F(Frozen, EveryTriangleOfAMesh)
{
    const int64_t line = is_small_run() ? 40 : 1500;
    for (const host_csr &H : {stencil_matrix(memory, 12, 7, 5, true, 1),
                              stencil_matrix(memory, line, is_small_run() ? 5 : 20, 1, false, 1)}) {
        std::swap(H.columns[H.offsets[100]], H.columns[H.offsets[100] + 1]);
        std::swap(H.values[H.offsets[100]], H.values[H.offsets[100] + 1]);
        for (const Variant &v : {Variant{f32}, Variant{f64, base_one}}) {
            const Matrix A = frozen(v, H);
            for (const auto op : {plain, transposed}) {
                expect_solution(v, A, op, lower);
                expect_solution(v, A, op, upper);
            }
        }
    }
}

TEST_F(Frozen, AMeshWithExtremePivotsSolvesAsItDoesUnfrozen)
{
    const host_csr H = stencil_matrix(memory, 50, 4, 1, false, 1);
    const auto pivot = [&](int64_t row) {
        return std::find(H.columns + H.offsets[row], H.columns + H.nnz, row) - H.columns;
    };
    H.values[pivot(3)] = 1e300;
    H.values[pivot(170)] = 0;
    H.columns[pivot(190)] = 195;
    const Matrix A = frozen({}, H);
    const auto solve = [&](rocsparse_diag_type diagonal, int64_t *position) {
        EXPECT_OK(rocsparse_spmat_set_attribute(A.descr, rocsparse_spmat_diag_type, &diagonal,
                                                sizeof diagonal));
        rocsparse_sptrsv_descr descr = nullptr;
        EXPECT_OK(rocsparse_create_sptrsv_descr(&descr));
        const auto set = [&](rocsparse_sptrsv_input input, auto value) {
            EXPECT_OK(
                rocsparse_sptrsv_set_input(handle, descr, input, &value, sizeof value, nullptr));
        };
        const double one = 1;
        set(rocsparse_sptrsv_input_alg, rocsparse_sptrsv_alg_default);
        set(rocsparse_sptrsv_input_operation, plain);
        set(rocsparse_sptrsv_input_scalar_datatype, f64);
        set(rocsparse_sptrsv_input_compute_datatype, f64);
        set(rocsparse_sptrsv_input_analysis_policy, rocsparse_analysis_policy_force);
        EXPECT_OK(rocsparse_sptrsv_set_input(handle, descr, rocsparse_sptrsv_input_scalar_alpha,
                                             &one, sizeof &one, nullptr));
        void *values = upload(f64, Numbers(H.rows, 1));
        rocsparse_dnvec_descr x = new_dnvec_descr(memory, f64, H.rows, values);
        for (const auto which : {rocsparse_sptrsv_stage_analysis, rocsparse_sptrsv_stage_compute}) {
            EXPECT_OK(rocsparse_sptrsv(handle, descr, A.descr, x, x, which, 0, nullptr, nullptr));
        }
        EXPECT_EQ(rocsparse_sptrsv_get_output(handle, descr,
                                              rocsparse_sptrsv_output_zero_pivot_position, position,
                                              sizeof *position, nullptr),
                  diagonal == non_unit ? rocsparse_status_zero_pivot : rocsparse_status_success);
        EXPECT_OK(rocsparse_destroy_sptrsv_descr(descr));
        return download(f64, H.rows, values);
    };
    for (const auto diagonal : {non_unit, rocsparse_diag_type_unit}) {
        int64_t position = 0;
        ASSERT_OK(rocsparse_ext_freeze(handle, A.descr, 0));
        const Numbers expected = solve(diagonal, &position);
        ASSERT_OK(rocsparse_ext_freeze(handle, A.descr, 1));
        const Numbers found = solve(diagonal, &position);
        EXPECT_EQ(position, diagonal == non_unit ? 170 : -1);
        for (int64_t row = 0; row < H.rows; ++row) {
            const double value = expected[row].real();
            if (std::isfinite(value)) {
                EXPECT_NEAR(found[row].real(), value, 1e-10 * std::fabs(value)) << row;
            } else {
                EXPECT_FALSE(std::isfinite(found[row].real())) << row;
            }
        }
    }
}

// That the copies exist shows when the promise is broken.
TEST_F(Frozen, CopiesStandForTheMatrixUntilThePromiseEnds)
{
    const std::function<rocsparse_status(const Matrix &)> endings[] = {
        [&](const Matrix &A) { return rocsparse_ext_freeze(handle, A.descr, 0); },
        [&](const Matrix &A) { return rocsparse_ext_freeze(handle, A.descr, 1); },
        [&](const Matrix &A) { return rocsparse_spmat_set_values(A.descr, A.stored.values); },
        [&](const Matrix &A) {
            return rocsparse_csr_set_pointers(A.descr, A.stored.offsets, A.stored.col_indices,
                                              A.stored.values);
        }};
    for (const auto &end : endings) {
        const Matrix A = frozen({}, random_matrix(memory, 50, 50, 4, 1));
        const auto expect_all = [&](const Matrix &M, bool analyses) {
            expect_product({}, M, transposed, 0, analyses);
            expect_solution({}, M, plain, lower, analyses);
        };
        expect_all(A, true);
        const Matrix changed = doubled(A);
        expect_all(A, false);
        ASSERT_OK(end(A));
        expect_all(changed, false);
    }
    const Matrix by_diagonals = frozen({}, mesh());
    expect_product({}, by_diagonals, plain);
    doubled(by_diagonals);
    expect_product({}, by_diagonals, plain, 0, false);
}

TEST_F(Frozen, AResultEndsThePromise)
{
    Matrix A = frozen({}, random_matrix(memory, 20, 20, 4, 1));
    expect_product({}, A, transposed);
    rocsparse_dnvec_descr two = new_dnvec_descr(memory, f64, 1, upload(f64, {2}));
    ASSERT_OK(rocsparse_spmat_scale(handle, two, A.descr, A.descr, nullptr));
    A.H = download_csr(memory, &A.stored);
    expect_product({}, A, transposed, 0, false);
}

TEST_F(Frozen, ACheckingHandleCatchesABrokenPromise)
{
    setenv("ROCSPARSE_CHECK", "1", 1);
    handle = new_handle(memory);
    unsetenv("ROCSPARSE_CHECK");
    const Matrix A = frozen({}, random_matrix(memory, 20, 20, 4, 1));
    Numbers y = expect_product({}, A, transposed);
    const number other = 7;
    overwrite_values(f64, 1, &other, static_cast<double *>(A.stored.values) + 11);
    EXPECT_STATUS(invalid_value,
                  stage({}, A, transposed, Numbers(y), y, rocsparse_spmv_stage_compute));
    EXPECT_NE(std::string(rocsparse_ext_last_error()).find("frozen"), std::string::npos);
}

TEST_F(Frozen, TheAnalysisRefusesAColumnOutsideTheMatrix)
{
    const host_csr H = random_matrix(memory, 20, 20, 4, 1);
    H.columns[H.nnz - 1] = 20;
    Numbers y(20);
    EXPECT_STATUS(invalid_value, stage({}, frozen({}, H), transposed, Numbers(20), y,
                                       rocsparse_spmv_stage_preprocess));
    EXPECT_STATUS(invalid_pointer, rocsparse_ext_freeze(handle, nullptr, 1));
}

} // namespace
