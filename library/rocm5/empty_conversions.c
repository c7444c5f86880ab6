/* ROCm 5 returned at once from the conversions below if the matrix had no rows or no columns, where
 * later versions fill the offsets. So its programs may pass arrays that are null, or too short. */
#include "layer.h"

static bool is_empty(rocsparse_handle handle, rocsparse_int m, rocsparse_int n)
{
    return handle && m >= 0 && n >= 0 && (m == 0 || n == 0);
}

/* Some took a block of no size for empty too. */
static bool has_empty_blocks(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                             rocsparse_int block_rows, rocsparse_int block_cols)
{
    if (m < 0 || n < 0 || block_rows < 0 || block_cols < 0) return false;
    return is_empty(handle, m, n) || is_empty(handle, block_rows, block_cols);
}

/* Every version's HYB matrix begins with its sizes. */
static bool is_empty_hyb(rocsparse_handle handle, const void *hyb)
{
    const rocsparse_int *sizes = hyb;
    return handle && sizes && is_empty(handle, sizes[0], sizes[1]);
}

/* NOLINTBEGIN(bugprone-macro-parentheses): T is a type */

#define CSR2CSC(name, T)                                                                      \
    rocsparse_status name(                                                                    \
        rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,         \
        const T *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, \
        T *csc_val, rocsparse_int *csc_row_ind, rocsparse_int *csc_col_ptr,                   \
        rocsparse_action copy_values, rocsparse_index_base idx_base, void *temp_buffer)       \
    {                                                                                         \
        if (is_empty(handle, m, n)) return rocsparse_status_success;                          \
        return CURRENT(name)(handle, m, n, nnz, csr_val, csr_row_ptr, csr_col_ind, csc_val,   \
                             csc_row_ind, csc_col_ptr, copy_values, idx_base, temp_buffer);   \
    }
CSR2CSC(rocsparse_scsr2csc, float)
CSR2CSC(rocsparse_dcsr2csc, double)
CSR2CSC(rocsparse_ccsr2csc, rocsparse_float_complex)
CSR2CSC(rocsparse_zcsr2csc, rocsparse_double_complex)

#define GEBSR2GEBSC_BUFFER_SIZE(name, T)                                                          \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int mb, rocsparse_int nb,            \
                          rocsparse_int nnzb, const T *bsr_val, const rocsparse_int *bsr_row_ptr, \
                          const rocsparse_int *bsr_col_ind, rocsparse_int row_block_dim,          \
                          rocsparse_int col_block_dim, size_t *p_buffer_size)                     \
    {                                                                                             \
        if (p_buffer_size && has_empty_blocks(handle, mb, nb, row_block_dim, col_block_dim)) {    \
            *p_buffer_size = LEAST_BUFFER;                                                        \
            return rocsparse_status_success;                                                      \
        }                                                                                         \
        return CURRENT(name)(handle, mb, nb, nnzb, bsr_val, bsr_row_ptr, bsr_col_ind,             \
                             row_block_dim, col_block_dim, p_buffer_size);                        \
    }
GEBSR2GEBSC_BUFFER_SIZE(rocsparse_sgebsr2gebsc_buffer_size, float)
GEBSR2GEBSC_BUFFER_SIZE(rocsparse_dgebsr2gebsc_buffer_size, double)
GEBSR2GEBSC_BUFFER_SIZE(rocsparse_cgebsr2gebsc_buffer_size, rocsparse_float_complex)
GEBSR2GEBSC_BUFFER_SIZE(rocsparse_zgebsr2gebsc_buffer_size, rocsparse_double_complex)

#define GEBSR2GEBSC(name, T)                                                                      \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int mb, rocsparse_int nb,            \
                          rocsparse_int nnzb, const T *bsr_val, const rocsparse_int *bsr_row_ptr, \
                          const rocsparse_int *bsr_col_ind, rocsparse_int row_block_dim,          \
                          rocsparse_int col_block_dim, T *bsc_val, rocsparse_int *bsc_row_ind,    \
                          rocsparse_int *bsc_col_ptr, rocsparse_action copy_values,               \
                          rocsparse_index_base idx_base, void *temp_buffer)                       \
    {                                                                                             \
        if (has_empty_blocks(handle, mb, nb, row_block_dim, col_block_dim)) {                     \
            return rocsparse_status_success;                                                      \
        }                                                                                         \
        return CURRENT(name)(handle, mb, nb, nnzb, bsr_val, bsr_row_ptr, bsr_col_ind,             \
                             row_block_dim, col_block_dim, bsc_val, bsc_row_ind, bsc_col_ptr,     \
                             copy_values, idx_base, temp_buffer);                                 \
    }
