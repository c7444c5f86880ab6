#include "prune/prune.h"

#include "core/require.h"
#include "parallel/select.h"

#include <math.h>

rocsparse_status sp_require_percentage(sp_call *call, rocsparse_datatype type,
                                       const void *percentage)
{
    const double value = sp_load_real(type, percentage);
    REQUIRE(call, percentage, value >= 0 && value <= 100, invalid_value,
            "it must be from 0 to 100");
    return rocsparse_status_success;
}

size_t sp_percentile_buffer_size(rocsparse_datatype type, int64_t count)
{
    return sizeof(double) + sp_select_scratch_size(type, count);
}

sp_scalar sp_threshold_in(sp_call *call, rocsparse_datatype type, void *buffer, size_t bytes)
{
    sp_lend(call, (char *)buffer + sizeof(double), bytes - sizeof(double));
    return (sp_scalar){.device = buffer, .type = type};
}

/* ceil(count * (percentage / 100)) - 1. The interface fixes the rounding: it is the value type's.
 */
static int64_t position_of(rocsparse_datatype type, const void *percentage, int64_t count)
{
    const double rank = type == rocsparse_datatype_f32_r
                            ? ceilf((float)count * (*(const float *)percentage / 100))
                            : ceil((double)count * (*(const double *)percentage / 100));
    if (rank < 1) return 0;
    /* A float may round the count down, yet 100% means everything. */
    if (sp_load_real(type, percentage) == 100) return count - 1;
    return rank < (double)count ? (int64_t)rank - 1 : count - 1;
}

rocsparse_status sp_find_percentile(sp_call *call, const sp_dense_matrix *values,
                                    const void *percentage, sp_scalar threshold)
{
    const int64_t position =
        position_of(values->value_type, percentage, values->rows * values->cols);
    return sp_select_magnitude(call, values, position, (void *)threshold.device);
}
