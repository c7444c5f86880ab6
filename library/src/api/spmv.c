/* The two generic interfaces to the matrix-vector product. Neither needs the caller's buffer. */
#include "api/generated/spmv.h"

#include "api/support/products.h"
#include "api/support/require.h"
#include "core/context.h"
#include "core/generated/enumerations.h"
#include "spmv/frozen.h"
#include "trace/bench_line.h"
#include "validate/input.h"

#include <stdlib.h>
#include <string.h>

/* All zeros if there are none. */
typedef struct {
    sp_extras terms;
    sp_allocation kept;
    rocsparse_datatype type;
    int64_t size; /* of each vector */
    bool are_enabled;
} extra_vectors;

/* It holds for v2_spmv what spmv takes as arguments. */
struct _rocsparse_spmv_descr {
    rocsparse_spmv_alg algorithm;
    rocsparse_operation operation;
    rocsparse_datatype scalar_type, compute_type; /* 0 until they are set */
    sp_plan plan;
    extra_vectors extras;
};

static bool algorithm_suits(rocsparse_spmv_alg algorithm, const sp_matrix *A)
{
    switch (algorithm) {
    case rocsparse_spmv_alg_default: return true;
    case rocsparse_spmv_alg_coo:
    case rocsparse_spmv_alg_coo_atomic: return sp_is_coo(A);
    case rocsparse_spmv_alg_ell: return A->format == rocsparse_format_ell;
    case rocsparse_spmv_alg_bsr: return A->format == rocsparse_format_bsr;
    case rocsparse_spmv_alg_sell: return A->format == rocsparse_format_sell;
    default: return sp_is_compressed(A);
    }
}

static rocsparse_status check_descriptors(sp_call *call, rocsparse_const_spmat_descr mat,
                                          rocsparse_const_dnvec_descr x,
                                          rocsparse_const_dnvec_descr y)
{
    REQUIRE_POINTER(call, mat);
    REQUIRE_POINTER(call, x);
    REQUIRE_POINTER(call, y);
    return rocsparse_status_success;
}

/* `name` is the argument that carries the algorithm. */
static rocsparse_status check_algorithm(sp_call *call, rocsparse_spmv_alg algorithm,
                                        const char *name, const sp_matrix *A)
{
    REQUIRE_NAMED(call, name, algorithm_suits(algorithm, A), invalid_value,
                  "the algorithm is not one for %s",
                  sp_enumerator_name(&sp_enum_format, (int)A->format));
    return rocsparse_status_success;
}

static rocsparse_status check_operands(sp_call *call, rocsparse_operation trans,
                                       rocsparse_const_spmat_descr mat, const sp_dense_vector *x,
                                       const sp_dense_vector *y, rocsparse_datatype compute_type)
{
    const sp_matrix *A = &mat->view;
    TRY(sp_require_no_batch(call));
    REQUIRE_COMPLETE(call, mat);
    TRY(sp_require_multipliable(call, A, "mat"));
    TRY(sp_require_precisions(call, A->value_type, x->value_type, y->value_type, compute_type));

    const bool is_plain = trans == rocsparse_operation_none;
    const long long x_size = is_plain ? sp_scalar_cols(A) : sp_scalar_rows(A);
    const long long y_size = is_plain ? sp_scalar_rows(A) : sp_scalar_cols(A);
    REQUIRE(call, x, x->size >= x_size || A->nnz == 0, invalid_size,
            "it has %lld elements, and op(mat) has %lld columns", (long long)x->size, x_size);
    REQUIRE(call, y, y->size >= y_size, invalid_size,
            "it has %lld elements, and op(mat) has %lld rows", (long long)y->size, y_size);
    return rocsparse_status_success;
}

static sp_mv product_of(const sp_call *call, rocsparse_operation trans,
                        rocsparse_datatype scalar_type, const void *alpha, const sp_matrix *A,
                        const sp_dense_vector *x, const void *beta, const sp_dense_vector *y)
{
    sp_mv product = sp_mv_of(trans, sp_pointer_scalar(call, scalar_type, alpha), A, x->values,
                             sp_pointer_scalar(call, scalar_type, beta), y->values);
    product.x_type = x->value_type;
    product.y_type = y->value_type;
    return product;
}

static rocsparse_status analyse_in_turn(sp_call *call, rocsparse_operation trans,
                                        rocsparse_const_spmat_descr mat,
                                        rocsparse_const_dnvec_descr x, sp_plan *plan)
{
    const bool transposed = trans != rocsparse_operation_none;
    TRY(sp_begin_turn(call, sp_plans_of(mat), SP_REPLACE_PLANS));
    rocsparse_status status = sp_plan_mv(call, &mat->view, plan);
    if (status == rocsparse_status_success)
        status =
            sp_copy_for_mv(call, sp_frozen_of(mat), &mat->view, transposed, x->view.value_type);
    return sp_end_turn(sp_plans_of(mat), status);
}

