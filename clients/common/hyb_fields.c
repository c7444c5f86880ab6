#include "common/hyb_fields.h"

#include "common/compare.h"

/* Padding is -1 under either base. */
static const char *indices_differ(arena *memory, const char *what, int64_t count,
                                  const int64_t *expected, int base, const rocsparse_int *array)
{
    int64_t *stored = host_allocate(memory, count, sizeof *stored);
#pragma omp parallel for if (count > PARALLEL_COUNT)
    for (int64_t i = 0; i < count; ++i) {
        stored[i] = expected[i] < 0 ? -1 : expected[i] + base;
    }
    return index_difference(memory, what, count, stored,
                            download_indices(memory, TYPED_INT, 0, count, array));
}

const char *hyb_difference(arena *memory, const host_csr *A, int64_t width, rocsparse_datatype type,
                           rocsparse_index_base base, rocsparse_hyb_mat hyb)
{
    const hyb_fields *H = fields_of(hyb);
    const host_ell E = reference_ell(memory, A, width);
    const host_csr O = reference_overflow(memory, A, width);
    const int64_t slots = width * A->rows;
    const int64_t expected[] = {A->rows, A->cols, width, slots, O.nnz};
    const int64_t found[] = {H->m, H->n, H->ell_width, H->ell_nnz, H->coo_nnz};
    const char *fault =
        index_difference(memory, "{m, n, ell_width, ell_nnz, coo_nnz}", 5, expected, found);
    if (fault) return fault;

    const char *faults[] = {
        indices_differ(memory, "ell_col_ind", slots, E.columns, (int)base, H->ell_col_ind),
        value_difference(memory, "ell_val", slots, E.values,
                         download_values(memory, type, slots, H->ell_val)),
        indices_differ(memory, "coo_row_ind", O.nnz, reference_row_indices(memory, &O), (int)base,
                       H->coo_row_ind),
        indices_differ(memory, "coo_col_ind", O.nnz, O.columns, (int)base, H->coo_col_ind),
        value_difference(memory, "coo_val", O.nnz, O.values,
                         download_values(memory, type, O.nnz, H->coo_val)),
    };
    for (size_t i = 0; i < sizeof faults / sizeof *faults && !fault; ++i) {
        fault = faults[i];
    }
    return fault;
}