GEBSR2GEBSC(rocsparse_sgebsr2gebsc, float)
GEBSR2GEBSC(rocsparse_dgebsr2gebsc, double)
GEBSR2GEBSC(rocsparse_cgebsr2gebsc, rocsparse_float_complex)
GEBSR2GEBSC(rocsparse_zgebsr2gebsc, rocsparse_double_complex)

#define GEBSR2CSR(name, T)                                                                         \
    rocsparse_status name(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb,      \
                          rocsparse_int nb, const rocsparse_mat_descr bsr_descr, const T *bsr_val, \
                          const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind,      \
                          rocsparse_int row_block_dim, rocsparse_int col_block_dim,                \
                          const rocsparse_mat_descr csr_descr, T *csr_val,                         \
                          rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind)                  \
    {                                                                                              \
        if (is_empty(handle, mb, nb) && row_block_dim > 0 && col_block_dim > 0) {                  \
            return rocsparse_status_success;                                                       \
        }                                                                                          \
        return CURRENT(name)(handle, dir, mb, nb, bsr_descr, bsr_val, bsr_row_ptr, bsr_col_ind,    \
                             row_block_dim, col_block_dim, csr_descr, csr_val, csr_row_ptr,        \
                             csr_col_ind);                                                         \
    }
GEBSR2CSR(rocsparse_sgebsr2csr, float)
GEBSR2CSR(rocsparse_dgebsr2csr, double)
GEBSR2CSR(rocsparse_cgebsr2csr, rocsparse_float_complex)
GEBSR2CSR(rocsparse_zgebsr2csr, rocsparse_double_complex)

#define GEBSR2GEBSR(name, T)                                                                       \
    rocsparse_status name(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb,      \
                          rocsparse_int nb, rocsparse_int nnzb, const rocsparse_mat_descr descr_A, \
                          const T *bsr_val_A, const rocsparse_int *bsr_row_ptr_A,                  \
                          const rocsparse_int *bsr_col_ind_A, rocsparse_int row_block_dim_A,       \
                          rocsparse_int col_block_dim_A, const rocsparse_mat_descr descr_C,        \
                          T *bsr_val_C, rocsparse_int *bsr_row_ptr_C,                              \
                          rocsparse_int *bsr_col_ind_C, rocsparse_int row_block_dim_C,             \
                          rocsparse_int col_block_dim_C, void *temp_buffer)                        \
    {                                                                                              \
        if (is_empty(handle, mb, nb) && row_block_dim_A > 0 && col_block_dim_A > 0 &&              \
            row_block_dim_C > 0 && col_block_dim_C > 0) {                                          \
            return rocsparse_status_success;                                                       \
        }                                                                                          \
        return CURRENT(name)(handle, dir, mb, nb, nnzb, descr_A, bsr_val_A, bsr_row_ptr_A,         \
                             bsr_col_ind_A, row_block_dim_A, col_block_dim_A, descr_C, bsr_val_C,  \
                             bsr_row_ptr_C, bsr_col_ind_C, row_block_dim_C, col_block_dim_C,       \
                             temp_buffer);                                                         \
    }
GEBSR2GEBSR(rocsparse_sgebsr2gebsr, float)
GEBSR2GEBSR(rocsparse_dgebsr2gebsr, double)
GEBSR2GEBSR(rocsparse_cgebsr2gebsr, rocsparse_float_complex)
GEBSR2GEBSR(rocsparse_zgebsr2gebsr, rocsparse_double_complex)

#define CSR2GEBSR(name, T)                                                                       \
    rocsparse_status name(                                                                       \
        rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,      \
        const rocsparse_mat_descr csr_descr, const T *csr_val, const rocsparse_int *csr_row_ptr, \
        const rocsparse_int *csr_col_ind, const rocsparse_mat_descr bsr_descr, T *bsr_val,       \
        rocsparse_int *bsr_row_ptr, rocsparse_int *bsr_col_ind, rocsparse_int row_block_dim,     \
        rocsparse_int col_block_dim, void *temp_buffer)                                          \
    {                                                                                            \
        if (has_empty_blocks(handle, m, n, row_block_dim, col_block_dim)) {                      \
            return rocsparse_status_success;                                                     \
        }                                                                                        \
        return CURRENT(name)(handle, dir, m, n, csr_descr, csr_val, csr_row_ptr, csr_col_ind,    \
                             bsr_descr, bsr_val, bsr_row_ptr, bsr_col_ind, row_block_dim,        \
                             col_block_dim, temp_buffer);                                        \
    }
