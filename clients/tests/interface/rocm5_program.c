/* Calls each function of librocsparse.so.0 as a program built for ROCm 5 does, with
 * A = [2 0; 1 4]. */
#include "program.h"

#include <rocsparse/rocsparse-auxiliary.h>

typedef rocsparse_spmat_descr sparse;
typedef rocsparse_dnvec_descr vector;
typedef rocsparse_dnmat_descr dense;
typedef int bsrmv(rocsparse_handle, int, int, int, int, int, const void *, rocsparse_mat_descr,
                  const void *, const int *, const int *, int, const void *, const void *, void *);
typedef int spmm(rocsparse_handle, int, int, const void *, sparse, dense, const void *, dense, int,
                 int, int, size_t *, void *);

bsrmv rocsparse_sbsrmv, rocsparse_dbsrmv, rocsparse_cbsrmv, rocsparse_zbsrmv;
spmm rocsparse_spmm, rocsparse_spmm_ex;
int rocsparse_spmv(rocsparse_handle, int, const void *, sparse, vector, const void *, vector, int,
                   int, size_t *, void *);
int rocsparse_spmv_ex(rocsparse_handle, int, const void *, sparse, vector, const void *, vector,
                      int, int, int, size_t *, void *);
int rocsparse_spsv(rocsparse_handle, int, const void *, sparse, vector, vector, int, int, int,
                   size_t *, void *);
int rocsparse_spitsv(rocsparse_handle, int *, const void *, void *, int, const void *, sparse,
                     vector, vector, int, int, int, size_t *, void *);
int rocsparse_spsm(rocsparse_handle, int, int, const void *, sparse, dense, dense, int, int, int,
                   size_t *, void *);
int rocsparse_spgemm(rocsparse_handle, int, int, const void *, sparse, sparse, const void *, sparse,
                     sparse, int, int, int, size_t *, void *);
int rocsparse_dcsrsv_buffer_size(rocsparse_handle, int, int, int, rocsparse_mat_descr,
                                 const double *, const int *, const int *, rocsparse_mat_info,
                                 size_t *);
int rocsparse_dgemvi_buffer_size(rocsparse_handle, int, int, int, int, size_t *);
int rocsparse_dgemvi(rocsparse_handle, int, int, int, const double *, const double *, int, int,
                     const double *, const int *, const double *, double *, int, void *);
int rocsparse_dellmv(rocsparse_handle, int, int, int, const double *, rocsparse_mat_descr,
                     const double *, const int *, int, const double *, const double *, double *);
int rocsparse_dprune_dense2csr_nnz_by_percentage(rocsparse_handle, int, int, const double *, int,
                                                 double, rocsparse_mat_descr, int *, int *,
                                                 rocsparse_mat_info, void *);
int rocsparse_dcsr2csc(rocsparse_handle, int, int, int, const double *, const int *, const int *,
                       double *, int *, int *, int, int, void *);
int rocsparse_dgebsr2gebsc(rocsparse_handle, int, int, int, const double *, const int *,
                           const int *, int, int, double *, int *, int *, int, int, void *);
int rocsparse_dgebsr2csr(rocsparse_handle, int, int, int, rocsparse_mat_descr, const double *,
                         const int *, const int *, int, int, rocsparse_mat_descr, double *, int *,
                         int *);
int rocsparse_dgebsr2gebsr(rocsparse_handle, int, int, int, int, rocsparse_mat_descr,
                           const double *, const int *, const int *, int, int, rocsparse_mat_descr,
                           double *, int *, int *, int, int, void *);
int rocsparse_csr2gebsr_nnz(rocsparse_handle, int, int, int, rocsparse_mat_descr, const int *,
                            const int *, rocsparse_mat_descr, int *, int, int, int *, void *);
int rocsparse_dcsr2gebsr(rocsparse_handle, int, int, int, rocsparse_mat_descr, const double *,
                         const int *, const int *, rocsparse_mat_descr, double *, int *, int *, int,
                         int, void *);
int rocsparse_dcsr2csr_compress(rocsparse_handle, int, int, rocsparse_mat_descr, const double *,
                                const int *, const int *, int, const int *, double *, int *, int *,
                                double);
int rocsparse_dhyb2csr(rocsparse_handle, rocsparse_mat_descr, rocsparse_hyb_mat, double *, int *,
                       int *, void *);
int rocsparse_dnnz(rocsparse_handle, int, int, int, rocsparse_mat_descr, const double *, int, int *,
                   int *);

enum {
    PLAIN = rocsparse_operation_none,
    F64 = rocsparse_datatype_f64_r,
    AUTOMATIC = 0
};

