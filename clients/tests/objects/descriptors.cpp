// Descriptors keep what they are given, and never read the arrays.
#include "support/bad_arguments.hpp"

#include <utility>

namespace {

class Descriptors : public Library {
protected:
    // Three pointers that differ, and crash when used.
    void *const first = dummy_pointer();
    void *const second = static_cast<char *>(first) + 16;
    void *const third = static_cast<char *>(first) + 32;

    // Where getters write.
    Integers sizes = Integers(5, -1);
    std::vector<void *> arrays = {nullptr, nullptr, nullptr};
    const void **const read_only = const_cast<const void **>(arrays.data());
    rocsparse_indextype offset_type{}, index_type{};
    rocsparse_index_base base{};
    rocsparse_datatype type{};
    rocsparse_direction direction{};
    int64_t *const n = sizes.data();
    void **const p = arrays.data();

    rocsparse_spmat_descr descr = nullptr;
    rocsparse_const_spmat_descr fixed = nullptr;

    // Also clears the results for the next getter.
    void expect_got(Integers expected_sizes, std::vector<void *> expected_arrays)
    {
        expected_sizes.resize(sizes.size(), -1);
        expected_arrays.resize(arrays.size());
        EXPECT_EQ(sizes, expected_sizes);
        EXPECT_EQ(arrays, expected_arrays);
        EXPECT_EQ(std::exchange(index_type, {}), i32);
        EXPECT_EQ(std::exchange(base, {}), base_one);
        EXPECT_EQ(std::exchange(type, {}), c32);
        std::fill(sizes.begin(), sizes.end(), -1);
        std::fill(arrays.begin(), arrays.end(), nullptr);
    }

