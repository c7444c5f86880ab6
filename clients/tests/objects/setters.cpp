// What the setters refuse, and what routines make of their batches and of host scalars.
#include "support/dense.hpp"

#include <map>

namespace {

class Setters : public Library {
protected:
    rocsparse_spmat_descr sparse(rocsparse_format format)
    {
        const host_csr H = csr({{1, 0, 0}, {2, 3, 0}, {0, 4, 5}});
        const stored_matrix A = upload_matrix(memory, &H, awkward_layout({}, format));
        return new_spmat_descr(memory, &A);
    }

    rocsparse_dnvec_descr vector()
    {
        return new_dnvec_descr(memory, f64, 3, upload(f64, Numbers(6, 1)));
    }

    void expect_blamed(const std::string &name, const std::string &cause)
    {
        const std::string message = rocsparse_ext_last_error();
        EXPECT_NE(message.find(": " + name + " (argument"), std::string::npos) << message;
        EXPECT_NE(message.find(cause), std::string::npos) << message;
    }

    void *const any = dummy_pointer();
    const double one = 1;
    size_t size = 0;
};

TEST_F(Setters, OfArraysTakeOnlyTheirOwnFormat)
{
    for (const rocsparse_format format : every_format()) {
        auto *A = sparse(format);
        const std::map<rocsparse_format, rocsparse_status> statuses = {
            {rocsparse_format_csr, rocsparse_csr_set_pointers(A, any, any, any)},
            {rocsparse_format_csc, rocsparse_csc_set_pointers(A, any, any, any)},
            {rocsparse_format_coo, rocsparse_coo_set_pointers(A, any, any, any)},
            {rocsparse_format_coo_aos, rocsparse_coo_aos_set_pointers(A, any, any)},
            {rocsparse_format_bsr, rocsparse_bsr_set_pointers(A, any, any, any)},
            {rocsparse_format_ell, rocsparse_ell_set_pointers(A, any, any)},
            {rocsparse_format_bell, rocsparse_bell_set_pointers(A, any, any)},
            {rocsparse_format_sell, rocsparse_ext_sell_set_pointers(A, any, any, any)},
        };
        for (const auto &[served, status] : statuses) {
            EXPECT_EQ(status,
                      served == format ? rocsparse_status_success : rocsparse_status_invalid_value)
                << format << " as " << served;
        }
    }
}

TEST_F(Setters, OneStrideIsTooFewForAFormatWithOffsets)
{
    for (const rocsparse_format format : every_format()) {
        const bool has_offsets = format == rocsparse_format_csr || format == rocsparse_format_csc ||
                                 format == rocsparse_format_bsr || format == rocsparse_format_sell;
        for (const auto set : {rocsparse_coo_set_strided_batch, rocsparse_ell_set_strided_batch}) {
            auto *A = sparse(format);
            rocsparse_int count = 0;
            EXPECT_EQ(set(A, 3, 9),
                      has_offsets ? rocsparse_status_invalid_value : rocsparse_status_success);
            ASSERT_OK(rocsparse_spmat_get_strided_batch(A, &count));
            EXPECT_EQ(count, has_offsets ? 1 : 3);
            EXPECT_OK(rocsparse_csr_set_strided_batch(A, 2, 0, 9));
        }
    }
}

TEST_F(Setters, TheEntryCountObeysTheCreatorsRules)
{
    for (const rocsparse_format format : {rocsparse_format_csr, rocsparse_format_csc,
                                          rocsparse_format_coo, rocsparse_format_coo_aos}) {
        auto *A = sparse(format);
        int64_t nnz = 0;
        EXPECT_OK(rocsparse_spmat_set_nnz(A, 9));
        EXPECT_STATUS(invalid_size, rocsparse_spmat_set_nnz(A, 10));
        ASSERT_OK(rocsparse_spmat_get_nnz(A, &nnz));
        EXPECT_EQ(nnz, 9);
    }
    EXPECT_STATUS(invalid_size, rocsparse_spmat_set_nnz(sparse(rocsparse_format_bsr), 2));
    EXPECT_STATUS(invalid_value, rocsparse_spmat_set_nnz(sparse(rocsparse_format_ell), 2));

    stored_matrix wide = {
        csr_layout(f64, base_zero), 1 << 20, 1 << 20, 0, 0, 0, nullptr, nullptr, nullptr, nullptr};
    wide.layout.offset_type = wide.layout.index_type = i32;
    EXPECT_STATUS(invalid_size, rocsparse_spmat_set_nnz(new_spmat_descr(memory, &wide), 1L << 31));
    wide.layout.offset_type = i64;
    EXPECT_OK(rocsparse_spmat_set_nnz(new_spmat_descr(memory, &wide), 1L << 31));
    wide.layout = awkward_layout({}, rocsparse_format_sell);
    EXPECT_STATUS(invalid_size, rocsparse_spmat_set_nnz(new_spmat_descr(memory, &wide), 1));
}

TEST_F(Setters, AProductForgetsItsAnalysisEvenOfTheSameAddresses)
{
    Integers offsets = {0, 5000, 5000, 5000};
    const stored_matrix A = {csr_layout(f64, base_zero),
                             3,
                             5000,
                             5000,
                             0,
                             0,
                             upload(typed_int, offsets),
                             nullptr,
                             upload(typed_int, Integers(5000, 0)),
                             upload(f64, Numbers(5000, 1))};
    auto *descr = new_spmat_descr(memory, &A);
    auto *x = new_dnvec_descr(memory, f64, 5000, upload(f64, Numbers(5000, 1)));
    void *y = poisoned_values(memory, f64, 3);
    const double zero = 0;
    const auto run = [&](rocsparse_spmv_stage stage) {
        return rocsparse_spmv(handle, plain, &one, descr, x, &zero,
                              new_dnvec_descr(memory, f64, 3, y), f64, rocsparse_spmv_alg_default,
                              stage, &size, nullptr);
    };
    ASSERT_OK(run(rocsparse_spmv_stage_preprocess));
    must_hip(hipMemcpy(A.offsets, upload(typed_int, {0, 1, 3, 5000}), 4 * sizeof(rocsparse_int),
                       hipMemcpyDeviceToDevice));
    ASSERT_OK(rocsparse_csr_set_pointers(descr, A.offsets, A.col_indices, A.values));
    ASSERT_OK(run(rocsparse_spmv_stage_compute));
    EXPECT_EQ(download(f64, 3, y), (Numbers{1, 2, 4997}));
}

TEST_F(Setters, VectorRoutinesRefuseBatchesAndHostScalars)
{
    auto *x = new_spvec_descr(memory, f64, typed_int, base_zero, 1, 1, any, any);
    auto *batch = vector();
    ASSERT_OK(rocsparse_dnvec_set_strided_batch(batch, 2, 3));
    auto *on_host = new_scalar_descr(memory, handle, f64, rocsparse_pointer_mode_host, &one);
    for (auto *y : {batch, on_host}) {
        const auto expect_refused = [&](rocsparse_status status) {
            EXPECT_EQ(status, y == batch ? rocsparse_status_not_implemented
                                         : rocsparse_status_invalid_value);
            expect_blamed("y", y == batch ? "batch" : "device memory");
        };
        expect_refused(rocsparse_axpby(handle, &one, x, &one, y));
        expect_refused(rocsparse_gather(handle, y, x));
        expect_refused(rocsparse_scatter(handle, x, y));
        expect_refused(rocsparse_rot(handle, &one, &one, x, y));
        expect_refused(rocsparse_spvv(handle, plain, x, y, any, f64, &size, nullptr));
        expect_refused(rocsparse_spmv(handle, plain, &one, sparse(rocsparse_format_csr), vector(),
                                      &one, y, f64, rocsparse_spmv_alg_default,
                                      rocsparse_spmv_stage_buffer_size, &size, nullptr));
    }
}

TEST_F(Setters, MatrixRoutinesWithNoBatchedFormRefuseOne)
{
    auto *A = sparse(rocsparse_format_csr);
    auto *batch = sparse(rocsparse_format_csr);
    auto *dense = new_dnmat_descr(memory, f64, 3, 3, 3, by_row, any);
    auto *dense_batch = new_dnmat_descr(memory, f64, 3, 3, 3, by_row, any);
    ASSERT_OK(rocsparse_csr_set_strided_batch(batch, 2, 0, 5));
    ASSERT_OK(rocsparse_dnmat_set_strided_batch(dense_batch, 2, 9));
    const auto expect_refused = [&](rocsparse_status status) {
        EXPECT_EQ(status, rocsparse_status_not_implemented);
        EXPECT_NE(std::string(rocsparse_ext_last_error()).find("batch"), std::string::npos);
    };

    for (const auto &[S, D] : {std::pair{batch, dense}, std::pair{A, dense_batch}}) {
        expect_refused(rocsparse_sparse_to_dense(
            handle, S, D, rocsparse_sparse_to_dense_alg_default, &size, nullptr));
        expect_refused(rocsparse_dense_to_sparse(
            handle, D, S, rocsparse_dense_to_sparse_alg_default, &size, nullptr));
    }
    for (const auto &[from, to] : {std::pair{batch, A}, std::pair{A, batch}}) {
        rocsparse_extract_descr descr = nullptr;
        expect_refused(
            rocsparse_create_extract_descr(&descr, from, to, rocsparse_extract_alg_default));
        expect_refused(rocsparse_spgemm(handle, plain, plain, &one, from, A, nullptr, A, to, f64,
                                        rocsparse_spgemm_alg_default,
                                        rocsparse_spgemm_stage_buffer_size, &size, nullptr));
    }
    rocsparse_data_status verdict{};
    expect_refused(rocsparse_check_spmat(handle, batch, &verdict,
                                         rocsparse_check_spmat_stage_buffer_size, &size, nullptr));
    expect_refused(rocsparse_spmv(handle, plain, &one, batch, vector(), &one, vector(), f64,
                                  rocsparse_spmv_alg_default, rocsparse_spmv_stage_buffer_size,
                                  &size, nullptr));
}

} // namespace