static rocsparse_status multiply_in_turn(sp_call *call, rocsparse_const_spmat_descr mat,
                                         sp_mv product, const sp_plan *plan)
{
    TRY(sp_begin_turn(call, sp_plans_of(mat), SP_READ_PLANS));
    return sp_end_turn(sp_plans_of(mat), sp_multiply_frozen(call, &mat->frozen, product, plan));
}

rocsparse_status sp_spmv(sp_call *call, rocsparse_operation trans, const void *alpha,
                         rocsparse_const_spmat_descr mat, rocsparse_const_dnvec_descr x,
                         const void *beta, rocsparse_dnvec_descr y, rocsparse_datatype compute_type,
                         rocsparse_spmv_alg alg, rocsparse_spmv_stage stage, size_t *buffer_size,
                         void *temp_buffer)
{
    const bool asks_size = stage == rocsparse_spmv_stage_buffer_size;
    TRY(check_descriptors(call, mat, x, y));
    REQUIRE_POINTER(call, alpha);
    REQUIRE_POINTER(call, beta);
    REQUIRE(call, buffer_size, buffer_size || (temp_buffer && !asks_size), invalid_pointer,
            "it may be null only beside a buffer, after the size stage");
    const sp_matrix *A = &mat->view;
    TRY(check_algorithm(call, alg, "alg", A));
    TRY(check_operands(call, trans, mat, &x->view, &y->view, compute_type));
    if (asks_size) return SP_REPLY(call, buffer_size, 0);
    TRY(sp_check_input(call, A, SP_ANY_ORDER));

    sp_plan *plan = &sp_plans_of(mat)->of[SP_PLAN_CSR_PRODUCT];
    if (stage == rocsparse_spmv_stage_preprocess) return analyse_in_turn(call, trans, mat, x, plan);
    const sp_mv product = product_of(call, trans, compute_type, alpha, A, &x->view, beta, &y->view);
    return multiply_in_turn(call, mat, product, plan);
}

rocsparse_status sp_spmv_ex(sp_call *call, rocsparse_operation trans, const void *alpha,
                            rocsparse_spmat_descr mat, rocsparse_dnvec_descr x, const void *beta,
                            rocsparse_dnvec_descr y, rocsparse_datatype compute_type,
                            rocsparse_spmv_alg alg, rocsparse_spmv_stage stage, size_t *buffer_size,
                            void *temp_buffer)
{
    return sp_spmv(call, trans, alpha, mat, x, beta, y, compute_type, alg, stage, buffer_size,
                   temp_buffer);
}

rocsparse_status sp_create_spmv_descr(sp_call *call, rocsparse_spmv_descr *descr)
{
    const struct _rocsparse_spmv_descr defaults = {.operation = rocsparse_operation_none};
    return SP_NEW(call, descr, &defaults);
}

rocsparse_status sp_destroy_spmv_descr(sp_call *call, rocsparse_spmv_descr descr)
{
    if (!descr) return rocsparse_status_success;
    rocsparse_status status = sp_clear_plan(call, &descr->plan);
    status = sp_first_failure(status, sp_discard(call, descr->extras.kept));
    free(descr);
    return status;
}

static rocsparse_status enable_extras(sp_call *call, rocsparse_spmv_descr descr, const void *in,
                                      size_t size_in_bytes)
{
    int32_t is_wanted = 0;
    REQUIRE(call, size_in_bytes, size_in_bytes == sizeof is_wanted, invalid_size,
            "it must be sizeof(int32_t)");
    REQUIRE(call, descr, descr->extras.terms.count > 0, invalid_value, "it has no extra vectors");
    memcpy(&is_wanted, in, sizeof is_wanted);
    descr->extras.are_enabled = is_wanted != 0;
    return rocsparse_status_success;
}

rocsparse_status sp_spmv_set_input(sp_call *call, rocsparse_spmv_descr descr,
                                   rocsparse_spmv_input input, const void *in, size_t size_in_bytes)
{
    REQUIRE_POINTER(call, descr);
    REQUIRE_POINTER(call, in);
    if (input == rocsparse_spmv_input_nnz_use_starting_block_ids) {
        REQUIRE(call, size_in_bytes, size_in_bytes == sizeof(bool), invalid_size,
                "it must be sizeof(bool)");
        return rocsparse_status_success;
    }
    if (input == rocsparse_spmv_input_enable_extra)
        return enable_extras(call, descr, in, size_in_bytes);
    const sp_field fields[] = {
        [rocsparse_spmv_input_alg] = {&descr->algorithm, &sp_enum_spmv_alg},
        [rocsparse_spmv_input_operation] = {&descr->operation, &sp_enum_operation},
        [rocsparse_spmv_input_scalar_datatype] = {&descr->scalar_type, &sp_enum_datatype},
        [rocsparse_spmv_input_compute_datatype] = {&descr->compute_type, &sp_enum_datatype},
    };
    return SP_SET_FIELD(call, fields[input], in, size_in_bytes);
}

