#include "bench/routines/combine.h"
#include "reference/formats.h"

host_csr upload_operand(bench *b, const host_csr *A, matrix_layout layout, stored_matrix *stored)
{
    *stored = upload_matrix(b->memory, A, layout);
    if (layout.format != rocsparse_format_bsr) return *A;
    return reference_blocks(b->memory, A, layout.block_order, layout.block_rows, layout.block_cols);
}

const char *combination_difference(const combination *P, const stored_matrix *result)
{
    if (!P->b->verifies) return NULL;
    const host_csr found = download_csr(P->b->memory, result);
    return matrix_difference(P->b->memory, P->b->type, &P->expected, &found);
}

void add_combination_columns(const combination *P)
{
    bench *b = P->b;
    if (option_given(b->options, "stats")) add_statistics(b, &P->A);
    const bool has_blocks = P->C.layout.format == rocsparse_format_bsr;
    add_integer(b, has_blocks ? "Mb" : "M", P->C.rows);
    add_integer(b, has_blocks ? "Nb" : "N", P->C.cols);
    add_integer(b, has_blocks ? "nnzb_A" : "nnz_A", P->A.nnz);
    add_integer(b, has_blocks ? "nnzb_B" : "nnz_B", P->B.nnz);
    add_integer(b, has_blocks ? "nnzb_C" : "nnz_C", P->C.nnz);
    if (has_blocks) add_integer(b, "bdim_A", P->C.layout.block_rows);
    add_real(b, "alpha", option_real(b->options, "alpha"));
}
