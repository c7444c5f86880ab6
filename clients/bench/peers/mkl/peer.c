#include "bench/peers/mkl/peer.h"

#include <omp.h>

const struct matrix_descr peer_general = {.type = SPARSE_MATRIX_TYPE_GENERAL};

bool peer_ok(bench *b, sparse_status_t status)
{
    if (status != SPARSE_STATUS_SUCCESS)
        b->peer_fault = arena_text(b->memory, "MKL status %d", (int)status);
    return status == SPARSE_STATUS_SUCCESS;
}

sparse_operation_t peer_operation(rocsparse_operation operation)
{
    return operation == rocsparse_operation_none ? SPARSE_OPERATION_NON_TRANSPOSE
                                                 : SPARSE_OPERATION_TRANSPOSE;
}

sparse_layout_t peer_block_order(const matrix_layout *layout)
{
    return layout->block_order == rocsparse_direction_row ? SPARSE_LAYOUT_ROW_MAJOR
                                                          : SPARSE_LAYOUT_COLUMN_MAJOR;
}

void note_plain_time(bench *b)
{
    if (b->peer_time.median == 0) return;
    add_measure(b, "plain_peer_us", 1e3 * b->peer_time.median);
    add_measure(b, "plain_speedup", b->peer_time.median / b->time.median);
}

static sparse_status_t create_matrix(sparse_matrix_t *matrix, const stored_matrix *A)
{
    const bool is_single = A->layout.value_type == rocsparse_datatype_f32_r;
    const sparse_index_base_t base = (sparse_index_base_t)A->layout.base;
    const MKL_INT m = (MKL_INT)A->rows;
    const MKL_INT n = (MKL_INT)A->cols;
    MKL_INT *starts = A->offsets;
    MKL_INT *columns = A->col_indices;
    if (A->layout.format == rocsparse_format_csr) {
        return is_single ? mkl_sparse_s_create_csr(matrix, base, m, n, starts, starts + 1, columns,
                                                   A->values)
                         : mkl_sparse_d_create_csr(matrix, base, m, n, starts, starts + 1, columns,
                                                   A->values);
    }
    const sparse_layout_t order = peer_block_order(&A->layout);
    const MKL_INT side = (MKL_INT)A->layout.block_rows;
    return is_single ? mkl_sparse_s_create_bsr(matrix, base, order, m, n, side, starts, starts + 1,
                                               columns, A->values)
                     : mkl_sparse_d_create_bsr(matrix, base, order, m, n, side, starts, starts + 1,
                                               columns, A->values);
}

static void destroy_matrix(void *matrix)
{
    mkl_sparse_destroy(matrix);
}

sparse_matrix_t peer_matrix(bench *b, const stored_matrix *A)
{
    const matrix_layout *layout = &A->layout;
    const bool has_squares =
        layout->format == rocsparse_format_bsr && layout->block_rows == layout->block_cols;
    if ((layout->format != rocsparse_format_csr && !has_squares) ||
        layout->offset_type != rocsparse_indextype_i32 || is_complex_type(layout->value_type)) {
        b->peer_fault = "MKL is timed on real CSR and BSR with 32-bit indices only";
        return NULL;
    }
    mkl_set_threading_layer(MKL_THREADING_GNU);
    mkl_set_dynamic(0); /* or it may take fewer threads than the library has */
    mkl_set_num_threads(omp_get_max_threads());
    sparse_matrix_t matrix = NULL;
    if (!peer_ok(b, create_matrix(&matrix, A))) return NULL;
    arena_adopt(b->memory, matrix, destroy_matrix);
    return matrix;
}
