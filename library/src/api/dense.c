#include "api/generated/dense.h"

#include "api/support/require.h"

#include <stdlib.h>

rocsparse_status sp_create_dnvec_descr(sp_call *call, rocsparse_dnvec_descr *descr, int64_t size,
                                       void *values, rocsparse_datatype data_type)
{
    REQUIRE_SIZE(call, size);
    REQUIRE_ARRAY(call, values, size);
    const struct _rocsparse_dnvec_descr fresh = {{size, values, data_type, .batch_count = 1}};
    return SP_NEW(call, descr, &fresh);
}

rocsparse_status sp_create_const_dnvec_descr(sp_call *call, rocsparse_const_dnvec_descr *descr,
                                             int64_t size, const void *values,
                                             rocsparse_datatype data_type)
{
    return sp_create_dnvec_descr(call, (rocsparse_dnvec_descr *)descr, size, (void *)values,
                                 data_type);
}

rocsparse_status sp_dnvec_descr_create_scalar(sp_call *call, rocsparse_dnvec_descr *descr,
                                              rocsparse_pointer_mode pointer_mode,
                                              rocsparse_datatype data_type,
                                              const void *const_values, void *values)
{
    REQUIRE_POINTER(call, const_values);
    REQUIRE(call, values, !values || values == const_values, invalid_pointer,
            "it must be null or const_values");
    const sp_dense_vector scalar = {
        .size = 1,
        .values = (void *)const_values,
        .value_type = data_type,
        .batch_count = 1,
        .is_on_host = pointer_mode == rocsparse_pointer_mode_host,
    };
    const struct _rocsparse_dnvec_descr fresh = {scalar};
    return SP_NEW(call, descr, &fresh);
}

rocsparse_status sp_destroy_dnvec_descr(sp_call *call, rocsparse_const_dnvec_descr descr)
{
    REQUIRE_POINTER(call, descr);
    free((void *)descr);
    return rocsparse_status_success;
}

rocsparse_status sp_dnvec_get(sp_call *call, rocsparse_dnvec_descr descr, int64_t *size,
                              void **values, rocsparse_datatype *data_type)
{
    REQUIRE_POINTER(call, descr);
    REQUIRE_POINTER(call, size);
    REQUIRE_POINTER(call, values);
    REQUIRE_POINTER(call, data_type);
    *size = descr->view.size;
    *values = descr->view.values;
    *data_type = descr->view.value_type;
    return rocsparse_status_success;
}

rocsparse_status sp_const_dnvec_get(sp_call *call, rocsparse_const_dnvec_descr descr, int64_t *size,
                                    const void **values, rocsparse_datatype *data_type)
{
    return sp_dnvec_get(call, (rocsparse_dnvec_descr)descr, size, (void **)values, data_type);
}

rocsparse_status sp_dnvec_get_values(sp_call *call, rocsparse_dnvec_descr descr, void **values)
{
    REQUIRE_POINTER(call, descr);
    return SP_REPLY(call, values, descr->view.values);
}

rocsparse_status sp_const_dnvec_get_values(sp_call *call, rocsparse_const_dnvec_descr descr,
                                           const void **values)
{
    return sp_dnvec_get_values(call, (rocsparse_dnvec_descr)descr, (void **)values);
}

rocsparse_status sp_dnvec_set_values(sp_call *call, rocsparse_dnvec_descr descr, void *values)
{
    REQUIRE_POINTER(call, descr);
    REQUIRE_ARRAY(call, values, descr->view.size);
    descr->view.values = values;
    return rocsparse_status_success;
}

rocsparse_status sp_dnvec_get_strided_batch(sp_call *call, rocsparse_const_dnvec_descr descr,
                                            rocsparse_int *batch_count, int64_t *batch_stride)
{
    REQUIRE_POINTER(call, descr);
    REQUIRE_POINTER(call, batch_count);
    REQUIRE_POINTER(call, batch_stride);
    *batch_count = (rocsparse_int)descr->view.batch_count;
    *batch_stride = descr->view.batch_stride;
    return rocsparse_status_success;
}

rocsparse_status sp_dnvec_set_strided_batch(sp_call *call, rocsparse_dnvec_descr descr,
                                            rocsparse_int batch_count, int64_t batch_stride)
{
    REQUIRE_POINTER(call, descr);
    REQUIRE_BATCH_COUNT(call, batch_count);
    REQUIRE_BATCH_STRIDE(call, batch_stride);
    descr->view.batch_count = batch_count;
    descr->view.batch_stride = batch_stride;
    return rocsparse_status_success;
}