    void TearDown() override
    {
        if (descr) must(rocsparse_destroy_spmat_descr(descr));
        if (fixed) must(rocsparse_destroy_spmat_descr(fixed));
    }
};

template <class... Routines>
void sweep_all(Routines... routines)
{
    (BadArguments(routines).sweep(), ...);
}

TEST_F(Descriptors, BadArguments)
{
    sweep_all(rocsparse_create_mat_descr, rocsparse_copy_mat_descr, rocsparse_set_mat_index_base,
              rocsparse_set_mat_type, rocsparse_set_mat_fill_mode, rocsparse_set_mat_diag_type,
              rocsparse_set_mat_storage_mode, rocsparse_create_mat_info, rocsparse_copy_mat_info,
              rocsparse_create_hyb_mat);
    sweep_all(rocsparse_create_spvec_descr, rocsparse_destroy_spvec_descr, rocsparse_spvec_get,
              rocsparse_spvec_get_index_base, rocsparse_spvec_get_values,
              rocsparse_spvec_set_values);
    sweep_all(rocsparse_create_dnvec_descr, rocsparse_destroy_dnvec_descr, rocsparse_dnvec_get,
              rocsparse_dnvec_get_values, rocsparse_dnvec_set_values,
              rocsparse_dnvec_get_strided_batch);
    sweep_all(rocsparse_create_dnmat_descr, rocsparse_destroy_dnmat_descr, rocsparse_dnmat_get,
              rocsparse_dnmat_get_values, rocsparse_dnmat_set_values,
              rocsparse_dnmat_get_strided_batch);
    sweep_all(rocsparse_create_csr_descr, rocsparse_create_csc_descr, rocsparse_create_coo_descr,
              rocsparse_create_coo_aos_descr, rocsparse_create_bsr_descr,
              rocsparse_create_const_bsr_descr, rocsparse_create_ell_descr,
              rocsparse_create_bell_descr, rocsparse_create_sell_descr,
              rocsparse_destroy_spmat_descr);
    sweep_all(rocsparse_csr_get, rocsparse_csc_get, rocsparse_coo_get, rocsparse_coo_aos_get,
              rocsparse_bsr_get, rocsparse_ell_get, rocsparse_bell_get, rocsparse_sell_get,
              rocsparse_csr_set_pointers);
    sweep_all(rocsparse_spmat_get_size, rocsparse_spmat_get_nnz, rocsparse_spmat_set_nnz,
              rocsparse_spmat_get_format, rocsparse_spmat_get_index_base,
              rocsparse_spmat_get_values, rocsparse_spmat_set_values,
              rocsparse_spmat_get_strided_batch, rocsparse_spmat_get_attribute,
              rocsparse_spmat_set_attribute);

    const auto invalid = rocsparse_status_invalid_value;
    BadArguments(rocsparse_spmat_set_strided_batch).refuses("batch_count", 0, invalid);
    BadArguments(rocsparse_csr_set_strided_batch)
        .refuses("batch_count", 0, invalid)
        .refuses("columns_values_batch_stride", -1L, invalid);
    BadArguments(rocsparse_dnmat_set_strided_batch)
        .refuses("batch_count", 0, invalid)
        .refuses("batch_stride", -1L, invalid);
    BadArguments(rocsparse_dnvec_set_strided_batch)
        .refuses("batch_count", 0, invalid)
        .refuses("batch_stride", -1L, invalid);
    BadArguments(rocsparse_ell_set_strided_batch)
        .refuses("batch_count", 0, invalid)
        .refuses("batch_stride", -1L, invalid);
    BadArguments(rocsparse_dnvec_descr_create_scalar)
        .optional({"values"})
        .refuses("values", second, rocsparse_status_invalid_pointer)
        .sweep();
    const auto bad_size = rocsparse_status_invalid_size;
    BadArguments(rocsparse_create_csr_descr)
        .refuses("nnz", 2L, bad_size)
        .refuses("cols", 1L << 31, bad_size);
    BadArguments(rocsparse_create_spvec_descr).refuses("nnz", 2L, bad_size);
    BadArguments(rocsparse_create_dnmat_descr).refuses("ld", 0L, bad_size);
    BadArguments(rocsparse_create_bsr_descr)
        .refuses("block_dim", 0L, bad_size)
        .refuses("block_dim", 1L << 32, bad_size);
    BadArguments(rocsparse_create_sell_descr).refuses("sell_slice_size", 2L, bad_size);
    EXPECT_OK(rocsparse_destroy_mat_descr(nullptr));
    EXPECT_OK(rocsparse_destroy_mat_info(nullptr));
}

TEST_F(Descriptors, MatDescrHasDefaultsAndCopies)
{
    const auto properties = [](rocsparse_mat_descr d) {
        return Integers{rocsparse_get_mat_index_base(d), rocsparse_get_mat_type(d),
                        rocsparse_get_mat_fill_mode(d), rocsparse_get_mat_diag_type(d),
                        rocsparse_get_mat_storage_mode(d)};
    };
    rocsparse_mat_descr source = new_mat_descr(memory, base_one);
    rocsparse_mat_descr copy = new_mat_descr(memory, base_zero);
    EXPECT_EQ(properties(copy), Integers(5, 0));
    EXPECT_EQ(properties(nullptr), Integers(5, 0));
    ASSERT_OK(rocsparse_set_mat_type(source, rocsparse_matrix_type_triangular));
    ASSERT_OK(rocsparse_set_mat_fill_mode(source, rocsparse_fill_mode_upper));
    EXPECT_EQ(properties(source), (Integers{1, 3, 1, 0, 0}));
    ASSERT_OK(rocsparse_set_mat_diag_type(source, rocsparse_diag_type_unit));
    EXPECT_EQ(properties(source), (Integers{1, 3, 1, 1, 0}));
    ASSERT_OK(rocsparse_set_mat_storage_mode(source, rocsparse_storage_mode_unsorted));
    ASSERT_OK(rocsparse_copy_mat_descr(copy, source));
    EXPECT_EQ(properties(copy), (Integers{1, 3, 1, 1, 1}));
}

TEST_F(Descriptors, Csr)
{
    ASSERT_OK(
        rocsparse_create_csr_descr(&descr, 3, 4, 5, first, second, third, i64, i32, base_one, c32));
    ASSERT_OK(rocsparse_create_const_csr_descr(&fixed, 3, 4, 5, first, second, third, i64, i32,
                                               base_one, c32));
    ASSERT_OK(rocsparse_const_csr_get(fixed, n, n + 1, n + 2, read_only, read_only + 1,
                                      read_only + 2, &offset_type, &index_type, &base, &type));
    expect_got({3, 4, 5}, {first, second, third});
    ASSERT_OK(rocsparse_csr_set_pointers(descr, second, third, first));
    ASSERT_OK(rocsparse_csr_get(descr, n, n + 1, n + 2, p, p + 1, p + 2, &offset_type, &index_type,
                                &base, &type));
    expect_got({3, 4, 5}, {second, third, first});
    EXPECT_EQ(offset_type, i64);
}

TEST_F(Descriptors, Csc)
{
    ASSERT_OK(
        rocsparse_create_csc_descr(&descr, 3, 4, 5, first, second, third, i64, i32, base_one, c32));
    ASSERT_OK(rocsparse_create_const_csc_descr(&fixed, 3, 4, 5, first, second, third, i64, i32,
                                               base_one, c32));
    ASSERT_OK(rocsparse_const_csc_get(fixed, n, n + 1, n + 2, read_only, read_only + 1,
                                      read_only + 2, &offset_type, &index_type, &base, &type));
    expect_got({3, 4, 5}, {first, second, third});
    ASSERT_OK(rocsparse_csc_set_pointers(descr, second, third, first));
    ASSERT_OK(rocsparse_csc_get(descr, n, n + 1, n + 2, p, p + 1, p + 2, &offset_type, &index_type,
                                &base, &type));
    expect_got({3, 4, 5}, {second, third, first});
    EXPECT_EQ(offset_type, i64);
}

TEST_F(Descriptors, Coo)
{
    ASSERT_OK(
        rocsparse_create_coo_descr(&descr, 3, 4, 5, first, second, third, i32, base_one, c32));
    ASSERT_OK(rocsparse_create_const_coo_descr(&fixed, 3, 4, 5, first, second, third, i32, base_one,
                                               c32));
    ASSERT_OK(rocsparse_const_coo_get(fixed, n, n + 1, n + 2, read_only, read_only + 1,
                                      read_only + 2, &index_type, &base, &type));
    expect_got({3, 4, 5}, {first, second, third});
    ASSERT_OK(rocsparse_coo_set_pointers(descr, second, third, first));
    ASSERT_OK(
        rocsparse_coo_get(descr, n, n + 1, n + 2, p, p + 1, p + 2, &index_type, &base, &type));
    expect_got({3, 4, 5}, {second, third, first});
}

TEST_F(Descriptors, CooAos)
{
    ASSERT_OK(rocsparse_create_coo_aos_descr(&descr, 3, 4, 5, first, second, i32, base_one, c32));
    ASSERT_OK(rocsparse_const_coo_aos_get(descr, n, n + 1, n + 2, read_only, read_only + 1,
                                          &index_type, &base, &type));
    expect_got({3, 4, 5}, {first, second});
    ASSERT_OK(rocsparse_coo_aos_set_pointers(descr, second, first));
    ASSERT_OK(rocsparse_coo_aos_get(descr, n, n + 1, n + 2, p, p + 1, &index_type, &base, &type));
    expect_got({3, 4, 5}, {second, first});
}

TEST_F(Descriptors, Bsr)
{
    ASSERT_OK(rocsparse_create_bsr_descr(&descr, 3, 4, 5, rocsparse_direction_column, 6, first,
                                         second, third, i64, i32, base_one, c32));
    ASSERT_OK(rocsparse_create_const_bsr_descr(&fixed, 3, 4, 5, rocsparse_direction_column, 6,
                                               first, second, third, i64, i32, base_one, c32));
    ASSERT_OK(rocsparse_const_bsr_get(fixed, n, n + 1, n + 2, &direction, n + 3, read_only,
                                      read_only + 1, read_only + 2, &offset_type, &index_type,
                                      &base, &type));
    expect_got({3, 4, 5, 6}, {first, second, third});
    ASSERT_OK(rocsparse_bsr_set_pointers(descr, second, third, first));
    ASSERT_OK(rocsparse_bsr_get(descr, n, n + 1, n + 2, &direction, n + 3, p, p + 1, p + 2,
                                &offset_type, &index_type, &base, &type));
    expect_got({3, 4, 5, 6}, {second, third, first});
    EXPECT_EQ(offset_type, i64);
    EXPECT_EQ(direction, rocsparse_direction_column);
}

TEST_F(Descriptors, Ell)
{
    ASSERT_OK(rocsparse_create_ell_descr(&descr, 3, 4, first, second, 2, i32, base_one, c32));
    ASSERT_OK(rocsparse_const_ell_get(descr, n, n + 1, read_only, read_only + 1, n + 2, &index_type,
                                      &base, &type));
    expect_got({3, 4, 2}, {first, second});
    ASSERT_OK(rocsparse_ell_set_pointers(descr, second, first));
    ASSERT_OK(rocsparse_ell_get(descr, n, n + 1, p, p + 1, n + 2, &index_type, &base, &type));
    expect_got({3, 4, 2}, {second, first});
}

TEST_F(Descriptors, BlockedEll)
{
    ASSERT_OK(rocsparse_create_bell_descr(&descr, 6, 8, rocsparse_direction_column, 2, 4, first,
                                          second, i32, base_one, c32));
    ASSERT_OK(rocsparse_create_const_bell_descr(&fixed, 6, 8, rocsparse_direction_column, 2, 4,
                                                first, second, i32, base_one, c32));
    ASSERT_OK(rocsparse_const_bell_get(fixed, n, n + 1, &direction, n + 2, n + 3, read_only,
                                       read_only + 1, &index_type, &base, &type));
    expect_got({6, 8, 2, 4}, {first, second});
    EXPECT_STATUS(invalid_pointer, rocsparse_bell_set_pointers(descr, nullptr, first));
    ASSERT_OK(rocsparse_bell_set_pointers(descr, second, first));
    ASSERT_OK(rocsparse_bell_get(descr, n, n + 1, &direction, n + 2, n + 3, p, p + 1, &index_type,
                                 &base, &type));
    expect_got({6, 8, 2, 4}, {second, first});
    EXPECT_EQ(direction, rocsparse_direction_column);
}

TEST_F(Descriptors, SlicedEll)
{
    ASSERT_OK(rocsparse_create_sell_descr(&descr, 3, 4, 5, 2, 8, first, second, third, i64, i32,
                                          base_one, c32));
    ASSERT_OK(rocsparse_create_const_sell_descr(&fixed, 3, 4, 5, 2, 8, first, second, third, i64,
                                                i32, base_one, c32));
    ASSERT_OK(rocsparse_const_sell_get(fixed, n, n + 1, n + 2, n + 3, n + 4, read_only,
                                       read_only + 1, read_only + 2, &offset_type, &index_type,
                                       &base, &type));
    expect_got({3, 4, 5, 2, 8}, {first, second, third});
    ASSERT_OK(rocsparse_sell_get(descr, n, n + 1, n + 2, n + 3, n + 4, p, p + 1, p + 2,
                                 &offset_type, &index_type, &base, &type));
    expect_got({3, 4, 5, 2, 8}, {first, second, third});
    EXPECT_EQ(offset_type, i64);
}

TEST_F(Descriptors, AResultStartsEmptyAndIsFilledIn)
{
    rocsparse_format format{};
    rocsparse_int batch = 0;
    ASSERT_OK(rocsparse_create_csr_descr(&descr, 1L << 40, 1L << 40, 0, nullptr, nullptr, nullptr,
                                         i64, i64, base_one, f64));
    ASSERT_OK(rocsparse_spmat_set_nnz(descr, 7));
    ASSERT_OK(rocsparse_spmat_set_values(descr, second));
    ASSERT_OK(rocsparse_csr_set_strided_batch(descr, 3, 0, 7));
    ASSERT_OK(rocsparse_spmat_get_size(descr, n, n + 1, n + 2));
    ASSERT_OK(rocsparse_spmat_get_nnz(descr, n + 3));
    ASSERT_OK(rocsparse_spmat_get_values(descr, p));
    ASSERT_OK(rocsparse_const_spmat_get_values(descr, read_only + 1));
    ASSERT_OK(rocsparse_spmat_get_format(descr, &format));
    ASSERT_OK(rocsparse_spmat_get_index_base(descr, &base));
    ASSERT_OK(rocsparse_spmat_get_strided_batch(descr, &batch));
    EXPECT_EQ(sizes, (Integers{1L << 40, 1L << 40, 7, 7, -1}));
    EXPECT_EQ(arrays, (std::vector<void *>{second, second, nullptr}));
    EXPECT_EQ((Integers{format, base, batch}), (Integers{rocsparse_format_csr, 1, 3}));
    EXPECT_STATUS(invalid_value, rocsparse_coo_set_pointers(descr, first, second, third));
}

TEST_F(Descriptors, EachAttributeIsItsOwn)
{
    const rocsparse_spmat_attribute attributes[] = {
        rocsparse_spmat_fill_mode, rocsparse_spmat_diag_type, rocsparse_spmat_matrix_type,
        rocsparse_spmat_storage_mode};
    ASSERT_OK(rocsparse_create_coo_descr(&descr, 1, 1, 0, nullptr, nullptr, nullptr, i32, base_zero,
                                         f64));
    for (const auto attribute : attributes) {
        const int wanted[] = {1, 9};
        int value = -1;
        ASSERT_OK(rocsparse_spmat_get_attribute(descr, attribute, &value, sizeof value));
        EXPECT_EQ(value, 0);
        ASSERT_OK(rocsparse_spmat_set_attribute(descr, attribute, &wanted[0], sizeof value));
        EXPECT_STATUS(invalid_value,
                      rocsparse_spmat_set_attribute(descr, attribute, &wanted[1], sizeof value));
        EXPECT_STATUS(invalid_size, rocsparse_spmat_get_attribute(descr, attribute, &value, 8));
        ASSERT_OK(rocsparse_spmat_get_attribute(descr, attribute, &value, sizeof value));
        EXPECT_EQ(value, 1);
    }
}

TEST_F(Descriptors, SparseVector)
{
    rocsparse_spvec_descr x = new_spvec_descr(memory, c32, i32, base_one, 9, 2, first, second);
    ASSERT_OK(rocsparse_const_spvec_get(x, n, n + 1, read_only, read_only + 1, &index_type, &base,
                                        &type));
    ASSERT_OK(rocsparse_spvec_set_values(x, third));
    ASSERT_OK(rocsparse_spvec_get_values(x, p + 2));
    expect_got({9, 2}, {first, second, third});
}

TEST_F(Descriptors, DenseVectorAndMatrix)
{
    rocsparse_dnvec_descr x = new_dnvec_descr(memory, c32, 9, first);
    ASSERT_OK(rocsparse_dnvec_set_values(x, second));
    ASSERT_OK(rocsparse_const_dnvec_get(x, n, read_only, &type));
    EXPECT_EQ(type, c32);

    rocsparse_order order{};
    rocsparse_int batch = 0;
    rocsparse_dnmat_descr A = new_dnmat_descr(memory, f32, 2, 5, 3, rocsparse_order_column, first);
    ASSERT_OK(rocsparse_dnmat_get(A, n + 1, n + 2, n + 3, p + 1, &type, &order));
    ASSERT_OK(rocsparse_dnmat_set_values(A, third));
    ASSERT_OK(rocsparse_dnmat_set_strided_batch(A, 4, 15));
    ASSERT_OK(rocsparse_const_dnmat_get_values(A, read_only + 2));
    ASSERT_OK(rocsparse_dnmat_get_strided_batch(A, &batch, n + 4));
    EXPECT_EQ(sizes, (Integers{9, 2, 5, 3, 15}));
    EXPECT_EQ(arrays, (std::vector<void *>{second, first, third}));
    EXPECT_EQ((Integers{type, order, batch}), (Integers{f32, rocsparse_order_column, 4}));
}

TEST_F(Descriptors, AScalarIsAVectorThatCanBeABatch)
{
    rocsparse_int count = 0;
    auto *alpha = new_scalar_descr(memory, handle, c32, rocsparse_pointer_mode_host, first);
    ASSERT_OK(rocsparse_const_dnvec_get(alpha, n, read_only, &type));
    ASSERT_OK(rocsparse_dnvec_get_strided_batch(alpha, &count, n + 1));
    EXPECT_EQ(count, 1);
    ASSERT_OK(rocsparse_dnvec_set_strided_batch(alpha, 4, 15));
    ASSERT_OK(rocsparse_dnvec_get_strided_batch(alpha, &count, n + 2));
    EXPECT_EQ((Integers{count, type}), (Integers{4, c32}));
    EXPECT_EQ(sizes, (Integers{1, 0, 15, -1, -1}));
    EXPECT_EQ(arrays[0], first);
}

TEST_F(Descriptors, ReadOnlyVectorsAndMatrices)
{
    rocsparse_const_spvec_descr sparse = nullptr;
    rocsparse_const_dnvec_descr dense = nullptr;
    rocsparse_const_dnmat_descr A = nullptr;
    rocsparse_order order = rocsparse_order_column;
    ASSERT_OK(rocsparse_create_const_spvec_descr(&sparse, 9, 2, third, first, i32, base_one, f32));
    ASSERT_OK(rocsparse_create_const_dnvec_descr(&dense, 9, second, f32));
    ASSERT_OK(rocsparse_create_const_dnmat_descr(&A, 2, 5, 6, third, c32, rocsparse_order_row));
    EXPECT_OK(rocsparse_const_spvec_get_values(sparse, read_only));
    EXPECT_OK(rocsparse_const_dnvec_get_values(dense, read_only + 1));
    EXPECT_OK(rocsparse_const_dnmat_get(A, n, n + 1, n + 2, read_only + 2, &type, &order));
    EXPECT_EQ(sizes, (Integers{2, 5, 6, -1, -1}));
    EXPECT_EQ(arrays, (std::vector<void *>{first, second, third}));
    EXPECT_EQ((Integers{type, order}), (Integers{c32, rocsparse_order_row}));
    EXPECT_OK(rocsparse_destroy_spvec_descr(sparse));
    EXPECT_OK(rocsparse_destroy_dnvec_descr(dense));
    EXPECT_OK(rocsparse_destroy_dnmat_descr(A));
}

TEST_F(Descriptors, CscTakesABatch)
{
    rocsparse_int batch = 0;
    ASSERT_OK(rocsparse_create_csc_descr(&descr, 3, 4, 5, first, second, third, i32, i32, base_zero,
                                         f64));
    ASSERT_OK(rocsparse_csc_set_strided_batch(descr, 3, 0, 5));
    EXPECT_STATUS(invalid_value, rocsparse_csc_set_strided_batch(descr, 2, 0, -1));
    ASSERT_OK(rocsparse_spmat_get_strided_batch(descr, &batch));
    EXPECT_EQ(batch, 3);
}

} // namespace
