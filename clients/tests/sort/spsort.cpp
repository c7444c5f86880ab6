#include "convert/refusals.hpp"
#include "support/bad_arguments.hpp"
#include "support/cases.hpp"

extern "C" {
#include "common/shuffle.h"
#include "common/target.h"
#include "reference/convert.h"
#include "reference/formats.h"
}

namespace {

constexpr auto analysis = rocsparse_spsort_stage_analysis;
constexpr auto compute = rocsparse_spsort_stage_compute;
constexpr auto by_row = rocsparse_direction_row;
constexpr auto by_column = rocsparse_direction_column;
constexpr auto coo = rocsparse_format_coo;
constexpr auto csc = rocsparse_format_csc;

template <class Base>
class Sorting : public Base {
protected:
    using Base::download;
    using Base::handle;
    using Base::memory;

    rocsparse_spsort_descr blank_descr()
    {
        rocsparse_spsort_descr descr = nullptr;
        must(rocsparse_spsort_descr_create(handle, &descr, nullptr));
        descrs.push_back(descr);
        return descr;
    }

    void TearDown() override
    {
        for (rocsparse_spsort_descr descr : descrs) {
            EXPECT_OK(rocsparse_spsort_descr_destroy(handle, descr, nullptr));
        }
    }

    rocsparse_status set(rocsparse_spsort_descr descr, rocsparse_spsort_input input, int value,
                         size_t size = sizeof(int))
    {
        return rocsparse_spsort_set_input(handle, descr, input, &value, size, nullptr);
    }

    rocsparse_spsort_descr new_descr(rocsparse_direction direction = by_row)
    {
        rocsparse_spsort_descr descr = blank_descr();
        must(set(descr, rocsparse_spsort_input_alg, rocsparse_spsort_alg_radix_sort));
        must(set(descr, rocsparse_spsort_input_direction, direction));
        return descr;
    }

    rocsparse_status run(rocsparse_spsort_descr descr, rocsparse_spmat_descr source,
                         rocsparse_spmat_descr target, rocsparse_spsort_stage stage)
    {
        size_t size = 0;
        const rocsparse_status status =
            rocsparse_spsort_buffer_size(handle, descr, source, target, stage, &size, nullptr);
        if (status != rocsparse_status_success) return status;
        EXPECT_TRUE(stage == compute || size == 0);
        void *buffer = size > 0 ? poisoned_buffer(memory, size) : nullptr;
        return rocsparse_spsort(handle, descr, source, target, stage, size, buffer, nullptr);
    }

    rocsparse_status sort(rocsparse_spmat_descr source, rocsparse_spmat_descr target,
                          rocsparse_direction direction = by_row)
    {
        rocsparse_spsort_descr descr = new_descr(direction);
        const rocsparse_status status = run(descr, source, target, analysis);
        return status == rocsparse_status_success ? run(descr, source, target, compute) : status;
    }

    // The arrays of CSR, as those of its transpose in CSC, or in COO that is to go by column.
    stored_matrix upload_lines(const host_csr &A, matrix_layout layout, bool as_transpose)
    {
        const rocsparse_format format = layout.format;
        if (format == csc) layout.format = rocsparse_format_csr;
        stored_matrix S = upload_matrix(memory, &A, layout);
        S.layout.format = format;
        if (as_transpose) {
            std::swap(S.rows, S.cols);
            std::swap(S.row_indices, S.col_indices);
        }
        return S;
    }

