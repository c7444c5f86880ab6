/* The generic sum, and its descriptor. Its little scratch comes from the workspace. */
#include "api/generated/spgeam.h"

#include "api/support/alike.h"
#include "api/support/require.h"
#include "convert/operand.h"
#include "core/generated/enumerations.h"
#include "spgeam/stages.h"
#include "validate/input.h"

#include <stdlib.h>
#include <string.h>

struct _rocsparse_spgeam_descr {
    rocsparse_spgeam_alg algorithm;
    rocsparse_operation operation_A, operation_B;
    rocsparse_datatype scalar_type, compute_type; /* 0 until they are set */
    const void *alpha, *beta;
    sp_plan plan; /* of sp_plan_sum */
    bool has_run;
    rocsparse_spgeam_stage latest_stage; /* that has succeeded, if one has run */
};

rocsparse_status sp_create_spgeam_descr(sp_call *call, rocsparse_spgeam_descr *descr)
{
    const struct _rocsparse_spgeam_descr defaults = {
        .operation_A = rocsparse_operation_none,
        .operation_B = rocsparse_operation_none,
    };
    return SP_NEW(call, descr, &defaults);
}

rocsparse_status sp_destroy_spgeam_descr(sp_call *call, rocsparse_spgeam_descr descr)
{
    if (!descr) return rocsparse_status_success;
    const rocsparse_status status = sp_clear_plan(call, &descr->plan);
    free(descr);
    return status;
}

rocsparse_status sp_spgeam_set_input(sp_call *call, rocsparse_spgeam_descr descr,
                                     rocsparse_spgeam_input input, const void *data,
                                     size_t data_size_in_bytes)
{
    REQUIRE_POINTER(call, descr);
    REQUIRE_POINTER(call, data);
    const sp_field fields[] = {
        [rocsparse_spgeam_input_alg] = {&descr->algorithm, &sp_enum_spgeam_alg},
        [rocsparse_spgeam_input_scalar_datatype] = {&descr->scalar_type, &sp_enum_datatype},
        [rocsparse_spgeam_input_compute_datatype] = {&descr->compute_type, &sp_enum_datatype},
        [rocsparse_spgeam_input_operation_A] = {&descr->operation_A, &sp_enum_operation},
        [rocsparse_spgeam_input_operation_B] = {&descr->operation_B, &sp_enum_operation},
        [rocsparse_spgeam_input_scalar_alpha] = {&descr->alpha, NULL},
        [rocsparse_spgeam_input_scalar_beta] = {&descr->beta, NULL},
    };
    return SP_SET_FIELD(call, fields[input], data, data_size_in_bytes);
}

static rocsparse_status require_analysis(sp_call *call, rocsparse_spgeam_descr descr)
{
    REQUIRE(call, descr, descr->plan.exists, invalid_value, "it has not been through an analysis");
    return rocsparse_status_success;
}

rocsparse_status sp_spgeam_get_output(sp_call *call, rocsparse_spgeam_descr descr,
                                      rocsparse_spgeam_output output, void *data,
                                      size_t data_size_in_bytes)
{
    REQUIRE_POINTER(call, descr);
    REQUIRE_POINTER(call, data);
    REQUIRE(call, data_size_in_bytes, data_size_in_bytes == sizeof(int64_t), invalid_size,
            "it must be sizeof(int64_t)");
    TRY(require_analysis(call, descr));
    memcpy(data, &descr->plan.nnz, sizeof descr->plan.nnz);
    return rocsparse_status_success;
}

/* `shape` is that of op(A). */
static rocsparse_status check_matrix(sp_call *call, const sp_matrix *A, const char *name,
                                     rocsparse_operation operation, const sp_matrix *shape)
{
    const bool is_plain = operation == rocsparse_operation_none;
    TRY(sp_require_like(call, A, name, shape));
    TRY(sp_require_properties(call, A->properties, name, SP_MUST_BE_SORTED));
    REQUIRE(call, descr, is_plain || A->format != rocsparse_format_bsr, not_implemented,
            "BSR cannot be transposed");
    return sp_require_shape(call, A, name, is_plain ? shape->rows : shape->cols,
                            is_plain ? shape->cols : shape->rows);
}

static bool is_analysis(rocsparse_spgeam_stage stage)
{
    return stage == rocsparse_spgeam_stage_analysis ||
           stage == rocsparse_spgeam_stage_symbolic_analysis ||
           stage == rocsparse_spgeam_stage_numeric_analysis;
}

