#include "convert/copy.h"

#include "parallel/alarm.hpp"
#include "parallel/dispatch.hpp"
#include "parallel/extent.hpp"
#include "vectorise.hpp"

using namespace sp;

namespace {

template <class T>
struct GatherRuns {
    Extent runs;
    int64_t area;
    Indices order;
    const T *from;
    T *to;

    SP_DEVICE void operator()(int64_t i) const
    {
        const int64_t run = i / area;
        if (run < runs.count()) to[i] = from[order[run] * area + i - run * area];
    }
};

// For neighbours of one type and base, on a CPU.
template <class Index>
struct CopyBelow : Kernel<> {
    using Unsigned = std::make_unsigned_t<Index>;
    static constexpr int items = tuning::kernel::items_per_cpu_block;

    const Unsigned *from;
    Unsigned *to;
    int64_t length, size;
    int base;
    Alarm alarm;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/) const
    {
        const int64_t first = block.index * items;
        Unsigned most = 0;
        platform::vectorise([&] {
            most = copy(from + first, to + first, smaller<int64_t>(items, length - first), base);
        });
        if (most >= static_cast<uint64_t>(size) || static_cast<Index>(most) < 0) alarm.raise();
    }

    static SP_DEVICE Unsigned copy(const Unsigned *from, Unsigned *to, int64_t count, Unsigned base)
    {
        Unsigned most = 0;
        for (int64_t i = 0; i < count; ++i) {
            const Unsigned index = from[i];
            to[i] = index;
            most = larger<Unsigned>(most, index - base);
        }
        return most;
    }
};

} // namespace

rocsparse_status sp_copy_indices(sp_call *call, int64_t length, sp_indices from, int from_stride,
                                 sp_indices to, int to_stride)
{
    if (!from.data || !to.data) return rocsparse_status_success;
    const bool is_plain = from.type == to.type && from.base == to.base && from_stride == 1 &&
                          to_stride == 1 && from.data != to.data;
    if (is_plain && length > 0) {
        return sp_hip(call, hipMemcpyAsync(to.data, from.data, length * sp_index_size(to.type),
                                           hipMemcpyDeviceToDevice, call->stream));
    }
    const Indices source(from);
    const Indices target(to);
    return for_each(call, length, [=] SP_LAMBDA(int64_t i) {
        target.set(i * to_stride, source[i * from_stride]);
    });
}

rocsparse_status sp_copy_indices_below(sp_call *call, int64_t size, int64_t length, sp_indices from,
                                       int from_stride, sp_indices to, int to_stride)
{
    if (!call->alarm || !from.data || !to.data) {
        return sp_copy_indices(call, length, from, from_stride, to, to_stride);
    }
    if constexpr (!has_lanes) {
        if (from.type == to.type && from.base == to.base && from_stride == 1 && to_stride == 1) {
            return with_index_type(to.type, [&](auto index) {
                using Work = CopyBelow<decltype(index)>;
                using Unsigned = typename Work::Unsigned;
                return launch(call, sp_divide_up(length, Work::items),
                              Work{{},
                                   static_cast<const Unsigned *>(from.data),
                                   static_cast<Unsigned *>(to.data),
                                   length,
                                   size,
                                   to.base,
                                   call});
            });
        }
    }
    const Indices source(from);
    const Indices target(to);
    const Alarm alarm(call);
    return for_each(call, length, [=] SP_LAMBDA(int64_t i) {
        const int64_t index = source[i * from_stride];
        target.set(i * to_stride, index);
        if (!is_inside(index, size)) alarm.raise();
    });
}

rocsparse_status sp_copy_entries(sp_call *call, const sp_matrix *A, const sp_matrix *B)
{
    const int from = sp_index_stride(A);
    const int to = sp_index_stride(B);
    TRY(sp_copy_indices_below(call, A->rows, A->nnz, sp_row_indices(A), from, sp_row_indices(B),
                              to));
    TRY(sp_copy_indices_below(call, A->cols, A->nnz, sp_col_indices(A), from, sp_col_indices(B),
                              to));
    if (!A->values || !B->values) return rocsparse_status_success;
    return sp_hip(call, hipMemcpyAsync(B->values, A->values, A->nnz * sp_value_size(A->value_type),
                                       hipMemcpyDeviceToDevice, call->stream));
}

rocsparse_status sp_gather_runs(sp_call *call, rocsparse_datatype type, int64_t runs, int64_t area,
                                sp_indices order, const void *from, void *to)
{
    return sp_gather_runs_of(call, type, sp_full_extent(runs), area, order, from, to);
}

rocsparse_status sp_gather_runs_of(sp_call *call, rocsparse_datatype type, sp_extent runs,
                                   int64_t area, sp_indices order, const void *from, void *to)
{
    return with_value_size(type, [&](auto value) {
        using T = decltype(value);
        return for_each(
            call, runs.room * area,
            GatherRuns<T>{runs, area, order, static_cast<const T *>(from), static_cast<T *>(to)});
    });
}
