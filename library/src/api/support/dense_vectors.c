#include "api/support/dense_vectors.h"

#include "api/support/require.h"

rocsparse_status sp_require_vector(sp_call *call, const char *name, const sp_dense_vector *x,
                                   rocsparse_datatype type, int64_t least_size)
{
    REQUIRE_NAMED(call, name, x->value_type == type, type_mismatch,
                  "its type is %s, and must be %s", sp_type_name(x->value_type),
                  sp_type_name(type));
    REQUIRE_NAMED(call, name, x->size >= least_size, invalid_size,
                  "it has %lld elements, and needs %lld", (long long)x->size,
                  (long long)least_size);
    REQUIRE_NAMED(call, name, x->values || least_size == 0, invalid_pointer,
                  "it has elements, but no values");
    return rocsparse_status_success;
}
