#include "entry/csrmv.h"

#include "check/input.h"
#include "core/descriptors.h"
#include "core/require.h"
#include "multiply/mv.h"

static rocsparse_status take_matrix(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                                    rocsparse_int n, rocsparse_int nnz, rocsparse_mat_descr descr,
                                    const void *csr_val, const rocsparse_int *csr_row_ptr,
                                    const rocsparse_int *csr_col_ind, sp_matrix *A)
{
    REQUIRE_SIZE(call, m);
    REQUIRE_SIZE(call, n);
    REQUIRE_SIZE(call, nnz);
    REQUIRE_POINTER(call, descr);
    *A = sp_csr(type, m, n, m && n ? nnz : 0, descr->properties, csr_val, csr_row_ptr, csr_col_ind);
    TRY(sp_require_multipliable(call, A, "descr"));
    REQUIRE_CSR(call, A->nnz, A->nnz, csr_val, csr_row_ptr, csr_col_ind);
    return rocsparse_status_success;
}

rocsparse_status sp_csrmv_analysis(sp_call *call, rocsparse_datatype type,
                                   rocsparse_operation trans, rocsparse_int m, rocsparse_int n,
                                   rocsparse_int nnz, rocsparse_mat_descr descr,
                                   const void *csr_val, const rocsparse_int *csr_row_ptr,
                                   const rocsparse_int *csr_col_ind, rocsparse_mat_info info)
{
    sp_matrix A;
    TRY(take_matrix(call, type, m, n, nnz, descr, csr_val, csr_row_ptr, csr_col_ind, &A));
    REQUIRE_POINTER(call, info);
    TRY(sp_check_input(call, &A, SP_ANY_ORDER));
    return sp_plan_mv(call, &A, &info->plans.of[SP_PLAN_CSR_PRODUCT]);
}

rocsparse_status sp_csrmv_clear(sp_call *call, rocsparse_mat_info info)
{
    REQUIRE_POINTER(call, info);
    return sp_clear_plan(call, &info->plans.of[SP_PLAN_CSR_PRODUCT]);
}

rocsparse_status sp_csrmv(sp_call *call, rocsparse_datatype type, rocsparse_operation trans,
                          rocsparse_int m, rocsparse_int n, rocsparse_int nnz, const void *alpha,
                          rocsparse_mat_descr descr, const void *csr_val,
                          const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                          rocsparse_mat_info info, const void *x, const void *beta, void *y)
{
    sp_matrix A;
    TRY(take_matrix(call, type, m, n, nnz, descr, csr_val, csr_row_ptr, csr_col_ind, &A));
    TRY(sp_require_vectors(call, trans, alpha, &A, x, beta, y));
    TRY(sp_check_input(call, &A, SP_ANY_ORDER));
    const sp_plan *plan = info ? &info->plans.of[SP_PLAN_CSR_PRODUCT] : NULL;
    return sp_multiply_vector(call, sp_mv_of(call, trans, type, alpha, &A, x, beta, y), plan);
}
