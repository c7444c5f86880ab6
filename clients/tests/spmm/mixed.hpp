// Sparse times dense in any row of the table of value types, for tests that lay out A themselves.
#pragma once

#include "support/dense.hpp"

#include <algorithm>
#include <cmath>

struct MixedProduct {
    Precisions types;
    int64_t columns;
    Storage B = {}, C = {};
    number beta = -3;
    int batch_count = 1; // of B and C
    // Changes the values of B, as they are stored.
    std::function<void(Numbers &)> edit_b = nullptr;
};

constexpr Precisions halves{f16, f16, f32, f32};
constexpr Precisions bytes_to_floats{int8, int8, f32, f32};

class MixedMm : public Library {
protected:
    struct Operands {
        Dense B, C;
        Numbers edited;
    };

    Operands multiply(const Variant &v, const MixedProduct &p, const host_csr &H,
                      rocsparse_spmat_descr A)
    {
        Operands o{{memory, p.types.right, H.cols, p.columns, p.B, p.batch_count},
                   {memory, p.types.result, H.rows, p.columns, p.C, p.batch_count},
                   {}};
        if (p.edit_b) {
            o.edited.assign(o.B.host.values, o.B.host.values + o.B.size);
            p.edit_b(o.edited);
            overwrite_values(o.B.type, o.B.size, o.edited.data(), o.B.values);
            o.B.host.values = o.edited.data();
        }
        const auto stage = [&](rocsparse_spmm_stage which, size_t *size, void *buffer) {
            return rocsparse_spmm(handle, plain, p.B.operation,
                                  new_scalar(memory, p.types.compute, v.mode, 2), A, o.B.descr,
                                  new_scalar(memory, p.types.compute, v.mode, p.beta), o.C.descr,
                                  p.types.compute, rocsparse_spmm_alg_default, which, size, buffer);
        };
        size_t size = 0;
        EXPECT_OK(stage(rocsparse_spmm_stage_buffer_size, &size, nullptr));
        EXPECT_OK(stage(rocsparse_spmm_stage_compute, &size, poisoned_buffer(memory, size)));
        return o;
    }

    // H has the entries of A, in any order.
    void expect_product(const Variant &v, const MixedProduct &p, const host_csr &H,
                        const stored_matrix &A)
    {
        SCOPED_TRACE(testing::Message()
                     << type_name(p.types.left) << " to " << type_name(p.types.result)
                     << ", format " << A.layout.format << ", blocks of " << A.layout.block_rows
                     << ", " << p.columns << " columns, order " << p.C.order);
        const Operands o = multiply(v, p, H, new_spmat_descr(memory, &A));
        for (int i = 0; i < p.batch_count; ++i) {
            const rounded_vector expected = reference_mm(memory, plain, 2, &H, o.B.in_batch(i),
                                                         p.beta, o.C.in_batch(i), o.C.size);
            EXPECT_SAME(product_difference(memory, p.types, expected,
                                           static_cast<char *>(o.C.values) +
                                               i * o.C.size * value_size(o.C.type)));
        }
    }

    // The rows of a row-major C that are all NaN. No other row has one.
    Integers nan_rows(const Dense &C)
    {
        const Numbers found = download(C.type, C.size, C.values);
        Integers rows;
        for (int64_t row = 0; row < C.host.rows; ++row) {
            const auto first = found.begin() + row * C.ld;
            const auto count = std::count_if(first, first + C.host.cols,
                                             [](number value) { return std::isnan(value.real()); });
            EXPECT_TRUE(count == 0 || count == C.host.cols) << "row " << row;
            if (count > 0) rows.push_back(row);
        }
        return rows;
    }

    static std::vector<Variant> narrow_and_wide()
    {
        return {Variant{}, {f64, base_one, rocsparse_pointer_mode_device, i64, i64}};
    }
};
