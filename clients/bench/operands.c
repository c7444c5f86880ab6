/* From options to the operands of a routine. */
#include "bench/bench.h"
#include "common/shuffle.h"
#include "reference/formats.h"
#include "reference/ordering.h"

#include <string.h>

static host_csr triangle_of(arena *memory, const host_csr *A, bool is_upper)
{
    host_csr T = new_csr(memory, A->rows, A->cols, A->nnz);
    T.nnz = 0;
    for (int64_t row = 0; row < A->rows; ++row) {
        for (int64_t entry = A->offsets[row]; entry < A->offsets[row + 1]; ++entry) {
            if (is_upper ? A->columns[entry] < row : A->columns[entry] > row) continue;
            T.columns[T.nnz] = A->columns[entry];
            T.values[T.nnz++] = A->values[entry];
        }
        T.offsets[row + 1] = T.nnz;
    }
    return T;
}

/* Renumbers the columns and transposes, twice, which also sorts. A diagonal stays the diagonal. */
static host_csr permuted(arena *memory, host_csr A)
{
    for (int side = 0; side < 2; ++side) {
        int64_t *columns = host_allocate(memory, A.nnz, sizeof *columns);
#pragma omp parallel for if (A.nnz > PARALLEL_COUNT)
        for (int64_t entry = 0; entry < A.nnz; ++entry) {
            columns[entry] = shuffled_position(77, A.cols, A.columns[entry]);
        }
        A.columns = columns;
        A = reference_transpose(memory, &A);
    }
    return A;
}

/* A peer library has no such function, and gets the same order from the reference. */
static const int64_t *rcm_order(const bench *b, const host_csr *A)
{
    if (library_is_foreign) return reference_rcm(b->memory, A);
    arena temporary = {0};
    matrix_layout layout = csr_layout(rocsparse_datatype_f32_r, rocsparse_index_base_zero);
    layout.offset_type = rocsparse_indextype_i64;
    const stored_matrix S = upload_matrix(&temporary, A, layout);
    void *order = poisoned_indices(&temporary, layout.index_type, A->rows);
    must(rocsparse_ext_rcm(new_handle(&temporary), new_spmat_descr(&temporary, &S), order));
    const int64_t *found = download_indices(b->memory, layout.index_type, 0, A->rows, order);
    arena_close(&temporary);
    return found;
}

static host_csr reordered(const bench *b, const host_csr *A)
{
    const char *name = option_text(b->options, "reorder");
    if (strcmp(name, "rcm") != 0) give_up("--reorder is '%s'; it must be rcm", name);
    require_square(A, "--reorder");
    const int64_t *order = rcm_order(b, A);
    return reference_permuted(b->memory, A, order, order);
}

void require_square(const host_csr *A, const char *who)
{
    if (A->rows == A->cols) return;
    give_up("%s needs a square matrix, and this one is %lld x %lld", who, (long long)A->rows,
            (long long)A->cols);
}

void require_own_library(void)
{
    if (library_is_foreign) give_up("it has no such function");
}

const host_csr *bench_matrix(bench *b)
{
    if (b->input) return b->input;
    const matrix_source *source = load_matrix(b->options);
    if (source->is_complex && !is_complex_type(b->type)) {
        give_up("%s is complex, and needs --precision c or z", source->import);
    }
    host_csr *A = host_allocate(b->memory, 1, sizeof *A);
    *A = rounded_csr(b->memory, b->type, &source->matrix);
    if (option_given(b->options, "permute")) *A = permuted(b->memory, *A);
    if (option_given(b->options, "reorder")) *A = reordered(b, A);
    if (option_integer(b->options, "matrix_type") != rocsparse_matrix_type_general) {
        *A = triangle_of(b->memory, A,
                         option_choice(b->options, "uplo") == rocsparse_fill_mode_upper);
    }
    b->import = source->import;
    b->input = A;
    return A;
}

host_dense bench_dense_matrix(bench *b)
{
    const host_csr *sparse = names_a_matrix(b->options) ? bench_matrix(b) : NULL;
    host_dense A = {
        .rows = sparse ? sparse->rows : option_integer(b->options, "sizem"),
        .cols = sparse ? sparse->cols : option_integer(b->options, "sizen"),
    };
    A.ld = option_given(b->options, "denseld") ? option_integer(b->options, "denseld") : A.rows;
    if (A.ld < A.rows) give_up("--denseld must be at least the %lld rows", (long long)A.rows);
    if (!sparse) {
        require_room(b->options, "the generated matrix",
                     (matrix_size){(double)A.rows, (double)A.cols, 0, 0, true});
        A.values = random_values(b->memory, b->type, A.ld * A.cols, 2);
        return A;
    }
    A.values = host_allocate(b->memory, A.ld * A.cols, sizeof *A.values);
    for (int64_t row = 0; row < A.rows; ++row) {
        for (int64_t entry = sparse->offsets[row]; entry < sparse->offsets[row + 1]; ++entry) {
            A.values[row + sparse->columns[entry] * A.ld] = sparse->values[entry];
        }
    }
    return A;
}

