/* The searches for faults. Each raises *worst, on the device, to the gravest that it finds. */
#pragma once

#include "core/matrix.h"

typedef enum {
    SP_NO_FAULT,
    SP_OUT_OF_ORDER,
    SP_OUTSIDE_TRIANGLE,
    SP_DUPLICATE,
    SP_NOT_A_NUMBER,
    SP_INFINITE,
    SP_BAD_INDEX,
    SP_BAD_OFFSET
} sp_fault;

/* Each row's length must be a multiple of `unit`. Also writes the offsets less the first of them to
 * `from_zero`, which is of no use after a fault. */
SP_EXTERN rocsparse_status sp_find_offset_faults(sp_call *call, int64_t rows, sp_indices offsets,
                                                 int64_t unit, sp_indices from_zero,
                                                 int64_t *worst);

/* For CSR, COO, ELL or sliced ELL, with sound offsets. Finds duplicates only side by side. */
SP_EXTERN rocsparse_status sp_find_index_faults(sp_call *call, const sp_matrix *A, int64_t *worst);

/* Each slot has `area` values. Slots with a negative column are padding, and skipped. */
SP_EXTERN rocsparse_status sp_find_value_faults(sp_call *call, const sp_matrix *A, int64_t slots,
                                                int64_t area, int64_t *worst);
