/* The generic sort. It goes by rows, so CSC is sorted as its transpose, as is COO by column. */
#include "api/generated/spsort.h"

#include "api/support/require.h"
#include "api/support/sound_input.h"
#include "core/generated/enumerations.h"
#include "sort/permute.h"
#include "sort/sort.h"

#include <stdlib.h>

enum {
    UNSET = -1
};

struct _rocsparse_spsort_descr {
    int alg, direction;
    bool is_analysed;
};

rocsparse_status sp_spsort_descr_create(sp_call *call, rocsparse_spsort_descr *p_spsort_descr)
{
    const struct _rocsparse_spsort_descr fresh = {.alg = UNSET, .direction = UNSET};
    return SP_NEW(call, p_spsort_descr, &fresh);
}

rocsparse_status sp_spsort_descr_destroy(sp_call *call, rocsparse_spsort_descr spsort_descr)
{
    free(spsort_descr);
    return rocsparse_status_success;
}

rocsparse_status sp_spsort_set_input(sp_call *call, rocsparse_spsort_descr descr,
                                     rocsparse_spsort_input input, const void *data,
                                     size_t data_size_in_bytes)
{
    REQUIRE_POINTER(call, descr);
    REQUIRE_POINTER(call, data);
    REQUIRE(call, descr, !descr->is_analysed, invalid_value,
            "its inputs cannot change after the analysis");
    const sp_field alg = {&descr->alg, &sp_enum_spsort_alg};
    const sp_field direction = {&descr->direction, &sp_enum_direction};
    return SP_SET_FIELD(call, input == rocsparse_spsort_input_alg ? alg : direction, data,
                        data_size_in_bytes);
}

static rocsparse_status check_strides(sp_call *call, const sp_matrix *A, const char *name)
{
    const long long lines = sp_by_rows(A).rows;
    if (A->batch_count == 1) return rocsparse_status_success;
    REQUIRE_NAMED(call, name, A->entries_stride >= A->nnz, invalid_size,
                  "the stride of its entries must be at least nnz");
    REQUIRE_NAMED(call, name,
                  sp_is_coo(A) || lines == 0 || A->offsets_stride == 0 || A->offsets_stride > lines,
                  invalid_size, "the stride of its offsets must be 0 or at least %lld", lines + 1);
    return rocsparse_status_success;
}

static bool can_be_sorted(rocsparse_datatype type)
{
    return sp_is_floating(type) || sp_is_16_bit(type) || type == rocsparse_datatype_i8_r;
}

static rocsparse_status check_sides(sp_call *call, const sp_matrix *A, const sp_matrix *B)
{
    REQUIRE_NAMED(call, "source", A->format == rocsparse_format_coo || sp_is_compressed(A),
                  not_implemented, "its format must be COO, CSR or CSC");
    TRY(sp_require_index_types(call, A, "source"));
    REQUIRE_NAMED(call, "source", can_be_sorted(A->value_type), invalid_value,
                  "its values must not be %s", sp_type_name(A->value_type));
    REQUIRE_NAMED(call, "target", B->format == A->format, invalid_value,
                  "its format must be the source's");
    REQUIRE_NAMED(call, "target", B->rows == A->rows && B->cols == A->cols && B->nnz == A->nnz,
                  invalid_size, "it must be %lld x %lld with %lld entries, like the source",
                  (long long)A->rows, (long long)A->cols, (long long)A->nnz);
    REQUIRE_NAMED(call, "target",
                  B->offset_type == A->offset_type && B->index_type == A->index_type &&
                      B->value_type == A->value_type && B->properties.base == A->properties.base,
                  invalid_value, "its types and base must be the source's");
    const bool is_shared = A->batch_count == 1 && A->offsets_stride == 0 && A->entries_stride == 0;
    REQUIRE_NAMED(call, "source", A->batch_count == B->batch_count || is_shared, invalid_value,
                  "its batch count must be the target's, or 1 with strides of 0");
    TRY(check_strides(call, A, "source"));
    return check_strides(call, B, "target");
}

/* Sets the two sides as they are sorted by rows. */
static rocsparse_status take_sides(sp_call *call, rocsparse_spsort_descr descr,
                                   rocsparse_const_spmat_descr source,
                                   rocsparse_const_spmat_descr target, sp_matrix *A, sp_matrix *B)
{
    *A = source->view;
    *B = target->view;
    REQUIRE(call, descr, descr->alg != UNSET, invalid_value, "its algorithm must be set");
    TRY(check_sides(call, A, B));
    REQUIRE(call, descr, !sp_is_coo(A) || descr->direction != UNSET, invalid_value,
            "its direction must be set for COO");
    const bool is_by_column = sp_is_coo(A) ? descr->direction == rocsparse_direction_column
                                           : A->format == rocsparse_format_csc;
    if (is_by_column) {
        *A = sp_transposed(A);
        *B = sp_transposed(B);
    }
    return rocsparse_status_success;
}

