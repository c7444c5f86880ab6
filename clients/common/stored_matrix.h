/* A sparse matrix as the library takes it: in a format, with types and a base. */
#pragma once

#include "common/device.h"
#include "common/host_matrix.h"

typedef struct {
    rocsparse_format format; /* BSR stands for GEBSR too */
    rocsparse_datatype value_type;
    rocsparse_indextype offset_type, index_type;
    rocsparse_index_base base;
    rocsparse_direction block_order;
    int64_t block_rows, block_cols; /* blocked ELL uses block_rows for both */
    int64_t slice_height;           /* of sliced ELL; 0 stands for 32 */
} matrix_layout;

/* The arrays may be in host or device memory. Those that the format lacks are null. */
typedef struct {
    matrix_layout layout;
    int64_t rows, cols, nnz; /* BSR counts blocks; ELL and blocked ELL count padding in nnz */
    int64_t width;           /* of ELL and blocked ELL, in scalars */
    int64_t slots;           /* the length of the indices of all three kinds of ELL */
    void *offsets;
    void *row_indices; /* for COO AoS, the pairs */
    void *col_indices;
    void *values;
} stored_matrix;

/* CSR with 32-bit indices, as the typed routines take it. */
matrix_layout csr_layout(rocsparse_datatype type, rocsparse_index_base base);

stored_matrix upload_matrix(arena *memory, const host_csr *A, matrix_layout layout);

/* A CSR result, with poisoned offsets, and no columns or values until poison_entries. */
stored_matrix poisoned_csr(arena *memory, int64_t rows, int64_t cols, matrix_layout layout);
void poison_entries(arena *memory, stored_matrix *A, int64_t nnz);

host_csr download_csr(arena *memory, const stored_matrix *A);

rocsparse_spmat_descr new_spmat_descr(arena *memory, const stored_matrix *A);

/* The length of its array of values. */
int64_t stored_value_count(const stored_matrix *A);

/* The size of all its arrays. */
double stored_bytes(const stored_matrix *A);
