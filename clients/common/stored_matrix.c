#include "common/stored_matrix.h"

#include "reference/formats.h"

matrix_layout csr_layout(rocsparse_datatype type, rocsparse_index_base base)
{
    return (matrix_layout){
        .format = rocsparse_format_csr,
        .value_type = type,
        .offset_type = TYPED_INT,
        .index_type = TYPED_INT,
        .base = base,
        .block_rows = 1,
        .block_cols = 1,
    };
}

static void *indices_for(arena *memory, const stored_matrix *S, int64_t count,
                         const int64_t *indices)
{
    return upload_indices(memory, S->layout.index_type, (int)S->layout.base, count, indices);
}

static int64_t values_per_entry(const matrix_layout *layout)
{
    return layout->format == rocsparse_format_bsr ? layout->block_rows * layout->block_cols : 1;
}

/* For CSC, C is the transpose. */
static void store_compressed(arena *memory, const host_csr *C, stored_matrix *S)
{
    const matrix_layout *layout = &S->layout;
    S->nnz = C->nnz;
    S->offsets =
        upload_indices(memory, layout->offset_type, (int)layout->base, C->rows + 1, C->offsets);
    void **indices = layout->format == rocsparse_format_csc ? &S->row_indices : &S->col_indices;
    *indices = indices_for(memory, S, C->nnz, C->columns);
    S->values =
        upload_values(memory, layout->value_type, C->nnz * values_per_entry(layout), C->values);
}

static void store_coo(arena *memory, arena *temporary, const host_csr *A, stored_matrix *S)
{
    const int64_t *rows = reference_row_indices(temporary, A);
    S->values = upload_values(memory, S->layout.value_type, A->nnz, A->values);
    if (S->layout.format == rocsparse_format_coo) {
        S->row_indices = indices_for(memory, S, A->nnz, rows);
        S->col_indices = indices_for(memory, S, A->nnz, A->columns);
        return;
    }
    int64_t *pairs = host_allocate(temporary, 2 * A->nnz, sizeof *pairs);
    for (int64_t entry = 0; entry < A->nnz; ++entry) {
        pairs[2 * entry] = rows[entry];
        pairs[2 * entry + 1] = A->columns[entry];
    }
    S->row_indices = indices_for(memory, S, 2 * A->nnz, pairs);
}

static void store_slots(arena *memory, int64_t slots, const int64_t *columns, const number *values,
                        stored_matrix *S)
{
    S->slots = slots;
    S->col_indices = indices_for(memory, S, slots, columns);
    S->values = upload_values(memory, S->layout.value_type, slots, values);
}

/* Unlike the padding of ELL, the column of an empty slot moves with the base. */
static void store_blocked_ell(arena *memory, arena *temporary, const host_csr *A, stored_matrix *S)
{
    const host_blocked_ell E = reference_blocked_ell(temporary, A, S->layout.block_rows);
    S->width = E.width;
    S->nnz = E.width * A->rows;
    S->slots = E.slots;
    for (int64_t slot = 0; slot < E.slots; ++slot) {
        E.columns[slot] += S->layout.base;
    }
    S->col_indices = upload_indices(memory, S->layout.index_type, 0, E.slots, E.columns);
    S->values = upload_values(memory, S->layout.value_type, S->nnz, E.values);
}

stored_matrix upload_matrix(arena *memory, const host_csr *A, matrix_layout layout)
{
    arena temporary = {0};
    stored_matrix S = {.layout = layout, .rows = A->rows, .cols = A->cols, .nnz = A->nnz};
    switch (layout.format) {
    case rocsparse_format_csr: store_compressed(memory, A, &S); break;
    case rocsparse_format_csc: {
        const host_csr T = reference_transpose(&temporary, A);
        store_compressed(memory, &T, &S);
        break;
    }
    case rocsparse_format_bsr: {
        const host_csr B = reference_blocks(&temporary, A, layout.block_order, layout.block_rows,
                                            layout.block_cols);
        S.rows = B.rows;
        S.cols = B.cols;
        store_compressed(memory, &B, &S);
        break;
    }
    case rocsparse_format_coo:
    case rocsparse_format_coo_aos: store_coo(memory, &temporary, A, &S); break;
    case rocsparse_format_ell: {
        const host_ell E = reference_ell(&temporary, A, reference_longest_row(A));
        S.width = E.width;
        S.nnz = E.width * A->rows;
        store_slots(memory, S.nnz, E.columns, E.values, &S);
        break;
    }
    case rocsparse_format_bell: store_blocked_ell(memory, &temporary, A, &S); break;
    case rocsparse_format_sell: {
        if (layout.slice_height == 0) S.layout.slice_height = 32;
        const host_sell E = reference_sell(&temporary, A, S.layout.slice_height);
        S.offsets =
            upload_indices(memory, layout.offset_type, (int)layout.base, E.slices + 1, E.offsets);
        store_slots(memory, E.slots, E.columns, E.values, &S);
        break;
    }
    default: give_up("matrices cannot be stored in format %d", (int)layout.format);
    }
    arena_close(&temporary);
    return S;
}

