// Batches, and patterns that are not as tidy as the test matrices.
#include "support/dense.hpp"

#include <cmath>

namespace {

class SddmmBatches : public Library {
protected:
    rocsparse_status sample(const Variant &v, rocsparse_dnmat_descr A, rocsparse_dnmat_descr B,
                            number beta, rocsparse_spmat_descr C)
    {
        const auto stage = [&](auto routine, auto last) {
            return routine(handle, plain, plain, scalar(v, 1), A, B, scalar(v, beta), C, v.type,
                           rocsparse_sddmm_alg_default, last);
        };
        size_t size = 0;
        const rocsparse_status status = stage(rocsparse_sddmm_buffer_size, &size);
        if (status != rocsparse_status_success) return status;
        return stage(rocsparse_sddmm, poisoned_buffer(memory, size));
    }

    rocsparse_dnmat_descr rows_of(int64_t rows, int64_t cols, const Numbers &values)
    {
        auto *descr = new_dnmat_descr(memory, f64, rows, cols, cols, by_row, upload(f64, values));
        const auto count = static_cast<int>(values.size() / (rows * cols));
        must(rocsparse_dnmat_set_strided_batch(descr, count, count > 1 ? rows * cols : 0));
        return descr;
    }

    // 2 x 2, of doubles. Returns the values after C = [1; 2] * [10 20] + C.
    Numbers sampled(rocsparse_format format, const Integers &rows_or_offsets,
                    const Integers &columns, const Numbers &values)
    {
        stored_matrix C{};
        C.layout = Variant{}.layout(format);
        C.rows = C.cols = 2;
        C.nnz = static_cast<int64_t>(values.size());
        (format == rocsparse_format_coo ? C.row_indices : C.offsets) =
            upload(typed_int, rows_or_offsets);
        C.layout.block_rows = C.layout.block_cols = 1;
        C.col_indices = upload(typed_int, columns);
        C.values = upload(f64, values);
        EXPECT_OK(sample({}, rows_of(2, 1, {1, 2}), rows_of(1, 2, {10, 20}), 1,
                         new_spmat_descr(memory, &C)));
        return download(f64, C.nnz, C.values);
    }

    // The arrays of the members, `stride` items apart.
    void *joined(const std::vector<stored_matrix> &members, void *stored_matrix::*array,
                 size_t item_size, int64_t length, int64_t stride)
    {
        if (!(members[0].*array)) return nullptr;
        auto *all =
            static_cast<char *>(poisoned_buffer(memory, members.size() * stride * item_size));
        for (size_t i = 0; i < members.size(); ++i) {
            must_hip(hipMemcpy(all + i * stride * item_size, members[i].*array, length * item_size,
                               hipMemcpyDeviceToDevice));
        }
        return all;
    }

    // Each member has its own columns and values, and the rows' lengths in its own order.
    void expect_batch(const Variant &v, rocsparse_format format, int a_count, int b_count,
                      bool shares_offsets, Integers lengths = {3, 0, 20, 1, 9})
    {
        SCOPED_TRACE(testing::Message() << format << ", counts " << a_count << " " << b_count);
        const int count = 3;
        std::vector<host_csr> patterns;
        std::vector<stored_matrix> members;
        for (int i = 0; i < count; ++i) {
            const host_csr drawn = matrix_with_row_lengths(memory, 5, 20, lengths.data(), i);
            patterns.push_back(rounded_csr(memory, v.type, &drawn));
            members.push_back(upload_matrix(memory, &patterns[i], v.layout(format)));
            if (!shares_offsets) std::rotate(lengths.begin(), lengths.begin() + 1, lengths.end());
        }
        stored_matrix C = members[0];
        const int64_t stride = C.nnz + 7;
        const int64_t offsets = (format == rocsparse_format_csc ? C.cols : C.rows) + 1;
        const size_t index =
            index_size(v.index_type) * (format == rocsparse_format_coo_aos ? 2 : 1);
        C.offsets =
            joined(members, &stored_matrix::offsets, index_size(v.offset_type), offsets, offsets);
        C.row_indices = joined(members, &stored_matrix::row_indices, index, C.nnz, stride);
        C.col_indices = joined(members, &stored_matrix::col_indices, index, C.nnz, stride);
        C.values = joined(members, &stored_matrix::values, value_size(v.type), C.nnz, stride);
        auto *descr = new_spmat_descr(memory, &C);
        if (format == rocsparse_format_csr) {
            ASSERT_OK(rocsparse_csr_set_strided_batch(descr, count, shares_offsets ? 0 : offsets,
                                                      stride));
        } else if (format == rocsparse_format_csc) {
            ASSERT_OK(rocsparse_csc_set_strided_batch(descr, count, offsets, stride));
        } else if (format == rocsparse_format_ell) {
            ASSERT_OK(rocsparse_ell_set_strided_batch(descr, count, stride));
        } else {
            ASSERT_OK(rocsparse_coo_set_strided_batch(descr, count, stride));
        }
        const Dense A(memory, v.type, 5, 8, {}, a_count);
        const Dense B(memory, v.type, 8, 20, {}, b_count);
        ASSERT_OK(sample(v, A.descr, B.descr, -0.5, descr));
        for (int i = 0; i < count; ++i) {
            const rounded_vector by_row = reference_sddmm(
                memory, 1, A.in_batch(i % a_count), B.in_batch(i % b_count), -0.5, &patterns[i]);
            EXPECT_SAME(product_difference(
                memory, uniform(v.type), in_order_of(format, patterns[i], by_row),
                static_cast<char *>(C.values) + i * stride * value_size(v.type)));
        }
    }

