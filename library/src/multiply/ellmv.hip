// A lane for each row, which makes ELL's slots contiguous across lanes.
#include "multiply/mv_operands.hpp"

using namespace sp;

namespace {

template <class Operands, bool Transposed>
struct MultiplyEllRow {
    using T = typename Operands::Sum;

    Operands operands;
    int64_t rows, cols, width;

    SP_DEVICE void operator()(int64_t row)
    {
        operands.prepare();
        T sum{};
        for (int64_t entry = row; entry < rows * width; entry += rows) {
            const int64_t column = operands.column(entry);
            const T value = operands.value(entry);
            if (!is_inside(column, cols)) continue;
            if constexpr (Transposed) {
                atomic_add(&operands.y[column], value * (operands.alpha.value * operands.x[row]));
            } else {
                sum += value * operands.x[column];
            }
        }
        if constexpr (!Transposed) operands.finish(row, sum);
    }
};

template <bool Transposed>
rocsparse_status multiply(sp_call *call, const sp_mv &product)
{
    const sp_matrix &A = product.A;
    return with_operands(product, [&](auto operands) {
        using Row = MultiplyEllRow<decltype(operands), Transposed>;
        return for_each(call, A.rows, Row{operands, A.rows, A.cols, A.width});
    });
}

} // namespace

rocsparse_status sp_ell_mv(sp_call *call, const sp_mv *product)
{
    return multiply<false>(call, *product);
}

rocsparse_status sp_add_transposed_ell_mv(sp_call *call, const sp_mv *product)
{
    return multiply<true>(call, *product);
}
