/* A program that knows only hipSPARSE, with A = [2 1 0; 4 4 2; 0 2 6]. Its ILU0 is exact:
 * L = [1 0 0; 2 1 0; 0 1 1] and U = [2 1 0; 0 2 2; 0 0 4]. */
#include "program.h"

#include <hipsparse/hipsparse.h>

#define PLAIN HIPSPARSE_OPERATION_NON_TRANSPOSE

#if hipsparseVersionMajor < 3 /* that of ROCm 5 */
#define HIPSPARSE_ORDER_COL HIPSPARSE_ORDER_COLUMN
#define SOLVE_ARGUMENTS(solve, buffer) solve, buffer
#else
#define SOLVE_ARGUMENTS(solve, buffer) solve
#endif

static const double one = 1;
static const double zero = 0;
static hipsparseHandle_t handle;
static int *offsets, *columns;
static double *values;

static hipsparseSpMatDescr_t new_csr(int nnz, int *its_offsets, int *its_columns,
                                     double *its_values)
{
    hipsparseSpMatDescr_t A = NULL;
    MUST(hipsparseCreateCsr(&A, 3, 3, nnz, its_offsets, its_columns, its_values,
                            HIPSPARSE_INDEX_32I, HIPSPARSE_INDEX_32I, HIPSPARSE_INDEX_BASE_ZERO,
                            HIP_R_64F));
    return A;
}

static hipsparseDnVecDescr_t new_vector(double *array)
{
    hipsparseDnVecDescr_t x = NULL;
    MUST(hipsparseCreateDnVec(&x, 3, array, HIP_R_64F));
    return x;
}

static void spmv(hipsparseSpMatDescr_t A)
{
    double *result = ON_DEVICE(double, 0, 0, 0);
    hipsparseDnVecDescr_t x = new_vector(ON_DEVICE(double, 1, 2, 3));
    hipsparseDnVecDescr_t y = new_vector(result);
    size_t bytes = 0;
    MUST(hipsparseSpMV_bufferSize(handle, PLAIN, &one, A, x, &zero, y, HIP_R_64F,
                                  HIPSPARSE_SPMV_ALG_DEFAULT, &bytes));
    MUST(hipsparseSpMV(handle, PLAIN, &one, A, x, &zero, y, HIP_R_64F, HIPSPARSE_SPMV_ALG_DEFAULT,
                       new_buffer(bytes)));
    EXPECT(result, double, 4, 18, 22);
}

static void spmm(hipsparseSpMatDescr_t A)
{
    double *result = ON_DEVICE(double, 0, 0, 0, 0, 0, 0);
    hipsparseDnMatDescr_t B = NULL;
    hipsparseDnMatDescr_t C = NULL;
    MUST(hipsparseCreateDnMat(&B, 3, 2, 3, ON_DEVICE(double, 1, 2, 3, 1, 0, 1), HIP_R_64F,
                              HIPSPARSE_ORDER_COL));
    MUST(hipsparseCreateDnMat(&C, 3, 2, 3, result, HIP_R_64F, HIPSPARSE_ORDER_COL));
    size_t bytes = 0;
    MUST(hipsparseSpMM_bufferSize(handle, PLAIN, PLAIN, &one, A, B, &zero, C, HIP_R_64F,
                                  HIPSPARSE_SPMM_ALG_DEFAULT, &bytes));
    MUST(hipsparseSpMM(handle, PLAIN, PLAIN, &one, A, B, &zero, C, HIP_R_64F,
                       HIPSPARSE_SPMM_ALG_DEFAULT, new_buffer(bytes)));
    EXPECT(result, double, 4, 18, 22, 2, 6, 6);
}

static void spgemm(hipsparseSpMatDescr_t A)
{
    int *C_offsets = ON_DEVICE(int, 0, 0, 0, 0);
    hipsparseSpMatDescr_t C = new_csr(0, C_offsets, NULL, NULL);
    hipsparseSpGEMMDescr_t descr = NULL;
    MUST(hipsparseSpGEMM_createDescr(&descr));
#define OPERANDS \
    handle, PLAIN, PLAIN, &one, A, A, &zero, C, HIP_R_64F, HIPSPARSE_SPGEMM_DEFAULT, descr
    size_t bytes = 0;
    MUST(hipsparseSpGEMM_workEstimation(OPERANDS, &bytes, NULL));
    MUST(hipsparseSpGEMM_workEstimation(OPERANDS, &bytes, new_buffer(bytes)));
    MUST(hipsparseSpGEMM_compute(OPERANDS, &bytes, NULL));
    MUST(hipsparseSpGEMM_compute(OPERANDS, &bytes, new_buffer(bytes)));

    int64_t rows = 0;
    int64_t cols = 0;
    int64_t nnz = 0;
    MUST(hipsparseSpMatGetSize(C, &rows, &cols, &nnz));
    MUST(nnz != 9);
    int *C_columns = new_buffer(9 * sizeof(int));
    double *C_values = new_buffer(9 * sizeof(double));
    MUST(hipsparseCsrSetPointers(C, C_offsets, C_columns, C_values));
    MUST(hipsparseSpGEMM_copy(OPERANDS));
    EXPECT(C_offsets, int, 0, 3, 6, 9);
    EXPECT(C_columns, int, 0, 1, 2, 0, 1, 2, 0, 1, 2);
    EXPECT(C_values, double, 8, 6, 2, 24, 24, 20, 8, 20, 40);
}

