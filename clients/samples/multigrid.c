/* Solves -laplace(u) = 1 in the unit cube, with u = 0 on its faces, by trilinear finite elements
 * and conjugate gradients, preconditioned by multigrid.
 *
 *     multigrid 32
 *
 * The argument is the number of elements along an edge, a power of 2. Only the set-up loops over a
 * matrix or a vector; from there on, all work is the library's. */
#include "support.h"

#define F64 rocsparse_datatype_f64_r
#define I32 rocsparse_indextype_i32
#define BASE rocsparse_index_base_zero
#define PLAIN rocsparse_operation_none
#define TRANSPOSED rocsparse_operation_transpose

enum {
    MOST_LEVELS = 8
};

static rocsparse_handle handle;
static const double one = 1;

/* The set-up. */

typedef struct {
    int count;
    int *rows, *cols;
    double *values;
} triplets;

static triplets new_triplets(size_t room)
{
    return (triplets){0, allocate(room, sizeof(int)), allocate(room, sizeof(int)),
                      allocate(room, sizeof(double))};
}

static void add_triplet(triplets *list, int row, int column, double value)
{
    list->rows[list->count] = row;
    list->cols[list->count] = column;
    list->values[list->count++] = value;
}

static int unknowns_of(int side)
{
    return (side - 1) * (side - 1) * (side - 1);
}

/* The unknown at a node, or -1 on the boundary, which the assembly leaves out. They are numbered
 * badly on purpose, as a mesher might: odd layers come before even ones. */
static int unknown_at(int side, int x, int y, int z)
{
    if (x % side == 0 || y % side == 0 || z % side == 0) return -1;
    const int layer = z % 2 == 1 ? z / 2 : side / 2 + z / 2 - 1;
    return (layer * (side - 1) + y - 1) * (side - 1) + x - 1;
}

static int corner_of(int side, int element, int corner)
{
    return unknown_at(side, element % side + (corner & 1),
                      element / side % side + (corner >> 1 & 1),
                      element / side / side + (corner >> 2));
}

static triplets stiffness(int side)
{
    /* By the axes along which two corners differ. */
    static const double twelfths[8] = {4, 0, 0, -1, 0, -1, -1, -1};
    const int elements = side * side * side;
    triplets list = new_triplets((size_t)64 * elements);
    for (int element = 0; element < elements; ++element) {
        for (int pair = 0; pair < 64; ++pair) {
            const int i = pair / 8, j = pair % 8;
            add_triplet(&list, corner_of(side, element, i), corner_of(side, element, j),
                        twelfths[i ^ j] / (12 * side));
        }
    }
    return list;
}

/* A node takes the mean of the 8 coarse corners around it. Where those coincide, they add up. */
static triplets interpolation(int side)
{
    const int nodes = side * side * side;
    triplets list = new_triplets((size_t)8 * nodes);
    for (int node = 0; node < nodes; ++node) {
        const int x = node % side, y = node / side % side, z = node / side / side;
        for (int corner = 0; corner < 8; ++corner) {
            add_triplet(&list, unknown_at(side, x, y, z),
                        unknown_at(side / 2, (x + (corner & 1)) / 2, (y + (corner >> 1 & 1)) / 2,
                                   (z + (corner >> 2)) / 2),
                        0.125);
        }
    }
    return list;
}

/* Vectors and matrices, which own their arrays. */

static rocsparse_dnvec_descr vector_of(int size, double *values)
{
    rocsparse_dnvec_descr x;
    check(rocsparse_create_dnvec_descr(&x, size, values, F64));
    return x;
}

static rocsparse_dnvec_descr new_vector(int size)
{
    return vector_of(size, allocate((size_t)size, sizeof(double)));
}

static void free_vector(rocsparse_dnvec_descr x)
{
    void *values;
    check(rocsparse_dnvec_get_values(x, &values));
    check_hip(hipFree(values));
    check(rocsparse_destroy_dnvec_descr(x));
}

typedef struct {
    int rows, cols;
    void *offsets, *columns, *values;
    rocsparse_spmat_descr descr;
} matrix;

static matrix new_matrix(int rows, int cols)
{
    matrix A = {rows, cols, .offsets = allocate((size_t)rows + 1, sizeof(int))};
    check(rocsparse_create_csr_descr(&A.descr, rows, cols, 0, A.offsets, NULL, NULL, I32, I32, BASE,
                                     F64));
    return A;
}

/* For as many as a stage has counted. */
static void allocate_entries(matrix *A)
{
    int64_t rows, cols, nnz;
    check(rocsparse_spmat_get_size(A->descr, &rows, &cols, &nnz));
    A->columns = allocate((size_t)nnz, sizeof(int));
    A->values = allocate((size_t)nnz, sizeof(double));
    check(rocsparse_csr_set_pointers(A->descr, A->offsets, A->columns, A->values));
}

