// One matrix in every format.
#pragma once

#include "support/fixture.hpp"

extern "C" {
#include "reference/mv.h"
}

// Rectangular blocks are for the typed routines alone.
inline matrix_layout with_blocks(matrix_layout layout, int64_t rows, int64_t cols,
                                 rocsparse_direction order)
{
    layout.block_rows = rows;
    layout.block_cols = cols;
    layout.block_order = order;
    return layout;
}

// H as a product sees it once it is stored.
inline host_csr as_seen(arena *memory, const host_csr &H, const stored_matrix &A)
{
    if (A.layout.format != rocsparse_format_bsr) return H;
    return padded_csr(memory, &H, A.rows * A.layout.block_rows, A.cols * A.layout.block_cols);
}

inline std::vector<rocsparse_format> every_format()
{
    return {rocsparse_format_csr,     rocsparse_format_csc, rocsparse_format_coo,
            rocsparse_format_coo_aos, rocsparse_format_ell, rocsparse_format_sell,
            rocsparse_format_bsr,     rocsparse_format_bell};
}

// With slices of 5 rows, and blocks of 3 whose order follows the base.
inline matrix_layout awkward_layout(const Variant &v, rocsparse_format format)
{
    matrix_layout layout =
        with_blocks(v.layout(format), 3, 3,
                    v.base == base_one ? rocsparse_direction_column : rocsparse_direction_row);
    layout.slice_height = 5;
    return layout;
}
