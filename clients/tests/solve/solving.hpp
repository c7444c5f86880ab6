// What the tests of the triangular solves share.
#pragma once

#include "support/cases.hpp"
#include "support/systems.hpp"

#include <complex>
#include <functional>
#include <string>

namespace solving {

using ::name_of; // which the overloads below would hide

constexpr auto row_major = rocsparse_order_row;
constexpr auto column_major = rocsparse_order_column;

constexpr rocsparse_operation operations[] = {plain, transposed, conjugated};
constexpr rocsparse_datatype types[] = {f32, f64, c32, c64};

constexpr rocsparse_format formats[] = {rocsparse_format_csr, rocsparse_format_csc,
                                        rocsparse_format_coo, rocsparse_format_coo_aos,
                                        rocsparse_format_bsr, rocsparse_format_ell};

struct Shape {
    rocsparse_operation operation;
    rocsparse_fill_mode fill;
    rocsparse_diag_type diagonal;
};

inline std::string name_of(const Shape &s)
{
    return joined({name_of(s.operation), name_of(s.fill), name_of(s.diagonal)});
}

// The twelve shapes, round and round, for the lists of cases that take turns with them.
inline Shape shape(int n)
{
    return {operations[n % 3], n / 3 % 2 ? upper : lower, n / 6 % 2 ? unit : non_unit};
}

// A dense operand with a row for each unknown and a padded leading dimension.
struct Sides {
    int64_t rows, cols;
    bool is_row_major;
    int64_t ld = (is_row_major ? cols : rows) + 3;

    int64_t size() const { return ld * (is_row_major ? rows : cols); }
    int64_t at(int64_t i, int64_t j) const { return is_row_major ? i * ld + j : j * ld + i; }

    Numbers column(const number *values, int64_t j, bool conjugates = false) const
    {
        Numbers result(rows);
        for (int64_t i = 0; i < rows; ++i) {
            result[i] = conjugates ? std::conj(values[at(i, j)]) : values[at(i, j)];
        }
        return result;
    }
};

template <class Base>
class Solving : public Base {
protected:
    using Base::handle;
    using Base::memory;

    const number alpha{0.5, -2};

    void expect_solution(const Variant &v, const host_triangle &T, const number *b, const number *x)
    {
        const number scale = *rounded_values(memory, v.type, 1, &alpha);
        const rounded_vector expected = reference_solve(memory, &T, scale, b);
        EXPECT_SAME(rounded_difference(memory, v.type, &expected, x));
        EXPECT_SAME(residual_difference(memory, v.type, &T, scale, b, x));
    }

    // `before` is what X held, whose padding must survive.
    void expect_solutions(const Variant &v, const host_triangle &T, Sides B, const number *b,
                          bool conjugates, Sides X, const number *before, const void *result)
    {
        number *x = download_values(memory, v.type, X.size(), result);
        for (int64_t j = 0; j < X.cols; ++j) {
            expect_solution(v, T, B.column(b, j, conjugates).data(), X.column(x, j).data());
            for (int64_t i = 0; i < X.rows; ++i) {
                x[X.at(i, j)] = before[X.at(i, j)];
            }
        }
        EXPECT_SAME(value_difference(memory, "padding", X.size(), before, x));
    }

    host_triangle triangle(const host_csr &H, Shape s)
    {
        return reference_triangle(memory, &H, s.operation, s.fill, s.diagonal);
    }

    static matrix_layout layout_of(const Variant &v, rocsparse_format format)
    {
        matrix_layout layout = v.layout(format);
        layout.block_rows = layout.block_cols = 2;
        const bool has_offsets = format == rocsparse_format_csr || format == rocsparse_format_csc ||
                                 format == rocsparse_format_bsr;
        if (!has_offsets) layout.offset_type = layout.index_type;
        return layout;
    }

    rocsparse_spmat_descr describe(const stored_matrix &A, Shape s)
    {
        rocsparse_spmat_descr descr = new_spmat_descr(memory, &A);
        must(rocsparse_spmat_set_attribute(descr, rocsparse_spmat_fill_mode, &s.fill,
                                           sizeof s.fill));
        must(rocsparse_spmat_set_attribute(descr, rocsparse_spmat_diag_type, &s.diagonal,
                                           sizeof s.diagonal));
        return descr;
    }

    rocsparse_spmat_descr generic(const Variant &v, const host_csr &H, rocsparse_format format,
                                  Shape s)
    {
        return describe(upload_matrix(memory, &H, layout_of(v, format)), s);
    }

    // Takes a routine through its three stages, which it gets as 1, 2 and 3.
    void run_stages(const std::function<rocsparse_status(int, size_t *, void *)> &routine)
    {
        size_t size = 0;
        ASSERT_OK(routine(1, &size, nullptr));
        ASSERT_OK(routine(2, nullptr, poisoned_buffer(memory, size)));
        ASSERT_OK(routine(3, nullptr, poisoned_buffer(memory, size)));
    }

    host_csr small(const Variant &v, int dim)
    {
        const host_csr A =
            well_conditioned(memory, v.type, random_matrix(memory, 22, 22, 3, 1), 22);
        return dim ? reference_filled_blocks(memory, &A, dim) : A;
    }
};

inline bool is_finite(number x)
{
    return std::isfinite(x.real()) && std::isfinite(x.imag());
}

} // namespace solving