matrix_layout bench_layout(const bench *b, rocsparse_format format, const char *base)
{
    const options *set = b->options;
    const bool is_wide = b->is_typed && TYPED_INT == rocsparse_indextype_i64;
    const char widths = *(is_wide ? "d" : option_text(set, "indextype"));
    return (matrix_layout){
        .format = format,
        .value_type = b->type,
        .offset_type = widths == 's' ? rocsparse_indextype_i32 : rocsparse_indextype_i64,
        .index_type = widths == 'd' ? rocsparse_indextype_i64 : rocsparse_indextype_i32,
        .base = (rocsparse_index_base)option_integer(set, base),
        .block_order = (rocsparse_direction)option_integer(set, "direction"),
        .block_rows = block_shape(set).rows,
        .block_cols = block_shape(set).cols,
    };
}

matrix_layout bench_csr_layout(bench *b, const char *base)
{
    /* The default, s, stands for rocsparse_int at either width. */
    const char widths = *option_text(b->options, "indextype");
    if (widths != 's' && (widths != 'd' || TYPED_INT != rocsparse_indextype_i64)) {
        give_up("%s has only %zu-bit indices", option_text(b->options, "function"),
                8 * sizeof(rocsparse_int));
    }
    b->is_typed = true;
    return bench_layout(b, rocsparse_format_csr, base);
}

rocsparse_format bench_format(const bench *b)
{
    const bool has_own = option_given(b->options, "formatA") || !option_given(b->options, "format");
    return (rocsparse_format)option_integer(b->options, has_own ? "formatA" : "format");
}

rocsparse_format bench_format_or_csr(const bench *b)
{
    const bool is_given = option_given(b->options, "formatA") || option_given(b->options, "format");
    return is_given ? bench_format(b) : rocsparse_format_csr;
}

void add_statistics(bench *b, const stored_matrix *A)
{
    if (b->has_statistics) return;
    b->has_statistics = true;
    b->statistics = statistics_of(A);
}

stored_matrix bench_upload(bench *b, matrix_layout layout)
{
    const stored_matrix A = upload_matrix(b->memory, bench_matrix(b), layout);
    if (option_given(b->options, "stats")) add_statistics(b, &A);
    return A;
}

typedef struct {
    rocsparse_matrix_type type;
    rocsparse_fill_mode fill;
    rocsparse_diag_type diagonal;
    rocsparse_storage_mode storage;
} properties;

static properties properties_of(const options *set)
{
    return (properties){
        (rocsparse_matrix_type)option_integer(set, "matrix_type"),
        (rocsparse_fill_mode)option_choice(set, "uplo"),
        (rocsparse_diag_type)option_choice(set, "diag"),
        (rocsparse_storage_mode)option_integer(set, "storage"),
    };
}

rocsparse_mat_descr bench_mat_descr(bench *b, const char *base)
{
    const properties wanted = properties_of(b->options);
    rocsparse_mat_descr descr =
        new_mat_descr(b->memory, (rocsparse_index_base)option_integer(b->options, base));
    must(rocsparse_set_mat_type(descr, wanted.type));
    must(rocsparse_set_mat_fill_mode(descr, wanted.fill));
    must(rocsparse_set_mat_diag_type(descr, wanted.diagonal));
    must(rocsparse_set_mat_storage_mode(descr, wanted.storage));
    return descr;
}

rocsparse_spmat_descr bench_spmat_descr(bench *b, const stored_matrix *A)
{
    const properties wanted = properties_of(b->options);
    rocsparse_spmat_descr descr = new_spmat_descr(b->memory, A);
    const size_t size = sizeof wanted.type;
    must(rocsparse_spmat_set_attribute(descr, rocsparse_spmat_matrix_type, &wanted.type, size));
    must(rocsparse_spmat_set_attribute(descr, rocsparse_spmat_fill_mode, &wanted.fill, size));
    must(rocsparse_spmat_set_attribute(descr, rocsparse_spmat_diag_type, &wanted.diagonal, size));
    must(rocsparse_spmat_set_attribute(descr, rocsparse_spmat_storage_mode, &wanted.storage, size));
    return descr;
}

void freeze_if_asked(const bench *b, rocsparse_spmat_descr descr)
{
    if (option_given(b->options, "freeze") && !library_is_foreign)
        must(rocsparse_ext_freeze(b->handle, descr, 1));
}

rocsparse_operation bench_operation(const bench *b, const char *name)
{
    return (rocsparse_operation)(rocsparse_operation_none + option_choice(b->options, name));
}

void *bench_scalar(bench *b, const char *name)
{
    return new_scalar(b->memory, b->type, rocsparse_pointer_mode_host,
                      option_real(b->options, name));
}

void require_real_type(const bench *b)
{
    if (is_complex_type(b->type))
        give_up("%s has no complex form", option_text(b->options, "function"));
}
