#include "common/target.h"

#include "common/compare.h"

static int64_t divide_up(int64_t dividend, int64_t divisor)
{
    return (dividend + divisor - 1) / divisor;
}

array_lengths lengths_of_arrays(const stored_matrix *A)
{
    const matrix_layout L = A->layout;
    const int64_t nnz = A->nnz;
    switch (L.format) {
    case rocsparse_format_coo: return (array_lengths){0, nnz, nnz, nnz};
    case rocsparse_format_coo_aos: return (array_lengths){0, 2 * nnz, 0, nnz};
    case rocsparse_format_csr: return (array_lengths){A->rows + 1, 0, nnz, nnz};
    case rocsparse_format_csc: return (array_lengths){A->cols + 1, nnz, 0, nnz};
    case rocsparse_format_bsr:
        return (array_lengths){A->rows + 1, 0, nnz, nnz * L.block_rows * L.block_cols};
    case rocsparse_format_ell: return (array_lengths){0, 0, nnz, nnz};
    case rocsparse_format_bell: return (array_lengths){0, 0, A->slots, nnz};
    default: return (array_lengths){divide_up(A->rows, L.slice_height) + 1, 0, A->slots, A->slots};
    }
}

stored_matrix blank_target(arena *memory, int64_t rows, int64_t cols, matrix_layout layout)
{
    stored_matrix A = {.layout = layout, .rows = rows, .cols = cols};
    if (layout.slice_height == 0) A.layout.slice_height = 32;
    if (layout.format == rocsparse_format_bsr) {
        A.rows = divide_up(rows, layout.block_rows);
        A.cols = divide_up(cols, layout.block_cols);
    }
    A.offsets = poisoned_indices(memory, layout.offset_type, lengths_of_arrays(&A).offsets);
    return A;
}

void allocate_entries(arena *memory, stored_matrix *A)
{
    const array_lengths lengths = lengths_of_arrays(A);
    A->row_indices = poisoned_indices(memory, A->layout.index_type, lengths.row_indices);
    A->col_indices = poisoned_indices(memory, A->layout.index_type, lengths.col_indices);
    A->values = poisoned_values(memory, A->layout.value_type, lengths.values);
}

static void read_sizes(rocsparse_spmat_descr descr, stored_matrix *A)
{
    must(rocsparse_spmat_get_nnz(descr, &A->nnz));
    if (A->layout.format == rocsparse_format_sell) {
        stored_matrix S = *A;
        matrix_layout *L = &S.layout;
        must(rocsparse_sell_get(descr, &S.rows, &S.cols, &S.nnz, &L->slice_height, &A->slots,
                                &S.offsets, &S.col_indices, &S.values, &L->offset_type,
                                &L->index_type, &L->base, &L->value_type));
    }
    const bool is_blocked = A->layout.format == rocsparse_format_bell;
    if (A->rows > 0 && (is_blocked || A->layout.format == rocsparse_format_ell)) {
        const int64_t side = is_blocked ? A->layout.block_rows : 1;
        A->width = A->nnz / A->rows;
        A->slots = divide_up(A->rows, side) * (A->width / side);
    }
}

static rocsparse_status attach(rocsparse_spmat_descr descr, const stored_matrix *A)
{
    switch (A->layout.format) {
    case rocsparse_format_coo:
        return rocsparse_coo_set_pointers(descr, A->row_indices, A->col_indices, A->values);
    case rocsparse_format_coo_aos:
        return rocsparse_coo_aos_set_pointers(descr, A->row_indices, A->values);
    case rocsparse_format_csr:
        return rocsparse_csr_set_pointers(descr, A->offsets, A->col_indices, A->values);
    case rocsparse_format_csc:
        return rocsparse_csc_set_pointers(descr, A->offsets, A->row_indices, A->values);
    case rocsparse_format_bsr:
        return rocsparse_bsr_set_pointers(descr, A->offsets, A->col_indices, A->values);
    case rocsparse_format_ell: return rocsparse_ell_set_pointers(descr, A->col_indices, A->values);
    case rocsparse_format_bell:
        return rocsparse_bell_set_pointers(descr, A->col_indices, A->values);
    default: return rocsparse_ext_sell_set_pointers(descr, A->offsets, A->col_indices, A->values);
    }
}

void complete_target(arena *memory, rocsparse_spmat_descr descr, stored_matrix *A)
{
    read_sizes(descr, A);
    allocate_entries(memory, A);
    must(attach(descr, A));
}

static const char *array_difference(arena *memory, const char *what, rocsparse_indextype type,
                                    int64_t length, const void *expected, const void *found)
{
    return index_difference(memory, what, length,
                            download_indices(memory, type, 0, length, expected),
                            download_indices(memory, type, 0, length, found));
}

const char *stored_difference(arena *memory, const stored_matrix *expected,
                              const stored_matrix *found)
{
    const stored_matrix *E = expected;
    const stored_matrix *F = found;
    const matrix_layout L = E->layout;
    const array_lengths n = lengths_of_arrays(E);
    const int64_t sizes[2][5] = {{E->rows, E->cols, E->nnz, E->width, E->slots},
                                 {F->rows, F->cols, F->nnz, F->width, F->slots}};
    const char *fault =
        index_difference(memory, "rows, cols, nnz, width and slots", 5, sizes[0], sizes[1]);
    if (!fault)
        fault =
            array_difference(memory, "offsets", L.offset_type, n.offsets, E->offsets, F->offsets);
    if (!fault)
        fault = array_difference(memory, "rows", L.index_type, n.row_indices, E->row_indices,
                                 F->row_indices);
    if (!fault)
        fault = array_difference(memory, "columns", L.index_type, n.col_indices, E->col_indices,
                                 F->col_indices);
    if (fault) return fault;
    return value_difference(memory, "values", n.values,
                            download_values(memory, L.value_type, n.values, E->values),
                            download_values(memory, L.value_type, n.values, F->values));
}
