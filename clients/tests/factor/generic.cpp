#include "factor/batches.hpp"
#include "support/repeats.hpp"

namespace {

using ::name_of; // which the overload below would hide

using GenericFactor = Batching<Library>;

constexpr int boost_enable = rocsparse_spildlt0_input_boost_enable;
constexpr int boost_tolerance = rocsparse_spildlt0_input_boost_tolerance;
constexpr int boost_value = rocsparse_spildlt0_input_boost_value;
constexpr int singularity_tolerance = rocsparse_spildlt0_input_singularity_tolerance;

// The descriptors are dummies, which no check may look into.
#define SWEEP(routine)                                                                       \
    BadArguments(rocsparse_##routine##_descr_create).sweep();                                \
    BadArguments(rocsparse_##routine##_descr_destroy).optional({#routine "_descr"}).sweep(); \
    BadArguments(rocsparse_##routine##_set_input)                                            \
        .with("input_size_in_bytes", size_t{4})                                              \
        .refuses("input_size_in_bytes", size_t{0}, rocsparse_status_invalid_value)           \
        .sweep();                                                                            \
    BadArguments(rocsparse_##routine##_get_output)                                           \
        .with("output_size_in_bytes", size_t{4})                                             \
        .refuses("output_size_in_bytes", size_t{0}, rocsparse_status_invalid_size)           \
        .refuses("output_size_in_bytes", size_t{8}, rocsparse_status_invalid_value)          \
        .sweep();                                                                            \
    BadArguments(rocsparse_##routine##_buffer_size)                                          \
        .with("A", dummy_pointer())                                                          \
        .with("P", dummy_pointer())                                                          \
        .sweep();                                                                            \
    BadArguments(rocsparse_##routine)                                                        \
        .with("A", dummy_pointer())                                                          \
        .with("P", dummy_pointer())                                                          \
        .refuses("buffer_size_in_bytes", size_t{0}, rocsparse_status_invalid_size)           \
        .sweep()

TEST_F(GenericFactor, BadArguments)
{
    SWEEP(spilu0);
    SWEEP(spic0);
    SWEEP(spildlt0);
    EXPECT_OK(rocsparse_spic0_descr_destroy(handle, nullptr, nullptr));
}

TEST_F(GenericFactor, StagesAndInputsHaveTheirOrder)
{
    for_methods(0, [&](Method method, int /*dim*/) {
        const Batch B = pose({}, method, csr({{4}}));
        const Factoriser bare(handle, method);
        EXPECT_STATUS(invalid_value, bare.run(B.descr, compute_stage, 0, nullptr));
        EXPECT_STATUS(not_implemented, bare.run(B.descr, analysis_stage, 0, nullptr));
        ASSERT_OK(bare.set(rocsparse_spildlt0_input_compute_datatype, f32));
        EXPECT_STATUS(not_implemented, bare.run(B.descr, analysis_stage, 0, nullptr));
        ASSERT_OK(bare.set(rocsparse_spildlt0_input_compute_datatype, f64));
        EXPECT_STATUS(invalid_value, bare.run(B.descr, analysis_stage, 0, nullptr));
        EXPECT_STATUS(invalid_value, bare.set(rocsparse_spildlt0_input_alg, 1));
        EXPECT_STATUS(invalid_value, bare.set(singularity_tolerance, dummy_pointer(), 4));
        EXPECT_STATUS(invalid_value, bare.set(boost_value, dummy_pointer(), 16));

        EXPECT_STATUS(invalid_value, run(B, compute_stage));
        ASSERT_OK(B.factoriser->set(rocsparse_spildlt0_input_alg, 0));
        ASSERT_OK(run(B, analysis_stage));
        EXPECT_STATUS(invalid_value, run(B, analysis_stage));
        EXPECT_STATUS(invalid_value, B.factoriser->set(rocsparse_spildlt0_input_alg, 0));
        EXPECT_STATUS(invalid_value,
                      B.factoriser->set(rocsparse_spildlt0_input_analysis_policy, force));
        EXPECT_STATUS(invalid_value,
                      B.factoriser->set(rocsparse_spildlt0_input_compute_datatype, f64));
        ASSERT_OK(B.factoriser->run(B.descr, compute_stage, 0, nullptr));
        EXPECT_EQ(factors(B), Numbers{method == Method::ic0 ? 2 : 4.0});
        EXPECT_STATUS(invalid_value, run(B, analysis_stage));

        ASSERT_OK(B.factoriser->set(boost_enable, 1));
        EXPECT_EQ(run(B, compute_stage), method == Method::ic0 ? rocsparse_status_success
                                                               : rocsparse_status_invalid_pointer);
    });
}

TEST_F(GenericFactor, RefusesMatricesThatItCannotFactorise)
{
    const host_csr H = csr({{4, 1}, {1, 4}});
    for_methods(0, [&](Method method, int /*dim*/) {
        const Batch B = pose({}, method, H);
        size_t bytes = 0;
        const auto size_for = [&](const host_csr &M, rocsparse_format format) {
            matrix_layout layout = Variant{}.layout(format);
            layout.block_rows = layout.block_cols = 2;
            const stored_matrix A = upload_matrix(memory, &M, layout);
            return B.factoriser->size(new_spmat_descr(memory, &A), analysis_stage, &bytes);
        };
        EXPECT_STATUS(not_implemented, size_for(H, rocsparse_format_coo));
        EXPECT_STATUS(not_implemented, size_for(H, rocsparse_format_csc));
        EXPECT_EQ(size_for(H, rocsparse_format_bsr) == rocsparse_status_not_implemented,
                  method == Method::ildlt0);
        EXPECT_STATUS(invalid_size, size_for(csr({{1, 2}}), rocsparse_format_csr));
        EXPECT_STATUS(not_implemented, OF_METHOD(method, , handle, B.factoriser->descr, B.descr,
                                                 new_spmat_descr(memory, &B.A), analysis_stage, 0,
                                                 nullptr, nullptr));

        ASSERT_OK(rocsparse_csr_set_strided_batch(B.descr, 2, 0, 3));
        EXPECT_STATUS(invalid_size, run(B, analysis_stage));
        ASSERT_OK(rocsparse_csr_set_strided_batch(B.descr, 2, 3, 4));
        EXPECT_STATUS(not_implemented, run(B, analysis_stage));
        ASSERT_OK(rocsparse_csr_set_strided_batch(B.descr, 1, 0, 0));

        const auto type = rocsparse_matrix_type_symmetric;
        ASSERT_OK(rocsparse_spmat_set_attribute(B.descr, rocsparse_spmat_matrix_type, &type,
                                                sizeof type));
        EXPECT_EQ(B.factoriser->size(B.descr, analysis_stage, &bytes) == rocsparse_status_success,
                  method != Method::ilu0);
        ASSERT_OK(rocsparse_spmat_set_attribute(B.descr, rocsparse_spmat_fill_mode, &upper,
                                                sizeof upper));
        EXPECT_STATUS(not_implemented, run(B, analysis_stage));
    });
}

TEST_F(GenericFactor, HandWorkedLdl)
{
    // L = [1 0 0; i 1 0; 1/2 1+i 1] and D = (4, -2, 1). Nothing reads the upper triangle, or the
    // imaginary part of the diagonal.
    const host_csr H = csr({{{4, 5}, 9, 0}, {{0, 4}, 2, 9}, {2, {-2, -4}, -2}});
    const Numbers LD = {4, 9, {0, 1}, -2, 9, 0.5, {1, 1}, 1};
    EXPECT_EQ(reference(Method::ildlt0, H), LD);
    const Batch B = pose({c32}, Method::ildlt0, H);
    void *diagonal = poisoned_values(memory, f32, 3);
    ASSERT_OK(B.factoriser->set(rocsparse_spildlt0_input_diag, diagonal));
    EXPECT_EQ(factorise(B), LD);
    EXPECT_EQ(download(f32, 3, diagonal), (Numbers{4, -2, 1}));
    EXPECT_EQ(singularities(B), Singularities{sound});

    H.values[0] = 4;
    EXPECT_SAME(ldl_difference(memory, c32, &H, LD.data()));
    EXPECT_NE(ldl_difference(memory, c32, &H, H.values), nullptr);
}

struct Choice {
    rocsparse_datatype type;
    Method method;
    int dim;
};

std::string name_of(const Choice &choice)
{
    return joined({type_name(choice.type), name_of(choice.method),
                   choice.dim ? counted(choice.dim, "wide") : "csr"});
}

std::vector<Pairing<Choice>> pairings()
{
    return {
        {{"no_rows", "one_entry", "wide_rows", "stencil", "power_law"},
         {{f32, Method::ilu0, 0},
          {f64, Method::ildlt0, 0},
          {c32, Method::ic0, 2},
          {c64, Method::ildlt0, 0}}},
        {{"no_columns", "no_entries", "one_column", "one_huge_row", "mostly_empty",
          "exactly_one_tile", "fullest_tile", "barely_split", "blocks"},
         {{f32, Method::ildlt0, 0},
          {f64, Method::ic0, 0},
          {c32, Method::ildlt0, 0},
          {c64, Method::ilu0, 3}}},
    };
}

using GenericFactorOn = Batching<InCases<Choice>>;
RUN_CASES(GenericFactorOn, cases_on_matrices(pairings()));

// The second member has a larger diagonal, and for LDL an indefinite one.
TEST_P(GenericFactorOn, EachMemberOfABatchGetsItsOwnFactors)
{
    const auto [type, method, dim] = choice();
    const Variant v = use(variant_of(Api::generic, type));
    host_csr H =
        well_conditioned(memory, type, matrix(type), is_complex_type(type) ? 48 : 150, true);
    if (dim) H = reference_filled_blocks(memory, &H, dim);
    std::vector<Numbers> members(2, Numbers(H.values, H.values + H.nnz));
    for (int64_t i = 0; i < H.rows; ++i) {
        const int64_t *diagonal = std::find(H.columns + H.offsets[i], H.columns + H.nnz, i);
        members[1][diagonal - H.columns] *= method == Method::ildlt0 && i % 3 == 1 ? -2 : 2;
    }
    const Batch B = pose(v, method, H, members, dim);
    factorise(B);
    EXPECT_EQ(singularities(B), Singularities(2, sound));
    for (int member = 0; member < 2; ++member) {
        H.values = members[member].data();
        const Numbers found = factors(B, member);
        EXPECT_SAME(method == Method::ildlt0
                        ? ldl_difference(memory, type, &H, found.data())
                        : factor_difference(memory, type, method == Method::ic0, &H, found.data()));
        expect_near(type, reference(method, H), found,
                    8 * (6 + 2 * std::sqrt(static_cast<double>(H.rows))));
    }
}

// Rows that are too long for shared memory, and that take several chunks.
TEST_F(GenericFactor, LdlOfLongRowsRepeatsBitForBit)
{
    Integers lengths(400, 2);
    lengths[0] = lengths[5] = lengths[200] = 380;
    const host_csr A = matrix_with_row_lengths(memory, 400, 400, lengths.data(), 8);
    const host_csr H = well_conditioned(memory, f64, A, 400, true);
    expect_same_bits([&] {
        Numbers found = factorise(pose({}, Method::ildlt0, H));
        EXPECT_SAME(ldl_difference(memory, f64, &H, found.data()));
        return found;
    });
}

TEST_F(GenericFactor, EachMemberReportsItsFirstBadPivot)
{
    // The last diagonal entry is missing. The second pivot is 1, 0, 1/16 and, after a 1/16, 0.
    const host_csr H = csr({{1, 1, 0}, {1, 2, 1}, {0, 1, 0}});
    const std::vector<Numbers> members = {
        {1, 1, 1, 2, 1, 1}, {1, 1, 1, 1, 1, 1}, {1, 1, 1, 1.0625, 1, 1}, {0.0625, 1, 1, 16, 1, 1}};
    const Singularity missing = {rocsparse_singularity_symbolic, 2};
    const Singularity zero = {rocsparse_singularity_numeric_exact, 1};
    for_variants(some_variants(Api::generic), [&](const Variant &v) {
        for_methods(1, [&](Method method, int dim) {
            const Batch B = pose(v, method, H, members, dim);
            void *tolerance = new_scalar(memory, f64, v.mode, 0);
            ASSERT_OK(B.factoriser->set(singularity_tolerance, tolerance, sizeof(double)));
            ASSERT_OK(run(B, analysis_stage));
            EXPECT_EQ(singularities(B), Singularities(4, missing));
            ASSERT_OK(run(B, compute_stage));
            const Singularities exact = {missing, zero, missing, zero};
            EXPECT_EQ(singularities(B), exact);

            // The tolerance is read anew, and from where it was.
            const double larger = 0.25;
            must_hip(hipMemcpy(tolerance, &larger, sizeof larger, hipMemcpyDefault));
            refill(B, members);
            ASSERT_OK(rocsparse_set_pointer_mode(handle, rocsparse_pointer_mode_host));
            ASSERT_OK(run(B, compute_stage));
            ASSERT_OK(rocsparse_set_pointer_mode(handle, v.mode));
            const auto near = rocsparse_singularity_numeric_near;
            EXPECT_EQ(singularities(B),
                      dim ? exact : (Singularities{missing, zero, {near, 1}, {near, 0}}));
        });
    });
}

TEST_F(GenericFactor, TheBoostKeepsTheSignOrPhase)
{
    for_variants(some_variants(Api::generic), [&](const Variant &v) {
        const bool is_complex = is_complex_type(v.type);
        const number phase = is_complex ? number(-0.6, 0.8) : -1;
        const double tiny = v.type == f32 || v.type == c32 ? 0x5p-149 : 0x5p-1074;
        const host_csr H = csr({{1, 0}, {10, 1}});
        for_methods(1, [&](Method method, int dim) {
            const number sign = method == Method::ilu0 ? phase : -1;
            const Batch B =
                pose(v, method, H, {{0, 10, 1}, {tiny * sign, 10, 1}, {0.25, 0, 1}}, dim);
            const rocsparse_datatype real = v.base == base_one ? f32 : f64;
            ASSERT_OK(B.factoriser->set(boost_enable, 1));
            ASSERT_OK(B.factoriser->set(boost_tolerance, new_scalar(memory, real, v.mode, 0.25),
                                        value_size(real)));
            ASSERT_OK(B.factoriser->set(boost_value, scalar(v, is_complex ? number(3, -4) : -5),
                                        sizeof(void *)));
            factorise(B);
            if (method == Method::ic0) {
                EXPECT_EQ(singularities(B)[0].kind, rocsparse_singularity_numeric_exact);
                return;
            }
            const bool is_lu = method == Method::ilu0;
            EXPECT_EQ(singularities(B), Singularities(3, sound));
            expect_near(v.type, {5, 2, is_lu ? 1 : -19.0}, factors(B, 0), 32);
            expect_near(v.type, {5.0 * sign, 2.0 / sign, is_lu ? 1 : 21.0}, factors(B, 1), 32);
            EXPECT_EQ(factors(B, 2), (Numbers{5, 0, 1}));
        });
    });
}

TEST_F(GenericFactor, ACapturedBatchNeedsOnlyItsBuffer)
{
    const host_csr H = csr({{4, 2}, {2, 3}});
    const Batch B = pose({}, Method::ildlt0, H, std::vector<Numbers>(70, {4, 2, 2, 3}));
    void *diagonal = poisoned_values(memory, f64, 140);
    ASSERT_OK(B.factoriser->set(rocsparse_spildlt0_input_diag, diagonal));
    ASSERT_OK(run(B, analysis_stage));
    size_t bytes = 0;
    ASSERT_OK(B.factoriser->size(B.descr, compute_stage, &bytes));
    void *buffer = poisoned_buffer(memory, bytes);
    const auto replay =
        capture([&] { EXPECT_OK(B.factoriser->run(B.descr, compute_stage, bytes, buffer)); });
    size_t from_pool = 0;
    for (int call = 0; call < 2; ++call) { // the first forgets the analysis
        ASSERT_OK(B.factoriser->run(B.descr, compute_stage, bytes, buffer));
        ASSERT_OK(rocsparse_ext_get_peak_scratch(handle, &from_pool));
    }
    EXPECT_EQ(from_pool, 0U);

    std::vector<Numbers> members;
    Numbers expected;
    for (int member = 0; member < 70; ++member) {
        members.push_back({1, 7, 2, -1.0 * member});
        expected.insert(expected.end(), {1, -4.0 - member});
    }
    refill(B, members);
    replay();
    EXPECT_EQ(download(f64, 140, diagonal), expected);
    EXPECT_EQ(factors(B, 69), (Numbers{1, 7, 2, -73}));
}

} // namespace
