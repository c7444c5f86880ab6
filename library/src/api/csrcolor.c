#include "api/generated/csrcolor.h"

#include "api/support/require.h"
#include "parallel/counts.h"
#include "parallel/sort.h"
#include "reorder/color.h"
#include "validate/input.h"

#include <stdlib.h>

/* No routine keeps anything in it. */
struct _rocsparse_color_info {
    char unused;
};

rocsparse_status sp_create_color_info(sp_call *call, rocsparse_color_info *info)
{
    const struct _rocsparse_color_info empty = {0};
    return SP_NEW(call, info, &empty);
}

rocsparse_status sp_copy_color_info(sp_call *call, rocsparse_color_info dest,
                                    rocsparse_color_info src)
{
    REQUIRE_POINTER(call, dest);
    REQUIRE_POINTER(call, src);
    REQUIRE_OTHER(call, src, dest);
    *dest = *src;
    return rocsparse_status_success;
}

rocsparse_status sp_destroy_color_info(sp_call *call, rocsparse_color_info info)
{
    free(info);
    return rocsparse_status_success;
}

rocsparse_status sp_csrcolor(sp_call *call, rocsparse_datatype type, rocsparse_int m,
                             rocsparse_int nnz, rocsparse_mat_descr descr, const void *csr_val,
                             const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                             const void *fraction_to_color, rocsparse_int *ncolors,
                             rocsparse_int *coloring, rocsparse_int *reordering,
                             rocsparse_mat_info info)
{
    REQUIRE_SIZE(call, m);
    REQUIRE_SIZE(call, nnz);
    if (m == 0 || nnz == 0) { /* one colour serves all rows, and nothing else is checked */
        if (ncolors) *ncolors = m > 0;
        if (reordering) TRY(sp_fill_identity(call, m, sp_ints(reordering, 0)));
        return sp_fill_indices(call, m, sp_ints(coloring, 0), 0);
    }
    REQUIRE_GENERAL_SORTED(call, descr);
    REQUIRE_CSR(call, m, nnz, csr_val, csr_row_ptr, csr_col_ind);
    REQUIRE_POINTER(call, fraction_to_color);
    REQUIRE_POINTER(call, ncolors);
    REQUIRE_POINTER(call, coloring);
    REQUIRE_POINTER(call, info);
    const double fraction = sp_load_real(type, fraction_to_color);
    REQUIRE(call, fraction_to_color, fraction >= 0, invalid_value,
            "it points to %g, which must be at least 0", fraction);

    const sp_matrix A =
        sp_csr(type, m, m, nnz, descr->properties, csr_val, csr_row_ptr, csr_col_ind);
    TRY(sp_check_input(call, &A, SP_ANY_ORDER));
    TRY(sp_color_rows(call, &A, fraction, coloring, ncolors));
    if (!reordering) return rocsparse_status_success;
    return sp_order_by_color(call, m, coloring, *ncolors, reordering);
}
