#include "spmv/by_rows.h"

#include "convert/transpose.h"
#include "parallel/pattern.hpp"
#include "spmv/symmetric.hpp"
#include "spmv/tuning.hpp"

using namespace sp;

namespace {

// Lists each value's place in the copy. What the copy leaves out goes to a row past its end.
struct ListPlaces : Kernel<> {
    static constexpr int run = tuning::by_entries::run;

    Pattern A;
    Indices rows, columns;
    int64_t spare_row;
    bool transposes;
    Mirroring mirroring;
    int32_t *has_fault;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/)
    {
        const Group<> group;
        const int64_t first = (block.index * block.groups + group.index) * run;
        mirroring.fetch();
        A.for_run(group, first, run, [&](int /*i*/, Place place) {
            if (!A.holds(place) && A.is_fault(place)) store_relaxed(has_fault, 1);
            if (!A.holds(place) || !mirroring.takes_image(place.row, place.column)) {
                rows.set(place.position, spare_row);
                columns.set(place.position, 0);
            } else {
                rows.set(place.position, transposes ? place.column : place.row);
                columns.set(place.position, transposes ? place.row : place.column);
            }
        });
    }
};

} // namespace

rocsparse_status sp_copy_by_rows(sp_call *call, const sp_matrix *A, bool transposes,
                                 const sp_mirroring *mirroring, sp_matrix *copy)
{
    const int64_t rows = transposes ? sp_scalar_cols(A) : sp_scalar_rows(A);
    const int64_t cols = transposes ? sp_scalar_rows(A) : sp_scalar_cols(A);
    const int64_t count = sp_value_count(A);
    *copy = sp_csr(A->value_type, rows, cols, count, {}, nullptr, nullptr, nullptr);
    copy->offset_type = sp_type_for(count);
    copy->index_type = sp_type_for(larger(rows, cols));
    copy->values = sp_scratch(call, count, sp_value_size(A->value_type));
    copy->col_indices = sp_scratch(call, count, sp_index_size(copy->index_type));
    copy->offsets = sp_scratch(call, rows + 2, sp_index_size(copy->offset_type));
    if (!copy->values || !copy->col_indices || !copy->offsets) return rocsparse_status_memory_error;
    if (transposes && !mirroring && A->format == rocsparse_format_csr) {
        TRY(sp_transpose(call, A, copy));
        return sp_break_transpose_if_due(call, A, copy);
    }

    // Listed as the transpose of the copy, since transposing sorts by column.
    sp_matrix list = sp_coo(A->value_type, cols, rows + 1, count, {}, A->values, nullptr, nullptr);
    list.index_type = copy->index_type;
    list.row_indices = sp_scratch(call, count, sp_index_size(list.index_type));
    list.col_indices = sp_scratch(call, count, sp_index_size(list.index_type));
    auto *has_fault = scratch_for<int32_t>(call, 1);
    if (!list.row_indices || !list.col_indices || !has_fault) return rocsparse_status_memory_error;
    TRY_HIP(call, hipMemsetAsync(has_fault, 0, sizeof *has_fault, call->stream));
    TRY(launch(call, sp_divide_up(count, int64_t{ListPlaces::run} * ListPlaces::Block::groups),
               ListPlaces{{},
                          *A,
                          sp_col_indices(&list),
                          sp_row_indices(&list),
                          rows,
                          transposes,
                          mirroring ? *mirroring : sp_mirroring{},
                          has_fault}));
    TRY(sp_transpose(call, &list, copy));
    const Indices offsets(sp_offsets(copy));
    return for_each(call, 1, [=] SP_LAMBDA(int64_t /*once*/) {
        if (*has_fault) offsets.set(0, -1);
    });
}