static const double one = 1;
static const double zero = 0;
static rocsparse_handle handle;
static sparse A;
static vector x, y;
static dense X, Y;
static double *result;

static sparse new_csr(int64_t nnz, void *offsets, void *columns, void *values)
{
    sparse matrix = NULL;
    MUST(rocsparse_create_csr_descr(&matrix, 2, 2, nnz, offsets, columns, values,
                                    rocsparse_indextype_i32, rocsparse_indextype_i32,
                                    rocsparse_index_base_zero, rocsparse_datatype_f64_r));
    return matrix;
}

static void expect_result(double first, double second)
{
    EXPECT(result, double, first, second);
    MUST(hipMemset(result, 0, 2 * sizeof *result));
}

static void *nonempty_buffer(size_t bytes)
{
    MUST(bytes == 0);
    return new_buffer(bytes);
}

static void multiply(void)
{
    size_t bytes = 0;
    MUST(rocsparse_spmv(handle, PLAIN, &one, A, x, &zero, y, F64, 0, &bytes, NULL));
    expect_result(0, 0);
    void *buffer = nonempty_buffer(bytes);
    MUST(rocsparse_spmv(handle, PLAIN, &one, A, x, &zero, y, F64, 0, &bytes, buffer));
    expect_result(4, 38);
    MUST(rocsparse_spmv_ex(handle, PLAIN, &one, A, x, &zero, y, F64, 0, AUTOMATIC, &bytes, buffer));
    expect_result(4, 38);

    spmm *const names[] = {rocsparse_spmm, rocsparse_spmm_ex};
    for (int i = 0; i < 2; ++i) {
        bytes = 0;
        MUST(names[i](handle, PLAIN, PLAIN, &one, A, X, &zero, Y, F64, 0, AUTOMATIC, &bytes, NULL));
        buffer = nonempty_buffer(bytes);
        MUST(names[i](handle, PLAIN, PLAIN, &one, A, X, &zero, Y, F64, 0,
                      rocsparse_spmm_stage_preprocess, &bytes, buffer));
        expect_result(0, 0);
        MUST(names[i](handle, PLAIN, PLAIN, &one, A, X, &zero, Y, F64, 0, AUTOMATIC, &bytes,
                      buffer));
        expect_result(4, 38);
    }
}

static void solve(void)
{
    size_t bytes = 0;
    MUST(rocsparse_spsv(handle, PLAIN, &one, A, x, y, F64, 0, AUTOMATIC, &bytes, NULL));
    void *buffer = nonempty_buffer(bytes);
    MUST(rocsparse_spsv(handle, PLAIN, &one, A, x, y, F64, 0, rocsparse_spsv_stage_compute, &bytes,
                        buffer) != rocsparse_status_invalid_pointer);
    MUST(rocsparse_spsv(handle, PLAIN, &one, A, x, y, F64, 0, AUTOMATIC, &bytes, buffer));
    expect_result(1, 2);
    MUST(rocsparse_spsv(handle, PLAIN, NULL, A, x, y, F64, 0, AUTOMATIC, &bytes, buffer) !=
         rocsparse_status_invalid_pointer);

    bytes = 0;
    MUST(rocsparse_spsm(handle, PLAIN, PLAIN, &one, A, X, Y, F64, 0, AUTOMATIC, &bytes, NULL));
    buffer = nonempty_buffer(bytes);
    MUST(rocsparse_spsm(handle, PLAIN, PLAIN, &one, A, X, Y, F64, 0, AUTOMATIC, NULL, buffer));
    expect_result(0, 0);
    MUST(rocsparse_spsm(handle, PLAIN, PLAIN, &one, A, X, Y, F64, 0, AUTOMATIC, &bytes, buffer));
    expect_result(1, 2);

    int steps = 5;
    bytes = 0;
    MUST(rocsparse_spitsv(handle, &steps, NULL, NULL, PLAIN, &one, A, x, y, F64, 0, AUTOMATIC,
                          &bytes, NULL));
    MUST(rocsparse_spitsv(handle, &steps, NULL, NULL, PLAIN, &one, A, x, y, F64, 0, AUTOMATIC,
                          &bytes, nonempty_buffer(bytes)));
    expect_result(1, 2);
}

