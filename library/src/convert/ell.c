#include "entry/ell.h"

#include "check/input.h"
#include "convert/ell.h"
#include "core/require.h"

rocsparse_status sp_csr2ell_width(sp_call *call, rocsparse_int m, rocsparse_mat_descr csr_descr,
                                  const rocsparse_int *csr_row_ptr, rocsparse_mat_descr ell_descr,
                                  rocsparse_int *ell_width)
{
    REQUIRE_SIZE(call, m);
    REQUIRE_GENERAL_SORTED(call, csr_descr);
    REQUIRE_GENERAL_SORTED(call, ell_descr);
    REQUIRE_ARRAY(call, csr_row_ptr, m);
    REQUIRE_POINTER(call, ell_width);
    const sp_matrix A =
        sp_row_structure(m, 0, sp_int32s(csr_row_ptr, (int)csr_descr->properties.base));
    TRY(sp_check_input(call, &A, SP_OFFSETS_ONLY | SP_UNKNOWN_NNZ));
    int64_t *longest = NULL;
    TRY(sp_longest_row(call, m, sp_int32s(csr_row_ptr, 0), &longest));
    return sp_return_index(call, sp_int32s(ell_width, 0), sp_int64s(longest), 0);
}

rocsparse_status sp_csr2ell(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                            rocsparse_mat_descr csr_descr, const void *csr_val,
                            const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                            rocsparse_mat_descr ell_descr, rocsparse_int ell_width, void *ell_val,
                            rocsparse_int *ell_col_ind)
{
    REQUIRE_SIZE(call, m);
    REQUIRE_SIZE(call, ell_width);
    REQUIRE_GENERAL_SORTED(call, csr_descr);
    REQUIRE_GENERAL_SORTED(call, ell_descr);
    const sp_matrix E = sp_ell(type, m, 0, ell_width, ell_descr->properties, ell_val, ell_col_ind);
    REQUIRE_CSR(call, m, E.nnz, csr_val, csr_row_ptr, csr_col_ind);
    REQUIRE_ARRAY(call, ell_val, E.nnz);
    REQUIRE_ARRAY(call, ell_col_ind, E.nnz);
    const sp_matrix A =
        sp_csr(type, m, INT32_MAX, 0, csr_descr->properties, csr_val, csr_row_ptr, csr_col_ind);
    TRY(sp_check_input(call, &A, SP_UNKNOWN_NNZ));
    return sp_fill_ell(call, &A, &E);
}

static rocsparse_status check_ell(sp_call *call, rocsparse_int m, rocsparse_int n,
                                  rocsparse_mat_descr ell_descr, rocsparse_int ell_width,
                                  const rocsparse_int *ell_col_ind, rocsparse_mat_descr csr_descr,
                                  const rocsparse_int *csr_row_ptr)
{
    REQUIRE_SHAPE(call, m, n, ell_width);
    REQUIRE_GENERAL_SORTED(call, ell_descr);
    REQUIRE_GENERAL_SORTED(call, csr_descr);
    REQUIRE_ARRAY(call, ell_col_ind, m && n && ell_width);
    REQUIRE_ARRAY(call, csr_row_ptr, m);
    return rocsparse_status_success;
}

rocsparse_status sp_ell2csr_nnz(sp_call *call, rocsparse_int m, rocsparse_int n,
                                rocsparse_mat_descr ell_descr, rocsparse_int ell_width,
                                const rocsparse_int *ell_col_ind, rocsparse_mat_descr csr_descr,
                                rocsparse_int *csr_row_ptr, rocsparse_int *csr_nnz)
{
    TRY(check_ell(call, m, n, ell_descr, ell_width, ell_col_ind, csr_descr, csr_row_ptr));
    REQUIRE_POINTER(call, csr_nnz);
    const sp_indices offsets = sp_int32s(csr_row_ptr, (int)csr_descr->properties.base);
    if (m == 0) return sp_return_empty(call, m, offsets, sp_int32s(csr_nnz, 0));
    const sp_matrix E =
        sp_ell(SP_NO_VALUES, m, n, ell_width, ell_descr->properties, NULL, ell_col_ind);
    TRY(sp_check_input(call, &E, SP_ANY_ORDER));
    const sp_matrix A = sp_row_structure(m, 0, offsets);
    TRY(sp_filter_padded(call, SP_COUNT, &E, &A));
    TRY(sp_counts_to_offsets(call, &A, E.nnz));
    return sp_return_index(call, sp_int32s(csr_nnz, 0), offsets, m);
}

rocsparse_status sp_ell2csr(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                            rocsparse_int n, rocsparse_mat_descr ell_descr, rocsparse_int ell_width,
                            const void *ell_val, const rocsparse_int *ell_col_ind,
                            rocsparse_mat_descr csr_descr, void *csr_val,
                            const rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind)
{
    TRY(check_ell(call, m, n, ell_descr, ell_width, ell_col_ind, csr_descr, csr_row_ptr));
    if (m == 0 || n == 0 || ell_width == 0) return rocsparse_status_success;
    REQUIRE_POINTER(call, ell_val);
    const sp_matrix E = sp_ell(type, m, n, ell_width, ell_descr->properties, ell_val, ell_col_ind);
    sp_matrix A = sp_csr(type, m, n, 0, csr_descr->properties, csr_val, csr_row_ptr, csr_col_ind);
    REQUIRE_ARRAY(call, csr_val, csr_col_ind != NULL);
    REQUIRE_ARRAY(call, csr_col_ind, csr_val != NULL);
    REQUIRE_UNLESS_EMPTY(call, &A, csr_val, csr_col_ind);
    TRY(sp_check_input(call, &E, SP_ANY_ORDER));
    TRY(sp_check_input(call, &A, SP_RESULT_OFFSETS));
    return sp_filter_padded(call, SP_FILL, &E, &A);
}
