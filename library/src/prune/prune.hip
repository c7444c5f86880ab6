#include "prune/prune.h"

#include "convert/entries.hpp"
#include "parallel/count_kept.hpp"
#include "parallel/fill_kept.hpp"
#include "parallel/filter_pieces.hpp"
#include "prune/above.hpp"

using namespace sp;

rocsparse_status sp_count_csr_above(sp_call *call, const sp_matrix *A, sp_scalar threshold,
                                    bool waits, sp_indices counts, int64_t **total)
{
    return with_floating_type(A->value_type, [&](auto value) {
        const CsrEntriesAbove<decltype(value)> source(*A, threshold, {});
        return count_kept(call, *A, waits, source, counts, total);
    });
}

rocsparse_status sp_fill_csr_above(sp_call *call, const sp_matrix *A, sp_scalar threshold,
                                   const sp_matrix *C)
{
    return with_floating_type(A->value_type, [&](auto value) {
        const CsrEntriesAbove<decltype(value)> source(*A, threshold, *C);
        return fill_kept(call, *A, source, *C);
    });
}

rocsparse_status sp_filter_dense_above(sp_call *call, sp_filter_stage stage,
                                       const sp_dense_matrix *A, const sp_pieces *pieces,
                                       sp_scalar threshold, const sp_matrix *C)
{
    return with_real_type(A->value_type, [&](auto value) {
        using T = decltype(value);
        const DenseEntries<T, Above<T>> source(threshold, *A, *C);
        return filter(call, stage, *pieces, source, sp_filter_result(stage, C), *C);
    });
}
