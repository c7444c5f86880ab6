#include "api/support/factoriser.h"

#include "api/support/factorisation.h"
#include "api/support/require.h"
#include "core/generated/enumerations.h"
#include "validate/input.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A scalar that is read at each computation, from where the pointer mode said when it was set. */
typedef struct {
    const void *address; /* null until then */
    bool is_on_device;
} kept_scalar;

struct sp_factoriser {
    sp_plans plans;
    int algorithm;
    rocsparse_analysis_policy policy;
    rocsparse_datatype compute_type; /* 0 until it is set */
    bool has_policy, is_analysed;
    int32_t boosts;
    kept_scalar singular_tolerance, boost_tolerance, boost_value;
    rocsparse_datatype boost_tolerance_type;
    void *diagonal;
};

rocsparse_status sp_create_factoriser(sp_call *call, const sp_factor_routine *routine, void **descr)
{
    const sp_factoriser fresh = {.is_analysed = false};
    return sp_new(call, routine->new_descr_name, descr, &fresh, sizeof fresh);
}

rocsparse_status sp_destroy_factoriser(sp_call *call, sp_factoriser *factoriser)
{
    if (!factoriser) return rocsparse_status_success;
    const rocsparse_status status = sp_clear_plans(call, &factoriser->plans);
    free(factoriser);
    return status;
}

static rocsparse_status require_descr(sp_call *call, const sp_factor_routine *routine,
                                      const sp_factoriser *factoriser)
{
    REQUIRE_NAMED(call, routine->descr_name, factoriser, invalid_pointer, "it must not be null");
    return rocsparse_status_success;
}

static size_t size_of_input(rocsparse_spildlt0_input which)
{
    switch (which) {
    case rocsparse_spildlt0_input_boost_tolerance:
    case rocsparse_spildlt0_input_singularity_tolerance: return sizeof(double);
    case rocsparse_spildlt0_input_boost_value:
    case rocsparse_spildlt0_input_diag: return sizeof(void *);
    default: return sizeof(int32_t);
    }
}

static rocsparse_status set_before_analysis(sp_call *call, const sp_factor_routine *routine,
                                            sp_factoriser *factoriser,
                                            rocsparse_spildlt0_input which, const void *input,
                                            size_t input_size_in_bytes)
{
    REQUIRE_NAMED(call, routine->descr_name, !factoriser->is_analysed, invalid_value,
                  "that input must be set before its analysis");
    const sp_field fields[] = {
        [rocsparse_spildlt0_input_alg] = {&factoriser->algorithm, routine->algorithms},
        [rocsparse_spildlt0_input_analysis_policy] = {&factoriser->policy,
                                                      &sp_enum_analysis_policy},
        [rocsparse_spildlt0_input_compute_datatype] = {&factoriser->compute_type,
                                                       &sp_enum_datatype},
    };
    TRY(SP_SET_FIELD(call, fields[which], input, input_size_in_bytes));
    if (which == rocsparse_spildlt0_input_analysis_policy) factoriser->has_policy = true;
    return rocsparse_status_success;
}

rocsparse_status sp_set_factoriser_input(sp_call *call, const sp_factor_routine *routine,
                                         sp_factoriser *factoriser, rocsparse_spildlt0_input which,
                                         const void *input, size_t input_size_in_bytes)
{
    TRY(require_descr(call, routine, factoriser));
    REQUIRE_POINTER(call, input);
    const bool is_float =
        which == rocsparse_spildlt0_input_boost_tolerance && input_size_in_bytes == sizeof(float);
    REQUIRE(call, input_size_in_bytes, input_size_in_bytes == size_of_input(which) || is_float,
            invalid_value, "it must be %zu for that input", size_of_input(which));
    const kept_scalar kept = {input, call->context->pointer_mode == rocsparse_pointer_mode_device};
    switch (which) {
    case rocsparse_spildlt0_input_boost_enable:
        memcpy(&factoriser->boosts, input, sizeof factoriser->boosts);
        break;
    case rocsparse_spildlt0_input_boost_tolerance:
        factoriser->boost_tolerance = kept;
        factoriser->boost_tolerance_type =
            is_float ? rocsparse_datatype_f32_r : rocsparse_datatype_f64_r;
        break;
    case rocsparse_spildlt0_input_boost_value: factoriser->boost_value = kept; break;
    case rocsparse_spildlt0_input_singularity_tolerance:
        factoriser->singular_tolerance = kept;
        break;
    case rocsparse_spildlt0_input_diag:
        memcpy(&factoriser->diagonal, input, sizeof factoriser->diagonal);
        break;
    default:
        return set_before_analysis(call, routine, factoriser, which, input, input_size_in_bytes);
    }
    return rocsparse_status_success;
}

