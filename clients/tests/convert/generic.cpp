#include "support/bad_arguments.hpp"
#include "support/cases.hpp"

extern "C" {
#include "common/shuffle.h"
#include "common/target.h"
#include "reference/convert.h"
#include "reference/formats.h"
}

#include <algorithm>
#include <string>
#include <vector>

namespace {

using ::name_of; // which the overloads below would hide

constexpr auto analysis = rocsparse_sparse_to_sparse_stage_analysis;
constexpr auto compute = rocsparse_sparse_to_sparse_stage_compute;
constexpr int format_count = 8;
constexpr int64_t most_values = 1 << 18;
// Kernels that only move values have an instance for each size.
constexpr rocsparse_datatype type_of_each_size[] = {rocsparse_datatype_i8_r,
                                                    rocsparse_datatype_f16_r, f32, c32, c64};

bool has_blocks(const matrix_layout &layout)
{
    return layout.format == rocsparse_format_bsr || layout.format == rocsparse_format_bell;
}

// The seed picks everything but the format and the value type.
matrix_layout seeded_layout(int format, rocsparse_datatype type, uint64_t seed)
{
    const auto pick = [&](int draw, int choices) {
        return static_cast<int>(random_bits(seed, draw) % choices);
    };
    matrix_layout layout = csr_layout(type, pick(0, 2) ? base_one : base_zero);
    layout.format = static_cast<rocsparse_format>(format);
    layout.index_type = pick(1, 3) == 0 ? i64 : i32;
    layout.offset_type = pick(1, 3) < 2 ? i64 : i32;
    layout.block_order = pick(2, 2) ? rocsparse_direction_row : rocsparse_direction_column;
    layout.block_rows = layout.block_cols = 1 + pick(3, 3);
    layout.slice_height = 1 + pick(4, 5);
    return layout;
}

// All that a seed may have picked.
std::string description_of(const matrix_layout &layout)
{
    return (testing::Message() << name_of(layout.format) << " of " << name_of(layout.value_type)
                               << " (base " << layout.base << ", "
                               << index_type_name(layout.offset_type) << " offsets, "
                               << index_type_name(layout.index_type) << " indices, blocks of "
                               << layout.block_rows << " " << name_of(layout.block_order)
                               << ", slices of " << layout.slice_height << ")")
        .GetString();
}

template <class Value>
void set(rocsparse_spmat_descr descr, rocsparse_spmat_attribute attribute, Value value)
{
    must(rocsparse_spmat_set_attribute(descr, attribute, &value, sizeof value));
}

template <class Base>
class Generic : public Base {
protected:
    using Base::handle;
    using Base::memory;

    // With values that suit the type: rounded, most would be 0 in 8 bits.
    host_csr with_values(host_csr A, rocsparse_datatype type)
    {
        A.values = random_values(memory, type, A.nnz, 2);
        return A;
    }

    double larger_side = 0; // of the last conversion, in bytes

    rocsparse_status run(rocsparse_spmat_descr source, rocsparse_spmat_descr target,
                         rocsparse_sparse_to_sparse_stage stage)
    {
        rocsparse_sparse_to_sparse_descr descr = nullptr;
        must(rocsparse_create_sparse_to_sparse_descr(&descr, source, target,
                                                     rocsparse_sparse_to_sparse_alg_default));
        size_t size = 0;
        rocsparse_status status =
            rocsparse_sparse_to_sparse_buffer_size(handle, descr, source, target, stage, &size);
        if (status == rocsparse_status_success) {
            status = rocsparse_sparse_to_sparse(handle, descr, source, target, stage, size,
                                                poisoned_buffer(memory, size));
        }
        must(rocsparse_destroy_sparse_to_sparse_descr(descr));
        return status;
    }

    void expect_stored(const host_csr &A, const stored_matrix &found)
    {
        const stored_matrix expected = upload_matrix(memory, &A, found.layout);
        EXPECT_SAME(stored_difference(memory, &expected, &found));
    }

