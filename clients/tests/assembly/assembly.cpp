#include "support/bad_arguments.hpp"
#include "support/repeats.hpp"

extern "C" {
#include "common/target.h"
#include "reference/assembly.h"
#include "reference/formats.h"
}

#include <random>

namespace {

using Triplets = std::vector<triplet>;

template <class Base>
class Assembling : public Base {
protected:
    using Base::handle;
    using Base::memory;

    // Makes `A` blank first.
    rocsparse_status analyse(int64_t rows, int64_t cols, const Triplets &triplets,
                             const matrix_layout &layout)
    {
        const auto count = static_cast<int64_t>(triplets.size());
        const auto indices = [&](int64_t triplet::*side) {
            Integers items;
            for (const triplet &item : triplets) {
                items.push_back(item.*side);
            }
            return upload_indices(memory, layout.index_type, layout.base, count, items.data());
        };
        A = blank_target(memory, rows, cols, layout);
        target = new_spmat_descr(memory, &A);
        return rocsparse_ext_assembly_analysis(handle, descr, count, indices(&triplet::row),
                                               indices(&triplet::column), target);
    }

    rocsparse_dnvec_descr values_of(const Triplets &triplets)
    {
        Numbers values;
        for (const triplet &item : triplets) {
            values.push_back(item.value);
        }
        const rocsparse_datatype type = A.layout.value_type;
        return new_dnvec_descr(memory, type, static_cast<int64_t>(values.size()),
                               this->upload(type, values));
    }

    void assemble(int64_t rows, int64_t cols, const Triplets &triplets, const matrix_layout &layout)
    {
        ASSERT_OK(analyse(rows, cols, triplets, layout));
        complete_target(memory, target, &A);
        ASSERT_OK(rocsparse_ext_assemble_pattern(handle, descr, target));
        ASSERT_OK(rocsparse_ext_assemble(handle, descr, values_of(triplets), target));
    }

    // Gives the triplets random values.
    void check(int64_t rows, int64_t cols, Triplets &triplets, const Variant &v)
    {
        const auto count = static_cast<int64_t>(triplets.size());
        const number *values = random_values(memory, v.type, count, 1);
        for (int64_t i = 0; i < count; ++i) {
            triplets[i].value = values[i];
        }
        assemble(rows, cols, triplets, v.layout());
        const rounded_matrix expected =
            reference_assembly(memory, rows, cols, count, triplets.data());
        const host_csr found = download_csr(memory, &A);
        EXPECT_SAME(matrix_difference(memory, v.type, &expected, &found));
    }

    void expect_stored(const host_csr &H)
    {
        const stored_matrix expected = upload_matrix(memory, &H, A.layout);
        EXPECT_SAME(stored_difference(memory, &expected, &A));
    }