    // With zeros for the format's padding.
    rounded_vector in_order_of(rocsparse_format format, host_csr H, const rounded_vector &by_row)
    {
        Numbers labels(H.nnz);
        for (int64_t i = 0; i < H.nnz; ++i) {
            labels[i] = static_cast<double>(i + 1);
        }
        H.values = labels.data();
        const stored_matrix S = upload_matrix(memory, &H, Variant{}.layout(format));
        labels = download(f64, S.nnz, S.values);
        const rounded_vector ordered{
            S.nnz, static_cast<number *>(host_allocate(memory, S.nnz, sizeof(number))),
            static_cast<double *>(host_allocate(memory, S.nnz, sizeof(double)))};
        for (int64_t i = 0; i < S.nnz; ++i) {
            const auto entry = static_cast<int64_t>(labels[i].real()) - 1;
            if (entry < 0) continue;
            ordered.values[i] = by_row.values[entry];
            ordered.leeway[i] = by_row.leeway[entry];
        }
        return ordered;
    }
};

TEST_F(SddmmBatches, TwoDiagonalsWithSharedOffsets)
{
    const host_csr H = csr({{1, 0}, {0, 1}});
    stored_matrix C = upload_matrix(memory, &H, Variant{}.layout());
    C.col_indices = upload(typed_int, Integers{0, 1, 0, 1});
    C.values = upload(f64, Numbers(4, not_a_number));
    auto *descr = new_spmat_descr(memory, &C);
    auto *A = rows_of(2, 3, {1, 2, 3, 4, 5, 6, 1, 0, 0, 0, 0, 2});
    auto *B = rows_of(3, 2, {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12});
    EXPECT_STATUS(invalid_value, sample({}, A, B, 0, descr));
    ASSERT_OK(rocsparse_csr_set_strided_batch(descr, 3, 0, 2));
    EXPECT_STATUS(invalid_value, sample({}, A, B, 0, descr));
    ASSERT_OK(rocsparse_csr_set_strided_batch(descr, 2, 0, 1));
    EXPECT_STATUS(invalid_value, sample({}, A, B, 0, descr));
    ASSERT_OK(rocsparse_csr_set_strided_batch(descr, 2, 0, 2));
    ASSERT_OK(sample({}, A, B, 0, descr));
    EXPECT_EQ(download(f64, 4, C.values), (Numbers{22, 64, 7, 24}));
}

TEST_F(SddmmBatches, EveryFormatAndEveryWayToShare)
{
    for_variants(some_variants(Api::generic), [&](const Variant &v) {
        for (const auto &[a_count, b_count] : {std::pair{3, 3}, {1, 3}, {3, 1}, {1, 1}}) {
            expect_batch(v, rocsparse_format_csr, a_count, b_count, true);
            for (const auto format :
                 {rocsparse_format_csr, rocsparse_format_csc, rocsparse_format_coo,
                  rocsparse_format_coo_aos, rocsparse_format_ell}) {
                expect_batch(v, format, a_count, b_count, false);
            }
        }
    });
}

TEST_F(SddmmBatches, FullRows)
{
    for (const bool shares_offsets : {false, true}) {
        expect_batch({f32}, rocsparse_format_csr, 1, 3, shares_offsets, {20, 11, 20, 19, 17});
    }
}

TEST_F(SddmmBatches, EachStoredEntryIsSampledInAnyOrder)
{
    EXPECT_EQ(sampled(rocsparse_format_csr, {0, 3, 4}, {1, 0, 1, 0}, {1, 2, 3, 4}),
              (Numbers{21, 12, 23, 24}));
    EXPECT_EQ(sampled(rocsparse_format_coo, {1, 0, 1}, {1, 0, 1}, {1, 2, 3}),
              (Numbers{41, 12, 43}));
}

TEST_F(SddmmBatches, TheOffsetsDecideAndBrokenOnesGiveNan)
{
    for (const auto format : {rocsparse_format_csr, rocsparse_format_bsr}) {
        EXPECT_EQ(sampled(format, {1, 2, 3}, {0, 1, 0, 1}, {1, 2, 3, 4}), (Numbers{1, 22, 23, 4}));
        EXPECT_TRUE(std::isnan(sampled(format, {1, 2, 3}, {1, 2}, {1, 2})[0].real()));
    }
    EXPECT_TRUE(std::isnan(sampled(rocsparse_format_coo, {0, -1}, {0, 0}, {1, 2})[1].real()));
}

} // namespace
