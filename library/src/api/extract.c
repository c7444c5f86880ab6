/* One triangle of a CSR or CSC matrix. */
#include "api/generated/extract.h"

#include "api/support/convertible.h"
#include "api/support/require.h"
#include "api/support/sound_input.h"
#include "convert/extract.h"
#include "core/workspace.h"

#include <stdlib.h>

struct _rocsparse_extract_descr {
    sp_allocation nnz; /* an int64_t on the device, so that the analysis need not wait */
    bool is_analysed;
};

static rocsparse_status check_sides(sp_call *call, rocsparse_const_spmat_descr source,
                                    rocsparse_const_spmat_descr target)
{
    REQUIRE_POINTER(call, source);
    REQUIRE_POINTER(call, target);
    const sp_matrix *A = &source->view;
    const sp_matrix *C = &target->view;
    REQUIRE(call, source, sp_is_compressed(A), not_implemented, "its format must be CSR or CSC");
    REQUIRE(call, target, C->format == A->format, not_implemented,
            "its format must be the source's");
    REQUIRE(call, target,
            A->properties.storage == rocsparse_storage_mode_sorted ||
                C->properties.storage == rocsparse_storage_mode_unsorted,
            invalid_value, "it must be unsorted, like the source");
    REQUIRE(call, target, C->value_type == A->value_type, type_mismatch,
            "its values must be %s, like the source's", sp_type_name(A->value_type));
    return sp_require_convertible(call, A, C, "target");
}

rocsparse_status sp_create_extract_descr(sp_call *call, rocsparse_extract_descr *descr,
                                         rocsparse_const_spmat_descr source,
                                         rocsparse_spmat_descr target, rocsparse_extract_alg alg)
{
    REQUIRE_POINTER(call, descr);
    TRY(check_sides(call, source, target));
    struct _rocsparse_extract_descr fresh = {0};
    TRY(sp_take_block(call, sizeof(int64_t), &fresh.nnz));
    const rocsparse_status status = SP_NEW(call, descr, &fresh);
    if (status != rocsparse_status_success) TRY(sp_discard(call, fresh.nnz));
    return status;
}

rocsparse_status sp_destroy_extract_descr(sp_call *call, rocsparse_extract_descr descr)
{
    if (!descr) return rocsparse_status_success;
    const rocsparse_status status = sp_discard(call, descr->nnz);
    free(descr);
    return status;
}

rocsparse_status sp_extract_buffer_size(sp_call *call, rocsparse_extract_descr descr,
                                        rocsparse_const_spmat_descr source,
                                        rocsparse_spmat_descr target, rocsparse_extract_stage stage,
                                        size_t *buffer_size_in_bytes)
{
    REQUIRE_POINTER(call, descr);
    REQUIRE_POINTER(call, buffer_size_in_bytes);
    TRY(check_sides(call, source, target));
    const sp_matrix A = sp_by_rows(&source->view);
    *buffer_size_in_bytes = sp_triangle_size(call, &A);
    return rocsparse_status_success;
}

rocsparse_status sp_extract(sp_call *call, rocsparse_extract_descr descr,
                            rocsparse_const_spmat_descr source, rocsparse_spmat_descr target,
                            rocsparse_extract_stage stage, size_t buffer_size_in_bytes,
                            void *buffer)
{
    REQUIRE_POINTER(call, descr);
    REQUIRE_ARRAY(call, buffer, buffer_size_in_bytes);
    TRY(check_sides(call, source, target));
    REQUIRE_COMPLETE(call, source);
    const sp_matrix A = sp_by_rows(&source->view);
    const sp_matrix C = sp_by_rows(&target->view);
    REQUIRE(call, target, C.offsets || C.rows == 0, invalid_pointer, "it must have its offsets");
    TRY(sp_check_input(call, &source->view, SP_ANY_ORDER));

    sp_thaw(target);
    sp_lend(call, buffer, buffer_size_in_bytes);
    TRY(sp_listen_if_free(call, &A));
    if (stage == rocsparse_extract_stage_analysis) {
        TRY(sp_clear_plans(call, &target->plans));
        descr->is_analysed = false;
        TRY(sp_triangle_count(call, &A, &C, descr->nnz.memory));
        TRY(sp_answer_alarm(call, &source->view, SP_ANY_ORDER));
        descr->is_analysed = true;
        return rocsparse_status_success;
    }
    REQUIRE(call, descr, descr->is_analysed, invalid_value, "it has not been through analysis");
    REQUIRE_COMPLETE(call, target);
    int64_t counted = 0;
    if (sp_waits_for_free(call))
        TRY(sp_read_back(call, &counted, descr->nnz.memory, sizeof counted));
    REQUIRE(call, target, C.nnz >= counted, invalid_size, "it needs room for %lld entries",
            (long long)counted);
    return sp_conclude_fill(call, sp_triangle_fill(call, &A, &C), &source->view);
}

rocsparse_status sp_extract_nnz(sp_call *call, rocsparse_extract_descr descr, int64_t *nnz)
{
    REQUIRE_POINTER(call, descr);
    REQUIRE_POINTER(call, nnz);
    REQUIRE(call, descr, descr->is_analysed, invalid_value, "it has not been through analysis");
    return sp_hip(call, hipMemcpyAsync(nnz, descr->nnz.memory, sizeof *nnz, hipMemcpyDeviceToHost,
                                       call->stream));
}
