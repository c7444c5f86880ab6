#include "convert/generic.hpp"

namespace {

using ::name_of; // which the overload below would hide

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
}

TEST_F(GenericConversion, HandWorked)
{
    const host_csr A = csr({{1, 0, 2}, {0, 0, 3}, {0, 4, 0}});
    matrix_layout layout = Variant{}.layout(rocsparse_format_sell);
    layout.slice_height = layout.block_rows = layout.block_cols = 2;
    const stored_matrix S = upload_matrix(memory, &A, layout);
    EXPECT_EQ(download(typed_int, 3, S.offsets), (Integers{0, 4, 6}));
    EXPECT_EQ(download(typed_int, 6, S.col_indices), (Integers{0, 2, 2, -1, 1, -1}));
    layout.format = rocsparse_format_bell;
    const stored_matrix B = upload_matrix(memory, &A, layout);
    EXPECT_EQ(download(typed_int, 4, B.col_indices), (Integers{0, 1, 0, -1}));
    EXPECT_EQ(download(f64, 12, B.values), (Numbers{1, 0, 2, 0, 0, 0, 3, 0, 0, 4, 0, 0}));
    expect_conversion(A, S.layout, B.layout);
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

// Four passes, which is more than the sort has tags to tell apart.
TEST_F(GenericConversion, TransposesHalvesWithMillionsOfColumns)
{
    const host_csr values = random_matrix(memory, 900, (1 << 24) + 1, 10, 1);
    const Variant half{rocsparse_datatype_f16_r};
    expect_conversion(rounded_csr(memory, half.type, &values), half.layout(),
                      half.layout(rocsparse_format_csc));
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
    constexpr size_t matrix = ((sizeof(float) + sizeof *array) << 30) + (sizeof *array << 16);
    EXPECT_LE(size, 2 * matrix + (4 << 20));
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
    EXPECT_STATUS(
        type_mismatch,
        run(source, blank(2, {rocsparse_datatype_i32_r}, rocsparse_format_csr), analysis));
    for (int format = 0; format < format_count; ++format) {
        EXPECT_STATUS(invalid_size,
                      run(source, blank(2, {}, static_cast<rocsparse_format>(format)), compute))
            << format;
    }

    stored_matrix huge = upload_matrix(memory, &A, Variant{f64, base_zero, {}, i64, i32}.layout());
    huge.cols = 1 << 30;
    huge.nnz = int64_t{1} << 31;
    huge.offsets = upload(i64, {0, huge.cols, huge.nnz});
    const stored_matrix narrow =
        blank_target(memory, huge.rows, huge.cols, Variant{f64, base_zero, {}, i32, i32}.layout());
    EXPECT_STATUS(invalid_size,
                  run(new_spmat_descr(memory, &huge), new_spmat_descr(memory, &narrow), analysis));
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
    }
}

} // namespace
