// A lane for each row, which makes the slots of ELL and sliced ELL contiguous across lanes.
#include "parallel/divisor.hpp"
#include "spmv/mv_operands.hpp"
#include "spmv/tuning.hpp"

using namespace sp;

namespace {

template <class Operands, bool Transposed>
struct MultiplyEllRow {
    using T = typename Operands::Sum;
    static constexpr int together = has_lanes && !Transposed ? tuning::ellmv::together : 1;

    Operands operands;
    Indices offsets; // null for ELL, which is one slice
    Divisor height;
    int64_t slots, cols;

    SP_DEVICE void operator()(int64_t row)
    {
        operands.prepare();
        const int64_t slice = offsets.data ? height.divide(row) : 0;
        const EntryRange range = offsets.data
                                     ? entries_between(offsets[slice], offsets[slice + 1], slots)
                                     : EntryRange{0, slots, false};
        const int64_t end = range.end;
        if (Transposed && range.is_broken) operands.spoil(smaller(row, cols - 1));
        T sum = range.is_broken ? no_value<T>() : T{};
        for (int64_t first = range.begin + row - slice * height; first < end;
             first += together * height) {
            decltype(operands.column(0)) columns[together];
            T values[together];
            T inputs[together];
            SP_UNROLL
            for (int i = 0; i < together; ++i) {
                const int64_t slot = first + i * height;
                columns[i] = operands.column(slot < end ? slot : first);
                values[i] = operands.value(slot < end ? slot : first);
            }
            const auto is_entry = [&](int i) {
                return first + i * height < end && is_inside(columns[i], cols);
            };
            SP_UNROLL
            for (int i = 0; i < together; ++i) {
                inputs[i] = operands.x[Transposed ? row : is_entry(i) ? columns[i] : 0];
            }
            SP_UNROLL
            for (int i = 0; i < together; ++i) {
                if constexpr (Transposed) {
                    if (is_entry(i))
                        atomic_add(&operands.y[columns[i]],
                                   values[i] * (operands.alpha.value * inputs[i]));
                } else {
                    sum += is_entry(i) ? values[i] * inputs[i] : T{};
                }
            }
        }
        if constexpr (!Transposed) operands.finish(row, sum);
    }
};

template <bool Transposed>
rocsparse_status multiply(sp_call *call, const sp_mv &product)
{
    const sp_matrix &A = product.A;
    const int64_t height = A.format == rocsparse_format_sell ? A.slice_height : A.rows;
    return with_operands(product, [&](auto operands) {
        using Row = MultiplyEllRow<decltype(operands), Transposed>;
        return for_each(call, A.rows,
                        Row{operands, sp_offsets(&A), height, sp_value_count(&A), A.cols});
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
