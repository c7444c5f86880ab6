// What the tests of the generic conversions share.
#pragma once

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

constexpr auto analysis = rocsparse_sparse_to_sparse_stage_analysis;
constexpr auto compute = rocsparse_sparse_to_sparse_stage_compute;
constexpr int format_count = 8;
constexpr int64_t most_values = 1 << 18;
// Kernels that only move values have an instance for each size.
constexpr rocsparse_datatype type_of_each_size[] = {rocsparse_datatype_i8_r,
                                                    rocsparse_datatype_f16_r, f32, c32, c64};

inline bool has_blocks(const matrix_layout &layout)
{
    return layout.format == rocsparse_format_bsr || layout.format == rocsparse_format_bell;
}

// The seed picks everything but the format and the value type.
inline matrix_layout seeded_layout(int format, rocsparse_datatype type, uint64_t seed)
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
inline std::string description_of(const matrix_layout &layout)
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
};
