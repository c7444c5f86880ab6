/* Between the row offsets of CSR and the row indices of COO. */
#include "api/generated/coo.h"

#include "api/support/require.h"
#include "api/support/sound_input.h"
#include "convert/coo.h"

static rocsparse_status check_arrays(sp_call *call, rocsparse_int nnz, rocsparse_int m,
                                     const rocsparse_int *csr_row_ptr,
                                     const rocsparse_int *coo_row_ind)
{
    REQUIRE_SIZE(call, nnz);
    REQUIRE_SIZE(call, m);
    REQUIRE_ARRAY(call, csr_row_ptr, m);
    REQUIRE_ARRAY(call, coo_row_ind, nnz);
    return rocsparse_status_success;
}

rocsparse_status sp_csr2coo(sp_call *call, const rocsparse_int *csr_row_ptr, rocsparse_int nnz,
                            rocsparse_int m, rocsparse_int *coo_row_ind,
                            rocsparse_index_base idx_base)
{
    TRY(check_arrays(call, nnz, m, csr_row_ptr, coo_row_ind));
    const sp_matrix A = sp_row_structure(m, nnz, sp_ints(csr_row_ptr, (int)idx_base));
    TRY(sp_check_input(call, &A, SP_OFFSETS_ONLY));
    TRY(sp_listen_if_free(call, &A));
    TRY(sp_offsets_to_rows(call, m, nnz, sp_offsets(&A), sp_ints(coo_row_ind, (int)idx_base)));
    return sp_answer_alarm(call, &A, SP_OFFSETS_ONLY);
}

rocsparse_status sp_coo2csr(sp_call *call, const rocsparse_int *coo_row_ind, rocsparse_int nnz,
                            rocsparse_int m, rocsparse_int *csr_row_ptr,
                            rocsparse_index_base idx_base)
{
    TRY(check_arrays(call, nnz, m, csr_row_ptr, coo_row_ind));
    if (!csr_row_ptr) return rocsparse_status_success;

    /* There are no columns, so the rows are checked as the diagonal matrix that they spell. */
    const sp_matrix diagonal = sp_coo(SP_NO_VALUES, m, m, nnz, (sp_properties){.base = idx_base},
                                      NULL, coo_row_ind, coo_row_ind);
    TRY(sp_check_input(call, &diagonal, SP_ROWS_ASCEND));
    TRY(sp_listen_if_free(call, &diagonal));
    TRY(sp_rows_to_offsets_or_alarm(call, m, sp_full_extent(m > 0 ? nnz : 0),
                                    sp_ints(coo_row_ind, (int)idx_base),
                                    sp_ints(csr_row_ptr, (int)idx_base), NULL));
    return sp_answer_alarm(call, &diagonal, SP_ROWS_ASCEND);
}
