/* The triplets come as from the elements of a mesh. An element is a row and its next few, and gives
 * a part of each of their entries, so each entry has several triplets, which lie apart. */
#include "reference/assembly.h"

#include "bench/bench.h"
#include "common/target.h"

enum {
    ROWS_OF_ELEMENT = 3
};

typedef struct {
    rocsparse_handle handle;
    rocsparse_ext_assembly_descr descr;
    int64_t count;
    void *rows, *cols;
    rocsparse_dnvec_descr values;
    rocsparse_spmat_descr A;
} job;

static void analyse(void *data)
{
    const job *j = data;
    must(rocsparse_ext_assembly_analysis(j->handle, j->descr, j->count, j->rows, j->cols, j->A));
}

static void assemble(void *data)
{
    const job *j = data;
    must(rocsparse_ext_assemble(j->handle, j->descr, j->values, j->A));
}

static void list_triplets(const host_csr *A, int64_t *rows, int64_t *cols)
{
    int64_t count = 0;
    for (int64_t element = 0; element < A->rows; ++element) {
        for (int i = 0; i < ROWS_OF_ELEMENT; ++i) {
            const int64_t row = (element + i) % A->rows;
            for (int64_t entry = A->offsets[row]; entry < A->offsets[row + 1]; ++entry) {
                rows[count] = row;
                cols[count++] = A->columns[entry];
            }
        }
    }
}

static void run(bench *b)
{
    require_own_library();
    const host_csr *H = bench_matrix(b);
    const int64_t count = ROWS_OF_ELEMENT * H->nnz;
    int64_t *rows = host_allocate(b->memory, count, sizeof *rows);
    int64_t *cols = host_allocate(b->memory, count, sizeof *cols);
    const number *values = random_values(b->memory, b->type, count, 5);
    list_triplets(H, rows, cols);

    const matrix_layout layout = bench_layout(b, rocsparse_format_csr, "indexbaseA");
    stored_matrix A = poisoned_csr(b->memory, H->rows, H->cols, layout);
    job j = {b->handle,
             new_assembly_descr(b->memory),
             count,
             upload_indices(b->memory, layout.index_type, (int)layout.base, count, rows),
             upload_indices(b->memory, layout.index_type, (int)layout.base, count, cols),
             new_dnvec_descr(b->memory, b->type, count,
                             upload_values(b->memory, b->type, count, values)),
             new_spmat_descr(b->memory, &A)};
    b->shows_analysis = true;
    b->analysis = time_calls(b, analyse, &j);
    complete_target(b->memory, j.A, &A);
    must(rocsparse_ext_assemble_pattern(b->handle, j.descr, j.A));
    b->time = time_calls(b, assemble, &j);
    /* A value and a position for each triplet, and a value and an offset for each entry. */
    b->bytes = (double)(count + A.nnz) * (double)(value_size(b->type) + sizeof(int32_t));
    add_integer(b, "M", A.rows);
    add_integer(b, "N", A.cols);
    add_integer(b, "nnz_A", A.nnz);
    add_integer(b, "triplets", count);
    if (!b->verifies) return;
    triplet *triplets = host_allocate(b->memory, count, sizeof *triplets);
    for (int64_t i = 0; i < count; ++i) {
        triplets[i] = (triplet){rows[i], cols[i], values[i]};
    }
    const rounded_matrix expected = reference_assembly(b->memory, A.rows, A.cols, count, triplets);
    const host_csr found = download_csr(b->memory, &A);
    expect_none(b, matrix_difference(b->memory, b->type, &expected, &found));
}

BENCH_ROUTINE(ext_assemble, run, "the values of CSR, from three triplets for each entry")