static void transpose(void)
{
    int *T_offsets = new_buffer(4 * sizeof(int));
    int *T_rows = new_buffer(7 * sizeof(int));
    double *T_values = new_buffer(7 * sizeof(double));
    MUST(hipsparseDcsr2csc(handle, 3, 3, 7, values, offsets, columns, T_values, T_rows, T_offsets,
                           HIPSPARSE_ACTION_NUMERIC, HIPSPARSE_INDEX_BASE_ZERO));
    EXPECT(T_offsets, int, 0, 2, 5, 7);
    EXPECT(T_rows, int, 0, 1, 0, 1, 2, 1, 2);
    EXPECT(T_values, double, 2, 4, 1, 4, 2, 2, 6);
}

static void bsrmv(hipsparseMatDescr_t descr)
{
    double *y = ON_DEVICE(double, 0, 0, 0);
    MUST(hipsparseDbsrmv(handle, HIPSPARSE_DIRECTION_ROW, PLAIN, 3, 3, 7, &one, descr, values,
                         offsets, columns, 1, ON_DEVICE(double, 1, 2, 3), &zero, y));
    EXPECT(y, double, 4, 18, 22);
}

/* Factors A in place, and solves A x = (4, 18, 22): with L by the typed routine, and with U by the
 * generic one. */
static void ilu0_solve(hipsparseSpMatDescr_t A, hipsparseMatDescr_t descr)
{
    const hipsparseSolvePolicy_t policy = HIPSPARSE_SOLVE_POLICY_USE_LEVEL;
    csrilu02Info_t factors = NULL;
    int size = 0;
    int pivot = 0;
    MUST(hipsparseCreateCsrilu02Info(&factors));
    MUST(hipsparseDcsrilu02_bufferSize(handle, 3, 7, descr, values, offsets, columns, factors,
                                       &size));
    void *buffer = new_buffer(size);
    MUST(hipsparseDcsrilu02_analysis(handle, 3, 7, descr, values, offsets, columns, factors, policy,
                                     buffer));
    MUST(
        hipsparseDcsrilu02(handle, 3, 7, descr, values, offsets, columns, factors, policy, buffer));
    MUST(hipsparseXcsrilu02_zeroPivot(handle, factors, &pivot));
    MUST(pivot != -1);
    EXPECT(values, double, 2, 1, 2, 2, 2, 1, 4);

    double *between = ON_DEVICE(double, 0, 0, 0);
    csrsv2Info_t lower = NULL;
    MUST(hipsparseCreateCsrsv2Info(&lower));
    MUST(hipsparseSetMatDiagType(descr, HIPSPARSE_DIAG_TYPE_UNIT));
    MUST(hipsparseDcsrsv2_bufferSize(handle, PLAIN, 3, 7, descr, values, offsets, columns, lower,
                                     &size));
    buffer = new_buffer(size);
    MUST(hipsparseDcsrsv2_analysis(handle, PLAIN, 3, 7, descr, values, offsets, columns, lower,
                                   policy, buffer));
    MUST(hipsparseDcsrsv2_solve(handle, PLAIN, 3, 7, &one, descr, values, offsets, columns, lower,
                                ON_DEVICE(double, 4, 18, 22), between, policy, buffer));
    EXPECT(between, double, 4, 10, 12);

    double *solution = ON_DEVICE(double, 0, 0, 0);
    const hipsparseFillMode_t upper = HIPSPARSE_FILL_MODE_UPPER;
    hipsparseDnVecDescr_t b = new_vector(between);
    hipsparseDnVecDescr_t x = new_vector(solution);
    hipsparseSpSVDescr_t solve = NULL;
    size_t bytes = 0;
    MUST(hipsparseSpMatSetAttribute(A, HIPSPARSE_SPMAT_FILL_MODE, &upper, sizeof upper));
    MUST(hipsparseSpSV_createDescr(&solve));
    MUST(hipsparseSpSV_bufferSize(handle, PLAIN, &one, A, b, x, HIP_R_64F,
                                  HIPSPARSE_SPSV_ALG_DEFAULT, solve, &bytes));
    buffer = new_buffer(bytes);
    MUST(hipsparseSpSV_analysis(handle, PLAIN, &one, A, b, x, HIP_R_64F, HIPSPARSE_SPSV_ALG_DEFAULT,
                                solve, buffer));
    MUST(hipsparseSpSV_solve(handle, PLAIN, &one, A, b, x, HIP_R_64F, HIPSPARSE_SPSV_ALG_DEFAULT,
                             SOLVE_ARGUMENTS(solve, buffer)));
    EXPECT(solution, double, 1, 2, 3);
}

int main(void)
{
    offsets = ON_DEVICE(int, 0, 2, 5, 7);
    columns = ON_DEVICE(int, 0, 1, 0, 1, 2, 1, 2);
    values = ON_DEVICE(double, 2, 1, 4, 4, 2, 2, 6);
    hipsparseMatDescr_t descr = NULL;
    char revision[256];
    MUST(hipsparseCreate(&handle));
    MUST(hipsparseCreateMatDescr(&descr));
    MUST(hipsparseGetGitRevision(handle, revision));
    MUST(!strstr(revision, "rooksparse"));

    hipsparseSpMatDescr_t A = new_csr(7, offsets, columns, values);
    spmv(A);
    spmm(A);
    spgemm(A);
    transpose();
    bsrmv(descr);
    ilu0_solve(A, descr);
    printf("All answers are right, through hipSPARSE %s\n", revision);
    return EXIT_SUCCESS;
}
