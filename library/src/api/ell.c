/* Between CSR and ELL. */
#include "api/generated/ell.h"

#include "api/support/require.h"
#include "api/support/sound_input.h"
#include "convert/ell.h"

/* What all four routines take. */
static rocsparse_status check_sides(sp_call *call, rocsparse_int m, rocsparse_mat_descr csr_descr,
                                    const rocsparse_int *csr_row_ptr, rocsparse_mat_descr ell_descr)
{
    REQUIRE_SIZE(call, m);
    REQUIRE_POINTER(call, ell_descr);
    REQUIRE_GENERAL_SORTED(call, csr_descr);
    REQUIRE_GENERAL_SORTED(call, ell_descr);
    REQUIRE_ARRAY(call, csr_row_ptr, m);
    return rocsparse_status_success;
}

rocsparse_status sp_csr2ell_width(sp_call *call, rocsparse_int m, rocsparse_mat_descr csr_descr,
                                  const rocsparse_int *csr_row_ptr, rocsparse_mat_descr ell_descr,
                                  rocsparse_int *ell_width)
{
    TRY(check_sides(call, m, csr_descr, csr_row_ptr, ell_descr));
    REQUIRE_POINTER(call, ell_width);

    const sp_matrix A =
        sp_csr(SP_NO_VALUES, m, 0, 0, csr_descr->properties, NULL, csr_row_ptr, NULL);
    TRY(sp_check_input(call, &A, SP_OFFSETS_ONLY | SP_UNKNOWN_NNZ));
    const rocsparse_status status = sp_return_ell_width(call, &A, sp_ints(ell_width, 0));
    return sp_name_fault(call, status, &A, SP_OFFSETS_ONLY | SP_UNKNOWN_NNZ);
}

rocsparse_status sp_csr2ell(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                            rocsparse_mat_descr csr_descr, const void *csr_val,
                            const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                            rocsparse_mat_descr ell_descr, rocsparse_int ell_width, void *ell_val,
                            rocsparse_int *ell_col_ind)
{
    REQUIRE_SIZE(call, ell_width);
    TRY(check_sides(call, m, csr_descr, csr_row_ptr, ell_descr));
    REQUIRE_PRODUCT_FITS(call, m, ell_width);
    const sp_matrix E = sp_ell(type, m, 0, ell_width, ell_descr->properties, ell_val, ell_col_ind);
    REQUIRE_CSR(call, m, E.nnz, csr_val, csr_row_ptr, csr_col_ind);
    REQUIRE_ARRAY(call, ell_val, E.nnz);
    REQUIRE_ARRAY(call, ell_col_ind, E.nnz);

    const int64_t cols = SP_INT_MAX; /* the routine is not told them */
    const sp_matrix A =
        sp_csr(type, m, cols, 0, csr_descr->properties, csr_val, csr_row_ptr, csr_col_ind);
    TRY(sp_check_input(call, &A, SP_UNKNOWN_NNZ));
    TRY(sp_listen_if_free(call, &A));
    TRY(sp_fill_ell(call, &A, &E, SP_WHOLE_ROWS));
    bool is_raised = false;
    TRY(sp_hear_alarm(call, &is_raised));
    if (is_raised) TRY(sp_refuse_broken(call, &A, SP_UNKNOWN_NNZ));
    /* With no slots, nothing has looked at the rows. */
    const bool is_in_doubt = is_raised || (ell_width == 0 && sp_waits_for_free(call));
    return is_in_doubt ? sp_require_width(call, &A, ell_width) : rocsparse_status_success;
}

rocsparse_status sp_ell2csr_nnz(sp_call *call, rocsparse_int m, rocsparse_int n,
                                rocsparse_mat_descr ell_descr, rocsparse_int ell_width,
                                const rocsparse_int *ell_col_ind, rocsparse_mat_descr csr_descr,
                                rocsparse_int *csr_row_ptr, rocsparse_int *csr_nnz)
{
    REQUIRE_SIZE(call, n);
    REQUIRE_SIZE(call, ell_width);
    TRY(check_sides(call, m, csr_descr, csr_row_ptr, ell_descr));
    REQUIRE_PRODUCT_FITS(call, m, ell_width);
    REQUIRE_ARRAY(call, ell_col_ind, m && n && ell_width);
    REQUIRE_POINTER(call, csr_nnz);

    const sp_matrix E =
        sp_ell(SP_NO_VALUES, m, n, ell_width, ell_descr->properties, NULL, ell_col_ind);
    const sp_matrix C =
        sp_csr(SP_NO_VALUES, m, n, 0, csr_descr->properties, NULL, csr_row_ptr, NULL);
    TRY(sp_check_input(call, &E, SP_ANY_ORDER));
    return sp_count_ell_entries(call, &E, &C, sp_ints(csr_nnz, 0));
}

rocsparse_status sp_ell2csr(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                            rocsparse_int n, rocsparse_mat_descr ell_descr, rocsparse_int ell_width,
                            const void *ell_val, const rocsparse_int *ell_col_ind,
                            rocsparse_mat_descr csr_descr, void *csr_val,
                            const rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind)
{
    REQUIRE_SIZE(call, n);
    REQUIRE_SIZE(call, ell_width);
    TRY(check_sides(call, m, csr_descr, csr_row_ptr, ell_descr));
    REQUIRE_PRODUCT_FITS(call, m, ell_width);
    if (m == 0 || n == 0 || ell_width == 0) return rocsparse_status_success;

    const sp_matrix E = sp_ell(type, m, n, ell_width, ell_descr->properties, ell_val, ell_col_ind);
    sp_matrix C = sp_csr(type, m, n, 0, csr_descr->properties, csr_val, csr_row_ptr, csr_col_ind);
    REQUIRE_ARRAY(call, ell_col_ind, E.nnz);
    REQUIRE_POINTER(call, ell_val);
    /* If just one of the two is null, the offsets need not be read to refuse it. */
    REQUIRE_ARRAY(call, csr_val, csr_col_ind != NULL);
    REQUIRE_ARRAY(call, csr_col_ind, csr_val != NULL);
    REQUIRE_UNLESS_EMPTY(call, &C, csr_val, csr_col_ind);

    TRY(sp_check_input(call, &E, SP_ANY_ORDER));
    TRY(sp_check_input(call, &C, SP_RESULT_OFFSETS));
    TRY(sp_listen_if_free(call, &E));
    return sp_conclude_fill(call, sp_filter_padded(call, SP_FILL, &E, &C), NULL);
}
