#include "support/combining.hpp"
#include "support/layouts.hpp"
#include "support/on_cpu.hpp"

extern "C" {
#include "common/target.h"
#include "reference/diagonal.h"
}

namespace {

template <class Base>
class WithDiagonals : public Combining<Base> {
protected:
    using Base::handle;
    using Base::memory;

    rocsparse_status take(const stored_matrix &A, int64_t size)
    {
        const rocsparse_datatype type = A.layout.value_type;
        void *d = poisoned_values(memory, type, size);
        const rocsparse_status status = rocsparse_ext_diagonal(
            handle, new_spmat_descr(memory, &A), new_dnvec_descr(memory, type, size, d));
        found = this->download(type, size, d);
        return status;
    }

    void check_diagonal(const host_csr &H, const stored_matrix &A)
    {
        const rounded_vector expected = reference_main_diagonal(memory, &H);
        ASSERT_OK(take(A, expected.size));
        EXPECT_SAME(rounded_difference(memory, A.layout.value_type, &expected, found.data()));
    }

    rocsparse_dnvec_descr vector_of(rocsparse_datatype type, const Numbers &values)
    {
        return new_dnvec_descr(memory, type, static_cast<int64_t>(values.size()),
                               this->upload(type, values));
    }

    // Whole powers of 2, times i for some, so that every product is exact, even a subnormal one.
    static Numbers factors(rocsparse_datatype type, int64_t count, uint64_t seed)
    {
        Numbers values(count);
        for (int64_t i = 0; i < count; ++i) {
            const uint64_t bits = random_bits(seed, i);
            values[i] = std::ldexp(bits & 8 ? 1 : -1, static_cast<int>(bits % 8));
            if (is_complex_type(type) && bits & 16) values[i] *= number(0, 1);
        }
        return values;
    }

    static bool is_too_padded(const host_csr &H, rocsparse_format format)
    {
        const bool pads = format == rocsparse_format_ell || format == rocsparse_format_bell;
        return pads && H.rows * H.cols > 1000000;
    }

