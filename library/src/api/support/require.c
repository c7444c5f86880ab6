#include "api/support/require.h"

#include "objects/hyb_mat.h"

#include <stdlib.h>
#include <string.h>

rocsparse_status sp_require_properties(sp_call *call, sp_properties properties, const char *name,
                                       int demands)
{
    REQUIRE_NAMED(call, name,
                  !(demands & SP_MUST_BE_GENERAL) ||
                      properties.type == rocsparse_matrix_type_general,
                  not_implemented, "its matrix type must be general");
    REQUIRE_NAMED(call, name,
                  !(demands & SP_MUST_BE_SORTED) ||
                      properties.storage == rocsparse_storage_mode_sorted,
                  requires_sorted_storage, "its storage mode must be sorted");
    return rocsparse_status_success;
}

rocsparse_status sp_require_index_types(sp_call *call, const sp_matrix *A, const char *name)
{
    const rocsparse_indextype refused = rocsparse_indextype_u16;
    REQUIRE_NAMED(call, name, A->offset_type != refused && A->index_type != refused,
                  not_implemented, "its indices must have 32 or 64 bits");
    return rocsparse_status_success;
}

rocsparse_status sp_require_arrays(sp_call *call, const sp_matrix *A, const char *name,
                                   bool needs_values)
{
    TRY(sp_require_index_types(call, A, name));
    const bool is_ell = A->format == rocsparse_format_ell || A->format == rocsparse_format_bell;
    const bool has_rows = is_ell || (sp_is_coo(A) ? A->row_indices : A->offsets);
    const bool has_all = has_rows && sp_by_rows(A).col_indices && (A->values || !needs_values);
    REQUIRE_NAMED(call, name, has_all || A->nnz == 0, invalid_pointer,
                  "it has entries, but one of its arrays is null");
    return rocsparse_status_success;
}

static int64_t batch_count_of(sp_pointee pointee, const void *descr)
{
    switch (pointee) {
    case SP_TO_SPMAT: return ((rocsparse_const_spmat_descr)descr)->view.batch_count;
    case SP_TO_DNMAT: return ((rocsparse_const_dnmat_descr)descr)->view.batch_count;
    case SP_TO_DNVEC: return ((rocsparse_const_dnvec_descr)descr)->view.batch_count;
    default: return 1;
    }
}

static rocsparse_status check_descriptors(sp_call *call, bool takes_batches)
{
    for (int position = 0; position < call->routine->parameter_count; ++position) {
        const sp_parameter *parameter = &call->routine->parameters[position];
        if (parameter->pointee == SP_PLAIN) continue;
        const void *descr = sp_pointer_in(sp_argument_at(call, position));
        if (!descr) continue;
        REQUIRE_NAMED(call, parameter->name,
                      takes_batches || batch_count_of(parameter->pointee, descr) == 1,
                      not_implemented, "it must not be a batch");
        const bool is_on_host = parameter->pointee == SP_TO_DNVEC &&
                                ((rocsparse_const_dnvec_descr)descr)->view.is_on_host;
        REQUIRE_NAMED(call, parameter->name, !is_on_host, invalid_value,
                      "it must describe device memory");
    }
    return rocsparse_status_success;
}

rocsparse_status sp_require_no_batch(sp_call *call)
{
    return check_descriptors(call, false);
}

rocsparse_status sp_require_device_vectors(sp_call *call)
{
    return check_descriptors(call, true);
}

rocsparse_status sp_require_hyb(sp_call *call, rocsparse_hyb_mat hyb, rocsparse_datatype type)
{
    REQUIRE(call, hyb, hyb->m >= 0 && hyb->n >= 0 && hyb->ell_width >= 0 && hyb->coo_nnz >= 0,
            invalid_size, "its sizes must not be negative");
    REQUIRE(call, hyb, !hyb->value_type || hyb->value_type == type, type_mismatch,
            "it holds %s values", sp_type_name(hyb->value_type));
    return rocsparse_status_success;
}

rocsparse_status sp_require_floating(sp_call *call, const char *name, rocsparse_datatype type)
{
    REQUIRE_NAMED(call, name, sp_is_floating(type), not_implemented,
                  "its type, %s, is neither float nor double", sp_type_name(type));
    return rocsparse_status_success;
}

rocsparse_status sp_require_scalar_type(sp_call *call, rocsparse_datatype type,
                                        rocsparse_datatype compute_type)
{
    const bool is_readable = sp_is_floating(type) || type == rocsparse_datatype_i32_r;
    REQUIRE(call, descr, is_readable && sp_is_complex(type) <= sp_is_complex(compute_type),
            not_implemented, "%s scalars do not convert to the compute type, %s",
            sp_type_name(type), sp_type_name(compute_type));
    return rocsparse_status_success;
}

rocsparse_status sp_set_field(sp_call *call, sp_field field, const void *data,
                              const char *data_name, size_t size, const char *size_name)
{
    const sp_enumeration *enumeration = field.enumeration;
    REQUIRE_NAMED(call, size_name, size == (enumeration ? sizeof(int) : sizeof data), invalid_size,
                  "it must be sizeof(%s)", enumeration ? enumeration->name : "void *");
    if (enumeration) {
        int value = 0;
        memcpy(&value, data, sizeof value);
        REQUIRE_NAMED(call, data_name, sp_enumerator_name(enumeration, value), invalid_value,
                      "it points to %d, which is no %s", value, enumeration->name);
    }
    memcpy(field.address, enumeration ? data : &data, size);
    return rocsparse_status_success;
}

rocsparse_status sp_new(sp_call *call, const char *name, void **object, const void *initial,
                        size_t bytes)
{
    REQUIRE_NAMED(call, name, object, invalid_pointer, "it must not be null");
    *object = malloc(bytes);
    if (!*object) return sp_fail(call, rocsparse_status_memory_error, "the host is out of memory");
    memcpy(*object, initial, bytes);
    return rocsparse_status_success;
}