CSR2GEBSR(rocsparse_scsr2gebsr, float)
CSR2GEBSR(rocsparse_dcsr2gebsr, double)
CSR2GEBSR(rocsparse_ccsr2gebsr, rocsparse_float_complex)
CSR2GEBSR(rocsparse_zcsr2gebsr, rocsparse_double_complex)

#define CSR2CSR_COMPRESS(name, T)                                                                 \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,              \
                          const rocsparse_mat_descr descr_A, const T *csr_val_A,                  \
                          const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A, \
                          rocsparse_int nnz_A, const rocsparse_int *nnz_per_row, T *csr_val_C,    \
                          rocsparse_int *csr_row_ptr_C, rocsparse_int *csr_col_ind_C, T tol)      \
    {                                                                                             \
        if (is_empty(handle, m, n)) { /* only the other arguments are left to check */            \
            m = n = nnz_A = 0;                                                                    \
            csr_row_ptr_C = NULL;                                                                 \
        }                                                                                         \
        return CURRENT(name)(handle, m, n, descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A,      \
                             nnz_A, nnz_per_row, csr_val_C, csr_row_ptr_C, csr_col_ind_C, tol);   \
    }
CSR2CSR_COMPRESS(rocsparse_scsr2csr_compress, float)
CSR2CSR_COMPRESS(rocsparse_dcsr2csr_compress, double)
CSR2CSR_COMPRESS(rocsparse_ccsr2csr_compress, rocsparse_float_complex)
CSR2CSR_COMPRESS(rocsparse_zcsr2csr_compress, rocsparse_double_complex)

#define HYB2CSR(name, T)                                                                          \
    rocsparse_status name(rocsparse_handle handle, const rocsparse_mat_descr descr,               \
                          const rocsparse_hyb_mat hyb, T *csr_val, rocsparse_int *csr_row_ptr,    \
                          rocsparse_int *csr_col_ind, void *temp_buffer)                          \
    {                                                                                             \
        if (descr && is_empty_hyb(handle, hyb)) return rocsparse_status_success;                  \
        return CURRENT(name)(handle, descr, hyb, csr_val, csr_row_ptr, csr_col_ind, temp_buffer); \
    }
HYB2CSR(rocsparse_shyb2csr, float)
HYB2CSR(rocsparse_dhyb2csr, double)
HYB2CSR(rocsparse_chyb2csr, rocsparse_float_complex)
HYB2CSR(rocsparse_zhyb2csr, rocsparse_double_complex)

#define NNZ(name, T)                                                                         \
    rocsparse_status name(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, \
                          rocsparse_int n, const rocsparse_mat_descr descr, const T *A,      \
                          rocsparse_int ld, rocsparse_int *nnz_per_row_columns,              \
                          rocsparse_int *nnz_total_dev_host_ptr)                             \
    {                                                                                        \
        if (is_empty(handle, m, n) && ld >= m) {                                             \
            if (!nnz_total_dev_host_ptr) return rocsparse_status_success;                    \
            if (!nnz_per_row_columns) m = n = 0;                                             \
        }                                                                                    \
        return CURRENT(name)(handle, dir, m, n, descr, A, ld, nnz_per_row_columns,           \
                             nnz_total_dev_host_ptr);                                        \
    }
NNZ(rocsparse_snnz, float)
NNZ(rocsparse_dnnz, double)
NNZ(rocsparse_cnnz, rocsparse_float_complex)
NNZ(rocsparse_znnz, rocsparse_double_complex)

/* NOLINTEND(bugprone-macro-parentheses) */

rocsparse_status rocsparse_csr2gebsr_nnz(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
    const rocsparse_mat_descr csr_descr, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, const rocsparse_mat_descr bsr_descr,
    rocsparse_int *bsr_row_ptr, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    rocsparse_int *bsr_nnz_devhost, void *temp_buffer)
{
    if (has_empty_blocks(handle, m, n, row_block_dim, col_block_dim)) { /* only the count is set */
        if (!bsr_nnz_devhost) return rocsparse_status_success;
        m = n = 0;
        row_block_dim = col_block_dim = 1;
        bsr_row_ptr = NULL;
    }
    return CURRENT(rocsparse_csr2gebsr_nnz)(handle, dir, m, n, csr_descr, csr_row_ptr, csr_col_ind,
                                            bsr_descr, bsr_row_ptr, row_block_dim, col_block_dim,
                                            bsr_nnz_devhost, temp_buffer);
}