    rocsparse_ext_assembly_descr descr = new_assembly_descr(memory);
    stored_matrix A{};
    rocsparse_spmat_descr target = nullptr;
};

using Assembly = Assembling<Library>;
using AssemblyOn = Assembling<OnMatrices>;

// More than the matrix has places.
const Triplets worked{{1, 2, 1}, {0, 1, 2},   {-1, 0, 50}, {1, 2, 3},  {1, 0, 4},
                      {0, 1, 5}, {9, -1, 50}, {1, 2, 6},   {0, -4, 50}};

TEST_F(Assembly, GivesAWorkedCase)
{
    const host_csr expected = csr({{0, 7, 0}, {4, 0, 10}});
    const host_csr reference = reference_assembly(memory, 2, 3, 9, worked.data()).matrix;
    EXPECT_SAME(csr_difference(memory, &expected, &reference));
    for (const Variant &v : every_variant(Api::generic)) {
        for (const auto format : {rocsparse_format_csr, rocsparse_format_csc}) {
            assemble(2, 3, worked, v.layout(format));
            expect_stored(expected);
        }
    }
}

TEST_P(AssemblyOn, AgreesOnShuffledTriplets)
{
    const host_csr H = matrix(f64);
    const int64_t *rows = reference_row_indices(memory, &H);
    Triplets triplets;
    for (int64_t entry = 0; entry < H.nnz; ++entry) {
        triplets.insert(triplets.end(), entry % 3 + 1, {rows[entry], H.columns[entry], 0});
        if (entry % 11 == 0) triplets.push_back({rows[entry], -1, 0});
    }
    std::shuffle(triplets.begin(), triplets.end(), std::mt19937(1));
    const std::vector<Variant> variants = some_variants(Api::generic);
    check(H.rows, H.cols, triplets, variants[H.nnz % variants.size()]);
}

TEST_F(Assembly, RepeatsItsBitsInRunsThatTilesSplit)
{
    Triplets triplets;
    int64_t column = 0;
    for (const int length : {1, 9000, 2, 2047, 2048, 2049, 129, 1}) {
        triplets.insert(triplets.end(), length, {1, column++, 0});
    }
    std::shuffle(triplets.begin(), triplets.end(), std::mt19937(1));
    for (const Variant &v : some_variants(Api::generic)) {
        check(3, column, triplets, v);
        expect_same_bits([&] {
            EXPECT_OK(rocsparse_ext_assemble(handle, descr, values_of(triplets), target));
            return download(v.type, A.nnz, A.values);
        });
    }
}

TEST_F(Assembly, MayHaveNothingToAdd)
{
    for (const Triplets &triplets : {Triplets{}, Triplets{{-1, -1, 1}}}) {
        for (const int64_t size : {0, 3}) {
            assemble(size, size, triplets, csr_layout(f64, base_one));
            expect_stored(new_csr(memory, size, size, 0));
        }
    }
}

TEST_F(Assembly, TakesColumnsBeyond32Bits)
{
    const int64_t far = int64_t{1} << 62;
    Triplets triplets{{2, far - 1, 0}, {0, 5, 0}, {2, 7, 0}, {-1, 0, 0}, {2, far - 1, 0}};
    check(3, far, triplets, {f32, base_one, {}, i64, i64});
}

TEST_F(Assembly, OneAnalysisServesSeveralMatrices)
{
    assemble(2, 3, worked, Variant{}.layout());
    A.layout.value_type = c32;
    A.values = poisoned_values(memory, c32, A.nnz);
    ASSERT_OK(
        rocsparse_ext_assemble(handle, descr, values_of(worked), new_spmat_descr(memory, &A)));
    expect_stored(csr({{0, 7, 0}, {4, 0, 10}}));
}

TEST_F(Assembly, NamesAStrayTripletAndKeepsItsAnalysis)
{
    assemble(2, 3, worked, Variant{}.layout());
    auto *sound = target;
    EXPECT_STATUS(invalid_value, analyse(2, 3, {{0, 0, 1}, {1, 3, 1}, {2, 0, 1}}, A.layout));
    EXPECT_NE(
        std::string(rocsparse_ext_last_error()).find("entry 1 has the index 3, outside 0 to 2"),
        std::string::npos);
    // Indices from 0 under base 1 must not pass for negative ones.
    const stored_matrix C = blank_target(memory, 2, 3, csr_layout(f64, base_one));
    void *zero = upload(typed_int, {0});
    EXPECT_STATUS(invalid_value, rocsparse_ext_assembly_analysis(handle, descr, 1, zero, zero,
                                                                 new_spmat_descr(memory, &C)));
    EXPECT_OK(rocsparse_ext_assemble(handle, descr, values_of(worked), sound));
}

TEST_F(Assembly, RefusesStagesOutOfOrderAndOtherSizes)
{
    auto *blank = new_assembly_descr(memory);
    ASSERT_OK(analyse(2, 3, worked, Variant{}.layout()));
    EXPECT_STATUS(invalid_pointer, rocsparse_ext_assemble_pattern(handle, descr, target));
    complete_target(memory, target, &A);
    EXPECT_STATUS(invalid_value, rocsparse_ext_assemble_pattern(handle, blank, target));
    EXPECT_STATUS(invalid_value, rocsparse_ext_assemble(handle, descr, values_of(worked), target));
    ASSERT_OK(rocsparse_ext_assemble_pattern(handle, descr, target));
    EXPECT_STATUS(invalid_size, rocsparse_ext_assemble(handle, descr, values_of({{}}), target));
    --A.nnz;
    EXPECT_STATUS(invalid_size, rocsparse_ext_assemble(handle, descr, values_of(worked),
                                                       new_spmat_descr(memory, &A)));
}

TEST_F(Assembly, BadArguments)
{
    assemble(1, 1, {{0, 0, 1}}, Variant{}.layout());
    BadArguments(rocsparse_ext_create_assembly_descr).sweep();
    BadArguments(rocsparse_ext_assembly_analysis).with("descr", descr).sweep();
    BadArguments(rocsparse_ext_assemble_pattern).with("descr", descr).sweep();
    BadArguments(rocsparse_ext_assemble).with("descr", descr).sweep();
    EXPECT_OK(rocsparse_ext_destroy_assembly_descr(nullptr));
}

RUN_ON_MATRICES(AssemblyOn);

} // namespace