rocsparse_status sp_get_factoriser_output(sp_call *call, const sp_factor_routine *routine,
                                          const sp_factoriser *factoriser, bool wants_position,
                                          void *output, size_t output_size_in_bytes)
{
    TRY(require_descr(call, routine, factoriser));
    REQUIRE_POINTER(call, output);
    /* The plans come first, so finding them reads nothing of a dummy descriptor. */
    return sp_reply_singularity(call, (const sp_plans *)factoriser,
                                wants_position ? SP_SINGULARITY_POSITION : SP_SINGULARITY_KIND,
                                output, output_size_in_bytes, "output_size_in_bytes");
}

static rocsparse_status require_operands(sp_call *call, const sp_factor_routine *routine,
                                         const sp_factoriser *factoriser,
                                         rocsparse_const_spmat_descr A,
                                         rocsparse_const_spmat_descr P)
{
    TRY(require_descr(call, routine, factoriser));
    REQUIRE_POINTER(call, A);
    REQUIRE_POINTER(call, P);
    return rocsparse_status_success;
}

/* Whether the stored entries are all that the method reads of the matrix that they stand for. */
static bool has_usable_type(const sp_matrix *A, sp_factor_method method)
{
    const rocsparse_matrix_type type = A->properties.type;
    const bool is_hermitian =
        type == rocsparse_matrix_type_hermitian ||
        (type == rocsparse_matrix_type_symmetric && !sp_is_complex(A->value_type));
    return type == rocsparse_matrix_type_general ||
           (method != SP_LU && is_hermitian && A->properties.fill == rocsparse_fill_mode_lower);
}

static rocsparse_status check_matrix(sp_call *call, const sp_matrix *A, sp_factor_method method)
{
    const bool has_blocks = A->format == rocsparse_format_bsr && method != SP_LDL;
    REQUIRE(call, A, A->format == rocsparse_format_csr || has_blocks, not_implemented,
            "%s is not supported", sp_enumerator_name(&sp_enum_format, (int)A->format));
    REQUIRE(call, A, sp_is_floating(A->value_type), not_implemented,
            "its values must be real or complex, in single or double precision");
    REQUIRE(call, A, has_usable_type(A, method), not_implemented, "its matrix type must be %s",
            method == SP_LU ? "general" : "general, or Hermitian with the lower triangle stored");
    REQUIRE(call, A, A->rows == A->cols && A->block_rows == A->block_cols, invalid_size,
            "it must be square, and so must any blocks");
    REQUIRE(call, A, A->rows <= INT32_MAX / sp_block_dim(A), invalid_size,
            "it may have at most %d rows of scalars", INT32_MAX);
    REQUIRE(call, A, A->offsets || A->rows == 0, invalid_pointer, "it has rows, but no offsets");
    TRY(sp_require_arrays(call, A, "A", true));
    if (A->batch_count <= 1) return rocsparse_status_success;
    REQUIRE(call, A, A->batch_count <= INT32_MAX, invalid_size,
            "its batch may have at most %d matrices", INT32_MAX);
    REQUIRE(call, A, A->offsets_stride == 0, not_implemented,
            "the matrices of its batch must share their offsets, through a stride of 0");
    REQUIRE(call, A, A->entries_stride >= sp_value_count(A), invalid_size,
            "the stride of its batch must be at least the %lld values of a matrix",
            (long long)sp_value_count(A));
    REQUIRE(call, A, sp_signal_bytes(A) <= INT64_MAX / 2 / A->batch_count, invalid_size,
            "its batch fits in no memory");
    return rocsparse_status_success;
}

