#include "api/generated/spmat.h"

#include "api/support/require.h"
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
    const rocsparse_format format = descr->view.format;
    REQUIRE(call, descr, format != rocsparse_format_ell && format != rocsparse_format_bell,
            invalid_value, "its entry count follows from its width");
    descr->view.nnz = nnz;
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
    REQUIRE_ARRAY(call, values, descr->view.nnz);
    descr->view.values = values;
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
