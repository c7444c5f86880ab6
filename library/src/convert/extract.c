#include "entry/extract.h"

#include "check/input.h"
#include "convert/copy.h"
#include "convert/extract.h"
#include "convert/formats.h"
#include "core/require.h"
#include "parallel/tiles.h"

#include <stdlib.h>

struct _rocsparse_extract_descr {
    int64_t *nnz; /* on the device, so that the analysis need not wait */
    bool is_analysed;
};

static rocsparse_status check_sides(sp_call *call, rocsparse_const_spmat_descr source,
                                    rocsparse_spmat_descr target)
{
    const sp_matrix *A = &source->view;
    REQUIRE(call, source, sp_is_compressed(A), not_implemented, "its format must be CSR or CSC");
    REQUIRE(call, target, target->view.format == A->format, not_implemented,
            "its format must be the source's");
    REQUIRE(call, target,
            A->properties.storage == rocsparse_storage_mode_sorted ||
                target->view.properties.storage == rocsparse_storage_mode_unsorted,
            invalid_value, "it must be unsorted, like the source");
    return sp_require_convertible(call, A, &target->view, "target");
}

rocsparse_status sp_create_extract_descr(sp_call *call, rocsparse_extract_descr *descr,
                                         rocsparse_const_spmat_descr source,
                                         rocsparse_spmat_descr target, rocsparse_extract_alg alg)
{
    TRY(sp_require_every_pointer(call));
    TRY(check_sides(call, source, target));
    struct _rocsparse_extract_descr fresh = {0};
    TRY_HIP(call, hipMalloc((void **)&fresh.nnz, sizeof *fresh.nnz));
    const rocsparse_status status = SP_NEW(call, descr, &fresh);
    if (status != rocsparse_status_success) TRY(sp_discard(call, fresh.nnz));
    return status;
}

rocsparse_status sp_destroy_extract_descr(sp_call *call, rocsparse_extract_descr descr)
{
    const rocsparse_status status = sp_discard(call, descr ? descr->nnz : NULL);
    free(descr);
    return status;
}

/* The row of each entry, and a little for each tile. */
rocsparse_status sp_extract_buffer_size(sp_call *call, rocsparse_extract_descr descr,
                                        rocsparse_const_spmat_descr source,
                                        rocsparse_spmat_descr target, rocsparse_extract_stage stage,
                                        size_t *buffer_size_in_bytes)
{
    TRY(sp_require_every_pointer(call));
    TRY(check_sides(call, source, target));
    const sp_matrix A = sp_by_rows(&source->view);
    *buffer_size_in_bytes = sp_scratch_size(A.nnz, sp_index_size(sp_type_for(A.rows))) +
                            2 * sp_scratch_size(sp_tile_count(A.rows, A.nnz) + 1, sizeof(sp_cut));
    return rocsparse_status_success;
}

static rocsparse_status analyse(sp_call *call, const sp_matrix *A, const sp_matrix *C, int64_t *nnz)
{
    if (A->nnz == 0) {
        TRY(sp_fill_indices(call, C->rows + 1, sp_offsets(C), 0));
        return sp_fill_indices(call, 1, sp_int64s(nnz), 0);
    }
    sp_indices last = sp_offsets(C);
    last.data = sp_index_at(last, C->rows);
    TRY(sp_filter_triangle(call, SP_COUNT, A, C));
    TRY(sp_counts_to_offsets(call, C, A->nnz));
    return sp_copy_indices(call, 1, last, 1, sp_int64s(nnz), 1);
}

rocsparse_status sp_extract(sp_call *call, rocsparse_extract_descr descr,
                            rocsparse_const_spmat_descr source, rocsparse_spmat_descr target,
                            rocsparse_extract_stage stage, size_t buffer_size_in_bytes,
                            void *buffer)
{
    REQUIRE_POINTER(call, descr);
    REQUIRE_POINTER(call, source);
    REQUIRE_POINTER(call, target);
    REQUIRE_ARRAY(call, buffer, buffer_size_in_bytes);
    TRY(check_sides(call, source, target));
    REQUIRE_COMPLETE(call, source);
    const sp_matrix A = sp_by_rows(&source->view);
    const sp_matrix C = sp_by_rows(&target->view);
    REQUIRE(call, target, C.offsets || C.rows == 0, invalid_pointer, "it must have its offsets");
    TRY(sp_check_input(call, &source->view, SP_ANY_ORDER));
    sp_lend(call, buffer, buffer_size_in_bytes);
    if (stage == rocsparse_extract_stage_analysis) {
        TRY(sp_clear_plans(call, &target->plans));
        TRY(analyse(call, &A, &C, descr->nnz));
        descr->is_analysed = true;
        return rocsparse_status_success;
    }
    REQUIRE(call, descr, descr->is_analysed, invalid_value, "it has not been through analysis");
    REQUIRE_COMPLETE(call, target);
    if (A.nnz == 0 || C.nnz == 0) return rocsparse_status_success;
    return sp_filter_triangle(call, SP_FILL, &A, &C);
}

rocsparse_status sp_extract_nnz(sp_call *call, rocsparse_extract_descr descr, int64_t *nnz)
{
    TRY(sp_require_every_pointer(call));
    REQUIRE(call, descr, descr->is_analysed, invalid_value, "it has not been through analysis");
    return sp_hip(
        call, hipMemcpyAsync(nnz, descr->nnz, sizeof *nnz, hipMemcpyDeviceToHost, call->stream));
}