rocsparse_status sp_spsort_buffer_size(sp_call *call, rocsparse_spsort_descr descr,
                                       rocsparse_const_spmat_descr source,
                                       rocsparse_spmat_descr target, rocsparse_spsort_stage stage,
                                       size_t *buffer_size_in_bytes)
{
    REQUIRE_POINTER(call, descr);
    REQUIRE_POINTER(call, source);
    REQUIRE_POINTER(call, target);
    REQUIRE_POINTER(call, buffer_size_in_bytes);
    sp_matrix A;
    sp_matrix B;
    TRY(take_sides(call, descr, source, target, &A, &B));
    size_t bytes = 0;
    if (stage == rocsparse_spsort_stage_compute && A.nnz > 0) {
        TRY(sp_sort_matrix_size(call, &A, &B, &bytes));
    }
    *buffer_size_in_bytes = bytes;
    return rocsparse_status_success;
}

/* One order serves the whole batch, so its matrices must have one pattern. Blocks. */
static rocsparse_status require_one_pattern(sp_call *call, const sp_matrix *A)
{
    if (A->batch_count == 1 || A->nnz == 0) return rocsparse_status_success;
    sp_matrix first = *A;
    first.batch_count = 1;
    TRY(sp_take_offsets(call, &first, SP_ANY_ORDER));
    const size_t size = sp_index_size(A->index_type);
    const sp_move arrays[] = {
        {A->offsets, NULL, sp_index_size(A->offset_type), sp_by_rows(A).rows + 1, A->batch_count,
         A->offsets_stride, 0},
        {A->row_indices, NULL, size, first.nnz, A->batch_count, A->entries_stride, 0},
        {A->col_indices, NULL, size, first.nnz, A->batch_count, A->entries_stride, 0},
    };
    for (int i = 0; i < 3; ++i) {
        int64_t member = 0;
        if (arrays[i].from) TRY(sp_find_unlike_source(call, arrays[i], &member));
        REQUIRE_NAMED(call, "source", member == 0, invalid_value,
                      "the indices of batch %lld differ from those of the first",
                      (long long)member);
    }
    return rocsparse_status_success;
}

/* COO is judged as it is sorted. CSR and CSC are judged here, since their sort does not wait. */
static rocsparse_status analyse(sp_call *call, const sp_matrix *source)
{
    if (sp_is_coo(source) || source->nnz == 0 || !sp_may_wait(call))
        return rocsparse_status_success;
    sp_matrix first = *source;
    first.batch_count = 1;
    TRY(sp_refuse_broken(call, &first, SP_ANY_ORDER));
    return require_one_pattern(call, source);
}

static rocsparse_status compute(sp_call *call, const sp_matrix *source, const sp_matrix *A,
                                const sp_matrix *B)
{
    TRY(sp_check_input(call, source, SP_ANY_ORDER));
    if (A->nnz > 0 && (sp_is_coo(A) ? sp_may_wait(call) : sp_waits_for_free(call))) {
        TRY(require_one_pattern(call, source));
        TRY(sp_is_coo(A) ? sp_arm_alarm(call) : sp_listen_if_free(call, source));
    }
    const rocsparse_status status = sp_sort_matrix(call, A, B);
    /* The sort of COO has heard the alarm before it moved anything. */
    return (sp_is_coo(A) ? sp_name_fault : sp_conclude)(call, status, source, SP_ANY_ORDER);
}

rocsparse_status sp_spsort(sp_call *call, rocsparse_spsort_descr descr,
                           rocsparse_const_spmat_descr source, rocsparse_spmat_descr target,
                           rocsparse_spsort_stage stage, size_t buffer_size_in_bytes, void *buffer)
{
    REQUIRE_POINTER(call, descr);
    REQUIRE_POINTER(call, source);
    REQUIRE_POINTER(call, target);
    REQUIRE_ARRAY(call, buffer, buffer_size_in_bytes);
    REQUIRE(call, buffer_size_in_bytes, buffer_size_in_bytes > 0 || !buffer, invalid_size,
            "it must not be 0 beside a buffer");
    sp_matrix A;
    sp_matrix B;
    TRY(take_sides(call, descr, source, target, &A, &B));
    REQUIRE_COMPLETE(call, source);
    if (stage == rocsparse_spsort_stage_analysis) {
        REQUIRE(call, descr, !descr->is_analysed, invalid_value, "it has been through analysis");
        TRY(analyse(call, &source->view));
        descr->is_analysed = true;
        return rocsparse_status_success;
    }
    REQUIRE(call, descr, descr->is_analysed, invalid_value, "it has not been through analysis");
    REQUIRE_COMPLETE(call, target);
    sp_thaw(target);
    TRY(sp_clear_plans(call, &target->plans));
    sp_lend(call, buffer, buffer_size_in_bytes);
    return compute(call, &source->view, &A, &B);
}
