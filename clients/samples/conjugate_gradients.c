/* Solves A * x = b by conjugate gradients, preconditioned by an incomplete Cholesky factor L.
 *
 *     conjugate_gradients bodyy6.mtx
 *     zcat bodyy6.mtx.gz | conjugate_gradients -
 *
 * A is a symmetric positive definite Matrix Market file, and b is such that x is all ones. The
 * sparse work runs on the device. The dense vector work, for which a real program would call
 * rocBLAS, runs on the host, on managed memory. */
#include "support.h"

#include <ctype.h>
#include <math.h>

typedef struct {
    int row, column;
    double value;
} entry;

static int compare_entries(const void *left, const void *right)
{
    const entry *a = left;
    const entry *b = right;
    return a->row != b->row ? a->row - b->row : a->column - b->column;
}

/* Reads the next line that is neither blank nor a comment. It must hold three numbers. */
static void read_numbers(FILE *file, double numbers[3])
{
    char line[1026];
    char *rest = NULL;
    do {
        require(fgets(line, sizeof line, file) != NULL, "the file ends early");
        rest = line + strspn(line, " \t\r\n");
    } while (*rest == '%' || *rest == '\0');
    for (int i = 0; i < 3; ++i) {
        const char *start = rest;
        numbers[i] = strtod(start, &rest);
        require(rest != start && strchr(" \t\r\n", *rest), "a line lacks its three numbers");
    }
}

/* Returns whether the file holds one triangle of a symmetric matrix. */
static int read_banner(FILE *file)
{
    char line[1026];
    require(fgets(line, sizeof line, file) != NULL, "the file is empty");
    for (char *c = line; *c; ++c) {
        *c = (char)tolower((unsigned char)*c);
    }
    require(strstr(line, "%%matrixmarket") && strstr(line, "coordinate") && strstr(line, "real"),
            "the input is no uncompressed Matrix Market file of real coordinates");
    require(!strstr(line, "skew"), "a skew-symmetric matrix is not positive definite");
    return strstr(line, "symmetric") || strstr(line, "hermitian");
}

static csr read_matrix(FILE *file)
{
    const int is_mirrored = read_banner(file);
    double sizes[3];
    read_numbers(file, sizes);
    require(sizes[0] >= 1 && sizes[1] == sizes[0] && sizes[2] >= sizes[0] && sizes[2] < 1 << 30,
            "the matrix must be square, with a full diagonal and under 2^30 entries");
    const int rows = (int)sizes[0];
    const int stored = (int)sizes[2];

    csr A = {.rows = rows};
    entry *entries = allocate(2 * (size_t)stored, sizeof *entries);
    for (int n = 0; n < stored; ++n) {
        double item[3];
        read_numbers(file, item);
        require(item[0] >= 1 && item[0] <= rows && item[1] >= 1 && item[1] <= rows,
                "an entry is outside the matrix");
        const int i = (int)item[0] - 1;
        const int j = (int)item[1] - 1;
        entries[A.nnz++] = (entry){i, j, item[2]};
        if (is_mirrored && i != j) entries[A.nnz++] = (entry){j, i, item[2]};
    }
    qsort(entries, (size_t)A.nnz, sizeof *entries, compare_entries);

    A.offsets = allocate((size_t)rows + 1, sizeof *A.offsets);
    A.columns = allocate((size_t)A.nnz, sizeof *A.columns);
    A.values = allocate((size_t)A.nnz, sizeof *A.values);
    for (rocsparse_int n = 0; n < A.nnz; ++n) {
        require(n == 0 || compare_entries(&entries[n - 1], &entries[n]) != 0,
                "an entry is given twice");
        ++A.offsets[entries[n].row + 1];
        A.columns[n] = entries[n].column;
        A.values[n] = entries[n].value;
    }
    for (int row = 0; row < rows; ++row) {
        A.offsets[row + 1] += A.offsets[row];
    }
    check_hip(hipFree(entries));
    return A;
}

/* One info holds all four analyses, and one buffer serves the factorisation and both solves. */
typedef struct {
    rocsparse_handle handle;
    rocsparse_mat_descr descr; /* its defaults name the lower triangle */
    rocsparse_mat_info info;
    void *buffer;
    csr A;
    double *L; /* on A's pattern */
} solver;

static const rocsparse_operation steps[] = {rocsparse_operation_none,
                                            rocsparse_operation_transpose};
static const double zero = 0;
static const double one = 1;