static rocsparse_status take_problem(sp_call *call, const sp_factor_routine *routine,
                                     sp_factoriser *factoriser, rocsparse_const_spmat_descr A,
                                     rocsparse_const_spmat_descr P, sp_problem *problem)
{
    REQUIRE(call, P, P == A, not_implemented, "it must be A, whose values the factors overwrite");
    const sp_matrix *view = &A->view;
    TRY(check_matrix(call, view, routine->method));
    REQUIRE_NAMED(call, routine->descr_name, factoriser->compute_type == view->value_type,
                  not_implemented, "its compute type must be set to A's, %s",
                  sp_type_name(view->value_type));
    const bool has_blocks = view->format == rocsparse_format_bsr;
    const sp_plan_kind for_lu = has_blocks ? SP_PLAN_BSRILU0 : SP_PLAN_CSRILU0;
    const sp_plan_kind for_lower = has_blocks ? SP_PLAN_BSRIC0 : SP_PLAN_CSRIC0;
    *problem = (sp_problem){
        .A = *view,
        .operation = rocsparse_operation_none,
        .right_sides = 1,
        .plans = &factoriser->plans,
        .family = routine->method == SP_LU ? for_lu : for_lower,
        .batch_count = view->batch_count,
        .values_stride = view->entries_stride,
    };
    sp_use_lower_triangle(problem);
    return rocsparse_status_success;
}

rocsparse_status sp_size_factoriser_stage(sp_call *call, const sp_factor_routine *routine,
                                          sp_factoriser *factoriser, rocsparse_const_spmat_descr A,
                                          rocsparse_const_spmat_descr P, bool is_analysis,
                                          size_t *p_buffer_size_in_bytes)
{
    TRY(require_operands(call, routine, factoriser, A, P));
    REQUIRE_POINTER(call, p_buffer_size_in_bytes);
    sp_problem problem;
    TRY(take_problem(call, routine, factoriser, A, P, &problem));
    /* The analysis needs none, but an allocator's answer to 0 bytes may be a refused buffer. */
    *p_buffer_size_in_bytes = is_analysis ? SP_ALIGNMENT : sp_factor_buffer_size(&problem);
    return rocsparse_status_success;
}

static sp_scalar read_kept(kept_scalar kept, rocsparse_datatype type)
{
    if (!kept.address) return sp_constant(0);
    if (kept.is_on_device) return (sp_scalar){.device = kept.address, .type = type};
    return sp_host_scalar(type, kept.address);
}

static rocsparse_status compute(sp_call *call, const sp_factor_routine *routine,
                                const sp_factoriser *factoriser, const sp_problem *problem,
                                size_t buffer_bytes, void *buffer)
{
    const bool finds_near_pivots = problem->A.format == rocsparse_format_csr;
    sp_factor_settings settings = {
        .method = routine->method,
        .singular_tolerance =
            finds_near_pivots ? read_kept(factoriser->singular_tolerance, rocsparse_datatype_f64_r)
                              : sp_constant(NAN),
        .boosts = factoriser->boosts && routine->method != SP_CHOLESKY,
        .diagonal = factoriser->diagonal,
    };
    if (settings.boosts) {
        REQUIRE_NAMED(call, routine->descr_name,
                      factoriser->boost_tolerance.address && factoriser->boost_value.address,
                      invalid_pointer, "its boost is on, and needs both a tolerance and a value");
        settings.boost_tolerance =
            read_kept(factoriser->boost_tolerance, factoriser->boost_tolerance_type);
        settings.boost_value = read_kept(factoriser->boost_value, problem->A.value_type);
    }
    const sp_matrix first = sp_first_matrix(problem);
    TRY(sp_check_input(call, &first, SP_ANY_ORDER));
    return sp_factorise(call, problem, &settings, buffer, buffer_bytes);
}

rocsparse_status sp_run_factoriser_stage(sp_call *call, const sp_factor_routine *routine,
                                         sp_factoriser *factoriser, rocsparse_const_spmat_descr A,
                                         rocsparse_spmat_descr P, bool is_analysis,
                                         size_t buffer_size_in_bytes, void *buffer)
{
    TRY(require_operands(call, routine, factoriser, A, P));
    REQUIRE_ARRAY(call, buffer, buffer_size_in_bytes);
    REQUIRE(call, buffer_size_in_bytes, buffer_size_in_bytes > 0 || !buffer, invalid_size,
            "it must be positive, unless the buffer is null");
    REQUIRE_NAMED(call, routine->descr_name, is_analysis != factoriser->is_analysed, invalid_value,
                  "%s", is_analysis ? "it has had its analysis" : "its analysis must come first");
    sp_problem problem;
    TRY(take_problem(call, routine, factoriser, A, P, &problem));
    if (!is_analysis) {
        sp_thaw(P);
        return compute(call, routine, factoriser, &problem, buffer_size_in_bytes, buffer);
    }
    REQUIRE_NAMED(call, routine->descr_name, factoriser->has_policy, invalid_value,
                  "its analysis policy is not set");
    TRY(sp_analyse(call, &problem, factoriser->policy));
    factoriser->is_analysed = true;
    return rocsparse_status_success;
}