static rocsparse_status check_extra_type(sp_call *call, rocsparse_spmv_descr descr)
{
    const rocsparse_datatype type = descr->compute_type;
    REQUIRE(call, descr, type && descr->scalar_type, invalid_value,
            "its scalar and compute types must be set first");
    REQUIRE(call, descr, descr->scalar_type == type, not_implemented,
            "its scalar type, %s, must be its compute type, %s", sp_type_name(descr->scalar_type),
            sp_type_name(type));
    REQUIRE(call, descr, sp_is_floating(type) || type == rocsparse_datatype_i32_r, not_implemented,
            "extra vectors cannot be of %s", sp_type_name(type));
    return rocsparse_status_success;
}

static rocsparse_status check_extras(sp_call *call, rocsparse_datatype type, int64_t num_extras,
                                     const sp_dense_vector *gamma,
                                     const rocsparse_const_dnvec_descr *z_vecs)
{
    REQUIRE(call, gamma_vec, gamma->size == num_extras, invalid_size,
            "it has %lld elements, and there are %lld vectors", (long long)gamma->size,
            (long long)num_extras);
    REQUIRE(call, gamma_vec, gamma->value_type == type, invalid_value, "its type must be %s",
            sp_type_name(type));
    REQUIRE(call, gamma_vec, gamma->values, invalid_pointer, "its array must not be null");
    REQUIRE(call, gamma_vec, gamma->batch_count <= 1, not_implemented, "it must not be a batch");
    for (long long i = 0; i < num_extras; ++i) {
        REQUIRE(call, z_vecs, z_vecs[i], invalid_pointer, "vector %lld is null", i);
        const sp_dense_vector *z = &z_vecs[i]->view;
        REQUIRE(call, z_vecs, z->value_type == type, invalid_value, "vector %lld must be of %s", i,
                sp_type_name(type));
        REQUIRE(call, z_vecs, z->size == z_vecs[0]->view.size, invalid_size,
                "vector %lld has %lld elements, and the first has %lld", i, (long long)z->size,
                (long long)z_vecs[0]->view.size);
        REQUIRE(call, z_vecs, z->values || z->size == 0, invalid_pointer,
                "the array of vector %lld is null", i);
        REQUIRE(call, z_vecs, !z->is_on_host, invalid_value, "vector %lld is in host memory", i);
        REQUIRE(call, z_vecs, z->batch_count <= 1, not_implemented, "vector %lld is a batch", i);
    }
    return rocsparse_status_success;
}

static rocsparse_status replace_extras(sp_call *call, rocsparse_spmv_descr descr,
                                       extra_vectors extras)
{
    const sp_allocation earlier = descr->extras.kept;
    descr->extras = extras;
    return sp_discard(call, earlier);
}

rocsparse_status sp_spmv_set_extra(sp_call *call, rocsparse_spmv_descr descr, int64_t num_extras,
                                   rocsparse_const_dnvec_descr gamma_vec,
                                   rocsparse_const_dnvec_descr *z_vecs)
{
    REQUIRE_POINTER(call, descr);
    REQUIRE(call, num_extras, num_extras > 0, invalid_value, "it must be positive");
    REQUIRE_POINTER(call, gamma_vec);
    REQUIRE_POINTER(call, z_vecs);
    TRY(check_extra_type(call, descr));
    const rocsparse_datatype type = descr->compute_type;
    TRY(check_extras(call, type, num_extras, &gamma_vec->view, z_vecs));
    ENSURE(call, sp_may_wait(call), not_implemented, "it cannot be captured in a graph");

    const void **vectors = calloc((size_t)num_extras, sizeof *vectors);
    ENSURE(call, vectors, memory_error, "the host is out of memory");
    for (int64_t i = 0; i < num_extras; ++i) {
        vectors[i] = z_vecs[i]->view.values;
    }
    extra_vectors extras = {.type = type, .size = z_vecs[0]->view.size, .are_enabled = true};
    void *memory = NULL;
    const rocsparse_status status = sp_copy_extras(call, type, num_extras, gamma_vec->view.values,
                                                   vectors, &extras.terms, &memory);
    free(vectors);
    TRY(status);
    extras.kept = sp_keep(call, memory);
    return replace_extras(call, descr, extras);
}