/* Sets *shape to a view of the result with no arrays. */
static rocsparse_status check_matrices(sp_call *call, rocsparse_spgeam_descr descr,
                                       rocsparse_const_spmat_descr mat_A,
                                       rocsparse_const_spmat_descr mat_B,
                                       rocsparse_const_spmat_descr mat_C, sp_matrix *shape)
{
    REQUIRE_POINTER(call, descr);
    REQUIRE_POINTER(call, mat_A);
    REQUIRE_POINTER(call, mat_B);
    TRY(sp_require_no_batch(call));
    const sp_matrix *A = &mat_A->view;
    const bool is_plain = descr->operation_A == rocsparse_operation_none;
    *shape = (sp_matrix){
        .format = A->format,
        .rows = is_plain ? A->rows : A->cols,
        .cols = is_plain ? A->cols : A->rows,
        .index_type = A->index_type,
        .value_type = descr->compute_type ? descr->compute_type : A->value_type,
        .block_order = A->block_order,
        .block_rows = A->block_rows,
        .block_cols = A->block_cols,
    };
    TRY(check_matrix(call, A, "mat_A", descr->operation_A, shape));
    TRY(check_matrix(call, &mat_B->view, "mat_B", descr->operation_B, shape));
    if (!mat_C) return rocsparse_status_success;
    return check_matrix(call, &mat_C->view, "mat_C", rocsparse_operation_none, shape);
}

rocsparse_status sp_spgeam_buffer_size(sp_call *call, rocsparse_spgeam_descr descr,
                                       rocsparse_const_spmat_descr mat_A,
                                       rocsparse_const_spmat_descr mat_B,
                                       rocsparse_const_spmat_descr mat_C,
                                       rocsparse_spgeam_stage stage, size_t *buffer_size)
{
    sp_matrix shape;
    REQUIRE_POINTER(call, buffer_size);
    TRY(check_matrices(call, descr, mat_A, mat_B, mat_C, &shape));
    *buffer_size = 0;
    return rocsparse_status_success;
}

static rocsparse_status take_inputs(sp_call *call, rocsparse_spgeam_descr descr, const sp_matrix *A,
                                    const sp_matrix *B, bool needs_values, sp_sum *S)
{
    TRY(sp_require_arrays(call, A, "mat_A", needs_values));
    TRY(sp_require_arrays(call, B, "mat_B", needs_values));
    TRY(sp_check_input(call, A, SP_ANY_ORDER));
    TRY(sp_check_input(call, B, SP_ANY_ORDER));
    S->conjugates_A = descr->operation_A == rocsparse_operation_conjugate_transpose;
    S->conjugates_B = descr->operation_B == rocsparse_operation_conjugate_transpose;
    TRY(sp_operand_by_rows(call, descr->operation_A, A, needs_values, &S->A));
    return sp_operand_by_rows(call, descr->operation_B, B, needs_values, &S->B);
}

/* C is by rows. */
static rocsparse_status write_offsets(sp_call *call, const sp_plan *plan, const sp_matrix *C)
{
    REQUIRE(call, descr, plan->rows == C->rows, invalid_size, "its analysis is of another shape");
    REQUIRE(call, mat_C, plan->nnz <= sp_index_limit(C->offset_type) - (int)C->properties.base,
            invalid_size, "the result has %lld entries, too many for 32-bit offsets",
            (long long)plan->nnz);
    if (!C->offsets) return rocsparse_status_success;
    return sp_write_planned_offsets(call, plan, C);
}

static rocsparse_status take_scalars(sp_call *call, rocsparse_spgeam_descr descr, sp_sum *S)
{
    const rocsparse_datatype type = descr->scalar_type ? descr->scalar_type : S->C.value_type;
    TRY(sp_require_scalar_type(call, type, S->C.value_type));
    REQUIRE(call, descr, descr->alpha && descr->beta, invalid_pointer,
            "alpha and beta must be set first");
    S->alpha = sp_pointer_scalar(call, type, descr->alpha);
    S->beta = sp_pointer_scalar(call, type, descr->beta);
    return rocsparse_status_success;
}

/* C is null if the caller has none yet. */
static rocsparse_status analyse(sp_call *call, rocsparse_spgeam_descr descr, const sp_matrix *A,
                                const sp_matrix *B, const sp_matrix *shape, sp_matrix *C)
{
    sp_sum S = {.C = sp_by_rows(shape)};
    /* A transposition is the first to read its term. */
    if (descr->operation_A != rocsparse_operation_none ||
        descr->operation_B != rocsparse_operation_none) {
        TRY(sp_arm_count_alarm(call));
    }
    TRY(take_inputs(call, descr, A, B, false, &S));
    TRY(sp_plan_sum(call, S, (sp_inputs){{A, B}}, &descr->plan));
    if (!C || !C->offsets) return rocsparse_status_success;
    const sp_matrix by_rows = sp_by_rows(C);
    TRY(write_offsets(call, &descr->plan, &by_rows));
    /* A count that belongs to attached arrays stays, so that the compute stage can check it. */
    if (!by_rows.col_indices) C->nnz = descr->plan.nnz;
    return rocsparse_status_success;
}

