#include "support/bad_arguments.hpp"
#include "support/cases.hpp"

extern "C" {
#include "common/conversions.h"
#include "common/shuffle.h"
#include "reference/convert.h"
#include "reference/formats.h"
}

#include <string>
#include <vector>

namespace {

constexpr int64_t most_values = 1 << 20;

const conversion_kind *kind_named(const std::string &name)
{
    const conversion_kind *kind = conversion_kinds;
    while (name != kind->name) {
        ++kind;
    }
    return kind;
}

template <class Base>
class Converting : public Base {
protected:
    using Base::handle;
    using Base::memory;

    // The two sides get different bases and blocks, where the routine allows it.
    conversion prepare(const conversion_kind *kind, const Variant &v, const host_csr &A,
                       int64_t side = 2)
    {
        matrix_layout from = v.layout();
        matrix_layout to = csr_layout(v.type, is_complex_type(v.type) ? v.base
                                              : v.base == base_one    ? base_zero
                                                                      : base_one);
        from.block_order =
            v.base == base_one ? rocsparse_direction_column : rocsparse_direction_row;
        from.block_rows = to.block_cols = side;
        from.block_cols = 3;
        to.block_rows = side + 1;
        return prepare_conversion(memory, handle, kind, &A, from, to, A.rows + 1);
    }

