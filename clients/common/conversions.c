#include "common/conversions.h"

#include "common/compare.h"
#include "reference/convert.h"
#include "reference/formats.h"

#include <math.h>

#define TYPE(c) (c)->from.layout.value_type
#define CALL(c, routine, ...)                                                               \
    (TYPE(c) == rocsparse_datatype_f32_r   ? rocsparse_s##routine((c)->handle, __VA_ARGS__) \
     : TYPE(c) == rocsparse_datatype_f64_r ? rocsparse_d##routine((c)->handle, __VA_ARGS__) \
     : TYPE(c) == rocsparse_datatype_f32_c ? rocsparse_c##routine((c)->handle, __VA_ARGS__) \
                                           : rocsparse_z##routine((c)->handle, __VA_ARGS__))

/* Runs of arguments that recur. */
#define SHAPE(A) (A).rows, (A).cols
#define PATTERN(A) (A).offsets, (A).col_indices
#define CSR(A) (A).values, (A).offsets, (A).col_indices
#define BLOCK(A) (A).layout.block_rows, (A).layout.block_cols
#define ORDERED(c) (c)->from.layout.block_order, SHAPE((c)->from)
#define DENSE(c) SHAPE((c)->from), (c)->to_descr, (c)->from.values, (c)->ld, (c)->buffer

static rocsparse_status csr2coo(conversion *c)
{
    return rocsparse_csr2coo(c->handle, c->from.offsets, c->from.nnz, c->from.rows,
                             c->to.row_indices, c->from.layout.base);
}

static rocsparse_status coo2csr(conversion *c)
{
    return rocsparse_coo2csr(c->handle, c->from.row_indices, c->from.nnz, c->from.rows,
                             c->to.offsets, c->from.layout.base);
}

static rocsparse_status csr2csc_size(conversion *c)
{
    return rocsparse_csr2csc_buffer_size(c->handle, SHAPE(c->from), c->from.nnz, PATTERN(c->from),
                                         c->action, &c->buffer_size);
}

static rocsparse_status csr2csc(conversion *c)
{
    return CALL(c, csr2csc, SHAPE(c->from), c->from.nnz, CSR(c->from), c->to.values,
                c->to.row_indices, c->to.offsets, c->action, c->from.layout.base, c->buffer);
}

static rocsparse_status gebsr2gebsc_size(conversion *c)
{
    return CALL(c, gebsr2gebsc_buffer_size, SHAPE(c->from), c->from.nnz, CSR(c->from),
                BLOCK(c->from), &c->buffer_size);
}

static rocsparse_status gebsr2gebsc(conversion *c)
{
    return CALL(c, gebsr2gebsc, SHAPE(c->from), c->from.nnz, CSR(c->from), BLOCK(c->from),
                c->to.values, c->to.col_indices, c->to.offsets, c->action, c->from.layout.base,
                c->buffer);
}

static rocsparse_status csr2ell_count(conversion *c)
{
    return rocsparse_csr2ell_width(c->handle, c->from.rows, c->from_descr, c->from.offsets,
                                   c->to_descr, c->total);
}

static rocsparse_status csr2ell(conversion *c)
{
    return CALL(c, csr2ell, c->from.rows, c->from_descr, CSR(c->from), c->to_descr, c->to.width,
                c->to.values, c->to.col_indices);
}

static rocsparse_status ell2csr_count(conversion *c)
{
    return rocsparse_ell2csr_nnz(c->handle, SHAPE(c->from), c->from_descr, c->from.width,
                                 c->from.col_indices, c->to_descr, c->to.offsets, c->total);
}

static rocsparse_status ell2csr(conversion *c)
{
    return CALL(c, ell2csr, SHAPE(c->from), c->from_descr, c->from.width, c->from.values,
                c->from.col_indices, c->to_descr, CSR(c->to));
}

static rocsparse_status csr2bsr_count(conversion *c)
{
    return rocsparse_csr2bsr_nnz(c->handle, ORDERED(c), c->from_descr, PATTERN(c->from),
                                 c->to.layout.block_rows, c->to_descr, c->to.offsets, c->total);
}

static rocsparse_status csr2bsr(conversion *c)
{
    return CALL(c, csr2bsr, ORDERED(c), c->from_descr, CSR(c->from), c->to.layout.block_rows,
                c->to_descr, CSR(c->to));
}

static rocsparse_status csr2gebsr_size(conversion *c)
{
    return CALL(c, csr2gebsr_buffer_size, ORDERED(c), c->from_descr, CSR(c->from), BLOCK(c->to),
                &c->buffer_size);
}

static rocsparse_status csr2gebsr_count(conversion *c)
{
    return rocsparse_csr2gebsr_nnz(c->handle, ORDERED(c), c->from_descr, PATTERN(c->from),
                                   c->to_descr, c->to.offsets, BLOCK(c->to), c->total, c->buffer);
}

static rocsparse_status csr2gebsr(conversion *c)
{
    return CALL(c, csr2gebsr, ORDERED(c), c->from_descr, CSR(c->from), c->to_descr, CSR(c->to),
                BLOCK(c->to), c->buffer);
}

static rocsparse_status bsr2csr(conversion *c)
{
    return CALL(c, bsr2csr, ORDERED(c), c->from_descr, CSR(c->from), c->from.layout.block_rows,
                c->to_descr, CSR(c->to));
}

static rocsparse_status gebsr2csr(conversion *c)
{
    return CALL(c, gebsr2csr, ORDERED(c), c->from_descr, CSR(c->from), BLOCK(c->from), c->to_descr,
                CSR(c->to));
}

static rocsparse_status gebsr2gebsr_size(conversion *c)
{
    return CALL(c, gebsr2gebsr_buffer_size, ORDERED(c), c->from.nnz, c->from_descr, CSR(c->from),
                BLOCK(c->from), BLOCK(c->to), &c->buffer_size);
}

static rocsparse_status gebsr2gebsr_count(conversion *c)
{
    return rocsparse_gebsr2gebsr_nnz(c->handle, ORDERED(c), c->from.nnz, c->from_descr,
                                     PATTERN(c->from), BLOCK(c->from), c->to_descr, c->to.offsets,
                                     BLOCK(c->to), c->total, c->buffer);
}

static rocsparse_status gebsr2gebsr(conversion *c)
{
    return CALL(c, gebsr2gebsr, ORDERED(c), c->from.nnz, c->from_descr, CSR(c->from),
                BLOCK(c->from), c->to_descr, CSR(c->to), BLOCK(c->to), c->buffer);
}

static rocsparse_status dense_count(conversion *c)
{
    return CALL(c, nnz,
                c->kind->to == rocsparse_format_csc ? rocsparse_direction_column
                                                    : rocsparse_direction_row,
                DENSE(c), c->total);
}

static rocsparse_status dense2csr(conversion *c)
{
    return CALL(c, dense2csr, DENSE(c), CSR(c->to));
}

static rocsparse_status dense2csc(conversion *c)
{
    return CALL(c, dense2csc, DENSE(c), c->to.values, c->to.offsets, c->to.row_indices);
}

static rocsparse_status dense2coo(conversion *c)
{
    return CALL(c, dense2coo, DENSE(c), c->to.values, c->to.row_indices, c->to.col_indices);
}

static rocsparse_status csr2dense(conversion *c)
{
    return CALL(c, csr2dense, SHAPE(c->from), c->from_descr, CSR(c->from), c->to.values, c->ld);
}

static rocsparse_status csc2dense(conversion *c)
{
    return CALL(c, csc2dense, SHAPE(c->from), c->from_descr, c->from.values, c->from.offsets,
                c->from.row_indices, c->to.values, c->ld);
}

static rocsparse_status coo2dense(conversion *c)
{
    return CALL(c, coo2dense, SHAPE(c->from), c->from.nnz, c->from_descr, c->from.values,
                c->from.row_indices, c->from.col_indices, c->to.values, c->ld);
}

static rocsparse_status dense_size(conversion *c)
{
    const int64_t lines = c->kind->to == rocsparse_format_csc ? c->from.cols : c->from.rows;
    c->buffer_size = (size_t)lines * sizeof(rocsparse_int);
    return rocsparse_status_success;
}

const conversion_kind conversion_kinds[] = {
    {"csr2coo", SPARSE_TO_SPARSE, rocsparse_format_csr, rocsparse_format_coo, .has_one_base = true,
     .fill = csr2coo},
    {"coo2csr", SPARSE_TO_SPARSE, rocsparse_format_coo, rocsparse_format_csr, .has_one_base = true,
     .fill = coo2csr},
    {"csr2csc", SPARSE_TO_SPARSE, rocsparse_format_csr, rocsparse_format_csc, .has_one_base = true,
     .find_size = csr2csc_size, .fill = csr2csc},
    {"gebsr2gebsc", SPARSE_TO_SPARSE, rocsparse_format_bsr, rocsparse_format_bsr,
     .has_one_base = true, .find_size = gebsr2gebsc_size, .fill = gebsr2gebsc},
    {"csr2ell", SPARSE_TO_SPARSE, rocsparse_format_csr, rocsparse_format_ell,
     .count = csr2ell_count, .fill = csr2ell},
    {"ell2csr", SPARSE_TO_SPARSE, rocsparse_format_ell, rocsparse_format_csr,
     .count = ell2csr_count, .fill = ell2csr},
    {"csr2bsr", SPARSE_TO_SPARSE, rocsparse_format_csr, rocsparse_format_bsr,
     .has_square_blocks = true, .count = csr2bsr_count, .fill = csr2bsr},
    {"csr2gebsr", SPARSE_TO_SPARSE, rocsparse_format_csr, rocsparse_format_bsr,
     .find_size = csr2gebsr_size, .count = csr2gebsr_count, .fill = csr2gebsr},
    {"bsr2csr", SPARSE_TO_SPARSE, rocsparse_format_bsr, rocsparse_format_csr,
     .has_square_blocks = true, .fill = bsr2csr},
    {"gebsr2csr", SPARSE_TO_SPARSE, rocsparse_format_bsr, rocsparse_format_csr, .fill = gebsr2csr},
    {"gebsr2gebsr", SPARSE_TO_SPARSE, rocsparse_format_bsr, rocsparse_format_bsr,
     .find_size = gebsr2gebsr_size, .count = gebsr2gebsr_count, .fill = gebsr2gebsr},
    {"dense2csr", DENSE_TO_SPARSE, rocsparse_format_csr, rocsparse_format_csr,
     .find_size = dense_size, .count = dense_count, .fill = dense2csr},
    {"dense2csc", DENSE_TO_SPARSE, rocsparse_format_csc, rocsparse_format_csc,
     .find_size = dense_size, .count = dense_count, .fill = dense2csc},
    {"dense2coo", DENSE_TO_SPARSE, rocsparse_format_coo, rocsparse_format_coo,
     .find_size = dense_size, .count = dense_count, .fill = dense2coo},
    {"csr2dense", SPARSE_TO_DENSE, rocsparse_format_csr, rocsparse_format_csr, .fill = csr2dense},
    {"csc2dense", SPARSE_TO_DENSE, rocsparse_format_csc, rocsparse_format_csc, .fill = csc2dense},
    {"coo2dense", SPARSE_TO_DENSE, rocsparse_format_coo, rocsparse_format_coo, .fill = coo2dense},
    {0},
};

/* The shape in scalars of the source, with the overhang of its blocks. */
static host_csr padded_shape(const stored_matrix *A)
{
    const bool has_blocks = A->layout.format == rocsparse_format_bsr;
    return (host_csr){.rows = A->rows * (has_blocks ? A->layout.block_rows : 1),
                      .cols = A->cols * (has_blocks ? A->layout.block_cols : 1)};
}

/* GEBSC is held as the GEBSR matrix that has the same arrays: the transpose. */
static stored_matrix blank_gebsc(arena *memory, const stored_matrix *A)
{
    const host_csr shape = padded_shape(A);
    matrix_layout layout = A->layout;
    layout.block_rows = A->layout.block_cols;
    layout.block_cols = A->layout.block_rows;
    layout.block_order = layout.block_order == rocsparse_direction_row ? rocsparse_direction_column
                                                                       : rocsparse_direction_row;
    return blank_target(memory, shape.cols, shape.rows, layout);
}

void allocate_target(arena *memory, conversion *c)
{
    const conversion_kind *kind = c->kind;
    const array_lengths source = lengths_of_arrays(&c->from);
    c->to.nnz = kind->to == rocsparse_format_bsr ? c->from.nnz : source.values;
    if (kind->count) c->to.nnz = *download_indices(memory, TYPED_INT, 0, 1, c->total);
    if (kind->to == rocsparse_format_ell) {
        c->to.width = c->to.nnz;
        c->to.nnz = c->to.slots = c->to.width * c->to.rows;
    }
    allocate_entries(memory, &c->to);
    if (kind->fill == csr2coo || kind->fill == coo2csr) {
        c->to.col_indices = c->from.col_indices;
        c->to.values = c->from.values;
    }
}

conversion prepare_conversion(arena *memory, rocsparse_handle handle, const conversion_kind *kind,
                              const host_csr *A, matrix_layout from, matrix_layout to, int64_t ld)
{
    from.format = kind->from;
    to.format = kind->to;
    to.block_order = from.block_order;
    if (kind->has_one_base) to.base = from.base;
    if (kind->has_square_blocks) {
        from.block_cols = from.block_rows;
        to.block_cols = to.block_rows;
    }
    rocsparse_pointer_mode mode = rocsparse_pointer_mode_host;
    must(rocsparse_get_pointer_mode(handle, &mode));
    conversion c = {
        .kind = kind,
        .handle = handle,
        .from = {.layout = from, .rows = A->rows, .cols = A->cols},
        .ld = ld,
        .from_descr = new_mat_descr(memory, from.base),
        .to_descr = new_mat_descr(memory, to.base),
        .action = rocsparse_action_numeric,
        .total = new_count(memory, mode, -1),
    };
    if (kind->way == DENSE_TO_SPARSE) {
        const host_dense D = reference_dense(memory, A, ld, NAN);
        c.from.values = upload_values(memory, from.value_type, ld * A->cols, D.values);
    } else {
        c.from = upload_matrix(memory, A, from);
    }
    if (kind->way == SPARSE_TO_DENSE) {
        c.to.values = poisoned_values(memory, from.value_type, ld * A->cols);
        return c;
    }
    const host_csr shape = padded_shape(&c.from);
    c.to = kind->fill == gebsr2gebsc ? blank_gebsc(memory, &c.from)
                                     : blank_target(memory, shape.rows, shape.cols, to);
    if (kind->find_size) must(kind->find_size(&c));
    c.buffer = poisoned_buffer(memory, c.buffer_size);
    if (kind->count) must(kind->count(&c));
    allocate_target(memory, &c);
    return c;
}

const char *conversion_difference(arena *memory, const conversion *c, const host_csr *A)
{
    host_csr E = *A;
    if (c->kind->way != SPARSE_TO_SPARSE) {
        const host_dense D = reference_dense(memory, A, c->ld, make_number(NAN, NAN));
        const int64_t size = D.ld * D.cols;
        if (c->kind->way == SPARSE_TO_DENSE) {
            return value_difference(memory, "values", size, D.values,
                                    download_values(memory, TYPE(c), size, c->to.values));
        }
        E = reference_nonzeros(memory, &D);
    }
    if (c->kind->from == rocsparse_format_bsr) {
        const host_csr shape = padded_shape(&c->from);
        E = reference_full_blocks(memory, A, BLOCK(c->from), shape.rows, shape.cols);
    }
    if (c->kind->fill == gebsr2gebsc) E = reference_transpose(memory, &E);
    const stored_matrix expected = upload_matrix(memory, &E, c->to.layout);
    return stored_difference(memory, &expected, &c->to);
}
