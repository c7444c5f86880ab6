#include "convert/copy.h"

#include "parallel/dispatch.hpp"

using namespace sp;

namespace {

template <class T>
struct GatherRuns {
    int64_t area;
    Indices order;
    const T *from;
    T *to;

    SP_DEVICE void operator()(int64_t i) const { to[i] = from[order[i / area] * area + i % area]; }
};

} // namespace

rocsparse_status sp_copy_indices(sp_call *call, int64_t length, sp_indices from, int from_stride,
                                 sp_indices to, int to_stride)
{
    if (!from.data || !to.data) return rocsparse_status_success;
    const Indices source(from);
    const Indices target(to);
    return for_each(call, length, [=] SP_LAMBDA(int64_t i) {
        target.set(i * to_stride, source[i * from_stride]);
    });
}

rocsparse_status sp_copy_entries(sp_call *call, const sp_matrix *A, const sp_matrix *B)
{
    const int from = sp_index_stride(A);
    const int to = sp_index_stride(B);
    TRY(sp_copy_indices(call, A->nnz, sp_row_indices(A), from, sp_row_indices(B), to));
    TRY(sp_copy_indices(call, A->nnz, sp_col_indices(A), from, sp_col_indices(B), to));
    if (!A->values || !B->values) return rocsparse_status_success;
    return sp_hip(call, hipMemcpyAsync(B->values, A->values, A->nnz * sp_value_size(A->value_type),
                                       hipMemcpyDeviceToDevice, call->stream));
}

rocsparse_status sp_gather_runs(sp_call *call, rocsparse_datatype type, int64_t runs, int64_t area,
                                sp_indices order, const void *from, void *to)
{
    return with_value_size(type, [&](auto value) {
        using T = decltype(value);
        return for_each(
            call, runs * area,
            GatherRuns<T>{area, order, static_cast<const T *>(from), static_cast<T *>(to)});
    });
}
