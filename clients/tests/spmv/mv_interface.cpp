// The matrix-vector products' arguments, plans and capture.
#include "support/bad_arguments.hpp"

namespace {

const double one_and_zero[] = {1, 0};
const void *const one = &one_and_zero[0];
const void *const zero = &one_and_zero[1];

class MvInterface : public Library {
protected:
    stored_matrix on_device(const host_csr &A)
    {
        return upload_matrix(memory, &A, csr_layout(f64, base_zero));
    }

    void analyse(const stored_matrix &A, rocsparse_mat_info info)
    {
        ASSERT_OK(TYPED(f64, csrmv_analysis, handle, plain, A.rows, A.cols, A.nnz, descr, A.values,
                        A.offsets, A.col_indices, info));
    }

    Numbers row_sums(const stored_matrix &A, rocsparse_mat_info info)
    {
        void *y = poisoned_values(memory, f64, A.rows);
        EXPECT_OK(TYPED(f64, csrmv, handle, plain, A.rows, A.cols, A.nnz, one, descr, A.values,
                        A.offsets, A.col_indices, info, upload(f64, Numbers(A.cols, 1)), zero, y));
        return download(f64, A.rows, y);
    }

    rocsparse_status spmv(const stored_matrix &A, rocsparse_dnvec_descr x, rocsparse_dnvec_descr y,
                          rocsparse_spmv_alg algorithm = rocsparse_spmv_alg_default)
    {
        size_t size = 0;
        return rocsparse_spmv(handle, plain, one, new_spmat_descr(memory, &A), x, zero, y, f64,
                              algorithm, rocsparse_spmv_stage_compute, &size, nullptr);
    }

    rocsparse_dnvec_descr vector(const Numbers &values, rocsparse_datatype type = f64)
    {
        return new_dnvec_descr(memory, type, static_cast<int64_t>(values.size()),
                               upload(type, values));
    }

    Numbers contents(rocsparse_dnvec_descr vector)
    {
        int64_t size = 0;
        void *values = nullptr;
        rocsparse_datatype type{};
        EXPECT_OK(rocsparse_dnvec_get(vector, &size, &values, &type));
        return download(type, size, values);
    }

