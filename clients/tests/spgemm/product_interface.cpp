// The arguments and stages of sparse times sparse, and operands that share memory.
#include "spgemm/product.hpp"

namespace {

TEST_F(SparseProduct, BadArguments)
{
    const auto missing = rocsparse_status_not_implemented;
    const void *none = nullptr;
    void *offsets = upload(typed_int, {0, 1});
    BadArguments(rocsparse_dcsrgemm_buffer_size)
        .optional({"alpha", "beta"})
        .refuses("trans_A", transposed, missing)
        .wants_general()
        .sweep();
    BadArguments(rocsparse_csrgemm_nnz)
        .refuses("trans_B", conjugated, missing)
        .refuses("info_C", new_mat_info(memory), rocsparse_status_invalid_pointer)
        .wants_general()
        .sweep();
    BadArguments(rocsparse_dcsrgemm)
        .with("csr_row_ptr_C", offsets)
        .optional({"alpha", "beta"})
        .wants_general()
        .sweep();
    BadArguments(rocsparse_csrgemm_symbolic).wants_general().sweep();
    BadArguments(rocsparse_zcsrgemm_numeric).optional({"alpha", "beta"}).wants_general().sweep();
    BadArguments(rocsparse_sbsrgemm_buffer_size)
        .optional({"alpha", "beta"})
        .refuses("block_dim", 0, rocsparse_status_invalid_size)
        .sweep();
    BadArguments(rocsparse_bsrgemm_nnzb).wants_general().sweep();
    BadArguments(rocsparse_cbsrgemm)
        .with("bsr_row_ptr_C", offsets)
        .optional({"alpha", "beta"})
        .wants_general()
        .sweep();
    BadArguments(rocsparse_spgemm)
        .with("stage", size_stage)
        .optional({"alpha", "beta", "temp_buffer"})
        .sweep();
    BadArguments(rocsparse_dcsrgemm_buffer_size)
        .with("beta", none)
        .refuses("alpha", none, rocsparse_status_invalid_pointer);
}

TEST_F(SparseProduct, GenericOperandsMustAgree)
{
    const host_csr A = csr({{1, 2}});
    const host_csr B = csr({{1}, {2}});
    EXPECT_STATUS(invalid_size, stage(problem({}, 1, A, A), nnz_stage));
    EXPECT_STATUS(invalid_size, stage(problem({}, 1, A, B, 1, &A), nnz_stage));
    EXPECT_STATUS(invalid_pointer, stage(problem({}, {}, A, B), nnz_stage));
    Problem P = problem({}, 1, A, B);
    ASSERT_OK(stage(P, nnz_stage));
    EXPECT_STATUS(invalid_pointer, stage(P, compute_stage));
    P.B.layout.index_type = P.B.layout.offset_type = typed_int == i32 ? i64 : i32;
    EXPECT_STATUS(type_mismatch, stage(P, nnz_stage));
    P.B.layout.value_type = f32;
    EXPECT_STATUS(not_implemented, stage(P, nnz_stage));
}

TEST_F(SparseProduct, AnAbsentTermNeedsNoDescriptors)
{
    const host_csr H = csr({{2}});
    const stored_matrix A = store(H, csr_layout(f64, base_zero));
    const double one = 1;
    const auto check = [&](const double *alpha, const double *beta, auto... terms) {
        rocsparse_mat_info info = new_mat_info(memory);
        stored_matrix C = poisoned_csr(memory, 1, 1, A.layout);
        size_t size = 0;
        rocsparse_int total = 0;
        const auto query = [&](auto d1, auto n1, auto o1, auto c1, auto d2, auto n2, auto o2,
                               auto c2, auto... D) {
            return call_with(rocsparse_dcsrgemm_buffer_size, handle, plain, plain, 1, 1, 1, alpha,
                             d1, n1, o1, c1, d2, n2, o2, c2, beta, D..., info, &size);
        };
        ASSERT_OK(query(terms...));
        EXPECT_OK(call_with(rocsparse_csrgemm_nnz, handle, plain, plain, 1, 1, 1, terms...,
                            descr(C), C.offsets, &total, info, poisoned_buffer(memory, size)));
        EXPECT_EQ(total, 1);
    };
#define NOTHING nullptr, 0, nullptr, nullptr
    check(&one, nullptr, PATTERN(A), PATTERN(A), NOTHING);
    check(&one, &one, PATTERN(A), PATTERN(A), NOTHING);
    check(nullptr, &one, NOTHING, NOTHING, PATTERN(A));
}

TEST_F(SparseProduct, TheNumericStageRepeatsWithNewValues)
{
    for_variants(some_variants(Api::generic), [&](const Variant &v) {
        const host_csr A = with_lengths(v, 40, {3, 0, 40, 12}, 1);
        Problem P = problem(v, 1, A, scattered(v, 40, 2000, 25, 2));
        generic(P);
        poison_entries(memory, &P.C, P.C.nnz);
        ASSERT_OK(stage(P, symbolic_stage));
        for (const uint64_t seed : {5, 6}) {
            overwrite_values(v.type, A.nnz, random_values(memory, v.type, A.nnz, seed), P.A.values);
            ASSERT_OK(stage(P, numeric_stage));
            expect_near(reference(P), P.C);
        }
    });
}

TEST_F(SparseProduct, CMayBeD)
{
    for_variants(some_variants(Api::generic), [&](const Variant &v) {
        const host_csr A = with_lengths(v, 30, {1, 0, 4, 30}, 1);
        const host_csr B = scattered(v, 30, 900, 30, 2);
        const host_csr D = with_lengths(v, 900, {0, 3, 2, 9}, 3);
        for (const auto &layout : {v.layout(), block_layout(v, by_column, 2)}) {
            Problem P = problem(v, 2, A, B, 1, &D, layout);
            generic(P);
            P.D = P.C;
            P.beta = -3;
            const rounded_matrix expected = reference(P);
            rocsparse_spmat_descr C = new_spmat_descr(memory, &P.C);
            ASSERT_OK(stage(P, C, C, nnz_stage));
            ASSERT_OK(stage(P, C, C, compute_stage));
            expect_near(expected, P.C);
        }
    });
}

TEST_F(SparseProduct, ACThatIsDMayStartUnwritten)
{
    for_variants(some_variants(Api::generic), [&](const Variant &v) {
        for (const Optional &beta : {Optional{}, Optional{0}}) {
            Problem P = problem(v, 2, with_lengths(v, 30, {1, 0, 30}, 1),
                                scattered(v, 30, 900, 30, 2), beta);
            rocsparse_spmat_descr C = new_spmat_descr(memory, &P.C);
            ASSERT_OK(stage(P, C, C, nnz_stage));
            poison_entries(memory, &P.C, count_of(C));
            ASSERT_OK(rocsparse_csr_set_pointers(C, P.C.offsets, P.C.col_indices, P.C.values));
            ASSERT_OK(stage(P, C, C, compute_stage));
            expect_near(reference(P), P.C);
        }
    });
}

// As hipSPARSE ends a product: into fresh values, which may hold anything.
TEST_F(SparseProduct, AxpbyScalesTheResultIntoUnwrittenValues)
{
    const host_csr A = csr({{1, 2}, {0, 3}});
    Problem P = problem({}, 1, A, A);
    generic(P);
    void *places = poisoned_indices(memory, typed_int, 3);
    void *scaled = poisoned_values(memory, f64, 3);
    ASSERT_OK(rocsparse_set_identity_permutation(handle, 3, places, typed_int));
    rocsparse_spvec_descr x = nullptr;
    ASSERT_OK(
        rocsparse_create_spvec_descr(&x, 3, 3, places, P.C.values, typed_int, base_zero, f64));
    EXPECT_OK(rocsparse_axpby(handle, scalar({}, 2), x, scalar({}, 0),
                              new_dnvec_descr(memory, f64, 3, scaled)));
    EXPECT_OK(rocsparse_destroy_spvec_descr(x));
    EXPECT_EQ(download(f64, 3, scaled), (Numbers{2, 16, 18}));
}

} // namespace
