// A transpose of a broken matrix looks sound, but for its last offset at best. A reader that takes
// only some of its rows would pass off wrong entries as right.
#include "convert/transpose.h"
#include "parallel/alarm.hpp"
#include "parallel/numbers.hpp"

using namespace sp;

rocsparse_status sp_break_transpose_if_due(sp_call *call, const sp_matrix *A, const sp_matrix *T)
{
    if (A->nnz == 0) return rocsparse_status_success;
    const Indices source(sp_offsets(A));
    const Indices offsets(sp_offsets(T));
    const int64_t last = T->rows;
    const Alarm alarm(call);
    if constexpr (has_lanes) { // a CPU's transposition has looked for this itself
        TRY(for_each(call, A->rows, [=] SP_LAMBDA(int64_t row) {
            if (source[row + 1] >= source[row]) return;
            offsets.set(last, -1 - offsets.base);
            alarm.raise();
        }));
    }
    return for_each(call, last, [=] SP_LAMBDA(int64_t row) {
        if (offsets[last] < 0) offsets.set(row, -1 - offsets.base);
    });
}
