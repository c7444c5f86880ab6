#include "factor/factor.h"

#include "check/input.h"
#include "core/require.h"

rocsparse_status sp_factorise(sp_call *call, const sp_problem *problem, sp_factorisation *method,
                              rocsparse_mat_info info, void *temp_buffer)
{
    const sp_matrix *A = &problem->A;
    TRY(sp_check_input(call, A, SP_SORTED));
    REQUIRE_ARRAY(call, temp_buffer, A->rows);
    if (A->rows == 0) return rocsparse_status_success;
    sp_system system;
    int64_t *words = NULL;
    TRY(sp_find_system(call, problem, "info", &system));
    sp_lend(call, temp_buffer, sp_vector_buffer_size(A));
    TRY(sp_begin_pass(call, &system, sp_signal_bytes(A), &words));
    return method(call, &system, &info->pivot_rules, words);
}
