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

static void destroy_matrix(void *matrix)
{
    mkl_sparse_destroy(matrix);
}

sparse_matrix_t peer_matrix(bench *b, const stored_matrix *A)
{
    const matrix_layout *layout = &A->layout;
    if (layout->format != rocsparse_format_csr || layout->offset_type != rocsparse_indextype_i32 ||
        is_complex_type(layout->value_type)) {
        b->peer_fault = "MKL is timed on real CSR matrices with 32-bit indices only";
        return NULL;
    }
    mkl_set_threading_layer(MKL_THREADING_GNU);
    mkl_set_dynamic(0); /* or it may take fewer threads than the library has */
    mkl_set_num_threads(omp_get_max_threads());
    sparse_matrix_t matrix = NULL;
    const sparse_index_base_t base = (sparse_index_base_t)layout->base;
    const MKL_INT m = (MKL_INT)A->rows;
    const MKL_INT n = (MKL_INT)A->cols;
    MKL_INT *offsets = A->offsets;
    const sparse_status_t status =
        layout->value_type == rocsparse_datatype_f32_r
            ? mkl_sparse_s_create_csr(&matrix, base, m, n, offsets, offsets + 1, A->col_indices,
                                      A->values)
            : mkl_sparse_d_create_csr(&matrix, base, m, n, offsets, offsets + 1, A->col_indices,
                                      A->values);
    if (!peer_ok(b, status)) return NULL;
    arena_adopt(b->memory, matrix, destroy_matrix);
    return matrix;
}
