#include "spmv/frozen.h"

#include "spmv/by_rows.h"
#include "spmv/diagonals.h"
#include "validate/digest.h"
#include "validate/input.h"

static bool uses_copies(const sp_frozen *frozen, const sp_matrix *A)
{
    return sp_keeps_copies(frozen, A) && A->properties.type != rocsparse_matrix_type_symmetric;
}

rocsparse_status sp_copy_for_mv(sp_call *call, sp_frozen *frozen, const sp_matrix *A,
                                bool transposed, rocsparse_datatype x_type)
{
    if (!uses_copies(frozen, A)) return rocsparse_status_success;
    sp_plan *diagonals = &frozen->plans[SP_COPY_BY_DIAGONALS + transposed];
    sp_plan *rows = &frozen->plans[SP_COPY_BY_ROWS + transposed];
    TRY(sp_check_promise(call, frozen, A));
    const bool takes_diagonals = x_type == A->value_type;
    if ((takes_diagonals && diagonals->exists) || rows->exists) return rocsparse_status_success;
    TRY(sp_refuse_broken(call, A, SP_ANY_ORDER));

    const sp_matrix stored = sp_by_rows(A);
    const bool turns = transposed != (A->format == rocsparse_format_csc);
    const bool is_as_stored = !turns && !sp_is_coo(A);
    sp_matrix op_A = stored;
    if (!is_as_stored) TRY(sp_copy_by_rows(call, &stored, turns, NULL, &op_A));
    if (takes_diagonals) TRY(sp_keep_diagonals(call, &op_A, diagonals));
    if ((takes_diagonals && diagonals->exists) || is_as_stored) return rocsparse_status_success;
    TRY(sp_keep_csr(call, &op_A, rows));
    const sp_matrix copy = sp_kept_csr(rows);
    return sp_plan_mv(call, &copy, &frozen->plans[SP_PLAN_OF_COPY + transposed]);
}

rocsparse_status sp_multiply_frozen(sp_call *call, const sp_frozen *frozen, sp_mv product,
                                    const sp_plan *plan)
{
    const sp_matrix *A = &product.A;
    if (!uses_copies(frozen, A) || sp_changes_nothing(&product))
        return sp_multiply_vector(call, product, plan);
    TRY(sp_check_promise(call, frozen, A));
    const sp_plan *diagonals = &frozen->plans[SP_COPY_BY_DIAGONALS + product.transposed];
    const sp_plan *rows = &frozen->plans[SP_COPY_BY_ROWS + product.transposed];
    if (diagonals->exists && product.x_type == A->value_type)
        return sp_diagonals_mv(call, &product, diagonals);
    if (rows->exists) {
        plan = &frozen->plans[SP_PLAN_OF_COPY + product.transposed];
        product.A = sp_kept_csr(rows);
        product.transposed = false;
    }
    return sp_multiply_vector(call, product, plan);
}