    rocsparse_mat_descr descr = new_mat_descr(memory, base_zero);
};

TEST_F(MvInterface, BadArguments)
{
    rocsparse_mat_descr hermitian = new_mat_descr(memory, base_zero);
    ASSERT_OK(rocsparse_set_mat_type(hermitian, rocsparse_matrix_type_hermitian));
    BadArguments(rocsparse_dcsrmv)
        .optional({"info"})
        .wants_sorted()
        .refuses("descr", hermitian, rocsparse_status_not_implemented)
        .sweep();
    BadArguments(rocsparse_ccsrmv_analysis).wants_sorted().sweep();
    BadArguments(rocsparse_csrmv_clear).sweep();
    BadArguments(rocsparse_zhybmv).wants_general().wants_sorted().sweep();
    BadArguments(rocsparse_spmv)
        .with("stage", rocsparse_spmv_stage_buffer_size)
        .optional({"temp_buffer"})
        .sweep();
    BadArguments(rocsparse_v2_spmv).sweep();
    BadArguments(rocsparse_v2_spmv_buffer_size).sweep();
    BadArguments(rocsparse_spmv_set_input).sweep();
    BadArguments(rocsparse_create_spmv_descr).sweep();
}

TEST_F(MvInterface, OperandsMustAgree)
{
    const stored_matrix A = on_device(csr({{1, 2}}));
    EXPECT_STATUS(invalid_size, spmv(A, vector({1}), vector({0})));
    EXPECT_STATUS(invalid_size, spmv(A, vector({1, 1}), vector({})));
    EXPECT_STATUS(not_implemented, spmv(A, vector({1, 1}, f32), vector({0})));
    EXPECT_STATUS(invalid_value, spmv(A, vector({1, 1}), vector({0}), rocsparse_spmv_alg_coo));
    for (const auto algorithm : {rocsparse_spmv_alg_csr_adaptive, rocsparse_spmv_alg_csr_rowsplit,
                                 rocsparse_spmv_alg_csr_lrb, rocsparse_spmv_alg_csr_nnzsplit}) {
        rocsparse_dnvec_descr y = vector({0});
        EXPECT_OK(spmv(A, vector({1, 1}), y, algorithm));
        EXPECT_EQ(contents(y), Numbers{3});
    }
}

TEST_F(MvInterface, AnotherMatrixsPlanIsIgnoredAndANewOneReplacesIt)
{
    const stored_matrix tall = on_device(csr(std::vector<Numbers>(3000, {1})));
    const stored_matrix wide = on_device(csr({Numbers(3000, 1)}));
    rocsparse_mat_info info = new_mat_info(memory);
    EXPECT_EQ(row_sums(wide, info), Numbers{3000});
    analyse(tall, info);
    EXPECT_EQ(row_sums(wide, info), Numbers{3000});
    analyse(wide, info);
    EXPECT_EQ(row_sums(wide, info), Numbers{3000});
    EXPECT_EQ(row_sums(tall, info), Numbers(3000, 1));
    ASSERT_OK(rocsparse_csrmv_clear(handle, info));
    EXPECT_EQ(row_sums(wide, info), Numbers{3000});
}

TEST_F(MvInterface, ACopiedPlanOutlivesItsSourceAndSeesNewValues)
{
    const stored_matrix A = on_device(csr({{1, 2}, {0, 3}}));
    rocsparse_mat_info source = nullptr;
    rocsparse_mat_info copy = new_mat_info(memory);
    ASSERT_OK(rocsparse_create_mat_info(&source));
    analyse(A, source);
    ASSERT_OK(rocsparse_copy_mat_info(copy, source));
    ASSERT_OK(rocsparse_destroy_mat_info(source));
    overwrite_values(f64, 3, Numbers{10, 20, 40}.data(), A.values);

    size_t scratch = 0;
    ASSERT_OK(rocsparse_ext_get_peak_scratch(handle, &scratch));
    EXPECT_GT(scratch, 0);
    EXPECT_EQ(row_sums(A, copy), (Numbers{30, 40}));
    ASSERT_OK(rocsparse_ext_get_peak_scratch(handle, &scratch));
    EXPECT_EQ(scratch, 0) << "a product that uses its plan allocates nothing";
}

TEST_F(MvInterface, ColumnsAndCooEntriesMayComeInAnyOrder)
{
    stored_matrix A = on_device(csr({{1, 2}, {3, 4}}));
    A.col_indices = upload(typed_int, {1, 0, 0, 1});
    rocsparse_dnvec_descr y = vector({0, 0});
    EXPECT_OK(spmv(A, vector({1, 10}), y));
    EXPECT_EQ(contents(y), (Numbers{12, 43}));

    A.layout.format = rocsparse_format_coo;
    A.row_indices = upload(typed_int, {0, 1, 0, 1});
    A.col_indices = upload(typed_int, {0, 0, 1, 1});
    A.values = upload(f64, {1, 3, 2, 4});
    EXPECT_OK(spmv(A, vector({1, 1}), y));
    EXPECT_EQ(contents(y), (Numbers{3, 7}));
}

TEST_F(MvInterface, ACooPlanServesOnlyAscendingRowsAndItsOwnArray)
{
    const host_csr H = csr({{1, 2}, {3, 4}});
    stored_matrix A = upload_matrix(memory, &H, Variant{}.layout(rocsparse_format_coo));
    rocsparse_spmv_descr settings = new_spmv_descr(memory);
    const auto run = [&](rocsparse_v2_spmv_stage stage) {
        rocsparse_dnvec_descr y = vector({0, 0});
        EXPECT_OK(rocsparse_v2_spmv(handle, settings, one, new_spmat_descr(memory, &A),
                                    vector({1, 10}), zero, y, stage, 0, nullptr, nullptr));
        return contents(y);
    };
    run(rocsparse_v2_spmv_stage_analysis);
    EXPECT_EQ(run(rocsparse_v2_spmv_stage_compute), (Numbers{21, 43}));
    A.row_indices = upload(typed_int, {1, 0, 0, 0});
    EXPECT_EQ(run(rocsparse_v2_spmv_stage_compute), (Numbers{63, 1}));
    run(rocsparse_v2_spmv_stage_analysis);
    EXPECT_EQ(run(rocsparse_v2_spmv_stage_compute), (Numbers{63, 1}));
}

TEST_F(MvInterface, ScalarsOfAnotherTypeAreConverted)
{
    const host_csr H = csr({{1, 2}});
    const stored_matrix A = upload_matrix(memory, &H, csr_layout(c64, base_zero));
    for_variants(every_variant(Api::typed), [&](const Variant &v) {
        rocsparse_spmv_descr settings = new_spmv_descr(memory);
        rocsparse_dnvec_descr y = vector({10}, c64);
        ASSERT_OK(rocsparse_spmv_set_input(handle, settings, rocsparse_spmv_input_scalar_datatype,
                                           &v.type, sizeof v.type, nullptr));
        ASSERT_OK(rocsparse_v2_spmv(handle, settings, scalar(v, {2, 1}),
                                    new_spmat_descr(memory, &A), vector({1, 1}, c64), scalar(v, 3),
                                    y, rocsparse_v2_spmv_stage_compute, 0, nullptr, nullptr));
        EXPECT_EQ(contents(y), Numbers{number(36, is_complex_type(v.type) ? 3 : 0)});
    });
}

TEST_F(MvInterface, AFailureFillsTheErrorObject)
{
    rocsparse_error error = nullptr;
    rocsparse_spmv_descr settings = new_spmv_descr(memory);
    const int operation = 5;
    EXPECT_STATUS(invalid_size,
                  rocsparse_spmv_set_input(handle, settings, rocsparse_spmv_input_operation,
                                           &operation, 1, nullptr));
    EXPECT_STATUS(invalid_value,
                  rocsparse_spmv_set_input(handle, settings, rocsparse_spmv_input_operation,
                                           &operation, sizeof operation, &error));
    EXPECT_STREQ(rocsparse_error_get_message(error), rocsparse_ext_last_error());
    EXPECT_NE(
        std::string(rocsparse_error_get_message(error)).find("5, which is no rocsparse_operation"),
        std::string::npos);
    EXPECT_OK(rocsparse_destroy_error(error));
    EXPECT_OK(rocsparse_destroy_error(nullptr));
}

TEST_F(MvInterface, ACapturedProductReplaysWithNewValues)
{
    const stored_matrix A = on_device(csr({Numbers(5000, 1), Numbers(5000, 2)}));
    void *x = upload(f64, Numbers(5000, 0));
    void *y = upload(f64, {-1, -1});
    const auto replay = capture([&] {
        EXPECT_OK(TYPED(f64, csrmv, handle, plain, 2, 5000, A.nnz, one, descr, A.values, A.offsets,
                        A.col_indices, nullptr, x, zero, y));
    });
    EXPECT_EQ(download(f64, 2, y), (Numbers{-1, -1}));
    for (const double value : {1, 3}) {
        overwrite_values(f64, 5000, Numbers(5000, value).data(), x);
        replay();
        EXPECT_EQ(download(f64, 2, y), (Numbers{5000 * value, 10000 * value}));
    }
}

} // namespace