static void free_matrix(matrix A)
{
    check(rocsparse_destroy_spmat_descr(A.descr));
    check_hip(hipFree(A.offsets));
    check_hip(hipFree(A.columns));
    check_hip(hipFree(A.values));
}

/* Frees the triplets. A program whose coefficients change would keep `assembly`, and repeat the
 * last call alone. */
static matrix assemble(int rows, int cols, triplets list)
{
    matrix A = new_matrix(rows, cols);
    rocsparse_dnvec_descr values = vector_of(list.count, list.values);
    rocsparse_ext_assembly_descr assembly;
    check(rocsparse_ext_create_assembly_descr(&assembly));
    check(rocsparse_ext_assembly_analysis(handle, assembly, list.count, list.rows, list.cols,
                                          A.descr));
    allocate_entries(&A);
    check(rocsparse_ext_assemble_pattern(handle, assembly, A.descr));
    check(rocsparse_ext_assemble(handle, assembly, values, A.descr));

    check(rocsparse_ext_destroy_assembly_descr(assembly));
    free_vector(values);
    check_hip(hipFree(list.rows));
    check_hip(hipFree(list.cols));
    return A;
}

/* op(A) * B. Without buffers, the library takes scratch from the handle. */
static matrix product(rocsparse_operation operation, matrix A, matrix B)
{
    matrix C = new_matrix(operation == PLAIN ? A.rows : A.cols, B.cols);
    check(rocsparse_spgemm(handle, operation, PLAIN, &one, A.descr, B.descr, NULL, C.descr, C.descr,
                           F64, rocsparse_spgemm_alg_default, rocsparse_spgemm_stage_nnz, NULL,
                           NULL));
    allocate_entries(&C);
    check(rocsparse_spgemm(handle, operation, PLAIN, &one, A.descr, B.descr, NULL, C.descr, C.descr,
                           F64, rocsparse_spgemm_alg_default, rocsparse_spgemm_stage_compute, NULL,
                           NULL));
    return C;
}

/* y = alpha * op(A) * x + beta * y */
static void multiply(rocsparse_operation operation, double alpha, matrix A, rocsparse_dnvec_descr x,
                     double beta, rocsparse_dnvec_descr y)
{
    size_t no_buffer = 0;
    check(rocsparse_spmv(handle, operation, &alpha, A.descr, x, &beta, y, F64,
                         rocsparse_spmv_alg_default, rocsparse_spmv_stage_compute, &no_buffer,
                         NULL));
}

/* A stage of solving op(L) * y = x, where L is A's lower triangle. */
static void solve(rocsparse_spsv_stage stage, rocsparse_operation operation, matrix A,
                  rocsparse_dnvec_descr x, rocsparse_dnvec_descr y)
{
    size_t no_buffer = 0;
    check(rocsparse_spsv(handle, operation, &one, A.descr, x, y, F64, rocsparse_spsv_alg_default,
                         stage, &no_buffer, NULL));
}

static double dot_of(rocsparse_dnvec_descr x, rocsparse_dnvec_descr y)
{
    double result;
    check(rocsparse_ext_dot(handle, PLAIN, x, y, &result));
    return result;
}

static double norm_of(rocsparse_dnvec_descr x)
{
    double result;
    check(rocsparse_ext_norm(handle, x, &result));
    return result;
}

static void axpby(double alpha, rocsparse_dnvec_descr x, double beta, rocsparse_dnvec_descr y)
{
    check(rocsparse_ext_axpby(handle, &alpha, x, &beta, y));
}

/* The solver. */

typedef struct {
    matrix A, P; /* P interpolates from the next level; the last, of one unknown, has none */
    rocsparse_dnvec_descr r, z, work;
} level;

/* The levels have their P, and the first has its A. */
static void coarsen(level *levels, int count)
{
    for (level *l = levels; l < levels + count; ++l) {
        if (l > levels) {
            const matrix AP = product(PLAIN, l[-1].A, l[-1].P);
            l->A = product(TRANSPOSED, l[-1].P, AP);
            free_matrix(AP);
        }
        l->r = new_vector(l->A.rows);
        l->z = new_vector(l->A.rows);
        l->work = new_vector(l->A.rows);
        solve(rocsparse_spsv_stage_preprocess, PLAIN, l->A, l->r, l->z);
        solve(rocsparse_spsv_stage_preprocess, TRANSPOSED, l->A, l->r, l->z);
    }
}

static void find_residual(const level *l)
{
    axpby(1, l->r, 0, l->work);
    multiply(PLAIN, -1, l->A, l->z, 1, l->work);
}

