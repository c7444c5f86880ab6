// What keeps a product from harming a D that is C, and from passing off a wrong C as right.
#include "parallel/alarm.hpp"
#include "parallel/row_spans.hpp"
#include "parallel/spoiler.hpp"
#include "spgemm/product.h"
#include "spgemm/tuning.hpp"

using namespace sp;

namespace {

struct KeepRowOfD {
    RowSpans D;
    const uint32_t *values; // null if D has none yet
    int64_t words;          // of one entry
    Scalar<Complex<double>> beta;
    Indices wanted;

    SP_DEVICE void operator()(int64_t row)
    {
        const RowSpan span = D[row];
        bool keeps = !D.holds(span);
        if (!keeps && values && wanted[row] == span.length && beta.fetch() != Complex<double>(0)) {
            const int64_t end = (span.begin + span.length) * words;
            for (int64_t i = span.begin * words; i < end && !keeps; ++i) {
                keeps = values[i] != 0;
            }
        }
        if (keeps) wanted.set(row, -1);
    }
};

struct SpoilIfAlarmed : Kernel<> {
    RowSpans C;
    int64_t rows, blocks;
    Alarm alarm;
    Spoiler result;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/) const
    {
        if (!alarm.is_raised()) return;
        result.spoil(C.bounded_begin(0) + block.index * block.size + block.rank,
                     C.bounded_begin(rows), blocks * block.size);
    }
};

} // namespace

rocsparse_status sp_keep_rows_of_D(sp_call *call, const sp_product *P, sp_indices wanted)
{
    const sp_matrix &D = P->D;
    const int64_t words = larger<int64_t>(D.block_rows * D.block_cols, 1) *
                          static_cast<int64_t>(sp_value_size(D.value_type) / sizeof(uint32_t));
    return for_each(
        call, D.rows,
        KeepRowOfD{{D, true}, static_cast<const uint32_t *>(D.values), words, P->beta, wanted});
}

rocsparse_status sp_spoil_if_alarmed(sp_call *call, const sp_matrix *C)
{
    const int64_t blocks =
        smaller(sp_divide_up(C->rows, tuning::guards::rows_per_block), sp_compute_units(call));
    return launch(call, blocks, SpoilIfAlarmed{{}, {*C, true}, C->rows, blocks, call, *C});
}