    void expect_conversion(const host_csr &A, matrix_layout from, matrix_layout to,
                           bool shuffles = false)
    {
        SCOPED_TRACE(description_of(from) + " to " + description_of(to));
        const host_csr given = shuffles ? shuffled_rows(memory, &A, 1) : A;
        const stored_matrix S = upload_matrix(memory, &given, from);
        stored_matrix T = blank_target(memory, A.rows, A.cols, to);
        rocsparse_spmat_descr source = new_spmat_descr(memory, &S);
        rocsparse_spmat_descr target = new_spmat_descr(memory, &T);
        if (shuffles) set(source, rocsparse_spmat_storage_mode, rocsparse_storage_mode_unsorted);
        ASSERT_OK(run(source, target, analysis));
        complete_target(memory, target, &T);
        ASSERT_OK(run(source, target, compute));
        larger_side = std::max(stored_bytes(&S), stored_bytes(&T));
        const int64_t side = has_blocks(from) ? from.block_rows : 1;
        expect_stored(reference_full_blocks(memory, &A, side, side, A.rows, A.cols), T);
    }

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

    stored_matrix extract(const host_csr &A, matrix_layout from, matrix_layout to,
                          rocsparse_fill_mode fill, rocsparse_diag_type diagonal)
    {
        SCOPED_TRACE(description_of(from) + " to " + description_of(to));
        const stored_matrix S = upload_matrix(memory, &A, from);
        stored_matrix T = blank_target(memory, A.rows, A.cols, to);
        rocsparse_spmat_descr source = new_spmat_descr(memory, &S);
        rocsparse_spmat_descr target = new_spmat_descr(memory, &T);
        set(target, rocsparse_spmat_fill_mode, fill);
        set(target, rocsparse_spmat_diag_type, diagonal);
        rocsparse_extract_descr descr = nullptr;
        must(rocsparse_create_extract_descr(&descr, source, target, rocsparse_extract_alg_default));
        const auto run_stage = [&](rocsparse_extract_stage stage) {
            size_t size = 0;
            must(rocsparse_extract_buffer_size(handle, descr, source, target, stage, &size));
            void *buffer = poisoned_buffer(memory, size);
            this->capture([&] {
                EXPECT_OK(rocsparse_extract(handle, descr, source, target, stage, size, buffer));
            })();
        };
        EXPECT_STATUS(invalid_value, rocsparse_extract_nnz(handle, descr, &T.nnz));
        run_stage(rocsparse_extract_stage_analysis);
        must(rocsparse_extract_nnz(handle, descr, &T.nnz));
        must_hip(hipDeviceSynchronize());
        must(rocsparse_spmat_set_nnz(target, T.nnz));
        complete_target(memory, target, &T);
        run_stage(rocsparse_extract_stage_compute);
        must(rocsparse_destroy_extract_descr(descr));
        expect_stored(reference_extract(memory, &A, fill, diagonal), T);
        return T;
    }
};

using GenericConversion = Generic<Library>;

TEST_F(GenericConversion, BadArgumentsAreFoundWithoutALookAtAnyDescriptor)
{
    void *dummy = dummy_pointer();
    BadArguments(rocsparse_create_sparse_to_sparse_descr)
        .with("source", dummy)
        .with("target", dummy)
        .sweep();
    BadArguments(rocsparse_sparse_to_sparse_permissive).sweep();
    BadArguments(rocsparse_sparse_to_sparse_buffer_size)
        .with("source", dummy)
        .with("target", dummy)
        .sweep();
    BadArguments(rocsparse_sparse_to_sparse).with("source", dummy).with("target", dummy).sweep();
    BadArguments(rocsparse_create_extract_descr)
        .with("source", dummy)
        .with("target", dummy)
        .sweep();
    BadArguments(rocsparse_extract_buffer_size).with("source", dummy).with("target", dummy).sweep();
    BadArguments(rocsparse_extract).with("source", dummy).with("target", dummy).sweep();
    BadArguments(rocsparse_extract_nnz).sweep();
    BadArguments(rocsparse_dense_to_sparse)
        .with("temp_buffer", nullptr)
        .optional({"temp_buffer"})
        .sweep();
    BadArguments(rocsparse_sparse_to_dense)
        .with("temp_buffer", nullptr)
        .optional({"temp_buffer"})
        .sweep();
}

TEST_F(GenericConversion, HandWorked)
{
    const host_csr A = csr({{1, 0, 2}, {0, 0, 3}, {0, 4, 0}});
    matrix_layout layout = Variant{}.layout(rocsparse_format_sell);
    layout.slice_height = layout.block_rows = layout.block_cols = 2;
    const stored_matrix S = upload_matrix(memory, &A, layout);
    EXPECT_EQ(download(i32, 3, S.offsets), (Integers{0, 4, 6}));
    EXPECT_EQ(download(i32, 6, S.col_indices), (Integers{0, 2, 2, -1, 1, -1}));
    layout.format = rocsparse_format_bell;
    const stored_matrix B = upload_matrix(memory, &A, layout);
    EXPECT_EQ(download(i32, 4, B.col_indices), (Integers{0, 1, 0, -1}));
    EXPECT_EQ(download(f64, 12, B.values), (Numbers{1, 0, 2, 0, 0, 0, 3, 0, 0, 4, 0, 0}));
    expect_conversion(A, S.layout, B.layout);

    layout.format = rocsparse_format_csr;
    const stored_matrix U =
        extract(A, layout, layout, rocsparse_fill_mode_upper, rocsparse_diag_type_unit);
    EXPECT_EQ(download(f64, U.nnz, U.values), (Numbers{2, 3}));
}

TEST_F(GenericConversion, EveryFormatToEveryFormat)
{
    const host_csr values = random_matrix(memory, 23, 19, 4, 1);
    uint64_t seed = 0;
    for (const auto type : {rocsparse_datatype_f16_r, rocsparse_datatype_bf16_r, f32, f64, c32, c64,
                            rocsparse_datatype_i8_r}) {
        const host_csr A = with_values(values, type);
        for (int pair = 0; pair < format_count * format_count; ++pair, seed += 2) {
            const matrix_layout from = seeded_layout(pair / format_count, type, seed);
            expect_conversion(A, from, seeded_layout(pair % format_count, type, seed + 1),
                              type == f64);
        }
    }
}

struct Route {
    rocsparse_format from, to;
};

std::string name_of(const Route &route)
{
    return joined({name_of(route.from), "to", name_of(route.to)});
}

// From each format to the one that comes so many steps after it in the enumeration.
std::vector<Route> targets_after(int steps)
{
    std::vector<Route> routes(format_count);
    for (int from = 0; from < format_count; ++from) {
        routes[from] = {static_cast<rocsparse_format>(from),
                        static_cast<rocsparse_format>((from + steps) % format_count)};
    }
    return routes;
}

TEST_F(GenericConversion, NoEntriesFromEveryFormatToEveryFormat)
{
    for (const char *name : {"no_rows", "no_columns", "no_entries"}) {
        SCOPED_TRACE(name);
        const host_csr A = load_matrix(memory, name, f32);
        uint64_t seed = 0;
        for (int steps = 0; steps < format_count; ++steps) {
            for (const auto &[from, to] : targets_after(steps)) {
                expect_conversion(A, seeded_layout(from, f32, seed),
                                  seeded_layout(to, f32, A.rows + seed + 99));
                ++seed;
            }
        }
    }
}

std::vector<Pairing<Route>> routes_of_matrices()
{
    return {
        {{"no_rows", "no_columns", "no_entries", "one_huge_row", "mostly_empty",
          "exactly_one_tile"},
         targets_after(0)},
        {{"one_entry"}, targets_after(1)},
        {{"one_column", "fullest_tile"}, targets_after(4)},
        {{"barely_split"}, targets_after(5)},
        {{"wide_rows"}, targets_after(6)},
        {{"stencil"}, targets_after(7)},
        {{"blocks", "power_law"}, targets_after(2)},
    };
}

using SparseToSparseOn = Generic<InCases<Route>>;
RUN_CASES(SparseToSparseOn, cases_on_matrices(routes_of_matrices()));

// Sliced ELL stands in where ELL would be too large. The rest of each layout is drawn at random.
TEST_P(SparseToSparseOn, EveryFormatAsSourceAndAsTarget)
{
    const host_csr A = matrix(f32);
    const bool fits_ell = A.rows * reference_longest_row(&A) <= most_values;
    const auto usable = [&](rocsparse_format format) {
        const bool is_ell = format == rocsparse_format_ell || format == rocsparse_format_bell;
        return is_ell && !fits_ell ? rocsparse_format_sell : format;
    };
    const auto [from, to] = choice();
    const bool shuffles = from == rocsparse_format_csr;
    expect_conversion(A, seeded_layout(usable(from), f32, A.nnz + from),
                      seeded_layout(usable(to), f32, A.rows + from + 99), shuffles);
}

TEST_F(GenericConversion, TransposesALargeMatrixWithWideIndices)
{
    const host_csr A = random_matrix(memory, 9000, 7000, 8, 1);
    const Variant wide{c64, base_one, rocsparse_pointer_mode_host, i64, i64};
    expect_conversion(A, Variant{c64}.layout(), wide.layout(rocsparse_format_csc));
}

TEST_F(GenericConversion, ScratchIsAtMostTwiceTheMatrix)
{
    constexpr double bookkeeping = 4096; // of the platform's scans and sorts
    const host_csr values = random_matrix(memory, 61, 700, 150, 1);
    uint64_t seed = 0;
    for (const auto type : {rocsparse_datatype_f16_r, f32}) {
        const host_csr A = rounded_csr(memory, type, &values);
        for (int pair = 0; pair < format_count * format_count; ++pair, seed += 2) {
            const matrix_layout from = seeded_layout(pair / format_count, type, seed);
            const matrix_layout to = seeded_layout(pair % format_count, type, seed + 1);
            expect_conversion(A, from, to, seed % 6 == 0);
            const int64_t side = has_blocks(from) ? from.block_rows : 1;
            const host_csr full = reference_full_blocks(memory, &A, side, side, A.rows, A.cols);
            const stored_matrix as_csr = upload_matrix(memory, &full, csr_layout(type, base_zero));
            size_t peak = 0;
            must(rocsparse_ext_get_peak_scratch(handle, &peak));
            EXPECT_LE(peak, 2 * std::max(larger_side, stored_bytes(&as_csr)) + bookkeeping)
                << "seed " << seed << ", format " << from.format << " to " << to.format;
        }
    }
}

// So long and so full that the sort goes in slabs.
TEST_F(GenericConversion, TransposesFewLongRows)
{
    const host_csr values = random_matrix(memory, 7000, 256, 240, 1);
    const host_csr A = rounded_csr(memory, rocsparse_datatype_f16_r, &values);
    ASSERT_GT(A.nnz, 1 << 20);
    const Variant half{rocsparse_datatype_f16_r};
    expect_conversion(A, half.layout(), half.layout(rocsparse_format_csc));

    size_t size = 0;
    auto *array = static_cast<rocsparse_int *>(dummy_pointer());
    must(rocsparse_csr2csc_buffer_size(handle, 1 << 16, 1 << 16, 1 << 30, array, array,
                                       rocsparse_action_numeric, &size));
    EXPECT_LE(size, 2 * ((size_t{8} << 30) + (4 << 16)) + (4 << 20));
}

TEST_F(GenericConversion, RefusesATargetThatCannotHoldTheSource)
{
    const host_csr A = csr({{1, 2}, {0, 3}});
    const stored_matrix S = upload_matrix(memory, &A, Variant{}.layout());
    const auto blank = [&](int64_t cols, const Variant &v, rocsparse_format format) {
        const stored_matrix T = blank_target(memory, 2, cols, v.layout(format));
        return new_spmat_descr(memory, &T);
    };
    rocsparse_spmat_descr source = new_spmat_descr(memory, &S);
    EXPECT_STATUS(invalid_size, run(source, blank(1, {}, rocsparse_format_csr), analysis));
    EXPECT_STATUS(type_mismatch, run(source, blank(2, {f32}, rocsparse_format_csr), analysis));
    for (int format = 0; format < format_count; ++format) {
        EXPECT_STATUS(invalid_size,
                      run(source, blank(2, {}, static_cast<rocsparse_format>(format)), compute))
            << format;
    }

    stored_matrix huge = S;
    huge.layout.offset_type = i64;
    huge.rows = huge.cols = 1 << 16;
    huge.nnz = int64_t{1} << 31;
    const stored_matrix narrow = blank_target(memory, huge.rows, huge.cols, S.layout);
    EXPECT_STATUS(invalid_size,
                  run(new_spmat_descr(memory, &huge), new_spmat_descr(memory, &narrow), analysis));
}

TEST_F(GenericConversion, DenseToAndFromEveryFormat)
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
TEST_F(GenericConversion, FewLongDenseRows)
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

TEST_F(GenericConversion, ValuesOfEverySizeTakeThePathsOfSpecialShapes)
{
    const host_csr symmetric = stencil_matrix(memory, 23, 29, 1, false, 1);
    const host_csr split = matrix_with_row_lengths(memory, 3, 2500, Integers{9, 2400, 5}.data(), 1);
    for (const auto type : type_of_each_size) {
        SCOPED_TRACE(type_name(type));
        const Variant v{type};
        matrix_layout blocks = v.layout(rocsparse_format_bsr);
        blocks.block_rows = blocks.block_cols = 2;
        const host_csr square = with_values(symmetric, type);
        expect_conversion(square, v.layout(), v.layout(rocsparse_format_csc));
        expect_conversion(square, v.layout(), blocks);
        const host_csr wide = with_values(split, type);
        expect_conversion(wide, v.layout(rocsparse_format_ell), v.layout());
        extract(wide, v.layout(), v.layout(), rocsparse_fill_mode_upper, rocsparse_diag_type_unit);
    }
}

TEST_F(GenericConversion, ANegativeZeroIsNoEntryButANanIs)
{
    for (const auto type : {rocsparse_datatype_bf16_r, f32, f64, c32, c64}) {
        host_csr A = csr({{1, 1, 1}});
        A.values[0] = number(-0.0, -0.0);
        A.values[1] = not_a_number;
        expect_dense_both_ways(A, csr_layout(type, base_zero), rocsparse_order_row);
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

using DenseConversionOn = Generic<InCases<Variant>>;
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

struct Triangle {
    rocsparse_format format;
    rocsparse_fill_mode fill;
    rocsparse_diag_type diagonal;
    uint64_t seed; // of the bases and index types
};

std::string name_of(const Triangle &triangle)
{
    return joined({name_of(triangle.format), name_of(triangle.fill), name_of(triangle.diagonal)});
}

std::vector<Triangle> each_triangle(rocsparse_format with_diagonal, rocsparse_format without)
{
    return {{with_diagonal, rocsparse_fill_mode_lower, rocsparse_diag_type_non_unit, 0},
            {with_diagonal, rocsparse_fill_mode_upper, rocsparse_diag_type_non_unit, 1},
            {without, rocsparse_fill_mode_lower, rocsparse_diag_type_unit, 2},
            {without, rocsparse_fill_mode_upper, rocsparse_diag_type_unit, 3}};
}

std::vector<Pairing<Triangle>> triangles_of_matrices()
{
    return {
        {{"no_rows", "no_columns", "no_entries", "one_column", "one_huge_row", "mostly_empty",
          "exactly_one_tile", "fullest_tile", "wide_rows", "blocks", "power_law"},
         each_triangle(rocsparse_format_csc, rocsparse_format_csr)},
        {{"one_entry", "barely_split", "stencil"},
         each_triangle(rocsparse_format_csr, rocsparse_format_csc)},
    };
}

using ExtractOn = Generic<InCases<Triangle>>;
RUN_CASES(ExtractOn, cases_on_matrices(triangles_of_matrices()));

TEST_P(ExtractOn, ExtractsEachTriangle)
{
    const auto [format, fill, diagonal, seed] = choice();
    extract(matrix(f32), seeded_layout(format, f32, seed), seeded_layout(format, f32, seed + 4),
            fill, diagonal);
}

} // namespace
