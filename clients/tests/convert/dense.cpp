#include "convert/generic.hpp"
#include "support/on_cpu.hpp"

namespace {

template <class Base>
class ThroughDense : public Generic<Base> {
protected:
    using Base::handle;
    using Base::memory;
    using Generic<Base>::expect_stored;

    void expect_dense_both_ways(const host_csr &A, matrix_layout layout, rocsparse_order order)
    {
        SCOPED_TRACE(description_of(layout) + " and " + name_of(order));
        const rocsparse_datatype type = layout.value_type;
        const host_csr lines = order == rocsparse_order_row ? reference_transpose(memory, &A) : A;
        const number poison = type == rocsparse_datatype_i8_r ? -1 : not_a_number;
        const host_dense D = reference_dense(memory, &lines, lines.rows + 1, poison);
        const int64_t count = D.ld * D.cols;
        void *values = poisoned_values(memory, type, count);
        rocsparse_dnmat_descr dense =
            new_dnmat_descr(memory, type, A.rows, A.cols, D.ld, order, values);
        const stored_matrix S = upload_matrix(memory, &A, layout);
        size_t size = 0;
        const auto to_dense = [&](void *buffer) {
            return rocsparse_sparse_to_dense(handle, new_spmat_descr(memory, &S), dense,
                                             rocsparse_sparse_to_dense_alg_default, &size, buffer);
        };
        ASSERT_OK(to_dense(nullptr));
        ASSERT_OK(to_dense(poisoned_buffer(memory, size)));
        EXPECT_SAME(value_difference(memory, "dense", count, D.values,
                                     download_values(memory, type, count, values)));

        stored_matrix T = blank_target(memory, A.rows, A.cols, layout);
        rocsparse_spmat_descr target = new_spmat_descr(memory, &T);
        const auto to_sparse = [&](size_t *size_or_null, void *buffer) {
            return rocsparse_dense_to_sparse(
                handle, dense, target, rocsparse_dense_to_sparse_alg_default, size_or_null, buffer);
        };
        ASSERT_OK(to_sparse(&size, nullptr));
        void *buffer = poisoned_buffer(memory, size);
        ASSERT_OK(to_sparse(nullptr, buffer));
        complete_target(memory, target, &T);
        ASSERT_OK(to_sparse(&size, buffer));
        const host_dense by_column = reference_dense(memory, &A, A.rows, 0);
        expect_stored(reference_nonzeros(memory, &by_column), T);
    }
};

using DenseConversion = ThroughDense<Library>;

TEST_F(DenseConversion, BadArgumentsAreFoundWithoutALookAtAnyDescriptor)
{
    BadArguments(rocsparse_dense_to_sparse)
        .with("temp_buffer", nullptr)
        .optional({"temp_buffer"})
        .sweep();
    BadArguments(rocsparse_sparse_to_dense)
        .with("temp_buffer", nullptr)
        .optional({"temp_buffer"})
        .sweep();
}

TEST_F(DenseConversion, DenseToAndFromEveryFormat)
{
    const host_csr values = random_matrix(memory, 37, 41, 4, 1);
    uint64_t seed = 0;
    for (const auto type : type_of_each_size) {
        const host_csr A = with_values(values, type);
        for (int format = 0; format < format_count; ++format) {
            for (const auto order : {rocsparse_order_row, rocsparse_order_column}) {
                expect_dense_both_ways(A, seeded_layout(format, type, ++seed), order);
            }
        }
    }
}

// So long that the filter cuts them into pieces in either order, and a group walks along padded
// ones.
TEST_F(DenseConversion, FewLongDenseRows)
{
    const host_csr values = random_matrix(memory, 5, 4099, 700, 1);
    for (const auto type : {f32, rocsparse_datatype_i8_r}) {
        const host_csr A = with_values(values, type);
        for (int format = 0; format < format_count; ++format) {
            for (const auto order : {rocsparse_order_row, rocsparse_order_column}) {
                expect_dense_both_ways(A, seeded_layout(format, type, format + order), order);
            }
        }
    }
}

// Its lines start within cache lines, and the gaps between them must stay.
TEST_F(DenseConversion, ACpuClearsALargeMatrixPastTheCaches)
{
    if (!runs_cpu_kernels()) GTEST_SKIP() << "only host has the CPUs' own kernels";
    const host_csr A = with_values(random_matrix(memory, 1030, 1022, 3, 1), c64);
    for (const auto order : {rocsparse_order_row, rocsparse_order_column}) {
        expect_dense_both_ways(A, csr_layout(c64, base_one), order);
    }
}

TEST_F(DenseConversion, ANegativeZeroIsNoEntryButANanIs)
{
    for (const auto type : {rocsparse_datatype_bf16_r, f32, f64, c32, c64}) {
        host_csr A = csr({{1, 1, 1}});
        A.values[0] = number(-0.0, -0.0);
        A.values[1] = not_a_number;
        expect_dense_both_ways(A, csr_layout(type, base_zero), rocsparse_order_row);
    }
}

// The target is rounded up to whole blocks, and has no room for the rows that this adds.
TEST_F(DenseConversion, BlockedEllGetsNoRowBeyondTheDenseMatrix)
{
    for (const auto type : {rocsparse_datatype_f16_r, rocsparse_datatype_bf16_r, c64}) {
        void *values = upload(type, {1, 2, 3, 4, 5, 6, 7, 0, 0});
        rocsparse_dnmat_descr D =
            new_dnmat_descr(memory, type, 3, 3, 3, rocsparse_order_row, values);
        matrix_layout layout = Variant{type, base_one}.layout(rocsparse_format_bell);
        layout.block_rows = layout.block_cols = 2;
        const stored_matrix blank = blank_target(memory, 4, 4, layout);
        rocsparse_spmat_descr E = new_spmat_descr(memory, &blank);
        const auto alg = rocsparse_dense_to_sparse_alg_default;
        size_t size = 0;
        ASSERT_OK(rocsparse_dense_to_sparse(handle, D, E, alg, &size, nullptr));
        void *buffer = poisoned_buffer(memory, size);
        ASSERT_OK(rocsparse_dense_to_sparse(handle, D, E, alg, nullptr, buffer));
        int64_t nnz = 0;
        must(rocsparse_spmat_get_nnz(E, &nnz));
        ASSERT_EQ(nnz, 4 * 4);
        void *columns = poisoned_indices(memory, typed_int, 4);
        void *blocks = poisoned_values(memory, type, 12);
        must(rocsparse_bell_set_pointers(E, columns, blocks));
        ASSERT_OK(rocsparse_dense_to_sparse(handle, D, E, alg, &size, buffer));
        EXPECT_EQ(download(typed_int, 4, columns), (Integers{1, 2, 1, 0}));
        EXPECT_EQ(download(type, 12, blocks), (Numbers{1, 2, 3, 0, 4, 5, 6, 0, 7, 0, 0, 0}));

        const Numbers changed{0, 0, 3, 0, 0, 6, 7, 0, 9};
        overwrite_values(type, 9, changed.data(), values);
        ASSERT_OK(rocsparse_dense_to_sparse(handle, D, E, alg, &size, buffer));
        EXPECT_EQ(download(typed_int, 4, columns), (Integers{2, 0, 1, 2}));
        EXPECT_EQ(download(type, 12, blocks), (Numbers{3, 0, 0, 0, 6, 0, 0, 0, 7, 0, 9, 0}));
    }
}

std::vector<Pairing<Variant>> indices_of_matrices()
{
    const auto on_host = rocsparse_pointer_mode_host;
    return {
        {{"no_rows", "no_columns", "no_entries", "one_column", "exactly_one_tile"},
         {{f64, base_one, on_host, i64, i64}}},
        {{"one_entry", "one_huge_row", "blocks"}, {{f64, base_zero, on_host, i64, i32}}},
        {{"mostly_empty"}, {{f64, base_one, on_host, i64, i32}}},
        {{"fullest_tile", "wide_rows"}, {{f64, base_zero, on_host, i64, i64}}},
        {{"barely_split", "power_law"}, {{f64, base_zero, on_host, i32, i32}}},
        {{"stencil"}, {{f64, base_one, on_host, i32, i32}}},
    };
}

using DenseConversionOn = ThroughDense<InCases<Variant>>;
RUN_CASES(DenseConversionOn, cases_on_matrices(indices_of_matrices()));

TEST_P(DenseConversionOn, DenseBothWays)
{
    const Variant v = use(choice());
    const host_csr A = matrix(v.type);
    if (A.rows * A.cols > most_values) GTEST_SKIP() << "too large to hold densely";
    for (const auto order : {rocsparse_order_row, rocsparse_order_column}) {
        expect_dense_both_ways(A, v.layout(), order);
    }
}

} // namespace
