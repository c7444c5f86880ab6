#include "support/bad_arguments.hpp"
#include "support/cases.hpp"

extern "C" {
#include "common/target.h"
#include "reference/formats.h"
}

#include <string>
#include <vector>

namespace {

constexpr auto sound = rocsparse_data_status_success;
constexpr auto sorted = rocsparse_storage_mode_sorted;
constexpr auto unsorted = rocsparse_storage_mode_unsorted;
constexpr auto general = rocsparse_matrix_type_general;
constexpr auto triangular = rocsparse_matrix_type_triangular;
constexpr auto lower = rocsparse_fill_mode_lower;

template <class Base>
class Checking : public Base {
protected:
    using Base::handle;
    using Base::memory;

    std::vector<stored_matrix> in_every_format(const host_csr &A, const Variant &v,
                                               int64_t side = 2)
    {
        std::vector<stored_matrix> all;
        for (int format = 0; format < 8; ++format) {
            const bool is_ell = format == rocsparse_format_ell || format == rocsparse_format_bell;
            if (is_ell && A.rows * reference_longest_row(&A) > 1 << 18) continue;
            matrix_layout layout = v.layout(static_cast<rocsparse_format>(format));
            layout.block_rows = layout.block_cols = side;
            layout.slice_height = 3;
            all.push_back(upload_matrix(memory, &A, layout));
        }
        return all;
    }

    rocsparse_data_status check(const stored_matrix &A, rocsparse_storage_mode storage = sorted,
                                rocsparse_matrix_type type = general)
    {
        rocsparse_spmat_descr descr = new_spmat_descr(memory, &A);
        must(rocsparse_spmat_set_attribute(descr, rocsparse_spmat_storage_mode, &storage,
                                           sizeof storage));
        must(rocsparse_spmat_set_attribute(descr, rocsparse_spmat_matrix_type, &type, sizeof type));
        rocsparse_data_status finding = sound;
        size_t size = 0;
        must(rocsparse_check_spmat(handle, descr, &finding, rocsparse_check_spmat_stage_buffer_size,
                                   &size, nullptr));
        const rocsparse_status status =
            rocsparse_check_spmat(handle, descr, &finding, rocsparse_check_spmat_stage_compute,
                                  &size, poisoned_buffer(memory, size));
        if (finding != rocsparse_data_status_invalid_offset_ptr ||
            status != rocsparse_status_invalid_value) {
            EXPECT_OK(status);
        }
        return finding;
    }

