// The transposed copies that the generic sum makes.
#include "combine/sum.h"
#include "convert/transpose.h"
#include "parallel/dispatch.hpp"

using namespace sp;

namespace {

template <class T>
struct GatherValue {
    const T *from;
    T *to;
    Indices sources;
    bool conjugates;

    SP_DEVICE void operator()(int64_t i) const
    {
        to[i] = conjugate_if(conjugates, from[sources[i]]);
    }
};

} // namespace

rocsparse_status sp_transpose_to_scratch(sp_call *call, sp_matrix *A, bool conjugates)
{
    const sp_matrix from = *A;
    const size_t offset_size = sp_index_size(A->offset_type);
    const int64_t values = from.values ? from.nnz : 0;
    A->rows = from.cols;
    A->cols = from.rows;
    A->offsets = sp_scratch(call, A->rows + 1, offset_size);
    A->col_indices = sp_scratch(call, A->nnz, sp_index_size(A->index_type));
    A->values = sp_scratch(call, values, sp_value_size(A->value_type));
    void *positions = sp_scratch(call, values, offset_size);
    if (!A->offsets || !A->col_indices || !A->values || !positions)
        return rocsparse_status_memory_error;

    const sp_indices sources = sp_indices_of(from.values ? positions : nullptr, A->offset_type, 0);
    TRY(sp_transpose_pattern(call, &from, sp_offsets(A), sp_col_indices(A), sources));
    return with_floating_type(A->value_type, [&](auto value) {
        using T = decltype(value);
        return for_each(call, values,
                        GatherValue<T>{static_cast<const T *>(from.values),
                                       static_cast<T *>(A->values), sources, conjugates});
    });
}
