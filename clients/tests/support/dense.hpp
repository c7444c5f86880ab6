// What the tests of the products with dense matrices share.
#pragma once

#include "support/bad_arguments.hpp"
#include "support/layouts.hpp"

extern "C" {
#include "reference/mm.h"
#include "reference/mv.h"
}

constexpr auto f16 = rocsparse_datatype_f16_r;
constexpr auto bf16 = rocsparse_datatype_bf16_r;
constexpr auto int8 = rocsparse_datatype_i8_r;
constexpr auto int32 = rocsparse_datatype_i32_r;
constexpr auto by_row = rocsparse_order_row;
constexpr auto by_column = rocsparse_order_column;

// The types of the left factor, the right factor, the result and the arithmetic.
struct Precisions {
    rocsparse_datatype left, right, result, compute;
};

inline Precisions uniform(rocsparse_datatype type)
{
    return {type, type, type, type};
}

// The rows of the table in docs/products.md that say "yes" for that routine.
std::vector<Precisions> documented_precisions(const std::string &routine);

struct Storage {
    rocsparse_order order = by_row;
    rocsparse_operation operation = plain;
    int64_t padding = 0;
    int64_t shift = 0; // of the first value, from an aligned address
};

// A random dense matrix, whose op() is rows x cols.
struct Dense {
    rocsparse_datatype type;
    int64_t ld, size;
    void *values;
    dense_view host;
    rocsparse_dnmat_descr descr;

    Dense(arena *memory, rocsparse_datatype value_type, int64_t rows, int64_t cols, Storage storage,
          int batch_count = 1)
        : type(value_type)
    {
        const int64_t stored_rows = storage.operation == plain ? rows : cols;
        const int64_t stored_cols = storage.operation == plain ? cols : rows;
        ld = (storage.order == by_row ? stored_cols : stored_rows) + storage.padding;
        size = ld * (storage.order == by_row ? stored_rows : stored_cols);
        const int64_t count = storage.shift + batch_count * size;
        const number *numbers = random_values(memory, type, count, 7 * rows + cols);
        values = static_cast<char *>(upload_values(memory, type, count, numbers)) +
                 storage.shift * value_size(type);
        host = view_of(storage.operation, storage.order, rows, cols, ld, numbers + storage.shift);
        descr = new_dnmat_descr(memory, type, stored_rows, stored_cols, ld, storage.order, values);
        must(rocsparse_dnmat_set_strided_batch(descr, batch_count, size));
    }

    dense_view in_batch(int64_t batch) const
    {
        dense_view view = host;
        view.values += batch * size;
        return view;
    }
};

// The sums are rounded as the compute type, and a narrower result once more at the end.
inline const char *product_difference(arena *memory, const Precisions &types,
                                      rounded_vector expected, const void *found)
{
    for (int64_t i = 0; types.result != types.compute && i < expected.size; ++i) {
        const double smallest_normal = 0x1p-14;
        expected.leeway[i] += std::max(std::abs(expected.values[i]), smallest_normal) *
                              epsilon_of(types.result) / epsilon_of(types.compute);
    }
    return rounded_difference(memory, types.compute, &expected,
                              download_values(memory, types.result, expected.size, found));
}