/* C has the shape of B. With two right-hand sides, only the numbers show a wrong order. */
static void solve_transposed(void)
{
    const rocsparse_datatype f64 = rocsparse_datatype_f64_r;
    for (int sides = 2; sides <= 3; ++sides) {
        dense B = NULL;
        dense C = NULL;
        double *solutions = ON_DEVICE(double, 0, 0, 0, 0, 0, 0);
        size_t bytes = 0;
        MUST(rocsparse_create_dnmat_descr(&B, sides, 2, 3, ON_DEVICE(double, 2, 6, 10, 9, 19, 29),
                                          f64, rocsparse_order_column));
        MUST(rocsparse_create_dnmat_descr(&C, sides, 2, 3, solutions, f64, rocsparse_order_column));
        MUST(rocsparse_spsm(handle, PLAIN, rocsparse_operation_transpose, &one, A, B, C, F64, 0,
                            AUTOMATIC, &bytes, NULL));
        MUST(rocsparse_spsm(handle, PLAIN, rocsparse_operation_transpose, &one, A, B, C, F64, 0,
                            AUTOMATIC, &bytes, nonempty_buffer(bytes)));
        EXPECT(solutions, double, 1, 3, sides == 3 ? 5 : 0, 2, 4, sides == 3 ? 6 : 0);
        MUST(rocsparse_destroy_dnmat_descr(B));
        MUST(rocsparse_destroy_dnmat_descr(C));
    }
}

/* No array is touched if the matrix has no rows or no columns, so a short one will do. */
static void convert_empty_matrices(void)
{
    int *out = ON_DEVICE(int, 7, 7, 7, 7);
    int *in = ON_DEVICE(int, 0, 0, 0, 0);
    int count = 7;
    rocsparse_mat_descr descr = NULL;
    rocsparse_hyb_mat hyb = NULL;
    MUST(rocsparse_create_mat_descr(&descr));
    MUST(rocsparse_create_hyb_mat(&hyb));
    *(int *)hyb = 3; /* its rows */
    MUST(rocsparse_dcsr2csc(handle, 0, 3, 0, result, in, in, result, out, out, 1, 0, result));
    MUST(rocsparse_dgebsr2gebsc(handle, 0, 3, 0, result, in, in, 1, 1, result, out, out, 1, 0,
                                result));
    MUST(rocsparse_dgebsr2csr(handle, 0, 3, 0, descr, result, in, in, 1, 1, descr, result, out,
                              out));
    MUST(rocsparse_dgebsr2gebsr(handle, 0, 3, 0, 0, descr, result, in, in, 1, 1, descr, result, out,
                                out, 1, 1, result));
    MUST(rocsparse_csr2gebsr_nnz(handle, 0, 3, 0, descr, in, in, descr, out, 1, 1, &count, result));
    MUST(count);
    MUST(rocsparse_dcsr2gebsr(handle, 0, 3, 0, descr, result, in, in, descr, result, out, out, 1, 1,
                              result));
    MUST(rocsparse_dcsr2csr_compress(handle, 3, 0, descr, result, in, in, 0, in, result, out, out,
                                     0));
    MUST(rocsparse_dhyb2csr(handle, descr, hyb, result, out, out, result));
    MUST(rocsparse_dnnz(handle, 0, 3, 0, descr, NULL, 3, NULL, NULL));
    EXPECT(out, int, 7, 7, 7, 7);

    /* Any other matrix reaches the library: here one with rows and columns, but no entries. */
    MUST(rocsparse_dcsr2csc(handle, 3, 3, 0, NULL, in, NULL, NULL, NULL, out, 1, 0, NULL));
    EXPECT(out, int, 0, 0, 0, 0);
    MUST(rocsparse_destroy_hyb_mat(hyb));
    MUST(rocsparse_destroy_mat_descr(descr));
}

#define REFUSES(status, call) MUST((call) != rocsparse_status_##status)

/* Each of these calls has another status in librocsparse.so.1 alone. */
static void judge_arguments(void)
{
    int *zeros = ON_DEVICE(int, 0, 0);
    size_t bytes = 0;
    rocsparse_mat_descr descr = NULL;
    rocsparse_mat_info info = NULL;
    MUST(rocsparse_create_mat_descr(&descr));
    MUST(rocsparse_create_mat_info(&info));
    REFUSES(invalid_pointer, rocsparse_dgebsr2csr(handle, 0, 1, 1, descr, NULL, zeros, zeros, 1, 1,
                                                  descr, result, zeros, zeros));
    MUST(rocsparse_dgemvi_buffer_size(handle, PLAIN, 1, 1, 0, &bytes));
    REFUSES(invalid_pointer, rocsparse_dgemvi(handle, PLAIN, 1, 1, &one, result, 1, 0, NULL, NULL,
                                              &one, result, 0, NULL));
    MUST(rocsparse_dgemvi(handle, PLAIN, 1, 1, &one, result, 1, 0, NULL, NULL, &one, result, 0,
                          nonempty_buffer(bytes)));
    MUST(rocsparse_dellmv(handle, PLAIN, 2, 0, &one, descr, NULL, NULL, 0, NULL, &one, NULL));
    REFUSES(invalid_size,
            rocsparse_dellmv(handle, PLAIN, 0, 0, &one, descr, NULL, NULL, 1, NULL, &one, NULL));
    REFUSES(invalid_size, rocsparse_dprune_dense2csr_nnz_by_percentage(
                              handle, 1, 1, result, 1, 110, descr, zeros, zeros, info, result));
    MUST(rocsparse_set_mat_storage_mode(descr, rocsparse_storage_mode_unsorted));
    REFUSES(not_implemented,
            rocsparse_dellmv(handle, PLAIN, 1, 1, &one, descr, NULL, NULL, 0, NULL, &one, result));
    MUST(rocsparse_set_mat_storage_mode(descr, rocsparse_storage_mode_sorted));
    MUST(rocsparse_set_mat_type(descr, rocsparse_matrix_type_triangular));
    REFUSES(not_implemented, rocsparse_dcsrsv_buffer_size(handle, PLAIN, 1, 0, descr, NULL, zeros,
                                                          NULL, info, &bytes));
    MUST(rocsparse_destroy_mat_info(info));
    MUST(rocsparse_destroy_mat_descr(descr));
}

