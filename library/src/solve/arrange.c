#include "solve/arrange.h"

#include "convert/coo.h"
#include "convert/copy.h"
#include "convert/transpose.h"

void sp_outline_arrangement(const sp_matrix *A, const sp_arrangement *arrangement,
                            sp_system *system)
{
    const sp_matrix R = sp_by_rows(A);
    const int base = (int)A->properties.base;
    const rocsparse_indextype wide_enough = sp_type_for(arrangement->slots + base);
    system->triangle.offsets =
        arrangement->has_offsets ? sp_indices_of(NULL, wide_enough, base) : sp_offsets(&R);
    system->triangle.columns =
        arrangement->has_columns ? sp_int32s(NULL, base) : sp_col_indices(&R);
    system->sources = system->runs = sp_indices_of(NULL, wide_enough, 0);
    system->entries = arrangement->entries;
}

/* Points `indices` at scratch, and keeps its type and base. */
static rocsparse_status renew(sp_call *call, int64_t length, sp_indices *indices)
{
    indices->data = sp_scratch(call, length, sp_index_size(indices->type));
    return indices->data ? rocsparse_status_success : rocsparse_status_memory_error;
}

/* Replaces `indices`, whose elements are `stride` apart, by a copy of that type. */
static rocsparse_status copy(sp_call *call, int64_t length, int stride, rocsparse_indextype type,
                             sp_indices *indices)
{
    const sp_indices from = *indices;
    indices->type = type;
    TRY(renew(call, length, indices));
    return sp_copy_indices(call, length, from, stride, *indices, 1);
}

/* The pattern of a sorted matrix as CSR, with copies of what must be narrowed. */
static rocsparse_status find_stored_rows(sp_call *call, const sp_matrix *R, bool narrows,
                                         sp_indices *offsets, sp_indices *columns)
{
    const int stride = sp_index_stride(R);
    const rocsparse_indextype narrow = rocsparse_indextype_i32;
    *columns = sp_col_indices(R);
    if (narrows || stride > 1) TRY(copy(call, R->nnz, stride, narrow, columns));
    if (!sp_is_coo(R)) {
        *offsets = sp_offsets(R);
        return narrows ? copy(call, R->rows + 1, 1, narrow, offsets) : rocsparse_status_success;
    }
    sp_indices row_indices = sp_row_indices(R);
    if (stride > 1) TRY(copy(call, R->nnz, stride, narrow, &row_indices));
    *offsets = sp_indices_of(NULL, sp_type_for(R->nnz + columns->base), columns->base);
    TRY(renew(call, R->rows + 1, offsets));
    return sp_rows_to_offsets(call, R->rows, R->nnz, row_indices, *offsets);
}

static rocsparse_status arrange_any_order(sp_call *call, const sp_problem *problem,
                                          sp_arrangement *arrangement, sp_system *system)
{
    arrangement->has_offsets = arrangement->has_columns = true;
    sp_outline_arrangement(&problem->A, arrangement, system);
    int64_t row = 0;
    TRY(sp_arrange_by_sorting(call, problem, arrangement, system, &row));
    ENSURE(call,
           arrangement->sources == arrangement->entries || !sp_is_factorisation(problem->family),
           invalid_value, "%srow %lld has an index twice, so its factors have no one place",
           sp_has_blocks(&problem->A) ? "block " : "", (long long)row + problem->A.properties.base);
    return rocsparse_status_success;
}

rocsparse_status sp_arrange_by_rows(sp_call *call, const sp_problem *problem, sp_survey survey,
                                    sp_arrangement *arrangement, sp_system *system)
{
    sp_matrix R = sp_by_rows(&problem->A);
    R.nnz = survey.slots;
    const bool is_factorisation = sp_is_factorisation(problem->family);
    const int64_t most = INT32_MAX - (int)R.properties.base;
    ENSURE(call, !is_factorisation || R.nnz <= most, invalid_size,
           "the matrix has %lld entries, and a factorisation takes at most %lld", (long long)R.nnz,
           (long long)most);
    *arrangement = (sp_arrangement){.slots = R.nnz, .entries = R.nnz};
    if (!survey.is_sorted) return arrange_any_order(call, problem, arrangement, system);

    const bool transposes = sp_needs_transposing(problem);
    const bool narrows = is_factorisation && (R.offset_type != rocsparse_indextype_i32 ||
                                              R.index_type != rocsparse_indextype_i32);
    arrangement->has_offsets = transposes || narrows || sp_is_coo(&R);
    arrangement->has_columns = transposes || narrows || R.format == rocsparse_format_coo_aos;
    arrangement->sources = transposes ? R.nnz : 0;
    sp_outline_arrangement(&problem->A, arrangement, system);
    sp_triangle *T = &system->triangle;
    if (!transposes) return find_stored_rows(call, &R, narrows, &T->offsets, &T->columns);

    sp_indices offsets;
    sp_indices columns;
    TRY(find_stored_rows(call, &R, false, &offsets, &columns));
    sp_matrix stored =
        sp_csr(SP_NO_VALUES, R.rows, R.rows, R.nnz, R.properties, NULL, offsets.data, columns.data);
    stored.offset_type = offsets.type;
    stored.index_type = columns.type;
    TRY(renew(call, R.rows + 1, &T->offsets));
    TRY(renew(call, R.nnz, &T->columns));
    TRY(renew(call, R.nnz, &system->sources));
    return sp_transpose_pattern(call, &stored, T->offsets, T->columns, system->sources);
}
