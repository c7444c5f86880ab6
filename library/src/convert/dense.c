/* Between a dense matrix and any format. CSR, CSC and COO go directly, and so does the way to
 * blocked ELL. The rest go by way of CSR. */
#include "convert/dense.h"

#include "convert/ell.h"
#include "convert/formats.h"
#include "parallel/pieces.h"

/* The two sides, transposed together if the sparse one is CSC. */
typedef struct {
    sp_matrix S;
    sp_dense_matrix D;
} sides;

static sides by_rows(const sp_matrix *S, const sp_dense_matrix *D)
{
    if (S->format != rocsparse_format_csc) return (sides){*S, *D};
    return (sides){sp_transposed(S), sp_transposed_dense(D)};
}

static bool goes_directly(const sp_matrix *S)
{
    return S->format == rocsparse_format_csr || sp_is_coo(S);
}

sp_matrix sp_blank_csr_like(const sp_dense_matrix *D)
{
    sp_matrix C = sp_blank_csr(D->value_type, D->rows, D->cols);
    C.batch_count = D->batch_count;
    return C;
}

/* The buffer starts with the count of each row, in the type of the offsets, where programs look for
 * it. The rest is the filter's memo. */
static size_t counts_size(const sides *job)
{
    return sp_scratch_size(job->D.rows, sp_index_size(job->S.offset_type));
}

static rocsparse_status filter_with_memo(sp_call *call, sp_filter_stage stage, const sides *job,
                                         void *buffer, const sp_matrix *C)
{
    sp_lend(call, (char *)buffer + counts_size(job), sp_pieces_scratch_size(call, &job->D));
    return sp_filter_nonzeros(call, stage, &job->D, buffer, C);
}

static rocsparse_status count_directly(sp_call *call, const sides *job, void *buffer, int64_t *nnz)
{
    const sp_matrix C =
        sp_row_structure(job->D.rows, 0, sp_indices_of(buffer, job->S.offset_type, 0));
    int64_t total = 0;
    TRY(filter_with_memo(call, SP_COUNT, job, buffer, &C));
    TRY(sp_read_sum(call, C.rows, sp_offsets(&C), &total));
    TRY(sp_require_room(call, &job->S, total));
    *nnz = total;
    return rocsparse_status_success;
}

static rocsparse_status fill_directly(sp_call *call, const sides *job, void *buffer)
{
    sp_matrix S = job->S;
    if (sp_is_coo(&S)) S.offset_type = rocsparse_indextype_i64;
    TRY(sp_provide_offsets(call, &S, S.rows));
    const sp_indices counts = sp_indices_of(buffer, job->S.offset_type, 0);
    TRY(S.nnz == 0 ? sp_fill_indices(call, S.rows + 1, sp_offsets(&S), 0)
                   : sp_prefix_sum(call, S.rows, counts, sp_offsets(&S)));
    return filter_with_memo(call, SP_FILL, job, buffer, &S);
}

static rocsparse_status gather_to_scratch(sp_call *call, const sp_dense_matrix *D, sp_matrix *C)
{
    TRY(sp_provide_offsets(call, C, C->rows));
    TRY(sp_filter_nonzeros(call, SP_COUNT, D, NULL, C));
    TRY(sp_provide_counted(call, C, D->rows * D->cols, 1));
    return sp_filter_nonzeros(call, SP_FILL, D, NULL, C);
}

static rocsparse_status count_bell(sp_call *call, const sp_dense_matrix *D, sp_matrix *E,
                                   void *buffer)
{
    sp_matrix blank = *E;
    int64_t blocks = 0;
    blank.width = 0;
    sp_lend(call, buffer, sp_dense_to_bell_size(D, E));
    TRY(sp_list_dense_blocks(call, D, &blank, &blocks));
    return sp_set_ell_width(call, E, blocks * E->block_cols);
}

/* Finds the blocks anew, so that the dense matrix may have changed since the count. */
static rocsparse_status fill_bell(sp_call *call, const sp_dense_matrix *D, const sp_matrix *E,
                                  void *buffer)
{
    int64_t blocks = 0;
    sp_lend(call, buffer, sp_dense_to_bell_size(D, E));
    TRY(sp_list_dense_blocks(call, D, E, &blocks));
    ENSURE(call, blocks * E->block_cols <= E->width, invalid_size,
           "the dense matrix needs ell_cols of %lld, but the target has %lld",
           (long long)blocks * E->block_cols, (long long)E->width);
    return sp_fetch_dense_blocks(call, D, E);
}

size_t sp_from_dense_size(const sp_call *call, const sp_dense_matrix *D, const sp_matrix *S)
{
    if (S->format == rocsparse_format_bell) return sp_dense_to_bell_size(D, S);
    const sides job = by_rows(S, D);
    return counts_size(&job) + sp_pieces_scratch_size(call, &job.D);
}

rocsparse_status sp_from_dense_count(sp_call *call, const sp_dense_matrix *D, sp_matrix *S,
                                     void *buffer)
{
    if (S->format == rocsparse_format_bell) return count_bell(call, D, S, buffer);
    const sides job = by_rows(S, D);
    if (goes_directly(&job.S)) return count_directly(call, &job, buffer, &S->nnz);
    sp_matrix C = sp_blank_csr_like(D);
    TRY(gather_to_scratch(call, D, &C));
    return sp_size_conversion(call, &C, S);
}

rocsparse_status sp_from_dense_fill(sp_call *call, const sp_dense_matrix *D, const sp_matrix *S,
                                    void *buffer)
{
    if (S->format == rocsparse_format_bell) return fill_bell(call, D, S, buffer);
    const sides job = by_rows(S, D);
    if (goes_directly(&job.S)) return fill_directly(call, &job, buffer);
    sp_matrix C = sp_blank_csr_like(D);
    TRY(gather_to_scratch(call, D, &C));
    return sp_convert(call, &C, S);
}

rocsparse_status sp_to_dense(sp_call *call, const sp_matrix *A, const sp_dense_matrix *D)
{
    if (D->rows == 0 || D->cols == 0) return rocsparse_status_success;
    const bool is_csr = A->offsets && A->values && A->col_indices;
    return is_csr ? sp_csr_to_dense(call, A, D) : sp_coo_to_dense(call, A, D);
}

size_t sp_any_to_dense_size(void)
{
    return sp_scratch_size(1, sizeof(int32_t));
}

rocsparse_status sp_any_to_dense(sp_call *call, const sp_matrix *A, const sp_dense_matrix *D,
                                 void *buffer)
{
    sp_lend(call, buffer, sp_any_to_dense_size());
    sides job = by_rows(A, D);
    if (job.S.nnz == 0) job.S.offsets = NULL;
    if (job.S.nnz == 0 || goes_directly(&job.S)) return sp_to_dense(call, &job.S, &job.D);
    sp_matrix C = sp_blank_csr_like(D);
    TRY(sp_to_csr(call, A, &C));
    if (C.nnz == 0) C.offsets = NULL;
    return sp_to_dense(call, &C, D);
}