    Numbers found;
};

using Diagonal = WithDiagonals<Library>;
using DiagonalOn = WithDiagonals<OnMatrices>;

TEST_F(Diagonal, GivesAWorkedCase)
{
    const host_csr H = csr({{1, 2, 0}, {3, 0, 4}, {0, 5, 6}, {7, 0, 8}});
    const rounded_vector expected = reference_main_diagonal(memory, &H);
    EXPECT_EQ(Numbers(expected.values, expected.values + expected.size), (Numbers{1, 0, 6}));
    ASSERT_OK(take(store(H, Variant{}.layout()), 4));
    EXPECT_EQ(Numbers(found.begin(), found.begin() + 3), (Numbers{1, 0, 6}));
    EXPECT_TRUE(std::isnan(found[3].real())) << "the rest is left alone";
}

TEST_F(Diagonal, AddsUpDuplicatesInRowsThatTilesSplit)
{
    const Integers lengths{3, 7000, 0, 2047, 1, 2049, 130, 31, 33};
    const auto rows = static_cast<int64_t>(lengths.size());
    host_csr H = new_csr(memory, rows, 5000, 11294);
    for (int64_t row = 0; row < rows; ++row) {
        H.offsets[row + 1] = H.offsets[row] + lengths[row];
    }
    ASSERT_EQ(H.offsets[rows], H.nnz);
    Numbers expected(rows);
    for (int64_t row = 0; row < rows; ++row) {
        for (int64_t entry = H.offsets[row]; entry < H.offsets[row + 1]; ++entry) {
            H.columns[entry] = static_cast<int64_t>(random_bits(1, entry) % rows);
            H.values[entry] = static_cast<double>(entry % 7 + 1);
            if (H.columns[entry] == row) expected[row] += H.values[entry];
        }
    }
    for_variants(some_variants(Api::generic), [&](const Variant &v) {
        ASSERT_OK(take(store_padded(H, v.layout(), 3000), rows));
        EXPECT_EQ(found, expected);
    });
}

// A CPU compares 16 columns at once, and so sees some of the next row's.
TEST_F(Diagonal, TakesNothingFromTheNextRow)
{
    host_csr H = new_csr(memory, 140, 141, 140 * 141 / 2);
    Numbers expected(H.rows);
    for (int64_t row = 0; row < H.rows; ++row) {
        const int64_t begin = H.offsets[row], end = H.offsets[row + 1] = begin + row + 1;
        std::fill(H.columns + begin, H.columns + end, row > 0 ? row - 1 : 1);
        std::fill(H.values + begin, H.values + end, 1000);
        H.columns[end - 1] = row;
        H.values[end - 1] = expected[row] = static_cast<double>(row + 1);
    }
    for_variants(some_variants(Api::generic), [&](const Variant &v) {
        ASSERT_OK(take(store(H, v.layout()), H.rows));
        EXPECT_EQ(found, expected);
    });
}

TEST_F(Diagonal, BrokenOffsetsAreRefusedOrGiveNans)
{
    const host_csr H = scattered({}, 40, 40, 3, 1);
    const std::vector<stored_matrix> copies = broken_copies(H, Variant{}.layout(), 20);
    for (const stored_matrix &A : std::vector(copies.begin() + 4, copies.end())) {
        const rocsparse_status status = take(A, 40);
        if (runs_cpu_kernels()) {
            EXPECT_STATUS(invalid_value, status);
            continue;
        }
        // An output that was never written would be NaN too.
        void *d = upload(f64, Numbers(40, 1));
        ASSERT_OK(rocsparse_ext_diagonal(handle, new_spmat_descr(memory, &A),
                                         new_dnvec_descr(memory, f64, 40, d)));
        EXPECT_TRUE(std::isnan(download(f64, 40, d)[20].real()));
    }
}

TEST_P(DiagonalOn, AgreesInEveryFormat)
{
    const std::vector<rocsparse_format> formats = every_format();
    size_t turn = 0;
    for_variants(some_variants(Api::generic), [&](const Variant &v) {
        const host_csr H = matrix(v.type);
        check_diagonal(H, store(H, v.layout()));
        for (int i = 0; i < 2; ++i) {
            const rocsparse_format format = formats[turn++ % formats.size()];
            if (is_too_padded(H, format)) continue;
            SCOPED_TRACE(format);
            const stored_matrix A = store(H, awkward_layout(v, format));
            check_diagonal(as_seen(memory, H, A), A);
        }
    });
}

TEST_F(Diagonal, ScalesAWorkedCase)
{
    const host_csr H = csr({{1, 2, 0}, {0, 3, 4}});
    const Numbers left{2, -1};
    const Numbers right{1, 10, 100};
    const Numbers expected{2, 40, -30, -400};
    const number *values = reference_scaled_sides(memory, left.data(), &H, right.data()).values;
    EXPECT_EQ(Numbers(values, values + 4), expected);
    const stored_matrix A = store(H, Variant{}.layout());
    auto *descr = new_spmat_descr(memory, &A);
    ASSERT_OK(rocsparse_ext_scale(handle, vector_of(f64, left), descr, nullptr));
    EXPECT_EQ(download(f64, 4, A.values), (Numbers{2, 4, -3, -4}));
    ASSERT_OK(rocsparse_ext_scale(handle, nullptr, descr, vector_of(f64, right)));
    ASSERT_OK(rocsparse_ext_scale(handle, nullptr, descr, nullptr));
    EXPECT_EQ(download(f64, 4, A.values), expected);
}

TEST_P(DiagonalOn, ScalesInEveryFormat)
{
    size_t turn = 0;
    const std::vector<rocsparse_format> formats = every_format();
    for_variants(some_variants(Api::generic), [&](const Variant &v) {
        const host_csr H = matrix(v.type);
        for (int i = 0; i < 3; ++i) {
            const auto format = i == 0 ? rocsparse_format_csr : formats[turn++ % formats.size()];
            if (is_too_padded(H, format)) continue;
            SCOPED_TRACE(format);
            const stored_matrix A = store(H, awkward_layout(v, format));
            const host_csr whole = as_seen(memory, H, A);
            const Numbers left = factors(v.type, whole.rows, 1);
            const Numbers right = factors(v.type, whole.cols, 2);
            ASSERT_OK(rocsparse_ext_scale(handle, vector_of(v.type, left),
                                          new_spmat_descr(memory, &A), vector_of(v.type, right)));
            host_csr scaled = H;
            scaled.values = reference_scaled_sides(memory, left.data(), &H, right.data()).values;
            const stored_matrix expected = store(scaled, A.layout);
            EXPECT_SAME(stored_difference(memory, &expected, &A));
        }
    });
}

TEST_F(Diagonal, ScalingMarksAStrayEntryAndKeepsSpareOnes)
{
    host_csr H = csr({{1, 2}, {0, 3}});
    H.columns[1] = 2;
    const stored_matrix A = store(H, Variant{}.layout());
    auto *twos = vector_of(f64, {2, 2});
    ASSERT_OK(rocsparse_ext_scale(handle, twos, new_spmat_descr(memory, &A), twos));
    const Numbers values = download(f64, 3, A.values);
    EXPECT_TRUE(values[0] == 4.0 && std::isnan(values[1].real()) && values[2] == 12.0);

    stored_matrix longer = store(csr({{1, 0}, {0, 3}, {5, 0}}), Variant{}.layout());
    longer.rows = 2;
    ASSERT_OK(rocsparse_ext_scale(handle, twos, new_spmat_descr(memory, &longer), twos));
    EXPECT_EQ(download(f64, 3, longer.values), (Numbers{4, 12, 5}));
}

TEST_F(Diagonal, ScalingOnACpuRefusesBrokenOffsetsBeforeItWrites)
{
    if (!runs_cpu_kernels()) GTEST_SKIP() << "a GPU would have to wait";
    const host_csr H = scattered({}, 40, 40, 3, 1);
    const stored_matrix A = broken_copies(H, Variant{}.layout(), 20)[4];
    EXPECT_STATUS(invalid_value, rocsparse_ext_scale(handle, vector_of(f64, Numbers(40, 2)),
                                                     new_spmat_descr(memory, &A), nullptr));
    EXPECT_EQ(download(f64, H.nnz, A.values), Numbers(H.values, H.values + H.nnz));
}

TEST_F(Diagonal, ScalingKeepsASymmetricMatrixSo)
{
    for (const auto type : {rocsparse_matrix_type_symmetric, rocsparse_matrix_type_hermitian}) {
        const stored_matrix A = store(csr({{1, 0}, {2, 3}}), Variant{c64}.layout());
        auto *descr = new_spmat_descr(memory, &A);
        ASSERT_OK(
            rocsparse_spmat_set_attribute(descr, rocsparse_spmat_matrix_type, &type, sizeof type));
        auto *d = vector_of(c64, {2, 3});
        EXPECT_STATUS(not_implemented, rocsparse_ext_scale(handle, d, descr, nullptr));
        EXPECT_EQ(rocsparse_ext_scale(handle, d, descr, d), type == rocsparse_matrix_type_symmetric
                                                                ? rocsparse_status_success
                                                                : rocsparse_status_not_implemented);
    }
}

TEST_F(Diagonal, BadArguments)
{
    auto *empty = new_dnvec_descr(memory, f64, 0, nullptr);
    auto *single = new_dnvec_descr(memory, f32, 1, dummy_pointer());
    const stored_matrix halves = store(csr({{1}}), csr_layout(rocsparse_datatype_f16_r, base_zero));
    BadArguments(rocsparse_ext_diagonal)
        .refuses("d", empty, rocsparse_status_invalid_size)
        .refuses("d", single, rocsparse_status_type_mismatch)
        .refuses("A", new_spmat_descr(memory, &halves), rocsparse_status_not_implemented)
        .sweep();
    BadArguments(rocsparse_ext_scale)
        .optional({"left", "right"})
        .refuses("left", empty, rocsparse_status_invalid_size)
        .refuses("right", single, rocsparse_status_type_mismatch)
        .sweep();
}

RUN_ON_MATRICES(DiagonalOn);

} // namespace
