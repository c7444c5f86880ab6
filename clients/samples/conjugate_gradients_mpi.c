/* Solves Poisson's equation on a square grid by conjugate gradients, on several devices.
 *
 *     mpirun -n 2 conjugate_gradients_mpi 500
 *
 * Each rank has a device, a handle, and a strip of the grid's lines. To multiply, it needs only the
 * nearest line of each neighbour. b is such that x is all ones. The dense vector work, for which a
 * real program would call rocBLAS, runs on the host, on managed memory. */
#include "support.h"

#include <mpi.h>

typedef struct {
    int side, above, below; /* the grid's side, and the ranks of the neighbours */
    rocsparse_handle handle;
    rocsparse_mat_descr descr;
    rocsparse_mat_info info;
    csr A; /* its columns are the line above, the strip, and the line below */
} strip;

static csr five_point_rows(int side, int lines)
{
    const size_t rows = (size_t)lines * (size_t)side;
    csr A = {(rocsparse_int)rows, 0, allocate(rows + 1, sizeof *A.offsets),
             allocate(5 * rows, sizeof *A.columns), allocate(5 * rows, sizeof *A.values)};
    const int steps[] = {-side, -1, 0, 1, side};
    for (int row = 0; row < A.rows; ++row) {
        for (int i = 0; i < 5; ++i) {
            if ((i == 1 && row % side == 0) || (i == 3 && row % side == side - 1)) continue;
            A.columns[A.nnz] = side + row + steps[i];
            A.values[A.nnz++] = i == 2 ? 4 : -1;
        }
        A.offsets[row + 1] = A.nnz;
    }
    return A;
}

static strip new_strip(int side, int rank, int ranks)
{
    int devices = 0;
    check_hip(hipGetDeviceCount(&devices));
    check_hip(hipSetDevice(rank % devices));
    strip s = {side, rank > 0 ? rank - 1 : MPI_PROC_NULL,
               rank + 1 < ranks ? rank + 1 : MPI_PROC_NULL,
               .A = five_point_rows(side, side / ranks + (rank < side % ranks))};
    check(rocsparse_create_handle(&s.handle));
    check(rocsparse_create_mat_descr(&s.descr));
    check(rocsparse_create_mat_info(&s.info));
    check(rocsparse_dcsrmv_analysis(s.handle, rocsparse_operation_none, s.A.rows,
                                    s.A.rows + 2 * side, s.A.nnz, s.descr, s.A.values, s.A.offsets,
                                    s.A.columns, s.info));
    return s;
}

/* y = A * x. There is room for a line before and after x; at the grid's edge it stays zero. */
static void multiply(const strip *s, double *x, double *y)
{
    const int side = s->side;
    const csr A = s->A;
    MPI_Sendrecv(x, side, MPI_DOUBLE, s->above, 0, x + A.rows, side, MPI_DOUBLE, s->below, 0,
                 MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    MPI_Sendrecv(x + A.rows - side, side, MPI_DOUBLE, s->below, 0, x - side, side, MPI_DOUBLE,
                 s->above, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    check(rocsparse_dcsrmv(s->handle, rocsparse_operation_none, A.rows, A.rows + 2 * side, A.nnz,
                           &(double){1}, s->descr, A.values, A.offsets, A.columns, s->info,
                           x - side, &(double){0}, y));
    check_hip(hipDeviceSynchronize());
}

static double over_ranks(MPI_Op operation, double value)
{
    MPI_Allreduce(MPI_IN_PLACE, &value, 1, MPI_DOUBLE, operation, MPI_COMM_WORLD);
    return value;
}

/* Starts with x = 0 and r = b. Returns the iterations taken. */
static int iterate(const strip *s, double *x, double *r, double *p, double *work)
{
    const int size = s->A.rows;
    double rho = over_ranks(MPI_SUM, dot(size, r, r));
    const double enough = 1e-20 * rho;
    memcpy(p, r, (size_t)size * sizeof *p);
    int iterations = 0;
    while (rho > enough) {
        require(++iterations <= 10 * s->side, "there is no convergence");
        multiply(s, p, work);
        const double step = rho / over_ranks(MPI_SUM, dot(size, p, work));
        for (int i = 0; i < size; ++i) {
            x[i] += step * p[i];
            r[i] -= step * work[i];
        }
        const double last_rho = rho;
        rho = over_ranks(MPI_SUM, dot(size, r, r));
        for (int i = 0; i < size; ++i) {
            p[i] = r[i] + rho / last_rho * p[i];
        }
    }
    return iterations;
}

int main(int count, char **arguments)
{
    int rank = 0;
    int ranks = 0;
    MPI_Init(&count, &arguments);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    const long side = count == 2 ? strtol(arguments[1], NULL, 10) : 0;
    require(side >= ranks && side <= 20000, "give the grid's side, from the rank count to 20000");
    const strip s = new_strip((int)side, rank, ranks);

    const size_t size = (size_t)s.A.rows;
    double *x = allocate(4 * size + 2 * (size_t)side, sizeof *x);
    double *r = x + size;
    double *work = r + size;
    double *p = work + size + side;
    for (size_t i = 0; i < size; ++i) {
        p[i] = 1;
    }
    multiply(&s, p, r);
    const int iterations = iterate(&s, x, r, p, work);
    const double error = over_ranks(MPI_MAX, distance_from_ones(s.A.rows, x));
    if (rank == 0)
        printf("converged in %d iterations; the largest error is %.1e\n", iterations, error);

    check(rocsparse_destroy_mat_info(s.info));
    check(rocsparse_destroy_mat_descr(s.descr));
    check(rocsparse_destroy_handle(s.handle));
    check_hip(hipFree(x));
    free_csr(s.A);
    MPI_Finalize();
    return 0;
}