stored_matrix poisoned_csr(arena *memory, int64_t rows, int64_t cols, matrix_layout layout)
{
    return (stored_matrix){
        .layout = layout,
        .rows = rows,
        .cols = cols,
        .offsets = poisoned_indices(memory, layout.offset_type, rows + 1),
    };
}

void poison_entries(arena *memory, stored_matrix *A, int64_t nnz)
{
    A->nnz = nnz;
    A->col_indices = poisoned_indices(memory, A->layout.index_type, nnz);
    A->values = poisoned_values(memory, A->layout.value_type, nnz * values_per_entry(&A->layout));
}

host_csr download_csr(arena *memory, const stored_matrix *A)
{
    const matrix_layout *layout = &A->layout;
    const int base = (int)layout->base;
    return (host_csr){
        .rows = A->rows,
        .cols = A->cols,
        .nnz = A->nnz,
        .offsets = download_indices(memory, layout->offset_type, base, A->rows + 1, A->offsets),
        .columns = download_indices(memory, layout->index_type, base, A->nnz, A->col_indices),
        .values = download_values(memory, layout->value_type, A->nnz * values_per_entry(layout),
                                  A->values),
    };
}

static rocsparse_status create_descr(rocsparse_spmat_descr *descr, const stored_matrix *A)
{
    const matrix_layout L = A->layout;
    switch (L.format) {
    case rocsparse_format_csr:
        return rocsparse_create_csr_descr(descr, A->rows, A->cols, A->nnz, A->offsets,
                                          A->col_indices, A->values, L.offset_type, L.index_type,
                                          L.base, L.value_type);
    case rocsparse_format_csc:
        return rocsparse_create_csc_descr(descr, A->rows, A->cols, A->nnz, A->offsets,
                                          A->row_indices, A->values, L.offset_type, L.index_type,
                                          L.base, L.value_type);
    case rocsparse_format_bsr:
        return rocsparse_create_bsr_descr(descr, A->rows, A->cols, A->nnz, L.block_order,
                                          L.block_rows, A->offsets, A->col_indices, A->values,
                                          L.offset_type, L.index_type, L.base, L.value_type);
    case rocsparse_format_coo:
        return rocsparse_create_coo_descr(descr, A->rows, A->cols, A->nnz, A->row_indices,
                                          A->col_indices, A->values, L.index_type, L.base,
                                          L.value_type);
    case rocsparse_format_coo_aos:
        return rocsparse_create_coo_aos_descr(descr, A->rows, A->cols, A->nnz, A->row_indices,
                                              A->values, L.index_type, L.base, L.value_type);
    case rocsparse_format_ell:
        return rocsparse_create_ell_descr(descr, A->rows, A->cols, A->col_indices, A->values,
                                          A->width, L.index_type, L.base, L.value_type);
    case rocsparse_format_bell:
        return rocsparse_create_bell_descr(descr, A->rows, A->cols, L.block_order, L.block_rows,
                                           A->width, A->col_indices, A->values, L.index_type,
                                           L.base, L.value_type);
    case rocsparse_format_sell:
        return rocsparse_create_sell_descr(descr, A->rows, A->cols, A->nnz, L.slice_height,
                                           A->slots, A->offsets, A->col_indices, A->values,
                                           L.offset_type, L.index_type, L.base, L.value_type);
    default: give_up("matrices cannot be stored in format %d", (int)L.format);
    }
}

static void destroy_descr(void *descr)
{
    must(rocsparse_destroy_spmat_descr(descr));
}

rocsparse_spmat_descr new_spmat_descr(arena *memory, const stored_matrix *A)
{
    rocsparse_spmat_descr descr = NULL;
    must(create_descr(&descr, A));
    arena_adopt(memory, descr, destroy_descr);
    return descr;
}

int64_t stored_value_count(const stored_matrix *A)
{
    if (A->layout.format == rocsparse_format_bell) return A->nnz;
    return (A->slots > 0 ? A->slots : A->nnz) * values_per_entry(&A->layout);
}

double stored_bytes(const stored_matrix *A)
{
    const matrix_layout *layout = &A->layout;
    const bool is_coo =
        layout->format == rocsparse_format_coo || layout->format == rocsparse_format_coo_aos;
    int64_t lines = layout->format == rocsparse_format_csc ? A->cols : A->rows;
    if (layout->format == rocsparse_format_sell) {
        lines = (lines + layout->slice_height - 1) / layout->slice_height;
    }
    const size_t offsets = A->offsets ? (size_t)(lines + 1) * index_size(layout->offset_type) : 0;
    const int64_t slots = A->slots > 0 ? A->slots : A->nnz;
    return (double)(offsets + (size_t)slots * (is_coo ? 2 : 1) * index_size(layout->index_type) +
                    (size_t)stored_value_count(A) * value_size(layout->value_type));
}
