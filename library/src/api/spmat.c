#include "api/generated/spmat.h"

#include "api/support/require.h"
#include "api/support/spmat_format.h"
#include "core/generated/enumerations.h"

#include <string.h>

rocsparse_status sp_spmat_get_size(sp_call *call, rocsparse_const_spmat_descr descr, int64_t *rows,
                                   int64_t *cols, int64_t *nnz)
{
    REQUIRE_POINTER(call, descr);
    REQUIRE_POINTER(call, rows);
    REQUIRE_POINTER(call, cols);
    REQUIRE_POINTER(call, nnz);
    *rows = descr->view.rows;
    *cols = descr->view.cols;
    *nnz = descr->view.nnz;
    return rocsparse_status_success;
}

rocsparse_status sp_spmat_get_nnz(sp_call *call, rocsparse_const_spmat_descr descr, int64_t *nnz)
{
    REQUIRE_POINTER(call, descr);
    return SP_REPLY(call, nnz, descr->view.nnz);
}

rocsparse_status sp_spmat_set_nnz(sp_call *call, rocsparse_spmat_descr descr, int64_t nnz)
{
    REQUIRE_POINTER(call, descr);
    REQUIRE_SIZE(call, nnz);
    const sp_matrix *A = &descr->view;
    REQUIRE(call, descr, sp_has_offsets(A) || sp_is_coo(A), invalid_value,
            "its entry count follows from its width");
    REQUIRE(call, nnz, sp_has_room(nnz, A->rows, A->cols), invalid_size,
            "it must not exceed %lld * %lld", (long long)A->rows, (long long)A->cols);
    REQUIRE(call, nnz, sp_is_coo(A) || nnz <= sp_index_limit(A->offset_type), invalid_size,
            "it must fit the type of the offsets");
    REQUIRE(call, nnz, A->format != rocsparse_format_sell || nnz <= A->slots, invalid_size,
            "it must not exceed the %lld slots", (long long)A->slots);
    descr->view.nnz = nnz;
    sp_thaw(descr);
    return rocsparse_status_success;
}

rocsparse_status sp_spmat_get_format(sp_call *call, rocsparse_const_spmat_descr descr,
                                     rocsparse_format *format)
{
    REQUIRE_POINTER(call, descr);
    return SP_REPLY(call, format, descr->view.format);
}

rocsparse_status sp_spmat_get_index_base(sp_call *call, rocsparse_const_spmat_descr descr,
                                         rocsparse_index_base *idx_base)
{
    REQUIRE_POINTER(call, descr);
    return SP_REPLY(call, idx_base, descr->view.properties.base);
}

rocsparse_status sp_spmat_get_values(sp_call *call, rocsparse_spmat_descr descr, void **values)
{
    REQUIRE_POINTER(call, descr);
    return SP_REPLY(call, values, descr->view.values);
}

rocsparse_status sp_const_spmat_get_values(sp_call *call, rocsparse_const_spmat_descr descr,
                                           const void **values)
{
    return sp_spmat_get_values(call, (rocsparse_spmat_descr)descr, (void **)values);
}

rocsparse_status sp_spmat_set_values(sp_call *call, rocsparse_spmat_descr descr, void *values)
{
    REQUIRE_POINTER(call, descr);
    REQUIRE_ARRAY(call, values, sp_value_count(&descr->view));
    descr->view.values = values;
    sp_thaw(descr);
    return rocsparse_status_success;
}

static sp_field field_for(sp_properties *properties, rocsparse_spmat_attribute attribute)
{
    const sp_field fields[] = {
        [rocsparse_spmat_fill_mode] = {&properties->fill, &sp_enum_fill_mode},
        [rocsparse_spmat_diag_type] = {&properties->diagonal, &sp_enum_diag_type},
        [rocsparse_spmat_matrix_type] = {&properties->type, &sp_enum_matrix_type},
        [rocsparse_spmat_storage_mode] = {&properties->storage, &sp_enum_storage_mode},
    };
    return fields[attribute];
}

rocsparse_status sp_spmat_get_attribute(sp_call *call, rocsparse_const_spmat_descr descr,
                                        rocsparse_spmat_attribute attribute, void *data,
                                        size_t data_size)
{
    REQUIRE_POINTER(call, descr);
    REQUIRE_POINTER(call, data);
    sp_properties properties = descr->view.properties;
    const sp_field field = field_for(&properties, attribute);
    REQUIRE(call, data_size, data_size == sizeof(int), invalid_size, "it must be sizeof(%s)",
            field.enumeration->name);
    memcpy(data, field.address, data_size);
    return rocsparse_status_success;
}

rocsparse_status sp_spmat_set_attribute(sp_call *call, rocsparse_spmat_descr descr,
                                        rocsparse_spmat_attribute attribute, const void *data,
                                        size_t data_size)
{
    REQUIRE_POINTER(call, descr);
    REQUIRE_POINTER(call, data);
    return SP_SET_FIELD(call, field_for(&descr->view.properties, attribute), data, data_size);
}