    void expect_sorted(const host_csr &A, const matrix_layout &layout,
                       rocsparse_direction direction, bool is_in_place)
    {
        SCOPED_TRACE(
            joined({name_of(layout.format), type_name(layout.value_type), name_of(direction)}));
        const bool as_transpose =
            layout.format == coo ? direction == by_column : layout.format == csc;
        host_csr given = shuffled_rows(memory, &A, 1);
        given.values = random_values(memory, layout.value_type, A.nnz, 2);
        host_csr sorted = new_csr(memory, A.rows, A.cols, A.nnz);
        sorted.offsets = A.offsets;
        const int64_t *order =
            reference_sorted_order(memory, A.nnz, reference_row_indices(memory, &A), given.columns);
        for (int64_t entry = 0; entry < A.nnz; ++entry) {
            sorted.columns[entry] = given.columns[order[entry]];
            sorted.values[entry] = given.values[order[entry]];
        }
        const stored_matrix S = upload_lines(given, layout, as_transpose);
        stored_matrix T = S;
        if (!is_in_place) {
            T.offsets = poisoned_indices(memory, layout.offset_type, lengths_of_arrays(&S).offsets);
            allocate_entries(memory, &T);
        }
        rocsparse_spmat_descr source = new_spmat_descr(memory, &S);
        ASSERT_OK(sort(source, is_in_place ? source : new_spmat_descr(memory, &T), direction));
        const stored_matrix expected = upload_lines(sorted, layout, as_transpose);
        EXPECT_SAME(stored_difference(memory, &expected, &T));
        const stored_matrix untouched = upload_lines(given, layout, as_transpose);
        EXPECT_SAME(stored_difference(memory, is_in_place ? &expected : &untouched, &S));
    }

