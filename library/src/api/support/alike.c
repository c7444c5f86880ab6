#include "api/support/alike.h"

#include "api/support/require.h"
#include "core/generated/enumerations.h"

rocsparse_status sp_require_like(sp_call *call, const sp_matrix *A, const char *name,
                                 const sp_matrix *model)
{
    const bool has_blocks = A->format == rocsparse_format_bsr;
    REQUIRE_NAMED(call, name, has_blocks || sp_is_compressed(A), not_implemented,
                  "%s is not supported", sp_enumerator_name(&sp_enum_format, (int)A->format));
    REQUIRE_NAMED(call, name, A->format == model->format, not_implemented,
                  "the matrices must have one format");
    TRY(sp_require_properties(call, A->properties, name, SP_MUST_BE_GENERAL));
    REQUIRE_NAMED(call, name, sp_is_floating(A->value_type) && A->value_type == model->value_type,
                  not_implemented, "it holds %s, and must have the compute type, a floating one",
                  sp_type_name(A->value_type));
    TRY(sp_require_index_types(call, A, name));
    REQUIRE_NAMED(call, name, A->index_type == model->index_type, type_mismatch,
                  "the matrices must have one type of index");
    if (!has_blocks) return rocsparse_status_success;
    REQUIRE_NAMED(call, name,
                  A->block_rows == model->block_rows && A->block_cols == model->block_cols,
                  invalid_size, "the matrices must have one size of block");
    REQUIRE_NAMED(call, name, A->block_order == model->block_order, not_implemented,
                  "the matrices must have one direction");
    return rocsparse_status_success;
}

rocsparse_status sp_require_shape(sp_call *call, const sp_matrix *A, const char *name, int64_t rows,
                                  int64_t cols)
{
    REQUIRE_NAMED(call, name, A->rows == rows && A->cols == cols, invalid_size,
                  "it is %lld by %lld, and must be %lld by %lld", (long long)A->rows,
                  (long long)A->cols, (long long)rows, (long long)cols);
    return rocsparse_status_success;
}
