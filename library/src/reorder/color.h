/* The steps of a colouring. A row's state is its colour, or if negative its claim to go first. */
#pragma once

#include "core/matrix.h"

SP_EXTERN rocsparse_status sp_start_coloring(sp_call *call, const sp_matrix *A, int32_t *states);

/* Totals over all rounds, in device memory. */
typedef struct {
    int64_t rows, colors;
} sp_colored;

/* Colours each row that no uncoloured neighbour goes before. */
SP_EXTERN rocsparse_status sp_color_round(sp_call *call, const sp_matrix *A, const int32_t *before,
                                          int32_t *after, sp_colored *totals);

/* Copies the colours, and gives each row that has none its own, from `first_color` on. */
SP_EXTERN rocsparse_status sp_finish_coloring(sp_call *call, int64_t rows, const int32_t *states,
                                              int32_t first_color, int32_t *colors);