    void expect_right(const conversion_kind *kind, const Variant &v, const host_csr &A,
                      int64_t side = 2)
    {
        SCOPED_TRACE(kind->name);
        conversion c = prepare(kind, v, A, side);
        ASSERT_OK(kind->fill(&c));
        EXPECT_SAME(conversion_difference(memory, &c, &A));
    }
};

using Conversion = Converting<Library>;

TEST_F(Conversion, BadArguments)
{
    void *offsets = upload(typed_int, {0, 1});
    BadArguments(rocsparse_csr2coo).sweep();
    BadArguments(rocsparse_coo2csr).sweep();
    BadArguments(rocsparse_csr2csc_buffer_size).sweep();
    BadArguments(rocsparse_dcsr2csc).with("copy_values", rocsparse_action_numeric).sweep();
    BadArguments(rocsparse_sgebsr2gebsc_buffer_size).sweep();
    BadArguments(rocsparse_sgebsr2gebsc).with("copy_values", rocsparse_action_numeric).sweep();
    BadArguments(rocsparse_csr2ell_width).wants_general().wants_sorted().sweep();
    BadArguments(rocsparse_ccsr2ell).wants_general().wants_sorted().sweep();
    BadArguments(rocsparse_ell2csr_nnz).wants_general().wants_sorted().sweep();
    BadArguments(rocsparse_zell2csr).wants_general().wants_sorted().sweep();
    BadArguments(rocsparse_csr2bsr_nnz).with("csr_row_ptr", offsets).wants_sorted().sweep();
    BadArguments(rocsparse_dcsr2bsr).with("csr_row_ptr", offsets).wants_sorted().sweep();
    BadArguments(rocsparse_dcsr2gebsr_buffer_size)
        .with("csr_row_ptr", offsets)
        .wants_sorted()
        .sweep();
    BadArguments(rocsparse_csr2gebsr_nnz)
        .with("csr_row_ptr", offsets)
        .optional({"temp_buffer"})
        .wants_sorted()
        .sweep();
    BadArguments(rocsparse_dcsr2gebsr)
        .with("csr_row_ptr", offsets)
        .optional({"temp_buffer"})
        .wants_sorted()
        .sweep();
    BadArguments(rocsparse_dbsr2csr).with("bsr_row_ptr", offsets).wants_sorted().sweep();
    BadArguments(rocsparse_dgebsr2csr).with("bsr_row_ptr", offsets).wants_sorted().sweep();
    BadArguments(rocsparse_dgebsr2gebsr_buffer_size).wants_sorted().sweep();
    BadArguments(rocsparse_gebsr2gebsr_nnz).wants_sorted().sweep();
    BadArguments(rocsparse_dgebsr2gebsr).wants_sorted().sweep();
    BadArguments(rocsparse_dbsrpad_value).refuses("mb", 2, rocsparse_status_invalid_size).sweep();
    BadArguments(rocsparse_dnnz).wants_sorted().sweep();
    BadArguments(rocsparse_ddense2csr).refuses("ld", 0, rocsparse_status_invalid_size).sweep();
    BadArguments(rocsparse_ddense2csc).wants_sorted().sweep();
    BadArguments(rocsparse_ddense2coo).wants_sorted().sweep();
    BadArguments(rocsparse_dcsr2dense).with("csr_row_ptr", offsets).sweep();
    BadArguments(rocsparse_dcsc2dense).with("csc_col_ptr", offsets).sweep();
    BadArguments(rocsparse_dcoo2dense).sweep();
}

TEST_F(Conversion, HandWorked)
{
    const host_csr A = csr({{1, 0, 2}, {0, 0, 0}, {3, 4, 0}});
    const auto run = [&](const char *name) {
        conversion c = prepare(kind_named(name), {}, A, 1);
        EXPECT_OK(c.kind->fill(&c));
        EXPECT_SAME(conversion_difference(memory, &c, &A));
        return c.to;
    };
    EXPECT_EQ(download(typed_int, 4, run("csr2coo").row_indices), (Integers{0, 0, 2, 2}));
    EXPECT_EQ(download(f64, 4, run("csr2csc").values), (Numbers{1, 3, 4, 2}));
    EXPECT_EQ(download(typed_int, 6, run("csr2ell").col_indices), (Integers{1, -1, 1, 3, -1, 2}));
    EXPECT_EQ(download(f64, 12, run("csr2bsr").values),
              (Numbers{1, 0, 0, 0, 2, 0, 0, 0, 3, 4, 0, 0}));
    EXPECT_EQ(download(f64, 6, run("gebsr2csr").values), (Numbers{1, 0, 2, 3, 4, 0}));
    EXPECT_EQ(download(typed_int, 4, run("dense2csc").offsets), (Integers{1, 3, 4, 5}));
    EXPECT_EQ(download(f64, 3, run("coo2dense").values), (Numbers{1, 0, 3}));
}

struct TypedKind {
    const conversion_kind *kind;
    rocsparse_datatype type;
};

std::string name_of(const TypedKind &choice)
{
    return joined({choice.kind->name, type_name(choice.type)});
}

// The kinds take turns with the real and the complex types. Either pair has both bases and both
// pointer modes.
std::vector<TypedKind> typed_kinds()
{
    std::vector<TypedKind> choices;
    bool is_real = true;
    for (const conversion_kind *kind = conversion_kinds; kind->name; ++kind) {
        choices.push_back({kind, is_real ? f32 : c32});
        choices.push_back({kind, is_real ? f64 : c64});
        is_real = !is_real;
    }
    return choices;
}

using ConversionOn = Converting<InCases<TypedKind>>;
RUN_CASES(ConversionOn, cases_on_every_matrix(typed_kinds()));

TEST_P(ConversionOn, MatchesTheReference)
{
    const auto [kind, type] = choice();
    const host_csr A = matrix(type);
    const bool is_ell = kind->from == rocsparse_format_ell || kind->to == rocsparse_format_ell;
    const int64_t width = kind->way != SPARSE_TO_SPARSE ? A.cols
                          : is_ell                      ? reference_longest_row(&A)
                                                        : 0;
    if (A.rows * width > most_values) GTEST_SKIP() << "too large to hold densely or padded";
    expect_right(kind, use(variant_of(Api::typed, type)), A);
}

TEST_F(Conversion, BlocksOfManySizes)
{
    const host_csr A = random_matrix(memory, 70, 90, 3, 1);
    for (const int64_t side : {1, 7, 33, 100}) {
        for (const char *name : {"csr2bsr", "csr2gebsr", "bsr2csr", "gebsr2gebsr", "gebsr2gebsc"}) {
            expect_right(kind_named(name), {c64}, A, side);
        }
    }
}

// The sort takes 4096 entries to a block, and up to 9 bits of the column to a pass. Its last
// pass writes the offsets, unless they outnumber the entries.
TEST_F(Conversion, TransposesUnsortedRowsOnBothSidesOfItsThresholds)
{
    for (const auto &[rows, cols] :
         {std::pair{819, 512}, {820, 513}, {1639, 8195}, {1639, 8196}, {30, (1 << 18) + 1}}) {
        const Integers lengths(rows, 5);
        const host_csr A = matrix_with_row_lengths(memory, rows, cols, lengths.data(), 3);
        A.columns[A.nnz - 1] = cols - 1;
        expect_right(kind_named("csr2csc"), {c64, base_one}, shuffled_rows(memory, &A, 1));
    }
}

// A run of the sort spans more rows than it has samples, or lies within one row.
TEST_F(Conversion, TransposesEmptyRowsAndColumnsAmongLongOnes)
{
    Integers lengths(14000);
    for (size_t row = 3; row < 9000; row += 7) {
        lengths[row] = 2;
    }
    lengths[5000] = 9000;
    host_csr A = matrix_with_row_lengths(memory, 14000, 9100, lengths.data(), 3);
    A.cols = 11000;
    expect_right(kind_named("csr2csc"), {c64, base_one}, A);
    expect_right(kind_named("gebsr2gebsc"), {c64}, A, 2);
}

TEST_F(Conversion, TransposesPatternsThatAreSymmetricOrNearlySo)
{
    const host_csr scattered = random_matrix(memory, 300, 300, 9, 1);
    std::vector<triplet> entries;
    for (int64_t row = 0; row < scattered.rows; ++row) {
        for (int64_t entry = scattered.offsets[row]; entry < scattered.offsets[row + 1]; ++entry) {
            entries.push_back({row, scattered.columns[entry], scattered.values[entry]});
            entries.push_back({scattered.columns[entry], row, static_cast<double>(entry)});
        }
    }
    const auto expect_transpose = [&](const host_csr &A) {
        expect_right(kind_named("csr2csc"), {c64, base_one}, A);
        expect_right(kind_named("gebsr2gebsc"), {c64}, A, 3);
    };
    const auto count = static_cast<int64_t>(entries.size());
    const host_csr symmetric = csr_from_triplets(memory, 301, 301, count, entries.data());
    expect_transpose(symmetric);
    expect_right(kind_named("csr2csc"), {c64}, shuffled_rows(memory, &symmetric, 1));
    for (const triplet &lone : {triplet{0, 300, 1}, {300, 299, 1}}) {
        entries.resize(count);
        entries.push_back(lone);
        expect_transpose(csr_from_triplets(memory, 301, 301, count + 1, entries.data()));
    }
}

TEST_F(Conversion, TransposingKeepsADuplicateWhoseMirrorImageIsSingle)
{
    conversion c = prepare(kind_named("csr2csc"), {}, csr({{1, 2}, {3, 0}}));
    c.from.col_indices = upload(typed_int, {1, 1, 0});
    ASSERT_OK(c.kind->fill(&c));
    EXPECT_EQ(download(typed_int, 3, c.to.offsets), (Integers{0, 1, 3}));
    EXPECT_EQ(download(f64, 3, c.to.values), (Numbers{3, 1, 2}));
}

TEST_F(Conversion, ASymbolicTranspositionNeedsNoValues)
{
    const host_csr A = csr({{0, 1}, {2, 3}});
    conversion c = prepare(kind_named("csr2csc"), {}, A);
    c.action = rocsparse_action_symbolic;
    c.from.values = c.to.values = nullptr;
    ASSERT_OK(c.kind->fill(&c));
    EXPECT_EQ(download(typed_int, 3, c.to.offsets), (Integers{0, 1, 3}));
    EXPECT_EQ(download(typed_int, 3, c.to.row_indices), (Integers{1, 0, 1}));
}

TEST_F(Conversion, UnsortedRowsReachTheDenseMatrix)
{
    const host_csr A = random_matrix(memory, 40, 700, 30, 1);
    expect_right(kind_named("csr2dense"), {c64}, shuffled_rows(memory, &A, 1));
}

TEST_F(Conversion, CanBeCaptured)
{
    const host_csr A = random_matrix(memory, 300, 300, 5, 1);
    for (const char *name : {"csr2coo", "coo2csr", "csr2csc", "gebsr2gebsc", "csr2ell", "ell2csr",
                             "bsr2csr", "gebsr2csr", "csr2dense", "csc2dense", "coo2dense"}) {
        conversion c = prepare(kind_named(name), {c64}, A);
        capture([&] { EXPECT_OK(c.kind->fill(&c)); })();
        EXPECT_SAME(conversion_difference(memory, &c, &A)) << name;
    }
}

TEST_F(Conversion, PaddingSetsTheDiagonalBeyondTheLastRow)
{
    const host_csr A = csr({{1, 0, 0, 0}, {0, 2, 0, 0}, {0, 0, 3, 0}, {4, 0, 0, 5}});
    for_variants(some_variants(Api::typed), [&](const Variant &v) {
        matrix_layout layout = v.layout(rocsparse_format_bsr);
        layout.block_rows = layout.block_cols = 3;
        const stored_matrix B = upload_matrix(memory, &A, layout);
        ASSERT_OK(TYPED(v.type, bsrpad_value, handle, 4, 2, 3, 3, number(7),
                        new_mat_descr(memory, v.base), B.values, B.offsets, B.col_indices));
        const Numbers values = download(v.type, 27, B.values);
        EXPECT_EQ(Numbers(values.begin() + 18, values.end()), (Numbers{5, 0, 0, 0, 7, 0, 0, 0, 7}));
        const host_csr P = reference_padded(memory, &A, 3, 7);
        const stored_matrix expected = upload_matrix(memory, &P, layout);
        EXPECT_SAME(stored_difference(memory, &expected, &B));
    });
}

} // namespace