static void square(void)
{
    int *offsets = ON_DEVICE(int, 0, 0, 0);
    int *columns = ON_DEVICE(int, 0, 0, 0);
    double *values = ON_DEVICE(double, 0, 0, 0);
    sparse C = new_csr(0, offsets, NULL, NULL);
    size_t bytes = 0;
    MUST(rocsparse_spgemm(handle, PLAIN, PLAIN, &one, A, A, NULL, C, C, F64, 0, AUTOMATIC, &bytes,
                          NULL));
    void *buffer = nonempty_buffer(bytes);
    MUST(rocsparse_spgemm(handle, PLAIN, PLAIN, &one, A, A, NULL, C, C, F64, 0, AUTOMATIC, &bytes,
                          buffer));
    EXPECT(offsets, int, 0, 1, 3);
    MUST(rocsparse_csr_set_pointers(C, offsets, columns, values));
    MUST(rocsparse_spgemm(handle, PLAIN, PLAIN, &one, A, A, NULL, C, C, F64, 0, AUTOMATIC, &bytes,
                          buffer));
    EXPECT(columns, int, 0, 0, 1);
    EXPECT(values, double, 4, 6, 16);
    MUST(rocsparse_destroy_spmat_descr(C));
}

/* [3] times (5), with an imaginary part that the real routines never read. */
#define MULTIPLY_BLOCK(routine, real)                                                        \
    do {                                                                                     \
        const real unit[] = {1, 0};                                                          \
        void *product = ON_DEVICE(real, 1, 0);                                               \
        MUST(routine(handle, 0, PLAIN, 1, 1, 1, unit, descr, ON_DEVICE(real, 3, 0), offsets, \
                     offsets, 1, ON_DEVICE(real, 5, 0), unit, product));                     \
        EXPECT(product, real, 16, 0);                                                        \
    } while (0)

static void multiply_blocks(void)
{
    const int *offsets = ON_DEVICE(int, 0, 1);
    rocsparse_mat_descr descr = NULL;
    MUST(rocsparse_create_mat_descr(&descr));
    MULTIPLY_BLOCK(rocsparse_sbsrmv, float);
    MULTIPLY_BLOCK(rocsparse_dbsrmv, double);
    MULTIPLY_BLOCK(rocsparse_cbsrmv, float);
    MULTIPLY_BLOCK(rocsparse_zbsrmv, double);
    MUST(rocsparse_destroy_mat_descr(descr));
}

int main(void)
{
    const rocsparse_datatype f64 = rocsparse_datatype_f64_r;
    double *given = ON_DEVICE(double, 2, 9);
    result = ON_DEVICE(double, 0, 0);
    A = new_csr(3, ON_DEVICE(int, 0, 1, 3), ON_DEVICE(int, 0, 0, 1), ON_DEVICE(double, 2, 1, 4));
    MUST(rocsparse_create_handle(&handle));
    MUST(rocsparse_create_dnvec_descr(&x, 2, given, f64));
    MUST(rocsparse_create_dnvec_descr(&y, 2, result, f64));
    MUST(rocsparse_create_dnmat_descr(&X, 2, 1, 2, given, f64, rocsparse_order_column));
    MUST(rocsparse_create_dnmat_descr(&Y, 2, 1, 2, result, f64, rocsparse_order_column));
    multiply();
    solve();
    solve_transposed();
    convert_empty_matrices();
    judge_arguments();
    square();
    multiply_blocks();
    return EXIT_SUCCESS;
}
