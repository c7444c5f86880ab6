// CSR times dense matrices of every width and alignment, on each of the ways that a GPU takes.
#include "support/mm.hpp"
#include "support/run.hpp"

extern "C" {
#include "common/shuffle.h"
}

namespace {

class MmWidths : public Mm {
protected:
    host_csr with_lengths(rocsparse_datatype type, int64_t cols, const Integers &lengths)
    {
        const host_csr A = matrix_with_row_lengths(memory, static_cast<int64_t>(lengths.size()),
                                                   cols, lengths.data(), 3);
        return rounded_csr(memory, type, &A);
    }

    // Tiles of even rows, of uneven ones and of empty ones, and a row that several tiles share.
    host_csr varied(rocsparse_datatype type)
    {
        Integers lengths(300, 1);
        lengths.resize(340, 9);
        for (int row = 0; row < 40; ++row) {
            lengths.push_back(row * row % 43 * (row % 3));
        }
        lengths.resize(660, 0);
        lengths.insert(lengths.end(), {2300, 2, 400, 0});
        return with_lengths(type, 2400, lengths);
    }
};

TEST_F(MmWidths, FewColumnsInBothOrders)
{
    const host_csr A = varied(f64);
    for (const int64_t columns : {2, 3, 4, 7, 16}) {
        for (const auto order : {by_row, by_column}) {
            expect_spmm({f64}, {columns, {order}, {order}}, A, Variant{f64}.layout());
        }
    }
    const Storage with_gaps{by_row, plain, 2};
    expect_spmm({f64}, {1, with_gaps, with_gaps}, A, Variant{f64}.layout());
}

TEST_F(MmWidths, OddWidthsAndAddresses)
{
    const host_csr A = varied(f32);
    const matrix_layout layout = csr_layout(f32, base_one);
    for (const int64_t columns : {32, 33, 36, 131}) {
        expect_spmm({f32}, {columns, {}, {}, plain, true}, A, layout);
    }
    const Storage shifted{by_row, plain, 0, 1};
    expect_spmm({f32}, {8, shifted, {}}, A, layout);
    expect_spmm({f32}, {8, {}, shifted}, A, layout);
    expect_spmm({f32}, {6, {by_row, plain, 2}, {by_column, plain, 1}}, A, layout);
}

// Far more entries refer to each row of B, so it is worth a copy. That copy has several blocks and
// bands.
TEST_F(MmWidths, BThatIsPackedFirst)
{
    const Storage turned{by_column, plain, 1};
    expect_spmm({f32}, {19}, random(f32, 300, 20, 9), csr_layout(f32, base_zero));
    expect_spmm({f32}, {37, turned, turned}, random(f32, 20, 300, 9), csr_layout(f32, base_zero));
    expect_spmm({f64}, {3, turned, turned}, random(f64, 400, 600, 20), Variant{f64}.layout());
}

// A narrow C of another format is formed in scratch, and turned in tall pieces.
TEST_F(MmWidths, NarrowResultsAreTurned)
{
    const host_csr A = random(f32, 1100, 20, 2);
    for (const int64_t columns : {2, 5, 16}) {
        expect_spmm({f32}, {columns, {by_column}, {by_column, plain, 1}}, A,
                    Variant{f32}.layout(rocsparse_format_ell));
    }
}

TEST_F(MmWidths, ABatchThatSharesItsOffsets)
{
    const Integers lengths = {3, 0, 2100, 40};
    std::vector<host_csr> H;
    Integers columns;
    Numbers values;
    for (int i = 0; i < 2; ++i) {
        const host_csr drawn = matrix_with_row_lengths(memory, 4, 2200, lengths.data(), i);
        H.push_back(rounded_csr(memory, f32, &drawn));
        columns.insert(columns.end(), H[i].columns, H[i].columns + H[i].nnz);
        values.insert(values.end(), H[i].values, H[i].values + H[i].nnz);
    }
    stored_matrix A = upload_matrix(memory, H.data(), csr_layout(f32, base_zero));
    A.col_indices = upload(typed_int, columns);
    A.values = upload(f32, values);
    rocsparse_spmat_descr descr = new_spmat_descr(memory, &A);
    ASSERT_OK(rocsparse_csr_set_strided_batch(descr, 2, 0, A.nnz));
    for (const auto operation : {plain, transposed}) {
        for (const int64_t width : {5, 32}) {
            const Dense B(memory, f32, operation == plain ? 2200 : 4, width, {}, 2);
            const Dense C(memory, f32, operation == plain ? 4 : 2200, width, {}, 2);
            spmm({f32}, {width, {}, {}, operation}, descr, B, C);
            for (int i = 0; i < 2; ++i) {
                expect_product(operation, H[i], B.in_batch(i), C, i);
            }
        }
    }
}

// These are just large enough for the kernel of full rows, on a device of 128 to 132 compute units.

TEST_F(MmWidths, FullRowsThatTeamsTakeInTurn)
{
    Integers lengths(1400);
    for (size_t row = 0; row < lengths.size(); ++row) {
        lengths[row] = static_cast<int64_t>(row * 37 % 131);
    }
    const host_csr A = with_lengths(f32, 200, lengths);
    expect_spmm({f32}, {67}, shuffled_rows(memory, &A, 1), csr_layout(f32, base_one));
}

TEST_F(MmWidths, FullRowsWithTwoLinesForEachTerm)
{
    const Variant wide = use({f64, base_zero, rocsparse_pointer_mode_device, i64, i64});
    expect_spmm(wide, {96}, with_lengths(f64, 520, Integers(1060, 65)), wide.layout());
}

TEST_F(MmWidths, FullRowsWithOneTeamEach)
{
    if (is_small_run()) GTEST_SKIP() << "it adds tens of millions of terms";
    Integers lengths(1590);
    for (size_t row = 0; row < lengths.size(); ++row) {
        lengths[row] = static_cast<int64_t>(row * 7 % 34);
    }
    expect_spmm({f32}, {1024}, with_lengths(f32, 40, lengths), csr_layout(f32, base_zero));
}

// Lanes beyond the last column, and terms beyond a row's end, must not bring in other values.
TEST_F(MmWidths, AnInfinityReachesOnlyTheRowsThatReferToIt)
{
    const host_csr H = csr({{0, 1, 1}, {2, 0, 0}, {0, 0, 0}});
    for (const auto operation : {plain, transposed}) {
        const stored_matrix A = upload_matrix(memory, &H, csr_layout(f32, base_zero));
        const Dense B(memory, f32, 3, 33, {});
        const Dense C(memory, f32, 3, 33, {});
        Numbers inputs(99, 1);
        inputs[32] = infinity;
        overwrite_values(f32, 99, inputs.data(), B.values);
        spmm({f32}, {33, {}, {}, operation}, new_spmat_descr(memory, &A), B, C, 1, 0);
        Numbers expected(99, 2);
        const auto from = static_cast<ptrdiff_t>(operation == plain ? 66 : 33);
        std::fill(expected.begin() + from, expected.end(), operation == plain ? 0 : 1);
        expected[65] = infinity;
        if (operation != plain) expected[98] = infinity;
        EXPECT_EQ(download(f32, 99, C.values), expected);
    }
}

TEST_F(MmWidths, TransposedWithColumnsThatRowsShare)
{
    for_variants(some_variants(Api::generic), [&](const Variant &v) {
        const int64_t columns = v.type == f32 ? 64 : v.type == f64 ? 35 : 3;
        expect_spmm(v, {columns, {}, {}, conjugated, v.type == f32}, random(v.type, 70, 30, 12),
                    v.layout());
    });
}

// The sort of a tile goes by the last 12 bits of a column, which these have in common.
TEST_F(MmWidths, TransposedWithColumnsThatTheSortConfuses)
{
    std::vector<triplet> entries;
    for (int64_t i = 0; i < 300; ++i) {
        entries.push_back({i / 3, i % 3 * 4096 + i / 3 % 2, 1 + i % 7});
    }
    const host_csr A = csr_from_triplets(memory, 100, 8200, 300, entries.data());
    expect_spmm({f32}, {4, {}, {}, transposed}, A, csr_layout(f32, base_zero));
}

TEST_F(MmWidths, TransposedWithUnevenRows)
{
    for (const auto order : {by_row, by_column}) {
        expect_spmm({f32}, {order == by_row ? 133 : 5, {order}, {order}, transposed}, varied(f32),
                    csr_layout(f32, base_one));
    }
}

} // namespace