rocsparse_status sp_create_dnmat_descr(sp_call *call, rocsparse_dnmat_descr *descr, int64_t rows,
                                       int64_t cols, int64_t ld, void *values,
                                       rocsparse_datatype data_type, rocsparse_order order)
{
    REQUIRE_SIZE(call, rows);
    REQUIRE_SIZE(call, cols);
    const bool by_row = order == rocsparse_order_row;
    REQUIRE(call, ld, ld >= (by_row ? cols : rows), invalid_size, "it must be at least %s",
            by_row ? "cols" : "rows");
    REQUIRE_ARRAY(call, values, rows && cols);
    const struct _rocsparse_dnmat_descr fresh = {
        {rows, cols, ld, values, data_type, order, .batch_count = 1}};
    return SP_NEW(call, descr, &fresh);
}

rocsparse_status sp_create_const_dnmat_descr(sp_call *call, rocsparse_const_dnmat_descr *descr,
                                             int64_t rows, int64_t cols, int64_t ld,
                                             const void *values, rocsparse_datatype data_type,
                                             rocsparse_order order)
{
    return sp_create_dnmat_descr(call, (rocsparse_dnmat_descr *)descr, rows, cols, ld,
                                 (void *)values, data_type, order);
}

rocsparse_status sp_destroy_dnmat_descr(sp_call *call, rocsparse_const_dnmat_descr descr)
{
    REQUIRE_POINTER(call, descr);
    free((void *)descr);
    return rocsparse_status_success;
}

rocsparse_status sp_dnmat_get(sp_call *call, rocsparse_dnmat_descr descr, int64_t *rows,
                              int64_t *cols, int64_t *ld, void **values,
                              rocsparse_datatype *data_type, rocsparse_order *order)
{
    REQUIRE_POINTER(call, descr);
    REQUIRE_POINTER(call, rows);
    REQUIRE_POINTER(call, cols);
    REQUIRE_POINTER(call, ld);
    REQUIRE_POINTER(call, values);
    REQUIRE_POINTER(call, data_type);
    REQUIRE_POINTER(call, order);
    *rows = descr->view.rows;
    *cols = descr->view.cols;
    *ld = descr->view.ld;
    *values = descr->view.values;
    *data_type = descr->view.value_type;
    *order = descr->view.order;
    return rocsparse_status_success;
}

rocsparse_status sp_const_dnmat_get(sp_call *call, rocsparse_const_dnmat_descr descr, int64_t *rows,
                                    int64_t *cols, int64_t *ld, const void **values,
                                    rocsparse_datatype *data_type, rocsparse_order *order)
{
    return sp_dnmat_get(call, (rocsparse_dnmat_descr)descr, rows, cols, ld, (void **)values,
                        data_type, order);
}

rocsparse_status sp_dnmat_get_values(sp_call *call, rocsparse_dnmat_descr descr, void **values)
{
    REQUIRE_POINTER(call, descr);
    return SP_REPLY(call, values, descr->view.values);
}

rocsparse_status sp_const_dnmat_get_values(sp_call *call, rocsparse_const_dnmat_descr descr,
                                           const void **values)
{
    return sp_dnmat_get_values(call, (rocsparse_dnmat_descr)descr, (void **)values);
}

rocsparse_status sp_dnmat_set_values(sp_call *call, rocsparse_dnmat_descr descr, void *values)
{
    REQUIRE_POINTER(call, descr);
    REQUIRE_ARRAY(call, values, descr->view.rows && descr->view.cols);
    descr->view.values = values;
    return rocsparse_status_success;
}

rocsparse_status sp_dnmat_get_strided_batch(sp_call *call, rocsparse_const_dnmat_descr descr,
                                            rocsparse_int *batch_count, int64_t *batch_stride)
{
    REQUIRE_POINTER(call, descr);
    REQUIRE_POINTER(call, batch_count);
    REQUIRE_POINTER(call, batch_stride);
    *batch_count = (rocsparse_int)descr->view.batch_count;
    *batch_stride = descr->view.batch_stride;
    return rocsparse_status_success;
}

rocsparse_status sp_dnmat_set_strided_batch(sp_call *call, rocsparse_dnmat_descr descr,
                                            rocsparse_int batch_count, int64_t batch_stride)
{
    REQUIRE_POINTER(call, descr);
    REQUIRE_BATCH_COUNT(call, batch_count);
    REQUIRE_BATCH_STRIDE(call, batch_stride);
    descr->view.batch_count = batch_count;
    descr->view.batch_stride = batch_stride;
    return rocsparse_status_success;
}
