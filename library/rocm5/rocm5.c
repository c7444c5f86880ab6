/* librocsparse.so.0, for programs built against ROCm 5. It holds the functions whose signatures
 * or meanings have changed since, and those that had an automatic stage. The loader finds every
 * other function in librocsparse.so.1, on which this library depends. */
#include <rocsparse/rocsparse.h>

#include <dlfcn.h>
#include <stdbool.h>

/* Exports a function under a name that the header has given another signature. */
#define EXPORT_AS(function, name)                                               \
    ROCSPARSE_EXPORT extern __typeof__(function) exported_##name __asm__(#name) \
        __attribute__((alias(#function)))

enum {
    AUTOMATIC_STAGE = 0,
    LEAST_BUFFER = 4
};

/* Tells the installer that this file is not ROCm's. */
__attribute__((used)) static const char maker[] = "rookSPARSE";

static void *current_library;

__attribute__((constructor)) static void find_current_library(void)
{
    current_library = dlopen("librocsparse.so.1", RTLD_LAZY | RTLD_NOLOAD);
}

static void *look_up(void *_Atomic *known, const char *name)
{
    if (!*known) *known = dlsym(current_library, name);
    return *known;
}

/* The function of librocsparse.so.1. By its own name, it would be this library's. */
#define CURRENT(function)                                   \
    __extension__({                                         \
        static void *_Atomic known;                         \
        (__typeof__(function) *)look_up(&known, #function); \
    })

/* The products and the solves all number their stages like this. */
enum {
    SIZE_STAGE = rocsparse_spsv_stage_buffer_size,
    ANALYSIS_STAGE = rocsparse_spsv_stage_preprocess,
    COMPUTE_STAGE = rocsparse_spsv_stage_compute
};

static int stage_for(int stage, const void *buffer, int otherwise)
{
    if (stage != AUTOMATIC_STAGE) return stage;
    return buffer ? otherwise : SIZE_STAGE;
}

/* A null buffer asks for the size, so a size of 0 would have the program ask for ever. */
static rocsparse_status finish(rocsparse_status status, int stage, size_t *buffer_size)
{
    if (status == rocsparse_status_success && stage == SIZE_STAGE && *buffer_size < LEAST_BUFFER) {
        *buffer_size = LEAST_BUFFER;
    }
    return status;
}

static rocsparse_status spmv_ex(rocsparse_handle handle, rocsparse_operation trans,
                                const void *alpha, rocsparse_spmat_descr mat,
                                rocsparse_dnvec_descr x, const void *beta, rocsparse_dnvec_descr y,
                                rocsparse_datatype compute_type, rocsparse_spmv_alg alg, int stage,
                                size_t *buffer_size, void *temp_buffer)
{
    stage = stage_for(stage, temp_buffer, COMPUTE_STAGE);
    return finish(CURRENT(rocsparse_spmv)(handle, trans, alpha, mat, x, beta, y, compute_type, alg,
                                          stage, buffer_size, temp_buffer),
                  stage, buffer_size);
}
EXPORT_AS(spmv_ex, rocsparse_spmv_ex);

static rocsparse_status spmv(rocsparse_handle handle, rocsparse_operation trans, const void *alpha,
                             rocsparse_spmat_descr mat, rocsparse_dnvec_descr x, const void *beta,
                             rocsparse_dnvec_descr y, rocsparse_datatype compute_type,
                             rocsparse_spmv_alg alg, size_t *buffer_size, void *temp_buffer)
{
    return spmv_ex(handle, trans, alpha, mat, x, beta, y, compute_type, alg, AUTOMATIC_STAGE,
                   buffer_size, temp_buffer);
}
EXPORT_AS(spmv, rocsparse_spmv);

static rocsparse_status spmm(rocsparse_handle handle, rocsparse_operation trans_A,
                             rocsparse_operation trans_B, const void *alpha,
                             rocsparse_spmat_descr A, rocsparse_dnmat_descr B, const void *beta,
                             rocsparse_dnmat_descr C, rocsparse_datatype compute_type,
                             rocsparse_spmm_alg alg, int stage, size_t *buffer_size,
                             void *temp_buffer)
{
    stage = stage_for(stage, temp_buffer, COMPUTE_STAGE);
    return finish(CURRENT(rocsparse_spmm)(handle, trans_A, trans_B, alpha, A, B, beta, C,
                                          compute_type, alg, stage, buffer_size, temp_buffer),
                  stage, buffer_size);
}
EXPORT_AS(spmm, rocsparse_spmm);
EXPORT_AS(spmm, rocsparse_spmm_ex);

static rocsparse_status spgemm(rocsparse_handle handle, rocsparse_operation trans_A,
                               rocsparse_operation trans_B, const void *alpha,
                               rocsparse_spmat_descr A, rocsparse_spmat_descr B, const void *beta,
                               rocsparse_spmat_descr D, rocsparse_spmat_descr C,
                               rocsparse_datatype compute_type, rocsparse_spgemm_alg alg, int stage,
                               size_t *buffer_size, void *temp_buffer)
{
    int64_t rows = 0;
    int64_t cols = 0;
    int64_t nnz = 0;
    if (C && stage == AUTOMATIC_STAGE) rocsparse_spmat_get_size(C, &rows, &cols, &nnz);
    stage = stage_for(stage, temp_buffer, nnz ? COMPUTE_STAGE : rocsparse_spgemm_stage_nnz);
    return finish(CURRENT(rocsparse_spgemm)(handle, trans_A, trans_B, alpha, A, B, beta, D, C,
                                            compute_type, alg, stage, buffer_size, temp_buffer),
                  stage, buffer_size);
}
EXPORT_AS(spgemm, rocsparse_spgemm);

/* The stages that one call of a solver goes through. The automatic stage only analyses if the size
 * pointer is null, and otherwise solves. An analysis costs many solves, so one is made only after
 * the solve has been refused for lack of it. */
typedef struct {
    int stage;
    bool may_analyse, has_yet_to_solve;
} solve_stages;

static solve_stages first_stage(int stage, const size_t *buffer_size, const void *buffer)
{
    const int first = stage_for(stage, buffer, buffer_size ? COMPUTE_STAGE : ANALYSIS_STAGE);
    return (solve_stages){first, stage == AUTOMATIC_STAGE && first == COMPUTE_STAGE, false};
}

static bool next_stage(solve_stages *stages, rocsparse_status status)
{
    if (stages->may_analyse && status == rocsparse_status_invalid_pointer) {
        *stages = (solve_stages){ANALYSIS_STAGE, false, true};
        return true;
    }
    if (!stages->has_yet_to_solve || status != rocsparse_status_success) return false;
    *stages = (solve_stages){COMPUTE_STAGE, false, false};
    return true;
}

static rocsparse_status spsv(rocsparse_handle handle, rocsparse_operation trans, const void *alpha,
                             rocsparse_spmat_descr mat, rocsparse_dnvec_descr x,
                             rocsparse_dnvec_descr y, rocsparse_datatype compute_type,
                             rocsparse_spsv_alg alg, int stage, size_t *buffer_size,
                             void *temp_buffer)
{
    solve_stages stages = first_stage(stage, buffer_size, temp_buffer);
    rocsparse_status status;
    do {
        status = CURRENT(rocsparse_spsv)(handle, trans, alpha, mat, x, y, compute_type, alg,
                                         stages.stage, buffer_size, temp_buffer);
    } while (next_stage(&stages, status));
    return finish(status, stages.stage, buffer_size);
}
EXPORT_AS(spsv, rocsparse_spsv);

/* The same memory, read as the transpose. */
static rocsparse_status create_transpose(rocsparse_dnmat_descr *view, rocsparse_dnmat_descr matrix)
{
    int64_t rows = 0;
    int64_t cols = 0;
    int64_t ld = 0;
    void *values = NULL;
    rocsparse_datatype type = rocsparse_datatype_f64_r;
    rocsparse_order order = rocsparse_order_column;
    const rocsparse_status status =
        rocsparse_dnmat_get(matrix, &rows, &cols, &ld, &values, &type, &order);
    if (status != rocsparse_status_success) return status;
    order = order == rocsparse_order_row ? rocsparse_order_column : rocsparse_order_row;
    return rocsparse_create_dnmat_descr(view, cols, rows, ld, values, type, order);
}

/* C had the shape of B, so a transposed B meant a transposed C. */
static rocsparse_status spsm(rocsparse_handle handle, rocsparse_operation trans_A,
                             rocsparse_operation trans_B, const void *alpha,
                             rocsparse_spmat_descr A, rocsparse_dnmat_descr B,
                             rocsparse_dnmat_descr C, rocsparse_datatype compute_type,
                             rocsparse_spsm_alg alg, int stage, size_t *buffer_size,
                             void *temp_buffer)
{
    rocsparse_dnmat_descr transposed_C = NULL;
    rocsparse_status status = rocsparse_status_success;
    if (handle && alpha && A && B && C &&
        (trans_B == rocsparse_operation_transpose ||
         trans_B == rocsparse_operation_conjugate_transpose)) {
        status = create_transpose(&transposed_C, C);
        if (status != rocsparse_status_success) return status;
        C = transposed_C;
    }
    solve_stages stages = first_stage(stage, buffer_size, temp_buffer);
    do {
        status = CURRENT(rocsparse_spsm)(handle, trans_A, trans_B, alpha, A, B, C, compute_type,
                                         alg, stages.stage, buffer_size, temp_buffer);
    } while (next_stage(&stages, status));
    if (transposed_C) rocsparse_destroy_dnmat_descr(transposed_C);
    return finish(status, stages.stage, buffer_size);
}
EXPORT_AS(spsm, rocsparse_spsm);

static rocsparse_status spitsv(rocsparse_handle handle, rocsparse_int *host_nmaxiter,
                               const void *host_tol, void *host_history, rocsparse_operation trans,
                               const void *alpha, rocsparse_spmat_descr mat,
                               rocsparse_dnvec_descr x, rocsparse_dnvec_descr y,
                               rocsparse_datatype compute_type, rocsparse_spitsv_alg alg, int stage,
                               size_t *buffer_size, void *temp_buffer)
{
    solve_stages stages = first_stage(stage, buffer_size, temp_buffer);
    rocsparse_status status;
    do {
        status = CURRENT(rocsparse_spitsv)(handle, host_nmaxiter, host_tol, host_history, trans,
                                           alpha, mat, x, y, compute_type, alg, stages.stage,
                                           buffer_size, temp_buffer);
    } while (next_stage(&stages, status));
    return finish(status, stages.stage, buffer_size);
}
EXPORT_AS(spitsv, rocsparse_spitsv);

/* These took no info. */
static rocsparse_status sbsrmv(rocsparse_handle handle, rocsparse_direction dir,
                               rocsparse_operation trans, int mb, int nb, int nnzb,
                               const void *alpha, rocsparse_mat_descr descr, const void *values,
                               const int *offsets, const int *columns, int block_dim, const void *x,
                               const void *beta, void *y)
{
    return rocsparse_sbsrmv_ex(handle, dir, trans, mb, nb, nnzb, alpha, descr, values, offsets,
                               columns, block_dim, NULL, x, beta, y);
}
EXPORT_AS(sbsrmv, rocsparse_sbsrmv);

static rocsparse_status dbsrmv(rocsparse_handle handle, rocsparse_direction dir,
                               rocsparse_operation trans, int mb, int nb, int nnzb,
                               const void *alpha, rocsparse_mat_descr descr, const void *values,
                               const int *offsets, const int *columns, int block_dim, const void *x,
                               const void *beta, void *y)
{
    return rocsparse_dbsrmv_ex(handle, dir, trans, mb, nb, nnzb, alpha, descr, values, offsets,
                               columns, block_dim, NULL, x, beta, y);
}
EXPORT_AS(dbsrmv, rocsparse_dbsrmv);

static rocsparse_status cbsrmv(rocsparse_handle handle, rocsparse_direction dir,
                               rocsparse_operation trans, int mb, int nb, int nnzb,
                               const void *alpha, rocsparse_mat_descr descr, const void *values,
                               const int *offsets, const int *columns, int block_dim, const void *x,
                               const void *beta, void *y)
{
    return rocsparse_cbsrmv_ex(handle, dir, trans, mb, nb, nnzb, alpha, descr, values, offsets,
                               columns, block_dim, NULL, x, beta, y);
}
EXPORT_AS(cbsrmv, rocsparse_cbsrmv);

static rocsparse_status zbsrmv(rocsparse_handle handle, rocsparse_direction dir,
                               rocsparse_operation trans, int mb, int nb, int nnzb,
                               const void *alpha, rocsparse_mat_descr descr, const void *values,
                               const int *offsets, const int *columns, int block_dim, const void *x,
                               const void *beta, void *y)
{
    return rocsparse_zbsrmv_ex(handle, dir, trans, mb, nb, nnzb, alpha, descr, values, offsets,
                               columns, block_dim, NULL, x, beta, y);
}
EXPORT_AS(zbsrmv, rocsparse_zbsrmv);

/* ROCm 5 returned at once from the conversions below if the matrix had no rows or no columns, where
 * later versions fill the offsets. So its programs may pass arrays that are null, or too short. */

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