    // [0 1 2; 3 0 0], with its first row backwards.
    stored_matrix small(const matrix_layout &layout)
    {
        const host_csr A = this->csr({{0, 2, 1}, {3, 0, 0}});
        std::swap(A.columns[0], A.columns[1]);
        return upload_lines(A, layout, layout.format == csc);
    }

private:
    std::vector<rocsparse_spsort_descr> descrs;
};

using Spsort = Sorting<Library>;
using SpsortOn = Sorting<OnMatrices>;
RUN_ON_MATRICES(SpsortOn);

TEST_F(Spsort, BadArguments)
{
    void *dummy = dummy_pointer();
    BadArguments(rocsparse_spsort_descr_create).sweep();
    BadArguments(rocsparse_spsort_descr_destroy)
        .with("spsort_descr", nullptr)
        .optional({"spsort_descr"})
        .sweep();
    BadArguments(rocsparse_spsort_set_input).sweep();
    BadArguments(rocsparse_spsort_buffer_size).with("source", dummy).with("target", dummy).sweep();
    BadArguments(rocsparse_spsort)
        .with("source", dummy)
        .with("target", dummy)
        .refuses("buffer_size_in_bytes", size_t{0}, rocsparse_status_invalid_size)
        .sweep();
}

TEST_F(Spsort, HandWorked)
{
    stored_matrix S = sized(Variant{f64, base_one}.layout(coo), 2, 3, 4);
    S.row_indices = upload(typed_int, {2, 1, 2, 1});
    S.col_indices = upload(typed_int, {1, 3, 1, 2});
    S.values = upload(f64, {1, 2, 3, 4});
    rocsparse_spmat_descr A = new_spmat_descr(memory, &S);
    ASSERT_OK(sort(A, A, by_row));
    EXPECT_EQ(download(typed_int, 4, S.row_indices), (Integers{1, 1, 2, 2}));
    EXPECT_EQ(download(typed_int, 4, S.col_indices), (Integers{2, 3, 1, 1}));
    EXPECT_EQ(download(f64, 4, S.values), (Numbers{4, 2, 1, 3}));
    ASSERT_OK(sort(A, A, by_column));
    EXPECT_EQ(download(typed_int, 4, S.row_indices), (Integers{2, 2, 1, 1}));
    EXPECT_EQ(download(f64, 4, S.values), (Numbers{1, 3, 4, 2}));
}

TEST_P(SpsortOn, MatchesTheReference)
{
    const host_csr A = matrix(f32);
    const auto on_host = rocsparse_pointer_mode_host;
    expect_sorted(A, Variant{f64, base_one}.layout(), by_column, true);
    expect_sorted(A, Variant{c64, base_zero, on_host, i64, i64}.layout(csc), by_row, false);
    expect_sorted(A, Variant{f32, base_one}.layout(coo), by_column, A.nnz % 2);
}

TEST_F(Spsort, EveryTypeInSplitRowsWithDuplicates)
{
    const host_csr A = matrix_with_row_lengths(memory, 3, 2500, Integers{70, 2100, 5}.data(), 1);
    for (int64_t entry = 0; entry < A.nnz; ++entry) {
        A.columns[entry] /= 3;
    }
    int turn = 0;
    for (const auto type : {rocsparse_datatype_i8_r, rocsparse_datatype_bf16_r, f32, c32, c64}) {
        for (const auto index_type : {i32, i64}) {
            const Variant v{type, base_one, rocsparse_pointer_mode_host, i64, index_type};
            expect_sorted(A, v.layout(), by_row, ++turn % 3 == 0);
        }
        expect_sorted(A, Variant{type}.layout(coo), by_row, turn % 4 == 0);
    }
}

TEST_F(Spsort, CooWhoseIndicesFitNoKey)
{
    const int64_t huge = int64_t{1} << 40;
    stored_matrix S = sized(Variant{f32, base_zero, {}, i64, i64}.layout(coo), huge, huge, 4);
    S.row_indices = upload(i64, {huge - 1, 7, huge - 1, 7});
    S.col_indices = upload(i64, {1, huge - 2, 0, huge / 2});
    S.values = upload(f32, {1, 2, 3, 4});
    rocsparse_spmat_descr A = new_spmat_descr(memory, &S);
    ASSERT_OK(sort(A, A));
    EXPECT_EQ(download(i64, 4, S.row_indices), (Integers{7, 7, huge - 1, huge - 1}));
    EXPECT_EQ(download(i64, 4, S.col_indices), (Integers{huge / 2, huge - 2, 0, 1}));
    EXPECT_EQ(download(f32, 4, S.values), (Numbers{4, 2, 3, 1}));
}

TEST_F(Spsort, Batches)
{
    for (const auto format : {rocsparse_format_csr, coo}) {
        const auto batch = [&](const stored_matrix &M, int count, int64_t offsets,
                               int64_t entries) {
            rocsparse_spmat_descr descr = new_spmat_descr(memory, &M);
            must(format == coo ? rocsparse_coo_set_strided_batch(descr, count, entries)
                               : rocsparse_csr_set_strided_batch(descr, count, offsets, entries));
            return descr;
        };
        stored_matrix S = small(Variant{}.layout(format));
        stored_matrix T = S;
        void *&lines = format == coo ? S.row_indices : S.offsets;
        void *&sorted_lines = format == coo ? T.row_indices : T.offsets;
        lines =
            upload(typed_int, format == coo ? Integers{0, 0, 1, 9, 0, 0, 1} : Integers{0, 2, 3});
        S.col_indices = upload(typed_int, {2, 1, 0, 9, 2, 1, 0});
        S.values = upload(f64, {2, 1, 3, 9, 5, 4, 6});
        sorted_lines = poisoned_indices(memory, typed_int, 6);
        T.col_indices = poisoned_indices(memory, typed_int, 6);
        T.values = poisoned_values(memory, f64, 6);

        ASSERT_OK(sort(batch(S, 1, 0, 0), batch(T, 2, 3, 3)));
        EXPECT_EQ(download(f64, 6, T.values), (Numbers{1, 2, 3, 1, 2, 3}));
        ASSERT_OK(sort(batch(S, 2, 0, 4), batch(T, 2, 3, 3)));
        EXPECT_EQ(download(typed_int, 6, sorted_lines),
                  (format == coo ? Integers{0, 0, 1, 0, 0, 1} : Integers{0, 2, 3, 0, 2, 3}));
        EXPECT_EQ(download(typed_int, 6, T.col_indices), (Integers{1, 2, 0, 1, 2, 0}));
        EXPECT_EQ(download(f64, 6, T.values), (Numbers{1, 2, 3, 4, 5, 6}));
        rocsparse_spmat_descr both = batch(S, 2, 0, 4);
        ASSERT_OK(sort(both, both));
        EXPECT_EQ(download(typed_int, 7, S.col_indices), (Integers{1, 2, 0, 9, 1, 2, 0}));
        EXPECT_EQ(download(f64, 7, S.values), (Numbers{1, 2, 3, 9, 4, 5, 6}));

        EXPECT_STATUS(invalid_value, sort(batch(S, 2, 0, 4), batch(T, 1, 0, 0)));
        EXPECT_STATUS(invalid_value, sort(batch(S, 1, 0, 4), batch(T, 2, 3, 3)));
        EXPECT_STATUS(invalid_size, sort(batch(S, 2, 0, 2), batch(T, 2, 3, 3)));
        EXPECT_STATUS(invalid_size, sort(batch(S, 1, 0, 0), batch(T, 2, 3, 0)));
        EXPECT_STATUS(invalid_size, sort(batch(S, 1, 0, 0), batch(T, 2, 2, format == coo ? 2 : 3)));
        S.col_indices = upload(typed_int, {2, 1, 0, 9, 1, 2, 0});
        expect_refusal(sort(batch(S, 2, 0, 4), batch(T, 2, 3, 3)), "batch 1 differ");
    }
}

TEST_F(Spsort, InputsAndStagesComeInOrder)
{
    const stored_matrix S = small(Variant{}.layout(coo));
    rocsparse_spmat_descr A = new_spmat_descr(memory, &S);
    rocsparse_spsort_descr descr = blank_descr();
    EXPECT_STATUS(invalid_value, run(descr, A, A, analysis));
    EXPECT_STATUS(invalid_size, set(descr, rocsparse_spsort_input_alg, 0, 5));
    EXPECT_STATUS(invalid_value, set(descr, rocsparse_spsort_input_direction, -1));
    EXPECT_OK(set(descr, rocsparse_spsort_input_alg, 0));
    EXPECT_STATUS(invalid_value, run(descr, A, A, analysis));
    EXPECT_OK(set(descr, rocsparse_spsort_input_direction, by_row));
    EXPECT_STATUS(invalid_value, run(descr, A, A, compute));
    EXPECT_OK(run(descr, A, A, analysis));
    EXPECT_STATUS(invalid_value, run(descr, A, A, analysis));
    EXPECT_STATUS(invalid_value, set(descr, rocsparse_spsort_input_alg, 0));
    EXPECT_OK(run(descr, A, A, compute));
    EXPECT_OK(run(descr, A, A, compute));
    EXPECT_STATUS(invalid_value, run(descr, A, A, analysis));
}

TEST_F(Spsort, TheSidesMustMatch)
{
    const auto of = [&](const stored_matrix &M) { return new_spmat_descr(memory, &M); };
    const stored_matrix S = small(Variant{}.layout());
    stored_matrix shorter = S;
    --shorter.nnz;
    stored_matrix wider = S;
    ++wider.cols;
    EXPECT_STATUS(invalid_size, sort(of(S), of(shorter)));
    EXPECT_STATUS(invalid_size, sort(of(S), of(wider)));
    for (const matrix_layout &other :
         {Variant{}.layout(coo), Variant{f32}.layout(), Variant{f64, base_one}.layout(),
          Variant{f64, base_zero, {}, i64, i32}.layout()}) {
        EXPECT_STATUS(invalid_value, sort(of(S), of(small(other))));
    }
    rocsparse_spmat_descr pairs = of(small(Variant{}.layout(rocsparse_format_coo_aos)));
    EXPECT_STATUS(not_implemented, sort(pairs, pairs));
    rocsparse_spmat_descr integers = of(small(Variant{rocsparse_datatype_i32_r}.layout()));
    EXPECT_STATUS(invalid_value, sort(integers, integers));
}

TEST_F(Spsort, ABrokenMatrixIsRefusedAndLeftAlone)
{
    for (const auto format : {rocsparse_format_csr, coo}) {
        stored_matrix S = small(Variant{}.layout(format));
        S.col_indices = upload(typed_int, {2, 1, 3});
        rocsparse_spmat_descr A = new_spmat_descr(memory, &S);
        expect_refusal(sort(A, A), "row 1 has the index 3");
        EXPECT_EQ(download(typed_int, 3, S.col_indices), (Integers{2, 1, 3}));
        EXPECT_EQ(download(f64, 3, S.values), (Numbers{2, 1, 3}));
    }
    stored_matrix S = small(Variant{}.layout(csc));
    S.offsets = upload(typed_int, {1, 3, 4});
    rocsparse_spmat_descr A = new_spmat_descr(memory, &S);
    expect_refusal(sort(A, A), "column 0 starts at 1");
}

TEST_F(Spsort, TheTargetOfAMatrixWithoutRowsGetsItsOneOffset)
{
    stored_matrix S = sized(Variant{f32, base_one}.layout(), 0, 5, 0);
    rocsparse_spmat_descr source = new_spmat_descr(memory, &S);
    S.offsets = poisoned_indices(memory, typed_int, 1);
    ASSERT_OK(sort(source, new_spmat_descr(memory, &S)));
    EXPECT_EQ(download(typed_int, 1, S.offsets), Integers{1});
}

} // namespace
