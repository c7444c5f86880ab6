#include "spmv/by_rows.h"

#include "convert/coo.h"
#include "convert/transpose.h"
#include "core/shape.h"
#include "parallel/pattern.hpp"
#include "parallel/reduce.hpp"
#include "parallel/sort.h"
#include "parallel/tiles.h"
#include "spmv/tuning.hpp"

using namespace sp;

namespace {

enum {
    fact_row_indices = SP_TILE_FACTS,
    fact_cuts_size
};

// The plan's memory holds the cuts, and then the offsets.
sp_matrix with_offsets_in(sp_matrix A, void *memory, size_t cuts_size)
{
    A.format = rocsparse_format_csr;
    A.offsets = static_cast<char *>(memory) + cuts_size;
    A.offset_type = sp_type_for(A.nnz + 1);
    A.offsets_stride = 0;
    A.row_indices = nullptr;
    return A;
}

// Lists each value's place in the copy. What the copy leaves out goes to a row past its end.
struct ListPlaces : Kernel<> {
    static constexpr int run = tuning::by_entries::run;

    Pattern A;
    Indices rows, columns;
    int64_t spare_row;
    bool transposes, skips_diagonal;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/) const
    {
        A.for_run(
            Group<>(), (block.index * block.groups + Group<>().index) * run, run,
            [&](int /*i*/, Place place) {
                const bool counts =
                    A.holds(place) && !(skips_diagonal && place.row == place.column);
                rows.set(place.position, !counts      ? spare_row
                                         : transposes ? place.column
                                                      : place.row);
                columns.set(place.position, !counts ? 0 : transposes ? place.row : place.column);
            });
    }
};

} // namespace

rocsparse_status sp_plan_coo_rows(sp_call *call, const sp_matrix *A, sp_plan *plan)
{
    TRY(sp_clear_plan(call, plan));
    const bool shares_rows = A->batch_count <= 1 || A->entries_stride == 0;
    if (sp_has_no_entries(A) || A->rows >= A->nnz || !shares_rows) return rocsparse_status_success;
    const Indices rows(sp_row_indices(A));
    const auto falls = [=] SP_LAMBDA(int64_t entry) { return rows[entry + 1] < rows[entry]; };
    int64_t rows_fall = 0;
    TRY(read_largest(call, A->nnz - 1, falls, &rows_fall));
    if (rows_fall) return rocsparse_status_success;

    const size_t cuts_size = sp_cuts_size(call, A);
    const size_t bytes = cuts_size + (A->rows + 1) * sp_index_size(sp_type_for(A->nnz + 1));
    void *memory = sp_allocate(call, static_cast<int64_t>(bytes), 1);
    if (!memory) return rocsparse_status_memory_error;
    const sp_matrix view = with_offsets_in(*A, memory, cuts_size);
    TRY(sp_rows_to_offsets(call, A->rows, A->nnz, sp_row_indices(A), sp_offsets(&view)));
    bool is_broken = false;
    TRY(sp_plan_tiles_in(call, &view, plan, memory, &is_broken));
    if (is_broken) return rocsparse_status_success;
    plan->facts[fact_cuts_size] = static_cast<int64_t>(cuts_size);
    plan->facts[fact_row_indices] = reinterpret_cast<intptr_t>(A->row_indices);
    return rocsparse_status_success;
}

sp_matrix sp_planned_view(const sp_matrix *A, const sp_plan *plan)
{
    const bool has_offsets =
        A->format == rocsparse_format_coo && plan && plan->exists &&
        plan->facts[fact_row_indices] == reinterpret_cast<intptr_t>(A->row_indices) &&
        plan->rows == A->rows && plan->nnz == A->nnz &&
        (A->batch_count <= 1 || A->entries_stride == 0);
    return has_offsets ? with_offsets_in(*A, plan->kept.memory, plan->facts[fact_cuts_size]) : *A;
}

rocsparse_status sp_copy_by_rows(sp_call *call, const sp_matrix *A, bool transposes,
                                 bool skips_diagonal, sp_matrix *copy)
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
    if (transposes && !skips_diagonal && A->format == rocsparse_format_csr) {
        return sp_transpose(call, A, copy);
    }

    // Listed as the transpose of the copy, since transposing sorts by column.
    sp_matrix list = sp_coo(A->value_type, cols, rows + 1, count, {}, A->values, nullptr, nullptr);
    list.index_type = copy->index_type;
    list.row_indices = sp_scratch(call, count, sp_index_size(list.index_type));
    list.col_indices = sp_scratch(call, count, sp_index_size(list.index_type));
    if (!list.row_indices || !list.col_indices) return rocsparse_status_memory_error;
    TRY(launch(call, sp_divide_up(count, int64_t{ListPlaces::run} * ListPlaces::Block::groups),
               ListPlaces{{},
                          *A,
                          sp_col_indices(&list),
                          sp_row_indices(&list),
                          rows,
                          transposes,
                          skips_diagonal}));
    return sp_transpose(call, &list, copy);
}