static rocsparse_status compute(sp_call *call, rocsparse_spgeam_descr descr, const sp_matrix *A,
                                const sp_matrix *B, const sp_matrix *C,
                                rocsparse_spgeam_stage stage)
{
    const bool writes_offsets = stage != rocsparse_spgeam_stage_numeric_compute;
    const bool writes_values = stage != rocsparse_spgeam_stage_symbolic_compute;
    sp_sum S = {.C = sp_by_rows(C), .alpha = sp_constant(0), .beta = sp_constant(0)};
    if (writes_offsets) {
        TRY(require_analysis(call, descr));
        REQUIRE(call, mat_C, C->nnz >= descr->plan.nnz, invalid_size,
                "it has room for %lld entries, and the sum has %lld", (long long)C->nnz,
                (long long)descr->plan.nnz);
    }
    TRY(sp_require_arrays(call, C, "mat_C", writes_values));
    if (writes_values) TRY(take_scalars(call, descr, &S));
    TRY(take_inputs(call, descr, A, B, writes_values, &S));
    if (writes_offsets) TRY(write_offsets(call, &descr->plan, &S.C));
    if (C->nnz == 0) return rocsparse_status_success;
    if (!writes_offsets) TRY(sp_check_input(call, C, SP_RESULT_OFFSETS));
    /* The numeric stage writes the columns again, so that its values never meet stale ones. */
    if (!writes_values) S.C.values = NULL;
    return sp_sum_entries(call, &S);
}

/* The orders that rocSPARSE's tests expect to be refused. */
static rocsparse_status check_order(sp_call *call, rocsparse_spgeam_descr descr,
                                    rocsparse_spgeam_stage stage)
{
    if (!descr->has_run) return rocsparse_status_success;
    const rocsparse_spgeam_stage latest = descr->latest_stage;
    const bool follows_analysis = latest == rocsparse_spgeam_stage_analysis ||
                                  latest == rocsparse_spgeam_stage_symbolic_analysis;
    const bool is_whole =
        latest == rocsparse_spgeam_stage_analysis || latest == rocsparse_spgeam_stage_compute;
    switch (stage) {
    case rocsparse_spgeam_stage_compute:
        REQUIRE(call, stage, follows_analysis || latest == stage, invalid_value,
                "it must follow the analysis, or itself");
        break;
    case rocsparse_spgeam_stage_symbolic_compute:
        REQUIRE(call, stage, follows_analysis, invalid_value, "it must follow the analysis");
        break;
    case rocsparse_spgeam_stage_numeric_analysis:
        REQUIRE(call, stage, latest != stage, invalid_value, "it has just been done");
        REQUIRE(call, stage, !is_whole, invalid_value,
                "it goes with the symbolic stages, or has a descriptor of its own");
        break;
    case rocsparse_spgeam_stage_numeric_compute:
        REQUIRE(call, stage, latest != rocsparse_spgeam_stage_compute, invalid_value,
                "after the compute stage it needs a descriptor of its own");
        break;
    default: REQUIRE(call, stage, false, invalid_value, "a new analysis needs a new descriptor");
    }
    return rocsparse_status_success;
}

rocsparse_status sp_spgeam(sp_call *call, rocsparse_spgeam_descr descr,
                           rocsparse_const_spmat_descr mat_A, rocsparse_const_spmat_descr mat_B,
                           rocsparse_spmat_descr mat_C, rocsparse_spgeam_stage stage,
                           size_t buffer_size, void *temp_buffer)
{
    sp_matrix shape;
    REQUIRE(call, mat_C, mat_C || is_analysis(stage), invalid_pointer,
            "it may be null only in an analysis");
    REQUIRE_ARRAY(call, temp_buffer, buffer_size);
    TRY(check_matrices(call, descr, mat_A, mat_B, mat_C, &shape));
    TRY(check_order(call, descr, stage));
    sp_thaw(mat_C);
    if (!is_analysis(stage)) {
        TRY(compute(call, descr, &mat_A->view, &mat_B->view, &mat_C->view, stage));
    } else if (stage != rocsparse_spgeam_stage_numeric_analysis) {
        TRY(analyse(call, descr, &mat_A->view, &mat_B->view, &shape, mat_C ? &mat_C->view : NULL));
    }
    descr->has_run = true;
    descr->latest_stage = stage;
    return rocsparse_status_success;
}
