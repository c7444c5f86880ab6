/* The untyped views on which every operation works. They own nothing. */
#pragma once

#include "core/types.h"

/* All zeros are the defaults. */
typedef struct {
    rocsparse_index_base base;
    rocsparse_matrix_type type;
    rocsparse_fill_mode fill;
    rocsparse_diag_type diagonal;
    rocsparse_storage_mode storage;
} sp_properties;

/* A sparse matrix in any format. Formats leave what they do not use at zero.
 *
 * Blocked ELL goes row by row, unlike ELL. Its values are a row-major array of rows x width, and
 * its columns one with a row for each row of blocks. A column below the base is an empty slot. */
typedef struct {
    rocsparse_format format;
    sp_properties properties;
    int64_t rows, cols, nnz; /* BSR counts blocks; ELL and blocked ELL count padding in nnz */

    void *offsets; /* of the rows, CSC's columns or SELL's slices */
    void *row_indices, *col_indices;
    void *values;
    rocsparse_indextype offset_type, index_type;
    rocsparse_datatype value_type;

    rocsparse_direction block_order;
    int64_t block_rows, block_cols;
    int64_t width;               /* of ELL and blocked ELL, in scalars */
    int64_t slice_height, slots; /* of SELL; slots count padding */

    int64_t batch_count, offsets_stride, entries_stride;
} sp_matrix;

typedef struct {
    int64_t size, nnz;
    void *indices, *values;
    rocsparse_indextype index_type;
    rocsparse_datatype value_type;
    rocsparse_index_base base;
} sp_sparse_vector;

typedef struct {
    int64_t size;
    void *values;
    rocsparse_datatype value_type;
    int64_t batch_count, batch_stride;
    bool is_on_host; /* only a scalar can be */
} sp_dense_vector;

typedef struct {
    int64_t rows, cols, ld;
    void *values;
    rocsparse_datatype value_type;
    rocsparse_order order;
    int64_t batch_count, batch_stride;
} sp_dense_matrix;

/* The value type of a view that is only a pattern. */
#define SP_NO_VALUES rocsparse_datatype_f32_r

/* Views whose indices are rocsparse_ints, as typed routines take them. */
SP_EXTERN sp_matrix sp_csr(rocsparse_datatype type, int64_t rows, int64_t cols, int64_t nnz,
                           sp_properties properties, const void *values, const void *offsets,
                           const void *columns);
SP_EXTERN sp_matrix sp_coo(rocsparse_datatype type, int64_t rows, int64_t cols, int64_t nnz,
                           sp_properties properties, const void *values, const void *row_indices,
                           const void *columns);
SP_EXTERN sp_matrix sp_ell(rocsparse_datatype type, int64_t rows, int64_t cols, int64_t width,
                           sp_properties properties, const void *values, const void *columns);
SP_EXTERN sp_dense_matrix sp_column_major(rocsparse_datatype type, int64_t rows, int64_t cols,
                                          const void *values, int64_t ld);

/* A CSR view as BSR, or an ELL view as blocked ELL, with blocks of that order and shape. */
SP_EXTERN sp_matrix sp_with_blocks(sp_matrix A, rocsparse_direction order, int64_t rows,
                                   int64_t cols);

/* A CSR view that has only its offsets. */
SP_EXTERN sp_matrix sp_row_structure(int64_t rows, int64_t nnz, sp_indices offsets);

/* The same arrays seen as the transpose: CSR becomes CSC, CSC becomes CSR, and COO stays COO. */
SP_EXTERN sp_matrix sp_transposed(const sp_matrix *A);

/* CSC as the CSR matrix that its arrays spell, its transpose. Other formats as they are. */
static inline sp_matrix sp_by_rows(const sp_matrix *A)
{
    return A->format == rocsparse_format_csc ? sp_transposed(A) : *A;
}

/* The arrays of one matrix of a batch. */
SP_EXTERN sp_matrix sp_batch_member(const sp_matrix *A, int64_t member);

static inline sp_indices sp_offsets(const sp_matrix *A)
{
    return sp_indices_of(A->offsets, A->offset_type, (int)A->properties.base);
}

static inline sp_indices sp_row_indices(const sp_matrix *A)
{
    return sp_indices_of(A->row_indices, A->index_type, (int)A->properties.base);
}

static inline sp_indices sp_col_indices(const sp_matrix *A)
{
    return sp_indices_of(A->col_indices, A->index_type, (int)A->properties.base);
}

/* The shape in scalars: BSR alone counts blocks. */
static inline int64_t sp_scalar_rows(const sp_matrix *A)
{
    return A->format == rocsparse_format_bsr ? A->rows * A->block_rows : A->rows;
}

static inline int64_t sp_scalar_cols(const sp_matrix *A)
{
    return A->format == rocsparse_format_bsr ? A->cols * A->block_cols : A->cols;
}

static inline bool sp_is_coo(const sp_matrix *A)
{
    return A->format == rocsparse_format_coo || A->format == rocsparse_format_coo_aos;
}

static inline bool sp_is_compressed(const sp_matrix *A)
{
    return A->format == rocsparse_format_csr || A->format == rocsparse_format_csc;
}

static inline bool sp_has_blocks(const sp_matrix *A)
{
    return A->format == rocsparse_format_bsr || A->format == rocsparse_format_bell;
}

/* The distance between one entry's index and the next's: COO AoS is COO with stride 2. */
static inline int sp_index_stride(const sp_matrix *A)
{
    return A->format == rocsparse_format_coo_aos ? 2 : 1;
}

/* The matrix of the blocks, with no values: CSR for BSR, and blocks of 1 x 1 for blocked ELL. */
SP_EXTERN sp_matrix sp_pattern_of_blocks(const sp_matrix *A);

/* The length of the array of values, padding included. */
static inline int64_t sp_value_count(const sp_matrix *A)
{
    switch (A->format) {
    case rocsparse_format_bsr: return A->nnz * A->block_rows * A->block_cols;
    case rocsparse_format_sell: return A->slots;
    default: return A->nnz;
    }
}

/* Points a COO AoS view at its one array of indices, which may be null. */
SP_EXTERN void sp_set_index_pairs(sp_matrix *A, void *pairs);

/* Sets a CSR view's nnz from its offsets, for routines that are not told it. Blocks. */
SP_EXTERN rocsparse_status sp_read_nnz(sp_call *call, sp_matrix *A);