static void set_up(solver *s)
{
    const csr A = s->A;
    size_t size = 0;
    check(rocsparse_create_handle(&s->handle));
    check(rocsparse_create_mat_descr(&s->descr));
    check(rocsparse_create_mat_info(&s->info));
    s->L =
        memcpy(allocate((size_t)A.nnz, sizeof(double)), A.values, (size_t)A.nnz * sizeof(double));
    check(rocsparse_dcsric0_buffer_size(s->handle, A.rows, A.nnz, s->descr, s->L, A.offsets,
                                        A.columns, s->info, &size));
    check_hip(hipMalloc(&s->buffer, size));

    check(rocsparse_dcsrmv_analysis(s->handle, rocsparse_operation_none, A.rows, A.rows, A.nnz,
                                    s->descr, A.values, A.offsets, A.columns, s->info));
    check(rocsparse_dcsric0_analysis(s->handle, A.rows, A.nnz, s->descr, s->L, A.offsets, A.columns,
                                     s->info, rocsparse_analysis_policy_reuse,
                                     rocsparse_solve_policy_auto, s->buffer));
    for (int i = 0; i < 2; ++i) {
        check(rocsparse_dcsrsv_analysis(
            s->handle, steps[i], A.rows, A.nnz, s->descr, s->L, A.offsets, A.columns, s->info,
            rocsparse_analysis_policy_reuse, rocsparse_solve_policy_auto, s->buffer));
    }
    check(rocsparse_dcsric0(s->handle, A.rows, A.nnz, s->descr, s->L, A.offsets, A.columns, s->info,
                            rocsparse_solve_policy_auto, s->buffer));

    rocsparse_int row = -1;
    check(rocsparse_csric0_singular_pivot(s->handle, s->info, &row));
    if (row < 0) return;
    fprintf(stderr, "error: the factorisation breaks down in row %lld\n", row + 1LL);
    exit(EXIT_FAILURE);
}

/* y = A * x */
static void multiply(const solver *s, const double *x, double *y)
{
    const csr A = s->A;
    check(rocsparse_dcsrmv(s->handle, rocsparse_operation_none, A.rows, A.rows, A.nnz, &one,
                           s->descr, A.values, A.offsets, A.columns, s->info, x, &zero, y));
    check_hip(hipDeviceSynchronize());
}

/* Solves L * transpose(L) * z = r. */
static void precondition(const solver *s, const double *r, double *z)
{
    const csr A = s->A;
    for (int i = 0; i < 2; ++i) {
        check(rocsparse_dcsrsv_solve(s->handle, steps[i], A.rows, A.nnz, &one, s->descr, s->L,
                                     A.offsets, A.columns, s->info, i == 0 ? r : z, z,
                                     rocsparse_solve_policy_auto, s->buffer));
    }
    check_hip(hipDeviceSynchronize());
}

/* Starts with x = 0 and r = b. Returns the iterations taken, or -1 if there were too many. */
static int iterate(const solver *s, double *x, double *r, double *p, double *work)
{
    const int size = s->A.rows;
    const double first_norm = sqrt(dot(size, r, r));
    double last_rho = 1;
    for (int iteration = 1; iteration <= 5000; ++iteration) {
        precondition(s, r, work);
        const double rho = dot(size, r, work);
        for (int i = 0; i < size; ++i) {
            p[i] = work[i] + rho / last_rho * p[i];
        }
        multiply(s, p, work);
        const double step = rho / dot(size, p, work);
        for (int i = 0; i < size; ++i) {
            x[i] += step * p[i];
            r[i] -= step * work[i];
        }
        last_rho = rho;

        const double residual = sqrt(dot(size, r, r)) / first_norm;
        const int has_converged = residual <= 1e-10;
        if (has_converged || iteration % 10 == 0) printf("%4d  %.3e\n", iteration, residual);
        if (has_converged) return iteration;
    }
    return -1;
}

int main(int count, char **arguments)
{
    require(count == 2, "give one Matrix Market file, or - for standard input");
    FILE *file = strcmp(arguments[1], "-") == 0 ? stdin : fopen(arguments[1], "r");
    require(file != NULL, "the file cannot be opened");
    solver s = {.A = read_matrix(file)};
    fclose(file);
    set_up(&s);

    const size_t size = (size_t)s.A.rows;
    double *x = allocate(4 * size, sizeof *x);
    double *r = x + size;
    double *p = r + size;
    double *work = p + size;
    for (size_t i = 0; i < size; ++i) {
        work[i] = 1;
    }
    multiply(&s, work, r);
    puts("step  relative residual");
    const int iterations = iterate(&s, x, r, p, work);
    require(iterations > 0, "there is no convergence");
    const double error = distance_from_ones(s.A.rows, x);
    printf("converged in %d iterations; the largest error is %.1e\n", iterations, error);

    check(rocsparse_destroy_mat_info(s.info));
    check(rocsparse_destroy_mat_descr(s.descr));
    check(rocsparse_destroy_handle(s.handle));
    check_hip(hipFree(x));
    check_hip(hipFree(s.buffer));
    check_hip(hipFree(s.L));
    free_csr(s.A);
    return 0;
}
