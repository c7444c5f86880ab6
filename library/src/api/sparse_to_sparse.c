/* From any format to any other. */
#include "api/generated/sparse_to_sparse.h"

#include "api/support/convertible.h"
#include "api/support/require.h"
#include "api/support/sound_input.h"
#include "convert/formats.h"
#include "convert/values.h"

#include <stdlib.h>

/* Each stage works from the two matrices alone, so the descriptor only pins their formats. */
struct _rocsparse_sparse_to_sparse_descr {
    rocsparse_format source, target;
};

rocsparse_status sp_create_sparse_to_sparse_descr(sp_call *call,
                                                  rocsparse_sparse_to_sparse_descr *descr,
                                                  rocsparse_const_spmat_descr source,
                                                  rocsparse_spmat_descr target,
                                                  rocsparse_sparse_to_sparse_alg alg)
{
    REQUIRE_POINTER(call, descr);
    REQUIRE_POINTER(call, source);
    REQUIRE_POINTER(call, target);
    const struct _rocsparse_sparse_to_sparse_descr fresh = {source->view.format,
                                                            target->view.format};
    return SP_NEW(call, descr, &fresh);
}

rocsparse_status sp_destroy_sparse_to_sparse_descr(sp_call *call,
                                                   rocsparse_sparse_to_sparse_descr descr)
{
    free(descr);
    return rocsparse_status_success;
}

/* Every route is always permitted. */
rocsparse_status sp_sparse_to_sparse_permissive(sp_call *call,
                                                rocsparse_sparse_to_sparse_descr descr)
{
    REQUIRE_POINTER(call, descr);
    return rocsparse_status_success;
}

static rocsparse_status check_sides(sp_call *call, rocsparse_sparse_to_sparse_descr descr,
                                    rocsparse_const_spmat_descr source,
                                    rocsparse_const_spmat_descr target)
{
    REQUIRE_POINTER(call, descr);
    REQUIRE_POINTER(call, source);
    REQUIRE_POINTER(call, target);
    REQUIRE(call, descr,
            descr->source == source->view.format && descr->target == target->view.format,
            invalid_value, "it was created for other formats");
    const rocsparse_datatype from = source->view.value_type, to = target->view.value_type;
    REQUIRE(call, target, sp_can_retype(from, to), type_mismatch,
            "its type, %s, cannot hold the source's values, which are %s", sp_type_name(to),
            sp_type_name(from));
    return sp_require_convertible(call, &source->view, &target->view, "target");
}

rocsparse_status sp_sparse_to_sparse_buffer_size(sp_call *call,
                                                 rocsparse_sparse_to_sparse_descr descr,
                                                 rocsparse_const_spmat_descr source,
                                                 rocsparse_spmat_descr target,
                                                 rocsparse_sparse_to_sparse_stage stage,
                                                 size_t *buffer_size_in_bytes)
{
    REQUIRE_POINTER(call, buffer_size_in_bytes);
    TRY(check_sides(call, descr, source, target));
    *buffer_size_in_bytes = 0;
    return rocsparse_status_success;
}

static rocsparse_status analyse(sp_call *call, sp_matrix A, sp_matrix *B)
{
    sp_matrix sized = *B;
    if (sp_may_wait(call)) TRY(sp_take_offsets(call, &A, SP_ANY_ORDER));
    if (!sp_is_unpadded(&A) || !sp_is_unpadded(B)) TRY(sp_arm_alarm(call));
    TRY(sp_conclude(call, sp_size_conversion(call, &A, &sized), &A, SP_ANY_ORDER));
    *B = sized;
    return rocsparse_status_success;
}

static rocsparse_status compute(sp_call *call, sp_matrix A, const sp_matrix *B)
{
    /* If so, the analysis has found that the source's offsets span only part of its arrays. */
    const bool is_target_smaller = A.offsets && B->nnz < sp_value_count(&A);
    const bool waits = sp_conversion_waits(&A, B);
    if (sp_waits_for_free(call) || ((waits || is_target_smaller) && sp_may_wait(call))) {
        TRY(sp_take_offsets(call, &A, SP_ANY_ORDER));
        TRY(sp_arm_alarm(call));
    } else if (is_target_smaller && !waits && B->nnz > 0) {
        A.nnz = B->nnz / (sp_value_count(&A) / A.nnz);
    }
    return sp_conclude(call, sp_convert(call, &A, B), &A, SP_ANY_ORDER);
}

rocsparse_status sp_sparse_to_sparse(sp_call *call, rocsparse_sparse_to_sparse_descr descr,
                                     rocsparse_const_spmat_descr source,
                                     rocsparse_spmat_descr target,
                                     rocsparse_sparse_to_sparse_stage stage,
                                     size_t buffer_size_in_bytes, void *buffer)
{
    REQUIRE_ARRAY(call, buffer, buffer_size_in_bytes);
    TRY(check_sides(call, descr, source, target));
    REQUIRE_COMPLETE(call, source);
    const sp_matrix *A = &source->view;
    sp_matrix *B = &target->view;
    TRY(sp_check_input(call, A, SP_ANY_ORDER));

    sp_thaw(target);
    sp_lend(call, buffer, buffer_size_in_bytes);
    TRY(sp_clear_plans(call, &target->plans));
    if (stage == rocsparse_sparse_to_sparse_stage_analysis) return analyse(call, *A, B);
    REQUIRE_COMPLETE(call, target);
    return compute(call, *A, B);
}
