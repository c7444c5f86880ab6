/* The matrix checks, on a sound matrix, which is their longest case. */
#include "bench/bench.h"
#include "common/hyb_fields.h"

#include <string.h>

typedef struct {
    const bench *b;
    stored_matrix A;
    rocsparse_spmat_descr descr;
    rocsparse_hyb_mat hyb;
    rocsparse_matrix_type type;
    rocsparse_fill_mode fill;
    rocsparse_storage_mode storage;
    rocsparse_data_status finding;
    size_t size;
    void *buffer;
} job;

#define PROPERTIES(j) (j)->A.layout.base, (j)->type, (j)->fill, (j)->storage

/* Asks for the size while there is no buffer. */
#define CHECK(j, routine, ...)                                                                     \
    do {                                                                                           \
        if ((j)->buffer) {                                                                         \
            TYPED((j)->b->type, routine, (j)->b->handle, __VA_ARGS__, PROPERTIES(j),               \
                  &(j)->finding, (j)->buffer);                                                     \
        } else {                                                                                   \
            TYPED((j)->b->type, routine##_buffer_size, (j)->b->handle, __VA_ARGS__, PROPERTIES(j), \
                  &(j)->size);                                                                     \
        }                                                                                          \
    } while (0)

static void check_csr(void *data)
{
    job *j = data;
    CHECK(j, check_matrix_csr, j->A.rows, j->A.cols, j->A.nnz, j->A.values, j->A.offsets,
          j->A.col_indices);
}

/* The column formats check the transpose, which has the same arrays. */
static void check_csc(void *data)
{
    job *j = data;
    CHECK(j, check_matrix_csc, j->A.cols, j->A.rows, j->A.nnz, j->A.values, j->A.offsets,
          j->A.col_indices);
}

static void check_coo(void *data)
{
    job *j = data;
    CHECK(j, check_matrix_coo, j->A.rows, j->A.cols, j->A.nnz, j->A.values, j->A.row_indices,
          j->A.col_indices);
}

static void check_ell(void *data)
{
    job *j = data;
    CHECK(j, check_matrix_ell, j->A.rows, j->A.cols, j->A.width, j->A.values, j->A.col_indices);
}

static void check_gebsr(void *data)
{
    job *j = data;
    const matrix_layout L = j->A.layout;
    CHECK(j, check_matrix_gebsr, L.block_order, j->A.rows, j->A.cols, j->A.nnz, L.block_rows,
          L.block_cols, j->A.values, j->A.offsets, j->A.col_indices);
}

static void check_gebsc(void *data)
{
    job *j = data;
    const matrix_layout L = j->A.layout;
    CHECK(j, check_matrix_gebsc, L.block_order, j->A.cols, j->A.rows, j->A.nnz, L.block_cols,
          L.block_rows, j->A.values, j->A.offsets, j->A.col_indices);
}

static void check_hyb(void *data)
{
    job *j = data;
    if (j->buffer) {
        must(rocsparse_check_matrix_hyb(j->b->handle, j->hyb, PROPERTIES(j), &j->finding,
                                        j->buffer));
        return;
    }
    const stored_matrix *A = &j->A;
    j->hyb = new_hyb_mat(j->b->memory);
    TYPED(j->b->type, csr2hyb, j->b->handle, A->rows, A->nnz > 0 ? A->cols : 0,
          new_mat_descr(j->b->memory, A->layout.base), A->values, A->offsets, A->col_indices,
          j->hyb, 0, rocsparse_hyb_partition_auto);
    must(rocsparse_check_matrix_hyb_buffer_size(j->b->handle, j->hyb, PROPERTIES(j), &j->size));
}

static void check_spmat(void *data)
{
    job *j = data;
    const rocsparse_check_spmat_stage stage =
        j->buffer ? rocsparse_check_spmat_stage_compute : rocsparse_check_spmat_stage_buffer_size;
    must(rocsparse_check_spmat(j->b->handle, j->descr, &j->finding, stage, &j->size, j->buffer));
}

static const struct {
    const char *name;
    rocsparse_format format;
    void (*check)(void *);
} checks[] = {
    {"check_matrix_csr", rocsparse_format_csr, check_csr},
    {"check_matrix_csc", rocsparse_format_csr, check_csc},
    {"check_matrix_coo", rocsparse_format_coo, check_coo},
    {"check_matrix_ell", rocsparse_format_ell, check_ell},
    {"check_matrix_gebsr", rocsparse_format_bsr, check_gebsr},
    {"check_matrix_gebsc", rocsparse_format_bsr, check_gebsc},
    {"check_matrix_hyb", rocsparse_format_csr, check_hyb},
};

enum {
    CHECK_COUNT = sizeof checks / sizeof *checks
};

static void measure(bench *b, job *j, void (*check)(void *))
{
    check(j);
    j->buffer = poisoned_buffer(b->memory, j->size);
    b->time = time_calls(b, check, j);
    b->bytes = stored_bytes(&j->A);
    b->buffer_size = j->size;
    if (b->verifies && j->finding != rocsparse_data_status_success) {
        expect_none(b, arena_text(b->memory, "the check found data status %d", (int)j->finding));
    }
    const matrix_layout layout = j->A.layout;
    const bool has_blocks = layout.format == rocsparse_format_bsr;
    add_integer(b, "M", j->A.rows * (has_blocks ? layout.block_rows : 1));
    add_integer(b, "N", j->A.cols * (has_blocks ? layout.block_cols : 1));
    add_integer(b, has_blocks ? "nnzb_A" : "nnz_A", j->A.nnz);
    if (has_blocks) {
        add_integer(b, "Mb", j->A.rows);
        add_integer(b, "Nb", j->A.cols);
        if (j->descr) add_integer(b, "bdim_A", layout.block_rows);
    }
    if (j->hyb) {
        add_integer(b, "ell_nnz", fields_of(j->hyb)->ell_nnz);
        add_integer(b, "coo_nnz", fields_of(j->hyb)->coo_nnz);
    }
}

static void run_typed(bench *b)
{
    int i = 0;
    while (i + 1 < CHECK_COUNT &&
           strcmp(checks[i].name, option_text(b->options, "function")) != 0) {
        ++i;
    }
    matrix_layout layout = bench_csr_layout(b, "indexbaseA");
    layout.format = checks[i].format;
    job j = {
        .b = b,
        .A = bench_upload(b, layout),
        .type = (rocsparse_matrix_type)option_integer(b->options, "matrix_type"),
        .fill = (rocsparse_fill_mode)option_choice(b->options, "uplo"),
        .storage = (rocsparse_storage_mode)option_integer(b->options, "storage"),
    };
    measure(b, &j, checks[i].check);
}

static void run_generic(bench *b)
{
    matrix_layout layout =
        bench_layout(b, (rocsparse_format)option_integer(b->options, "formatA"), "indexbaseA");
    layout.block_cols = layout.block_rows;
    job j = {.b = b, .A = bench_upload(b, layout)};
    j.descr = bench_spmat_descr(b, &j.A);
    measure(b, &j, check_spmat);
}

__attribute__((constructor)) static void register_checks(void)
{
    for (int i = 0; i < CHECK_COUNT; ++i) {
        add_routine(checks[i].name, run_typed, "check a matrix in that format");
    }
}

BENCH_ROUTINE(check_spmat, run_generic, "check a matrix in --formatA")
