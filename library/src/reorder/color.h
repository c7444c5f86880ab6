/* Colourings of a matrix's graph, and the order of rows that one gives. */
#pragma once

#include "core/matrix.h"

/* Colours that fraction of the rows of A + A', and gives each other row a colour of its own. Sets
 * *count, on the host, to the number of colours. Blocks, and refuses a broken A. */
SP_EXTERN rocsparse_status sp_color_rows(sp_call *call, const sp_matrix *A, double fraction,
                                         rocsparse_int *colors, rocsparse_int *count);

/* What that calls: the same, but a row avoids only the colours of those that it lists. Sets
 * *has_clash if that was not enough. */
SP_EXTERN rocsparse_status sp_color_as_listed(sp_call *call, const sp_matrix *A, double fraction,
                                              rocsparse_int *colors, rocsparse_int *count,
                                              bool *has_clash);

/* Lists the rows by their colours, which are below `count`. Rows of one colour ascend. */
SP_EXTERN rocsparse_status sp_order_by_color(sp_call *call, int64_t rows,
                                             const rocsparse_int *colors, rocsparse_int count,
                                             rocsparse_int *order);
