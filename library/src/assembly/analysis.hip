#include "assembly/assembly.h"
#include "convert/coo.h"
#include "parallel/counts.h"
#include "parallel/reduce.hpp"
#include "parallel/tiles.h"
#include "sort/sort.h"

using namespace sp;

namespace {

struct Triplets {
    Indices row_indices, col_indices;

    explicit Triplets(const sp_matrix &A)
        : row_indices(sp_row_indices(&A)), col_indices(sp_col_indices(&A))
    {
    }

    // Negative as it is stored, so that a 0 under base 1 is a fault.
    SP_DEVICE bool is_left_out(int64_t i) const
    {
        return row_indices[i] < -row_indices.base || col_indices[i] < -col_indices.base;
    }
};

rocsparse_status allocate_indices(sp_call *call, int64_t length, rocsparse_indextype type,
                                  void **array)
{
    *array = sp_allocate(call, length, sp_index_size(type));
    return *array ? rocsparse_status_success : rocsparse_status_memory_error;
}

// Those that are left out go to one more row, and so come last. Sets *used to the others' number.
rocsparse_status sort_copy(sp_call *call, const sp_matrix &given, sp_matrix *sorted,
                           void **positions, int64_t *used)
{
    const int64_t spare_row = given.rows;
    const rocsparse_indextype type = sp_type_for(larger(given.nnz, larger(given.rows, given.cols)));
    *sorted = sp_coo(SP_NO_VALUES, spare_row + 1, larger<int64_t>(given.cols, 1), given.nnz, {},
                     nullptr, nullptr, nullptr);
    sorted->index_type = type;
    TRY(allocate_indices(call, given.nnz, type, &sorted->row_indices));
    TRY(allocate_indices(call, given.nnz, type, &sorted->col_indices));
    TRY(allocate_indices(call, given.nnz, type, positions));
    const Triplets from(given);
    const Triplets to(*sorted);
    const Indices own(sp_indices_of(*positions, type, 0));
    const auto copy = [=] SP_LAMBDA(int64_t i) {
        const bool is_used = !from.is_left_out(i);
        to.row_indices.set(i, is_used ? from.row_indices[i] : spare_row);
        to.col_indices.set(i, is_used ? from.col_indices[i] : 0);
        own.set(i, i);
        return is_used ? 1 : 0;
    };
    int64_t *sum = nullptr;
    TRY(reduce_integers(call, given.nnz, copy, Add{}, &sum));
    TRY(sp_sort_coo(call, sorted, sorted, *positions));
    return sp_read_back(call, used, sum, sizeof *used);
}

// Gives each of the sorted triplets the number of runs that begin before it. Blocks.
rocsparse_status number_runs(sp_call *call, const sp_matrix &sorted, sp_indices *numbers,
                             int64_t *runs)
{
    TRY(sp_scratch_indices(call, sorted.nnz + 1, sorted.index_type, numbers));
    const Triplets at(sorted);
    const Indices begins(*numbers);
    TRY(for_each(call, sorted.nnz, [=] SP_LAMBDA(int64_t i) {
        const bool repeats = i > 0 && at.row_indices[i] == at.row_indices[i - 1] &&
                             at.col_indices[i] == at.col_indices[i - 1];
        begins.set(i, repeats ? 0 : 1);
    }));
    TRY(sp_prefix_sum(call, sorted.nnz, *numbers, *numbers));
    return sp_read_index(call, *numbers, sorted.nnz, runs);
}

// Writes the pattern, and the offsets of the runs.
rocsparse_status list_runs(sp_call *call, const sp_matrix &sorted, Indices numbers,
                           const sp_matrix &pattern, Indices starts)
{
    sp_indices rows_of_entries;
    TRY(sp_scratch_indices(call, pattern.nnz, sorted.index_type, &rows_of_entries));
    const Triplets at(sorted);
    const Indices rows(rows_of_entries);
    const Indices columns(sp_col_indices(&pattern));
    const int64_t count = sorted.nnz;
    TRY(for_each(call, count + 1, [=] SP_LAMBDA(int64_t i) {
        const int64_t run = numbers[i];
        if (i < count && numbers[i + 1] == run) return;
        starts.set(run, i);
        if (i == count) return;
        rows.set(run, at.row_indices[i]);
        columns.set(run, at.col_indices[i]);
    }));
    if (pattern.nnz == 0) return sp_fill_indices(call, pattern.rows + 1, sp_offsets(&pattern), 0);
    return sp_rows_to_offsets(call, pattern.rows, pattern.nnz, rows_of_entries,
                              sp_offsets(&pattern));
}

rocsparse_status plan_tiles(sp_call *call, const sp_matrix &runs, sp_plan *plan)
{
    if (runs.rows == 0) return rocsparse_status_success;
    sp_cut_findings found{};
    auto *on_device = scratch_for<sp_cut_findings>(call, 1);
    if (!on_device) return rocsparse_status_memory_error;
    TRY_HIP(call, hipMemsetAsync(on_device, 0, sizeof found, call->stream));
    return sp_plan_tiles(call, &runs, plan, sp_allocate(call, 1, sp_cuts_size(call, &runs)),
                         on_device, &found);
}

} // namespace

rocsparse_status sp_find_stray_triplet(sp_call *call, const sp_matrix *triplets, int64_t *first)
{
    const Triplets at(*triplets);
    const int64_t rows = triplets->rows;
    const int64_t cols = triplets->cols;
    const auto strays = [=] SP_LAMBDA(int64_t i) {
        return !at.is_left_out(i) &&
               !(is_inside(at.row_indices[i], rows) && is_inside(at.col_indices[i], cols));
    };
    return read_first(call, triplets->nnz, strays, first);
}

rocsparse_status sp_analyse_assembly(sp_call *call, const sp_matrix *triplets,
                                     sp_assembly *assembly)
{
    sp_matrix sorted;
    void *positions = nullptr;
    int64_t used = 0;
    TRY(sort_copy(call, *triplets, &sorted, &positions, &used));
    sorted.nnz = used;
    sp_indices numbers;
    int64_t nnz = 0;
    TRY(number_runs(call, sorted, &numbers, &nnz));

    const rocsparse_indextype type = sorted.index_type;
    sp_matrix pattern =
        sp_csr(SP_NO_VALUES, triplets->rows, triplets->cols, nnz, {}, nullptr, nullptr, nullptr);
    sp_matrix runs =
        sp_csr(SP_NO_VALUES, nnz, triplets->nnz, used, {}, nullptr, nullptr, positions);
    pattern.offset_type = pattern.index_type = runs.offset_type = runs.index_type = type;
    TRY(allocate_indices(call, pattern.rows + 1, type, &pattern.offsets));
    TRY(allocate_indices(call, nnz, type, &pattern.col_indices));
    TRY(allocate_indices(call, nnz + 1, type, &runs.offsets));
    TRY(list_runs(call, sorted, numbers, pattern, sp_offsets(&runs)));
    sp_plan tiles{};
    TRY(plan_tiles(call, runs, &tiles));
    *assembly = {pattern,
                 runs,
                 tiles,
                 {sp_keep(call, pattern.offsets), sp_keep(call, pattern.col_indices),
                  sp_keep(call, runs.offsets), sp_keep(call, runs.col_indices)}};
    return rocsparse_status_success;
}

rocsparse_status sp_clear_assembly(sp_call *call, sp_assembly *assembly)
{
    rocsparse_status status = sp_clear_plan(call, &assembly->tiles);
    for (const sp_allocation &array : assembly->kept) {
        status = sp_first_failure(status, sp_discard(call, array));
    }
    *assembly = {};
    return status;
}