rocsparse_status sp_spmv_clear_extra(sp_call *call, rocsparse_spmv_descr descr)
{
    REQUIRE_POINTER(call, descr);
    return replace_extras(call, descr, (extra_vectors){0});
}

static rocsparse_datatype compute_type_of(rocsparse_spmv_descr descr, rocsparse_const_dnvec_descr y)
{
    return descr->compute_type ? descr->compute_type : sp_sum_type(y->view.value_type);
}

static rocsparse_datatype scalar_type_of(rocsparse_spmv_descr descr, rocsparse_const_dnvec_descr y)
{
    return descr->scalar_type ? descr->scalar_type : compute_type_of(descr, y);
}

static rocsparse_status check_extras_fit(sp_call *call, rocsparse_spmv_descr descr,
                                         const sp_matrix *A, rocsparse_datatype compute_type)
{
    const extra_vectors *extras = &descr->extras;
    if (!extras->are_enabled) return rocsparse_status_success;
    const bool is_plain = descr->operation == rocsparse_operation_none;
    const long long rows = is_plain ? sp_scalar_rows(A) : sp_scalar_cols(A);
    REQUIRE(call, descr, extras->type == compute_type, invalid_value,
            "its extra vectors are of %s, and its compute type is %s", sp_type_name(extras->type),
            sp_type_name(compute_type));
    REQUIRE(call, descr, extras->size >= rows, invalid_size,
            "its extra vectors have %lld elements, and op(mat) has %lld rows",
            (long long)extras->size, rows);
    return rocsparse_status_success;
}

static rocsparse_status check_v2_operands(sp_call *call, rocsparse_spmv_descr descr,
                                          rocsparse_const_spmat_descr mat,
                                          rocsparse_const_dnvec_descr x,
                                          rocsparse_const_dnvec_descr y)
{
    const rocsparse_datatype compute_type = compute_type_of(descr, y);
    TRY(check_algorithm(call, descr->algorithm, "descr", &mat->view));
    TRY(check_operands(call, descr->operation, mat, &x->view, &y->view, compute_type));
    TRY(check_extras_fit(call, descr, &mat->view, compute_type));
    return sp_require_scalar_type(call, scalar_type_of(descr, y), compute_type);
}

rocsparse_status sp_v2_spmv_buffer_size(sp_call *call, rocsparse_spmv_descr descr,
                                        rocsparse_const_spmat_descr mat,
                                        rocsparse_const_dnvec_descr x,
                                        rocsparse_const_dnvec_descr y,
                                        rocsparse_v2_spmv_stage stage, size_t *buffer_size_in_bytes)
{
    REQUIRE_POINTER(call, descr);
    TRY(check_descriptors(call, mat, x, y));
    REQUIRE_POINTER(call, buffer_size_in_bytes);
    TRY(check_v2_operands(call, descr, mat, x, y));
    *buffer_size_in_bytes = 0;
    return rocsparse_status_success;
}

rocsparse_status sp_v2_spmv(sp_call *call, rocsparse_spmv_descr descr, const void *alpha,
                            rocsparse_const_spmat_descr mat, rocsparse_const_dnvec_descr x,
                            const void *beta, rocsparse_dnvec_descr y,
                            rocsparse_v2_spmv_stage stage, size_t buffer_size_in_bytes,
                            void *buffer)
{
    REQUIRE_POINTER(call, descr);
    TRY(check_descriptors(call, mat, x, y));
    REQUIRE_POINTER(call, alpha);
    REQUIRE_POINTER(call, beta);
    REQUIRE_ARRAY(call, buffer, buffer_size_in_bytes);
    TRY(check_v2_operands(call, descr, mat, x, y));
    const sp_matrix *A = &mat->view;
    TRY(sp_check_input(call, A, SP_ANY_ORDER));

    const rocsparse_datatype scalar_type = scalar_type_of(descr, y);
    sp_note_settings(call, descr->operation, scalar_type);
    /* Only a frozen matrix has anything to take turns at. */
    const bool is_frozen = mat->frozen.is_on;
    if (stage == rocsparse_v2_spmv_stage_analysis) {
        return is_frozen ? analyse_in_turn(call, descr->operation, mat, x, &descr->plan)
                         : sp_plan_mv(call, A, &descr->plan);
    }
    sp_mv product =
        product_of(call, descr->operation, scalar_type, alpha, A, &x->view, beta, &y->view);
    if (descr->extras.are_enabled) product.extras = descr->extras.terms;
    return is_frozen ? multiply_in_turn(call, mat, product, &descr->plan)
                     : sp_multiply_vector(call, product, &descr->plan);
}
