// The product with a copy by diagonals on a CPU.
#include "spmv/diagonals.h"
#include "parallel/cpu/whole_rows.hpp"
#include "spmv/cpu/slice_sums.hpp"
#include "spmv/mv_operands.hpp"
#include "spmv/tuning.hpp"

using namespace sp;

namespace {

template <class T>
struct MultiplySlices {
    MvOperands<T, T, T, AnyIndices> operands; // whose values are the copy's
    sp_diagonals copy;

    void sum_by_rows(int64_t slice, T *sums) const
    {
        std::fill_n(sums, SP_SLICE_ROWS, T{});
        for (int64_t slot = copy.starts[slice]; slot < copy.starts[slice + 1]; ++slot) {
            const int64_t first = slice * SP_SLICE_ROWS + copy.slots[slot].diagonal;
            for (uint32_t rows = copy.slots[slot].rows; rows; rows &= rows - 1) {
                const int i = lowest_bit(rows);
                sums[i] += operands.value(slot * SP_SLICE_ROWS + i) * operands.x[first + i];
            }
        }
    }

    template <int Widest>
    void sum_by_vectors(int64_t slice, T *sums) const
    {
        SliceSums<T, Widest> own;
        for (int64_t slot = copy.starts[slice]; slot < copy.starts[slice + 1]; ++slot) {
            fetch_slot<T>(copy, slot);
            own.add(copy, slot, slice * SP_SLICE_ROWS, operands.x.data);
        }
        own.store(sums);
    }

    template <int Widest>
    void take(RowRange slices)
    {
        operands.prepare();
        for (int64_t slice = slices.first; slice < slices.end; ++slice) {
            T sums[SP_SLICE_ROWS];
            if constexpr (is_complex<T>) {
                sum_by_rows(slice, sums);
            } else {
                sum_by_vectors<Widest>(slice, sums);
            }
            const int64_t first = slice * SP_SLICE_ROWS;
            if (first + SP_SLICE_ROWS <= copy.rows && operands.beta.value == T(0) &&
                operands.extras.count == 0) {
                fetch_stream(operands.y, first);
                std::transform(sums, sums + SP_SLICE_ROWS, operands.y + first,
                               [alpha = operands.alpha.value](T sum) { return alpha * sum; });
                continue;
            }
            for (int i = 0; i < SP_SLICE_ROWS && first + i < copy.rows; ++i) {
                operands.finish(first + i, sums[i]);
            }
        }
    }
};

} // namespace

rocsparse_status sp_diagonals_mv_on_cpu(sp_call *call, const sp_mv *product,
                                        const sp_diagonals *copy, int64_t slots)
{
    const int64_t slices = sp_divide_up(copy->rows, SP_SLICE_ROWS);
    const int workers = workers_for(slots * SP_SLICE_ROWS / tuning::diagonals::values_per_cpu_step);
    return with_floating_type(product->A.value_type, [&](auto value) {
        const MultiplySlices<decltype(value)> work{*product, *copy};
        return for_parts(call, workers, workers, slices, [work](int, int64_t first, int64_t end) {
            with_vectors([&](auto widest) {
                auto own = work; // which no store can change
                own.template take<widest.value>({first, end});
            });
        });
    });
}