/* A V-cycle for A * z = r: Gauss-Seidel forwards on the way down, and backwards on the way up. */
static void precondition(const level *levels, int count)
{
    for (int i = 0; i < count; ++i) {
        const level *l = &levels[i];
        solve(rocsparse_spsv_stage_compute, PLAIN, l->A, l->r, l->z);
        if (i == count - 1) break;
        find_residual(l);
        multiply(TRANSPOSED, 1, l->P, l->work, 0, l[1].r);
    }
    for (int i = count - 2; i >= 0; --i) {
        const level *l = &levels[i];
        multiply(PLAIN, 1, l->P, l[1].z, 1, l->z);
        find_residual(l);
        solve(rocsparse_spsv_stage_compute, TRANSPOSED, l->A, l->work, l->work);
        axpby(1, l->work, 1, l->z);
    }
}

/* Starts with x = 0, and the first level's r = b. Returns the iterations taken. */
static int iterate(const level *levels, int count, rocsparse_dnvec_descr x)
{
    const level *top = levels;
    rocsparse_dnvec_descr p = new_vector(top->A.rows);
    const double goal = 1e-10 * norm_of(top->r);
    double last_rho = 1;
    int iterations = 0;
    do {
        require(++iterations <= 100, "there is no convergence");
        precondition(levels, count);
        const double rho = dot_of(top->r, top->z);
        axpby(1, top->z, rho / last_rho, p);
        multiply(PLAIN, 1, top->A, p, 0, top->work);
        const double step = rho / dot_of(p, top->work);
        axpby(step, p, 1, x);
        axpby(-step, top->work, 1, top->r);
        last_rho = rho;
    } while (!(norm_of(top->r) <= goal));
    free_vector(p);
    return iterations;
}

int main(int count, char **arguments)
{
    char *rest = "";
    const long asked = count == 2 ? strtol(arguments[1], &rest, 10) : 16;
    require(count <= 2 && !*rest && asked >= 4 && asked <= 1 << MOST_LEVELS &&
                !(asked & (asked - 1)),
            "give the elements along an edge: a power of 2, from 4 to 256");
    const int side = (int)asked, size = unknowns_of(side);
    check(rocsparse_create_handle(&handle));
    double *load = allocate((size_t)size, sizeof *load);
    for (int i = 0; i < size; ++i) {
        load[i] = 1.0 / (side * side * side);
    }
    rocsparse_dnvec_descr b = vector_of(size, load);
    level levels[MOST_LEVELS] = {{.A = assemble(size, size, stiffness(side))}};
    int depth = 1;
    for (int n = side; n > 2; n /= 2, ++depth) {
        levels[depth - 1].P = assemble(unknowns_of(n), unknowns_of(n / 2), interpolation(n));
    }

    int *order = allocate((size_t)size, sizeof *order);
    check(rocsparse_ext_rcm(handle, levels[0].A.descr, order));
    check(rocsparse_ext_permute(handle, levels[0].A.descr, order, order, levels[0].A.descr));
    check(rocsparse_ext_permute(handle, levels[0].P.descr, order, NULL, levels[0].P.descr));
    coarsen(levels, depth);

    /* A sparse vector with the order as its indices takes a dense one there and back. */
    double *reordered = allocate((size_t)size, sizeof *reordered);
    double *solution = allocate((size_t)size, sizeof *solution);
    rocsparse_dnvec_descr x = vector_of(size, reordered), u = vector_of(size, solution);
    rocsparse_spvec_descr by_order;
    check(rocsparse_create_spvec_descr(&by_order, size, size, order, reordered, I32, BASE, F64));
    check(rocsparse_gather(handle, b, by_order));
    axpby(1, x, 0, levels[0].r);
    axpby(0, x, 0, x);
    const int iterations = iterate(levels, depth, x);
    check(rocsparse_scatter(handle, by_order, u));
    const double mean = dot_of(b, u); /* which waits for the device */
    printf("%d unknowns, %d levels, %d iterations; u is %.6f at the centre, and its mean is %.6f\n",
           size, depth, iterations, solution[unknown_at(side, side / 2, side / 2, side / 2)], mean);

    for (level *l = levels; l < levels + depth; ++l) {
        free_matrix(l->A);
        if (l < levels + depth - 1) free_matrix(l->P);
        free_vector(l->r);
        free_vector(l->z);
        free_vector(l->work);
    }
    check(rocsparse_destroy_spvec_descr(by_order));
    free_vector(b);
    free_vector(x);
    free_vector(u);
    check_hip(hipFree(order));
    check(rocsparse_destroy_handle(handle));
    return 0;
}