    void *with_index(const void *array, rocsparse_indextype type, int64_t length, uint64_t position,
                     int64_t value)
    {
        Integers indices = this->download(type, length, array);
        indices[position % length] = value;
        return this->upload(type, indices);
    }
};

using Check = Checking<Library>;
using CheckOn = Checking<InCases<rocsparse_storage_mode>>;
RUN_CASES(CheckOn, cases_on_every_matrix(std::vector{sorted, unsorted}));

TEST_F(Check, BadArguments)
{
    BadArguments(rocsparse_scheck_matrix_csr_buffer_size).sweep();
    BadArguments(rocsparse_scheck_matrix_csr).sweep();
    BadArguments(rocsparse_dcheck_matrix_csc_buffer_size).sweep();
    BadArguments(rocsparse_dcheck_matrix_csc).sweep();
    BadArguments(rocsparse_ccheck_matrix_coo_buffer_size).sweep();
    BadArguments(rocsparse_ccheck_matrix_coo).sweep();
    BadArguments(rocsparse_zcheck_matrix_ell_buffer_size).sweep();
    BadArguments(rocsparse_zcheck_matrix_ell).sweep();
    BadArguments(rocsparse_scheck_matrix_gebsr_buffer_size).sweep();
    BadArguments(rocsparse_scheck_matrix_gebsr)
        .refuses("row_block_dim", 0, rocsparse_status_invalid_size)
        .sweep();
    BadArguments(rocsparse_scheck_matrix_gebsc_buffer_size).sweep();
    BadArguments(rocsparse_scheck_matrix_gebsc).sweep();
    BadArguments(rocsparse_check_matrix_hyb_buffer_size).sweep();
    BadArguments(rocsparse_check_matrix_hyb).optional({"temp_buffer"}).sweep();
    BadArguments(rocsparse_check_spmat)
        .with("stage", rocsparse_check_spmat_stage_compute)
        .optional({"buffer_size"})
        .sweep();
}

TEST_P(CheckOn, ASoundMatrixPasses)
{
    const host_csr A = matrix(f32);
    for (const stored_matrix &S : in_every_format(A, variant_of(Api::generic, f32))) {
        EXPECT_EQ(check(S, choice()), sound) << name_of(S.layout.format);
    }
}

TEST_F(Check, FindsEachFaultInEveryFormat)
{
    const auto with_last_row = [&](const Integers &columns, number value) {
        host_csr A = csr({{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {1, 1, 0, 1}});
        std::copy(columns.begin(), columns.end(), A.columns + 3);
        A.values[4] = value;
        return A;
    };
    std::vector<Variant> variants = some_variants(Api::generic);
    variants.push_back({rocsparse_datatype_f16_r});
    variants.push_back({rocsparse_datatype_bf16_r});
    for_variants(variants, [&](const Variant &v) {
        const number infinite = is_complex_type(v.type) ? number(0, -infinity) : -infinity;
        for (const stored_matrix &S : in_every_format(with_last_row({}, infinite), v)) {
            EXPECT_EQ(check(S), rocsparse_data_status_inf);
        }
        for (const stored_matrix &S : in_every_format(with_last_row({}, not_a_number), v)) {
            EXPECT_EQ(check(S), rocsparse_data_status_nan);
        }
        for (const stored_matrix &S : in_every_format(csr({{1, 1}, {1, 1}}), v, 1)) {
            EXPECT_EQ(check(S, sorted, triangular), rocsparse_data_status_invalid_fill);
        }
        for (const stored_matrix &S : in_every_format(with_last_row({3, 1, 0}, 1), v, 1)) {
            if (S.layout.format == rocsparse_format_csc ||
                S.layout.format == rocsparse_format_bsr ||
                S.layout.format == rocsparse_format_bell) {
                continue; // their references sort
            }
            EXPECT_EQ(check(S), rocsparse_data_status_invalid_sorting);
            EXPECT_EQ(check(S, unsorted, triangular), sound);
            const host_csr twice = with_last_row({1, 0, 1}, 1);
            EXPECT_EQ(check(upload_matrix(memory, &twice, S.layout), unsorted),
                      rocsparse_data_status_duplicate_entry);
            const host_csr beside = with_last_row({0, 1, 1}, 1);
            EXPECT_EQ(check(upload_matrix(memory, &beside, S.layout)),
                      rocsparse_data_status_duplicate_entry);
        }
    });
}

TEST_F(Check, BlockedEllGoesRowByRow)
{
    matrix_layout layout = Variant{f64, base_one}.layout(rocsparse_format_bell);
    layout.block_rows = layout.block_cols = 2;
    const host_csr A = csr({{1, 2, 3, 4}, {5, 6, 7, 8}, {9, 10, 0, 0}});
    stored_matrix S = upload_matrix(memory, &A, layout);
    const auto check_with = [&](const Integers &columns, int spoiled, auto storage) {
        Numbers values(12, 1);
        values[spoiled] = not_a_number;
        S.col_indices = upload(typed_int, columns);
        S.values = upload(f64, values);
        return check(S, storage);
    };
    EXPECT_EQ(check_with({1, 2, 1, 0}, 10, sorted), sound);
    EXPECT_EQ(check_with({1, 2, 1, -1}, 11, sorted), sound);
    EXPECT_EQ(check_with({1, 2, 1, 0}, 9, sorted), rocsparse_data_status_nan);
    EXPECT_EQ(check_with({1, 3, 1, 0}, 10, sorted), rocsparse_data_status_invalid_index);
    EXPECT_EQ(check_with({2, 1, 1, 0}, 10, sorted), rocsparse_data_status_invalid_sorting);
    EXPECT_EQ(check_with({2, 1, 1, 0}, 10, unsorted), sound);
    EXPECT_EQ(check_with({1, 2, 0, 1}, 8, sorted), rocsparse_data_status_invalid_sorting);
    EXPECT_EQ(check_with({1, 1, 2, 0}, 10, sorted), rocsparse_data_status_duplicate_entry);
}

TEST_F(Check, TypedRoutines)
{
    void *buffer = poisoned_buffer(memory, 4096);
    void *values = upload(f64, {1, 1, 1, not_a_number});
    void *offsets = upload(typed_int, {10001, 10002, 10003});
    void *indices = upload(typed_int, {3, 1});
    const auto find = [&](auto routine, auto... arguments) {
        rocsparse_data_status finding = rocsparse_data_status_invalid_fill;
        EXPECT_OK(call_with(routine, handle, arguments..., base_one, general, lower, sorted,
                            &finding, buffer));
        return finding;
    };
    const auto by_row = rocsparse_direction_row;
    const auto bad_index = rocsparse_data_status_invalid_index;
    EXPECT_EQ(find(rocsparse_dcheck_matrix_csr, 2, 3, 2, values, offsets, indices), sound);
    EXPECT_EQ(find(rocsparse_dcheck_matrix_csr, 2, 2, 2, values, offsets, indices), bad_index);
    EXPECT_EQ(find(rocsparse_dcheck_matrix_csc, 3, 2, 2, values, offsets, indices), sound);
    EXPECT_EQ(find(rocsparse_dcheck_matrix_coo, 3, 3, 2, values, indices, indices),
              rocsparse_data_status_invalid_sorting);
    EXPECT_EQ(find(rocsparse_dcheck_matrix_ell, 2, 3, 1, values, indices), sound);
    EXPECT_EQ(find(rocsparse_dcheck_matrix_gebsr, by_row, 2, 3, 2, 1, 2, values, offsets, indices),
              rocsparse_data_status_nan);
    EXPECT_EQ(find(rocsparse_dcheck_matrix_gebsc, by_row, 3, 2, 2, 1, 1, values, offsets, indices),
              sound);

    const host_csr A = csr({{1, 2, infinity}, {0, 0, 0}});
    const stored_matrix S = upload_matrix(memory, &A, csr_layout(f64, base_one));
    rocsparse_hyb_mat hyb = new_hyb_mat(memory);
    EXPECT_EQ(find(rocsparse_check_matrix_hyb, hyb), sound);
    ASSERT_OK(call_with(rocsparse_dcsr2hyb, handle, 2, 3, new_mat_descr(memory, base_one), S.values,
                        S.offsets, S.col_indices, hyb, 0, rocsparse_hyb_partition_auto));
    EXPECT_EQ(find(rocsparse_check_matrix_hyb, hyb), rocsparse_data_status_inf);
}

// The sanitizers of the simt platform stop the test at any read outside an array.
TEST_F(Check, SurvivesAndFindsRandomCorruption)
{
    const host_csr A = random_matrix(memory, 21, 17, 3, 1);
    uint64_t draw = 0;
    const auto random = [&] { return random_bits(5, ++draw) >> 1; };
    for_variants(some_variants(Api::generic), [&](const Variant &v) {
        const int64_t largest = v.index_type == i64 ? INT64_MAX : INT32_MAX;
        for (const stored_matrix &S : in_every_format(A, v)) {
            const array_lengths lengths = lengths_of_arrays(&S);
            for (const int64_t wild :
                 {largest, -largest - 1, int64_t{5000}, int64_t{-2}, int64_t{3}, int64_t{9}}) {
                const bool is_outside = wild > 100 || wild < 0;
                const auto storage = random() % 2 ? sorted : unsorted;
                stored_matrix B = S;
                const bool spoils_rows = S.row_indices && (!S.col_indices || random() % 2);
                void *&indices = spoils_rows ? B.row_indices : B.col_indices;
                indices = with_index(indices, v.index_type,
                                     spoils_rows ? lengths.row_indices : lengths.col_indices,
                                     random(), wild);
                const bool is_bad_index = check(B, storage) == rocsparse_data_status_invalid_index;
                const bool is_empty_slot = S.layout.format == rocsparse_format_bell && wild < 0;
                EXPECT_TRUE(is_bad_index || !is_outside || is_empty_slot) << S.layout.format;
                if (!S.offsets) continue;
                B.offsets = with_index(B.offsets, v.offset_type, lengths.offsets, random(), wild);
                const bool is_bad_offset =
                    check(B, storage) == rocsparse_data_status_invalid_offset_ptr;
                EXPECT_TRUE(is_bad_offset || !is_outside) << S.layout.format;
            }
        }
    });
}

} // namespace
