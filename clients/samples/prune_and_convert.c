/* Prunes the smaller half of a dense matrix's elements into CSR, and converts that to CSC.
 *
 * A result of unknown size takes three calls: ask for the buffer's size, count, and fill. */
#include "support.h"

enum {
    ROWS = 3,
    COLS = 4
};

static csr prune(rocsparse_handle handle, const double *dense, double percentage)
{
    rocsparse_mat_descr descr = NULL;
    rocsparse_mat_info info = NULL;
    check(rocsparse_create_mat_descr(&descr));
    check(rocsparse_create_mat_info(&info));
    csr A = {.rows = ROWS, .offsets = allocate(ROWS + 1, sizeof *A.offsets)};

    size_t size = 0;
    void *buffer = NULL;
    check(rocsparse_dprune_dense2csr_by_percentage_buffer_size(
        handle, ROWS, COLS, dense, ROWS, percentage, descr, NULL, A.offsets, NULL, info, &size));
    check_hip(hipMalloc(&buffer, size));
    check(rocsparse_dprune_dense2csr_nnz_by_percentage(handle, ROWS, COLS, dense, ROWS, percentage,
                                                       descr, A.offsets, &A.nnz, info, buffer));
    A.columns = allocate((size_t)A.nnz, sizeof *A.columns);
    A.values = allocate((size_t)A.nnz, sizeof *A.values);
    check(rocsparse_dprune_dense2csr_by_percentage(handle, ROWS, COLS, dense, ROWS, percentage,
                                                   descr, A.values, A.offsets, A.columns, info,
                                                   buffer));
    check_hip(hipDeviceSynchronize());

    check_hip(hipFree(buffer));
    check(rocsparse_destroy_mat_info(info));
    check(rocsparse_destroy_mat_descr(descr));
    return A;
}

/* A matrix in CSC is its transpose in CSR. */
static csr to_csc(rocsparse_handle handle, csr A)
{
    const csr T = {COLS, A.nnz, allocate(COLS + 1, sizeof *T.offsets),
                   allocate((size_t)A.nnz, sizeof *T.columns),
                   allocate((size_t)A.nnz, sizeof *T.values)};
    size_t size = 0;
    void *buffer = NULL;
    check(rocsparse_csr2csc_buffer_size(handle, ROWS, COLS, A.nnz, A.offsets, A.columns,
                                        rocsparse_action_numeric, &size));
    check_hip(hipMalloc(&buffer, size));
    check(rocsparse_dcsr2csc(handle, ROWS, COLS, A.nnz, A.values, A.offsets, A.columns, T.values,
                             T.columns, T.offsets, rocsparse_action_numeric,
                             rocsparse_index_base_zero, buffer));
    check_hip(hipDeviceSynchronize());
    check_hip(hipFree(buffer));
    return T;
}

static void print(const char *line_name, csr A)
{
    for (rocsparse_int line = 0; line < A.rows; ++line) {
        printf("%s %lld:", line_name, (long long)line);
        for (rocsparse_int entry = A.offsets[line]; entry < A.offsets[line + 1]; ++entry) {
            printf(" %g at %lld", A.values[entry], (long long)A.columns[entry]);
        }
        putchar('\n');
    }
}

int main(void)
{
    const double by_columns[COLS][ROWS] = {{9, 1, -7}, {-2, 8, 3}, {4, -5, 6}, {-12, 11, 10}};
    double *dense = memcpy(allocate(1, sizeof by_columns), by_columns, sizeof by_columns);

    rocsparse_handle handle = NULL;
    check(rocsparse_create_handle(&handle));
    const csr A = prune(handle, dense, 50);
    const csr T = to_csc(handle, A);
    print("row", A);
    print("column", T);

    check(rocsparse_destroy_handle(handle));
    check_hip(hipFree(dense));
    free_csr(A);
    free_csr(T);
    return 0;
}
